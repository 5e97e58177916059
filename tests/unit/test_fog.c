/* Fog of war: change all that a race cannot see, and what it is told stays byte for byte the same.
 * Whatever the server writes for a race has a row in `tellings`. */
#include "../support/plans.h"
#include "../support/random_game.h"
#include "../support/reports.h"
#include "../support/scramble.h"
#include "../support/sound.h"
#include "galaxy/engine/bot.h"
#include "galaxy/engine/forecast.h"
#include "galaxy/engine/treaty.h"
#include "galaxy/format/memory.h"
#include "galaxy/format/odds.h"
#include "galaxy/format/times.h"

#include <string.h>

enum { GAMES = 100, COMMANDS = 60, STEPS = 20000, MEMORY_TURNS = 4 };

/* What a living race is told. The game is its own to change, and `order` is a random one. */
typedef char *Teller(Game *game, int reader, const char *order);

static char *tell_reports(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    return reports_of(game, reader);
}

static char *tell_viewer(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    GString *page = g_string_new(NULL);

    report_html(view, 0, "galaxy@example.org", NULL, ENGLISH, page);
    return g_string_free(page, FALSE);
}

static char *tell_protocol(Game *game, int reader, const char *order)
{
    OrderContext context = default_context();
    g_autoptr(OrderResult) result = order_run(game, reader, order, &context);

    return g_strdup(protocol_text(result));
}

/* No limit may count what others have. */
static char *tell_protocol_at_limits(Game *game, int reader, const char *order)
{
    OrderContext context = default_context();

    context.limits = (OrderLimits){40, 2, 10, 1, 1, 1, 1, 20, 80};
    g_autoptr(OrderResult) result = order_run(game, reader, order, &context);

    return g_strdup(protocol_text(result));
}

static char *tell_state_after_order(Game *game, int reader, const char *order)
{
    g_free(tell_protocol(game, reader, order));
    return reports_of(game, reader);
}

static char *tell_forecast(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    GString *out = g_string_new(NULL);

    report_forecast(view, STEPS, ENGLISH, out, out);
    return g_string_free(out, FALSE);
}

static char *tell_check(Game *game, int reader, const char *order)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    g_autoptr(Trial) trial = trial_of_order(view, order, default_context());
    GString *out = g_string_new(protocol_text(trial->result));

    report_text(trial->view, NULL, REPORT_TIME, ENGLISH, out);
    report_forecast(trial->view, STEPS, ENGLISH, out, out);
    return g_string_free(out, FALSE);
}

/* Asks about every planet, in sight or not, and about the types of every race. */
static char *tell_odds(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    GString *out = g_string_new(NULL);

    for (int number = 1; number <= game->planet_count; number++) {
        const char *race = game->races[number % game->race_count].name;
        g_autofree char *text = g_strdup_printf(
            "group 1\nvs\nat #%d %s\n|9 9 2 3 1 0\nvs\nplanet %d\n|group 2\nvs\n3 %s %s%d", number,
            number % 2 ? race : "", number, race, race, number / game->race_count);
        g_auto(GStrv) battles = g_strsplit(text, "|", -1);

        for (char **battle = battles; *battle; battle++) {
            g_autoptr(GError) error = NULL;
            g_autoptr(Message) odds = report_odds(view->rules, view, *battle, 2000, &error);

            if (odds)
                message_append(odds, ENGLISH, out);
            else
                g_string_append_printf(out, "%s\n", error->message);
        }
    }
    return g_string_free(out, FALSE);
}

/* Against a last issue in which each race stood where the next one stands now. */
static char *tell_newspaper(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    g_autoptr(Bulletin) now = bulletin_new(game);
    g_autoptr(Bulletin) then = bulletin_new(game);
    g_autoptr(Chronicler) chronicler = chronicler_new(reader, "", ENGLISH);
    GString *text = g_string_new(NULL);

    now->turn++;
    for (int race = 0; race < now->race_count; race++)
        then->races[race].standing = now->races[(race + 1) % now->race_count].standing;
    g_free(chronicler_tell(chronicler, &(Period){then, now, FALSE}, text));
    times_standings(&(Period){then, now, FALSE}, ENGLISH, text);
    return g_string_free(text, FALSE);
}

static char *tell_bots_orders(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    g_auto(GStrv) names = character_names();
    GString *out = g_string_new(NULL);

    for (char **name = names; *name; name++) {
        g_autoptr(Character) character = character_builtin(*name, NULL);
        g_autoptr(GArray) letters = bot_letters_new();
        g_autofree char *commands = bot_order(view, character, letters);

        g_string_append_printf(out, "%s\n%s", *name, commands);
        FOR_EACH_IN (const BotLetter, letter, letters) {
            g_string_append_printf(out, "To %d:\n", letter->reader);
            message_append(letter->text, ENGLISH, out);
        }
    }
    return g_string_free(out, FALSE);
}

/* Others' standing orders do not run: like their letters, they may change what the race sees. */
static char *tell_standing_orders(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    for (int race = 0; race < game->race_count; race++)
        if (race != reader)
            g_ptr_array_set_size(game->races[race].plans, 0);
    g_autoptr(PlanRun) run = standing_run(game, NULL, NULL);
    g_autoptr(Message) news = run->news[reader] ? report_plan_news(run->news[reader]) : NULL;
    g_autofree char *told = news ? message_text(news, ENGLISH) : NULL;

    return g_strconcat("Written:\n", plans_written(run, reader), told, NULL);
}

static char *tell_listed_plans(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    return report_of(game, reader, "@");
}

static char *tell_listed_treaties(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    return report_of(game, reader, "T");
}

/* The race takes this position's report in, and then loses sight of all but its own planets. */
static char *tell_memory(Game *game, int reader, const char *order)
{
    game_remember(game, reader);
    g_array_set_size(game->races[reader].groups, 0);
    g_array_set_size(game->races[reader].fleets, 0);
    game->turn++;
    g_autofree char *listing = report_of(game, reader, "K"), *odds = tell_odds(game, reader, order);

    game_remember(game, reader);
    g_autoptr(GBytes) bytes = memory_encode(game, reader);
    g_autofree char *stored = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);

    return g_strconcat(listing, odds, stored, NULL);
}

typedef struct {
    const char *name;
    Teller *tell;
    Spared spared; /* what it may rightly reveal */
} Telling;

/* The things that a race is told. */
static const Telling tellings[] = {
    {"reports", tell_reports, SPARE_NOTHING},
    {"viewer", tell_viewer, SPARE_NOTHING},
    {"newspaper", tell_newspaper, SPARE_NOTHING},

    {"protocol", tell_protocol, SPARE_TAKEN_NAMES | SPARE_RECALLS | SPARE_TREATIES},
    {"protocol-at-limits", tell_protocol_at_limits,
     SPARE_TAKEN_NAMES | SPARE_RECALLS | SPARE_TREATIES},

    {"forecast", tell_forecast, SPARE_NOTHING},
    {"check", tell_check, SPARE_NOTHING},
    {"odds", tell_odds, SPARE_NOTHING},
    {"memory", tell_memory, SPARE_INFORMANTS},
    {"listed-plans", tell_listed_plans, SPARE_NOTHING},
    {"listed-treaties", tell_listed_treaties, SPARE_NOTHING},
    {"standing-orders", tell_standing_orders, SPARE_COLONIES},
    {"bots-orders", tell_bots_orders, SPARE_NOTHING},

    {"state-after-order", tell_state_after_order, SPARE_ALL},
};

/* The first line in which the texts differ, from each; or NULL. */
static char *difference(const char *one, const char *other)
{
    gsize same = 0;

    if (strcmp(one, other) == 0)
        return NULL;
    while (one[same] == other[same])
        same++;
    while (same && one[same - 1] != '\n')
        same--;
    return g_strdup_printf("\n%.*s\n%.*s", (int)strcspn(one + same, "\n"), one + same,
                           (int)strcspn(other + same, "\n"), other + same);
}

static char *leak_to(const Telling *telling, const Game *game, int reader, Random *random)
{
    g_autofree char *order = random_order(game, reader, random, COMMANDS);
    g_autoptr(Game) real = game_copy(game);
    g_autoptr(Game) other = scrambled(game, reader, telling->spared, order, random);

    assert_sound(other);
    g_autofree char *told = telling->tell(real, reader, order);
    g_autofree char *told_otherwise = telling->tell(other, reader, order);

    g_assert_cmpstr(told, !=, "");
    return difference(told, told_otherwise);
}

/* The first leak in so many games, or NULL. */
static char *find_leak(const Telling *telling, int games)
{
    for (int seed = 0; seed < games; seed++) {
        g_autoptr(Game) game = random_game(seed);
        Random random = random_stream("fog", 0, "", seed);

        for (int reader = seed % 2; reader < game->race_count; reader += 2) {
            g_autofree char *leak =
                game->races[reader].dead ? NULL : leak_to(telling, game, reader, &random);

            if (leak)
                return g_strdup_printf("game %d, race %d:%s", seed, reader, leak);
        }
    }
    return NULL;
}

static void test_nothing_leaks(const void *telling)
{
    g_autofree char *leak = find_leak(telling, random_game_count(GAMES));

    if (leak)
        g_error("%s", leak);
}

/* One memory follows the game, and another sees each of its positions scrambled. */
static void follow_scrambled(Game *game, int reader, Random *random)
{
    static Teller *const tellers[] = {tell_reports, tell_odds, tell_forecast, tell_memory};
    g_autoptr(Memory) memory = memory_ref(game->races[reader].memory);

    for (int turn = 0; turn < MEMORY_TURNS && !game->ended; turn++) {
        random_turn(game, random);
        if (game->races[reader].dead)
            return;
        g_autoptr(Game) real = game_copy(game);
        g_autoptr(Game) other = scrambled(game, reader, SPARE_INFORMANTS, "", random);

        race_set_memory(&other->races[reader], memory);
        game_remember(other, reader);
        memory = memory_ref(other->races[reader].memory);
        real->races[reader].shows_memory = other->races[reader].shows_memory = TRUE;
        for (gsize i = 0; i < G_N_ELEMENTS(tellers); i++) {
            g_autofree char *told = tellers[i](real, reader, "");
            g_autofree char *told_otherwise = tellers[i](other, reader, "");
            g_autofree char *leak = difference(told, told_otherwise);

            g_assert_cmpstr(leak, ==, NULL);
        }
    }
}

static void test_memory_over_turns(void)
{
    for (int seed = 0; seed < random_game_count(GAMES) / 2; seed++) {
        g_autoptr(Game) game = random_game(seed);
        Random random = random_stream("fog of memory", 0, "", seed);

        follow_scrambled(game, seed % game->race_count, &random);
    }
}

/* The random games must give the forecast's rarer parts something to leak. */
static void test_forecasts_have_strikes(void)
{
    static const char *const parts[] = {
        "  Win ",      "Your bombs kill",     "outcome is unknown", "the game next turn",
        "From memory", "Ships are bound for", "saw this in turn",   "'s report."};
    g_autoptr(GString) all = g_string_new(NULL);

    for (int seed = 0; seed < GAMES; seed++) {
        g_autoptr(Game) game = random_game(seed);

        for (int reader = seed % 2; reader < game->race_count; reader += 2) {
            g_autofree char *told =
                game->races[reader].dead ? NULL : tell_forecast(game, reader, "");

            g_string_append(all, told ? told : "");
        }
    }
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (!strstr(all->str, parts[i]))
            g_error("no forecast says \"%s\"", parts[i]);
}

/* Likewise, every kind of event must happen to their treaties. */
static void test_games_have_treaties(void)
{
    gboolean happened[EVENT_KINDS] = {FALSE};

    for (int seed = 0; seed < GAMES; seed++) {
        g_autoptr(Game) game = random_game(seed);

        FOR_EACH_RACE (const Race, race, game)
            FOR_EACH (const Treaty, treaty, race->treaties)
                FOR_EACH_IN (const TreatyEvent, event, treaty->history)
                    happened[event->kind] = TRUE;
    }
    for (TreatyEventKind kind = 0; kind < EVENT_KINDS; kind++)
        if (!happened[kind])
            g_error("no history has \"%s\"", treaty_event_names[kind]);
}

/* ---- The test can fail: each of these tells one thing too many ---- */

static char *blab_neighbours_report(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    return report_of(game, (reader + 1) % game->race_count, "v");
}

static char *blab_wider_radar(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    game->races[reader].tech[DRIVE] *= 1.05;
    return report_of(game, reader, "iu");
}

static char *blab_launches(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    for (Race *race = game->races; race < game->races + game->race_count; race++)
        for (guint i = 0; i < race->groups->len; i++)
            if (race_group(race, i)->state == LAUNCHED)
                race_group(race, i)->ships = 0;
    return report_of(game, reader, "g");
}

static char *blab_battles(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    for (guint i = 0; i < game->battles->len; i++)
        g_array_append_val(g_array_index(game->battles, Battle, i).witnesses, reader);
    return report_of(game, reader, "b");
}

static char *blab_neighbours_market(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    int other = (reader + 1) % game->race_count;

    return game->rules->has[HOUSE_MARKET] ? report_of(game, other, "M") : g_strdup("-");
}

static char *blab_neighbours_memory(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    int other = (reader + 1) % game->race_count;

    game_remember(game, other);
    race_set_memory(&game->races[reader], memory_ref(game->races[other].memory));
    return report_of(game, reader, "K");
}

static char *blab_neighbours_plans(Game *game, int reader, const char *order)
{
    return tell_listed_plans(game, (reader + 1) % game->race_count, order);
}

static char *blab_neighbours_numbers(Game *game, int reader, G_GNUC_UNUSED const char *order)
{
    return g_strdup_printf("%d", game->races[(reader + 1) % game->race_count].last_treaty);
}

/* As if an informant's informants were the reader's. */
static char *blab_hearsay(Game *game, int reader, const char *order)
{
    guint8 *informants = game->races[reader].informants;

    for (int race = 0; race < game->race_count; race++)
        for (int other = 0; informants[race] && other < game->race_count; other++)
            informants[other] |= other != reader && game->races[race].informants[other];
    return tell_memory(game, reader, order);
}

static const Telling blabbings[] = {
    {"treaty-numbers", blab_neighbours_numbers, SPARE_ALL},
    {"hearsay", blab_hearsay, SPARE_INFORMANTS},
    {"informants", tell_memory, SPARE_ALL},
    {"standing-orders", blab_neighbours_plans, SPARE_ALL},
    {"a-memory", blab_neighbours_memory, SPARE_ALL},
    {"bids-and-deals", blab_neighbours_market, SPARE_ALL},
    {"a-vote", blab_neighbours_report, SPARE_ALL},
    {"a-wider-radar", blab_wider_radar, SPARE_ALL},
    {"launches", blab_launches, SPARE_ALL},
    {"battles", blab_battles, SPARE_ALL},
    {"taken-names", tell_protocol, SPARE_RECALLS | SPARE_TREATIES},
    {"recalls", tell_state_after_order, SPARE_ALL & ~SPARE_RECALLS},
};

static void test_leak_is_found(const void *telling)
{
    g_autofree char *leak = find_leak(telling, 5 * GAMES);

    g_assert_nonnull(leak);
}

static void add_tests(const char *path, const Telling *rows, gsize count, GTestDataFunc test)
{
    for (const Telling *row = rows; row < rows + count; row++) {
        g_autofree char *name = g_strconcat(path, row->name, NULL);

        g_test_add_data_func(name, row, test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_tests("/fog/hides/", tellings, G_N_ELEMENTS(tellings), test_nothing_leaks);
    add_tests("/fog/would-find/", blabbings, G_N_ELEMENTS(blabbings), test_leak_is_found);
    g_test_add_func("/fog/forecasts-have-strikes", test_forecasts_have_strikes);
    g_test_add_func("/fog/games-have-treaties", test_games_have_treaties);
    g_test_add_func("/fog/memory-over-turns", test_memory_over_turns);
    return g_test_run();
}
