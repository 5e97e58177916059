/* A record's fields in a stored piece. */
#include "field.h"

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
    default:
        fields_code(coder, game, field->fields, value);
    }
}

static void code_list(Coder *coder, const Game *game, const Field *field, GArray *list)
{
    gsize size = g_array_get_element_size(list);

    for (guint i = 0, count = code_length(coder, list); i < count; i++)
        code_field(coder, game, field, list->data + i * size);
}

void fields_code(Coder *coder, const Game *game, const Field *fields, void *record)
{
    for (const Field *field = fields; field->type; field++) {
        if (field->since > coder->version || field->flags & UNSTORED)
            continue;
        if (field->code)
            field->code(coder, game, record);
        else if (field->flags & LIST)
            code_list(coder, game, field, G_STRUCT_MEMBER(GArray *, record, field->offset));
        else
            code_field(coder, game, field, G_STRUCT_MEMBER_P(record, field->offset));
    }
}
