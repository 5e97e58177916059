/* The answer to an order. */
#include "galaxy/format/report.h"
#include "galaxy/service/report_file.h"
#include "internal.h"
#include "mailing.h"
#include "moving.h"
#include "receipt_opening.h"
#include "stand_in.h"

#include <malloc.h>

/* The letter while it is put together. Reports come in words, so it is in words too. */
typedef struct {
    Host *host;
    const HostedGame *hosted;
    const Seat *seat;
    const Language *language;
    gint64 steps; /* for a forecast's battles */
    GString *text;
    ReportFile state, forecast; /* those that go apart from the text; else empty */
} Reply;

/* The allocator would keep what a long order's answers took. This cuts the peak of the costliest
 * letter in `make bench-limits` from 263 to 251 MiB. */
static void return_freed_memory(const Receipt *receipt G_GNUC_UNUSED)
{
#ifdef M_TRIM_THRESHOLD
    if (receipt->commands > 10000)
        malloc_trim(0);
#endif
}

static gboolean goes_apart(const Reply *reply, const ReportFile *file)
{
    return !document_goes_as_text(reply->seat->packing, file->text->len);
}

/* Starts a new paragraph, unless one has just ended. */
static GString *below(Reply *reply)
{
    if (!g_str_has_suffix(reply->text->str, "\n\n"))
        g_string_append_c(reply->text, '\n');
    return reply->text;
}

static void say_below(Reply *reply, Message *paragraph)
{
    message_append(paragraph, reply->language, below(reply));
    message_free(paragraph);
}

static void move_below(Reply *reply, ReportFile *file)
{
    g_string_append(below(reply), file->text->str);
    report_file_clear(file);
}

static void add_state(Reply *reply, const View *view, const char *sections, gint64 time)
{
    report_file_begin(&reply->state, view, FORMAT_TEXT);
    report_text(view, sections, time, reply->language, reply->state.text);
    if (!goes_apart(reply, &reply->state))
        move_below(reply, &reply->state);
}

/* Long tables get a file of their own, which no client program takes for a report. */
static void add_forecast(Reply *reply, const View *view)
{
    g_autoptr(GString) warnings = g_string_new(NULL);

    reply->forecast = (ReportFile){"forecast.txt", "text/plain", g_string_new(NULL)};
    report_forecast(view, reply->steps, reply->language, reply->forecast.text, warnings);
    if (goes_apart(reply, &reply->forecast))
        say_below(reply, message_of("The forecast is attached.\n"));
    else
        move_below(reply, &reply->forecast);
    g_string_append(below(reply), warnings->str);
}

/* As late as may be: the longest order's answers and the memory do not fit in together. */
static void recall_for_check(Host *host, const HostedGame *hosted, const Receipt *receipt)
{
    if (receipt->fate == ORDER_CHECKED &&
        (answer_needs_memory(receipt->result) ||
         race_has_chores(snapshot_view(receipt->snapshot)->own->whole)))
        snapshot_add_memory(receipt->snapshot, host, hosted);
}

static void add_answers(Reply *reply, const Receipt *receipt, gboolean shown, gint64 time)
{
    const OrderResult *result = receipt->result;

    if (result->commands)
        report_protocol(result, reply->language,
                        g_string_append(reply->text, "\n\t\tCommands Protocol\n\n"));
    /* The answers to the longest order take 40 MB, which the reports can use again. */
    if (!shown)
        g_array_set_size(result->answers, 0);
    if (receipt->listing)
        say_below(reply, message_copy(receipt->listing));
    if (receipt->fate == ORDER_STORED)
        return;
    if (order_asks_for_state(result) && !receipt->snapshot) {
        say_below(reply, message_of("Z and F have been answered often enough in this turn's stored "
                                    "orders;\nsee the turn's report.\n"));
        return;
    }
    recall_for_check(reply->host, reply->hosted, receipt);
    if (result->sections->len)
        add_state(reply, snapshot_view(receipt->snapshot), result->sections->str, time);
    if (result->forecast)
        add_forecast(reply, snapshot_view(receipt->snapshot));
    else if (receipt_previews_plans(receipt))
        report_plans_ahead(snapshot_view(receipt->snapshot), reply->language, below(reply));
}

static char *for_new_address(Host *host, const Reply *reply)
{
    g_autoptr(Message) notice = moving_notice(host, reply->seat);
    g_autofree char *paragraph = message_text(notice, reply->language);

    return g_strconcat(paragraph, "\n", reply->text->str, NULL);
}

/* Returns how many letters there are: a second goes to an old address, or to a stand-in's player.
 */
static int compose_protocol(Host *host, const HostedGame *hosted, const Receipt *receipt,
                            Submission order, Envelope letters[2])
{
    g_autoptr(Message) opening = receipt_opening(host, hosted, receipt, order.remark);
    g_autoptr(GString) text = g_string_new(NULL);
    Reply reply = {.host = host,
                   .hosted = hosted,
                   .seat = receipt->seat,
                   .language = post_language(host, receipt->seat),
                   .steps = host->config->limits.simulation_steps,
                   .text = text};

    message_append(opening, reply.language, text);
    add_answers(&reply, receipt, order.shown, host->now);
    return_freed_memory(receipt);
    const char *addresses[] = {receipt->seat->address, receipt->old_address};
    int count = receipt->old_address ? 2 : 1;
    Enclosure forecast = report_file_enclosure(&reply.forecast);
    g_autofree char *moved = receipt->old_address ? for_new_address(host, &reply) : NULL;

    for (int i = 0; i < count; i++) {
        Post post = {.seat = receipt->seat,
                     .to = addresses[i],
                     .hosted = hosted,
                     .subject = receipt_subject(receipt, hosted->turn),
                     .worded = moved && i == 0 ? moved : text->str,
                     .thread = order.thread,
                     .document = report_file_enclosure(&reply.state),
                     .extras = &forecast,
                     .extra_count = forecast.data != NULL};

        if (receipt->stand_in)
            stand_in_compose_protocol(host, receipt, order, post, letters);
        else
            letters[i] = post_compose(host, post);
    }
    report_file_clear(&reply.state);
    report_file_clear(&reply.forecast);
    return receipt->stand_in ? 2 : count;
}

Envelope mailing_protocol(Host *host, const HostedGame *hosted, const Receipt *receipt,
                          Submission order)
{
    Envelope letters[2];

    compose_protocol(host, hosted, receipt, order, letters);
    return letters[0];
}

static void mail_protocol(Host *host, const HostedGame *hosted, const Receipt *receipt,
                          Submission order)
{
    Envelope letters[2];
    int count = compose_protocol(host, hosted, receipt, order, letters);

    for (int i = 0; i < count; i++)
        post_queue(host, letters[i], 0);
}

void mailing_receipt(Host *host, const HostedGame *hosted, Receipt *receipt, Submission order)
{
    if (!order.shown || receipt->old_address ||
        (receipt->stand_in && receipt->fate != ORDER_CHECKED))
        mail_protocol(host, hosted, receipt, order);
    else
        recall_for_check(host, hosted, receipt);
    /* The last report needs a whole game in memory too. */
    if (!order.shown)
        g_clear_pointer(&receipt->snapshot, snapshot_free);
    return_freed_memory(receipt);
    if (receipt->new_password)
        mailing_password(host, hosted, receipt->seat, receipt->new_password,
                         g_steal_pointer(&receipt->stored));
    stand_ins_mail_issued(host, hosted, receipt);
    /* When a stored order runs, the turn's report is about to go anyway. */
    if (!receipt->result->last_report ||
        !(receipt->fate == ORDER_RUN || (receipt->fate == ORDER_CHECKED && !order.shown)))
        return;
    if (receipt->stand_in)
        mailing_report_to_stand_in(host, hosted, receipt->seat, receipt->stand_in, order.sender);
    else
        mailing_reports_again(host, hosted, receipt->seat);
}
