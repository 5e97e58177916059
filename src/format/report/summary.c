/* The few lines that go in the letter around a packed report. */
#include "galaxy/format/report.h"

#include "../house/house.h"
#include "section.h"

/* Of each kind: battles, bombings, threatened planets. */
enum { ITEMS_MAX = 5 };

typedef struct {
    Message *lines;
    int count; /* including those that are left out */
} Paragraph;

/* Counts an item, and makes its message unless the paragraph is full. */
#define add_item(paragraph, message)                                                               \
    do {                                                                                           \
        if (++(paragraph)->count <= ITEMS_MAX)                                                     \
            message_add((paragraph)->lines, message);                                              \
    } while (0)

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

static void list_battles(const View *view, Paragraph *paragraph)
{
    FOR_EACH_IN (const SeenBattle, battle, view->battles) {
        const SeenPlanet *planet = view_planet(view, battle->planet);
        long long ships = 0, lost = 0, others_lost = 0;

        FOR_EACH_IN (const BattleGroup, group, battle->groups) {
            if (group->race != view->reader) {
                others_lost += group->ships - group->left;
            } else if (group->in_battle) {
                ships += group->ships;
                lost += group->ships - group->left;
            }
        }
        if (ships > 0)
            add_item(
                paragraph,
                message_plural("Battle at %s: you lost %lld of %lld ship, others lost %lld.\n",
                               "Battle at %s: you lost %lld of %lld ships, others lost %lld.\n",
                               ships, battle->planet_name, lost, ships, others_lost));
        else if (planet && planet->owner == view->reader)
            add_item(paragraph,
                     message_of("Others fought at your planet %s.\n", battle->planet_name));
    }
}

static Message *bombing_message(const View *view, const Bombing *hit)
{
    const char *attacker = view->races[hit->attacker].name, *owner = view->races[hit->owner].name;

    if (hit->owner == view->reader)
        return hit->wiped ? message_of("%s wiped out your planet %s.\n", attacker, hit->planet_name)
                          : message_of("%s bombed your planet %s.\n", attacker, hit->planet_name);
    return hit->wiped ? message_of("You wiped out %s, a planet of %s.\n", hit->planet_name, owner)
                      : message_of("You bombed %s, a planet of %s.\n", hit->planet_name, owner);
}

static void list_bombings(const View *view, Paragraph *paragraph)
{
    FOR_EACH_IN (const Bombing, hit, view->bombings)
        if (hit->owner == view->reader || hit->attacker == view->reader)
            add_item(paragraph, bombing_message(view, hit));
}

static int compare_arrivals(const void *a, const void *b)
{
    const IncomingGroup *left = a, *right = b;
    double later = left->distance * right->speed - right->distance * left->speed;

    return (later > 0) - (later < 0);
}

/* The soonest first, since only a few are told of. */
static void list_incoming(const View *view, Paragraph *paragraph)
{
    g_autoptr(GArray) groups = g_array_copy(view->incoming);

    g_array_sort(groups, compare_arrivals);
    FOR_EACH_IN (const IncomingGroup, group, groups) {
        long long turns = (long long)MAX(1, count_up(group->distance / MAX(group->speed, 0.005)));

        add_item(paragraph,
                 message_plural("Incoming to %s: mass %.2f, in %lld turn.\n",
                                "Incoming to %s: mass %.2f, in %lld turns.\n", turns,
                                view_planet(view, group->planet)->name, group->mass, turns));
    }
}

static void add_paragraph(const View *view, void (*list)(const View *, Paragraph *), Message *text)
{
    Paragraph paragraph = {message_new(), 0};

    list(view, &paragraph);

    int more = paragraph.count - ITEMS_MAX;

    say_plain(text, "%s%p", paragraph.count ? "\n" : "", paragraph.lines);
    if (more > 0)
        say_counted(text, "And %d more in the report.\n", more, more);
}

static Message *race_summary(const View *view)
{
    Message *text = message_of("%s in %s, turn %d\n", view->own->name, view->name, view->turn);

    if (view->own->dead)
        say(text, "Your race has left the game.\n");
    else
        add_standing(view, text);
    add_paragraph(view, list_battles, text);
    add_paragraph(view, list_bombings, text);
    add_paragraph(view, list_incoming, text);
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
