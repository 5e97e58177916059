/* The last turn's battles and bombings from JSON. */
#include "read.h"

#include <string.h>

#define LABEL_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-"

static void read_witnesses(const Reading *reading, const Node *node, GArray *witnesses)
{
    g_autofree gboolean *saw = g_new0(gboolean, reading->game->race_count);

    FOR_EACH_ITEM (item, node, "witnesses")
        saw[load_race_name(reading, &item, NULL, 0)] = TRUE;
    for (int race = 0; race < reading->game->race_count; race++)
        if (saw[race])
            g_array_append_val(witnesses, race);
}

static void read_battle_groups(const Reading *reading, const Node *node, GArray *groups)
{
    int last_race = 0;

    FOR_EACH_ITEM (item, node, "groups") {
        Node type = node_member(&item, "type");
        BattleGroup group = {0};

        node_open(&item,
                  KEYS("race", "type", "ships", "left", "tech", "cargo", "load", "in_battle"), 4);
        group.race = load_race_name(reading, &item, "race", 0);
        if (group.race < last_race)
            node_refuse(&item, "race", "is out of order: a battle's groups go race by race");
        last_race = group.race;
        load_type(&type, 0, &group.type);
        load_ship_tech(&item, &group.type, group.tech);
        load_cargo(&item, &group.cargo, &group.load);
        group.ships = node_whole(&item, "ships", 1, 1, SHIPS_MAX);
        group.left = node_whole(&item, "left", 0, 0, group.ships);
        group.in_battle = node_flag(&item, "in_battle", TRUE);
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
            node_refuse(node, "shots",
                        "is wrong at shot %u: a shot is 0x1 or 0-1, with places in \"groups\"",
                        battle->shots->len + 1);
            return;
        }

        Shot shot = {.shooter = shooter, .target = target, .destroyed = outcome == 'x'};

        g_array_append_val(battle->shots, shot);
    }
}

static void read_battle(const Reading *reading, const Node *node)
{
    if (!node_open(node, KEYS("planet", "witnesses", "groups", "planet_name", "shots", "cut"), 3))
        return;

    Battle *battle = game_add_battle(reading->game, load_planet_number(reading, node, "planet"));

    node_name(node, "planet_name", NAME_PLANET, battle->planet_name);
    read_witnesses(reading, node, battle->witnesses);
    read_battle_groups(reading, node, battle->groups);
    read_shots(node, battle);
    battle->cut = node_flag(node, "cut", FALSE);
}

static void read_bombing(const Reading *reading, const Node *node)
{
    if (!node_open(node,
                   KEYS("planet", "witnesses", "attacker", "owner", "product", "power",
                        "planet_name", "population", "industry", "capital", "materials",
                        "colonists", "wiped"),
                   6))
        return;

    Bombing *bombing = game_add_bombing(reading->game, load_planet_number(reading, node, "planet"));
    const char *product = node_line(node, "product");

    node_name(node, "planet_name", NAME_PLANET, bombing->planet_name);
    read_witnesses(reading, node, bombing->witnesses);
    bombing->attacker = load_race_name(reading, node, "attacker", 0);
    bombing->owner = load_race_name(reading, node, "owner", 0);
    if (product &&
        (product[strspn(product, LABEL_CHARACTERS)] ||
         g_strlcpy(bombing->product, product, sizeof(ProductLabel)) >= sizeof(ProductLabel)))
        node_refuse(node, "product", "must be a product as reports show it, such as Capital");
    bombing->population = node_real(node, "population", 0, 0, PLANET_SIZE_MAX);
    bombing->industry = node_real(node, "industry", 0, 0, PLANET_SIZE_MAX);
    for (Cargo stock = 0; stock < STOCKS; stock++)
        bombing->stock[stock] = node_real(node, stock_keys[stock], 0, 0, AMOUNT_MAX);
    bombing->power = node_real(node, "power", 0, 0, POWER_MAX);
    bombing->wiped = node_flag(node, "wiped", FALSE);
}

void load_events(const Reading *reading, const Node *top)
{
    FOR_EACH_ITEM (item, top, "battles")
        read_battle(reading, &item);
    FOR_EACH_ITEM (item, top, "bombings")
        read_bombing(reading, &item);
}
