/* The answer to F. */
#include "galaxy/engine/forecast.h"

#include "galaxy/format/report.h"
#include "section.h"
#include "strikes.h"
#include "title.h"

/* `last` is the highest number that a group has now, or 0 if standing orders add none. */
static void add_heading(const View *next, int last, const Language *language, GString *out)
{
    g_autoptr(Message) heading = free_title(message_of("Forecast for Turn %d", next->turn));

    say(heading, "If nobody else does anything and nobody fights. Groups have the\n"
                 "numbers that you can use now, and ships yet to be built have 0.\n"
                 "The turn will merge and renumber them.");
    if (next->rules->has[HOUSE_EVENTS])
        say_plain(heading, " %p", message_of("Events are left out."));
    if (last > 0)
        say_plain(
            heading, "\n%p",
            message_of("Groups above %d are yet to be split off by your standing orders.", last));
    message_append(say_plain(heading, "\n\n"), language, out);
}

/* The reader's own part of a report. Its Status of Players lacks the other races, and the votes
 * that they may cast. */
static void add_holdings(const View *view, const Language *language, GString *out)
{
    g_autoptr(Table) table = table_new(language);

    g_string_append(table->title, "Status of Players");
    table_row(table);
    table_word(table, "N", "name", view->own->name);
    table_standing(table, &view->own->standing);
    table_text(table, out);
    FOR_EACH_SECTION (section, house, view->rules)
        if (house == CLASSIC ? section->letter && strchr("haFG", section->letter)
                             : section->scope == OWN)
            section_text(section, table, view, out);
}

static void add_strikes(const View *now, const Trial *next, gint64 steps, const Language *language,
                        GString *out)
{
    g_autoptr(Strikes) strikes = strikes_foresee(now, next, steps);
    g_autoptr(Message) section = strikes_section(now, strikes);

    message_append(section, language, out);
}

static void add_warnings(const View *now, const Trial *next, const Language *language, GString *out)
{
    g_autoptr(GPtrArray) warnings = forecast_warnings(now, next);
    g_autoptr(Message) section = free_title(message_of("Warnings"));

    FOR_EACH (const Message, warning, warnings)
        say_plain(section, "- %p\n", message_copy(warning));
    if (warnings->len == 0)
        say(section, "None.\n");
    message_append(section, language, out);
}

void report_forecast(const View *view, gint64 steps, const Language *language, GString *tables,
                     GString *warnings)
{
    const Race *race = view->own->whole;
    g_autoptr(Trial) planned = race->plans->len > 0 ? trial_of_plans(view) : NULL;
    const View *ready = planned ? planned->view : view;
    g_autoptr(Trial) next = trial_of_turn(ready);

    add_heading(next->view, ready->own->whole->last_group > race->last_group ? race->last_group : 0,
                language, tables);
    add_holdings(next->view, language, tables);
    if (planned)
        plan_news_append(planned->news, language, warnings);
    add_strikes(ready, next, steps, language, warnings);
    add_warnings(ready, next, language, warnings);
}
