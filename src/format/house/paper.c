/* The paper map in a report. */
#include "house.h"

static void map_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    const PaperRules *paper = &view->rules->paper;

    table_row(table);
    table_word(table, "C", "column_byte", paper->column_byte);
    table_word(table, "R", "row_byte", paper->row_byte);
    table_count(table, "#", "cells", (gint64)round(view->size / paper->cell));
    table_number(table, "D", "cell", paper->cell);
}

static const Section sections[] = {
    {0, ONCE, "Paper Map", "paper_map", .rows = map_rows},
    {0},
};

const HouseFormat paper_format = {
    .sections = sections,
    .scripts = KEYS("viewer/house-paper.js"),
};
