#include "galaxy/service/reports.h"

#include "galaxy/format/report.h"
#include "galaxy/service/deadline.h"
#include "galaxy/store/outbox.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

const char *const format_names[] = {"text", "json", "html", NULL};

static const struct {
    const char *suffix, *type;
} formats[FORMATS] = {
    [FORMAT_TEXT] = {"rep", "text/plain"},
    [FORMAT_JSON] = {"json", "application/json"},
    [FORMAT_HTML] = {"html", "text/html"},
};

void report_file_start(ReportFile *file, const Game *game, int reader, Format format)
{
    g_snprintf(file->name, sizeof file->name, "%s-%s-%03d.%s", game->name,
               reader == GAME_MASTER ? "GM" : game->races[reader].name, game->turn,
               formats[format].suffix);
    file->type = formats[format].type;
    file->text = file->text ? g_string_truncate(file->text, 0) : g_string_new(NULL);
}

void report_file_write(ReportFile *file, const Game *game, const View *view, int reader,
                       Format format, gint64 time, const char *address)
{
    report_file_start(file, game, reader, format);
    if (format == FORMAT_HTML)
        report_html(view, time, address, ENGLISH, file->text);
    else if (format == FORMAT_JSON)
        report_json(view, time, ENGLISH, file->text);
    else
        report_text(view, NULL, time, ENGLISH, file->text);
}

Enclosure report_file_enclosure(const ReportFile *file)
{
    return (Enclosure){file->name, file->type, file->text->str, file->text->len};
}

void report_file_clear(ReportFile *file)
{
    if (file->text)
        g_string_free(g_steal_pointer(&file->text), TRUE);
}

enum { REPORTS_A_WRITE = 8 };

/* Each thread takes the next seat, and holds only that seat's report in memory. */
typedef struct {
    Host *host;
    const HostedGame *hosted;
    const Game *game;
    const Survey *survey;
    GPtrArray *seats;
    gint64 time;
    const char *subject, *deadline;
    int taken;            /* atomic */
    pthread_mutex_t lock; /* over the store and what follows; ThreadSanitizer cannot see a GMutex */
    guint done;
    gint64 show_at; /* when to start showing progress; 0 for never */
} Batch;

static GBytes *compose_report(const Batch *batch, const Seat *seat, ReportFile *files,
                              char **message_id, GError **error)
{
    g_autoptr(View) view = view_new(batch->survey, seat->race);
    g_autoptr(GString) text = g_string_new(NULL);
    const gboolean wanted[FORMATS] = {
        [FORMAT_TEXT] = TRUE, [FORMAT_JSON] = seat->json, [FORMAT_HTML] = seat->html};
    Enclosure enclosures[FORMATS];
    int count = 0;

    for (Format format = 0; format < FORMATS; format++)
        if (wanted[format]) {
            report_file_write(&files[format], batch->game, view, seat->race, format, batch->time,
                              batch->host->config->address);
            enclosures[count++] = report_file_enclosure(&files[format]);
        }
    report_summary(view, ENGLISH, text);
    g_string_append_printf(text, "\n%s\n", batch->deadline);
    return compose(&(Draft){.from = batch->host->config->address,
                            .to = seat->address,
                            .subject = batch->subject,
                            .date = batch->host->now,
                            .text = text->str,
                            .packing = seat->packing,
                            .document = enclosures[0],
                            .extras = enclosures + 1,
                            .extra_count = count - 1},
                   message_id, error);
}

static void show_progress(Batch *batch)
{
    batch->done++;
    if (batch->show_at && g_get_monotonic_time() >= batch->show_at)
        fprintf(stderr, "\rReports: %u of %u%s", batch->done, batch->seats->len,
                batch->done == batch->seats->len ? "\n" : "");
}

static void *send_share(void *data)
{
    Batch *batch = data;
    ReportFile files[FORMATS] = {0};

    for (guint next; (next = g_atomic_int_add(&batch->taken, 1)) < batch->seats->len;) {
        const Seat *seat = batch->seats->pdata[next];
        GError *error = NULL;
        g_autofree char *message_id = NULL;
        g_autoptr(GBytes) body = compose_report(batch, seat, files, &message_id, &error);

        pthread_mutex_lock(&batch->lock);
        if (body)
            outbox_add(batch->host->store, &(Outgoing){.recipient = seat->address,
                                                       .message_id = message_id,
                                                       .subject = batch->subject,
                                                       .body = body,
                                                       .time = batch->host->now,
                                                       .position = batch->hosted->position});
        else
            store_fail(batch->host->store, error);
        show_progress(batch);
        pthread_mutex_unlock(&batch->lock);
        if (next % REPORTS_A_WRITE == REPORTS_A_WRITE - 1)
            store_start_writing(batch->host->store);
    }
    for (Format format = 0; format < FORMATS; format++)
        report_file_clear(&files[format]);
    return NULL;
}

static GPtrArray *with_players(GPtrArray *seats)
{
    GPtrArray *chosen = g_ptr_array_new();

    for (guint i = 0; i < seats->len; i++)
        if (!seat_is_bot(seats->pdata[i]))
            g_ptr_array_add(chosen, seats->pdata[i]);
    return chosen;
}

void reports_send(Host *host, const HostedGame *hosted, const Game *game, GPtrArray *seats,
                  gint64 time)
{
    g_autoptr(GPtrArray) readers = with_players(seats);
    g_autoptr(Survey) survey = survey_new(game);
    g_autofree char *deadline = deadline_text(host, hosted);
    g_autofree char *subject = g_strdup_printf("%s: %sreport for turn %d", game->name,
                                               game->ended ? "last " : "", game->turn);
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    guint threads = host->config->threads ? (guint)host->config->threads : g_get_num_processors();
    Batch batch = {.host = host,
                   .hosted = hosted,
                   .game = game,
                   .survey = survey,
                   .seats = readers,
                   .time = time,
                   .subject = subject,
                   .deadline = deadline};

    if (isatty(STDERR_FILENO))
        batch.show_at = g_get_monotonic_time() + G_USEC_PER_SEC / 4;
    pthread_mutex_init(&batch.lock, NULL);
    for (guint i = 1; i < MIN(threads, readers->len); i++)
        g_ptr_array_add(helpers, g_thread_new("reports", send_share, &batch));
    send_share(&batch);
    for (guint i = 0; i < helpers->len; i++)
        g_thread_join(helpers->pdata[i]);
    pthread_mutex_destroy(&batch.lock);
}

/* The game master's `end` is a change to the position, and has last reports of its own date. */
static gint64 report_time(Host *host, const HostedGame *hosted, const Position *position)
{
    g_autoptr(GPtrArray) entries =
        hosted->phase == GAME_ENDED ? store_entries(host->store, hosted, position->id) : NULL;

    for (guint i = 0; entries && i < entries->len; i++)
        if (((JournalEntry *)entries->pdata[i])->kind == JOURNAL_END)
            return ((JournalEntry *)entries->pdata[i])->time;
    return position->time;
}

void reports_resend(Host *host, const HostedGame *hosted, GPtrArray *seats)
{
    Position position;

    if (!store_find_position(host->store, hosted, hosted->turn, &position))
        return;
    g_autoptr(Game) game = store_load(host->store, hosted, position.id,
                                      hosted->phase == GAME_ENDED ? AS_LEFT : AS_RUN);

    if (game)
        reports_send(host, hosted, game, seats, report_time(host, hosted, &position));
}
