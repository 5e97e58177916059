#include "match.h"

#include "galaxy/base/embedded.h"
#include "galaxy/engine/creation.h"
#include "galaxy/engine/memory.h"
#include "galaxy/engine/standing.h"
#include "galaxy/engine/turn.h"
#include "ordering.h"
#include "round_trip.h"
#include "sample_file.h"
#include "sound.h"

#include <stdlib.h>
#include <string.h>

#define ALL_OPTIONS "all"

static G_NORETURN void give_up(const GError *error)
{
    g_printerr("%s\n", error->message);
    exit(EXIT_FAILURE);
}

/* Each is the builder, but for these weights. */
static const char *const yardsticks[][2] = {
    {"coloniser", "[product]\nwarship = 0\nsentry = 0\n"
                  "[research]\ndrive = 3\nweapons = 0\nshields = 0\ncargo = 1\n"
                  "[at_war]\npeace = 0\n"
                  "[vote]\nfriend = 0\nleader = 0\n"},
    {"abstainer", "[market thrifty]\nlot = 0\n"
                  "[market lavish]\nlot = 0\n"},
    {"trader", "[product]\nfinance = 2 + 100 deficit\ntrade = 200 untraded\n"
               "[market thrifty]\npays = 3\nasks = 0\nlot = 30\n"
               "[market lavish]\npays = 6\nasks = 0\nlot = 30\n"},
};

/* A file's text, if the name is one's; else NULL. */
static char *text_of_file(const char *name)
{
    char *text = NULL;
    GError *error = NULL;

    if (g_str_has_suffix(name, ".conf") && !g_file_get_contents(name, &text, NULL, &error))
        give_up(error);
    return text;
}

static Character *character_of(const char *player)
{
    g_autofree char *text = text_of_file(player);
    GError *error = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(yardsticks); i++)
        if (strcmp(player, yardsticks[i][0]) == 0)
            return builder_but_for(yardsticks[i][1]);
    Character *character =
        text ? character_parse(text, player, &error) : character_builtin(player, &error);

    if (!character)
        give_up(error);
    return character;
}

static Entrant entrant_of(const char *player)
{
    Entrant entrant = {.trickster = trickster_new(player)};

    if (g_str_has_prefix(player, OLD_PREFIX) && !g_str_has_suffix(player, ".conf"))
        entrant.old = g_strdup(player + strlen(OLD_PREFIX));
    else if (!entrant.trickster && strcmp(player, "researcher") != 0)
        entrant.character = character_of(player);
    return entrant;
}

int match_player(int seed, const char *const *players, int race)
{
    return (seed + race) % (int)g_strv_length((GStrv)players);
}

Match *match_new(Rules *rules, int seed, const char *const *players, int races)
{
    g_autofree Founder *founders = g_new0(Founder, races);
    g_autofree char *seed_text = g_strdup_printf("%d", seed);
    Match *match = g_new0(Match, 1);
    GError *error = NULL;

    match->entrants = g_new0(Entrant, races);
    match->mistakes = g_string_new(NULL);
    for (int race = 0; race < races; race++) {
        g_snprintf(founders[race].name, sizeof(Name), "Race%d", race + 1);
        if (rules->teams)
            name_copy(founders[race].team, race < races / 2 ? "Red" : "Blue");
        match->entrants[race] = entrant_of(players[match_player(seed, players, race)]);
        if (match->entrants[race].old && !match->old_host)
            match->old_host = old_host_new();
    }
    match->game =
        galaxy_new(&(GalaxyPlan){"match", seed_text, rules, .size = 0, founders, races}, &error);
    if (!match->game)
        give_up(error);
    game_remember(match->game, EVERY_RACE);
    match->first_owners = g_new0(int, match->game->planet_count + 1);
    match->wiped = g_new0(gboolean, match->game->planet_count + 1);
    for (int number = 1; number <= match->game->planet_count; number++)
        match->first_owners[number] = game_planet(match->game, number)->owner;
    return match;
}

void match_free(Match *match)
{
    FOR_EACH_OF (Entrant, entrant, match->entrants, match->game->race_count) {
        g_clear_pointer(&entrant->character, character_free);
        g_clear_pointer(&entrant->trickster, trickster_free);
        g_free(entrant->old);
    }
    g_free(match->entrants);
    g_clear_pointer(&match->old_host, old_host_free);
    g_string_free(match->mistakes, TRUE);
    g_clear_pointer(&match->story, story_free);
    game_free(match->game);
    g_free(match->first_owners);
    g_free(match->wiped);
    g_free(match);
}

static void run_turn(Match *match)
{
    Game *game = match->game;

    if (match->story)
        story_catch_up(match->story);
    plan_run_free(standing_run(game, NULL, NULL));
    turn_run(game, NULL);
    game_remember(game, EVERY_RACE);
    if (match->story) {
        story_add_bombings(match->story);
        story_catch_up(match->story);
    }
    for (guint i = 0; i < game->bombings->len; i++) {
        const Bombing *bombing = &g_array_index(game->bombings, Bombing, i);

        match->wiped[bombing->planet] |=
            bombing->wiped && bombing->owner == match->first_owners[bombing->planet];
    }
}

void match_turn(Match *match)
{
    match_give_orders(match, NULL);
    run_turn(match);
}

void match_reopen(Match *match)
{
    match->game->ended = FALSE;
    FOR_EACH_RACE (Race, race, match->game)
        race->winner = FALSE;
}

void match_soak(Match *match, int turn)
{
    Game *game = match->game;

    while (game->turn < turn) {
        g_autoptr(Game) replica = game->turn % 10 == 9 ? reimported(game) : reloaded(game);

        match_give_orders(match, replica);
        assert_sound(game);
        assert_same_pieces(game, replica);
        run_turn(match);
        assert_sound(game);
        match_reopen(match);
    }
}

void match_play(Match *match, int turn)
{
    while (match->game->turn < turn && !match->game->ended)
        match_turn(match);
}

int match_planets_owned(const Match *match)
{
    int owned = 0;

    for (int number = 1; number <= match->game->planet_count; number++)
        owned += game_planet(match->game, number)->owner != NO_RACE;
    return owned;
}

int match_starting_planets_lost(const Match *match)
{
    int lost = 0;

    for (int number = 1; number <= match->game->planet_count; number++)
        lost += match->wiped[number];
    return lost;
}

double match_share(const Match *match, int race)
{
    g_autofree double *votes = game_own_votes(match->game);
    double all = 0;

    for (int other = 0; other < match->game->race_count; other++)
        all += votes[other];
    return all > 0 ? votes[race] / all : 0;
}

Rules *match_rules(const char *name)
{
    g_autofree char *text = strcmp(name, ALL_OPTIONS) == 0
                                ? g_strconcat(embedded_text("rules/merchant.conf"),
                                              embedded_text("rules/frontier.conf"),
                                              embedded_text("rules/team.conf"), NULL)
                                : text_of_file(name);
    GError *error = NULL;

    if (!text)
        return rules_builtin(name);
    Rules *rules = rules_parse("mixed", text, name, &error);

    if (!rules)
        give_up(error);
    return rules;
}

GStrv match_rule_sets(void)
{
    g_auto(GStrv) builtin = rules_builtin_names();
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    g_strv_builder_addv(names, (const char **)builtin);
    g_strv_builder_add(names, ALL_OPTIONS);
    return g_strv_builder_end(names);
}
