#include "galaxy/error.h"

G_DEFINE_QUARK(galaxy, galaxy_error)

void error_set(GError **error, int status, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(GALAXY_ERROR, status, format, arguments));
    va_end(arguments);
}

int error_status(const GError *error)
{
    return error->domain == GALAXY_ERROR ? error->code : EX_IOERR;
}
