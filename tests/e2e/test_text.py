"""Whatever people write stays text: in headers, SQL, file names, logs and the arguments of sendmail."""

import base64
import itertools
import json
import random
import re
import sys

from host import CONFIG, GM_PASSWORD, HostTest, compose, recipients, text_of
from inspection import BRIEF, LONG, SEED, damage, database

SAMPLE = 30 if BRIEF else 120
TEXTS = (
    "x');DROP/**/TABLE/**/seat;--", "'OR'1'='1", "%s%n%s%n%999999d", "$(touch${IFS}planted)`touch${IFS}planted`",
    "../planted", "-oQplanted", "x\r\nBcc: thief@example.net\r\n\r\nplanted", "x\nBcc: thief@example.net",
    "=?utf-8?q?x=0D=0ABcc:_thief@example.net?=", "x\x1b[2J\x07\x08", "x\u0085\u009b2J\u2028y", "x" * 3000,
)
HEADERS = {"from", "to", "subject", "date", "message-id", "in-reply-to", "references", "auto-submitted", "x-loop",
           "x-auto-response-suppress", "mime-version", "content-type", "content-transfer-encoding",
           "x-galaxy-message-id"}
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]")
REQUESTS = (
    "#order demo alphapass turn 1", "#check demo alphapass", "#finish demo alphapass", "#wall demo alphapass",
    "#mail demo Beta demo alphapass", "#mail demo GM", "#hypercast demo alphapass 1 2", "#news Club demo alphapass",
    "#simulate demo alphapass", "#join open Reds teamword", "#join open", "#confirm CODE", f"#gm {GM_PASSWORD}",
)
COMMANDS = ("N 1 Home", "D Ship 1 0 0 0 0", "+ Club", "O ADDR alpha@example.org new@example.org", "A Beta", "Z A")
EXAMPLES = {"GAME": "demo", "RACE": "Beta", "ADDRESS": "new@example.org", "N": "1", "TURN": "1", "ID": "1",
            "KEY": "name", "NAME": "standard", "DAYS": "daily", "TIMES": "18:00", "FORMAT": "text"}


def variants(words, text):
    """The words, with each but the first replaced in turn."""
    return [[*words[:place], text, *words[place + 1:]] for place in range(1, len(words))]


def letters_with(text):
    plain = compose("alpha@example.org", "#order demo alphapass\nZ")
    encoded = f"=?utf-8?b?{base64.b64encode(text.encode()).decode()}?="
    for value in (encoded, " ".join(text.splitlines())):
        for header in (f"From: {value} <alpha@example.org>", f'From: "{value}"@example.org', f"Reply-To: {value}",
                       f"Subject: GALAXY PLUS {value}", f"Message-ID: <{value}@example.org>", f"List-Id: {value}",
                       f"References: <{value}>", f"Auto-Submitted: {value}", f"Precedence: bulk {value}",
                       f'Content-Disposition: attachment; filename="{value}"', f"Return-Path: <{value}-daemon@x>"):
            name = header.partition(":")[0].encode()
            yield header.encode() + b"\n" + re.sub(rb"(?m)^%s:.*\n( .*\n)*" % name, b"", plain)
    for request in REQUESTS:
        sender = "gm@example.org" if request.startswith("#gm") else "alpha@example.org"
        yield compose(sender, f"{request}\n{text}")
        yield from (compose(sender, " ".join(words) + "\nHello") for words in variants(request.split(), text))
    for command, turn in itertools.product(COMMANDS, ("", "turn 1")):
        for words in variants(command.split(), text):
            yield compose("alpha@example.org", f"#order demo alphapass {turn}\n" + " ".join(words))


def example_commands(help_text):
    """Each command that works by mail, with each of its options. The others are there to take file names."""
    for usage, remark in re.findall(r"(?m)^  (\w.*)\n {6}(.*)", help_text):
        if remark.endswith("*"):
            continue
        bare = re.sub(r"\[--.*?\]", "", usage)
        for option in ["", *re.findall(r"\[(--\S+ \w+)\]", usage)]:
            words = [word.strip("[].").partition("|")[0] for word in f"{bare} {option}".split()]
            words = [EXAMPLES.get(word, word) for word in words]
            yield [words[0], "open" if words[0] == "add" else "fresh", *words[2:]] \
                if words[0] in ("add", "create") else words


class Text(HostTest):
    def setUp(self):
        super().setUp()
        self.host.config.write_text(CONFIG + "[limits]\nrace_letters = 99999\nanswers = 99999\nall_answers = 99999\n"
                                    "walls = 99999\nanonymous_letters = 99999\nstored_orders = 99999\n")
        self.begin()
        self.host.admin("create", "open")
        self.host.order("Beta", "+ Club")
        self.tables = self.schema()

    def schema(self):
        with database(self.host) as connection:
            self.assertEqual(damage(connection), [])
            return connection.execute("SELECT sql FROM sqlite_schema").fetchall()

    def sample(self, cases):
        return cases if LONG else random.Random(SEED).sample(cases, SAMPLE)

    def check_run(self, done):
        self.assertIsNone(CONTROL.search(done.stderr.decode() + done.stdout.decode()), done)
        self.assertFalse(re.search(rb"(?m)^Bcc", done.stderr), done.stderr)
        for letter in self.host.new_mail():
            names = [name.lower() for name in letter.keys()]
            self.assertLessEqual(set(names), HEADERS)
            self.assertEqual(len(names), len(set(names)))
            self.assertRegex(letter["To"], r"^\w+@example\.org$")
            self.assertIsNone(CONTROL.search(letter["Subject"].replace("\n", "\r")))
            for part in letter.walk():
                self.assertRegex(part.get_filename("none"), r"^\w[\w.-]*$")

    def check_host(self):
        self.assertEqual(self.schema(), self.tables)
        self.assertEqual([path for path in self.host.dir.rglob("*") if "planted" in path.name], [])
        for log in (self.host.admin("log"), self.host.admin("log", "demo"), self.host.admin("log", "open")):
            self.assertIsNone(CONTROL.search(log))
            for line in log.splitlines():
                self.assertRegex(line, r"^(\d{4}-\d\d-\d\d |    |The .* (empty|nothing))")
        self.host.admin("verify", "demo")

    def test_in_letters(self):
        for raw in self.sample([raw for text in TEXTS for raw in letters_with(text)]):
            with self.subTest(letter=raw[:600]):
                done = self.host.attempt("galaxyd", stdin=raw)
                self.assertEqual(done.returncode, 0, done.stderr)
                self.check_run(done)
        self.check_run(self.host.attempt("galaxy-turn", "demo"))
        self.check_host()

    def test_in_commands(self):
        commands = [words for words in example_commands(self.host.admin("help")) if words[0] not in ("end", "remove")]
        for words in self.sample([odd for words in commands for text in TEXTS for odd in variants(words, text)]):
            with self.subTest(words=[word[:60] for word in words]):
                done = self.host.attempt("galaxy-admin", *words)
                self.assertIn(done.returncode, (0, 64, 65, 66, 78), done.stderr)
                self.check_run(done)
        self.check_host()

    def test_it_is_kept_as_written(self):
        for text in TEXTS[:6]:
            self.host.admin("announce", "demo", f"Hear {text}")
            self.assertIn(text, self.host.admin("log", "demo"))
            self.host.new_mail()
            relayed = self.host.write("alpha@example.org", f"#mail demo Beta demo alphapass\n{text}")
            self.assertEqual([text in text_of(letter) for letter in relayed], [True, False])

    def test_a_rule_set_is_no_path(self):
        (self.host.dir / "rules").mkdir()
        for place in ("rules/inside.conf", "outside.conf"):
            (self.host.dir / place).write_text("[economy]\ngrowth = 0.1\n")
        self.host.admin("create", "first", "--rules", "inside")
        for name in ("../outside", str(self.host.dir / "outside")):
            self.assertTrue(self.host.attempt("galaxy-admin", "create", "second", "--rules", name).returncode)
            self.assertRaises(AssertionError, self.host.load, {**self.world.data, "name": "third", "ruleset": name})

    def test_arguments_of_sendmail(self):
        program = self.host.dir / "sendmail"
        program.write_text(f"#!{sys.executable}\nimport json, sys\n"
                           "print(json.dumps(sys.argv[1:]), file=open(sys.argv[0] + '.calls', 'a'))\n")
        program.chmod(0o700)
        self.host.config.write_text(CONFIG.replace("maildir:out", f"sendmail:{program}"))
        odd = ["a`true`$HOME@example.org", "o'neil&co|b*@example.org", "a%s%n@example.org",
               '"a -oQx"@example.org']
        for sender in (*odd, "-oQx@example.org", "|true@example.org", "/x@example.org", '"-o Qx"@example.org',
                       '"|true x"@example.org', '":include:/x"@example.org', '"a\\" b"@example.org'):
            self.host.deliver(b"From: %s\nSubject: GALAXY PLUS\n\n#games\n" % sender.encode())
        calls = [json.loads(line) for line in program.with_suffix(".calls").read_text().splitlines()]
        self.assertEqual(calls, [["-i", "-f", "galaxy@example.org", "--", address] for address in odd])

    def test_a_reply_goes_where_no_header_can_steer_it(self):
        steering = b"Reply-To: thief@example.net\nSender: thief@example.net\nCc: thief@example.net\n"
        replies = self.host.deliver(steering + compose("thief@example.net", "#order demo alphapass\nZ"))
        self.assertEqual(recipients(replies), ["alpha@example.org"])
