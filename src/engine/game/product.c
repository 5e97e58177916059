/* The words for what a planet makes. */
#include "galaxy/base/text.h"
#include "galaxy/engine/house.h"

/* Finds a house product's row, and the house rule that has it. */
static House find_house_product(int index, const HouseProduct **row)
{
    for (House house = CLASSIC + 1; house < HOUSES; house++)
        for (*row = house_rules[house]->products; *row && (*row)->keyword; ++*row)
            if ((*row)->index == index)
                return house;
    g_assert_not_reached();
}

House product_house(Product product)
{
    const HouseProduct *row;

    return product.kind == PRODUCT_HOUSE ? find_house_product(product.index, &row) : CLASSIC;
}

static const HouseProduct *house_product(int index)
{
    const HouseProduct *row;

    find_house_product(index, &row);
    return row;
}

const char *product_keyword(Product product)
{
    switch (product.kind) {
    case PRODUCT_CAP:
        return cargo_names[CAP];
    case PRODUCT_MAT:
        return cargo_names[MAT];
    case PRODUCT_TECH:
        return tech_names[product.index];
    case PRODUCT_HOUSE:
        return house_product(product.index)->keyword;
    default:
        return NULL;
    }
}

Product product_of_keyword(const char *word)
{
    int cargo = text_keyword(word, cargo_names), tech = text_keyword(word, tech_names);

    if (cargo == CAP || cargo == MAT)
        return (Product){cargo == CAP ? PRODUCT_CAP : PRODUCT_MAT, 0};
    if (tech >= 0)
        return (Product){PRODUCT_TECH, tech};
    for (int index = 0; index < HOUSE_PRODUCTS; index++)
        if (g_ascii_strcasecmp(word, house_product(index)->keyword) == 0)
            return (Product){PRODUCT_HOUSE, index};
    return (Product){PRODUCT_NONE, 0};
}

static const char *product_name(const Game *game, const Planet *planet)
{
    static const char *const techs[] = {"Drive", "Weapons", "Shields", "Cargo"};
    int index = planet->product.index;

    switch (planet->product.kind) {
    case PRODUCT_CAP:
        return "Capital";
    case PRODUCT_MAT:
        return "Materials";
    case PRODUCT_TECH:
        return techs[index];
    case PRODUCT_SCIENCE:
        return g_array_index(game->races[planet->owner].sciences, Science, index).name;
    case PRODUCT_SHIP:
        return race_type(&game->races[planet->owner], index)->name;
    case PRODUCT_HOUSE:
        return house_product(index)->label;
    default:
        return "-";
    }
}

void planet_product_label(const Game *game, const Planet *planet, ProductLabel label)
{
    g_strlcpy(label, product_name(game, planet), sizeof(ProductLabel));
    if (planet->product.kind == PRODUCT_TECH || planet->product.kind == PRODUCT_SCIENCE)
        g_strlcat(label, "_Research", sizeof(ProductLabel));
}
