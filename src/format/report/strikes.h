#pragma once

#include "galaxy/engine/strikes.h"

/* A forecast's section on strikes; empty if there are none. */
Message *strikes_section(const View *view, const Strikes *strikes);
