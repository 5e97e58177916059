/* A character from its text. */
#include "character.h"

#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* With its mass after it, a pattern's name is a ship type's. */
enum { PATTERN_NAME_LENGTH = 12, GUNS_MAX = 1000 };

static const char *const variable_names[] = {
    "drive",     "weapons",  "shields",   "cargo",     "age",    "room",      "threat",
    "arms",      "wealth",   "prey",      "outgunned", "swarm",  "uncovered", "behind",
    "share",     "leader",   "peril",     "fronts",    "pact",   "backed",    "idle",
    "unscouted", "stranded", "unguarded", "beset",     "needed", "begun",     "deficit",
    "untraded",  "goodwill", "shot",      "bombed",    "might",  "neighbour", "unarmed",
    "runaway",   "clashed",  "traitor",   NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(variable_names) == VARIABLES + 1);

static const char *const keys[] = {"drive", "guns",  "weapons", "shields", "odds",   "margin",
                                   "pays",  "asks",  "lot",     "pierce",  "mass",   "speed",
                                   "hold",  "first", "claim",   "fill",    "unseen", NULL};

static const struct {
    const char *name;
    const char *const *outcomes; /* NULL if the character names them */
} choices[CHOICES] = {
    [PRODUCT] = {"product", WORDS("capital", "research", "warship", "settler", "scout", "sentry",
                                  "finance", "trade", "drone")},
    [RESEARCH] = {"research", WORDS("drive", "weapons", "shields", "cargo")},
    [AT_WAR] = {"at_war", WORDS("stay", "peace")},
    [AT_PEACE] = {"at_peace", WORDS("stay", "war")},
    [VOTE] = {"vote", WORDS("self", "friend", "leader")},
    [WARSHIP] = {"warship", NULL},
    [POSTURE] = {"posture", NULL},
    [MARKET] = {"market", NULL},
    [TEMPER] = {"temper",
                WORDS("term", "loyalty", "grudge", "caution", "tolerance", "alarm", "openness",
                      "partner", "alliance", "courtship", "ambition", "publicity")},
    [SETTLING] = {"settling", NULL},
};

const Settling usual_settling = {.drive = 5, .hold = 3, .first = 6, .claim = 3, .fill = 0.7};

static const double usual_traits[TRAITS] = {
    [TERM] = 20,        [LOYALTY] = 20,    [GRUDGE] = 40,     [CAUTION] = 1.2,
    [TOLERANCE] = 0.02, [ALARM] = 0.45,    [OPENNESS] = 5,    [PARTNER] = 0.5,
    [ALLIANCE] = 30,    [COURTSHIP] = 0.7, [AMBITION] = 0.85, [PUBLICITY] = 1};

/* Keeps a trait that counts turns within an int. */
enum { TRAIT_MAX = 100000 };

struct Character {
    GPtrArray *switches;
    const Switch *choices[CHOICES];
    Pattern *patterns; /* for each outcome of WARSHIP */
    Posture *postures; /* of POSTURE */
    Settling *ways;    /* of SETTLING */
    Terms *terms;      /* and of MARKET */
};

static gboolean take_switch(Character *character, const Switch *found, GError **error)
{
    Choice choice = 0;

    while (choice < CHOICES && strcmp(choices[choice].name, found->name) != 0)
        choice++;
    if (choice == CHOICES)
        return fail(error, EX_CONFIG, "a bot has no switch [%s]", found->name);
    character->choices[choice] = found;
    FOR_EACH (const Outcome, outcome, found->outcomes) {
        if (choices[choice].outcomes && !g_strv_contains(choices[choice].outcomes, outcome->name)) {
            g_autofree char *known = g_strjoinv(", ", (GStrv)choices[choice].outcomes);

            return fail(error, EX_CONFIG, "[%s] has no outcome '%s', only %s", found->name,
                        outcome->name, known);
        }
    }
    return TRUE;
}

static gboolean read_key(const char *choice, const Outcome *outcome, const char *key, double least,
                         double most, double *value, GError **error)
{
    const char *text = outcome_value(outcome, key);

    return (text && number_parse(text, value) && *value >= least && *value <= most) ||
           fail(error, EX_CONFIG, "[%s %s] needs %s, a number from %g to %g", choice, outcome->name,
                key, least, most);
}

static gboolean read_limit(const Outcome *outcome, const char *key, double least, double *value,
                           GError **error)
{
    return !outcome_value(outcome, key) ||
           read_key("warship", outcome, key, least, PART_MAX, value, error);
}

static gboolean read_pattern(const Outcome *outcome, Pattern *pattern, GError **error)
{
    double guns, *share = pattern->share;
    Name name;

    if (!name_parse(outcome->name, NAME_TYPE, name, NULL) || strcmp(name, outcome->name) != 0 ||
        strlen(name) > PATTERN_NAME_LENGTH)
        return fail(error, EX_CONFIG, "[warship %s] needs a ship type's name of at most %d letters",
                    outcome->name, PATTERN_NAME_LENGTH);
    pattern->mass = pattern->speed = INFINITY;
    if (!read_limit(outcome, "pierce", 0, &pattern->pierce, error) ||
        !read_limit(outcome, "mass", 1, &pattern->mass, error) ||
        !read_limit(outcome, "speed", 1, &pattern->speed, error) ||
        !read_key("warship", outcome, "drive", 1, 100, &share[DRIVE], error) ||
        !read_key("warship", outcome, "guns", 1, GUNS_MAX, &guns, error) ||
        !read_key("warship", outcome, "weapons", 1, 100, &share[WEAPONS], error) ||
        !read_key("warship", outcome, "shields", 0, 100, &share[SHIELDS], error))
        return FALSE;
    double sum = share[DRIVE] + share[WEAPONS] + share[SHIELDS];

    for (Tech tech = 0; tech < TECHS; tech++)
        share[tech] /= sum;
    pattern->name = outcome->name;
    pattern->guns = (int)guns;
    return TRUE;
}

static gboolean read_posture(const Outcome *outcome, Posture *posture, GError **error)
{
    return read_key("posture", outcome, "odds", 0, 1, &posture->odds, error) &&
           read_key("posture", outcome, "margin", 0.1, 100, &posture->margin, error);
}

static gboolean read_terms(const Outcome *outcome, Terms *terms, GError **error)
{
    return read_key("market", outcome, "pays", 0, 1000, &terms->pays, error) &&
           read_key("market", outcome, "asks", 0, 1000, &terms->asks, error) &&
           read_key("market", outcome, "lot", 0, 1000, &terms->lot, error);
}

static gboolean read_settling(const Outcome *outcome, Settling *way, GError **error)
{
    return read_key("settling", outcome, "drive", 1, 1000, &way->drive, error) &&
           read_key("settling", outcome, "hold", 1, 1000, &way->hold, error) &&
           read_key("settling", outcome, "first", 0.1, 1000, &way->first, error) &&
           read_key("settling", outcome, "claim", 0, 1000, &way->claim, error) &&
           read_key("settling", outcome, "fill", 0, 1, &way->fill, error) &&
           read_key("settling", outcome, "unseen", 0, 10000, &way->unseen, error);
}

static gboolean read_ways(Character *character, GError **error)
{
    if (!character->choices[SETTLING])
        return TRUE;
    const GPtrArray *ways = character->choices[SETTLING]->outcomes;

    character->ways = g_new0(Settling, ways->len);
    for (guint i = 0; i < ways->len; i++)
        if (!read_settling(ways->pdata[i], &character->ways[i], error))
            return FALSE;
    return TRUE;
}

static gboolean read_character(Character *character, GError **error)
{
    FOR_EACH (const Switch, found, character->switches)
        if (!take_switch(character, found, error))
            return FALSE;
    for (Choice choice = 0; choice < CHOICES; choice++)
        if (!character->choices[choice] && choice < TEMPER)
            return fail(error, EX_CONFIG, "the switch [%s] is missing", choices[choice].name);

    const GPtrArray *warships = character->choices[WARSHIP]->outcomes;
    const GPtrArray *postures = character->choices[POSTURE]->outcomes;
    const GPtrArray *markets = character->choices[MARKET]->outcomes;

    character->patterns = g_new0(Pattern, warships->len);
    character->postures = g_new0(Posture, postures->len);
    character->terms = g_new0(Terms, markets->len);
    for (guint i = 0; i < warships->len; i++)
        if (!read_pattern(warships->pdata[i], &character->patterns[i], error))
            return FALSE;
    for (guint i = 0; i < postures->len; i++)
        if (!read_posture(postures->pdata[i], &character->postures[i], error))
            return FALSE;
    for (guint i = 0; i < markets->len; i++)
        if (!read_terms(markets->pdata[i], &character->terms[i], error))
            return FALSE;
    return read_ways(character, error);
}

Character *character_parse_changed(const char *text, const char *origin, const char *changes,
                                   const char *their_origin, GError **error)
{
    GPtrArray *switches = switches_parse(text, origin, variable_names, keys, error);

    if (!switches)
        return NULL;
    g_autoptr(Character) character = g_new0(Character, 1);
    GPtrArray *others = switches_parse(changes, their_origin, variable_names, keys, error);

    character->switches = switches;
    if (!others)
        return NULL;
    /* Of two switches with one name, the later is taken. */
    g_ptr_array_extend_and_steal(switches, others);
    if (read_character(character, error))
        return g_steal_pointer(&character);
    error_prefix(error, "%s: ", origin);
    return NULL;
}

Character *character_parse(const char *text, const char *origin, GError **error)
{
    return character_parse_changed(text, origin, "", origin, error);
}

void character_free(Character *character)
{
    g_ptr_array_unref(character->switches);
    g_free(character->patterns);
    g_free(character->postures);
    g_free(character->terms);
    g_free(character->ways);
    g_free(character);
}

int character_choose(const Character *character, Choice choice, const double *state, Random *random)
{
    const Switch *drawn_from = character->choices[choice];
    const Outcome *outcome = switch_draw(drawn_from, state, random);
    guint place = 0;

    if (outcome && choices[choice].outcomes)
        return text_keyword(outcome->name, choices[choice].outcomes);
    if (outcome)
        g_ptr_array_find(drawn_from->outcomes, outcome, &place);
    return (int)place;
}

double character_trait(const Character *character, Trait trait, const double *state)
{
    const Switch *temper = character->choices[TEMPER];

    FOR_EACH (const Outcome, outcome, temper ? temper->outcomes : NULL)
        if (g_str_equal(outcome->name, choices[TEMPER].outcomes[trait]))
            return fmin(outcome_weight(outcome, state), TRAIT_MAX);
    return usual_traits[trait];
}

const Pattern *character_pattern(const Character *character, const double *state, Random *random)
{
    return &character->patterns[character_choose(character, WARSHIP, state, random)];
}

const Posture *character_posture(const Character *character, const double *state, Random *random)
{
    return &character->postures[character_choose(character, POSTURE, state, random)];
}

const Settling *character_settling(const Character *character, const double *state, Random *random)
{
    return character && character->ways
               ? &character->ways[character_choose(character, SETTLING, state, random)]
               : &usual_settling;
}

const Terms *character_terms(const Character *character, const double *state, Random *random)
{
    return &character->terms[character_choose(character, MARKET, state, random)];
}
