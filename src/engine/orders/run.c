/* Runs an order line by line, and writes its answers and its journal. */
#include "galaxy/base/text.h"
#include "lexer.h"
#include "plans.h"
#include "treaties.h"

#include <string.h>

/* How much is echoed of a command that is past the limit. */
enum { EXCERPT_LENGTH = 60 };

static const OrderLimits no_limits = {
    .command_length = G_MAXINT,
    .turns_ahead = G_MAXINT,
    .types = G_MAXINT,
    .sciences = G_MAXINT,
    .fleets = G_MAXINT,
    .conferences = G_MAXINT,
    .merges = G_MAXINT,
    .groups = G_MAXINT,
    .game_groups = G_MAXINT,
};

void order_add_remark(Order *order, Message *remark)
{
    order->remark = order->remark ? message_plain("%p; %p", order->remark, remark) : remark;
}

Names *order_types(Order *order, int race)
{
    if (!order->types[race].array)
        order->types[race] = names_of_array(order->game->races[race].types);
    return &order->types[race];
}

gboolean order_charge(Order *order, int groups, GError **error)
{
    /* Rounded down, so that an order that has had all its merges can still send its fleets. */
    if ((order->groups_handled + groups) / ALL_GROUPS > order->limits.merges)
        return refuse_limit(
            error,
            "one order may go through all your groups %d times (to merge them, to unite "
            "types, to move huge fleets or to set all planets); put this command in another letter",
            order->limits.merges);
    order->groups_handled += groups;
    return TRUE;
}

static void clear_answer(void *answer)
{
    g_free(((Answer *)answer)->command);
    message_free(((Answer *)answer)->remark);
}

static OrderResult *result_new(void)
{
    OrderResult *result = g_new0(OrderResult, 1);

    result->answers = g_array_new(FALSE, FALSE, sizeof(Answer));
    g_array_set_clear_func(result->answers, clear_answer);
    result->journal = g_string_new(NULL);
    result->sections = g_string_new(NULL);
    result->discarded = g_array_new(FALSE, FALSE, sizeof(int));
    result->stand_ins = g_ptr_array_new_with_free_func((GDestroyNotify)stand_in_free);
    return result;
}

void order_result_free(OrderResult *result)
{
    if (!result)
        return;
    g_array_unref(result->answers);
    g_string_free(result->journal, TRUE);
    g_string_free(result->sections, TRUE);
    g_array_unref(result->discarded);
    g_ptr_array_unref(result->stand_ins);
    g_free(result);
}

Order order_open(Game *game, int self, const OrderContext *context)
{
    Race *race = &game->races[self];

    return (Order){
        .game = game,
        .rules = game->rules,
        .self = self,
        .race = race,
        .context = context,
        .limits = context ? context->limits : no_limits,
        .result = result_new(),
        .races = names_of_block(game->races, game->race_count, sizeof(Race)),
        .planets = names_of_block(game->planets, game->planet_count, sizeof(Planet)),
        .sciences = names_of_array(race->sciences),
        .fleets = names_of_array(race->fleets),
        .conferences = names_of_array(race->conferences),
        .types = g_new0(Names, game->race_count),
        .sight = {.game = game, .reader = self},
        .roster = roster_new(),
    };
}

OrderResult *order_close(Order *order)
{
    roster_close(order);
    designs_close(order);
    g_free(names_close_gaps(&order->conferences));

    book_forget_counts(order);
    sight_clear(&order->sight);
    territory_free(order->territory);
    names_clear(&order->races);
    names_clear(&order->planets);
    names_clear(&order->sciences);
    names_clear(&order->fleets);
    names_clear(&order->conferences);
    for (int race = 0; race < order->game->race_count; race++)
        names_clear(&order->types[race]);
    g_free(order->types);
    return order->result;
}

static void add_line(GString *out, const char *prefix, const char *text)
{
    g_string_append_c(g_string_append(g_string_append(out, prefix), text), '\n');
}

/* As text_one_line. Nearly every line is short, printable ASCII, and just copying that saves a
 * sixth of the instructions of the everyday order in `make bench-orders`. */
static char *one_line(const char *text, int characters)
{
    int length = 0;

    while (length < characters && g_ascii_isprint(text[length]))
        length++;
    return text[length] ? text_one_line(text, characters) : g_strndup(text, length);
}

/* A treaty's text has a limit of its own. */
static gboolean is_too_long(const Order *order, const char *line)
{
    return g_utf8_strlen(line, -1) > order->limits.command_length && !line_proposes_treaty(line);
}

static gboolean refuse_length(const Order *order, GError **error)
{
    return refuse_limit(error, "a command may have at most %d characters",
                        order->limits.command_length);
}

/* Of a line that has failed for a `cause`, which this takes over; or has worked, with NULL. */
static void add_answer(Order *order, const char *line, gboolean too_long, Message *cause)
{
    OrderResult *result = order->result;
    Answer answer = {.command =
                         one_line(line, too_long ? EXCERPT_LENGTH : order->limits.command_length),
                     .failed = cause != NULL};

    result->commands++;
    if (cause) {
        g_clear_pointer(&order->remark, message_free);
        answer.remark = cause;
        answer.may_pass = order->may_pass;
        ++*(answer.may_pass ? &result->doubts : &result->errors);
        add_line(result->journal, "# ", answer.command);
    } else {
        answer.remark = g_steal_pointer(&order->remark);
        result->misread += order->misread;
        add_line(result->journal, order->not_replayed ? "## " : "", line);
    }
    order->not_replayed = order->misread = order->may_pass = FALSE;
    g_array_append_val(result->answers, answer);
}

static void run_line(Order *order, const char *line)
{
    gboolean too_long = is_too_long(order, line);
    GError *error = NULL;
    gboolean worked = too_long ? refuse_length(order, &error) : command_run(order, line, &error);

    add_answer(order, line, too_long, worked ? NULL : error_steal_cause(&error));
}

/* A record takes the lines one by one, so no quotation may go on in the next. */
static gboolean check_line(const Order *order, const char *line, GError **error)
{
    if (is_too_long(order, line))
        return refuse_length(order, error);
    g_auto(GStrv) words = strchr(line, '"') ? lex_words(line, error) : NULL;

    return words || !strchr(line, '"');
}

static gboolean run_gathered(Order *order, const Statement *statement, GError **error)
{
    FOR_EACH (const char, line, statement->lines)
        if (!check_line(order, line, error))
            return FALSE;
    return statement->wrapped ? refuse_wrapped(error)
                              : command_run(order, statement->command->str, error);
}

static void run_statement(Order *order, const char *first, const char **text)
{
    g_auto(Statement) statement = statement_gather(order, first, text);
    GError *error = NULL;
    gboolean worked = run_gathered(order, &statement, &error), may_pass = order->may_pass;

    FOR_EACH (const char, line, statement.lines) {
        Message *cause = error ? error_steal_cause(&error) : NULL;

        if (!worked && !cause)
            cause = message_of("this is part of the standing order above, and falls with it");
        order->may_pass = may_pass;
        add_answer(order, line, is_too_long(order, line), cause);
    }
}

void order_run_text(Order *order, const char *text)
{
    g_autoptr(GString) line = g_string_new(NULL);

    while (lex_command(&text, line))
        if (*line->str == PLAN_SIGN)
            run_statement(order, line->str, &text);
        else
            run_line(order, line->str);
}

gboolean order_try(Order *order, const char *line, GError **error)
{
    gboolean worked = command_run(order, line, error);

    g_clear_pointer(&order->remark, message_free);
    if (worked)
        add_line(order->result->journal, "", line);
    return worked;
}

/* By a command in the journal, so a replay need not know which orders end it. An order that fails
 * to prolong it is no sign that the player is back. */
static void end_absence(Order *order)
{
    if (order->context && !order->context->keeps_away && !order->names_absence &&
        !order->result->quit)
        order_try(order, "@ AWAY", NULL);
    order->result->came_back =
        !race_plan(order->race, PLAN_AWAY, NO_PLANET) && !order->result->quit;
}

OrderResult *order_run(Game *game, int race, const char *text, const OrderContext *context)
{
    Order order = order_open(game, race, context);
    gboolean was_away = race_plan(order.race, PLAN_AWAY, NO_PLANET) != NULL;

    order.race->silence = 0;
    order.race->leaving = FALSE;
    order_run_text(&order, text);
    if (was_away)
        end_absence(&order);
    return order_close(&order);
}

gboolean order_replay(Game *game, int race, const char *journal)
{
    g_autoptr(OrderResult) result = order_run(game, race, journal, NULL);

    return result->errors == 0;
}

static OrderResult *run_as_plans(Game *game, int race, const char *text)
{
    Order order = order_open(game, race, NULL);

    order.by_plan = TRUE;
    order_run_text(&order, text);
    return order_close(&order);
}

gboolean plans_replay(Game *game, int race, const char *journal)
{
    g_autoptr(OrderResult) result = run_as_plans(game, race, journal);

    return result->errors == 0;
}

gboolean plans_restore(Game *game, int race, const char *lines, GError **error)
{
    g_autoptr(GString) line = g_string_new(NULL);

    for (const char *rest = lines; lex_command(&rest, line);)
        if (*line->str != PLAN_SIGN)
            return refuse(error, "each line must start with @");
    g_autoptr(OrderResult) result = run_as_plans(game, race, lines);

    FOR_EACH_IN (const Answer, answer, result->answers)
        if (answer->failed) {
            g_autofree char *shown = text_one_line(answer->command, EXCERPT_LENGTH);

            return refuse(error, "in \"%s\", %p", shown, message_copy(answer->remark));
        }
    return TRUE;
}
