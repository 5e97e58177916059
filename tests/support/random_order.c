/* Random commands, made from templates whose slots are filled from the game as it stands. */
#include "galaxy/engine/treaty.h"
#include "random_game.h"

#include <string.h>

typedef struct {
    const Game *game;
    int self;
    const Race *race;
    Random *random;
    GString *text;
    const Group *group; /* that the present template is about; may be NULL */
} Writer;

/* g the group, h the planet that it is at, d a planet near that, o an own planet, p any planet,
 * f a fleet, t a type, s a science, r a race, c a cargo, b a block, n a count, a an amount,
 * y a design, u a new planet name, v a new type name, w a turn, k yes or no, l whose protocols. */
static const char *const templates[] = {
    "A r",
    "W r",
    "W r",
    "B g n",
    "B f",
    "D v y",
    "D t",
    "G g r n",
    "G g r",
    "G f r",
    "H s a n 0 1",
    "H s",
    "J",
    "J g f",
    "J g f n",
    "J g f\nS f d",
    "J f f",
    "K g 1",
    "K f",
    "L g c n a",
    "L g c",
    "J g f\nL f c a",
    "L g COL n",
    "L g COL 1\nS max d",
    "M a a 50",
    "N o u",
    "N o u",
    "N p u",
    "P o t",
    "P o SHIP t",
    "P o s",
    "P o c",
    "P o b",
    "P p t",
    "P * b",
    "P o o t",
    "O GIFTS k",
    "O PROTOCOLS l",
    "R o c d",
    "R h c d",
    "R h EMP d",
    "R o c",
    "R p c p",
    "S g d",
    "S g d n",
    "S g d n",
    "S g o",
    "S g p n",
    "S g d\nS g h",
    "S g h",
    "S f d",
    "S f p",
    "S g d\nG g r n",
    "T t v",
    "T t t",
    "U g",
    "U g",
    "U g n a",
    "U f a",
    "V r",
    "X g ALL n",
    "X g b n a",
    "X f ALL n a",
    "C w",
    "+ f",
    "- f",
    "Z",
};

/* e the group's type. */
static const char *const plan_templates[] = {
    "J g f\n@ FLEET f GO h; LOAD c; GO d; UNLOAD; REPEAT",
    "J g f\n@ FLEET f GO o; LOAD c FULL\n@ + GO d; UNLOAD a; GO p",
    "J g f\n@ FLEET f LOAD COL a; UNLOAD; WAIT n; GO d",
    "J g f\n@ FLEET f GO o; UPGRADE; WAIT 2; GO d; REPEAT",
    "J g f 1\nJ g f\n@ FLEET f GO h; JOIN f",
    "J g Lead 2\nJ max Tail 1\n@ FLEET Tail JOIN Lead",
    "J g f\n@ FLEET f LOAD COL FULL",
    "J g f\n@ FLEET f LOAD c FULL",
    "@ FLEET f",
    "@ PLANET o CAP; n t; b UNTIL 1.7; s",
    "@ PLANET o 2 t; MAT UNTIL a; REPEAT",
    "@ PLANET * 1 t; b",
    "@ PLANET o b UNTIL 1",
    "@ PLANET p",
    "@ RALLY h d\nP h e",
    "@ RALLY h h f\nP h e",
    "@ RALLY o p f",
    "@ RALLY o",
    "@ SETTLE e",
    "@ SETTLE t t",
    "@ SCOUT e",
    "@ SCOUT",
    "@ AWAY n",
    "@ AWAY 2 raider",
};

/* m the race with which it can agree, z the terms on which they do. */
static const char *const market_templates[] = {
    "I o c a",       "I o c max",    "I p c a",      "I o c",       "E o c a",
    "E o c max",     "$ n",          "$ max",        "= r",         "= r o a c FOR a $",
    "= r o a $ FOR", "A m\n= m o z", "A m\n= m o z", "P o FINANCE", "P o TRADE",
};

/* i a proposal that it could sign, x any of its treaties, j itself. */
static const char *const treaty_templates[] = {
    "O TRUSTON r",
    "O TRUSTON r r",
    "O TRUSTOFF r",
    "O TRUSTOFF r r",
    "O TREATY PROPOSE r \"SIGHT\"",
    "O TREATY PROPOSE r \"PEACE\\nPlanet o is ours.\"",
    "O TREATY PROPOSE m \"PEACE\\nSIGHT\\nUNTIL w\"",
    "O TREATY PROPOSE r,Alpha \"SIGHT\\nUNTIL w\"",
    "O TREATY PROPOSE r \"VOTE j\"",
    "O TREATY PROPOSE r,Gamma \"VOTE EACH OTHER\"",
    "O TREATY SIGN i",
    "O TREATY SIGN i",
    "O TREATY SIGN i",
    "O TREATY SIGN i",
    "O TREATY SIGN i",
    "O TREATY SIGN x",
    "O TREATY REFUSE x",
    "O TREATY BREAK x",
    "O TREATY WARN x",
    "O TREATY PUBLISH x",
};

static const char *one_of(Writer *writer, const char *const *words)
{
    return words[random_int(writer->random, (int)g_strv_length((char **)words))];
}

#define ONE_OF(writer, ...) one_of(writer, (const char *const[]){__VA_ARGS__, NULL})

static int any_planet(Writer *writer)
{
    return 1 + random_int(writer->random, writer->game->planet_count);
}

static int own_planet(Writer *writer)
{
    int number = any_planet(writer), count = writer->game->planet_count;

    for (int i = 0; i < count && game_planet(writer->game, number)->owner != writer->self; i++)
        number = number % count + 1;
    return number;
}

static int here(Writer *writer)
{
    int planet = writer->group ? group_location(writer->group) : NO_PLANET;

    return planet != NO_PLANET ? planet : own_planet(writer);
}

/* Inhabited planets draw more visitors, so that there are battles. */
static int near_planet(Writer *writer)
{
    int from = here(writer), best = from;
    double least = INFINITY;

    for (int tries = 0; tries < writer->game->planet_count / 4; tries++) {
        int number = any_planet(writer);
        double distance = planets_distance(writer->game, from, number);

        distance /= game_planet(writer->game, number)->owner == NO_RACE ? 1 : 2;
        if (number != from && distance < least) {
            least = distance;
            best = number;
        }
    }
    return best;
}

static void add_planet(Writer *writer, int number, gboolean may_slip)
{
    const char *name = game_planet(writer->game, number)->name;

    if (may_slip && one_in(writer->random, 4))
        g_string_append(writer->text, UNUSED_NAME);
    else if (may_slip && one_in(writer->random, 4))
        g_string_append_printf(writer->text, "%sx", name);
    else if (one_in(writer->random, 2))
        g_string_append(writer->text, name);
    else
        g_string_append_printf(writer->text, "#%d", number);
}

static const Race *any_race(Writer *writer)
{
    return &writer->game->races[random_int(writer->random, writer->game->race_count)];
}

static const char *type_name(Writer *writer)
{
    const Race *race = one_in(writer->random, 8) ? any_race(writer) : writer->race;

    return race->types->len ? race_type(race, random_int(writer->random, race->types->len))->name
                            : UNUSED_NAME;
}

static int any_treaty(Writer *writer)
{
    return 1 + random_int(writer->random, writer->race->last_treaty + 1);
}

static int unsigned_treaty(Writer *writer)
{
    FOR_EACH (const Treaty, treaty, writer->race->treaties)
        if (treaty->state == TREATY_PROPOSED && !treaty_signed_by(treaty, writer->self) &&
            !one_in(writer->random, 4))
            return treaty->number;
    return any_treaty(writer);
}

static void add_design(Writer *writer)
{
    ShipType type = random_design(writer->random);

    g_string_append_printf(writer->text, "%.2f %d %.2f %.2f %.2f", type.part[DRIVE], type.guns,
                           type.part[WEAPONS], type.part[SHIELDS], type.part[CARGO]);
}

/* NULL if the slot is not filled with one of a few words. */
static const char *word_for(Writer *writer, char slot)
{
    switch (slot) {
    case 'a':
        return ONE_OF(writer, "0", "0.01", "1.2", "2,5", "7", "33.33", "1000000000");
    case 'b':
        return ONE_OF(writer, "DRIVE", "WEAPONS", "SHIELDS", "CARGO");
    case 'c':
        return ONE_OF(writer, "COL", "CAP", "MAT");
    case 'e':
        return writer->group ? race_type(writer->race, writer->group->type)->name : UNUSED_NAME;
    case 'f':
        return ONE_OF(writer, "First", "Second", "Third");
    case 'j':
        return writer->race->name;
    case 'k':
        return ONE_OF(writer, "YES", "YES", "NO");
    case 'l':
        return ONE_OF(writer, "ALL", "OWN");
    case 'm':
        return writer->game->races[(writer->self ^ 1) % writer->game->race_count].name;
    case 'n':
        return ONE_OF(writer, "0", "1", "1", "2", "3", "5", "1000000000");
    case 'r':
        return any_race(writer)->name;
    case 's':
        return ONE_OF(writer, "Mix", "Pure");
    case 't':
        return type_name(writer);
    case 'v':
        return ONE_OF(writer, "Scout", "Hauler", "Raider", "Fort");
    case 'z':
        return writer->self % 2 ? "3 MAT FOR 1 CAP 20 $" : "1 CAP 20 $ FOR 3 MAT";
    default:
        return NULL;
    }
}

static void fill(Writer *writer, char slot)
{
    const char *word = word_for(writer, slot);

    if (word)
        g_string_append(writer->text, word);
    else if (slot == 'g')
        g_string_append_printf(writer->text, "%d", writer->group ? writer->group->number : 1);
    else if (slot == 'h')
        add_planet(writer, here(writer), FALSE);
    else if (slot == 'd')
        add_planet(writer, near_planet(writer), FALSE);
    else if (slot == 'o')
        add_planet(writer, own_planet(writer), FALSE);
    else if (slot == 'p')
        add_planet(writer, any_planet(writer), TRUE);
    else if (slot == 'u')
        g_string_append_printf(writer->text, "World%d", random_int(writer->random, 100));
    else if (slot == 'w')
        g_string_append_printf(writer->text, "%d",
                               writer->game->turn + random_int(writer->random, 4));
    else if (slot == 'i')
        g_string_append_printf(writer->text, "%d", unsigned_treaty(writer));
    else if (slot == 'x')
        g_string_append_printf(writer->text, "%d", any_treaty(writer));
    else if (slot == 'y')
        add_design(writer);
    else
        g_string_append_c(writer->text, slot);
}

/* Most commands need a group in orbit, so one that is not gets a second draw. */
static const Group *draw_group(Writer *writer)
{
    const Group *group = NULL;

    for (int draws = 0; draws < 2 && writer->race->groups->len; draws++)
        if (!group || group->state != IN_ORBIT)
            group = race_group(writer->race, random_int(writer->random, writer->race->groups->len));
    return group;
}

static const char *draw_template(const Game *game, Random *random)
{
    if (one_in(random, game->rules->has[HOUSE_MARKET] ? 4 : 100))
        return market_templates[random_int(random, G_N_ELEMENTS(market_templates))];
    if (one_in(random, 8))
        return plan_templates[random_int(random, G_N_ELEMENTS(plan_templates))];
    if (one_in(random, 10))
        return treaty_templates[random_int(random, G_N_ELEMENTS(treaty_templates))];
    return templates[random_int(random, G_N_ELEMENTS(templates))];
}

char *random_order(const Game *game, int race, Random *random, int commands)
{
    Writer writer = {game, race, &game->races[race], random, g_string_new(NULL), NULL};

    while (commands-- > 0) {
        const char *template = draw_template(game, random);

        writer.group = draw_group(&writer);
        for (const char *at = template; *at; at++) {
            if (at > template && at[-1] == ' ' && !g_ascii_isalpha(at[1]))
                fill(&writer, *at);
            else
                g_string_append_c(writer.text, *at);
        }
        g_string_append_c(writer.text, '\n');
    }
    return g_string_free(writer.text, FALSE);
}
