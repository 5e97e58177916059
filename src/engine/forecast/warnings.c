/* What a player may have overlooked, found by comparing a view with its forecast. */
#include "warnings.h"

/* So many turns are a long wait for a ship. */
enum { LONG_WAIT = 5 };

PlanetLabel planet_label(const View *view, int number)
{
    const SeenPlanet *seen = view_planet(view, number);
    PlanetLabel label;

    if (seen && !g_ascii_isdigit(seen->name[0]))
        name_copy(label.text, seen->name);
    else
        g_snprintf(label.text, sizeof label.text, "#%d", number);
    return label;
}

/* ---- Dangers ---- */

static void warn_of_incoming(Warnings *warnings)
{
    const View *view = warnings->now;
    g_autofree double *mass = g_new0(double, view->planet_count + 1);

    FOR_EACH_IN (const IncomingGroup, group, view->incoming)
        if (at_most(group->distance, group->speed))
            mass[group->planet] += group->mass;
    for (int planet = 1; planet <= view->planet_count; planet++)
        if (mass[planet] > 0)
            warn_of(warnings, "Foreign ships of mass %.2f reach %s next turn.", mass[planet],
                    planet_label(view, planet).text);
}

/* Who is at a planet after the next turn. */
typedef struct {
    gboolean own_ships, own_guns;
    const KnownRace *enemy; /* the last that may fight there */
    int enemies;
} Meeting;

static void add_enemy(const Warnings *warnings, const KnownRace *enemy, Meeting *meetings)
{
    FOR_EACH_IN (const SeenGroup, group, enemy->groups) {
        Meeting *meeting = &meetings[group->planet];
        gboolean threat = g_array_index(enemy->types, ShipType, group->type).guns > 0 &&
                          (meeting->own_ships || warnings->own[group->planet]);

        if ((threat || meeting->own_guns) && meeting->enemy != enemy) {
            meeting->enemy = enemy;
            meeting->enemies++;
        }
    }
}

/* Another race's stance is secret, so only the reader's own wars can be told of. */
static void warn_of_enemies(Warnings *warnings)
{
    const View *view = warnings->next;
    const Race *race = view->own->whole;
    g_autofree Meeting *meetings = g_new0(Meeting, view->planet_count + 1);

    FOR_EACH_IN (const Group, group, race->groups) {
        /* Ships are built after the battles. */
        if (group->number == UNBUILT)
            continue;
        meetings[group_location(group)].own_ships = TRUE;
        meetings[group_location(group)].own_guns |= race_type(race, group->type)->guns > 0;
    }
    for (int other = 0; other < view->race_count; other++)
        if (!race->peace[other])
            add_enemy(warnings, &view->races[other], meetings);
    for (int planet = 1; planet <= view->planet_count; planet++)
        if (meetings[planet].enemies == 1)
            warn_of(warnings, "There may be fighting at %s: you are at war with %s.",
                    planet_label(view, planet).text, meetings[planet].enemy->name);
        else if (meetings[planet].enemies > 1)
            warn_of(warnings,
                    "There may be fighting at %s: you are at war with %s and others there.",
                    planet_label(view, planet).text, meetings[planet].enemy->name);
}

/* A first strike for which the W has been forgotten. Nobody strikes a team mate by mistake. */
static void warn_of_peace(Warnings *warnings)
{
    const View *view = warnings->now;
    g_autofree guint8 *told = g_malloc0(view->planet_count + 1);

    FOR_EACH_IN (const Group, group, warnings->flown) {
        const SeenPlanet *planet = view_planet(view, group->planet);

        if (!planet || planet->owner == NO_RACE || !warnings->race->peace[planet->owner] ||
            group->state != IN_ORBIT || race_type(warnings->race, group->type)->guns == 0 ||
            race_find_group(warnings->race, group->number)->state == IN_ORBIT)
            continue;

        const KnownRace *owner = &view->races[planet->owner];

        if (!told[planet->number] && (owner->team == NO_TEAM || owner->team != view->own->team))
            warn_of(warnings, "Your guns will not bomb %s: you are at peace with %s.",
                    planet_label(view, planet->number).text, owner->name);
        told[planet->number] = TRUE;
    }
}

/* ---- Transport ---- */

static gboolean is_transport(const ShipType *type)
{
    return type->part[DRIVE] > 0 && type->part[CARGO] > 0;
}

static gboolean is_at_route_end(const Warnings *warnings, const Group *group)
{
    return group->fleet == NO_FLEET && warnings->routed_there[group->planet] & 1 << group->cargo;
}

/* Whether a group is loaded and in orbit, and no route will send it off or unload it. */
static gboolean is_idle(const Warnings *warnings, const Group *group)
{
    if (group->state != IN_ORBIT || group->cargo == EMP)
        return FALSE;

    const Planet *own = warnings->own[group->planet];
    const SeenPlanet *later = view_planet(warnings->next, group->planet);

    if (own && own->route[group->cargo] != NO_PLANET && group->fleet == NO_FLEET &&
        is_transport(race_type(warnings->race, group->type)))
        return FALSE;
    return !is_at_route_end(warnings, group) ||
           (group->cargo == COL && later && later->owner != warnings->now->reader);
}

static void warn_of_idle_ships(Warnings *warnings)
{
    FOR_EACH_IN (const Group, group, warnings->race->groups)
        if (is_idle(warnings, group))
            warn_of(warnings, "Group %d stays at %s with %.2f %s aboard.", group->number,
                    planet_label(warnings->now, group->planet).text,
                    group->load * (double)group->ships, cargo_names[group->cargo]);
}

/* Marks a planet that transports come to, and all to which its routes would take them. */
static void mark_served(const Warnings *warnings, int start, guint8 *served, GArray *waiting)
{
    g_array_append_val(waiting, start);
    while (waiting->len > 0) {
        int number = g_array_index(waiting, int, waiting->len - 1);

        g_array_set_size(waiting, waiting->len - 1);
        if (!served[number] && warnings->own[number])
            g_array_append_vals(waiting, warnings->own[number]->route, CARGOES);
        served[number] = TRUE;
    }
}

static void warn_of_empty_routes(Warnings *warnings)
{
    const View *view = warnings->now;
    const Race *race = warnings->race;
    const GArray *planets = view->own->whole_planets;
    g_autofree guint8 *served = g_malloc0(view->planet_count + 1);
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(int));

    FOR_EACH_IN (const Group, group, race->groups)
        if (group->fleet == NO_FLEET && is_transport(race_type(race, group->type)) &&
            !is_idle(warnings, group))
            mark_served(warnings, group->planet, served, waiting);
    FOR_EACH_IN (const Planet, planet, planets)
        if (planet->product.kind == PRODUCT_SHIP &&
            is_transport(race_type(race, planet->product.index)))
            mark_served(warnings, planet->number, served, waiting);
    FOR_EACH_IN (const Planet, planet, planets)
        for (Cargo cargo = 0; cargo < CARGOES && !served[planet->number]; cargo++)
            if (planet->route[cargo] != NO_PLANET)
                warn_of(warnings, "The %s route from %s to %s has no ship to use.",
                        cargo_names[cargo], planet_label(view, planet->number).text,
                        planet_label(view, planet->route[cargo]).text);
}

/* ---- Shipyards ---- */

/* At the planet's free production in this view; INFINITY if it cannot get the materials. */
static double turns_to_ship(const View *view, const Planet *planet)
{
    const ShipType *type = race_type(view->own->whole, planet->product.index);
    double mass = type_mass(type);
    double missing = at_most(mass, planet->stock[MAT]) ? 0 : mass - planet->stock[MAT];
    double work = type_cost_with_mining(view->rules, type, missing, planet->resources);

    if (at_most(work, planet->progress))
        return 1;
    return count_up((work - planet->progress) / view_planet(view, planet->number)->production);
}

static void warn_of_slow_yards(Warnings *warnings)
{
    FOR_EACH_IN (const Planet, planet, warnings->next->own->whole_planets) {
        const Planet *now = warnings->own[planet->number];

        if (planet->product.kind != PRODUCT_SHIP || !now || turns_to_ship(warnings->now, now) <= 1)
            continue;

        double turns = 1 + turns_to_ship(warnings->next, planet);
        const char *type = race_type(warnings->race, planet->product.index)->name;
        PlanetLabel label = planet_label(warnings->now, planet->number);

        if (isinf(turns))
            warn_of(warnings, "%s cannot finish its %s: bring it materials.", label.text, type);
        else if (turns >= LONG_WAIT)
            add_warning(warnings,
                        message_plural("%s needs %.0f turn for its next %s, at this rate.",
                                       "%s needs %.0f turns for its next %s, at this rate.",
                                       (gint64)MIN(turns, G_MAXINT), label.text, turns, type));
    }
}

/* ---- What the forecast cannot know ---- */

static void warn_of_unseen_landings(Warnings *warnings)
{
    const View *view = warnings->next;
    const Race *race = view->own->whole;
    g_autofree guint8 *told = g_malloc0(view->planet_count + 1);

    FOR_EACH_IN (const Group, group, race->groups) {
        if (group->state != IN_ORBIT || group->cargo != COL || !is_at_route_end(warnings, group) ||
            view_planet(view, group->planet) || told[group->planet])
            continue;
        told[group->planet] = TRUE;
        warn_of(warnings, "Colonists reach #%d, which you do not see. They land if they can.",
                group->planet);
    }
}

static void warn_of_unseen_research(Warnings *warnings)
{
    const View *view = warnings->now;

    FOR_EACH_RACE (const KnownRace, mate, view)
        if (mate->team != NO_TEAM && mate->team == view->own->team &&
            (int)mate->planets->len < mate->standing.planets)
            warn_of(warnings, "Research on the planets of %s that you do not see is left out.",
                    mate->name);
}

static void (*const kinds[])(Warnings *warnings) = {
    warn_of_the_end,         warn_of_proposed_votes,  warn_of_incoming,          warn_of_enemies,
    warn_of_peace,           warn_of_remembered_guns, warn_of_remembered_owners, warn_of_debt,
    warn_of_business,        warn_of_idle_ships,      warn_of_empty_routes,      warn_of_slow_yards,
    warn_of_unseen_landings, warn_of_unseen_research,
};

GPtrArray *forecast_warnings(const View *now, const Trial *next)
{
    g_autofree const Planet **own = g_new0(const Planet *, now->planet_count + 1);
    g_autofree guint8 *routed_there = g_malloc0(now->planet_count + 1);
    GPtrArray *messages = g_ptr_array_new_with_free_func((GDestroyNotify)message_free);
    Warnings warnings = {now,          next->view, next->game, next->flown, now->own->whole, own,
                         routed_there, messages,   0};

    FOR_EACH_IN (const Planet, planet, now->own->whole_planets) {
        own[planet->number] = planet;
        for (Cargo cargo = 0; cargo < CARGOES; cargo++)
            routed_there[planet->route[cargo]] |= 1 << cargo;
    }
    for (gsize kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        warnings.count = 0;
        kinds[kind](&warnings);

        int more = warnings.count - WARNINGS_MAX;

        if (more > 0)
            g_ptr_array_add(messages, message_counted("And %d more like that.", more, more));
    }
    return messages;
}
