/* From a new game to its turn 0. */
#include "galaxy/engine/creation.h"
#include "galaxy/front/admin.h"
#include "galaxy/service/play.h"
#include "galaxy/service/schedule.h"
#include "galaxy/service/seating.h"
#include "galaxy/service/secret.h"

static gboolean take_creation_options(const Call *call, HostedGame *hosted, GError **error)
{
    const char *races = call_option(call, "races"), *size = call_option(call, "size"),
               *seed = call_option(call, "seed");
    int side = 0;

    hosted->seats = RACES_MAX;
    hosted->approval = call_option(call, "approval") != NULL;
    hosted->auto_start = call_option(call, "auto-start") != NULL;
    if ((races && !admin_number(races, "--races", 2, RACES_MAX, &hosted->seats, error)) ||
        (size && !admin_number(size, "--size", 1, SIDE_MAX, &side, error)))
        return FALSE;
    if (hosted->auto_start && !races)
        return fail(error, EX_USAGE, "--auto-start needs --races N, to know when the game is full");
    if (seed && (!*seed || !g_utf8_validate(seed, -1, NULL)))
        return fail(error, EX_USAGE, "--seed must be UTF-8 text, and not empty");
    hosted->size = side;
    hosted->seed = seed ? g_strdup(seed) : secret_seed();
    hosted->salt = password_salt(hosted->name, hosted->seed);
    return TRUE;
}

gboolean admin_create(Call *call, GError **error)
{
    Host *host = call->host;
    const char *ruleset = call_option(call, "rules");
    HostedGame *hosted = call->hosted = g_new0(HostedGame, 1);

    if (!name_parse(call->words[0], NAME_GAME, hosted->name, error) ||
        !admin_check_name_is_free(host, hosted->name, error) ||
        !take_creation_options(call, hosted, error))
        return FALSE;
    g_autoptr(Rules) rules = admin_find_rules(ruleset ? ruleset : "standard", host, error);
    g_autoptr(Schedule) schedule = rules ? schedule_parse(rules->schedule, error) : NULL;

    if (!schedule)
        return FALSE;
    int seats =
        galaxy_seats(rules, hosted->size, call_option(call, "races") ? hosted->seats : 2, error);

    if (!seats)
        return FALSE;
    hosted->seats = MIN(hosted->seats, seats);
    name_copy(hosted->ruleset, rules->name);
    hosted->rules = rules_print(rules);
    hosted->schedule = g_strdup(schedule->text);
    store_save_game(host->store, hosted);
    host_note(host, hosted, NO_RACE, "created with the %s rules", rules->name);
    call_say(call, "%s is open, with the %s rules.\nSchedule: %s", hosted->name, rules->name,
             hosted->schedule);
    return call_say(call, "Players join by mailing \"#join %s\" to %s.", hosted->name,
                    host->config->address);
}

static gboolean take_team(const Call *call, Seat *seat, GError **error)
{
    g_autoptr(Rules) rules = store_rules(call->host->store, call->hosted);
    const char *team = call_option(call, "team");

    if (rules && rules->teams != (team != NULL))
        return fail(error, EX_USAGE,
                    team ? "%s has no teams" : "%s is played in teams: add --team NAME",
                    call->hosted->name);
    return !team || seating_parse_team(call->host, call->hosted, team, seat->team, error);
}

static gboolean say_if_started(Call *call)
{
    return call->hosted->phase == GAME_OPEN || call_say(call, "The game is full, and has started.");
}

static gboolean admit(Call *call, const char *password, GError **error)
{
    return seating_admit(call->host, call->hosted, call->seat, password, error) &&
           call_say(call, "%s has a seat in %s. The password goes to %s.", call->seat->name,
                    call->hosted->name, call->seat->address) &&
           say_if_started(call);
}

gboolean admin_add(Call *call, GError **error)
{
    const char *chosen = call_option(call, "password");
    g_autofree char *password = chosen ? g_strdup(chosen) : seating_invent_password(NULL);
    Seat *seat = call->seat = seat_new("");

    if (!seating_parse_name(call->host, call->hosted, call->words[1], NULL, seat->name, error) ||
        !take_team(call, seat, error))
        return FALSE;
    if (call_option(call, "bot"))
        return admin_add_bot(call, error) && say_if_started(call);
    if (!call->words[2])
        return fail(error, EX_USAGE, "give the player's address, or --bot for a computer race");
    seat->address = g_strdup(call->words[2]);
    return admin_check_address(call, seat->address, error) && admit(call, password, error);
}

gboolean admin_approve(Call *call, GError **error)
{
    if (!call->seat->application)
        return call_say(call, "%s already has a seat.", call->seat->name);
    g_autofree char *word = seating_unseal_word(call->host, call->seat);
    g_autofree char *password = seating_invent_password(word);

    return admit(call, password, error);
}

gboolean admin_turn_away(Call *call)
{
    store_delete_seat(call->host->store, call->seat);
    host_note(call->host, call->hosted, NO_RACE, "%s is turned away", call->seat->name);
    host_tell(call->host, call->hosted, call->seat, "your application",
              "The game master has no seat for you in this game. Send #games to see\nwhich others "
              "are open.\n");
    return call_say(call, "%s is turned away, and has been told.", call->seat->name);
}

gboolean admin_reject(Call *call, GError **error)
{
    if (!call->seat->application)
        return fail(error, EX_DATAERR, "%s already has a seat; 'remove' takes it away",
                    call->seat->name);
    return admin_turn_away(call);
}

gboolean admin_start(Call *call, GError **error)
{
    return play_start(call->host, call->hosted, error) &&
           call_say(call, "%s has started, and the reports of turn 0 are on their way.",
                    call->hosted->name) &&
           call_say_deadline(call);
}
