/* Alone in its file, so that tests/revision can link a server of the next revision in its place. */
#include "galaxy/engine/revision.h"

Revision revision_latest(void)
{
    return REVISIONS_END - 1;
}
