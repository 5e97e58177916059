/* Running a Call: finding its game and race, and its transaction. */
#include "galaxy/base/text.h"
#include "galaxy/front/admin.h"
#include "galaxy/service/deadline.h"
#include "galaxy/service/seating.h"

gboolean admin_check_name_is_free(Host *host, const char *name, GError **error)
{
    g_autoptr(GPtrArray) games = store_games(host->store);

    for (guint i = 0; i < games->len; i++) {
        const HostedGame *hosted = games->pdata[i];

        if (g_ascii_strcasecmp(hosted->name, name) == 0)
            return fail(error, EX_DATAERR, "there is already a game called %s", hosted->name);
    }
    return TRUE;
}

gboolean admin_check_address(const Call *call, const char *address, GError **error)
{
    if (!seating_check_address(call->host, address, error))
        return FALSE;
    return !seating_has_address(call->host, call->hosted, address, call->seat) ||
           fail(error, EX_DATAERR, "%s already has a seat in %s", address, call->hosted->name);
}

static gboolean find_subjects(Call *call, GError **error)
{
    guint flags = call->command->flags;

    if (!(flags & OF_GAME))
        return TRUE;
    call->hosted = lookup_game(call->host, call->words[0], error);
    if (!call->hosted || !check_phase(call->hosted, flags, error))
        return FALSE;
    if (flags & OF_RACE)
        call->seat = lookup_seat(call->host, call->hosted, call->words[1], error);
    return !(flags & OF_RACE) || call->seat;
}

gboolean call_run(Call *call, Host *host, GError **error)
{
    /* If the race was left out, the word in its place is the password and must not be quoted. */
    gboolean discreet = call->command->run == admin_password;

    call->host = host;
    if (find_subjects(call, discreet ? NULL : error))
        return call->command->run(call, error);
    return discreet && fail(error, EX_DATAERR, "there is no such %s; usage: password %s",
                            call->hosted ? "race" : "game", call->command->usage);
}

gboolean admin_give_up(Host *host, GError **error)
{
    if (store_failed(host->store))
        g_clear_error(error);
    store_abort(host->store, error);
    return FALSE;
}

gboolean call_run_alone(Call *call, Host *host, GError **error)
{
    guint flags = call->command->flags;

    if (flags & (WITHOUT_HOST | OWN_TRANSACTIONS))
        return call_run(call, host, error);
    host_begin(host, flags & READS ? READING : WRITING);
    if (call_run(call, host, error) ? store_commit(host->store, error) : admin_give_up(host, error))
        return TRUE;
    /* It would tell of things that have been undone. */
    g_string_truncate(call->out, 0);
    return FALSE;
}

gboolean call_say(Call *call, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autoptr(Message) line = message_of_va(format, arguments);
    va_end(arguments);
    message_append(line, ENGLISH, call->out);
    g_string_append_c(call->out, '\n');
    return TRUE;
}

gboolean call_say_deadline(Call *call)
{
    g_autofree char *deadline = deadline_text(call->host, call->hosted);

    return call_say(call, "%s", deadline);
}

gboolean call_give_file(Call *call, ReportFile *file)
{
    if (!call->files) {
        g_string_append(call->out, file->text->str);
        return TRUE;
    }
    g_ptr_array_add(call->files, g_memdup2(file, sizeof *file));
    file->text = NULL;
    return call_say(call, "%s is attached.", file->name);
}
