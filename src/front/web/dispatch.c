#include "dispatch.h"

#include <fcntl.h>
#include <unistd.h>

enum { KEPT_IN_MEMORY = 128 << 10 };

/* A large page waits for a slow reader in a file without a name, beside the database, and so takes
 * no memory. NULL if there is no room: a full disk is no reason to show nothing. */
static struct MHD_Response *from_file(const Config *config, const GString *body)
{
    g_autofree char *folder = g_path_get_dirname(config->database);
    int file = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
    struct MHD_Response *response =
        file >= 0 && write(file, body->str, body->len) == (gssize)body->len
            ? MHD_create_response_from_fd(body->len, file)
            : NULL;

    if (file >= 0 && !response)
        close(file);
    return response;
}

enum MHD_Result dispatch_response(Visit *visit, struct MHD_Connection *socket)
{
    const GPtrArray *headers = visit->response.headers;
    g_autoptr(GString) body = visit->response.body;
    struct MHD_Response *response =
        body->len > KEPT_IN_MEMORY ? from_file(visit->site->config, body) : NULL;

    visit->response.body = g_string_new(NULL);
    if (!response)
        response = MHD_create_response_from_buffer(body->len, body->str, MHD_RESPMEM_MUST_COPY);
    if (!response)
        return MHD_NO;
    gboolean whole = TRUE;

    /* It refuses a value with a line end. */
    for (guint i = 0; whole && i < headers->len; i += 2)
        whole = MHD_add_response_header(response, headers->pdata[i], headers->pdata[i + 1]);
    guint status = visit->response.status ? visit->response.status : MHD_HTTP_OK;
    enum MHD_Result queued = whole ? MHD_queue_response(socket, status, response) : MHD_NO;

    MHD_destroy_response(response);
    return queued;
}
