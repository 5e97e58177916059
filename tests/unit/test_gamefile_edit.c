#include "../support/sample_file.h"
#include "../support/world.h"

#define ALPHAS "races/0/"
#define FLYING ALPHAS "groups/0/"
#define LAUNCH ALPHAS "groups/3/"
#define HOME "planets/0/"

typedef struct {
    const char *kind, *id, *key, *value, *outcome;
} Case;

/* The outcome is the same change, made in the file. */
static const Case edits[] = {
    {"planet", "1", "materials", "12,5", HOME "materials=12.5"},
    {"PLANET", "#1", "Name", "1984", HOME "name='1984'"},
    {"planet", "1", "name", "none", HOME "name="},
    {"planet", "1", "routes.cap", "#4", HOME "routes/CAP=4"},
    {"planet", "1", "routes.COL", "none", HOME "routes/COL="},
    {"planet", "1", "production", "ship Hauler",
     HOME "production='SHIP Hauler'; " HOME "progress="},
    {"planet", "3", "owner", "Beta", "planets/2/owner='Beta'"},
    {"planet", "2", "owner", "none",
     "planets/1={'number': 2, 'x': 40, 'y': 10.25, 'size': 500, 'resources': 0}; "
     "races/1/map={'x': 40, 'y': 10.25}"},
    {"race", "Alpha", "tech.drive", "2.5", ALPHAS "tech/drive=2.5"},
    {"race", "Alpha", "vote", "Alpha", ALPHAS "vote="},
    {"race", "Alpha", "peace", "Beta, Gamma", ALPHAS "peace=['Beta', 'Gamma']"},
    {"race", "Alpha", "peace", "none", ALPHAS "peace=[]"},
    {"race", "Alpha", "countermands", "20,10", ALPHAS "countermands=[10, 20]"},
    {"race", "Gamma", "dead", "no", "races/2/dead="},
    {"group", "Alpha/7", "ships", "3", LAUNCH "ships=3"},
    {"group", "Alpha/7", "cargo", "cap 2", LAUNCH "cargo='CAP'; " LAUNCH "load=2"},
    {"group", "Alpha/7", "state", "In_Space", LAUNCH "state="},
    {"group", "Alpha/1", "cargo", "MAT", FLYING "cargo='MAT'"},
    {"group", "Alpha/1", "cargo", "none", FLYING "cargo=; " FLYING "load="},
    {"group", "Alpha/1", "fleet", "none", FLYING "fleet="},
    {"group", "Alpha/1", "state", "In_Orbit",
     FLYING "state=; " FLYING "from=; " FLYING "distance=; " FLYING "speed="},
    {"group", "Alpha/3", "type", "Hauler", ALPHAS "groups/1/type='Hauler'"},
};

/* The outcome is part of the message. */
static const Case refusals[] = {
    {"fleet", "1", "x", "1", "only a planet, a race or a group"},
    {"planet", "5", "x", "1", "there is no planet \"5\""},
    {"race", "Delta", "silence", "1", "there is no race \"Delta\""},
    {"group", "Alpha/2", "ships", "1", "there is no group \"Alpha/2\""},
    {"group", "Alpha", "ships", "1", "RACE/NUMBER"},
    {"group", "Delta/1", "ships", "1", "there is no group"},
    {"planet", "1", "materails", "1", "did you mean \"materials\"?"},
    {"planet", "1", "size", "-1", "(number 1): \"size\" must be a number"},
    {"planet", "1", "size", "nan", "\"size\" must be a number"},
    {"planet", "1", "size", "none", "\"size\" is missing"},
    {"planet", "1", "size.x", "1", "only tech, map and routes"},
    {"planet", "1", "\xff", "\xff", "unknown key"},
    {"race", "Alpha", "name", "Omega", "rename"},
    {"race", "Alpha", "password", "something", "belongs to the player's seat"},
    {"race", "Alpha", "groups", "none", "a whole list"},
    {"race", "Alpha", "tech.speed", "1", "unknown key \"speed\""},
    {"group", "Alpha/1", "load", "16", "more than the 15"},
    {"group", "Alpha/7", "cargo", "COL", "give a load too"},
};

static void test_edits(void)
{
    g_autoptr(GameFile) file = sample_file(sample_full, "");

    for (const Case *c = edits; c < edits + G_N_ELEMENTS(edits); c++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Game) edited = game_edit(file->game, c->kind, c->id, c->key, c->value, &error);
        g_autoptr(GameFile) expected = sample_file(sample_full, c->outcome);

        g_test_message("%s %s %s %s", c->kind, c->id, c->key, c->value);
        g_assert_no_error(error);
        for (int race = 0; race < file->game->race_count; race++)
            expected->game->races[race].votes_received = file->game->races[race].votes_received;
        assert_same_pieces(edited, expected->game);
    }
}

static void test_refusals(void)
{
    g_autoptr(GameFile) file = sample_file(sample_full, "");

    for (const Case *c = refusals; c < refusals + G_N_ELEMENTS(refusals); c++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(game_edit(file->game, c->kind, c->id, c->key, c->value, &error));
        assert_refusal(error, c->outcome);
    }
}

static void test_a_team_shares_technology(void)
{
    g_autoptr(GameFile) file = sample_file(
        sample_full, "ruleset='team'; races/0/tech=; races/2/dead=; races/0/team='Red'; "
                     "races/1/team='Blue'; races/2/team='Red'");
    g_autoptr(Game) game = game_edit(file->game, "race", "Gamma", "tech.cargo", "3", NULL);

    g_assert_cmpfloat(game->races[ALPHA].tech[CARGO], ==, 3);
    g_assert_cmpfloat(game->races[BETA].tech[CARGO], ==, 1);
    g_assert_cmpfloat(game->races[GAMMA].tech[CARGO], ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gamefile/edit/edits", test_edits);
    g_test_add_func("/gamefile/edit/refusals", test_refusals);
    g_test_add_func("/gamefile/edit/team", test_a_team_shares_technology);
    return g_test_run();
}
