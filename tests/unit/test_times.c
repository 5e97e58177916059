/* The newspaper's chronicles and tables, from bulletins that are made by hand or at random. */
#include "../support/world.h"
#include "galaxy/base/embedded.h"
#include "galaxy/base/language.h"
#include "galaxy/base/settings.h"
#include "galaxy/engine/bulletin.h"
#include "galaxy/engine/random.h"
#include "galaxy/format/times.h"

#include <string.h>

#define PHRASES "rules/times/chronicle.ini"

enum { ISSUES = 40 };

/* The world of three races in turns 10 and 15, for a test to change the later. */
typedef struct {
    Game *then, *now;
} Span;

static Span span_new(const char *rules)
{
    Span span = {world_new(rules), world_new(rules)};

    span.then->turn = 10;
    span.now->turn = 15;
    return span;
}

static void span_clear(Span *span)
{
    game_free(span->then);
    game_free(span->now);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Span, span_clear)

static void settle(Game *game, int planet, int race, double population)
{
    game_planet(game, planet)->owner = race;
    game_planet(game, planet)->population = population;
    game_count_votes(game);
}

/* Whatever so many issues tell of the same span, each on one line, and then their phrases. */
static char *tellings_in(const Language *language, const Span *span)
{
    g_autoptr(Bulletin) then = bulletin_new(span->then);
    g_autoptr(Bulletin) now = bulletin_new(span->now);
    GString *text = g_string_new(NULL);

    for (int issue = 1; issue <= ISSUES; issue++) {
        g_autoptr(Chronicler) chronicler = chronicler_new(issue, "", language);

        g_free(chronicler_tell(chronicler, &(Period){then, now, FALSE}, text));
        g_string_append(text, chronicler_phrases(chronicler));
    }
    return g_strdelimit(g_string_free(text, FALSE), "\n", ' ');
}

#define all_tellings(span) tellings_in(ENGLISH, span)
#define assert_has(text, part) g_assert_nonnull(strstr(text, part))
#define assert_lacks(text, part) g_assert_null(strstr(text, part))

static void test_new_leader(void)
{
    g_auto(Span) span = span_new("standard");

    settle(span.then, 4, ALPHA, 100);
    settle(span.now, 4, ALPHA, 100);
    settle(span.now, 5, BETA, 120);
    g_autofree char *text = all_tellings(&span);

    assert_has(text, "Beta have passed Alpha as the most populous race, with 1,120 people.");
    assert_has(text, "Beta have edged past Alpha into first place, though their lead is only 20 ");
    assert_lacks(text, "lead_taken sweep");
    assert_lacks(text, "lead_held");
}

static void test_ties_have_no_superlatives(void)
{
    g_auto(Span) span = span_new("standard");

    settle(span.now, 4, ALPHA, 400);
    /* Reports show both as 1400.00. */
    settle(span.now, 5, BETA, 400.004);
    g_autofree char *text = all_tellings(&span);

    assert_has(text, "Nobody leads alone: Alpha and Beta both count 1,400 people.");
    assert_has(text, "expansion ");
    assert_has(text, "growth ");
    assert_lacks(text, " most ");
    assert_lacks(text, "lead_held");
}

static void test_departure_and_losses(void)
{
    g_auto(Span) span = span_new("standard");

    settle(span.then, 4, BETA, 500);
    settle(span.then, 5, GAMMA, 300);
    game_remove_race(span.now, GAMMA, span.now->notices);
    g_autofree char *text = all_tellings(&span);

    assert_has(text, "Gamma, who held two planets in turn 10, are gone from the galaxy.");
    assert_has(text, "Beta are down one planet since turn 10, to one.");
    assert_has(text, "fallen by 33%");
    assert_lacks(text, "landless");
    assert_lacks(text, "retreat collapse");
}

static void test_votes(void)
{
    g_auto(Span) span = span_new("standard");

    settle(span.then, 4, GAMMA, 200);
    span.now->races[BETA].vote = ALPHA;
    settle(span.now, 4, GAMMA, 200);
    g_autofree char *text = all_tellings(&span);

    /* 2 of 3.2 votes. Who gave them is a secret. */
    assert_has(text, "The last count gave Alpha 62% of the votes; victory takes 67%.");
    assert_has(text, "of their 2.00 votes, their own people could cast only 1.00.");
    assert_lacks(text, "Beta");
}

static void test_silence_only_when_public(void)
{
    g_auto(Span) span = span_new("standard");

    span.now->races[ALPHA].silence = span.now->rules->silence_public - 1;
    span.now->races[GAMMA].silence = span.now->rules->silence_public;
    g_autofree char *text = all_tellings(&span);

    assert_has(text, "The reports warn of a long silence from Gamma.");
    assert_lacks(text, "Alpha and Gamma");
}

static void test_victory_from_behind(void)
{
    g_auto(Span) span = span_new("standard");

    settle(span.now, 4, BETA, 500);
    span.now->ended = span.now->races[ALPHA].winner = TRUE;
    g_autofree char *text = all_tellings(&span);

    assert_has(text, "Alpha, only second in population, have won");
    assert_has(text, "with one planet and 28% of the galaxy's people.");
    assert_lacks(text, "victory majority");
}

static void test_standings(void)
{
    g_auto(Span) span = span_new("standard");
    g_autoptr(GString) text = g_string_new(NULL);

    settle(span.then, 4, ALPHA, 500);
    settle(span.then, 5, BETA, 100);
    settle(span.now, 4, GAMMA, 1250.5);
    g_autoptr(Bulletin) then = bulletin_new(span.then);
    g_autoptr(Bulletin) now = bulletin_new(span.now);

    times_standings(&(Period){then, now, FALSE}, ENGLISH, text);
    g_assert_cmpstr(text->str, ==,
                    "       Race  Population       Planets      Industry Votes\n"
                    " 1 +2  Gamma      2,251 +1,251      2 +1      1,000   52%\n"
                    " 2 -1  Alpha      1,000 -500        1 -1      1,000   23%\n"
                    " 2     Beta       1,000 -100        1 -1      1,000   23%\n\n");
}

static void test_folding(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *wide = g_strnfill(PAGE_WIDTH + 1, 'w');
    g_autofree char *fits = g_strnfill(PAGE_WIDTH - 3, 'f');
    g_autofree char *expected =
        g_strdup_printf("see\n%s\n%s да\nnext\n\n  kept  [0m\n\n", wide, fits);

    times_paragraph(message_plain("see %s %s да next\r\n\n  kept \033[0m", wide, fits), ENGLISH,
                    text);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_edition_in_another_language(void)
{
    g_autoptr(GPtrArray) articles = g_ptr_array_new();
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(GameNews));
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(GameNews));
    g_autoptr(Message) schedule = message_plain("none");
    GameNews game = {"demo", "standard", schedule, .joined = 11, .seats = 12};
    News news = {7,    0,   "galaxy@example.org", "", articles, g_array_append_val(open, game),
                 none, none};
    g_autoptr(Edition) edition = times_print(&news, language_find("ru"));
    g_auto(GStrv) lines = g_strsplit(edition->text->str, "\n", -1);

    g_assert_true(g_str_has_prefix(lines[2], "Номер 7 "));
    g_assert_true(g_str_has_suffix(lines[2], " Четверг, 1 января 1970 года"));
    g_assert_cmpint(g_utf8_strlen(lines[2], -1), ==, PAGE_WIDTH);
    assert_has(edition->text->str, "\nИДЁТ НАБОР\n");
    assert_has(edition->text->str, "В партии demo уже 11 рас, свободно ещё 1 место.");
}

static void test_words_are_declined(void)
{
    g_auto(Span) span = span_new("standard");

    settle(span.now, 4, ALPHA, 1021);
    span.now->races[BETA].dead = TRUE;
    g_autofree char *one = tellings_in(language_find("ru"), &span);

    assert_has(one, "Раса Beta выбыла из партии. В игре остаются 2 расы.");
    assert_has(one, " 2\u00a0021 жител");
    assert_lacks(one, "021 жителей");
    assert_has(one, " приросли 1 планетой");
    span.now->races[GAMMA].dead = TRUE;
    g_autofree char *two = tellings_in(language_find("ru"), &span);

    assert_has(two, "Расы Beta и Gamma выбыли из партии. В игре остаётся 1 раса.");
}

static void test_standings_line_up_in_russian(void)
{
    g_auto(Span) span = span_new("standard");
    g_autoptr(GString) text = g_string_new(NULL);

    settle(span.now, 4, ALPHA, 12345);
    g_autoptr(Bulletin) then = bulletin_new(span.then);
    g_autoptr(Bulletin) now = bulletin_new(span.now);

    times_standings(&(Period){then, now, FALSE}, language_find("ru"), text);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text->str), "\n", -1);

    assert_has(lines[1], " 13\u00a0345 +12\u00a0345 ");
    for (char **line = lines; *line; line++)
        g_assert_cmpint(g_utf8_strlen(*line, -1), ==, g_utf8_strlen(lines[0], -1));
}

/* ---- The translations' tables ---- */

static GKeyFile *phrases_of(const Language *language)
{
    return settings_load(language_text(language, PHRASES), PHRASES, NULL);
}

/* The English table's comments and phrases of one topic, after its opening comment. */
static char *all_about(const char *section)
{
    const char *table = embedded_text(PHRASES);
    g_autofree char *mark = g_strdup_printf("\n\n# %.*s:", (int)strcspn(section, " "), section);
    const char *start = strstr(table, mark), *end = strstr(start + 1, "\n\n# ");

    return g_strdup_printf("%.*s%.*s", (int)(strstr(table, "\n\n") - table), table,
                           (int)(end ? end - start : (gssize)strlen(start)), start);
}

static void assert_known_words(const char *phrase, const char *section)
{
    g_autofree char *about = all_about(section);

    for (const char *open = phrase; (open = strchr(open, '{')); open++) {
        g_autofree char *name = g_ascii_strdown(open, (gssize)strcspn(open, ":?}"));
        g_autofree char *word = g_strconcat(name, "}", NULL);

        if (!strstr(about, word) || open[1 + strcspn(open + 1, "{}")] != '}')
            g_error("[%s] has the unknown word %s", section, word);
    }
}

static gboolean names_a_rival(const char *text)
{
    return strstr(text, "{second") || strstr(text, "{former");
}

static void assert_twins(GKeyFile *english, GKeyFile *own, const char *section, const char *key)
{
    g_autofree char *source = g_key_file_get_value(english, section, key, NULL);
    g_autofree char *phrase = g_key_file_get_value(own, section, key, NULL);

    if (!source != !phrase)
        g_error("[%s] has a %s in only one language", section, key);
    if (!phrase)
        return;
    assert_known_words(phrase, section);
    /* The next sentence may begin with "they". */
    if (g_str_equal(key, "text") && names_a_rival(phrase) && !names_a_rival(source))
        g_error("[%s] names a second race", section);
}

static void test_every_language_has_every_phrase(void)
{
    g_autoptr(GKeyFile) english = phrases_of(ENGLISH);
    g_auto(GStrv) sections = g_key_file_get_groups(english, NULL);

    for (const Language *const *other = languages + 1; *other; other++) {
        g_autoptr(GKeyFile) own = phrases_of(*other);
        g_auto(GStrv) own_sections = g_key_file_get_groups(own, NULL);

        g_assert_true(language_text(*other, PHRASES) != embedded_text(PHRASES));
        g_assert_cmpstrv(own_sections, sections);
        for (char **section = sections; *section; section++) {
            assert_twins(english, own, *section, "headline");
            assert_twins(english, own, *section, "text");
        }
    }
}

/* ---- Any course that a game could take ---- */

static void drift(Bulletin *bulletin, Random *random, double pace)
{
    bulletin->votes = bulletin->living_races = 0;
    for (PublicRace *race = bulletin->races; race < bulletin->races + bulletin->race_count;
         race++) {
        Standing *own = &race->standing;

        race->dead |= random_unit(random) < 0.05 * pace;
        own->planets += (int)(random_between(random, -5, 6) * pace);
        own->planets = race->dead ? 0 : MAX(0, own->planets);
        own->population = own->planets * floor(1000 + pace * random_between(random, -500, 500));
        own->industry = floor(own->population * random_unit(random));
        own->tech[random_below(random, TECHS)] += round2(2 * pace * random_unit(random));
        own->votes = round2(own->population / (random_unit(random) < 0.1 ? 200 : 1000));
        race->silence = !race->dead && random_unit(random) < 0.1 ? 8 : 0;
        race->winner = bulletin->ended && !race->dead && random_unit(random) < 0.2;
        bulletin->votes += own->votes;
        bulletin->living_races += !race->dead;
    }
}

static Bulletin *course(int seed, gboolean later)
{
    g_autoptr(Rules) rules = rules_builtin("standard");
    g_autoptr(Game) game = game_new("Course", rules, "", 100, 3 + seed % 7, 100);
    Random random = random_stream("course", 0, "", seed);

    for (int race = 0; race < game->race_count; race++)
        g_snprintf(game->races[race].name, sizeof(Name), "Race%d", race);
    Bulletin *bulletin = bulletin_new(game);

    for (int race = 0; race < game->race_count; race++)
        bulletin->races[race].standing.planets = 1 + seed % 5;
    drift(bulletin, &random, seed % 3 / 2.0);
    bulletin->turn = seed % 11;
    if (later && seed % 13) {
        bulletin->turn += 5;
        bulletin->ended = seed % 8 == 0;
        drift(bulletin, &random, seed % 4 / 3.0);
    }
    int planets = 0;

    for (int race = 0; race < game->race_count; race++)
        planets += bulletin->races[race].standing.planets;
    bulletin->planet_count = 1 + planets * (10 + seed % 17) / 10;
    return bulletin;
}

static void assert_well_set(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    if (g_regex_match_simple("[{}]|\\b(nan|inf|null)\\b|-\\d|\\n\\n(They|Their|[a-z]+) ", text, 0,
                             0))
        g_error("badly set: %s", text);
    for (char **line = lines; *line; line++)
        g_assert_cmpint(g_utf8_strlen(*line, -1), <=, PAGE_WIDTH);
}

static void assert_told_alike(int issue, const Period *period, const char *english_phrases)
{
    for (const Language *const *other = languages + 1; *other; other++) {
        g_autoptr(Chronicler) chronicler = chronicler_new(issue, "", *other);
        g_autoptr(GString) text = g_string_new(NULL);

        g_free(chronicler_tell(chronicler, period, text));
        assert_well_set(text->str);
        g_assert_cmpstr(chronicler_phrases(chronicler), ==, english_phrases);
        g_test_message("%s", text->str);
    }
}

static gboolean has_new_phrase(const char *phrases, const char *used)
{
    g_auto(GStrv) lines = g_strsplit(phrases, "\n", -1);

    for (char **line = lines; *line; line++)
        if (!strstr(used, *line))
            return TRUE;
    return FALSE;
}

static void test_every_phrase_can_be_told(void)
{
    g_autoptr(Chronicler) chronicler = NULL;
    g_autoptr(GString) used = g_string_new(NULL);
    g_auto(GStrv) table = g_strsplit(embedded_text(PHRASES), "\n", -1);

    for (int seed = 0; seed < 1500; seed++) {
        g_autoptr(Bulletin) then = course(seed, FALSE);
        g_autoptr(Bulletin) now = course(seed, TRUE);
        g_autoptr(GString) text = g_string_new(NULL);

        g_clear_pointer(&chronicler, chronicler_free);
        chronicler = chronicler_new(seed, "", ENGLISH);
        g_free(chronicler_tell(chronicler, &(Period){then, now, seed % 2}, text));
        assert_well_set(text->str);
        if (has_new_phrase(chronicler_phrases(chronicler), used->str))
            assert_told_alike(seed, &(Period){then, now, seed % 2}, chronicler_phrases(chronicler));
        g_string_append(used, chronicler_phrases(chronicler));
    }
    for (char **line = table; *line; line++) {
        g_autofree char *name = g_strdup_printf(" %s", *line + 1);

        if (**line == '[' && !strstr(used->str, g_strdelimit(name, "]", '\n')))
            g_error("%s is never told", *line);
    }
}

static void test_issues_differ(void)
{
    g_auto(Span) span = span_new("standard");

    settle(span.now, 4, ALPHA, 500);
    span.now->races[BETA].tech[DRIVE] = 2;
    g_autoptr(Bulletin) then = bulletin_new(span.then);
    g_autoptr(Bulletin) now = bulletin_new(span.now);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *last = g_strdup("");

    for (int issue = 1; issue <= ISSUES; issue++) {
        g_autoptr(Chronicler) chronicler = chronicler_new(issue, last, ENGLISH);

        g_free(chronicler_tell(chronicler, &(Period){then, now, FALSE}, text));
        g_auto(GStrv) phrases = g_strsplit(chronicler_phrases(chronicler), "\n", -1);

        g_assert_cmpuint(g_strv_length(phrases), >, 3);
        for (char **phrase = phrases; **phrase; phrase++)
            assert_lacks(last, *phrase);
        g_free(last);
        last = g_strdup(chronicler_phrases(chronicler));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/times/chronicle/new-leader", test_new_leader);
    g_test_add_func("/times/chronicle/ties", test_ties_have_no_superlatives);
    g_test_add_func("/times/chronicle/departure-and-losses", test_departure_and_losses);
    g_test_add_func("/times/chronicle/votes", test_votes);
    g_test_add_func("/times/chronicle/silence", test_silence_only_when_public);
    g_test_add_func("/times/chronicle/victory", test_victory_from_behind);
    g_test_add_func("/times/chronicle/every-phrase", test_every_phrase_can_be_told);
    g_test_add_func("/times/chronicle/issues-differ", test_issues_differ);
    g_test_add_func("/times/standings", test_standings);
    g_test_add_func("/times/folding", test_folding);
    g_test_add_func("/times/another-language", test_edition_in_another_language);
    g_test_add_func("/times/another-language/declension", test_words_are_declined);
    g_test_add_func("/times/another-language/standings", test_standings_line_up_in_russian);
    g_test_add_func("/times/another-language/phrases", test_every_language_has_every_phrase);
    return g_test_run();
}
