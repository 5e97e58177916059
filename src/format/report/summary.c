/* The few lines that go in the letter around a packed report. */
#include "galaxy/format/report.h"

#include "../house/house.h"
#include "galaxy/engine/forecast.h"
#include "galaxy/format/treaty.h"
#include "section.h"

/* Of each kind: battles, bombings, threatened planets. */
enum { ITEMS_MAX = 5 };

/* Something to tell of. Those that weigh most are told: by grade, and within a grade by amount. */
typedef struct {
    const void *subject;
    int grade;
    double amount;
} Item;

typedef struct {
    void (*list)(const View *view, GArray *items);
    Message *(*tell)(const View *view, const void *subject);
    GCompareFunc order; /* of the items that are told; NULL for the weightiest first */
} Paragraph;

static void add_item(GArray *items, const void *subject, int grade, double amount)
{
    g_array_append_vals(items, &(Item){subject, grade, amount}, 1);
}

static void add_standing(const View *view, Message *text)
{
    const Standing *own = &view->own->standing;
    gint64 ships = 0;
    int rank = 1;

    FOR_EACH_IN (const Group, group, view->own->whole->groups)
        ships += group->ships;
    FOR_EACH_RACE (const KnownRace, race, view)
        rank += !at_most(race->standing.population, own->population);
    say(text, "Planets: %d, ships: %lld\n", own->planets, (long long)ships);
    say(text, "Population: %.2f (place %d of %d)\n", own->population, rank, view->living_races);
    say(text, "Industry: %.2f\n", own->industry);
    say(text, "Drive %.2f, Weapons %.2f, Shields %.2f, Cargo %.2f\n", own->tech[DRIVE],
        own->tech[WEAPONS], own->tech[SHIELDS], own->tech[CARGO]);
    say(text, "Votes received: %.2f of %.2f\n", own->votes, view->votes);
    message_add(text, house_summary(view));
}

typedef struct {
    long long ships, lost, others_lost;
    double mass_lost, others_mass_lost;
} Toll;

static Toll toll_of(const View *view, const SeenBattle *battle)
{
    Toll toll = {0};

    FOR_EACH_IN (const BattleGroup, group, battle->groups) {
        gint64 lost = group->ships - group->left;

        if (group->race != view->reader) {
            toll.others_lost += lost;
            toll.others_mass_lost += (double)lost * type_mass(&group->type);
        } else if (group->in_battle) {
            toll.ships += group->ships;
            toll.lost += lost;
            toll.mass_lost += (double)lost * type_mass(&group->type);
        }
    }
    return toll;
}

/* A loss is weighed by its mass, which is what it costs to build again. */
static void list_battles(const View *view, GArray *items)
{
    enum { WATCHED, UNHURT, HURT };

    FOR_EACH_IN (const SeenBattle, battle, view->battles) {
        const SeenPlanet *planet = view_planet(view, battle->planet);
        Toll toll = toll_of(view, battle);

        if (toll.lost > 0)
            add_item(items, battle, HURT, toll.mass_lost);
        else if (toll.ships > 0 || (planet && planet->owner == view->reader))
            add_item(items, battle, toll.ships > 0 ? UNHURT : WATCHED, toll.others_mass_lost);
    }
}

static Message *tell_battle(const View *view, const void *subject)
{
    const SeenBattle *battle = subject;
    Toll toll = toll_of(view, battle);

    if (toll.ships == 0)
        return message_of("Others fought at your planet %s.\n", battle->planet_name);
    return message_plural("Battle at %s: you lost %lld of %lld ship, others lost %lld.\n",
                          "Battle at %s: you lost %lld of %lld ships, others lost %lld.\n",
                          toll.ships, battle->planet_name, toll.lost, toll.ships, toll.others_lost);
}

/* Hits taken before hits dealt, planets wiped before those that stand, and then by the dead. */
static void list_bombings(const View *view, GArray *items)
{
    FOR_EACH_IN (const Bombing, hit, view->bombings)
        if (hit->owner == view->reader || hit->attacker == view->reader)
            add_item(items, hit, 2 * (hit->owner == view->reader) + (hit->wiped != FALSE),
                     MIN(hit->power, hit->population));
}

static Message *tell_bombing(const View *view, const void *subject)
{
    const Bombing *hit = subject;
    const char *attacker = view->races[hit->attacker].name, *owner = view->races[hit->owner].name;

    if (hit->owner == view->reader)
        return hit->wiped ? message_of("%s wiped out your planet %s.\n", attacker, hit->planet_name)
                          : message_of("%s bombed your planet %s.\n", attacker, hit->planet_name);
    return hit->wiped ? message_of("You wiped out %s, a planet of %s.\n", hit->planet_name, owner)
                      : message_of("You bombed %s, a planet of %s.\n", hit->planet_name, owner);
}

static double turns_to_arrive(const IncomingGroup *group)
{
    return MAX(1, count_up(group->distance / MAX(group->speed, 0.005)));
}

/* By mass and by nearness, so that neither near drones nor far fleets hide the real danger. */
static void list_incoming(const View *view, GArray *items)
{
    FOR_EACH_IN (const IncomingGroup, group, view->incoming)
        add_item(items, group, 0, group->mass / turns_to_arrive(group));
}

static Message *tell_incoming(const View *view, const void *subject)
{
    const IncomingGroup *group = subject;
    long long turns = (long long)turns_to_arrive(group);

    return message_plural("Incoming to %s: mass %.2f, in %lld turn.\n",
                          "Incoming to %s: mass %.2f, in %lld turns.\n", turns,
                          view_planet(view, group->planet)->name, group->mass, turns);
}

static int soonest_first(const void *a, const void *b)
{
    return compare_numbers(turns_to_arrive(((const Item *)a)->subject),
                           turns_to_arrive(((const Item *)b)->subject));
}

static int weightiest_first(const void *first, const void *second)
{
    const Item *a = first, *b = second;

    return a->grade != b->grade ? b->grade - a->grade : compare_numbers(b->amount, a->amount);
}

static void add_paragraph(const View *view, Paragraph paragraph, Message *text)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));

    paragraph.list(view, items);
    if (items->len == 0)
        return;

    int more = (int)items->len - ITEMS_MAX;

    g_array_sort(items, weightiest_first);
    g_array_set_size(items, MIN(items->len, ITEMS_MAX));
    if (paragraph.order)
        g_array_sort(items, paragraph.order);
    say_plain(text, "\n");
    FOR_EACH_IN (const Item, item, items)
        message_add(text, paragraph.tell(view, item->subject));
    if (more > 0)
        say_counted(text, "And %d more in the report.\n", more, more);
}

static void add_below(Message *text, Message *paragraph)
{
    say_plain(text, "%s%p", message_is_empty(paragraph) ? "" : "\n", paragraph);
}

static Message *race_summary(const View *view)
{
    g_autofree const char **names = names_in_view(view);
    Message *text = message_of("%s in %s, turn %d\n", view->own->name, view->name, view->turn);

    if (view->own->dead)
        say(text, "Your race has left the game.\n");
    else
        add_standing(view, text);
    add_paragraph(view, (Paragraph){list_battles, tell_battle, NULL}, text);
    add_paragraph(view, (Paragraph){list_bombings, tell_bombing, NULL}, text);
    add_paragraph(view, (Paragraph){list_incoming, tell_incoming, soonest_first}, text);

    add_below(text, forecast_neglect(view));
    if (!view->ended)
        add_below(text, treaties_waiting(view->own->whole, names, view->reader, view->turn));
    return text;
}

static Message *game_summary(const View *view)
{
    return message_of("%s, turn %d\nRaces: %d, battles: %u, bombings: %u\n", view->name, view->turn,
                      view->living_races, view->battles->len, view->bombings->len);
}

void report_summary(const View *view, const Language *language, GString *out)
{
    g_autoptr(GPtrArray) broadcast = broadcast_lines(view, language);
    g_autoptr(Message) summary = view->own ? race_summary(view) : game_summary(view);

    FOR_EACH (const char, line, broadcast)
        g_string_append_printf(out, "%s\n", line);
    if (broadcast->len > 0)
        g_string_append_c(out, '\n');
    message_append(summary, language, out);
}
