/* The time-lapse's data, in the shape of viewer/types/timelapse.d.ts. */
#include "galaxy/format/timelapse.h"

#include "../toolkit/table.h"
#include "page.h"
#include "preview.h"

/* Of a turn: more would hide the planets, and make a long game's file too large to mail. */
enum { FLIGHTS_MAX = 300 };

struct Timelapse {
    const Language *language;
    GString *turns;
    GArray *planets; /* SeenPlanet: as the turns so far have left them */
};

typedef struct {
    int race;
    const Group *group;
    double speed, mass;
} Flight;

#define json_tuple(out, ...)                                                                       \
    append_tuple((const Cell[]){__VA_ARGS__}, G_N_ELEMENTS(((const Cell[]){__VA_ARGS__})), out)

static void append_tuple(const Cell *cells, gsize count, GString *out)
{
    json_open(NULL, "[", out);
    for (gsize i = 0; i < count; i++)
        json_member(NULL, cells[i], out);
    g_string_append_c(out, ']');
}

/* Races are counted from 1 here, and 0 is none. */
static Cell cell_race(int race)
{
    return cell_count(race + 1);
}

static void add_standing(const Standing *standing, gboolean dead, GString *out)
{
    const double *tech = standing->tech;

    json_tuple(out, cell_count(standing->planets), cell_number(standing->population),
               cell_number(standing->industry), cell_number(standing->votes),
               cell_number(tech[DRIVE]), cell_number(tech[WEAPONS]), cell_number(tech[SHIELDS]),
               cell_number(tech[CARGO]), cell_count(dead));
}

static void add_standings(const View *view, GString *out)
{
    json_open("standings", "[", out);
    FOR_EACH_RACE (const KnownRace, race, view)
        add_standing(&race->standing, race->dead, out);
    g_string_append_c(out, ']');
    json_open("teams", "[", out);
    FOR_EACH_IN (const KnownTeam, team, view->teams)
        add_standing(&team->standing, team->races == 0, out);
    g_string_append_c(out, ']');
}

static void add_notices(const View *view, const Language *language, GString *out)
{
    json_open("notices", "[", out);
    FOR_EACH_IN (const Notice, notice, view->notices) {
        g_autoptr(Message) message = notice_message(notice);
        g_autofree char *text = message_text(message, language);

        json_text(NULL, text, out);
    }
    g_string_append_c(out, ']');
}

static void add_changes(GArray *before, const View *view, GString *out)
{
    g_array_set_size(before, view->planet_count);
    json_open("changes", "[", out);
    for (int number = 1; number <= view->planet_count; number++) {
        const SeenPlanet *now = view_planet(view, number);
        SeenPlanet *was = &g_array_index(before, SeenPlanet, number - 1);

        if (was->owner != now->owner || was->size != now->size || strcmp(was->name, now->name) != 0)
            json_tuple(out, cell_count(number), cell_race(now->owner), cell_number(now->size),
                       cell_word(now->name));
        *was = *now;
    }
    g_string_append_c(out, ']');
}

/* A battle's groups are in the order of their races. */
static void add_sides(const SeenBattle *battle, GString *out)
{
    const BattleGroup *groups = (const BattleGroup *)battle->groups->data;

    json_open(NULL, "[", out);
    for (guint i = 0; i < battle->groups->len;) {
        int race = groups[i].race;
        gboolean fought = FALSE;
        gint64 lost = 0;

        for (; i < battle->groups->len && groups[i].race == race; i++) {
            fought |= groups[i].in_battle;
            lost += groups[i].ships - groups[i].left;
        }
        if (fought)
            json_tuple(out, cell_race(race), cell_count(lost));
    }
    g_string_append_c(out, ']');
}

static void add_battles(const View *view, GString *out)
{
    json_open("battles", "[", out);
    FOR_EACH_IN (const SeenBattle, battle, view->battles) {
        json_open(NULL, "[", out);
        json_member(NULL, cell_count(battle->planet), out);
        add_sides(battle, out);
        g_string_append_c(out, ']');
    }
    g_string_append_c(out, ']');
}

static void add_bombings(const View *view, GString *out)
{
    json_open("bombings", "[", out);
    FOR_EACH_IN (const Bombing, hit, view->bombings)
        json_tuple(out, cell_count(hit->planet), cell_race(hit->attacker), cell_race(hit->owner),
                   cell_count(hit->wiped));
    g_string_append_c(out, ']');
}

static void list_flights(const View *view, int place, GArray *flights)
{
    const Race *race = view->races[place].whole;
    g_autofree double *fleet_speeds = race_fleet_speeds(view->rules, race);

    FOR_EACH_IN (const Group, group, race->groups) {
        const ShipType *type = race_type(race, group->type);
        Flight flight = {place, group, group->speed, type_mass(type) * (double)group->ships};

        if (group_watches(group))
            continue;
        if (group->state != IN_SPACE)
            flight.speed = group->fleet == NO_FLEET ? group_speed(view->rules, type, group)
                                                    : fleet_speeds[group->fleet];
        g_array_append_val(flights, flight);
    }
}

static int heavier_first(const void *a, const void *b)
{
    return compare_numbers(((const Flight *)b)->mass, ((const Flight *)a)->mass);
}

static void add_flights(const View *view, GString *out)
{
    g_autoptr(GArray) flights = g_array_new(FALSE, FALSE, sizeof(Flight));

    for (int race = 0; race < view->race_count; race++)
        list_flights(view, race, flights);
    g_array_sort(flights, heavier_first);
    json_open("flights", "[", out);
    for (guint i = 0; i < MIN(flights->len, FLIGHTS_MAX); i++) {
        const Flight *flight = &g_array_index(flights, Flight, i);

        json_tuple(out, cell_race(flight->race), cell_count(flight->group->from),
                   cell_count(flight->group->planet), cell_number(flight->group->distance),
                   cell_number(flight->speed), cell_count((gint64)ceil(flight->mass)));
    }
    g_string_append_c(out, ']');
}

Timelapse *timelapse_new(const Language *language)
{
    Timelapse *timelapse = g_new(Timelapse, 1);

    *timelapse =
        (Timelapse){language, g_string_new("["), g_array_new(FALSE, TRUE, sizeof(SeenPlanet))};
    return timelapse;
}

void timelapse_free(Timelapse *timelapse)
{
    g_string_free(timelapse->turns, TRUE);
    g_array_unref(timelapse->planets);
    g_free(timelapse);
}

void timelapse_add(Timelapse *timelapse, const View *view, const View *ordered)
{
    GString *out = timelapse->turns;

    json_open(NULL, "\n{", out);
    json_member("turn", cell_count(view->turn), out);
    add_standings(view, out);
    add_changes(timelapse->planets, view, out);
    add_battles(view, out);
    add_bombings(view, out);
    add_notices(view, timelapse->language, out);
    add_flights(ordered, out);
    g_string_append_c(out, '}');
}

void timelapse_html(const Timelapse *timelapse, const View *last, GString *out)
{
    static const char *const styles[] = {MAP_STYLES, "viewer/preview.css", "viewer/timelapse.css",
                                         NULL};
    static const char *const scripts[] = {"viewer/timelapse.js", NULL};
    g_autoptr(Message) title = message_of("Time-lapse of %s - Galaxy PLUS", last->name);
    g_autofree char *preview = preview_markup(
        message_of("The time-lapse of %s", last->name),
        message_of("It plays only in a browser that runs its script."), "", timelapse->language);

    page_open(&(Page){.body = "viewer/timelapse.html",
                      .styles = styles,
                      .scripts = scripts,
                      .preface = preview},
              title, timelapse->language, out);
    g_string_append_c(out, '{');
    json_text("name", last->name, out);
    json_member("size", cell_number(last->size), out);
    json_flag("ended", last->ended, out);
    json_open("races", "[", out);
    FOR_EACH_RACE (const KnownRace, race, last)
        json_tuple(out, cell_word(race->name), cell_count(race->winner),
                   cell_count(race->team + 1));
    g_string_append_c(out, ']');
    json_open("teams", "[", out);
    FOR_EACH_IN (const KnownTeam, team, last->teams)
        json_text(NULL, team->name, out);
    g_string_append_c(out, ']');
    json_open("positions", "[", out);
    for (int number = 1; number <= last->planet_count; number++)
        json_tuple(out, cell_number(view_position(last, number).x),
                   cell_number(view_position(last, number).y));
    g_string_append_c(out, ']');
    json_next("turns", out);
    g_string_append_printf(out, "%s]}", timelapse->turns->str);
    page_close(out);
}
