/* The one list of sections, from which both the text and the JSON are made. */
#include "section.h"

const Section report_sections[] = {
    {0, ONCE, "Broadcast Message", "broadcast", &broadcast_contents, CLASSIC},
    {'C', OWN, "Subscribe List", "conferences", &conference_contents, CLASSIC},
    {'c', OWN, "Next future orders will countermanded", "countermands", &countermand_contents,
     CLASSIC},
    {'v', OWN, "Your vote", "votes", &vote_contents, CLASSIC},
    {'s', ONCE, "Status of Teams", "teams", &team_contents, CLASSIC},
    {'s', ONCE, "Status of Players", "races", &player_contents, CLASSIC},
    {'s', OWN, "At Peace With", "peace", &peace_contents, CLASSIC},
    {'S', OWN, "Your Sciences", "sciences", &science_contents, CLASSIC},
    {'S', FOREIGN, "Sciences", "foreign_sciences", &science_contents, CLASSIC},
    {'t', OWN, "Your Ship Types", "types", &type_contents, CLASSIC},
    {'t', FOREIGN, "Ship Types", "foreign_types", &type_contents, CLASSIC},
    {'b', ONCE, "Battle at", "battles", &battle_contents, CLASSIC},
    {'B', ONCE, "Bombings", "bombings", &bombing_contents, CLASSIC},
    {'m', ONCE, "Map around", "map", &map_contents, CLASSIC},
    {'i', ONCE, "Incoming Groups", "incoming_groups", &incoming_contents, CLASSIC},
    {'h', OWN, "Your Planets", "planets", &planet_contents, CLASSIC},
    {'a', OWN, "Ships In Production", "ships_in_production", &building_contents, CLASSIC},
    {'r', OWN, "Your Routes", "routes", &route_contents, CLASSIC},
    {'w', FOREIGN, "Planets", "foreign_planets", &planet_contents, CLASSIC},
    {'p', ONCE, "Uninhabited Planets", "uninhabited_planets", &uninhabited_contents, CLASSIC},
    {'P', ONCE, "Unidentified Planets", "unidentified_planets", &unseen_contents, CLASSIC},
    {'F', OWN, "Your Fleets", "fleets", &fleet_contents, CLASSIC},
    {'G', OWN, "Your Groups", "groups", &own_group_contents, CLASSIC},
    {'g', FOREIGN, "Groups", "foreign_groups", &foreign_group_contents, CLASSIC},
    {'u', ONCE, "Unidentified Groups", "unidentified_groups", &unidentified_contents, CLASSIC},
    {'M', ONCE, "Market Prices", "market_prices", &price_contents, HOUSE_MARKET},
    {'M', ONCE, "Market Pool", "market_pool", &pool_contents, HOUSE_MARKET},
    {'M', OWN, "Your Market Account", "market_account", &account_contents, HOUSE_MARKET},
    {'M', OWN, "Your Market Ledger", "market_ledger", &ledger_contents, HOUSE_MARKET},
    {'M', OWN, "Your Market Orders", "market_orders", &market_order_contents, HOUSE_MARKET},
    {'U', OWN, "Your Upkeep", "upkeep", &upkeep_contents, HOUSE_UPKEEP},
    {'V', OWN, "Your Veterans", "veterans", &veteran_contents, HOUSE_VETERANS},
    {'V', FOREIGN, "Veterans", "foreign_veterans", &foreign_veteran_contents, HOUSE_VETERANS},
    {'E', ONCE, "Planetary Events", "events", &event_contents, HOUSE_EVENTS},
    {'X', ONCE, "Paper Map", "paper_map", &paper_contents, HOUSE_PAPER},
    {0},
};

const char *section_subject(const Section *section)
{
    return section->title + (g_str_has_prefix(section->title, "Your ") ? strlen("Your ") : 0);
}
