/* The body of a letter: its text and its files. */
#pragma once

#include "../mime.h"
#include "galaxy/mail/compose.h"

GMimeObject *parts_build(const Draft *draft, GError **error);
