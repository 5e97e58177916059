/* The treaties in force: a bot keeps each, warns that it may break it, or breaks it. */
#include "politics.h"

/* A warning's reader has a turn to move its ships, and the bot sees that in the one after. */
enum { TURNS_OF_NOTICE = 2 };

/* A breach that is older was passed over by the player who had the seat. */
enum { TURNS_OF_A_BREACH = 2 };

/* What follows when the notice has run out. */
typedef enum { PARTING, WAR, WATCHING } Sequel;

/* What stands between the bot and one party. */
typedef struct {
    int race;
    Message *words;
    Sequel sequel;
} Quarrel;

static void act(Court *court, const char *verb, const Treaty *treaty)
{
    bot_command(court->bot, "O TREATY %s %d", verb, treaty->number);
}

static Quarrel wrong_by(const Court *court, const Treaty *treaty, int race)
{
    const TreatyEvent *breach = last_breach(treaty, race);
    gboolean tried = in_force_since(treaty) < court->view->turn;

    if (breach && court->view->turn - breach->turn < TURNS_OF_A_BREACH)
        return (Quarrel){race, breach_message(breach), WAR};
    if (tried && court->relations[race].bombed)
        return (Quarrel){race, message_of("You have bombed me."), WAR};
    if (tried && treaty->terms.sight && !court->bot->race->informants[race])
        return (Quarrel){race, message_of("You have not shown me what you see, as you promised."),
                         PARTING};
    if (broke_its_vote(court, treaty, race))
        return (Quarrel){race,
                         message_of("The last count shows that you did not vote for %s, as you "
                                    "promised.",
                                    name_of(court, treaty_vote_of(treaty, race))),
                         PARTING};
    return (Quarrel){race, NULL, PARTING};
}

static Quarrel grievance_with(const Court *court, const Treaty *treaty, int race)
{
    if (court->bot->rules->teams)
        return (Quarrel){race, message_of("Only one team can win, and you are not in mine."), WAR};
    Message *words = menace_is_doubtful(court, race) ? NULL : objection_to_bombers(court, race);

    if (!words)
        words = can_wait_out(court, race) && !court->relations[race].foe
                    ? objection_to_leader(court, race)
                    : objection_to_aims(court, race);
    if (words)
        return (Quarrel){race, words, WAR};
    if (has_vote(&treaty->terms))
        words = objection_to_pledge(court, treaty, race);
    return words ? (Quarrel){race, words, PARTING}
                 : (Quarrel){race, objection_to_bombers(court, race), WATCHING};
}

static Quarrel find_quarrel(const Court *court, const Treaty *treaty,
                            Quarrel (*look)(const Court *, const Treaty *, int))
{
    FOR_EACH_PARTNER (party, court, treaty) {
        Quarrel quarrel = is_team_mate(court, *party) ? (Quarrel){0} : look(court, treaty, *party);

        if (quarrel.words)
            return quarrel;
    }
    return (Quarrel){0};
}

/* A race hears of its quarrel once, however many treaties that touches. */
static void address(Court *court, int race, Message *words)
{
    if (court->relations[race].addressed)
        message_free(words);
    else
        bot_tell(court->bot, race, words);
    court->relations[race].addressed = court->relations[race].in_doubt = TRUE;
}

static void tell_bystanders(Court *court, const Treaty *treaty, int race, gboolean broken)
{
    FOR_EACH_PARTNER (party, court, treaty) {
        if (*party == race || court->relations[*party].reassured)
            continue;
        court->relations[*party].waiting = court->relations[*party].reassured = TRUE;
        bot_tell(court->bot, *party,
                 broken ? message_of("I break the treaty that we share with %s. My quarrel is not "
                                     "with you.",
                                     name_of(court, race))
                        : message_of("I may break the treaty that we share with %s. My quarrel is "
                                     "not with you.",
                                     name_of(court, race)));
    }
}

static void break_off(Court *court, const Treaty *treaty, Quarrel quarrel)
{
    act(court, "BREAK", treaty);
    g_ptr_array_remove(court->binding, (void *)treaty);
    court->relations[quarrel.race].foe |= quarrel.sequel == WAR;
    address(court, quarrel.race,
            quarrel.sequel == WAR
                ? message_of("%p Our treaty is at an end, and this is war.", quarrel.words)
                : message_of("%p Our treaty is at an end.", quarrel.words));
    tell_bystanders(court, treaty, quarrel.race, TRUE);
}

/* The turns since its warning; NEVER if it has given none that still holds. */
static int turns_warned(const Court *court, const Treaty *treaty)
{
    const TreatyEvent *warning = treaty_last_event(treaty, EVENT_WARNED, court->self);
    int turns = warning ? court->view->turn - warning->turn : NEVER;

    return turns > TURNS_OF_A_WARNING ? NEVER : turns;
}

/* A war ends all its treaties with a race at once, so it waits for the notice on each. */
static gboolean notice_is_up(const Court *court, const Treaty *treaty, Quarrel quarrel)
{
    const Treaty *open = treaty_among(court->pending, quarrel.race);
    int notice = menace_is_mortal(court, quarrel.race) ? 1 : TURNS_OF_NOTICE;

    if (quarrel.sequel == WATCHING || (open && may_be_signed_now(court, open)))
        return FALSE;
    FOR_EACH (const Treaty, other, court->binding)
        if ((other == treaty || (quarrel.sequel == WAR && treaty_has_party(other, quarrel.race))) &&
            turns_warned(court, other) < notice)
            return FALSE;
    return TRUE;
}

static void give_notice(Court *court, const Treaty *treaty, Quarrel quarrel)
{
    if (turns_warned(court, treaty) == NEVER) {
        act(court, "WARN", treaty);
        address(court, quarrel.race,
                message_of("%p Be warned: from now on I may break our treaty.", quarrel.words));
        tell_bystanders(court, treaty, quarrel.race, FALSE);
    } else if (notice_is_up(court, treaty, quarrel)) {
        quarrel.words = message_of("I warned you. %p", quarrel.words);
        break_off(court, treaty, quarrel);
    } else {
        court->relations[quarrel.race].in_doubt = TRUE;
        message_free(quarrel.words);
    }
}

/* Returns whether it has published the treaty. */
static gboolean review(Court *court, const Treaty *treaty, gboolean may_publish)
{
    Quarrel quarrel = find_quarrel(court, treaty, wrong_by);

    if (!quarrel.words) {
        quarrel = find_quarrel(court, treaty, grievance_with);
        if (quarrel.words)
            give_notice(court, treaty, quarrel);
        return FALSE;
    }
    const TreatyEvent *breach = last_breach(treaty, quarrel.race);
    const TreatyEvent *published = treaty_last_event(treaty, EVENT_PUBLISHED, court->self);
    gboolean publishes = may_publish && breach &&
                         (!published || published->serial < breach->serial) &&
                         !court->relations[quarrel.race].addressed;

    if (publishes) {
        act(court, "PUBLISH", treaty);
        quarrel.words = message_of("%p The whole galaxy shall read of it.", quarrel.words);
    }
    break_off(court, treaty, quarrel);
    return publishes;
}

/* A sudden break is the last thing that it would see before the blow. */
static void heed_breaks(Court *court, const Treaty *treaty)
{
    FOR_EACH_PARTNER (party, court, treaty) {
        int turn = sudden_break(treaty, *party);

        if (turn == NEVER || turn < court->view->turn - 1 || !court->bot->peace[*party] ||
            is_team_mate(court, *party) || treaty_among(court->binding, *party) ||
            court->trait[GRUDGE] < 1)
            continue;
        court->relations[*party].foe = TRUE;
        address(court, *party,
                message_of("You have broken our treaty without a warning. I take that for war."));
    }
}

void promises_review(Court *court)
{
    int published = 0;

    FOR_EACH (const Treaty, treaty, court->bot->race->treaties)
        if (g_ptr_array_find(court->binding, treaty, NULL))
            published += review(court, treaty,
                                court->trait[PUBLICITY] >= 1 && published < PUBLICATIONS_A_TURN);
    FOR_EACH (const Treaty, treaty, court->bot->race->treaties)
        heed_breaks(court, treaty);
}
