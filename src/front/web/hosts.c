#include "hosts.h"

#include "galaxy/front/program.h"

static const guint hosts_for[] = {[READING] = 3, [WRITING] = 2};

typedef struct {
    GPtrArray *idle;
    guint64 asked, returned; /* how many have, so far */
    guint64 asked_before;    /* at the last closing */
    GCond turn;
} Rank;

struct Hosts {
    char *config;
    GMutex mutex;
    Rank ranks[2]; /* by Access */
};

static GPtrArray *no_hosts(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)host_close);
}

Hosts *hosts_new(const char *config)
{
    Hosts *hosts = g_new0(Hosts, 1);

    hosts->config = g_strdup(config);
    g_mutex_init(&hosts->mutex);
    FOR_EACH_OF (Rank, rank, hosts->ranks, G_N_ELEMENTS(hosts->ranks)) {
        rank->idle = no_hosts();
        g_cond_init(&rank->turn);
    }
    return hosts;
}

void hosts_free(Hosts *hosts)
{
    FOR_EACH_OF (Rank, rank, hosts->ranks, G_N_ELEMENTS(hosts->ranks)) {
        g_ptr_array_unref(rank->idle);
        g_cond_clear(&rank->turn);
    }
    g_mutex_clear(&hosts->mutex);
    g_free(hosts->config);
    g_free(hosts);
}

Host *hosts_borrow(Hosts *hosts, Access access, GError **error)
{
    Rank *rank = &hosts->ranks[access];

    g_mutex_lock(&hosts->mutex);
    for (guint64 place = rank->asked++; place >= rank->returned + hosts_for[access];)
        g_cond_wait(&rank->turn, &hosts->mutex);
    Host *host = rank->idle->len ? g_ptr_array_steal_index(rank->idle, rank->idle->len - 1) : NULL;

    g_mutex_unlock(&hosts->mutex);
    if (host && !host_is_current(host))
        g_clear_pointer(&host, host_close);
    return host ? host : program_open(hosts->config, error);
}

void hosts_return(Hosts *hosts, Access access, Host *host)
{
    Rank *rank = &hosts->ranks[access];

    if (host)
        host_tidy(host);
    g_mutex_lock(&hosts->mutex);
    if (host)
        g_ptr_array_add(rank->idle, host);
    rank->returned++;
    g_cond_broadcast(&rank->turn);
    g_mutex_unlock(&hosts->mutex);
}

void hosts_close_idle(Hosts *hosts)
{
    g_autoptr(GPtrArray) closing = no_hosts();

    g_mutex_lock(&hosts->mutex);
    FOR_EACH_OF (Rank, rank, hosts->ranks, G_N_ELEMENTS(hosts->ranks)) {
        while (rank->asked == rank->asked_before && rank->idle->len)
            g_ptr_array_add(closing, g_ptr_array_steal_index(rank->idle, 0));
        rank->asked_before = rank->asked;
    }
    g_mutex_unlock(&hosts->mutex);
}
