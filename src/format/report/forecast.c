/* The answer to F. */
#include "galaxy/engine/forecast.h"

#include "galaxy/format/report.h"

void report_forecast(const View *view, const Language *language G_GNUC_UNUSED, GString *tables,
                     GString *warnings)
{
    g_autoptr(Trial) next = trial_of_turn(view);

    g_string_append_printf(tables,
                           "\t\tForecast for Turn %d\n\n"
                           "If nobody else does anything and nobody fights. Groups have the\n"
                           "numbers that they would get in that turn.%s\n\n",
                           next->view->turn,
                           view->rules->has[HOUSE_EVENTS] ? " Events are left out." : "");
    report_holdings(next->view, tables);
    warnings_write(view, next->view, warnings);
}
