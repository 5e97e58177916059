/* The usual mistakes in setting a server up, each with its cure. */
#pragma once

#include "galaxy/base/message.h"

typedef enum { FINDING_FINE, FINDING_NOTE, FINDING_WRONG } FindingKind;

typedef struct {
    FindingKind kind;
    Message *text; /* a line; what to do about it may follow on further ones */
} Finding;

/* The Findings on the server that config_path finds from `config`, which need not work at all. It
 * sends nothing and changes no game. */
GArray *doctor_examine(const char *config);
