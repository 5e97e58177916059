/* Reads the description of a battle, a line at a time. */
#include "scene.h"

#include "galaxy/base/text.h"

#include <string.h>

enum { WORDS_MAX = 6, LINE_LONGEST = 200, EXCERPT_LENGTH = 60 };

typedef struct {
    const char *keyword; /* NULL if the line starts with a number of ships */
    int least, most;     /* words after the first */
    gboolean needs_view;
    const char *usage;
    LineReader *read;
} Form;

static const Form forms[] = {
    {"group", 1, 2, TRUE, "group GROUP [SHIPS]", scene_group},
    {"fleet", 1, 1, TRUE, "fleet FLEET", scene_fleet},
    {"at", 1, 3, TRUE, "at PLANET [RACE [TYPE]]", scene_ships_at},
    {NULL, 1, 2, TRUE, "SHIPS [RACE] TYPE", scene_known_type},
    {NULL, 5, 5, FALSE, "SHIPS DRIVE GUNS WEAPONS SHIELDS CARGO", scene_design},
    {"planet", 1, 1, TRUE, "planet PLANET", scene_seen_planet},
    {"planet", 2, 2, FALSE, "planet POPULATION INDUSTRY", scene_invented_planet},
};

static gboolean starts(const Form *form, const char *word)
{
    return form->keyword ? g_ascii_strcasecmp(word, form->keyword) == 0 : g_ascii_isdigit(*word);
}

static const Form *find_form(char *const *word, int count, GError **error)
{
    g_autoptr(GString) usages = g_string_new(NULL);

    for (const Form *form = forms; form < forms + G_N_ELEMENTS(forms); form++) {
        if (!starts(form, word[0]))
            continue;
        if (count > form->least && count <= form->most + 1)
            return form;
        g_string_append_printf(usages, "%s\"%s\"", usages->len ? " or " : "", form->usage);
    }
    if (usages->len)
        error_set(error, EX_DATAERR, "wrong number of words; write %s", usages->str);
    else
        error_set(error, EX_DATAERR,
                  "a line starts with a number of ships, or with group, fleet, at, vs or planet");
    return NULL;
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
            if (!scene_number(*word, &values[MIN(count, TECHS)], error))
                return FALSE;
        if (!set_extra(rules, squad, extra, values, count, error))
            return FALSE;
    }
    Group ship = {.tech[CARGO] = squad->tech[CARGO]};
    double capacity = group_capacity(rules, &squad->type, &ship);

    /* A full load may be given as reports round it. */
    if (!at_most(round2(squad->load), round2(capacity)))
        return refuse(error, "one such ship holds only %.2f", round2(capacity));
    squad->load = MIN(squad->load, capacity);
    return TRUE;
}

/* ---- Lines ---- */

static gboolean read_words(Scene *scene, char *const *words, GError **error)
{
    char *word[WORDS_MAX + 1] = {0};
    guint first = scene->squads->len;
    int count = 1;

    if (!words[0])
        return TRUE;
    while (words[count] && !starts_extra(words + count))
        count++;

    const Form *form = find_form(words, count, error);

    if (!form)
        return FALSE;
    if (form->needs_view && !scene->view)
        return refuse(error, "this needs a game and a race; without them, write ships as SHIPS "
                             "DRIVE GUNS WEAPONS SHIELDS CARGO");
    memcpy(word, words, count * sizeof *word);
    if (!form->read(scene, word, error))
        return FALSE;
    if (words[count] && first == scene->squads->len)
        return refuse(error, "\"%s\" belongs on a line of ships", words[count]);
    for (guint i = first; words[count] && i < scene->squads->len; i++)
        if (!read_extras(scene->rules, scene_squad(scene, i), words + count, error))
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

static gboolean read_line(Scene *scene, const char *line, GError **error)
{
    g_auto(GStrv) words = text_words(line, error);
    int divide = words ? find_divide(words) : -1;

    if (divide < 0)
        return words && read_words(scene, words, error);
    if (scene->camp == THEIRS)
        return refuse(error, "a battle has only two sides; send another in a letter of its own");
    g_autofree char **ours = g_memdup2(words, (divide + 1) * sizeof *words);

    ours[divide] = NULL;
    if (!read_words(scene, ours, error))
        return FALSE;
    scene->camp = THEIRS;
    return read_words(scene, words + divide + 1, error);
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

static gboolean read_lines(Scene *scene, const char *text, GError **error)
{
    for (const char *end; *text; text = *end ? end + 1 : end) {
        end = strchrnul(text, '\n');
        g_autofree char *typed = g_strndup(text, end - text);
        const char *line = trim(typed);

        if (!*line || *line == '#')
            continue;
        if (strlen(line) > LINE_LONGEST)
            error_set(error, EX_DATAERR, "a line may have %d characters", LINE_LONGEST);
        else if (read_line(scene, line, error))
            continue;
        g_autofree char *excerpt = text_one_line(line, EXCERPT_LENGTH);

        error_prefix(error, "in \"%s\": ", excerpt);
        return FALSE;
    }
    return TRUE;
}

/* A side may be empty only if its planet is there to be bombed. */
static gboolean check_sides(const Scene *scene, GError **error)
{
    gboolean has_ships[CAMPS] = {FALSE, FALSE};

    for (guint i = 0; i < scene->squads->len; i++)
        has_ships[scene_squad(scene, i)->camp] = TRUE;
    if ((has_ships[OURS] && has_ships[THEIRS]) ||
        (scene->target.kind == STATED && has_ships[scene->target.bombers]))
        return TRUE;
    return refuse(error, "a battle needs your ships, then \"vs\", and then the others");
}

Scene *scene_read(Rules *rules, const View *view, const char *text, GError **error)
{
    g_autoptr(Scene) scene = g_new(Scene, 1);

    *scene = (Scene){.rules = rules,
                     .view = view,
                     .squads = g_array_new(FALSE, FALSE, sizeof(Squad)),
                     .origins = g_array_new(FALSE, FALSE, sizeof(Origin))};
    if (!read_lines(scene, text, error) || !check_sides(scene, error))
        return NULL;
    return g_steal_pointer(&scene);
}

void scene_free(Scene *scene)
{
    g_array_unref(scene->squads);
    g_array_unref(scene->origins);
    g_free(scene);
}
