#include "delivery_plan.h"

#include "allowance.h"
#include "delivery_bundle.h"
#include "galaxy/service/proofs.h"

enum { LONGEST_PAUSE = HOUR, CODE_LIFE = 7 * DAY, ANSWER_LIFE = 3 * DAY };

int pause_after(int failures)
{
    return MIN(MINUTE << CLAMP(failures - 2, 0, 16), LONGEST_PAUSE);
}

/* A pause longer than any was set by a clock that was ahead. */
gboolean pause_lasts(const Host *host, gint64 retry_time)
{
    return retry_time > host->now && retry_time <= host->now + 2L * LONGEST_PAUSE;
}

void delivery_plan_free(DeliveryPlan *plan)
{
    g_clear_pointer(&plan->outage, outage_free);
    g_ptr_array_unref(plan->letters);
    g_ptr_array_unref(plan->waiting);
    g_free(plan);
}

/* ---- What is due ---- */

/* Answers to strangers that other mail has overtaken for days are of no use to anybody. */
static void mark_expired(Host *host, GPtrArray *waiting)
{
    gint64 settled = -1;

    FOR_EACH (Queued, letter, waiting) {
        int life = letter->kind == POST_CODE ? CODE_LIFE : ANSWER_LIFE;

        if (post_is_short_lived(letter->kind))
            letter->stale = host->now - letter->time >= PROOF_LIFE;
        if (letter->stale || !post_is_for_stranger(letter->kind) || host->now - letter->time < life)
            continue;
        if (settled < 0)
            settled = sending_settled_time(host->store, host->now);
        letter->stale = settled + DAY - letter->time >= life;
    }
}

/* A recipient's letters pause together, and so keep their order. A new report, notice or reply
 * ends the pause. */
static GHashTable *resting_recipients(const Host *host, const GPtrArray *waiting)
{
    GHashTable *resting = g_hash_table_new(g_str_hash, g_str_equal);

    FOR_EACH (Queued, letter, waiting)
        if (letter->blame != BLAME_NONE && pause_lasts(host, letter->retry_time))
            g_hash_table_insert(resting, letter->recipient, letter);
    FOR_EACH (const Queued, letter, waiting)
        if (!letter->attempts && letter->kind != POST_CHAT && letter->kind != POST_TIMES)
            g_hash_table_remove(resting, letter->recipient);
    return resting;
}

/* A letter in doubt does not pause while there is another to send, which may settle the doubt. */
static GPtrArray *due_letters(const Host *host, const GPtrArray *waiting, GHashTable *tried)
{
    g_autoptr(GHashTable) resting = resting_recipients(host, waiting);
    GPtrArray *due = g_ptr_array_new();

    FOR_EACH (Queued, letter, waiting) {
        const Queued *refused = g_hash_table_lookup(resting, letter->recipient);

        if (!letter->stale && !g_hash_table_contains(tried, &letter->id) &&
            (!refused || refused->blame == BLAME_DOUBT))
            g_ptr_array_add(due, letter);
    }
    return due;
}

static gboolean only_rests(const Host *host, const DeliveryPlan *plan)
{
    g_autoptr(GHashTable) resting = resting_recipients(host, plan->waiting);

    FOR_EACH (const Queued, letter, plan->letters)
        if (!g_hash_table_contains(resting, letter->recipient))
            return FALSE;
    return TRUE;
}

/* ---- The order ---- */

static int by_age(const void *a, const void *b)
{
    const Queued *first = *(Queued *const *)a, *second = *(Queued *const *)b;

    return (first->id > second->id) - (first->id < second->id);
}

/* Only one, lest the chat that a quota has brought into doubt go before the reports. The game
 * master's letters are urgent anyway, and may be the trial that has to follow it. */
static void put_doubt_first(GPtrArray *letters)
{
    for (guint i = 0; i < letters->len; i++) {
        const Queued *letter = letters->pdata[i];

        if (letter->blame == BLAME_DOUBT && letter->kind != POST_GM) {
            g_ptr_array_insert(letters, 0, g_ptr_array_steal_index(letters, i));
            return;
        }
    }
}

gboolean delivery_plan_is_all_new(const Host *host, const DeliveryPlan *plan)
{
    FOR_EACH (const Queued, letter, plan->letters)
        if (host->now - letter->time >= MINUTE)
            return FALSE;
    return TRUE;
}

/* Returns whether the allowance is short for the players. */
static gboolean choose_letters(Host *host, DeliveryPlan *plan, GHashTable *tried)
{
    g_autoptr(GPtrArray) due = due_letters(host, plan->waiting, tried);
    gboolean is_short =
        allowance_choose(host, due, plan->letters) || (plan->outage && plan->outage->over_quota);

    if (only_rests(host, plan))
        g_ptr_array_set_size(plan->letters, 0);
    /* Without a backlog, a reply comes before what its order has caused. */
    if (!is_short && !plan->outage && delivery_plan_is_all_new(host, plan))
        g_ptr_array_sort(plan->letters, by_age);
    put_doubt_first(plan->letters);
    return is_short;
}

/* ---- The whole ---- */

static DeliveryPlan *plan_read(Host *host, GHashTable *tried, PlanMode mode, gboolean *is_short)
{
    DeliveryPlan *plan = g_new(DeliveryPlan, 1);
    Outage *outage = sending_outage(host->store);

    *plan = (DeliveryPlan){outage, outbox_waiting(host->store), g_ptr_array_new()};
    *is_short = FALSE;
    if (mode == PLAN_NOTHING)
        return plan;
    mark_expired(host, plan->waiting);
    if (!outage || !pause_lasts(host, outage->retry_time) ||
        (mode == PLAN_EAGERLY && outage->failures == 1))
        *is_short = choose_letters(host, plan, tried);
    return plan;
}

static gboolean is_untidy(const DeliveryPlan *plan, gboolean is_short)
{
    FOR_EACH (const Queued, letter, plan->waiting)
        if (letter->stale)
            return TRUE;
    FOR_EACH (const Queued, letter, plan->letters)
        if (is_short && bundle_is_possible(plan->waiting, letter))
            return TRUE;
    /* With nothing to send, there is no telling whether the outage lasts. */
    return plan->outage && !plan->waiting->len;
}

/* Returns whether it has changed anything. */
static gboolean tidy(Host *host, const DeliveryPlan *plan, gboolean is_short)
{
    gboolean changed = plan->outage && !plan->waiting->len;

    if (changed)
        sending_set_outage(host->store, NULL);
    FOR_EACH (const Queued, letter, plan->waiting) {
        if (!letter->stale)
            continue;
        if (post_is_short_lived(letter->kind))
            host_log(host, "dropped a code for %s: it could not leave in time", letter->recipient);
        else if (post_is_for_stranger(letter->kind))
            host_log(host, "dropped an answer to %s: it has waited for days", letter->recipient);
        sending_drop(host->store, letter->id);
        changed = TRUE;
    }
    FOR_EACH (const Queued, letter, plan->letters)
        changed |= is_short && bundle_make(host, plan->waiting, letter);
    return changed;
}

DeliveryPlan *delivery_plan_make(Host *host, GHashTable *tried, PlanMode mode, GError **error)
{
    gboolean is_short;

    host_begin(host, READING);
    g_autoptr(DeliveryPlan) plan = plan_read(host, tried, mode, &is_short);

    if (!host_commit(host, error))
        return NULL;
    if (mode < PLAN_TO_SEND || !is_untidy(plan, is_short))
        return g_steal_pointer(&plan);
    /* Each bundle makes room, which may let another reader's chat in. */
    host_begin(host, WRITING);
    do {
        delivery_plan_free(plan);
        plan = plan_read(host, tried, mode, &is_short);
    } while (tidy(host, plan, is_short) && !store_failed(host->store));
    return host_commit(host, error) ? g_steal_pointer(&plan) : NULL;
}
