/* A race's standing orders, called plans here, as the position holds them. The first step of a plan
 * is its present one: a step that is done is dropped, or under REPEAT goes to the end. So a plan's
 * text is all that there is to know of it. */
#pragma once

#include "galaxy/base/message.h"
#include "galaxy/engine/game.h"

enum { PLANS_MAX = 2000, PLAN_STEPS_MAX = 50, AWAY_TURNS_MAX = 10 };

/* Mail programs wrap no line this short. */
enum { PLAN_LINE_LENGTH = 60 };

/* The numbers of these enums are stored: add new ones at the end. */

typedef enum {
    PLAN_FLEET,  /* an itinerary */
    PLAN_PLANET, /* a queue of STEP_PRODUCT */
    PLAN_RALLY,  /* a STEP_GO, and perhaps a STEP_JOIN */
    PLAN_SETTLE, /* a STEP_PRODUCT for each ship type */
    PLAN_SCOUT,  /* likewise */
    PLAN_AWAY,   /* a STEP_WAIT */
    PLAN_KINDS,
} PlanKind;

typedef enum {
    STEP_GO,
    STEP_LOAD,
    STEP_UNLOAD,
    STEP_UPGRADE,
    STEP_WAIT,
    STEP_JOIN,
    STEP_PRODUCT,
    STEP_KINDS,
} StepKind;

/* In the order of the enums, and ending with NULL. The last step's name is "REPEAT". */
extern const char *const plan_names[];
extern const char *const step_names[];

/* What a kind of step has no use for is 0. */
typedef struct {
    StepKind kind;
    int planet;
    Cargo cargo;
    gboolean full;
    double amount;   /* of cargo, or the level or stock to reach; 0 for no limit */
    int count, left; /* turns or ships, in all and still to come; 0 for no limit */
    Product product;
    Name fleet;
} Step;

typedef struct Plan {
    PlanKind kind;
    int planet; /* of a queue or a rally; else NO_PLANET */
    Name name;  /* the fleet of an itinerary, or the character that stands in; else empty */
    gboolean repeat;
    GArray *steps; /* Step; a race's plan has at least one */
} Plan;

Plan *plan_new(PlanKind kind);
Plan *plan_copy(const Plan *plan);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

static inline Step *plan_step(const Plan *plan, guint place)
{
    return &g_array_index(plan->steps, Step, place);
}

static inline Step *plan_last_step(const Plan *plan)
{
    return plan_step(plan, plan->steps->len - 1);
}

/* Whether a copy of a plan is still at the same step. */
gboolean plan_steps_equal(const Plan *copy, const Plan *plan);

/* Is done with the present step. */
void plan_advance(Plan *plan);

/* Counts turns or ships against the present step. */
void plan_count_off(Plan *plan, gint64 done);

/* Whether it has a step that makes, or names, this product. */
gboolean plan_has_product(const Plan *plan, Product product);

/* ---- Queues ---- */

gboolean step_has_an_end(const Step *step);
gboolean step_is_reached(const Race *race, const Planet *planet, const Step *step);

/* Whether it repeats, and has no step that is not reached. */
gboolean queue_is_spent(const Plan *queue, const Race *race, const Planet *planet);

/* Passes over the steps that are reached, but not the last one, and tells whether there were any.
 */
gboolean queue_move_on(Plan *queue, const Race *race, const Planet *planet);

/* ---- A race's plans, which are sorted by kind, planet and fleet ---- */

GPtrArray *plans_new(void);
GPtrArray *plans_copy(const GPtrArray *plans);

/* By what they are for: 0 if one would replace the other. */
int plan_compare(const Plan *one, const Plan *other);

/* The plan that `like` would replace, or NULL. `place`, if given, is where it is or belongs. */
Plan *plans_find(const GPtrArray *plans, const Plan *like, guint *place);

/* Any kind but an itinerary. */
static inline Plan *race_plan(const Race *race, PlanKind kind, int planet)
{
    return plans_find(race->plans, &(Plan){.kind = kind, .planet = planet}, NULL);
}

Plan *race_itinerary(const Race *race, const char *fleet);

/* Whether it has a plan that the bots' code carries out, and that needs its memory. */
gboolean race_has_chores(const Race *race);

/* Whether the group falls under the race's PLAN_SETTLE or PLAN_SCOUT. */
gboolean race_has_chore_for(const Race *race, PlanKind kind, const Group *group);

/* ---- As text ---- */

void step_append(const Race *race, const Step *step, GString *out);

/* The lines that give a plan as it stands; for one without steps, the line that cancels it. */
void plan_append(const Race *race, const Plan *plan, GString *out);

void plan_append_cancellation(const Plan *plan, GString *out);

/* ---- What a race is told of its plans ---- */

/* Each owns Messages, a sentence or two without a line's end. They are in no tense, since they
 * also tell what the plans will do. */
typedef struct PlanNews {
    GPtrArray *deeds;
    GPtrArray *troubles; /* of plans that wait, or have ended */
} PlanNews;

PlanNews *plan_news_new(void);
void plan_news_free(PlanNews *news);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlanNews, plan_news_free)

#define tell_deed(news, ...) g_ptr_array_add((news)->deeds, message_of(__VA_ARGS__))
#define tell_trouble(news, ...) g_ptr_array_add((news)->troubles, message_of(__VA_ARGS__))

/* A planet's name if it is the race's own and has one; else its number after "#". */
Message *plan_place(const Game *game, int race, int planet);

/* Why a plan has lost its fleet or its planet, for the troubles. */
Message *plan_loss(const Plan *plan);
