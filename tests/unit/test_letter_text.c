/* What is left of a letter's body: the author's words, and quotations marked as such. */
#include "galaxy/mail/letter.h"

#define PLAIN "Content-Type: text/plain; charset=utf-8\n\n"
#define FLOWED "Content-Type: text/plain; format=flowed\n\n"
#define HTML "Content-Type: text/html; charset=utf-8\n\n"
#define TWO(kind, first, second)                                                                   \
    "Content-Type: multipart/" kind "; boundary=b\n\n--b\n" first "\n--b\n" second "\n--b--\n"

/* Several texts are expected with a '|' between them. */
static void expect(const char *body, const char *expected)
{
    GString *text = g_string_append(g_string_new("From: alpha@example.org\n"), body);
    g_autoptr(GBytes) raw = g_string_free_to_bytes(text);
    g_autoptr(Letter) letter = letter_parse(raw, "g@example.org", &(LetterLimits){100000, 20, 200});

    g_ptr_array_add(letter->texts, NULL);
    g_autofree char *texts = g_strjoinv("|", (char **)letter->texts->pdata);
    g_assert_cmpstr(texts, ==, expected);
}

/* Each of the lines, put between two of the author's, must give `expected`; NULL for no change. */
static void expect_between(const char *const *lines, const char *expected)
{
    for (; *lines; lines++) {
        g_autofree char *text = g_strconcat("s 1 2000\n", *lines, "\nbelow\n", NULL);
        g_autofree char *body = g_strconcat(PLAIN, text, NULL);
        expect(body, expected ? expected : text);
    }
}

static void test_dividers(void)
{
    static const char *const lines[] = {
        "-----Original Message-----",
        "-------- Ursprüngliche Nachricht --------",
        "-------- Message d’origine --------",
        "-----Mensaje original-----",
        "-------- Пересылаемое сообщение --------",
        "Begin forwarded message:",
        "From: Galaxy\nSent: Monday\nTo: Alpha",
        "---- Any title ----\nFrom: a@example.org",
        "*From:* Alpha <a@example.org>\n*Sent:* Monday",
        "From: Alpha\n\nSent: 3 March 2025 20:15\n\nTo: Galaxy",
        "发件人： Alpha <a@example.org>\n发送时间： 2025年3月3日 20:15\n收件人： Galaxy",
        "El lun, 3 mar 2025 a las 20:15, Alpha (<a@example.org>)\nescribió:",
        "Alpha <a@example.org> wrote:",
        "---- On Mon, 03 Mar 2025 20:15:00 +0000 Alpha <a@example.org> wrote ---",
        "---- Alpha wrote ----",
        NULL};

    expect_between(lines, "s 1 2000\n");
}

static void test_breaks(void)
{
    static const char *const lines[] = {"--",
                                        "-- ",
                                        "–",
                                        "Sent from my iPad",
                                        "Sent from Yahoo Mail on Android",
                                        "Sent from Mail for Windows",
                                        "Sent from my Samsung Galaxy smartphone.",
                                        "Get Outlook for Android",
                                        "Yahoo Mail: Search, Organize, Conquer",
                                        "Отправлено с iPhone",
                                        "Envoyé de mon iPhone",
                                        "Enviado desde mi Galaxy",
                                        "Gesendet von Outlook für iOS",
                                        NULL};

    expect_between(lines, "s 1 2000\n-- \nbelow\n");
    expect(PLAIN "a\n> On 3 Mar 2025, at 20:15, G <g@example.org> wrote:\n> b\n",
           "a\n-- \n> On 3 Mar 2025, at 20:15, G <g@example.org> wrote:\n> b\n");
}

static void test_own_words_are_kept(void)
{
    static const char *const lines[] = {"---",
                                        "________________________________",
                                        "--- original plan ---",
                                        "- Club",
                                        "# From: a@example.org\n# Sent: 20:15\n# To: there",
                                        "From: the Emperor\nTo: all races\nSubject: peace",
                                        "-----\nFrom: the Emperor\nTo: all races\nSubject: peace",
                                        "Sent from the far side of the galaxy",
                                        "Sent with this mail are my terms.",
                                        "Send 5 Outlook",
                                        "On turn 5 Beta wrote:",
                                        "You wrote:\n> Peace?",
                                        "Write to me at a@example.org before 20:15 about these:",
                                        "Meet at 20:15.\nThe plan:",
                                        NULL};

    expect_between(lines, NULL);
}

static void test_typography(void)
{
    expect(PLAIN "a\r\nb\rc\u2028«d»\u00A0\u00ADe\t‘f’\n", "a\nb\nc\n\"d\" e 'f'\n");
    expect(PLAIN "o addr a@b.org<mailto:a@b.org> c@d.org\n", "o addr a@b.org c@d.org\n");
    expect(PLAIN "  > a\n👩\u200D🚀\n", "> a\n👩\u200D🚀\n");
    expect("Content-Type: text/plain; charset=windows-1251\n\n\xCC\x98\xE8\xF0\nz", "Мир\nz\n");
    expect("Content-Type: text/plain; charset=koi8-r\n\n\uFEFFМир", "Мир\n");
}

static void test_flowed(void)
{
    expect(FLOWED "a \nb\n  c\n> d \n> e \nf \n-- \ng\n", "a b\n c\n> d e\nf\n-- \ng\n");
    expect(PLAIN "a \nb\n", "a\nb\n");
}

static void test_pgp(void)
{
    expect(PLAIN "- - a\n-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\n- - Club\n"
                 "-----BEGIN PGP SIGNATURE-----\n\nabcd\n-----END PGP SIGNATURE-----\n",
           "- - a\n\n- Club\n-- \n");
}

static void test_html(void)
{
    expect(HTML "a\n b<br><br>c<div>d</div><div><br></div>e<hr>f", "a b\n\nc\nd\n\ne\nf\n");
    expect(HTML "a<blockquote>b<p>c</blockquote>d", "a\n> b\n> c\nd\n");
    expect(HTML "a<div class=\"ydp1yahoo_quoted\">b</div>c", "a\n> b\nc\n");
    expect(HTML "a<div id=\"x_divRplyFwdMsg\">b</div>c", "a\n");
    expect(HTML "a<span hidden>b<br></span><script>c</script>d", "ad\n");
    expect(HTML "<meta charset=koi8-r>Мир &lt;1 & 2&gt;", "Мир <1 & 2>\n");
    expect(HTML "<html><body>a</body></html><p>b", "a\nb\n");
    expect(HTML "<table><tr><td>a<td>b<tr><td><div>c</div><div>d</div></table>", "a b\nc\nd\n");
}

static void test_order_of_texts(void)
{
    expect(TWO("alternative", HTML "html", PLAIN "plain"), "plain\n|html\n");
    expect(TWO("mixed", "Content-Type: text/plain; name=a.txt\n\nfile", HTML "html"),
           "html\n|file\n");
    expect(TWO("mixed", PLAIN "a", "Content-Type: application/pdf; name=a.pdf\n\n#order"), "a\n");
}

static void test_stale_order_is_in_no_text(void)
{
    expect(TWO("alternative", PLAIN "Thanks\nIn some tongue\n#order old",
               HTML "Thanks<blockquote type=cite>#order old</blockquote>"),
           "Thanks\n> #order old\n");
    expect(TWO("alternative", PLAIN "Thanks\n> #order old",
               HTML "Thanks<div style='border-left:1px solid'>#order old</div>"),
           "Thanks\n> #order old\n");
    expect(TWO("alternative", PLAIN "Thanks\n-----Original Message-----\n#order old",
               HTML "Thanks<hr>#order old"),
           "Thanks\n");
    expect(
        TWO("mixed", PLAIN "Look", "Content-Type: message/rfc822\n\nFrom: a@b.org\n\n#order old"),
        "Look\n");
    expect(TWO("digest", PLAIN "Look", "\nFrom: a@b.org\n\n#order old"), "Look\n");
    expect(TWO("mixed", PLAIN "Look", "Content-Type: text/plain; name=old.eml\n\n#order old"),
           "Look\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/letter/dividers", test_dividers);
    g_test_add_func("/letter/breaks", test_breaks);
    g_test_add_func("/letter/own-words", test_own_words_are_kept);
    g_test_add_func("/letter/typography", test_typography);
    g_test_add_func("/letter/flowed", test_flowed);
    g_test_add_func("/letter/pgp", test_pgp);
    g_test_add_func("/letter/html", test_html);
    g_test_add_func("/letter/order-of-texts", test_order_of_texts);
    g_test_add_func("/letter/stale-order", test_stale_order_is_in_no_text);
    return g_test_run();
}
