/* A player's pages beside the viewer, and what they share. */
#pragma once

#include "galaxy/service/adjustments.h"
#include "galaxy/service/correspondence.h"
#include "markup.h"
#include "route.h"

Handler seat_games, seat_turns, seat_letters, seat_write, seat_mark_read, seat_standing,
    seat_change_standing, seat_options, seat_change_options, seat_password_sent, seat_calendar,
    seat_treaties, seat_change_treaties;

/* frame_begin, with these pages' script and styles. */
void seat_frame(Visit *visit, const char *title);

/* The same with the ways to the game's other pages. `page` is the last part of this one's path. */
void seat_game_frame(Visit *visit, const char *page, const char *title);

/* When the next turn runs, and what the race has done for it. */
void seat_markup_standpoint(Visit *visit, const Standpoint *standpoint);

/* In the game's zone, which the script changes to the reader's. */
void seat_markup_time(Visit *visit, gint64 time);

/* Lines of commands; only the first ones, if they are very many. */
void seat_markup_commands(Visit *visit, const char *commands);

void seat_markup_notice(Visit *visit, const char *text);

/* What a conversation is called. */
const char *seat_topic_title(Visit *visit, const Topic *topic);
const char *seat_topic_path(Visit *visit, const Topic *topic);

/* The page of one conversation. */
gboolean seat_conversation(Visit *visit, const char *word, GError **error);

/* Links to a game's calendar feed. */
void seat_markup_calendar(Visit *visit, const HostedGame *hosted);

/* For a form that comes back: sets the status that fits a service's refusal, and gives it a cause
 * if it has none. */
const GError *seat_refusal(Visit *visit, GError **error);

/* ---- Forms that give an order ---- */

/* Says what else such an order does to the race. */
void seat_markup_consequences(Visit *visit, const Standpoint *standpoint);

/* Begins one, which posts `deed` to a page of the game. */
void seat_adjustment_form(Visit *visit, const Standpoint *standpoint, const char *page,
                          const char *deed);

/* As it was posted. */
Adjustment seat_adjustment(Visit *visit);

/* The stand-ins on the page of options; and its two forms, which add one or end all. */
void seat_markup_stand_ins(Visit *visit, const Standpoint *standpoint);
gboolean seat_change_stand_ins(Visit *visit, gboolean issue, GError **error);

/* One choice of a list. */
void seat_markup_option(Visit *visit, const char *value, const char *label, const char *chosen);
