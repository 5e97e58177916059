/* The letters that tell a password. */
#include "galaxy/service/date.h"
#include "galaxy/service/games.h"
#include "galaxy/service/turns.h"
#include "internal.h"
#include "links.h"
#include "mailing.h"
#include "succession_treaties.h"

static void send_secret(Host *host, const HostedGame *hosted, const Seat *seat, Message *subject,
                        Message *text)
{
    post_send(
        host,
        (Post){.seat = seat, .hosted = hosted, .subject = subject, .text = text, .secret = TRUE});
}

void mailing_password(Host *host, const HostedGame *hosted, const Seat *seat, const char *password,
                      Message *more)
{
    send_secret(host, hosted, seat, message_of("your new password"),
                message_of("Race %s has a new password in game %s. The old one no longer works.\n"
                           "If an order with the old one has had no reply yet, send it again.\n\n"
                           "Password: %s\n%p",
                           seat->name, hosted->name, password, more));
}

static Message *describe_inheritance(Host *host, const HostedGame *hosted, const Seat *seat)
{
    g_autoptr(Game) game = store_load_core(host->store, hosted);

    return message_of("You take the race over in turn %d, with a clean start: no orders are\n"
                      "stored for it, it has not been silent, and it is in no conference.\n"
                      "Any standing orders that it had are cancelled.\n"
                      "Its peace, vote and routes stand, and so does whatever it has done in\n"
                      "this turn. The command Z shows how it stands now.\n%p\n%p\n",
                      hosted->turn, turns_deadline(host, hosted),
                      game ? succession_describe_treaties(game, seat->race) : NULL);
}

void mailing_welcome(Host *host, const HostedGame *hosted, const Seat *seat, const char *password)
{
    Message *text = message_of("Welcome to Galaxy PLUS!\n\nGame:     %s\nRace:     %s\n",
                               hosted->name, seat->name);

    if (*seat->team)
        say(text, "Team:     %s\n", seat->team);
    say(text, "Password: %s\nRules:    %s\nTurns:    %p\n\n", password, hosted->ruleset,
        date_schedule(hosted->schedule));
    Message *blurb = games_blurb(host, hosted->name),
            *warning = packer_warning(seat->packing.packer);

    if (blurb)
        say_plain(text, "%p\n", blurb);
    if (warning)
        say_plain(text, "%p\n\n", warning);
    if (hosted->phase == GAME_RUNNING && !seat->dead)
        message_add(text, describe_inheritance(host, hosted, seat));
    if (hosted->phase == GAME_OPEN)
        say(text,
            "Keep this letter: the password alone identifies you, and the server\n"
            "cannot tell it to you again. Your first report comes when the game\n"
            "starts. Then write to %s, with the subject GALAXY PLUS\n"
            "and your commands between these two lines:\n\n",
            host->config->address);
    else
        say(text,
            "Keep this letter: the password alone identifies you, and the server\n"
            "cannot tell it to you again. The race's last report comes in another\n"
            "letter. Then write to %s, with the subject GALAXY PLUS\n"
            "and your commands between these two lines:\n\n",
            host->config->address);
    say_plain(text, "#order %s %s\n#end\n\n", hosted->name, password);
    say(text,
        "For the manual, send a letter with the one line #help. Its first page\n"
        "takes you through a turn in ten minutes. The game master is\n%s.\n",
        host->config->gm_address);
    say(text, "For letters in another language, give the command %p.\n",
        language_offers(post_language(host, seat), "O LANG ", g_ascii_strup));
    message_add(text, links_for_newcomer(host, hosted));
    message_add(text, manual_supplement(host, hosted, post_language(host, seat)));
    send_secret(host, hosted, seat, message_of("welcome"), text);
}
