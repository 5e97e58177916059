/* Orders for the market: I, E, $ and =. They are kept until the turn runs. */
#include "galaxy/base/text.h"
#include "galaxy/engine/deal.h"
#include "market.h"

#define DEAL_EXAMPLE "= Beta #1 100 MAT FOR 20 CAP 500 DOUBLOONS"

static Account *own_account(const Order *order)
{
    return &game_market(order->game)->accounts[order->self];
}

/* Whether a new order takes the place of an old one. */
static gboolean replaces(const MarketEntry *new, const MarketEntry *old)
{
    if (entry_is_deal(new))
        return old->partner == new->partner;
    return old->kind == new->kind && old->planet == new->planet && old->ware == new->ware;
}

/* Drops the orders that `pattern` replaces, and adds `count` entries at the end. */
static gboolean place_orders(Order *order, const MarketEntry *pattern, const MarketEntry *entries,
                             guint count, GError **error)
{
    GArray *orders = own_account(order)->orders;
    guint first = 0, replaced = 0;

    /* What one order replaces was added together. */
    while (first < orders->len && !replaces(pattern, entry_at(orders, first)))
        first++;
    while (first + replaced < orders->len && replaces(pattern, entry_at(orders, first + replaced)))
        replaced++;
    if (orders->len - replaced + count > MARKET_ORDERS_MAX)
        return refuse_limit(error, "a race may have %d market orders a turn; cancel one first",
                            MARKET_ORDERS_MAX);
    if (replaced > 0) {
        g_array_remove_range(orders, first, replaced);
        order_add_remark(order, count ? message_of("it replaces the earlier order")
                                      : message_of("the order is cancelled"));
    } else if (count == 0) {
        order_remark(order, "there was no such order to cancel");
    }
    g_array_append_vals(orders, entries, count);
    return TRUE;
}

static gboolean word_is(const char *word, const char *keyword)
{
    return g_ascii_strcasecmp(word, keyword) == 0;
}

/* 0, which cancels, if there is no word. */
static gboolean read_amount(Order *order, const char *word, double *amount, GError **error)
{
    *amount = word ? NUMBER_MAX : 0;
    if (!word || word_is(word, "max"))
        return TRUE;
    return latin_check_twin(word, max_keyword, error) && amount_check_comma(word, error) &&
           read_number(order, word, amount, error) &&
           (*amount > 0 || !strpbrk(word, "123456789") ||
            refuse(error, "%s is too small; write at least 0.01, or 0 to cancel", word));
}

static gboolean order_trade(Order *order, MarketEntryKind kind, char *const *word, GError **error)
{
    const Market *market = game_market(order->game);
    MarketEntry entry = {.kind = kind, .partner = NO_RACE};
    Planet *planet;

    if (!read_own_planet(order, word[1], &planet, error) ||
        !read_keyword(word[2], ware_names, GOODS, &entry.ware, error) ||
        !read_amount(order, word[3], &entry.asked, error))
        return FALSE;
    entry.planet = planet->number;
    if (!place_orders(order, &entry, &entry, entry.asked > 0, error))
        return FALSE;
    if (entry.asked == 0)
        return TRUE;

    double quota = quota_of(&order->rules->market, entry.ware);

    order_remark(order, "at %.2f doubloons a unit",
                 (kind == ENTRY_BUY ? market->buy : market->sell)[entry.ware]);
    if (entry.asked < NUMBER_MAX && !at_most(entry.asked, quota))
        order_remark(order, "your quota is %.2f a turn", quota);
    if (count_down(own_account(order)->points) == 0)
        order_remark(order, "but you have no trade point to move goods with; produce TRADE first");
    return TRUE;
}

static gboolean command_buy(Order *order, char *const *word, GError **error)
{
    return order_trade(order, ENTRY_BUY, word, error);
}

static gboolean command_sell(Order *order, char *const *word, GError **error)
{
    return order_trade(order, ENTRY_SELL, word, error);
}

static gboolean command_bid(Order *order, char *const *word, GError **error)
{
    MarketEntry entry = {.kind = ENTRY_BID, .partner = NO_RACE, .ware = POINTS};
    int points = (int)NUMBER_MAX;

    if (!latin_check_twin(word[1], max_keyword, error) ||
        (!word_is(word[1], "max") && !read_whole(order, word[1], &points, error)))
        return FALSE;
    entry.asked = points;
    if (!place_orders(order, &entry, &entry, points > 0, error))
        return FALSE;
    if (points > 0 && count_down(own_account(order)->points) == 0)
        order_remark(order, "but you have no trade point to bid; produce TRADE first");
    return TRUE;
}

/* As in "30 COL FOR 100 MAT": pairs and FOR alone make an odd number of words. */
static gboolean lacks_planet(char *const *word)
{
    return (word_is(word[1], "$") || text_keyword(word[1], ware_names) >= 0) &&
           g_strv_length((char **)word) % 2 == 1;
}

static gboolean check_has_planet(char *const *word, GError **error)
{
    return !lacks_planet(word) ||
           refuse(error, "name one of your planets after the race, as in %s", DEAL_EXAMPLE);
}

static gboolean read_terms(Order *order, char *const *word, MarketEntry entry, GArray *entries,
                           GError **error)
{
    Planet *planet;

    if (!check_has_planet(word, error) || !read_own_planet(order, *word, &planet, error))
        return FALSE;
    entry.planet = planet->number;
    return deal_read_sides(word + 1, entry, DEAL_EXAMPLE, entries, error);
}

static gboolean vet_deal(Order *order, char *const *word, GError **error)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, TRUE, sizeof(MarketEntry));
    int partner;

    return read_living_race(order, word[1], &partner, error) && check_has_planet(word + 2, error) &&
           vet_planet(order, word[2], error) &&
           deal_read_sides(word + 3, (MarketEntry){0}, DEAL_EXAMPLE, entries, error);
}

static void append_side(GString *line, const GArray *entries, MarketEntryKind kind)
{
    FOR_EACH_IN (const MarketEntry, entry, entries)
        if (entry->kind == kind)
            g_string_append_printf(line, " %.12g %s", entry->asked, ware_names[entry->ware]);
}

/* The terms as they were understood, and ready to be passed on. */
static void remark_on_answer(Order *order, int partner, const GArray *entries)
{
    g_autoptr(GString) terms = g_string_new(NULL);

    append_side(terms, entries, ENTRY_GET);
    append_side(g_string_append(terms, " FOR"), entries, ENTRY_GIVE);
    order_remark(order, "%s must order \"= %s PLANET%s\"", order->game->races[partner].name,
                 order->race->name, terms->str);
}

/* What the race's planets produce in the coming turn is too late for a deal. */
static void remark_on_means(Order *order, const GArray *entries)
{
    const Account *account = own_account(order);
    double units = 0;

    FOR_EACH_IN (const MarketEntry, entry, entries) {
        if (entry->kind != ENTRY_GIVE)
            continue;

        double own = entry->ware == DOUBLOONS
                         ? floor2(fmax(0, account->doubloons))
                         : round2(game_planet(order->game, entry->planet)->stock[entry->ware]);

        units += entry->ware == DOUBLOONS ? 0 : entry->asked;
        if (!at_most(entry->asked, own))
            order_remark(order, "it will fail with only the %.2f %s that you have for it", own,
                         ware_names[entry->ware]);
    }

    double points = points_needed(&order->rules->market, units);

    if (points > count_down(account->points))
        order_remark(order,
                     "it will fail for want of trade points: it takes %.0f, and you have %.0f",
                     points, count_down(account->points));
}

static gboolean command_deal(Order *order, char *const *word, GError **error)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, TRUE, sizeof(MarketEntry));
    MarketEntry pattern = {.kind = ENTRY_GIVE};

    if (!read_living_race(order, word[1], &pattern.partner, error))
        return FALSE;
    if (pattern.partner == order->self)
        return refuse(error, "a deal is made with another race");
    if (word[2] && !read_terms(order, word + 2, pattern, entries, error))
        return FALSE;
    if (!place_orders(order, &pattern, (const MarketEntry *)entries->data, entries->len, error))
        return FALSE;
    if (entries->len > 0)
        remark_on_answer(order, pattern.partner, entries);
    remark_on_means(order, entries);
    if (entries->len > 0 && !order->race->peace[pattern.partner])
        order_remark(order, "it needs peace: add A %s", order->game->races[pattern.partner].name);
    return TRUE;
}

const Command market_commands[] = {
    {"I PLANET COL|CAP|MAT [AMOUNT]", 2, 3, .run = command_buy, .report_word = "Buy"},
    {"E PLANET COL|CAP|MAT [AMOUNT]", 2, 3, .run = command_sell, .report_word = "Sell"},
    {"$ POINTS", 1, 1, .run = command_bid, .timeless = TRUE, .report_word = "Bid"},
    {"= RACE PLANET [AMOUNT WARE]... FOR [AMOUNT WARE]...", 5, ARGUMENTS_MAX, .run = command_deal,
     .vet = vet_deal, .report_word = "Deal", .race = 1},
    {"= RACE", 1, 1, .run = command_deal, .timeless = TRUE},
    {0},
};
