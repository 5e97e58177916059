#include "seat.h"

#include "galaxy/service/date.h"
#include "galaxy/service/turns.h"

enum { COMMAND_BYTES_SHOWN = 32 << 10 };

const Route seat_routes[] = {
    {"GET", "/play", FOR_DEVICE, 0, seat_games},
    {"GET", "/play/{game}/turns", FOR_SEAT, COSTLY, seat_turns},
    {"GET", "/play/{game}/letters", FOR_SEAT, NO_STAND_IN, seat_letters},
    {"POST", "/play/{game}/letters", FOR_SEAT, WRITES | RUNS_ONCE | NO_STAND_IN, seat_write},
    {"POST", "/play/{game}/letters/read", FOR_SEAT, WRITES | NO_STAND_IN, seat_mark_read},
    {"GET", "/play/{game}/treaties", FOR_SEAT, COSTLY, seat_treaties},
    {"POST", "/play/{game}/treaties", FOR_SEAT, WRITES | RUNS_ONCE | COSTLY | NO_STAND_IN,
     seat_change_treaties},
    {"GET", "/play/{game}/standing", FOR_SEAT, COSTLY, seat_standing},
    {"POST", "/play/{game}/standing", FOR_SEAT, WRITES | RUNS_ONCE | COSTLY, seat_change_standing},
    {"GET", "/play/{game}/options", FOR_SEAT, COSTLY, seat_options},
    {"POST", "/play/{game}/options", FOR_SEAT, WRITES | RUNS_ONCE | COSTLY, seat_change_options},
    {"GET", "/password-sent", FOR_ANYBODY, 0, seat_password_sent},
    {"GET", "/calendar/{game}/turns.ics", FOR_ANYBODY, 0, seat_calendar},
    {0},
};

void seat_frame(Visit *visit, const char *title)
{
    frame_begin(visit, title, "seat.js");
    markup(visit, "<link rel=\"stylesheet\" href=\"/static/seat.css\">\n");
}

void seat_game_frame(Visit *visit, const char *page, const char *title)
{
    static const char *const pages[][2] = {{"letters", SENTENCE("Letters")},
                                           {"treaties", SENTENCE("Treaties")},
                                           {"turns", SENTENCE("Turns")},
                                           {"standing", MEANING("page", "Standing")},
                                           {"options", SENTENCE("Options")}};
    const Player *player = visit->player;

    seat_frame(visit, title);
    markup(visit, "<p class=\"faint seat\">%s</p>\n<nav class=\"game\">",
           player->stand_in
               ? worded(visit, "You stand in for %s in %s, until turn %d is run.",
                        player->seat->name, player->hosted->name, player->stand_in->last_turn + 1)
               : worded(visit, "You are %s in %s.", player->seat->name, player->hosted->name));
    if (player->hosted->phase != GAME_OPEN)
        markup_link(visit, visit->base, worded(visit, "Map"));
    /* A stand-in has no letters. */
    for (guint i = player->stand_in ? 1 : 0; i < G_N_ELEMENTS(pages); i++)
        markup(visit, "<a href=\"%s/%s\" aria-current=\"%s\">%s</a>\n", visit->base, pages[i][0],
               g_str_equal(page, pages[i][0]) ? "page" : "false",
               visit_words(visit, message_marked(pages[i][1])));
    markup(visit, "</nav>\n");
}

static const char *machine_time(Visit *visit, gint64 time)
{
    return visit_words(visit, date_in_figures(time, "%Y-%m-%dT%H:%M:%SZ"));
}

static const char *state_words(Visit *visit, const Standpoint *standpoint)
{
    static const char *const sentences[SEAT_STATES] = {
        [SEAT_APPLIED] = SENTENCE("Your application waits for the game master."),
        [SEAT_TAKEN] = SENTENCE("You have a seat. Your first report comes at the start."),
        [SEAT_WAITING] = SENTENCE("You have given no order in this turn."),
        [SEAT_ORDERED] = SENTENCE("You have given orders, and have not said that you are done."),
        [SEAT_FINISHED] = SENTENCE("You are done with this turn."),
        [SEAT_EXCUSED] = SENTENCE("Your race has no planets and no ships left."),
        [SEAT_AWAY] = SENTENCE("You are away."),
        [SEAT_COMPUTER] = SENTENCE("The computer plays your race."),
        [SEAT_WON] = SENTENCE("You have won."),
        [SEAT_PLAYED] = SENTENCE("You played to the end."),
        [SEAT_DEAD] = SENTENCE("Your race has left the game."),
    };

    if (standpoint->state == SEAT_AWAY)
        return worded(visit, "You are away: the computer plays until the report of turn %d.",
                      standpoint->away_until);
    if (standpoint->state == SEAT_EXCUSED && standpoint->leaving)
        return worded(visit, "Your race is leaving the game. Any order takes that back.");
    return visit_words(visit, message_marked(sentences[standpoint->state]));
}

void seat_markup_standpoint(Visit *visit, const Standpoint *standpoint)
{
    const HostedGame *hosted = standpoint->player->hosted;
    gint64 time = hosted->paused ? hosted->paused_until : hosted->deadline;

    markup(visit, "<p>%s", visit_words(visit, turns_deadline(visit->host, hosted)));
    if (hosted->phase == GAME_RUNNING && time)
        markup(visit, "<small class=\"local\" data-time=\"%s\" hidden>%s</small>",
               machine_time(visit, time), worded(visit, "Your time: %s", "{time}"));
    markup(visit, "</p>\n<p class=\"%s\">%s</p>\n",
           standpoint->state == SEAT_WAITING && !hosted->paused ? "owed" : "state",
           state_words(visit, standpoint));
}

void seat_markup_time(Visit *visit, gint64 time)
{
    markup(visit, "<time datetime=\"%s\">%s</time>", machine_time(visit, time),
           visit_words(visit, overview_date(visit->player->hosted, time)));
}

void seat_markup_commands(Visit *visit, const char *commands)
{
    const char *end = commands;
    int more = 0;

    for (const char *at = commands; (at = strchr(at, '\n')); at++)
        if (at - commands < COMMAND_BYTES_SHOWN)
            end = at;
        else
            more++;
    g_autofree char *shown = g_strndup(commands, (gsize)(end - commands));

    markup(visit, "<pre class=\"commands\">%s</pre>\n", shown);
    if (more)
        markup_paragraph(
            visit, visit_words(visit, message_plural("%d more line is not shown.",
                                                     "%d more lines are not shown.", more, more)));
}

void seat_markup_notice(Visit *visit, const char *text)
{
    markup(visit, "<p class=\"notice\" role=\"status\">%s</p>\n", text);
}

const GError *seat_refusal(Visit *visit, GError **error)
{
    if (!*error)
        error_set(error, EX_TEMPFAIL, "that is too many for now; try again later");
    visit->response.status = error_status(*error) == EX_TEMPFAIL ? 429 : 400;
    return *error;
}

/* ---- Forms that give an order ---- */

void seat_markup_consequences(Visit *visit, const Standpoint *standpoint)
{
    if (standpoint->leaving)
        seat_markup_notice(visit, worded(visit, "Your race is leaving the game. A change on this "
                                                "page is an order, and takes that back."));
    else if (standpoint->away_until)
        seat_markup_notice(visit, worded(visit, "You are away, and stay so through changes on "
                                                "this page."));
    else if (standpoint->state == SEAT_WAITING)
        seat_markup_notice(visit, worded(visit, "A change on this page counts as your order for "
                                                "this turn, so you will get no reminder."));
}

void seat_adjustment_form(Visit *visit, const Standpoint *standpoint, const char *page,
                          const char *deed)
{
    markup_form(visit, visit_keep(visit, g_strdup_printf("%s/%s", visit->base, page)));
    markup_key(visit);
    markup_hidden(visit, "deed", deed);
    markup(visit, "<input type=\"hidden\" name=\"turn\" value=\"%d\">\n",
           visit->player->hosted->turn);
    if (standpoint->leaving)
        markup_checkbox(visit, "stay", worded(visit, "I want to stay in the game"), FALSE);
}

Adjustment seat_adjustment(Visit *visit)
{
    gint64 turn = NO_TURN;

    g_ascii_string_to_signed(visit_word(visit, "turn"), 10, 0, G_MAXINT, &turn, NULL);
    return (Adjustment){visit->host, visit->player, (int)turn, *visit_field(visit, "stay") != '\0'};
}

void seat_markup_option(Visit *visit, const char *value, const char *label, const char *chosen)
{
    markup(visit, "<option value=\"%s\"%s>%s</option>\n", value,
           g_str_equal(value, chosen) ? " selected" : "", label);
}
