/* A flush: sending what waits in the outbox. One program sends at a time, and sends for all. */
#include "galaxy/service/delivery.h"

#include "allowance.h"
#include "courier.h"
#include "delivery_plan.h"
#include "galaxy/service/alert.h"
#include "galaxy/service/post.h"
#include "guards.h"
#include "undelivered.h"

/* With one more letter's ten minutes, this is less than a mail server gives galaxyd. */
enum { BRIEF_SECONDS = 3 * MINUTE };

enum { TAKEOVER_PAUSES = 500, TAKEOVER_PAUSE_MICROSECONDS = 2000 };

typedef struct {
    Host *host;
    FlushMode mode;
    gint64 until;      /* on the monotonic clock */
    GHashTable *tried; /* gint64 ids of the letters that this flush is done with */
    Inquiry *inquiry;
    Courier *courier;
    DeliveryPlan *plan;   /* the latest */
    gboolean met_trouble; /* in any plan */
} Flush;

static void flush_clear(Flush *flush)
{
    g_clear_pointer(&flush->plan, delivery_plan_free);
    courier_free(flush->courier);
    inquiry_free(flush->inquiry);
    g_hash_table_unref(flush->tried);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flush, flush_clear)

/* Why mail waits through our fault or the provider's; or NULL. */
static const char *trouble_in(const DeliveryPlan *plan)
{
    if (plan->outage && plan->waiting->len)
        return plan->outage->answer;
    FOR_EACH (const Queued, letter, plan->waiting)
        if (letter->blame == BLAME_DOUBT && !post_is_for_stranger(letter->kind))
            return letter->cause;
    return NULL;
}

/* ---- Sending ---- */

/* A big turn's reports are left to the program that has just made them. Else the galaxyd of another
 * game's letter would send them, which takes 400 ms for the benchmark's `research`. */
static gboolean are_left_to_maker(const Flush *flush)
{
    FOR_EACH (const Queued, letter, flush->plan->letters)
        if (letter->kind == POST_REPORT) {
            g_autoptr(GError) failure = NULL;
            g_autoptr(Lock) lock = lock_try(flush->host->config, "reports", &failure);

            return !lock && !failure;
        }
    return FALSE;
}

/* That program waits a second for a sender to make way. A slower one goes on and sends for it. */
static Lock *take_lock(Host *host, GError **error)
{
    Lock *lock = NULL;

    for (int i = 0;
         host->reports && i < TAKEOVER_PAUSES && !(lock = lock_try(host->config, "send", NULL));
         i++)
        g_usleep(TAKEOVER_PAUSE_MICROSECONDS);
    g_clear_pointer(&host->reports, lock_release);
    return lock ? lock : lock_try(host->config, "send", error);
}

static gboolean replan(Flush *flush, PlanMode mode, GError **error)
{
    g_clear_pointer(&flush->plan, delivery_plan_free);
    flush->plan = delivery_plan_make(flush->host, flush->tried, mode, error);
    flush->met_trouble |= flush->plan && trouble_in(flush->plan);
    if (flush->plan && are_left_to_maker(flush))
        g_ptr_array_set_size(flush->plan->letters, 0);
    return flush->plan != NULL;
}

static gboolean may_go_on(const Flush *flush)
{
    return !courier_has_stopped(flush->courier) &&
           (!g_hash_table_size(flush->tried) || g_get_monotonic_time() < flush->until);
}

static gboolean tell_gm(Flush *flush, GError **error)
{
    host_begin(flush->host, WRITING);
    inquiry_tell(flush->inquiry);
    return host_commit(flush->host, error);
}

/* A database that can be read but not written would have the same letters sent at every flush. New
 * letters and an earlier batch have shown that it can be written. */
static gboolean can_record(const Flush *flush, GError **error)
{
    Host *host = flush->host;

    if (g_hash_table_size(flush->tried) || delivery_plan_is_all_new(host, flush->plan))
        return TRUE;
    host_begin(host, WRITING);
    store_set_fact(host->store, "last retry", host->now);
    return host_commit(host, error);
}

static gboolean send_batch(Flush *flush, GError **error)
{
    DeliveryPlan *plan = flush->plan;

    return can_record(flush, error) &&
           courier_carry(flush->courier, plan->letters, plan->outage, flush->until, error);
}

/* With the lock held. The game master hears of all failures together, at the end. */
static gboolean send_batches(Flush *flush, GError **error)
{
    while (may_go_on(flush)) {
        if (!replan(flush, flush->mode == FLUSH_CRON ? PLAN_EAGERLY : PLAN_TO_SEND, error))
            return FALSE;
        gboolean any = flush->plan->letters->len > 0;

        if (!any && !inquiry_has_news(flush->inquiry))
            break;
        if (any ? !send_batch(flush, error) : !tell_gm(flush, error))
            return FALSE;
    }
    return sending_wipe(flush->host->store, error);
}

/* A program that finds the lock taken leaves at once. So whoever held it looks again after letting
 * go, for a letter that was queued just before. */
static gboolean send_for_all(Flush *flush, GError **error)
{
    for (;;) {
        g_autoptr(GError) failure = NULL;
        g_autoptr(Lock) lock = take_lock(flush->host, &failure);
        gboolean had_lock = lock != NULL;

        if (failure || (lock && !send_batches(flush, &failure))) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return FALSE;
        }
        g_clear_pointer(&lock, lock_release);
        if (!replan(flush, had_lock ? PLAN_TO_LOOK : PLAN_NOTHING, error))
            return FALSE;
        if (!flush->plan->letters->len || !may_go_on(flush))
            return TRUE;
    }
}

/* ---- Cron's chores ---- */

static int count_starved(Host *host)
{
    g_autoptr(GPtrArray) waiting = outbox_waiting(host->store);
    g_autoptr(Outage) outage = sending_outage(host->store);
    int count = 0;

    FOR_EACH (const Queued, letter, waiting)
        count += letter->kind == POST_REPLY && !letter->faults && host->now - letter->time > DAY;
    return count && !outage && !allowance_has_room_for_reply(host) ? count : 0;
}

static void tell_of_shortage(Host *host, int starved)
{
    post_tell_gm(host, message_of("the allowance is too small"),
                 message_counted("Replies that have waited for over a day: %d.\n"
                                 "The players need more letters than may be sent;\n"
                                 "'galaxy-admin doctor' has the figures.\n",
                                 starved, starved));
}

static gboolean do_chores(Host *host, GError **error)
{
    host_begin(host, READING);
    int starved = quota_has_room(host, "short allowance", 1, DAY) ? count_starved(host) : 0;
    gboolean any =
        starved || undelivered_is_due(host) || sending_has_left_ahead(host->store, host->now);

    if (!host_commit(host, error))
        return FALSE;
    if (!any)
        return TRUE;
    host_begin(host, WRITING);
    sending_correct_times(host->store, host->now);
    undelivered_tell(host, FALSE);
    if (starved && quota_take(host, "short allowance", 1, DAY))
        tell_of_shortage(host, starved);
    return host_commit(host, error);
}

/* ---- The outcome ---- */

static Message *letters_wait(guint count, const char *cause)
{
    return message_plural("%u letter waits in the outbox: %s", "%u letters wait in the outbox: %s",
                          count, count, cause);
}

static void warn(const Host *host, Message *message)
{
    g_autofree char *line = message_text(message, ENGLISH);

    if (host->observer.warning)
        host->observer.warning(line, host->observer.data);
    message_free(message);
}

static int count_untried(const Flush *flush)
{
    const Config *config = flush->host->config;
    int count = 0;

    FOR_EACH (const Queued, letter, flush->plan->waiting)
        count += !g_hash_table_contains(flush->tried, &letter->id);
    return config->send_rate || config->send_daily ? count : 0;
}

static gboolean conclude(const Flush *flush, GError **error)
{
    const Config *config = flush->host->config;
    const DeliveryPlan *plan = flush->plan;
    const char *cause = trouble_in(plan);

    if (cause) {
        alert_note(config,
                   plan->outage && plan->outage->over_quota ? TROUBLE_QUOTA : TROUBLE_OUTBOX,
                   cause);
        return fail_with(error, EX_TEMPFAIL, letters_wait(plan->waiting->len, cause));
    }
    if (flush->met_trouble || flush->mode == FLUSH_CRON) {
        alert_clear(config, TROUBLE_OUTBOX);
        alert_clear(config, TROUBLE_QUOTA);
    }
    if (plan->letters->len && !courier_has_stopped(flush->courier))
        warn(flush->host, letters_wait(plan->waiting->len, "the mail server is slow"));
    int kept_out = inquiry_kept_out(flush->inquiry, &cause);

    if (kept_out && flush->mode == FLUSH_ASKED)
        return fail_with(error, EX_TEMPFAIL, letters_wait(kept_out, cause));
    if (kept_out && flush->mode == FLUSH_SHELL)
        warn(flush->host, letters_wait(kept_out, cause));
    int untried = flush->mode == FLUSH_ASKED ? count_untried(flush) : 0;

    if (untried)
        warn(flush->host, letters_wait(untried, "the allowance is used up; see 'outbox'"));
    return TRUE;
}

gboolean delivery_flush_with(Host *host, FlushMode mode, GError **error)
{
    gboolean brief = mode == FLUSH_GALAXYD || mode == FLUSH_CRON;
    g_autoptr(GError) failure = NULL;
    g_auto(Flush) flush = {
        .host = host,
        .mode = mode,
        .until =
            brief ? g_get_monotonic_time() + (gint64)BRIEF_SECONDS * G_USEC_PER_SEC : G_MAXINT64,
        .tried = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .inquiry = inquiry_new(host),
    };

    flush.courier = courier_new(host, flush.inquiry, flush.tried);
    if ((mode == FLUSH_CRON && !do_chores(host, &failure)) || !send_for_all(&flush, &failure))
        return fail(error, EX_TEMPFAIL, "mail waits in the outbox: %p", error_cause(failure));
    return conclude(&flush, error);
}

gboolean delivery_flush(Host *host, GError **error)
{
    return delivery_flush_with(host, FLUSH_SHELL, error);
}
