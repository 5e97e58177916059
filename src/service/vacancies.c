/* Making a seat vacant, and giving it to a standby player. */
#include "vacancies.h"

#include "galaxy/base/address.h"
#include "galaxy/service/post.h"
#include "galaxy/service/seats.h"
#include "galaxy/service/standby.h"
#include "galaxy/store/attendance.h"
#include "galaxy/store/chats.h"
#include "guards.h"
#include "roster.h"
#include "stand_in.h"

void club_player_changes(Host *host, const HostedGame *hosted, const Seat *seat)
{
    chats_close_seat(host->store, seat);
    if (hosted->phase == GAME_OPEN)
        return;
    stand_ins_end(host, hosted, seat);
    attendance_close(host->store, hosted, seat);
    standby_close_vacancy(host->store, seat);
}

static GHashTable *mailboxes_of(Host *host, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) players = attendance_sums(host->store, hosted);
    GHashTable *mailboxes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    FOR_EACH (const Attendance, player, players)
        g_hash_table_add(mailboxes, address_mailbox(player->address));
    return mailboxes;
}

static gboolean is_among(GHashTable *mailboxes, const char *address)
{
    g_autofree char *mailbox = address_mailbox(address);

    return g_hash_table_contains(mailboxes, mailbox);
}

gboolean vacancies_has_played(Host *host, const HostedGame *hosted, const char *address)
{
    g_autoptr(GHashTable) mailboxes = mailboxes_of(host, hosted);

    return is_among(mailboxes, address);
}

/* The first of the places whose person may have a seat of this game, or NULL. */
static const Standby *find_heir(Host *host, const HostedGame *hosted, const GPtrArray *places,
                                gboolean must_be_approved)
{
    g_autoptr(GHashTable) played = places->len ? mailboxes_of(host, hosted) : NULL;

    FOR_EACH (const Standby, place, places)
        if ((!*place->game || g_str_equal(place->game, hosted->name)) &&
            (place->approved || !must_be_approved) && !is_among(played, place->address) &&
            roster_check_address(host, place->address, NULL))
            return place;
    return NULL;
}

/* NULL if nobody may have the seat. A wish for any game is a wish for one seat. */
static Message *give_to_heir(Host *host, HostedGame *hosted, const char *race)
{
    g_autoptr(GPtrArray) places = standby_places(host->store);
    const Standby *heir = find_heir(host, hosted, places, hosted->approval);
    g_autoptr(Message) handed =
        heir ? seats_hand_over(host, hosted, race, heir->address, NULL) : NULL;

    if (!handed)
        return NULL;
    FOR_EACH (const Standby, place, places)
        if (address_equal(place->address, heir->address) &&
            (!*place->game || g_str_equal(place->game, hosted->name)))
            standby_delete_place(host->store, place);
    return message_of("%s of %s goes to the standby player\n%s, who is sent a password.\n", race,
                      hosted->name, heir->address);
}

static Message *describe_vacancy(Host *host, const HostedGame *hosted, const char *race)
{
    g_autoptr(GPtrArray) places = standby_places(host->store);
    const Standby *candidate = find_heir(host, hosted, places, FALSE);
    Message *text = message_of("The seat of %s in %s is vacant, and the computer plays it.\n", race,
                               hosted->name);

    if (!hosted->approval)
        return say(text, "The next standby player gets it at once.\n");
    if (!candidate)
        return say(text, "You are asked when a standby player comes.\n");
    return say(text, "A standby player waits for your approval. To give it: standby %s %s\n",
               candidate->address, hosted->name);
}

Message *standby_vacate(Host *host, HostedGame *hosted, const char *race, GError **error)
{
    g_autoptr(Seat) seat = seat_in_phase(host, hosted, IF_RUNNING, race, error);

    if (!seat)
        return NULL;
    if (seat->dead)
        return fail_null(error, EX_DATAERR, "%s has left the game", seat->name);
    Message *given = give_to_heir(host, hosted, seat->name);

    if (given)
        return given;
    if (!seat_is_bot(seat)) {
        g_autoptr(Message) kept = seats_give_to_bot(host, hosted, seat->name, NULL, NULL, error);

        if (!kept)
            return NULL;
    }
    standby_open_vacancy(host->store, seat, host->now);
    host_note(host, hosted, seat->race, "the seat of %s is vacant", seat->name);
    return describe_vacancy(host, hosted, seat->name);
}

Message *vacancies_fill(Host *host)
{
    g_autoptr(GPtrArray) vacancies = standby_vacancies(host->store);
    Message *news = message_new();

    FOR_EACH (const Vacancy, vacancy, vacancies) {
        g_autoptr(HostedGame) hosted = store_game(host->store, vacancy->game);

        if (hosted)
            message_add(news, give_to_heir(host, hosted, vacancy->race));
    }
    return news;
}

void standby_tend(Host *host)
{
    g_autoptr(Message) news = vacancies_fill(host);

    if (!message_is_empty(news))
        post_tell_gm(host, message_of("a vacant seat is taken"), g_steal_pointer(&news));
}

GPtrArray *standby_list_vacancies(Host *host)
{
    return standby_vacancies(host->store);
}
