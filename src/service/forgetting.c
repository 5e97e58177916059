#include "galaxy/service/forgetting.h"

#include "alert_ledger.h"
#include "galaxy/base/address.h"
#include "galaxy/engine/bot.h"
#include "galaxy/format/withholding.h"
#include "galaxy/service/arrivals.h"
#include "galaxy/service/standby.h"
#include "galaxy/store/checkpoint.h"
#include "galaxy/store/deeds.h"
#include "galaxy/store/erasure.h"
#include "roster.h"
#include "stand_in.h"
#include "vacancies.h"

#include <errno.h>
#include <unistd.h>

enum { LOG_TRIES = 40, LOG_PAUSE_MICROSECONDS = 100000 };

/* A rollback may bring the race back, so its seat is left as a vacant one. */
static void vacate_past_seat(Host *host, const HostedGame *hosted, Seat *seat)
{
    g_auto(GStrv) characters = character_names();

    club_player_changes(host, hosted, seat);
    store_discard_orders(host->store, hosted, seat->race, 0, G_MAXINT);
    deeds_forget_seat(host->store, seat);
    g_clear_pointer(&seat->address, g_free);
    g_clear_pointer(&seat->password_hash, g_free);
    name_copy(seat->bot, characters[0]);
    store_save_seat(host->store, seat);
    standby_open_vacancy(host->store, seat, host->now);
}

static Message *take_seat(Host *host, HostedGame *hosted, Seat *seat, GError **error)
{
    erasure_of_remark(host->store, hosted, seat->name);
    if (hosted->phase == GAME_OPEN) {
        store_delete_seat(host->store, seat);
        host_note(host, hosted, NO_RACE, "%s withdraws", seat->name);
        return message_of("%s is withdrawn from %s.\n", seat->name, hosted->name);
    }
    if (hosted->phase == GAME_RUNNING && !seat->dead)
        return standby_vacate(host, hosted, seat->name, error);
    vacate_past_seat(host, hosted, seat);
    return message_of("%s stays in the history of %s, with no player.\n", seat->name, hosted->name);
}

static gboolean take_seats(Host *host, const char *address, Message *news, GError **error)
{
    g_autoptr(GPtrArray) games = store_games(host->store);

    FOR_EACH (HostedGame, hosted, games) {
        g_autoptr(GPtrArray) seats = roster_everybody(host, hosted);

        FOR_EACH (Seat, seat, seats) {
            if (!address_equal(seat->address, address))
                continue;
            Message *line = take_seat(host, hosted, seat, error);

            if (!line)
                return FALSE;
            message_add(news, line);
        }
    }
    return TRUE;
}

/* The server keeps an international domain in Punycode, but people write it in its own letters. */
static int erase_spellings(Host *host, const char *address)
{
    const char *sign = strrchr(address, '@');
    g_autofree char *domain = g_hostname_to_unicode(sign + 1);
    g_autofree char *written =
        g_strdup_printf("%.*s@%s", (int)(sign - address), address, domain ? domain : sign + 1);
    int rows = erasure_of_address(host->store, address);

    return address_equal(written, address) ? rows : rows + erasure_of_address(host->store, written);
}

static gboolean erase_from_tables(Host *host, const char *address, Message *news, GError **error)
{
    g_autofree char *mailbox = address_mailbox(address);
    gboolean was_banned =
        store_is_banned(host->store, address) || store_is_banned(host->store, mailbox);

    stand_ins_forget(host, address, news);
    if (!take_seats(host, address, news, error))
        return FALSE;
    if (erase_spellings(host, address) > 0 || !message_is_empty(news)) {
        host_log(host, "an address is forgotten");
        say(news, "The address is erased. Backups and exports that you made still hold it.\n");
    } else {
        say(news, "The database does not hold that address.\n");
    }
    if (was_banned)
        say(news, "Its ban has gone with it.\n");
    return TRUE;
}

/* Somebody else's letter that only mentions the person may hold an order, and is not ours to drop.
 */
static gboolean erase_letter(const char *path, const char *address, Message *news, GError **error)
{
    g_autofree char *text = NULL;
    gsize size;

    if (!g_file_get_contents(path, &text, &size, error))
        return FALSE;
    g_autofree char *quoted = g_regex_escape_string(address, -1);
    g_autofree char *from = g_strdup_printf(
        "\\A(?:[^\\r\\n]+\\r?\\n)*?From:(?:(?:.|\\n[ \\t])*[ \\t<])?%s(?:[\\s>]|$)", quoted);

    if (g_regex_match_simple(from, text, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return unlink(path) == 0 || fail(error, EX_IOERR, "%s: %s", path, g_strerror(errno));
    if (withholding_finds(text, size, address))
        say(news, "Another's letter that is kept aside still mentions it:\n%s\n", path);
    return TRUE;
}

static gboolean erase_letters(Host *host, const char *address, Message *news, GError **error)
{
    g_autofree char *folder = arrivals_folder(host->config);
    g_autoptr(GDir) letters = g_dir_open(folder, 0, NULL);

    for (const char *name; letters && (name = g_dir_read_name(letters));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (g_str_has_suffix(name, ".eml") && !erase_letter(path, address, news, error))
            return FALSE;
    }
    return TRUE;
}

static void withhold_in(char **text, const char *address)
{
    g_autoptr(GString) changed = g_string_new(*text);

    if (!withholding_in_text(changed, address))
        return;
    g_free(*text);
    *text = g_strdup(changed->str);
}

static void withhold_in_ledger(Ledger *ledger, const void *address)
{
    for (int trouble = 0; trouble < TROUBLE_COUNT; trouble++)
        withhold_in(&ledger->causes[trouble], address);
    for (int outage = 0; outage < OUTAGE_COUNT; outage++)
        withhold_in(&ledger->outages[outage].alert, address);
}

/* An alert may quote a provider's answer, and that a recipient. */
static gboolean erase_from_alerts(Host *host, const char *address, GError **error)
{
    g_autoptr(Ledger) ledger = ledger_update(host->config, withhold_in_ledger, address, error);

    return ledger != NULL;
}

static gboolean empty_log(Host *host, GError **error)
{
    for (int tries = 0; tries < LOG_TRIES; tries++) {
        if (store_empty_log(host->store))
            return TRUE;
        g_usleep(LOG_PAUSE_MICROSECONDS);
    }
    return fail(error, EX_TEMPFAIL, "another program is reading the database");
}

Message *forgetting_erase(Host *host, const char *typed, GError **error)
{
    g_autofree char *address = address_canonical(typed);
    g_autoptr(Message) news = NULL;
    gboolean done;

    if (!address)
        return fail_null(error, EX_DATAERR,
                         "the address must be a bare one, such as name@example.org");
    if (address_equal(address, host->config->gm_address) ||
        address_equal(address, host->config->address))
        return fail_null(error, EX_DATAERR, "%s is in the configuration, and still in use",
                         address);
    do {
        message_free(news);
        news = message_new();
        host_begin_pass(host);
        done = erase_from_tables(host, address, news, error);
    } while (host_repeat(host, error));
    if (!host_finish(host, done, error))
        return NULL;
    if (erase_letters(host, address, news, error) && erase_from_alerts(host, address, error) &&
        erasure_of_scraps(host->store, error) && empty_log(host, error))
        return g_steal_pointer(&news);
    error_prefix(error, "the address is out of the tables, but not of all files; try again: ");
    return NULL;
}
