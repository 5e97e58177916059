#include "galaxy/engine/name.h"

#include "galaxy/base/error.h"
#include "galaxy/base/latin.h"
#include "galaxy/base/text.h"

#include <string.h>

#define SEPARATORS " ,@_"

typedef enum { SOUND, BAD_CHARACTER, UNREADABLE, TOO_LONG } Flaw;

static Flaw tidy(const char *typed, Name name)
{
    const char *start = typed + strspn(typed, SEPARATORS);
    size_t length = strlen(start);
    gboolean readable = FALSE;

    while (length && strchr(SEPARATORS, start[length - 1]))
        length--;
    for (size_t i = 0; i < length; i++) {
        if (!g_ascii_isalnum(start[i]) && !strchr(SEPARATORS "-", start[i]))
            return BAD_CHARACTER;
        readable |= g_ascii_isalnum(start[i]);
    }
    if (!readable)
        return UNREADABLE;
    if (length > NAME_LENGTH)
        return TOO_LONG;
    g_strlcpy(name, start, length + 1);
    g_strdelimit(name, SEPARATORS, '_');
    return SOUND;
}

gboolean name_tidy(const char *typed, Name name)
{
    return tidy(typed, name) == SOUND;
}

#define IS_ONE_OF(name, ...) (text_keyword(name, (const char *const[]){__VA_ARGS__, NULL}) >= 0)

static gboolean ends_in_rip(const char *name)
{
    const char *last = strrchr(name, '_');

    return last && IS_ONE_OF(last, "_RIP");
}

static gboolean check_reserved(const char *name, NameKind kind, GError **error)
{
    if (kind == NAME_GAME && (IS_ONE_OF(name, "all") || name[0] == '-'))
        return refuse(error, "a game's name may not be 'all' or start with -");
    if (kind == NAME_RACE &&
        (ends_in_rip(name) ||
         IS_ONE_OF(name, "Your", "GM", "UNKNOWN", "Incoming", "Uninhabited", "Unidentified")))
        return refuse(error, "a race may not be called Your, GM, UNKNOWN, Incoming, Uninhabited or "
                             "Unidentified, or end in _RIP");
    if (kind == NAME_TYPE &&
        (strcasestr(name, "research") || IS_ONE_OF(name, "capital", "materials")))
        return refuse(
            error, "a ship type's name may not contain 'research', or be 'capital' or 'materials'");
    if (kind == NAME_SCIENCE &&
        IS_ONE_OF(name, "MAT", "CAP", "DRIVE", "WEAPONS", "SHIELDS", "CARGO"))
        return refuse(error,
                      "a science may not be called MAT, CAP, DRIVE, WEAPONS, SHIELDS or CARGO");
    if (kind == NAME_FLEET && (IS_ONE_OF(name, "max") || !name[strspn(name, "0123456789")]))
        return refuse(error, "a fleet's name may not be a number or 'max'");
    return TRUE;
}

gboolean name_parse(const char *typed, NameKind kind, Name name, GError **error)
{
    switch (tidy(typed, name)) {
    case BAD_CHARACTER:
        return latin_check_twin(typed, NULL, error) &&
               refuse(error, "a name may hold only Latin letters, digits, _ and -");
    case UNREADABLE:
        return refuse(error, "a name needs at least one letter or digit");
    case TOO_LONG:
        return refuse_limit(error, "a name has at most %d characters", NAME_LENGTH);
    default:
        return check_reserved(name, kind, error);
    }
}

int name_find(GArray *array, const char *name)
{
    size_t size = g_array_get_element_size(array);

    for (guint i = 0; i < array->len; i++)
        if (strcmp(array->data + i * size, name) == 0)
            return i;
    return -1;
}
