#include "galaxy/engine/deal.h"

#include "galaxy/base/error.h"
#include "galaxy/base/latin.h"
#include "galaxy/base/text.h"

#include <string.h>

#define KEYWORD "DEAL"
#define LINE_EXAMPLE KEYWORD " 30 COL FOR 100 MAT 500 DOUBLOONS"

const char *const ware_names[] = {"COL", "CAP", "MAT", "DOUBLOONS", "POINTS", NULL};

static gboolean is(const char *word, const char *keyword)
{
    return word && g_ascii_strcasecmp(word, keyword) == 0;
}

gboolean amount_check_comma(const char *word, GError **error)
{
    const char *comma = strchr(word, ',');

    return !comma || *word == '0' || strspn(comma + 1, G_CSET_DIGITS) != 3 ||
           refuse(error, "\"%s\" is unclear; write thousands without a comma, as in 5000", word);
}

/* Reads pairs of an amount and a ware, up to FOR or the end, and moves `word` on. */
static gboolean read_side(char *const **word, MarketEntry entry, const char *example,
                          GArray *entries, GError **error)
{
    guint named = 0;

    for (; **word && !is(**word, "FOR"); *word += 2) {
        const char *amount = (*word)[0], *ware = (*word)[1];

        if (!latin_check_twin(amount, NULL, error) || !amount_check_comma(amount, error))
            return FALSE;
        if (!number_parse(amount, &entry.asked) || entry.asked == 0 || !ware)
            return refuse(error, "each side is amounts, each with its ware, as in %s", example);
        if (!read_keyword(is(ware, "$") ? ware_names[DOUBLOONS] : ware, ware_names, POINTS,
                          &entry.ware, error))
            return FALSE;
        if (named & 1U << entry.ware)
            return refuse(error, "%s is named twice on one side", ware_names[entry.ware]);
        named |= 1U << entry.ware;
        g_array_append_val(entries, entry);
    }
    return TRUE;
}

gboolean deal_read_sides(char *const *word, MarketEntry entry, const char *example, GArray *entries,
                         GError **error)
{
    entry.kind = ENTRY_GIVE;
    if (!read_side(&word, entry, example, entries, error))
        return FALSE;
    if (!*word++)
        return refuse(error, "put FOR between what you give and what you get, as in %s", example);
    entry.kind = ENTRY_GET;
    if (!read_side(&word, entry, example, entries, error))
        return FALSE;
    return !*word || refuse(error, "a deal has one FOR, as in %s", example);
}

static void append_side(GString *text, const double *wares)
{
    for (int ware = 0; ware < POINTS; ware++)
        if (wares[ware] > 0)
            g_string_append_printf(text, " %.12g %s", wares[ware], ware_names[ware]);
}

char *barter_text(const Barter *barter)
{
    GString *text = g_string_new(NULL);

    append_side(text, barter->give);
    append_side(g_string_append(text, " FOR"), barter->get);
    return g_string_free(g_string_erase(text, 0, 1), FALSE);
}

Barter barter_reversed(const Barter *barter)
{
    Barter reversed;

    memcpy(reversed.give, barter->get, sizeof reversed.give);
    memcpy(reversed.get, barter->give, sizeof reversed.get);
    return reversed;
}

/* Without a list mark, or the punctuation after a word. Within one, it may be a decimal point. */
static GStrv words_of(const char *line)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_auto(GStrv) pieces = g_strsplit(line + strspn(line, " *-•"), " ", -1);

    for (char **piece = pieces; *piece; piece++) {
        for (size_t end = strlen(*piece); end > 0 && strchr(".,;:!*", (*piece)[end - 1]);)
            (*piece)[--end] = '\0';
        if (**piece)
            g_strv_builder_add(words, *piece);
    }
    return g_strv_builder_end(words);
}

/* Prose may begin with the word too, but then it has small letters and no amount after it. */
gboolean deal_is_meant(const char *line)
{
    g_auto(GStrv) word = words_of(line);

    if (!word[0] || g_str_equal(word[0], KEYWORD))
        return word[0] != NULL;
    char **amount = word + 1 + is(word[1], "FOR");

    if (!amount[0] || !g_ascii_isdigit(*amount[0]))
        return FALSE;
    return is(word[0], KEYWORD) || (amount[1] && text_keyword(amount[1], ware_names) >= 0 &&
                                    text_nearest(word[0], (const char *const[]){KEYWORD, NULL}));
}

gboolean deal_read_line(const char *line, Barter *barter, GError **error)
{
    g_auto(GStrv) word = words_of(line);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(MarketEntry));

    if (!is(word[0], KEYWORD))
        return refuse(error, "did you mean DEAL? If it is free text, begin it with another word");
    if (!deal_read_sides(word + 1, (MarketEntry){0}, LINE_EXAMPLE, entries, error))
        return FALSE;
    *barter = (Barter){0};
    FOR_EACH_IN (const MarketEntry, entry, entries)
        (entry->kind == ENTRY_GIVE ? barter->give : barter->get)[entry->ware] = entry->asked;
    return entries->len > 0 || refuse(error, "name what changes hands, as in %s", LINE_EXAMPLE);
}

gboolean treaty_deal(const Treaty *treaty, int party, Barter *barter)
{
    if (treaty->parties->len != 2 || treaty_terms_any(&treaty->terms))
        return FALSE;
    g_auto(GStrv) lines = g_strsplit(treaty->text, "\n", -1);
    char **line = lines;

    while (*line && !deal_is_meant(*line))
        line++;
    if (!*line || !deal_read_line(*line, barter, NULL))
        return FALSE;
    if (party != treaty_proposer(treaty))
        *barter = barter_reversed(barter);
    return TRUE;
}

gboolean treaty_is_deal(const Treaty *treaty)
{
    return treaty_deal(treaty, NO_RACE, &(Barter){0});
}

int deal_turn(const Treaty *treaty)
{
    const TreatyEvent *start = treaty_last_event(treaty, EVENT_IN_FORCE, NO_RACE);

    return start ? start->turn + 1 : 0;
}
