/* Upkeep in reports, pieces and game files. */
#include "galaxy/engine/upkeep.h"
#include "formats.h"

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

static void summary(const View *view, Message *lines)
{
    gint64 deserted = bill_of(view->house, view->reader)->deserted;

    if (deserted > 0)
        say(lines, "Ships lost to debt: %lld\n", (long long)deserted);
    if (view->own->whole->shortfall > 0)
        say(lines, "Debt has cut your production by %.4g%%.\n", 100 * view->own->whole->shortfall);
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

IN_ENGLISH(summary)

const HouseFormat upkeep_format = {
    .code = code,
    .file_keys = {[IN_RACE] = KEYS("shortfall", "upkeep")},
    .write = write_file,
    .read = read_file,
    .summary = summary,
    .summarise = summarise,
};
