#include "galaxy/base/error.h"

typedef struct {
    Message *cause;
} GalaxyErrorPrivate;

static void galaxy_error_private_init(GalaxyErrorPrivate *private)
{
    private->cause = NULL;
}

static void galaxy_error_private_copy(const GalaxyErrorPrivate *from, GalaxyErrorPrivate *to)
{
    to->cause = message_copy(from->cause);
}

static void galaxy_error_private_clear(GalaxyErrorPrivate *private)
{
    message_free(private->cause);
}

G_DEFINE_EXTENDED_ERROR(GalaxyError, galaxy_error)

GError *error_new(int status, Message *cause)
{
    g_autofree char *english = message_text(cause, ENGLISH);
    GError *made = g_error_new_literal(GALAXY_ERROR, status, english);

    galaxy_error_get_private(made)->cause = cause;
    return made;
}

void error_take(GError **error, int status, Message *cause)
{
    g_propagate_error(error, error_new(status, cause));
}

void error_prefix(GError **error, const char *place, ...)
{
    va_list arguments;

    if (!error || !*error)
        return;
    int status = error_status(*error);

    va_start(arguments, place);
    error_take(error, status,
               message_add(message_of_va(place, arguments), error_steal_cause(error)));
    va_end(arguments);
}

Message *error_cause(const GError *error)
{
    return error->domain == GALAXY_ERROR ? message_copy(galaxy_error_get_private(error)->cause)
                                         : message_plain("%s", error->message);
}

Message *error_steal_cause(GError **error)
{
    g_autoptr(GError) taken = g_steal_pointer(error);

    return taken->domain == GALAXY_ERROR ? g_steal_pointer(&galaxy_error_get_private(taken)->cause)
                                         : error_cause(taken);
}

int error_status(const GError *error)
{
    return error->domain == GALAXY_ERROR ? error->code : EX_IOERR;
}
