"""Absence notices with no robot's header, text with no charset label, and the rulebook's form."""

import base64

from host import HostTest, compose, letter_to, password_in, text_of
from test_joining import ANN, JoiningTest

ALPHA, BETA = "alpha@example.org", "beta@example.org"
RUSSIAN = "Привет, соседи! Рад вам."


class Absence(HostTest):
    def setUp(self):
        super().setUp()
        self.begin()
        self.count = 0

    def served(self, subject, above="I am on vacation next week.\n\n", sender=ALPHA, threaded=True):
        """Whether an order ran. It must have an answer if so, and else none."""
        self.count += 1
        letter = compose(sender, f"{above}#order demo alphapass\nN 1 Home{self.count}\n#end", subject)
        answers = self.host.deliver(b"In-Reply-To: <report@example.org>\n" * threaded + letter)
        ran = self.planet(1)["name"] == f"Home{self.count}"
        self.assertEqual(len(answers), ran, subject)
        return ran

    def test_a_notice_is_known_by_its_subject(self):
        for label in ("Autosvar:", "Auto reply:", "Auto-Response:", "AUTO:", "[Auto-Reply] Re:", "Automatisk svar:",
                      "Automaattinen vastaus:", "Odpowiedź automatyczna:", "Автоответ:", "自动回复：", "Out of Office:",
                      "Out of Office AutoReply:", "Out of the office Re:", "Abwesend:", "Vacation reply -"):
            self.assertFalse(self.served(f"{label} GALAXY PLUS: demo: turn 1"), label)
        self.assertFalse(self.served("Re: GALAXY PLUS (automatic reply)"))
        self.assertFalse(self.served("Auto reply: GALAXY PLUS", above="", threaded=False))
        self.assertFalse(self.served("Out of office: GALAXY PLUS", threaded=False))
        self.assertIn("automatic reply", self.host.admin("log"))

    def test_or_by_its_sender(self):
        for name in ("post_master", "Mailer_Daemon", "mail.daemon", "no-reply", "autoreply"):
            self.assertFalse(self.served("Re: GALAXY PLUS", sender=f"{name}@example.net"), name)

    def test_a_player_who_is_going_away_is_served(self):
        for subject in ("Re: GALAXY PLUS", "I am on vacation next week: GALAXY PLUS", "Vacation: GALAXY PLUS",
                        "Out of office next week - GALAXY PLUS", "GALAXY PLUS, I am out of office",
                        "Re: GALAXY PLUS (out of office)", "Re: Auto reply: GALAXY PLUS",
                        "Automatic orders: GALAXY PLUS", "Autopilot: GALAXY PLUS", "Out of office - GALAXY PLUS",
                        "В отпуске: GALAXY PLUS"):
            self.assertTrue(self.served(subject), subject)

    def test_even_under_a_mail_programs_own_words(self):
        self.assertTrue(self.served("Out of office: GALAXY PLUS", above=""))
        self.assertTrue(self.served("Re: GALAXY PLUS", above="", sender="noreply@example.net"))


class Unlabelled(HostTest):
    def setUp(self):
        super().setUp()
        self.begin()
        self.count = 0

    def relayed(self, body, fields=""):
        self.count += 1
        header = f"From: {ALPHA}\nSubject: GALAXY PLUS\nMessage-ID: <{self.count}@example.org>\n{fields}\n"
        self.raw = header.encode() + body
        return text_of(letter_to(BETA, self.host.deliver(self.raw)))

    def test_each_charset_under_each_label_that_cannot_be_right(self):
        for code, codec in (("KOI8", "koi8-r"), ("WIN", "cp1251"), ("ALT", "cp866")):
            self.accepted("Alpha", f"O CODE {code}")
            for label in ("", "us-ascii", "utf-8", "unknown-8bit"):
                self.assertIn(RUSSIAN, self.relayed(f"#mail demo Beta demo alphapass\n{RUSSIAN}\n".encode(codec),
                                                    label and f"Content-Type: text/plain; charset={label}\n"),
                              (code, label))

    def test_in_every_request_that_has_a_seat(self):
        self.accepted("Alpha", "O CODE ALT")
        self.accepted("Beta", "+ Club")
        for head in ("#mail demo Beta demo alphapass", "#hypercast demo alphapass #1 #2", "#news Club demo alphapass"):
            self.assertIn(RUSSIAN, self.relayed(f"Здравствуйте\n{head}\n{RUSSIAN}\n".encode("cp866")), head)
        self.assertEqual(self.host.deliver(self.raw), [])
        order = f"From: {ALPHA}\nSubject: GALAXY PLUS\n\n#order demo alphapass\nN 1 Дом\n"
        answer, = self.host.deliver(order.encode("cp866"))
        self.assertIn("> N 1 Дом\nError", text_of(answer))

    def test_in_html_and_in_a_file(self):
        self.accepted("Alpha", "O CODE WIN")
        self.assertIn(RUSSIAN, self.relayed(f"<p>#wall demo alphapass<p>{RUSSIAN}".encode("cp1251"),
                                            "Content-Type: text/html\n"))
        parts = "--b\n\nСм. файл\n--b\nContent-Type: application/octet-stream; name=wall.txt\n" \
                "Content-Transfer-Encoding: base64\n\n".encode() + \
                base64.encodebytes(f"#wall demo alphapass\n{RUSSIAN}\n".encode("cp1251")) + b"--b--\n"
        self.assertIn(RUSSIAN, self.relayed(parts, "Content-Type: multipart/mixed; boundary=b\n"))

    def test_utf8_and_right_labels_stand(self):
        self.accepted("Alpha", "O CODE KOI8")
        text = f"#wall demo alphapass\n{RUSSIAN}\n"
        for body, label in ((text.encode(), "us-ascii"), (text.encode("cp1251"), "windows-1251"),
                            (text.encode() + b"\xa9 a relay's footer\n", "utf-8")):
            self.assertIn(RUSSIAN, self.relayed(body, f"Content-Type: text/plain; charset={label}\n"), label)
        self.assertIn(RUSSIAN, self.relayed(text.encode()))

    def test_a_stray_no_break_space_still_logs_in(self):
        self.accepted("Alpha", "O CODE KOI8")
        self.assertIn("Hello", self.relayed(b"#wall\xa0demo alphapass\nHello\n"))


class Dashes(JoiningTest):
    ANSWERS = ("Star-Folk", "riverbank", ANN, "GZIP", "WIN", "NO", "demo (3 turns a week)", "A teacher, 1m 70cm.")

    def setUp(self):
        super().setUp()
        self.host.admin("create", "demo", "--races", 20)
        self.day = 0

    def offered(self, *lines):
        """The letter with the code. Each is asked for on a day of its own, to stay within the limits."""
        self.day += 1
        self.host.now = f"2030-01-{self.day:02}T00:00:00Z"
        return letter_to(ANN, self.apply(ANN, *lines))

    def assert_understood(self, *lines):
        self.assertRegex(text_of(self.offered(*lines)),
                         r"Race: +Star-Folk\n.*\nPacker: +GZIP\nCharset: +WIN\nNewspaper: +no", lines)

    def test_the_form_between_its_lines(self):
        code = self.offered("-" * 29, *self.ANSWERS, "-" * 29)
        self.assertRegex(password_in(letter_to(ANN, self.host.confirm(code))), "^riverbank")
        log = self.host.admin("log", "demo")
        self.assertRegex(log, r"writes: demo \(3 turns a week\)")
        self.assertNotIn("---", log)

    def test_whatever_has_become_of_the_lines(self):
        for rule in ("—" * 14 + "-", "–––", "_" * 32, "─" * 20, "- - - - -", "=====", "——", "—", "--"):
            self.assert_understood(rule, *self.ANSWERS, rule)
            self.assert_understood("", rule, "", *self.ANSWERS[:6], "", rule, "Ann")

    def test_with_labels_it_is_no_old_letters_header(self):
        labels = ("Race", "Password", "E-mail", "Packer", "Charset", "Newspaper")
        self.assert_understood("-" * 29, *map(": ".join, zip(labels, self.ANSWERS)), "-" * 29)

    def test_dashes_within_the_form(self):
        self.assert_understood("Star–Folk", *self.ANSWERS[1:])
        for dash in ("-", "–", "—", "--"):
            self.assert_understood("Star-Folk", dash, dash, *self.ANSWERS[3:])
            self.assert_understood(*(f"{dash[0]} {answer}" for answer in self.ANSWERS))

    def test_a_signature_is_no_answer(self):
        for end in (("-----", "Ants", "-----"), ("Ants", "-- ")):
            code = self.offered(*end, "Annabel", "work@example.net")
            self.assertRegex(text_of(code), "Race: +Ants")
        self.assertNotRegex(password_in(letter_to(ANN, self.host.confirm(code))), "^Annabel")
        self.assert_refused(self.apply("bob@example.org", "-- ", "Bob"), "a name for your race")
