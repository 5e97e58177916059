#include "galaxy/engine/number.h"

#include <string.h>

#define DIGITS "0123456789"

gboolean number_parse(const char *word, double *value)
{
    /* Counting in thousandths rounds the digits as typed, not their nearest double. */
    gint64 thousandths = 0;
    int digits = 0;

    for (; g_ascii_isdigit(*word) && thousandths <= NUMBER_MAX * 1000; word++, digits++)
        thousandths = thousandths * 10 + (gint64)(*word - '0') * 1000;
    if (*word == '.' || *word == ',')
        for (gint64 place = 100; g_ascii_isdigit(*++word); place /= 10, digits++)
            thousandths += (*word - '0') * place;
    if (*word || !digits || thousandths > NUMBER_MAX * 1000)
        return FALSE;
    gint64 hundredths = (thousandths + 5) / 10;

    *value = (double)hundredths / 100;
    return TRUE;
}

gboolean number_parse_whole(const char *word, int *value)
{
    const char *fraction = word + strspn(word, DIGITS);
    double number;

    /* The digits decide, not the rounded value: "0.001" is not 0, nor "1,000" clearly 1. */
    if (!number_parse(word, &number) || strpbrk(fraction, "123456789") ||
        strcmp(fraction, ",000") == 0)
        return FALSE;
    *value = (int)number;
    return TRUE;
}

gboolean number_parse_digits(const char *word, int *value)
{
    return !word[strspn(word, DIGITS)] && number_parse_whole(word, value);
}
