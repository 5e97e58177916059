/* A standing order may take several lines, which stand or fall together: those that begin with
 * "@ +", and those that a mail program has broken off. Such a tail must not run as a command. */
#include "galaxy/base/text.h"
#include "lexer.h"
#include "plans.h"

#include <string.h>

/* What follows "@ +"; NULL in any other line. */
static const char *added_steps(const char *line)
{
    const char *sign = *line == PLAN_SIGN ? line + 1 + strspn(line + 1, " \t") : "";

    return *sign == '+' ? sign + 1 : NULL;
}

static gboolean reads_as_plan(Order *order, const char *command)
{
    g_auto(GStrv) words = lex_words(command, NULL);
    g_autofree char *planets = NULL;
    g_autoptr(Plan) plan = words && words[1] ? read_plan(order, words, &planets, NULL) : NULL;

    g_clear_pointer(&order->remark, message_free);
    return plan != NULL;
}

static gboolean reads_on(Order *order, const Statement *statement, const char *between,
                         const char *more)
{
    g_autofree char *whole = g_strconcat(statement->command->str, between, more, NULL);

    return reads_as_plan(order, whole);
}

static gboolean starts_with_step(const char *line)
{
    g_autofree char *word = g_strndup(line, strcspn(line, " \t;"));

    return text_keyword(word, step_names) >= 0;
}

/* A name of one letter looks like a command. */
static gboolean gives_missing_name(const char *above, const char *line)
{
    const char *space = strrchr(above, ' ');
    int step = space ? text_keyword(space + 1, step_names) : -1;

    return (step == STEP_GO || step == STEP_JOIN) && (!strchr(line, ' ') || strchr(line, ';'));
}

static gboolean could_be_tail(Order *order, const Statement *statement, const char *line)
{
    const char *above = statement->lines->pdata[statement->lines->len - 1];
    glong length = g_utf8_strlen(above, -1);

    if (strchr("@#", *line))
        return FALSE;
    if (starts_with_step(line))
        return length > PLAN_LINE_LENGTH || g_str_has_suffix(above, ";") || strchr(line, ';');
    /* Steps that lack their "@ +", or only its @. */
    if (!statement->wrapped && (*line == '+' || g_str_has_suffix(above, ";")) &&
        reads_on(order, statement, " ; ", line + (*line == '+')))
        return TRUE;
    /* A line is broken before the word that does not fit, so what stays of it may be short. */
    if (length + 1 + g_utf8_strlen(line, (gssize)strcspn(line, " \t")) <= PLAN_LINE_LENGTH)
        return FALSE;
    if (gives_missing_name(above, line))
        return TRUE;
    if (strchr(line, ';') && !(g_ascii_isalpha(line[0]) && line[1] == ' '))
        return TRUE;
    if (statement->wrapped || !reads_as_plan(order, statement->command->str))
        return !order_is_plain_command(line);
    return reads_on(order, statement, " ", line);
}

Statement statement_gather(Order *order, const char *line, const char **text)
{
    Statement statement = {g_ptr_array_new_with_free_func(g_free), g_string_new(line), FALSE};
    g_autoptr(GString) next = g_string_new(NULL);

    g_ptr_array_add(statement.lines, g_strdup(line));
    for (const char *rest = *text; lex_command(&rest, next); *text = rest) {
        const char *steps = added_steps(next->str);

        /* A journal has no tails, but may have lost the failed line between two others. */
        if (!steps && !(order->context && could_be_tail(order, &statement, next->str)))
            break;
        statement.wrapped |= !steps;
        g_string_append(g_string_append(statement.command, " ; "), steps ? steps : "");
        g_ptr_array_add(statement.lines, g_strdup(next->str));
    }
    return statement;
}

void statement_clear(Statement *statement)
{
    g_ptr_array_unref(statement->lines);
    g_string_free(statement->command, TRUE);
}

gboolean refuse_wrapped(GError **error)
{
    return refuse_limit(error,
                        "this standing order seems to go on in the next line, perhaps because a "
                        "mail program has broken it. Keep its "
                        "lines to %d characters, and start each further one with \"@ +\", as in "
                        "\"@ FLEET Ferry GO 1; LOAD COL\" and then \"@ + GO 17; UNLOAD; REPEAT\"",
                        PLAN_LINE_LENGTH);
}
