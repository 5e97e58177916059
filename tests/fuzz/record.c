/* A record from a forger who mends its seals is refused, or else replays to a sound game. */
#include "../../src/host/audit/audit.h"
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
    g_autoptr(Transcript) transcript = transcript_parse(text, &error);

    assert_result_or_error(transcript, error);
    if (!transcript)
        return 0;
    for (guint i = 0; i < transcript->stays->len; i++) {
        Stay *stay = transcript->stays->pdata[i];

        g_free(stay->seal);
        stay->seal = transcript_seal(transcript, i);
    }
    g_autoptr(Game) last = audit_replay(transcript, report, NULL, &error);
    g_autoptr(GString) verdict = g_string_new(NULL);

    assert_result_or_error(last, error);
    if (last)
        audit_describe(transcript, last, verdict);
    return 0;
}
