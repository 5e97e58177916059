/* demo: two players and two bots open a game. The reader takes one player's seat, and the computer
 * the other's. */
#include "demo.h"

#include "commands.h"
#include "galaxy/format/gamefile.h"
#include "galaxy/service/setup.h"

#include <math.h>
#include <string.h>

#define VIEWER_REPORT "report demo Otters --format html"

enum { OTTERS, HERONS, PLAYERS, TURNS_MAX = 10, COLONY_SIZE_LEAST = 100 };

static const struct {
    const char *name, *address, *password;
} players[PLAYERS] = {
    {"Otters", "otters@example.org", "otterspass"},
    {"Herons", "herons@example.org", "heronspass"},
};

/* HOME, COLONY and FRONT stand for planets' numbers. After these orders the ships are under way. */
static const struct {
    const char *story;
    const char *commands[PLAYERS];
} script[] = {
    {"The Otters design two ships, and build transports at home.",
     {"N HOME Riverbank\nD Settler 17 0 0 0 3\nD Cruiser 20 1 6 7 0\nP HOME Settler\n",
      "N HOME Heronry\nD Lancer 15 1 4 5 0\n"}},
    {"They open a route for colonists, and build warships. So do the Herons.",
     {"R HOME COL COLONY\nP HOME Cruiser\n", "P HOME Lancer\n"}},
    {"Both send their warships to the planet that lies between them.",
     {"S max FRONT\nP HOME DRIVE\n", "S max FRONT\nP HOME DRIVE\n"}},
};

typedef struct {
    Call *call;
    const char *folder;
    int homes[PLAYERS], colony, front; /* planets' numbers */
    int turn;
    gboolean colonised, fought;
} Demo;

static gboolean run(const Demo *demo, const char *command, GError **error)
{
    g_autofree char *output = demo_run(demo->folder, command, NULL, error);

    return output != NULL;
}

static gboolean run_aloud(const Demo *demo, const char *command, GError **error)
{
    call_say(demo->call, "    %s", command);
    return run(demo, command, error);
}

static void say_indented(const Demo *demo, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; *line; line++)
        if (**line)
            call_say(demo->call, "    %s", *line);
}

static gboolean create_game(const Demo *demo, GError **error)
{
    call_say(demo->call,
             "A game master opens a game for two players and two computer races,\nin %s:\n",
             demo->folder);
    if (!run_aloud(demo, "galaxy-admin init --address " DEMO_SERVER " --gm gm@example.org",
                   error) ||
        !run_aloud(demo, "galaxy-admin create demo --seed brook", error) ||
        !run_aloud(demo, "galaxy-admin schedule demo none", error))
        return FALSE;
    for (int race = 0; race < PLAYERS; race++) {
        g_autofree char *add =
            g_strdup_printf("galaxy-admin add demo %s %s --password %s", players[race].name,
                            players[race].address, players[race].password);

        if (!run_aloud(demo, add, error))
            return FALSE;
    }
    return run_aloud(demo, "galaxy-admin add demo Beavers --bot builder", error) &&
           run_aloud(demo, "galaxy-admin add demo Cranes --bot diplomat", error) &&
           run_aloud(demo, "galaxy-admin start demo", error);
}

static Rules *builtin_rules(const char *name, G_GNUC_UNUSED void *data,
                            G_GNUC_UNUSED GError **error)
{
    return rules_builtin(name);
}

/* The habitable free planet, other than `except`, that is soonest reached from both of two. */
static int meeting_place(const Game *game, int one, int other, int except)
{
    double shortest = INFINITY;
    int best = 0;

    for (int number = 1; number <= game->planet_count; number++) {
        const Planet *planet = game_planet(game, number);
        double way =
            MAX(planets_distance(game, number, one), planets_distance(game, number, other));

        if (planet->owner == NO_RACE && planet->size >= COLONY_SIZE_LEAST && number != except &&
            way < shortest) {
            shortest = way;
            best = number;
        }
    }
    return best;
}

static gboolean choose_planets(Demo *demo, GError **error)
{
    g_autofree char *text = demo_run(demo->folder, "galaxy-admin export demo", NULL, error);
    g_autoptr(GameFile) file = text ? game_file_parse(text, builtin_rules, NULL, "", error) : NULL;

    if (!file)
        return FALSE;
    const Game *game = file->game;

    for (int number = 1; number <= game->planet_count; number++) {
        const Planet *planet = game_planet(game, number);

        if ((planet->owner == OTTERS || planet->owner == HERONS) &&
            planet->size == game->rules->home_size)
            demo->homes[planet->owner] = number;
    }
    demo->front = meeting_place(game, demo->homes[OTTERS], demo->homes[HERONS], 0);
    demo->colony = meeting_place(game, demo->homes[OTTERS], demo->homes[OTTERS], demo->front);
    return TRUE;
}

static void fill_in(GString *text, const char *word, int planet)
{
    g_autofree char *number = g_strdup_printf("%d", planet);

    g_string_replace(text, word, number, 0);
}

static gboolean send_order(const Demo *demo, int race, GError **error)
{
    g_autofree char *name = g_strdup_printf("%s-%d", players[race].name, demo->turn);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "#order demo %s\n%s#end\n", players[race].password,
                    script[demo->turn].commands[race]);
    fill_in(text, "HOME", demo->homes[race]);
    fill_in(text, "COLONY", demo->colony);
    fill_in(text, "FRONT", demo->front);
    if (!demo_send(demo->folder, name, players[race].address, text->str, error))
        return FALSE;
    g_autofree char *reply = demo_newest_letter(demo->folder, players[race].address, error);

    if (!reply)
        return FALSE;
    if (!strstr(reply, "\nOkay") || strstr(reply, "\nError:"))
        return fail(error, EX_SOFTWARE, "the order %s has failed:\n%s", name, reply);
    if (race == OTTERS)
        say_indented(demo, text->str);
    return TRUE;
}

static void say_battle(Demo *demo, const SeenBattle *battle)
{
    long long ships = 0, lost = 0, others_lost = 0;

    FOR_EACH_IN (const BattleGroup, group, battle->groups)
        if (group->race != OTTERS) {
            others_lost += group->ships - group->left;
        } else if (group->in_battle) {
            ships += group->ships;
            lost += group->ships - group->left;
        }
    if (!ships)
        return;
    call_show(demo->call,
              message_plural("Battle at %s: you lost %lld of %lld ship, others lost %lld.\n",
                             "Battle at %s: you lost %lld of %lld ships, others lost %lld.\n",
                             ships, battle->planet_name, lost, ships, others_lost));
    demo->fought = TRUE;
}

static gboolean say_news(Demo *demo, GError **error)
{
    g_autoptr(Snapshot) snapshot = demo_snapshot(demo->folder, players[OTTERS].name, error);

    if (!snapshot)
        return FALSE;
    const View *view = snapshot_view(snapshot);
    const SeenPlanet *colony = view_planet(view, demo->colony);
    long long ships = 0;

    FOR_EACH_IN (const Group, group, view->own->whole->groups)
        ships += group->ships;
    call_say(demo->call, "\nTurn %d. The Otters' report says: Planets: %d, ships: %lld", demo->turn,
             view->own->standing.planets, ships);
    FOR_EACH_IN (const SeenBattle, battle, view->battles)
        say_battle(demo, battle);
    if (!demo->colonised && colony && colony->owner == OTTERS) {
        call_say(demo->call, "They have colonised planet %d.", demo->colony);
        demo->colonised = TRUE;
    }
    return TRUE;
}

static gboolean play(Demo *demo, GError **error)
{
    while (say_news(demo, error)) {
        if (demo->colonised && demo->fought)
            return TRUE;
        if (demo->turn == TURNS_MAX)
            return fail(error, EX_SOFTWARE, "the demo's ships have not arrived");
        if (demo->turn < (int)G_N_ELEMENTS(script)) {
            call_say(demo->call, "%s Their letter:\n", script[demo->turn].story);
            if (!send_order(demo, OTTERS, error) || !send_order(demo, HERONS, error))
                return FALSE;
        }
        if (!run(demo, "galaxy-turn demo", error))
            return FALSE;
        demo->turn++;
    }
    return FALSE;
}

static gboolean say_report(const Demo *demo, GError **error)
{
    g_autofree char *report =
        demo_run(demo->folder, "galaxy-admin report demo Otters", NULL, error);

    return report && call_say(demo->call, "\nHere is the whole of that report.\n\n%s", report);
}

/* Commands start in the first column, since a letter's header may not be indented. The date keeps
 * a second letter of the same text from passing for a copy of the first. */
static void say_how_to_play(const Demo *demo, const char *viewer)
{
    g_autofree char *config = g_build_filename(demo->folder, DEMO_CONFIG, NULL);
    g_autofree char *galaxyd = command_to_run("galaxyd", config);
    g_autofree char *turn = command_to_run("galaxy-turn", config);
    g_autofree char *admin = command_to_run("galaxy-admin", config);
    g_autofree char *page = command_word(viewer);

    call_say(demo->call,
             "1. Send an order. This one names the colony, and builds capital at home.\n"
             "   (For the players' manual, send #help in place of the #order line.)\n\n"
             "%s <<EOF\nFrom: %s\nDate: $(date -R)\nSubject: GALAXY PLUS\n\n"
             "#order demo %s\nN %d Haven\nP Riverbank CAP\n#end\nEOF\n",
             galaxyd, players[OTTERS].address, players[OTTERS].password, demo->colony);
    call_say(demo->call,
             "2. Run the turn and renew the viewer; then reload it in the browser.\n\n"
             "%s demo &&\n%s " VIEWER_REPORT " > %s\n",
             turn, admin, page);
}

static void say_how_to_read(const Demo *demo)
{
    g_autofree char *folder = command_word(demo->folder);
    g_autofree char *munpack = g_find_program_in_path("munpack");
    g_autofree char *unzip = g_find_program_in_path("unzip");
    g_autofree char *newest = g_strdup_printf("\"$(grep -l '^To: %s' %s/out/new/* | tail -n 1)\"",
                                              players[OTTERS].address, folder);

    call_say(demo->call, "After 1, your newest letter is the server's answer:\n\ncat %s\n", newest);
    if (munpack && unzip)
        call_say(demo->call, "After 2, it carries the new report as a ZIP file:\n");
    else
        call_say(demo->call, "After 2, it carries the new report as a ZIP file (first: sudo apt "
                             "install mpack unzip):\n");
    call_say(demo->call,
             "munpack -f -C %s %s\nunzip -p \"$(ls -v %s/demo-Otters-*.zip | tail -n 1)\"", folder,
             newest, folder);
}

static gboolean hand_over(const Demo *demo, GError **error)
{
    g_autofree char *viewer = g_build_filename(demo->folder, "report.html", NULL);
    g_autofree char *page = demo_run(demo->folder, "galaxy-admin " VIEWER_REPORT, NULL, error);

    if (!page || !g_file_set_contents(viewer, page, -1, error) ||
        !run(demo, "galaxy-admin bot demo Herons raider", error))
        return FALSE;
    call_say(demo->call,
             "In %d turns the Otters have built ships, colonised planet %d and fought a\n"
             "battle. Now they are yours, and the computer plays the other three races.\n"
             "No mail leaves this machine: the players' letters are in sent/, and the\n"
             "server's in out/new/.\n",
             demo->turn, demo->colony);
    call_say(demo->call, "The viewer shows that report as a map. Open it in a browser:\n\n    %s\n",
             viewer);
    say_how_to_play(demo, viewer);
    say_how_to_read(demo);
    return TRUE;
}

gboolean admin_demo(Call *call, GError **error)
{
    g_autofree char *folder = demo_folder(call->words[0], error);
    Demo demo = {.call = call, .folder = folder};

    return folder && create_game(&demo, error) && choose_planets(&demo, error) &&
           play(&demo, error) && say_report(&demo, error) && hand_over(&demo, error);
}
