#include "candidates.h"

#include "quotation.h"

enum { MOST_REQUESTS = 16 };

/* The last of a full list keeps its `second`, which then stands for all that are not listed. */
static GPtrArray *requests_in(const char *text, const RequestGrammar *grammar, guint most)
{
    GPtrArray *requests = request_list(text, grammar, most);

    for (guint i = 1; i < requests->len; i++)
        ((Request *)requests->pdata[i - 1])->second = FALSE;
    return requests;
}

/* A forward brings the old letter's files along, so they count as standing below the body. */
static GPtrArray *attached_requests(const Letter *letter, const RequestGrammar *grammar)
{
    GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify)request_free);

    for (guint i = letter->bodies; i < letter->texts->len; i++)
        g_ptr_array_extend_and_steal(
            all, requests_in(letter->texts->pdata[i], grammar, MOST_REQUESTS - all->len));
    FOR_EACH (Request, request, all)
        request->below_text |= letter->bodies > 0;
    return all;
}

static GPtrArray *joined(GPtrArray *first, GPtrArray *second)
{
    g_ptr_array_extend_and_steal(first, second);
    return first;
}

static GPtrArray *candidates_of_reply(const Letter *letter, const RequestGrammar *grammar)
{
    for (guint i = 0; i < letter->bodies; i++) {
        const char *text = letter->texts->pdata[i];
        GPtrArray *in_body = requests_in(text, grammar, MOST_REQUESTS);
        const Request *first = in_body->len ? in_body->pdata[0] : NULL;

        if (!first)
            g_ptr_array_unref(in_body);
        else if (!first->below_text)
            return in_body;
        else if (quotation_may_hold(first, text)) /* no mail program quotes a file */
            return joined(attached_requests(letter, grammar), in_body);
        else
            return joined(in_body, attached_requests(letter, grammar));
    }
    return attached_requests(letter, grammar);
}

GPtrArray *candidates_of(const Letter *letter, const RequestGrammar *grammar)
{
    if (letter->reply)
        return candidates_of_reply(letter, grammar);
    GPtrArray *only = g_ptr_array_new_with_free_func((GDestroyNotify)request_free);
    Request *request = request_find(letter->texts, grammar);

    if (request)
        g_ptr_array_add(only, request);
    return only;
}
