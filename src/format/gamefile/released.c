#include "galaxy/format/released.h"

#include "format.h"

static char *wording(const Notice *notice)
{
    switch (notice->kind) {
    case NOTICE_DEPARTURE:
        return g_strdup_printf("Race %s has left the game.", notice->race);
    case NOTICE_RENAMING:
        return g_strdup_printf("Race %s is now called %s.", notice->race, notice->new_name);
    case NOTICE_GALAXY_FULL:
        return g_strdup("The galaxy is full: with 10000000 ships in it, no more are built.");
    case NOTICE_ENDING:
        return g_strdup("The game master has ended the game.");
    default: {
        g_autoptr(Message) message = notice_message(notice);

        return message_text(message, ENGLISH);
    }
    }
}

GArray *released_notices(const GArray *notices)
{
    GArray *worded = notices_new();

    for (guint i = 0; i < notices->len; i++)
        notices_add(worded, NOTICE_TEXT)->text = wording(notice_at(notices, i));
    return worded;
}

#define TYPE_KEYS KEYS("name", "drive", "guns", "weapons", "shields", "cargo", "serial")

/* The keys of the objects under each key, in their order. */
static const struct {
    const char *key, *within; /* the latter is the key one level up; NULL is any */
    const char *const *keys;
} layouts[] = {
    {"position", NULL,
     KEYS("format", "name", "ruleset", "turn", "size", "seed", "winners", "ended", "notices",
          "announcements", "races", "planets", "battles", "bombings", "market", "events")},
    {"races", NULL,
     KEYS("name", "team", "dead", "silence", "peace", "vote", "tech", "map", "conferences",
          "countermands", "sciences", "types", "fleets", "last_group", "groups_given",
          "groups_received", "groups", "doubloons", "points", "market_orders", "ledger",
          "shortfall", "upkeep")},
    {"tech", NULL, KEYS("drive", "weapons", "shields", "cargo")},
    {"map", NULL, KEYS("x", "y", "side")},
    {"sciences", NULL, KEYS("name", "drive", "weapons", "shields", "cargo")},
    {"types", NULL, TYPE_KEYS},
    {"groups", "races",
     KEYS("number", "type", "ships", "state", "tech", "planet", "from", "distance", "speed",
          "cargo", "load", "fleet", "experience")},
    {"planets", NULL,
     KEYS("number", "name", "x", "y", "size", "resources", "owner", "population", "industry",
          "capital", "materials", "colonists", "production", "progress", "spent", "routes")},
    {"routes", NULL, KEYS("COL", "CAP", "MAT", "EMP")},
    {"battles", NULL, KEYS("planet", "planet_name", "witnesses", "groups", "shots", "cut")},
    {"groups", "battles",
     KEYS("race", "type", "ships", "left", "tech", "cargo", "load", "in_battle")},
    {"type", NULL, TYPE_KEYS},
    {"bombings", NULL,
     KEYS("planet", "planet_name", "witnesses", "attacker", "owner", "population", "industry",
          "capital", "materials", "colonists", "product", "power", "wiped")},
    {"market", NULL, KEYS("turnover", "sold_in_all", "MAT", "CAP", "COL")},
    {NULL, "market", KEYS("buy", "sell", "bought", "sold")},
    {"market_orders", NULL, KEYS("kind", "ware", "asked", "partner", "planet")},
    {"ledger", NULL,
     KEYS("kind", "ware", "asked", "partner", "planet", "done", "doubloons", "verdict")},
    {"upkeep", NULL, KEYS("cost", "taxes", "ships_lost", "recovering")},
    {"events", NULL,
     KEYS("planet", "planet_name", "owner", "event", "witnesses", "population", "industry",
          "colonists", "capital", "materials")},
};

static gboolean fits(const char *pattern, const char *key)
{
    return !pattern || strcmp(pattern, key) == 0;
}

static const char *const *released_keys(const char *key, const char *within)
{
    for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++)
        if (fits(layouts[i].key, key) && fits(layouts[i].within, within))
            return layouts[i].keys;
    g_assert_not_reached();
}

/* A copy without the keys that were added later. */
static json_t *as_released(json_t *json, const char *key, const char *within)
{
    if (!json_is_array(json) && !json_is_object(json))
        return json_incref(json);

    json_t *copy = json_is_array(json) ? json_array() : json_object();

    for (size_t i = 0; i < json_array_size(json); i++)
        json_array_append_new(copy, as_released(json_array_get(json, i), key, within));
    if (json_is_object(json))
        for (const char *const *inner = released_keys(key, within); *inner; inner++)
            put(copy, *inner, as_released(json_object_get(json, *inner), *inner, key));
    return copy;
}

char *released_digest(const Game *game)
{
    g_autoptr(json_t) json = position_to_json(game);
    g_autoptr(json_t) released = as_released(json, "position", "");
    g_autofree char *text = layout_json(released);

    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}
