#include "galaxy/service/desk.h"

#include "galaxy/base/address.h"
#include "galaxy/engine/forecast.h"
#include "galaxy/format/report.h"
#include "galaxy/service/deadline.h"
#include "galaxy/service/reports.h"
#include "galaxy/service/seating.h"

typedef struct {
    Host *host;
    const HostedGame *hosted;
    Game *game;
    Seat *seat;
    const Errand *errand;
    const OrderResult *result;
    const View *trial; /* what the race sees after an order that is only checked; else NULL */
} Desk;

static gboolean conference_exists(const char *name, void *data)
{
    const Desk *desk = data;

    return store_others_subscribe(desk->host->store, name, desk->seat);
}

/* One answer for every cause, so that it does not show who else plays in the game. */
static Message *address_refusal(const char *address, void *data)
{
    const Desk *desk = data;

    if (seating_check_address(desk->host, address, NULL) &&
        !seating_has_address(desk->host, desk->hosted, address, desk->seat))
        return NULL;
    return message_of("that address cannot be used in this game; ask the game master");
}

static void open_reply(const Desk *desk, GString *text)
{
    const OrderResult *result = desk->result;

    g_string_printf(text, "%s of %s in %s has been run in turn %d.\n",
                    desk->errand->kind == JOURNAL_STORED_ORDER ? "A stored order" : "The order",
                    desk->seat->name, desk->game->name, desk->game->turn);
    if (result->errors)
        g_string_append_printf(
            text, "%d of its %d commands failed, and changed nothing. Send only those again.\n",
            result->errors, result->commands);
    if (result->finish)
        g_string_append(
            text, "You are marked as finished. When all races are, the turn may run early.\n");
}

static void open_trial_reply(const Desk *desk, GString *text)
{
    const OrderResult *result = desk->result;

    g_string_printf(text,
                    "This was only a check, for %s in %s in turn %d.\n"
                    "NOTHING HAS BEEN DONE. To give the order, send it with #order.\n",
                    desk->seat->name, desk->game->name, desk->game->turn);
    if (desk->errand->order->turn > desk->game->turn)
        g_string_append_printf(
            text, "It was tried on your present position, which will differ in turn %d.\n",
            desk->errand->order->turn);
    if (result->errors)
        g_string_append_printf(text, "%d of its %d commands would fail.\n", result->errors,
                               result->commands);
}

static GString *reply_text(const Desk *desk)
{
    const OrderResult *result = desk->result;
    GString *text = g_string_new(NULL);
    g_autofree char *deadline = deadline_text(desk->host, desk->hosted);

    (desk->trial ? open_trial_reply : open_reply)(desk, text);
    if (!result->commands)
        g_string_append(text, "It held no commands.\n");
    g_string_append_printf(text, "%s\n", deadline);
    if (desk->errand->remark)
        g_string_append_printf(text, "\n%s\n", desk->errand->remark);
    if (result->commands)
        report_protocol(result, ENGLISH, g_string_append(text, "\n\t\tCommands Protocol\n\n"));
    return text;
}

/* A reply while it is put together. */
typedef struct {
    Draft draft;
    GString *text;
    ReportFile state, forecast;
    Enclosure extra;
} Reply;

static gboolean goes_apart(const Reply *reply, const ReportFile *file)
{
    return file->text->len > PACK_ABOVE && reply->draft.packing.packer != PACK_UNPACK;
}

/* Starts a new paragraph, unless one has just ended. */
static void add_below(Reply *reply, const char *text)
{
    if (!g_str_has_suffix(reply->text->str, "\n\n"))
        g_string_append_c(reply->text, '\n');
    g_string_append(reply->text, text);
}

/* What Z asked for: packed beside the protocol, or else below it. */
static void add_present_state(const Desk *desk, const View *view, Reply *reply)
{
    ReportFile *file = &reply->state;

    report_file_start(file, desk->game, view->reader, FORMAT_TEXT);
    report_text(view, desk->result->sections->str, desk->host->now, ENGLISH, file->text);
    if (goes_apart(reply, file))
        reply->draft.document = report_file_enclosure(file);
    else
        add_below(reply, file->text->str);
}

/* Long tables get a file of their own, which no client program takes for a report. */
static void add_forecast(const View *view, Reply *reply)
{
    ReportFile *file = &reply->forecast;
    g_autoptr(GString) warnings = g_string_new(NULL);

    *file = (ReportFile){"forecast.txt", "text/plain", g_string_new(NULL)};
    report_forecast(view, ENGLISH, file->text, warnings);
    if (goes_apart(reply, file)) {
        reply->extra = report_file_enclosure(file);
        reply->draft.extras = &reply->extra;
        reply->draft.extra_count = 1;
        add_below(reply, "The forecast is attached.\n");
    } else {
        add_below(reply, file->text->str);
    }
    add_below(reply, warnings->str);
}

static void add_from_view(const Desk *desk, const View *view, Reply *reply)
{
    if (desk->result->sections->len)
        add_present_state(desk, view, reply);
    if (desk->result->forecast)
        add_forecast(view, reply);
}

static void add_from_game(const Desk *desk, Reply *reply)
{
    /* A stored order's game is whole, and newer than the stored one, whose battles are stale. */
    if (desk->errand->kind == JOURNAL_ORDER &&
        !store_load_rest(desk->host->store, desk->hosted, desk->game))
        return;
    g_autoptr(Survey) survey = survey_new(desk->game);
    g_autoptr(View) view = view_new(survey, desk->seat->race);

    add_from_view(desk, view, reply);
}

static void send_reply(const Desk *desk, const char *old_address)
{
    g_autoptr(GString) text = reply_text(desk);
    g_autofree char *subject =
        g_strdup_printf("%s: %s in turn %d%s", desk->game->name, desk->trial ? "check" : "order",
                        desk->game->turn, desk->result->errors ? ", with mistakes" : "");
    Reply reply = {.text = text,
                   .draft = {.to = desk->seat->address,
                             .subject = subject,
                             .in_reply_to = desk->errand->order->message_id,
                             .references = desk->errand->references,
                             .packing = desk->seat->packing}};

    if (desk->trial)
        add_from_view(desk, desk->trial, &reply);
    else if (order_asks_for_state(desk->result) && desk->errand->brief)
        add_below(&reply, "Z and F have been answered often enough in this turn's stored orders;\n"
                          "see the turn's report.\n");
    else if (order_asks_for_state(desk->result))
        add_from_game(desk, &reply);
    reply.draft.text = text->str;
    host_send(desk->host, reply.draft, ORDINARY);
    reply.draft.to = old_address;
    if (!address_equal(old_address, desk->seat->address))
        host_send(desk->host, reply.draft, ORDINARY);
    report_file_clear(&reply.state);
    report_file_clear(&reply.forecast);
}

static void send_last_report(Host *host, const HostedGame *hosted, Seat *seat)
{
    g_autoptr(GPtrArray) seats = g_ptr_array_new();

    g_ptr_array_add(seats, seat);
    reports_resend(host, hosted, seats);
}

static void discard_orders(const Desk *desk)
{
    Store *store = desk->host->store;

    for (guint i = 0; i < desk->result->discarded->len; i++) {
        int turn = g_array_index(desk->result->discarded, int, i);

        store_discard_orders(store, desk->hosted, desk->seat->race, turn, turn);
    }
    if (desk->result->quit)
        store_discard_orders(store, desk->hosted, desk->seat->race, desk->game->turn + 1, G_MAXINT);
}

static void update_seat(const Desk *desk)
{
    Seat *seat = desk->seat;

    seat->ordered_turn = desk->game->turn;
    if (desk->result->finish)
        seat->finished_turn = desk->game->turn;
    if (desk->result->new_password) {
        g_autofree char *password = seating_invent_password(NULL);

        if (seating_set_password(desk->host, desk->hosted, seat, password, NULL))
            seating_send_password(desk->host, desk->hosted, seat, password);
    }
    store_save_seat(desk->host->store, seat);
}

OrderResult *desk_run(Host *host, const HostedGame *hosted, Game *game, Seat *seat,
                      const Errand *errand)
{
    const StoredOrder *order = errand->order;
    g_autofree gboolean *needs = order_needs(game, seat->race, order->text);
    g_autofree char *old_address = g_strdup(seat->address);
    Desk desk = {host, hosted, game, seat, errand, NULL, NULL};
    OrderLimits limits = host->config->limits.order;

    limits.merges /= errand->fellows + 1;
    if (!store_load_groups(host->store, hosted, game, needs))
        return NULL;
    OrderResult *result = order_run(game, seat->race, order->text,
                                    &(OrderContext){.seat = seat,
                                                    .sender = order->sender,
                                                    .limits = limits,
                                                    .conference_exists = conference_exists,
                                                    .address_refusal = address_refusal,
                                                    .data = &desk});

    desk.result = result;
    send_reply(&desk, old_address);
    discard_orders(&desk);
    update_seat(&desk);
    /* After a stored order the turn's report is about to go anyway. */
    if (result->last_report && errand->kind == JOURNAL_ORDER)
        send_last_report(host, hosted, seat);
    return result;
}

/* Returns whether the order asks for the last report. It changes the options of `copy`. */
static gboolean answer_check(Host *host, const HostedGame *hosted, Seat *copy, const Errand *errand)
{
    g_autoptr(Game) game = store_load(host->store, hosted, hosted->position, AS_LEFT);

    if (!game)
        return FALSE;
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, copy->race);
    char *address = copy->address;

    copy->address = g_strdup(address);
    g_autoptr(Trial) trial = trial_of_order(view, errand->order->text,
                                            (OrderContext){.seat = copy,
                                                           .sender = errand->order->sender,
                                                           .limits = host->config->limits.order});
    Desk desk = {host, hosted, trial->game, copy, errand, trial->result, trial->view};

    /* The reply shows what new packing would do, but goes to no new address. */
    g_free(copy->address);
    copy->address = address;
    send_reply(&desk, address);
    return trial->result->last_report;
}

void desk_check(Host *host, const HostedGame *hosted, Seat *seat, const Errand *errand)
{
    Seat copy = *seat;

    /* One after the other, since each holds a whole game in memory. */
    if (answer_check(host, hosted, &copy, errand))
        send_last_report(host, hosted, &copy);
}
