/* The game master's part in the Galaxy TIMES. */
#include "galaxy/service/date.h"
#include "galaxy/service/newspaper.h"
#include "handlers.h"

static gboolean say_when(Call *call)
{
    gint64 due = newspaper_due(call->host);

    return due ? call_say(call, "The next issue is due on %p.", date_message(due, NULL))
               : call_say(call, "The Galaxy TIMES has no schedule; 'times --send' sends an issue.");
}

gboolean admin_article(Call *call, GError **error)
{
    g_autofree char *text = call_text(call, call->words, error);

    if (!text)
        return FALSE;
    call_say(call, "It is article %d of the next issue, which 'times' shows.",
             newspaper_add_article(call->host, text));
    return say_when(call);
}

static gboolean withdraw(Call *call, int place, GError **error)
{
    if (!newspaper_withdraw_article(call->host, place))
        return fail(error, EX_DATAERR, "the next issue has no article %d", place);
    return call_say(call, "Article %d is withdrawn.", place);
}

static gboolean send_now(Call *call, GError **error)
{
    int readers = newspaper_send(call->host);

    if (readers == 0)
        return fail(error, EX_DATAERR, "no player takes the Galaxy TIMES, so nothing was sent");
    return call_show(call,
                     message_plural("The Galaxy TIMES goes to %d address.\n",
                                    "The Galaxy TIMES goes to %d addresses.\n", readers, readers));
}

gboolean admin_times(Call *call, GError **error)
{
    int article = 0;

    if (!call_number(call, "withdraw", 1, G_MAXINT, &article, error) ||
        (article && !withdraw(call, article, error)))
        return FALSE;
    if (call_option(call, "send"))
        return send_now(call, error);
    g_autofree char *issue = article ? NULL : newspaper_preview(call->host, ENGLISH);

    if (issue)
        g_string_append(call->out, issue);
    return TRUE;
}
