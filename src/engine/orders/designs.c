/* Ship types and sciences: D, T and H. */
#include "plans.h"

static gboolean command_design_type(Order *order, char *const *word, GError **error)
{
    Names *types = order_types(order, order->self);
    ShipType type = {0};

    if (!read_design_name(order, word[1], NAME_TYPE, type.name, error) ||
        !read_number(order, word[2], &type.part[DRIVE], error) ||
        !read_whole(order, word[3], &type.guns, error) ||
        !read_number(order, word[4], &type.part[WEAPONS], error) ||
        !read_number(order, word[5], &type.part[SHIELDS], error) ||
        !read_number(order, word[6], &type.part[CARGO], error) || !type_check(&type, error))
        return FALSE;
    if (names_find(types, type.name) != NO_PLACE)
        return refuse(error, "you already have a ship type named %s; choose another name",
                      type.name);
    if (names_count(types) - order->race->types_received >= order->limits.types)
        return refuse_limit(error, "a race may have at most %d ship types; delete one first",
                            order->limits.types);
    race_add_type(order->race, &type);
    names_appended(types);
    return TRUE;
}

static gboolean command_delete_type(Order *order, char *const *word, GError **error)
{
    int type;

    if (!read_type(order, word[1], &type, error))
        return FALSE;

    const ShipType *design = race_type(order->race, type);
    const char *name = design->name;

    if (roster_groups_of_type(order, type) > 0)
        return refuse(error, "you still have ships of type %s; scrap them or give them away first",
                      name);
    if (territory_makers(order, (Product){PRODUCT_SHIP, type}) > 0)
        return refuse(error, "a planet is building %s; give it another product first", name);
    if (book_names(order, (Product){PRODUCT_SHIP, type}))
        return refuse(error, "a standing order names %s; change that first. Z @ lists them", name);
    order_remark(order, "ship type %s is deleted; its design was %.10g %d %.10g %.10g %.10g", name,
                 design->part[DRIVE], design->guns, design->part[WEAPONS], design->part[SHIELDS],
                 design->part[CARGO]);
    names_erase(order_types(order, order->self), type);
    return TRUE;
}

static gboolean unite_types(Order *order, int from, int to, GError **error)
{
    const ShipType *kept = race_type(order->race, to);

    if (!type_same_design(race_type(order->race, from), kept))
        return refuse(error, "you have a different design named %s; choose another name",
                      kept->name);
    if (!order_charge(order, ALL_GROUPS, error))
        return FALSE;
    roster_change_type(order, from, to);
    territory_change_type(order, from, to);
    book_change_type(order, from, to);
    names_erase(order_types(order, order->self), from);
    order_remark(order, "the two types are now one");
    return TRUE;
}

static gboolean command_rename_type(Order *order, char *const *word, GError **error)
{
    Names *types = order_types(order, order->self);
    Name name;
    int type;

    if (!read_type(order, word[1], &type, error) ||
        !read_design_name(order, word[2], NAME_TYPE, name, error))
        return FALSE;

    int namesake = names_find(types, name);

    if (namesake != NO_PLACE && namesake != type)
        return unite_types(order, type, namesake, error);
    order_remark(order, "ship type %s is now called %s", names_at(types, type), name);
    names_rename(types, type, name);
    return TRUE;
}

static gboolean command_define_science(Order *order, char *const *word, GError **error)
{
    Science science = {0};
    double sum = 0;

    if (!read_design_name(order, word[1], NAME_SCIENCE, science.name, error))
        return FALSE;
    for (Tech tech = 0; tech < TECHS; tech++) {
        if (!read_number(order, word[2 + tech], &science.share[tech], error))
            return FALSE;
        sum += science.share[tech];
    }
    if (sum == 0)
        return refuse(error, "at least one of a science's four proportions must be above 0");
    if (names_find(&order->sciences, science.name) != NO_PLACE)
        return refuse(error, "you already have a science named %s; choose another name",
                      science.name);
    if (names_count(&order->sciences) >= order->limits.sciences)
        return refuse_limit(error, "a race may have at most %d sciences; delete one first",
                            order->limits.sciences);
    for (Tech tech = 0; tech < TECHS; tech++)
        science.share[tech] /= sum;
    g_array_append_val(order->race->sciences, science);
    names_appended(&order->sciences);
    return TRUE;
}

static gboolean command_delete_science(Order *order, char *const *word, GError **error)
{
    int science;

    if (!read_science(order, word[1], &science, error))
        return FALSE;
    if (territory_makers(order, (Product){PRODUCT_SCIENCE, science}) > 0)
        return refuse(error, "a planet is researching %s; give it another product first",
                      names_at(&order->sciences, science));
    if (book_names(order, (Product){PRODUCT_SCIENCE, science}))
        return refuse(error, "a standing order names %s; change that first. Z @ lists them",
                      names_at(&order->sciences, science));
    order_remark(order, "science %s is deleted", names_at(&order->sciences, science));
    names_erase(&order->sciences, science);
    return TRUE;
}

static void move_products(Order *order, ProductKind kind, const int *moved)
{
    FOR_EACH_PLANET (Planet, planet, order->game)
        if (planet->owner == order->self && planet->product.kind == kind)
            planet->product.index = moved[planet->product.index];
    book_move_products(order, kind, moved);
}

void designs_close(Order *order)
{
    g_autofree int *sciences = names_close_gaps(&order->sciences);
    g_autofree int *types = names_close_gaps(order_types(order, order->self));

    if (sciences)
        move_products(order, PRODUCT_SCIENCE, sciences);
    if (!types)
        return;
    move_products(order, PRODUCT_SHIP, types);
    FOR_EACH_IN (Group, group, order->race->groups)
        group->type = types[group->type];
}

const Command design_commands[] = {
    {"D TYPE DRIVE GUNS WEAPONS SHIELDS CARGO", 6, 6, .run = command_design_type, .timeless = TRUE},
    {"D TYPE", 1, 1, .run = command_delete_type},
    {"H SCIENCE DRIVE WEAPONS SHIELDS CARGO", 5, 5, .run = command_define_science,
     .timeless = TRUE},
    {"H SCIENCE", 1, 1, .run = command_delete_science},
    {"T TYPE NAME", 2, 2, .run = command_rename_type, .timeless = TRUE},
    {0},
};
