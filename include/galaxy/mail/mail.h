/* The mail layer as a whole. It knows nothing of the game. */
#pragma once

#include "galaxy/mail/compose.h"
#include "galaxy/mail/letter.h"

/* Starts GMime. Reading and composing call it themselves; it may be called often, from any thread.
 */
void mail_init(void);
