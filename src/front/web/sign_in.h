/* The pages for signing in and out, and for a change of address. */
#pragma once

#include "route.h"

/* Leads a browser that is not signed in to the form, and afterwards back. Returns TRUE. */
gboolean sign_in_demand(Visit *visit);

/* The path of the form that leads on to a page. */
const char *sign_in_path(Visit *visit, const char *next);

/* The page to which the request wants to go on, if that is one of this site; else empty. */
const char *sign_in_next(const Visit *visit);

/* The page that the visit shows, to come back to; empty if it has no such path. For a form that
 * comes back, that is the nearest page above where it was posted. */
const char *sign_in_this_page(Visit *visit);

/* The form, below a refusal and a notice, which may be NULL. The second sets the refusal's status
 * too. Both return TRUE. */
gboolean sign_in_form(Visit *visit, const char *next, const GError *refusal, const char *notice);
gboolean sign_in_page(Visit *visit, const char *next, const GError *refusal);

/* For a form that comes back: sets the status that goes with the refusal, unless it has one. */
void sign_in_refuse(Visit *visit, const GError *refusal);

/* The field for a mailed code. */
void sign_in_code_field(Visit *visit);

Handler sign_in_ask, sign_in_code_page, sign_in_by_code, sign_in_link_page, sign_in_by_link;
Handler address_page, address_ask, address_code_page, address_confirm;
