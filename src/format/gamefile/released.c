#include "galaxy/format/released.h"

#include "format.h"

static char *wording(const Notice *notice)
{
    switch (notice->kind) {
    case NOTICE_DEPARTURE:
        return g_strdup_printf("Race %s has left the game.", notice->race);
    case NOTICE_RENAMING:
        return g_strdup_printf("Race %s is now called %s.", notice->race, notice->new_name);
    case NOTICE_GALAXY_FULL:
        return g_strdup("The galaxy is full: with 10000000 ships in it, no more are built.");
    case NOTICE_ENDING:
        return g_strdup("The game master has ended the game.");
    default: {
        g_autoptr(Message) message = notice_message(notice);

        return message_text(message, ENGLISH);
    }
    }
}

GArray *released_notices(const GArray *notices)
{
    GArray *worded = notices_new();

    for (guint i = 0; i < notices->len; i++)
        notices_add(worded, NOTICE_TEXT)->text = wording(notice_at(notices, i));
    return worded;
}

char *released_digest(const Game *game)
{
    g_autoptr(json_t) json = position_to_json(game);

    json_object_del(json, "commitment");
    g_autofree char *text = layout_json(json);

    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}
