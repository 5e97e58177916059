/* Reports, made from a view alone. `time` is Unix time, for the heading. */
#pragma once

#include "galaxy/engine/orders.h"
#include "galaxy/engine/plan.h"
#include "galaxy/engine/view.h"

/* Appends the text report: the sections with these Z letters, or with NULL the whole of it. The
 * heading and the Broadcast Message are always there. */
void report_text(const View *view, const char *sections, gint64 time, const Language *language,
                 GString *out);

/* Appends the whole report as JSON, in the shape of docs/report.schema.json. It holds no "<", so it
 * may stand inside an HTML script element. */
void report_json(const View *view, gint64 time, const Language *language, GString *out);

/* Appends an object with only its members treaties, trusted and informants. */
void report_treaties_json(const View *view, const Language *language, GString *out);

/* Appends the viewer: one HTML file that shows the whole report and composes an order, as a letter
 * to the server's `address`. `news` is what report_plan_news gave, from worded_in_all; or NULL. */
void report_html(const View *view, gint64 time, const char *address, const char *news,
                 const Language *language, GString *out);

/* What the viewer needs when a web server sends it. */
typedef struct {
    const char *live;   /* JSON, which its scripts find under that name */
    gboolean hints;     /* those of a practice game */
    const char *way_on; /* the path of a page that needs no scripts */
} Serving;

/* Appends the viewer that gives its orders to the server which has sent it. */
void report_served(const View *view, gint64 time, Serving serving, const char *news,
                   const Language *language, GString *out);

/* Appends a few plain lines that read well on a phone, for the letter around a packed report: the
 * Broadcast Message, the race's standing, and what happened to it or is coming, and what lies idle.
 */
void report_summary(const View *view, const Language *language, GString *out);

/* What follows those for a race with standing orders, once their turn has been run. */
Message *report_plan_news(const PlanNews *news);

/* Appends what the reader's standing orders will do in this turn. A forecast has that too. */
void report_plans_ahead(const View *view, const Language *language, GString *out);

/* Appends each command of an order after "> ", and its verdict on the next line. */
void report_protocol(const OrderResult *result, const Language *language, GString *out);

/* Appends the answer to F: a heading and the report's sections to `tables`, and then the strikes
 * and the warnings to `warnings`, which may be the same string. `steps` is the work that one
 * simulation may take. */
void report_forecast(const View *view, gint64 steps, const Language *language, GString *tables,
                     GString *warnings);
