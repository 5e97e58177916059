/* The layout of each kind of piece. Decoding checks whatever serves as a count or an index. */
#include "galaxy/format/piece.h"

#include "../fields/tables.h"
#include "../house/house.h"
#include "galaxy/base/error.h"
#include "galaxy/engine/treaty.h"

enum { PLANETS_A_PIECE = 64 };

/* A group's first byte. Most groups are empty and at rest, and so leave out five values. */
enum { STATE_BITS = 7, CARGO_SHIFT = 3, CARGO_BITS = 3, HAS_LOAD = 32, HAS_FLIGHT = 64 };

static const char *const piece_names[PIECE_KINDS] = {"head", "race", "planets", "groups", "events"};

/* What must be known before a game can be made. */
static void code_dimensions(Coder *coder, Game *game)
{
    code_real(coder, &game->size);
    code_int(coder, &game->race_count, 0, RACES_MAX);
    code_int(coder, &game->planet_count, 0, PLANETS_MAX);
}

/* Before version 3, every notice was kept as its English. */
static void code_notices(Coder *coder, GArray *notices)
{
    for (guint i = 0, count = code_length(coder, notices); i < count; i++) {
        Notice *notice = notice_at(notices, i);

        if (coder->version >= 3) {
            code_int(coder, (int *)&notice->kind, 0, NOTICE_KINDS - 1);
            code_name(coder, notice->race);
            code_name(coder, notice->new_name);
        }
        if (notice_has_text(notice))
            code_text(coder, &notice->text);
        if (notice->kind == NOTICE_TREATY_EVENT) {
            code_int(coder, &notice->event, 0, EVENT_KINDS - 1);
            code_int(coder, &notice->turn, 0, G_MAXINT);
            code_int(coder, &notice->planet, NO_PLANET, PLANETS_MAX);
        }
    }
}

static void code_head(Coder *coder, Game *game)
{
    code_int(coder, &game->turn, 0, G_MAXINT);
    code_flag(coder, &game->ended);
    for (guint i = 0, count = code_length(coder, game->teams); i < count; i++)
        code_name(coder, g_array_index(game->teams, Name, i));
    code_notices(coder, game->notices);
    code_notices(coder, game->announcements);

    guint lines = code_count(coder, game->commitment->len);

    if (coder->reading)
        g_ptr_array_set_size(game->commitment, (int)lines);
    for (guint i = 0; i < lines; i++)
        code_text(coder, (char **)&game->commitment->pdata[i]);
    if (coder->version >= 3)
        code_int(coder, (int *)&game->revision, REVISION_FIRST, G_MAXINT);
    else if (coder->reading)
        game->revision = REVISION_FIRST;
}

static void code_planets(Coder *coder, const Game *game, int piece)
{
    int first = piece * PLANETS_A_PIECE, end = MIN(first + PLANETS_A_PIECE, game->planet_count);

    for (int i = first; i < end; i++)
        fields_code(coder, game, planet_fields, &game->planets[i]);
}

static int code_group_shape(Coder *coder, Group *group)
{
    gboolean away = !group_watches(group) || group->from || group->distance || group->speed;
    int shape = (int)(group->state | group->cargo << CARGO_SHIFT) | (group->load ? HAS_LOAD : 0) |
                (away ? HAS_FLIGHT : 0);

    code_int(coder, &shape, 0, 2 * HAS_FLIGHT - 1);
    if (coder->reading) {
        group->state = shape & STATE_BITS;
        group->cargo = shape >> CARGO_SHIFT & CARGO_BITS;
    }
    return shape;
}

static void code_group(Coder *coder, const Game *game, const Race *race, Group *group, int before)
{
    int shape = code_group_shape(coder, group);

    code_int(coder, &group->number, MIN(before, G_MAXINT - 1) + 1, G_MAXINT);
    code_int(coder, &group->type, 0, (int)race->types->len - 1);
    code_long(coder, &group->ships, 0, G_MAXINT64);
    code_reals(coder, group->tech, TECHS);
    code_int(coder, &group->fleet, NO_FLEET, (int)race->fleets->len - 1);
    code_int(coder, &group->planet, 1, game->planet_count);
    if (shape & HAS_LOAD)
        code_real(coder, &group->load);
    if (shape & HAS_FLIGHT) {
        code_int(coder, &group->from, NO_PLANET, game->planet_count);
        code_real(coder, &group->distance);
        code_real(coder, &group->speed);
    }
    if (group->state >= GROUP_STATES || (!group_watches(group) && group->from == NO_PLANET))
        coder->damaged = TRUE;
}

static void code_groups(Coder *coder, const Game *game, Race *race)
{
    const Field *others = group_fields;

    while (others->flags & UNSTORED)
        others++;
    if (coder->reading && !race->groups)
        race->groups = g_array_new(FALSE, FALSE, sizeof(Group));
    for (guint i = 0, count = code_length(coder, race->groups); i < count; i++) {
        code_group(coder, game, race, race_group(race, i), i ? race_group(race, i - 1)->number : 0);
        if (others->type)
            fields_code(coder, game, others, race_group(race, i));
    }
}

/* An event that is being read is added at planet 1, and moves when its own planet is read. */
static void code_events(Coder *coder, Game *game)
{
    if (coder->reading) {
        g_array_set_size(game->battles, 0);
        g_array_set_size(game->bombings, 0);
    }

    guint battles = code_count(coder, game->battles->len);
    guint bombings = code_count(coder, game->bombings->len);

    if (battles + bombings > 0 && game->planet_count == 0)
        coder->damaged = TRUE;
    for (guint i = 0; i < battles && !coder->damaged; i++)
        fields_code(coder, game, battle_fields,
                    coder->reading ? game_add_battle(game, 1)
                                   : &g_array_index(game->battles, Battle, i));
    for (guint i = 0; i < bombings && !coder->damaged; i++)
        fields_code(coder, game, bombing_fields,
                    coder->reading ? game_add_bombing(game, 1)
                                   : &g_array_index(game->bombings, Bombing, i));
}

static void code_house_rules(Coder *coder, Game *game, PieceKind kind, int number)
{
    FOR_EACH_HOUSE_FORMAT (house, game->rules, code[kind])
        house_formats[house]->code[kind](coder, game, number);
}

static void code_piece(Coder *coder, Game *game, PieceKind kind, int number)
{
    switch (kind) {
    case PIECE_HEAD:
        code_dimensions(coder, game);
        code_head(coder, game);
        break;
    case PIECE_RACE:
        fields_code(coder, game, race_fields, &game->races[number]);
        break;
    case PIECE_PLANETS:
        code_planets(coder, game, number);
        break;
    case PIECE_GROUPS:
        code_groups(coder, game, &game->races[number]);
        break;
    default:
        code_events(coder, game);
    }
    code_house_rules(coder, game, kind, number);
}

static guint32 identity(PieceKind kind, int number)
{
    return (guint32)kind << 24 | (guint32)number;
}

static gboolean finish_reading(const Coder *coder, PieceKind kind, int number, GError **error)
{
    if (coder->version > PIECE_VERSION)
        return refuse(error, "stored piece \"%s %d\" has version %d, and needs a newer server",
                      piece_names[kind], number, coder->version);
    if (coder->damaged || coder->at != coder->end)
        return refuse(error, "stored piece \"%s %d\" is damaged", piece_names[kind], number);
    return TRUE;
}

int piece_count(const Game *game, PieceKind kind)
{
    if (kind == PIECE_PLANETS)
        return (game->planet_count + PLANETS_A_PIECE - 1) / PLANETS_A_PIECE;
    return kind == PIECE_RACE || kind == PIECE_GROUPS ? game->race_count : 1;
}

GBytes *piece_encode(const Game *game, PieceKind kind, int number)
{
    return piece_encode_as(PIECE_VERSION, game, kind, number);
}

GBytes *piece_encode_as(int version, const Game *game, PieceKind kind, int number)
{
    Coder coder = coder_writer(version);

    /* A coder that writes changes nothing that it is given. */
    code_piece(&coder, (Game *)game, kind, number);
    g_assert(!coder.damaged);
    return coder_finish_writing(&coder, identity(kind, number));
}

Game *piece_decode_head(const char *name, Rules *rules, const char *seed, GBytes *bytes,
                        GError **error)
{
    Coder coder = coder_reader(bytes, identity(PIECE_HEAD, 0));
    g_autoptr(Game) game = NULL;
    Game stored = {0};

    if (!coder.damaged)
        code_dimensions(&coder, &stored);
    if (!coder.damaged) {
        game = game_new(name, rules, seed, stored.size, stored.race_count, stored.planet_count);
        FOR_EACH_RACE (Race, race, game)
            g_clear_pointer(&race->groups, g_array_unref);
        code_head(&coder, game);
        code_house_rules(&coder, game, PIECE_HEAD, 0);
    }
    if (!finish_reading(&coder, PIECE_HEAD, 0, error) || !game)
        return NULL;
    if (revision_check(game->revision, error))
        return g_steal_pointer(&game);
    error_prefix(error, "stored piece \"head 0\": ");
    return NULL;
}

gboolean piece_decode(Game *game, PieceKind kind, int number, GBytes *bytes, GError **error)
{
    if (kind == PIECE_HEAD || kind >= PIECE_KINDS || number < 0 ||
        number >= piece_count(game, kind))
        return refuse(error, "stored piece %d of kind %d has no place in the game", number, kind);

    Coder coder = coder_reader(bytes, identity(kind, number));

    if (!coder.damaged)
        code_piece(&coder, game, kind, number);
    return finish_reading(&coder, kind, number, error);
}
