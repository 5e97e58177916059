/* galaxy-web. */
#pragma once

/* Serves until SIGTERM or SIGINT, and returns an exit status, having printed any error. `config` is
 * the file that -c named, or NULL. */
int web_serve(const char *config);

/* Prints each route's method, path and audience, a line each. */
void web_print_routes(void);
