/* A hash of what one race has, in the coding of the pieces. */
#include "../fields/tables.h"
#include "galaxy/format/piece.h"

static void add_and_free(GChecksum *sum, GBytes *bytes)
{
    gsize size;
    const guchar *data = g_bytes_get_data(bytes, &size);

    g_checksum_update(sum, data, (gssize)size);
    g_bytes_unref(bytes);
}

/* Any order ends a silence, even one that does nothing else. Other races add to its treaties at any
 * time, and those show by the stances, trust and vote that they give. */
static GBytes *race_as_it_plays(const Game *game, int race)
{
    g_autofree Race *races = g_memdup2(game->races, game->race_count * sizeof *races);
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    Game copy = *game;

    copy.races = races;
    races[race].silence = 0;
    races[race].leaving = FALSE;
    races[race].treaties = none;
    races[race].last_treaty = races[race].treaty_events = 0;
    return piece_encode(&copy, PIECE_RACE, race);
}

static GBytes *planets_of(const Game *game, int race)
{
    Coder coder = coder_writer(PIECE_VERSION);

    FOR_EACH_PLANET (Planet, planet, game)
        if (planet->owner == race) {
            code_int(&coder, &planet->number, 1, game->planet_count);
            fields_code(&coder, game, planet_fields, planet);
        }
    return coder_finish_writing(&coder, 0);
}

void pieces_hash_holdings(const Game *game, int race, GChecksum *sum)
{
    add_and_free(sum, race_as_it_plays(game, race));
    add_and_free(sum, planets_of(game, race));
    add_and_free(sum, piece_encode(game, PIECE_GROUPS, race));
}
