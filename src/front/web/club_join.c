/* The forms that have a code mailed: to join, to stand by and to withdraw. */
#include "club.h"
#include "galaxy/service/confirming.h"

static void ask_for_address(Visit *visit, const char *hint)
{
    markup_field(visit, (FormField){"address", worded(visit, "Your e-mail address"), "email",
                                    .hint = hint, .autocomplete = "email"});
}

/* ---- What one client may have mailed ---- */

static const char *letters_of(Visit *visit)
{
    return visit_keep(visit, g_strconcat("letter for ", visit->client, NULL));
}

static Rate letter_rate(const Visit *visit)
{
    return (Rate){visit->site->config->limits.web_guesses, HOUR};
}

static gboolean count_letter(Visit *visit, GError **error)
{
    int wait = throttle_take(visit->site->throttle, letters_of(visit), letter_rate(visit));

    if (!wait)
        return TRUE;
    respond_header(visit, "Retry-After", "%d", wait);
    return reject(
        visit, 429, "too_many", error,
        "too many of these forms have come from your network; try again in a few minutes");
}

/* A slip of the finger has nothing mailed, and costs nothing. Returns FALSE. */
static gboolean return_letter(Visit *visit)
{
    throttle_return(visit->site->throttle, letters_of(visit), letter_rate(visit));
    return FALSE;
}

static gboolean lead_to_code(Visit *visit)
{
    return respond_redirect(visit, CONFIRMING_PAGE "?sent");
}

/* ---- Joining ---- */

void club_join_form(Visit *visit, const HostedGame *hosted)
{
    int team_size = lobby_team_size(visit->host, hosted);
    gboolean posted = g_str_equal(visit->method, "POST");
    const char *naming = visit_words(
        visit,
        message_counted(
            "Up to %d Latin letters and digits, such as Otters. Rivals know you only by this.",
            NAME_LENGTH, NAME_LENGTH));

    markup_heading(visit, worded(visit, "Join this game"));
    markup_form(visit, club_path(visit, hosted->name, "/join"));
    markup_field(visit, (FormField){"race", worded(visit, "A name for your race"), .hint = naming,
                                    .autocomplete = "off"});
    ask_for_address(visit, worded(visit, "Reports and reminders go there. No player sees it."));
    if (team_size) {
        markup_field(visit,
                     (FormField){"team", worded(visit, "Your team"),
                                 .hint = visit_words(
                                     visit, message_counted("This game is played in teams of up to "
                                                            "%d races.",
                                                            team_size, team_size))});
        markup_field(visit,
                     (FormField){"team_password", worded(visit, "The team's password"), "password",
                                 .hint = worded(visit, "A team's first member chooses its "
                                                       "name and password, and tells the others."),
                                 .autocomplete = "off"});
    }
    if (hosted->approval)
        markup_field(visit,
                     (FormField){"remark", worded(visit, "A word to the game master"), "textarea",
                                 .optional = TRUE,
                                 .hint = worded(visit, "The game master decides who joins "
                                                       "this game. You may leave this empty.")});
    markup_checkbox(visit, "news", worded(visit, "Mail me the club's newspaper"),
                    !posted || *visit_field(visit, "news"));
    markup_submit(visit, worded(visit, "Mail me a code to join"));
}

/* Reports come as a short summary with a link, and the whole text in a ZIP file. */
static Application read_application(Visit *visit, gboolean in_teams)
{
    return (Application){.game = visit_part(visit, "game"),
                         .team = in_teams ? visit_word(visit, "team") : "",
                         .team_password = in_teams ? visit_word(visit, "team_password") : "",
                         .race = visit_word(visit, "race"),
                         .word = "",
                         .address = visit_word(visit, "address"),
                         .packing = {PACK_ZIP, CHARSET_UTF8, WRAP_MIME},
                         .news = *visit_field(visit, "news") != '\0',
                         .remark = visit_word(visit, "remark")};
}

/* Each hash takes 64 MiB, so only one is made at a time. */
static gboolean hash_team_password(Visit *visit, Application *application, GError **error)
{
    if (!*application->team || !*application->team_password)
        return refuse(error, "%s is played in teams, so give a team and its password",
                      application->game);
    g_autoptr(Lock) lock = lock_try(visit->host->config, "team-password", NULL);

    if (!lock)
        return reject(visit, 429, "too_many", error,
                      "another team's password is being checked; send the form again");
    application->team_hash =
        visit_keep(visit, joining_hash_team_password(visit->host, application->game,
                                                     application->team_password));
    return TRUE;
}

/* A team's password may be a guess, and so counts even if the application is refused. */
static gboolean apply(Visit *visit, gboolean in_teams, GError **refusal)
{
    Application application = read_application(visit, in_teams);

    if (!count_letter(visit, refusal))
        return FALSE;
    if (in_teams && !hash_team_password(visit, &application, refusal))
        return return_letter(visit);
    host_begin(visit->host, WRITING);
    gboolean asked = confirming_ask_to_join(visit->host, &application, visit->client, refusal);

    if (!host_commit(visit->host, NULL)) {
        g_clear_error(refusal);
        return reject_for_now(visit, refusal);
    }
    return asked || (!in_teams && return_letter(visit));
}

gboolean club_join(Visit *visit, GError **error)
{
    g_autoptr(GError) refusal = NULL;

    host_begin(visit->host, READING);
    g_autoptr(HostedGame) hosted = club_find_game(visit, &refusal);
    gboolean in_teams = hosted && lobby_team_size(visit->host, hosted);

    if (!host_commit(visit->host, NULL))
        return reject_for_now(visit, error);
    if (hosted && apply(visit, in_teams, &refusal))
        return lead_to_code(visit);
    if (!hosted || hosted->phase == GAME_ENDED)
        return fail_with(error, EX_DATAERR, error_cause(refusal));
    host_begin(visit->host, READING);
    club_show_game(visit, hosted, refusal);
    return host_commit(visit->host, NULL) || reject_for_now(visit, error);
}

/* ---- Standing by and withdrawing: for the game that the path names, or for any ---- */

typedef void FormShower(Visit *visit, const char *game, const GError *refusal);
typedef gboolean Asker(Host *host, const char *typed, const char *game, GError **error);

static void show_standby(Visit *visit, const char *game, const GError *refusal)
{
    frame_begin(visit,
                game ? worded(visit, "Take over a race in %s", game) : worded(visit, "Stand by"),
                NULL);
    markup_refusal(visit, refusal);
    markup_paragraph(visit, worded(visit, "When a race loses its player, the first standby player "
                                          "takes it over as it stands, with its planets and ships. "
                                          "If a seat is vacant now, you may get it at once."));
    markup_form(visit, game ? club_path(visit, game, "/standby") : "/standby");
    ask_for_address(visit, worded(visit, "The race's password and its last report go there."));
    markup_submit(visit, worded(visit, "Mail me a code"));
    markup(visit, "<p>");
    markup_link(visit, "/withdraw", worded(visit, "Leave the list of standby players"));
    markup(visit, "</p>\n");
}

static void show_withdrawal(Visit *visit, const char *game, const GError *refusal)
{
    frame_begin(visit,
                game ? worded(visit, "Withdraw from %s", game)
                     : worded(visit, MEANING("from games", "Withdraw")),
                NULL);
    markup_refusal(visit, refusal);
    markup_paragraph(visit,
                     worded(visit, "This takes back applications, seats in games that have "
                                   "not started, and places as a standby player. A letter "
                                   "lists them first, and nothing goes until you confirm it."));
    markup_form(visit, game ? club_path(visit, game, "/withdraw") : "/withdraw");
    ask_for_address(visit, worded(visit, "The one that you applied with."));
    markup_submit(visit, worded(visit, "Mail me a code"));
}

/* Without `ask`, it only shows the form. */
static gboolean attend_form(Visit *visit, FormShower *show, Asker *ask, GError **error)
{
    const char *game = visit_part(visit, "game");
    g_autoptr(HostedGame) hosted = game ? club_find_game(visit, error) : NULL;
    g_autoptr(GError) refusal = NULL;

    if (game && !hosted)
        return FALSE;
    if (ask && count_letter(visit, &refusal) &&
        (ask(visit->host, visit_word(visit, "address"), game, &refusal) || return_letter(visit)))
        return lead_to_code(visit);
    show(visit, game, refusal);
    return frame_end(visit);
}

gboolean club_standby_form(Visit *visit, GError **error)
{
    return attend_form(visit, show_standby, NULL, error);
}

gboolean club_stand_by(Visit *visit, GError **error)
{
    return attend_form(visit, show_standby, confirming_ask_to_stand_by, error);
}

gboolean club_withdrawal_form(Visit *visit, GError **error)
{
    return attend_form(visit, show_withdrawal, NULL, error);
}

gboolean club_withdraw(Visit *visit, GError **error)
{
    return attend_form(visit, show_withdrawal, confirming_ask_to_withdraw, error);
}
