/* What falls due in a game. */
#include "deadline.h"
#include "galaxy/format/treaty.h"
#include "galaxy/service/delay.h"
#include "galaxy/service/turns.h"
#include "galaxy/store/holdup.h"
#include "hold.h"
#include "internal.h"
#include "links.h"
#include "roll_call.h"
#include "schedule.h"

/* How long after a deadline the mail system may still be handing over the rush before it. */
enum { RUSH = 10 * MINUTE };

static gboolean is_past_deadline(const HostedGame *hosted, gint64 time)
{
    return hosted->deadline && hosted->deadline <= time;
}

Urgency duties_urgency(Host *host, const GPtrArray *games, gint64 time)
{
    Urgency urgency = NO_TURN_DUE;

    FOR_EACH (const HostedGame, hosted, games) {
        if (hosted->paused)
            continue;
        if (is_past_deadline(hosted, time) && time - hosted->deadline < RUSH)
            return TURN_JUST_DUE;
        if (!urgency && (is_past_deadline(hosted, time) || roll_call_all_finished(host, hosted)))
            urgency = TURN_DUE;
    }
    return urgency;
}

/* No deadline is ever set so far ahead, unless the clock is. One that was pulled back for a clock
 * that was behind shows, once that is right again, by lying before its turn began. */
static gboolean is_by_wrong_clock(Host *host, const HostedGame *hosted, const Schedule *schedule)
{
    Position position = {0};

    if (!hosted->deadline)
        return FALSE;
    store_find_position(host->store, hosted, hosted->turn, &position);
    return hosted->deadline > schedule_next(schedule, host->now + MARGIN_OFF_SCHEDULE + DAY) ||
           (hosted->deadline < position.time && position.time <= host->now);
}

static Message *describe_proposals(const Game *game, int race)
{
    g_autofree const char **names = names_in_game(game);
    Message *waiting = treaties_waiting(&game->races[race], names, race, game->turn);

    return message_plain("%s%p", message_is_empty(waiting) ? "" : "\n", waiting);
}

static void remind(Host *host, HostedGame *hosted)
{
    g_autoptr(GPtrArray) seats = roll_call_missing(host, hosted);
    g_autoptr(Message) text =
        message_of("No order of yours has been run in turn %d of %s.\n%p\n\n"
                   "Even an order without commands shows that you are still playing.\n",
                   hosted->turn, hosted->name, turns_deadline(host, hosted));
    g_autoptr(Game) game = seats->len ? store_load_core(host->store, hosted) : NULL;

    FOR_EACH (const Seat, seat, game ? seats : NULL)
        post_send(host, (Post){.kind = POST_REMINDER,
                               .shared = TRUE,
                               .seat = seat,
                               .hosted = hosted,
                               .subject = message_of("reminder for turn %d", hosted->turn),
                               .text = message_plain("%p%p%p", message_copy(text),
                                                     describe_proposals(game, seat->race),
                                                     links_to_game(host, hosted))});
    hosted->reminder = 0;
    store_save_game(host->store, hosted);
}

static Hitch run_or_hold(Host *host, HostedGame *hosted, const Intake *intake, gint64 due,
                         int margin)
{
    Hitch hitch = NO_HITCH;

    if (!hold_turn(host, hosted, intake, due, &hitch))
        turns_play(host, hosted, margin);
    return hitch;
}

static Hitch tend_running(Host *host, HostedGame *hosted, const Intake *intake)
{
    hold_make_up(host, hosted);
    /* A late turn skips a slot that would leave the players less time than the delay took. */
    if (is_past_deadline(hosted, intake->time))
        return run_or_hold(host, hosted, intake, hosted->deadline,
                           (int)MIN(host->now - hosted->deadline, MARGIN_OFF_SCHEDULE));
    if (roll_call_all_finished(host, hosted))
        return run_or_hold(host, hosted, intake, intake->time, MARGIN_OFF_SCHEDULE);
    hold_forget(host, hosted);
    /* An order may be waiting in the mailbox, and a report in the outbox. */
    if (hosted->reminder && hosted->reminder <= intake->time && !intake->error &&
        !holdup_of_reports(host->store, hosted->position).held)
        remind(host, hosted);
    return NO_HITCH;
}

Hitch duties_tend_game(Host *host, gint64 game, const Intake *intake)
{
    g_autoptr(HostedGame) hosted = store_game(host->store, game);
    g_autoptr(GError) cause = NULL;

    if (!hosted || hosted->phase != GAME_RUNNING)
        return NO_HITCH;
    g_autoptr(Schedule) schedule = schedule_parse(hosted->schedule, &cause);

    if (!schedule)
        return (Hitch){message_of("no turn of %s runs until its schedule is mended: %p",
                                  hosted->name, error_cause(cause)),
                       TROUBLE_TURN};
    if (hosted->paused && hosted->paused_until && hosted->paused_until <= host->now)
        message_free(deadline_end_pause(host, hosted));
    if (hosted->paused) {
        hold_forget(host, hosted);
        return NO_HITCH;
    }
    if (is_by_wrong_clock(host, hosted, schedule)) {
        host_log(host, "the deadline of %s was set by a wrong clock", hosted->name);
        deadline_move(host, hosted, MARGIN_OFF_SCHEDULE,
                      message_of("The server's clock was wrong, and so was the deadline."));
    }
    return tend_running(host, hosted, intake);
}

Message *duties_refused_reports(Host *host)
{
    g_autoptr(GPtrArray) games = duties_games(host);

    FOR_EACH (const HostedGame, hosted, games) {
        int held = holdup_of_reports(host->store, hosted->position).held;
        gboolean refused = FALSE;

        if (!held)
            continue;
        g_auto(Delay) delay = delay_by_reports(host, hosted, held, &refused);

        if (refused)
            return message_of("in %s, %p\nMend: %p", hosted->name, message_copy(delay.cause),
                              message_copy(delay.remedy));
    }
    return NULL;
}
