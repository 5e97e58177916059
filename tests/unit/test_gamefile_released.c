/* What running games and published records depend on. */
#include "../support/sample_file.h"
#include "galaxy/format/piece.h"
#include "galaxy/format/released.h"

/* Release 1.0.0 gives these for the position below: its digest, and the SHA-256 of its pieces. */
#define RELEASED "2cf51d50843c604a4f985b333aa9f00ed30058e6fb3272020a1e6b86592c3718"
#define RELEASED_PIECES "c41bfb2dd96cac7d52e66640263cf93dc26b6f30d20e22eb8518d66915396a9b"

/* With these the full sample has every key of that release, and every kind of notice. */
static const char every_key[] =
    "ruleset='every'; rules={'name': 'every', 'text': '[teams]\\nteams=true\\n"
    "[market]\\nmarket=true\\n[upkeep]\\nupkeep=true\\n[veterans]\\nveterans=true\\n"
    "[events]\\nevents=true\\n'}; "
    "races/0/team='Red'; races/1/team='Blue'; races/2/team='Red'; "
    "notices=['Race Gamma has left the game.', 'Race Omega is now called Beta.',"
    " 'The galaxy is full: with 10000000 ships in it, no more are built.',"
    " 'The game master has ended the game.', 'Привет\\n\\t\\u001b<\\\\/\\\"all\\\">']; "
    "commitment=['salt=1']; "
    "market={'turnover': 1e22, 'sold_in_all': 0.30000000000000004,"
    " 'CAP': {'buy': 220.5, 'sell': 149.22, 'bought': 5, 'sold': 1e-7}}; "
    "events=[{'planet': 1, 'planet_name': 'Home', 'owner': 'Alpha', 'event': 'Plague',"
    " 'witnesses': ['Alpha', 'Beta'], 'population': -1, 'industry': 2, 'colonists': -3,"
    " 'capital': 4, 'materials': 5.5}]; "
    "races/0/groups_given=2; races/0/groups_received=3; races/0/groups/1/experience=150; "
    "races/0/doubloons=-7.25; races/0/points=8; races/0/shortfall=0.02; "
    "races/0/upkeep={'cost': 1, 'taxes': 2, 'ships_lost': 3, 'recovering': true}; "
    "races/0/market_orders=[{'kind': 'GIVE', 'ware': 'MAT', 'asked': 2, 'partner': 'Beta',"
    " 'planet': 1}]; "
    "races/0/ledger=[{'kind': 'GET', 'ware': 'CAP', 'asked': 3, 'partner': 'Beta', 'planet': 1,"
    " 'done': 1, 'doubloons': 4, 'verdict': 'Blockaded'}]";

static void assert_as_released(const Game *game)
{
    g_autofree char *digest = released_digest(game);

    g_assert_cmpstr(digest, ==, RELEASED);
}

static void test_every_key(void)
{
    g_autoptr(GameFile) file = sample_file(sample_full, every_key);

    assert_as_released(file->game);
}

static void test_typed_notices_keep_their_words(void)
{
    g_autoptr(GameFile) file = sample_file(sample_full, every_key);
    GArray *notices = file->game->notices;

    for (NoticeKind kind = NOTICE_DEPARTURE; kind <= NOTICE_ENDING; kind++) {
        Notice *notice = notice_at(notices, kind - NOTICE_DEPARTURE);

        g_clear_pointer(&notice->text, g_free);
        notice->kind = kind;
    }
    name_copy(notice_at(notices, 0)->race, "Gamma");
    name_copy(notice_at(notices, 1)->race, "Omega");
    name_copy(notice_at(notices, 1)->new_name, "Beta");
    assert_as_released(file->game);
}

static void test_a_later_key_is_left_out(void)
{
    g_autoptr(GameFile) file = sample_file(sample_full, every_key);

    file->game->revision = REVISION_FIRST + 1;

    g_autofree char *text = game_file_print(file);

    g_assert_nonnull(strstr(text, "\"revision\": 2"));
    assert_as_released(file->game);
}

static void test_pieces_of_version_2(void)
{
    g_autoptr(GameFile) file = sample_file(sample_full, every_key);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);

    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++) {
        for (int number = 0; number < piece_count(file->game, kind); number++) {
            g_autoptr(GBytes) piece = piece_encode_as(2, file->game, kind, number);

            g_checksum_update(sum, g_bytes_get_data(piece, NULL), (gssize)g_bytes_get_size(piece));
        }
    }
    g_assert_cmpstr(g_checksum_get_string(sum), ==, RELEASED_PIECES);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gamefile/released/every-key", test_every_key);
    g_test_add_func("/gamefile/released/notices", test_typed_notices_keep_their_words);
    g_test_add_func("/gamefile/released/later-key", test_a_later_key_is_left_out);
    g_test_add_func("/gamefile/released/pieces", test_pieces_of_version_2);
    return g_test_run();
}
