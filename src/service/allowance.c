#include "allowance.h"

#include "coming_turns.h"
#include "galaxy/base/address.h"
#include "galaxy/store/sending.h"

#define FACT_LEARNT "learnt allowance"
#define FACT_LEARNT_TIME "learnt allowance time"

/* No provider's daily limit is below LEAST_LEARNT: such a refusal had another cause. */
enum { LEAST_LEARNT = 50, LEARNT_LIFE = 30 * DAY };

/* However many reports are to come, they leave so many percent to the rest. */
enum { UNRESERVED = 10 };

/* One player's replies are urgent up to so many percent of a day's letters, but at least so many.
 */
enum { FAIR_PERCENT = 5, FAIR_LEAST = 10 };

/* Letters leave in this order, and each tier leaves more of the allowance unused than the last. */
typedef enum {
    TIER_TURN,
    TIER_REPLY,
    TIER_SIGN_IN,
    TIER_CODE,
    TIER_CHAT,
    TIER_STRANGER,
    TIERS
} Tier;

static const Tier tiers[POST_KINDS] = {
    [POST_REPORT] = TIER_TURN,       [POST_NOTICE] = TIER_TURN, [POST_DEADLINE] = TIER_TURN,
    [POST_GM] = TIER_TURN,           [POST_REPLY] = TIER_REPLY, [POST_REMINDER] = TIER_REPLY,
    [POST_CODE] = TIER_CODE,         [POST_CHAT] = TIER_CHAT,   [POST_TIMES] = TIER_CHAT,
    [POST_STRANGER] = TIER_STRANGER, [POST_CHANGE] = TIER_TURN, [POST_SIGN_IN] = TIER_SIGN_IN,
    [POST_PROOF] = TIER_CODE,
};

/* What a tier leaves unused of an allowance. */
typedef struct {
    int percent;
    gboolean reserve; /* also room for the reports of the turns to come */
} Spare;

/* A reply is worth most just before a deadline, and a report can bear an hour's wait. */
static const Spare hourly_spares[TIERS] = {[TIER_SIGN_IN] = {10, FALSE},
                                           [TIER_CODE] = {10, FALSE},
                                           [TIER_CHAT] = {20, TRUE},
                                           [TIER_STRANGER] = {20, TRUE}};
static const Spare daily_spares[TIERS] = {[TIER_REPLY] = {5, TRUE},
                                          [TIER_SIGN_IN] = {10, TRUE},
                                          [TIER_CODE] = {15, TRUE},
                                          [TIER_CHAT] = {30, TRUE},
                                          [TIER_STRANGER] = {30, TRUE}};

/* The most percent of a day's letters that forged mail can cause. */
static const int daily_shares[TIERS] = {[TIER_CODE] = 25, [TIER_STRANGER] = 20};

/* ---- The room ---- */

typedef struct {
    int room[TIERS];     /* for letters of a tier, together with all that go before them */
    int share[TIERS];    /* for that tier's own */
    int fair;            /* the replies to one player that are urgent */
    GHashTable *replies; /* how many each seat has had today; NULL without a daily limit */
} Allowance;

static void allowance_clear(Allowance *allowance)
{
    g_clear_pointer(&allowance->replies, g_hash_table_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Allowance, allowance_clear)

typedef struct {
    gint64 now;
    GArray *departures; /* of the last day */
    GArray *turns;      /* of the next */
} Traffic;

static int percent_of(int whole, int percent)
{
    return (int)((gint64)whole * percent / 100);
}

static int sent_after(const Traffic *traffic, gint64 time)
{
    int count = 0;

    FOR_EACH_IN (const Departure, departure, traffic->departures)
        count += departure->time > time;
    return count;
}

/* A letter that leaves now counts against every turn of the coming period, together with the
 * earlier turns' reports and with what has left less than a period before that turn. */
static int room_beside_reports(const Traffic *traffic, int limit, int period)
{
    int room = limit - sent_after(traffic, traffic->now - period), reports = 0;

    FOR_EACH_IN (const ComingTurn, turn, traffic->turns) {
        if (turn->time >= traffic->now + period || (!turn->scheduled && period < DAY))
            continue;
        reports = MIN(reports + turn->reports, limit - percent_of(limit, UNRESERVED));
        int left = limit - reports - sent_after(traffic, turn->time - period);

        room = MIN(room, left);
    }
    return room;
}

/* For the tiers from `first` on. A limit of 0 is none. */
static void apply_limit(Allowance *allowance, const Traffic *traffic, int limit, int period,
                        Tier first)
{
    const Spare *spares = period == HOUR ? hourly_spares : daily_spares;

    if (!limit)
        return;
    int whole = limit - sent_after(traffic, traffic->now - period);
    int beside_reports = room_beside_reports(traffic, limit, period);

    for (Tier tier = first; tier < TIERS; tier++) {
        int room = (spares[tier].reserve ? beside_reports : whole) -
                   percent_of(limit, spares[tier].percent);

        allowance->room[tier] = MIN(allowance->room[tier], room);
    }
}

/* Returns how many that makes. */
static int count_reply(Allowance *allowance, gint64 seat)
{
    int count = GPOINTER_TO_INT(g_hash_table_lookup(allowance->replies, &seat)) + 1;

    g_hash_table_insert(allowance->replies, g_memdup2(&seat, sizeof seat), GINT_TO_POINTER(count));
    return count;
}

static void apply_shares(Allowance *allowance, const Traffic *traffic, int limit)
{
    for (Tier tier = 0; tier < TIERS; tier++)
        if (daily_shares[tier])
            allowance->share[tier] = MAX(percent_of(limit, daily_shares[tier]), 1);
    allowance->fair = MAX(percent_of(limit, FAIR_PERCENT), FAIR_LEAST);
    allowance->replies = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    FOR_EACH_IN (const Departure, departure, traffic->departures) {
        if (post_is_for_stranger(departure->kind))
            allowance->share[tiers[departure->kind]]--;
        else if (departure->kind == POST_REPLY || departure->kind == POST_NOTICE)
            count_reply(allowance, departure->seat);
    }
}

static Allowance allowance_now(Host *host)
{
    const Config *config = host->config;
    int learnt = allowance_learnt(host), daily = learnt ? learnt : config->send_daily;
    int period = daily ? DAY : HOUR;
    Allowance allowance = {0};

    for (Tier tier = 0; tier < TIERS; tier++)
        allowance.room[tier] = allowance.share[tier] = G_MAXINT;
    if (!daily && !config->send_rate)
        return allowance;
    g_autoptr(GArray) departures = sending_departures(host->store, host->now - period, host->now);
    g_autoptr(GArray) turns = coming_turns(host, host->now + period);
    Traffic traffic = {host->now, departures, turns};

    apply_limit(&allowance, &traffic, config->send_rate, HOUR, TIER_TURN);
    apply_limit(&allowance, &traffic, config->send_daily, DAY, TIER_TURN);
    /* It is a guess, so only the provider itself may stop a report. */
    apply_limit(&allowance, &traffic, learnt, DAY, TIER_REPLY);
    if (daily)
        apply_shares(&allowance, &traffic, daily);
    return allowance;
}

/* ---- Choosing ---- */

static gboolean take(Allowance *allowance, Tier tier)
{
    if (allowance->room[tier] <= 0 || allowance->share[tier] <= 0)
        return FALSE;
    allowance->share[tier]--;
    for (Tier each = 0; each < TIERS; each++)
        allowance->room[each]--;
    return TRUE;
}

static Tier tier_of(const Host *host, Allowance *allowance, const Queued *letter)
{
    gboolean asked_for = letter->kind == POST_REPLY || letter->repeat ||
                         (letter->kind == POST_NOTICE && letter->secret);
    Tier tier = letter->repeat ? TIER_REPLY : tiers[letter->kind];

    /* One player who writes without end must not use up the others' replies, or their reports. */
    if (asked_for && letter->seat && allowance->replies &&
        count_reply(allowance, letter->seat) > allowance->fair)
        return TIER_CHAT;
    /* Else a busy server would never send it. */
    if (tier == TIER_CHAT && (ABS(host->now - letter->time) >= DAY ||
                              address_equal(letter->recipient, host->config->gm_address)))
        return TIER_REPLY;
    return tier;
}

gboolean allowance_choose(Host *host, const GPtrArray *due, GPtrArray *chosen)
{
    if (!due->len)
        return FALSE;
    g_auto(Allowance) allowance = allowance_now(host);
    g_autofree Tier *tier_at = g_new(Tier, due->len);
    gboolean is_short = FALSE;

    for (guint i = 0; i < due->len; i++)
        tier_at[i] = tier_of(host, &allowance, due->pdata[i]);
    for (Tier tier = 0; tier < TIERS; tier++)
        for (guint i = 0; i < due->len; i++) {
            Queued *letter = due->pdata[i];

            if (tier_at[i] != tier)
                continue;
            if (take(&allowance, tier))
                g_ptr_array_add(chosen, letter);
            else if (!post_is_for_stranger(letter->kind))
                is_short = TRUE;
        }
    return is_short;
}

gboolean allowance_has_room_for_reply(Host *host)
{
    g_auto(Allowance) allowance = allowance_now(host);

    return take(&allowance, TIER_REPLY);
}

/* ---- The provider's own limit ---- */

/* The busiest day and not the last: a refusal for another cause must not lower the limit. */
void allowance_learn(Host *host)
{
    int peak = sending_peak(host->store, DAY);

    if (peak < LEAST_LEARNT)
        return;
    if (peak != store_fact(host->store, FACT_LEARNT))
        host_log(host, "the provider seems to take %d letters a day; set [send] daily", peak);
    store_set_fact(host->store, FACT_LEARNT, peak);
    store_set_fact(host->store, FACT_LEARNT_TIME, host->now);
}

void allowance_forget(Host *host)
{
    if (store_fact(host->store, FACT_LEARNT))
        store_set_fact(host->store, FACT_LEARNT, 0);
}

int allowance_learnt(Host *host)
{
    int learnt = (int)store_fact(host->store, FACT_LEARNT), daily = host->config->send_daily;

    if (!learnt || (daily && daily <= learnt))
        return 0;
    gint64 age = host->now - store_fact(host->store, FACT_LEARNT_TIME);

    return age >= 0 && age < LEARNT_LIFE ? learnt : 0;
}
