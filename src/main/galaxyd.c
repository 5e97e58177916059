#include "galaxy/front/letters.h"
#include "galaxy/front/program.h"

int main(G_GNUC_UNUSED int argc, char **argv)
{
    gboolean fetch = FALSE;
    const GOptionEntry options[] = {
        {"fetch", 0, 0, G_OPTION_ARG_NONE, &fetch, "Handle each letter in the IMAP mailbox", NULL},
        {0},
    };
    g_autofree char *config = NULL;
    g_auto(GStrv) words = program_start(
        argv, "< LETTER", "Handles a letter to the Galaxy PLUS server, and sends the replies.",
        "Exit status 0: dealt with, refusals included. 75: nothing was changed; deliver it again.",
        options, &config);

    if (words[0])
        return program_misused("a letter comes on standard input, not as an argument");
    return fetch ? letters_from_mailbox(config) : letters_from_input(config);
}
