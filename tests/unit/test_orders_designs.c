/* D, T, H, P, N and R. */
#include "../support/ordering.h"

static void test_design(void)
{
    g_autoptr(Game) game = world_new("standard");

    answered(game, "D Gunship 4 2 2,5 4.005 0", "Okay: \"4.005\" was read as 4.01");
    const ShipType *type = race_type(&game->races[ALPHA], 0);

    g_assert_cmpstr(type->name, ==, "Gunship");
    g_assert_cmpint(type->guns, ==, 2);
    assert_near(type->part[DRIVE], 4);
    assert_near(type->part[WEAPONS], 2.5);
    assert_near(type->part[SHIELDS], 4.01);
    assert_near(type->part[CARGO], 0);
    refused(game, "D Gunship 1 0 0 0 0", "already have");
    accepted(game, "D gunship 1000000 0 0 0 0\nD \" Far,away@home_\" 1 0 0 0 0");
    g_assert_cmpstr(race_type(&game->races[ALPHA], 2)->name, ==, "Far_away_home");
}

static void test_bad_designs(void)
{
    g_autoptr(Game) game = world_new("standard");

    refused(game, "D Bad 0 0 0 0 0", "");
    refused(game, "D Bad 0.5 0 0 0 0", "");
    refused(game, "D Bad 1 1 0 0 0", "");
    refused(game, "D Bad 1 0 1 0 0", "");
    refused(game, "D Bad 1000000.01 0 0 0 0", "");
    refused(game, "D Bad 1 1.5 1 0 0", "not a whole number");
    refused(game, "D Bad -1 0 0 0 0", "not a number");
    refused(game, "D Bad 1 0 nan 0 0", "not a number");
    refused(game, "D Bad 1 0 0 1e3 0", "not a number");
    refused(game, "D Bad 1 0 0 0 1000000001", "not a number");
    refused(game, "D My_Research 1 0 0 0 0", "research");
    refused(game, "D CAPITAL 1 0 0 0 0", "capital");
    refused(game, "D A23456789012345678901 1 0 0 0 0", "20");
    refused(game, "D Bad 1 0 0 0", "write D TYPE DRIVE GUNS WEAPONS SHIELDS CARGO, or D TYPE");
}

static void test_delete_type(void)
{
    g_autoptr(Game) game = world_new("standard");

    accepted(game, "D First 1 0 0 0 0\nD Built 2 0 0 0 0\nP 1 Built");
    world_group(game, ALPHA, "Drone", 1, 1);
    game_planet(game, 2)->product = (Product){PRODUCT_SHIP, world_known_type(game, BETA, "Drone")};
    refused(game, "D Drone", "still have ships");
    refused(game, "D Built", "is building Built");
    refused(game, "D Frist", "did you mean First?");
    accepted(game, "D First");
    assert_groups(game, ALPHA, "1:1 Drone@1");
    g_assert_cmpint(game_planet(game, 1)->product.index, ==, 0);
    g_assert_cmpint(game_planet(game, 2)->product.index, ==, 0);
    accepted(game, "K 1\nD Drone\nP 1 CAP\nD Built\nD Drone 3 0 0 0 0");
    g_assert_cmpuint(game->races[ALPHA].types->len, ==, 1);
    assert_near(race_type(&game->races[ALPHA], 0)->part[DRIVE], 3);
}

static void test_rename_type(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_type(game, ALPHA, "Spy", 1, 0, 0, 0, 0);
    world_group(game, ALPHA, "Spy", 2, 1);
    world_group(game, ALPHA, "Fighter", 1, 1);
    world_group(game, ALPHA, "Drone", 3, 1);
    accepted(game, "P 1 Spy\nT Fighter Wasp\nT Wasp Wasp");
    game_planet(game, 1)->progress = 5;
    refused(game, "T Spy Wasp", "different design");
    refused(game, "T Spy materials", "materials");
    refused(game, "T Fighter Bee", "no ship type");
    answered(game, "T Spy Drone", "Okay: the two types are now one");
    assert_groups(game, ALPHA, "1:2 Drone@1 2:1 Wasp@1 3:3 Drone@1");
    g_assert_cmpuint(game->races[ALPHA].types->len, ==, 2);
    g_assert_cmpint(game_planet(game, 1)->product.index, ==, 1);
    assert_near(game_planet(game, 1)->progress, 5);
}

static void test_sciences(void)
{
    g_autoptr(Game) game = world_new("standard");
    GArray *sciences = game->races[ALPHA].sciences;

    accepted(game, "H Spare 1 0 0 0\nH \"First Step\" 10 5 30 5\nP 1 First_Step");
    refused(game, "H Spare 0 1 0 0", "already have");
    refused(game, "H None 0 0 0 0", "above 0");
    refused(game, "H drive 1 0 0 0", "may not be called");
    refused(game, "H Odd 1 x 0 0", "not a number");
    refused(game, "H First_Step", "is researching");
    refused(game, "H spare", "did you mean Spare?");
    accepted(game, "H Spare");
    g_assert_cmpuint(sciences->len, ==, 1);
    g_assert_cmpint(game_planet(game, 1)->product.index, ==, 0);
    assert_near(g_array_index(sciences, Science, 0).share[DRIVE], 0.2);
    assert_near(g_array_index(sciences, Science, 0).share[WEAPONS], 0.1);
    assert_near(g_array_index(sciences, Science, 0).share[SHIELDS], 0.6);
    assert_near(g_array_index(sciences, Science, 0).share[CARGO], 0.1);
}

static void test_products(void)
{
    static const struct {
        const char *command;
        Product product;
    } cases[] = {
        {"P 1 mat", {PRODUCT_MAT, 0}},
        {"P 1 Cap", {PRODUCT_CAP, 0}},
        {"P 1 WEAPONS", {PRODUCT_TECH, WEAPONS}},
        {"P 1 shields", {PRODUCT_TECH, SHIELDS}},
        {"P 1 Cargo", {PRODUCT_TECH, CARGO}},
        {"P 1 Drive", {PRODUCT_TECH, DRIVE}},
        {"P 1 ship Drive", {PRODUCT_SHIP, 0}},
        {"P 1 Both", {PRODUCT_SCIENCE, 0}},
        {"P 1 SHIP Both", {PRODUCT_SHIP, 1}},
        {"P 1 COL", {PRODUCT_SHIP, 2}},
    };
    g_autoptr(Game) game = world_new("standard");

    accepted(game, "D Drive 1 0 0 0 0\nD Both 1 0 0 0 0\nD COL 1 0 0 0 0\nH Both 1 1 0 0");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        accepted(game, cases[i].command);
        g_assert_cmpint(game_planet(game, 1)->product.kind, ==, cases[i].product.kind);
        g_assert_cmpint(game_planet(game, 1)->product.index, ==, cases[i].product.index);
    }
    refused(game, "P 2 CAP", "planet 2 is not yours");
    refused(game, "P 1 Nonsense", "write CAP, MAT, DRIVE");
    refused(game, "P 1 Boht", "did you mean Both?");
    refused(game, "P 1 CAP now", "the product comes last");
    refused(game, "P 1 SHIP CAP", "no ship type");
}

static void test_changing_product(void)
{
    g_autoptr(Game) game = world_new("standard");
    Planet *home = game_planet(game, 1);

    world_known_type(game, ALPHA, "Battle_Station");
    accepted(game, "P 1 Battle_Station");
    home->progress = 1000;
    answered(game, "P 1 Battle_Station", "Okay");
    assert_near(home->progress, 1000);
    answered(game, "P 1 CAP", "Okay: the 1000.00 of production in an unfinished ship is lost");
    assert_near(home->progress, 0);
    assert_near(home->stock[MAT], 220 * 1000.0 / (2200 + 22));
}

/* A Battle_Station has mass 220. */
static void test_mined_materials_come_back(void)
{
    static const struct {
        double resources, stock, progress, stock_after;
    } cases[] = {
        {0.1, 120, 800, 145},  /* a quarter of 2200 + 100 / 0.1 */
        {0.1, 120, 5000, 220}, /* never more than was missing */
        {0.1, 300, 800, 300},
        {0, 120, 800, 120},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = world_new("standard");
        Planet *home = game_planet(game, 1);

        home->product = (Product){PRODUCT_SHIP, world_known_type(game, ALPHA, "Battle_Station")};
        home->resources = cases[i].resources;
        home->stock[MAT] = cases[i].stock;
        home->progress = cases[i].progress;
        accepted(game, "P 1 MAT");
        assert_near(home->stock[MAT], cases[i].stock_after);
    }
}

static void test_planet_names(void)
{
    g_autoptr(Game) game = world_new("standard");

    name_copy(game_planet(game, 3)->name, "Hidden");
    accepted(game, "N #1 \"_New Home\"\nN New_Home New_Home\nN 1 1\nN 1 6\nN 6 Home-1");
    g_assert_cmpstr(game_planet(game, 1)->name, ==, "Home-1");
    refused(game, "N 1 Hidden", "another planet is named");
    refused(game, "N 1 3", "number of another planet");
    refused(game, "N 1 5", "number of another planet");
    refused(game, "N 4 Mine", "not yours");
    refused(game, "N 1 Dom!", "Latin letters");
    refused(game, "N 1 -", "letter or digit");
    refused(game, "N #0 Void", "numbered 1 to 5");
    refused(game, "N 6 Void", "numbered 1 to 5");
    refused(game, "N home-1 Void", "did you mean Home-1?");
}

static void test_routes(void)
{
    g_autoptr(Game) game = world_new("standard");
    const int *route = game_planet(game, 1)->route;

    accepted(game, "R 1 col 4\nR 1 CAP 2\nR 1 MAT 4\nR 1 MAT #5\nR 1 EMP 4");
    g_assert_cmpmem(route, sizeof(int[CARGOES]), ((int[]){4, 2, 5, 4}), sizeof(int[CARGOES]));
    accepted(game, "R 1 CAP\nR 1 CAP");
    g_assert_cmpint(route[CAP], ==, NO_PLANET);
    refused(game, "R 1 COL 1", "another planet");
    refused(game, "R 1 COL 3", "141.42 away");
    refused(game, "R 2 COL 1", "not yours");
    refused(game, "R 1 GOLD 4", "write COL, CAP, MAT or EMP");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/orders/designs/design", test_design);
    g_test_add_func("/orders/designs/bad-designs", test_bad_designs);
    g_test_add_func("/orders/designs/delete-type", test_delete_type);
    g_test_add_func("/orders/designs/rename-type", test_rename_type);
    g_test_add_func("/orders/designs/sciences", test_sciences);
    g_test_add_func("/orders/designs/products", test_products);
    g_test_add_func("/orders/designs/changing-product", test_changing_product);
    g_test_add_func("/orders/designs/mined-materials", test_mined_materials_come_back);
    g_test_add_func("/orders/designs/planet-names", test_planet_names);
    g_test_add_func("/orders/designs/routes", test_routes);
    return g_test_run();
}
