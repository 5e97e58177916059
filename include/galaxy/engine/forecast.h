/* Trying plans on a game that holds only what one race knows. Every view here is a race's. */
#pragma once

#include "galaxy/engine/orders.h"
#include "galaxy/engine/plan.h"
#include "galaxy/engine/view.h"

/* The game as the reader knows it: its own race whole, the planets in sight with the groups at
 * them, and blank planets elsewhere. Other races have nothing in flight, no routes and no fleets,
 * and build no ships. It does not borrow the view. */
Game *game_from_view(const View *view);

/* A game made from a view and then changed, with what the same reader sees of it. */
typedef struct {
    Game *game;
    Survey *survey;
    View *view;
    OrderResult *result; /* of a tried order; else NULL */
    GArray *flown;       /* Group: of a tried turn, the reader's just after the flight; else NULL */
    PlanNews *news;      /* of tried standing orders; else NULL */
} Trial;

/* After an order, as order_redact left it. The context's questions to the host are never asked,
 * since the answers would tell of other players. Its seat may change. */
Trial *trial_of_order(const View *view, const char *text, OrderContext context);

/* After the standing orders of a reader who has some. */
Trial *trial_of_plans(const View *view);

/* The number of a group that the next turn builds. No command takes it. */
enum { UNBUILT = 0 };

/* After the next turn, if nobody else does anything and there is no fighting. Only the reader's own
 * holdings in it are worth showing. Its groups are not merged, and keep their present numbers: all
 * the parts of one that a route splits have the same. */
Trial *trial_of_turn(const View *view);

void trial_free(Trial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)

/* What a player may have overlooked, as an array that owns a Message for each warning. `next` is
 * the forecast that was made from `now`. */
GPtrArray *forecast_warnings(const View *now, const Trial *next);

/* A line each on the reader's idle ships, and on its planets that waste their production; or none.
 */
Message *forecast_neglect(const View *view);

typedef struct {
    Name text;
} PlanetLabel;

/* A planet's name, or its number after "#". */
PlanetLabel planet_label(const View *view, int number);
