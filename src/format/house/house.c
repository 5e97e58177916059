#include "house.h"

#define DECLARATION(house, name, Constants) extern const HouseFormat name##_format;
#define ROW(house, name, Constants) [house] = &name##_format,

HOUSE_RULES(DECLARATION)

const HouseFormat *const house_formats[HOUSES] = {HOUSE_RULES(ROW)};

Message *house_summary(const View *view)
{
    Message *lines = message_new();

    FOR_EACH_HOUSE_FORMAT (house, view->rules, summary)
        house_formats[house]->summary(view, lines);
    return lines;
}
