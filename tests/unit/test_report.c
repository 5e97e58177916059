/* The layout of the text report, the JSON report and the summary. */
#include "../support/reports.h"
#include "../support/world.h"

#include <jansson.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

#define HEADING                                                                                    \
    "         Alpha Report for Galaxy PLUS demo Turn 7 Tue Aug 30 03:59:01 2005\n"                 \
    "                Galaxy PLUS version 1.7 - galaxyd " GALAXY_VERSION "\n\n"                     \
    "                Size: 200  Planets: 5  Players: 2\n\n"

static void add_ships(Game *game)
{
    Name fleet = "Guard";

    g_array_append_val(game->races[ALPHA].fleets, fleet);
    world_group(game, ALPHA, "Fighter", 2, 2)->fleet = 0;
    world_group(game, ALPHA, "Drone", 10, 2)->fleet = 0;
    world_group(game, ALPHA, "Drone", 1, 4);

    Group *freighter = world_group(game, ALPHA, "Freighter", 3, 1);

    freighter->cargo = COL;
    freighter->load = 12;
    world_fly(game, ALPHA, freighter, 5, 15);
    freighter->speed = 4;
    world_group(game, BETA, "Drone", 9, 2);
    world_fly(game, BETA, world_group(game, BETA, "Drone", 4, 2), 1, 12);
    world_fly(game, BETA, world_group(game, BETA, "Drone", 1, 1), 4, 4);
}

static void add_fighting(Game *game)
{
    const Shot shots[] = {{0, 2, TRUE}, {0, 2, FALSE}};
    Battle *battle = stage_battle(game, 2);
    Bombing *bombing = game_add_bombing(game, 2);
    int alpha = ALPHA;

    g_array_append_val(battle->witnesses, alpha);
    g_array_append_vals(battle->shots, shots, G_N_ELEMENTS(shots));
    g_array_index(battle->groups, BattleGroup, 1).in_battle = FALSE;
    g_array_index(battle->groups, BattleGroup, 2).ships = 10;

    g_array_append_val(bombing->witnesses, alpha);
    bombing->attacker = ALPHA;
    bombing->owner = BETA;
    bombing->population = 1000;
    bombing->industry = 900;
    g_strlcpy(bombing->product, "Capital", sizeof bombing->product);
    bombing->stock[CAP] = 1;
    bombing->stock[MAT] = 2;
    bombing->stock[COL] = 3;
    bombing->power = 2.2;
}

/* Alpha has something in every section. */
static Game *busy_world(void)
{
    Game *game = world_new("standard");
    Race *alpha = &game->races[ALPHA];
    Planet *home = game_planet(game, 1);
    Science science = {"Mix", {0.5, 0.5, 0, 0}};
    Name conference = "Traders";
    int turn = 12;

    game_remove_race(game, GAMMA, game->notices);
    g_array_set_size(game->notices, 0);
    game->turn = 7;
    name_copy(home->name, "Home");
    name_copy(game_planet(game, 2)->name, "Away");
    name_copy(game_planet(game, 5)->name, "Unseen");
    game_planet(game, 4)->stock[MAT] = 7;
    add_ships(game);
    add_fighting(game);
    home->product = (Product){PRODUCT_SHIP, 0};
    home->progress = 0.1;
    home->spent = 100;
    home->stock[CAP] = 1;
    home->stock[MAT] = 2;
    home->stock[COL] = 30;
    home->route[COL] = 5;
    home->route[EMP] = 2;
    g_array_append_val(alpha->sciences, science);
    g_array_append_val(alpha->conferences, conference);
    g_array_append_val(alpha->countermands, turn);
    alpha->vote = BETA;
    alpha->peace[GAMMA] = TRUE;
    game_count_votes(game);
    return game;
}

static const struct {
    char letter;
    const char *text;
} sections[] = {
    {'C', "\t\tSubscribe List\n\nN\nTraders\n\n"},
    {'c', "\t\tNext future orders will countermanded\n\n T\n12\n\n"},
    {'v', "\t\tYour vote\n\nR       V\nBeta 1.00\n\n"},
    {'s', "\t\tStatus of Players (total 2.00 votes)\n\n"
          "N            D    W    S    C       P       I # R        V\n"
          "Alpha     1.00 1.00 1.00 1.00 1000.00 1000.00 1 -     0.00\n"
          "Beta      1.00 1.00 1.00 1.00 1000.00 1000.00 1 War   2.00\n"
          "Gamma_RIP 1.00 1.00 1.00 1.00    0.00    0.00 0 Peace 0.00\n\n"},
    {'S', "\t\tYour Sciences\n\n"
          "N      D    W    S    C\n"
          "Mix 0.50 0.50 0.00 0.00\n\n"},
    {'t', "\t\tYour Ship Types\n\n"
          "N            D A    W    S     C     M\n"
          "Fighter   1.00 1 1.00 1.00  0.00  3.00\n"
          "Drone     1.00 0 0.00 0.00  0.00  1.00\n"
          "Freighter 8.00 0 0.00 2.00 10.00 20.00\n\n"
          "\t\tBeta Ship Types\n\n"
          "N        D A    W    S    C    M\n"
          "Drone 1.00 0 0.00 0.00 0.00 1.00\n\n"},
    {'b', "\t\tBattle at (#2) Away\n\n"
          "\t\tAlpha Groups\n\n"
          " # T          D    W    S    C T    Q  L\n"
          " 2 Fighter 1.00 1.00 1.00 0.00 - 0.00  2 In_Battle\n"
          "10 Drone   1.00 0.00 0.00 0.00 - 0.00 10 Out_Battle\n\n"
          "\t\tBeta Groups\n\n"
          " # T        D    W    S    C T    Q L\n"
          "10 Drone 1.00 0.00 0.00 0.00 - 0.00 9 In_Battle\n\n"
          "\t\tBattle Protocol\n\n"
          "Alpha Fighter fires on Beta Drone : Destroyed\n"
          "Alpha Fighter fires on Beta Drone : Shields\n\n"},
    {'B', "\t\tBombings\n\n"
          "W     O    # N          P      I P          $    M    C    A\n"
          "Alpha Beta 2 Away 1000.00 900.00 Capital 1.00 2.00 3.00 2.20 Damaged\n\n"},
    {'m', NULL},
    {'i', "\t\tIncoming Groups\n\n"
          "O    D        R     S    M\n"
          "Away Home 12.00 20.00 4.00\n\n"},
    {'h', "\t\tYour Planets\n\n"
          "#     X     Y N          S       P       I     R P          $    M     C      L\n"
          "1 10.00 10.00 Home 1000.00 1000.00 1000.00 10.00 Fighter 1.00 2.00 30.00 900.00\n\n"},
    {'a', "\t\tShips In Production\n\n"
          "# N    S           C    P      L\n"
          "1 Home Fighter 30.00 0.10 900.00\n\n"},
    {'r', "\t\tYour Routes\n\n"
          "N    $ M C  E\n"
          "Home - - #5 Away\n\n"},
    {'w',
     "\t\tBeta Planets\n\n"
     "#     X     Y N          S       P       I     R P                 $    M    C       L\n"
     "2 40.00 10.00 Away 1000.00 1000.00 1000.00 10.00 Drive_Research 0.00 0.00 0.00 1000.00\n\n"},
    {'p', "\t\tUninhabited Planets\n\n"
          "#     X     Y N      S    R    $    M\n"
          "4 10.00 20.00 4 500.00 2.00 0.00 7.00\n\n"},
    {'P', "\t\tUnidentified Planets\n\n"
          "#      X      Y\n"
          "3 110.00 110.00\n"
          "5 190.00  10.00\n\n"},
    {'F', "\t\tYour Fleets\n\n"
          "# N     G D    F    R    P\n"
          "1 Guard 2 Away - 0.00 6.67 In_Orbit\n\n"},
    {'G',
     "\t\tYour Groups\n\n"
     "G  # T            D    W    S    C T       Q D    F        R     P     M L\n"
     "1  2 Fighter   1.00 1.00 1.00 0.00 -    0.00 Away -     0.00  6.67  3.00 Guard In_Orbit\n"
     "2 10 Drone     1.00 0.00 0.00 0.00 -    0.00 Away -     0.00 20.00  1.00 Guard In_Orbit\n"
     "3  1 Drone     1.00 0.00 0.00 0.00 -    0.00 4    -     0.00 20.00  1.00 -     In_Orbit\n"
     "4  3 Freighter 1.00 0.00 1.00 1.00 COL 12.00 #5   Home 15.00  4.00 32.00 -     In_Space\n"
     "\n"},
    {'g', "\t\tBeta Groups\n\n"
          "# T        D    W    S    C T    Q D        P    M\n"
          "9 Drone 1.00 0.00 0.00 0.00 - 0.00 Away 20.00 1.00\n\n"},
    {'u', "\t\tUnidentified Groups\n\n"
          "    X     Y\n"
          "10.00 16.00\n\n"},
    {'K', ""}, /* it remembers nothing; see test_memory.c */
};

static void assert_section(const Game *game, char letter, const char *expected)
{
    g_autofree char *report = report_of(game, ALPHA, (char[]){letter, 0});

    g_assert_cmpstr(strstr(strstr(report, "Players: "), "\n\n") + 2, ==, expected);
}

static void test_every_section(void)
{
    g_autoptr(Game) game = busy_world();
    g_autoptr(GString) expected = g_string_new(HEADING);
    g_autofree char *map = report_of(game, ALPHA, "m");
    g_autofree char *whole = report_of(game, ALPHA, NULL);
    g_autofree char *asked = report_of(game, ALPHA, "ugGFPpwrahimBbtSsvcCC");

    /* Only a Z gives @ and T; see test_plans_reading.c and test_treaty_letters.py. */
    g_assert_cmpuint(G_N_ELEMENTS(sections), ==, strlen(SECTION_LETTERS) - strlen("@T"));
    for (gsize i = 0; i < G_N_ELEMENTS(sections); i++) {
        const char *text = sections[i].text ? sections[i].text : map + strlen(HEADING);

        g_assert_nonnull(strchr(SECTION_LETTERS, sections[i].letter));
        assert_section(game, sections[i].letter, text);
        g_string_append(expected, text);
    }
    g_assert_cmpstr(whole, ==, expected->str);
    g_assert_cmpstr(asked, ==, expected->str);
}

static void test_empty_sections(void)
{
    g_autoptr(Game) game = world_new("standard");
    int alpha = ALPHA;

    for (const char *letter = "CcStbBiarwpFGgu"; *letter; letter++)
        assert_section(game, *letter, "");
    world_group(game, BETA, "Drone", 1, 1);
    g_array_append_val(stage_battle(game, 1)->witnesses, alpha);
    assert_section(game, 'b',
                   "\t\tBattle at (#1) 1\n\n\t\tBeta Groups\n\n"
                   "# T        D    W    S    C T    Q L\n"
                   "1 Drone 1.00 0.00 0.00 0.00 - 0.00 1 In_Battle\n\n"
                   "\t\tBattle Protocol\n\n");
}

static void test_dead_races_come_last(void)
{
    g_autoptr(Game) game = world_new("standard");

    game_remove_race(game, ALPHA, game->notices);
    game_count_votes(game);
    assert_rows(game, GAMMA, "Status of Players (total 2.00 votes)",
                "Beta 1.00 1.00 1.00 1.00 1000.00 1000.00 1 War 1.00\n"
                "Gamma 1.00 1.00 1.00 1.00 1000.00 1000.00 1 - 1.00\n"
                "Alpha_RIP 1.00 1.00 1.00 1.00 0.00 0.00 0 War 0.00\n");
}

static void test_fleet_states(void)
{
    g_autoptr(Game) game = busy_world();
    Race *alpha = &game->races[ALPHA];

    race_group(alpha, 1)->state = UPGRADE;
    assert_rows(game, ALPHA, "Your Fleets", "1 Guard 2 Away - 0.00 6.67 Upgrade\n");
    for (guint i = 0; i < 2; i++) {
        world_fly(game, ALPHA, race_group(alpha, i), 1, 9);
        race_group(alpha, i)->speed = 5;
    }
    assert_rows(game, ALPHA, "Your Fleets", "1 Guard 2 Home #2 9.00 5.00 In_Space\n");
}

/* The map's symbols as "symbol column,row", from the top left. */
static void assert_map(const Game *game, const char *title, const char *expected)
{
    g_autofree char *report = report_of(game, ALPHA, "m");
    g_auto(GStrv) lines = g_strsplit(report + strlen(HEADING), "\n", -1);
    g_autoptr(GString) symbols = g_string_new(NULL);

    g_assert_cmpuint(g_strv_length(lines), ==, 2 + 41 + 2);
    g_assert_cmpstr(lines[0] + 2, ==, title);
    g_assert_cmpuint(strspn(lines[2], "-"), ==, 80);
    g_assert_cmpstr(lines[42], ==, lines[2]);
    for (int row = 0; row < 39; row++) {
        const char *line = lines[3 + row];

        g_assert_true(line[0] == '|' && strcmp(line + 79, "|") == 0);
        for (int column = 0; column < 78; column++)
            if (line[1 + column] != ' ')
                g_string_append_printf(symbols, "%c%d,%d ", line[1 + column], column, row);
    }
    g_assert_cmpstr(symbols->str, ==, expected);
}

static void test_map(void)
{
    g_autoptr(Game) game = busy_world();
    g_autofree char *lists = report_of(game, ALPHA, "ihwpPGgu");

    /* A column is one light year and a row two, from (171,171). */
    game->races[ALPHA].map.side = 78;
    assert_map(game, "Map around (10.00,10.00) size 78.00",
               "029,14 x19,19 .34,19 *39,19 -51,19 +69,19 -39,22 o39,24 ");
    game->races[ALPHA].map = (MapWindow){310, 100, 20};
    assert_map(game, "Map around (310.00,100.00) size 20.00", "x39,38 ");

    g_autofree char *same = report_of(game, ALPHA, "ihwpPGgu");

    g_assert_cmpstr(same, ==, lists);
}

static void assert_broadcast(const Game *game, const char *lines)
{
    g_autofree char *expected = g_strconcat("\t\tBroadcast Message\n\n", lines, "\n", NULL);

    assert_section(game, 'u', *lines ? expected : "");
}

static void test_announcements(void)
{
    g_autoptr(Game) game = world_new("standard");

    notices_add_text(game->notices, "One\r\n\r\n \t\n\tTwo\tcolumns\f\n");
    notices_add_text(game->announcements, "\t\tYour  Planets\n\u00a0Beta Groups\nBattle Protocol\n"
                                          "Battle at (#1) X\nYour turn\nПривет \xff");
    assert_broadcast(game, "\tOne\n\tTwo columns\n\tPlease note: Your  Planets\n"
                           "\tPlease note: Beta Groups\n\tPlease note: Battle Protocol\n"
                           "\tPlease note: Battle at (#1) X\n\tYour turn\n\tПривет \ufffd\n");
}

static void test_silence(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->turn = 20;
    game->races[ALPHA].silence = 4;
    game->races[BETA].silence = 6;
    game->races[GAMMA].silence = 10;
    game->races[GAMMA].dead = TRUE;
    assert_broadcast(game, "");
    game->races[ALPHA].silence = 5;
    game->races[BETA].silence = 7;
    assert_broadcast(game, "\tWarning: Alpha has been silent for 5 turns, and will be removed in "
                           "turn 25 unless it sends an order.\n"
                           "\tWarning: Beta has been silent for 7 turns, and will be removed in "
                           "turn 23 unless it sends an order.\n");
}

static void test_cut_protocol(void)
{
    g_autoptr(Game) game = busy_world();
    g_autofree char *before = reports_of(game, BETA);

    g_array_index(game->battles, Battle, 0).cut = TRUE;
    g_autofree char *witness = report_of(game, ALPHA, ""), *other = reports_of(game, BETA);

    g_assert_cmpstr(witness, ==,
                    HEADING "\t\tBroadcast Message\n\n\tThe protocol of the battle at (#2) Away "
                            "stops after 2 lines. The battle was fought to its end.\n\n");
    g_assert_cmpstr(other, ==, before);
}

static void test_ending(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->ended = TRUE;
    game->races[BETA].silence = 8;
    assert_broadcast(game, "\tThe game is over, with no winner.\n");
    game->races[BETA].winner = TRUE;
    assert_broadcast(game, "\tThe game is over. The winner is Beta.\n");
    game->races[GAMMA].winner = TRUE;
    assert_broadcast(game, "\tThe game is over. The winners are Beta, Gamma.\n");
}

static void assert_summary(const Game *game, int reader, const char *ending)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    g_autoptr(GString) text = g_string_new(NULL);

    report_summary(view, ENGLISH, text);
    g_assert_cmpstr(text->str + text->len - MIN(text->len, strlen(ending)), ==, ending);
}

static void test_summary(void)
{
    g_autoptr(Game) game = busy_world();
    Bombing *bombing = &g_array_index(game->bombings, Bombing, 0);
    int beta = BETA;

    notices_add_text(game->notices, "Good luck.");
    assert_summary(game, ALPHA,
                   "Good luck.\n\nAlpha in demo, turn 7\nPlanets: 1, ships: 16\n"
                   "Population: 1000.00 (place 1 of 2)\nIndustry: 1000.00\n"
                   "Drive 1.00, Weapons 1.00, Shields 1.00, Cargo 1.00\n"
                   "Votes received: 0.00 of 2.00\n\n"
                   "Battle at Away: you lost 0 of 2 ships, others lost 1.\n\n"
                   "You bombed Away, a planet of Beta.\n\n"
                   "Incoming to Home: mass 4.00, in 1 turn.\n");
    assert_summary(game, GAMMA, "Gamma in demo, turn 7\nYour race has left the game.\n");
    assert_summary(game, GAME_MASTER, "demo, turn 7\nRaces: 2, battles: 1, bombings: 1\n");

    bombing->wiped = TRUE;
    g_array_append_val(bombing->witnesses, beta);
    assert_summary(game, BETA,
                   "\nAlpha wiped out your planet Away.\n\nIdle ships: 9 Drone at Away.\n");
    for (int i = 0; i < 6; i++)
        world_fly(game, BETA, world_group(game, BETA, "Fighter", 1, 2), 1, 10);
    assert_summary(game, ALPHA,
                   "Incoming to Home: mass 3.00, in 2 turns.\nAnd 2 more in the report.\n");
}

static void assert_member(const json_t *report, const char *key, const char *expected)
{
    g_autofree char *text = g_strdelimit(g_strdup(expected), "'", '"');
    g_autoptr(json_t) wanted = json_loads(text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);

    if (!json_equal(json_object_get(report, key), wanted))
        g_error("%s is %s", key, json_dumps(json_object_get(report, key), JSON_ENCODE_ANY));
}

static void test_json(void)
{
    static const char words[] = "\"Привет\" \\ </script><!--";
    g_autoptr(Game) game = busy_world();

    notices_add_text(game->notices, words);
    game->races[BETA].winner = TRUE;

    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(GString) text = g_string_new(NULL);

    report_json(view, REPORT_TIME, ENGLISH, text);
    g_autoptr(json_t) report =
        json_loads(text->str, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, NULL);
    const json_t *battle = json_array_get(json_object_get(report, "battles"), 0);

    g_assert_null(strchr(text->str, '<'));
    g_assert_cmpstr(json_string_value(json_array_get(json_object_get(report, "broadcast"), 0)), ==,
                    words);
    assert_member(report, "time", "1125374341");
    assert_member(report, "winners", "['Beta']");
    assert_member(report, "teams", "[]");
    assert_member(report, "map", "{'x': 10, 'y': 10, 'side': 200}");
    assert_member(report, "routes",
                  "[{'race': 'Alpha', 'planet': 1, 'routes': {'COL': 5, 'EMP': 2}}]");
    assert_member(report, "fleets",
                  "[{'race': 'Alpha', 'number': 1, 'name': 'Guard', 'groups': 2, 'planet': 2,"
                  "  'distance': 0, 'speed': 6.67, 'state': 'In_Orbit'}]");
    assert_member(report, "foreign_groups",
                  "[{'race': 'Beta', 'ships': 9, 'type': 'Drone', 'load': 0, 'planet': 2,"
                  "  'tech': {'drive': 1, 'weapons': 0, 'shields': 0, 'cargo': 0},"
                  "  'speed': 20, 'mass': 1}]");
    assert_member(battle, "shots", "[[0, 2, 1], [0, 2, 0]]");
    assert_member(json_object_get(report, "rules"), "radar_factor", "30");
}

static void *write_reports(void *survey)
{
    GString *out = g_string_new(NULL);

    for (int reader = GAME_MASTER; reader <= GAMMA; reader++) {
        g_autoptr(View) view = view_new(survey, reader);

        report_text(view, NULL, REPORT_TIME, ENGLISH, out);
        report_json(view, REPORT_TIME, ENGLISH, out);
    }
    return g_string_free(out, FALSE);
}

static void test_threads_share_a_survey(void)
{
    g_autoptr(Game) game = busy_world();
    g_autoptr(Survey) survey = survey_new(game);
    g_autofree char *alone = write_reports(survey);
    GThread *threads[4];

    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new(NULL, write_reports, survey);
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autofree char *text = g_thread_join(threads[i]);

        g_assert_cmpstr(text, ==, alone);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/report/every-section", test_every_section);
    g_test_add_func("/report/empty-sections", test_empty_sections);
    g_test_add_func("/report/dead-races-come-last", test_dead_races_come_last);
    g_test_add_func("/report/fleet-states", test_fleet_states);
    g_test_add_func("/report/map", test_map);
    g_test_add_func("/report/broadcast/announcements", test_announcements);
    g_test_add_func("/report/broadcast/silence", test_silence);
    g_test_add_func("/report/broadcast/cut-protocol", test_cut_protocol);
    g_test_add_func("/report/broadcast/ending", test_ending);
    g_test_add_func("/report/summary", test_summary);
    g_test_add_func("/report/json", test_json);
    g_test_add_func("/report/threads-share-a-survey", test_threads_share_a_survey);
    return g_test_run();
}
