/* A whole report, as text or as JSON: the heading, and then each section. */
#include "galaxy/format/report.h"

#include "galaxy/engine/house.h"
#include "section.h"

#include <time.h>

#define SERVER "galaxyd " GALAXY_VERSION

enum { JSON_FORMAT = 1 };

static const char *reader_name(const View *view)
{
    return view->own ? view->own->name : "GM";
}

/* Prints a section's one table, or its table for each race in its scope. */
static void print_tables(const Section *section, Table *table, const View *view,
                         void (*print)(const Table *, GString *), GString *out)
{
    int count = section->scope == ONCE ? 1 : view->race_count;

    for (int i = 0; i < count; i++) {
        const KnownRace *race = section->scope == ONCE ? NULL : &view->races[i];

        if (race && (race->whole != NULL) != (section->scope != FOREIGN))
            continue;
        table_begin(table);
        if (race && race != view->own) {
            g_string_append(table->title, race->name);
            g_string_append_c(table->title, ' ');
            g_string_append(table->title, section_subject(section));
        } else {
            g_string_append(table->title, section->title);
        }
        section->rows(table, view, race);
        print(table, out);
    }
}

void section_text(const Section *section, Table *table, const View *view, GString *out)
{
    if (section->contents)
        section->contents->text(table, view, section->title, out);
    else
        print_tables(section, table, view, table_text, out);
}

static void text_heading(const View *view, gint64 time, GString *out)
{
    time_t seconds = time;
    struct tm utc = {0};
    char date[64] = "\n";

    /* Clients expect this very form, in English whatever the locale. It brings its line end. */
    gmtime_r(&seconds, &utc);
    asctime_r(&utc, date);
    g_string_append_printf(out,
                           "         %s Report for Galaxy PLUS %s Turn %d %s"
                           "                Galaxy PLUS version 1.7 - " SERVER "\n\n"
                           "                Size: ",
                           reader_name(view), view->name, view->turn, date);
    cell_append(view->size == floor(view->size) ? cell_count((gint64)view->size)
                                                : cell_number(view->size),
                out);
    g_string_append_printf(out, "  Planets: %d  Players: %d\n\n", view->planet_count,
                           view->living_races);
}

static gboolean is_in_whole_text(const Section *section, const View *view)
{
    return !section->on_request || (section->wanted && section->wanted(view));
}

void report_text(const View *view, const char *sections, gint64 time, const Language *language,
                 GString *out)
{
    g_autoptr(Table) table = table_new(language);

    text_heading(view, time, out);
    FOR_EACH_SECTION (section, house, view->rules) {
        int letter = house == CLASSIC ? section->letter : house_rules[house]->letter;
        gboolean wanted =
            sections ? !letter || strchr(sections, letter) : is_in_whole_text(section, view);

        if (wanted && (section->scope != MASTER || !view->own))
            section_text(section, table, view, out);
    }
}

static void json_house_rules(const Rules *rules, GString *out)
{
    FOR_EACH_HOUSE (house, rules, keys) {
        json_open(house_rules[house]->name, "{", out);
        for (const Setting *key = house_rules[house]->keys; key->section; key++)
            if (setting_is_number(key))
                json_exact(key->key, setting_number(key, rules), out);
        g_string_append_c(out, '}');
    }
}

static void json_rules(const Rules *rules, GString *out)
{
    json_open("rules", "{", out);
    json_exact("industry_share", rules->industry_share, out);
    json_exact("population_share", rules->population_share, out);
    json_exact("research_cost", rules->research_cost, out);
    json_exact("capital_cost", rules->capital_cost, out);
    json_exact("ship_cost", rules->ship_cost, out);
    json_exact("upgrade_cost", rules->upgrade_cost, out);
    json_exact("speed_factor", rules->speed_factor, out);
    json_exact("range_factor", rules->range_factor, out);
    json_exact("radar_factor", rules->radar_factor, out);
    json_exact("hold_divisor", rules->hold_divisor, out);
    json_exact("defence_mass", rules->defence_mass, out);
    json_exact("odds_base", rules->odds_base, out);
    json_exact("least_chance", rules->least_chance, out);
    json_exact("bombing_divisor", rules->bombing_divisor, out);
    json_exact("population_per_vote", rules->population_per_vote, out);
    json_exact("victory_share", rules->victory_share, out);
    json_flag("gifts", rules->gifts, out);
    json_flag("alliances", rules->alliances, out);
    json_flag("teams", rules->teams, out);
    json_house_rules(rules, out);
    g_string_append_c(out, '}');
}

static void json_heading(const View *view, gint64 time, GString *out)
{
    json_member("format", cell_count(JSON_FORMAT), out);
    json_text("server", SERVER, out);
    json_text("name", view->name, out);
    json_text("race", reader_name(view), out);
    json_member("turn", cell_count(view->turn), out);
    json_member("time", cell_count(time), out);
    json_member("size", cell_number(view->size), out);
    json_member("planet_count", cell_count(view->planet_count), out);
    json_member("player_count", cell_count(view->living_races), out);
    json_member("total_votes", cell_number(view->votes), out);
    json_flag("ended", view->ended, out);
    json_open("winners", "[", out);
    FOR_EACH_RACE (const KnownRace, race, view)
        if (race->winner)
            json_text(NULL, race->name, out);
    g_string_append_c(out, ']');
    json_text("ruleset", view->rules->name, out);
    json_rules(view->rules, out);
}

void report_json(const View *view, gint64 time, const Language *language, GString *out)
{
    g_autoptr(Table) table = table_new(language);

    g_string_append_c(out, '{');
    json_heading(view, time, out);
    FOR_EACH_SECTION (section, house, view->rules) {
        if ((section->scope == MASTER && view->own) ||
            (view->as_sent && view->revision < section->since))
            continue;
        json_next(section->key, out);
        if (section->contents) {
            section->contents->json(table, view, out);
        } else {
            g_string_append_c(out, '[');
            print_tables(section, table, view, table_json, out);
            g_string_append_c(out, ']');
        }
    }
    g_string_append(out, "}\n");
}
