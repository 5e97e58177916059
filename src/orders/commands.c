/* The command table: a row for each form of each command. */
#include "commands.h"

#include "galaxy/text.h"

#include <string.h>

enum { ARGUMENTS_MAX = 6 };

/* What the first argument must look like, where that tells two forms apart. */
typedef enum { ANYTHING, A_GROUP, A_FLEET } Subject;

typedef struct {
    char letter;
    int least, most; /* arguments */
    Subject subject;
    const char *usage;
    Handler *handler;
} Command;

static const Command commands[] = {
    {'A', 1, 1, ANYTHING, "A RACE", command_peace},
    {'B', 1, 2, ANYTHING, "B GROUP [SHIPS]", command_break_off},
    {'C', 1, 1, ANYTHING, "C TURN", command_countermand},
    {'D', 6, 6, ANYTHING, "D TYPE DRIVE GUNS WEAPONS SHIELDS CARGO", command_design_type},
    {'D', 1, 1, ANYTHING, "D TYPE", command_delete_type},
    {'F', 0, 0, ANYTHING, "F", command_forecast},
    {'G', 2, 3, ANYTHING, "G GROUP RACE [SHIPS]", command_give},
    {'H', 5, 5, ANYTHING, "H SCIENCE DRIVE WEAPONS SHIELDS CARGO", command_define_science},
    {'H', 1, 1, ANYTHING, "H SCIENCE", command_delete_science},
    {'J', 0, 0, ANYTHING, "J", command_merge},
    {'J', 2, 3, A_GROUP, "J GROUP FLEET [SHIPS]", command_join_fleet},
    {'J', 2, 2, A_FLEET, "J FLEET1 FLEET2", command_unite_fleets},
    {'K', 1, 2, ANYTHING, "K GROUP [SHIPS]", command_scrap},
    {'L', 2, 4, ANYTHING, "L GROUP COL|CAP|MAT [SHIPS [AMOUNT]]", command_load},
    {'M', 3, 3, ANYTHING, "M X Y SIDE", command_map},
    {'N', 2, 2, ANYTHING, "N PLANET NAME", command_name_planet},
    {'O', 1, 3, ANYTHING, "O OPTION [VALUE...]", command_option},
    {'P', 2, 3, ANYTHING, "P PLANET [SHIP] PRODUCT", command_produce},
    {'Q', 3, 3, ANYTHING, "Q GAME RACE PASSWORD", command_quit},
    {'R', 2, 3, ANYTHING, "R FROM COL|CAP|MAT|EMP [TO]", command_route},
    {'S', 2, 3, A_GROUP, "S GROUP PLANET [SHIPS]", command_send_group},
    {'S', 2, 2, A_FLEET, "S FLEET PLANET", command_send_fleet},
    {'T', 2, 2, ANYTHING, "T TYPE NAME", command_rename_type},
    {'U', 1, 3, ANYTHING, "U GROUP [SHIPS [AMOUNT]]", command_unload},
    {'V', 1, 1, ANYTHING, "V RACE", command_vote},
    {'W', 1, 1, ANYTHING, "W RACE", command_war},
    {'X', 2, 4, ANYTHING, "X GROUP DRIVE|WEAPONS|SHIELDS|CARGO|ALL [SHIPS [LEVEL]]",
     command_upgrade},
    {'Z', 0, 1, ANYTHING, "Z [LETTERS]", command_report},
    {'+', 1, 1, ANYTHING, "+ CONFERENCE", command_subscribe},
    {'-', 1, 1, ANYTHING, "- CONFERENCE", command_unsubscribe},
    {'#', 0, 0, ANYTHING, FINISH_LINE, command_finish},
};

GStrv order_usages(void)
{
    GStrv usages = g_new0(char *, G_N_ELEMENTS(commands) + 1);

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        usages[i] = g_strdup(commands[i].usage);
    return usages;
}

static gboolean refuse_with_usage(char letter, GError **error)
{
    g_autoptr(GString) forms = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (commands[i].letter != letter)
            continue;
        g_string_append(forms, forms->len ? ", or " : "");
        g_string_append(forms, commands[i].usage);
    }
    if (forms->len == 0)
        return refuse(error, "no command starts like this; commands start with a Latin letter, "
                             "and a comment with #");
    return refuse(error, "wrong number of words; write %s", forms->str);
}

static const Command *find_form(char letter, char *const *word, int arguments)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        const Command *command = &commands[i];

        if (command->letter == letter && arguments >= command->least &&
            arguments <= command->most &&
            (command->subject == ANYTHING ||
             (command->subject == A_GROUP) == word_is_group(word[1])))
            return command;
    }
    return NULL;
}

gboolean command_run(Order *order, const char *line, GError **error)
{
    g_auto(GStrv) words = text_words(line, error);

    if (!words)
        return FALSE;

    char letter = g_ascii_toupper(line[0]);
    int arguments = (int)g_strv_length(words) - 1;
    const Command *command = find_form(letter, words, arguments);

    if (!command)
        return refuse_with_usage(letter, error);
    /* "K1 5" and "Kisses, Max" would each scrap a group. */
    if (strpbrk(words[0] + 1, "0123456789#,"))
        return refuse(error, "\"%s\" is no command; write %s, with spaces between the words",
                      words[0], command->usage);

    char *word[ARGUMENTS_MAX + 1] = {0};

    memcpy(word, words, (arguments + 1) * sizeof *word);
    return command->handler(order, word, error);
}
