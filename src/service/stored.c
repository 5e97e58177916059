#include "stored.h"

#include "galaxy/base/text.h"
#include "galaxy/engine/orders.h"
#include "stand_in.h"

#include <string.h>

/* How many commands a listing shows, and how many characters of each. */
enum { LISTED_COMMANDS = 5000, LISTED_LENGTH = 1000 };

/* No command that failed is written like this. Older journals have one #, and the commands. */
#define STORED_FOR "## stored for turn "

char *stored_entry(int turn, int commands)
{
    return g_strdup_printf(STORED_FOR "%d: %d command%s\n", turn, commands,
                           commands == 1 ? "" : "s");
}

int stored_turn_of(const JournalEntry *entry)
{
    const char *mark = &STORED_FOR[!g_str_has_prefix(entry->text, "##")];

    if (entry->kind != JOURNAL_ORDER || !g_str_has_prefix(entry->text, mark))
        return 0;
    char *end;
    int turn = (int)g_ascii_strtoll(entry->text + strlen(mark), &end, 10);

    return *end == ':' ? turn : 0;
}

static void add_as_comments(JournalEntry *entry, const char *commands)
{
    GString *text = g_string_new(entry->text);
    gboolean line_start = TRUE;

    for (const char *at = commands; *at; line_start = *at++ == '\n')
        g_string_append_c(line_start ? g_string_append(text, "#   ") : text, *at);
    g_free(entry->text);
    entry->text = g_string_free(text, FALSE);
}

/* One giver's orders for a turn are discarded all together, so those that wait are the last that
 * were stored. */
void stored_show_waiting(Host *host, const HostedGame *hosted, GPtrArray *entries)
{
    g_autoptr(GPtrArray) orders = store_orders(host->store, hosted, hosted->turn + 1, G_MAXINT);

    for (guint place = entries->len; orders->len && place-- > 0;) {
        JournalEntry *entry = entries->pdata[place];
        int turn = stored_turn_of(entry);

        for (guint i = orders->len; turn > hosted->turn && i-- > 0;) {
            const StoredOrder *order = orders->pdata[i];

            if (order->race != entry->race || order->turn != turn ||
                order->stand_in != stand_in_signature(entry->text))
                continue;
            if (g_str_has_prefix(entry->text, STORED_FOR))
                add_as_comments(entry, order->text);
            g_ptr_array_remove_index(orders, i);
            break;
        }
    }
}

void stored_follow_names(Host *host, const HostedGame *hosted, const GPtrArray *before)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

    FOR_EACH (Seat, seat, seats) {
        Seat *was = before->pdata[seat->race];

        if (!g_str_equal(was->name, seat->name))
            g_hash_table_insert(names, was->name, seat->name);
    }
    g_autoptr(GPtrArray) orders =
        g_hash_table_size(names) ? store_orders(host->store, hosted, 0, G_MAXINT) : NULL;

    FOR_EACH (StoredOrder, order, orders) {
        g_autofree char *old = order->text;

        order->text = order_follow_names(old, names);
        if (!g_str_equal(old, order->text))
            store_change_order(host->store, order);
    }
}

int stored_disarm(Host *host, const HostedGame *hosted, int race, int last)
{
    g_autoptr(GPtrArray) orders = store_orders_of(host->store, hosted, race);
    int lost = 0;

    FOR_EACH (const StoredOrder, order, orders) {
        if (order->turn > last)
            break;
        int removed;
        g_autofree char *text = order_without_personal(order->text, &removed);

        /* Left empty, it would still count as the race's order for that turn. */
        if (removed && !*text)
            store_delete_order(host->store, order);
        else
            store_change_order(host->store, &(StoredOrder){.id = order->id, .text = text});
        if (order->turn > hosted->turn)
            lost += removed;
    }
    return lost;
}

char *stored_naming(Host *host, const HostedGame *hosted, int race, int turn, int most)
{
    g_autoptr(GPtrArray) orders = store_orders_of(host->store, hosted, race);
    GString *text = g_string_new(NULL);

    FOR_EACH (const StoredOrder, order, orders) {
        if (order->turn <= hosted->turn || order->turn > turn)
            continue;
        g_autofree char *naming = order_only_naming(order->text);

        most -= order_count_commands(naming);
        if (most < 0)
            break;
        g_string_append(text, naming);
    }
    return g_string_free(text, FALSE);
}

/* Quoted, so that nothing of it runs if it comes back in a reply. Returns the room that is left. */
static int list_commands(const char *commands, int room, Message *text)
{
    g_auto(GStrv) lines = g_strsplit(commands, "\n", -1);

    for (char **line = lines; *line && **line; line++) {
        if (room == 0) {
            say_counted(text, "... and %u more.\n", g_strv_length(line) - 1,
                        g_strv_length(line) - 1);
            break;
        }
        g_autofree char *shown = text_one_line(*line, LISTED_LENGTH);

        say_plain(text, "> %s\n", shown);
        room--;
    }
    return room;
}

static Message *list_orders(Host *host, const HostedGame *hosted, int race, const StandIn *reader)
{
    g_autoptr(GPtrArray) orders = store_orders_of(host->store, hosted, race);
    Message *text = message_new();
    int room = LISTED_COMMANDS;

    FOR_EACH (const StoredOrder, order, orders) {
        if (order->turn <= hosted->turn)
            continue;
        g_autofree char *commands = stand_in_screen(reader, order->stand_in, order->text);

        if (order->stand_in == (reader ? reader->id : 0))
            say(text, "Stored for turn %d:\n", order->turn);
        else if (order->stand_in)
            say(text, "Stored for turn %d by a stand-in:\n", order->turn);
        else
            say(text, "Stored for turn %d by the race's player:\n", order->turn);
        room = list_commands(commands, room, text);
        say_plain(text, "\n");
    }
    if (message_is_empty(text))
        return say(text, "No orders are stored for later turns.\n");
    if (reader)
        return say(text, "The command C with a turn's number discards your own of that turn.\n");
    return say(text, "The command C with a turn's number discards those of that turn.\n");
}

Message *stored_listing(Host *host, const HostedGame *hosted, const Seat *seat,
                        const StandIn *reader)
{
    Message *text = list_orders(host, hosted, seat->race, reader);
    Message *stand_ins =
        reader ? message_of("You stand in until turn %d is run.\n", reader->last_turn + 1)
               : stand_ins_listing(host, seat);

    return stand_ins ? say_plain(text, "\n%p", stand_ins) : text;
}

Message *stored_summary(Host *host, const HostedGame *hosted, int race)
{
    g_autoptr(GPtrArray) orders = store_orders_of(host->store, hosted, race);
    Message *lines = NULL;

    FOR_EACH (const StoredOrder, order, orders) {
        if (order->turn <= hosted->turn)
            continue;
        int commands = order_count_commands(order->text);

        lines = say_plural(lines ? lines : message_new(), "  for turn %d, %d command\n",
                           "  for turn %d, %d commands\n", commands, order->turn, commands);
    }
    return lines ? message_of("These orders are stored, and run as their turn begins:\n%p"
                              "The command C with a turn's number discards those of that turn.\n",
                              lines)
                 : NULL;
}
