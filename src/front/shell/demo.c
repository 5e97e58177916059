/* demo: two players and two bots open a game. The reader takes one player's seat, and the computer
 * the other's. */
#include "demo.h"

#include "commands.h"
#include "galaxy/format/gamefile.h"
#include "galaxy/service/setup.h"

#include <math.h>
#include <string.h>

enum { OTTERS, HERONS, PLAYERS, TURNS_MAX = 10, COLONY_SIZE_LEAST = 100 };

static const struct {
    const char *name, *address, *password;
} players[PLAYERS] = {
    {DEMO_RACE, DEMO_ADDRESS, DEMO_PASSWORD},
    {"Herons", "herons@example.org", "heronspass"},
};

/* HOME, COLONY and FRONT stand for planets' numbers. After these orders the ships are under way. */
static const struct {
    const char *story;
    const char *commands[PLAYERS];
} script[] = {
    {"The Otters design two ships, and build transports at home.",
     {"O PACK UNPACK\nN HOME Riverbank\nD Settler 17 0 0 0 3\nD Cruiser 20 1 6 7 0\nP HOME "
      "Settler\n",
      "N HOME Heronry\nD Lancer 15 1 2 3 0\n"}},
    {"They open a colonists' route. They and the Herons build warships.",
     {"R HOME COL COLONY\nP HOME Cruiser\n", "P HOME Lancer\n"}},
    {"Both send their warships to the planet that lies between them.",
     {"S max FRONT\nP HOME DRIVE\n", "S max FRONT\nP HOME DRIVE\n"}},
};

typedef struct {
    Call *call;
    const char *folder;
    GString *story;                    /* all that is too long for the screen */
    int homes[PLAYERS], colony, front; /* planets' numbers */
    int turn;
    gboolean colonised, fought;
} Demo;

static gboolean run(const Demo *demo, const char *command, GError **error)
{
    g_autofree char *output = demo_run(demo->folder, command, NULL, error);

    return output != NULL;
}

static gboolean run_noted(const Demo *demo, const char *command, GError **error)
{
    g_string_append_printf(demo->story, "    %s\n", command);
    return run(demo, command, error);
}

/* On the screen, and in the story. */
static void tell(const Demo *demo, const char *news)
{
    call_say(demo->call, "Turn %d: %s", demo->turn, news);
    g_string_append_printf(demo->story, "\nTurn %d: %s\n", demo->turn, news);
}

static void note_indented(const Demo *demo, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; *line; line++)
        if (**line)
            g_string_append_printf(demo->story, "    %s\n", *line);
}

static gboolean create_game(const Demo *demo, GError **error)
{
    const char *opening = "A game master opens a game for two players and two computer races.";

    call_say(demo->call, "%s\n", opening);
    g_string_append_printf(demo->story, "%s\n\n", opening);
    if (!run_noted(demo, "galaxy-admin init --address " DEMO_SERVER " --gm " DEMO_GM, error) ||
        !run_noted(demo, "galaxy-admin create demo --seed brook", error) ||
        !run_noted(demo, "galaxy-admin schedule demo none", error))
        return FALSE;
    for (int race = 0; race < PLAYERS; race++) {
        g_autofree char *add =
            g_strdup_printf("galaxy-admin add demo %s %s --password %s", players[race].name,
                            players[race].address, players[race].password);

        if (!run_noted(demo, add, error))
            return FALSE;
    }
    return run_noted(demo, "galaxy-admin add demo Beavers --bot builder --level easy", error) &&
           run_noted(demo, "galaxy-admin add demo Cranes --bot diplomat --level easy", error) &&
           run_noted(demo, "galaxy-admin start demo", error);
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
        note_indented(demo, text->str);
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
    g_autofree char *news =
        g_strdup_printf("Battle at planet %d: the Otters lose %lld of %lld ships, others %lld.",
                        battle->planet, lost, ships, others_lost);

    tell(demo, news);
    demo->fought = TRUE;
}

static gboolean say_news(Demo *demo, GError **error)
{
    g_autoptr(Snapshot) snapshot = demo_snapshot(demo->folder, players[OTTERS].name, error);

    if (!snapshot)
        return FALSE;
    const View *view = snapshot_view(snapshot);
    const SeenPlanet *colony = view_planet(view, demo->colony);

    FOR_EACH_IN (const SeenBattle, battle, view->battles)
        say_battle(demo, battle);
    if (!demo->colonised && colony && colony->owner == OTTERS) {
        g_autofree char *news = g_strdup_printf("The Otters colonise planet %d.", demo->colony);

        tell(demo, news);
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
            tell(demo, script[demo->turn].story);
            g_string_append(demo->story, "The Otters' letter:\n\n");
            if (!send_order(demo, OTTERS, error) || !send_order(demo, HERONS, error))
                return FALSE;
        }
        if (!run(demo, "galaxy-turn demo", error))
            return FALSE;
        demo->turn++;
    }
    return FALSE;
}

/* As one word of a shell, and from the present folder if it lies below that. */
static char *short_path(const char *path)
{
    g_autofree char *here = g_get_current_dir();
    g_autofree char *prefix = g_strconcat(here, "/", NULL);
    g_autofree char *below =
        g_str_has_prefix(path, prefix) ? g_strconcat("./", path + strlen(prefix), NULL) : NULL;

    return command_word(below ? below : path);
}

static char *short_command(const char *name)
{
    g_autofree char *path = command_path(name);

    return short_path(path);
}

static void say_how_to_play(const Demo *demo)
{
    g_autofree char *admin = short_command("galaxy-admin"), *web = short_command("galaxy-web");
    g_autofree char *path = g_build_filename(demo->folder, DEMO_CONFIG, NULL);
    g_autofree char *folder = short_path(demo->folder), *config = short_path(path);

    call_say(demo->call,
             "\nNow the Otters are yours, and the computer plays the other three races.\n"
             "In %s are " DEMO_VIEWER " (your map),\n" DEMO_REPORT " and " DEMO_STORY
             ". No mail leaves: letters land in its out/new.\n"
             "To type orders, or 'turn' to run a turn:\n\n    %s demo %s\n\n"
             "To play in a browser, run this and open the address that it prints. Sign in to\n"
             "the game demo with the password " DEMO_PASSWORD ", or join the open game meadow.\n\n"
             "    %s -c %s",
             folder, admin, folder, web, config);
}

static gboolean hand_over(const Demo *demo, GError **error)
{
    g_autofree char *story = g_build_filename(demo->folder, DEMO_STORY, NULL);

    g_string_append(demo->story,
                    "\nThe players' letters are in sent/, and the server's in out/new/.\n");
    if (!demo_save_reports(demo->folder, error) || !demo_open_up(demo->folder, error) ||
        !run(demo, "galaxy-admin bot demo Herons raider --level easy", error) ||
        !run(demo, "galaxy-admin create meadow", error) ||
        !g_file_set_contents(story, demo->story->str, -1, error))
        return FALSE;
    say_how_to_play(demo);
    return TRUE;
}

gboolean admin_demo(Call *call, GError **error)
{
    if (call->words[0] && demo_is_in(call->words[0])) {
        g_autofree char *kept = g_canonicalize_filename(call->words[0], NULL);

        demo_play_on(kept);
        return TRUE;
    }
    g_autofree char *folder = demo_folder(call->words[0], error);
    g_autoptr(GString) story = g_string_new(NULL);
    Demo demo = {.call = call, .folder = folder, .story = story};

    return folder && create_game(&demo, error) && choose_planets(&demo, error) &&
           play(&demo, error) && hand_over(&demo, error);
}
