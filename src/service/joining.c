#include "galaxy/service/joining.h"

#include "galaxy/base/text.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/players.h"
#include "internal.h"
#include "roster.h"
#include "secret.h"

enum { WORD_LONGEST = 100, REMARK_LENGTH = 1000 };

char *joining_hash_team_password(Host *host, const char *game, const char *password)
{
    host_begin(host, READING);
    g_autoptr(HostedGame) hosted = store_find_game(host->store, game);
    g_autoptr(Rules) rules =
        hosted && roster_check_room(host, hosted, NULL) ? store_rules(host->store, hosted) : NULL;

    return host_commit(host, NULL) && rules && rules->teams
               ? secret_slow_hash(hosted->salt, password)
               : g_strdup("");
}

void applicant_free(Applicant *applicant)
{
    g_clear_pointer(&applicant->hosted, hosted_game_free);
    seat_free(applicant->seat);
    g_free(applicant);
}

/* ---- The checks ---- */

static gboolean check_team_mates(Host *host, const Applicant *applicant, const char *password,
                                 int team_size, GError **error)
{
    g_autoptr(GPtrArray) seats = roster_everybody(host, applicant->hosted);
    /* Release 1.0 hashed a team's password like a race's. */
    g_autofree char *released_hash = password_hash(applicant->hosted->salt, password);
    const Seat *seat = applicant->seat;
    gboolean knows_password = FALSE;
    int members = 0;

    FOR_EACH (const Seat, mate, seats)
        if (g_str_equal(mate->team, seat->team)) {
            members++;
            knows_password |= g_strcmp0(mate->team_hash, seat->team_hash) == 0 ||
                              g_strcmp0(mate->team_hash, released_hash) == 0;
        }
    if (members && !knows_password)
        return fail(error, EX_NOPERM, "team %s exists, and that is not its password", seat->team);
    if (members >= team_size)
        return fail_counted(error, EX_DATAERR, "team %s is full: it has %d races", members,
                            seat->team, members);
    return TRUE;
}

static gboolean take_team(Host *host, Applicant *applicant, const Application *application,
                          GError **error)
{
    const HostedGame *hosted = applicant->hosted;
    const char *password = application->team_password;
    g_autoptr(Rules) rules = store_rules(host->store, hosted);

    if (!rules || !rules->teams)
        return !*application->team ||
               refuse(
                   error,
                   "%s has no teams: put \"#join %s\" alone on its line, and your race on the next",
                   hosted->name, hosted->name);
    if (!*password)
        return refuse(error,
                      "%s is played in teams: start with \"#join %s TEAM TEAMPASSWORD\"; a team's "
                      "first member chooses both",
                      hosted->name, hosted->name);
    if (!roster_parse_team(host, hosted, application->team, applicant->seat->team, error))
        return FALSE;
    /* The game may have been deleted and created anew since the hash was made. */
    applicant->seat->team_hash = secret_hash_has_salt(application->team_hash, hosted->salt)
                                     ? g_strdup(application->team_hash)
                                     : secret_slow_hash(hosted->salt, password);
    return check_team_mates(host, applicant, password, rules->team_size, error);
}

/* With its game and its team. A wrong team password is counted, unless `client` is NULL. */
static Applicant *applicant_new(Host *host, const Application *application, const char *client,
                                GError **error)
{
    g_autoptr(Applicant) applicant = g_new0(Applicant, 1);
    GError *cause = NULL;

    applicant->hosted = store_find_game(host->store, application->game);
    applicant->seat = seat_new("");
    if (!applicant->hosted)
        error_set(&cause, EX_DATAERR, "there is no game of that name; #games lists them");
    else if (roster_check_room(host, applicant->hosted, &cause) &&
             take_team(host, applicant, application, &cause))
        return g_steal_pointer(&applicant);
    if (client && error_status(cause) == EX_NOPERM)
        login_count_failure(host, client);
    g_propagate_error(error, cause);
    return NULL;
}

gboolean joining_check_team(Host *host, const Application *application, const char *client,
                            GError **error)
{
    g_autoptr(Applicant) applicant = applicant_new(host, application, client, error);

    return applicant != NULL;
}

static gboolean check_passwords(const Application *application, GError **error)
{
    const char *word = application->word;

    if (word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS)])
        return refuse(error, "a password may hold only Latin letters and digits");
    if (strchr(application->team_password, '\n'))
        return refuse(error, "a team's password must fit on one line");
    return TRUE;
}

Applicant *joining_check(Host *host, const Application *application, const char *client,
                         GError **error)
{
    g_autoptr(Applicant) applicant = applicant_new(host, application, client, error);

    if (!applicant || !check_passwords(application, error))
        return NULL;
    Seat *seat = applicant->seat;

    seat->address = lookup_address(application->address);
    if (!roster_parse_name(host, applicant->hosted, application->race, NULL, seat->name, error) ||
        !roster_check_address(host, seat->address, error))
        return NULL;
    seat->game = applicant->hosted->id;
    seat->packing = application->packing;
    seat->news = application->news;
    seat->language = host->asker ? host->asker : store_language_at(host->store, seat->address);
    seat->game_language = applicant->hosted->language;
    applicant->has_joined = roster_has_address(host, applicant->hosted, seat->address, NULL);
    return g_steal_pointer(&applicant);
}

/* ---- The application while it waits for its code: a stored form, with a line for each ---- */

enum { GAME, TEAM, TEAM_PASSWORD, RACE, WORD, ADDRESS, PACKER, CHARSET, NEWS, REMARK, TEAM_HASH };

#define NO_WORD "-"

static GString *tidy_remark(const Application *application)
{
    g_autofree char *line = g_strstrip(text_one_line(application->remark, REMARK_LENGTH));
    GString *remark = g_string_new(line);

    if (strlen(application->word) >= PASSWORD_SHORTEST)
        text_blank(remark, application->word);
    return remark;
}

char *joining_issue_code(Host *host, const Application *application, const Applicant *applicant)
{
    const Seat *seat = applicant->seat;
    g_autoptr(GString) remark = tidy_remark(application);
    g_autofree char *word = g_strndup(application->word, WORD_LONGEST);
    const char *lines[] = {[GAME] = applicant->hosted->name,
                           [TEAM] = seat->team,
                           [TEAM_PASSWORD] = application->team_password,
                           [RACE] = seat->name,
                           [WORD] = *word ? word : NO_WORD,
                           [ADDRESS] = seat->address,
                           [PACKER] = packer_names[seat->packing.packer],
                           [CHARSET] = charset_names[seat->packing.charset],
                           [NEWS] = seat->news ? "YES" : "NO",
                           [REMARK] = remark->str,
                           [TEAM_HASH] = seat->team_hash ? seat->team_hash : "",
                           NULL};
    g_autofree char *waiting = g_strjoinv("\n", (GStrv)lines);

    return code_issue(host, CODE_FOR_JOINING, waiting);
}

static Application application_of(GStrv lines)
{
    return (Application){.game = lines[GAME],
                         .team = lines[TEAM],
                         .team_password = lines[TEAM_PASSWORD],
                         .team_hash = lines[TEAM_HASH],
                         .race = lines[RACE],
                         .word = g_str_equal(lines[WORD], NO_WORD) ? "" : lines[WORD],
                         .address = lines[ADDRESS],
                         .packing = {.packer = text_keyword(lines[PACKER], packer_names),
                                     .charset = charset_by_name(lines[CHARSET])},
                         .news = g_str_equal(lines[NEWS], "YES"),
                         .remark = lines[REMARK]};
}

/* ---- Once the address is confirmed ---- */

static void await_approval(Host *host, const Applicant *applicant, const Application *application)
{
    const char *game = applicant->hosted->name;
    Seat *seat = applicant->seat;
    Message *text = message_of("%s applies to %s as race %s.\n\n", seat->address, game, seat->name);

    if (*application->remark)
        say_plain(text, "%s\n\n", application->remark);
    say_plain(text, "%p\n\n", players_describe(host, seat->address));
    say(text, "Answer with one of these, below \"#gm PASSWORD\":\n\n");
    say_plain(text, "approve %s %s\nreject %s %s\n", game, seat->name, game, seat->name);
    seat->application = roster_seal_word(host, application->word);
    store_save_seat(host->store, seat);
    host_note(host, applicant->hosted, NO_RACE, "%s applies", seat->name);
    post_tell_gm(host, message_of("%s: %s applies", game, seat->name), text);
    post_tell(
        host, applicant->hosted, seat, message_of("your application"),
        message_of("Your address is confirmed, and your application waits for the game master.\n"
                   "To take it back, send a letter with the one line #withdraw %s.\n",
                   game));
}

static gboolean admit(Host *host, const Applicant *applicant, const char *word, GError **error)
{
    HostedGame *hosted = applicant->hosted;
    g_autofree char *password = roster_invent_password(word);

    if (!seats_admit(host, hosted, applicant->seat, password, error))
        return FALSE;
    if (!hosted->auto_start && !roster_check_room(host, hosted, NULL))
        post_tell_gm(
            host, message_of("%s is full", hosted->name),
            message_of("Its last seat has been taken. To begin: start %s\n", hosted->name));
    return TRUE;
}

Applicant *joining_confirm(Host *host, const char *waiting, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(waiting, "\n", -1);
    Application application = application_of(lines);
    g_autoptr(Applicant) applicant = joining_check(host, &application, NULL, error);

    if (!applicant || applicant->has_joined)
        return g_steal_pointer(&applicant);
    if (*application.remark)
        host_note(host, applicant->hosted, NO_RACE, "%s writes: %s <%s>", applicant->seat->name,
                  application.remark, application.address);
    if (applicant->hosted->approval)
        await_approval(host, applicant, &application);
    else if (!admit(host, applicant, application.word, error))
        return NULL;
    return g_steal_pointer(&applicant);
}
