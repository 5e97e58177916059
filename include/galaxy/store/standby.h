/* Seats that want a player, and people who wait for one. Failures stick, as in store.h. */
#pragma once

#include "galaxy/store/store.h"

typedef struct {
    gint64 game;
    Name race;
    gint64 time; /* since when */
} Vacancy;

/* The Vacancies of living races in running games, oldest first. */
GPtrArray *standby_vacancies(Store *store);

/* A seat that is vacant already keeps its time. */
void standby_open_vacancy(Store *store, const Seat *seat, gint64 time);
void standby_close_vacancy(Store *store, const Seat *seat);

/* A place on the list. */
typedef struct {
    gint64 id;
    char *address;
    Name game; /* empty for any */
    gint64 time;
    gboolean approved; /* by the game master */
} Standby;

/* Every Standby, first come first, but for those who wait for a game that has ended. */
GPtrArray *standby_places(Store *store);

/* With NULL, for any game. An address that has that place already keeps it, its approval and, if
 * `language` is NULL, its language. */
void standby_add_place(Store *store, const char *address, const HostedGame *hosted, gint64 time,
                       gboolean approved, const Language *language);
void standby_delete_place(Store *store, const Standby *place);
