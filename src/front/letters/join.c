/* #join, and its #confirm. */
#include "exchange.h"
#include "form.h"
#include "galaxy/base/address.h"

static void ask_to_confirm(Exchange *exchange, const Application *application,
                           const Applicant *applicant)
{
    g_autofree char *code = joining_issue_code(exchange->host, application, applicant);

    exchange_send_code(exchange, applicant->seat->address,
                       confirming_describe_application(applicant), code);
}

static void answer_applicant(Exchange *exchange, const Application *application,
                             const Applicant *applicant)
{
    const char *sender = exchange->letter->sender, *address = applicant->seat->address;

    /* One sender may not have codes sent to any number of others. */
    if (!address_equal(address, sender)) {
        if (!exchange_may_write(exchange, sender))
            return;
        Message *text =
            message_of("Your application has come. How to go on has been mailed to %s.\n", address);

        exchange_post(
            exchange,
            (Post){.to = sender, .subject = message_of("your application"), .text = text});
    }
    if (!exchange_may_write(exchange, address))
        return;
    if (applicant->has_joined)
        exchange_post(exchange, confirming_has_joined(applicant));
    else
        ask_to_confirm(exchange, application, applicant);
}

gboolean request_join(Exchange *exchange, GError **error)
{
    Host *host = exchange->host;
    GStrv words = exchange->request->words;
    const char *sender = exchange->letter->sender;
    Application application = {.game = words[1],
                               .team = words[2] ? words[2] : "",
                               .team_password = words[2] && words[3] ? words[3] : "",
                               .team_hash = exchange->team_hash,
                               .word = "",
                               .address = sender,
                               .news = TRUE};
    g_autoptr(GError) mistake = NULL;
    g_autoptr(Form) form = form_new(exchange->request);

    if (!host->asker)
        host->asker = form_language(form);
    if (*application.team_password && !exchange->team_hash) {
        exchange->needs_team_hash = screening_has_room(host, sender, exchange->letter->spam);
        return FALSE;
    }
    /* A mistake in the first line is named before one in the form below it. */
    if (!form_fill(form, &application, &mistake))
        return joining_check_team(host, &application, sender, error) &&
               fail_with(error, EX_DATAERR, error_cause(mistake));
    g_autoptr(Applicant) applicant = joining_check(host, &application, sender, error);

    if (applicant)
        answer_applicant(exchange, &application, applicant);
    return applicant != NULL;
}

gboolean confirm_join(Exchange *exchange, const char *waiting, GError **error)
{
    g_autoptr(Applicant) applicant = joining_confirm(exchange->host, waiting, error);

    if (applicant && applicant->has_joined)
        exchange_post(exchange, confirming_has_joined(applicant));
    return applicant != NULL;
}
