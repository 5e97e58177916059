/* The letters that tell a password. */
#include "internal.h"
#include "mailing.h"

static void send_secret(Host *host, const HostedGame *hosted, const Seat *seat, Message *subject,
                        Message *text)
{
    post_send(
        host,
        (Post){.seat = seat, .hosted = hosted, .subject = subject, .text = text, .secret = TRUE});
}

void mailing_password(Host *host, const HostedGame *hosted, const Seat *seat, const char *password)
{
    send_secret(host, hosted, seat, message_of("your new password"),
                message_of("Race %s has a new password in game %s. The old one no longer works.\n\n"
                           "Password: %s\n",
                           seat->name, hosted->name, password));
}

void mailing_welcome(Host *host, const HostedGame *hosted, const Seat *seat, const char *password)
{
    Message *text = message_of("Welcome to Galaxy PLUS!\n\nGame:     %s\nRace:     %s\n",
                               hosted->name, seat->name);

    if (*seat->team)
        say(text, "Team:     %s\n", seat->team);
    say(text, "Password: %s\nRules:    %s\nTurns:    %s\n\n", password, hosted->ruleset,
        hosted->schedule);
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
    message_add(text, manual_supplement(host, hosted));
    send_secret(host, hosted, seat, message_of("welcome"), text);
}
