/* Warnings for ships that are bound for a planet which is remembered and out of sight. */
#include "galaxy/engine/memory.h"
#include "warnings.h"

typedef void Warner(Warnings *warnings, int planet, const Recollection *recalled);

/* Calls `warn` once for each such planet, in their order. */
static void for_destinations(Warnings *warnings, gboolean only_colonists, Warner *warn)
{
    const View *view = warnings->now;
    g_autofree guint8 *bound = g_malloc0(view->planet_count + 1);
    Recollection recalled;

    FOR_EACH_IN (const Group, group, warnings->flown)
        bound[group->planet] |= !only_colonists || group->cargo == COL;
    for (int planet = 1; planet <= view->planet_count; planet++)
        if (bound[planet] && view_recall(view, planet, &recalled))
            warn(warnings, planet, &recalled);
}

static Message *with_source(const View *view, int source, Message *warning)
{
    if (source != NO_RACE)
        say_plain(warning, " %p",
                  message_of("That is from %s's report.", view->races[source].name));
    return warning;
}

static Message *guns_message(int planet, const char *race, gboolean several, long long ships,
                             int turn)
{
    if (several)
        return message_counted("Ships are bound for #%d, where %s and others had "
                               "%lld armed ships in turn %d.",
                               ships, planet, race, ships, turn);
    return message_plural("Ships are bound for #%d, where %s had %lld armed ship in turn %d.",
                          "Ships are bound for #%d, where %s had %lld armed ships in turn %d.",
                          ships, planet, race, ships, turn);
}

static void warn_of_guns(Warnings *warnings, int planet, const Recollection *recalled)
{
    const View *view = warnings->now;
    const Sighting *sighting = recalled->sighting;
    int turn = sighting->ships_turn, race = NO_RACE;
    gboolean several = FALSE;
    long long ships = 0;

    FOR_EACH_RECALLED (group, view, sighting) {
        if (group->type.guns == 0 || !view_was_hostile(view, group->race, turn))
            continue;
        several |= race != NO_RACE && race != group->race;
        race = group->race;
        ships += group->ships;
    }
    if (race != NO_RACE)
        add_warning(warnings, with_source(view, sighting->ships_source,
                                          guns_message(planet, view->races[race].name, several,
                                                       ships, turn)));
}

void warn_of_remembered_guns(Warnings *warnings)
{
    for_destinations(warnings, FALSE, warn_of_guns);
}

static void warn_of_owner(Warnings *warnings, int planet, const Recollection *recalled)
{
    const View *view = warnings->now;
    int turn = recalled->sighting->planet_turn, source = recalled->sighting->planet_source;

    if (recalled->holder != NO_RACE)
        add_warning(
            warnings,
            with_source(view, source,
                        message_of("Colonists are bound for #%d, where %s lived in turn %d.",
                                   planet, view->races[recalled->holder].name, turn)));
    else if (recalled->planet && recalled->planet->size == 0)
        add_warning(
            warnings,
            with_source(
                view, source,
                message_of("Colonists are bound for #%d, which had no room for any in turn %d.",
                           planet, turn)));
}

void warn_of_remembered_owners(Warnings *warnings)
{
    for_destinations(warnings, TRUE, warn_of_owner);
}
