/* The few lines that go in the letter around a packed report. */
#include "galaxy/format/report.h"

#include "galaxy/format/house.h"

/* Of each kind: battles, bombings, threatened planets. */
enum { ITEMS_MAX = 5 };

static const char *plural(gint64 count)
{
    return count == 1 ? "" : "s";
}

static void add_standing(const View *view, GString *out)
{
    const Standing *own = &view->own->standing;
    const Race *race = view->own->whole;
    gint64 ships = 0;
    int rank = 1;

    for (guint i = 0; i < race->groups->len; i++)
        ships += race_group(race, i)->ships;
    for (int i = 0; i < view->race_count; i++)
        rank += !at_most(view->races[i].standing.population, own->population);
    g_string_append_printf(out, "Planets: %d, ships: %" G_GINT64_FORMAT "\n", own->planets, ships);
    g_string_append_printf(out, "Population: %.2f (place %d of %d)\n", own->population, rank,
                           view->living_races);
    g_string_append_printf(out, "Industry: %.2f\n", own->industry);
    g_string_append_printf(out, "Drive %.2f, Weapons %.2f, Shields %.2f, Cargo %.2f\n",
                           own->tech[DRIVE], own->tech[WEAPONS], own->tech[SHIELDS],
                           own->tech[CARGO]);
    g_string_append_printf(out, "Votes received: %.2f of %.2f\n", own->votes, view->votes);
    FOR_EACH_HOUSE_FORMAT (house, view->rules, summarise)
        house_formats[house]->summarise(view, out);
}

static void add_battles(const View *view, GPtrArray *items)
{
    for (guint i = 0; i < view->battles->len; i++) {
        const SeenBattle *battle = &g_array_index(view->battles, SeenBattle, i);
        const SeenPlanet *planet = view_planet(view, battle->planet);
        gint64 ships = 0, lost = 0, others_lost = 0;

        for (guint place = 0; place < battle->groups->len; place++) {
            const BattleGroup *group = &g_array_index(battle->groups, BattleGroup, place);

            if (group->race != view->reader) {
                others_lost += group->ships - group->left;
            } else if (group->in_battle) {
                ships += group->ships;
                lost += group->ships - group->left;
            }
        }
        if (ships > 0)
            g_ptr_array_add(items, g_strdup_printf("Battle at %s: you lost %" G_GINT64_FORMAT
                                                   " of %" G_GINT64_FORMAT
                                                   " ship%s, others lost %" G_GINT64_FORMAT ".",
                                                   battle->planet_name, lost, ships, plural(ships),
                                                   others_lost));
        else if (planet && planet->owner == view->reader)
            g_ptr_array_add(
                items, g_strdup_printf("Others fought at your planet %s.", battle->planet_name));
    }
}

static void add_bombings(const View *view, GPtrArray *items)
{
    for (guint i = 0; i < view->bombings->len; i++) {
        const Bombing *hit = &g_array_index(view->bombings, Bombing, i);
        const char *verb = hit->wiped ? "wiped out" : "bombed";

        if (hit->owner == view->reader)
            g_ptr_array_add(items, g_strdup_printf("%s %s your planet %s.",
                                                   view->races[hit->attacker].name, verb,
                                                   hit->planet_name));
        else if (hit->attacker == view->reader)
            g_ptr_array_add(items, g_strdup_printf("You %s %s, a planet of %s.", verb,
                                                   hit->planet_name, view->races[hit->owner].name));
    }
}

static int compare_arrivals(const void *a, const void *b)
{
    const IncomingGroup *left = a, *right = b;
    double later = left->distance * right->speed - right->distance * left->speed;

    return (later > 0) - (later < 0);
}

/* The soonest first, since only a few are told of. */
static void add_incoming(const View *view, GPtrArray *items)
{
    g_autoptr(GArray) groups = g_array_copy(view->incoming);

    g_array_sort(groups, compare_arrivals);
    for (guint i = 0; i < groups->len; i++) {
        const IncomingGroup *group = &g_array_index(groups, IncomingGroup, i);
        gint64 turns = (gint64)MAX(1, count_up(group->distance / MAX(group->speed, 0.005)));

        g_ptr_array_add(items, g_strdup_printf("Incoming to %s: mass %.2f, in %" G_GINT64_FORMAT
                                               " turn%s.",
                                               view_planet(view, group->planet)->name, group->mass,
                                               turns, plural(turns)));
    }
}

static void add_paragraph(const View *view, void (*list)(const View *, GPtrArray *), GString *out)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);

    list(view, items);
    if (items->len > 0)
        g_string_append_c(out, '\n');
    for (guint i = 0; i < MIN(items->len, ITEMS_MAX); i++)
        g_string_append_printf(out, "%s\n", (const char *)items->pdata[i]);
    if (items->len > ITEMS_MAX)
        g_string_append_printf(out, "And %u more in the report.\n", items->len - ITEMS_MAX);
}

void report_summary(const View *view, const Language *language G_GNUC_UNUSED, GString *out)
{
    for (guint i = 0; i < view->broadcast->len; i++)
        g_string_append_printf(out, "%s\n", (const char *)view->broadcast->pdata[i]);
    if (view->broadcast->len > 0)
        g_string_append_c(out, '\n');
    if (!view->own) {
        g_string_append_printf(out, "%s, turn %d\nRaces: %d, battles: %u, bombings: %u\n",
                               view->name, view->turn, view->living_races, view->battles->len,
                               view->bombings->len);
        return;
    }
    g_string_append_printf(out, "%s in %s, turn %d\n", view->own->name, view->name, view->turn);
    if (view->own->dead)
        g_string_append(out, "Your race has left the game.\n");
    else
        add_standing(view, out);
    add_paragraph(view, add_battles, out);
    add_paragraph(view, add_bombings, out);
    add_paragraph(view, add_incoming, out);
}
