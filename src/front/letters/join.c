/* #join. Nothing is kept but a sealed copy of the application until its address is confirmed, and
 * then all is checked again. */
#include "application.h"
#include "exchange.h"
#include "galaxy/base/address.h"
#include "galaxy/service/seating.h"

#include <string.h>

/* The lines of what waits for the code; the last is the rest, in the form of an application. */
enum { LINE_GAME, LINE_TEAM, LINE_TEAM_PASSWORD, LINE_FORM, LINES };

enum { WORD_LONGEST = 100 };

typedef struct {
    HostedGame *hosted;
    Application *application;
    Seat *seat;
} Applicant;

static void applicant_clear(Applicant *applicant)
{
    g_clear_pointer(&applicant->hosted, hosted_game_free);
    g_clear_pointer(&applicant->application, application_free);
    g_clear_pointer(&applicant->seat, seat_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Applicant, applicant_clear)

static gboolean check_team_mates(Host *host, const Applicant *applicant, int team_size,
                                 GError **error)
{
    g_autoptr(GPtrArray) seats = seating_everybody(host, applicant->hosted);
    const Seat *seat = applicant->seat;
    gboolean knows_password = FALSE;
    int members = 0;

    for (guint i = 0; i < seats->len; i++) {
        const Seat *mate = seats->pdata[i];

        if (strcmp(mate->team, seat->team) == 0) {
            members++;
            knows_password |= g_strcmp0(mate->team_hash, seat->team_hash) == 0;
        }
    }
    if (members && !knows_password)
        return fail(error, EX_NOPERM, "team %s exists, and that is not its password", seat->team);
    if (members >= team_size)
        return fail(error, EX_DATAERR, "team %s is full: it has %d races", seat->team, members);
    return TRUE;
}

static gboolean check_team(Host *host, Applicant *applicant, const char *team, const char *password,
                           GError **error)
{
    const HostedGame *hosted = applicant->hosted;
    g_autoptr(Rules) rules = store_rules(host->store, hosted);

    if (!rules || !rules->teams)
        return !*team ||
               fail(
                   error, EX_DATAERR,
                   "%s has no teams: put \"#join %s\" alone on its line, and your race on the next",
                   hosted->name, hosted->name);
    if (!*password)
        return fail(error, EX_DATAERR,
                    "%s is played in teams: start with \"#join %s TEAM TEAMPASSWORD\"; a team's "
                    "first member chooses both",
                    hosted->name, hosted->name);
    applicant->seat->team_hash = password_hash(hosted->salt, password);
    return seating_parse_team(host, hosted, team, applicant->seat->team, error) &&
           check_team_mates(host, applicant, rules->team_size, error);
}

static gboolean applicant_read(Host *host, Applicant *applicant, const char *const *lines,
                               const char *sender, GError **error)
{
    applicant->hosted = store_find_game(host->store, lines[LINE_GAME]);
    applicant->seat = seat_new("");
    if (!applicant->hosted)
        return fail(error, EX_DATAERR, "there is no game of that name; #games lists them");
    if (!seating_check_room(host, applicant->hosted, error) ||
        !check_team(host, applicant, lines[LINE_TEAM], lines[LINE_TEAM_PASSWORD], error) ||
        !(applicant->application = application_parse(lines[LINE_FORM], error)))
        return FALSE;
    const Application *application = applicant->application;
    Seat *seat = applicant->seat;

    seat->game = applicant->hosted->id;
    seat->address = g_strdup(application->address ? application->address : sender);
    seat->packing = application->packing;
    seat->news = application->news;
    return seating_parse_name(host, applicant->hosted, application->race, NULL, seat->name,
                              error) &&
           seating_check_address(host, seat->address, error);
}

/* Only the address itself learns this: who plays is a secret. */
static gboolean tell_if_seated(Exchange *exchange, const Applicant *applicant)
{
    if (!seating_has_address(exchange->host, applicant->hosted, applicant->seat->address, NULL))
        return FALSE;
    g_autofree char *text = g_strdup_printf("Nothing was done.\n\nError: this address has already "
                                            "joined %s, and may have one seat in a game.\n",
                                            applicant->hosted->name);

    exchange_send(exchange,
                  (Draft){.to = applicant->seat->address, .subject = "#join refused", .text = text},
                  ORDINARY);
    return TRUE;
}

static void ask_to_confirm(Exchange *exchange, const Applicant *applicant,
                           const char *team_password)
{
    const Seat *seat = applicant->seat;
    const char *word = applicant->application->word;
    const char *packer = packer_names[seat->packing.packer],
               *charset = charset_names[seat->packing.charset];
    g_autofree char *waiting = g_strdup_printf(
        "%s\n%s\n%s\n%s\n%.*s\n%s\n%s\n%s\n%s\n%s\n", applicant->hosted->name, seat->team,
        team_password, seat->name, WORD_LONGEST, *word ? word : "-", seat->address, packer, charset,
        seat->news ? "YES" : "NO", applicant->application->remark);
    g_autofree char *text =
        g_strdup_printf("Somebody has applied to play Galaxy PLUS from this address.\n\n"
                        "Game:      %s\nRace:      %s\nTeam:      %s\nPacker:    %s\nCharset:   "
                        "%s\nNewspaper: %s\n",
                        applicant->hosted->name, seat->name, *seat->team ? seat->team : "none",
                        packer, charset, seat->news ? "yes" : "no");

    exchange_send_code(exchange, seat->address, text, CONFIRM_JOIN, waiting);
}

void request_join(Exchange *exchange)
{
    GStrv words = exchange->request->words;
    const char *const lines[LINES] = {words[1], words[2] ? words[2] : "",
                                      words[2] && words[3] ? words[3] : "",
                                      exchange->request->body};
    g_auto(Applicant) applicant = {0};
    g_autoptr(GError) cause = NULL;

    if (!applicant_read(exchange->host, &applicant, lines, exchange->letter->sender, &cause)) {
        if (cause->code == EX_NOPERM)
            exchange_count_failure(exchange);
        exchange_refuse(exchange, "%s", cause->message);
        return;
    }
    const char *address = applicant.seat->address;

    /* One sender may not have codes sent to any number of others. */
    if (!address_equal(address, exchange->letter->sender)) {
        g_autofree char *text = g_strdup_printf(
            "Your application has come. How to go on has been mailed to %s.\n", address);

        if (!exchange_may_write(exchange, exchange->letter->sender))
            return;
        exchange_send(
            exchange,
            (Draft){.to = exchange->letter->sender, .subject = "your application", .text = text},
            ORDINARY);
    }
    if (exchange_may_write(exchange, address) && !tell_if_seated(exchange, &applicant))
        ask_to_confirm(exchange, &applicant, lines[LINE_TEAM_PASSWORD]);
}

static void await_approval(Host *host, const Applicant *applicant)
{
    const char *game = applicant->hosted->name, *remark = applicant->application->remark;
    Seat *seat = applicant->seat;
    g_autofree char *subject = g_strdup_printf("%s: %s applies", game, seat->name);
    g_autofree char *text =
        g_strdup_printf("%s applies to %s as race %s.\n\n%s%sAnswer with one of these, "
                        "below \"#gm PASSWORD\":\n\napprove %s %s\nreject %s %s\n",
                        seat->address, game, seat->name, remark, *remark ? "\n\n" : "", game,
                        seat->name, game, seat->name);

    seat->application = seating_seal_word(host, applicant->application->word);
    store_save_seat(host->store, seat);
    host_note(host, applicant->hosted, NO_RACE, "%s applies", seat->name);
    host_tell_gm(host, subject, text);
    host_tell(host, applicant->hosted, seat, "your application",
              "Your address is confirmed, and your application waits for the game master.\n");
}

static void tell_gm_if_full(Host *host, const HostedGame *hosted)
{
    if (hosted->auto_start || seating_check_room(host, hosted, NULL))
        return;
    g_autofree char *subject = g_strdup_printf("%s is full", hosted->name);
    g_autofree char *text =
        g_strdup_printf("Its last seat has been taken. To begin: start %s\n", hosted->name);

    host_tell_gm(host, subject, text);
}

void confirm_join(Exchange *exchange, const char *waiting)
{
    Host *host = exchange->host;
    g_auto(GStrv) lines = g_strsplit(waiting, "\n", LINES);
    g_auto(Applicant) applicant = {0};
    g_autoptr(GError) cause = NULL;

    if (applicant_read(host, &applicant, (const char *const *)lines, NULL, &cause) &&
        !tell_if_seated(exchange, &applicant)) {
        g_autofree char *password = seating_invent_password(applicant.application->word);

        if (*applicant.application->remark)
            host_note(host, applicant.hosted, NO_RACE, "%s writes: %s", applicant.seat->name,
                      applicant.application->remark);
        if (applicant.hosted->approval)
            await_approval(host, &applicant);
        else if (seating_admit(host, applicant.hosted, applicant.seat, password, &cause))
            tell_gm_if_full(host, applicant.hosted);
    }
    if (cause)
        exchange_refuse(exchange, "%s", cause->message);
}
