#include "galaxy/service/newspaper.h"

#include "galaxy/service/access.h"
#include "galaxy/service/post.h"
#include "guards.h"
#include "newspaper_news.h"
#include "schedule.h"
#include "secret.h"

#define FACT_TIMES "last slot of the newspaper"

/* Mail programs send it back, so it is the same in every language. */
#define UNSUBSCRIBE "unsubscribe"

enum { TOKEN_LENGTH = 20 };

int newspaper_add_article(Host *host, const char *typed, GError **error)
{
    g_autofree char *text = checked_gm_text(host, typed, error);

    if (!text)
        return 0;
    press_add_article(host->store, host->now, text);
    g_autoptr(GPtrArray) articles = press_articles(host->store);

    return (int)articles->len;
}

gboolean newspaper_withdraw_article(Host *host, int place, GError **error)
{
    return press_withdraw_article(host->store, place) ||
           refuse(error, "the next issue has no article %d", place);
}

char *newspaper_preview(Host *host, const Language *language)
{
    g_autoptr(News) news = news_gather(host);
    g_autoptr(Edition) edition = times_print(news, language);

    return g_strdup(edition->text->str);
}

/* Only a race that can still send an order can say O NEWS NO, so the others are not written to for
 * good: the issue that tells of a game's end is its players' last. */
static void add_readers(Host *host, const HostedGame *hosted, GHashTable *known, GPtrArray *readers)
{
    if (press_coverage(host->store, hosted).ended)
        return;
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    for (guint i = seats->len; i-- > 0;) {
        const Seat *seat = seats->pdata[i];

        if (seat->news && seat->address && !seat->dead &&
            !screening_shuts_out(host, seat->address) &&
            g_hash_table_add(known, g_ascii_strdown(seat->address, -1)))
            g_ptr_array_add(readers, g_ptr_array_steal_index(seats, i));
    }
}

/* One Seat for each address that takes the newspaper: the one in its newest game. */
static GPtrArray *find_readers(Host *host)
{
    g_autoptr(GPtrArray) games = store_games(host->store);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *readers = g_ptr_array_new_with_free_func((GDestroyNotify)seat_free);

    for (guint i = games->len; i-- > 0;)
        add_readers(host, games->pdata[i], known, readers);
    return readers;
}

/* `editions` keeps one for each language. */
static const Edition *edition_in(const Language *language, const News *news, GHashTable *editions)
{
    if (!g_hash_table_contains(editions, language))
        g_hash_table_insert(editions, (void *)language, times_print(news, language));
    return g_hash_table_lookup(editions, language);
}

/* Only the issue's header has the token, so neither a forger nor an absence notice can send it. */
static char *unsubscribing_subject(Host *host, const Seat *reader)
{
    g_autofree char *spare = secret_capitals(TOKEN_LENGTH);
    g_autofree char *token = press_token(host->store, reader->address, spare);

    return g_strconcat("GALAXY PLUS " UNSUBSCRIBE " ", token, NULL);
}

static void keep_issue(Host *host, const News *news, GHashTable *editions)
{
    const Edition *english = edition_in(ENGLISH, news, editions);

    press_add_issue(host->store, &(Issue){news->number, news->time, english->phrases},
                    english->text->str);
    for (const Language *const *other = languages + 1; *other; other++)
        press_add_translation(host->store, news->number, *other,
                              edition_in(*other, news, editions)->text->str);
}

static gboolean is_empty(const News *news)
{
    return !news->articles->len && !news->open->len && !news->played->len;
}

Message *newspaper_send(Host *host, GError **error)
{
    g_autoptr(GPtrArray) readers = find_readers(host);
    const char *url = host->config->web.url;
    g_autoptr(News) news = readers->len || url ? news_gather(host) : NULL;

    if (!news || (!readers->len && is_empty(news)))
        return fail_null(error, EX_DATAERR,
                         "no player takes the Galaxy TIMES, so nothing was sent");
    g_autoptr(GHashTable) editions =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)edition_free);
    g_autofree char *name = g_strdup_printf("times-%03d.txt", news->number);

    FOR_EACH (const Seat, reader, readers) {
        const Edition *edition = edition_in(post_language(host, reader), news, editions);
        g_autofree char *unsubscribe = unsubscribing_subject(host, reader);

        post_send(host,
                  (Post){.kind = POST_TIMES,
                         .seat = reader,
                         .unsubscribe = unsubscribe,
                         .subject = message_of("the Galaxy TIMES, issue %d", news->number),
                         .text = message_copy(edition->cover),
                         .document = {name, "text/plain", edition->text->str, edition->text->len}});
    }
    keep_issue(host, news, editions);
    host_log(host,
             readers->len == 1 ? "issue %d of the Galaxy TIMES goes to %u address"
                               : "issue %d of the Galaxy TIMES goes to %u addresses",
             news->number, readers->len);
    Message *told =
        message_plural("The Galaxy TIMES goes to %u address.\n",
                       "The Galaxy TIMES goes to %u addresses.\n", readers->len, readers->len);

    return url ? say(told, "Anybody can read it at %s/times/%d\n", url, news->number) : told;
}

GArray *newspaper_issues(Host *host)
{
    return press_kept_issues(host->store);
}

char *newspaper_text(Host *host, int number)
{
    return press_text(host->store, number, post_language(host, NULL));
}

gint64 newspaper_due(Host *host)
{
    g_autoptr(Schedule) schedule = schedule_parse(host->config->times_schedule, NULL);
    gint64 last = store_fact(host->store, FACT_TIMES);

    /* A clock that was once set far ahead must not stop the paper until then. */
    return schedule_next(schedule, last && last < host->now + DAY ? last : host->now);
}

void newspaper_tend(Host *host)
{
    gint64 due = newspaper_due(host), last = store_fact(host->store, FACT_TIMES);
    gboolean is_due = due && due <= host->now;

    if (is_due)
        message_free(newspaper_send(host, NULL));
    if (is_due || !last || last >= host->now + DAY)
        store_set_fact(host->store, FACT_TIMES, host->now);
}

/* Some mail programs leave a link's spaces encoded. */
static char *reader_named_in(Host *host, const char *subject)
{
    const char *word = strcasestr(subject, UNSUBSCRIBE);

    if (!word)
        return NULL;
    const char *rest = word + strlen(UNSUBSCRIBE);

    rest += g_str_has_prefix(rest, "%20") ? strlen("%20") : strspn(rest, " +");
    g_autofree char *token = g_ascii_strup(rest, (gssize)strnlen(rest, TOKEN_LENGTH));

    return press_reader(host->store, token);
}

static const Language *language_of_reader(Host *host, const char *address)
{
    g_autoptr(GPtrArray) readers = find_readers(host);

    FOR_EACH (const Seat, reader, readers)
        if (g_ascii_strcasecmp(reader->address, address) == 0)
            return post_language(host, reader);
    return post_language(host, NULL);
}

gboolean newspaper_unsubscribe(Host *host, const char *subject, const char *fingerprint)
{
    g_autofree char *address = reader_named_in(host, subject);

    if (!address)
        return FALSE;
    /* Apart from the letter's own, since it may hold a request too. */
    g_autofree char *mark = g_strconcat(UNSUBSCRIBE " ", fingerprint, NULL);
    const Language *language = language_of_reader(host, address);

    if (!store_add_letter(host->store, mark, host->now) || !press_drop_reader(host->store, address))
        return TRUE;
    host_log(host, "%s no longer takes the Galaxy TIMES", address);
    post_send(host, (Post){.kind = POST_TIMES,
                           .to = address,
                           .language = language,
                           .subject = message_of("no more Galaxy TIMES"),
                           .text = message_of(
                               "This address gets no more issues of the Galaxy TIMES. Reports and\n"
                               "replies come as before. To have the newspaper again, give the\n"
                               "command O NEWS YES in an order.\n")});
    return TRUE;
}
