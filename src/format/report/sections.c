/* The list of sections, from which both the text and the JSON are made. */
#include "../house/house.h"
#include "section.h"

static const Section classic_sections[] = {
    {0, ONCE, "Broadcast Message", "broadcast", &broadcast_contents},
    {'C', OWN, "Subscribe List", "conferences", &conference_contents},
    {'c', OWN, "Next future orders will countermanded", "countermands", &countermand_contents},
    {'v', OWN, "Your vote", "votes", &vote_contents},
    {'s', ONCE, "Status of Teams", "teams", &team_contents},
    {'s', ONCE, "Status of Players", "races", &player_contents},
    {'s', OWN, "At Peace With", "peace", &peace_contents},
    {'S', OWN, "Your Sciences", "sciences", &science_contents},
    {'S', FOREIGN, "Sciences", "foreign_sciences", &science_contents},
    {'t', OWN, "Your Ship Types", "types", &type_contents},
    {'t', FOREIGN, "Ship Types", "foreign_types", &type_contents},
    {'b', ONCE, "Battle at", "battles", &battle_contents},
    {'B', ONCE, "Bombings", "bombings", &bombing_contents},
    {'m', ONCE, "Map around", "map", &map_contents},
    {'i', ONCE, "Incoming Groups", "incoming_groups", &incoming_contents},
    {'h', OWN, "Your Planets", "planets", &planet_contents},
    {'a', OWN, "Ships In Production", "ships_in_production", &building_contents},
    {'r', OWN, "Your Routes", "routes", &route_contents},
    {'w', FOREIGN, "Planets", "foreign_planets", &planet_contents},
    {'p', ONCE, "Uninhabited Planets", "uninhabited_planets", &uninhabited_contents},
    {'P', ONCE, "Unidentified Planets", "unidentified_planets", &unseen_contents},
    {'F', OWN, "Your Fleets", "fleets", &fleet_contents},
    {'G', OWN, "Your Groups", "groups", &own_group_contents},
    {'g', FOREIGN, "Groups", "foreign_groups", &foreign_group_contents},
    {'u', ONCE, "Unidentified Groups", "unidentified_groups", &unidentified_contents},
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
