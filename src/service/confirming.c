#include "galaxy/service/confirming.h"

#include "galaxy/base/address.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/standby.h"
#include "galaxy/service/withdrawal.h"

/* ---- Asking ---- */

/* Anybody can type any address, as in a letter that applies for somebody else. */
static gboolean may_write(Host *host, const char *address)
{
    return screening_may_write(host, address, ANSWER_ANY, FALSE);
}

/* Takes the text and the code over. */
static void send_code(Host *host, const char *address, Message *text, char *code)
{
    say(text, "\nTo confirm in your browser, open this link and press the button:\n\n%p\n",
        message_plain("%s" CONFIRMING_PAGE "#%s", host->config->web.url, code));
    screening_answer(host, confirming_letter(address, text, code), code);
    g_free(code);
}

gboolean confirming_ask_to_join(Host *host, const Application *application, const char *client,
                                GError **error)
{
    g_autoptr(Applicant) applicant = joining_check(host, application, client, error);

    if (!applicant || !may_write(host, applicant->seat->address))
        return applicant != NULL;
    if (applicant->has_joined)
        screening_answer(host, confirming_has_joined(applicant), NULL);
    else
        send_code(host, applicant->seat->address, confirming_describe_application(applicant),
                  joining_issue_code(host, application, applicant));
    return TRUE;
}

gboolean confirming_ask_to_stand_by(Host *host, const char *typed, const char *game, GError **error)
{
    g_autofree char *address = lookup_address(typed);

    if (!standby_check(host, address, game, error))
        return FALSE;
    if (may_write(host, address))
        send_code(host, address, confirming_describe_standby(game),
                  standby_issue_code(host, address, game));
    return TRUE;
}

gboolean confirming_ask_to_withdraw(Host *host, const char *typed, const char *game, GError **error)
{
    g_autofree char *address = lookup_address(typed);
    g_autoptr(Message) things = withdrawal_list(host, address, game, error);

    if (!things || !may_write(host, address))
        return things != NULL;
    if (message_is_empty(things))
        screening_answer(host, confirming_nothing_to_withdraw(address), NULL);
    else
        send_code(host, address, confirming_describe_withdrawal(g_steal_pointer(&things)),
                  withdrawal_issue_code(host, address, game));
    return TRUE;
}

/* ---- The code ---- */

static Confirmed join(Host *host, const char *waiting, Seat **seat, GError **error)
{
    g_autoptr(Applicant) applicant = joining_confirm(host, waiting, error);

    if (applicant && applicant->has_joined)
        error_set(error, EX_DATAERR, "your address has already joined %s; sign in to play",
                  applicant->hosted->name);
    if (!applicant || applicant->has_joined)
        return CONFIRMED_IN_VAIN;
    if (applicant->seat->application)
        return CONFIRMED_APPLICATION;
    *seat = store_seat_by_name(host->store, applicant->hosted, applicant->seat->name);
    return CONFIRMED_SEAT;
}

static Confirmed stand_by(Host *host, const char *waiting, Seat **seat, GError **error)
{
    g_autoptr(GPtrArray) were_vacant = standby_list_vacancies(host);
    g_autofree char *address = standby_address_in(waiting);

    if (!standby_confirm(host, waiting, error))
        return CONFIRMED_IN_VAIN;
    FOR_EACH (const Vacancy, vacancy, were_vacant) {
        g_autoptr(HostedGame) hosted = store_game(host->store, vacancy->game);
        g_autoptr(Seat) taken =
            hosted ? store_seat_by_name(host->store, hosted, vacancy->race) : NULL;

        if (taken && address_equal(taken->address, address)) {
            *seat = g_steal_pointer(&taken);
            return CONFIRMED_SEAT;
        }
    }
    return CONFIRMED_STANDBY;
}

/* A code of another kind stays good for its letter. */
static char *take_code(Host *host, const char *code, const char *client, CodeKind *kind,
                       GError **error)
{
    host_begin_step(host);
    g_autofree char *waiting = code_redeem(host, code, client, kind, error);
    gboolean foreign = waiting && *kind != CODE_FOR_JOINING && *kind != CODE_FOR_STANDBY &&
                       *kind != CODE_FOR_WITHDRAWAL;

    host_end_step(host, !foreign);
    return foreign ? fail_null(error, EX_DATAERR,
                               "that code works only by mail; answer the letter that brought it")
                   : g_steal_pointer(&waiting);
}

Confirmed confirming_redeem(Host *host, const char *code, const char *client, Seat **seat,
                            GError **error)
{
    CodeKind kind;
    g_autofree char *waiting = take_code(host, code, client, &kind, error);

    if (!waiting)
        return CONFIRMED_NOTHING;
    if (kind == CODE_FOR_JOINING)
        return join(host, waiting, seat, error);
    if (kind == CODE_FOR_STANDBY)
        return stand_by(host, waiting, seat, error);
    withdrawal_confirm(host, waiting);
    return CONFIRMED_WITHDRAWAL;
}
