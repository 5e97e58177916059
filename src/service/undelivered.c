#include "galaxy/service/undelivered.h"

#include "galaxy/base/address.h"
#include "galaxy/base/text.h"

#include <stdio.h>

#define NOTICE "undelivered mail"

enum { BOUNCE_NOTICES_AN_HOUR = 20, SUBJECT_SHOWN = 100 };

/* A notice about a notice would fail in the same way, without end. */
static gboolean is_notice(const Host *host, const Queued *letter)
{
    return g_str_equal(letter->subject, NOTICE) &&
           address_equal(letter->recipient, host->config->gm_address);
}

static void append_time(GString *out, gint64 time)
{
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(time);
    g_autofree char *text = g_date_time_format(moment, "%F %R UTC");

    g_string_append(out, text);
}

static void append_letter(GString *out, const Queued *letter, const char *cause)
{
    g_autofree char *subject = text_one_line(letter->subject, SUBJECT_SHOWN);

    g_string_append(out, "  ");
    append_time(out, letter->time);
    g_string_append_printf(out, "  %s  %s\n", letter->recipient, subject);
    if (cause)
        g_string_append_printf(out, "      %s\n", cause);
}

void undelivered_report(Host *host, const GPtrArray *refused)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; i < refused->len; i++) {
        const Queued *letter = refused->pdata[i];

        host_log(host, "set aside a letter to %s: %s", letter->recipient, letter->cause);
        if (is_notice(host, letter)) {
            fprintf(stderr,
                    "%s: mail to the game master is refused; see 'galaxy-admin outbox': %s\n",
                    g_get_prgname(), letter->cause);
            continue;
        }
        append_letter(list, letter, letter->cause);
        if (letter->secret)
            g_string_append(list, "      It held a password or a code, and has been wiped.\n");
    }
    if (!list->len)
        return;
    g_string_prepend(list, "The mail server refused these letters, so they are set aside:\n\n");
    g_string_append(list, "\nIf an address is wrong, use 'address GAME RACE ADDRESS' and then"
                          " 'resend GAME RACE'.\nIf the fault was the mail server's, mend it and"
                          " use 'flush --refused'.\n");
    host_tell_gm(host, NOTICE, list->str);
}

void host_bounce(Host *host, const Letter *letter)
{
    const char *cause = letter->bounce_cause ? letter->bounce_cause : "no cause was given";
    g_autoptr(GString) text = g_string_new("This letter has come back:\n\n");

    for (guint i = 0; i < letter->quoted_ids->len; i++) {
        g_autoptr(Queued) ours =
            outbox_set_bounced(host->store, letter->quoted_ids->pdata[i], cause);

        if (!ours)
            continue;
        host_log(host, "a letter to %s has bounced: %s", ours->recipient, cause);
        if (is_notice(host, ours) ||
            !host_allows(host, "bounce notices", BOUNCE_NOTICES_AN_HOUR, HOUR))
            return;
        append_letter(text, ours, cause);
        g_string_append(text, "\n'outbox' lists every letter that has not arrived.\n");
        host_tell_gm(host, NOTICE, text->str);
        return;
    }
}

static void append_trouble(GString *out, const Queued *letter, gint64 now)
{
    append_letter(out, letter, letter->state == OUTBOX_SENT ? letter->bounce : letter->cause);
    if (letter->state != OUTBOX_WAITING || !letter->attempts)
        return;
    g_string_append_printf(out, "      failed attempts: %d; next: ", letter->attempts);
    if (letter->retry_time > now)
        append_time(out, letter->retry_time);
    else
        g_string_append(out, "now");
    g_string_append_c(out, '\n');
}

void host_list_outbox(Host *host, GString *out)
{
    static const struct {
        OutboxState state;
        const char *title;
    } sections[] = {
        {OUTBOX_WAITING, "Waiting"}, {OUTBOX_REFUSED, "Set aside"}, {OUTBOX_SENT, "Bounced"}};
    g_autoptr(GPtrArray) letters = outbox_troubles(host->store);

    if (!letters->len)
        g_string_append(out, "The outbox is empty.\n");
    for (gsize s = 0; s < G_N_ELEMENTS(sections); s++) {
        g_autoptr(GString) list = g_string_new(NULL);
        int count = 0;

        for (guint i = 0; i < letters->len; i++) {
            const Queued *letter = letters->pdata[i];

            if (letter->state == sections[s].state) {
                append_trouble(list, letter, host->now);
                count++;
            }
        }
        if (count)
            g_string_append_printf(out, "%s: %d\n%s", sections[s].title, count, list->str);
    }
}
