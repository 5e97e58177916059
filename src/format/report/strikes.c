/* What a forecast says of strikes, in lines short enough for a phone. */
#include "strikes.h"

#include "title.h"

/* Odds from fewer runs are called rough. */
enum { ENOUGH_RUNS = 100 };

/* Only what happened in every run is 100, and only what happened in none is 0. */
static int percent(const Odds *odds, int hits)
{
    int rounded = (200 * hits + odds->runs) / (2 * odds->runs);

    return hits == 0 || hits == odds->runs ? rounded : CLAMP(rounded, 1, 99);
}

static Message *meeting(const View *view, const Strike *strike)
{
    long long ours = strike->ships[OURS], theirs = strike->ships[THEIRS];

    if (!strike_has_enemy(strike))
        return message_plural("Your %lld ship arrives with bombing power %.2f.",
                              "Your %lld ships arrive with bombing power %.2f.", ours, ours,
                              strike->power);
    if (strike->enemies == 0)
        return message_plural("Your %lld ship meets no enemy ships.",
                              "Your %lld ships meet no enemy ships.", ours, ours);

    const char *enemy = view->races[strike->enemy].name;

    if (strike->enemies == 1)
        return message_plural("Your %lld ship meets %lld of %s.",
                              "Your %lld ships meet %lld of %s.", ours, ours, theirs, enemy);
    return message_plural("Your %lld ship meets %lld of %s and others.",
                          "Your %lld ships meet %lld of %s and others.", ours, ours, theirs, enemy);
}

static void add_line(Message *text, Message *line)
{
    say_plain(text, "  %p\n", line);
}

static void add_battle(const Strike *strike, Message *text)
{
    const Odds *odds = strike->odds;

    if (!odds->fought) {
        add_line(text, message_of("There is no battle: no ship can hurt an enemy."));
        return;
    }
    add_line(text,
             message_of("Win %d%%, draw %d%%, loss %d%%.", percent(odds, odds->outcomes[WIN]),
                        percent(odds, odds->outcomes[DRAW]), percent(odds, odds->outcomes[LOSS])));
    add_line(text, message_of("On average you lose %.1f ships, and they %.1f.",
                              strike_losses(strike, OURS), strike_losses(strike, THEIRS)));
    if (odds->runs < ENOUGH_RUNS)
        add_line(text,
                 message_plural("This is rough: it rests on %d run.",
                                "This is rough: it rests on %d runs.", odds->runs, odds->runs));
}

static void add_bombing(const View *view, const Strike *strike, Message *text)
{
    const Odds *odds = strike->odds;
    const char *owner = view->races[strike->seen->owner].name;
    double people = strike->seen->population;
    Spread killed = odds_damage(odds, strike->bombers, people);
    int wipes = odds_wipes(odds, strike->bombers, people);

    if (strike->bombers == THEIRS && killed.most > 0)
        add_line(text, message_of("Their bombs kill about %.0f of your %.0f people.", killed.mean,
                                  people));
    else if (strike->bombers == OURS && killed.most > 0)
        add_line(text, message_of("Your bombs kill about %.0f of the %.0f people of %s.",
                                  killed.mean, people, owner));
    else if (strike->bombers == OURS)
        add_line(text, message_of("You have no guns left to bomb %s with.", owner));
    if (wipes == odds->runs)
        add_line(text, message_of("The planet is wiped out."));
    else if (wipes > 0)
        add_line(text,
                 message_of("The chance that it is wiped out is %d%%.", percent(odds, wipes)));
}

/* Of a remembered planet that has no enemy. */
static Message *what_it_was(const View *view, const Recollection *recalled)
{
    const SeenPlanet *planet = recalled->planet;

    if (!planet)
        return message_of("A battle in turn %d left no enemy ships there.", recalled->turn);

    int turn = recalled->sighting->planet_turn;

    if (planet->owner == NO_RACE)
        return message_of("In turn %d it was uninhabited.", turn);
    if (planet->owner == view->reader)
        return message_of("In turn %d it was yours.", turn);
    return recalled->holder == NO_RACE
               ? message_of("In turn %d %s had it, and has left the game.", turn,
                            view->races[planet->owner].name)
               : message_of("In turn %d %s had it, with whom you are at peace.", turn,
                            view->races[planet->owner].name);
}

static void add_source(const View *view, int source, Message *text)
{
    if (source != NO_RACE)
        add_line(text, message_of("That is from %s's report.", view->races[source].name));
}

static void add_two_ages(const View *view, const Sighting *sighting, Message *text)
{
    const char *of_ships = view_source_name(view, sighting->ships_source);
    const char *of_planet = view_source_name(view, sighting->planet_source);

    add_line(text, message_of("From memory: the ships of turn %d, the planet of turn %d.",
                              sighting->ships_turn, sighting->planet_turn));
    if (of_ships)
        add_line(text, message_of("The ships are from %s's report.", of_ships));
    if (of_planet)
        add_line(text, message_of("The planet is from %s's report.", of_planet));
}

static void add_memory(const View *view, const Strike *strike, Message *text)
{
    const Sighting *sighting = strike->recalled.sighting;
    const char *source = view_source_name(view, sighting->ships_source);
    int turn = sighting->ships_turn;

    if (!strike_has_enemy(strike)) {
        add_line(text, what_it_was(view, &strike->recalled));
        add_source(view, strike->recalled.planet ? sighting->planet_source : sighting->ships_source,
                   text);
    } else if (strike->bombers == OURS && sighting->planet_turn != turn) {
        add_two_ages(view, sighting, text);
    } else {
        add_line(text, source ? message_of("From memory: %s saw this in turn %d.", source, turn)
                              : message_of("From memory: you last saw this in turn %d.", turn));
    }
}

static void add_strike(const View *view, const Strike *strike, Message *text)
{
    say_plain(text, "- %s: %p\n", planet_label(view, strike->planet).text, meeting(view, strike));
    if (strike->recalled.sighting)
        add_memory(view, strike, text);
    if (strike->unasked)
        add_line(text, strike->recalled.sighting
                           ? message_of("A race that has fought you may do so again.")
                           : message_of("A race that fought you last turn may do so again."));
    if (strike_has_enemy(strike) && !strike->odds)
        add_line(text, message_of("This is too large for a forecast; try #simulate."));
    if (strike->odds && strike->enemies > 0)
        add_battle(strike, text);
    if (strike->odds && strike->bombers != CAMPS)
        add_bombing(view, strike, text);
}

static void add_list(const View *view, const StrikeList *list, Message *heading, Message *text)
{
    say_plain(text, "%p\n", heading);
    FOR_EACH_IN (const Strike, strike, list->told)
        add_strike(view, strike, text);
    if (list->left_out > 0)
        say_counted(text, "- And %d more, where you seem to risk less.\n", list->left_out,
                    list->left_out);
    say_plain(text, "\n");
}

Message *strikes_section(const View *view, const Strikes *strikes)
{
    Message *text = message_new();

    if (strikes->seen.told->len + strikes->blind.told->len > 0)
        message_add(text, free_title(message_of("Strikes")));
    if (strikes->seen.told->len > 0)
        add_list(view, &strikes->seen,
                 message_of("If the ships that you see stay and no others come, worst first:"),
                 text);
    if (strikes->blind.told->len > 0)
        add_list(view, &strikes->blind,
                 message_of("You do not see these planets, so the outcome is unknown:"), text);
    return text;
}
