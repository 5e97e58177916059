/* Stories of one race. Two bulletins show a net change and never its cause, so that is all that a
 * story holds. */
#include "story.h"

typedef double Measure(const Period *period, int race);

typedef struct {
    int race, second; /* NO_RACE for want of living races */
    double value, second_value;
} Best;

/* The two living races that measure the most; of equals, the earlier. */
static Best best_by(const Period *period, Measure *measure)
{
    Best best = {NO_RACE, NO_RACE, -INFINITY, -INFINITY};

    for (int race = 0; race < period->now->race_count; race++) {
        double value = period->now->races[race].dead ? -INFINITY : measure(period, race);

        if (value > best.value + SLACK) {
            best = (Best){race, best.race, value, best.value};
        } else if (value > best.second_value + SLACK) {
            best.second = race;
            best.second_value = value;
        }
    }
    return best;
}

static gboolean is_alone(Best best)
{
    return best.value > best.second_value + SLACK;
}

static void open_with(Story *story, const Period *period, Best best, double news)
{
    story_open(story, period->now, best.race, MIN(news, 2));
    story->holds[ALONE] = is_alone(best);
    if (best.second != NO_RACE)
        story_set(story, "second", message_plain("%s", period->now->races[best.second].name));
}

#define THEN(race) (period->then->races[race].standing)
#define NOW(race) (period->now->races[race].standing)

static double population(const Period *period, int race)
{
    return NOW(race).population;
}

/* The race that had more people than any other, or NO_RACE. */
static int old_leader(const Period *period)
{
    Best best = best_by(&(Period){.now = period->then}, population);

    return is_alone(best) ? best.race : NO_RACE;
}

static void find_lead(const Period *period, Story *stories)
{
    Best best = best_by(period, population);
    int former = old_leader(period);
    double margin = whole(best.value) - whole(best.second_value);

    /* A margin that rounds to nothing would read as a mistake. */
    if (best.second == NO_RACE || best.value < 1 || (is_alone(best) && margin < 1))
        return;
    gboolean taken = former != NO_RACE && former != best.race;
    Story *story = &stories[!is_alone(best) ? LEAD_SHARED : taken ? LEAD_TAKEN : LEAD_HELD];

    open_with(story, period, best, 1);
    story_figure(story, "margin", margin);
    if (taken)
        story_set(story, "former", message_plain("%s", period->now->races[former].name));
    story->holds[ONE] = former == best.race;
    story->holds[CLOSE] = margin < 0.03 * best.value;
    story->holds[WIDE] = best.value > 1.3 * best.second_value;
}

static double planets_gained(const Period *period, int race)
{
    return NOW(race).planets - THEN(race).planets;
}

static double planets_lost(const Period *period, int race)
{
    return NOW(race).planets > 0 ? -planets_gained(period, race) : 0;
}

static double last_planets_lost(const Period *period, int race)
{
    return NOW(race).planets > 0 ? 0 : THEN(race).planets;
}

/* A change of at least a tenth in the number of a race's planets. */
static void find_planets(const Period *period, Measure *measure, Story *story)
{
    Best best = best_by(period, measure);

    if (best.value < 1)
        return;
    int before = THEN(best.race).planets;

    if (best.value < before / 10.0)
        return;
    open_with(story, period, best, 0.3 + best.value / MAX(before, 3));
    story_count(story, "change", (int)best.value, words_planets);
    story_count(story, "before", before, words_planets);
    story_count(story, "old", before, words_number);
    story_count(story, "new", NOW(best.race).planets, words_number);
    story->holds[ONE] = best.value == 1;
    story->holds[WIDE] = best.value >= MAX(3, before / 2.0);
}

static double people_gained(const Period *period, int race)
{
    return whole(NOW(race).population) - whole(THEN(race).population);
}

static double people_lost(const Period *period, int race)
{
    return NOW(race).planets > 0 ? -people_gained(period, race) : 0;
}

static double industry_gained(const Period *period, int race)
{
    return whole(NOW(race).industry) - whole(THEN(race).industry);
}

/* A change of at least a twentieth in a race's population, or its industry. */
static void find_amount(const Period *period, Measure *measure, Story *story)
{
    Best best = best_by(period, measure);

    if (best.value < 1)
        return;
    double before =
        measure == industry_gained ? THEN(best.race).industry : THEN(best.race).population;

    if (before < 1 || best.value < 0.05 * before)
        return;
    open_with(story, period, best, 3 * best.value / before);
    story_figure(story, "change", best.value);
    story_set(story, "share", words_share(best.value, before));
    story_figure(story, "industry", NOW(best.race).industry);
    story->holds[WIDE] = best.value >= 0.3 * before;
}

static double places_climbed(const Period *period, int race)
{
    int place = rank_of(period->now, race);

    return place > 1 && !period->then->races[race].dead ? rank_of(period->then, race) - place : 0;
}

static void find_climb(const Period *period, Story *story)
{
    Best best = best_by(period, places_climbed);

    if (best.value < 2)
        return;
    open_with(story, period, best, best.value / 3);
    story_set_counted(story, "change", (int)best.value,
                      words_count((int)best.value, "%p place", "%p places"));
    story_count(story, "place", rank_of(period->now, best.race), words_ordinal);
    story_count(story, "before", rank_of(period->then, best.race), words_ordinal);
    story->holds[WIDE] = best.value >= 4;
}

static Tech best_field(const Period *period, int race)
{
    Tech best = DRIVE;

    for (Tech tech = 0; tech < TECHS; tech++)
        if (NOW(race).tech[tech] - THEN(race).tech[tech] >
            NOW(race).tech[best] - THEN(race).tech[best])
            best = tech;
    return best;
}

static double level_gained(const Period *period, int race)
{
    Tech field = best_field(period, race);

    return NOW(race).tech[field] - THEN(race).tech[field];
}

/* Unless the story of arms has the same news. */
static void find_research(const Period *period, const Story *arms, Story *story)
{
    static const char *const fields[] = {
        MEANING("chronicle: technology", "Drive"), MEANING("chronicle: technology", "Weapons"),
        MEANING("chronicle: technology", "Shields"), MEANING("chronicle: technology", "Cargo")};
    Best best = best_by(period, level_gained);

    if (best.value < 0.1)
        return;
    Tech field = best_field(period, best.race);
    double before = THEN(best.race).tech[field];

    if (field == WEAPONS && arms->news > 0 && arms->race == best.race)
        return;
    open_with(story, period, best, MIN(1, 2 * best.value / before));
    story_set(story, "field", message_marked(fields[field]));
    story_set(story, "level", message_plain("%.2f", NOW(best.race).tech[field]));
    story_set(story, "before", message_plain("%.2f", before));
    story->holds[WIDE] = best.value >= before / 2;
}

static double weapons(const Period *period, int race)
{
    return NOW(race).tech[WEAPONS];
}

static void find_arms(const Period *period, Story *story)
{
    Best best = best_by(period, weapons);

    if (best.second == NO_RACE || !is_alone(best) || best.value <= THEN(best.race).tech[WEAPONS])
        return;
    open_with(story, period, best, MIN(1, 0.3 + 2 * (best.value / best.second_value - 1)));
    story_set(story, "level", message_plain("%.2f", best.value));
    story_set(story, "rival", message_plain("%.2f", best.second_value));
    story->holds[CLOSE] = best.value < 1.05 * best.second_value;
    story->holds[WIDE] = best.value > 1.3 * best.second_value;
}

static const KnownTeam *team_of(const Bulletin *bulletin, int race)
{
    int team = bulletin->races[race].team;

    return team == NO_TEAM ? NULL : &g_array_index(bulletin->teams, KnownTeam, team);
}

/* In a team game, those of the race's team. */
static double votes(const Period *period, int race)
{
    const KnownTeam *team = team_of(period->now, race);

    return team ? team->standing.votes : NOW(race).votes;
}

static double percent_of_votes(const Bulletin *bulletin, int race)
{
    return percentage(votes(&(Period){.now = bulletin}, race), bulletin->votes);
}

/* It is news once somebody is halfway to victory, and the count has moved. */
static void find_votes(const Period *period, Story *story)
{
    const Bulletin *now = period->now;
    Best best = best_by(period, votes);
    double needed = votes_to_win(now->rules, now->votes);

    if (best.value <= needed / 2 || best.value >= needed)
        return;
    const KnownTeam *team = team_of(now, best.race);
    double before = percent_of_votes(period->then, best.race);
    double swing = percent_of_votes(now, best.race) - before;

    if (fabs(swing) < 2 && best.value <= 0.85 * needed)
        return;
    story_open(story, now, team ? NO_RACE : best.race, 2 * best.value / needed - 0.8);
    story_set(story, "side",
              team ? message_of(MEANING("chronicle: side", "team %s"), team->name)
                   : message_of(MEANING("chronicle: a race as a side", "%s"),
                                now->races[best.race].name));
    story_set(story, "share", words_share(best.value, now->votes));
    story_set(story, "needed", message_plain("%.0f%%", count_up(votes_to_win(now->rules, 100))));
    story_set(story, "before", message_plain("%.0f%%", before));
    story->holds[CLOSE] = best.value > 0.85 * needed;
    story->holds[WIDE] = swing >= 5;
}

static double votes_lent(const Bulletin *bulletin, int race)
{
    const Standing *standing = &bulletin->races[race].standing;

    return standing->votes - population_votes(bulletin->rules, standing->population);
}

/* Only a race that had next to none is news for having them. */
static double new_votes_lent(const Period *period, int race)
{
    double lent = votes_lent(period->now, race);

    return votes_lent(period->then, race) < lent / 2 ? lent : 0;
}

static void find_backing(const Period *period, Story *story)
{
    Best best = best_by(period, new_votes_lent);

    if (best.value < MAX(0.1, 0.02 * period->now->votes))
        return;
    open_with(story, period, best, 1);
    story_set(story, "votes", message_plain("%.2f", NOW(best.race).votes));
    story_set(story, "own", message_plain("%.2f", NOW(best.race).votes - best.value));
}

void stories_of_races(const Period *period, Story *stories)
{
    find_lead(period, stories);
    find_planets(period, planets_gained, &stories[EXPANSION]);
    find_planets(period, planets_lost, &stories[RETREAT]);
    find_planets(period, last_planets_lost, &stories[LANDLESS]);
    find_amount(period, people_gained, &stories[GROWTH]);
    find_amount(period, people_lost, &stories[DECLINE]);
    find_amount(period, industry_gained, &stories[INDUSTRY]);
    find_climb(period, &stories[CLIMB]);
    find_arms(period, &stories[ARMS]);
    find_research(period, &stories[ARMS], &stories[RESEARCH]);
    find_votes(period, &stories[VOTES]);
    find_backing(period, &stories[BACKING]);
}
