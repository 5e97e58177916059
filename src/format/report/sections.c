/* The list of sections, from which both the text and the JSON are made. */
#include "../house/house.h"
#include "section.h"

#define OF_MEMORY .since = REVISION_STANDING, .on_request = TRUE, .wanted = memory_is_wanted
#define OF_TREATIES .since = REVISION_TREATIES, .on_request = TRUE, .wanted = master_wants_treaties

static const Section classic_sections[] = {
    {0, ONCE, "Broadcast Message", "broadcast", .contents = &broadcast_contents},
    {'C', OWN, "Subscribe List", "conferences", .rows = conference_rows},
    {'c', OWN, "Next future orders will countermanded", "countermands", .rows = countermand_rows},
    {'v', OWN, "Your vote", "votes", .rows = vote_rows},
    {'s', ONCE, "Status of Teams", "teams", .rows = team_rows},
    {'s', ONCE, "Status of Players", "races", .rows = player_rows},
    {'s', MASTER, "At Peace With", "peace", .rows = peace_rows},
    {'S', OWN, "Your Sciences", "sciences", .rows = science_rows},
    {'S', FOREIGN, "Sciences", "foreign_sciences", .rows = science_rows},
    {'t', OWN, "Your Ship Types", "types", .rows = type_rows},
    {'t', FOREIGN, "Ship Types", "foreign_types", .rows = type_rows},
    {'b', ONCE, "Battle at", "battles", .contents = &battle_contents},
    {'B', ONCE, "Bombings", "bombings", .rows = bombing_rows},
    {'m', ONCE, "Map around", "map", .contents = &map_contents},
    {'i', ONCE, "Incoming Groups", "incoming_groups", .rows = incoming_rows},
    {'h', OWN, "Your Planets", "planets", .rows = planet_rows},
    {'a', OWN, "Ships In Production", "ships_in_production", .rows = building_rows},
    {'r', OWN, "Your Routes", "routes", .rows = route_rows},
    {'w', FOREIGN, "Planets", "foreign_planets", .rows = planet_rows},
    {'p', ONCE, "Uninhabited Planets", "uninhabited_planets", .rows = uninhabited_rows},
    {'P', ONCE, "Unidentified Planets", "unidentified_planets", .rows = unseen_rows},
    {'F', OWN, "Your Fleets", "fleets", .rows = fleet_rows},
    {'G', OWN, "Your Groups", "groups", .rows = own_group_rows},
    {'g', FOREIGN, "Groups", "foreign_groups", .rows = foreign_group_rows},
    {'u', ONCE, "Unidentified Groups", "unidentified_groups", .rows = unidentified_rows},
    {'K', ONCE, "Planets Remembered", "remembered_planets", remembered_planet_rows, OF_MEMORY},
    {'K', ONCE, "Groups Remembered", "remembered_groups", remembered_group_rows, OF_MEMORY},
    {'K', ONCE, "Ship Types Remembered", "remembered_types", remembered_type_rows, OF_MEMORY},
    {'@', ONCE, "Standing Orders", "standing_orders", .contents = &plan_contents,
     .since = REVISION_STANDING, .on_request = TRUE},
    {'T', ONCE, "Treaties", "treaties", .contents = &treaty_contents, OF_TREATIES},
    {'T', ONCE, "Shared Sight", "trusted", .contents = &trusted_contents, OF_TREATIES},
    {'T', ONCE, "Shared Sight", "informants", .contents = &informant_contents, OF_TREATIES},
    {0},
};

const Section *sections_of(const Rules *rules, House house)
{
    static const Section none[] = {{0}};

    if (house == CLASSIC)
        return classic_sections;
    return rules->has[house] && house_formats[house]->sections ? house_formats[house]->sections
                                                               : none;
}

const char *section_subject(const Section *section)
{
    return section->title + (g_str_has_prefix(section->title, "Your ") ? strlen("Your ") : 0);
}
