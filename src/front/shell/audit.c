/* A finished game's record: writing it, and checking it with no server at all. */
#include "galaxy/service/audit.h"
#include "audit_verdict.h"
#include "commands.h"
#include "galaxy/base/text.h"

gboolean admin_record(Call *call, GError **error)
{
    g_autoptr(Record) record = audit_publish(call->host, call->hosted, error);

    return record && call_print(call, record_print(record));
}

static gboolean read_wanted_report(const Call *call, WantedReport *wanted, GError **error)
{
    const char *turn = call_option(call, "turn"), *edition = call_option(call, "edition"),
               *charset = call_option(call, "charset");
    int code = charset ? charset_by_name(charset) : CHARSET_UTF8;

    if (!wanted->reader && (turn || edition || charset || call_option(call, "format") ||
                            call_option(call, "language")))
        return fail(error, EX_USAGE,
                    "name the race whose report you want: audit FILE RACE --turn N");
    if (code < 0)
        return fail(error, EX_USAGE, "--charset must be UTF8, ALT, KOI8 or WIN");
    wanted->charset = code;
    wanted->language = call_language(call, error);
    return wanted->language && format_parse(call_option(call, "format"), &wanted->format, error) &&
           call_number(call, "turn", 0, G_MAXINT, &wanted->turn, error) &&
           call_number(call, "edition", 1, G_MAXINT, &wanted->edition, error);
}

/* A hash is pasted from a report, perhaps with its tab. */
static gboolean check_hash(const Record *record, const char *typed, GError **error)
{
    g_autofree char *given = g_strstrip(g_strdup(typed));

    if (!g_regex_match_simple("^[0-9a-fA-F]{64}$", given, 0, 0))
        return fail(error, EX_USAGE, "--hash takes the 64 letters and digits of the turn 0 report");
    return audit_check_hash(record, given, error);
}

static gboolean audit(Call *call, const char *text, WantedReport wanted, GError **error)
{
    g_autoptr(Record) record = record_parse(text, error);
    const char *hash = call_option(call, "hash");

    if (!record || (hash && !check_hash(record, hash, error)))
        return FALSE;
    if (wanted.reader) {
        g_autoptr(GBytes) report = audit_report(record, wanted, error);

        if (!report)
            return FALSE;
        g_string_append_len(call->out, g_bytes_get_data(report, NULL),
                            (gssize)g_bytes_get_size(report));
        audit_warn_of_restores(record, wanted.turn);
        return TRUE;
    }
    g_autoptr(Game) last = audit_replay(record, NULL, NULL, error);

    if (last)
        audit_describe(record, last, call->out);
    return last != NULL;
}

gboolean admin_audit(Call *call, GError **error)
{
    WantedReport wanted = {.reader = call->words[1], .turn = -1};

    if (!read_wanted_report(call, &wanted, error))
        return FALSE;
    g_autofree char *text = text_read_file(call->words[0], RECORD_BYTES_MAX, error);

    if (!text)
        return FALSE;
    if (audit(call, text, wanted, error))
        return TRUE;
    error_prefix(error, "%s: ", call->words[0]);
    return FALSE;
}
