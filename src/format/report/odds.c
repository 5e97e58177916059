/* The odds of a described battle, in lines short enough for a phone. */
#include "galaxy/format/odds.h"

#include "title.h"

/* "41.2% +/- 1.0" */
static Message *share(const Odds *odds, int hits)
{
    Message *text = message_plain("%.1f%%", 100.0 * hits / odds->runs);

    if (odds->fought)
        say_plain(text, " +/- %.1f", count_up(odds_margin(odds, hits) * 1000) / 10);
    return text;
}

static Message *range(Spread spread, int decimals)
{
    if (spread.least == spread.most)
        return message_plain("%.*f", decimals, spread.most);
    return message_of("%.2f (%.*f to %.*f)", spread.mean, decimals, spread.least, decimals,
                      spread.most);
}

static Message *outcomes(const Odds *odds)
{
    if (!odds->fought)
        return message_of("There is no battle: no ship can hurt an enemy.\n");

    Message *text =
        message_of("Win: %p\nDraw: %p\nLoss: %p\n\n", share(odds, odds->outcomes[WIN]),
                   share(odds, odds->outcomes[DRAW]), share(odds, odds->outcomes[LOSS]));

    if (odds->runs < SIMULATION_RUNS)
        say_plural(text, "From %d run, all that the limit on work allows.\n",
                   "From %d runs, all that the limit on work allows.\n", odds->runs, odds->runs);
    else
        say_plural(text, "From %d run.\n", "From %d runs.\n", odds->runs, odds->runs);
    return say(text, "Margins are for 95%% confidence. In a draw both sides\n"
                     "keep ships. Below: mean (least to most).\n");
}

static Message *age(const Simulation *battle, int turn, const char *source)
{
    int turns = battle->turn - turn;

    if (source)
        return turns ? message_plural("%s's report of turn %d, %d turn ago",
                                      "%s's report of turn %d, %d turns ago", turns, source, turn,
                                      turns)
                     : message_of("%s's report of this turn", source);
    return turns
               ? message_plural("turn %d, %d turn ago", "turn %d, %d turns ago", turns, turn, turns)
               : message_of("this turn's report");
}

/* Its second line is what a player would write to invent such ships. */
static void add_squad(const Simulation *battle, guint place, Message *text)
{
    const Squad *squad = simulation_squad(battle, place);
    const Origin *origin = &g_array_index(battle->origins, Origin, place);
    const double *part = squad->type.part, *tech = squad->tech;
    long long ships = squad->ships;

    if (origin->number)
        say(text, "%lld %s %s, group %d\n", ships, origin->race, squad->type.name, origin->number);
    else if (origin->race)
        say_plain(text, "%lld %s %s\n", ships, origin->race, squad->type.name);
    else
        say_counted(text, "%lld of a new design\n", ships, ships);
    say_plain(text, "  %.9g %d %.9g %.9g %.9g tech %.2f %.2f %.2f %.2f", part[DRIVE],
              squad->type.guns, part[WEAPONS], part[SHIELDS], part[CARGO], tech[DRIVE],
              tech[WEAPONS], tech[SHIELDS], tech[CARGO]);
    if (squad->load > 0)
        say_plain(text, " load %.2f", squad->load);
    if (squad->rank > 0)
        say_plain(text, " rank %d", squad->rank);
    if (origin->turn != NEVER) {
        Message *report = age(battle, origin->turn, origin->source);

        say_plain(text, "\n  %p",
                  origin->real ? message_of("Remembered from %p.", report)
                               : message_of("The design is from %p.", report));
    }
    say_plain(text, "\n  %p\n", message_of("Left: %p", range(battle->odds->survivors[place], 0)));
}

static void add_title(Message *title, Message *text)
{
    say_plain(text, "\n%p", free_title(title));
}

static void add_side(const Simulation *battle, Camp camp, Message *text)
{
    int listed = 0;

    for (guint i = 0; i < battle->squads->len; i++) {
        if (simulation_squad(battle, i)->camp != camp)
            continue;
        if (!listed++)
            add_title(camp == OURS ? message_of("Your Side") : message_of("Their Side"), text);
        add_squad(battle, i, text);
    }
    if (listed)
        say(text, "Bombing power left: %p\n", range(odds_damage(battle->odds, camp, INFINITY), 2));
}

static Message *who_bombs(const Target *target)
{
    const SeenPlanet *planet = target->seen;

    if (target->bombers == OURS)
        return planet ? message_of("Your survivors bomb (#%d) %s:\n", planet->number, planet->name)
                      : message_of("Your survivors bomb a planet:\n");
    return planet ? message_of("Their survivors bomb (#%d) %s:\n", planet->number, planet->name)
                  : message_of("Their survivors bomb a planet:\n");
}

static void add_bombing(const Simulation *battle, Message *text)
{
    const Target *target = &battle->target;
    const Odds *odds = battle->odds;
    Camp camp = target->bombers;

    add_title(message_of("Bombing"), text);
    message_add(text, who_bombs(target));
    say(text, "population %.2f, industry %.2f.\n", target->population, target->industry);
    if (target->turn != NEVER)
        say_plain(text, "%p\n",
                  message_of("Remembered from %p.", age(battle, target->turn, target->source)));
    say(text, "Wiped: %p\n", share(odds, odds_wipes(odds, camp, target->population)));
    say(text, "People killed: %p\n", range(odds_damage(odds, camp, target->population), 2));
    say(text, "Industry ruined: %p\n", range(odds_damage(odds, camp, target->industry), 2));
}

/* A comma is a decimal point here too. */
static void add_misread_number(const char *description, Message *text)
{
    g_autoptr(GRegex) thousand =
        g_regex_new("(?<!\\S)[1-9]\\d{0,2}[.,]\\d{3}(?!\\S)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *word =
        g_regex_match(thousand, description, 0, &match) ? g_match_info_fetch(match, 0) : NULL;
    double value;

    if (word && number_parse(word, &value))
        say(text, "\nTAKE CARE: \"%s\" was read as %.2f.\n", word, value);
}

Message *report_odds(Rules *rules, const View *view, const char *text, gint64 steps, GError **error)
{
    g_autoptr(Simulation) battle = simulation_run(rules, view, text, steps, error);

    if (!battle)
        return NULL;

    Message *answer = outcomes(battle->odds);

    add_misread_number(text, answer);
    FOR_EACH (const char, race, battle->at_peace)
        say(answer,
            "\nYou are at peace with %s. Your ships neither fire\n"
            "first nor bomb until you give the command W %s.\n",
            race, race);
    if (battle->spared && battle->target.kind == NO_TARGET)
        say(answer,
            "\nThe planet is not bombed: you are at peace with its\n"
            "owner. To try that too, add the line \"at #%d %s\".\n",
            battle->spared->number, view->races[battle->spared->owner].name);
    for (Camp camp = 0; camp < CAMPS; camp++)
        add_side(battle, camp, answer);
    if (battle->target.kind != NO_TARGET)
        add_bombing(battle, answer);
    return answer;
}
