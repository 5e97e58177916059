#include "hosts.h"

#include "galaxy/front/program.h"

static const int hosts_for[WORK_KINDS] = {[WORK_LIGHT] = 3, [WORK_HEAVY] = 2, [WORK_WRITING] = 4};

typedef struct {
    int free;    /* how many more may be lent for this kind of work */
    GQueue line; /* the GCond of each who waits */
} Rank;

struct Hosts {
    const Config *config;
    GMutex mutex;
    Rank ranks[WORK_KINDS];
    GPtrArray *idle; /* open, and not lent */
    gboolean wanted; /* since the last closing */
};

static GPtrArray *no_hosts(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)host_close);
}

Hosts *hosts_new(const Config *config)
{
    Hosts *hosts = g_new0(Hosts, 1);

    hosts->config = config;
    hosts->idle = no_hosts();
    for (Work work = 0; work < WORK_KINDS; work++)
        hosts->ranks[work].free = hosts_for[work];
    g_mutex_init(&hosts->mutex);
    return hosts;
}

void hosts_free(Hosts *hosts)
{
    g_ptr_array_unref(hosts->idle);
    g_mutex_clear(&hosts->mutex);
    g_free(hosts);
}

static void call_next(Rank *rank)
{
    if (rank->free && rank->line.head)
        g_cond_signal(rank->line.head->data);
}

/* `idle` gets an open host if there is one. */
static gboolean wait_in_line(Hosts *hosts, Rank *rank, Host **idle)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&hosts->mutex);
    gint64 until =
        g_get_monotonic_time() + (gint64)MAX(hosts->config->lock_wait, 1) * G_USEC_PER_SEC;
    gboolean in_time = TRUE;
    GCond call;

    g_cond_init(&call);
    g_queue_push_tail(&rank->line, &call);
    while (in_time && (!rank->free || rank->line.head->data != &call))
        in_time = g_cond_wait_until(&call, &hosts->mutex, until);
    g_queue_remove(&rank->line, &call);
    g_cond_clear(&call);
    rank->free -= in_time;
    hosts->wanted = TRUE;
    if (in_time && hosts->idle->len)
        *idle = g_ptr_array_steal_index(hosts->idle, hosts->idle->len - 1);
    call_next(rank);
    return in_time;
}

static void give_back(Hosts *hosts, Rank *rank, Host *host)
{
    g_mutex_lock(&hosts->mutex);
    if (host)
        g_ptr_array_add(hosts->idle, host);
    rank->free++;
    call_next(rank);
    g_mutex_unlock(&hosts->mutex);
}

Host *hosts_borrow(Hosts *hosts, Work work, GError **error)
{
    Host *host = NULL;

    if (!wait_in_line(hosts, &hosts->ranks[work], &host))
        return fail_null(error, EX_TEMPFAIL, "a request has waited too long behind others");
    if (host && !host_is_current(host))
        g_clear_pointer(&host, host_close);
    if (!host)
        host = program_open(hosts->config->path, error);
    if (!host)
        give_back(hosts, &hosts->ranks[work], NULL);
    return host;
}

void hosts_return(Hosts *hosts, Work work, Host *host)
{
    if (!host)
        return;
    host->asker = NULL;
    host_tidy(host);
    give_back(hosts, &hosts->ranks[work], host);
}

gboolean hosts_close_idle(Hosts *hosts)
{
    g_autoptr(GPtrArray) closing = no_hosts();

    g_mutex_lock(&hosts->mutex);
    while (!hosts->wanted && hosts->idle->len)
        g_ptr_array_add(closing, g_ptr_array_steal_index(hosts->idle, 0));
    hosts->wanted = FALSE;
    g_mutex_unlock(&hosts->mutex);
    return closing->len > 0;
}
