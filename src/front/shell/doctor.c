#include "commands.h"
#include "galaxy/service/setup.h"

gboolean admin_doctor(Call *call, GError **error)
{
    static const char *const labels[] = {
        [FINDING_FINE] = "ok", [FINDING_NOTE] = "note", [FINDING_WRONG] = "WRONG"};
    g_autoptr(GArray) findings = doctor_examine(call->config);
    int faults = 0;

    FOR_EACH_IN (const Finding, finding, findings) {
        g_autoptr(GString) text = g_string_new(NULL);

        message_append(finding->text, ENGLISH, text);
        g_string_replace(text, "\n", "\n       ", 0);
        call_say(call, "%-6s %s", labels[finding->kind], text->str);
        faults += finding->kind == FINDING_WRONG;
    }
    if (!faults)
        return call_say(call, "\nAll is well.");
    return fail_with(
        error, EX_CONFIG,
        message_plural("%d thing needs mending", "%d things need mending", faults, faults));
}
