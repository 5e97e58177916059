/* The market in stored pieces and in game files. */
#include "galaxy/engine/market.h"

#include "formats.h"

/* Whether an entry has the partner, planet and ware that its kind needs. */
static gboolean entry_is_sound(const MarketEntry *entry, int race, gboolean in_ledger)
{
    gboolean partnered = entry->partner != NO_RACE, placed = entry->planet != NO_PLANET;

    if (entry_is_trade(entry))
        return !partnered && placed && entry->ware < GOODS;
    if (entry_is_deal(entry))
        return partnered && entry->partner != race && placed && entry->ware < POINTS;
    if (entry->kind == ENTRY_BID)
        return !partnered && !placed && entry->ware == POINTS &&
               entry->asked == floor(entry->asked);
    return in_ledger;
}

/* ---- Pieces ---- */

static void code_entries(Coder *coder, const Game *game, int race, GArray *entries,
                         gboolean in_ledger)
{
    for (guint i = 0, count = code_length(coder, entries); i < count; i++) {
        MarketEntry *entry = entry_at(entries, i);
        MarketEntryKind kind = code_value(coder, entry->kind, 0, ENTRY_KINDS - 1);
        Verdict verdict = code_value(coder, entry->verdict, 0, VERDICTS - 1);

        if (coder->reading)
            *entry = (MarketEntry){.kind = kind, .verdict = verdict};
        code_int(coder, &entry->partner, NO_RACE, game->race_count - 1);
        code_int(coder, &entry->planet, NO_PLANET, game->planet_count);
        code_int(coder, &entry->ware, 0, WARES - 1);
        code_real(coder, &entry->asked);
        code_real(coder, &entry->done);
        code_real(coder, &entry->doubloons);
        coder->damaged |= !entry_is_sound(entry, race, in_ledger);
    }
}

void market_code(Coder *coder, Game *game, int kind, int number)
{
    Market *market = game_market(game);

    if (kind == PIECE_HEAD) {
        code_reals(coder, market->buy, GOODS);
        code_reals(coder, market->sell, GOODS);
        code_reals(coder, market->bought, GOODS);
        code_reals(coder, market->sold, GOODS);
        code_real(coder, &market->sold_in_all);
        code_real(coder, &market->turnover);
    } else if (kind == PIECE_RACE) {
        Account *account = &market->accounts[number];

        code_real(coder, &account->doubloons);
        code_real(coder, &account->points);
        code_entries(coder, game, number, account->orders, FALSE);
        code_entries(coder, game, number, account->ledger, TRUE);
    }
}

/* ---- Writing a game file ---- */

static json_t *entries_json(const Game *game, const GArray *entries, gboolean in_ledger)
{
    json_t *list = json_array();

    for (guint i = 0; i < entries->len; i++) {
        const MarketEntry *entry = entry_at(entries, i);
        json_t *json = json_pack("{ss ss sf}", "kind", entry_names[entry->kind], "ware",
                                 ware_names[entry->ware], "asked", entry->asked);

        if (entry->partner != NO_RACE)
            put(json, "partner", json_string(game->races[entry->partner].name));
        if (entry->planet != NO_PLANET)
            put(json, "planet", json_integer(entry->planet));
        if (in_ledger)
            json_object_update_new(json, json_pack("{sf sf ss}", "done", entry->done, "doubloons",
                                                   entry->doubloons, "verdict",
                                                   verdict_names[entry->verdict]));
        json_array_append_new(list, json);
    }
    return list;
}

void market_write(const Game *game, json_t *top)
{
    const Market *market = game_market(game);
    json_t *json =
        json_pack("{sf sf}", "turnover", market->turnover, "sold_in_all", market->sold_in_all);

    for (int good = GOODS; good-- > 0;)
        put(json, ware_names[good],
            json_pack("{sf sf sf sf}", "buy", market->buy[good], "sell", market->sell[good],
                      "bought", market->bought[good], "sold", market->sold[good]));
    put(top, "market", json);
    for (int race = 0; race < game->race_count; race++) {
        const Account *account = &market->accounts[race];

        json = race_object(top, race);
        put(json, "doubloons", json_real(account->doubloons));
        put(json, "points", json_real(account->points));
        put_unless_empty(json, "market_orders", entries_json(game, account->orders, FALSE));
        put_unless_empty(json, "ledger", entries_json(game, account->ledger, TRUE));
    }
}

/* ---- Reading a game file ---- */

static void read_prices(const Node *node, Market *market)
{
    node_open(node, KEYS("MAT", "CAP", "COL", "turnover", "sold_in_all"), 0);
    market->turnover = node_real(node, "turnover", 0, 0, POWER_MAX);
    market->sold_in_all = node_real(node, "sold_in_all", 0, 0, AMOUNT_MAX);
    for (int good = 0; good < GOODS; good++) {
        Node item = node_member(node, ware_names[good]);

        if (!item.json || !node_open(&item, KEYS("buy", "sell", "bought", "sold"), 2))
            continue;
        market->buy[good] = round2(node_real(&item, "buy", PRICE_MIN, PRICE_MIN, PRICE_MAX));
        market->sell[good] =
            round2(node_real(&item, "sell", PRICE_MIN, PRICE_MIN, market->buy[good]));
        market->bought[good] = node_real(&item, "bought", 0, 0, AMOUNT_MAX);
        market->sold[good] = node_real(&item, "sold", 0, 0, AMOUNT_MAX);
    }
}

static MarketEntry read_entry(const Reading *reading, const Node *node, gboolean in_ledger)
{
    MarketEntry entry = {0};

    node_open(node,
              in_ledger ? KEYS("kind", "ware", "asked", "partner", "planet", "done", "doubloons",
                               "verdict")
                        : KEYS("kind", "ware", "asked", "partner", "planet"),
              3);
    entry.kind = node_keyword(node, "kind", entry_names, 0);
    entry.ware = node_keyword(node, "ware", ware_names, 0);
    entry.asked = in_ledger ? node_real(node, "asked", 0, 0, POWER_MAX)
                            : node_real(node, "asked", 1, 0.01, NUMBER_MAX);
    entry.partner = load_race_name(reading, node, "partner", NO_RACE);
    entry.planet = load_planet_number(reading, node, "planet");
    entry.done = node_real(node, "done", 0, 0, POWER_MAX);
    entry.doubloons = node_real(node, "doubloons", 0, 0, POWER_MAX);
    entry.verdict = node_keyword(node, "verdict", verdict_names, VERDICT_DONE);
    if (!entry_is_sound(&entry, node->parent->index, in_ledger))
        node_refuse(node, NULL, "has a partner, planet, ware or amount that does not fit its kind");
    return entry;
}

/* The commands leave no two orders for one thing, and keep a deal's together and at one planet. */
static gboolean clashes(const GArray *orders, const MarketEntry *entry)
{
    for (guint i = 0; i < orders->len; i++) {
        const MarketEntry *old = entry_at(orders, i);

        if (old->partner != entry->partner)
            continue;
        if (entry_is_deal(entry) && (old->planet != entry->planet ||
                                     entry_at(orders, orders->len - 1)->partner != entry->partner))
            return TRUE;
        if (old->kind == entry->kind && old->planet == entry->planet && old->ware == entry->ware)
            return TRUE;
    }
    return FALSE;
}

static void read_account(const Reading *reading, const Node *node, Account *account)
{
    account->doubloons = node_real(node, "doubloons", account->doubloons, -POWER_MAX, POWER_MAX);
    account->points = node_real(node, "points", account->points, 0, POWER_MAX);
    if (node_count(node, "market_orders") > MARKET_ORDERS_MAX)
        node_refuse(node, "market_orders", "must list at most %d", MARKET_ORDERS_MAX);
    FOR_EACH_ITEM (item, node, "market_orders") {
        MarketEntry entry = read_entry(reading, &item, FALSE);

        if (clashes(account->orders, &entry))
            node_refuse(&item, NULL, "repeats an earlier order, or stands apart from its deal");
        g_array_append_val(account->orders, entry);
    }
    FOR_EACH_ITEM (item, node, "ledger") {
        MarketEntry entry = read_entry(reading, &item, TRUE);

        g_array_append_val(account->ledger, entry);
    }
}

void market_read(const Reading *reading, const Node *top)
{
    Market *market = game_market(reading->game);
    Node prices = node_member(top, "market");

    if (prices.json)
        read_prices(&prices, market);
    FOR_EACH_ITEM (item, top, "races")
        read_account(reading, &item, &market->accounts[item.index]);
}
