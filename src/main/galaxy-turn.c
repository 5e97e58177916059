#include "galaxy/front/cron.h"
#include "galaxy/front/letters.h"
#include "galaxy/front/program.h"

int main(G_GNUC_UNUSED int argc, char **argv)
{
    gboolean timings = FALSE;
    const GOptionEntry options[] = {
        {"timings", 0, 0, G_OPTION_ARG_NONE, &timings, "Show where a turn's time goes", NULL},
        {0},
    };
    g_autofree char *config = NULL;
    g_auto(GStrv) words =
        program_start(argv, "[GAME]", "Runs GAME's next turn now, and sends the reports.",
                      "Without GAME it is the cron call: it fetches mail, runs the turns that are "
                      "due, and sends\n"
                      "reminders, the Galaxy TIMES and whatever waits in the outbox. It is silent\n"
                      "when all is well.",
                      options, &config);

    if (words[0] && words[1])
        return program_misused("name one game at most");
    return cron_run(config, words[0], timings, letters_fetch);
}
