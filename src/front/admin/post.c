/* The outbox, letters to the players, and the Galaxy TIMES. */
#include "galaxy/service/date.h"
#include "galaxy/service/delivery.h"
#include "galaxy/service/games.h"
#include "galaxy/service/newspaper.h"
#include "galaxy/service/seats.h"
#include "handlers.h"

static void say_letters(Call *call, GPtrArray *letters, OutboxState state, const char *title)
{
    Message *list = message_new();
    int count = 0;

    FOR_EACH (const Queued, letter, letters) {
        if (letter->state != state)
            continue;
        count++;
        message_add(list, delivery_describe(letter));
        if (state != OUTBOX_WAITING || !letter->attempts)
            continue;
        if (letter->retry_time > call->host->now)
            say_plain(list, "      failed attempts: %d; next: %p\n", letter->attempts,
                      date_in_figures(letter->retry_time, "%F %R UTC"));
        else
            say_plain(list, "      failed attempts: %d; next: now\n", letter->attempts);
    }
    if (count)
        call_say(call, "%s: %d", title, count);
    call_show(call, list);
}

static void say_why_they_wait(Call *call)
{
    g_autoptr(DeliveryState) state = delivery_state(call->host);
    const Config *config = call->host->config;

    if (state->answer)
        call_say(call, "Mail has been held up since %p: %s\nThe next try: %p.",
                 date_in_figures(state->down_since, "%F %R UTC"), state->answer,
                 date_in_figures(state->next_try, "%F %R UTC"));
    if (state->held_back)
        call_say(call, "Answers to strangers that wait for room under all_answers: %d.",
                 state->held_back);
    if (!state->waiting)
        return;
    if (config->send_rate)
        call_say(call, "Sent in the last hour: %d of %d.", state->sent_in_hour, config->send_rate);
    if (state->learnt_daily)
        call_say(call, "Sent in the last 24 hours: %d of the %d that the provider seems to take.",
                 state->sent_in_day, state->learnt_daily);
    else if (config->send_daily)
        call_say(call, "Sent in the last 24 hours: %d of %d.", state->sent_in_day,
                 config->send_daily);
}

gboolean admin_outbox(Call *call, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GPtrArray) letters = delivery_troubles(call->host);

    say_why_they_wait(call);
    say_letters(call, letters, OUTBOX_WAITING, "Waiting");
    say_letters(call, letters, OUTBOX_REFUSED, "Set aside");
    say_letters(call, letters, OUTBOX_SENT, "Bounced");
    return letters->len > 0 || call_say(call, "The outbox is empty.");
}

gboolean admin_flush(Call *call, G_GNUC_UNUSED GError **error)
{
    gboolean refused = call_option(call, "refused") != NULL;
    int count = delivery_hasten(call->host, refused);

    if (refused)
        call_say(call, "Letters that were set aside and wait again: %d.", count);
    return !call->files || call_say(call, "Every waiting letter is tried now.");
}

gboolean admin_announce(Call *call, GError **error)
{
    const char *game = g_ascii_strcasecmp(call->words[0], "all") == 0 ? NULL : call->words[0];
    g_autofree char *text = g_strjoinv(" ", call->words + 1);

    return call_show(call, games_announce(call->host, game, text, error));
}

gboolean admin_tell(Call *call, GError **error)
{
    g_autofree char *text = g_strjoinv(" ", call->words + 2);

    return call_show(call, seats_tell(call->host, call->hosted, call->words[1], text, error));
}

gboolean admin_article(Call *call, GError **error)
{
    g_autofree char *text = g_strjoinv(" ", call->words);
    int place = newspaper_add_article(call->host, text, error);
    gint64 due = newspaper_due(call->host);

    if (!place)
        return FALSE;
    call_say(call, "It is article %d of the next issue, which 'times' shows.", place);
    return due ? call_say(call, "The next issue is due on %p.", date_message(due, NULL))
               : call_say(call, "The Galaxy TIMES has no schedule; 'times --send' sends an issue.");
}

gboolean admin_times(Call *call, GError **error)
{
    int article = 0;

    if (!call_number(call, "withdraw", 1, G_MAXINT, &article, error) ||
        (article && !newspaper_withdraw_article(call->host, article, error)))
        return FALSE;
    if (article)
        call_say(call, "Article %d is withdrawn.", article);
    if (!call_option(call, "send"))
        return article || call_print(call, newspaper_preview(call->host, ENGLISH));
    return call_show(call, newspaper_send(call->host, error));
}
