/* The command table: finding a line's row, and running it. */
#include "galaxy/base/text.h"
#include "galaxy/engine/house.h"
#include "lexer.h"
#include "order.h"

#include <string.h>

/* Of odd first words in one order. Each takes as much memory as the rest of its answer. */
enum { EXPLANATIONS_MAX = 1000 };

extern const Command cargo_commands[], conference_commands[], design_commands[], flight_commands[],
    gift_commands[], group_commands[], loading_commands[], option_commands[], planet_commands[],
    politics_commands[], production_commands[], report_commands[], standing_commands[],
    timing_commands[], upgrade_commands[];

static const Command *const classic_tables[] = {
    flight_commands,   cargo_commands,    planet_commands,     group_commands,  design_commands,
    upgrade_commands,  politics_commands, report_commands,     option_commands, conference_commands,
    standing_commands, timing_commands,   production_commands, gift_commands,   loading_commands,
};

static const Command *find_in(const Command *table, char letter)
{
    for (const Command *command = table; command && command->usage; command++)
        if (command->usage[0] == letter)
            return command;
    return NULL;
}

const Command *command_find(const char *line, House *house)
{
    char letter = g_ascii_toupper(line[0]);
    const Command *command = NULL;
    House owner = CLASSIC;

    for (gsize i = 0; !command && i < G_N_ELEMENTS(classic_tables); i++)
        command = find_in(classic_tables[i], letter);
    while (!command && ++owner < HOUSES)
        command = find_in(house_rules[owner]->commands, letter);
    if (house)
        *house = command ? owner : CLASSIC;
    return command;
}

const Command *command_next_form(const Command *form)
{
    return form[1].usage && form[1].usage[0] == form->usage[0] ? form + 1 : NULL;
}

gboolean check_house(const Order *order, House house, const char *keyword, GError **error)
{
    return order->rules->has[house] ||
           refuse(error, "%s belongs to a house rule: %p", keyword, house_rules[house]->absence());
}

static gboolean check_report_words(const Order *order, const char *word, GError **error)
{
    FOR_EACH_HOUSE (house, order->rules, commands)
        for (const Command *meant = house_rules[house]->commands; meant->usage; meant++)
            if (meant->report_word && g_ascii_strcasecmp(word, meant->report_word) == 0)
                return refuse(error, "\"%s\" is no command; write %s", word, meant->usage);
    return TRUE;
}

static gboolean refuse_with_usage(const Command *form, GError **error)
{
    Message *forms = message_new();

    for (; form; form = command_next_form(form))
        say_plain(forms, "%s", form->usage);
    return refuse(error, "wrong number of words; write %p", message_list(forms, LIST_EACH_OR));
}

gboolean command_takes(const Command *form, char *const *word, int arguments)
{
    return arguments >= form->least &&
           (arguments <= form->most ||
            (form->longer_with && text_keyword(word[1], form->longer_with) >= 0));
}

static gboolean form_fits(const Command *form, char *const *word, int arguments)
{
    return command_takes(form, word, arguments) &&
           (form->subject == ANYTHING || (form->subject == A_GROUP) == word_is_group(word[1]));
}

static gboolean run_form(Order *order, const Command *form, char *const *word, GError **error)
{
    if (!order_is_ahead(order))
        return form->run(order, word, error);
    order->result->numbered += ahead_is_numbered(form, word);
    if (form->run(order, word, error))
        return TRUE;
    order->may_pass = ahead_may_pass(order, form, word, error);
    return FALSE;
}

static gboolean run_words(Order *order, const Command *command, GStrv words, GError **error)
{
    int arguments = (int)g_strv_length(words) - 1;
    const Command *form = command;
    char *padded[ARGUMENTS_MAX + 2] = {0};

    while (form && !form_fits(form, words, arguments))
        form = command_next_form(form);
    /* A look-alike of "max" has been taken for a fleet, whose forms have fewer words. */
    if (!form)
        return (arguments == 0 || latin_check_twin(words[1], max_keyword, error)) &&
               refuse_with_usage(command, error);
    /* "K1 5" and "Kisses, Max" would each scrap a group, and "jo@example.org" merge them all. */
    if (strpbrk(words[0] + 1, "0123456789#,@") && g_ascii_strcasecmp(words[0], "Z@") != 0)
        return refuse(error, "\"%s\" is no command; write %s, with spaces between the words",
                      words[0], form->usage);
    if (arguments > ARGUMENTS_MAX)
        return run_form(order, form, words, error);
    memcpy(padded, words, (arguments + 1) * sizeof *padded);
    if (form->ships && !fleet_take_words(order, form, padded, error))
        return FALSE;
    return run_form(order, form, padded, error);
}

gboolean command_run(Order *order, const char *line, GError **error)
{
    g_auto(GStrv) words = lex_words(line, error);
    House house;
    const Command *command = command_find(line, &house);

    if (!words || !check_report_words(order, words[0], error))
        return FALSE;
    if (!command)
        return refuse_strange_line(words, error);

    Message *reading = order->verbs_explained < EXPLANATIONS_MAX ? verb_explain(words[0]) : NULL;

    order->verbs_explained += reading != NULL;
    order->misread = reading != NULL;
    if (reading)
        order_add_remark(order, reading);
    if (check_house(order, house, (char[]){g_ascii_toupper(*line), '\0'}, error) &&
        stand_in_may_give(order, command, words, error) && run_words(order, command, words, error))
        return TRUE;
    if (reading) {
        Message *cause = error_steal_cause(error);

        error_take(error, EX_DATAERR, message_plain("%p; %p", verb_explain(words[0]), cause));
    }
    return FALSE;
}
