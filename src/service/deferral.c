#include "deferral.h"

#include "galaxy/base/text.h"
#include "galaxy/service/access.h"
#include "galaxy/store/strangers.h"
#include "guards.h"
#include "roster.h"
#include "secret.h"

#define ALL_ANSWERS "answer"
#define PLAYERS_ANSWERS "answer to a player"

enum { HOURS_WAITING = 10 };

int deferral_capacity(const Host *host)
{
    return (int)MIN((gint64)HOURS_WAITING * host->config->limits.all_answers, G_MAXINT);
}

/* The outbox is given no more than an hour's worth, since it would keep a flood in order of
 * arrival, and without bounds. */
static int room_for(Host *host, PostKind kind)
{
    int limit = host->config->limits.all_answers;

    return limit - MAX(store_count(host->store, ALL_ANSWERS, host->now - HOUR),
                       deferred_count_released(host->store, kind));
}

/* ---- The stored form: a line for each, and then the text. It may tell a code, so it is sealed
 * with a key that is not in the database. ---- */

enum { SUBJECT, MESSAGE_ID, REFERENCES, TEXT, FIELDS };

static char *seal(const Host *host, Post post)
{
    g_autoptr(Message) subject = post.subject, text = post.text;
    const Language *language =
        post.language ? post.language : post_language_at(host, post.to, NULL);
    g_autofree char *worded_subject = message_text(subject, language);
    g_autofree char *worded_text = message_text(text, language);
    const char *fields[] = {[SUBJECT] = worded_subject,
                            [MESSAGE_ID] = post.thread.message_id,
                            [REFERENCES] = post.thread.references};
    g_autoptr(GString) whole = g_string_new(NULL);

    for (int i = 0; i < TEXT; i++) {
        g_autofree char *line = text_one_line(fields[i] ? fields[i] : "", G_MAXINT);

        g_string_append_printf(whole, "%s\n", line);
    }
    return secret_seal(host->config->gm_password, g_string_append(whole, worded_text)->str);
}

static void release(Host *host, const Deferred *answer)
{
    g_autofree char *whole = secret_unseal(host->config->gm_password, answer->sealed);

    if (!whole || screening_shuts_out(host, answer->recipient)) {
        host_log(host, "no answer to %s: %s while it waited", answer->recipient,
                 whole ? "the address was banned" : "[gm] password was changed");
        return;
    }
    g_auto(GStrv) fields = g_strsplit(whole, "\n", FIELDS);

    store_tally(host->store, ALL_ANSWERS, host->now);
    post_send(host, (Post){.kind = answer->kind,
                           .to = answer->recipient,
                           .subject = message_plain("%s", fields[SUBJECT]),
                           .worded = fields[TEXT],
                           .thread = {*fields[MESSAGE_ID] ? fields[MESSAGE_ID] : NULL,
                                      *fields[REFERENCES] ? fields[REFERENCES] : NULL},
                           .secret = answer->code != NULL});
    if (answer->code)
        store_link_code(host->store, answer->code);
}

static void release_kind(Host *host, PostKind kind)
{
    int room = room_for(host, kind);
    g_autoptr(GPtrArray) answers = room > 0 ? deferred_take(host->store, kind, room) : NULL;

    FOR_EACH (const Deferred, answer, answers)
        release(host, answer);
}

void deferral_release(Host *host)
{
    if (!deferred_count(host->store))
        return;
    release_kind(host, POST_CODE);
    release_kind(host, POST_STRANGER);
}

static void defer(Host *host, Post post, const char *code)
{
    g_autofree char *hash = code ? secret_code_hash(code) : NULL;
    g_autofree char *sealed = seal(host, post);
    Deferred answer = {host->now, post.kind, (char *)post.to, hash, sealed};
    g_autofree char *dropped = deferred_add(host->store, &answer, deferral_capacity(host));

    host_log(host, "the answer to %s is deferred: too many to strangers within an hour", post.to);
    if (dropped)
        host_log(host, "no answer to %s: too many are deferred", dropped);
}

static gboolean take_room(Host *host, PostKind kind)
{
    if (room_for(host, kind) <= 0)
        return FALSE;
    store_tally(host->store, ALL_ANSWERS, host->now);
    return TRUE;
}

gboolean deferral_take_room(Host *host)
{
    return take_room(host, POST_STRANGER);
}

/* A player who has mistyped a password must hear of it before the deadline, so registered addresses
 * have an allowance to fall back on. */
static gboolean take_allowance(Host *host, const Post *post)
{
    if (take_room(host, post->kind))
        return TRUE;
    return (config_is_gm_sender(host->config, post->to) || roster_plays(host, post->to)) &&
           quota_take(host, PLAYERS_ANSWERS, host->config->limits.all_answers, HOUR);
}

void screening_answer(Host *host, Post post, const char *code)
{
    post.kind = code ? POST_CODE : POST_STRANGER;
    deferral_release(host);
    if (!take_allowance(host, &post)) {
        defer(host, post, code);
        return;
    }
    post_send(host, post);
    if (code)
        code_follow_letter(host, code);
}
