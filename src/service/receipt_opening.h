/* What the answer to an order says above its protocol. */
#pragma once

#include "galaxy/service/ordering.h"

/* `turn` is the present one. */
Message *receipt_subject(const Receipt *receipt, int turn);

/* `remark` is a paragraph for its end, or NULL. */
Message *receipt_opening(Host *host, const HostedGame *hosted, const Receipt *receipt,
                         const Message *remark);
