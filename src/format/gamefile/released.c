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

    FOR_EACH_IN (const Notice, notice, notices)
        notices_add(worded, NOTICE_TEXT)->text = wording(notice);
    return worded;
}

/* The keys of each object, alone or in a list, with ' for ". A test pins their order and the form
 * of their values. */
#define PARTS "'drive':0, 'weapons':0, 'shields':0, 'cargo':0"
#define TYPE "{'name':0, 'guns':0, " PARTS ", 'serial':0}"
#define SHIPS "'ships':0, 'tech':{" PARTS "}, 'cargo':0, 'load':0"
#define ECONOMY "'owner':0, 'population':0, 'industry':0, 'capital':0, 'materials':0, 'colonists':0"
#define EVENT "'planet':0, 'planet_name':0, 'witnesses':0"
#define GOOD "{'buy':0, 'sell':0, 'bought':0, 'sold':0}"
#define ENTRY "'kind':0, 'ware':0, 'asked':0, 'partner':0, 'planet':0"

static const char released_keys[] =
    "{'format':0, 'name':0, 'ruleset':0, 'turn':0, 'size':0, 'seed':0, 'winners':0, 'ended':0,"
    " 'notices':0, 'announcements':0,"
    " 'races':{'name':0, 'team':0, 'dead':0, 'silence':0, 'peace':0, 'vote':0, 'tech':{" PARTS "},"
    "   'map':{'x':0, 'y':0, 'side':0}, 'conferences':0, 'countermands':0,"
    "   'sciences':{'name':0, " PARTS "}, 'types':" TYPE ", 'fleets':0, 'last_group':0,"
    "   'groups_given':0, 'groups_received':0,"
    "   'groups':{'number':0, 'type':0, " SHIPS ", 'state':0, 'planet':0, 'from':0, 'distance':0,"
    "     'speed':0, 'fleet':0, 'experience':0},"
    "   'doubloons':0, 'points':0, 'market_orders':{" ENTRY "},"
    "   'ledger':{" ENTRY ", 'done':0, 'doubloons':0, 'verdict':0}, 'shortfall':0,"
    "   'upkeep':{'cost':0, 'taxes':0, 'ships_lost':0, 'recovering':0}},"
    " 'planets':{'number':0, 'name':0, 'x':0, 'y':0, 'size':0, 'resources':0, " ECONOMY ","
    "   'production':0, 'progress':0, 'spent':0, 'routes':{'COL':0, 'CAP':0, 'MAT':0, 'EMP':0}},"
    " 'battles':{" EVENT ", 'shots':0, 'cut':0,"
    "   'groups':{'race':0, 'type':" TYPE ", " SHIPS ", 'left':0, 'in_battle':0}},"
    " 'bombings':{" EVENT ", 'attacker':0, " ECONOMY ", 'product':0, 'power':0, 'wiped':0},"
    " 'market':{'turnover':0, 'sold_in_all':0, 'MAT':" GOOD ", 'CAP':" GOOD ", 'COL':" GOOD "},"
    " 'events':{" EVENT ", 'event':0, " ECONOMY "}}";

static void drop_later_keys(json_t *json, const json_t *keys)
{
    const char *key;
    json_t *value;
    void *next;

    for (size_t i = 0; i < json_array_size(json); i++)
        drop_later_keys(json_array_get(json, i), keys);
    json_object_foreach_safe (json, next, key, value) {
        const json_t *inner_keys = json_object_get(keys, key);

        if (!inner_keys)
            json_object_del(json, key);
        else if (json_is_object(inner_keys))
            drop_later_keys(value, inner_keys);
    }
}

json_t *released_position(const Game *game)
{
    json_t *json = position_to_json(game);
    g_autofree char *quoted = g_strdelimit(g_strdup(released_keys), "'", '"');
    g_autoptr(json_t) keys = json_loads(quoted, 0, NULL);

    drop_later_keys(json, keys);
    return json;
}

char *released_digest(const Game *game)
{
    g_autoptr(json_t) json = released_position(game);
    g_autofree char *text = layout_json(json);

    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}
