/* A plan as the commands that would give it. */
#include "galaxy/engine/plan.h"

#include <string.h>

const char *const plan_names[] = {"FLEET", "PLANET", "RALLY", "SETTLE", "SCOUT", "AWAY", NULL};
const char *const step_names[] = {"GO",   "LOAD", "UNLOAD", "UPGRADE",
                                  "WAIT", "JOIN", "REPEAT", NULL};

static void append_amount(const char *before, double amount, GString *out)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    if (amount > 0)
        g_string_append(g_string_append(out, before),
                        g_ascii_formatd(digits, sizeof digits, "%.12g", amount));
}

static void append_count(const Step *step, GString *out)
{
    if (step->left < step->count)
        g_string_append_printf(out, "%d OF ", step->left);
    g_string_append_printf(out, "%d", step->count);
}

/* A type or a science goes after a word that tells which it is, since they may share a name. */
static void append_product(const Race *race, const Step *step, GString *out)
{
    int index = step->product.index;

    if (step->product.kind == PRODUCT_SHIP) {
        if (step->count > 0)
            append_count(step, out);
        g_string_append_printf(out, "%s %s", step->count > 0 ? "" : "SHIP",
                               race_type(race, index)->name);
    } else if (step->product.kind == PRODUCT_SCIENCE) {
        g_string_append_printf(out, "SCIENCE %s",
                               g_array_index(race->sciences, Science, index).name);
    } else {
        g_string_append(out, product_keyword(step->product));
    }
    append_amount(" UNTIL ", step->amount, out);
}

void step_append(const Race *race, const Step *step, GString *out)
{
    if (step->kind == STEP_PRODUCT) {
        append_product(race, step, out);
        return;
    }
    g_string_append(out, step_names[step->kind]);
    if (step->kind == STEP_GO)
        g_string_append_printf(out, " %d", step->planet);
    if (step->kind == STEP_LOAD)
        g_string_append_printf(out, " %s%s", cargo_names[step->cargo], step->full ? " FULL" : "");
    if (step->kind == STEP_WAIT)
        append_count(step, g_string_append_c(out, ' '));
    if (step->kind == STEP_JOIN)
        g_string_append_printf(out, " %s", step->fleet);
    append_amount(" ", step->amount, out);
}

static void append_head(const Plan *plan, GString *out)
{
    g_string_append(g_string_append(out, "@ "), plan_names[plan->kind]);
    if (plan->kind == PLAN_FLEET)
        g_string_append(g_string_append_c(out, ' '), plan->name);
    if (plan->planet != NO_PLANET)
        g_string_append_printf(out, " %d", plan->planet);
}

/* Returns where the line begins that has the part. */
static gsize append_part(const char *between, const char *part, gsize line, GString *out)
{
    if (out->len - line + strlen(between) + strlen(part) > PLAN_LINE_LENGTH) {
        line = out->len + 1;
        between = "\n@ + ";
    }
    g_string_append(g_string_append(out, between), part);
    return line;
}

static void append_steps(const Race *race, const Plan *plan, gsize line, GString *out)
{
    g_autoptr(GString) part = g_string_new(NULL);
    gboolean lists_types = plan->kind == PLAN_SETTLE || plan->kind == PLAN_SCOUT;

    FOR_EACH_IN (const Step, step, plan->steps) {
        if (lists_types)
            g_string_assign(part, race_type(race, step->product.index)->name);
        else
            step_append(race, step, g_string_truncate(part, 0));
        line = append_part(lists_types || step == plan_step(plan, 0) ? " " : "; ", part->str, line,
                           out);
    }
    if (plan->repeat && plan->steps->len > 0)
        append_part("; ", "REPEAT", line, out);
}

void plan_append(const Race *race, const Plan *plan, GString *out)
{
    gsize line = out->len;

    append_head(plan, out);
    if (plan->kind == PLAN_RALLY || plan->kind == PLAN_AWAY) {
        FOR_EACH_IN (const Step, step, plan->steps)
            if (step->kind == STEP_GO)
                g_string_append_printf(out, " %d", step->planet);
            else if (step->kind == STEP_JOIN)
                g_string_append_printf(out, " %s", step->fleet);
            else
                g_string_append_printf(out, " %d %s", step->left, plan->name);
    } else {
        append_steps(race, plan, line, out);
    }
    g_string_append_c(out, '\n');
}

void plan_append_cancellation(const Plan *plan, GString *out)
{
    append_head(plan, out);
    g_string_append_c(out, '\n');
}
