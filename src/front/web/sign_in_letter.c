/* Signing in by a mailed link or code. */
#include "galaxy/service/proofs.h"
#include "identify.h"
#include "markup.h"
#include "sign_in.h"

enum { ASKS_AN_HOUR = 60 };

static gboolean check_asks(Visit *visit, GError **error)
{
    g_autofree char *what = g_strconcat("sign-in letter for ", visit->client, NULL);
    int wait = throttle_take(visit->site->throttle, what, (Rate){ASKS_AN_HOUR, HOUR});

    if (!wait)
        return TRUE;
    respond_header(visit, "Retry-After", "%d", wait);
    return fail(error, EX_TEMPFAIL,
                "too many letters have been asked for from your network; try again in a minute");
}

gboolean sign_in_ask(Visit *visit, G_GNUC_UNUSED GError **error)
{
    const char *next = sign_in_next(visit);
    g_autoptr(GError) refusal = NULL;

    if (!check_asks(visit, &refusal) || !proofs_ask(visit->host, identify_new_asker(visit),
                                                    visit_word(visit, "address"), next, &refusal))
        return sign_in_page(visit, next, refusal);
    return respond_redirect(visit, "/sign-in/code");
}

static gboolean enter(Visit *visit, const Opened *opened)
{
    identify_sign_in_all(visit, opened->players);
    return respond_redirect(visit, "%s", *opened->next ? opened->next : "/play");
}

/* ---- The code ---- */

void sign_in_code_field(Visit *visit)
{
    markup_field(visit, (FormField){.name = "code",
                                    .label = worded(visit, "The code in the letter"),
                                    .autocomplete = "one-time-code"});
}

static gboolean code_page(Visit *visit, const char *address, const char *next,
                          const GError *refusal)
{
    frame_begin(visit, worded(visit, "Look in your mail"), NULL);
    markup_error(visit, refusal);
    markup_paragraph(
        visit,
        visit_words(visit,
                    message_counted("If %s has a seat here, a letter is on its way. Type its code, "
                                    "or open its link, within %d minutes.",
                                    PROOF_MINUTES, address, PROOF_MINUTES)));
    markup_form(visit, "/sign-in/code");
    markup_hidden(visit, "next", next);
    sign_in_code_field(visit);
    markup_submit(visit, worded(visit, "Sign in"));
    markup(visit, "<p class=\"faint\">%s</p>\n",
           worded(visit, "No letter? Look among your spam, and check the address. If several have "
                         "come lately, no more are sent for now: use the link in the last."));
    markup_link(visit, sign_in_path(visit, next), worded(visit, "Start again"));
    return frame_end(visit);
}

gboolean sign_in_code_page(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autofree char *next = NULL;
    g_autofree char *address = proofs_awaited(visit->host, identify_asker(visit), NULL, &next);

    if (address)
        return code_page(visit, address, next, NULL);
    /* The link may have been opened in another tab. */
    if (visit->device)
        return respond_redirect(visit, "/play");
    return sign_in_form(visit, "", NULL,
                        worded(visit, "This browser waits for no code: it is used or too old, or "
                                      "the browser keeps no cookies. Signing in needs them."));
}

gboolean sign_in_by_code(Visit *visit, G_GNUC_UNUSED GError **error)
{
    const char *browser = identify_asker(visit), *next = sign_in_next(visit);
    g_autoptr(GError) refusal = NULL;
    g_autoptr(Opened) opened = proofs_redeem_code(visit->host, browser, visit_field(visit, "code"),
                                                  visit->device, visit->client, &refusal);

    if (opened)
        return enter(visit, opened);
    g_autofree char *address = proofs_awaited(visit->host, browser, NULL, NULL);

    sign_in_refuse(visit, refusal);
    return address ? code_page(visit, address, next, refusal) : sign_in_page(visit, next, refusal);
}

/* ---- The link ---- */

/* Its script fills the field in from the fragment, and shows the address in the field's place. */
gboolean sign_in_link_page(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autofree char *asked = proofs_awaited(visit->host, identify_asker(visit), NULL, NULL);

    frame_begin(visit, worded(visit, MEANING("title", "Sign in")), "sign-in.js");
    markup_form(visit, PROOF_LINK_PATH);
    markup(visit, "<div id=\"whose\" hidden>\n<p>%s</p>\n<p class=\"card\"><b></b></p>\n",
           worded(visit, "This link opens the games of this address. Go on only if it is yours."));
    markup(visit, "</div>\n");
    markup_field(visit, (FormField){.name = "link",
                                    .label = worded(visit, "The whole link from the letter"),
                                    .hint = worded(visit, "It ends with the address whose games "
                                                          "it opens, which must be yours."),
                                    .autocomplete = "off"});
    markup_submit(visit, worded(visit, "Sign in"));
    if (!asked)
        markup(visit, "<p class=\"notice\">%s</p>\n",
               worded(visit, "The button signs in this browser, which is not the one that asked "
                             "for the letter. If this page has opened inside your mail app, go "
                             "back to where you asked, and type the letter's code there."));
    return frame_end(visit);
}

gboolean sign_in_by_link(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GError) refusal = NULL;
    g_autoptr(Opened) opened =
        proofs_redeem_link(visit->host, visit_word(visit, "link"), visit->device, &refusal);

    return opened ? enter(visit, opened) : sign_in_page(visit, "", refusal);
}
