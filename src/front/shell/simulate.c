/* The odds of a battle that a file describes. Invented ships need no server. */
#include "galaxy/engine/simulate.h"
#include "commands.h"
#include "galaxy/base/text.h"
#include "galaxy/format/odds.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/snapshot.h"

enum { FILE_BYTES_MAX = 1 << 20 };

static gboolean answer(Call *call, Rules *rules, const View *view, GError **error)
{
    g_autofree char *text = text_read_file(call->words[0], FILE_BYTES_MAX, error);
    int steps = call->host ? call->host->config->limits.simulation_steps : SIMULATION_STEPS;

    if (!text)
        return FALSE;
    /* Text copied from a letter or a page brings no-break spaces. */
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);

    if (call_show(call, report_odds(rules, view, plain, steps, error)))
        return TRUE;
    error_prefix(error, "%s: ", call->words[0]);
    return FALSE;
}

static gboolean answer_for_race(Call *call, GError **error)
{
    call->hosted = lookup_game(call->host, call->words[1], error);
    g_autoptr(Snapshot) snapshot =
        call->hosted ? snapshot_load_race(call->host, call->hosted, call->words[2], error) : NULL;
    const View *view = snapshot ? snapshot_view(snapshot) : NULL;

    return view && answer(call, view->rules, view, error);
}

static gboolean answer_with_host(Call *call, const char *rule_set, GError **error)
{
    if (rule_set) {
        g_autoptr(Rules) rules = config_rule_set(call->host->config, rule_set, error);

        return rules && answer(call, rules, NULL, error);
    }
    host_begin(call->host, READING);
    return host_finish(call->host, answer_for_race(call, error), error);
}

gboolean admin_simulate(Call *call, GError **error)
{
    const char *rule_set = call_option(call, "rules");

    if (call->words[1] && (rule_set || !call->words[2]))
        return fail(error, EX_USAGE, "after the file, give either GAME and RACE, or --rules");
    if (!call->words[1] && !rule_set) {
        g_autoptr(Rules) standard = rules_builtin("standard");

        return answer(call, standard, NULL, error);
    }
    g_autoptr(Host) host = call->host = host_open(call->config, error);
    gboolean done = host && answer_with_host(call, rule_set, error);

    call->host = NULL;
    return done;
}
