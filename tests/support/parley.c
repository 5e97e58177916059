#include "parley.h"

#include "galaxy/base/embedded.h"
#include "galaxy/engine/bot.h"
#include "galaxy/engine/memory.h"

enum { RACES = 4 };

static const char *letters[RACES], *commands;

void set_people(Game *game, int race, double people)
{
    Planet *planet = game_planet(game, race + 1);

    planet->size = planet->population = planet->industry = people;
    game_count_votes(game);
}

Game *parley_new(const char *rules)
{
    static const char *const names[RACES] = {"Alpha", "Beta", "Gamma", "Delta"};
    g_autoptr(Game) model = world_new(rules);
    Game *game = game_new("parley", model->rules, "seed", model->size, RACES, RACES);

    game->turn = 50;
    for (int race = 0; race < RACES; race++) {
        Planet *planet = game_planet(game, race + 1);

        name_copy(game->races[race].name, names[race]);
        *planet = *game_planet(model, 1);
        name_copy(planet->name, names[race]);
        planet->number = race + 1;
        planet->owner = race;
        planet->x += 8 * race;
        planet->product = (Product){PRODUCT_MAT, 0};
        world_group(game, race, "Cruiser", 10, race + 1);
        for (int other = 0; other < RACES; other++)
            game->races[race].peace[other] = other != race;
    }
    for (int planet = 2; planet <= RACES; planet++)
        world_group(game, ALPHA, "Drone", 1, planet);
    game_count_votes(game);
    return game;
}

void says(Game *game, int race, const char *order)
{
    OrderContext context = default_context();
    g_autoptr(OrderResult) result = order_run(game, race, order, &context);

    if (result->errors)
        g_error("%s", protocol_text(result));
}

const Treaty *proposes(Game *game, int race, const char *to, const char *text)
{
    g_autofree char *command = treaty_proposal_command((const char *const[]){to, NULL}, text);

    says(game, race, command);
    return race_treaty(&game->races[ALPHA], game->races[ALPHA].last_treaty);
}

void does(Game *game, int race, const char *verb)
{
    g_autofree char *command =
        g_strdup_printf("O TREATY %s %d", verb, game->races[race].last_treaty);

    says(game, race, command);
}

const Treaty *signed_with(Game *game, int race, const char *text)
{
    const Treaty *treaty = proposes(game, race, "Alpha", text);

    does(game, ALPHA, "SIGN");
    return treaty;
}

void pass_turns(Game *game, int turns)
{
    while (turns-- > 0) {
        FOR_EACH_RACE (Race, race, game)
            race->silence = 0;
        turn_run(game, NULL);
        game_remember(game, EVERY_RACE);
    }
}

static Character *character_of(const char *character)
{
    const char *builder = embedded_text("rules/bots/builder.conf");

    if (g_str_equal(character, "gentle"))
        return character_parse(embedded_text("rules/practice/gentle.conf"), character, NULL);
    if (*character && !strchr(character, '='))
        return character_builtin(character, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();

    g_assert_true(g_key_file_load_from_data(file, builder, -1, G_KEY_FILE_NONE, NULL));
    g_assert_true(g_key_file_remove_group(file, "temper", NULL));
    g_autofree char *rest = g_key_file_to_data(file, NULL, NULL);
    g_autofree char *text = g_strconcat(rest, *character ? "\n[temper]\n" : "", character, NULL);

    return character_parse(text, "mine", NULL);
}

void bot_plays(Game *game, const char *character_text)
{
    g_autoptr(Character) character = character_of(character_text);
    g_autoptr(GArray) written = bot_letters_new();
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autofree char *order = bot_order(view, character, written);
    g_auto(GStrv) lines = g_strsplit(order, "\n", -1);
    g_autoptr(GString) politics = g_string_new(NULL);

    for (char **line = lines; *line; line++)
        if (**line && strchr("AWVO", **line))
            g_string_append_printf(politics, "%s\n", *line);
    for (int race = 0; race < RACES; race++)
        letters[race] = "";
    FOR_EACH_IN (const BotLetter, letter, written) {
        g_autofree char *text = message_text(letter->text, ENGLISH);

        g_assert_cmpstr(letters[letter->reader], ==, "");
        letters[letter->reader] = g_intern_string(text);
    }
    commands = g_intern_string(politics->str);
    says(game, ALPHA, commands);
}

const char *letter_to(int race)
{
    return letters[race];
}

const char *bot_commands(void)
{
    return commands;
}
