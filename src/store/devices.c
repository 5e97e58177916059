#include "galaxy/store/devices.h"

#include "db.h"

gint64 store_device(Store *store, const char *hash)
{
    return db_int(store, "SELECT id FROM device WHERE hash = ?", TEXT(hash));
}

gint64 store_save_device(Store *store, gint64 device, const char *hash, gint64 time)
{
    db_run(store,
           "INSERT INTO device (id, hash, time) VALUES (?, ?, ?)"
           " ON CONFLICT (id) DO UPDATE SET hash = excluded.hash, time = excluded.time",
           ID(device), TEXT(hash), INT(time));
    return store_device(store, hash);
}

void store_add_sign_in(Store *store, gint64 device, const Seat *seat)
{
    db_run(store, "REPLACE INTO sign_in (device, game, seat) VALUES (?, ?, ?)", INT(device),
           INT(seat->game), INT(seat->id));
}

char *store_device_race(Store *store, gint64 device, const HostedGame *hosted)
{
    g_autoptr(Rows) rows = db_query(store,
                                    "SELECT name FROM sign_in JOIN seat ON seat.id = sign_in.seat"
                                    " WHERE device = ? AND sign_in.game = ?",
                                    INT(device), INT(hosted->id));

    return db_next(store, rows) ? db_text(rows, 0) : NULL;
}
