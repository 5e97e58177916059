/* A change of address. */
#include "galaxy/service/devices.h"
#include "galaxy/service/proofs.h"
#include "identify.h"
#include "markup.h"
#include "sign_in.h"

static const char *path_of(Visit *visit, const char *page)
{
    return visit_keep(visit, g_strconcat(visit->base, page, NULL));
}

/* Else whoever finds the phone could take the seat for good, by a new address and then #reset. */
static gboolean is_fresh(const Visit *visit)
{
    return devices_is_fresh(visit->host, visit->device, visit->player->seat);
}

static void begin_page(Visit *visit, const GError *refusal)
{
    const Player *player = visit->player;

    if (refusal)
        sign_in_refuse(visit, refusal);
    frame_begin(visit, worded(visit, "Your address in %s", player->hosted->name), NULL);
    markup_error(visit, refusal);
    if (player->seat->address)
        markup(visit, "<p class=\"card\">%s</p>\n",
               worded(visit, "The mail of race %s goes to %s.", player->seat->name,
                      player->seat->address));
}

static gboolean end_page(Visit *visit)
{
    markup(visit, "<p><a href=\"/play\">%s</a></p>\n", worded(visit, "Back to my games"));
    return frame_end(visit);
}

static gboolean first_page(Visit *visit, const GError *refusal)
{
    const char *path = path_of(visit, "/address");
    g_autoptr(GError) obstacle = NULL;

    begin_page(visit, refusal);
    if (!proofs_check_movable(visit->host, visit->player, &obstacle)) {
        markup_error(visit, refusal ? NULL : obstacle);
    } else if (!is_fresh(visit)) {
        markup_paragraph(visit, worded(visit, "To change it, first show that it is you, by your "
                                              "password or by a code that goes to this address."));
        markup(visit, "<p><a class=\"button\" href=\"%s\">%s</a></p>\n", sign_in_path(visit, path),
               worded(visit, "Sign in again"));
    } else {
        markup_form(visit, path);
        markup_field(visit, (FormField){.name = "address",
                                        .label = worded(visit, "New address"),
                                        .type = "email",
                                        .hint = worded(visit, "It is for this game only. Nothing "
                                                              "changes until you type the code."),
                                        .autocomplete = "email"});
        markup_submit(visit, worded(visit, "Mail a code there"));
    }
    return end_page(visit);
}

gboolean address_page(Visit *visit, G_GNUC_UNUSED GError **error)
{
    if (!visit_query(visit, "changed"))
        return first_page(visit, NULL);
    begin_page(visit, NULL);
    markup(visit, "<p class=\"notice\">%s</p>\n",
           worded(visit, "The address has been changed. A letter goes to both."));
    return end_page(visit);
}

gboolean address_ask(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GError) refusal = NULL;

    if (!is_fresh(visit))
        reject_with(
            visit, 403, "forbidden", &refusal,
            message_counted("no code was sent, because you signed in more than %d minutes ago",
                            PROOF_MINUTES, PROOF_MINUTES));
    else if (proofs_ask_to_move(visit->host, visit->player, identify_new_asker(visit),
                                visit_word(visit, "address"), &refusal))
        return respond_redirect(visit, "%s/address/code", visit->base);
    return first_page(visit, refusal);
}

/* The first page, if the browser waits for no code. */
static gboolean code_page(Visit *visit, const GError *refusal)
{
    g_autofree char *address =
        proofs_awaited(visit->host, identify_asker(visit), visit->player->seat, NULL);

    if (!address)
        return first_page(visit, refusal);
    begin_page(visit, refusal);
    markup_paragraph(
        visit,
        visit_words(visit, message_counted("A code is on its way to %s. Type it within %d minutes.",
                                           PROOF_MINUTES, address, PROOF_MINUTES)));
    markup_form(visit, path_of(visit, "/address/code"));
    sign_in_code_field(visit);
    markup_submit(visit, worded(visit, "Change the address"));
    markup(visit, "<p class=\"faint\">%s</p>\n",
           worded(visit,
                  "Both addresses are told, and your other devices must sign in again. If you "
                  "are away or leaving the game, the change ends that, as any order does."));
    return end_page(visit);
}

gboolean address_code_page(Visit *visit, G_GNUC_UNUSED GError **error)
{
    return code_page(visit, NULL);
}

gboolean address_confirm(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GError) refusal = NULL;

    if (!proofs_move(visit->host, visit->player, identify_asker(visit), visit_field(visit, "code"),
                     visit->client, &refusal))
        return refusal && code_page(visit, refusal);
    identify_sign_in(visit, visit->player->seat, NULL);
    return respond_redirect(visit, "%s/address?changed=1", visit->base);
}
