/* A race's trust and treaties. */
#include "galaxy/engine/treaty.h"
#include "tables.h"

const Field treaty_terms_fields[] = {
    {"peace", MEMBER(FLAG, TreatyTerms, peace), .flags = SPARSE},
    {"sight", MEMBER(FLAG, TreatyTerms, sight), .flags = SPARSE},
    {"vote", MEMBER(RACE, TreatyTerms, vote), .flags = NULLABLE},
    {"each_other", MEMBER(FLAG, TreatyTerms, ring), .flags = SPARSE},
    {"until", NUMBER(INT, TreatyTerms, until, 0, TURN_MAX), .flags = SPARSE},
    {0},
};

const Field treaty_event_fields[] = {
    {"serial", NUMBER(INT, TreatyEvent, serial, 0, COUNTER_MAX)},
    {"turn", NUMBER(INT, TreatyEvent, turn, 0, TURN_MAX), .flags = REQUIRED},
    {"event", ONE_OF(TreatyEvent, kind, treaty_event_names, EVENT_KINDS), .flags = REQUIRED},
    {"race", MEMBER(RACE, TreatyEvent, race), .flags = NULLABLE},
    {"planet", MEMBER(PLANET, TreatyEvent, planet), .flags = NULLABLE},
    {0},
};

static void code_treaty_text(Coder *coder, const Game *game G_GNUC_UNUSED, void *treaty)
{
    code_text(coder, &((Treaty *)treaty)->text);
}

const Field treaty_fields[] = {
    {"number", NUMBER(INT, Treaty, number, 1, COUNTER_MAX), .flags = REQUIRED},
    {"state", ONE_OF(Treaty, state, treaty_state_names, TREATY_STATES), .flags = REQUIRED},
    {"parties", MEMBER(RACE, Treaty, parties), .flags = LIST | REQUIRED | READ_APART},
    {"text", FIELD_TEXT, .flags = REQUIRED | IRREGULAR, .code = code_treaty_text},
    {"terms", NESTED(Treaty, terms, treaty_terms_fields)},
    {"history", NESTED(Treaty, history, treaty_event_fields), .flags = LIST | REQUIRED},
    {0},
};

void code_treaties(Coder *coder, const Game *game, void *record)
{
    GPtrArray *treaties = ((Race *)record)->treaties;
    guint count = code_count(coder, treaties->len);

    if (coder->reading)
        g_ptr_array_set_size(treaties, 0);
    for (guint i = 0; i < count && !coder->damaged; i++) {
        Treaty *treaty = coder->reading ? treaties_add(treaties) : treaties->pdata[i];

        fields_code(coder, game, treaty_fields, treaty);
        coder->damaged |= treaty->parties->len < 2 || treaty->history->len == 0;
    }
}

void code_trust(Coder *coder, const Game *game, void *record)
{
    guint8 *trust = ((Race *)record)->trust;
    guint8 by_hand[RACES_MAX] = {0}, by_treaty[RACES_MAX] = {0};

    for (int race = 0; race < game->race_count; race++) {
        by_hand[race] = trust[race] == TRUST_BY_HAND;
        by_treaty[race] = trust[race] == TRUST_BY_TREATY;
    }
    code_flags(coder, by_hand, game->race_count);
    code_flags(coder, by_treaty, game->race_count);
    for (int race = 0; coder->reading && race < game->race_count; race++)
        trust[race] = by_hand[race] ? TRUST_BY_HAND : by_treaty[race] ? TRUST_BY_TREATY : NO_TRUST;
}

void code_informants(Coder *coder, const Game *game, void *race)
{
    code_flags(coder, ((Race *)race)->informants, game->race_count);
}
