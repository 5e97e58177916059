/* What has become of an order, and the letters that tell its race. */
#pragma once

#include "galaxy/service/post.h"
#include "galaxy/service/snapshot.h"

typedef enum {
    ORDER_RUN,
    ORDER_CHECKED,
    ORDER_STORED,
    ORDER_RUN_FROM_STORE, /* as its turn began */
} OrderFate;

typedef struct {
    OrderFate fate;
    int turn; /* for which it was given */
    int commands;

    /* The rest is empty for ORDER_STORED. */
    OrderResult *result;
    Seat *seat;         /* with the options that the order has left, or would leave */
    char *old_address;  /* if it has changed the seat's */
    char *new_password; /* if it has asked for one, which the player learns only from this */
    Snapshot *snapshot; /* afterwards, if it was checked or has a Z or F that is to be answered */
} Receipt;

void receipt_free(Receipt *receipt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Receipt, receipt_free)
