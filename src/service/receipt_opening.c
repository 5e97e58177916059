#include "receipt_opening.h"

#include "galaxy/service/turns.h"

Message *receipt_subject(const Receipt *receipt, int turn)
{
    if (receipt->fate == ORDER_STORED)
        return receipt->result->errors
                   ? message_of("order stored for turn %d, with mistakes", receipt->turn)
                   : message_of("order stored for turn %d", receipt->turn);
    if (receipt->fate == ORDER_CHECKED)
        return receipt->result->errors ? message_of("check in turn %d, with mistakes", turn)
                                       : message_of("check in turn %d", turn);
    return receipt->result->errors ? message_of("order in turn %d, with mistakes", turn)
                                   : message_of("order in turn %d", turn);
}

static Message *describe_mark(const HostedGame *hosted, const Receipt *receipt)
{
    const OrderResult *result = receipt_has_run(receipt) ? receipt->result : NULL;

    if (result && result->unfinish)
        return message_of("You are not marked as finished.\n");
    if (!receipt->finished)
        return NULL;
    return result && result->finish
               ? message_of(
                     "You are marked as finished. When all races are, the turn may run early.\n")
               : message_of("You are still marked as finished, so turn %d may run early.\n",
                            hosted->turn + 1);
}

static Message *describe_lifting(const Receipt *receipt)
{
    return receipt->finished
               ? message_of("To lift the mark, send an order with the line #unfinish in it.\n")
               : NULL;
}

static Message *describe_reprieve(const Receipt *receipt)
{
    if (receipt->reprieve == NO_REPRIEVE)
        return NULL;
    if (receipt->fate == ORDER_CHECKED)
        return message_of("Your race is leaving the game. This order would take your Q back.\n");
    if (receipt->reprieve == REPRIEVE_FROM_SILENCE)
        return message_of("Your race was about to leave the game. This order ends its silence and\n"
                          "takes back any Q, so it stays.\n");
    return message_of("Your race was leaving the game. This order takes your Q back, so it\n"
                      "stays. To leave after all, send Q again, and no order after it.\n");
}

static Message *describe_return(const Receipt *receipt)
{
    if (!receipt->ends_absence)
        return NULL;
    if (receipt->fate == ORDER_CHECKED)
        return message_of("The computer plays your race, under @ AWAY. A check leaves that as it\n"
                          "is, but any order would end it.\n");
    return message_of("This order ends @ AWAY: the computer plays your race no more. If you\n"
                      "are still away, send @ AWAY again, and no order after it.\n");
}

static Message *describe_standing(const HostedGame *hosted, const Receipt *receipt)
{
    return message_plain("%p%p%p%p", describe_reprieve(receipt), describe_return(receipt),
                         describe_mark(hosted, receipt), describe_lifting(receipt));
}

static Message *describe_failures(const OrderResult *result)
{
    if (!result->errors)
        return NULL;
    if (result->commands == 1)
        return message_of("Its only command failed, and changed nothing. Send it again, mended,\n"
                          "below an #order line.\n");
    return message_plural(
        "%d of its %d commands failed, and changed nothing. Send only that one\n"
        "again, mended, below an #order line.\n",
        "%d of its %d commands failed, and changed nothing. Send only those again,\n"
        "mended, below an #order line.\n",
        result->errors, result->errors, result->commands);
}

static Message *describe_coming_failures(const OrderResult *result, int turn)
{
    if (!result->errors)
        return NULL;
    if (result->commands == 1)
        return message_of(
            "\nIts only command will fail as things stand. Send it again, mended, for\n"
            "turn %d.\n",
            turn);
    return message_plural(
        "\n%d of its %d commands will fail as things stand. Send only that one\n"
        "again, mended, for turn %d.\n",
        "\n%d of its %d commands will fail as things stand. Send only those again,\n"
        "mended, for turn %d.\n",
        result->errors, result->errors, result->commands, turn);
}

static Message *opening_of_run(const HostedGame *hosted, const Receipt *receipt)
{
    const char *race = receipt->seat->name;
    Message *text = receipt->fate == ORDER_RUN_FROM_STORE
                        ? message_of("A stored order of %s in %s has been run in turn %d.\n", race,
                                     hosted->name, hosted->turn)
                        : message_of("The order of %s in %s has been run in turn %d.\n", race,
                                     hosted->name, hosted->turn);

    return message_add(text, describe_failures(receipt->result));
}

/* Of an order that was tried ahead of its turn. */
static Message *describe_doubts(const Receipt *receipt)
{
    const OrderResult *result = receipt->result;
    Message *text = message_new();

    if (result->doubts)
        say_plural(text,
                   "\n%d command would fail today, but may work in turn %d. It is marked\n"
                   "with Warning.\n",
                   "\n%d commands would fail today, but may work in turn %d. They are\n"
                   "marked with Warning.\n",
                   result->doubts, result->doubts, receipt->turn);
    if (result->numbered)
        say(text,
            "\nTAKE CARE: it names groups by number. Groups are numbered anew in every\n"
            "turn, so in turn %d those numbers may mean other ships. A fleet keeps\n"
            "its name: put the ships in one now, as in \"J 1 Guard\", and name the\n"
            "fleet in the stored order, as in \"S Guard 4\".\n",
            receipt->turn);
    return text;
}

static Message *describe_storing(const HostedGame *hosted, const Receipt *receipt)
{
    return message_plural("Your order of %d command is stored for turn %d. It is now turn %d.\n",
                          "Your order of %d commands is stored for turn %d. It is now turn %d.\n",
                          receipt->commands, receipt->commands, receipt->turn, hosted->turn);
}

static Message *describe_earlier(const Receipt *receipt)
{
    if (!receipt->commands_before)
        return NULL;
    return message_plural(
        "\nIt REPLACES NOTHING: the %d command stored for turn %d before still runs.\n",
        "\nIt REPLACES NOTHING: the %d commands stored for turn %d before still run.\n",
        receipt->commands_before, receipt->commands_before, receipt->turn);
}

static Message *opening_of_stored(const HostedGame *hosted, const Receipt *receipt)
{
    const OrderResult *result = receipt->result;
    int turn = receipt->turn;
    Message *text = describe_storing(hosted, receipt);

    say(text,
        "NOTHING HAS BEEN DONE YET: it runs as turn %d begins. Commands that\n"
        "should act in the coming turn need \"turn %d\", or no turn at all.\n",
        turn, hosted->turn);
    if (result->commands == 1)
        say(text, "The answer below is the one that it would get today.\n");
    else if (result->commands)
        say(text, "The answers below are those that it would get today.\n");
    message_add(text, describe_earlier(receipt));
    message_add(text, describe_coming_failures(result, turn));
    say_plain(text, "%p", describe_doubts(receipt));
    return say(text,
               "\nThe command C alone lists what is stored. To start turn %d afresh,\n"
               "send \"C %d\" twice, in an order that names no turn: once to discard,\n"
               "and once to have orders accepted again.\n\n",
               turn, turn);
}

static Message *describe_early_check(const HostedGame *hosted, const Receipt *receipt)
{
    if (receipt->fate != ORDER_CHECKED || receipt->turn <= hosted->turn)
        return NULL;
    return message_of("It was tried on your present position, which will differ in turn %d.\n",
                      receipt->turn);
}

static Message *opening_of_check(const HostedGame *hosted, const Receipt *receipt)
{
    const OrderResult *result = receipt->result;
    Message *text = message_of("This was only a check, for %s in %s in turn %d.\n"
                               "NOTHING HAS BEEN DONE. To give the order, send it with #order.\n",
                               receipt->seat->name, hosted->name, hosted->turn);

    message_add(text, describe_early_check(hosted, receipt));
    if (result->errors && result->commands == 1)
        say(text, "Its only command would fail.\n");
    else if (result->errors)
        say_counted(text, "%d of its %d commands would fail.\n", result->commands, result->errors,
                    result->commands);
    if (result->doubts || result->numbered)
        say_plain(text, "%p\n", describe_doubts(receipt));
    return text;
}

static Message *describe_misreading(const OrderResult *result)
{
    if (!result->misread)
        return NULL;
    return message_plural(
        "TAKE CARE: %d command may not do what you meant. See \"was read as\".\n",
        "TAKE CARE: %d commands may not do what you meant. See \"was read as\".\n", result->misread,
        result->misread);
}

static Message *describe_packer(const Receipt *receipt)
{
    return receipt->new_packer ? packer_warning(receipt->seat->packing.packer) : NULL;
}

Message *receipt_opening(Host *host, const HostedGame *hosted, const Receipt *receipt,
                         const Message *remark)
{
    Message *text = receipt_has_run(receipt)         ? opening_of_run(hosted, receipt)
                    : receipt->fate == ORDER_CHECKED ? opening_of_check(hosted, receipt)
                                                     : opening_of_stored(hosted, receipt);

    if (!receipt->result->commands)
        say(text, "It held no commands.\n");
    message_add(text, describe_misreading(receipt->result));
    say_plain(text, "%p%p\n", describe_standing(hosted, receipt), turns_deadline(host, hosted));
    Message *warning = describe_packer(receipt);

    if (warning)
        say_plain(text, "\n%p\n", warning);
    if (remark)
        say_plain(text, "\n%p\n", message_copy(remark));
    return text;
}

static Message *describe_waiting(const HostedGame *hosted, const Receipt *receipt)
{
    if (receipt->fate != ORDER_STORED)
        return NULL;
    return say(describe_storing(hosted, receipt),
               "Nothing has been done yet: the answers are those that it would get today.\n"
               "It runs as turn %d begins, and its protocol then comes by mail.\n",
               receipt->turn);
}

static Message *describe_last_report(const Receipt *receipt)
{
    if (!receipt->result->last_report || receipt->fate == ORDER_STORED)
        return NULL;
    return receipt->fate == ORDER_CHECKED
               ? message_of("A check mails nothing. As an order, ZL mails your last report.")
               : message_of("Your last report comes by mail.");
}

GPtrArray *receipt_notes(const HostedGame *hosted, const Receipt *receipt)
{
    GPtrArray *notes = g_ptr_array_new_with_free_func((GDestroyNotify)message_free);
    Message *all[] = {describe_waiting(hosted, receipt),
                      describe_earlier(receipt),
                      describe_early_check(hosted, receipt),
                      describe_doubts(receipt),
                      describe_misreading(receipt->result),
                      describe_reprieve(receipt),
                      describe_return(receipt),
                      describe_mark(hosted, receipt),
                      describe_packer(receipt),
                      describe_last_report(receipt)};

    for (guint i = 0; i < G_N_ELEMENTS(all); i++)
        if (all[i] && !message_is_empty(all[i]))
            g_ptr_array_add(notes, all[i]);
        else
            message_free(all[i]);
    return notes;
}

gboolean receipt_previews_plans(const Receipt *receipt)
{
    return receipt->fate == ORDER_CHECKED && !receipt->result->forecast &&
           snapshot_view(receipt->snapshot)->own->whole->plans->len > 0;
}
