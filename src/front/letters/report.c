/* #report: an earlier turn's text report, once more. */
#include "exchange.h"
#include "galaxy/service/viewing.h"

gboolean request_report(Exchange *exchange, GError **error)
{
    GStrv rest = exchange->request->words + 3;
    const Player *player = exchange->player;
    g_auto(ReportFile) file = {0};

    if (g_ascii_strcasecmp(rest[0], "turn") != 0)
        return refuse_form(exchange, error);
    if (!viewing_report(exchange->host, player, rest[1], "text", &file, error))
        return FALSE;
    exchange_post(
        exchange,
        (Post){.seat = player->seat,
               .hosted = player->hosted,
               .subject = message_of("a copy from turn %s", rest[1]),
               .text = message_of("This is the report of turn %s, as you have asked.\n", rest[1]),
               .document = report_file_enclosure(&file)});
    return TRUE;
}
