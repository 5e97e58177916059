/* The sections about races: their standing, their declarations and their designs. */
#include "section.h"

static const Column conference_columns[] = {{.key = "race"}, {"N", "name", LEFT, NULL}, {0}};

static void conference_rows(Table *table, const View *view G_GNUC_UNUSED, const KnownRace *race)
{
    const GArray *names = race->whole->conferences;

    for (guint i = 0; i < names->len; i++)
        table_row(table, cell_word(race->name), cell_word(g_array_index(names, Name, i)));
}

const Contents conference_contents = {.columns = conference_columns, .rows = conference_rows};

static const Column countermand_columns[] = {{.key = "race"}, {"T", "turn", RIGHT, NULL}, {0}};

static void countermand_rows(Table *table, const View *view G_GNUC_UNUSED, const KnownRace *race)
{
    const GArray *turns = race->whole->countermands;

    for (guint i = 0; i < turns->len; i++)
        table_row(table, cell_word(race->name), cell_count(g_array_index(turns, int, i)));
}

const Contents countermand_contents = {.columns = countermand_columns, .rows = countermand_rows};

static const Column vote_columns[] = {
    {.key = "race"}, {"R", "vote", LEFT, NULL}, {"V", "votes", RIGHT, NULL}, {0}};

static void vote_rows(Table *table, const View *view, const KnownRace *race)
{
    if (!race->dead)
        table_row(table, cell_word(race->name), cell_word(view->races[race->whole->vote].name),
                  cell_number(population_votes(view->rules, race->standing.population)));
}

const Contents vote_contents = {.columns = vote_columns, .rows = vote_rows};

static const Column team_columns[] = {
    {"N", "name", LEFT, NULL},
    {"R", "races", RIGHT, NULL},
    STANDING_COLUMNS,
    {"V", "votes", RIGHT, NULL},
    {0},
};

static void team_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    for (guint i = 0; i < view->teams->len; i++) {
        const KnownTeam *team = &g_array_index(view->teams, KnownTeam, i);

        table_row(table, cell_word(team->name), cell_count(team->races),
                  STANDING_CELLS(team->standing), cell_number(team->standing.votes));
    }
}

const Contents team_contents = {.columns = team_columns, .rows = team_rows};

static const Column player_columns[] = {
    {"N", NULL, LEFT, NULL},
    {.key = "name"},
    {.key = "dead"},
    STANDING_COLUMNS,
    {"R", "peace", LEFT, NULL},
    {"V", "votes", RIGHT, NULL},
    {"*", "team", LEFT_IF_USED, NULL},
    {0},
};

static void player_row(Table *table, const View *view, int place)
{
    const KnownRace *race = &view->races[place];
    Cell label = cell_word(race->name), stance = cell_none(), team = cell_none();

    if (race->dead) {
        g_autofree char *epitaph = g_strconcat(race->name, "_RIP", NULL);

        label = cell_word(g_string_chunk_insert(table->words, epitaph));
    }
    if (view->own && race != view->own)
        stance = cell_flag(view->own->whole->peace[place], "Peace", "War");
    if (race->team != NO_TEAM)
        team = cell_word(g_array_index(view->teams, KnownTeam, race->team).name);
    table_row(table, label, cell_word(race->name), cell_flag(race->dead, "", ""),
              STANDING_CELLS(race->standing), stance, cell_number(race->standing.votes), team);
}

static void player_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    g_string_append(table->title, " (total ");
    cell_append(cell_number(view->votes), table->title);
    g_string_append(table->title, " votes)");
    for (int i = 0; i < view->race_count; i++)
        if (!view->races[i].dead)
            player_row(table, view, i);
    for (int i = 0; i < view->race_count; i++)
        if (view->races[i].dead)
            player_row(table, view, i);
}

const Contents player_contents = {.columns = player_columns, .rows = player_rows};

static const Column peace_columns[] = {{.key = "race"}, {"N", "name", LEFT, NULL}, {0}};

static void peace_rows(Table *table, const View *view, const KnownRace *race)
{
    for (int i = 0; i < view->race_count && !race->dead; i++)
        if (race->whole->peace[i])
            table_row(table, cell_word(race->name), cell_word(view->races[i].name));
}

/* A player's own stances are in Status of Players. */
static gboolean for_game_master(const View *view)
{
    return view->reader == GAME_MASTER;
}

const Contents peace_contents = {
    .columns = peace_columns, .rows = peace_rows, .applies = for_game_master};

static const Column science_columns[] = {
    {.key = "race"}, {"N", "name", LEFT, NULL}, TECH_COLUMNS(NULL), {0}};

static void science_rows(Table *table, const View *view G_GNUC_UNUSED, const KnownRace *race)
{
    for (guint i = 0; i < race->sciences->len; i++) {
        const Science *science = &g_array_index(race->sciences, Science, i);

        table_row(table, cell_word(race->name), cell_word(science->name),
                  TECH_CELLS(science->share));
    }
}

const Contents science_contents = {.columns = science_columns, .rows = science_rows};

static const Column type_columns[] = {
    {.key = "race"},
    {"N", "name", LEFT, NULL},
    {"D", "drive", RIGHT, NULL},
    {"A", "guns", RIGHT, NULL},
    {"W", "weapons", RIGHT, NULL},
    {"S", "shields", RIGHT, NULL},
    {"C", "cargo", RIGHT, NULL},
    {"M", "mass", RIGHT, NULL},
    {0},
};

static void type_rows(Table *table, const View *view G_GNUC_UNUSED, const KnownRace *race)
{
    for (guint i = 0; i < race->types->len; i++) {
        const ShipType *type = &g_array_index(race->types, ShipType, i);

        table_row(table, cell_word(race->name), cell_word(type->name),
                  cell_number(type->part[DRIVE]), cell_count(type->guns),
                  cell_number(type->part[WEAPONS]), cell_number(type->part[SHIELDS]),
                  cell_number(type->part[CARGO]), cell_number(type_mass(type)));
    }
}

const Contents type_contents = {.columns = type_columns, .rows = type_rows};
