#include "galaxy/service/treaties.h"

#include "galaxy/base/text.h"
#include "galaxy/engine/orders.h"
#include "galaxy/format/treaty.h"
#include "guards.h"
#include "proposal.h"
#include "relay_text.h"
#include "roll_call.h"
#include "treaty_letters.h"

gboolean proposal_is_entry(const JournalEntry *entry)
{
    return entry->kind == JOURNAL_ORDER && g_str_has_prefix(entry->text, "O TREATY PROPOSE ") &&
           order_count_commands(entry->text) == 1;
}

static gboolean check_proposer(const Player *player, const char *text, GError **error)
{
    if (!check_phase(player->hosted, IF_RUNNING, error))
        return FALSE;
    if (player->stand_in)
        return refuse(error, "a stand-in cannot act on treaties");
    if (!g_utf8_validate(text, -1, NULL))
        return refuse(error, "a treaty must be UTF-8 text");
    return text[strspn(text, " \t\n\v\f\r")] ||
           refuse(error, "the treaty has no text; write any words, and such lines as PEACE, SIGHT, "
                         "VOTE RACE and UNTIL TURN");
}

static char *public_text(Host *host, const Player *player, const char *typed, GError **error)
{
    g_autoptr(GString) text =
        relay_text_for_races(host, &(Relay){.text = typed, .author = player}, error);

    return text ? text_without_addresses(text->str) : NULL;
}

static Message *describe_reprieve(Reprieve reprieve)
{
    if (reprieve == REPRIEVE_FROM_QUIT)
        return message_of(
            "\nYour race was leaving the game. This proposal takes your Q back, so it\n"
            "stays. To leave after all, send Q again, and nothing after it.\n");
    if (reprieve == REPRIEVE_FROM_SILENCE)
        return message_of(
            "\nYour race was about to leave the game. This proposal ends its silence\n"
            "and takes back any Q, so it stays.\n");
    return NULL;
}

static Message *receipt_of(const Game *game, int race, const Treaty *treaty, Reprieve reprieve)
{
    g_autofree const char **names = names_in_game(game);
    Message *text =
        message_of("You have proposed and signed your treaty %d, with %p:\n\n%p\n", treaty->number,
                   treaty_others(treaty, names, race), words_quoted(treaty->text));

    say(text, "Once all have signed, at that very moment:\n%p\n",
        treaty_promises(treaty, names, race));
    say(text,
        "Unless they have, it lapses when turn %d is run. Until then, an order\n"
        "can withdraw it with this command:  O TREATY REFUSE %d\n\n",
        treaty_lapse_turn(treaty), treaty->number);
    say(text, "Any party may publish this text, and it will be in the record of the\n"
              "finished game, which anybody may read.\n\n");
    say(text, "A proposal does not count as your order for this turn.\n");
    return message_add(text, describe_reprieve(reprieve));
}

int treaties_propose(Host *host, const Player *player, const char *const *races, const char *text,
                     Message **receipt, GError **error)
{
    HostedGame *hosted = player->hosted;
    Seat *seat = player->seat;
    g_autofree char *words =
        check_proposer(player, text, error) ? public_text(host, player, text, error) : NULL;
    g_autoptr(Game) game = words ? store_load_core(host->store, hosted) : NULL;

    if (!game)
        return 0;
    g_autofree char *command = treaty_proposal_command(races, words);
    g_autofree gboolean *needs = order_needs(game, seat->race, command);
    g_autofree int *marks = treaty_marks(game);
    Reprieve reprieve = roll_call_reprieve(seat, game);

    if (!store_load_groups(host->store, hosted, game, needs))
        return 0;
    g_autoptr(OrderResult) result = order_run(
        game, seat->race, command,
        &(OrderContext){.seat = seat, .limits = host->config->limits.order, .keeps_away = TRUE});

    if (result->errors)
        return fail_with(error, EX_DATAERR,
                         message_copy(g_array_index(result->answers, Answer, 0).remark));
    const Race *race = &game->races[seat->race];

    seat->quit = FALSE;
    store_save_seat(host->store, seat);
    store_change_position(host->store, hosted, game);
    store_journal(host->store, hosted, host->now, JOURNAL_ORDER, seat->race, result->journal->str);
    treaty_letters_of_change(host, hosted, game, marks, seat->race);
    *receipt = receipt_of(game, seat->race, race_treaty(race, race->last_treaty), reprieve);
    return race->last_treaty;
}
