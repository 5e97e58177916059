#include "answers.h"

#include "internal.h"
#include "mailing.h"

typedef struct {
    Receipt *receipt;
    char *message_id;
    guint entries;
} Owed;

static void owed_clear(void *data)
{
    Owed *owed = data;

    receipt_free(owed->receipt);
    g_free(owed->message_id);
}

Answers *answers_new(void)
{
    Answers *answers = g_array_new(FALSE, FALSE, sizeof(Owed));

    g_array_set_clear_func(answers, owed_clear);
    return answers;
}

void answers_add(Answers *answers, Receipt *receipt, const char *message_id, guint entries)
{
    g_array_append_vals(answers, &(Owed){receipt, g_strdup(message_id), entries}, 1);
}

gboolean answer_needs_memory(const OrderResult *result)
{
    return result->forecast || strchr(result->sections->str, MEMORY_LETTER);
}

Memory *answer_inform(Game *game, const Receipt *receipt)
{
    Memory *lasting = memory_ref(game->races[receipt->seat->race].memory);

    if (answer_needs_memory(receipt->result))
        game_remember_own_sight(game, receipt->seat->race);
    return lasting;
}

/* Each shows the game as its own order left it, which a replay gives. */
Pile *answers_compose(const Answers *answers, Aside *aside, const HostedGame *hosted,
                      const Game *before, const GPtrArray *entries)
{
    g_autoptr(Game) game = answers->len ? game_copy(before) : NULL;
    Pile *pile = pile_new(hosted, POST_REPLY);
    guint replayed = 0;

    FOR_EACH_IN (const Owed, owed, answers) {
        Receipt *receipt = owed->receipt;

        while (replayed < owed->entries) {
            const JournalEntry *entry = entries->pdata[replayed++];

            order_replay(game, entry->race, entry->text);
        }
        Memory *lasting = answer_inform(game, receipt);

        receipt->snapshot = snapshot_of(game, receipt->seat->race);
        pile_add(pile, aside,
                 mailing_protocol(aside->host, hosted, receipt,
                                  (Submission){.thread.message_id = owed->message_id}));
        g_clear_pointer(&receipt->snapshot, snapshot_free);
        race_set_memory(&game->races[receipt->seat->race], lasting);
    }
    return pile;
}
