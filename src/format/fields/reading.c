/* A record's fields from an object of a game file. */
#include "field.h"

enum { KEYS_MAX = 100 };

const Field *field_find(const Field *fields, const char *key)
{
    for (const Field *field = fields; field->type; field++)
        if (g_strcmp0(field->key, key) == 0)
            return field;
    return NULL;
}

static int add_keys(const char **keys, int count, const Field *fields, int required)
{
    for (const Field *field = fields; field->type && count < KEYS_MAX; field++)
        if (field->key && (field->flags & REQUIRED) == required)
            keys[count++] = field->key;
    return count;
}

gboolean fields_open(const Node *node, const Field *fields, const char *const *more_keys)
{
    const char *keys[KEYS_MAX + 1];
    int required = add_keys(keys, 0, fields, REQUIRED), count = add_keys(keys, required, fields, 0);

    while (more_keys && *more_keys && count < KEYS_MAX)
        keys[count++] = *more_keys++;
    g_assert(count < KEYS_MAX);
    keys[count] = NULL;
    return node_open(node, keys, required);
}

int load_race_name(const Reading *reading, const Node *node, const char *key, int absent)
{
    int race = absent;
    g_autofree char *unknown = node_find(node, key, reading->races, &race);

    if (unknown && key)
        node_fail(node, "\"%s\" names \"%s\", which is no race of this game", key, unknown);
    else if (unknown)
        node_fail(node, "names \"%s\", which is no race of this game", unknown);
    return race;
}

int load_planet_number(const Reading *reading, const Node *node, const char *key)
{
    return (int)node_whole(node, key, NO_PLANET, 1, reading->game->planet_count);
}

static void read_race_list(const Reading *reading, const Node *node, const char *key, GArray *races)
{
    gboolean listed[RACES_MAX] = {FALSE};

    FOR_EACH_ITEM (item, node, key)
        listed[load_race_name(reading, &item, NULL, 0)] = TRUE;
    for (int race = 0; race < reading->game->race_count; race++)
        if (listed[race])
            g_array_append_val(races, race);
}

static void read_field(const Reading *reading, const Node *node, const Field *field, void *value)
{
    const char *key = field->key;
    int *whole = value;
    double *real = value;

    switch (field->type) {
    case FIELD_REAL:
        *real = node_real(node, key, 0, field->low, field->high);
        *real = field->flags & ROUNDED ? round2(*real) : *real;
        break;
    case FIELD_INT:
        *whole = (int)node_whole(node, key, 0, (gint64)field->low, (gint64)field->high);
        break;
    case FIELD_LONG:
        *(gint64 *)value = node_whole(node, key, 0, (gint64)field->low, (gint64)field->high);
        break;
    case FIELD_FLAG:
        *whole = node_flag(node, key, FALSE);
        break;
    case FIELD_WORD:
        *whole = node_keyword(node, key, field->words, *whole);
        break;
    case FIELD_NAME:
        node_name(node, key, field->kind, value);
        break;
    case FIELD_RACE:
        *whole = load_race_name(reading, node, key, *whole);
        break;
    case FIELD_PLANET:
        *whole = load_planet_number(reading, node, key);
        break;
    default:
        fields_read_member(reading, node, key, field->fields, value);
    }
}

void fields_read(const Reading *reading, const Node *node, const Field *fields, void *record)
{
    for (const Field *field = fields; field->type; field++) {
        if (!field->key || field->flags & READ_APART || !node_has(node, field->key))
            continue;
        if (!(field->flags & LIST))
            read_field(reading, node, field, G_STRUCT_MEMBER_P(record, field->offset));
        else if (field->type == FIELD_RACE)
            read_race_list(reading, node, field->key,
                           G_STRUCT_MEMBER(GArray *, record, field->offset));
    }
}

void fields_read_member(const Reading *reading, const Node *node, const char *key,
                        const Field *fields, void *record)
{
    Node member = node_member(node, key);

    if (member.json && fields_open(&member, fields, NULL))
        fields_read(reading, &member, fields, record);
}
