/* What the answer to an order says above its protocol. */
#pragma once

#include "galaxy/service/ordering.h"

/* `turn` is the present one. */
Message *receipt_subject(const Receipt *receipt, int turn);

/* `remark` is a paragraph for its end, or NULL. */
Message *receipt_opening(Host *host, const HostedGame *hosted, const Receipt *receipt,
                         const Message *remark);

/* The same as Messages of a paragraph each, for a protocol that is shown. They leave out what its
 * reader sees anyway, and how to answer by letter. */
GPtrArray *receipt_notes(const HostedGame *hosted, const Receipt *receipt);

/* Whether it tells, without an F, what standing orders will do. */
gboolean receipt_previews_plans(const Receipt *receipt);
