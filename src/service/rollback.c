/* Going back to an earlier turn, and telling what that undoes. */
#include "absence.h"
#include "galaxy/base/text.h"
#include "galaxy/service/duties.h"
#include "galaxy/service/history.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/turns.h"
#include "galaxy/store/deeds.h"
#include "guards.h"
#include "internal.h"
#include "mailing.h"
#include "proposal.h"
#include "roll_call.h"
#include "roster.h"
#include "situation.h"
#include "stored.h"
#include "succession.h"

enum { QUOTED_LENGTH = 50 };

/* The game as it stood before the rollback. */
typedef struct {
    int turn;
    gboolean over;
    Game *game; /* without groups; NULL if it is damaged, which the rollback may be for */
    GPtrArray *seats;
    GPtrArray *entries; /* the JournalEntries that are undone */
} Undone;

static void undone_clear(Undone *undone)
{
    g_clear_pointer(&undone->game, game_free);
    g_clear_pointer(&undone->seats, g_ptr_array_unref);
    g_clear_pointer(&undone->entries, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Undone, undone_clear)

static gboolean is_order(const JournalEntry *entry)
{
    return (entry->kind == JOURNAL_ORDER || entry->kind == JOURNAL_STORED_ORDER) &&
           !succession_is_entry(entry);
}

static gboolean has_entry(const GPtrArray *entries, int race,
                          gboolean (*wanted)(const JournalEntry *))
{
    FOR_EACH (const JournalEntry, entry, entries)
        if (entry->race == race && wanted(entry))
            return TRUE;
    return FALSE;
}

/* ---- Going back ---- */

/* NULL after a refusal or a failure. */
static Game *return_to(Host *host, HostedGame *hosted, int turn, Undone *undone, GError **error)
{
    g_autoptr(GArray) positions = store_positions(host->store, hosted);
    int latest = hosted->turn, earliest = latest - (int)positions->len + 2;

    if (positions->len < 2)
        return fail_null(error, EX_DATAERR, "no turn of %s has been run here", hosted->name);
    if (turn < earliest || turn > latest)
        return fail_null(error, EX_DATAERR, "only turns %d to %d of %s can be undone", earliest,
                         latest, hosted->name);
    *undone =
        (Undone){.turn = latest,
                 .over = hosted->phase == GAME_ENDED,
                 .game = store_load_core_if_sound(host->store, hosted),
                 .seats = store_seats(host->store, hosted),
                 .entries = g_ptr_array_new_with_free_func((GDestroyNotify)journal_entry_free)};
    FOR_EACH_IN (const Position, position, positions)
        if (position->turn >= turn) {
            g_ptr_array_extend_and_steal(undone->entries,
                                         store_entries(host->store, hosted, position->id));
            post_withdraw_reports(host, position->id);
        }
    deadline_set(host, hosted, MARGIN_OFF_SCHEDULE);
    return store_return_to(host->store, hosted,
                           &g_array_index(positions, Position, turn - earliest));
}

/* A person does not count as having given a former player's order; the computer does, and leaves it
 * at that. */
static gboolean has_ordered(const Seat *seat, const GPtrArray *entries)
{
    gboolean ordered = FALSE;

    FOR_EACH (const JournalEntry, entry, entries) {
        if (entry->race != seat->race)
            continue;
        if (succession_is_entry(entry))
            ordered = ordered && seat_is_bot(seat);
        else if (is_order(entry) && !stored_turn_of(entry) &&
                 (seat_is_bot(seat) || !proposal_is_entry(entry)))
            ordered = TRUE;
    }
    return ordered;
}

/* Who has ordered or quit is as it was then; nobody has finished, or the turn would run again at
 * once. What a former player had left has come back with the position, and is cleared again. */
static void restore_seats(Host *host, HostedGame *hosted, const Undone *undone)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    FOR_EACH (const Seat, seat, seats)
        if (!seat->dead && has_entry(undone->entries, seat->race, succession_is_entry))
            succession_clear_position(host, hosted, seat->race);
    g_autoptr(GPtrArray) entries = store_entries(host->store, hosted, hosted->position);

    FOR_EACH (Seat, seat, seats) {
        seat->ordered_turn = has_ordered(seat, entries) ? hosted->turn : -1;
        seat->finished_turn = -1;
        deeds_forget_marks(host->store, seat);
        if (has_entry(undone->entries, seat->race, is_order) ||
            has_entry(undone->entries, seat->race, succession_is_entry)) {
            g_autofree char *last = store_last_order(host->store, hosted, seat->race);

            seat->quit = last && order_quits(last);
        }
        store_save_seat(host->store, seat);
    }
}

/* ---- The players ---- */

/* What all have been told, or would have read in the next report. */
static Message *public_changes(const Undone *undone, const GPtrArray *seats)
{
    Message *text = message_new();

    if (undone->over)
        say(text, "The game is not over after all: its result is void.\n");
    FOR_EACH (const Seat, seat, seats) {
        const Seat *was = undone->seats->pdata[seat->race];

        if (was->dead && !seat->dead)
            say(text, "Race %s is back in the game: its removal is void.\n", seat->name);
        if (!g_str_equal(was->name, seat->name))
            say(text, "Race %s is called %s again.\n", was->name, seat->name);
    }
    return text;
}

static Message *change_of_quit(const Undone *undone, const Seat *seat, const Game *game)
{
    const Seat *was = undone->seats->pdata[seat->race];

    if (seat->dead)
        return NULL;
    if (roll_call_is_leaving(seat, game))
        return message_of("Your Q stands: your race is leaving, unless you send another order.\n");
    return was->quit ? message_of("Your Q is undone. To leave the game, send it again.\n") : NULL;
}

static Message *change_of_absence(const Undone *undone, const Game *game, int race)
{
    if (absence_last_turn(game, race))
        return absence_describe(game, race);
    if (!undone->game || !absence_last_turn(undone->game, race))
        return NULL;
    return message_of("Your @ AWAY is undone: the computer does not play your race. If you are\n"
                      "still away, send it again, unless a stored order gives it.\n");
}

static Message *change_of_treaties(const Undone *undone, const Game *game, int race)
{
    if (!undone->game || undone->game->races[race].treaty_events == game->races[race].treaty_events)
        return NULL;
    return message_of("Your treaties are as they were then, and later news of them is void. A\n"
                      "new one may get a number that you have seen before: read Z T before\n"
                      "you sign.\n");
}

/* What an order has done to a seat is not undone, and must not be done twice; its Q is undone. */
static Message *rearm_stored(Host *host, const HostedGame *hosted, const Undone *undone, int race)
{
    int lost = stored_disarm(host, hosted, race, undone->turn);
    Message *summary = stored_summary(host, hosted, race);
    Message *text = summary ? message_plain("%p\n", summary) : message_new();

    if (lost)
        say(text, "A stored O ADDR, O PASS, O TEMPPASS, Q or #finish that had run\n"
                  "will not run again.\n\n");
    return text;
}

static void tell_players(Host *host, const HostedGame *hosted, const Undone *undone,
                         const GPtrArray *seats, const Game *game)
{
    g_autoptr(Message) changes = public_changes(undone, seats);
    g_autoptr(Message) deadline = turns_deadline(host, hosted);
    g_autoptr(Message) opening =
        message_of("The game master has rolled the game back to the moment before turn %d\n"
                   "was run. It is turn %d again, with the orders given in it. Later reports\n"
                   "are void, and so are the orders that answered them. Nobody is marked as\n"
                   "finished. The command Z shows how you stand.\n",
                   hosted->turn + 1, hosted->turn);

    FOR_EACH (const Seat, seat, seats) {
        g_autoptr(Message) stored = rearm_stored(host, hosted, undone, seat->race);

        /* Races that are out get the last report too, and so have read the result. */
        if (seat->dead && !undone->over)
            continue;
        post_send(host,
                  (Post){.kind = POST_CHANGE,
                         .shared = TRUE,
                         .seat = seat,
                         .hosted = hosted,
                         .subject = message_of("the game is rolled back"),
                         .text = message_plain("%p\n%p%p%p%p%p%p\n", message_copy(opening),
                                               g_steal_pointer(&stored), message_copy(changes),
                                               change_of_quit(undone, seat, game),
                                               change_of_absence(undone, game, seat->race),
                                               change_of_treaties(undone, game, seat->race),
                                               message_copy(deadline))});
        if (!seat->dead && has_entry(undone->entries, seat->race, succession_is_entry))
            mailing_reports_again(host, hosted, seat);
    }
}

/* ---- The game master ---- */

static Message *describe_entry(const JournalEntry *entry, const GPtrArray *seats)
{
    const Seat *seat = entry->race == NO_RACE ? NULL : seats->pdata[entry->race];

    if (entry->kind == JOURNAL_REMOVE && seat)
        return message_of("  the removal of %s\n", seat->name);
    if (entry->kind == JOURNAL_RENAME && seat)
        return message_of("  the renaming of %s to %s\n", seat->name, entry->text);
    if (is_order(entry) && seat && order_quits(entry->text))
        return message_of("  the Q of %s\n", seat->name);
    if (entry->kind != JOURNAL_EDIT && entry->kind != JOURNAL_ANNOUNCE)
        return NULL;
    g_autofree char *words = g_strdelimit(g_strdup(entry->text), "\n", ' ');
    g_autofree char *line = text_one_line(words, QUOTED_LENGTH);

    return entry->kind == JOURNAL_EDIT ? message_of("  the edit: %s\n", line)
                                       : message_of("  the announcement: %s\n", line);
}

static Message *describe_absence(const Undone *undone, const Game *game, const Seat *seat)
{
    int is = absence_last_turn(game, seat->race);
    int was = undone->game ? absence_last_turn(undone->game, seat->race) : is;

    if (was == is)
        return NULL;
    if (!is)
        return message_of("  the @ AWAY of %s\n", seat->name);
    return was ? message_of("  the last @ AWAY of %s; an earlier one stands\n", seat->name)
               : message_of("  the end of the @ AWAY of %s\n", seat->name);
}

static Message *list_undone(const HostedGame *hosted, const Undone *undone, const GPtrArray *seats,
                            const Game *game)
{
    int first = hosted->turn + 1, orders = 0;
    Message *list = first == undone->turn ? message_of("  turn %d\n", first)
                                          : message_of("  turns %d to %d\n", first, undone->turn);

    FOR_EACH (const JournalEntry, entry, undone->entries)
        orders += entry->kind == JOURNAL_ORDER && is_order(entry) && !stored_turn_of(entry) &&
                  !seat_is_bot(seats->pdata[entry->race]);
    if (orders)
        say_plural(list, "  %d order of a player\n", "  %d orders of players\n", orders, orders);
    FOR_EACH (const JournalEntry, entry, undone->entries)
        message_add(list, describe_entry(entry, seats));
    FOR_EACH (const Seat, seat, seats)
        message_add(list, describe_absence(undone, game, seat));
    return message_of("This undoes:\n%p%p", list, public_changes(undone, seats));
}

/* Whoever was out of the game may have been given another seat in it. */
static Message *warn_of_two_seats(Host *host, const HostedGame *hosted, const Undone *undone,
                                  const GPtrArray *seats)
{
    Message *text = message_new();

    FOR_EACH (const Seat, seat, seats) {
        const Seat *was = undone->seats->pdata[seat->race];

        if (was->dead && !seat->dead && seat->address &&
            roster_has_address(host, hosted, seat->address, seat))
            say(text, "The player of %s has another race too; see 'handover' and 'bot'.\n",
                seat->name);
    }
    return text;
}

Message *history_roll_back(Host *host, HostedGame *hosted, const char *typed, GError **error)
{
    g_auto(Undone) undone = {0};
    int turn = 0;

    if (!check_phase(hosted, IF_STARTED, error) || !duties_check_clock(host, error) ||
        !lookup_number(typed, "TURN", 0, G_MAXINT, &turn, error))
        return NULL;
    g_autoptr(Game) game = return_to(host, hosted, turn, &undone, error);

    if (!game)
        return NULL;
    host_note(host, hosted, NO_RACE, "rolled back from turn %d to before turn %d", undone.turn,
              turn);
    stored_follow_names(host, hosted, undone.seats);
    restore_seats(host, hosted, &undone);
    deeds_forget_undone(host->store, hosted);
    situation_break_timeline(host, hosted, hosted->turn);
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    /* Unlike `game`, it has no former player's standing orders. */
    g_autoptr(Game) cleared = store_load_core(host->store, hosted);

    if (store_failed(host->store))
        return NULL;
    tell_players(host, hosted, &undone, seats, cleared);
    Message *news = message_of("%s is back before turn %d, and the players are told.\n%p",
                               hosted->name, turn, list_undone(hosted, &undone, seats, cleared));

    message_add(news, warn_of_two_seats(host, hosted, &undone, seats));
    if (undone.over && game->commitment->len > 0)
        say(news, "Its last reports revealed the seed, from which a player can work out the "
                  "whole map.\n");
    return news;
}
