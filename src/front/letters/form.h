/* The rulebook's form below #join: an answer a line, of which only the first is required. */
#pragma once

#include "galaxy/service/joining.h"
#include "request.h"

typedef struct Form Form;

Form *form_new(const Request *request);

/* The one that an answer names, whatever is wrong with the others; or NULL. */
const Language *form_language(const Form *form);

/* Sets the race, the remark and whatever else is answered, which last as long as the form. An error
 * (EX_DATAERR) never quotes a line, which might be the password. */
gboolean form_fill(const Form *form, Application *application, GError **error);

void form_free(Form *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Form, form_free)
