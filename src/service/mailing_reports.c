#include "mailing_reports.h"

#include "galaxy/base/worded.h"
#include "galaxy/format/report.h"
#include "galaxy/service/report_file.h"
#include "galaxy/service/turns.h"
#include "galaxy/store/holdup.h"
#include "galaxy/store/staging.h"
#include "galaxy/store/stand_ins.h"
#include "internal.h"
#include "links.h"
#include "mailing.h"
#include "memories.h"
#include "plans.h"
#include "stand_in.h"

#include <pthread.h>

/* A batch that is quicker shows no progress. */
enum { SLOW_MICROSECONDS = G_USEC_PER_SEC / 4 };

typedef struct {
    const Seat *seat;
    const StandIn *stand_in; /* NULL for the seat's own player */
    const char *sender;      /* of the letter in which a stand-in has asked for it; or NULL */
} Reader;

struct Mailing {
    Host *host;
    const HostedGame *hosted;
    const Game *game;
    GArray *readers;          /* Reader */
    GPtrArray *stand_ins;     /* StandIn: all of the game */
    const GPtrArray *entries; /* JournalEntry, with the news of standing orders; or NULL */
    gboolean again;           /* the news may no longer hold */
    gint64 time;
    Message *subject, *deadline;
};

/* Each thread takes the next seat, and holds only that seat's report unpacked. */
typedef struct {
    const Mailing *mailing;
    const Survey *survey;
    Aside *aside;
    Pile *pile;
    gint64 began;         /* on the monotonic clock */
    int taken;            /* atomic */
    pthread_mutex_t lock; /* over the progress; ThreadSanitizer cannot see a GMutex */
    guint done;
} Batch;

static void append_news(const Mailing *mailing, const char *news, const Language *language,
                        GString *text)
{
    g_autoptr(Message) heading =
        mailing->again
            ? message_of("This news is of the moment when turn %d was run. Z @ in a #check lists\n"
                         "your standing orders as they are now.\n\n",
                         mailing->game->turn)
            : message_new();
    g_autofree char *words = worded_in(news, language);

    message_append(heading, language, g_string_append_c(text, '\n'));
    g_string_append(text, words);
}

static Envelope compose_report(const Mailing *mailing, const Survey *survey, Reader reader,
                               ReportFile *files)
{
    const Seat *seat = reader.seat;
    const Language *language = post_language(mailing->host, seat);
    g_autoptr(View) view = view_new(survey, seat->race);
    g_autoptr(GString) text = g_string_new(NULL);
    const gboolean wanted[FORMATS] = {
        [FORMAT_TEXT] = TRUE, [FORMAT_JSON] = seat->json, [FORMAT_HTML] = seat->html};
    const char *news = plans_news_in(mailing->entries, seat->race);
    Enclosure enclosures[FORMATS + 1];
    int count = 0;

    for (Format format = 0; format < FORMATS; format++)
        if (wanted[format]) {
            report_file_fill(&files[format], view, format, mailing->time,
                             mailing->host->config->address, news, language);
            enclosures[count++] = report_file_enclosure(&files[format]);
        }
    report_summary(view, language, text);
    if (news)
        append_news(mailing, news, language, text);
    message_append(mailing->deadline, language, text);
    if (reader.stand_in && reader.stand_in->confirmed) {
        g_autoptr(Message) footer = stand_in_footer(reader.stand_in);

        message_append(footer, language, g_string_append_c(text, '\n'));
    }
    /* A report that is the letter's body leaves no room for that, and clients take no more. */
    if ((news || view->own->whole->plans->len > 0) &&
        document_goes_as_text(seat->packing, enclosures[0].size))
        enclosures[count++] = (Enclosure){"summary.txt", "text/plain", text->str, text->len};
    Post post = {.seat = seat,
                 .stand_in = reader.stand_in,
                 .subject = message_copy(mailing->subject),
                 .worded = text->str,
                 .document = enclosures[0],
                 .extras = enclosures + 1,
                 .extra_count = count - 1};

    return reader.sender ? stand_in_compose(mailing->host, post, reader.sender)
                         : post_compose(mailing->host, post);
}

static void show_progress(Batch *batch)
{
    const Observer *observer = &batch->mailing->host->observer;

    pthread_mutex_lock(&batch->lock);
    batch->done++;
    if (observer->progress && g_get_monotonic_time() - batch->began >= SLOW_MICROSECONDS)
        observer->progress(batch->done, batch->mailing->readers->len, observer->data);
    pthread_mutex_unlock(&batch->lock);
}

static void *compose_share(void *data)
{
    Batch *batch = data;
    const GArray *readers = batch->mailing->readers;
    ReportFile files[FORMATS] = {0};

    for (guint next; (next = g_atomic_int_add(&batch->taken, 1)) < readers->len;) {
        pile_add(batch->pile, batch->aside,
                 compose_report(batch->mailing, batch->survey, g_array_index(readers, Reader, next),
                                files));
        show_progress(batch);
    }
    for (Format format = 0; format < FORMATS; format++)
        report_file_clear(&files[format]);
    return NULL;
}

Pile *mailing_compose(const Mailing *mailing, const Game *game, Aside *aside)
{
    const Config *config = mailing->host->config;
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    guint threads = config->threads ? (guint)config->threads : g_get_num_processors();
    Batch batch = {.mailing = mailing,
                   .survey = survey,
                   .aside = aside,
                   .pile = pile_new(mailing->hosted, POST_REPORT),
                   .began = g_get_monotonic_time()};

    pthread_mutex_init(&batch.lock, NULL);
    for (guint i = 1; i < MIN(threads, mailing->readers->len); i++)
        g_ptr_array_add(helpers, g_thread_new("reports", compose_share, &batch));
    compose_share(&batch);
    FOR_EACH (GThread, helper, helpers)
        g_thread_join(helper);
    pthread_mutex_destroy(&batch.lock);
    return batch.pile;
}

static void add_readers(Mailing *mailing, const Seat *seat)
{
    g_array_append_vals(mailing->readers, &(Reader){.seat = seat}, 1);
    FOR_EACH (const StandIn, stand_in, mailing->stand_ins)
        if (stand_in->race == seat->race && stand_in->confirmed)
            g_array_append_vals(mailing->readers, &(Reader){.seat = seat, .stand_in = stand_in}, 1);
}

Mailing *mailing_new(Host *host, const HostedGame *hosted, const Game *game, const GPtrArray *seats,
                     const GPtrArray *entries)
{
    Mailing mailing = {
        .host = host,
        .hosted = hosted,
        .game = game,
        .readers = g_array_new(FALSE, FALSE, sizeof(Reader)),
        .stand_ins = store_stand_ins(host->store, hosted),
        .entries = entries,
        .time = host->now,
        .subject = game->ended ? message_of("%s: last report for turn %d", game->name, game->turn)
                               : message_of("%s: report for turn %d", game->name, game->turn),
        .deadline =
            message_plain("\n%p\n%p", turns_deadline(host, hosted), links_to_game(host, hosted))};

    FOR_EACH (Seat, seat, seats)
        if (!seat_is_bot(seat) && (!seat->dead || game->ended))
            add_readers(&mailing, seat);
    return g_memdup2(&mailing, sizeof mailing);
}

void mailing_free(Mailing *mailing)
{
    g_array_unref(mailing->readers);
    g_ptr_array_unref(mailing->stand_ins);
    message_free(mailing->subject);
    message_free(mailing->deadline);
    g_free(mailing);
}

/* It names all that compose_report and post_compose take from a seat. */
char *mailing_version(const Mailing *mailing, const char *of_game)
{
    GString *version = g_string_new(of_game);

    message_append(mailing->deadline, ENGLISH, version);
    g_string_append_printf(version, "%lld %d\n", (long long)mailing->time, mailing->again);
    FOR_EACH_IN (const Reader, reader, mailing->readers) {
        const Seat *seat = reader->seat;

        g_string_append_printf(version, "%lld %lld %d %s %d %d %d %d %d %s\n", (long long)seat->id,
                               reader->stand_in ? (long long)reader->stand_in->id : 0, seat->race,
                               seat->address ? seat->address : "", seat->packing.packer,
                               seat->packing.charset, seat->packing.wrap, seat->html, seat->json,
                               post_language(mailing->host, seat)->code);
    }
    return g_string_free(version, FALSE);
}

/* Of the present position, as it is stored. */
static void send_to_all(const Mailing *mailing)
{
    Host *host = mailing->host;
    g_autofree char *position = store_position_version(host->store, mailing->hosted);
    g_autofree char *version = mailing_version(mailing, position);
    g_autoptr(Aside) aside = aside_find(host, mailing->hosted, "reports", version);

    if (!aside->result &&
        !(aside_begin(aside) && aside_end(aside, mailing_compose(mailing, mailing->game, aside),
                                          (GDestroyNotify)pile_free)))
        return;
    pile_queue(host, aside->result, mailing->hosted->position);
}

/* A stand-in's copy is only a reply, for which no turn waits. */
static void send_to_one(const Mailing *mailing, Reader reader)
{
    g_autoptr(Survey) survey = survey_new(mailing->game);
    ReportFile files[FORMATS] = {0};

    post_queue(mailing->host, compose_report(mailing, survey, reader, files),
               reader.stand_in ? 0 : mailing->hosted->position);
    for (Format format = 0; format < FORMATS; format++)
        report_file_clear(&files[format]);
}

void mailing_reports(Host *host, const HostedGame *hosted, const Game *game, const GPtrArray *seats)
{
    g_autoptr(Mailing) mailing = mailing_new(host, hosted, game, seats, NULL);

    send_to_all(mailing);
}

/* The game master's `end` is a change to the position, and has last reports of its own date. */
static gint64 report_time(Host *host, const HostedGame *hosted, const Position *position)
{
    g_autoptr(GPtrArray) ends =
        store_entries_of_kind(host->store, hosted, position->id, JOURNAL_END);

    return ends->len > 0 ? ((JournalEntry *)ends->pdata[0])->time : position->time;
}

static gboolean needs_memory(const Seat *seat, const Game *game)
{
    return !seat || seat->json || seat->html || game->races[seat->race].shows_memory;
}

/* To all, if the reader has no seat. */
static void send_again(Host *host, const HostedGame *hosted, Reader reader)
{
    const Seat *seat = reader.seat;
    Position position;

    if (!store_find_position(host->store, hosted, hosted->turn, &position))
        return;
    g_autoptr(Game) game = store_load(host->store, hosted, position.id,
                                      hosted->phase == GAME_ENDED ? AS_LEFT : AS_RUN);

    if (!game || (needs_memory(seat, game) &&
                  !memories_load(host, hosted, game, seat ? seat->race : EVERY_RACE)))
        return;
    g_autoptr(GPtrArray) seats = seat ? NULL : store_seats(host->store, hosted);
    g_autoptr(GPtrArray) news = plans_past_news(host, hosted, position.id);
    g_autoptr(Mailing) mailing = mailing_new(host, hosted, game, seats, news);
    gint64 last = holdup_last_report(host->store, hosted->position);

    mailing->again = TRUE;
    mailing->time = report_time(host, hosted, &position);
    if (!seat)
        send_to_all(mailing);
    else if (!seat_is_bot(seat))
        send_to_one(mailing, reader);
    if (!reader.stand_in)
        holdup_replace_reports(host->store, hosted->position, seat ? seat->id : 0, last);
}

void mailing_reports_again(Host *host, const HostedGame *hosted, const Seat *seat)
{
    send_again(host, hosted, (Reader){.seat = seat});
}

void mailing_report_to_stand_in(Host *host, const HostedGame *hosted, const Seat *seat,
                                const StandIn *stand_in, const char *sender)
{
    send_again(host, hosted, (Reader){seat, stand_in, sender});
}
