/* Stories of a game as a whole: its start and end, who has left it, and how full it is. */
#include "story.h"

static void find_ending(const Bulletin *now, Story *stories)
{
    Message *winners = words_winners(now);
    Story *story = &stories[winners ? VICTORY : NO_WINNER];
    double population = 0, theirs = 0;
    int count = 0, planets = 0, rank = 0;

    story_open(story, now, NO_RACE, 1);
    for (int race = 0; race < now->race_count; race++) {
        const Standing *standing = &now->races[race].standing;

        population += standing->population;
        if (now->races[race].winner) {
            count++;
            theirs += standing->population;
            planets += standing->planets;
            rank = rank_of(now, race);
        }
    }
    story_count(story, "founders", now->race_count, words_races);
    if (!winners)
        return;
    story_set_counted(story, "winners", winning_team(now) ? 1 : count, winners);
    story_count(story, "planets", planets, words_planets);
    story_set(story, "share", words_share(theirs, population));
    story_count(story, "place", rank, words_ordinal);
    story->holds[ONE] = count == 1;
    story->holds[CLOSE] = count == 1 && rank > 1;
    story->holds[WIDE] = theirs > population / 2;
}

static void find_launch(const Bulletin *now, Story *story)
{
    story_open(story, now, NO_RACE, 1);
    story_count(story, "founders", now->race_count, words_races);
    story_count(story, "galaxy", now->planet_count, words_planets);
}

static void find_departure(const Period *period, Story *story)
{
    const Bulletin *now = period->now;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    int planets = 0;

    for (int race = 0; race < now->race_count; race++)
        if (now->races[race].dead && !period->then->races[race].dead) {
            g_ptr_array_add(names, now->races[race].name);
            planets += period->then->races[race].standing.planets;
        }
    if (names->len == 0)
        return;
    story_open(story, now, NO_RACE, 1);
    story_set_counted(story, "races", names->len, words_list(names));
    story_count(story, "held", planets, words_planets);
    story->holds[ONE] = names->len == 1;
    story->holds[WIDE] = planets > 1;
}

static int settled_planets(const Bulletin *bulletin)
{
    int planets = 0;

    FOR_EACH_RACE (const PublicRace, race, bulletin)
        planets += race->standing.planets;
    return planets;
}

static void find_frontier(const Period *period, Story *story)
{
    const Bulletin *now = period->now;
    int settled = settled_planets(now), gain = settled - settled_planets(period->then);

    if (gain < 2)
        return;
    story_open(story, now, NO_RACE, MIN(1, 8.0 * gain / now->planet_count));
    story_set_counted(story, "gain", gain, words_count(gain, "%p more planet", "%p more planets"));
    story_figure(story, "settled", settled);
    story_count(story, "galaxy", now->planet_count, words_planets);
    story_count(story, "empty", now->planet_count - settled, words_planets);
    story->holds[CLOSE] = settled > 0.8 * now->planet_count;
    story->holds[WIDE] = settled < 0.5 * now->planet_count;
}

static void find_silence(const Bulletin *now, Story *story)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    FOR_EACH_RACE (PublicRace, race, now)
        if (race->silence)
            g_ptr_array_add(names, race->name);
    if (names->len == 0)
        return;
    story_open(story, now, NO_RACE, 1);
    story_set_counted(story, "races", names->len, words_list(names));
}

void stories_of_game(const Period *period, Story *stories)
{
    const Bulletin *now = period->now;

    if (now->ended) {
        find_ending(now, stories);
    } else if (period->first && period->then->turn == 0) {
        find_launch(now, &stories[LAUNCH]);
    } else if (now->turn == period->then->turn) {
        story_open(&stories[IDLE], now, NO_RACE, 1);
    }
    find_departure(period, &stories[DEPARTURE]);
    if (now->turn > period->then->turn && !now->ended) {
        find_frontier(period, &stories[FRONTIER]);
        find_silence(now, &stories[SILENCE]);
    }
}
