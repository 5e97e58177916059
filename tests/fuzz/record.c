/* A record from a forger who mends its seals is refused, or else replays to a sound game. */
#include "../../src/front/shell/audit_verdict.h"
#include "../support/reports.h"
#include "../support/sound.h"
#include "fuzz.h"

static void report(const Game *game, G_GNUC_UNUSED gint64 time, G_GNUC_UNUSED void *data)
{
    assert_sound(game);
    g_free(reports_of(game, GAME_MASTER));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Record) record = record_parse(text, &error);

    assert_result_or_error(record, error);
    if (!record)
        return 0;
    for (guint i = 0; i < record->turns->len; i++) {
        RecordedTurn *recorded = record->turns->pdata[i];

        g_free(recorded->seal);
        recorded->seal = record_seal(record, i);
    }
    g_autoptr(Game) last = audit_replay(record, report, NULL, &error);
    g_autoptr(GString) verdict = g_string_new(NULL);

    assert_result_or_error(last, error);
    if (last)
        audit_describe(record, last, verdict);
    return 0;
}
