/* What is written to an address in whose name something has been asked. */
#include "galaxy/service/confirming.h"

Message *nothing_done(Message *why)
{
    return message_plain("%p\n\nError: %p\n", message_of("Nothing was done."), why);
}

static Message *after_the_code(void)
{
    return message_of("The code works once, for two days.");
}

gboolean confirming_is_echo(const char *text)
{
    g_autoptr(Message) ours = after_the_code();

    for (const Language *const *language = languages; *language; language++) {
        g_autofree char *words = message_text(ours, *language);

        if (g_str_has_prefix(text, words))
            return TRUE;
    }
    return FALSE;
}

Post confirming_letter(const char *to, Message *text, const char *code)
{
    say_plain(text, "\n%p\n\n#confirm %s\n\n%p %p\n",
              message_of("To go ahead, reply with this line at the top:"), code, after_the_code(),
              message_of("If you did not ask for this,\ndo nothing."));
    return (Post){.to = to, .subject = message_of("please confirm"), .text = text, .secret = TRUE};
}

Message *confirming_describe_application(const Applicant *applicant)
{
    const Seat *seat = applicant->seat;
    Message *text = message_of("Somebody has applied to play Galaxy PLUS from this address.\n\n"
                               "Game:      %s\nRace:      %s\n",
                               applicant->hosted->name, seat->name);

    message_add(text, *seat->team ? message_of("Team:      %s\n", seat->team)
                                  : message_of("Team:      none\n"));
    say(text, "Packer:    %s\nCharset:   %s\n", packer_names[seat->packing.packer],
        charset_names[seat->packing.charset]);
    message_add(text, seat->news ? message_of("Newspaper: yes\n") : message_of("Newspaper: no\n"));
    Message *warning = packer_warning(seat->packing.packer);

    return warning ? say_plain(text, "\n%p\n", warning) : text;
}

Message *confirming_describe_standby(const char *game)
{
    Message *text = message_of("Somebody has asked from this address to be a standby player of\n"
                               "Galaxy PLUS, who takes over a race that has lost its player.\n\n");

    return message_add(text, game ? message_of("Game: %s\n", game) : message_of("Game: any\n"));
}

Message *confirming_describe_withdrawal(Message *things)
{
    return message_of("Somebody has asked from this address to withdraw:\n\n%p", things);
}

Post confirming_has_joined(const Applicant *applicant)
{
    return (Post){.to = applicant->seat->address,
                  .subject = message_of("#%s refused", "join"),
                  .text = nothing_done(message_of(
                      "this address has already joined %s, and may have one seat in a game.",
                      applicant->hosted->name))};
}

Post confirming_nothing_to_withdraw(const char *to)
{
    return (Post){.to = to,
                  .subject = message_of("nothing to withdraw"),
                  .text = message_of(
                      "Nothing was done: this address has no such application, seat in an open\n"
                      "game or place as a standby player. Write from the address that you\n"
                      "applied with. To leave a game that has started, give the command Q in\n"
                      "an order.\n")};
}
