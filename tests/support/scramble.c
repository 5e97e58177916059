#include "scramble.h"

#include "galaxy/engine/memory.h"
#include "galaxy/engine/plan.h"
#include "galaxy/engine/treaty.h"
#include "random_game.h"

#include <string.h>

typedef struct {
    const Game *game;
    Game *copy;
    int reader;
    Spared spared;
    const char *order;
    Random *random;
    gboolean *seen, *radar; /* by planet number: in sight; and a radar's centre */
    GArray *hidden;         /* int: the other planets' numbers */
    int names;              /* made up so far */
} Fog;

/* ---- What the rules let the reader see ---- */

static gboolean are_mates(const Game *game, int race, int other)
{
    return game->rules->teams && game->races[race].team == game->races[other].team;
}

static gboolean offers_peace(const Fog *fog, int race)
{
    FOR_EACH (const Treaty, treaty, fog->game->races[fog->reader].treaties)
        if (treaty->state == TREATY_PROPOSED && treaty->terms.peace &&
            treaty_has_party(treaty, race))
            return TRUE;
    return FALSE;
}

/* The reader itself, or a team mate who is at peace with it. */
static gboolean lends_sight(const Fog *fog, int race)
{
    if (race == NO_RACE || race == fog->reader)
        return race != NO_RACE;
    return are_mates(fog->game, race, fog->reader) &&
           (fog->game->races[race].peace[fog->reader] ||
            (fog->spared & SPARE_TREATIES && offers_peace(fog, race)));
}

static gboolean is_informant(const Fog *fog, int race)
{
    return fog->spared & SPARE_INFORMANTS && fog->game->races[fog->reader].informants[race] &&
           !fog->game->races[race].dead;
}

/* An informant, or a team mate who is at peace with one. */
static gboolean informs(const Fog *fog, int race)
{
    for (int other = 0; race != NO_RACE && other < fog->game->race_count; other++)
        if (is_informant(fog, other) && (other == race || (are_mates(fog->game, race, other) &&
                                                           fog->game->races[race].peace[other])))
            return TRUE;
    return FALSE;
}

static gboolean turns(const Group *group)
{
    return group->state == IN_ORBIT || group->state == UPGRADE;
}

static void look_from(Fog *fog, int race, const Group *group)
{
    gboolean own = race == fog->reader;
    int planet = turns(group) ? group->planet : group->from;

    if (!turns(group) && !(own && group->state == LAUNCHED && fog->spared & SPARE_RECALLS))
        return;
    fog->seen[planet] = TRUE;
    if (own && fog->spared & SPARE_COLONIES && game_planet(fog->game, planet)->owner == NO_RACE)
        fog->radar[planet] = TRUE;
}

static void find_sight(Fog *fog)
{
    const Game *game = fog->game;

    for (int number = 1; number <= game->planet_count; number++)
        fog->seen[number] = fog->radar[number] = lends_sight(fog, game_planet(game, number)->owner);
    for (int race = 0; race < game->race_count; race++)
        for (guint i = 0; lends_sight(fog, race) && i < game->races[race].groups->len; i++)
            look_from(fog, race, race_group(&game->races[race], i));
    FOR_EACH_PLANET (const Planet, planet, game)
        fog->seen[planet->number] |= informs(fog, planet->owner);
    for (int race = 0; race < game->race_count; race++)
        FOR_EACH_IN (const Group, group, game->races[race].groups)
            fog->seen[group->planet] |= turns(group) && informs(fog, race);
    for (int number = 1; number <= game->planet_count; number++)
        if (!fog->seen[number])
            g_array_append_val(fog->hidden, number);
}

static gboolean is_on_radar(const Fog *fog, const Group *group)
{
    const Game *game = fog->game;
    double x, y;

    group_position(game, group, &x, &y);
    for (const Planet *base = game->planets; base < game->planets + game->planet_count; base++) {
        const Race *watcher = &game->races[base->owner == NO_RACE ? fog->reader : base->owner];
        double reach = game->rules->radar_factor * watcher->tech[DRIVE];

        if (fog->radar[base->number] &&
            at_most(torus_distance(game->size, x, y, base->x, base->y), reach))
            return TRUE;
    }
    return FALSE;
}

/* Whether a command with one of these letters holds the name. */
static gboolean order_uses(const Fog *fog, const char *letters, const char *name)
{
    if (!(fog->spared & SPARE_TAKEN_NAMES))
        return FALSE;
    for (const char *at = fog->order; (at = strstr(at, name)); at++) {
        const char *line = at;

        while (line > fog->order && line[-1] != '\n')
            line--;
        if (strchr(letters, *line))
            return TRUE;
    }
    return FALSE;
}

/* ---- Made-up things ---- */

static void make_up_name(Fog *fog, Name name)
{
    g_snprintf(name, sizeof(Name), "Secret%d", ++fog->names);
}

static int any_planet(Fog *fog)
{
    return 1 + random_int(fog->random, fog->game->planet_count);
}

static int another_planet(Fog *fog, int planet)
{
    int count = fog->game->planet_count;

    return (planet + random_int(fog->random, count - 1)) % count + 1;
}

/* Some living race that lends the reader no sight; or `fallback`. */
static int any_stranger(Fog *fog, int fallback)
{
    int race = random_int(fog->random, fog->game->race_count);

    return lends_sight(fog, race) || fog->game->races[race].dead ? fallback : race;
}

static Group *add_new_ships(Fog *fog, int owner, ShipType type, int planet)
{
    Race *race = &fog->copy->races[owner];

    make_up_name(fog, type.name);
    return race_build_group(race, race_add_type(race, &type), 1 + random_int(fog->random, 9),
                            planet);
}

static Group *add_flight(Fog *fog, int owner, int from, int to, double distance)
{
    ShipType type = random_design(fog->random);

    type.part[DRIVE] += 1;
    Group *group = add_new_ships(fog, owner, type, to);

    group->state = IN_SPACE;
    group->from = from;
    group->distance = distance;
    group->speed = random_between(fog->random, 1, 30);
    return group;
}

/* ---- Groups ---- */

/* Whose it is, and of what ships, is hidden even on the radar. */
static void disguise_flight(Fog *fog, int race, const Group *group)
{
    int owner = any_stranger(fog, race);

    if (!fog->radar[group->planet]) {
        add_flight(fog, owner, group->from, group->planet, group->distance);
        return;
    }
    const ShipType *type = race_type(&fog->game->races[race], group->type);
    Group *twin = add_new_ships(fog, owner, *type, group->planet), disguised = *group;

    disguised.number = twin->number;
    disguised.type = twin->type;
    disguised.fleet = NO_FLEET;
    disguised.cargo = group->cargo == EMP ? EMP : random_int(fog->random, STOCKS);
    *twin = disguised;
}

/* In orbit, upgrading and launched all look the same. But only the first two watch. */
static void disguise_state(Fog *fog, int race, Group *group)
{
    int planet = turns(group) ? group->planet : group->from;
    gboolean flies = race_type(&fog->copy->races[race], group->type)->part[DRIVE] > 0;
    gboolean leaves = informs(fog, race) ? !turns(group) : flies && one_in(fog->random, 2);
    gboolean toss = one_in(fog->random, 2);

    group->state = leaves ? (toss ? LAUNCHED : TRANSFER_STATUS) : (toss ? IN_ORBIT : UPGRADE);
    group->from = leaves ? planet : NO_PLANET;
    group->planet = leaves ? another_planet(fog, planet) : planet;
    group->distance = planets_distance(fog->game, planet, group->planet);
}

/* Keeps the groups in sight, under other numbers and in other fleets. */
static void thin_out_groups(Fog *fog, int index)
{
    Race *race = &fog->copy->races[index];

    g_array_set_size(race->fleets, 0);
    race->last_group = random_int(fog->random, 3);
    race->groups_given = random_int(fog->random, 30);
    race->groups_received = random_int(fog->random, 30);
    for (guint i = 0; i < race->groups->len; i++) {
        Group *group = race_group(race, i);

        group->number = race->last_group += 1 + random_int(fog->random, 2);
        group->fleet = NO_FLEET;
        if (lends_sight(fog, index))
            continue;
        if (group->state == IN_SPACE || !fog->seen[turns(group) ? group->planet : group->from])
            group->ships = 0;
        else
            disguise_state(fog, index, group);
        if (one_in(fog->random, 2)) {
            group->fleet = (int)race->fleets->len;
            g_array_set_size(race->fleets, race->fleets->len + 1);
            make_up_name(fog, g_array_index(race->fleets, Name, group->fleet));
        }
    }
    race_sweep(race);
}

static void add_hidden_groups(Fog *fog, int race)
{
    const Race *original = &fog->game->races[race];

    for (guint i = 0; i < original->groups->len; i++)
        if (race_group(original, i)->state == IN_SPACE && is_on_radar(fog, race_group(original, i)))
            disguise_flight(fog, race, race_group(original, i));
    for (int i = 0; i < 4; i++) {
        int from = any_planet(fog), to = another_planet(fog, from);
        double distance = planets_distance(fog->game, from, to) * random_unit(fog->random);

        if (!is_on_radar(fog, &(Group){.from = from, .planet = to, .distance = distance}))
            add_flight(fog, race, from, to, distance);
        if (!fog->seen[to] && !informs(fog, race))
            add_new_ships(fog, race, random_design(fog->random), to);
    }
}

/* ---- Types and sciences ---- */

static gboolean is_made_in_sight(const Fog *fog, int race, Product product)
{
    for (int number = 1; number <= fog->game->planet_count; number++) {
        const Planet *planet = game_planet(fog->game, number);

        if (fog->seen[number] && planet->owner == race && planet->product.kind == product.kind &&
            planet->product.index == product.index)
            return TRUE;
    }
    return FALSE;
}

static gboolean has_ships(const Race *race, int type)
{
    for (guint i = 0; i < race->groups->len; i++)
        if (race_group(race, i)->type == type)
            return TRUE;
    return FALSE;
}

/* A planet in sight shows the name of the type that it builds, but not the design. */
static void scramble_designs(Fog *fog, int index)
{
    Race *race = &fog->copy->races[index];
    GArray *givable = fog->game->races[fog->reader].types;

    for (int i = 0; i < (int)race->types->len; i++) {
        ShipType *type = race_type(race, i), other = random_design(fog->random);

        type->serial *= 3;
        if (has_ships(race, i) || order_uses(fog, "DT", type->name) ||
            (fog->spared & SPARE_TAKEN_NAMES && name_find(givable, type->name) >= 0))
            continue;
        type->guns = other.guns;
        memcpy(type->part, other.part, sizeof type->part);
        if (!is_made_in_sight(fog, index, (Product){PRODUCT_SHIP, i}))
            make_up_name(fog, type->name);
    }
    g_array_set_size(race->sciences, race->sciences->len + 1);
    for (int i = 0; i < (int)race->sciences->len; i++) {
        Science *science = &g_array_index(race->sciences, Science, i);

        if (is_made_in_sight(fog, index, (Product){PRODUCT_SCIENCE, i}))
            continue;
        *science = (Science){0};
        science->share[random_int(fog->random, TECHS)] = 1;
        make_up_name(fog, science->name);
    }
}

/* ---- Races, planets and fighting ---- */

static void scramble_politics(Fog *fog, int index)
{
    const Game *game = fog->game;
    Race *race = &fog->copy->races[index];
    int turn = game->turn + 1 + random_int(fog->random, 3);

    for (int other = 0; other < game->race_count; other++)
        if (other != index &&
            !(are_mates(game, index, other) && (other == fog->reader || is_informant(fog, other))))
            race->peace[other] = one_in(fog->random, 2);
    if (race->silence < game->rules->silence_public)
        race->silence = random_int(fog->random, game->rules->silence_public);
    race->vote = game->rules->teams ? index : any_stranger(fog, index);
    if (!order_uses(fog, "G", race->name))
        race->refuses_gifts = one_in(fog->random, 2);
    race->own_protocols = one_in(fog->random, 2);
    race->types_received = random_int(fog->random, 30);
    g_array_set_size(race->gifts, 0);
    if (race->silence < game->rules->silence_public)
        race->leaving = one_in(fog->random, 2);
    race->map = (MapWindow){1, 2, 3 + random_int(fog->random, 50)};
    g_array_set_size(race->conferences, 1);
    make_up_name(fog, g_array_index(race->conferences, Name, 0));
    g_array_append_val(g_array_set_size(race->countermands, 0), turn);
}

/* Not even a team mate shares these. */
static void scramble_standing_orders(Fog *fog, int index)
{
    Race *race = &fog->copy->races[index];
    Plan *plan = plan_new(one_in(fog->random, 2) ? PLAN_FLEET : PLAN_AWAY);
    int turns = 1 + random_int(fog->random, AWAY_TURNS_MAX);

    make_up_name(fog, plan->name);
    g_array_append_vals(plan->steps, &(Step){STEP_WAIT, .count = turns, .left = turns}, 1);
    g_ptr_array_set_size(race->plans, 0);
    g_ptr_array_add(race->plans, plan);
    race->turns_away = AWAY_TURNS_MAX - turns;
    FOR_EACH_IN (Group, group, race->groups) {
        group->by_hand = one_in(fog->random, 2);
        group->rally = group->fleet == NO_FLEET && one_in(fog->random, 2) ? any_planet(fog) : 0;
    }
    FOR_EACH_PLANET (Planet, planet, fog->copy)
        if (planet->owner == index)
            planet->by_hand = one_in(fog->random, 2);
}

/* Hidden planets trade all but their numbers, places and names, which keeps each race's totals. */
static void shuffle_hidden_planets(Fog *fog)
{
    g_autoptr(GArray) sources = g_array_copy(fog->hidden);

    random_shuffle(fog->random, (int *)sources->data, (int)sources->len);
    for (guint i = 0; i < sources->len; i++) {
        Planet *planet = game_planet(fog->copy, g_array_index(fog->hidden, int, i)), was = *planet;

        *planet = *game_planet(fog->game, g_array_index(sources, int, i));
        planet->number = was.number;
        planet->x = was.x;
        planet->y = was.y;
        name_copy(planet->name, was.name);
        if (!order_uses(fog, "N", was.name))
            i ? make_up_name(fog, planet->name) : name_copy(planet->name, UNUSED_NAME);
        planet->size += random_int(fog->random, 100);
        planet->resources = random_int(fog->random, 20);
        for (Cargo cargo = 0; cargo < STOCKS; cargo++)
            planet->stock[cargo] = random_between(fog->random, 0, 100);
        if (planet->owner == NO_RACE)
            continue;
        planet->product = (Product){PRODUCT_TECH, random_int(fog->random, TECHS)};
        planet->progress = 0;
        planet->spent = random_between(fog->random, 0, 10);
    }
}

static void scramble_plans(Fog *fog, Planet *planet)
{
    for (Cargo cargo = 0; cargo < CARGOES; cargo++)
        planet->route[cargo] = one_in(fog->random, 2) ? another_planet(fog, planet->number) : 0;
    if (planet->product.kind == PRODUCT_SHIP)
        planet->progress = random_between(fog->random, 0, 10);
}

static gboolean is_among(const GArray *witnesses, int race)
{
    FOR_EACH_IN (const int, witness, witnesses)
        if (*witness == race)
            return TRUE;
    return FALSE;
}

/* Returns whether the reader or an informant is a witness. Who else is, it cannot tell. */
static gboolean scramble_witnesses(Fog *fog, GArray *witnesses)
{
    g_autoptr(GArray) real = g_array_copy(witnesses);
    gboolean known = FALSE;

    g_array_set_size(witnesses, 0);
    for (int race = 0; race < fog->game->race_count; race++) {
        gboolean tells = race == fog->reader || is_informant(fog, race);

        known |= tells && is_among(real, race);
        if (tells ? is_among(real, race) : one_in(fog->random, 2))
            g_array_append_val(witnesses, race);
    }
    return known;
}

/* An informant tells no more of a battle. */
static void keep_only_survivors(Fog *fog, Battle *battle)
{
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(BattleGroup));

    FOR_EACH_IN (BattleGroup, group, battle->groups) {
        group->ships = group->left + random_int(fog->random, 9);
        if (group->left > 0)
            g_array_append_vals(groups, group, 1);
    }
    g_array_unref(battle->groups);
    battle->groups = groups;
    g_array_unref(battle->shots);
    battle->shots = g_array_new(FALSE, FALSE, sizeof(Shot));
}

static void scramble_fighting(Fog *fog)
{
    GArray *battles = fog->copy->battles, *bombings = fog->copy->bombings;

    for (guint i = battles->len; i-- > 0;) {
        Battle *battle = &g_array_index(battles, Battle, i);

        for (guint place = 0; place < battle->groups->len; place++) {
            BattleGroup *group = &g_array_index(battle->groups, BattleGroup, place);

            group->type.serial *= group->race == fog->reader ? 1 : 3;
        }
        if (!is_among(battle->witnesses, fog->reader))
            keep_only_survivors(fog, battle);
        if (!scramble_witnesses(fog, battle->witnesses))
            g_array_remove_index(battles, i);
    }
    for (guint i = bombings->len; i-- > 0;)
        if (!scramble_witnesses(fog, g_array_index(bombings, Bombing, i).witnesses))
            g_array_remove_index(bombings, i);
}

Game *scrambled(const Game *game, int reader, Spared spared, const char *order, Random *random)
{
    g_autofree gboolean *seen = g_new0(gboolean, game->planet_count + 1);
    g_autofree gboolean *radar = g_new0(gboolean, game->planet_count + 1);
    g_autoptr(GArray) hidden = g_array_new(FALSE, FALSE, sizeof(int));
    Game *copy = game_copy(game);
    Fog fog = {game, copy, reader, spared, order, random, seen, radar, hidden, 0};

    find_sight(&fog);
    g_free(copy->seed);
    copy->seed = g_strconcat("not ", game->seed, NULL);
    shuffle_hidden_planets(&fog);
    for (Planet *planet = copy->planets; planet < copy->planets + copy->planet_count; planet++)
        if (planet->owner != NO_RACE && planet->owner != reader)
            scramble_plans(&fog, planet);
    for (int race = 0; race < game->race_count; race++) {
        if (race == reader)
            continue;
        thin_out_groups(&fog, race);
        scramble_designs(&fog, race);
        if (!game->races[race].dead)
            scramble_politics(&fog, race);
    }
    for (int race = 0; race < game->race_count; race++)
        if (!lends_sight(&fog, race) && !game->races[race].dead)
            add_hidden_groups(&fog, race);
    for (int race = 0; race < game->race_count; race++)
        if (race != reader && !game->races[race].dead)
            scramble_standing_orders(&fog, race);
    for (int race = 0; race < game->race_count; race++)
        if (race != reader)
            race_set_memory(&copy->races[race], NULL);
    scramble_fighting(&fog);
    scramble_treaties(copy, reader, random);
    scramble_house_rules(copy, reader, seen, random);
    return copy;
}
