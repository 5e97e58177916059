/* A game file that is accepted is sound, exports to the same game, and can be played. */
#include "../support/reports.h"
#include "../support/sample_file.h"
#include "../support/sound.h"
#include "fuzz.h"
#include "galaxy/engine/turn.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

/* Most changes to bytes only break the JSON, so every other one puts a number at some bound. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    static const char *const numbers[] = {"0",      "1",    "2",    "3",       "0.004", "0.01",
                                          "1e-300", "-0.0", "1000", "100000",  "1e6",   "1e7",
                                          "1e9",    "1e10", "1e15", "199.999", "null",  "-1"};
    size_t start = size ? seed / 64 % size : 0, end;

    while (start < size && !g_ascii_isdigit(data[start]))
        start++;
    for (end = start; end < size && strchr("0123456789.e-", data[end]);)
        end++;
    const char *number = numbers[seed / 2 % G_N_ELEMENTS(numbers)];
    size_t length = strlen(number);

    if (seed % 2 || start == end || size - (end - start) + length > most)
        return LLVMFuzzerMutate(data, size, most);
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++)
        data[start + i] = number[i];
    return size - (end - start) + length;
}

/* The time that huge battles take is the benchmarks' concern. */
static gboolean has_few_guns(const Game *game)
{
    double guns = 0;

    for (const Race *race = game->races; race < game->races + game->race_count; race++)
        for (guint i = 0; i < race->groups->len; i++)
            guns += (double)race_group(race, i)->ships *
                    race_type(race, race_group(race, i)->type)->guns;
    return guns < 1e5;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = sample_parse(text, &error);

    assert_result_or_error(file, error);
    if (!file)
        return 0;
    assert_sound(file->game);
    g_autofree char *printed = game_file_print(file);
    g_autoptr(GameFile) again = sample_parse(printed, &error);

    g_assert_no_error(error);
    assert_same_pieces(file->game, again->game);
    g_free(reports_of(file->game, GAME_MASTER));
    turn_run(file->game, &(TurnOptions){.peaceful = !has_few_guns(file->game)});
    assert_sound(file->game);
    g_free(reports_of(file->game, 0));
    return 0;
}
