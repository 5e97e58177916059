/* The paper map in a report. */
#include "house.h"

static const Column map_columns[] = {
    {"C", "column_byte", LEFT, NULL},
    {"R", "row_byte", LEFT, NULL},
    {"#", "cells", RIGHT, NULL},
    {"D", "cell", RIGHT, NULL},
    {0},
};

static void map_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    const PaperRules *paper = &view->rules->paper;

    table_row(table, cell_word(paper->column_byte), cell_word(paper->row_byte),
              cell_count((gint64)round(view->size / paper->cell)), cell_number(paper->cell));
}

static const Section sections[] = {
    {0, ONCE, "Paper Map", "paper_map", TABLE_OF(map_columns, map_rows)},
    {0},
};

const HouseFormat paper_format = {
    .sections = sections,
    .scripts = KEYS(VIEWER_FILE("house-paper.js")),
};
