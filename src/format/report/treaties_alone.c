/* The members of the JSON report that are about treaties and trust, without the rest. */
#include "galaxy/format/report.h"
#include "treaties.h"

void report_treaties_json(const View *view, const Language *language, GString *out)
{
    Table table = {.language = language};

    g_string_append_c(out, '{');
    json_next("treaties", out);
    treaties_json(&table, view, out);
    json_next("trusted", out);
    trusted_json(&table, view, out);
    json_next("informants", out);
    informants_json(&table, view, out);
    g_string_append(out, "}\n");
}
