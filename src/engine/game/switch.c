#include "galaxy/engine/switch.h"

#include "galaxy/base/error.h"
#include "galaxy/base/settings.h"
#include "galaxy/base/text.h"
#include "galaxy/engine/number.h"

#include <string.h>

typedef struct {
    GKeyFile *file;
    const char *const *variables;
    const char *const *keys;
    GPtrArray *switches;
} Reading;

static void outcome_free(void *data)
{
    Outcome *outcome = data;

    g_free(outcome->name);
    g_free(outcome->factors);
    g_hash_table_unref(outcome->keys);
    g_free(outcome);
}

static void switch_free(void *data)
{
    Switch *choice = data;

    g_free(choice->name);
    g_ptr_array_unref(choice->outcomes);
    g_free(choice);
}

/* The place of a word among those allowed, or -1. */
static int find_word(const char *word, const char *const *allowed)
{
    for (int i = 0; allowed[i]; i++)
        if (strcmp(allowed[i], word) == 0)
            return i;
    return -1;
}

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " \t");
}

/* One of "2", "threat", "2 threat" and "2 * threat". */
static gboolean parse_term(const Reading *reading, Outcome *outcome, const char **at, double sign,
                           GError **error)
{
    const char *start = skip_spaces(*at);
    size_t digits = strspn(start, G_CSET_DIGITS ".");
    g_autofree char *number = g_strndup(start, digits);
    const char *word = skip_spaces(start + digits);
    gboolean times = digits && *word == '*';
    char *rest = number;
    double value = digits ? g_ascii_strtod(number, &rest) : 1;

    word = skip_spaces(word + times);
    g_autofree char *name = g_strndup(word, strspn(word, G_CSET_a_2_z G_CSET_A_2_Z "_0123456789"));

    if (*rest || value > NUMBER_MAX || (!*name && (times || !digits)))
        return fail(error, EX_CONFIG, "a weight is a sum such as '2 + 0.5 this - that'");
    *at = skip_spaces(word + strlen(name));
    int variable = *name ? find_word(name, reading->variables) : 0;

    if (variable < 0) {
        const char *nearest = text_nearest(name, reading->variables);

        return nearest ? fail(error, EX_CONFIG, "unknown variable '%s'; did you mean %s?", name,
                              nearest)
                       : fail(error, EX_CONFIG, "unknown variable '%s'", name);
    }
    *(*name ? &outcome->factors[variable] : &outcome->base) += sign * value;
    return TRUE;
}

static gboolean parse_weight(const Reading *reading, Outcome *outcome, const char *text,
                             GError **error)
{
    const char *at = text;

    outcome->base = 0;
    do {
        gboolean has_sign = *at == '+' || *at == '-';
        double sign = *at == '-' ? -1 : 1;

        if (!has_sign && at > text)
            return fail(error, EX_CONFIG, "expected + or - before '%s'", at);
        at += has_sign;
        if (!parse_term(reading, outcome, &at, sign, error))
            return FALSE;
    } while (*at);
    return TRUE;
}

static Outcome *add_outcome(const Reading *reading, const char *switch_name, const char *name,
                            GError **error)
{
    Switch *choice = (Switch *)switches_find(reading->switches, switch_name);

    if (!choice) {
        choice = g_new(Switch, 1);
        *choice = (Switch){g_strdup(switch_name), g_ptr_array_new_with_free_func(outcome_free)};
        g_ptr_array_add(reading->switches, choice);
    }
    FOR_EACH (const Outcome, earlier, choice->outcomes)
        if (strcmp(earlier->name, name) == 0)
            return fail_null(error, EX_CONFIG, "given twice");
    Outcome *outcome = g_new(Outcome, 1);
    int variables = g_strv_length((char **)reading->variables);

    *outcome = (Outcome){g_strdup(name), 1, variables, g_new0(double, variables),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    g_ptr_array_add(choice->outcomes, outcome);
    return outcome;
}

static gboolean parse_key(const Reading *reading, Outcome *outcome, const char *key,
                          const char *value, GError **error)
{
    if (!g_hash_table_insert(outcome->keys, g_strdup(key), g_strdup(value)))
        return fail(error, EX_CONFIG, "given twice");
    if (strcmp(key, "weight") == 0)
        return parse_weight(reading, outcome, value, error);
    if (g_strv_contains(reading->keys, key))
        return TRUE;

    const char *nearest = text_nearest(key, reading->keys);

    return nearest ? fail(error, EX_CONFIG, "unknown key '%s'; did you mean %s?", key, nearest)
                   : fail(error, EX_CONFIG, "unknown key '%s'", key);
}

static gboolean parse_section(const Reading *reading, const char *section, GError **error)
{
    g_auto(GStrv) keys = g_key_file_get_keys(reading->file, section, NULL, NULL);
    g_autofree char *tidy = g_strstrip(g_strdup(section));
    g_auto(GStrv) names = g_strsplit_set(tidy, " \t", 2);
    Outcome *single = NULL;

    if (!names[0])
        return fail(error, EX_CONFIG, "a section has no name");
    if (names[1] && !(single = add_outcome(reading, names[0], g_strchug(names[1]), error))) {
        error_prefix(error, "[%s]: ", tidy);
        return FALSE;
    }
    for (char **key = keys; *key; key++) {
        g_autofree char *value = g_key_file_get_value(reading->file, section, *key, NULL);
        Outcome *outcome = single ? single : add_outcome(reading, tidy, *key, error);

        if (!outcome ||
            !parse_key(reading, outcome, single ? *key : "weight", g_strstrip(value), error)) {
            error_prefix(error, "[%s] %s: ", tidy, *key);
            return FALSE;
        }
    }
    return TRUE;
}

GPtrArray *switches_parse(const char *text, const char *origin, const char *const *variables,
                          const char *const *keys, GError **error)
{
    g_autoptr(GKeyFile) file = settings_load(text, origin, error);
    g_autoptr(GPtrArray) switches = g_ptr_array_new_with_free_func(switch_free);
    Reading reading = {file, variables, keys, switches};

    if (!file)
        return NULL;
    g_auto(GStrv) sections = g_key_file_get_groups(file, NULL);

    for (char **section = sections; *section; section++)
        if (!parse_section(&reading, *section, error)) {
            error_prefix(error, "%s: ", origin);
            return NULL;
        }
    return g_steal_pointer(&switches);
}

const Switch *switches_find(const GPtrArray *switches, const char *name)
{
    FOR_EACH (const Switch, choice, switches)
        if (strcmp(choice->name, name) == 0)
            return choice;
    return NULL;
}

double outcome_weight(const Outcome *outcome, const double *state)
{
    double weight = outcome->base;

    for (int i = 0; i < outcome->variables; i++)
        weight += outcome->factors[i] * state[i];
    return weight > 0 ? weight : 0;
}

const char *outcome_value(const Outcome *outcome, const char *key)
{
    return g_hash_table_lookup(outcome->keys, key);
}

const Outcome *switch_draw(const Switch *choice, const double *state, Random *random)
{
    const Outcome *drawn = NULL;
    double total = 0;

    FOR_EACH (const Outcome, outcome, choice->outcomes)
        total += outcome_weight(outcome, state);
    double left = random_unit(random) * total;

    for (guint i = 0; i < choice->outcomes->len && left >= 0; i++) {
        double weight = outcome_weight(choice->outcomes->pdata[i], state);

        if (weight > 0)
            drawn = choice->outcomes->pdata[i];
        left -= weight;
    }
    return drawn;
}
