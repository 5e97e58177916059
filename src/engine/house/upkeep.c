/* Upkeep: ships cost doubloons, people pay them, and debt costs ships and production. */
#include "upkeep.h"

#include "galaxy/engine/market.h"
#include "modules.h"

static const Setting keys[] = {
    HOUSE_SWITCH(upkeep, HOUSE_UPKEEP),
    HOUSE_REAL(upkeep, mass_cost, 0, 1e6),
    HOUSE_REAL(upkeep, tax, 0, 1e6),
    HOUSE_REAL(upkeep, desertion, 0, 1),
    HOUSE_REAL(upkeep, shortfall_step, 0, 1),
    HOUSE_REAL(upkeep, shortfall_max, 0, 1),
    {0},
};

static gboolean prepare(Rules *rules, GError **error)
{
    return rules->has[HOUSE_MARKET] ||
           fail(error, EX_CONFIG, "[upkeep] upkeep: needs market = true in [market]");
}

static void *begin(const Game *game)
{
    Bills *state = g_new0(Bills, 1);

    state->race_count = game->race_count;
    return state;
}

static void *copy(const void *state, int reader)
{
    Bills *known = g_memdup2(state, sizeof(Bills));

    for (int race = 0; race < known->race_count; race++)
        if (reader != GAME_MASTER && reader != race)
            known->bills[race] = (Bill){0};
    return known;
}

/* ---- The turn ---- */

static void follow_debt(const UpkeepRules *rules, Race *race, Bill *bill, gboolean in_debt)
{
    if (in_debt)
        race->shortfall = fmin(race->shortfall + rules->shortfall_step, rules->shortfall_max);
    else if (bill->recovering)
        race->shortfall -= rules->shortfall_step;
    if (at_most(race->shortfall, 0))
        race->shortfall = 0;
    bill->recovering = !in_debt && !bill->recovering && race->shortfall > 0;
}

void phase_upkeep(Game *game)
{
    const UpkeepRules *rules = &game->rules->upkeep;
    g_autofree double *people = g_new0(double, game->race_count);

    for (Planet *planet = game->planets; planet < game->planets + game->planet_count; planet++)
        if (planet->owner != NO_RACE)
            people[planet->owner] += planet->population;
    for (int index = 0; index < game->race_count; index++) {
        Race *race = &game->races[index];
        Bill *bill = bill_of(game->house, index);
        double *doubloons = &game_market(game)->accounts[index].doubloons, mass = 0;

        for (guint i = 0; i < race->groups->len; i++)
            mass += type_mass(race_type(race, race_group(race, i)->type)) *
                    (double)race_group(race, i)->ships;
        bill->cost = mass * rules->mass_cost;
        bill->taxes = people[index] * rules->tax;
        bill->deserted = 0;
        *doubloons += bill->taxes - bill->cost;
        if (about_equal(*doubloons, 0))
            *doubloons = 0;
        follow_debt(rules, race, bill, *doubloons < 0);
    }
}

/* A part of a ship is a chance to lose it, so that splitting a group saves nothing. */
void phase_desertion(Game *game)
{
    for (int index = 0; index < game->race_count; index++) {
        Race *race = &game->races[index];
        Bill *bill = bill_of(game->house, index);
        double debt = -game_market(game)->accounts[index].doubloons;

        if (debt <= 0 || bill->cost == 0)
            continue;

        Random random = random_stream(game->seed, game->turn, "desertion", index);
        double share = game->rules->upkeep.desertion * fmin(1, debt / bill->cost);

        for (guint i = 0; i < race->groups->len; i++) {
            Group *group = race_group(race, i);
            gint64 lost = (gint64)(share * (double)group->ships + random_unit(&random));

            lost = MIN(lost, group->ships);
            group->ships -= lost;
            bill->deserted += lost;
        }
        race_sweep(race);
    }
}

/* ---- The report ---- */

static const Column columns[] = {
    {.key = "race"},
    {"T", "taxes", RIGHT, NULL},
    {"C", "cost", RIGHT, NULL},
    {"L", "ships_lost", RIGHT, NULL},
    {"%", "shortfall", RIGHT, NULL},
    {0},
};

static void rows(Table *table, const View *view, const KnownRace *race)
{
    const Bill *bill = bill_of(view->house, race_place(view, race));

    if (!race->dead)
        table_row(table, cell_word(race->name), cell_number(bill->taxes), cell_number(bill->cost),
                  cell_count(bill->deserted), cell_number(100 * race->whole->shortfall));
}

const Contents upkeep_contents = {.columns = columns, .rows = rows};

static void summarise(const View *view, GString *out)
{
    gint64 deserted = bill_of(view->house, view->reader)->deserted;

    if (deserted > 0)
        g_string_append_printf(out, "Ships lost to debt: %" G_GINT64_FORMAT "\n", deserted);
    if (view->own->whole->shortfall > 0)
        g_string_append_printf(out, "Debt has cut your production by %.4g%%.\n",
                               100 * view->own->whole->shortfall);
}

/* ---- Saving ---- */

static void code(Coder *coder, Game *game, int kind, int number)
{
    if (kind != PIECE_RACE)
        return;

    Bill *bill = bill_of(game->house, number);

    code_real(coder, &game->races[number].shortfall);
    code_real(coder, &bill->cost);
    code_real(coder, &bill->taxes);
    code_long(coder, &bill->deserted, 0, G_MAXINT64);
    code_flag(coder, &bill->recovering);
}

static void write_file(const Game *game, json_t *top)
{
    for (int race = 0; race < game->race_count; race++) {
        const Bill *bill = bill_of(game->house, race);

        put(race_object(top, race), "shortfall", json_real(game->races[race].shortfall));
        put(race_object(top, race), "upkeep",
            json_pack("{sf sf sI sb}", "cost", bill->cost, "taxes", bill->taxes, "ships_lost",
                      (json_int_t)bill->deserted, "recovering", bill->recovering));
    }
}

static void read_file(const Reading *reading, const Node *top)
{
    Game *game = reading->game;

    FOR_EACH_ITEM (item, top, "races") {
        Node node = node_member(&item, "upkeep");
        Bill *bill = bill_of(game->house, item.index);

        game->races[item.index].shortfall =
            node_real(&item, "shortfall", 0, 0, game->rules->upkeep.shortfall_max);
        if (!node.json || !node_open(&node, KEYS("cost", "taxes", "ships_lost", "recovering"), 0))
            continue;
        bill->cost = node_real(&node, "cost", 0, 0, POWER_MAX);
        bill->taxes = node_real(&node, "taxes", 0, 0, POWER_MAX);
        bill->deserted = node_whole(&node, "ships_lost", 0, 0, SHIPS_MAX);
        bill->recovering = node_flag(&node, "recovering", FALSE);
    }
}

const HouseRule upkeep_rule = {
    .name = "upkeep",
    .noun = "upkeep",
    .letter = 'U',
    .keys = keys,
    .prepare = prepare,
    .begin = begin,
    .copy = copy,
    .end = g_free,
    .code = code,
    .file_keys = {[IN_RACE] = KEYS("shortfall", "upkeep")},
    .write = write_file,
    .read = read_file,
    .summarise = summarise,
};
