#include "mailer.h"

#include "galaxy/front/program.h"
#include "galaxy/service/delivery.h"

/* A rush of requests shares one look at the outbox. */
enum { GATHERING_MICROSECONDS = 20000 };

struct Mailer {
    char *config;
    GThread *thread;
    GMutex mutex;
    GCond change;
    gboolean woken, stopping;
};

static gboolean await_work(Mailer *mailer)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mailer->mutex);

    while (!mailer->woken && !mailer->stopping)
        g_cond_wait(&mailer->change, &mailer->mutex);
    gboolean woken = mailer->woken;

    mailer->woken = FALSE;
    return woken;
}

static void *send_mail(void *data)
{
    Mailer *mailer = data;

    while (await_work(mailer)) {
        g_usleep(GATHERING_MICROSECONDS);
        g_autoptr(GError) error = NULL;
        g_autoptr(Host) host = program_open(mailer->config, &error);

        if (!host || !delivery_flush_with(host, FLUSH_GALAXYD, &error))
            program_complain(error);
    }
    return NULL;
}

Mailer *mailer_start(const char *config)
{
    Mailer *mailer = g_new0(Mailer, 1);

    mailer->config = g_strdup(config);
    mailer->woken = TRUE;
    g_mutex_init(&mailer->mutex);
    g_cond_init(&mailer->change);
    mailer->thread = g_thread_new("mailer", send_mail, mailer);
    return mailer;
}

static void raise_flag(Mailer *mailer, gboolean *flag)
{
    g_mutex_lock(&mailer->mutex);
    *flag = TRUE;
    g_cond_signal(&mailer->change);
    g_mutex_unlock(&mailer->mutex);
}

void mailer_wake(Mailer *mailer)
{
    raise_flag(mailer, &mailer->woken);
}

void mailer_stop(Mailer *mailer)
{
    raise_flag(mailer, &mailer->stopping);
    g_thread_join(mailer->thread);
    g_cond_clear(&mailer->change);
    g_mutex_clear(&mailer->mutex);
    g_free(mailer->config);
    g_free(mailer);
}
