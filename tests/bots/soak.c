/* Long games between bots under every rule set, with the invariants checked each turn. */
#include "../support/match.h"

#include <stdio.h>
#include <stdlib.h>

enum { TURNS = 100, RACES = 10 };

int main(int argc, char **argv)
{
    g_auto(GStrv) rulesets = match_rule_sets();
    g_auto(GStrv) players = character_names();
    int games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0, turns = 0;
    gint64 commands = 0, errors = 0;

    if (games < 1) {
        fputs("usage: soak GAMES\n", stderr);
        return 2;
    }
    for (int seed = 0; seed < games; seed++) {
        const char *ruleset = rulesets[seed % g_strv_length(rulesets)];
        g_autoptr(Rules) rules = match_rules(ruleset);
        g_autoptr(Match) match = match_new(rules, seed, (const char *const *)players, RACES);

        printf("game %d, %s: ", seed, ruleset);
        fflush(stdout);
        match_soak(match, TURNS);
        printf("%d turns, %d commands\n%s", match->game->turn, match->commands,
               match->mistakes->str);
        turns += match->game->turn;
        commands += match->commands;
        errors += match->errors;
    }
    printf("%d games, %d turns, %" G_GINT64_FORMAT " errors in %" G_GINT64_FORMAT " commands\n",
           games, turns, errors, commands);
    return errors * 100 >= commands;
}
