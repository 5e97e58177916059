/* The one error domain. An error carries a Message that names the cause and the place, and has no
 * final full stop. Its `message` member is that in English, for logs and the game master. */
#pragma once

#include "galaxy/base/message.h"

#include <sysexits.h>

/* The code of a GALAXY_ERROR is the status that a program exits with because of it. */
#define GALAXY_ERROR (galaxy_error_quark())
GQuark galaxy_error_quark(void);

GError *error_new(int status, Message *cause);

/* Sets the error, as g_set_error does. */
void error_take(GError **error, int status, Message *cause);
#define error_set(error, status, ...) error_take(error, status, message_of(__VA_ARGS__))

/* The same as expressions that are FALSE, for `return fail(error, EX_DATAERR, ...)`. */
#define fail(...) (error_set(__VA_ARGS__), FALSE)
#define fail_with(...) (error_take(__VA_ARGS__), FALSE)
#define fail_counted(error, status, ...) fail_with(error, status, message_counted(__VA_ARGS__))

/* The commonest failure: what was asked for is wrong. In the sentence of a limit, that is the first
 * argument and decides the form. */
#define refuse(error, ...) fail(error, EX_DATAERR, __VA_ARGS__)
#define refuse_limit(error, sentence, limit, ...)                                                  \
    fail_counted(error, EX_DATAERR, sentence, limit, limit, ##__VA_ARGS__)

/* Like `fail`, but NULL. */
#define fail_null(...) (error_set(__VA_ARGS__), NULL)

/* Puts the place before the cause. g_prefix_error would change only the English. */
void error_prefix(GError **error, const char *place, ...) G_GNUC_PRINTF(2, 3);

/* The cause of any error, as a new Message. */
Message *error_cause(const GError *error);

/* The same without a copy: it clears the error. */
Message *error_steal_cause(GError **error);

/* The exit status for any error; those of other domains count as EX_IOERR. */
int error_status(const GError *error);
