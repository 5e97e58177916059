#include "galaxy/base/address.h"
#include "galaxy/base/language.h"
#include "galaxy/engine/house.h"
#include "galaxy/service/lobby.h"
#include "internal.h"

/* The classic keys, since a house rule's chapter gives its own figures. */
static Message *list_differences(const Rules *rules)
{
    g_autoptr(Rules) standard = rules_builtin("standard");
    g_autofree char *usual_text = rules_print(standard), *own_text = rules_print(rules);
    g_autoptr(GKeyFile) usual = settings_load(usual_text, "", NULL);
    g_autoptr(GKeyFile) own = settings_load(own_text, "", NULL);
    g_auto(GStrv) sections = g_key_file_get_groups(usual, NULL);
    Message *list = message_new();

    for (char **section = sections; *section; section++) {
        g_auto(GStrv) keys = g_key_file_get_keys(usual, *section, NULL, NULL);

        for (char **key = keys; *key; key++) {
            g_autofree char *was = g_key_file_get_value(usual, *section, *key, NULL);
            g_autofree char *is = g_key_file_get_value(own, *section, *key, NULL);
            char *end;
            double number = g_ascii_strtod(is, &end);

            if (strcmp(was, is) == 0 || strcmp(*key, "schedule") == 0)
                continue;
            say_plain(list, "  %s, %s: %p\n", *section, g_strdelimit(*key, "_", ' '),
                      *end ? message_plain("%s", is)
                           : message_of("%.6g, not %.6g", number, g_ascii_strtod(was, NULL)));
        }
    }
    return list;
}

Message *manual_supplement(Host *host, const HostedGame *hosted, const Language *language)
{
    g_autoptr(Rules) rules = store_rules(host->store, hosted);
    Message *text = message_new();

    if (!rules)
        return text;
    g_autoptr(Message) differences = list_differences(rules);
    g_autofree char *chapters = house_manual(rules, language);

    if (!message_is_empty(differences) || *chapters)
        say_plain(
            text, "\n\n%p",
            message_of("The game %s is played under the %s rules.\n", hosted->name, rules->name));
    if (!message_is_empty(differences))
        say(text, "They differ from the manual's in this:\n\n%p", g_steal_pointer(&differences));
    return say_plain(text, "%s", chapters);
}

static gboolean plays_in(Host *host, const HostedGame *hosted, const char *address)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    FOR_EACH (const Seat, seat, seats)
        if (hosted->phase != GAME_ENDED && address_equal(seat->address, address))
            return TRUE;
    return FALSE;
}

char *manual_text(const Language *language, const char *address, const char *gm, const char *url)
{
    GString *text = g_string_new(language_text(language, "rules/manual.txt"));

    g_string_replace(text, "{web}\n\n", url ? language_text(language, "rules/web.txt") : "", 1);
    if (url)
        g_string_replace(text, "{url}", url, 0);
    g_string_replace(text, "{address}", address, 0);
    g_string_replace(text, "{gm}", gm, 0);
    return g_string_free(text, FALSE);
}

Message *manual_for(Host *host, const char *game, const char *address, const Language *language)
{
    const Config *config = host->config;
    g_autofree char *classic =
        manual_text(language, config->address, config->gm_address, config->web.url);
    g_autoptr(GPtrArray) games = store_games(host->store);
    Message *manual = message_plain("%s", classic);

    FOR_EACH (const HostedGame, hosted, games)
        if (game && g_ascii_strcasecmp(game, hosted->name) == 0)
            return message_add(manual, manual_supplement(host, hosted, language));
    FOR_EACH (const HostedGame, hosted, games)
        if (plays_in(host, hosted, address))
            message_add(manual, manual_supplement(host, hosted, language));
    return manual;
}
