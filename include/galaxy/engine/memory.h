/* What a race remembers of that which its turn reports have shown, and those of its informants. It
 * is no part of the position: it follows from past positions, and no rule reads it.
 *
 * A `source` is the informant whose report showed a thing, or NO_RACE for the race's own report.
 * What is of this very turn may so be out of sight: only view_planet tells what is in sight. */
#pragma once

#include "galaxy/engine/view.h"

enum { NEVER = -1, EVERY_RACE = -2 };

/* Of each foreign race, beside those that the last report showed. A rival could else fill a memory
 * by renaming its types in every turn. */
enum { UNSEEN_TYPES_MAX = 200 };

/* It has its own design, since the type's name may come to mean another. */
typedef struct {
    int race;
    ShipType type; /* with serial 0 */
    gint64 ships;
    double tech[TECHS];
    Cargo cargo;
    double load;
    int rank;
} RememberedGroup;

/* A planet and the ships there. All who saw them together share one, which never changes. */
typedef struct {
    SeenPlanet planet; /* without `making`; only its number if planet_turn is NEVER */
    int planet_turn, ships_turn;
    int planet_source, ships_source;
    GArray *groups; /* RememberedGroup, by race. Read them with FOR_EACH_RECALLED */
} Sighting;

/* Of nothing yet. */
Sighting *sighting_new(const Game *game, int planet);

/* The same as an informant's report shows it. The two share their groups. */
Sighting *sighting_told(const Sighting *sighting, int source);
Sighting *sighting_ref(Sighting *sighting);
void sighting_unref(Sighting *sighting);

/* What is `fresh` follows from the position that was taken in last, and so is not saved with it. */

typedef struct {
    int planet;
    gboolean fresh;
    Sighting *sighting;
} RememberedPlace;

typedef struct {
    int race;
    ShipType type;      /* with serial 0: the last design that was seen under its name */
    double tech[TECHS]; /* the highest levels that were seen of that design */
    int turn, source;
    gboolean fresh;
} RememberedType;

/* The last turn in which the race exchanged fire with another, or was bombed by it. */
typedef struct {
    int race, turn;
    gboolean fresh;
} Clash;

/* Once a race holds it, it never changes. */
typedef struct Memory {
    GArray *places;  /* RememberedPlace, by planet */
    GArray *types;   /* RememberedType, in the order of remembered_type_compare */
    GArray *clashes; /* Clash, by race */
    /* NEVER, or the turn of an import whose position is no longer the one that the report showed.
     * Nothing is fresh then, and that turn's position is not taken in. */
    int complete_turn;
} Memory;

Memory *memory_new(void);

/* These two take NULL. */
Memory *memory_ref(Memory *memory);
void memory_unref(Memory *memory);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Memory, memory_unref)

/* The same contents, as complete in this turn. */
Memory *memory_completed(const Memory *memory, int turn);

/* Takes the sighting over. */
void memory_add_place(Memory *memory, Sighting *sighting, gboolean fresh);

/* By race, and then by name. */
int remembered_type_compare(const void *a, const void *b);

/* Takes the reference over. */
void race_set_memory(Race *race, Memory *memory);

/* ---- Taking a report in ---- */

/* Adds what a whole game's reports show to the memory of one race, or of EVERY_RACE. The moment for
 * it is after a turn and its stored orders. A memory that is not loaded counts as empty. Taking the
 * same position in again changes nothing. */
void game_remember(Game *game, int reader);

/* The same for one race while stored orders still run. Its informants add nothing, since their
 * reports may come to show less than the position does. */
void game_remember_own_sight(Game *game, int reader);

/* A copy of a whole game in which each race remembers just what that position shows it and its
 * informants. */
Game *game_remembering_only_itself(const Game *game);

/* ---- Recalling. A view whose reader's memory is not loaded recalls nothing. ---- */

/* The last that reports have shown of a planet which is out of sight now. */
typedef struct {
    int turn;                 /* of the last report that showed it, or a battle there */
    const SeenPlanet *planet; /* NULL if they have shown only battles there */
    /* By guns of a race that the reader is at war with, or has fought then or since. */
    gboolean guarded;
    int holder; /* the owner, unless that was the reader or has left the game; else NO_RACE */
    const Sighting *sighting;
} Recollection;

/* FALSE if the planet is in sight, or has never been shown. */
gboolean view_recall(const View *view, int planet, Recollection *recollection);

/* With what is in sight too. Never NULL. */
const Memory *view_memory(const View *view);

/* Whether the reader is at war with a race, or has fought it in this turn or later. */
gboolean view_was_hostile(const View *view, int race, int turn);

/* NULL if the reader remembers none of this name. */
const RememberedType *view_recall_type(const View *view, int race, const char *name);

/* NULL for the reader's own report. */
static inline const char *view_source_name(const View *view, int source)
{
    return source == NO_RACE ? NULL : view->races[source].name;
}

/* One of its ships, as a group of no type and at no planet. */
Group remembered_ship(const RememberedGroup *group);

/* Over a sighting's foreign groups, but for those of races that have left the game. */
#define FOR_EACH_RECALLED(group, view, sighting)                                                   \
    FOR_EACH_IN (const RememberedGroup, group, (sighting)->groups)                                 \
        if (group->race != (view)->reader && !(view)->races[group->race].dead)
