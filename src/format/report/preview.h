/* What a page shows where its script does not run: in a mail program's preview, or in a browser
 * that is too old. It is plain markup, which reads well without styles. */
#pragma once

#include "galaxy/base/message.h"

/* The element "waiting", which the script removes once it has started: a heading, a remark, the
 * lines of `text`, and how to open the file. Blank lines part the text's paragraphs. */
char *preview_markup(Message *heading, Message *remark, const char *text, const Language *language);

/* The same for a page from a web server, which leads on to a path of that server. */
char *preview_served(const char *way_on, const Language *language);
