/* The sections of a forecast. */
#include "galaxy/format/report.h"
#include "section.h"

/* Status of Players without the other races, and without the votes that they may cast. */
static const Column status_columns[] = {{"N", "name", LEFT, NULL}, STANDING_COLUMNS, {0}};

void report_holdings(const View *view, GString *out)
{
    g_autoptr(Table) table = table_new();

    table_begin(table, status_columns);
    g_string_append(table->title, "Status of Players");
    table_row(table, cell_word(view->own->name), STANDING_CELLS(view->own->standing));
    table_text(table, out);
    for (const Section *section = report_sections; section->title; section++) {
        if (section->house == CLASSIC ? !section->letter || !strchr("haFG", section->letter)
                                      : !view->rules->has[section->house] || section->scope != OWN)
            continue;
        table_begin(table, section->contents->columns);
        g_string_append(table->title, section->title);
        section->contents->rows(table, view, view->own);
        table_text(table, out);
    }
}
