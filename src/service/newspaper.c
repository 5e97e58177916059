#include "galaxy/service/newspaper.h"

#include "galaxy/service/edition.h"
#include "galaxy/service/schedule.h"
#include "galaxy/store/press.h"

#define FACT_TIMES "last slot of the newspaper"

void newspaper_print(Host *host, GString *out)
{
    g_auto(Edition) edition = edition_make(host);

    g_string_append(out, edition.text->str);
}

/* Only a race that can still send an order can say O NEWS NO, so the others are not written to for
 * good: the issue that tells of a game's end is its players' last. */
static void add_readers(Host *host, const HostedGame *hosted, GHashTable *known, GPtrArray *readers)
{
    if (press_coverage(host->store, hosted).ended)
        return;
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    for (guint i = seats->len; i-- > 0;) {
        const Seat *seat = seats->pdata[i];

        if (seat->news && seat->address && !seat->dead &&
            !store_is_banned(host->store, seat->address) &&
            g_hash_table_add(known, g_ascii_strdown(seat->address, -1)))
            g_ptr_array_add(readers, g_ptr_array_steal_index(seats, i));
    }
}

/* One Seat for each address that takes the newspaper: the one in its newest game. */
static GPtrArray *find_readers(Host *host)
{
    g_autoptr(GPtrArray) games = store_games(host->store);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *readers = g_ptr_array_new_with_free_func((GDestroyNotify)seat_free);

    for (guint i = games->len; i-- > 0;)
        add_readers(host, games->pdata[i], known, readers);
    return readers;
}

int newspaper_send(Host *host)
{
    g_autoptr(GPtrArray) readers = find_readers(host);

    if (readers->len == 0)
        return 0;
    g_auto(Edition) edition = edition_make(host);
    int number = edition.issue.number;
    g_autofree char *subject = g_strdup_printf("the Galaxy TIMES, issue %d", number);
    g_autofree char *name = g_strdup_printf("times-%03d.txt", number);

    for (guint i = 0; i < readers->len; i++) {
        const Seat *seat = readers->pdata[i];

        host_send(host,
                  (Draft){.to = seat->address,
                          .subject = subject,
                          .text = edition.cover->str,
                          .packing = seat->packing,
                          .document = {name, "text/plain", edition.text->str, edition.text->len}},
                  ORDINARY);
    }
    press_add_issue(host->store, &edition.issue);
    host_log(host, "issue %d of the Galaxy TIMES goes to %u address%s", number, readers->len,
             readers->len == 1 ? "" : "es");
    return (int)readers->len;
}

gint64 newspaper_due(Host *host)
{
    g_autoptr(Schedule) schedule = schedule_parse(host->config->times_schedule, NULL);
    gint64 last = store_fact(host->store, FACT_TIMES);

    /* A clock that was once set far ahead must not stop the paper until then. */
    return schedule_next(schedule, last && last < host->now + DAY ? last : host->now);
}

void newspaper_tend(Host *host)
{
    gint64 due = newspaper_due(host), last = store_fact(host->store, FACT_TIMES);
    gboolean is_due = due && due <= host->now;

    if (is_due)
        newspaper_send(host);
    if (is_due || !last || last >= host->now + DAY)
        store_set_fact(host->store, FACT_TIMES, host->now);
}
