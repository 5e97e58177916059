/* Runs an order line by line, and writes its answers and its journal. */
#include "galaxy/base/text.h"
#include "lexer.h"
#include "order.h"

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
    g_free(result);
}

static Order order_open(Game *game, int self, const OrderContext *context)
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

static OrderResult *order_close(Order *order)
{
    roster_close(order);
    designs_close(order);
    g_free(names_close_gaps(&order->conferences));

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

static void run_line(Order *order, const GString *line)
{
    OrderResult *result = order->result;
    int longest = order->limits.command_length;
    gboolean too_long = g_utf8_strlen(line->str, line->len) > longest;
    Answer answer = {.command = one_line(line->str, too_long ? EXCERPT_LENGTH : longest)};
    GError *error = NULL;

    result->commands++;
    order->may_pass = FALSE;
    answer.failed = too_long
                        ? !refuse_limit(&error, "a command may have at most %d characters", longest)
                        : !command_run(order, line->str, &error);
    if (answer.failed) {
        g_clear_pointer(&order->remark, message_free);
        answer.remark = error_steal_cause(&error);
        answer.may_pass = order->may_pass;
        ++*(answer.may_pass ? &result->doubts : &result->errors);
        add_line(result->journal, "# ", answer.command);
    } else {
        answer.remark = g_steal_pointer(&order->remark);
        result->misread += order->misread;
        add_line(result->journal, "", line->str);
    }
    g_array_append_val(result->answers, answer);
}

OrderResult *order_run(Game *game, int race, const char *text, const OrderContext *context)
{
    Order order = order_open(game, race, context);
    g_autoptr(GString) line = g_string_new(NULL);

    order.race->silence = 0;
    order.race->leaving = FALSE;
    while (lex_command(&text, line))
        run_line(&order, line);
    return order_close(&order);
}

gboolean order_replay(Game *game, int race, const char *journal)
{
    g_autoptr(OrderResult) result = order_run(game, race, journal, NULL);

    return result->errors == 0;
}
