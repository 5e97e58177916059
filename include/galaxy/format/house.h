#pragma once

#include "galaxy/engine/view.h"

Message *house_summary(const View *view);
