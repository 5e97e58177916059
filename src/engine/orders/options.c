/* The player's own settings: O. Most belong to the seat, and a replay passes over them. Those that
 * change a report or another race's command belong to the race, and so are in a game's record. */
#include "galaxy/base/address.h"
#include "galaxy/base/language.h"
#include "treaties.h"

#include <string.h>

typedef enum {
    CODE,
    PACK,
    WRAP,
    NEWS,
    HTML,
    JSON,
    LANG,
    ADDR,
    PASS,
    TEMPPASS,
    GIFTS,
    PROTOCOLS,
    MEMORY,
    TRUSTON,
    TRUSTOFF,
    TREATY
} Option;

static const char *const option_names[] = {
    "CODE",     "PACK",  "WRAP",      "NEWS",   "HTML",    "JSON",     "LANG",   "ADDR", "PASS",
    "TEMPPASS", "GIFTS", "PROTOCOLS", "MEMORY", "TRUSTON", "TRUSTOFF", "TREATY", NULL};

static const struct {
    int values;
    const char *usage;
} forms[] = {
    [CODE] = {1, "O CODE UTF8|ALT|KOI8|WIN"},
    [PACK] = {1, "O PACK ZIP|GZIP|LHA|COMPRESS|UNPACK"},
    [WRAP] = {1, "O WRAP MIME|UUE"},
    [NEWS] = {1, "O NEWS YES|NO"},
    [HTML] = {1, "O HTML YES|NO"},
    [JSON] = {1, "O JSON YES|NO"},
    [LANG] = {1, "O LANG LANGUAGE"},
    [ADDR] = {2, "O ADDR OLD NEW"},
    [PASS] = {0, "O PASS"},
    [GIFTS] = {1, "O GIFTS YES|NO"},
    [PROTOCOLS] = {1, "O PROTOCOLS ALL|OWN"},
    [MEMORY] = {1, "O MEMORY YES|NO"},
};

static gboolean set_flag(gboolean *flag, const char *word, GError **error)
{
    static const char *const answers[] = {"YES", "NO", NULL};
    int answer;

    if (!read_keyword(word, answers, -1, &answer, error))
        return FALSE;
    *flag = answer == 0;
    return TRUE;
}

static gboolean set_gifts(Order *order, const char *word, GError **error)
{
    gboolean taken;

    if (!set_flag(&taken, word, error))
        return FALSE;
    order->race->refuses_gifts = !taken;
    order_add_remark(order, taken ? message_of("other races may give you ships")
                                  : message_of("no race can give you ships now"));
    return TRUE;
}

static gboolean set_protocols(Order *order, const char *word, GError **error)
{
    int own;

    if (!read_keyword(word, (const char *const[]){"ALL", "OWN", NULL}, -1, &own, error))
        return FALSE;
    order->race->own_protocols = own;
    if (own)
        order_remark(order, "your reports leave out the shots of battles that you only watch");
    return TRUE;
}

static gboolean set_packing(Packing *packing, Option option, const char *word, GError **error)
{
    const char *const *names =
        option == CODE ? charset_names : (option == PACK ? packer_names : wrap_names);
    int value = option == CODE ? charset_by_name(word) : -1;

    if (value < 0 && !read_keyword(word, names, -1, &value, error))
        return FALSE;
    if (option == CODE)
        packing->charset = value;
    else if (option == PACK)
        packing->packer = value;
    else
        packing->wrap = value;
    return TRUE;
}

/* Such as "English: O LANG EN", which needs no knowledge of the chosen language. */
static Message *ways_back(const Language *chosen)
{
    Message *ways = message_new();

    for (const Language *const *other = languages; *other; other++) {
        g_autofree char *name = language_name(*other), *code = g_ascii_strup((*other)->code, -1);

        if (*other != chosen)
            say_plain(ways, "%s: O LANG %s", name, code);
    }
    return message_list(ways, LIST_COMMAS);
}

static gboolean set_language(Order *order, const char *word, GError **error)
{
    const Language *language = language_read(word, error);

    if (!language)
        return FALSE;
    g_autofree char *name = language_name(language);

    order->context->seat->language = language;
    order_remark(order, "your language is now %s", name);
    if (languages[1])
        order_add_remark(order, ways_back(language));
    return TRUE;
}

/* Mail programs turn a typed address into <a@b> or a@b<mailto:a@b>. */
char *option_bare_address(const char *word)
{
    word += *word == '<';
    g_autofree char *bare = g_strndup(word, strcspn(word, "<>"));
    char *canonical = address_canonical(bare);

    return canonical ? canonical : g_steal_pointer(&bare);
}

gboolean option_check_address(const char *address, GError **error)
{
    if (!address_is_valid(address))
        return refuse(error, "\"%s\" is not a plain address such as name@example.org", address);
    return !address_is_robot(address) ||
           refuse(error, "%s is a name that mail robots use; choose another address", address);
}

gboolean option_check_destination(const Order *order, const char *address, GError **error)
{
    const OrderContext *context = order->context;
    Message *refusal =
        context->address_refusal ? context->address_refusal(address, context->data) : NULL;

    return !refusal || fail_with(error, EX_DATAERR, refusal);
}

static gboolean set_address(Order *order, char *const *word, GError **error)
{
    g_assert(word[2] && word[3]);

    const OrderContext *context = order->context;
    g_autofree char *old = option_bare_address(word[2]), *new = option_bare_address(word[3]);

    if (!context->seat->address || !address_equal(old, context->seat->address))
        return refuse(error, "\"%s\" is not your registered address; write O ADDR OLD NEW", old);
    if (!option_check_address(new, error))
        return FALSE;
    if (!context->sender || !address_equal(new, context->sender))
        return refuse(error, "send this command from the new address, %s", new);
    if (!option_check_destination(order, new, error))
        return FALSE;
    g_free(context->seat->address);
    context->seat->address = g_steal_pointer(&new);
    return TRUE;
}

static gboolean command_option(Order *order, char *const *word, GError **error)
{
    int option;

    if (!read_keyword(word[1], option_names, -1, &option, error))
        return FALSE;
    if (option == TEMPPASS)
        return command_temppass(order, word, error);
    if (option == TREATY)
        return command_treaty(order, word, error);
    if (option == TRUSTON || option == TRUSTOFF)
        return command_trust(order, word, option == TRUSTON, error);
    if (option == ADDR && order->context && order->context->address_page)
        return refuse(error, "a new address has to be confirmed; change it at %s",
                      order->context->address_page);
    if (option == PASS && word[2])
        return refuse(error, "wrong number of words; write O PASS alone: the server chooses the "
                             "new password");
    if ((word[2] != NULL) + (word[3] != NULL) != forms[option].values)
        return refuse(error, "wrong number of words; write %s", forms[option].usage);
    if (option == GIFTS || option == PROTOCOLS)
        return (option == GIFTS ? set_gifts : set_protocols)(order, word[2], error);
    if (option == MEMORY)
        return set_flag(&order->race->shows_memory, word[2], error);
    if (!order->context)
        return TRUE;

    Seat *seat = order->context->seat;

    if (!seat)
        return refuse(error, "this race has no player whose options could be set");
    switch (option) {
    case NEWS:
        return set_flag(&seat->news, word[2], error);
    case HTML:
        return set_flag(&seat->html, word[2], error);
    case JSON:
        return set_flag(&seat->json, word[2], error);
    case LANG:
        return set_language(order, word[2], error);
    case ADDR:
        return set_address(order, word, error);
    case PASS:
        order->result->new_password = TRUE;
        order_remark(order, "the new password comes in a letter of its own");
        if (order->context->stand_ins)
            order_remark(order, "the stand-ins that you had end with the old one");
        return TRUE;
    default:
        return set_packing(&seat->packing, option, word[2], error);
    }
}

const Command option_commands[] = {
    {"O OPTION [VALUE...]", 1, 3, .run = command_option, .timeless = TRUE,
     .changes_no_position = TRUE, .but_with = option_names + GIFTS,
     .longer_with = option_names + TRUSTON},
    {0},
};
