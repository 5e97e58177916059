#include "galaxy/engine/notice.h"

#include "galaxy/engine/treaty.h"

static void clear_notice(void *notice)
{
    g_free(((Notice *)notice)->text);
}

GArray *notices_new(void)
{
    GArray *notices = g_array_new(FALSE, TRUE, sizeof(Notice));

    g_array_set_clear_func(notices, clear_notice);
    return notices;
}

GArray *notices_copy(const GArray *notices)
{
    GArray *copy = g_array_append_vals(notices_new(), notices->data, notices->len);

    FOR_EACH_IN (Notice, notice, copy)
        notice->text = g_strdup(notice->text);
    return copy;
}

Notice *notices_add(GArray *notices, NoticeKind kind)
{
    g_array_append_vals(notices, &(Notice){.kind = kind}, 1);
    return notice_at(notices, notices->len - 1);
}

void notices_add_text(GArray *notices, const char *text)
{
    notices_add(notices, NOTICE_TEXT)->text = g_strdup(text);
}

Message *notice_message(const Notice *notice)
{
    switch (notice->kind) {
    case NOTICE_DEPARTURE:
        return message_of("Race %s has left the game.", notice->race);
    case NOTICE_RENAMING:
        return message_of("Race %s is now called %s.", notice->race, notice->new_name);
    case NOTICE_GALAXY_FULL:
        return message_counted("The galaxy is full: with %d ships in it, no more are built.",
                               SHIPS_MAX, SHIPS_MAX);
    case NOTICE_ENDING:
        return message_of("The game master has ended the game.");
    case NOTICE_TREATY:
        return message_of("Race %s publishes a treaty with %s:", notice->race, notice->text);
    case NOTICE_TREATY_TEXT: {
        g_autofree char *text = treaty_text_set_off(notice->text);

        return message_plain("%s", text);
    }
    case NOTICE_TREATY_EVENT:
        return message_of(
            "Turn %d: %p", notice->turn,
            treaty_event_message(notice->event, notice->race, notice->new_name, notice->planet));
    default:
        return message_plain("%s", notice->text);
    }
}
