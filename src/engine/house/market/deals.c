/* Deals between two races. Each race first sets aside what its own deals need, as if all were
 * agreed, so that no deal's fate depends on another partner or on a race's place in the list. */
#include "market.h"

typedef struct {
    int partner;
    int planet;
    double give[POINTS], get[POINTS]; /* by ware */
    Verdict verdict;                  /* of this side alone */
    double lacking[POINTS];           /* of what it gave, where a report rounded the stock up */
} Deal;

static Deal *find_deal(const GArray *deals, int partner)
{
    FOR_EACH_IN (Deal, deal, deals)
        if (deal->partner == partner)
            return deal;
    return NULL;
}

static GArray *list_deals(const Account *account)
{
    GArray *deals = g_array_new(FALSE, TRUE, sizeof(Deal));

    FOR_EACH_IN (const MarketEntry, entry, account->ledger) {
        if (!entry_is_deal(entry))
            continue;
        /* A deal's entries stand together. */
        if (deals->len == 0 || entry[-1].partner != entry->partner)
            g_array_append_vals(deals, &(Deal){.partner = entry->partner, .planet = entry->planet},
                                1);

        Deal *deal = &g_array_index(deals, Deal, deals->len - 1);

        (entry->kind == ENTRY_GIVE ? deal->give : deal->get)[entry->ware] += entry->asked;
    }
    return deals;
}

static double units(const double *wares)
{
    return wares[COL] + wares[CAP] + wares[MAT];
}

/* Whether a race can keep a deal, after those before it in its list that it can keep. */
static Verdict weigh_deal(const Session *session, int race, const Deal *first, const Deal *deal)
{
    const Account *account = &session->market->accounts[race];
    Verdict refusal = session_refusal(session, race, deal->planet);
    double needed[WARES] = {0};

    if (!session->game->races[race].peace[deal->partner])
        return VERDICT_AT_WAR;
    if (refusal != VERDICT_DONE && units(deal->give) + units(deal->get) > 0)
        return refusal;
    for (const Deal *kept = first; kept <= deal; kept++) {
        if (kept < deal && kept->verdict != VERDICT_DONE)
            continue;
        for (int good = 0; good < GOODS && kept->planet == deal->planet; good++)
            needed[good] += kept->give[good];
        needed[DOUBLOONS] += kept->give[DOUBLOONS];
        needed[POINTS] += points_needed(session->rules, units(kept->give));
    }
    for (int good = 0; good < GOODS; good++)
        if (!session_has(session, deal->planet, good, needed[good]))
            return VERDICT_NO_GOODS;
    if (!at_most(needed[DOUBLOONS], fmax(0, account->doubloons)))
        return VERDICT_NO_DOUBLOONS;
    return needed[POINTS] <= count_down(account->points) ? VERDICT_DONE : VERDICT_NO_POINTS;
}

static gboolean are_agreed(const Deal *deal, const Deal *answer)
{
    if (!answer || answer->verdict != VERDICT_DONE)
        return FALSE;
    for (int ware = 0; ware < POINTS; ware++)
        if (!about_equal(deal->give[ware], answer->get[ware]) ||
            !about_equal(deal->get[ware], answer->give[ware]))
            return FALSE;
    return TRUE;
}

static void take_goods(Session *session, Deal *deal)
{
    double *stock = game_planet(session->game, deal->planet)->stock;

    for (int good = 0; good < GOODS; good++) {
        if (session->game->revision >= REVISION_TELLING && !at_most(deal->give[good], stock[good]))
            deal->lacking[good] = deal->give[good] - stock[good];
        stock[good] = fmax(0, stock[good] - deal->give[good]);
    }
}

static void fail_deal(Account *account, const Deal *deal)
{
    FOR_EACH_IN (MarketEntry, entry, account->ledger) {
        if (entry_is_deal(entry) && entry->partner == deal->partner) {
            entry->verdict = deal->verdict == VERDICT_DONE ? VERDICT_NOT_AGREED : deal->verdict;
            entry->done = 0;
        }
    }
}

/* Does one race's half, once both have given their goods. Those that it gets come with the
 * delivery. */
static void close_deal(Session *session, Account *account, const Deal *deal, const Deal *answer)
{
    FOR_EACH_IN (MarketEntry, entry, account->ledger) {
        if (entry_is_deal(entry) && entry->partner == deal->partner) {
            entry->verdict = VERDICT_DONE;
            entry->done =
                entry->asked - (entry->kind == ENTRY_GIVE ? deal : answer)->lacking[entry->ware];
        }
    }
    account->doubloons -= fmin(deal->give[DOUBLOONS], fmax(0, account->doubloons));
    account->doubloons += deal->get[DOUBLOONS];
    account_charge(account, session->rules, deal->partner, units(deal->give));
}

/* The partner's side of a deal that goes through; else NULL. */
static const Deal *agreed_answer(const GPtrArray *lists, int race, const Deal *deal)
{
    const Deal *answer = find_deal(lists->pdata[deal->partner], race);

    return deal->verdict == VERDICT_DONE && are_agreed(deal, answer) ? answer : NULL;
}

void session_deal(Session *session)
{
    Account *accounts = session->market->accounts;
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    for (int race = 0; race < session->game->race_count; race++) {
        GArray *deals = list_deals(&accounts[race]);

        FOR_EACH_IN (Deal, deal, deals)
            deal->verdict = weigh_deal(session, race, (const Deal *)deals->data, deal);
        g_ptr_array_add(lists, deals);
    }
    for (int race = 0; race < session->game->race_count; race++)
        FOR_EACH_IN (Deal, deal, (GArray *)lists->pdata[race])
            if (agreed_answer(lists, race, deal))
                take_goods(session, deal);
    for (int race = 0; race < session->game->race_count; race++) {
        FOR_EACH_IN (const Deal, deal, (GArray *)lists->pdata[race]) {
            const Deal *answer = agreed_answer(lists, race, deal);

            if (answer)
                close_deal(session, &accounts[race], deal, answer);
            else
                fail_deal(&accounts[race], deal);
        }
    }
}
