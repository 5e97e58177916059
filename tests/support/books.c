#include "books.h"

#include "galaxy/engine/events.h"
#include "galaxy/engine/market.h"

#include <string.h>

/* Settling, loading and scrapping only move amounts within an account. */
enum {
    PEOPLE, /* population, and colonists as the people that they thaw to */
    PLANT,  /* capital and industry */
    MATTER, /* materials, and the mass of ships */
    SHIPS,  /* the first race's; the others' follow */
};

/* Each account at each place: a planet's number, or NO_PLANET for hyperspace. */
typedef struct {
    const Game *game;
    int accounts;
    double *amounts;
    double *turnover; /* the largest figure that went into an amount, which bounds its rounding */
} Books;

static void book(Books *books, int place, int account, double amount)
{
    int at = place * books->accounts + account;

    books->amounts[at] += amount;
    books->turnover[at] = fmax(books->turnover[at], fabs(amount));
}

static void book_cargo(Books *books, int place, Cargo cargo, double amount)
{
    if (cargo == COL)
        book(books, place, PEOPLE, amount * books->game->rules->people_per_colonist);
    else if (cargo != EMP)
        book(books, place, cargo == CAP ? PLANT : MATTER, amount);
}

static void book_hulls(Books *books, int place, int race, const ShipType *type, double ships)
{
    book(books, place, SHIPS + race, ships);
    book(books, place, MATTER, ships * type_mass(type));
}

static void book_group(Books *books, int place, int race, const Group *group, double ships)
{
    book_hulls(books, place, race, race_type(&books->game->races[race], group->type), ships);
    book_cargo(books, place, group->cargo, ships * group->load);
}

static void book_planet(Books *books, const Planet *planet, double sign)
{
    book(books, planet->number, PEOPLE, sign * planet->population);
    book(books, planet->number, PLANT, sign * planet->industry);
    for (Cargo cargo = 0; cargo < STOCKS; cargo++)
        book_cargo(books, planet->number, cargo, sign * planet->stock[cargo]);
}

static void book_race(Books *books, int race, double sign)
{
    for (guint i = 0; i < books->game->races[race].groups->len; i++) {
        const Group *group = race_group(&books->game->races[race], i);

        book_group(books, group_location(group), race, group, sign * (double)group->ships);
    }
}

static Books books_of(const Game *game)
{
    int accounts = SHIPS + game->race_count, cells = accounts * (game->planet_count + 1);
    Books books = {game, accounts, g_new0(double, cells), g_new0(double, cells)};

    for (int number = 1; number <= game->planet_count; number++)
        book_planet(&books, game_planet(game, number), 1);
    for (int race = 0; race < game->race_count; race++)
        book_race(&books, race, 1);
    return books;
}

static void books_clear(Books *books)
{
    g_free(books->amounts);
    g_free(books->turnover);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Books, books_clear)

/* The first cell in which the books differ by more than rounding, or -1. */
static int books_differ(const Books *one, const Books *other)
{
    for (int at = 0; at < one->accounts * (one->game->planet_count + 1); at++)
        if (!(fabs(one->amounts[at] - other->amounts[at]) <= 1e-6 + 1e-11 * one->turnover[at]))
            return at;
    return -1;
}

/* ---- What each step may do. An entry writes it into the books of the game before it. ---- */

typedef struct {
    const Game *before, *after;
    int race; /* that gave the command */
} Step;

static gboolean has_planet(const Game *game, int race)
{
    for (int number = 1; number <= game->planet_count; number++)
        if (game_planet(game, number)->owner == race)
            return TRUE;
    return FALSE;
}

static void enter_leaving(Books *books, const Step *step)
{
    const Game *game = step->before;

    for (int race = 0; race < game->race_count; race++) {
        gboolean leaves = game->races[race].silence + 1 >= game->rules->silence_limit ||
                          (!has_planet(game, race) && game->races[race].groups->len == 0);

        g_assert_cmpint(step->after->races[race].dead, ==, game->races[race].dead || leaves);
        if (!leaves)
            continue;
        book_race(books, race, -1);
        for (int number = 1; number <= game->planet_count; number++) {
            const Planet *planet = game_planet(game, number);

            if (planet->owner != race)
                continue;
            book_planet(books, planet, -1);
            book(books, number, MATTER, planet->stock[MAT]);
        }
    }
}

static void enter_travel(Books *books, const Step *step, gboolean (*goes)(const Group *))
{
    for (int race = 0; race < step->before->race_count; race++) {
        for (guint i = 0; i < step->before->races[race].groups->len; i++) {
            const Group *group = race_group(&step->before->races[race], i);
            int to = group->state == IN_SPACE ? group->planet : NO_PLANET;

            if (!goes(group))
                continue;
            book_group(books, group_location(group), race, group, -(double)group->ships);
            book_group(books, to, race, group, (double)group->ships);
        }
    }
}

static gboolean was_sent(const Group *group)
{
    return group->state == LAUNCHED || group->state == TRANSFER_STATUS;
}

static gboolean arrives(const Group *group)
{
    return group->state == IN_SPACE && group->distance <= group->speed + SLACK;
}

static void enter_launch(Books *books, const Step *step)
{
    enter_travel(books, step, was_sent);
}

static void enter_flight(Books *books, const Step *step)
{
    enter_travel(books, step, arrives);
}

/* What has newly entered hyperspace must have come from its race's planet, on one of its routes. */
static void enter_routes(Books *books, const Step *step)
{
    for (int race = 0; race < step->after->race_count; race++) {
        for (guint i = 0; i < step->after->races[race].groups->len; i++) {
            const Group *group = race_group(&step->after->races[race], i);
            const Group *was = race_find_group(&step->before->races[race], group->number);

            if (group->state != IN_SPACE || (was && was->state == IN_SPACE))
                continue;
            const Planet *origin = game_planet(step->before, group->from);

            g_assert_cmpint(origin->owner, ==, race);
            g_assert_cmpint(origin->route[group->cargo], ==, group->planet);
            book_group(books, group->from, race, group, -(double)group->ships);
            book_group(books, NO_PLANET, race, group, (double)group->ships);
        }
    }
}

static void enter_battles(Books *books, const Step *step)
{
    for (guint i = step->before->battles->len; i < step->after->battles->len; i++) {
        const Battle *battle = &g_array_index(step->after->battles, Battle, i);
        gint64 unexplained = 0;

        for (guint place = 0; place < battle->groups->len; place++) {
            const BattleGroup *group = &g_array_index(battle->groups, BattleGroup, place);
            double lost = (double)(group->ships - group->left);

            g_assert_true(group->in_battle || lost == 0);
            book_hulls(books, battle->planet, group->race, &group->type, -lost);
            book_cargo(books, battle->planet, group->cargo, -lost * group->load);
            unexplained += group->ships - group->left;
        }
        for (guint shot = 0; shot < battle->shots->len; shot++)
            unexplained -= g_array_index(battle->shots, Shot, shot).destroyed;
        g_assert_true(battle->cut ? unexplained >= 0 : unexplained == 0);
    }
}

static void enter_bombing(Books *books, const Step *step)
{
    for (guint i = 0; i < step->after->bombings->len; i++) {
        const Bombing *hit = &g_array_index(step->after->bombings, Bombing, i);
        double toll = hit->wiped ? INFINITY : hit->power;

        g_assert_false(step->before->races[hit->attacker].peace[hit->owner]);
        book(books, hit->planet, PEOPLE, -fmin(hit->population, toll));
        book_cargo(books, hit->planet, COL, -fmin(hit->stock[COL], toll));
        book(books, hit->planet, PLANT, -fmin(hit->industry, toll));
        book(books, hit->planet, MATTER, fmin(hit->industry, hit->power));
    }
}

static double effort_of(const Game *game, const Planet *planet)
{
    double full = game->rules->industry_share * planet->industry +
                  game->rules->population_share * planet->population;

    if (planet->owner == NO_RACE)
        return 0;
    return fmax(0, full * (1 - game->races[planet->owner].shortfall) - planet->spent);
}

static gboolean can_build(const Game *game, const Planet *planet, double mass)
{
    double missing = mass - planet->stock[MAT];
    double mining = missing > SLACK ? missing / planet->resources : 0;

    return game->rules->ship_cost * mass + mining <=
           effort_of(game, planet) + planet->progress + 1e-7;
}

static void enter_shipbuilding(Books *books, const Step *step)
{
    const Game *game = step->before;

    for (Planet *planet = game->planets; planet < game->planets + game->planet_count; planet++) {
        if (planet->product.kind != PRODUCT_SHIP)
            continue;
        const ShipType *type = race_type(&game->races[planet->owner], planet->product.index);
        int ships = 0;

        while (can_build(game, planet, (ships + 1) * type_mass(type)))
            ships++;
        book_hulls(books, planet->number, planet->owner, type, ships);
        book(books, planet->number, MATTER, -fmin(planet->stock[MAT], ships * type_mass(type)));
    }
}

static void enter_production(Books *books, const Step *step)
{
    const Game *game = step->before;

    for (Planet *planet = game->planets; planet < game->planets + game->planet_count; planet++) {
        double effort = effort_of(game, planet), cost = game->rules->capital_cost;
        double used = fmin(planet->stock[MAT], effort / cost);

        if (planet->product.kind == PRODUCT_MAT)
            book(books, planet->number, MATTER, effort * planet->resources);
        if (planet->product.kind != PRODUCT_CAP)
            continue;
        book(books, planet->number, MATTER, -used);
        book(books, planet->number, PLANT,
             used + (effort - used * cost) * planet->resources / (cost * planet->resources + 1));
    }
}

static void enter_growth(Books *books, const Step *step)
{
    const Game *game = step->before;

    for (int number = 1; number <= game->planet_count; number++)
        book(books, number, PEOPLE, game_planet(game, number)->population * game->rules->growth);
}

/* Goods that the ledgers show as done, in trade with the market and in deals. */
static void enter_ledgers(Books *books, const Step *step, MarketEntryKind trade,
                          MarketEntryKind deal, int sign)
{
    for (int race = 0; race < step->after->race_count; race++) {
        const GArray *ledger = game_market(step->after)->accounts[race].ledger;

        for (guint i = 0; i < ledger->len; i++) {
            const MarketEntry *entry = &g_array_index(ledger, MarketEntry, i);

            if ((entry->kind != trade && entry->kind != deal) || entry->ware >= GOODS)
                continue;
            g_assert_cmpfloat(entry->done, <=, entry->asked);
            g_assert_true(entry->done == 0 ||
                          game_planet(step->before, entry->planet)->owner == race);
            book_cargo(books, entry->planet, entry->ware, sign * entry->done);
        }
    }
}

static void enter_market(Books *books, const Step *step)
{
    enter_ledgers(books, step, ENTRY_SELL, ENTRY_GIVE, -1);
}

static void enter_delivery(Books *books, const Step *step)
{
    enter_ledgers(books, step, ENTRY_BUY, ENTRY_GET, 1);
}

/* Each group loses its share of ships, rounded up or down. A new gift is its giver's to pay for. */
static void enter_desertion(Books *books, const Step *step)
{
    const UpkeepRules *rules = &step->before->rules->upkeep;

    for (int index = 0; index < step->before->race_count; index++) {
        const Race *race = &step->before->races[index];
        double debt = fmax(0, -game_market(step->before)->accounts[index].doubloons), cost = 0;

        for (guint i = 0; i < race->groups->len; i++)
            cost += rules->mass_cost * type_mass(race_type(race, race_group(race, i)->type)) *
                    (double)race_group(race, i)->ships;
        FOR_EACH_IN (const Gift, gift, race->gifts)
            cost += rules->mass_cost * (gift->giver == index ? gift->mass : -gift->mass);
        for (guint i = 0; i < race->groups->len; i++) {
            const Group *was = race_group(race, i);
            const Group *group = race_find_group(&step->after->races[index], was->number);
            double lost = (double)(was->ships - (group ? group->ships : 0));
            double due =
                at_most(cost, 0) ? 0 : rules->desertion * fmin(1, debt / cost) * (double)was->ships;

            g_assert_cmpfloat(fabs(lost - due), <, 1);
            book_group(books, group_location(was), index, was, -lost);
        }
    }
}

static void enter_events(Books *books, const Step *step)
{
    const GArray *incidents = step->after->house[HOUSE_EVENTS];

    for (guint i = 0; i < incidents->len; i++) {
        const Incident *incident = incident_at(incidents, i);
        const double *change = incident->change;

        book(books, incident->planet, PEOPLE, change[POPULATION]);
        book_cargo(books, incident->planet, COL, change[COLONISTS]);
        book(books, incident->planet, PLANT, change[INDUSTRY] + change[CAPITAL]);
        book(books, incident->planet, MATTER, change[MATERIALS]);
    }
}

/* How many ships a command took from a group. */
static double taken_from(const Step *step, const Group *was)
{
    const Group *group = race_find_group(&step->after->races[step->race], was->number);

    return (double)(was->ships - (group ? group->ships : 0));
}

static void enter_gift(Books *books, const Step *step)
{
    FOR_EACH_IN (const Group, group, step->before->races[step->race].groups) {
        double ships = taken_from(step, group);

        book(books, group_location(group), SHIPS + step->race, -ships);
        for (int race = 0; race < step->before->race_count; race++)
            if (step->after->races[race].groups->len > step->before->races[race].groups->len)
                book(books, group_location(group), SHIPS + race, ships);
    }
}

static void enter_scrapping(Books *books, const Step *step)
{
    FOR_EACH_IN (const Group, group, step->before->races[step->race].groups) {
        const Planet *planet = game_planet(step->before, group->planet);
        gboolean can_land =
            planet->owner == NO_RACE ? planet->size > 0 : planet->owner == step->race;
        double ships = taken_from(step, group);

        book(books, group->planet, SHIPS + step->race, -ships);
        if (group->cargo == COL && !can_land)
            book_cargo(books, group->planet, COL, -ships * group->load);
    }
}

static void enter_change_of_product(Books *books, const Step *step)
{
    const Game *game = step->before;

    for (Planet *planet = game->planets; planet < game->planets + game->planet_count; planet++) {
        Product next = game_planet(step->after, planet->number)->product;

        if (planet->product.kind != PRODUCT_SHIP || planet->resources == 0 ||
            (next.kind == PRODUCT_SHIP && next.index == planet->product.index))
            continue;
        double mass = type_mass(race_type(&game->races[planet->owner], planet->product.index));
        double missing = fmax(0, mass - planet->stock[MAT]);
        double cost = game->rules->ship_cost * mass + missing / planet->resources;

        book(books, planet->number, MATTER, missing * fmin(1, planet->progress / cost));
    }
}

/* Any phase or command without a row must leave the books as they are. */
static const struct {
    const char *step;
    void (*enter)(Books *books, const Step *step);
} entries[] = {
    {"leaving", enter_leaving},
    {"launch", enter_launch},
    {"battles before flight", enter_battles},
    {"route loading", enter_routes},
    {"flight", enter_flight},
    {"battles after flight", enter_battles},
    {"bombing", enter_bombing},
    {"ship building", enter_shipbuilding},
    {"production", enter_production},
    {"growth", enter_growth},
    {"market", enter_market},
    {"desertion", enter_desertion},
    {"delivery", enter_delivery},
    {"events", enter_events},
    {"G", enter_gift},
    {"K", enter_scrapping},
    {"P", enter_change_of_product},
};

GStrv booked_steps(void)
{
    GStrv steps = g_new0(char *, G_N_ELEMENTS(entries) + 1);

    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        steps[i] = g_strdup(entries[i].step);
    return steps;
}

static gboolean assert_balances(const char *name, const char *what, const Step *step)
{
    static const char *const account_names[] = {"people", "capital", "matter"};
    g_auto(Books) expected = books_of(step->before);
    g_auto(Books) found = books_of(step->after);
    gboolean changed = books_differ(&expected, &found) >= 0;

    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        if (strcmp(entries[i].step, name) == 0)
            entries[i].enter(&expected, step);

    int at = books_differ(&expected, &found), account = at % expected.accounts;

    if (at >= 0)
        g_error("turn %d of the game with seed '%s', after %s: at planet %d, %s is %.9f, not %.9f",
                step->after->turn, step->after->seed, what, at / expected.accounts,
                account < SHIPS ? account_names[account] : step->after->races[account - SHIPS].name,
                found.amounts[at], expected.amounts[at]);
    return changed;
}

gboolean assert_phase_balances(const char *phase, const Game *before, const Game *after)
{
    return assert_balances(phase, phase, &(Step){before, after, NO_RACE});
}

gboolean assert_command_balances(int race, const char *command, const Game *before,
                                 const Game *after)
{
    g_autofree char *word = g_strndup(command, strcspn(command, " "));

    return assert_balances(word, command, &(Step){before, after, race});
}
