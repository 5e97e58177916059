/* The last turn's battles and bombings from JSON. */
#include "read.h"

#include <string.h>

#define LABEL_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-"

static void read_battle_groups(const Reading *reading, const Node *node, GArray *groups)
{
    int last_race = 0;

    FOR_EACH_ITEM (item, node, "groups") {
        Node type = node_member(&item, "type");
        BattleGroup group = {.cargo = EMP, .in_battle = TRUE};

        fields_open(&item, battle_group_fields, NULL);
        fields_read(reading, &item, battle_group_fields, &group);
        if (group.race < last_race)
            node_fail(&item, "\"race\" is out of order: a battle's groups go race by race");
        last_race = group.race;
        load_type(&type, 0, &group.type);
        load_ship_tech(&item, &group.type, group.tech);
        check_cargo(&item, &group.cargo, group.load);
        group.left = node_whole(&item, "left", 0, 0, group.ships);
        g_array_append_val(groups, group);
    }
}

/* A place among `count` groups, read from the text and passed; -1 if there is none. */
static gint64 take_place(const char **text, guint count)
{
    if (!g_ascii_isdigit(**text))
        return -1;

    guint64 place = g_ascii_strtoull(*text, (char **)text, 10);

    return place < count ? (gint64)place : -1;
}

static void read_shots(const Node *node, Battle *battle)
{
    const char *text = node_text(node, "shots");

    while (text && *(text += strspn(text, " "))) {
        gint64 shooter = take_place(&text, battle->groups->len), target = -1;
        char outcome = *text;

        if (outcome == 'x' || outcome == '-') {
            text++;
            target = take_place(&text, battle->groups->len);
        }
        if (shooter < 0 || target < 0) {
            node_fail(
                node,
                "\"shots\" is wrong at shot %u: a shot is 0x1 or 0-1, with places in \"groups\"",
                battle->shots->len + 1);
            return;
        }

        Shot shot = {.shooter = shooter, .target = target, .destroyed = outcome == 'x'};

        g_array_append_val(battle->shots, shot);
    }
}

static void read_battle(const Reading *reading, const Node *node)
{
    if (!fields_open(node, battle_fields, NULL))
        return;

    Battle *battle = game_add_battle(reading->game, load_planet_number(reading, node, "planet"));

    fields_read(reading, node, battle_fields, battle);
    read_battle_groups(reading, node, battle->groups);
    read_shots(node, battle);
}

void load_product_label(const Node *node, const char *key, ProductLabel label)
{
    const char *product = node_line(node, key);

    if (product && (product[strspn(product, LABEL_CHARACTERS)] ||
                    g_strlcpy(label, product, sizeof(ProductLabel)) >= sizeof(ProductLabel)))
        node_fail(node, "\"%s\" must be a product as reports show it, such as Capital", key);
}

static void read_bombing(const Reading *reading, const Node *node)
{
    if (!fields_open(node, bombing_fields, NULL))
        return;

    Bombing *bombing = game_add_bombing(reading->game, load_planet_number(reading, node, "planet"));
    Node science = node_member(node, "science");

    fields_read(reading, node, bombing_fields, bombing);
    if (node_has(node, "science"))
        load_science(&science, &bombing->science);
    load_product_label(node, "product", bombing->product);
}

void load_events(const Reading *reading, const Node *top)
{
    FOR_EACH_ITEM (item, top, "battles")
        read_battle(reading, &item);
    FOR_EACH_ITEM (item, top, "bombings")
        read_bombing(reading, &item);
}
