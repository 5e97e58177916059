/* The commands that need no working server. */
#pragma once

#include "galaxy/front/admin.h"

AdminHandler admin_init, admin_doctor, admin_demo;
