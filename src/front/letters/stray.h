/* Lines of an order that do not do what they look like, so that the answer can say so. */
#pragma once

#include "galaxy/base/message.h"
#include "request.h"

/* A paragraph on the first such line of a request that holds commands, or NULL. */
Message *stray_remark(const Request *request, const char *password);

/* A paragraph on the request's `unread`, or NULL. */
Message *unread_remark(const Request *request, const char *password);

/* A paragraph on a line among the commands that belongs in the request's first line, or NULL. */
Message *misplaced_remark(const Request *request);
