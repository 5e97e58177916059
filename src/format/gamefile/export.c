/* A game file as text: the position, with the seats and the host's keys added. */
#include "format.h"
#include "galaxy/base/language.h"

static json_t *language_json(const Language *language)
{
    return language ? json_string(language->code) : NULL;
}

/* A race with its seat's keys, which follow the name and precede the long lists. */
static json_t *seated_race(json_t *race, const Seat *seat)
{
    json_t *json = json_pack("{sO}", "name", json_object_get(race, "name"));

    json_object_update_new(json, fields_json(NULL, seat_fields, seat));
    json_put(json, "bot", seat_is_bot(seat) ? json_string(seat->bot) : NULL);
    json_put(json, "password", json_from_text(seat->password_hash));
    json_put(json, "address", json_from_text(seat->address));
    json_put(json, "language", language_json(seat->language));
    if (seat->ordered_turn < 0)
        json_drop(json, KEYS("ordered_turn"));
    if (seat->finished_turn < 0)
        json_drop(json, KEYS("finished_turn"));
    if (!seat->quit)
        json_drop(json, KEYS("quit"));
    json_object_update(json, race);
    return json;
}

static json_t *stand_ins_json(const GameFile *file)
{
    json_t *list = NULL;

    FOR_EACH (const StandIn, stand_in, file->stand_ins) {
        json_t *json =
            json_pack("{ss ss si}", "race", file->game->races[stand_in->race].name, "password",
                      stand_in->password_hash, "last_turn", stand_in->last_turn);

        json_put(json, "address", json_from_text(stand_in->address));
        json_put(json, "confirmed", stand_in->confirmed ? json_true() : NULL);
        list = list ? list : json_array();
        json_array_append_new(list, json);
    }
    return list;
}

/* Its place in the file's list, from 1; NULL for the seat's own player. */
static json_t *giver_json(const GameFile *file, const StoredOrder *order)
{
    int number = 0;

    FOR_EACH (const StandIn, stand_in, file->stand_ins) {
        number++;
        if (stand_in->id == order->stand_in)
            return json_integer(number);
    }
    return NULL;
}

static json_t *orders_json(const GameFile *file)
{
    json_t *list = json_array();

    FOR_EACH (const StoredOrder, order, file->orders) {
        json_t *json =
            json_pack("{ss si}", "race", file->game->races[order->race].name, "turn", order->turn);

        json_put(json, "text", json_from_text(order->text));
        json_put(json, "sender", json_from_text(order->sender));
        json_put(json, "message_id", json_from_text(order->message_id));
        json_put(json, "stand_in", giver_json(file, order));
        json_array_append_new(list, json);
    }
    return list;
}

char *game_file_print(const GameFile *file)
{
    const Rules *rules = file->game->rules;
    g_autoptr(json_t) json = position_to_json(file->game);
    g_autofree char *rules_text = rules_print(rules);
    json_t *races = json_object_get(json, "races");

    for (guint i = 0; i < file->seats->len; i++)
        json_array_set_new(races, i, seated_race(json_array_get(races, i), file->seats->pdata[i]));
    memories_to_json(file->game, json);
    json_put(json, "stand_ins", stand_ins_json(file));
    json_put(json, "orders", orders_json(file));
    json_put(json, "salt", json_from_text(file->salt));
    json_put(json, "description", json_from_text(file->description));
    json_put(json, "language", language_json(file->language));
    json_put(json, "schedule", json_from_text(file->schedule));
    json_put(json, "paused", json_boolean(file->paused));
    json_put(json, "paused_until", file->paused_until ? json_integer(file->paused_until) : NULL);
    json_put(json, "rules",
             json_pack("{ss so}", "name", rules->name, "text", json_from_text(rules_text)));
    return layout_json(json);
}
