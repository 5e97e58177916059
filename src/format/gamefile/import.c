/* A game file from its text: the rules, the seats and the host's keys around the position. */
#include "format.h"
#include "galaxy/base/address.h"
#include "galaxy/base/language.h"
#include "galaxy/engine/bot.h"

/* The format comes first: a newer file may well have keys that this version does not know. */
static gboolean open_file(const Node *top)
{
    g_autofree const char **keys = keys_at(IN_GAME);
    gint64 format = node_whole(top, "format", FORMAT, 1, COUNTER_MAX);

    if (!json_is_object(top->json))
        node_fail(top, "a game file must be an object in { }");
    if (format > FORMAT)
        node_fail(top, "\"format\" is %d, which is newer than this server: it reads format %d",
                  (int)format, FORMAT);
    return node_open(top, keys, TOP_KEYS_REQUIRED);
}

static Rules *read_rules(const Node *top, RulesFinder *find, void *data)
{
    Node copy = node_member(top, "rules");
    const char *name = node_line(top, "ruleset"), *made_under = NULL, *text = NULL;
    GError *cause = NULL;

    if (copy.json && node_open(&copy, KEYS("name", "text"), 2)) {
        made_under = node_line(&copy, "name");
        text = node_text(&copy, "text");
    }
    if (!name)
        name = made_under ? made_under : "standard";

    Name tidy;

    if (!name_tidy(name, tidy))
        node_fail(top, "\"ruleset\" must be the name of a rule set");
    if (!node_ok(top))
        return NULL;

    gboolean own = g_strcmp0(name, made_under) == 0;
    Rules *rules = own ? rules_parse(name, text, "text", &cause) : find(name, data, &cause);

    if (!rules)
        node_blame(top, own ? "rules" : "ruleset", cause);
    return rules;
}

static char *read_password(const Node *node, const char *salt)
{
    const char *password = node_text(node, "password");
    GError *cause = NULL;

    if (!password) {
        node_fail(node, "\"password\" is missing");
        return NULL;
    }
    if (password_is_hash(password)) {
        if (!node_has(node->parent, "salt") && !node_has(node->parent, "seed"))
            node_fail(node, "\"password\" is a hash, which needs the game's \"salt\"");
        return g_strdup(password);
    }
    if (!password_check(password, &cause))
        node_blame(node, "password", cause);
    return password_hash(salt, password);
}

static char *read_address(const Node *node)
{
    const char *address = node_text(node, "address");

    if (!address)
        node_fail(node, "\"address\" is missing");
    else if (!address_is_valid(address))
        node_fail(node, "\"address\" must be one plain address, such as name@example.org");
    else if (address_is_robot(address))
        node_fail(node, "\"address\" is a mail robot's, which the server never answers");
    return g_strdup(address);
}

static void read_bot(const Node *node, Seat *seat)
{
    const char *name = node_text(node, "bot");
    GError *cause = NULL;
    g_autoptr(Character) character = name ? character_builtin(name, &cause) : NULL;

    if (cause)
        node_blame(node, "bot", cause);
    if (character)
        name_copy(seat->bot, name);
    if (node_has(node, "password") || node_has(node, "address"))
        node_fail(node, "\"bot\" is given, so the race can have no password or address");
}

static const Language *read_language(const Node *node)
{
    g_autoptr(GError) unknown = NULL;
    const char *code = node_line(node, "language");
    const Language *language = code ? language_read(code, &unknown) : NULL;

    if (unknown)
        node_fail(node, "\"language\": %p", error_cause(unknown));
    return language;
}

static void read_options(const Node *node, Seat *seat)
{
    const char *charset = node_text(node, "charset");
    int known = charset ? charset_by_name(charset) : -1;

    fields_read(NULL, node, seat_fields, seat);
    seat->language = read_language(node);
    seat->packing.charset =
        known >= 0 ? known : node_keyword(node, "charset", charset_names, seat->packing.charset);
}

/* `hashes` gets those of the passwords. */
static void read_seats(const Node *top, GameFile *file, GHashTable *hashes)
{
    FOR_EACH_ITEM (item, top, "races") {
        const Race *race = &file->game->races[item.index];
        Seat *seat = seat_new(race->name);

        g_ptr_array_add(file->seats, seat);
        seat->race = item.index;
        seat->dead = race->dead;
        if (race->team != NO_TEAM)
            name_copy(seat->team, g_array_index(file->game->teams, Name, race->team));
        read_options(&item, seat);
        if (node_has(&item, "bot")) {
            read_bot(&item, seat);
            continue;
        }
        seat->password_hash = read_password(&item, file->salt);
        if (seat->password_hash && !g_hash_table_add(hashes, seat->password_hash))
            node_fail(&item, "\"password\" is the same as an earlier race's");
        seat->address = read_address(&item);
    }
}

static void check_seat_of(const Node *item, const GameFile *file, int race)
{
    int count = 0;

    FOR_EACH (const StandIn, stand_in, file->stand_ins)
        count += stand_in->race == race;
    if (seat_is_bot(file->seats->pdata[race]))
        node_fail(item, "\"race\" is played by the computer, which has no stand-ins");
    if (count > STAND_INS_MAX)
        node_fail(item, "a race may have %d stand-ins", STAND_INS_MAX);
}

static void read_stand_ins(const Node *top, GameFile *file, NameTable *races, GHashTable *hashes)
{
    FOR_EACH_ITEM (item, top, "stand_ins") {
        StandIn *stand_in = g_new0(StandIn, 1);

        g_ptr_array_add(file->stand_ins, stand_in);
        node_open(&item, KEYS("race", "password", "last_turn", "address", "confirmed"), 3);
        stand_in->id = item.index + 1;
        stand_in->race = load_race_name(&(Reading){.races = races}, &item, "race", 0);
        stand_in->last_turn = (int)node_whole(&item, "last_turn", 0, file->game->turn, COUNTER_MAX);
        stand_in->password_hash = read_password(&item, file->salt);
        if (stand_in->password_hash && !g_hash_table_add(hashes, stand_in->password_hash))
            node_fail(&item, "\"password\" is the same as a race's or an earlier stand-in's");
        stand_in->confirmed = node_flag(&item, "confirmed", FALSE);
        if (stand_in->confirmed || node_has(&item, "address"))
            stand_in->address = read_address(&item);
        if (node_ok(&item))
            check_seat_of(&item, file, stand_in->race);
    }
}

static void read_giver(const Node *item, const GameFile *file, StoredOrder *order)
{
    order->stand_in = node_whole(item, "stand_in", 0, 1, COUNTER_MAX);
    if (!order->stand_in || !node_ok(item))
        return;
    const StandIn *giver = order->stand_in <= file->stand_ins->len
                               ? file->stand_ins->pdata[order->stand_in - 1]
                               : NULL;

    if (!giver || giver->race != order->race)
        node_fail(item, "\"stand_in\" must be the number of one of this race's, counting from 1");
}

static void read_orders(const Node *top, GameFile *file, NameTable *races)
{
    FOR_EACH_ITEM (item, top, "orders") {
        StoredOrder *order = g_new0(StoredOrder, 1);

        g_ptr_array_add(file->orders, order);
        node_open(&item, KEYS("race", "turn", "text", "sender", "message_id", "stand_in"), 3);
        order->race = load_race_name(&(Reading){.races = races}, &item, "race", 0);
        /* A game that has ended never ran the orders of its last turn. */
        order->turn =
            (int)node_whole(&item, "turn", 0, file->game->turn + !file->game->ended, COUNTER_MAX);
        order->text = g_strdup(node_text(&item, "text"));
        order->sender = g_strdup(node_line(&item, "sender"));
        order->message_id = g_strdup(node_line(&item, "message_id"));
        read_giver(&item, file, order);
    }
}

static void read_people(const Node *top, GameFile *file)
{
    g_autoptr(GHashTable) hashes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(NameTable) races = name_table_new();

    FOR_EACH_RACE (const Race, race, file->game)
        name_table_add(races, top, "races", race->name);
    read_seats(top, file, hashes);
    read_stand_ins(top, file, races, hashes);
    read_orders(top, file, races);
}

static const char *read_secret(const Node *top, const char *key)
{
    const char *secret = node_text(top, key);

    if (secret && !*secret)
        node_fail(top, "\"%s\" must not be empty", key);
    return secret;
}

static GameFile *read_file(const Node *top, RulesFinder *find, void *data, const char *spare_seed)
{
    if (!open_file(top))
        return NULL;

    g_autoptr(Rules) rules = read_rules(top, find, data);
    const char *seed = read_secret(top, "seed"), *salt = read_secret(top, "salt");
    Game *game = node_ok(top) ? position_from_json(top, rules, seed ? seed : spare_seed) : NULL;

    if (!game)
        return NULL;

    g_autoptr(GameFile) file = g_new0(GameFile, 1);

    /* A game's history begins with its import, so nothing has to replay as it once did. */
    if (!node_has(top, "revision"))
        game->revision = revision_latest();
    file->game = game;
    file->salt = salt ? g_strdup(salt) : password_salt(game->name, game->seed);
    file->seats = g_ptr_array_new_with_free_func((GDestroyNotify)seat_free);
    file->orders = g_ptr_array_new_with_free_func((GDestroyNotify)stored_order_free);
    file->stand_ins = g_ptr_array_new_with_free_func((GDestroyNotify)stand_in_free);
    file->schedule = g_strdup(node_line(top, "schedule"));
    file->description = g_strdup(node_text(top, "description"));
    file->language = read_language(top);
    file->paused_until = node_whole(top, "paused_until", 0, 0, LAST_SECOND);
    file->paused = node_flag(top, "paused", file->paused_until != 0);
    read_people(top, file);
    return node_ok(top) ? g_steal_pointer(&file) : NULL;
}

GameFile *game_file_parse(const char *text, RulesFinder *find, void *data, const char *spare_seed,
                          GError **error)
{
    GError *refusal = NULL;
    g_autoptr(json_t) json = load_json(text, &refusal);
    Node top = node_top(json, &refusal);
    GameFile *file = json ? read_file(&top, find, data, spare_seed) : NULL;

    if (refusal)
        g_propagate_error(error, refusal);
    return file;
}

void game_file_free(GameFile *file)
{
    g_clear_pointer(&file->game, game_free);
    g_clear_pointer(&file->seats, g_ptr_array_unref);
    g_clear_pointer(&file->orders, g_ptr_array_unref);
    g_clear_pointer(&file->stand_ins, g_ptr_array_unref);
    g_free(file->salt);
    g_free(file->schedule);
    g_free(file->description);
    g_free(file);
}
