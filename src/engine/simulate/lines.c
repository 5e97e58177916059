/* Reads the description of a battle, a line at a time. */
#include "parser.h"

#include "galaxy/base/text.h"

#include <string.h>

enum { WORDS_MAX = 6, LINE_LONGEST = 200, EXCERPT_LENGTH = 60 };

typedef struct {
    const char *keyword; /* NULL if the line starts with a number of ships */
    int least, most;     /* words after the first */
    gboolean needs_view;
    const char *usage;
    LineParser *read;
} Form;

static const Form forms[] = {
    {"group", 1, 2, TRUE, "group GROUP [SHIPS]", parse_group},
    {"fleet", 1, 1, TRUE, "fleet FLEET", parse_fleet},
    {"at", 1, 3, TRUE, "at PLANET [RACE [TYPE]]", parse_ships_at},
    {NULL, 1, 2, TRUE, "SHIPS [RACE] TYPE", parse_known_type},
    {NULL, 5, 5, FALSE, "SHIPS DRIVE GUNS WEAPONS SHIELDS CARGO", parse_design},
    {"planet", 1, 1, TRUE, "planet PLANET", parse_seen_planet},
    {"planet", 2, 2, FALSE, "planet POPULATION INDUSTRY", parse_invented_planet},
};

static gboolean starts(const Form *form, const char *word)
{
    return form->keyword ? g_ascii_strcasecmp(word, form->keyword) == 0 : g_ascii_isdigit(*word);
}

static const Form *find_form(char *const *word, int count, GError **error)
{
    g_autoptr(Message) usages = message_new();

    for (const Form *form = forms; form < forms + G_N_ELEMENTS(forms); form++) {
        if (!starts(form, word[0]))
            continue;
        if (count > form->least && count <= form->most + 1)
            return form;
        say_plain(usages, "\"%s\"", form->usage);
    }
    if (!message_is_empty(usages))
        return fail_null(error, EX_DATAERR, "wrong number of words; write %p",
                         message_list(g_steal_pointer(&usages), LIST_OR));
    return fail_null(
        error, EX_DATAERR,
        "a line starts with a number of ships, or with group, fleet, at, vs or planet");
}

/* ---- What may follow the ships on a line ---- */

typedef enum { TECH, LOAD, RANK } Extra;

static const char *const extra_names[] = {"tech", "load", "rank", NULL};

/* A type may bear such a name, but no number follows a type. */
static gboolean starts_extra(char *const *word)
{
    double number;

    return text_keyword(word[0], extra_names) >= 0 && word[1] && number_parse(word[1], &number);
}

static gboolean set_extra(const Rules *rules, Squad *squad, Extra extra, const double *values,
                          int count, GError **error)
{
    if (extra == RANK) {
        if (!rules->has[HOUSE_VETERANS])
            return refuse(error, "ships have no ranks under the %s rules", rules->name);
        squad->rank = (int)values[0];
        return (count == 1 && squad->rank == values[0] && squad->rank <= RANKS) ||
               refuse(error, "write \"rank\" and a whole number from 0 to %d", RANKS);
    }
    if (extra == LOAD) {
        squad->load = values[0];
        return count == 1 || refuse(error, "write \"load\" and the load of one ship");
    }
    if (count != 1 && count != TECHS)
        return refuse(error, "write \"tech\" and one level for all, or four: drive, weapons, "
                             "shields and cargo");
    for (Tech tech = 0; tech < TECHS; tech++)
        squad->tech[tech] = squad->type.part[tech] > 0 ? values[count == 1 ? 0 : tech] : 0;
    return TRUE;
}

static gboolean read_extras(const Rules *rules, Squad *squad, char *const *word, GError **error)
{
    while (*word) {
        Extra extra = text_keyword(*word++, extra_names);
        double values[TECHS + 1] = {0};
        int count = 0;

        for (; *word && !starts_extra(word); word++, count++)
            if (!parse_number(*word, &values[MIN(count, TECHS)], error))
                return FALSE;
        if (!set_extra(rules, squad, extra, values, count, error))
            return FALSE;
    }
    Group ship = squad_ship(squad);
    double capacity = group_capacity(rules, &squad->type, &ship);

    /* A full load may be given as reports round it. */
    if (!at_most(round2(squad->load), round2(capacity)))
        return refuse(error, "one such ship holds only %.2f", round2(capacity));
    squad->load = MIN(squad->load, capacity);
    return TRUE;
}

/* ---- Lines ---- */

static gboolean read_words(Parser *parser, char *const *words, GError **error)
{
    char *word[WORDS_MAX + 1] = {0};
    guint first = parser->battle->squads->len;
    int count = 1;

    if (!words[0])
        return TRUE;
    while (words[count] && !starts_extra(words + count))
        count++;

    const Form *form = find_form(words, count, error);

    if (!form)
        return FALSE;
    if (form->needs_view && !parser->view)
        return refuse(error, "this needs a game and a race; without them, write ships as SHIPS "
                             "DRIVE GUNS WEAPONS SHIELDS CARGO");
    memcpy(word, words, count * sizeof *word);
    if (!form->read(parser, word, error))
        return FALSE;
    if (words[count] && first == parser->battle->squads->len)
        return refuse(error, "\"%s\" belongs on a line of ships", words[count]);
    for (guint i = first; words[count] && i < parser->battle->squads->len; i++)
        if (!read_extras(parser->rules, simulation_squad(parser->battle, i), words + count, error))
            return FALSE;
    return TRUE;
}

/* Where "vs" stands in a line, or -1. The second word is always a name or a number. */
static int find_divide(char *const *words)
{
    static const char *const against[] = {"vs", "vs.", "vs:", "versus", "against", NULL};

    for (int place = 0; words[place]; place++)
        if (place != 1 && text_keyword(words[place], against) >= 0)
            return place;
    return -1;
}

static gboolean read_line(Parser *parser, const char *line, GError **error)
{
    g_auto(GStrv) words = text_words(line, error);
    int divide = words ? find_divide(words) : -1;

    if (divide < 0)
        return words && read_words(parser, words, error);
    if (parser->camp == THEIRS)
        return refuse(error, "a battle has only two sides; send another in a letter of its own");
    g_autofree char **ours = g_memdup2(words, (divide + 1) * sizeof *words);

    ours[divide] = NULL;
    if (!read_words(parser, ours, error))
        return FALSE;
    parser->camp = THEIRS;
    return read_words(parser, words + divide + 1, error);
}

/* The line without what a hand or a phone puts around it, as in "- 5 Drone." or "-- vs --". Nothing
 * is left of a rule that has been drawn. */
static const char *trim(char *line)
{
    gsize length = strlen(g_strstrip(line));

    while (length && strchr(" .,:;-=*_", line[length - 1]))
        line[--length] = '\0';
    /* A minus sign stays, and is refused. */
    while (*line && strchr(" -=*_", *line) && !(*line == '-' && g_ascii_isdigit(line[1])))
        line++;
    return g_strchug(line);
}

gboolean parse_lines(Parser *parser, const char *text, GError **error)
{
    for (const char *end; *text; text = *end ? end + 1 : end) {
        end = strchrnul(text, '\n');
        g_autofree char *typed = g_strndup(text, end - text);
        const char *line = trim(typed);

        if (!*line || *line == '#')
            continue;
        if (g_utf8_strlen(line, (gssize)strlen(line)) > LINE_LONGEST)
            (void)refuse_limit(error, "a line may have %d characters", LINE_LONGEST);
        else if (read_line(parser, line, error))
            continue;
        g_autofree char *excerpt = text_one_line(line, EXCERPT_LENGTH);

        error_prefix(error, "in \"%s\": ", excerpt);
        return FALSE;
    }
    return TRUE;
}
