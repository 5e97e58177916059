/* The command table: a row for each form of each command. */
#include "commands.h"

#include "galaxy/base/text.h"
#include "galaxy/engine/house.h"

#include <string.h>

enum { ARGUMENTS_MAX = 19 };

/* What the first argument must look like, where that tells two forms apart. */
typedef enum { ANYTHING, A_GROUP, A_FLEET } Subject;

typedef struct {
    char letter;
    int least, most; /* arguments */
    Subject subject;
    const char *usage;
    Handler *handler;
    House house;
} Command;

static const Command commands[] = {
    {'A', 1, 1, ANYTHING, "A RACE", command_peace, CLASSIC},
    {'B', 1, 2, ANYTHING, "B GROUP [SHIPS]", command_break_off, CLASSIC},
    {'C', 1, 1, ANYTHING, "C TURN", command_countermand, CLASSIC},
    {'D', 6, 6, ANYTHING, "D TYPE DRIVE GUNS WEAPONS SHIELDS CARGO", command_design_type, CLASSIC},
    {'D', 1, 1, ANYTHING, "D TYPE", command_delete_type, CLASSIC},
    {'F', 0, 0, ANYTHING, "F", command_forecast, CLASSIC},
    {'G', 2, 3, ANYTHING, "G GROUP RACE [SHIPS]", command_give, CLASSIC},
    {'H', 5, 5, ANYTHING, "H SCIENCE DRIVE WEAPONS SHIELDS CARGO", command_define_science, CLASSIC},
    {'H', 1, 1, ANYTHING, "H SCIENCE", command_delete_science, CLASSIC},
    {'J', 0, 0, ANYTHING, "J", command_merge, CLASSIC},
    {'J', 2, 3, A_GROUP, "J GROUP FLEET [SHIPS]", command_join_fleet, CLASSIC},
    {'J', 2, 2, A_FLEET, "J FLEET1 FLEET2", command_unite_fleets, CLASSIC},
    {'K', 1, 2, ANYTHING, "K GROUP [SHIPS]", command_scrap, CLASSIC},
    {'L', 2, 4, ANYTHING, "L GROUP COL|CAP|MAT [SHIPS [AMOUNT]]", command_load, CLASSIC},
    {'M', 3, 3, ANYTHING, "M X Y SIDE", command_map, CLASSIC},
    {'N', 2, 2, ANYTHING, "N PLANET NAME", command_name_planet, CLASSIC},
    {'O', 1, 3, ANYTHING, "O OPTION [VALUE...]", command_option, CLASSIC},
    {'P', 2, 3, ANYTHING, "P PLANET [SHIP] PRODUCT", command_produce, CLASSIC},
    {'Q', 3, 3, ANYTHING, "Q GAME RACE PASSWORD", command_quit, CLASSIC},
    {'R', 2, 3, ANYTHING, "R FROM COL|CAP|MAT|EMP [TO]", command_route, CLASSIC},
    {'S', 2, 3, A_GROUP, "S GROUP PLANET [SHIPS]", command_send_group, CLASSIC},
    {'S', 2, 2, A_FLEET, "S FLEET PLANET", command_send_fleet, CLASSIC},
    {'T', 2, 2, ANYTHING, "T TYPE NAME", command_rename_type, CLASSIC},
    {'U', 1, 3, ANYTHING, "U GROUP [SHIPS [AMOUNT]]", command_unload, CLASSIC},
    {'V', 1, 1, ANYTHING, "V RACE", command_vote, CLASSIC},
    {'W', 1, 1, ANYTHING, "W RACE", command_war, CLASSIC},
    {'X', 2, 4, ANYTHING, "X GROUP DRIVE|WEAPONS|SHIELDS|CARGO|ALL [SHIPS [LEVEL]]",
     command_upgrade, CLASSIC},
    {'Z', 0, 1, ANYTHING, "Z [LETTERS]", command_report, CLASSIC},
    {'+', 1, 1, ANYTHING, "+ CONFERENCE", command_subscribe, CLASSIC},
    {'-', 1, 1, ANYTHING, "- CONFERENCE", command_unsubscribe, CLASSIC},
    {'#', 0, 0, ANYTHING, FINISH_LINE, command_finish, CLASSIC},
    {'I', 2, 3, ANYTHING, "I PLANET COL|CAP|MAT [AMOUNT]", command_buy, HOUSE_MARKET},
    {'E', 2, 3, ANYTHING, "E PLANET COL|CAP|MAT [AMOUNT]", command_sell, HOUSE_MARKET},
    {'$', 1, 1, ANYTHING, "$ POINTS", command_bid, HOUSE_MARKET},
    {'=', 5, ARGUMENTS_MAX, ANYTHING, "= RACE PLANET [AMOUNT WARE]... FOR [AMOUNT WARE]...",
     command_deal, HOUSE_MARKET},
    {'=', 1, 1, ANYTHING, "= RACE", command_deal, HOUSE_MARKET},
};

/* The report's words for house rules' commands, which start like classic ones: "Bid 5" would take
 * group 5 out of its fleet. */
static const struct {
    const char *word;
    char letter;
} false_friends[] = {{"Buy", 'I'}, {"Sell", 'E'}, {"Bid", '$'}, {"Deal", '='}};

GStrv order_usages(House house)
{
    g_autoptr(GStrvBuilder) usages = g_strv_builder_new();

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (commands[i].house == house)
            g_strv_builder_add(usages, commands[i].usage);
    return g_strv_builder_end(usages);
}

gboolean check_house(const Order *order, House house, const char *what, GError **error)
{
    return order->rules->has[house] ||
           refuse(error, "%s belongs to a house rule: this game has no %s", what,
                  house_rules[house]->noun);
}

static const Command *first_form(char letter)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (commands[i].letter == letter)
            return &commands[i];
    return NULL;
}

static House house_of(char letter)
{
    const Command *command = first_form(letter);

    return command ? command->house : CLASSIC;
}

static gboolean check_first_word(const Order *order, const char *word, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(false_friends); i++) {
        if (g_ascii_strcasecmp(word, false_friends[i].word) != 0)
            continue;

        const Command *meant = first_form(false_friends[i].letter);

        if (order->rules->has[meant->house])
            return refuse(error, "\"%s\" is no command; write %s", word, meant->usage);
    }
    return TRUE;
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

/* A house rule's sign is a word by itself, also in "$5" and "=Beta". */
static GStrv command_words(const char *line, GError **error)
{
    if (g_ascii_isalpha(*line) || house_of(*line) == CLASSIC)
        return text_words(line, error);

    g_autofree char *spaced = g_strdup_printf("%c %s", *line, line + 1);

    return text_words(spaced, error);
}

gboolean command_run(Order *order, const char *line, GError **error)
{
    g_auto(GStrv) words = command_words(line, error);

    if (!words)
        return FALSE;

    char letter = g_ascii_toupper(line[0]);
    int arguments = (int)g_strv_length(words) - 1;
    const Command *command = find_form(letter, words, arguments);

    if (!check_house(order, house_of(letter), (char[]){letter, '\0'}, error) ||
        !check_first_word(order, words[0], error))
        return FALSE;
    if (!command)
        return refuse_with_usage(letter, error);
    /* "K1 5" and "Kisses, Max" would each scrap a group, and "jo@example.org" merge them all. */
    if (strpbrk(words[0] + 1, "0123456789#,@"))
        return refuse(error, "\"%s\" is no command; write %s, with spaces between the words",
                      words[0], command->usage);

    char *word[ARGUMENTS_MAX + 2] = {0};

    memcpy(word, words, (arguments + 1) * sizeof *word);
    return command->handler(order, word, error);
}
