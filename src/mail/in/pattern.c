#include "in.h"

GRegex *pattern_new(const char *pattern)
{
    return g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
}

gboolean pattern_matches(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = pattern_new(pattern);
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);

    return g_regex_match(regex, valid, 0, NULL);
}
