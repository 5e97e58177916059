/* smtp:// and smtps://. */
#include "sender.h"
#include "session.h"

#include "galaxy/base/error.h"

enum { LONGEST_ANSWER = 1000, CLOSING = 421, LOGIN_REQUIRED = 530 };

typedef struct {
    Session *session;
    GString *wire; /* the letter with CRLF line ends */
    gsize sent;

    /* libcurl tells neither what was refused nor in what words, so we listen. */
    gboolean about_letter; /* the last command was about the recipient or the text */
    gboolean quitting;
    GString *refusal; /* the answer to that command, if it was 4xx or 5xx */
} Smtp;

static void listen_in(gboolean from_server, const char *line, void *state)
{
    Smtp *smtp = state;

    if (!from_server) {
        smtp->quitting = g_str_equal(line, "QUIT");
        if (smtp->quitting)
            return;
        smtp->about_letter = g_str_has_prefix(line, "RCPT TO:") || g_str_equal(line, "DATA");
        g_string_truncate(smtp->refusal, 0);
    } else if (!smtp->quitting && (*line == '4' || *line == '5') &&
               smtp->refusal->len < LONGEST_ANSWER) {
        g_string_append_printf(smtp->refusal, "%s%s", smtp->refusal->len ? " " : "", line);
    }
}

static size_t supply(char *buffer, size_t one G_GNUC_UNUSED, size_t room, void *state)
{
    Smtp *smtp = state;
    gsize size = MIN(room, smtp->wire->len - smtp->sent);

    memcpy(buffer, smtp->wire->str + smtp->sent, size);
    smtp->sent += size;
    return size;
}

static void *smtp_open(const Endpoint *endpoint, const char *place G_GNUC_UNUSED, GError **error)
{
    g_autofree Smtp *smtp = g_new0(Smtp, 1);

    smtp->session = session_new(endpoint, listen_in, smtp, error);
    if (!smtp->session)
        return NULL;
    smtp->wire = g_string_new(NULL);
    smtp->refusal = g_string_new(NULL);
    session_set(smtp->session, CURLOPT_READFUNCTION, supply);
    session_set(smtp->session, CURLOPT_READDATA, smtp);
    return g_steal_pointer(&smtp);
}

static gboolean run(Smtp *smtp, GError **error)
{
    smtp->about_letter = smtp->quitting = FALSE;
    g_string_truncate(smtp->refusal, 0);
    if (session_run(smtp->session, smtp->wire->len))
        return TRUE;
    session_explain(smtp->session, smtp->refusal->str, EX_TEMPFAIL, error);
    return FALSE;
}

static gboolean smtp_probe(void *state, GError **error)
{
    Smtp *smtp = state;

    session_set(smtp->session, CURLOPT_CUSTOMREQUEST, "NOOP");
    return run(smtp, error);
}

/* libcurl would send a bare LF as it is, and not escape a dot after one. */
static void set_wire(Smtp *smtp, GBytes *letter)
{
    gsize size;
    const char *line = g_bytes_get_data(letter, &size), *end = line + size;

    smtp->sent = 0;
    g_string_truncate(smtp->wire, 0);
    for (const char *stop; (stop = memchr(line, '\n', end - line)); line = stop + 1) {
        g_string_append_len(smtp->wire, line, stop - line);
        g_string_append(smtp->wire, "\r\n");
    }
    g_string_append_len(smtp->wire, line, end - line);
}

static SendResult smtp_send(void *state, const char *from, const char *to, GBytes *letter,
                            GError **error)
{
    Smtp *smtp = state;
    struct curl_slist recipient = {.data = (char *)to};

    set_wire(smtp, letter);
    session_set(smtp->session, CURLOPT_UPLOAD, 1L);
    session_set(smtp->session, CURLOPT_MAIL_FROM, from);
    session_set(smtp->session, CURLOPT_MAIL_RCPT, &recipient);
    gboolean taken = run(smtp, error);
    session_set(smtp->session, CURLOPT_MAIL_RCPT, NULL);
    if (taken)
        return SEND_TAKEN;

    /* These two are about the session, whichever command they answer. */
    long code = strtol(smtp->refusal->str, NULL, 10);
    if (!smtp->about_letter || code == CLOSING || code == LOGIN_REQUIRED)
        return SEND_DOWN;
    if (!code)
        return SEND_BROKEN;
    return code >= 500 ? SEND_REFUSED : SEND_DEFERRED;
}

static void smtp_close(void *state)
{
    Smtp *smtp = state;

    session_free(smtp->session);
    g_string_free(smtp->wire, TRUE);
    g_string_free(smtp->refusal, TRUE);
    g_free(smtp);
}

const Transport smtp_transport = {smtp_open, smtp_probe, smtp_send, NULL, smtp_close};
