#include "sound.h"

#include "galaxy/engine/market.h"
#include "galaxy/engine/plan.h"
#include "galaxy/engine/treaty.h"

#include <string.h>

typedef struct {
    const Game *game;
    const char *owner, *kind;
    int number;
} Place;

static void check(Place place, gboolean holds, const char *what)
{
    if (!holds)
        g_error("turn %d of the game with seed '%s', %s %s %d: not so that %s", place.game->turn,
                place.game->seed, place.owner, place.kind, place.number, what);
}

static gboolean are_quantities(const double *values, gsize count)
{
    for (gsize i = 0; i < count; i++)
        if (!isfinite(values[i]) || values[i] < 0)
            return FALSE;
    return TRUE;
}

#define CHECK(condition) check(place, condition, #condition)
#define CHECK_ALL(array) CHECK(are_quantities(array, G_N_ELEMENTS(array)))
#define CHECK_QUANTITY(value) CHECK(isfinite(value) && (value) >= 0)

static gboolean is_planet(const Game *game, int number)
{
    return number >= 1 && number <= game->planet_count;
}

static gboolean is_place(int index, const GArray *array)
{
    return index >= 0 && (guint)index < array->len;
}

static void check_planet(const Game *game, const Planet *planet)
{
    Place place = {game, "the galaxy's", "planet", planet->number};
    const double amounts[] = {planet->x,          planet->y,        planet->size,
                              planet->resources,  planet->industry, planet->progress,
                              planet->population, planet->spent};

    CHECK_ALL(amounts);
    CHECK_ALL(planet->stock);
    CHECK(planet->x < game->size && planet->y < game->size);
    CHECK((planet->owner == NO_RACE) == (planet->product.kind == PRODUCT_NONE));
    for (const int *route = planet->route; route < planet->route + CARGOES; route++)
        CHECK(*route == NO_PLANET ||
              (is_planet(game, *route) && *route != planet->number && planet->owner != NO_RACE));
    if (planet->owner == NO_RACE) {
        CHECK(planet->population + planet->industry + planet->progress + planet->spent == 0);
        return;
    }
    CHECK(planet->owner >= 0 && planet->owner < game->race_count);
    const Race *owner = &game->races[planet->owner];

    CHECK(!owner->dead);
    if (planet->product.kind == PRODUCT_SHIP)
        CHECK(is_place(planet->product.index, owner->types));
    if (planet->product.kind == PRODUCT_HOUSE)
        CHECK(game->rules->has[HOUSE_MARKET]);
    if (planet->product.kind == PRODUCT_SCIENCE)
        CHECK(is_place(planet->product.index, owner->sciences));
}

static void check_group(const Game *game, const Race *race, const Group *group)
{
    Place place = {game, race->name, "group", group->number};

    CHECK(group->ships > 0);
    CHECK(group->number >= 1 && group->number <= race->last_group);
    CHECK(group == race_group(race, 0) || group[-1].number < group->number);
    CHECK(is_place(group->type, race->types));
    CHECK(group->fleet == NO_FLEET || is_place(group->fleet, race->fleets));
    CHECK(group->rally == NO_PLANET || (is_planet(game, group->rally) && group->fleet == NO_FLEET));
    const ShipType *type = race_type(race, group->type);

    CHECK_ALL(group->tech);
    for (Tech block = 0; block < TECHS; block++)
        CHECK((group->tech[block] > 0) == (type->part[block] > 0));
    CHECK_QUANTITY(group->load);
    CHECK((group->load == 0) == (group->cargo == EMP));
    CHECK(at_most(group->load, group_capacity(game->rules, type, group) * (1 + SLACK)));

    CHECK_QUANTITY(group->experience);
    CHECK(group->rank >= 0 && group->rank <= RANKS);
    CHECK(game->rules->has[HOUSE_VETERANS] || (group->experience == 0 && group->rank == 0));

    CHECK_QUANTITY(group->distance);
    CHECK_QUANTITY(group->speed);
    CHECK(is_planet(game, group->planet));
    CHECK((group->speed > 0) == (group->state == IN_SPACE));
    if (group_watches(group))
        CHECK(group->from == NO_PLANET && group->distance == 0);
    else
        CHECK(is_planet(game, group->from) && type->part[DRIVE] > 0);
}

static void check_fleet(const Game *game, const Race *race, int fleet)
{
    Place place = {game, race->name, "fleet", fleet + 1};
    const Group *first = NULL;

    for (guint i = 0; i < race->groups->len; i++) {
        const Group *group = race_group(race, i);

        if (group->fleet != fleet)
            continue;
        first = first ? first : group;
        CHECK(group->planet == first->planet && group->from == first->from);
        CHECK(group->state == first->state || (group_watches(group) && group_watches(first)));
    }
    CHECK(first != NULL);
}

static void check_plan(const Game *game, const Race *race, guint index)
{
    Place place = {game, race->name, "plan", (int)index + 1};
    const Plan *plan = race->plans->pdata[index];

    CHECK(!race->dead);
    CHECK(index == 0 || plan_compare(race->plans->pdata[index - 1], plan) < 0);
    CHECK(plan->steps->len >= 1 && plan->steps->len <= PLAN_STEPS_MAX);
    FOR_EACH_IN (const Step, step, plan->steps) {
        CHECK(step->left >= 0 && step->left <= step->count);
        CHECK(step->kind != STEP_GO || is_planet(game, step->planet));
        CHECK(step->product.kind != PRODUCT_SHIP || is_place(step->product.index, race->types));
        CHECK(step->product.kind != PRODUCT_SCIENCE ||
              is_place(step->product.index, race->sciences));
    }
}

/* Each party has just one copy of a treaty that is not over. */
static const Treaty *open_copy(const Race *race, const Treaty *treaty, Place place)
{
    const Treaty *found = NULL;

    FOR_EACH (const Treaty, copy, race->treaties) {
        if (treaty_is_over(copy) || !treaty_says(copy, treaty->parties, treaty->text))
            continue;
        CHECK(!found);
        found = copy;
    }
    return found;
}

/* All but breaches, which only the injured party's copy has. */
static char *shared_history(const Treaty *treaty)
{
    GString *text = g_string_new(NULL);

    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        if (event->kind < EVENT_FIRED)
            g_string_append_printf(text, "%d %d %d\n", event->turn, event->kind, event->race);
    return g_string_free(text, FALSE);
}

static void check_copies(const Treaty *treaty, Place place)
{
    g_autofree char *history = shared_history(treaty);
    int living = 0;

    FOR_EACH_IN (const int, party, treaty->parties) {
        const Race *race = &place.game->races[*party];

        CHECK(!race->dead || treaty->state == TREATY_IN_FORCE);
        if (race->dead)
            continue;

        const Treaty *copy = open_copy(race, treaty, place);

        CHECK(treaty_copies_agree(treaty, copy));
        g_autofree char *theirs = shared_history(copy);

        CHECK(g_str_equal(history, theirs));
        CHECK(treaty->state == TREATY_PROPOSED || treaty_signed_by(treaty, *party));
        living++;
    }
    CHECK(living >= 2);
}

static void check_treaties(const Game *game, int index)
{
    const Race *race = &game->races[index];
    gboolean promised[RACES_MAX] = {FALSE};
    int number = 0;

    FOR_EACH (const Treaty, treaty, race->treaties) {
        Place place = {game, race->name, "treaty", treaty->number};
        int serial = 0;

        CHECK(!race->dead && treaty_has_party(treaty, index));
        CHECK(treaty->number > number && treaty->number <= race->last_treaty);
        number = treaty->number;
        FOR_EACH_IN (const TreatyEvent, event, treaty->history) {
            CHECK(event->serial > serial && event->serial <= race->treaty_events);
            serial = event->serial;
        }
        if (!treaty_is_over(treaty))
            check_copies(treaty, place);
        FOR_EACH_IN (const int, party, treaty->parties)
            promised[*party] |= treaty->state == TREATY_IN_FORCE && treaty->terms.sight;
    }
    for (int other = 0; other < game->race_count; other++) {
        Place place = {game, race->name, "trust in race", other};

        CHECK(race->trust[other] != TRUST_BY_TREATY || promised[other]);
        CHECK(!race->trust[other] || (other != index && !race->dead && !game->races[other].dead));
        CHECK(!race->informants[index]);
    }
}

static void check_race(const Game *game, int index)
{
    const Race *race = &game->races[index];
    Place place = {game, race->name, "race", index};

    CHECK_ALL(race->tech);
    CHECK_QUANTITY(race->votes_received);
    CHECK(race->silence >= 0);
    CHECK(race->shortfall >= 0 && race->shortfall <= game->rules->upkeep.shortfall_max);
    CHECK(race->vote >= 0 && race->vote < game->race_count);
    CHECK(race->vote == index || !game->races[race->vote].dead);
    CHECK(!race->dead || race->groups->len == 0);
    for (guint i = 0; i < race->types->len; i++)
        CHECK(*race_type(race, i)->name && type_check(race_type(race, i), NULL));
    for (guint i = 0; i < race->sciences->len; i++)
        CHECK_ALL(g_array_index(race->sciences, Science, i).share);
    for (guint i = 0; i < race->groups->len; i++)
        check_group(game, race, race_group(race, i));
    for (guint fleet = 0; fleet < race->fleets->len; fleet++)
        check_fleet(game, race, (int)fleet);
    for (guint i = 0; i < race->plans->len; i++)
        check_plan(game, race, i);
    check_treaties(game, index);
}

static void check_fighting(const Game *game)
{
    for (guint i = 0; i < game->battles->len; i++) {
        const Battle *battle = &g_array_index(game->battles, Battle, i);
        Place place = {game, "the battle at", "planet", battle->planet};

        for (guint at = 0; at < battle->groups->len; at++) {
            const BattleGroup *group = &g_array_index(battle->groups, BattleGroup, at);

            CHECK(group->left >= 0 && group->left <= group->ships);
        }
    }
    for (guint i = 0; i < game->bombings->len; i++) {
        const Bombing *bombing = &g_array_index(game->bombings, Bombing, i);
        Place place = {game, "the bombing of", "planet", bombing->planet};
        const double amounts[] = {bombing->population, bombing->industry, bombing->power};

        CHECK_ALL(amounts);
        CHECK_ALL(bombing->stock);
    }
}

static void check_account(const Game *game, int race, const Account *account)
{
    Place place = {game, game->races[race].name, "account", race};

    CHECK(isfinite(account->doubloons));
    CHECK(account->doubloons >= 0 || game->rules->has[HOUSE_UPKEEP]);
    CHECK_QUANTITY(account->points);
    for (guint i = 0; i < account->orders->len; i++)
        CHECK_QUANTITY(g_array_index(account->orders, MarketEntry, i).asked);
    for (guint i = 0; i < account->ledger->len; i++) {
        const MarketEntry *entry = &g_array_index(account->ledger, MarketEntry, i);
        const double amounts[] = {entry->asked, entry->done, entry->doubloons};

        CHECK_ALL(amounts);
    }
}

static void check_market(const Game *game, const Market *market)
{
    for (int good = 0; good < GOODS; good++) {
        Place place = {game, "the market's", "good", good};
        const double amounts[] = {market->buy[good], market->bought[good], market->sold[good],
                                  market->sold_in_all, market->turnover};

        CHECK_ALL(amounts);
        CHECK(market->sell[good] >= 1 && market->sell[good] <= market->buy[good]);
    }
    for (int race = 0; race < game->race_count; race++)
        check_account(game, race, &market->accounts[race]);
}

void assert_sound(const Game *game)
{
    for (int number = 1; number <= game->planet_count; number++)
        check_planet(game, game_planet(game, number));
    for (int race = 0; race < game->race_count; race++)
        check_race(game, race);
    check_fighting(game);
    if (game_market(game))
        check_market(game, game_market(game));
}
