/* Veterans in reports, pieces and game files. */
#include "galaxy/engine/veterans.h"
#include "house.h"

/* ---- The report. Watchers see a group's rank, but not its experience. ---- */

static void own_rows(Table *table, const View *view G_GNUC_UNUSED, const KnownRace *race)
{
    FOR_EACH_IN (const Group, group, race->whole->groups) {
        if (group->ships == 0 || group->experience == 0)
            continue;
        table_race_row(table, race);
        table_count(table, "G", "number", group->number);
        table_count(table, "#", "ships", group->ships);
        table_word(table, "T", "type", race_type(race->whole, group->type)->name);
        table_count(table, "R", "rank", group->rank);
        table_number(table, "E", "experience", floor2(group->experience));
    }
}

static void foreign_rows(Table *table, const View *view, const KnownRace *race)
{
    for (guint i = 0; i < race->groups->len; i++) {
        const SeenGroup *group = &g_array_index(race->groups, SeenGroup, i);

        if (group->rank == 0)
            continue;
        table_race_row(table, race);
        table_count(table, "N", "place", i + 1); /* among the race's groups in sight */
        table_count(table, "#", "ships", group->ships);
        table_word(table, "T", "type", g_array_index(race->types, ShipType, group->type).name);
        table_planet(table, "D", "planet", view, group->planet);
        table_count(table, "R", "rank", group->rank);
    }
}

/* ---- Saving ---- */

static void code_groups(Coder *coder, Game *game, int number)
{
    FOR_EACH_IN (Group, group, game->races[number].groups) {
        code_int(coder, &group->rank, 0, RANKS);
        code_real(coder, &group->experience);
    }
}

static void write_file(const Game *game, json_t *top)
{
    for (int race = 0; race < game->race_count; race++) {
        json_t *groups = json_object_get(json_item_of(top, "races", race), "groups");

        for (guint i = 0; i < game->races[race].groups->len; i++) {
            double experience = race_group(&game->races[race], i)->experience;

            if (experience > 0)
                json_put(json_array_get(groups, i), "experience", json_real(experience));
        }
    }
}

static void read_file(const Reading *reading, const Node *top)
{
    FOR_EACH_ITEM (race, top, "races") {
        FOR_EACH_ITEM (item, &race, "groups") {
            Group *group = race_find_group(&reading->game->races[race.index],
                                           (int)node_whole(&item, "number", 1, 1, COUNTER_MAX));

            group->experience = node_real(&item, "experience", 0, 0, AMOUNT_MAX);
            group_promote(reading->game->rules, group);
        }
    }
}

static const Section sections[] = {
    {0, OWN, "Your Veterans", "veterans", .rows = own_rows},
    {0, FOREIGN, "Veterans", "foreign_veterans", .rows = foreign_rows},
    {0},
};

const HouseFormat veterans_format = {
    .sections = sections,
    .scripts = KEYS("viewer/house-veterans.js"),
    .code = {[PIECE_GROUPS] = code_groups},
    .file_keys = {[IN_GROUP] = KEYS("experience")},
    .write = write_file,
    .read = read_file,
};
