/* The list of standby players. */
#include "galaxy/service/standby.h"

#include "galaxy/base/address.h"
#include "galaxy/service/access.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/players.h"
#include "galaxy/service/post.h"
#include "guards.h"
#include "roster.h"
#include "vacancies.h"

GPtrArray *standby_list_places(Host *host)
{
    return standby_places(host->store);
}

static void take_place(Host *host, const char *address, const HostedGame *hosted, gboolean approved)
{
    Message *text =
        hosted ? message_of("You are on the list of standby players for %s.\n", hosted->name)
               : message_of("You are on the list of standby players for any game.\n");

    standby_add_place(host->store, address, hosted, host->now, approved, host->asker);
    host_log(host, "%s stands by for %s", address, hosted ? hosted->name : "any game");
    say(text, "When a seat falls to you, its password and its last report come to this\n"
              "address. To leave the list, send a letter with the one line #withdraw.\n");
    post_send(host, (Post){.to = address,
                           .language = post_language_at(host, address, hosted),
                           .subject = message_of("you stand by"),
                           .text = text});
}

/* ---- The game master's ---- */

Message *standby_add(Host *host, const char *typed, const char *game, GError **error)
{
    g_autofree char *address = lookup_address(typed);
    g_autoptr(HostedGame) hosted = game ? lookup_game(host, game, error) : NULL;

    if ((game && (!hosted || !check_phase(hosted, IF_NOT_ENDED, error))) ||
        !roster_check_address(host, address, error))
        return NULL;
    if (hosted && vacancies_has_played(host, hosted, address))
        return fail_null(error, EX_DATAERR,
                         "%s has or had a race in %s; only 'handover' gives it another", address,
                         hosted->name);
    take_place(host, address, hosted, TRUE);
    return message_add(message_of("%s stands by, and has been told.\n", address),
                       vacancies_fill(host));
}

Message *standby_remove(Host *host, const char *typed, const char *game, GError **error)
{
    g_autofree char *address = lookup_address(typed);
    g_autoptr(GPtrArray) places = standby_places(host->store);
    gboolean found = FALSE;

    FOR_EACH (const Standby, place, places)
        if (address_equal(place->address, address) && (!game || g_str_equal(place->game, game))) {
            standby_delete_place(host->store, place);
            found = TRUE;
        }
    if (!found)
        return fail_null(error, EX_DATAERR,
                         "the list has no such standby player; 'vacancies' shows it");
    host_log(host, "%s no longer stands by", address);
    return message_of("%s is taken off the list.\n", address);
}

/* ---- A person's own ---- */

gboolean standby_check(Host *host, const char *address, const char *game, GError **error)
{
    g_autoptr(HostedGame) hosted = game ? store_find_game(host->store, game) : NULL;

    if (game && !hosted)
        return refuse(error, "there is no game of that name; #games lists them");
    return (!hosted || check_phase(hosted, IF_NOT_ENDED, error)) &&
           roster_check_address(host, address, error);
}

char *standby_issue_code(Host *host, const char *address, const char *game)
{
    g_autofree char *waiting = g_strjoin("\n", address, game, NULL);

    return code_issue(host, CODE_FOR_STANDBY, waiting);
}

char *standby_address_in(const char *waiting)
{
    return g_strndup(waiting, strcspn(waiting, "\n"));
}

/* The game master hears of a standby player only when a seat hangs on the answer. */
static void ask_for_approval(Host *host, const char *address, const char *game)
{
    g_autoptr(GPtrArray) vacancies = standby_vacancies(host->store);

    FOR_EACH (const Vacancy, vacancy, vacancies) {
        g_autoptr(HostedGame) hosted = store_game(host->store, vacancy->game);

        if (!hosted || !hosted->approval || (game && !g_str_equal(game, hosted->name)) ||
            vacancies_has_played(host, hosted, address))
            continue;
        post_tell_gm(host, message_of("%s: a standby player for %s", hosted->name, vacancy->race),
                     message_of("%s would take the vacant seat of %s.\n%p\n\n"
                                "To give it, answer with this line below \"#gm PASSWORD\":\n\n"
                                "standby %s %s\n",
                                address, vacancy->race, players_describe(host, address), address,
                                hosted->name));
        return;
    }
}

gboolean standby_confirm(Host *host, const char *waiting, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(waiting, "\n", -1);
    const char *address = lines[0], *game = lines[1];

    if (!standby_check(host, address, game, error))
        return FALSE;
    g_autoptr(HostedGame) hosted = game ? store_find_game(host->store, game) : NULL;

    /* Not a refusal, which would go to whoever sent the code: who plays is a secret. */
    if (hosted && vacancies_has_played(host, hosted, address)) {
        post_send(host, (Post){.to = address,
                               .subject = message_of("#%s refused", "standby"),
                               .text = message_of("You have or had a race in %s, and so cannot\n"
                                                  "stand by for another of its seats.\n",
                                                  hosted->name)});
        return TRUE;
    }
    take_place(host, address, hosted, FALSE);
    standby_tend(host);
    ask_for_approval(host, address, game);
    return TRUE;
}
