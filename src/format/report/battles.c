/* The sections about fighting: battles with their protocols, and bombings. */
#include "section.h"

gboolean protocol_is_left_out(const View *view, const SeenBattle *battle)
{
    if (!view->own || !view->own->whole->own_protocols)
        return FALSE;
    FOR_EACH_IN (const BattleGroup, group, battle->groups)
        if (group->race == view->reader && group->in_battle)
            return FALSE;
    return TRUE;
}

/* Prints a table for each race present. */
static void print_groups(Table *table, const View *view, const GArray *groups,
                         void (*print)(const Table *, GString *), GString *out)
{
    for (guint i = 0; i < groups->len; i++) {
        const BattleGroup *group = &g_array_index(groups, BattleGroup, i);
        const KnownRace *race = &view->races[group->race];

        if (i == 0 || group[-1].race != group->race) {
            table_begin(table);
            g_string_append(g_string_append(table->title, race->name), " Groups");
        }
        table_race_row(table, race);
        table_ships(table, group->ships, &group->type, group->tech, group->cargo, group->load);
        table_count(table, "L", "left", group->left);
        table_flag(table, "", "in_battle", group->in_battle, "In_Battle", "Out_Battle");
        if (i + 1 == groups->len || group[1].race != group->race)
            print(table, out);
    }
}

/* Half a line of a protocol. It is copied whole: copying just its length, or appending it to a
 * GString, makes a league game's text reports a tenth slower. */
typedef struct {
    char text[63];
    guint8 length;
} Phrase;

G_STATIC_ASSERT(sizeof(Phrase) > 2 * sizeof(Name) + sizeof " : Destroyed\n");

/* What a protocol says of a group. */
typedef struct {
    Phrase fires, is_hit[2]; /* by Shot.destroyed */
} Phrases;

static void phrase_set(Phrase *phrase, const char *race, const char *type, const char *ending)
{
    char *end = stpcpy(stpcpy(stpcpy(stpcpy(phrase->text, race), " "), type), ending);

    phrase->length = end - phrase->text;
}

static char *phrase_write(char *at, const Phrase *phrase)
{
    memcpy(at, phrase, sizeof *phrase);
    return at + phrase->length;
}

/* Takes the phrases of the battle's groups. */
static void append_shots(const GArray *shots, const Phrases *phrases, GString *out)
{
    const Shot *shot = (const Shot *)shots->data;
    gsize start = out->len, length = 0;

    for (guint i = 0; i < shots->len; i++)
        length += phrases[shot[i].shooter].fires.length +
                  phrases[shot[i].target].is_hit[shot[i].destroyed].length;
    g_string_set_size(out, start + length + sizeof(Phrase));

    char *at = out->str + start;

    for (guint i = 0; i < shots->len; i++) {
        at = phrase_write(at, &phrases[shot[i].shooter].fires);
        at = phrase_write(at, &phrases[shot[i].target].is_hit[shot[i].destroyed]);
    }
    g_string_truncate(out, start + length);
}

static void protocol_text(const View *view, const SeenBattle *battle, GString *out)
{
    g_autofree Phrases *phrases = g_new0(Phrases, battle->groups->len + 1);

    for (guint i = 0; i < battle->groups->len; i++) {
        const BattleGroup *group = &g_array_index(battle->groups, BattleGroup, i);
        const char *race = view->races[group->race].name, *type = group->type.name;

        phrase_set(&phrases[i].fires, race, type, " fires on ");
        phrase_set(&phrases[i].is_hit[FALSE], race, type, " : Shields\n");
        phrase_set(&phrases[i].is_hit[TRUE], race, type, " : Destroyed\n");
    }
    append_shots(battle->shots, phrases, out);
    if (battle->shots->len > 0)
        g_string_append_c(out, '\n');
}

static void battles_text(Table *scratch, const View *view, const char *title, GString *out)
{
    FOR_EACH_IN (const SeenBattle, battle, view->battles) {
        g_autofree char *heading =
            g_strdup_printf("%s (#%d) %s", title, battle->planet, battle->planet_name);

        text_title(heading, out);
        print_groups(scratch, view, battle->groups, table_text, out);
        text_title("Battle Protocol", out);
        if (!protocol_is_left_out(view, battle))
            protocol_text(view, battle, out);
    }
}

static void protocol_json(const SeenBattle *battle, GString *out)
{
    g_autofree Phrases *phrases = g_new0(Phrases, battle->groups->len + 1);

    for (guint i = 0; i < battle->groups->len; i++) {
        Phrase *fires = &phrases[i].fires, *is_hit = phrases[i].is_hit;

        fires->length = g_snprintf(fires->text, sizeof fires->text, "[%u,", i);
        for (int end = FALSE; end <= TRUE; end++)
            is_hit[end].length =
                g_snprintf(is_hit[end].text, sizeof is_hit->text, "%u,%d],", i, end);
    }
    g_string_append_c(out, '[');
    append_shots(battle->shots, phrases, out);
    if (battle->shots->len > 0)
        g_string_truncate(out, out->len - strlen(","));
    g_string_append_c(out, ']');
}

static void battles_json(Table *scratch, const View *view, GString *out)
{
    g_string_append_c(out, '[');
    FOR_EACH_IN (const SeenBattle, battle, view->battles) {
        gboolean left_out = protocol_is_left_out(view, battle);

        json_open(NULL, "\n{", out);
        json_member("planet", cell_count(battle->planet), out);
        json_text("name", battle->planet_name, out);
        json_flag("cut", battle->cut, out);
        if (battle->broken_off)
            json_flag("broken_off", TRUE, out);
        if (left_out)
            json_flag("shots_left_out", TRUE, out);
        json_open("groups", "[", out);
        print_groups(scratch, view, battle->groups, table_json, out);
        g_string_append_c(out, ']');
        json_next("shots", out);
        if (left_out)
            g_string_append(out, "[]");
        else
            protocol_json(battle, out);
        g_string_append_c(out, '}');
    }
    g_string_append_c(out, ']');
}

const Contents battle_contents = {.text = battles_text, .json = battles_json};

void bombing_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    FOR_EACH_IN (const Bombing, hit, view->bombings) {
        table_row(table);
        table_word(table, "W", "race", view->races[hit->attacker].name);
        table_word(table, "O", "owner", view->races[hit->owner].name);
        table_count(table, "#", "planet", hit->planet);
        table_word(table, "N", "name", hit->planet_name);
        table_number(table, "P", "population", hit->population);
        table_number(table, "I", "industry", hit->industry);
        table_word(table, "P", "production", hit->product);
        table_stocks(table, hit->stock);
        table_number(table, "A", "power", hit->power);
        table_flag(table, "", "wiped", hit->wiped, "Wiped", "Damaged");
    }
}
