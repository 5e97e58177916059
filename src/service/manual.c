#include "galaxy/base/address.h"
#include "galaxy/base/language.h"
#include "galaxy/engine/house.h"
#include "galaxy/service/lobby.h"
#include "internal.h"

#include <stdio.h>

static GKeyFile *keys_of(const Rules *rules)
{
    g_autofree char *text = rules_print(rules);

    return settings_load(text, "", NULL);
}

static Message *describe_change(const char *is, const char *was)
{
    if (g_str_equal(is, "true"))
        return message_of(MEANING("a rule is on", "true"));
    if (g_str_equal(is, "false"))
        return message_of(MEANING("a rule is off", "false"));
    return message_of("%.6g, not %.6g", g_ascii_strtod(is, NULL), g_ascii_strtod(was, NULL));
}

/* rules/differences.txt has a line for each classic key, which ends in {SECTION KEY}. A house
 * rule's chapter gives its own figures. */
static Message *list_differences(const Rules *rules, const Language *language)
{
    g_autoptr(Rules) standard = rules_builtin("standard");
    g_autoptr(GKeyFile) usual = keys_of(standard), own = keys_of(rules);
    g_auto(GStrv) lines = g_strsplit(language_text(language, "rules/differences.txt"), "\n", -1);
    Message *list = message_new();

    for (char **line = lines; *line; line++) {
        const char *place = strchr(*line, '{');
        char section[32], key[32];

        if (!place || sscanf(place, "{%31s %31[^}]", section, key) != 2)
            continue;
        g_autofree char *was = g_key_file_get_value(usual, section, key, NULL);
        g_autofree char *is = g_key_file_get_value(own, section, key, NULL);
        g_autofree char *label = g_strndup(*line, (gsize)(place - *line));

        if (g_strcmp0(was, is) != 0)
            say_plain(list, "%s%p\n", label, describe_change(is, was));
    }
    return list;
}

Message *manual_supplement(Host *host, const HostedGame *hosted, const Language *language)
{
    g_autoptr(Rules) rules = store_rules(host->store, hosted);
    Message *text = message_new();

    if (!rules)
        return text;
    g_autoptr(Message) differences = list_differences(rules, language);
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
