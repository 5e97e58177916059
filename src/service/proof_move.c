/* A change of address from a browser. The code stands in for the letter that O ADDR must come in.
 */
#include "galaxy/base/address.h"
#include "galaxy/service/ordering.h"
#include "galaxy/service/proofs.h"
#include "guards.h"
#include "moving.h"
#include "proof_codes.h"

enum { CODES_A_DAY = 10 };

gboolean proofs_check_movable(const Host *host, const Player *player, GError **error)
{
    return (player->hosted->phase == GAME_RUNNING && !player->seat->dead &&
            player->seat->address) ||
           refuse(error,
                  "you can change the address yourself only while your race plays in a running "
                  "game; write to the game master, %s",
                  host->config->gm_address);
}

static gboolean check_destination(Host *host, const Seat *seat, const char *address, GError **error)
{
    g_autofree char *codes = g_strdup_printf("code to move %lld", (long long)seat->id);

    if (address_equal(address, seat->address))
        return refuse(error, "%s is your address already", address);
    Message *refusal = moving_refusal(host, address);

    if (refusal)
        return fail_with(error, EX_DATAERR, refusal);
    if (!quota_take(host, codes, CODES_A_DAY, DAY))
        return fail_counted(error, EX_TEMPFAIL,
                            "a race may ask for %d such codes a day; try again tomorrow",
                            CODES_A_DAY, CODES_A_DAY);
    return screening_may_write(host, address, ANSWER_ANY, FALSE) ||
           fail(error, EX_TEMPFAIL, "%s has had enough letters for now; try again in an hour",
                address);
}

gboolean proofs_ask_to_move(Host *host, const Player *player, const char *browser,
                            const char *typed, GError **error)
{
    g_autofree char *address =
        proofs_check_movable(host, player, error) ? proof_parse_address(typed, error) : NULL;

    if (!address || !check_destination(host, player->seat, address, error))
        return FALSE;
    g_autofree char *code = proof_new_code();

    proof_keep(host, (Proof){.browser = (char *)browser,
                             .code = code,
                             .address = address,
                             .seat = player->seat->id,
                             .next = ""});
    post_send(host, (Post){.kind = POST_PROOF,
                           .to = address,
                           .hosted = player->hosted,
                           .subject = message_of("your new address"),
                           .text = message_counted(
                               "Your code for moving a game's mail to this address is\n\n"
                               "    %s\n\n"
                               "Type it within %d minutes on the page where you asked\n"
                               "for it. If you did not ask, do nothing, and tell nobody\n"
                               "the code.\n",
                               PROOF_MINUTES, code, PROOF_MINUTES),
                           .secret = TRUE});
    return TRUE;
}

/* An order whose command fails is undone, since it would end a Q or an @ AWAY for nothing. */
static gboolean give_order(Host *host, const Player *player, const char *address, GError **error)
{
    g_autofree char *text = g_strdup_printf("O ADDR %s %s\n", player->seat->address, address);
    g_autoptr(Message) remark =
        message_of("The address was changed in a browser. If that was not you, write at once\n"
                   "to the game master, %s.",
                   host->config->gm_address);
    Submission order = {
        .turn = player->hosted->turn, .text = text, .sender = address, .remark = remark};

    host_begin_step(host);
    g_autoptr(Receipt) receipt = ordering_give(host, player, order, NULL);
    gboolean moved = receipt && receipt->old_address;

    host_end_step(host, moved);
    return moved || refuse(error, "that address cannot be used in this game; ask the game master");
}

gboolean proofs_move(Host *host, const Player *player, const char *browser, const char *typed,
                     const char *client, GError **error)
{
    if (!proofs_check_movable(host, player, error) || !login_count_request(host, player, error))
        return FALSE;
    g_autoptr(Proof) proof = proof_take(host, browser, player->seat->id, typed, client, error);

    return proof && give_order(host, player, proof->address, error);
}
