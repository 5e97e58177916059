/* HTML as the lines that a mail program shows. It is read as a stream of events: a tree of ten
 * megabytes of tags would take twenty times that. */
#include "in.h"

#include <libxml/HTMLparser.h>
#include <string.h>

/* libxml2 searches the open elements at each tag, and its lists of attributes and of names at each
 * new one. Work is counted in steps of the first search. */
enum { MOST_WORK = 50000000, ERROR_WORK = 100, MOST_ATTRIBUTES = 100, MOST_NAMES = 20000 };

/* What an open element does to the text in it. All but BLOCK are inherited. */
enum { BLOCK = 1, HIDDEN = 2, QUOTED = 4, PREFORMATTED = 8 };

typedef struct {
    htmlParserCtxtPtr parser;
    HtmlReading *reading;
    const char *unread, *end;
    gboolean tangled;

    GByteArray *open; /* the flags of each open element, after those of the document */
    GString *out;
    gboolean line_begun, space_due, line_end_due;
    gboolean after_cell; /* a table cell has ended in this row */
    gboolean joining;    /* and the next one, which continues its line, has no text yet */
    gboolean signed_off;
} Page;

static const char *const BLOCKS[] = {
    "div",     "p",       "tr",     "li",     "blockquote", "pre",    "table",
    "ul",      "ol",      "dl",     "dt",     "dd",         "hr",     "h1",
    "h2",      "h3",      "h4",     "h5",     "h6",         "center", "address",
    "section", "article", "header", "footer", "caption",    "body",   NULL};
static const char *const UNSEEN[] = {"style", "script", "title", "template", "xml", NULL};

static const char *const HIDING_STYLES[] = {"display:none",
                                            "visibility:hidden",
                                            "mso-hide:all",
                                            "opacity:0;",
                                            "max-height:0;",
                                            "max-height:0px",
                                            NULL};
/* Outlook's rule above the header of the old letter. */
static const char *const DIVIDER_STYLES[] = {"border-top:solid#e1e1e1", "border-top:solid#b5c4df",
                                             "display:inline-block;width:98%;", NULL};
/* Parts of a class or an id. Gmail's and Thunderbird's wrappers are not here: people type in them.
 */
static const char *const DIVIDER_NAMES[] = {"divRplyFwdMsg", "OLK_SRC_BODY_SECTION",
                                            "mail-editor-reference-message-container", NULL};
static const char *const QUOTE_NAMES[] = {"yahoo_quoted", "zmail_extra", NULL};
static const char *const SIGNATURE_NAMES[] = {"gmail_signature",
                                              "moz-signature",
                                              "protonmail_signature_block",
                                              "composer_signature",
                                              "ymail_android_signature",
                                              "ms-outlook-mobile-signature",
                                              NULL};

static gboolean holds_any(const char *text, const char *const *parts)
{
    for (; *text && *parts; parts++)
        if (strstr(text, *parts))
            return TRUE;
    return FALSE;
}

/* NULL if the element has no such attribute. */
static const char *attribute(const xmlChar **attributes, const char *name)
{
    for (; attributes && attributes[0]; attributes += 2)
        if (strcmp((const char *)attributes[0], name) == 0)
            return attributes[1] ? (const char *)attributes[1] : "";
    return NULL;
}

static gboolean is_named(const xmlChar **attributes, const char *const *names)
{
    const char *class = attribute(attributes, "class"), *id = attribute(attributes, "id");

    return (class && holds_any(class, names)) || (id && holds_any(id, names));
}

/* In lower case, without spaces, and with a semicolon after the last declaration too. */
static char *style_of(const xmlChar **attributes)
{
    const char *style = attribute(attributes, "style");
    GString *out = g_string_new(NULL);

    for (const char *at = style; at && *at; at++)
        if (!g_ascii_isspace(*at))
            g_string_append_c(out, g_ascii_tolower(*at));
    return g_string_free(style ? g_string_append_c(out, ';') : out, FALSE);
}

static Page *page_of(void *parser)
{
    return ((htmlParserCtxtPtr)parser)->_private;
}

static guint8 current_flags(const Page *page)
{
    return page->open->data[page->open->len - 1];
}

static void end_line(Page *page)
{
    g_string_append_c(page->out, '\n');
    page->line_begun = page->space_due = page->line_end_due = FALSE;
}

static void add_line(Page *page, const char *line)
{
    if (page->line_begun)
        end_line(page);
    g_string_append(page->out, line);
    end_line(page);
}

static void add_byte(Page *page, char byte)
{
    if (page->line_end_due && page->line_begun)
        end_line(page);
    if (!page->line_begun && current_flags(page) & QUOTED)
        g_string_append(page->out, "> ");
    if (page->line_begun && page->space_due)
        g_string_append_c(page->out, ' ');
    g_string_append_c(page->out, byte);
    page->line_begun = TRUE;
    page->space_due = page->line_end_due = page->joining = FALSE;
}

static void on_text(void *parser, const xmlChar *text, int length)
{
    Page *page = page_of(parser);
    guint8 flags = current_flags(page);

    for (int i = 0; i < length && !(flags & HIDDEN); i++) {
        if (flags & PREFORMATTED && text[i] == '\n')
            end_line(page);
        else if (!(flags & PREFORMATTED) && g_ascii_isspace(text[i]))
            page->space_due = TRUE;
        else if (text[i] != '\r')
            add_byte(page, (char)text[i]);
    }
}

/* Applies what an element's attributes say to its flags, and writes the marks that they stand for.
 */
static guint8 read_attributes(Page *page, const xmlChar **attributes, guint8 flags)
{
    g_autofree char *style = style_of(attributes);

    if (attribute(attributes, "hidden") || holds_any(style, HIDING_STYLES))
        flags |= HIDDEN;
    if (strstr(style, "white-space:pre") || strstr(style, "white-space:break-spaces"))
        flags |= PREFORMATTED;
    else if (strstr(style, "white-space:no"))
        flags &= ~PREFORMATTED;
    if (strstr(style, "display:block"))
        flags |= BLOCK;
    if (flags & (HIDDEN | QUOTED))
        return flags;

    if (is_named(attributes, DIVIDER_NAMES) || holds_any(style, DIVIDER_STYLES)) {
        add_line(page, QUOTING_DIVIDER);
        page->reading->reply = TRUE;
    } else if (is_named(attributes, QUOTE_NAMES)) {
        flags |= QUOTED | BLOCK;
        page->reading->reply = TRUE;
    } else if (!page->signed_off && (is_named(attributes, SIGNATURE_NAMES) ||
                                     g_strcmp0(attribute(attributes, "id"), "Signature") == 0)) {
        add_line(page, LETTER_BREAK);
        page->signed_off = TRUE;
    }
    return flags;
}

static void on_start(void *parser, const xmlChar *tag, const xmlChar **attributes)
{
    Page *page = page_of(parser);
    const char *name = (const char *)tag;
    guint8 flags = current_flags(page) & ~BLOCK;

    flags |= g_strv_contains(BLOCKS, name) ? BLOCK : g_strv_contains(UNSEEN, name) ? HIDDEN : 0;
    if (g_str_equal(name, "pre") || g_str_equal(name, "textarea"))
        flags |= PREFORMATTED;
    if (attributes)
        flags = read_attributes(page, attributes, flags);
    if (g_str_equal(name, "blockquote")) {
        /* Editors also indent with this element, and then take its border away. */
        g_autofree char *style = style_of(attributes);
        page->reading->reply |= !strstr(style, "border:none");
        flags |= QUOTED;
    }
    g_byte_array_append(page->open, &flags, 1);

    if (flags & HIDDEN)
        return;
    if (g_str_equal(name, "br")) {
        if (page->line_end_due && page->line_begun)
            end_line(page);
        end_line(page);
    } else if (g_str_equal(name, "tr")) {
        page->after_cell = page->joining = FALSE;
    } else if (page->after_cell && (g_str_equal(name, "td") || g_str_equal(name, "th"))) {
        page->joining = page->space_due = TRUE;
        page->line_end_due = FALSE;
    }
    if (flags & BLOCK && (!page->joining || flags & QUOTED))
        page->line_end_due = TRUE;
}

static void on_end(void *parser, const xmlChar *tag)
{
    Page *page = page_of(parser);
    const char *name = (const char *)tag;

    if ((current_flags(page) & (BLOCK | HIDDEN)) == BLOCK)
        page->line_end_due = TRUE;
    if (g_str_equal(name, "td") || g_str_equal(name, "th"))
        page->after_cell = TRUE;
    if (page->open->len > 1)
        g_byte_array_set_size(page->open, page->open->len - 1);
}

static void on_error(void *parser, xmlErrorPtr error G_GNUC_UNUSED)
{
    page_of(parser)->reading->work += ERROR_WORK;
}

/* libxml2 asks for a few kilobytes at a time, and gets no more once it has worked too hard. */
static int on_read(void *data, char *buffer, int size)
{
    Page *page = data;
    int length = (int)MIN(size, page->end - page->unread);

    page->tangled |= page->reading->work > MOST_WORK ||
                     page->parser->maxatts > 2 * MOST_ATTRIBUTES ||
                     xmlDictSize(page->parser->dict) > MOST_NAMES;
    if (page->tangled)
        return 0;
    for (int i = 0; i < length; i++)
        if ((buffer[i] = *page->unread++) == '<')
            page->reading->work += page->open->len + 20;
    return length;
}

char *html_to_text(const char *html, HtmlReading *reading)
{
    g_autoptr(GByteArray) open = g_byte_array_append(g_byte_array_new(), &(guint8){0}, 1);
    Page page = {.reading = reading,
                 .unread = html,
                 .end = html + strlen(html),
                 .open = open,
                 .out = g_string_new(NULL)};

    xmlInitParser();
    page.parser = htmlNewParserCtxt();
    page.parser->_private = &page;
    *page.parser->sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC,
                                        .startElement = on_start,
                                        .endElement = on_end,
                                        .characters = on_text,
                                        .ignorableWhitespace = on_text,
                                        .serror = (xmlStructuredErrorFunc)on_error};
    xmlFreeDoc(htmlCtxtReadIO(page.parser, on_read, NULL, &page, NULL, "UTF-8",
                              HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                  HTML_PARSE_IGNORE_ENC));
    htmlFreeParserCtxt(page.parser);
    return g_string_free(page.out, page.tangled);
}
