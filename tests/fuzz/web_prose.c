/* Any text as a manual or a newspaper, which has the game master's articles. */
#include "../../src/front/web/markup_prose.h"
#include "fuzz.h"

#include <string.h>

enum { WIDTH = 60 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_autoptr(Visit) visit = visit_new(NULL);
    const GString *page = visit->response.body;

    markup_prose(visit, text, WIDTH);
    g_assert_true(g_utf8_validate_len(page->str, page->len, NULL));
    g_assert_null(strstr(page->str, "<fuzz"));
    return 0;
}
