#include "db.h"
#include "galaxy/store/deeds.h"

#define SELECT_ORDERS "SELECT race, turn, sender, message_id, text, id, stand_in FROM stored_order"

void store_add_order(Store *store, const HostedGame *hosted, const StoredOrder *order)
{
    db_run(store,
           "INSERT INTO stored_order (game, race, turn, sender, message_id, text, stand_in)"
           " VALUES (?,?,?,?,?,?,?)",
           INT(hosted->id), INT(order->race), INT(order->turn), TEXT(order->sender),
           TEXT(order->message_id), TEXT(order->text), ID(order->stand_in));
}

static void *read_order(Rows *row)
{
    StoredOrder *order = g_new(StoredOrder, 1);

    *order = (StoredOrder){.race = sqlite3_column_int(row, 0),
                           .turn = sqlite3_column_int(row, 1),
                           .sender = db_text(row, 2),
                           .message_id = db_text(row, 3),
                           .text = db_text(row, 4),
                           .id = sqlite3_column_int64(row, 5),
                           .stand_in = sqlite3_column_int64(row, 6)};
    return order;
}

GPtrArray *store_orders(Store *store, const HostedGame *hosted, int first, int last)
{
    Rows *rows =
        db_query(store, SELECT_ORDERS " WHERE game = ? AND turn BETWEEN ? AND ? ORDER BY id",
                 INT(hosted->id), INT(first), INT(last));

    return db_collect(store, rows, read_order, (GDestroyNotify)stored_order_free);
}

GPtrArray *store_orders_of(Store *store, const HostedGame *hosted, int race)
{
    Rows *rows = db_query(store, SELECT_ORDERS " WHERE game = ? AND race = ? ORDER BY turn, id",
                          INT(hosted->id), INT(race));

    return db_collect(store, rows, read_order, (GDestroyNotify)stored_order_free);
}

void store_change_order(Store *store, const StoredOrder *order)
{
    db_run(store, "UPDATE stored_order SET sender = ?, message_id = ?, text = ? WHERE id = ?",
           TEXT(order->sender), TEXT(order->message_id), TEXT(order->text), INT(order->id));
}

void store_delete_order(Store *store, const StoredOrder *order)
{
    db_run(store, "DELETE FROM stored_order WHERE id = ?", INT(order->id));
}

int store_count_orders(Store *store, const HostedGame *hosted, int race)
{
    return db_int(store,
                  "SELECT count(*) FROM stored_order WHERE game = ? AND race = ? AND turn > ?",
                  INT(hosted->id), INT(race), INT(hosted->turn));
}

OrdersSize store_size_of_orders(Store *store, const HostedGame *hosted, int race, int turn)
{
    g_autoptr(Rows) rows =
        db_query(store,
                 "SELECT total(length(text) - length(replace(text, char(10), ''))),"
                 " total(length(CAST(text AS BLOB)))"
                 " FROM stored_order WHERE game = ? AND race = ? AND turn = ?",
                 INT(hosted->id), INT(race), INT(turn));

    if (!db_next(store, rows))
        return (OrdersSize){0, 0};
    return (OrdersSize){sqlite3_column_int64(rows, 0), sqlite3_column_int64(rows, 1)};
}

void store_discard_orders(Store *store, const HostedGame *hosted, int race, int first, int last)
{
    db_run(store, "DELETE FROM stored_order WHERE game = ? AND race = ? AND turn BETWEEN ? AND ?",
           INT(hosted->id), INT(race), INT(first), INT(last));
    db_run(store,
           "DELETE FROM deed WHERE seat IN (SELECT id FROM seat WHERE game = ? AND race = ?)"
           " AND kind = ? AND turn BETWEEN ? AND ?",
           INT(hosted->id), INT(race), INT(DEED_STORED), INT(first), INT(last));
}

void store_discard_orders_of(Store *store, const StandIn *stand_in, int turn)
{
    db_run(store, "DELETE FROM stored_order WHERE stand_in = ? AND turn = ?", INT(stand_in->id),
           INT(turn));
}
