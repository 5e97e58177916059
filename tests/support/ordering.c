#include "ordering.h"

#include "galaxy/format/report.h"
#include <string.h>

static gboolean no_conference(const char *name G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    return FALSE;
}

OrderContext default_context(void)
{
    return (OrderContext){
        .limits = {.command_length = 1000,
                   .turns_ahead = 100,
                   .types = 5000,
                   .sciences = 5000,
                   .fleets = 5000,
                   .conferences = 5000,
                   .merges = 100,
                   .groups = 50000,
                   .game_groups = 1000000},
        .conference_exists = no_conference,
    };
}

static void add_numbers(GString *out, const double *numbers, int count)
{
    for (int i = 0; i < count; i++)
        g_string_append_printf(out, " %a", numbers[i]);
}

#define ADD_NUMBERS(out, ...)                                                                      \
    add_numbers(out, (double[]){__VA_ARGS__}, G_N_ELEMENTS(((double[]){__VA_ARGS__})))

static void add_names(GString *out, const char *kind, GArray *array)
{
    gsize size = g_array_get_element_size(array);

    for (guint i = 0; i < array->len; i++)
        g_string_append_printf(out, "\n%s %s", kind, array->data + i * size);
}

static void add_race(GString *out, const Game *game, const Race *race)
{
    g_string_append_printf(out, "\nrace %s", race->name);
    ADD_NUMBERS(out, race->groups_given, race->groups_received, race->types_received,
                race->gifts->len, race->refuses_gifts, race->own_protocols);
    ADD_NUMBERS(out, race->vote, race->last_group, race->map.x, race->map.y, race->map.side);
    add_numbers(out, race->tech, TECHS);
    for (int other = 0; other < game->race_count; other++)
        ADD_NUMBERS(out, race->peace[other], race->trust[other]);
    ADD_NUMBERS(out, race->last_treaty, race->treaty_events);
    for (guint i = 0; i < race->countermands->len; i++)
        ADD_NUMBERS(out, g_array_index(race->countermands, int, i));
    add_names(out, "type", race->types);
    for (guint i = 0; i < race->types->len; i++) {
        ADD_NUMBERS(out, race_type(race, i)->guns);
        add_numbers(out, race_type(race, i)->part, TECHS);
    }
    add_names(out, "science", race->sciences);
    for (guint i = 0; i < race->sciences->len; i++)
        add_numbers(out, g_array_index(race->sciences, Science, i).share, TECHS);
    add_names(out, "fleet", race->fleets);
    add_names(out, "conference", race->conferences);
    FOR_EACH (const Plan, plan, race->plans)
        plan_append(race, plan, g_string_append_c(out, '\n'));
    for (guint i = 0; i < race->groups->len; i++) {
        const Group *group = race_group(race, i);

        g_string_append_printf(out, "\ngroup %d", group->number);
        ADD_NUMBERS(out, group->type, group->ships, group->load, group->cargo, group->state,
                    group->fleet, group->planet, group->from, group->distance, group->speed);
        add_numbers(out, group->tech, TECHS);
    }
}

char *game_digest(const Game *game)
{
    GString *out = g_string_new(NULL);

    for (int race = 0; race < game->race_count; race++)
        add_race(out, game, &game->races[race]);
    for (int number = 1; number <= game->planet_count; number++) {
        const Planet *planet = game_planet(game, number);

        g_string_append_printf(out, "\nplanet %s", planet->name);
        ADD_NUMBERS(out, planet->owner, planet->population, planet->industry, planet->product.kind,
                    planet->product.index, planet->progress, planet->spent, planet->route[COL],
                    planet->route[CAP], planet->route[MAT], planet->route[EMP]);
        add_numbers(out, planet->stock, STOCKS);
    }
    return g_string_free(out, FALSE);
}

OrderResult *give_order(Game *game, int race, const char *text, const OrderContext *context)
{
    g_autofree char *blanked = order_redact(text, PASSWORD);
    g_autofree gboolean *needs = order_needs(game, race, blanked);
    g_autofree GArray **aside = g_new0(GArray *, game->race_count);
    g_autoptr(Game) replayed = game_copy(game);

    for (int other = 0; other < game->race_count; other++)
        if (!needs[other])
            aside[other] = g_steal_pointer(&game->races[other].groups);

    OrderResult *result = order_run(game, race, blanked, context);

    for (int other = 0; other < game->race_count; other++)
        if (aside[other])
            game->races[other].groups = aside[other];
    g_assert_cmpint(result->commands, ==, order_count_commands(text));
    g_assert_true(order_replay(replayed, race, result->journal->str));

    g_autofree char *digest = game_digest(game), *replayed_digest = game_digest(replayed);

    g_assert_cmpstr(replayed_digest, ==, digest);
    g_assert_cmpint(replayed->races[race].silence, ==, game->races[race].silence);
    return result;
}

const char *protocol_text(const OrderResult *result)
{
    static GStringChunk *kept;
    g_autoptr(GString) text = g_string_new(NULL);

    if (!kept)
        kept = g_string_chunk_new(4096);
    report_protocol(result, ENGLISH, text);
    return g_string_chunk_insert(kept, text->str);
}

void accepted(Game *game, const char *text)
{
    OrderContext context = default_context();
    g_autoptr(OrderResult) result = give_order(game, ALPHA, text, &context);

    if (result->errors || !result->commands)
        g_error("not accepted:\n%s", protocol_text(result));
}

void answered(Game *game, const char *command, const char *verdict)
{
    OrderContext context = default_context();
    g_autoptr(OrderResult) result = give_order(game, ALPHA, command, &context);
    g_autofree char *expected = g_strdup_printf("> %s\n%s\n", command, verdict);

    g_assert_cmpstr(protocol_text(result), ==, expected);
}

void refused_at(Game *game, int race, const OrderContext *context, const char *command,
                const char *cause)
{
    g_autofree char *before = game_digest(game);
    g_autoptr(OrderResult) result = give_order(game, race, command, context);
    g_autofree char *after = game_digest(game);
    const char *verdict = strstr(protocol_text(result), "\nError: ");

    if (result->commands != 1 || result->errors != 1 || !verdict || !strstr(verdict, cause))
        g_error("not refused with \"%s\":\n%s", cause, protocol_text(result));
    g_assert_cmpstr(after, ==, before);
    g_assert_false(result->quit || result->finish || result->new_password || result->last_report);
    g_assert_cmpuint(result->sections->len + result->discarded->len, ==, 0);
}

void refused(Game *game, const char *command, const char *cause)
{
    OrderContext context = default_context();

    refused_at(game, ALPHA, &context, command, cause);
}

Group *own_group(const Game *game, int number)
{
    Group *group = race_find_group(&game->races[ALPHA], number);

    g_assert_nonnull(group);
    return group;
}

void assert_groups(const Game *game, int race, const char *expected)
{
    const Race *owner = &game->races[race];
    g_autoptr(GString) brief = g_string_new(NULL);

    for (guint i = 0; i < owner->groups->len; i++) {
        const Group *group = race_group(owner, i);

        g_string_append_printf(brief, "%s%d:%" G_GINT64_FORMAT " %s@", i ? " " : "", group->number,
                               group->ships, race_type(owner, group->type)->name);
        if (group->from != NO_PLANET)
            g_string_append_printf(brief, "%d>", group->from);
        g_string_append_printf(brief, "%d", group->planet);
        if (group->fleet != NO_FLEET)
            g_string_append_printf(brief, "/%s", g_array_index(owner->fleets, Name, group->fleet));
    }
    g_assert_cmpstr(brief->str, ==, expected);
}
