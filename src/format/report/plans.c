/* A race's standing orders: as lines that can be sent back, and step by step in the JSON. */
#include "section.h"

static void plans_text(Table *table, const View *view, const char *title, GString *out)
{
    const Race *race = view->own->whole;
    g_autoptr(Message) none = message_of("None.\n");

    text_title(title, out);
    FOR_EACH (const Plan, plan, race->plans)
        plan_append(race, plan, out);
    if (race->plans->len == 0)
        message_append(none, table->language, out);
    g_string_append_c(out, '\n');
}

static void product_json(const Race *race, Product product, GString *out)
{
    if (product.kind == PRODUCT_SHIP)
        json_text("type", race_type(race, product.index)->name, out);
    else if (product.kind == PRODUCT_SCIENCE)
        json_text("science", g_array_index(race->sciences, Science, product.index).name, out);
    else
        json_text("product", product_keyword(product), out);
}

static void step_json(const Race *race, const Step *step, GString *out)
{
    json_open(NULL, "{", out);
    json_text("step", step->kind == STEP_PRODUCT ? "PRODUCT" : step_names[step->kind], out);
    if (step->kind == STEP_GO)
        json_member("planet", cell_count(step->planet), out);
    if (step->kind == STEP_LOAD) {
        json_text("cargo", cargo_names[step->cargo], out);
        json_flag("full", step->full, out);
    }
    if (step->kind == STEP_JOIN)
        json_text("fleet", step->fleet, out);
    if (step->kind == STEP_PRODUCT)
        product_json(race, step->product, out);
    if (step->amount > 0)
        json_member(step->kind == STEP_PRODUCT ? "until" : "amount", cell_number(step->amount),
                    out);
    if (step->count > 0) {
        json_member("count", cell_count(step->count), out);
        json_member("left", cell_count(step->left), out);
    }
    g_string_append_c(out, '}');
}

static void plan_json(const Race *race, const Plan *plan, GString *out)
{
    g_autoptr(GString) text = g_string_new(NULL);

    json_open(NULL, "{", out);
    json_text("race", race->name, out);
    json_text("kind", plan_names[plan->kind], out);
    if (*plan->name)
        json_text(plan->kind == PLAN_FLEET ? "fleet" : "character", plan->name, out);
    if (plan->planet != NO_PLANET)
        json_member("planet", cell_count(plan->planet), out);
    json_open("steps", "[", out);
    FOR_EACH_IN (const Step, step, plan->steps)
        step_json(race, step, out);
    g_string_append_c(out, ']');
    json_flag("repeat", plan->repeat, out);
    plan_append(race, plan, text);
    json_text("text", text->str, out);
    g_string_append_c(out, '}');
}

static void plans_json(Table *table G_GNUC_UNUSED, const View *view, GString *out)
{
    g_string_append_c(out, '[');
    FOR_EACH_RACE (const KnownRace, race, view)
        FOR_EACH (const Plan, plan, race->whole ? race->whole->plans : NULL)
            plan_json(race->whole, plan, out);
    g_string_append_c(out, ']');
}

const Contents plan_contents = {plans_text, plans_json};
