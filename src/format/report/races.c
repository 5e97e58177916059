/* The sections about races: their standing, their declarations and their designs. */
#include "section.h"

void table_levels(Table *table, const char *object, const double levels[TECHS])
{
    table_cell(table, (Column){"D", "drive", RIGHT, object}, cell_number(levels[DRIVE]));
    table_cell(table, (Column){"W", "weapons", RIGHT, object}, cell_number(levels[WEAPONS]));
    table_cell(table, (Column){"S", "shields", RIGHT, object}, cell_number(levels[SHIELDS]));
    table_cell(table, (Column){"C", "cargo", RIGHT, object}, cell_number(levels[CARGO]));
}

void table_standing(Table *table, const Standing *standing)
{
    table_levels(table, "tech", standing->tech);
    table_number(table, "P", "population", standing->population);
    table_number(table, "I", "industry", standing->industry);
    table_count(table, "#", "planets", standing->planets);
}

void conference_rows(Table *table, const View *view G_GNUC_UNUSED, const KnownRace *race)
{
    for (guint i = 0; i < race->whole->conferences->len; i++) {
        table_race_row(table, race);
        table_word(table, "N", "name", g_array_index(race->whole->conferences, Name, i));
    }
}

void countermand_rows(Table *table, const View *view G_GNUC_UNUSED, const KnownRace *race)
{
    FOR_EACH_IN (const int, turn, race->whole->countermands) {
        table_race_row(table, race);
        table_count(table, "T", "turn", *turn);
    }
}

void vote_rows(Table *table, const View *view, const KnownRace *race)
{
    if (race->dead)
        return;
    table_race_row(table, race);
    table_word(table, "R", "vote", view->races[race->whole->vote].name);
    table_number(table, "V", "votes", population_votes(view->rules, race->standing.population));
}

void team_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    FOR_EACH_IN (const KnownTeam, team, view->teams) {
        table_row(table);
        table_word(table, "N", "name", team->name);
        table_count(table, "R", "races", team->races);
        table_standing(table, &team->standing);
        table_number(table, "V", "votes", team->standing.votes);
    }
}

static void player_row(Table *table, const View *view, int place)
{
    const KnownRace *race = &view->races[place];
    const char *team =
        race->team == NO_TEAM ? NULL : g_array_index(view->teams, KnownTeam, race->team).name;
    g_autofree char *epitaph = race->dead ? g_strconcat(race->name, "_RIP", NULL) : NULL;

    table_row(table);
    table_word(table, "N", NULL,
               epitaph ? g_string_chunk_insert(table->words, epitaph) : race->name);
    table_word(table, NULL, "name", race->name);
    table_flag(table, NULL, "dead", race->dead, "", "");
    table_standing(table, &race->standing);
    if (view->own && race != view->own)
        table_flag(table, "R", "peace", view->own->whole->peace[place], "Peace", "War");
    else
        table_word(table, "R", "peace", NULL);
    table_number(table, "V", "votes", race->standing.votes);
    table_cell(table, (Column){"*", "team", LEFT_IF_USED, NULL}, cell_word(team));
}

void player_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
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

/* For the game master: a player's own stances are in Status of Players. */
void peace_rows(Table *table, const View *view, const KnownRace *race)
{
    for (int i = 0; i < view->race_count && !race->dead; i++) {
        if (race->whole->peace[i]) {
            table_race_row(table, race);
            table_word(table, "N", "name", view->races[i].name);
        }
    }
}

void science_rows(Table *table, const View *view G_GNUC_UNUSED, const KnownRace *race)
{
    FOR_EACH_IN (const Science, science, race->sciences) {
        table_race_row(table, race);
        table_word(table, "N", "name", science->name);
        table_levels(table, NULL, &science->share[DRIVE]);
    }
}

void table_design(Table *table, const ShipType *type)
{
    table_word(table, "N", "name", type->name);
    table_number(table, "D", "drive", type->part[DRIVE]);
    table_count(table, "A", "guns", type->guns);
    table_number(table, "W", "weapons", type->part[WEAPONS]);
    table_number(table, "S", "shields", type->part[SHIELDS]);
    table_number(table, "C", "cargo", type->part[CARGO]);
    table_number(table, "M", "mass", type_mass(type));
}

void type_rows(Table *table, const View *view G_GNUC_UNUSED, const KnownRace *race)
{
    FOR_EACH_IN (const ShipType, type, race->types) {
        table_race_row(table, race);
        table_design(table, type);
    }
}
