/* Reports and the timelapse, for the game master. */
#include "aside.h"
#include "galaxy/base/language.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/review.h"
#include "galaxy/store/staging.h"
#include "guards.h"
#include "internal.h"
#include "plans.h"
#include "reported.h"
#include "timelapse.h"

typedef gboolean Maker(Host *host, const HostedGame *hosted, ReportQuery query, ReportFile *file,
                       GError **error);

static gboolean make_report(Host *host, const HostedGame *hosted, ReportQuery query,
                            ReportFile *file, GError **error)
{
    Position position;
    g_autoptr(Seat) seat = NULL;
    int turn = NO_TURN;
    Format format;

    if (!check_phase(hosted, IF_STARTED, error) || !format_parse(query.format, &format, error) ||
        (query.race && !(seat = lookup_seat(host, hosted, query.race, error))) ||
        !lookup_number(query.turn, "--turn", 0, hosted->turn, &turn, error))
        return FALSE;
    g_autoptr(Snapshot) snapshot = reported_snapshot(
        host, hosted, (Reported){seat ? seat->race : GAME_MASTER, turn, format != FORMAT_TEXT},
        &position, error);

    if (!snapshot)
        return FALSE;
    g_autoptr(GPtrArray) news =
        seat && format == FORMAT_HTML ? plans_past_news(host, hosted, position.id) : NULL;

    report_file_fill(file, snapshot_view(snapshot), format, position.time, host->config->address,
                     news ? plans_news_in(news, seat->race) : NULL, query.language);
    return TRUE;
}

static gboolean make_timelapse(Host *host, const HostedGame *hosted,
                               G_GNUC_UNUSED ReportQuery query, ReportFile *file, GError **error)
{
    if (!check_phase(hosted, IF_STARTED, error))
        return FALSE;
    *file = (ReportFile){.type = "text/html", .text = g_string_new(NULL)};
    g_snprintf(file->name, sizeof file->name, "%s-timelapse.html", hosted->name);
    /* It is for handing out to the players. */
    return timelapse_write(
        host, hosted, FALSE,
        hosted->language ? hosted->language : language_find(host->config->language), file->text);
}

/* A file, or why there is none. */
typedef struct {
    ReportFile file;
    GError *error;
} Made;

static void made_free(void *data)
{
    Made *made = data;

    report_file_clear(&made->file);
    g_clear_error(&made->error);
    g_free(made);
}

static const char *or_nothing(const char *word)
{
    return word ? word : "";
}

static gboolean make_aside(Host *host, const HostedGame *hosted, Maker *make, ReportQuery query,
                           ReportFile *file, GError **error)
{
    g_autofree char *job =
        g_strjoin("\n", make == make_report ? "report" : "timelapse", hosted->name,
                  or_nothing(query.race), or_nothing(query.turn), or_nothing(query.format), NULL);
    /* What this transaction has changed can be read only while it lasts. */
    g_autoptr(Aside) aside =
        store_has_changed(host->store, hosted->id) ? NULL : aside_find_reading(host, job);

    if (!aside || !aside->apart)
        return make(host, hosted, query, file, error);
    if (!aside->result) {
        Made *made = g_new0(Made, 1);

        aside_begin(aside);
        aside_enter(aside, READING);
        make(host, hosted, query, &made->file, &made->error);
        aside_leave(aside);
        if (!aside_end(aside, made, made_free))
            return FALSE;
    }
    const Made *made = aside->result;

    if (made->error)
        return fail_with(error, error_status(made->error), error_cause(made->error));
    *file = made->file;
    file->text = g_string_new_len(made->file.text->str, (gssize)made->file.text->len);
    return TRUE;
}

gboolean review_report(Host *host, const HostedGame *hosted, ReportQuery query, ReportFile *file,
                       GError **error)
{
    return make_aside(host, hosted, make_report, query, file, error);
}

gboolean review_timelapse(Host *host, const HostedGame *hosted, ReportFile *file, GError **error)
{
    return make_aside(host, hosted, make_timelapse, (ReportQuery){0}, file, error);
}
