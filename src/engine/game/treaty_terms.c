/* The lines of a treaty that the server reads. Prose may begin with their words too, so a line is
 * held to a term's form only if it has the word in capitals, or is as short as the term. */
#include "galaxy/base/error.h"
#include "galaxy/base/latin.h"
#include "galaxy/base/text.h"
#include "galaxy/engine/deal.h"

#include <string.h>

#define MARKS " .,;:!*-"

enum { QUOTED_CHARACTERS = 60, LAST_TURN = 1000000 };

typedef enum { PEACE, SIGHT, VOTE, UNTIL } Keyword;

static const char *const keywords[] = {"PEACE", "SIGHT", "VOTE", "UNTIL", NULL};

/* Without the list marks and the punctuation that people put around them. */
static GStrv words_of(const char *line)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_auto(GStrv) pieces = g_strsplit_set(line, " .,;:!*", -1);

    for (char **piece = pieces; *piece; piece++)
        if ((*piece)[strspn(*piece, MARKS)] && !g_str_equal(*piece, "•"))
            g_strv_builder_add(words, *piece);
    return g_strv_builder_end(words);
}

static gboolean is(const char *word, const char *keyword)
{
    return word && g_ascii_strcasecmp(word, keyword) == 0;
}

static gboolean is_in_capitals(const char *word)
{
    return word[strspn(word, G_CSET_A_2_Z)] == '\0';
}

static int find_race(const Game *game, const char *word)
{
    Name name;

    return name_tidy(word, name) ? game_find_race(game, name) : NO_RACE;
}

static gboolean refuse_race(const Game *game, const char *word, GError **error)
{
    g_autofree const char **names = g_new0(const char *, game->race_count + 1);

    for (int race = 0; race < game->race_count; race++)
        names[race] = game->races[race].name;
    const char *nearest = text_nearest(word, names);

    if (!latin_check(word, names, error))
        return FALSE;
    return nearest ? refuse(error, "there is no race of that name; did you mean %s?", nearest)
                   : refuse(error, "there is no race of that name; Z s lists the races");
}

static gboolean read_vote(const Game *game, char **word, TreatyTerms *terms, GError **error)
{
    gboolean ring = is(word[0], "EACH") && is(word[1], "OTHER") && !word[2];

    if (!ring && (!word[0] || word[1]))
        return refuse(error, "write VOTE and one race, or VOTE EACH OTHER");
    if (game->rules->teams)
        return refuse(error, "there is no voting in a team game");
    if (ring && !game->rules->alliances)
        return refuse(error, "races that vote for each other do not win together in this game");
    int race = ring ? NO_RACE : find_race(game, word[0]);

    if (!ring && race == NO_RACE)
        return refuse_race(game, word[0], error);
    if (!ring && game->races[race].dead)
        return refuse(error, "%s has left the game", game->races[race].name);
    if ((terms->ring || terms->vote != NO_RACE) && terms->vote != race)
        return refuse(error, "a race has one vote, and an earlier line has given it");
    terms->ring = ring;
    terms->vote = race;
    return TRUE;
}

static gboolean read_until(const Game *game, char **word, TreatyTerms *terms, GError **error)
{
    int turn;

    if (!word[0] || word[1] || !number_parse_whole(word[0], &turn) || turn > LAST_TURN)
        return refuse(error, "write UNTIL and a turn's number, such as UNTIL %d", game->turn + 10);
    if (turn <= game->turn)
        return refuse(error, "it is now turn %d, so UNTIL needs a later one", game->turn);
    if (terms->until && terms->until != turn)
        return refuse(error, "an earlier line has said UNTIL %d", terms->until);
    terms->until = turn;
    return TRUE;
}

static gboolean has_keyword(char **word)
{
    for (; *word; word++)
        if (text_keyword(*word, keywords) >= 0)
            return TRUE;
    return FALSE;
}

/* Whether the words after a keyword are those of its term, right or wrong. */
static gboolean has_the_shape(Keyword keyword, char **rest)
{
    guint count = g_strv_length(rest);

    if (keyword == VOTE)
        return count <= 1 || (count == 2 && is(rest[0], "EACH"));
    if (keyword == UNTIL)
        return count == 0 || (count == 1 && g_ascii_isdigit(*rest[0]));
    return count == 0 || (count <= 3 && has_keyword(rest));
}

/* The words after a keyword, without the one that people put before its argument. */
static char **arguments_of(Keyword keyword, char **word)
{
    return word + 1 + (word[1] && word[2] && is(word[1], keyword == VOTE ? "FOR" : "TURN"));
}

/* "Fight" and "Right" are words, and a slip seldom hits the first letter. */
static const char *keyword_meant_by(const char *word)
{
    const char *nearest = text_nearest(word, keywords);

    if (is(word, "TILL") || is(word, "TIL"))
        return keywords[UNTIL];
    return nearest && (is_in_capitals(word) || g_ascii_toupper(*word) == *nearest) ? nearest : NULL;
}

static gboolean check_spelling(const Game *game, char **word, GError **error)
{
    const char *meant = keyword_meant_by(word[0]);

    if (!meant)
        return TRUE;
    Keyword keyword = text_keyword(meant, keywords);
    char **rest = arguments_of(keyword, word);

    if (!has_the_shape(keyword, rest) || (keyword >= VOTE && !rest[0]) ||
        (keyword == VOTE && !rest[1] && find_race(game, rest[0]) == NO_RACE))
        return TRUE;
    return refuse(error, "did you mean %s? If it is free text, add some words to it", meant);
}

static gboolean read_line(const Game *game, const char *line, TreatyTerms *terms, GError **error)
{
    g_auto(GStrv) word = words_of(line);

    if (!word[0])
        return TRUE;
    int keyword = text_keyword(word[0], keywords);

    if (keyword < 0)
        return check_spelling(game, word, error);
    char **rest = arguments_of(keyword, word);

    if (!is_in_capitals(word[0]) && !has_the_shape(keyword, rest))
        return TRUE;
    if (keyword == VOTE)
        return read_vote(game, rest, terms, error);
    if (keyword == UNTIL)
        return read_until(game, rest, terms, error);
    if (word[1])
        return refuse(error,
                      "%s stands alone on its line, and each term on its own. If this is free "
                      "text, begin it with another word",
                      keywords[keyword]);
    *(keyword == PEACE ? &terms->peace : &terms->sight) = TRUE;
    return TRUE;
}

static gboolean read_deal(const Game *game, const GArray *parties, const char *line, int *deals,
                          GError **error)
{
    if (!game->rules->has[HOUSE_MARKET])
        return refuse(error, "this game has no market, and so no deals. If this is free text, "
                             "begin it with another word");
    if (!deal_read_line(line, &(Barter){0}, error))
        return FALSE;
    if (parties->len != 2)
        return refuse(error, "a deal is between two races");
    return ++*deals == 1 || refuse(error, "a treaty has one DEAL; put all the wares on its line");
}

gboolean treaty_check_letters(const char *text, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; *line; line++) {
        g_auto(GStrv) word = words_of(*line);
        g_autofree char *twin = word[0] ? latin_twin(word[0]) : NULL;

        if (twin && (text_keyword(twin, keywords) >= 0 || is(twin, "DEAL")))
            return latin_check(word[0], keywords, error);
    }
    return TRUE;
}

gboolean treaty_check_text(const char *text, GError **error)
{
    size_t length = strlen(text);

    if (!length)
        return refuse(error, "a treaty needs a text, such as the line PEACE");
    if (length > TREATY_TEXT_MAX)
        return fail_counted(error, EX_DATAERR, "a treaty may have %d bytes, and this one has %zu",
                            TREATY_TEXT_MAX, TREATY_TEXT_MAX, length);
    if (g_regex_match_simple("\\S@\\S", text, 0, 0))
        return refuse(error, "a treaty may become public, so it may hold no address; leave out the "
                             "word with @");
    return TRUE;
}

gboolean treaty_read_terms(const Game *game, const GArray *parties, const char *text,
                           TreatyTerms *terms, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int deals = 0;

    *terms = (TreatyTerms){.vote = NO_RACE};
    for (char **line = lines; *line; line++)
        if (!(deal_is_meant(*line) ? read_deal(game, parties, *line, &deals, error)
                                   : read_line(game, *line, terms, error))) {
            g_autofree char *shown = text_one_line(g_strstrip(*line), QUOTED_CHARACTERS);

            error_prefix(error, "in the line \"%s\": ", shown);
            return FALSE;
        }
    return !deals || !treaty_terms_any(terms) ||
           refuse(error, "a DEAL is done once and then ends, so it needs a treaty of its own; "
                         "propose the other terms in another");
}
