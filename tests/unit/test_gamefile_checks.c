/* Each thing that an import refuses, and the place that it names. */
#include "../support/sample_file.h"

#include <string.h>

#define ALPHA "races/0/"
#define TYPE ALPHA "types/0/"
#define FLYING ALPHA "groups/0/"
#define FORT ALPHA "groups/1/"
#define LAUNCH ALPHA "groups/3/"
#define HOME "planets/0/"
#define ROCK "planets/2/"
#define TEAMS "ruleset='team'; races/0/team='Red'; races/1/team='Red'; races/2/team='Blue'"

static const struct {
    const char *changes, *words;
} cases[] = {
    {"format=2; novelty=1", "\"format\" is 2, which is newer"},
    {"format=0", "\"format\" must be a whole number"},
    {"format=", "\"format\" is missing"},
    {"size=null", "\"size\" is missing"},
    {"size=0", "\"size\" must be a number from 1 to 100000"},
    {"size='200'", "\"size\" must be a number"},
    {"name='all'", "\"name\" is refused"},
    {"turn=1.5", "\"turn\" must be a whole number from 0 to 1000000"},
    {"seed=''", "\"seed\" must not be empty"},
    {"seed=5", "\"seed\" must be text"},
    {"planetz=[]", "unknown key \"planetz\"; did you mean \"planets\"?"},
    {"races=[]", "\"races\" must list 1 to 250, not 0"},
    {"planets={}", "\"planets\" must be a list"},
    {"ruleset='odd'", "\"ruleset\" is refused: there is no rule set odd"},
    {"ruleset='../standard'", "\"ruleset\" must be the name of a rule set"},
    {"rules={'name': 'standard', 'text': '[economy]\\ngrowth = 9'}", "\"rules\" is refused"},
    {"winners=['Delta']", "winners[0]: names \"Delta\", which is no race"},
    {"ended=false", "\"ended\" must be true"},
    {"notices=[null]", "notices[0]: must be text"},
    {"paused=1", "\"paused\" must be true or false"},

    {"races/1=7", "races[1]: must be an object"},
    {"races/1/name='Alpha'", "races[1] (Alpha): \"name\" repeats Alpha"},
    {"races/1/name='GM'", "races[1] (GM): \"name\" is refused"},
    {"races/1/password=", "races[1] (Beta): \"password\" is missing"},
    {"races/1/password='alphapass'", "races[1] (Beta): \"password\" is the same"},
    {"races/1/password='alphapass!'", "8 to 20 Latin letters and digits"},
    {"salt=; seed=; races/1/password='hmac-sha256:"
     "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef'",
     "needs the game's \"salt\""},
    {ALPHA "address=", "\"address\" is missing"},
    {ALPHA "address='a@example.org\\nBcc: b@example.org'", "one plain address"},
    {ALPHA "address='postmaster@example.org'", "robot"},
    {ALPHA "pack='RAR'", "\"pack\" must be one of ZIP, GZIP"},
    {ALPHA "charset='EBCDIC'", "\"charset\" must be one of"},
    {ALPHA "silence=-1", "\"silence\" must be a whole number"},
    {ALPHA "vote='Delta'", "\"vote\" names \"Delta\""},
    {ALPHA "peace=['Beta', 'Alpha']", "races[0] (Alpha), peace[1]: a race cannot be at peace"},
    {ALPHA "tech/drive=0", "races[0] (Alpha), tech: \"drive\" must be a number from 0.01"},
    {ALPHA "tech/shield=1", "did you mean \"shields\"?"},
    {ALPHA "map/side=0", "map: \"side\" must be"},
    {ALPHA "conferences=['Pub', 'Pub']", "conferences[1]: repeats Pub"},
    {ALPHA "countermands=[9, 8, 9]", "lists turn 9 twice"},
    {ALPHA "team='Red'", "the standard rules have no teams"},
    {"ruleset='team'", "\"team\" is missing"},
    {TEAMS, "races[1] (Beta): \"tech\" differs in drive from that of team mate Alpha"},
    {"races/1/dead=true", "planets[1] (number 2): \"owner\" is a dead race"},
    {ALPHA "dead=true; " HOME "owner='Beta'; " HOME "production=; " HOME "progress=; "
           "planets/3/owner=; planets/3/production=",
     "\"groups\" must be empty"},

    {ALPHA "sciences/0={'name': 'Nil'}", "sciences[0] (Nil): a science needs a share"},
    {ALPHA "sciences/0/name='drive'", "\"name\" is refused"},
    {ALPHA "sciences=[{'name': 'A', 'drive': 1}, {'name': 'A', 'cargo': 1}]", "repeats A"},
    {TYPE "drive=0.5", "races[0] (Alpha), types[0] (Hauler): "},
    {TYPE "guns=1", "types[0] (Hauler): "},
    {TYPE "guns=1.5", "\"guns\" must be a whole number"},
    {TYPE "cargo=1000001", "\"cargo\" must be a number from 0 to 1000000"},
    {TYPE "name='Fort'", "types[1] (Fort): \"name\" repeats Fort"},
    {TYPE "serial=5", "\"serial\" must be a whole number from 6"},

    {FLYING "ships=0", "races[0] (Alpha), groups[0] (number 1): \"ships\" must be a whole"},
    {FLYING "ships=1e30", "\"ships\" must be a whole number from 1 to 10000000"},
    {FLYING "ships=5000001", "groups[1] (number 3): \"ships\" takes the game past"},
    {FLYING "number=7", "groups[3] (number 7): \"number\" is taken"},
    {FLYING "type='Ghost'", "\"type\" names \"Ghost\", which is no type"},
    {FLYING "planet=5", "\"planet\" must be a whole number from 1 to 4"},
    {FLYING "tech/cargo=0", "tech: \"cargo\" must be a number from 0.01"},
    {FLYING "load=15.01", "\"load\" is more than the 15 that"},
    {FLYING "cargo=", "\"load\" needs a \"cargo\""},
    {FLYING "cargo='GOLD'", "\"cargo\" must be one of"},
    {FORT "cargo='MAT'; " FORT "load=1e-12", "\"load\" is more than the 0 that"},
    {FLYING "state='Lost'", "\"state\" must be one of"},
    {FLYING "state='In_Orbit'", "\"from\" does not go with the state In_Orbit"},
    {FORT "distance=1", "\"distance\" does not go with"},
    {LAUNCH "speed=1", "\"speed\" does not go with the state Launched"},
    {FLYING "speed=0", "\"speed\" must be above 0"},
    {FLYING "from=", "\"from\" is missing"},
    {FLYING "from=2", "\"from\" is the planet that the group is bound for"},
    {FLYING "distance=30.01", "more than the whole way, 30"},
    {FORT "from=2", "have no drive"},
    {FORT "planet=2", "(number 4): differs in place, state or speed from group 3 of fleet Home"},
    {LAUNCH "fleet='Guard'; " LAUNCH "planet=2; " LAUNCH "distance=3.5", "fleet Guard"},
    {LAUNCH "fleet='Guard'; " LAUNCH "planet=2; " LAUNCH "distance=3.5; " LAUNCH "state=; " LAUNCH
            "speed=2",
     "fleet Guard"},
    {FORT "fleet='12'", "\"fleet\" is refused"},
    {ALPHA "fleets=['Home', 'Home']", "fleets[1]: repeats Home"},
    {ALPHA "last_group=6", "\"last_group\" must be a whole number from 7"},

    {HOME "number=5", "\"number\" must be a whole number from 1 to 4"},
    {ROCK "number=2", "planets[2] (number 2): \"number\" is taken"},
    {HOME "resources=", "planets[0] (number 1): \"resources\" is missing"},
    {HOME "name='3'", "\"name\" is another planet's number"},
    {ROCK "name='Home'", "\"name\" repeats Home"},
    {HOME "name='Дом'", "only Latin letters"},
    {HOME "x=200.5", "\"x\" must be below the galaxy's size"},
    {HOME "y=-1", "\"y\" must be a number from 0 to 200.5"},
    {HOME "capital=1e16", "\"capital\" must be a number"},
    {HOME "owner='Delta'", "\"owner\" names \"Delta\""},
    {HOME "production='COL'", "\"production\" must be CAP, MAT"},
    {HOME "production='SHIP Mix'", "names a ship type that"},
    {HOME "production='SCIENCE Fort'", "names a science that"},
    {HOME "production='CAP'", "\"progress\" needs"},
    {HOME "routes/COL=1", "routes: \"COL\" leads to the planet itself"},
    {HOME "routes/COL=9", "routes: \"COL\" must be a whole number"},
    {HOME "routes/col=3", "\"col\" is given twice"},
    {HOME "routes/GOLD=3", "only the keys COL"},
    {HOME "routes=[]", "\"routes\" must be an object"},
    {ROCK "population=1", "\"population\" needs an \"owner\""},
    {ROCK "industry=1", "\"industry\" needs an \"owner\""},
    {ROCK "spent=1", "\"spent\" needs an \"owner\""},
    {ROCK "production='CAP'", "\"production\" needs an \"owner\""},
    {ROCK "routes={'MAT': 1}", "\"routes\" needs an \"owner\""},

    {"battles/0/shots='0x1 0x2'", "battles[0]: \"shots\" is wrong at shot 2"},
    {"battles/0/shots='0x'", "is wrong at shot 1"},
    {"battles/0/shots='0'", "is wrong at shot 1"},
    {"battles/0/groups/0/left=5", "\"left\" must be a whole number from 0 to 4"},
    {"battles/0/groups/0/race='Gamma'; battles/0/groups/1/race='Beta'", "out of order"},
    {"bombings/0/product='two words'", "bombings[0]: \"product\" must be"},
    {"bombings/0/witnesses=['Delta']", "bombings[0], witnesses[0]: names"},
    {"orders/0/turn=6", "orders[0]: \"turn\" must be a whole number from 7"},
    {"winners=[]; ended=false; orders/0/turn=7", "\"turn\" must be a whole number from 8"},
    {"orders/0/race='Delta'", "\"race\" names \"Delta\""},
    {"orders/0/message_id='a\\r\\nBcc: b'", "\"message_id\" must be one line"},
};

static void assert_refused(const char *text, const char *words)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(sample_parse(text, &error));
    assert_refusal(error, words);
    g_assert_null(strstr(error->message, "alphapass"));
}

static void test_each_check(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = sample_text(sample_full, cases[i].changes);

        assert_refused(text, cases[i].words);
    }
}

static void test_bad_json(void)
{
    assert_refused("", "bad JSON");
    assert_refused("[]", "a game file must be an object");
    assert_refused("{\n\"size\": NaN}", "line 2, column");
    assert_refused("{\"size\": 1e999}", "bad JSON");
    assert_refused("{\"size\": 1, \"size\": 2}", "duplicate object key near '\"size\"'");
    assert_refused("{\"password\" \"alphapass\"}", "':' expected");
}

/* Whatever stands in the place of any one value, the file imports and exports, or is refused. */
static void test_any_value_anywhere(void)
{
    static const char *const values[] = {"null", "-1", "0", "1e99", "\"x\"", "[]", "[[]]", "{}"};
    g_autofree char *text = sample_text(sample_full, "");

    for (const char *at = strstr(text, "\": "); at; at = strstr(at + 1, "\": ")) {
        const char *start = at + 3, *end = start + strcspn(start, ",}");

        for (gsize i = 0; i < G_N_ELEMENTS(values) && !strchr("[{", *start); i++) {
            g_autofree char *changed =
                g_strdup_printf("%.*s%s%s", (int)(start - text), text, values[i], end);
            g_autoptr(GError) error = NULL;
            g_autoptr(GameFile) file = sample_parse(changed, &error);

            g_assert_true(!file != !error);
            if (!file)
                continue;

            g_autofree char *printed = game_file_print(file);
            g_autoptr(GameFile) again = sample_parse(printed, &error);

            g_assert_no_error(error);
            assert_same_pieces(file->game, again->game);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gamefile/checks/each", test_each_check);
    g_test_add_func("/gamefile/checks/json", test_bad_json);
    g_test_add_func("/gamefile/checks/any-value", test_any_value_anywhere);
    return g_test_run();
}
