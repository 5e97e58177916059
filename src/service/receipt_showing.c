/* The answer to an order, for a front that shows it. */
#include "galaxy/format/report.h"
#include "galaxy/service/viewing.h"
#include "receipt_opening.h"

/* The lines of a letter's paragraph are short, and a screen breaks its own. */
static char *unwrapped(const Message *paragraph, const Language *language)
{
    g_autofree char *text = g_strstrip(message_text(paragraph, language));
    GString *line = g_string_new(text);

    g_string_replace(line, "\n\n", "\n", 0);
    return g_strdelimit(g_string_free(line, FALSE), "\n", ' ');
}

static GPtrArray *notes_of(const Player *player, const Receipt *receipt, const Language *language)
{
    g_autoptr(GPtrArray) paragraphs = receipt_notes(player->hosted, receipt);
    GPtrArray *notes = g_ptr_array_new_with_free_func(g_free);

    FOR_EACH (const Message, paragraph, paragraphs)
        g_ptr_array_add(notes, unwrapped(paragraph, language));
    if (receipt->listing)
        g_ptr_array_add(notes, g_strstrip(message_text(receipt->listing, language)));
    return notes;
}

Showing ordering_show(Host *host, const Player *player, const Receipt *receipt)
{
    const Language *language = viewing_language(host, player);
    const OrderResult *result = receipt->result;
    Showing showing = {.notes = notes_of(player, receipt, language)};

    if (receipt->fate == ORDER_STORED || !receipt->snapshot)
        return showing;
    const View *view = snapshot_view(receipt->snapshot);

    if (result->sections->len) {
        showing.report = g_string_new(NULL);
        report_text(view, result->sections->str, host->now, language, showing.report);
    }
    if (result->forecast) {
        showing.tables = g_string_new(NULL);
        showing.warnings = g_string_new(NULL);
        report_forecast(view, host->config->limits.simulation_steps, language, showing.tables,
                        showing.warnings);
    }
    if (receipt_previews_plans(receipt)) {
        showing.plans = g_string_new(NULL);
        report_plans_ahead(view, language, showing.plans);
    }
    return showing;
}

void showing_clear(Showing *showing)
{
    GString *texts[] = {showing->report, showing->tables, showing->warnings, showing->plans};

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        if (texts[i])
            g_string_free(texts[i], TRUE);
    g_ptr_array_unref(showing->notes);
}
