/* Linked into the programs, this keeps them to the rules of the release, for tests/compare. */
#include "galaxy/engine/revision.h"

Revision revision_latest(void)
{
    return REVISION_FIRST;
}
