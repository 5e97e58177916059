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

static gboolean section_applies(const Section *section, const View *view)
{
    return view->rules->has[section->house] &&
           (!section->contents->applies || section->contents->applies(view));
}

/* Prints a section's one table, or its table for each race in its scope. */
static void print_tables(const Section *section, Table *table, const View *view,
                         void (*print)(const Table *, GString *), GString *out)
{
    int count = section->scope == ONCE ? 1 : view->race_count;

    for (int i = 0; i < count; i++) {
        const KnownRace *race = section->scope == ONCE ? NULL : &view->races[i];

        if (race && (race->whole != NULL) != (section->scope == OWN))
            continue;
        table_begin(table, section->contents->columns);
        if (race && race != view->own) {
            g_string_append(table->title, race->name);
            g_string_append_c(table->title, ' ');
            g_string_append(table->title, section_subject(section));
        } else {
            g_string_append(table->title, section->title);
        }
        section->contents->rows(table, view, race);
        print(table, out);
    }
}

void section_text(const Section *section, Table *table, const View *view, GString *out)
{
    if (section->contents->text)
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

void report_text(const View *view, const char *sections, gint64 time, const Language *language,
                 GString *out)
{
    g_autoptr(Table) table = table_new();

    table->language = language;
    text_heading(view, time, out);
    for (const Section *section = report_sections; section->title; section++) {
        gboolean wanted = !sections || !section->letter || strchr(sections, section->letter);

        if (wanted && section_applies(section, view))
            section_text(section, table, view, out);
    }
}

static Cell cell_boolean(gboolean value)
{
    return cell_flag(value, "", "");
}

/* At full precision, so that a client's formulas give the server's results. */
static void json_constant(const char *key, double value, GString *out)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];

    json_key(key, out);
    g_string_append(out, g_ascii_dtostr(number, sizeof number, value));
}

static void json_house_rules(const Rules *rules, GString *out)
{
    FOR_EACH_HOUSE (house, rules, keys) {
        json_key(house_rules[house]->name, out);
        g_string_append_c(out, '{');
        for (const Setting *key = house_rules[house]->keys; key->section; key++)
            if (setting_is_number(key))
                json_constant(key->key, setting_number(key, rules), out);
        g_string_append_c(out, '}');
    }
}

static void json_rules(const Rules *rules, GString *out)
{
    const struct {
        const char *key;
        double value;
    } constants[] = {
        {"industry_share", rules->industry_share},
        {"population_share", rules->population_share},
        {"research_cost", rules->research_cost},
        {"capital_cost", rules->capital_cost},
        {"ship_cost", rules->ship_cost},
        {"upgrade_cost", rules->upgrade_cost},
        {"speed_factor", rules->speed_factor},
        {"range_factor", rules->range_factor},
        {"radar_factor", rules->radar_factor},
        {"hold_divisor", rules->hold_divisor},
        {"defence_mass", rules->defence_mass},
        {"odds_base", rules->odds_base},
        {"least_chance", rules->least_chance},
        {"bombing_divisor", rules->bombing_divisor},
        {"population_per_vote", rules->population_per_vote},
        {"victory_share", rules->victory_share},
    };

    g_string_append_c(out, '{');
    for (gsize i = 0; i < G_N_ELEMENTS(constants); i++)
        json_constant(constants[i].key, constants[i].value, out);
    json_member("gifts", cell_boolean(rules->gifts), out);
    json_member("alliances", cell_boolean(rules->alliances), out);
    json_member("teams", cell_boolean(rules->teams), out);
    json_house_rules(rules, out);
    g_string_append_c(out, '}');
}

static void json_heading(const View *view, gint64 time, GString *out)
{
    json_member("format", cell_count(JSON_FORMAT), out);
    json_member("server", cell_word(SERVER), out);
    json_member("name", cell_word(view->name), out);
    json_member("race", cell_word(reader_name(view)), out);
    json_member("turn", cell_count(view->turn), out);
    json_member("time", cell_count(time), out);
    json_member("size", cell_number(view->size), out);
    json_member("planet_count", cell_count(view->planet_count), out);
    json_member("player_count", cell_count(view->living_races), out);
    json_member("total_votes", cell_number(view->votes), out);
    json_member("ended", cell_boolean(view->ended), out);
    json_key("winners", out);
    g_string_append_c(out, '[');
    for (int i = 0; i < view->race_count; i++) {
        if (view->races[i].winner) {
            json_separate(out);
            json_value(cell_word(view->races[i].name), out);
        }
    }
    g_string_append_c(out, ']');
    json_member("ruleset", cell_word(view->rules->name), out);
    json_key("rules", out);
    json_rules(view->rules, out);
}

void report_json(const View *view, gint64 time, const Language *language, GString *out)
{
    g_autoptr(Table) table = table_new();

    table->language = language;
    g_string_append_c(out, '{');
    json_heading(view, time, out);
    for (const Section *section = report_sections; section->title; section++) {
        if (!section_applies(section, view))
            continue;
        json_key(section->key, out);
        if (section->contents->json) {
            section->contents->json(table, view, out);
        } else {
            g_string_append_c(out, '[');
            print_tables(section, table, view, table_json, out);
            g_string_append_c(out, ']');
        }
    }
    g_string_append(out, "}\n");
}
