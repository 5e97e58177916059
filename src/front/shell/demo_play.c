/* Playing on in a demo. Each line that is typed goes to the server as a real letter. */
#include "demo.h"

#include "galaxy/base/error.h"
#include "galaxy/base/text.h"
#include "galaxy/format/report.h"
#include "galaxy/front/program.h"
#include "galaxy/service/lobby.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char guide[] =
    "You are the " DEMO_RACE ". Type one command a line, as you would in a letter:\n"
    "\n"
    "    Z hG               shows your planets and groups\n"
    "    P Riverbank CAP    has your home planet build capital\n"
    "    S GROUP PLANET     sends ships; both go by their numbers\n"
    "    F                  forecasts the next turn\n"
    "\n"
    "Or one of these words:\n"
    "\n"
    "    turn               runs the turn\n"
    "    report             shows your whole report\n"
    "    simulate BATTLE    gives odds, as in: simulate 2 Cruiser vs 9 1 1 1 1 0\n"
    "    manual             saves the players' manual, with every command\n"
    "    help, quit\n";

static gboolean show(const char *text)
{
    if (text)
        printf("%s%s", text, g_str_has_suffix(text, "\n") ? "" : "\n");
    return text != NULL;
}

/* Returns the server's answer. */
static char *write_letter(const char *folder, const char *text, GError **error)
{
    g_autofree char *name = g_strdup_printf(DEMO_RACE "-%" G_GINT64_FORMAT, g_get_real_time());

    return demo_send(folder, name, DEMO_ADDRESS, text, error)
               ? demo_newest_letter(folder, DEMO_ADDRESS, error)
               : NULL;
}

/* What stands above the protocol is the same in every reply. */
static gboolean give_order(const char *folder, const char *line, GError **error)
{
    static const char title[] = "Commands Protocol\n\n";
    g_autofree char *text = g_strdup_printf("#order demo " DEMO_PASSWORD "\n%s\n#end\n", line);
    g_autofree char *reply = write_letter(folder, text, error);
    const char *protocol = reply ? strstr(reply, title) : NULL;

    return show(protocol ? protocol + strlen(title) : reply);
}

static gboolean simulate(const char *folder, const char *battle, GError **error)
{
    g_autofree char *text = g_strdup_printf("#simulate demo " DEMO_PASSWORD "\n%s\n#end\n", battle);
    g_autofree char *reply = write_letter(folder, text, error);

    return show(reply);
}

static gboolean save_manual(const char *folder, G_GNUC_UNUSED const char *rest, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "manual.txt", NULL);
    g_autofree char *text = manual_text(ENGLISH, DEMO_SERVER, DEMO_GM, NULL);

    return g_file_set_contents(path, text, -1, error) && printf("The manual is in %s\n", path) > 0;
}

static gboolean show_report(const char *folder, G_GNUC_UNUSED const char *rest, GError **error)
{
    g_autofree char *report = demo_run(folder, "galaxy-admin report demo " DEMO_RACE, NULL, error);

    return show(report);
}

static gboolean run_turn(const char *folder, G_GNUC_UNUSED const char *rest, GError **error)
{
    g_autofree char *output = demo_run(folder, "galaxy-turn demo", NULL, error);
    g_autoptr(Snapshot) snapshot = output ? demo_snapshot(folder, DEMO_RACE, error) : NULL;
    g_autoptr(GString) summary = g_string_new(NULL);

    if (!snapshot || !demo_save_reports(folder, error))
        return FALSE;
    report_summary(snapshot_view(snapshot), ENGLISH, summary);
    show(summary->str);
    return show("\nThe map is renewed: reload " DEMO_VIEWER " in your browser.");
}

static gboolean show_guide(G_GNUC_UNUSED const char *folder, G_GNUC_UNUSED const char *rest,
                           G_GNUC_UNUSED GError **error)
{
    return show(guide);
}

/* The first letter picks a command of an order, so only these whole words are taken. */
static gboolean obey(const char *folder, const char *line, GError **error)
{
    static const struct {
        const char *word;
        gboolean (*run)(const char *folder, const char *rest, GError **error);
    } words[] = {{"turn", run_turn},      {"report", show_report}, {"simulate", simulate},
                 {"manual", save_manual}, {"help", show_guide},    {"?", show_guide}};
    g_autofree char *first = g_strndup(line, strcspn(line, " \t"));

    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_ascii_strcasecmp(first, words[i].word) == 0)
            return words[i].run(folder, line + strlen(first), error);
    return give_order(folder, line, error);
}

/* NULL when the player has had enough. */
static char *read_line(void)
{
    g_autofree char *line = NULL;
    size_t size = 0;

    fputs(isatty(STDIN_FILENO) ? "\n" DEMO_RACE "> " : "\n", stdout);
    fflush(stdout);
    if (getline(&line, &size, stdin) < 0 ||
        text_keyword(g_strstrip(line), (const char *const[]){"quit", "exit", "q", NULL}) >= 0)
        return NULL;
    return g_steal_pointer(&line);
}

void demo_play_on(const char *folder)
{
    show(guide);
    for (char *line; (line = read_line()); g_free(line)) {
        g_autoptr(GError) error = NULL;

        if (*line && !obey(folder, line, &error))
            program_complain(error);
    }
    show("The game is kept. The same command takes it up again.");
}
