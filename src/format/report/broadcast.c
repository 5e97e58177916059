/* The Broadcast Message: the one section with free text in it. */
#include "../house/house.h"
#include "galaxy/base/text.h"
#include "section.h"

static void add_silence(const View *view, const KnownRace *race, Message *text)
{
    say_plural(text,
               "Warning: %s has been silent for %d turn, and will be removed in turn %d unless it "
               "sends an order.\n",
               "Warning: %s has been silent for %d turns, and will be removed in turn %d unless it "
               "sends an order.\n",
               race->silence, race->name, race->silence, view_removal_turn(view, race));
}

static void add_leaving(const View *view, const KnownRace *race, Message *text)
{
    say(text,
        "Warning: %s has asked to leave the game, and will be removed in turn %d unless it sends "
        "an order.\n",
        race->name, view_removal_turn(view, race));
}

static void add_long_battle(const View *view, const SeenBattle *battle, Message *text)
{
    if (battle->cut && !protocol_is_left_out(view, battle))
        say_counted(text, "The protocol of the battle at (#%d) %s stops after %u lines.%p\n",
                    battle->shots->len, battle->planet, battle->planet_name, battle->shots->len,
                    battle->broken_off ? NULL : message_of(" The battle was fought to its end."));
    if (battle->broken_off)
        say(text,
            "The battle at (#%d) %s was too long, and was broken off undecided. Ships that stay "
            "there fight on at the next chance.\n",
            battle->planet, battle->planet_name);
}

static void add_gift(const View *view, const Gift *gift, Message *text)
{
    const char *giver = view->races[gift->giver].name;

    if (gift->groups == 1)
        say_counted(text, "Gift: in turn %d, %s gave you %lld %s, at or bound for planet %d.\n",
                    gift->ships, gift->turn, giver, (long long)gift->ships, gift->type,
                    gift->planet);
    else
        say_counted(text,
                    "Gift: in turn %d, %s gave you %lld ships in %d groups. The largest is of type "
                    "%s, at or bound for planet %d.\n",
                    gift->groups, gift->turn, giver, (long long)gift->ships, gift->groups,
                    gift->type, gift->planet);
    FOR_EACH_HOUSE_FORMAT (house, view->rules, gift)
        house_formats[house]->gift(view, gift, text);
}

static void add_gifts(const View *view, Message *text)
{
    FOR_EACH_IN (const Gift, gift, view->own->whole->gifts)
        if (gift->receiver == view->reader)
            add_gift(view, gift, text);
}

static void add_ending(const View *view, Message *text)
{
    g_autoptr(Message) names = message_new();
    int winners = 0;

    FOR_EACH_RACE (const KnownRace, race, view)
        if (race->winner) {
            say_plain(names, "%s", race->name);
            winners++;
        }
    if (winners == 0)
        say(text, "The game is over, with no winner.\n");
    else if (winners == 1)
        say(text, "The game is over. The winner is %p.\n", g_steal_pointer(&names));
    else
        say(text, "The game is over. The winners are %p.\n",
            message_list(g_steal_pointer(&names), LIST_COMMAS));
}

static void add_commitment(const View *view, Message *text)
{
    if (view->commitment) {
        say(text, "Fair play: this is what the hash of turn 0 stood for.\n");
        FOR_EACH (const char, line, view->commitment)
            say_plain(text, "%s\n", line);
        say(text, "Ask the game master for the game's record, to replay it. The hash was:\n");
    } else {
        say(text, "Fair play: keep this hash of the game's seed, rules and opening position.\n"
                  "The last report will reveal what was hashed.\n");
    }
    say_plain(text, "%s\n", view->commitment_hash);
}

static Message *broadcast_message(const View *view)
{
    Message *text = message_new();

    FOR_EACH_IN (const Notice, notice, view->notices)
        say_plain(text, "%p\n", notice_message(notice));
    FOR_EACH_RACE (const KnownRace, race, view)
        if (race->silence)
            (race->leaving ? add_leaving : add_silence)(view, race, text);
    FOR_EACH_IN (const SeenBattle, battle, view->battles)
        add_long_battle(view, battle, text);
    if (view->own)
        add_gifts(view, text);
    if (view->ended)
        add_ending(view, text);
    if (view->commitment_hash)
        add_commitment(view, text);
    return text;
}

/* A blank line would end the section, and a tab could begin a title. */
GPtrArray *broadcast_lines(const View *view, const Language *language)
{
    g_autoptr(Message) message = broadcast_message(view);
    g_autofree char *text = message_text(message, language);
    g_auto(GStrv) pieces = g_strsplit_set(text, "\r\n", -1);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);

    for (char **piece = pieces; *piece; piece++) {
        g_autofree char *line = g_strstrip(text_one_line(*piece, G_MAXINT));

        if (*line)
            g_ptr_array_add(lines, g_steal_pointer(&line));
    }
    return lines;
}

/* ---- As a section ---- */

/* Whether the line begins with the title, whatever the case and the spacing. */
static gboolean begins_like(const char *line, const char *title)
{
    for (; *title; title++) {
        if (g_ascii_tolower(*line++) != g_ascii_tolower(*title))
            return FALSE;
        if (*title == ' ')
            line += strspn(line, " ");
    }
    return TRUE;
}

/* Clients know a title by its first words, and some do not count its tabs. They know none of the
 * sections that come on request. */
static gboolean passes_for_title(const Rules *rules, const char *line)
{
    const char *rest = line + strcspn(line, " ");

    rest += strspn(rest, " ");
    FOR_EACH_SECTION (section, house, rules)
        if (!section->on_request &&
            (begins_like(line, section->title) ||
             (section->scope != ONCE && begins_like(rest, section_subject(section)))))
            return TRUE;
    return begins_like(line, "Battle Protocol") || begins_like(line, "Size:") ||
           begins_like(rest, "Report for");
}

/* In English if a translation would leave it like a title. */
static char *unlike_a_title(const Rules *rules, const char *line, const Language *language)
{
    if (!passes_for_title(rules, line))
        return g_strdup(line);
    /* Translators: two words or more, since a client could take any one word for a race. */
    g_autoptr(Message) note = message_of("Please note: %s", line);
    g_autofree char *text = message_text(note, language);

    return passes_for_title(rules, text) ? message_text(note, ENGLISH) : g_steal_pointer(&text);
}

static void broadcast_text(Table *table, const View *view, const char *title, GString *out)
{
    g_autoptr(GPtrArray) lines = broadcast_lines(view, table->language);

    if (lines->len == 0)
        return;
    text_title(title, out);
    FOR_EACH (const char, line, lines) {
        g_autofree char *shown = unlike_a_title(view->rules, line, table->language);

        g_string_append_printf(out, "\t%s\n", shown);
    }
    g_string_append_c(out, '\n');
}

static void broadcast_json(Table *table, const View *view, GString *out)
{
    g_autoptr(GPtrArray) lines = broadcast_lines(view, table->language);

    g_string_append_c(out, '[');
    FOR_EACH (const char, line, lines)
        json_member(NULL, cell_word(line), out);
    g_string_append_c(out, ']');
}

const Contents broadcast_contents = {.text = broadcast_text, .json = broadcast_json};
