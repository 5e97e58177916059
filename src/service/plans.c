#include "plans.h"

#include "galaxy/base/worded.h"
#include "galaxy/format/report.h"
#include "succession.h"

static void add_entry(GPtrArray *entries, JournalKind kind, int race, char *text)
{
    JournalEntry *entry = g_new0(JournalEntry, 1);

    entry->kind = kind;
    entry->race = race;
    entry->text = text;
    g_ptr_array_add(entries, entry);
}

GPtrArray *plans_entries(const PlanRun *run, const GPtrArray *seats)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)journal_entry_free);

    FOR_EACH_IN (const PlanOrder, order, run->orders)
        add_entry(entries, JOURNAL_PLANS, order->race, g_strdup(order->journal));
    FOR_EACH (const Seat, seat, seats) {
        const PlanNews *news = run->news[seat->race];
        g_autoptr(Message) text = news ? report_plan_news(news) : NULL;

        if (text && !message_is_empty(text))
            add_entry(entries, JOURNAL_PLAN_NEWS, seat->race, worded_in_all(text));
    }
    return entries;
}

GPtrArray *plans_past_news(Host *host, const HostedGame *hosted, gint64 position)
{
    GPtrArray *news = store_entries_of_kind(host->store, hosted, position, JOURNAL_PLAN_NEWS);
    g_autoptr(GPtrArray) orders =
        news->len > 0 ? store_entries_of_kind(host->store, hosted, position, JOURNAL_ORDER) : NULL;

    FOR_EACH (const JournalEntry, order, orders) {
        if (!succession_is_entry(order))
            continue;
        for (guint i = news->len; i-- > 0;)
            if (((JournalEntry *)news->pdata[i])->race == order->race)
                g_ptr_array_remove_index(news, i);
    }
    return news;
}

const char *plans_news_in(const GPtrArray *entries, int race)
{
    FOR_EACH (const JournalEntry, entry, entries)
        if (entry->kind == JOURNAL_PLAN_NEWS && entry->race == race)
            return entry->text;
    return NULL;
}
