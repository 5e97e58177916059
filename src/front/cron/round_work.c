#include "galaxy/service/access.h"
#include "galaxy/service/delivery.h"
#include "galaxy/service/duties.h"
#include "galaxy/service/newspaper.h"
#include "galaxy/service/practice.h"
#include "galaxy/service/snags.h"
#include "galaxy/service/standby.h"
#include "round.h"

/* One call may be cut short by a reboot. */
enum { CRASHES_TO_TELL = 2 };

static void fail_for(Round *round, Trouble trouble, const Message *cause)
{
    g_autofree char *line = message_text(cause, ENGLISH);

    round_fail(round, trouble, EX_TEMPFAIL, line);
}

/* FALSE if the database or the clock is not to be worked with. */
static gboolean begin(Round *round)
{
    host_begin(round->host, WRITING);
    int crashes = duties_open_calls(round->host);
    g_autoptr(Message) doubt = duties_begin_call(round->host);

    if (!round_commit(round, TROUBLE_DATABASE))
        return FALSE;
    if (doubt) {
        fail_for(round, TROUBLE_CLOCK, doubt);
        return FALSE;
    }
    /* Told at once, since this call may die as well. */
    if (crashes >= CRASHES_TO_TELL) {
        round_note(round, TROUBLE_TURN,
                   "the last calls of galaxy-turn have crashed or been killed before their end");
        round_raise_alerts(round);
    }
    return TRUE;
}

/* A snag raises no alert until it is given up. */
static GError *fetch(Round *round)
{
    GError *error = NULL;

    if (!fetching_try(round->host, round->fetcher, &error) && !fetching_met_rival(error))
        round_fail(round, fetching_met_snag(error) ? TROUBLE_COUNT : TROUBLE_MAILBOX, EX_TEMPFAIL,
                   error->message);
    return error;
}

/* Each game has a transaction of its own, so that one game's failure spares the others. */
static void tend_game(Round *round, gint64 game, const Intake *intake)
{
    Hitch hitch = {0};

    do {
        message_free(hitch.line);
        host_begin_pass(round->host);
        hitch = duties_tend_game(round->host, game, intake);
    } while (host_repeat(round->host, NULL));
    if (round_commit(round, TROUBLE_TURN) && hitch.line)
        fail_for(round, hitch.trouble, hitch.line);
    message_free(hitch.line);
}

static void tell_of_lost(Round *round, int lost)
{
    g_autoptr(Message) news = message_plural(
        "%d letter that galaxyd could not take has not been brought again, and is no longer "
        "waited for; see the mail server's queue",
        "%d letters that galaxyd could not take have not been brought again, and are no longer "
        "waited for; see the mail server's queue",
        lost, lost);
    g_autofree char *line = message_text(news, ENGLISH);

    round_fail(round, TROUBLE_LETTER, EX_TEMPFAIL, line);
    host_begin(round->host, WRITING);
    host_log(round->host, "%s", line);
    round_commit(round, TROUBLE_DATABASE);
}

static void tend_games(Round *round, gint64 time, const GError *fetch_error)
{
    Host *host = round->host;

    host_begin(host, READING);
    g_autoptr(GPtrArray) games = duties_games(host);
    Urgency urgency = duties_urgency(host, games, time);

    /* One game that cannot be read must not stop the others. */
    if (!round_commit(round, TROUBLE_TURN))
        urgency = TURN_JUST_DUE;
    g_auto(Arrivals) arrivals = arrivals_review(host->config, urgency);
    Intake intake = {time, fetch_error, fetching_met_rival(fetch_error),
                     fetching_met_snag(fetch_error), arrivals.expected};

    if (arrivals.lost)
        tell_of_lost(round, arrivals.lost);
    FOR_EACH (const HostedGame, hosted, games)
        tend_game(round, hosted->id, &intake);
}

/* The game master has had a letter about each, and they hold nothing up: the call does not fail. */
static void note_letters_left_over(Round *round, int given_up)
{
    g_autofree char *aside = arrivals_kept_aside(round->host->config);
    g_autofree char *line =
        g_strconcat("a letter that crashed the server is kept as ", aside, NULL);

    if (aside)
        round_note(round, TROUBLE_LETTER, line);
    if (given_up)
        round_note(round, TROUBLE_LETTER,
                   "a letter in the mailbox cannot be fetched; 'galaxy-admin log' says which");
}

static void tend_the_rest(Round *round)
{
    Host *host = round->host;

    host_begin(host, WRITING);
    int given_up = snags_given_up(host);
    g_autoptr(Message) refused = duties_refused_reports(host);
    g_autoptr(Message) unreachable = delivery_gm_unreachable(host);

    screening_tend(host);
    standby_tend(host);
    newspaper_tend(host);
    duties_end_call(host);
    if (!round_commit(round, TROUBLE_DATABASE))
        return;
    note_letters_left_over(round, given_up);
    if (refused)
        fail_for(round, TROUBLE_REPORTS, refused);
    if (unreachable)
        fail_for(round, TROUBLE_GM, unreachable);
    round_clear_others(round);
}

void round_work(Round *round)
{
    if (!begin(round))
        return;
    gint64 time = round->host->now;
    g_autoptr(GError) fetch_error = fetch(round);

    tend_games(round, time, fetch_error);
    tend_the_rest(round);
    practice_tend(round->host->config);
}
