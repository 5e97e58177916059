/* One treaty in plain words, and what each deed would change. */
#include "seat_treaties.h"

static void markup_item(Visit *visit, const char *sentence)
{
    markup(visit, "<li>%s</li>\n", sentence);
}

static Message *ring_of(const TreatyPage *page, const Treaty *treaty)
{
    Message *votes = message_new();

    FOR_EACH_IN (const int, party, treaty->parties)
        say(votes, MEANING("vote", "%s for %s"), page->names[*party],
            page->names[treaty_vote_of(treaty, *party)]);
    return message_list(votes, LIST_AND);
}

static void markup_terms(const TreatyPage *page, const Treaty *treaty)
{
    Visit *visit = page->visit;
    const TreatyTerms *terms = &treaty->terms;

    markup(visit, "<ul>\n");
    if (terms->peace)
        markup_item(visit, worded(visit, "The parties declare peace with each other."));
    if (terms->sight)
        markup_item(visit, worded(visit, "The parties share what they see."));
    if (terms->ring)
        markup_item(visit,
                    worded(visit, "The parties vote for each other: %p.", ring_of(page, treaty)));
    else if (terms->vote != NO_RACE)
        markup_item(visit, worded(visit, "The parties vote for %s.", page->names[terms->vote]));
    if (terms->until)
        markup_item(visit, worded(visit, "It ends when turn %d has been run.", terms->until));
    markup(visit, "</ul>\n");
}

/* ---- What a deed would change ---- */

static void markup_vote_change(const TreatyPage *page, int vote)
{
    Visit *visit = page->visit;
    int before = page->view->own->whole->vote;

    if (vote == NO_RACE || page->view->races[vote].dead)
        markup_item(visit, worded(visit, "It leaves your votes alone."));
    else if (vote == before)
        markup_item(visit, worded(visit, "Your votes stay with %s.", page->names[vote]));
    else
        markup(visit, "<li><b>%s</b></li>\n",
               worded(visit,
                      "Your votes will go to %s, and no longer to %s. Votes decide who wins.",
                      page->names[vote], page->names[before]));
}

static void markup_signing(const TreatyPage *page, const Treaty *treaty)
{
    Visit *visit = page->visit;
    int reader = page->view->reader, awaited = 0;

    FOR_EACH_IN (const int, party, treaty->parties)
        awaited += !treaty_signed_by(treaty, *party);
    markup_item(visit, awaited > 1
                           ? worded(visit, "It comes into force once all have signed.")
                           : worded(visit, "Yours is the last signature, so it comes into force."));
    markup_vote_change(page, treaty_vote_of(treaty, reader));
    if (treaty->terms.peace)
        markup_item(visit, worded(visit, "You will be at peace with %p.",
                                  treaty_others(treaty, page->names, reader)));
    if (treaty->terms.sight)
        markup_item(visit,
                    worded(visit,
                           "Your planets, and all that you see in orbit, will be shown to %p.",
                           treaty_others(treaty, page->names, reader)));
}

static void markup_breaking(const TreatyPage *page, const Treaty *treaty)
{
    Visit *visit = page->visit;

    markup_item(visit,
                worded(visit, "It ends for all parties, and they are told that you broke it."));
    markup_item(
        visit,
        worded(visit,
               "This changes no stance and no vote. Declare war, or vote anew, on the map."));
    markup_item(
        visit,
        worded(visit,
               "Without a warning in an earlier turn, a computer race may take it for war."));
    if (treaty->terms.sight)
        markup_item(visit, worded(visit, "The sight that it gave ends, both ways."));
}

/* ---- Deeds. Each takes two taps. ---- */

typedef struct {
    const char *verb, *label, *button;
    const char *change; /* or else: */
    void (*markup_changes)(const TreatyPage *, const Treaty *);
} Deed;

static const Deed
    signing = {"SIGN", SENTENCE("Sign"), SENTENCE("Yes, sign it"), NULL, markup_signing},
    refusing = {"REFUSE", SENTENCE("Refuse"), SENTENCE("Yes, refuse it"),
                SENTENCE("The proposal ends for all parties, and they are told."), NULL},
    withdrawing = {"REFUSE", MEANING("proposal", "Withdraw"), SENTENCE("Yes, withdraw it"),
                   SENTENCE("The proposal ends for all parties, and they are told."), NULL},
    warning = {"WARN", SENTENCE("Warn"), SENTENCE("Yes, warn them"),
               SENTENCE("The other parties are told that you may break it. It stays in force."),
               NULL},
    breaking = {"BREAK", SENTENCE("Break"), SENTENCE("Yes, break it"), NULL, markup_breaking},
    publishing = {
        "PUBLISH", SENTENCE("Publish"), SENTENCE("Yes, publish it"),
        SENTENCE("All races can read its text and its history in the next Broadcast Message, "
                 "and anybody in the newspaper. That cannot be taken back."),
        NULL};

static void markup_deed(const TreatyPage *page, const Treaty *treaty, const Deed *deed)
{
    Visit *visit = page->visit;

    markup(visit, "<details class=\"deed\"><summary>%s</summary>\n<ul>\n",
           visit_words(visit, message_marked(deed->label)));
    if (deed->change)
        markup_item(visit, visit_words(visit, message_marked(deed->change)));
    else
        deed->markup_changes(page, treaty);
    markup(visit, "</ul>\n");
    seat_adjustment_form(visit, &page->standpoint, "treaties", deed->verb);
    markup(visit, "<input type=\"hidden\" name=\"number\" value=\"%d\">\n", treaty->number);
    markup_hidden(visit, "mark", visit_keep(visit, overview_treaty_mark(treaty)));
    markup_submit(visit, visit_words(visit, message_marked(deed->button)));
    markup(visit, "</details>\n");
}

static void markup_deeds(const TreatyPage *page, const Treaty *treaty)
{
    int reader = page->view->reader;
    gboolean has_voice = !page->visit->player->seat->muted;

    markup(page->visit, "<div class=\"deeds\">\n");
    if (treaty->state == TREATY_PROPOSED) {
        if (!treaty_signed_by(treaty, reader))
            markup_deed(page, treaty, &signing);
        markup_deed(page, treaty, treaty_proposer(treaty) == reader ? &withdrawing : &refusing);
    } else if (treaty->state == TREATY_IN_FORCE) {
        if (has_voice)
            markup_deed(page, treaty, &warning);
        markup_deed(page, treaty, &breaking);
    }
    if (has_voice)
        markup_deed(page, treaty, &publishing);
    markup(page->visit, "</div>\n");
}

/* ---- The card ---- */

static void markup_event(const TreatyPage *page, const TreatyEvent *event)
{
    markup(page->visit, "<p class=\"%s\">%s</p>\n", event->kind >= EVENT_FIRED ? "owed" : "event",
           worded(page->visit, "Turn %d: %p", event->turn,
                  treaty_event_told(event, page->names, page->view->reader)));
}

static void markup_history(const TreatyPage *page, const Treaty *treaty)
{
    const TreatyEvent *breach = NULL;

    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        breach = event->kind >= EVENT_FIRED ? event : breach;
    if (breach)
        markup_event(page, breach);
    markup(page->visit, "<details><summary>%s</summary>\n", worded(page->visit, "History"));
    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        markup_event(page, event);
    markup(page->visit, "</details>\n");
}

void seat_markup_treaty(const TreatyPage *page, const Treaty *treaty)
{
    static const char *const states[TREATY_STATES] = {
        [TREATY_IN_FORCE] = SENTENCE("It is in force."),
        [TREATY_REFUSED] = SENTENCE("It has been refused."),
        [TREATY_WITHDRAWN] = SENTENCE("It has been withdrawn."),
        [TREATY_LAPSED] = SENTENCE("It has lapsed."),
        [TREATY_BROKEN] = SENTENCE("It has been broken."),
        [TREATY_ENDED] = SENTENCE("It has ended."),
    };
    Visit *visit = page->visit;

    markup(visit, "<article class=\"card treaty\" id=\"treaty-%d\">\n<h3>%s</h3>\n", treaty->number,
           worded(visit, "Treaty %d, with %p", treaty->number,
                  treaty_others(treaty, page->names, page->view->reader)));
    markup_paragraph(
        visit,
        treaty->state == TREATY_PROPOSED
            ? worded(visit,
                     "%s proposed it. It waits for %p to sign, and lapses when turn %d is run.",
                     page->names[treaty_proposer(treaty)], treaty_unsigned(treaty, page->names),
                     treaty_lapse_turn(treaty))
            : visit_words(visit, message_marked(states[treaty->state])));
    markup_terms(page, treaty);
    markup(visit, "<blockquote class=\"words\" dir=\"auto\">%s</blockquote>\n", treaty->text);
    markup_history(page, treaty);
    if (page->may_act)
        markup_deeds(page, treaty);
    markup(visit, "</article>\n");
}
