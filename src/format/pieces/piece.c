/* The layout of each kind of piece. Decoding checks whatever serves as a count or an index. */
#include "galaxy/format/piece.h"

#include "galaxy/base/error.h"
#include "galaxy/format/house.h"
#include "piece_coder.h"

enum { PLANETS_A_PIECE = 64 };

/* A group's first byte. Most groups are empty and at rest, and so leave out five values. */
enum { STATE_BITS = 7, CARGO_SHIFT = 3, CARGO_BITS = 3, HAS_LOAD = 32, HAS_FLIGHT = 64 };

static const char *const piece_names[PIECE_KINDS] = {"head", "race", "planets", "groups", "events"};

static void code_race_index(Coder *coder, const Game *game, int *race)
{
    code_int(coder, race, 0, game->race_count - 1);
}

static void code_names(Coder *coder, GArray *names)
{
    for (guint i = 0, count = code_length(coder, names); i < count; i++)
        code_name(coder, g_array_index(names, Name, i));
}

static void code_ints(Coder *coder, GArray *values, int high)
{
    for (guint i = 0, count = code_length(coder, values); i < count; i++)
        code_int(coder, &g_array_index(values, int, i), 0, high);
}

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
            NoticeKind kind = code_value(coder, notice->kind, 0, NOTICE_KINDS - 1);

            if (coder->reading)
                notice->kind = kind;
            code_name(coder, notice->race);
            code_name(coder, notice->new_name);
        }
        if (notice->kind == NOTICE_TEXT)
            code_text(coder, &notice->text);
    }
}

static void code_head(Coder *coder, Game *game)
{
    code_int(coder, &game->turn, 0, G_MAXINT);
    code_flag(coder, &game->ended);
    code_names(coder, game->teams);
    code_notices(coder, game->notices);
    code_notices(coder, game->announcements);
    code_texts(coder, game->commitment);

    Revision revision = coder->version < 3
                            ? REVISION_FIRST
                            : code_value(coder, game->revision, REVISION_FIRST, G_MAXINT);

    if (coder->reading)
        game->revision = revision;
}

static void code_type(Coder *coder, ShipType *type)
{
    code_name(coder, type->name);
    code_int(coder, &type->serial, 0, G_MAXINT);
    code_int(coder, &type->guns, 0, PART_MAX);
    code_reals(coder, type->part, TECHS);
}

static void code_race(Coder *coder, const Game *game, Race *race)
{
    code_name(coder, race->name);
    code_int(coder, &race->team, NO_TEAM, (int)game->teams->len - 1);
    code_flag(coder, &race->dead);
    code_flag(coder, &race->winner);
    code_int(coder, &race->silence, 0, G_MAXINT);
    code_race_index(coder, game, &race->vote);
    code_real(coder, &race->votes_received);
    code_reals(coder, race->tech, TECHS);
    code_flags(coder, race->peace, game->race_count);
    code_real(coder, &race->map.x);
    code_real(coder, &race->map.y);
    code_real(coder, &race->map.side);
    for (guint i = 0, count = code_length(coder, race->types); i < count; i++)
        code_type(coder, race_type(race, i));
    for (guint i = 0, count = code_length(coder, race->sciences); i < count; i++) {
        Science *science = &g_array_index(race->sciences, Science, i);

        code_name(coder, science->name);
        code_reals(coder, science->share, TECHS);
    }
    code_names(coder, race->fleets);
    code_names(coder, race->conferences);
    code_ints(coder, race->countermands, G_MAXINT);
    code_int(coder, &race->last_group, 0, G_MAXINT);
    if (coder->version >= 2) {
        code_int(coder, &race->groups_given, 0, G_MAXINT);
        code_int(coder, &race->groups_received, 0, G_MAXINT);
    }
}

/* How many values the index of a planet's product can take. */
static int product_choices(const Game *game, const Planet *planet)
{
    const Race *owner = planet->owner == NO_RACE ? NULL : &game->races[planet->owner];

    switch (planet->product.kind) {
    case PRODUCT_TECH:
        return TECHS;
    case PRODUCT_SCIENCE:
        return owner ? (int)owner->sciences->len : 0;
    case PRODUCT_SHIP:
        return owner ? (int)owner->types->len : 0;
    case PRODUCT_HOUSE:
        return owner ? HOUSE_PRODUCTS : 0;
    default:
        return 1;
    }
}

static void code_planet(Coder *coder, const Game *game, Planet *planet)
{
    code_name(coder, planet->name);
    code_real(coder, &planet->x);
    code_real(coder, &planet->y);
    code_real(coder, &planet->size);
    code_real(coder, &planet->resources);
    code_int(coder, &planet->owner, NO_RACE, game->race_count - 1);
    code_real(coder, &planet->population);
    code_real(coder, &planet->industry);
    code_reals(coder, planet->stock, STOCKS);

    ProductKind kind = code_value(coder, planet->product.kind, 0, PRODUCT_KINDS - 1);

    if (coder->reading)
        planet->product.kind = kind;
    code_int(coder, &planet->product.index, 0, product_choices(game, planet) - 1);
    code_real(coder, &planet->progress);
    code_real(coder, &planet->spent);
    for (Cargo cargo = 0; cargo < CARGOES; cargo++)
        code_int(coder, &planet->route[cargo], NO_PLANET, game->planet_count);
}

static void code_planets(Coder *coder, const Game *game, int piece)
{
    int first = piece * PLANETS_A_PIECE, end = MIN(first + PLANETS_A_PIECE, game->planet_count);

    for (int i = first; i < end; i++)
        code_planet(coder, game, &game->planets[i]);
}

static int code_group_shape(Coder *coder, Group *group)
{
    gboolean away = !group_watches(group) || group->from || group->distance || group->speed;
    int shape = (int)(group->state | group->cargo << CARGO_SHIFT) | (group->load ? HAS_LOAD : 0) |
                (away ? HAS_FLIGHT : 0);

    shape = code_value(coder, shape, 0, 2 * HAS_FLIGHT - 1);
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
    if (coder->reading && !race->groups)
        race->groups = g_array_new(FALSE, FALSE, sizeof(Group));
    for (guint i = 0, count = code_length(coder, race->groups); i < count; i++)
        code_group(coder, game, race, race_group(race, i), i ? race_group(race, i - 1)->number : 0);
}

static void code_battle_group(Coder *coder, const Game *game, BattleGroup *group)
{
    Cargo cargo = code_value(coder, group->cargo, 0, CARGOES - 1);

    if (coder->reading)
        group->cargo = cargo;
    code_race_index(coder, game, &group->race);
    code_type(coder, &group->type);
    code_reals(coder, group->tech, TECHS);
    code_real(coder, &group->load);
    code_long(coder, &group->ships, 0, G_MAXINT64);
    code_long(coder, &group->left, 0, G_MAXINT64);
    code_flag(coder, &group->in_battle);
}

static void code_shot(Coder *coder, Shot *shot, gint64 groups)
{
    gint64 shooter = shot->shooter, outcome = 2 * (gint64)shot->target + shot->destroyed;

    code_long(coder, &shooter, 0, groups - 1);
    code_long(coder, &outcome, 0, 2 * groups - 1);
    if (coder->reading)
        *shot = (Shot){.shooter = shooter, .target = outcome / 2, .destroyed = outcome % 2};
}

static void code_battle(Coder *coder, const Game *game, Battle *battle)
{
    code_int(coder, &battle->planet, 1, game->planet_count);
    code_name(coder, battle->planet_name);
    code_ints(coder, battle->witnesses, game->race_count - 1);
    for (guint i = 0, count = code_length(coder, battle->groups); i < count; i++)
        code_battle_group(coder, game, &g_array_index(battle->groups, BattleGroup, i));
    for (guint i = 0, count = code_length(coder, battle->shots); i < count; i++)
        code_shot(coder, &g_array_index(battle->shots, Shot, i), battle->groups->len);
    code_flag(coder, &battle->cut);
}

static void code_bombing(Coder *coder, const Game *game, Bombing *bombing)
{
    code_int(coder, &bombing->planet, 1, game->planet_count);
    code_name(coder, bombing->planet_name);
    code_ints(coder, bombing->witnesses, game->race_count - 1);
    code_race_index(coder, game, &bombing->attacker);
    code_race_index(coder, game, &bombing->owner);
    code_real(coder, &bombing->population);
    code_real(coder, &bombing->industry);
    code_label(coder, bombing->product, sizeof bombing->product);
    code_reals(coder, bombing->stock, STOCKS);
    code_real(coder, &bombing->power);
    code_flag(coder, &bombing->wiped);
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
        code_battle(coder, game,
                    coder->reading ? game_add_battle(game, 1)
                                   : &g_array_index(game->battles, Battle, i));
    for (guint i = 0; i < bombings && !coder->damaged; i++)
        code_bombing(coder, game,
                     coder->reading ? game_add_bombing(game, 1)
                                    : &g_array_index(game->bombings, Bombing, i));
}

static void code_house_rules(Coder *coder, Game *game, PieceKind kind, int number)
{
    FOR_EACH_HOUSE_FORMAT (house, game->rules, code)
        house_formats[house]->code(coder, game, kind, number);
}

static void code_piece(Coder *coder, Game *game, PieceKind kind, int number)
{
    switch (kind) {
    case PIECE_HEAD:
        code_dimensions(coder, game);
        code_head(coder, game);
        break;
    case PIECE_RACE:
        code_race(coder, game, &game->races[number]);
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
        return fail(error, EX_DATAERR,
                    "stored piece \"%s %d\" has version %d, and needs a newer server",
                    piece_names[kind], number, coder->version);
    if (!coder_finish_reading(coder))
        return fail(error, EX_DATAERR, "stored piece \"%s %d\" is damaged", piece_names[kind],
                    number);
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
        for (int race = 0; race < game->race_count; race++)
            g_clear_pointer(&game->races[race].groups, g_array_unref);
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
        return fail(error, EX_DATAERR, "stored piece %d of kind %d has no place in the game",
                    number, kind);

    Coder coder = coder_reader(bytes, identity(kind, number));

    if (!coder.damaged)
        code_piece(&coder, game, kind, number);
    return finish_reading(&coder, kind, number, error);
}
