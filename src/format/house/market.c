/* The market in a report. */
#include "galaxy/engine/market.h"

#include "formats.h"

static const Column price_columns[] = {
    {"G", "good", LEFT, NULL}, {"B", "buy", RIGHT, NULL}, {"S", "sell", RIGHT, NULL}, {0}};

static void price_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    const Market *market = view_market(view);

    for (int good = GOODS; good-- > 0;)
        table_row(table, cell_word(ware_names[good]), cell_number(market->buy[good]),
                  cell_number(market->sell[good]));
}

const Contents price_contents = {.columns = price_columns, .rows = price_rows};

static const Column pool_columns[] = {
    {"T", "turnover", RIGHT, NULL}, {"P", "pool", RIGHT, NULL}, {0}};

static void pool_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    double turnover = view_market(view)->turnover;

    table_row(table, cell_number(turnover), cell_number(turnover * view->rules->market.pool_share));
}

const Contents pool_contents = {.columns = pool_columns, .rows = pool_rows};

static const Account *account_of(const View *view, const KnownRace *race)
{
    return &view_market(view)->accounts[race_place(view, race)];
}

/* A debt has a column of its own: no number in a report has a sign. What a race has is rounded
 * down, so that it can hand over all that it reads of. */
static const Column account_columns[] = {
    {.key = "race"},
    {"$", "doubloons", RIGHT, NULL},
    {"D", "debt", RIGHT, NULL},
    {"P", "points", RIGHT, NULL},
    {0},
};

static void account_rows(Table *table, const View *view, const KnownRace *race)
{
    const Account *account = account_of(view, race);

    if (!race->dead)
        table_row(table, cell_word(race->name), cell_number(floor2(fmax(0, account->doubloons))),
                  cell_number(fmax(0, -account->doubloons)), cell_number(floor2(account->points)));
}

const Contents account_contents = {.columns = account_columns, .rows = account_rows};

// clang-format off
#define ENTRY_COLUMNS \
    {.key = "race"}, {"K", "kind", LEFT, NULL}, {"R", "partner", LEFT, NULL}, \
    {"N", "planet", LEFT, NULL}, {"G", "ware", LEFT, NULL}, {"A", "asked", RIGHT, NULL}
#define ENTRY_CELLS(view, race, entry) \
    cell_word((race)->name), cell_word(entry_names[(entry)->kind]), \
    (entry)->partner == NO_RACE ? cell_none() : cell_word((view)->races[(entry)->partner].name), \
    cell_planet(view, (entry)->planet), cell_word(ware_names[(entry)->ware]), \
    (entry)->asked == NUMBER_MAX ? cell_none() : cell_number((entry)->asked)
// clang-format on

static const Column order_columns[] = {ENTRY_COLUMNS, {0}};

static void order_rows(Table *table, const View *view, const KnownRace *race)
{
    const GArray *orders = account_of(view, race)->orders;

    for (guint i = 0; i < orders->len && !race->dead; i++)
        table_row(table, ENTRY_CELLS(view, race, entry_at(orders, i)));
}

const Contents market_order_contents = {.columns = order_columns, .rows = order_rows};

static const Column ledger_columns[] = {
    ENTRY_COLUMNS,
    {"Q", "done", RIGHT, NULL},
    {"$", "doubloons", RIGHT, NULL},
    {"", "verdict", LEFT, NULL},
    {0},
};

static void ledger_rows(Table *table, const View *view, const KnownRace *race)
{
    const GArray *ledger = account_of(view, race)->ledger;

    for (guint i = 0; i < ledger->len; i++) {
        const MarketEntry *entry = entry_at(ledger, i);
        gboolean priced = entry_is_trade(entry) || entry->kind == ENTRY_BID;

        table_row(table, ENTRY_CELLS(view, race, entry), cell_number(entry->done),
                  priced ? cell_number(entry->doubloons) : cell_none(),
                  cell_word(verdict_names[entry->verdict]));
    }
}

const Contents ledger_contents = {.columns = ledger_columns, .rows = ledger_rows};

static void summary(const View *view, Message *lines)
{
    const Account *account = account_of(view, view->own);
    gboolean cut = FALSE;

    for (guint i = 0; i < account->ledger->len; i++)
        cut |= entry_at(account->ledger, i)->verdict != VERDICT_DONE;
    if (account->doubloons < 0)
        say(lines, "Debt: %.2f, trade points: %.2f\n", -account->doubloons,
            floor2(account->points));
    else
        say(lines, "Doubloons: %.2f, trade points: %.2f\n", floor2(account->doubloons),
            floor2(account->points));
    if (cut)
        say(lines, "A market order was cut down or failed: see your ledger.\n");
}

IN_ENGLISH(summary)

const HouseFormat market_format = {
    .code = market_code,
    .file_keys = {[IN_GAME] = KEYS("market"),
                  [IN_RACE] = KEYS("doubloons", "points", "market_orders", "ledger")},
    .write = market_write,
    .read = market_read,
    .summary = summary,
    .summarise = summarise,
};
