#include "story.h"

const char *const topic_names[] = {
    "victory",   "no_winner", "idle",        "launch", "departure", "lead_taken",
    "landless",  "retreat",   "decline",     "votes",  "backing",   "climb",
    "expansion", "lead_held", "lead_shared", "growth", "industry",  "arms",
    "research",  "frontier",  "silence",     NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(topic_names) == TOPICS + 1);

const char *const condition_names[] = {"one", "alone", "close", "wide", "again", NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(condition_names) == CONDITIONS + 1);

static void word_free(void *word)
{
    message_free(((Word *)word)->words);
    g_free(word);
}

void story_set_counted(Story *story, const char *name, gint64 count, Message *words)
{
    g_hash_table_insert(story->words, (char *)name, g_memdup2(&(Word){words, count}, sizeof(Word)));
}

void story_set(Story *story, const char *name, Message *words)
{
    story_set_counted(story, name, 1, words);
}

void story_count(Story *story, const char *name, int count, Message *(*word)(int))
{
    story_set_counted(story, name, count, word(count));
}

void story_figure(Story *story, const char *name, double value)
{
    story_set_counted(story, name, (gint64)whole(value), words_figure(value));
}

static Message *turn_named(int turn)
{
    return message_of(MEANING("chronicle", "turn %d"), turn);
}

void story_open(Story *story, const Bulletin *now, int race, double news)
{
    story->news = news;
    story->race = race;
    if (race == NO_RACE)
        return;
    const Standing *standing = &now->races[race].standing;

    story_set(story, "race", message_plain("%s", now->races[race].name));
    story_figure(story, "population", standing->population);
    story_count(story, "planets", standing->planets, words_planets);
}

Story *stories_find(const Period *period)
{
    Story *stories = g_new0(Story, TOPICS);

    for (Story *story = stories; story < stories + TOPICS; story++) {
        story->words = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, word_free);
        story_set(story, "game", message_plain("%s", period->now->name));
        story_count(story, "turn", period->now->turn, turn_named);
        story_count(story, "then", period->then->turn, turn_named);
        story_count(story, "living", period->now->living_races, words_races);
    }
    stories_of_game(period, stories);
    if (period->now->turn > period->then->turn && !period->now->ended)
        stories_of_races(period, stories);
    return stories;
}

void stories_free(Story *stories)
{
    for (Topic topic = 0; topic < TOPICS; topic++)
        g_hash_table_unref(stories[topic].words);
    g_free(stories);
}
