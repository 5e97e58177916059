/* A finished game's record: writing it, and checking it with no server at all. */
#include "galaxy/service/audit.h"
#include "galaxy/base/text.h"
#include "galaxy/front/admin.h"

gboolean admin_record(Call *call, GError **error)
{
    if (call->hosted->phase != GAME_ENDED)
        return fail(error, EX_DATAERR, "%s is not over, and its record would give away its secrets",
                    call->hosted->name);
    g_autoptr(Record) record = audit_transcribe(call->host->store, call->hosted);

    if (!record)
        return fail(error, EX_DATAERR, "the journal of %s cannot be read", call->hosted->name);
    g_autofree char *text = record_print(record);

    g_string_append(call->out, text);
    return TRUE;
}

/* The report that is asked for. A turn has an edition for each time that its reports were made. */
typedef struct {
    int turn, edition; /* -1 and 0 for the last */
    Format format;
    Charset charset;
    int editions; /* seen so far */
    Game *game;   /* the latest that fits, and its date */
    gint64 time;
} WantedReport;

static void wanted_report_clear(WantedReport *wanted)
{
    g_clear_pointer(&wanted->game, game_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WantedReport, wanted_report_clear)

static void watch(const Game *game, gint64 time, void *data)
{
    WantedReport *wanted = data;

    if (game->turn != wanted->turn || (++wanted->editions != wanted->edition && wanted->edition))
        return;
    wanted_report_clear(wanted);
    wanted->game = game_copy(game);
    wanted->time = time;
}

static gboolean read_wanted_report(const Call *call, WantedReport *wanted, GError **error)
{
    const char *turn = call_option(call, "turn"), *edition = call_option(call, "edition"),
               *charset = call_option(call, "charset");
    int code = charset ? charset_by_name(charset) : CHARSET_UTF8;

    if (!call->words[1] && (turn || edition || charset || call_option(call, "format")))
        return fail(error, EX_USAGE,
                    "name the race whose report you want: audit FILE RACE --turn N");
    if (code < 0)
        return fail(error, EX_USAGE, "--charset must be UTF8, ALT, KOI8 or WIN");
    wanted->charset = code;
    return admin_format(call, &wanted->format, error) &&
           (!turn || admin_number(turn, "--turn", 0, G_MAXINT, &wanted->turn, error)) &&
           (!edition || admin_number(edition, "--edition", 1, G_MAXINT, &wanted->edition, error));
}

/* By the name that the race had in that turn, or else at the start or the end. */
static gboolean find_reader(const char *typed, const Game *const *games, int *reader)
{
    Name name;

    *reader = GAME_MASTER;
    if (g_ascii_strcasecmp(typed, "GM") == 0)
        return TRUE;
    for (; *games && name_tidy(typed, name); games++)
        if ((*reader = game_find_race(*games, name)) != NO_RACE)
            return TRUE;
    return FALSE;
}

static gboolean refuse_race(const char *typed, const Game *game, GError **error)
{
    g_autofree char *shown = text_one_line(typed, NAME_LENGTH);
    g_autoptr(GString) names = g_string_new(NULL);

    for (int race = 0; race < game->race_count; race++)
        g_string_append_printf(names, "%s, ", game->races[race].name);
    return fail(error, EX_DATAERR, "%s has no race '%s'; there are %sand GM", game->name, shown,
                names->str);
}

static gboolean say_report(Call *call, const WantedReport *wanted, const Game *opening,
                           const Game *last, GError **error)
{
    const Game *game = wanted->game;
    int reader;

    if (!game && wanted->editions)
        return fail(error, EX_DATAERR, "turn %d has no edition %d; its last is edition %d",
                    wanted->turn, wanted->edition, wanted->editions);
    if (!game)
        return fail(error, EX_DATAERR, "the record has no turn %d; it goes from turn %d to %d",
                    wanted->turn, opening->turn, last->turn);
    if (!find_reader(call->words[1], (const Game *[]){game, opening, last, NULL}, &reader))
        return refuse_race(call->words[1], game, error);
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    g_auto(ReportFile) file = {0};

    report_file_write(&file, game, view, reader, wanted->format, wanted->time, "");
    g_autoptr(GBytes) bytes =
        charset_convert(wanted->format == FORMAT_TEXT ? wanted->charset : CHARSET_UTF8,
                        file.text->str, file.text->len, error);

    if (bytes)
        g_string_append_len(call->out, g_bytes_get_data(bytes, NULL),
                            (gssize)g_bytes_get_size(bytes));
    return bytes != NULL;
}

/* A hash is pasted from a report, perhaps with its tab. */
static gboolean check_hash(const Record *record, const char *typed, GError **error)
{
    g_autofree char *given = g_strstrip(g_strdup(typed));
    g_autofree char *hash = game_commitment_hash(record->opening);
    const RecordedTurn *first = record->turns->pdata[0];

    if (!g_regex_match_simple("^[0-9a-fA-F]{64}$", given, 0, 0))
        return fail(error, EX_USAGE, "--hash takes the 64 letters and digits of the turn 0 report");
    if (!hash || g_ascii_strcasecmp(hash, given) != 0)
        return fail(error, EX_DATAERR, "turn 0: the record does not fit that hash; its own is %s",
                    hash ? hash : "missing");
    return first->arrival == BY_START ||
           fail(error, EX_DATAERR,
                "turn %d: the game was imported then, so the hash cannot vouch for its position",
                first->turn);
}

static gboolean audit(Call *call, const char *text, WantedReport *wanted, GError **error)
{
    g_autoptr(Record) record = record_parse(text, error);
    const char *hash = call_option(call, "hash");

    if (!record || (hash && !check_hash(record, hash, error)))
        return FALSE;
    if (wanted->turn < 0)
        wanted->turn = ((RecordedTurn *)record->turns->pdata[record->turns->len - 1])->turn;
    g_autoptr(Game) last = audit_replay(record, call->words[1] ? watch : NULL, wanted, error);

    if (!last)
        return FALSE;
    if (call->words[1])
        return say_report(call, wanted, record->opening, last, error);
    audit_describe(record, last, call->out);
    return TRUE;
}

gboolean admin_audit(Call *call, GError **error)
{
    g_auto(WantedReport) wanted = {.turn = -1};

    if (!read_wanted_report(call, &wanted, error))
        return FALSE;
    g_autofree char *text = text_read_file(call->words[0], RECORD_BYTES_MAX, error);

    if (!text)
        return FALSE;
    if (audit(call, text, &wanted, error))
        return TRUE;
    error_prefix(error, "%s: ", call->words[0]);
    return FALSE;
}
