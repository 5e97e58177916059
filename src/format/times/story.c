#include "story.h"

const char *const topic_names[] = {
    "victory",   "no_winner", "idle",        "launch", "departure", "lead_taken",
    "landless",  "retreat",   "decline",     "votes",  "backing",   "climb",
    "expansion", "lead_held", "lead_shared", "growth", "industry",  "arms",
    "research",  "frontier",  "silence",     NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(topic_names) == TOPICS + 1);

const char *const condition_names[] = {"one", "alone", "close", "wide", "again", NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(condition_names) == CONDITIONS + 1);

void story_set(Story *story, const char *name, Message *words)
{
    g_hash_table_insert(story->words, (char *)name, words);
}

void story_open(Story *story, const Bulletin *now, int race, double news)
{
    story->news = news;
    story->race = race;
    if (race == NO_RACE)
        return;
    const Standing *standing = &now->races[race].standing;

    story_set(story, "race", message_plain("%s", now->races[race].name));
    story_set(story, "population", words_figure(standing->population));
    story_set(story, "planets", words_planets(standing->planets));
}

Story *stories_find(const Period *period)
{
    Story *stories = g_new0(Story, TOPICS);

    for (Story *story = stories; story < stories + TOPICS; story++) {
        story->words =
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)message_free);
        story_set(story, "game", message_plain("%s", period->now->name));
        story_set(story, "turn", message_of("turn %d", period->now->turn));
        story_set(story, "then", message_of("turn %d", period->then->turn));
        story_set(story, "living", words_races(period->now->living_races));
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
