#include "match_story.h"

#include "galaxy/engine/treaty.h"

struct Story {
    const Game *game;
    Game *told; /* the position up to which it has got */
    GString *text;
};

Story *story_new(const Game *game)
{
    return g_memdup2(&(Story){game, game_copy(game), g_string_new(NULL)}, sizeof(Story));
}

void story_free(Story *story)
{
    game_free(story->told);
    g_string_free(story->text, TRUE);
    g_free(story);
}

const char *story_text(const Story *story)
{
    return story->text->str;
}

static const char *name_of(const Story *story, int race)
{
    return race == NO_RACE ? NULL : story->game->races[race].name;
}

static G_GNUC_PRINTF(2, 3) void tell(Story *story, const char *format, ...)
{
    va_list arguments;

    g_string_append_printf(story->text, "%3d  ", story->game->turn);
    va_start(arguments, format);
    g_string_append_vprintf(story->text, format, arguments);
    va_end(arguments);
    g_string_append_c(story->text, '\n');
}

static void quote(Story *story, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; *line; line++)
        if (**line)
            g_string_append_printf(story->text, "       | %s\n", *line);
}

void story_add_letters(Story *story, int writer, const GArray *letters)
{
    FOR_EACH_IN (const BotLetter, letter, letters) {
        g_autofree char *text = message_text(letter->text, ENGLISH);

        tell(story, "%s writes to %s:", name_of(story, writer), name_of(story, letter->reader));
        quote(story, text);
    }
}

static void tell_event(Story *story, int holder, const Treaty *treaty, const TreatyEvent *event)
{
    g_autoptr(Message) message = treaty_event_message(event->kind, name_of(story, event->race),
                                                      name_of(story, holder), event->planet);
    g_autofree char *sentence = message_text(message, ENGLISH);
    g_autoptr(GString) parties = g_string_new(NULL);

    FOR_EACH_IN (const int, party, treaty->parties)
        g_string_append_printf(parties, "%s%s", parties->len ? ", " : "", name_of(story, *party));
    tell(story, "Treaty of turn %d (%s): %s", treaty_proposed_turn(treaty), parties->str, sentence);
    if (event->kind == EVENT_PROPOSED)
        quote(story, treaty->text);
}

/* What all copies have is told from the proposer's. */
static void tell_treaties(Story *story, int race)
{
    FOR_EACH (const Treaty, treaty, story->game->races[race].treaties)
        FOR_EACH_IN (const TreatyEvent, event, treaty->history)
            if (event->serial > story->told->races[race].treaty_events &&
                (treaty_proposer(treaty) == race || event->kind == EVENT_FIRED ||
                 event->kind == EVENT_BOMBED))
                tell_event(story, race, treaty, event);
}

static double percent_of_people(const Game *game, const Race *race)
{
    g_autofree double *votes = game_own_votes(game);
    double all = 0;

    FOR_EACH_OF (const double, own, votes, game->race_count)
        all += *own;
    return 100 * votes[race - game->races] / all;
}

static void tell_politics(Story *story, const Race *now, const Race *before)
{
    if (now->dead) {
        if (!before->dead)
            tell(story, "%s leaves the game", now->name);
        return;
    }
    for (int other = 0; other < story->game->race_count; other++)
        if (now->peace[other] != before->peace[other])
            tell(story, "%s declares %s %s", now->name, now->peace[other] ? "peace with" : "war on",
                 name_of(story, other));
    if (now->vote != before->vote)
        tell(story, "%s votes for %s", now->name, name_of(story, now->vote));
    if (now->winner && !before->winner)
        tell(story, "%s wins, with %.0f%% of all people", now->name,
             percent_of_people(story->game, now));
}

void story_catch_up(Story *story)
{
    for (int race = 0; race < story->game->race_count; race++)
        tell_treaties(story, race);
    for (int race = 0; race < story->game->race_count; race++)
        tell_politics(story, &story->game->races[race], &story->told->races[race]);
    game_free(story->told);
    story->told = game_copy(story->game);
}

void story_add_bombings(Story *story)
{
    int races = story->game->race_count;

    for (int pair = 0; pair < races * races; pair++) {
        int attacker = pair / races, owner = pair % races, hit = 0, wiped = 0;

        FOR_EACH_IN (const Bombing, bombing, story->game->bombings) {
            if (bombing->attacker == attacker && bombing->owner == owner) {
                hit++;
                wiped += bombing->wiped;
            }
        }
        if (hit > 0)
            tell(story, "%s bombs %d of %s's planets, and wipes %d", name_of(story, attacker), hit,
                 name_of(story, owner), wiped);
    }
}
