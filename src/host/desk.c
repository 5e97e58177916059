#include "desk.h"

#include "deadline.h"
#include "galaxy/address.h"
#include "galaxy/report.h"
#include "reports.h"
#include "seating.h"

typedef struct {
    Host *host;
    const GameRecord *record;
    Game *game;
    Seat *seat;
    const Errand *errand;
    const OrderResult *result;
} Desk;

static gboolean conference_exists(const char *name, void *data)
{
    const Desk *desk = data;

    return store_others_subscribe(desk->host->store, name, desk->seat);
}

/* One answer for every cause, so that it does not show who else plays in the game. */
static const char *address_refusal(const char *address, void *data)
{
    const Desk *desk = data;

    if (seating_check_address(desk->host, address, NULL) &&
        !seating_has_address(desk->host, desk->record, address, desk->seat))
        return NULL;
    return "that address cannot be used in this game; ask the game master";
}

static GString *reply_text(const Desk *desk)
{
    const OrderResult *result = desk->result;
    GString *text = g_string_new(NULL);
    g_autofree char *deadline = deadline_text(desk->host, desk->record);

    g_string_printf(text, "%s of %s in %s has been run in turn %d.\n",
                    desk->errand->kind == ENTRY_STORED_ORDER ? "A stored order" : "The order",
                    desk->seat->name, desk->game->name, desk->game->turn);
    if (result->errors)
        g_string_append_printf(
            text, "%d of its %d commands failed, and changed nothing. Send only those again.\n",
            result->errors, result->commands);
    if (result->finish)
        g_string_append(
            text, "You are marked as finished. When all races are, the turn may run early.\n");
    else if (!result->commands)
        g_string_append(text, "It held no commands.\n");
    g_string_append_printf(text, "%s\n", deadline);
    if (desk->errand->remark)
        g_string_append_printf(text, "\n%s\n", desk->errand->remark);
    if (result->protocol->len)
        g_string_append_printf(text, "\n\t\tCommands Protocol\n\n%s", result->protocol->str);
    return text;
}

/* What Z asked for: packed beside the protocol, or else below it. */
static void add_present_state(const Desk *desk, GString *text, ReportFile *file, Draft *draft)
{
    /* A stored order's game is whole, and newer than the stored one, whose battles are stale. */
    if (desk->errand->kind == ENTRY_ORDER &&
        !store_load_rest(desk->host->store, desk->record, desk->game))
        return;
    g_autoptr(Survey) survey = survey_new(desk->game);
    g_autoptr(View) view = view_new(survey, desk->seat->race);

    report_file_start(file, desk->game, desk->seat->race, FORMAT_TEXT);
    report_text(view, desk->result->sections->str, desk->host->now, file->text);
    if (file->text->len > PACK_ABOVE && draft->packing.packer != PACK_UNPACK)
        draft->document = report_file_enclosure(file);
    else
        g_string_append(g_string_append_c(text, '\n'), file->text->str);
}

static void reply(const Desk *desk, const char *old_address)
{
    g_autoptr(GString) text = reply_text(desk);
    g_auto(ReportFile) file = {0};
    g_autofree char *subject =
        g_strdup_printf("%s: order in turn %d%s", desk->game->name, desk->game->turn,
                        desk->result->errors ? ", with mistakes" : "");
    Draft draft = {.to = desk->seat->address,
                   .subject = subject,
                   .in_reply_to = desk->errand->order->message_id,
                   .references = desk->errand->references,
                   .packing = desk->seat->packing};

    if (desk->result->sections->len)
        add_present_state(desk, text, &file, &draft);
    draft.text = text->str;
    host_send(desk->host, draft, ORDINARY);
    draft.to = old_address;
    if (!address_equal(old_address, desk->seat->address))
        host_send(desk->host, draft, ORDINARY);
}

static void discard_orders(const Desk *desk)
{
    Store *store = desk->host->store;

    for (guint i = 0; i < desk->result->discarded->len; i++) {
        int turn = g_array_index(desk->result->discarded, int, i);

        store_discard_orders(store, desk->record, desk->seat->race, turn, turn);
    }
    if (desk->result->quit)
        store_discard_orders(store, desk->record, desk->seat->race, desk->game->turn + 1, G_MAXINT);
}

static void update_seat(const Desk *desk)
{
    Seat *seat = desk->seat;

    seat->ordered_turn = desk->game->turn;
    if (desk->result->finish)
        seat->finished_turn = desk->game->turn;
    if (desk->result->new_password) {
        g_autofree char *password = seating_invent_password(NULL);

        if (seating_set_password(desk->host, desk->record, seat, password, NULL))
            seating_send_password(desk->host, desk->record, seat, password);
    }
    store_save_seat(desk->host->store, seat);
}

OrderResult *desk_run(Host *host, const GameRecord *record, Game *game, Seat *seat,
                      const Errand *errand)
{
    const StoredOrder *order = errand->order;
    g_autofree gboolean *needs = order_needs(game, seat->race, order->text);
    g_autofree char *old_address = g_strdup(seat->address);
    Desk desk = {host, record, game, seat, errand, NULL};

    if (!store_load_groups(host->store, record, game, needs))
        return NULL;
    OrderResult *result = order_run(game, seat->race, order->text,
                                    &(OrderDesk){.seat = seat,
                                                 .sender = order->sender,
                                                 .limits = host->config->limits.order,
                                                 .conference_exists = conference_exists,
                                                 .address_refusal = address_refusal,
                                                 .data = &desk});

    desk.result = result;
    reply(&desk, old_address);
    discard_orders(&desk);
    update_seat(&desk);
    /* After a stored order the turn's report is about to go anyway. */
    if (result->last_report && errand->kind == ENTRY_ORDER) {
        g_autoptr(GPtrArray) seats = g_ptr_array_new();

        g_ptr_array_add(seats, seat);
        reports_resend(host, record, seats);
    }
    return result;
}
