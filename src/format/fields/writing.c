/* A record's fields as an object of a game file. */
#include "field.h"

/* NULL for a race or a planet that is none. */
static json_t *value_json(const Game *game, const Field *field, const void *value)
{
    const int *whole = value;

    switch (field->type) {
    case FIELD_REAL:
        return json_real(*(const double *)value);
    case FIELD_INT:
        return json_integer(*whole);
    case FIELD_LONG:
        return json_integer(*(const gint64 *)value);
    case FIELD_FLAG:
        return json_boolean(*whole);
    case FIELD_WORD:
        return json_string(field->words[*whole]);
    case FIELD_NAME:
        return json_string(value);
    case FIELD_RACE:
        return *whole == NO_RACE ? NULL : json_string(game->races[*whole].name);
    case FIELD_PLANET:
        return *whole == NO_PLANET ? NULL : json_integer(*whole);
    default:
        return fields_json(game, field->fields, value);
    }
}

static json_t *list_json(const Game *game, const Field *field, GArray *list)
{
    gsize size = g_array_get_element_size(list);
    json_t *json = json_array();

    for (guint i = 0; i < list->len; i++)
        json_array_append_new(json, value_json(game, field, list->data + i * size));
    return json;
}

/* Puts the fields that follow a key, or with NULL those that are in the table's order. */
static void put_fields(json_t *json, const Game *game, const Field *fields, const char *record,
                       const char *after)
{
    for (const Field *field = fields; field->type; field++) {
        if (!field->key || g_strcmp0(field->after, after) != 0)
            continue;

        const void *member = record + field->offset;
        json_t *value = field->flags & WRITTEN_APART ? json_null()
                        : field->flags & LIST ? list_json(game, field, *(GArray *const *)member)
                                              : value_json(game, field, member);

        if (field->flags & SPARSE)
            json_put_unless_empty(json, field->key, value);
        else
            json_put(json, field->key, value);
        put_fields(json, game, fields, record, field->key);
    }
}

json_t *fields_json(const Game *game, const Field *fields, const void *record)
{
    json_t *json = json_object();

    put_fields(json, game, fields, record, NULL);
    return json;
}

json_t *fields_list_json(const Game *game, const Field *fields, GArray *records)
{
    return list_json(game, &(Field){.type = FIELD_OBJECT, .fields = fields}, records);
}

json_t *race_flags_json(const Game *game, const guint8 *flags)
{
    json_t *list = json_array();

    for (int race = 0; race < game->race_count; race++)
        if (flags[race])
            json_array_append_new(list, json_string(game->races[race].name));
    return list;
}
