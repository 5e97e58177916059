/* A record's fields in a stored piece. */
#include "field.h"

static void code_element(Coder *coder, const Game *game, const Field *field, void *element)
{
    if (field->type == FIELD_LIST)
        fields_code(coder, game, field->fields, element);
    else if (field->type == FIELD_NAMES)
        code_name(coder, element);
    else
        code_int(coder, element, 0, field->type == FIELD_RACES ? game->race_count - 1 : G_MAXINT);
}

static void code_array(Coder *coder, const Game *game, const Field *field, GArray *array)
{
    gsize size = g_array_get_element_size(array);

    for (guint i = 0, count = code_length(coder, array); i < count; i++)
        code_element(coder, game, field, array->data + i * size);
}

static void code_field(Coder *coder, const Game *game, const Field *field, void *value)
{
    switch (field->type) {
    case FIELD_REAL:
        code_real(coder, value);
        break;
    case FIELD_INT:
        code_int(coder, value, (int)MIN(field->low, 0), G_MAXINT);
        break;
    case FIELD_LONG:
        code_long(coder, value, 0, G_MAXINT64);
        break;
    case FIELD_FLAG:
        code_flag(coder, value);
        break;
    case FIELD_WORD:
        code_int(coder, value, 0, (int)field->high);
        break;
    case FIELD_NAME:
        code_name(coder, value);
        break;
    case FIELD_RACE:
        code_int(coder, value, field->flags & NULLABLE ? NO_RACE : 0, game->race_count - 1);
        break;
    case FIELD_PLANET:
        code_int(coder, value, field->flags & NULLABLE ? NO_PLANET : 1, game->planet_count);
        break;
    case FIELD_OBJECT:
        fields_code(coder, game, field->fields, value);
        break;
    default:
        code_array(coder, game, field, *(GArray **)value);
    }
}

void fields_code(Coder *coder, const Game *game, const Field *fields, void *record)
{
    for (const Field *field = fields; field->type; field++) {
        if (field->since > coder->version)
            continue;
        if (field->code)
            field->code(coder, game, record);
        else if (!(field->flags & UNSTORED))
            code_field(coder, game, field, G_STRUCT_MEMBER_P(record, field->offset));
    }
}
