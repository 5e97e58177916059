/* The Commands Protocol. Programs read its words "Okay" and "Error:". Only an order that
 * is tried ahead of its turn gets a "Warning:". */
#include "galaxy/base/text.h"
#include "galaxy/format/report.h"

/* Few mail servers would take a longer reply. */
enum { PROTOCOL_BYTES_MAX = 8 << 20 };

static void add_answer(const Answer *answer, const Language *language, GString *out)
{
    g_string_append(g_string_append(out, "> "), answer->command);
    g_string_append(out, answer->may_pass ? "\nWarning" : (answer->failed ? "\nError" : "\nOkay"));
    if (answer->remark) {
        g_autofree char *words = message_text(answer->remark, language);
        g_autofree char *line = text_one_line(words, G_MAXINT);

        g_string_append(g_string_append(out, ": "), line);
    }
    g_string_append_c(out, '\n');
}

void report_protocol(const OrderResult *result, const Language *language, GString *out)
{
    gsize start = out->len;
    int unlisted = 0, failed = 0;

    FOR_EACH_IN (const Answer, answer, result->answers) {
        if (out->len - start < PROTOCOL_BYTES_MAX) {
            add_answer(answer, language, out);
        } else {
            unlisted++;
            failed += answer->failed && !answer->may_pass;
        }
    }
    if (unlisted == 0)
        return;
    g_autoptr(Message) rest = message_counted(
        "\nThe protocol is full. Commands run after these: %d, of which %d failed.\n", failed,
        unlisted, failed);

    message_append(rest, language, out);
}
