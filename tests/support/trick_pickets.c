/* One tiny armed scout at each planet in range. It sees all, and shows guns that hold their fire.
 */
#include "trick_steps.h"

/* The most of its production that a trickster spends on them. */
#define PICKET_WORK 0.2

static const ShipType picket = {.name = "Picket", .guns = 1, .part = {[DRIVE] = 1, [WEAPONS] = 1}};

gboolean type_is_picket(const ShipType *type)
{
    return type_same_design(type, &picket);
}

typedef struct {
    int planet;
    double distance;
} Post;

static int nearest_first(const void *a, const void *b)
{
    return compare_numbers(((const Post *)a)->distance, ((const Post *)b)->distance);
}

static GArray *empty_posts(const Ploy *ploy, const gboolean *manned)
{
    GArray *posts = g_array_new(FALSE, FALSE, sizeof(Post));

    for (int planet = 1; planet <= ploy->view->planet_count; planet++) {
        Post post = {planet, view_distance_from_home(ploy->view, planet)};

        if (!manned[planet] && post.distance < race_range(ploy->view->rules, ploy->race))
            g_array_append_val(posts, post);
    }
    g_array_sort(posts, nearest_first);
    return posts;
}

void ploy_pickets(Ploy *ploy)
{
    const View *view = ploy->view;
    g_autofree gboolean *manned = g_new0(gboolean, view->planet_count + 1);
    g_autoptr(GPtrArray) spare = g_ptr_array_new();
    double lacking = 0;

    if (!ploy->self->trick->pickets_from || view->turn < ploy->self->trick->pickets_from)
        return;
    FOR_EACH_IN (Group, group, ploy->groups) {
        if (!type_is_picket(race_type(ploy->race, group->type)))
            continue;
        group->by_hand = TRUE;
        group->ships -= !manned[group->planet];
        manned[group->planet] = TRUE;
        if (group->state == IN_ORBIT)
            g_ptr_array_add(spare, group);
    }
    g_autoptr(GArray) posts = empty_posts(ploy, manned);

    FOR_EACH_IN (const Post, post, posts) {
        Group *group = ploy_nearest(ploy, spare, post->planet);

        if (group)
            ploy_send(ploy, group, 1, post->planet);
        else
            lacking += type_cost(view->rules, &picket);
    }
    /* In every other turn: a bot takes a ship that its planet is building for a new one. */
    if (view->turn % 2 == 0)
        ploy_build(ploy, &picket, fmin(lacking, PICKET_WORK * view->own->standing.industry));
}
