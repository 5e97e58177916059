/* Planets from JSON. */
#include "read.h"

#include "galaxy/base/text.h"

#include <string.h>

static double read_coordinate(const Node *node, const char *key, double side)
{
    double value = node_real(node, key, 0, 0, side), rounded = round2(value);

    if (value == side)
        node_fail(node, "\"%s\" must be below the galaxy's size, whose far edge is 0", key);
    return rounded < side ? rounded : 0;
}

static void check_name(const Game *game, const Node *node, Planet *planet, NameTable *names)
{
    guint64 number;

    if (planet->name[0] != '0' &&
        g_ascii_string_to_unsigned(planet->name, 10, 1, game->planet_count, &number, NULL) &&
        (int)number != planet->number)
        node_fail(node, "\"name\" is another planet's number");
    name_table_add(names, node, "name", planet->name);
}

static Product read_named_product(const Node *node, ProductKind kind, NameTable *names,
                                  const char *name)
{
    int index = name_table_find(names, name);

    if (index < 0 && kind == PRODUCT_SHIP)
        node_fail(node, "\"production\" names a ship type that the owner does not have");
    else if (index < 0)
        node_fail(node, "\"production\" names a science that the owner does not have");
    return (Product){kind, index};
}

static Product read_product(const Reading *reading, const Node *node, int owner)
{
    const char *text = node_text(node, "production");
    g_autofree char *word = g_strstrip(g_strdup(text ? text : "CAP"));
    char *name = strchr(word, ' ');
    Product product = product_of_keyword(word);

    if (product.kind != PRODUCT_NONE) {
        if (!reading->game->rules->has[product_house(product)])
            refuse_house_key(reading->game->rules, product_house(product), node, "production");
        return product;
    }
    if (name)
        *name++ = '\0';
    if (name && g_ascii_strcasecmp(word, "SHIP") == 0)
        return read_named_product(node, PRODUCT_SHIP, reading->types->pdata[owner], name);
    if (name && g_ascii_strcasecmp(word, "SCIENCE") == 0)
        return read_named_product(node, PRODUCT_SCIENCE, reading->sciences->pdata[owner], name);
    node_fail(node, "\"production\" must be CAP, MAT, DRIVE, WEAPONS, SHIELDS, CARGO, SCIENCE name "
                    "or SHIP name");
    return (Product){PRODUCT_CAP, 0};
}

static void read_routes(const Reading *reading, const Node *node, Planet *planet)
{
    Node routes = node_member(node, "routes");
    const char *key;
    json_t *value;

    if (routes.json && !json_is_object(routes.json))
        node_fail(node, "\"routes\" must be an object in { }");
    json_object_foreach (routes.json, key, value) {
        int cargo = text_keyword(key, cargo_names);

        if (cargo < 0) {
            node_fail(node, "\"routes\" may have only the keys COL, CAP, MAT and EMP");
        } else if (node_has(&routes, key)) {
            if (planet->route[cargo])
                node_fail(&routes, "\"%s\" is given twice", key);
            planet->route[cargo] = load_planet_number(reading, &routes, key);
            if (planet->route[cargo] == planet->number)
                node_fail(&routes, "\"%s\" leads to the planet itself", key);
        }
    }
}

/* The first key that says something which only an owned planet can have, or NULL. */
static const char *sign_of_life(const Node *node, const Planet *planet)
{
    for (Cargo cargo = 0; cargo < CARGOES; cargo++)
        if (planet->route[cargo])
            return "routes";
    if (planet->population || planet->industry)
        return planet->population ? "population" : "industry";
    if (planet->progress || planet->spent)
        return planet->progress ? "progress" : "spent";
    return node_has(node, "production") ? "production" : NULL;
}

static void read_economy(const Reading *reading, const Node *node, Planet *planet)
{
    read_routes(reading, node, planet);
    if (planet->owner == NO_RACE) {
        if (sign_of_life(node, planet))
            node_fail(node, "\"%s\" needs an \"owner\"", sign_of_life(node, planet));
        return;
    }
    if (reading->game->races[planet->owner].dead)
        node_fail(node, "\"owner\" is a dead race");
    planet->product = read_product(reading, node, planet->owner);
    if (planet->progress > 0 && planet->product.kind != PRODUCT_SHIP)
        node_fail(node, "\"progress\" needs a \"production\" of ships");
}

void load_planets(Reading *reading, const Node *top)
{
    Game *game = reading->game;
    g_autoptr(NameTable) names = name_table_new();
    g_autofree gboolean *seen = g_new0(gboolean, game->planet_count + 1);

    FOR_EACH_ITEM (item, top, "planets") {
        if (!fields_open(&item, planet_fields, NULL))
            return;

        Planet *planet = game_planet(game, load_planet_number(reading, &item, "number"));

        if (seen[planet->number])
            node_fail(&item, "\"number\" is taken by another planet");
        seen[planet->number] = TRUE;
        fields_read(reading, &item, planet_fields, planet);
        check_name(game, &item, planet, names);
        planet->x = read_coordinate(&item, "x", game->size);
        planet->y = read_coordinate(&item, "y", game->size);
        read_economy(reading, &item, planet);
    }
}
