/* What must hold of the market on any orders, alone and with the other house rules. */
#include "../support/bazaar.h"
#include "../support/random_game.h"

enum { RACES = 5, GAMES = 200, TURNS = 4, COMMANDS = 6 };

static const char *const wares[] = {"COL", "CAP", "MAT", "DOUBLOONS"};

/* Full planets that only research, so that their stocks change by trade alone. Race N owns planet
 * N + 1 and stands at places[N] in the list. With upkeep they have ships, but no desertion. */
static Game *open_bazaar(int seed, const int *places)
{
    g_autofree char *text = g_strconcat(
        MARKET_RULES "[economy]\ngrowth = 0\n", seed & 1 ? "[veterans]\nveterans = true\n" : "",
        seed & 2 ? "[upkeep]\nupkeep = true\ndesertion = 0\nmass_cost = 1\ntax = 0.5\n" : "",
        seed & 4 ? "[events]\nevents = true\nusual = false\nchance = 0.5\n"
                   "[event Holiday]\ntext = Nobody trades less.\n"
                 : "",
        NULL);
    g_autoptr(Rules) rules = rules_parse("own", text, "own.conf", NULL);
    Game *game = game_new("bazaar", rules, "seed", 100, RACES, RACES);
    Random random = random_stream("bazaar", 0, "opening", seed);

    for (int i = 0; i < RACES; i++) {
        Planet *home = game_planet(game, i + 1);
        int race = places[i];

        g_snprintf(game->races[race].name, sizeof(Name), "Race%d", i);
        home->owner = race;
        home->size = home->population = home->industry = 100;
        home->product = (Product){PRODUCT_TECH, DRIVE};
        for (int good = 0; good < GOODS; good++)
            home->stock[good] = random_between(&random, 0, 120);
        account_of(game, race)->doubloons = random_between(&random, 0, 9000);
        account_of(game, race)->points = random_between(&random, 0, 60);
        world_group(game, race, "Drone", 1 + random_int(&random, 2000), i + 1);
        for (int other = 0; other < RACES; other++)
            game->races[race].peace[places[other]] = other != i && !one_in(&random, 8);
    }
    return game;
}

static char *draw_side(Random *random)
{
    GString *side = g_string_new(NULL);

    for (int ware = 0; ware < POINTS; ware++)
        if (one_in(random, 3))
            g_string_append_printf(
                side, " %d %s", 1 + random_int(random, ware == DOUBLOONS ? 5000 : 60), wares[ware]);
    return g_string_free(side, FALSE);
}

/* Each race's order, in the order of their names. Most deals are ordered by both sides. */
static void draw_orders(Random *random, GString **orders)
{
    for (int n = 0; n < RACES * COMMANDS; n++) {
        int i = random_int(random, RACES), other = (i + 1 + random_int(random, RACES - 1)) % RACES;
        int kind = random_int(random, 6), good = random_int(random, GOODS);
        double amount = random_int(random, 5000) / 100.0;
        g_autofree char *give = draw_side(random), *get = draw_side(random);

        if (kind < 4) {
            g_string_append_printf(orders[i], "%c %d %s %.2f\n", "IE"[kind % 2], i + 1, wares[good],
                                   amount);
        } else if (kind == 4) {
            g_string_append_printf(orders[i], "$ %d\n", (int)amount % 7);
        } else if (*give || *get) {
            g_string_append_printf(orders[i], "= Race%d %d%s FOR%s\n", other, i + 1, give, get);
            if (!one_in(random, 5))
                g_string_append_printf(orders[other], "= Race%d %d%s FOR%s\n", i, other + 1, get,
                                       give);
        }
    }
}

static void give_orders(Game *game, const int *places, int seed)
{
    Random random = random_stream("bazaar", game->turn, "orders", seed);
    GString *orders[RACES];

    for (int i = 0; i < RACES; i++)
        orders[i] = g_string_new(NULL);
    draw_orders(&random, orders);
    for (int i = 0; i < RACES; i++) {
        ordered(game, places[i], orders[i]->str);
        g_string_free(orders[i], TRUE);
    }
}

static const int in_order[RACES] = {0, 1, 2, 3, 4};

static void count_holdings(const Game *game, int race, double holdings[WARES])
{
    for (int number = 1; number <= RACES; number++)
        if (game_planet(game, number)->owner == race)
            memcpy(holdings, game_planet(game, number)->stock, sizeof(double[GOODS]));
    holdings[DOUBLOONS] = account_of(game, race)->doubloons;
    holdings[POINTS] = account_of(game, race)->points;
}

static double dealt(const Game *game, int race, int partner, MarketEntryKind kind, int ware)
{
    const GArray *ledger = account_of(game, race)->ledger;

    for (guint i = 0; i < ledger->len; i++) {
        const MarketEntry *entry = &g_array_index(ledger, MarketEntry, i);

        if (entry->partner == partner && entry->kind == kind && entry->ware == ware)
            return entry->done;
    }
    return 0;
}

/* Applies what the ledger says was done to a race's holdings, by the rules and the old prices. */
static void follow_ledger(const Game *before, const Game *after, int race, double *holdings)
{
    const GArray *ledger = account_of(after, race)->ledger;
    double traded = 0, handed_over[RACES] = {0};

    for (guint i = 0; i < ledger->len; i++) {
        const MarketEntry *entry = &g_array_index(ledger, MarketEntry, i);
        gboolean comes = entry->kind == ENTRY_BUY || entry->kind == ENTRY_GET;

        g_assert_cmpfloat(entry->done, <=, entry->asked);
        if (entry->kind != ENTRY_FEE)
            holdings[entry->ware] += comes ? entry->done : -entry->done;
        if (entry->kind == ENTRY_BUY)
            holdings[DOUBLOONS] -= entry->done * game_market(before)->buy[entry->ware];
        if (entry->kind == ENTRY_SELL)
            holdings[DOUBLOONS] += entry->done * game_market(before)->sell[entry->ware];
        if (entry->kind == ENTRY_BID)
            holdings[DOUBLOONS] += entry->doubloons;
        traded += entry->kind == ENTRY_BUY || entry->kind == ENTRY_SELL ? entry->done : 0;
        if (entry->kind == ENTRY_GIVE && entry->ware < GOODS)
            handed_over[entry->partner] += entry->done;
    }
    holdings[POINTS] -= ceil(traded / 10 - 1e-9);
    for (int partner = 0; partner < RACES; partner++)
        holdings[POINTS] -= ceil(handed_over[partner] / 10);
    g_assert_cmpfloat(holdings[DOUBLOONS], >=, fmin(0, account_of(before, race)->doubloons) - 1e-6);
    if (after->rules->has[HOUSE_UPKEEP])
        holdings[DOUBLOONS] += 0.5 * 100 - (double)numbered(after, race, 1)->ships;
}

/* Returns how many entries of deals were done. */
static int check_deals_and_pool(const Game *game)
{
    double paid = 0, points = 0, pool = game_market(game)->turnover / 2;
    int done = 0;

    for (int race = 0; race < RACES; race++) {
        const GArray *ledger = account_of(game, race)->ledger;
        int fates[RACES] = {0};

        for (guint i = 0; i < ledger->len; i++) {
            const MarketEntry *entry = &g_array_index(ledger, MarketEntry, i);

            paid += entry->kind == ENTRY_BID ? entry->doubloons : 0;
            points += entry->kind == ENTRY_BID ? entry->done : 0;
            if (entry->kind != ENTRY_GIVE && entry->kind != ENTRY_GET)
                continue;
            g_assert_true(entry->done == 0 || entry->done == entry->asked);
            g_assert_cmpint(fates[entry->partner] |= entry->done ? 1 : 2, !=, 3);
            assert_near(entry->done, dealt(game, entry->partner, race,
                                           ENTRY_GIVE + ENTRY_GET - entry->kind, entry->ware));
            done += entry->done > 0;
        }
    }
    /* Each point's worth, and each leader's bonus, may be rounded by half a doubloon. */
    g_assert_cmpfloat(fabs(paid - (points ? 1.1 * pool : 0)), <=, (points + RACES) / 2);
    return done;
}

static void test_nothing_from_nowhere(void)
{
    int deals = 0;

    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        g_autoptr(Game) game = open_bazaar(seed, in_order);

        for (int turn = 0; turn < TURNS; turn++) {
            give_orders(game, in_order, seed);

            g_autoptr(Game) before = game_copy(game);

            run_turns(game, 1);
            deals += check_deals_and_pool(game);
            for (int race = 0; race < RACES; race++) {
                double expected[WARES] = {0}, found[WARES] = {0};

                count_holdings(before, race, expected);
                follow_ledger(before, game, race, expected);
                count_holdings(game, race, found);
                for (int ware = 0; ware < WARES; ware++) {
                    assert_near(found[ware], expected[ware]);
                    g_assert_true(found[ware] >= 0 ||
                                  (ware == DOUBLOONS && game->rules->has[HOUSE_UPKEEP]));
                }
            }
            for (int good = 0; good < GOODS; good++) {
                g_assert_cmpfloat(game_market(game)->sell[good], >=, 1);
                g_assert_cmpfloat(game_market(game)->sell[good], <=, game_market(game)->buy[good]);
            }
        }
    }
    g_assert_cmpint(deals, >, random_game_count(GAMES));
}

static void test_place_in_the_list(void)
{
    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        Random random = random_stream("bazaar", 0, "places", seed);
        int places[RACES] = {0, 1, 2, 3, 4};

        random_shuffle(&random, places, RACES);

        g_autoptr(Game) game = open_bazaar(seed, in_order);
        g_autoptr(Game) shuffled = open_bazaar(seed, places);

        for (int turn = 0; turn < TURNS; turn++) {
            give_orders(game, in_order, seed);
            give_orders(shuffled, places, seed);
            run_turns(game, 1);
            run_turns(shuffled, 1);
        }
        for (int i = 0; i < RACES; i++) {
            double one[WARES] = {0}, other[WARES] = {0};

            count_holdings(game, i, one);
            count_holdings(shuffled, places[i], other);
            for (int ware = 0; ware < WARES; ware++)
                assert_near(other[ware], one[ware]);
        }
    }
}

/* Whatever the others do and the race bids, a round trip leaves it the same goods and no more. */
static void test_buying_and_selling_back(void)
{
    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        g_autoptr(Game) plain = open_bazaar(seed, in_order);
        int good = seed % GOODS, amount = 1 + seed % 40;
        g_autofree char *trip =
            g_strdup_printf("I 1 %s %d\nE 1 %s %d", wares[good], amount, wares[good], amount);

        if (seed % 5 == 0)
            game_market(plain)->sell[good] = game_market(plain)->buy[good];
        give_orders(plain, in_order, seed);
        g_array_set_size(account_of(plain, 0)->orders, 0);
        game_planet(plain, 1)->stock[good] = 40;
        endow(plain, 0, 12000, 60);
        ordered(plain, 0, "$ 40");

        g_autoptr(Game) busy = game_copy(plain);

        ordered(busy, 0, trip);
        run_turns(plain, 1);
        run_turns(busy, 1);
        assert_near(game_planet(busy, 1)->stock[good], 40);
        assert_near(game_market(busy)->turnover, game_market(plain)->turnover);
        g_assert_cmpfloat(account_of(busy, 0)->doubloons, <=,
                          account_of(plain, 0)->doubloons + 1e-6);
        g_assert_cmpfloat(account_of(busy, 0)->points, <, account_of(plain, 0)->points);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("house", nothing_from_nowhere);
    ADD_TEST("house", place_in_the_list);
    ADD_TEST("house", buying_and_selling_back);
    return g_test_run();
}
