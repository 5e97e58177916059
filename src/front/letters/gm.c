/* #gm: the game master's commands, one a line. The answer goes only to the configured address. */
#include "exchange.h"
#include "galaxy/base/text.h"
#include "galaxy/front/admin.h"
#include "galaxy/service/report_file.h"

#include <string.h>

/* Mail programs wrap a line that is about this long. */
enum { WRAPPED_LENGTH = 60, COMMANDS_MAX = 1000, ECHO_LENGTH = 1000 };

/* The commands of a letter. A text that a mail program has wrapped is put together again. */
static GPtrArray *command_lines(const char *body)
{
    GPtrArray *commands = g_ptr_array_new_with_free_func(g_free);
    gboolean wrapped = FALSE;

    for (const char *end; *body && commands->len <= COMMANDS_MAX; body = end + (*end != '\0')) {
        end = strchrnul(body, '\n');
        g_autofree char *line = g_strstrip(g_strndup(body, end - body));
        const AdminCommand *command = admin_command_of_line(line);
        gboolean fills_a_line = g_utf8_strlen(line, -1) >= WRAPPED_LENGTH;

        if (wrapped && *line && !command) {
            g_autofree char *start = g_ptr_array_steal_index(commands, commands->len - 1);

            g_ptr_array_add(commands, g_strjoin(" ", start, line, NULL));
            wrapped = fills_a_line && strlen(start) < GM_TEXT_MAX;
        } else {
            wrapped = fills_a_line && command && admin_takes_text(command);
            if (*line && *line != '#')
                g_ptr_array_add(commands, g_steal_pointer(&line));
        }
    }
    return commands;
}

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
static void ask_to_confirm(Session *session, GPtrArray *lines, guint first)
{
    Host *host = session->exchange->host;
    g_autoptr(GString) waiting = g_string_new(NULL);

    g_string_append(session->text, "These commands wait for your confirmation:\n\n");
    for (guint i = first; i < lines->len; i++) {
        echo(session->text, session, lines->pdata[i]);
        g_string_append_printf(waiting, "%s\n\n", (char *)lines->pdata[i]);
    }
    g_autofree char *code = code_issue(host, CODE_FOR_COMMANDS, waiting->str);

    exchange_send_code(session->exchange, host->config->gm_address,
                       message_plain("%s", session->text->str), code);
}

static void reply(Session *session)
{
    g_autofree Enclosure *files = g_new(Enclosure, session->files->len);

    for (guint i = 0; i < session->files->len; i++)
        files[i] = report_file_enclosure(session->files->pdata[i]);
    exchange_post(session->exchange,
                  (Post){.to = session->exchange->host->config->gm_address,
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

static void run_commands(Exchange *exchange, const char *body, gboolean confirmed)
{
    g_autoptr(GString) blanked = g_string_new(body);

    /* Before any line is run, so that no error quotes the password and no text passes it on. */
    text_blank(blanked, exchange->host->config->gm_password);
    g_autoptr(GPtrArray) lines = command_lines(blanked->str);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
    Session session = {exchange, text, files, 0};
    guint done = 0;

    if (lines->len > COMMANDS_MAX) {
        g_string_printf(text, "Nothing was done.\n\nError: a letter may hold %d commands.\n",
                        COMMANDS_MAX);
        reply(&session);
        return;
    }
    if (lines->len == 0)
        g_ptr_array_add(lines, g_strdup("help"));
    while (done < lines->len && run_line(&session, lines->pdata[done], confirmed))
        done++;
    if (done == lines->len || files->len) {
        reply(&session);
        g_string_truncate(text, 0);
    }
    if (done < lines->len)
        ask_to_confirm(&session, lines, done);
}

void confirm_commands(Exchange *exchange, const char *waiting)
{
    run_commands(exchange, waiting, TRUE);
}

gboolean request_gm(Exchange *exchange, G_GNUC_UNUSED GError **error)
{
    Host *host = exchange->host;
    const char *sender = exchange->letter->sender;
    gboolean password = login_is_gm_password(host, exchange->request->words + 1);

    if (password && config_is_gm_sender(host->config, sender)) {
        run_commands(exchange, exchange->request->body, FALSE);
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
