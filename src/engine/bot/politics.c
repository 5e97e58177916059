/* A bot's politics for one turn, and the stances and the sight that follow from them. */
#include "politics.h"

static void sort_treaties(Court *court)
{
    FOR_EACH (Treaty, treaty, court->bot->race->treaties) {
        if (!has_terms(treaty))
            continue;
        if (treaty->state == TREATY_IN_FORCE)
            g_ptr_array_add(court->binding, treaty);
        if (treaty->state == TREATY_PROPOSED && treaty_signed_by(treaty, court->self))
            g_ptr_array_add(court->pending, treaty);
    }
}

static gboolean feels_like_peace(Court *court, int race)
{
    Bot *bot = court->bot;
    const Relation *relation = &court->relations[race];
    g_autoptr(Message) record = objection_to_record(court, race);
    gboolean peace = bot->peace[race];

    bot->state[GOODWILL] = relation->spared && !relation->shot && !relation->bombed;
    bot->state[SHOT] = relation->shot;
    bot->state[BOMBED] = relation->bombed;
    bot->state[MIGHT] = share_against(people_of(court, race), people_of(court, court->self));
    bot->state[NEIGHBOUR] = is_neighbour(court, race);
    bot->state[UNARMED] = relation->people > 0 && seems_unarmed(court, race);
    bot->state[RUNAWAY] = nearness_to_victory(bot, race);
    bot->state[CLASHED] = relation->clashed;
    bot->state[TRAITOR] = record != NULL;
    return bot_choose(bot, peace ? AT_PEACE : AT_WAR) == CHANGE ? !peace : peace;
}

static gboolean wants_peace(Court *court, int race)
{
    const Relation *relation = &court->relations[race];
    gboolean peace = court->bot->peace[race];

    if (treaty_among(court->binding, race) || is_team_mate(court, race))
        return TRUE;
    if (relation->foe)
        return FALSE;
    if (treaty_among(court->pending, race) || relation->waiting)
        return peace;
    if (court->bot->rules->teams)
        return FALSE;
    g_autoptr(Message) objection =
        menace_is_doubtful(court, race) ? NULL : objection_to_bombers(court, race);

    if (!objection)
        objection = objection_to_leader(court, race);
    if (objection && peace && !relation->bombed)
        bot_tell(court->bot, race,
                 message_of("%p No treaty binds me, so this is war.", message_copy(objection)));
    return !objection && race != court->quarry && feels_like_peace(court, race);
}

/* Under a treaty, this is a warning. */
static void object_to_blips(Court *court, int race)
{
    const Relation *relation = &court->relations[race];
    Message *objection = court->bot->peace[race] && relation->inbound && !relation->addressed &&
                                 !is_team_mate(court, race) && !treaty_among(court->binding, race)
                             ? objection_to_bombers(court, race)
                             : NULL;

    if (objection)
        bot_tell(court->bot, race, message_of("%p Guns over my planets mean war.", objection));
}

static void take_stances(Court *court)
{
    Bot *bot = court->bot;
    int fronts = 0;

    FOR_EACH_RIVAL (race, court)
        fronts += !bot->peace[race] && is_neighbour(court, race);
    FOR_EACH_RIVAL (race, court) {
        bot->state[FRONTS] = share_against(fronts, 2);
        if (wants_peace(court, race) == bot->peace[race])
            continue;
        bot->peace[race] = !bot->peace[race];
        fronts += is_neighbour(court, race) * (bot->peace[race] ? -1 : 1);
        bot_command(bot, "%c %s", bot->peace[race] ? 'A' : 'W', name_of(court, race));
    }
}

static gboolean owes_sight(const Court *court, int race)
{
    const Treaty *promise = race_promise_of_sight(court->bot->race, race);

    return promise && g_ptr_array_find(court->binding, promise, NULL);
}

/* Treaties give and end sight by themselves. This mends what a player left in the seat. */
static void settle_sight(Court *court)
{
    const Race *own = court->bot->race;

    FOR_EACH_RIVAL (race, court) {
        gboolean owed = owes_sight(court, race);
        gboolean earned =
            is_team_mate(court, race) || (own->informants[race] && court->bot->peace[race]);

        if (owed && own->trust[race] == NO_TRUST)
            bot_command(court->bot, "O TRUSTON %s", name_of(court, race));
        if (!owed && !earned && own->trust[race] == TRUST_BY_HAND)
            bot_command(court->bot, "O TRUSTOFF %s", name_of(court, race));
    }
}

/* A gift of bombers in flight would arrive over a friend's planet in the bot's name. */
static void refuse_gifts(Bot *bot)
{
    if (!bot->rules->teams && !bot->race->refuses_gifts)
        bot_command(bot, "O GIFTS NO");
}

void step_politics(Bot *bot)
{
    const View *view = bot->view;
    g_autofree Relation *relations = g_new0(Relation, view->race_count);
    g_autoptr(GPtrArray) binding = g_ptr_array_new(), pending = g_ptr_array_new();
    Court court = {.bot = bot,
                   .view = view,
                   .self = view->reader,
                   .relations = relations,
                   .needed = votes_to_win(bot->rules, bot->people),
                   .leader = NO_RACE,
                   .quarry = NO_RACE,
                   .binding = binding,
                   .pending = pending,
                   .vote = bot->race->vote};

    for (Trait trait = 0; trait < TRAITS; trait++)
        court.trait[trait] = character_trait(bot->character, trait, bot->state);
    sort_treaties(&court);
    relations_measure(&court);
    menace_measure(&court);
    aims_choose(&court);
    promises_review(&court);
    proposals_answer(&court);
    take_stances(&court);
    FOR_EACH_RIVAL (race, &court)
        object_to_blips(&court, race);
    settle_sight(&court);
    refuse_gifts(bot);
    offers_make(&court);
    if (!bot->rules->teams)
        vote_cast(&court);
    if (bot_is_enemy(bot, court.leader) && is_neighbour(&court, court.leader))
        bot->quarry = court.leader;
    else if (bot_is_enemy(bot, court.quarry))
        bot->quarry = court.quarry;
}
