/* Tells the odds of a described battle, in lines short enough for a phone. */
#include "galaxy/engine/simulate.h"

#include "scene.h"

enum { RUNS = 10000 };

static const char *const owners[CAMPS] = {"Your", "Their"};

static void add_share(const Odds *odds, const char *label, int hits, GString *out)
{
    g_string_append_printf(out, "%s: %.1f%%", label, 100.0 * hits / odds->runs);
    if (odds->fought)
        g_string_append_printf(out, " +/- %.1f", count_up(odds_margin(odds, hits) * 1000) / 10);
    g_string_append_c(out, '\n');
}

static void add_spread(const char *label, Spread spread, int decimals, GString *out)
{
    if (spread.least == spread.most)
        g_string_append_printf(out, "%s: %.*f\n", label, decimals, spread.most);
    else
        g_string_append_printf(out, "%s: %.2f (%.*f to %.*f)\n", label, spread.mean, decimals,
                               spread.least, decimals, spread.most);
}

static void add_outcomes(const Odds *odds, GString *out)
{
    if (!odds->fought) {
        g_string_append(out, "There is no battle: no ship can hurt an enemy.\n");
        return;
    }
    add_share(odds, "Win", odds->outcomes[WIN], out);
    add_share(odds, "Draw", odds->outcomes[DRAW], out);
    add_share(odds, "Loss", odds->outcomes[LOSS], out);
    g_string_append_printf(out,
                           "\nFrom %d run%s%s.\nMargins are for 95%% confidence. In a draw both "
                           "sides\nkeep ships. Below: mean (least to most).\n",
                           odds->runs, odds->runs == 1 ? "" : "s",
                           odds->runs < RUNS ? ", all that the limit on work allows" : "");
}

static void add_squad(const Squad *squad, const Origin *origin, Spread left, GString *out)
{
    const double *part = squad->type.part, *tech = squad->tech;

    g_string_append_printf(out, "%" G_GINT64_FORMAT, squad->ships);
    if (origin->race)
        g_string_append_printf(out, " %s %s", origin->race, squad->type.name);
    else
        g_string_append(out, " of a new design");
    if (origin->number)
        g_string_append_printf(out, ", group %d", origin->number);
    g_string_append_printf(out, "\n  %.9g %d %.9g %.9g %.9g tech %.2f %.2f %.2f %.2f", part[DRIVE],
                           squad->type.guns, part[WEAPONS], part[SHIELDS], part[CARGO], tech[DRIVE],
                           tech[WEAPONS], tech[SHIELDS], tech[CARGO]);
    if (squad->load > 0)
        g_string_append_printf(out, " load %.2f", squad->load);
    if (squad->rank > 0)
        g_string_append_printf(out, " rank %d", squad->rank);
    add_spread("\n  Left", left, 0, out);
}

static void add_side(const Scene *scene, const Odds *odds, Camp camp, GString *out)
{
    Spread power = odds_damage(odds, camp, INFINITY);
    int listed = 0;

    for (guint i = 0; i < scene->squads->len; i++) {
        if (scene_squad(scene, i)->camp != camp)
            continue;
        if (!listed++)
            g_string_append_printf(out, "\n\t\t%s Side\n\n", owners[camp]);
        add_squad(scene_squad(scene, i), &g_array_index(scene->origins, Origin, i),
                  odds->survivors[i], out);
    }
    if (listed)
        add_spread("Bombing power left", power, 2, out);
}

static void add_bombing(const Target *target, const Odds *odds, GString *out)
{
    g_string_append_printf(out, "\n\t\tBombing\n\n%s survivors bomb ", owners[target->bombers]);
    if (target->seen)
        g_string_append_printf(out, "(#%d) %s", target->seen->number, target->seen->name);
    else
        g_string_append(out, "a planet");
    g_string_append_printf(out, ":\npopulation %.2f, industry %.2f.\n", target->population,
                           target->industry);
    add_share(odds, "Wiped", odds_wipes(odds, target->bombers, target->population), out);
    add_spread("People killed", odds_damage(odds, target->bombers, target->population), 2, out);
    add_spread("Industry ruined", odds_damage(odds, target->bombers, target->industry), 2, out);
}

static gboolean write_odds(Rules *rules, const View *view, const char *text, gint64 steps,
                           GString *out, GError **error)
{
    g_autoptr(Scene) scene = scene_read(rules, view, text, error);

    if (!scene)
        return FALSE;
    g_autoptr(Odds) odds = odds_estimate(rules, scene_squad(scene, 0), (int)scene->squads->len,
                                         (OddsLimits){RUNS, steps});

    if (odds->runs == 0)
        return refuse(error, "this battle is too large to be fought even once within the limit on "
                             "work; try a tenth of the ships on each side");
    add_outcomes(odds, out);
    for (Camp camp = 0; camp < CAMPS; camp++)
        add_side(scene, odds, camp, out);
    if (scene->target.kind != NO_TARGET)
        add_bombing(&scene->target, odds, out);
    return TRUE;
}

Message *simulate(Rules *rules, const View *view, const char *text, gint64 steps, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);

    return write_odds(rules, view, text, steps, out, error) ? message_plain("%s", out->str) : NULL;
}
