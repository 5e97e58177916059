/* #gm: the game master's commands, one a line. The answer goes only to the configured address. */
#include "exchange.h"
#include "galaxy/base/text.h"
#include "galaxy/front/admin.h"
#include "galaxy/service/report_file.h"
#include "script.h"

enum { ECHO_LENGTH = 1000 };

typedef struct {
    Exchange *exchange;
    GString *text;
    GPtrArray *files; /* ReportFile */
    int errors;
} Session;

/* A line as it may be shown: a command's word that may be a password never is. */
static void echo(GString *text, const Session *session, const char *line)
{
    g_autofree char *shown = admin_echo(session->exchange->host, line);
    g_autofree char *short_enough = text_one_line(shown, ECHO_LENGTH);

    g_string_append_printf(text, "> %s\n", short_enough);
}

/* Returns FALSE, having done nothing, if the command would work but must be confirmed first. */
static gboolean run_line(Session *session, const char *line, gboolean confirmed)
{
    Host *host = session->exchange->host;
    g_autoptr(GError) cause = NULL;
    g_autoptr(Call) call = call_parse_line(line, &cause);

    if (call && call->command->flags & SHELL_ONLY) {
        error_set(&cause, EX_USAGE, "%s works only in the shell", call->command->name);
    } else if (call) {
        gboolean rehearsal = call->command->flags & NEEDS_CODE && !confirmed;

        call->files = session->files;
        host_begin_step(host);
        gboolean done = call_run(call, host, &cause);

        host_end_step(host, done && !rehearsal);
        if (done && rehearsal)
            return FALSE;
    }
    echo(session->text, session, line);
    if (cause)
        g_string_append_printf(session->text, "Error: %s\n\n", cause->message);
    else if (call)
        g_string_append_printf(session->text, "%s\n", call->out->str);
    session->errors += cause != NULL;
    return TRUE;
}

/* Later commands may count on an earlier one, so all from the first dangerous one on wait. */
static void ask_to_confirm(Session *session, const GPtrArray *commands, guint first)
{
    Host *host = session->exchange->host;
    g_autoptr(GString) waiting = g_string_new(NULL);

    g_string_append(session->text, "These commands wait for your confirmation:\n\n");
    for (guint i = first; i < commands->len; i++) {
        const ScriptCommand *command = commands->pdata[i];

        echo(session->text, session, command->line);
        g_string_append_printf(waiting, "%s\n", command->source);
    }
    g_autofree char *code = code_issue(host, CODE_FOR_COMMANDS, waiting->str);

    Post post =
        confirming_letter(host->config->gm_address, message_plain("%s", session->text->str), code);

    post.language = ENGLISH;
    exchange_post_code(session->exchange, post, code);
}

static void reply(Session *session)
{
    g_autofree Enclosure *files = g_new(Enclosure, session->files->len);

    for (guint i = 0; i < session->files->len; i++)
        files[i] = report_file_enclosure(session->files->pdata[i]);
    exchange_post(session->exchange,
                  (Post){.to = session->exchange->host->config->gm_address,
                         .language = ENGLISH,
                         .subject = session->errors ? message_of("your commands, with mistakes")
                                                    : message_of("your commands"),
                         .text = message_plain("%s", session->text->str),
                         .extras = files,
                         .extra_count = session->files->len});
}

static void free_file(void *file)
{
    report_file_clear(file);
    g_free(file);
}

static void run_script(Session *session, const GPtrArray *commands, gboolean confirmed)
{
    ScriptCommand **each = (ScriptCommand **)commands->pdata;
    guint done = 0;

    if (commands->len == 0)
        run_line(session, "help", confirmed);
    while (done < commands->len && run_line(session, each[done]->line, confirmed))
        done++;
    if (done == commands->len || session->files->len) {
        reply(session);
        g_string_truncate(session->text, 0);
    }
    if (done < commands->len)
        ask_to_confirm(session, commands, done);
}

static void run_commands(Exchange *exchange, const char *body, ScriptOrigin origin)
{
    g_autoptr(GError) refusal = NULL;
    g_autoptr(GPtrArray) commands = script_read(exchange->host, body, origin, &refusal);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
    Session session = {exchange, text, files, !commands};

    if (commands) {
        run_script(&session, commands, origin == SCRIPT_CONFIRMED);
        return;
    }
    g_string_printf(text, "Nothing was done.\n\nError: %s\n", refusal->message);
    reply(&session);
}

void confirm_commands(Exchange *exchange, const char *waiting)
{
    run_commands(exchange, waiting, SCRIPT_CONFIRMED);
}

gboolean request_gm(Exchange *exchange, G_GNUC_UNUSED GError **error)
{
    Host *host = exchange->host;
    const char *sender = exchange->letter->sender;
    gboolean password = login_is_gm_password(host, exchange->request->words + 1);

    if (password && config_is_gm_sender(host->config, sender)) {
        run_commands(exchange, exchange->request->with_quotes,
                     exchange->second || exchange->quoted ? SCRIPT_CUT_OFF : SCRIPT_AS_MAILED);
        return TRUE;
    }
    login_count_failure(host, sender);
    exchange_answer(exchange, message_of("login failed"),
                    message_of("Nothing was done: a #gm letter needs both the game master's "
                               "password and sender.\n"));
    if (password)
        login_alert_of_sender(host, sender);
    return TRUE;
}
