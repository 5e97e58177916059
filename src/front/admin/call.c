/* Running a Call: finding its game and race, and its transaction. */
#include "galaxy/base/text.h"
#include "galaxy/front/admin.h"
#include "galaxy/service/deadline.h"
#include "galaxy/service/seating.h"

enum { QUOTED_LENGTH = 40 };

/* `names` is taken over. */
static void refuse_name(const char *lack, const char *name, GPtrArray *names, const char *hint,
                        GError **error)
{
    g_autofree char *shown = text_one_line(name, QUOTED_LENGTH);

    g_ptr_array_add(names, NULL);
    const char *nearest = text_nearest(name, (const char *const *)names->pdata);

    if (nearest)
        error_set(error, EX_DATAERR, "%s '%s'; did you mean %s?", lack, shown, nearest);
    else
        error_set(error, EX_DATAERR, "%s '%s'; '%s' lists them", lack, shown, hint);
    g_ptr_array_unref(names);
}

HostedGame *admin_find_game(Host *host, const char *name, GError **error)
{
    HostedGame *found = store_find_game(host->store, name);

    if (found)
        return found;
    g_autoptr(GPtrArray) games = store_games(host->store);
    GPtrArray *names = g_ptr_array_new();

    for (guint i = 0; i < games->len; i++)
        g_ptr_array_add(names, ((HostedGame *)games->pdata[i])->name);
    refuse_name("there is no game", name, names, "games", error);
    return NULL;
}

Seat *admin_find_seat(Host *host, const HostedGame *hosted, const char *name, GError **error)
{
    Name tidy;
    Seat *found = name_tidy(name, tidy) ? store_seat_by_name(host->store, hosted, tidy) : NULL;

    if (found)
        return found;
    g_autoptr(GPtrArray) seats = seating_everybody(host, hosted);
    g_autofree char *lack = g_strdup_printf("%s has no race", hosted->name);
    GPtrArray *names = g_ptr_array_new();

    for (guint i = 0; i < seats->len; i++)
        g_ptr_array_add(names, ((Seat *)seats->pdata[i])->name);
    refuse_name(lack, name, names, "status", error);
    return NULL;
}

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
    static const char *const phases[] = {"has not started", "has already started", "is over"};
    guint flags = call->command->flags;

    if (!(flags & OF_GAME))
        return TRUE;
    call->hosted = admin_find_game(call->host, call->words[0], error);
    if (!call->hosted)
        return FALSE;
    if (!(flags & (guint)IF_OPEN << call->hosted->phase))
        return fail(error, EX_DATAERR, "%s %s", call->hosted->name, phases[call->hosted->phase]);
    if (flags & OF_RACE)
        call->seat = admin_find_seat(call->host, call->hosted, call->words[1], error);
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
    g_string_append_vprintf(call->out, format, arguments);
    va_end(arguments);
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
