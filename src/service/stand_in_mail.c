/* The letters to and about stand-ins. An address that a player names may be anybody's, and so may a
 * letter's sender. Either is a stranger until it has sent a code back, and either can say no. */
#include "deferral.h"
#include "galaxy/base/address.h"
#include "galaxy/service/confirming.h"
#include "galaxy/store/stand_ins.h"
#include "guards.h"
#include "mailing.h"
#include "moving.h"
#include "roster.h"
#include "stand_in.h"

enum { CODES_A_DAY = 10 };

Message *stand_in_footer(const StandIn *stand_in)
{
    return message_of("You get this as the race's stand-in, until turn %d is run. To get no more,\n"
                      "send a letter with the line %s.\n",
                      stand_in->last_turn + 1, "#stop");
}

static char *issue_code(Host *host, const StandIn *stand_in)
{
    g_autofree char *waiting = g_strdup_printf("%lld", (long long)stand_in->id);

    return code_issue(host, CODE_FOR_STAND_IN, waiting);
}

/* The request is not at the start of a line, where an echo of our letter would run it. */
static Message *offer_stop(Host *host, const char *address)
{
    g_autofree char *code = moving_issue_stop_code(host, NULL, address);

    return message_of("If you know nothing of this game, end such letters by a reply that\n"
                      "starts with this line: %p\n",
                      message_plain("#stop %s", code));
}

/* ---- A new one ---- */

static gboolean invite(Host *host, const HostedGame *hosted, const Seat *seat,
                       const StandIn *stand_in)
{
    g_autofree char *codes = g_strdup_printf("code for a stand-in of %lld", (long long)seat->id);

    if (!quota_take(host, codes, CODES_A_DAY, DAY) ||
        !screening_may_write(host, stand_in->address, ANSWER_ANY, FALSE))
        return FALSE;
    g_autofree char *code = issue_code(host, stand_in);
    Post post = confirming_letter(
        stand_in->address,
        message_of("The player of race %s in game %s of Galaxy PLUS asks you to\n"
                   "stand in until turn %d is run. If you confirm that, the race's reports\n"
                   "come to this address. The password for orders comes from the player.\n",
                   seat->name, hosted->name, stand_in->last_turn + 1),
        code);

    post.language = post_language(host, seat);
    say_plain(post.text, "\n%p", offer_stop(host, stand_in->address));
    screening_answer(host, post, code);
    return TRUE;
}

static Message *describe_mail(Host *host, const HostedGame *hosted, const Seat *seat,
                              const StandIn *stand_in)
{
    if (!stand_in->address)
        return message_of(
            "You have named no address, so it is mailed no reports. It can read them\n"
            "with Z and #report.\n");
    if (invite(host, hosted, seat, stand_in))
        return message_of("A code goes to %s.\nOnce that comes back, your reports go there too.\n",
                          stand_in->address);
    return message_of("Too many codes have been asked for, so none goes to %s.\n"
                      "It gets one when it writes with this password.\n",
                      stand_in->address);
}

void stand_ins_mail_issued(Host *host, const HostedGame *hosted, const Receipt *receipt)
{
    const Seat *seat = receipt->seat;

    for (guint i = 0; receipt->issued && receipt->issued[i]; i++) {
        const StandIn *stand_in = receipt->result->stand_ins->pdata[i];
        Message *text =
            message_of("Race %s in game %s has a second password, for a stand-in.\n"
                       "It works until turn %d is run. Your own stays as it is.\n\n"
                       "Password: %s\n\n"
                       "Only you are sent it, so pass it on yourself, from your own mailbox:\n"
                       "the server blanks it in the letters that it relays.\n\n"
                       "Choose whom you trust: orders can declare war, and give your ships or\n"
                       "votes away.\n\n"
                       "A stand-in gives orders and reads reports, and you get a copy of the\n"
                       "reply to each order. It cannot change passwords, addresses or trust,\n"
                       "act on treaties, read or write your letters, or quit. It does see\n"
                       "your treaties, and what your allies show you.\n\n",
                       seat->name, hosted->name, stand_in->last_turn + 1, receipt->issued[i]);

        say_plain(text, "%p\n%p", describe_mail(host, hosted, seat, stand_in),
                  stand_ins_listing(host, seat));
        post_send(host, (Post){.seat = seat,
                               .hosted = hosted,
                               .subject = message_of("a password for your stand-in"),
                               .text = text,
                               .secret = TRUE});
    }
}

/* ---- Answers ---- */

static gboolean may_answer(Host *host, const char *sender)
{
    g_autoptr(Message) refusal = moving_refusal(host, sender);

    return !refusal && screening_may_write(host, sender, ANSWER_ANY, FALSE) &&
           deferral_take_room(host);
}

static Message *word_to_stranger(Host *host, const StandIn *stand_in, const char *sender)
{
    Message *text =
        message_of("This answers a letter that came in your name, with the password of a\n"
                   "stand-in. An address that is not confirmed gets only a few an hour.\n");
    g_autofree char *code =
        address_equal(sender, stand_in->address) ? issue_code(host, stand_in) : NULL;

    if (code)
        say(text,
            "To confirm it, and get the race's reports, send a letter that starts\n"
            "with this line: %p\n",
            message_plain("#confirm %s", code));
    return message_add(text, offer_stop(host, sender));
}

Envelope stand_in_compose(Host *host, Post post, const char *sender)
{
    const StandIn *stand_in = post.stand_in;
    g_autofree char *worded = NULL;

    if (stand_in->confirmed || !sender)
        return post_compose(host, post);
    /* A player who tries the password out is no stranger. */
    if (address_equal(sender, post.seat->address)) {
        post.stand_in = NULL;
    } else if (may_answer(host, sender)) {
        g_autoptr(Message) word = word_to_stranger(host, stand_in, sender);
        g_autofree char *paragraph = message_text(word, post_language(host, post.seat));

        if (post.text)
            say_plain(post.text, "\n%s", paragraph);
        else
            post.worded = worded = g_strconcat(post.worded, "\n", paragraph, NULL);
        post.to = sender;
        post.kind = POST_STRANGER;
        post.secret = TRUE;
    }
    return post_compose(host, post);
}

void stand_in_answer(Host *host, Post post, const char *sender)
{
    post_queue(host, stand_in_compose(host, post, sender), 0);
}

void stand_in_compose_protocol(Host *host, const Receipt *receipt, Submission order, Post post,
                               Envelope letters[2])
{
    g_autoptr(Message) subject = post.subject;
    gboolean copied = receipt->fate != ORDER_CHECKED;
    gboolean is_player =
        !receipt->stand_in->confirmed && address_equal(order.sender, post.seat->address);

    letters[0] = letters[1] = (Envelope){0};
    if (!order.shown && !(copied && is_player)) {
        Post own = post;

        own.subject = message_copy(subject);
        own.to = NULL;
        own.stand_in = receipt->stand_in;
        letters[0] = stand_in_compose(host, own, order.sender);
    }
    if (!copied)
        return;
    g_autoptr(Message) heading =
        message_of("This is a copy of the reply to your stand-in's order.\n%p\n"
                   "The command O TEMPPASS REMOVEALL ends it.\n\n",
                   stand_in_describe(receipt->stand_in));
    g_autofree char *paragraph = message_text(heading, post_language(host, post.seat));
    g_autofree char *worded = g_strconcat(paragraph, post.worded, NULL);

    post.subject = message_of("from your stand-in: %p", message_copy(subject));
    post.worded = worded;
    post.thread = (Thread){0};
    letters[1] = post_compose(host, post);
}
