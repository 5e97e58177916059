/* Answers to strangers past `all_answers`, which wait. */
#pragma once

#include "galaxy/service/host.h"

/* How many codes may wait, and how many other answers. */
int deferral_capacity(const Host *host);

/* Moves to the outbox as many as there is room for. */
void deferral_release(Host *host);

/* For an answer that cannot wait: counts it if there is room, and says whether there was. */
gboolean deferral_take_room(Host *host);
