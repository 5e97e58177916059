#include "galaxy/front/program.h"
#include "galaxy/front/web.h"

int main(G_GNUC_UNUSED int argc, char **argv)
{
    gboolean routes = FALSE;
    const GOptionEntry options[] = {
        {"routes", 0, 0, G_OPTION_ARG_NONE, &routes, "List what it serves, and to whom", NULL},
        {0},
    };
    g_autofree char *config = NULL;
    g_auto(GStrv) words = program_start(
        argv, NULL, "Serves the club's pages, the players' pages and the API.",
        "It stays in the foreground until it gets SIGTERM or SIGINT. The section [web] "
        "of the\nconfiguration says where it listens. Turns still need the cron call.",
        options, &config);

    if (words[0])
        return program_misused("it takes only options");
    if (!routes)
        return web_serve(config);
    web_print_routes();
    return EX_OK;
}
