/* What the files of the command @ share. */
#pragma once

#include "galaxy/engine/plan.h"
#include "order.h"

/* ---- plan_book.c: every change to the race's plans goes through it ---- */

/* Takes the plan over. Each is TRUE if there was one of its kind before. */
gboolean book_put(Order *order, Plan *plan);
gboolean book_cancel(Order *order, const Plan *like);

/* Whether any plan names this ship type or science. */
gboolean book_names(Order *order, Product product);

void book_forget_counts(Order *order);

/* These two walk all the steps. */
void book_change_type(Order *order, int from, int to);
void book_move_products(Order *order, ProductKind kind, const int *moved);

/* ---- plan_reading.c ---- */

/* The plan that a command's words give, without steps if they cancel one. It looks only at what
 * time does not change. It leaves a queue's or a rally's own planets to the caller, who gets the
 * word for them as a new string in `planets`; for any other plan that is NULL. */
Plan *read_plan(Order *order, char *const *word, char **planets, GError **error);

/* As read_planet, but a planet's number always means that planet, whatever is in sight. */
gboolean read_plan_planet(Order *order, const char *word, int *planet, GError **error);

/* ---- plan_steps.c ---- */

/* Each reads the words of one step, of which there is at least one. */
gboolean read_itinerary_step(Order *order, char *const *word, Step *step, GError **error);
gboolean read_queue_step(Order *order, char *const *word, Step *step, GError **error);

/* ---- plan_checks.c: of a plan that a player gives, against the position ---- */

gboolean check_plan(Order *order, const Plan *plan, GError **error);

/* Tells what will come as a surprise. */
void remark_on_plan(Order *order, const Plan *plan);

/* ---- plan_lines.c ---- */

/* An @ line with the lines below that belong to it. */
typedef struct {
    GPtrArray *lines; /* char * */
    GString *command; /* all of them as one */
    gboolean wrapped; /* some of them look like the tail of the line above */
} Statement;

/* Begins with `line`, and moves `text` past the lines that it takes. */
Statement statement_gather(Order *order, const char *line, const char **text);

void statement_clear(Statement *statement);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Statement, statement_clear)

gboolean refuse_wrapped(GError **error);
