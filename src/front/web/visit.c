#include "visit.h"

#include "galaxy/service/viewing.h"

static GHashTable *texts_by_name(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

Visit *visit_new(const Site *site)
{
    Visit *visit = g_new(Visit, 1);

    *visit = (Visit){
        .site = site,
        .headers = texts_by_name(),
        .query = texts_by_name(),
        .cookies = texts_by_name(),
        .body = g_string_new(NULL),
        .parts = texts_by_name(),
        .form = texts_by_name(),
        .response = {.body = g_string_new(NULL), .headers = g_ptr_array_new_with_free_func(g_free)},
        .kept = g_ptr_array_new_with_free_func(g_free)};
    return visit;
}

void visit_free(Visit *visit)
{
    g_hash_table_unref(visit->headers);
    g_hash_table_unref(visit->query);
    g_hash_table_unref(visit->cookies);
    g_hash_table_unref(visit->parts);
    g_hash_table_unref(visit->form);
    g_string_free(visit->body, TRUE);
    visit_forget_player(visit);
    g_string_free(visit->response.body, TRUE);
    g_ptr_array_unref(visit->response.headers);
    g_ptr_array_unref(visit->kept);
    g_free(visit);
}

const char *visit_header(const Visit *visit, const char *name)
{
    return g_hash_table_lookup(visit->headers, name);
}

const char *visit_query(const Visit *visit, const char *name)
{
    return g_hash_table_lookup(visit->query, name);
}

const char *visit_part(const Visit *visit, const char *name)
{
    return g_hash_table_lookup(visit->parts, name);
}

const char *visit_field(const Visit *visit, const char *name)
{
    const char *value = g_hash_table_lookup(visit->form, name);

    return value ? value : "";
}

const char *visit_word(Visit *visit, const char *name)
{
    return visit_keep(visit, g_strstrip(g_strdup(visit_field(visit, name))));
}

const char *visit_keep(Visit *visit, char *text)
{
    g_ptr_array_add(visit->kept, text);
    return text;
}

void visit_forget_player(Visit *visit)
{
    g_clear_pointer(&visit->player, player_free);
    g_clear_pointer(&visit->base, g_free);
    g_clear_pointer(&visit->tenure, g_free);
}

const Language *visit_language(const Visit *visit)
{
    if (visit->host && visit->player)
        return viewing_language(visit->host, visit->player);
    return visit->asker ? visit->asker : language_find(visit->site->config->language);
}

const char *visit_words(Visit *visit, Message *message)
{
    g_autoptr(Message) taken = message;

    return taken ? visit_keep(visit, message_text(taken, visit_language(visit))) : "";
}

static char *cookie_name(const Visit *visit, const char *name)
{
    return g_strconcat(config_web_is_secure(visit->site->config) ? "__Host-" : "", name, NULL);
}

const char *visit_cookie(const Visit *visit, const char *name)
{
    g_autofree char *whole = cookie_name(visit, name);

    return g_hash_table_lookup(visit->cookies, whole);
}

void respond_cookie(Visit *visit, const char *name, const char *value, int seconds)
{
    g_autofree char *whole = cookie_name(visit, name);

    respond_header(visit, "Set-Cookie", "%s=%s; Max-Age=%d; Path=/; Secure; HttpOnly; SameSite=Lax",
                   whole, value ? value : "", value ? seconds : 0);
}
