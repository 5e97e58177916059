/* The visitor's language: finding it, and choosing another. */
#pragma once

#include "route.h"

/* The one that the browser has chosen here, else the best of its Accept-Language; or NULL. */
const Language *languages_of_visitor(const Visit *visit);

/* Has the browser keep it. */
void languages_remember(Visit *visit, const Language *language);

/* The form that chooses one, and then leads to `next`. On a seat's page it chooses for the seat. */
void languages_markup(Visit *visit, const char *next);
