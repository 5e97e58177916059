/* One report out of a record. */
#include "galaxy/base/text.h"
#include "galaxy/service/audit.h"

typedef struct {
    WantedReport wanted;
    int editions; /* of the wanted turn, so far */
    Game *game;   /* the latest that fits, and its date */
    gint64 time;
} Search;

static void watch(const Game *game, gint64 time, void *data)
{
    Search *search = data;
    int edition = search->wanted.edition;

    if (game->turn != search->wanted.turn || (++search->editions != edition && edition))
        return;
    g_clear_pointer(&search->game, game_free);
    search->game = game_copy(game);
    search->time = time;
}

/* `games` ends with NULL. The first that has the name decides. */
static gboolean find_reader(const char *typed, const Game *const *games, int *reader,
                            GError **error)
{
    Name name;

    *reader = GAME_MASTER;
    if (g_ascii_strcasecmp(typed, "GM") == 0)
        return TRUE;
    for (const Game *const *game = games; *game && name_tidy(typed, name); game++)
        if ((*reader = game_find_race(*game, name)) != NO_RACE)
            return TRUE;

    g_autofree char *shown = text_one_line(typed, NAME_LENGTH);
    Message *names = message_new();

    FOR_EACH_RACE (const Race, race, games[0])
        say_plain(names, "%s", race->name);
    return refuse(error, "%s has no race '%s'; there are %p, and GM", games[0]->name, shown,
                  message_list(names, LIST_COMMAS));
}

static GBytes *write_report(const Search *search, const Game *game, int reader, GError **error)
{
    const WantedReport *wanted = &search->wanted;
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    g_auto(ReportFile) file = {0};

    view->as_sent = TRUE;
    report_file_fill(&file, view, wanted->format, search->time, "", NULL, wanted->language);
    g_autoptr(GBytes) borrowed =
        charset_convert(wanted->format == FORMAT_TEXT ? wanted->charset : CHARSET_UTF8,
                        file.text->str, file.text->len, error);

    return borrowed ? g_bytes_new(g_bytes_get_data(borrowed, NULL), g_bytes_get_size(borrowed))
                    : NULL;
}

GBytes *audit_report(const Record *record, WantedReport wanted, GError **error)
{
    if (wanted.turn < 0)
        wanted.turn = ((RecordedTurn *)record->turns->pdata[record->turns->len - 1])->turn;

    Search search = {.wanted = wanted};
    g_autoptr(Game) last = audit_replay(record, watch, &search, error);
    g_autoptr(Game) game = search.game;
    int reader;

    if (!last)
        return NULL;
    if (!game && search.editions)
        return fail_null(error, EX_DATAERR, "turn %d has no edition %d; its last is edition %d",
                         wanted.turn, wanted.edition, search.editions);
    if (!game)
        return fail_null(error, EX_DATAERR, "the record has no turn %d; it goes from turn %d to %d",
                         wanted.turn, record->opening->turn, last->turn);
    if (find_reader(wanted.reader, (const Game *[]){game, record->opening, last, NULL}, &reader,
                    error))
        return write_report(&search, game, reader, error);
    return NULL;
}
