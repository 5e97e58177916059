/* Choosing which stories to tell, and in which words. */
#include "galaxy/base/language.h"
#include "galaxy/base/text.h"
#include "galaxy/engine/switch.h"
#include "story.h"

#include <string.h>

#define EDITOR "rules/times/editor.ini"
#define PHRASES "rules/times/chronicle.ini"

enum { STORIES_MAX = 5 };

/* What is left of a story's worth if the last issue had its topic, or this one has its race. */
#define STALE 0.3

struct Chronicler {
    int issue;
    const Language *language;
    GPtrArray *editor, *phrases, *translated; /* Switch */
    char *last;    /* the lines of the last issue's phrases, after a line feed */
    GString *used; /* likewise of this one's */
};

static GPtrArray *read_table(const Language *language, const char *path,
                             const char *const *variables, const char *const *keys)
{
    g_autoptr(GError) error = NULL;
    GPtrArray *switches =
        switches_parse(language_text(language, path), path, variables, keys, &error);

    if (!switches)
        g_error("%s", error->message);
    return switches;
}

Chronicler *chronicler_new(int issue, const char *last_phrases, const Language *language)
{
    static const char *const keys[] = {"headline", "text", NULL}, *const none[] = {NULL};
    Chronicler *chronicler = g_new(Chronicler, 1);

    *chronicler = (Chronicler){.issue = issue,
                               .language = language,
                               .editor = read_table(ENGLISH, EDITOR, topic_names, none),
                               .phrases = read_table(ENGLISH, PHRASES, condition_names, keys),
                               .translated = read_table(language, PHRASES, condition_names, keys),
                               .last = g_strconcat("\n", last_phrases, NULL),
                               .used = g_string_new("\n")};
    return chronicler;
}

void chronicler_free(Chronicler *chronicler)
{
    g_ptr_array_unref(chronicler->editor);
    g_ptr_array_unref(chronicler->phrases);
    g_ptr_array_unref(chronicler->translated);
    g_free(chronicler->last);
    g_string_free(chronicler->used, TRUE);
    g_free(chronicler);
}

const char *chronicler_phrases(const Chronicler *chronicler)
{
    return chronicler->used->str + 1;
}

/* Puts the topics to tell in `told`, and returns how many they are. */
static int choose_topics(const Chronicler *chronicler, const char *game, const Story *stories,
                         Random *random, Topic *told)
{
    double news[TOPICS] = {0};
    int count = 0;

    for (Topic topic = 0; topic < TOPICS; topic++) {
        g_autofree char *mark = g_strdup_printf("\n%s %s ", game, topic_names[topic]);

        if (topic > LAST_CERTAIN)
            news[topic] = stories[topic].news * (strstr(chronicler->last, mark) ? STALE : 1);
        else if (stories[topic].news > 0)
            told[count++] = topic;
    }
    for (const Outcome *drawn; count < STORIES_MAX &&
                               (drawn = switch_draw(chronicler->editor->pdata[0], news, random));) {
        Topic chosen = told[count++] = text_keyword(drawn->name, topic_names);

        news[chosen] = 0;
        for (Topic topic = 0; topic < TOPICS; topic++)
            if (stories[topic].race != NO_RACE && stories[topic].race == stories[chosen].race)
                news[topic] *= STALE;
    }
    return count;
}

/* Stories of one race follow each other; the rest keep the order of the topics. */
static void arrange(const Story *stories, Topic *told, int count)
{
    for (int place = 0; place < count; place++) {
        int race = place > 0 ? stories[told[place - 1]].race : NO_RACE, next = place;

        for (int i = place + 1; i < count; i++) {
            gboolean follows = race != NO_RACE && stories[told[i]].race == race;
            gboolean next_follows = race != NO_RACE && stories[told[next]].race == race;

            if (follows != next_follows ? follows : told[i] < told[next])
                next = i;
        }
        Topic chosen = told[next];

        told[next] = told[place];
        told[place] = chosen;
    }
}

/* A phrase that neither this issue has nor the game's last chronicle had; failing that, one that
 * the last chronicle had not; failing that, any. */
static const Outcome *choose_phrase(const Chronicler *chronicler, const char *game, Topic topic,
                                    const Story *story, Random *random)
{
    const Switch *all = switches_find(chronicler->phrases, topic_names[topic]);
    const Outcome *drawn = NULL;

    for (int tolerated = 0; tolerated <= 2 && !drawn; tolerated++) {
        g_autoptr(GPtrArray) fresh = g_ptr_array_new();

        FOR_EACH (Outcome, phrase, all->outcomes) {
            g_autofree char *line = g_strdup_printf("\n%s %s %s\n", game, all->name, phrase->name);
            int wear = strstr(chronicler->last, line)
                           ? 2
                           : strstr(chronicler->used->str, strchr(line, ' ')) != NULL;

            if (wear <= tolerated)
                g_ptr_array_add(fresh, phrase);
        }
        drawn = switch_draw(&(Switch){all->name, fresh}, story->holds, random);
    }
    return drawn;
}

static gboolean names_a_rival(const Outcome *phrase)
{
    const char *text = outcome_value(phrase, "text");

    return strstr(text, "{second}") || strstr(text, "{former}");
}

/* The English phrase has been chosen, so that all readers get the same chronicle. */
static void tell(const Chronicler *chronicler, Topic topic, const Outcome *phrase, const char *key,
                 const Story *story, GString *out)
{
    const Switch *own = switches_find(chronicler->translated, topic_names[topic]);
    const char *words = outcome_value(phrase, key);

    FOR_EACH (const Outcome, twin, own ? own->outcomes : NULL)
        if (g_str_equal(twin->name, phrase->name) && outcome_value(twin, key))
            words = outcome_value(twin, key);
    phrase_fill_in(words, story, chronicler->language, out);
}

char *chronicler_tell(Chronicler *chronicler, const Period *period, GString *out)
{
    const char *game = period->now->name;
    Random random = random_stream(game, chronicler->issue, "chronicle", 0);
    Story *stories = stories_find(period);
    g_autoptr(GString) headline = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    Topic told[TOPICS];
    int count = choose_topics(chronicler, game, stories, &random, told);
    int named = NO_RACE;

    arrange(stories, told, count);
    for (int i = 0; i < count; i++) {
        Story *story = &stories[told[i]];

        story->holds[AGAIN] = named != NO_RACE && story->race == named;
        const Outcome *phrase = choose_phrase(chronicler, game, told[i], story, &random);

        g_string_append_printf(chronicler->used, "%s %s %s\n", game, topic_names[told[i]],
                               phrase->name);
        named = story->holds[AGAIN] || names_a_rival(phrase) ? NO_RACE : story->race;
        if (i == 0)
            tell(chronicler, told[i], phrase, "headline", story, headline);
        else
            g_string_append_c(text, ' ');
        tell(chronicler, told[i], phrase, "text", story, text);
    }
    stories_free(stories);
    if (count == 0)
        return NULL;
    times_paragraph(message_plain("** %s **\n\n%s", headline->str, text->str), chronicler->language,
                    out);
    return g_strdup(headline->str);
}
