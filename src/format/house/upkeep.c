/* Upkeep in reports, pieces and game files. */
#include "galaxy/engine/upkeep.h"
#include "galaxy/engine/market.h"
#include "house.h"

/* ---- The report ---- */

static void rows(Table *table, const View *view, const KnownRace *race)
{
    const Bill *bill = bill_of(view->house, race_place(view, race));

    if (race->dead)
        return;
    table_race_row(table, race);
    table_number(table, "T", "taxes", bill->taxes);
    table_number(table, "C", "cost", bill->cost);
    table_count(table, "L", "ships_lost", bill->deserted);
    table_number(table, "%", "shortfall", 100 * race->whole->shortfall);
}

static void warn_of_debt(const View *view, Message *lines)
{
    const Bill *bill = bill_of(view->house, view->reader);
    double doubloons = view_market(view)->accounts[view->reader].doubloons;
    double net = bill->cost - bill->taxes;

    if (view->ended || doubloons < 0 || at_most(2 * net, doubloons))
        return;
    int turns = at_most(net, doubloons) ? 2 : 1;

    say_plural(lines,
               "Warning: your ships cost %.2f more than your taxes brought. At that\n"
               "rate, and with no other income, you are in debt in %d turn.\n",
               "Warning: your ships cost %.2f more than your taxes brought. At that\n"
               "rate, and with no other income, you are in debt in %d turns.\n",
               turns, net, turns);
}

static void summary(const View *view, Message *lines)
{
    gint64 deserted = bill_of(view->house, view->reader)->deserted;

    warn_of_debt(view, lines);
    if (deserted > 0)
        say(lines, "Ships lost to debt: %lld\n", (long long)deserted);
    if (view->own->whole->shortfall > 0)
        say(lines, "Debt has cut your production by %.4g%%.\n", 100 * view->own->whole->shortfall);
}

static void warn_of_gift(const View *view, const Gift *gift, Message *lines)
{
    say(lines,
        "Warning: if you still have those ships, they cost you %.2f doubloons a turn from turn %d "
        "on. K scraps ships, and "
        "O GIFTS NO refuses further gifts.\n",
        round2(gift->mass * view->rules->upkeep.mass_cost), gift->turn + 2);
}

/* ---- Saving ---- */

static const Field bill_fields[] = {
    {"cost", NUMBER(REAL, Bill, cost, 0, POWER_MAX)},
    {"taxes", NUMBER(REAL, Bill, taxes, 0, POWER_MAX)},
    {"ships_lost", NUMBER(LONG, Bill, deserted, 0, SHIPS_MAX)},
    {"recovering", MEMBER(FLAG, Bill, recovering)},
    {0},
};

static void code_race(Coder *coder, Game *game, int race)
{
    code_real(coder, &game->races[race].shortfall);
    fields_code(coder, game, bill_fields, bill_of(game->house, race));
}

static void write_file(const Game *game, json_t *top)
{
    for (int race = 0; race < game->race_count; race++) {
        json_t *json = json_item_of(top, "races", race);

        json_put(json, "shortfall", json_real(game->races[race].shortfall));
        json_put(json, "upkeep", fields_json(game, bill_fields, bill_of(game->house, race)));
    }
}

static void read_file(const Reading *reading, const Node *top)
{
    Game *game = reading->game;

    FOR_EACH_ITEM (item, top, "races") {
        game->races[item.index].shortfall =
            node_real(&item, "shortfall", 0, 0, game->rules->upkeep.shortfall_max);
        fields_read_member(reading, &item, "upkeep", bill_fields, bill_of(game->house, item.index));
    }
}

static const Section sections[] = {
    {0, OWN, "Your Upkeep", "upkeep", .rows = rows},
    {0},
};

const HouseFormat upkeep_format = {
    .sections = sections,
    .scripts = KEYS("viewer/house-upkeep.js"),
    .summary = summary,
    .gift = warn_of_gift,
    .code = {[PIECE_RACE] = code_race},
    .file_keys = {[IN_RACE] = KEYS("shortfall", "upkeep")},
    .write = write_file,
    .read = read_file,
};
