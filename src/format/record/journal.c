#include "galaxy/format/journal.h"

void journal_entry_free(JournalEntry *entry)
{
    g_free(entry->text);
    g_free(entry);
}
