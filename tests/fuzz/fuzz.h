/* What the libFuzzer targets share. */
#pragma once

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input as the programs would pass it on: they take only UTF-8, and no NUL. */
static inline char *fuzz_text(const uint8_t *data, size_t size)
{
    return g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
}

/* A call gives a result or a readable error, never both. */
static inline void assert_result_or_error(const void *result, const GError *error)
{
    g_assert_true((result == NULL) == (error != NULL));
    g_assert_true(!error || (*error->message && g_utf8_validate(error->message, -1, NULL)));
}
