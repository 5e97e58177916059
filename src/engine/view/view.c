/* Making and freeing a view. */
#include "galaxy/engine/house.h"
#include "survey.h"

static void add_races(View *view, const Survey *survey)
{
    const Game *game = survey->game;

    view->race_count = game->race_count;
    view->races = g_memdup2(survey->races, game->race_count * sizeof(KnownRace));
    view->teams = survey->teams;
    for (int i = 0; i < game->race_count; i++) {
        const Race *race = &game->races[i];
        KnownRace *known = &view->races[i];

        view->living_races += !race->dead;
        view->votes += race->votes_received;
        known->planets = g_ptr_array_new();
        known->sciences = g_array_new(FALSE, FALSE, sizeof(Science));
        known->types = g_array_new(FALSE, FALSE, sizeof(ShipType));
        known->groups = g_array_new(FALSE, FALSE, sizeof(SeenGroup));
        if (i == view->reader || view->reader == GAME_MASTER) {
            known->silence = silence_warned_of(game, race, TRUE);
            known->leaving = known->silence && race->leaving;
            known->whole = g_memdup2(race, sizeof *race);
            known->whole_planets = g_array_new(FALSE, FALSE, sizeof(Planet));
            g_array_append_vals(known->sciences, race->sciences->data, race->sciences->len);
            g_array_append_vals(known->types, race->types->data, race->types->len);
        }
    }
    view->own = view->reader == GAME_MASTER ? NULL : &view->races[view->reader];
}

static void add_fighting(View *view, const Survey *survey)
{
    const Game *game = survey->game;

    view->battles = g_array_new(FALSE, FALSE, sizeof(SeenBattle));
    for (guint i = 0; i < game->battles->len; i++)
        if (witnesses_include(g_array_index(game->battles, Battle, i).witnesses, view->reader))
            g_array_append_val(view->battles, g_array_index(survey->battles, SeenBattle, i));

    view->bombings = g_array_new(FALSE, FALSE, sizeof(Bombing));
    for (guint i = 0; i < game->bombings->len; i++) {
        Bombing bombing = g_array_index(game->bombings, Bombing, i);

        if (witnesses_include(g_steal_pointer(&bombing.witnesses), view->reader))
            g_array_append_val(view->bombings, bombing);
    }
}

static void add_notices(View *view, const Game *game)
{
    view->notices = g_array_new(FALSE, FALSE, sizeof(Notice));
    g_array_append_vals(view->notices, game->notices->data, game->notices->len);
    g_array_append_vals(view->notices, game->announcements->data, game->announcements->len);
    if (game->turn == 0 || game->ended)
        view->commitment_hash = game_commitment_hash(game);
    if (game->ended)
        view->commitment = game->commitment;
}

/* The game master has no window, nor has a race that was never given a home. */
static MapWindow map_window(const View *view)
{
    if (view->own && view->own->whole->map.side > 0)
        return view->own->whole->map;
    return (MapWindow){view->size / 2, view->size / 2, view->size};
}

View *view_new(const Survey *survey, int reader)
{
    const Game *game = survey->game;
    View *view = g_new0(View, 1);

    name_copy(view->name, game->name);
    view->rules = game->rules;
    view->turn = game->turn;
    view->revision = game->revision;
    view->size = game->size;
    view->ended = game->ended;
    view->reader = reader;
    add_races(view, survey);
    view->map = map_window(view);
    add_fighting(view, survey);
    view_add_planets(view, survey);
    view_add_groups(view, survey);
    view_add_flights(view, survey);
    add_notices(view, game);
    house_copy(game->rules, view->house, game->house, reader);
    return view;
}

void view_free(View *view)
{
    if (!view)
        return;
    FOR_EACH_RACE (KnownRace, race, view) {
        g_ptr_array_unref(race->planets);
        g_array_unref(race->sciences);
        g_array_unref(race->types);
        g_array_unref(race->groups);
        g_free(race->whole);
        g_clear_pointer(&race->whole_planets, g_array_unref);
    }
    g_free(view->races);
    g_array_unref(view->notices);
    g_free(view->commitment_hash);
    g_free(view->details);
    g_array_unref(view->planets);
    g_array_unref(view->incoming);
    g_array_unref(view->unidentified);
    g_array_unref(view->flights);
    g_array_unref(view->battles);
    g_array_unref(view->bombings);
    house_end(view->rules, view->house);
    g_free(view);
}
