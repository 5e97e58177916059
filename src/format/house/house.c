#include "house.h"

extern const HouseFormat market_format, upkeep_format, veterans_format, events_format, paper_format;

const HouseFormat *const house_formats[HOUSES] = {
    [HOUSE_MARKET] = &market_format,     [HOUSE_UPKEEP] = &upkeep_format,
    [HOUSE_VETERANS] = &veterans_format, [HOUSE_EVENTS] = &events_format,
    [HOUSE_PAPER] = &paper_format,
};

Message *house_summary(const View *view)
{
    Message *lines = message_new();

    FOR_EACH_HOUSE_FORMAT (house, view->rules, summary)
        house_formats[house]->summary(view, lines);
    return lines;
}
