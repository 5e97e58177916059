#include "galaxy/engine/number.h"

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
