/* A turn's reports. */
#include "galaxy/format/report.h"
#include "galaxy/service/report_file.h"
#include "galaxy/service/turns.h"
#include "internal.h"
#include "mailing.h"

#include <pthread.h>

/* A batch that is quicker shows no progress. */
enum { SLOW_MICROSECONDS = G_USEC_PER_SEC / 4 };

/* Each thread takes the next seat, and holds only that seat's report in memory. */
typedef struct {
    Host *host;
    const HostedGame *hosted;
    const Survey *survey;
    const GPtrArray *seats;
    gint64 time;
    const Message *subject, *deadline;
    gint64 began;         /* on the monotonic clock */
    int taken;            /* atomic */
    pthread_mutex_t lock; /* over the store and what follows; ThreadSanitizer cannot see a GMutex */
    guint done;
} Batch;

static Envelope compose_report(const Batch *batch, const Seat *seat, ReportFile *files)
{
    const Language *language = post_language(seat);
    g_autoptr(View) view = view_new(batch->survey, seat->race);
    g_autoptr(GString) text = g_string_new(NULL);
    const gboolean wanted[FORMATS] = {
        [FORMAT_TEXT] = TRUE, [FORMAT_JSON] = seat->json, [FORMAT_HTML] = seat->html};
    Enclosure enclosures[FORMATS];
    int count = 0;

    for (Format format = 0; format < FORMATS; format++)
        if (wanted[format]) {
            report_file_fill(&files[format], view, format, batch->time,
                             batch->host->config->address, language);
            enclosures[count++] = report_file_enclosure(&files[format]);
        }
    report_summary(view, language, text);
    message_append(batch->deadline, language, text);
    return post_compose(batch->host, (Post){.seat = seat,
                                            .subject = message_copy(batch->subject),
                                            .worded = text->str,
                                            .document = enclosures[0],
                                            .extras = enclosures + 1,
                                            .extra_count = count - 1});
}

static void show_progress(Batch *batch)
{
    const Observer *observer = &batch->host->observer;

    batch->done++;
    if (observer->progress && g_get_monotonic_time() - batch->began >= SLOW_MICROSECONDS)
        observer->progress(batch->done, batch->seats->len, observer->data);
}

static void *send_share(void *data)
{
    Batch *batch = data;
    ReportFile files[FORMATS] = {0};

    for (guint next; (next = g_atomic_int_add(&batch->taken, 1)) < batch->seats->len;) {
        Envelope report = compose_report(batch, batch->seats->pdata[next], files);

        pthread_mutex_lock(&batch->lock);
        post_queue(batch->host, report, batch->hosted->position);
        show_progress(batch);
        pthread_mutex_unlock(&batch->lock);
    }
    for (Format format = 0; format < FORMATS; format++)
        report_file_clear(&files[format]);
    return NULL;
}

static void send_batch(Host *host, const HostedGame *hosted, const Game *game,
                       const GPtrArray *readers, gint64 time)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(Message) deadline = message_plain("\n%p\n", turns_deadline(host, hosted));
    g_autoptr(Message) subject =
        game->ended ? message_of("%s: last report for turn %d", game->name, game->turn)
                    : message_of("%s: report for turn %d", game->name, game->turn);
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    guint threads = host->config->threads ? (guint)host->config->threads : g_get_num_processors();
    Batch batch = {.host = host,
                   .hosted = hosted,
                   .survey = survey,
                   .seats = readers,
                   .time = time,
                   .subject = subject,
                   .deadline = deadline,
                   .began = g_get_monotonic_time()};

    pthread_mutex_init(&batch.lock, NULL);
    for (guint i = 1; i < MIN(threads, readers->len); i++)
        g_ptr_array_add(helpers, g_thread_new("reports", send_share, &batch));
    send_share(&batch);
    FOR_EACH (GThread, helper, helpers)
        g_thread_join(helper);
    pthread_mutex_destroy(&batch.lock);
}

static GPtrArray *choose_readers(const Game *game, const GPtrArray *seats)
{
    GPtrArray *readers = g_ptr_array_new();

    FOR_EACH (Seat, seat, seats)
        if (!seat_is_bot(seat) && (!seat->dead || game->ended))
            g_ptr_array_add(readers, seat);
    return readers;
}

void mailing_reports(Host *host, const HostedGame *hosted, const Game *game, const GPtrArray *seats)
{
    g_autoptr(GPtrArray) readers = choose_readers(game, seats);

    send_batch(host, hosted, game, readers, host->now);
}

/* The game master's `end` is a change to the position, and has last reports of its own date. */
static gint64 report_time(Host *host, const HostedGame *hosted, const Position *position)
{
    g_autoptr(GPtrArray) entries =
        hosted->phase == GAME_ENDED ? store_entries(host->store, hosted, position->id) : NULL;

    FOR_EACH (const JournalEntry, entry, entries)
        if (entry->kind == JOURNAL_END)
            return entry->time;
    return position->time;
}

void mailing_reports_again(Host *host, const HostedGame *hosted, const Seat *seat)
{
    Position position;

    if (!store_find_position(host->store, hosted, hosted->turn, &position))
        return;
    g_autoptr(Game) game = store_load(host->store, hosted, position.id,
                                      hosted->phase == GAME_ENDED ? AS_LEFT : AS_RUN);

    if (!game)
        return;
    g_autoptr(GPtrArray) seats = seat ? NULL : store_seats(host->store, hosted);
    g_autoptr(GPtrArray) readers = seat ? g_ptr_array_new() : choose_readers(game, seats);

    if (seat && !seat_is_bot(seat))
        g_ptr_array_add(readers, (Seat *)seat);
    send_batch(host, hosted, game, readers, report_time(host, hosted, &position));
}
