"""Each limit on letters, at its value and one past it."""

import itertools

from host import CONFIG, GM, HostTest, compose, letter_to, recipients, text_of

ALPHA, BETA, STRANGER = "alpha@example.org", "beta@example.org", "stranger@example.org"
ORDER = "#order demo alphapass"


def multipart(depth, parts):
    """An order in the first of `parts` parts, which lie `depth` multiparts deep."""
    body = "".join(f"--b0\n\n{text}\n" for text in (f"{ORDER}\nv Beta\n#end", *["more"] * (parts - 1)))
    body = f"Content-Type: multipart/mixed; boundary=b0\n\n{body}--b0--\n"
    for level in range(1, depth):
        body = f"Content-Type: multipart/mixed; boundary=b{level}\n\n--b{level}\n{body}--b{level}--\n"
    return f"From: {ALPHA}\nSubject: GALAXY PLUS\nMessage-ID: <{depth}.{parts}@example.org>\n{body}".encode()


def padded(size):
    letter = compose(ALPHA, f"{ORDER}\nv Beta\n#end")
    return letter + ((b"x" * 69 + b"\n") * (size // 70))[:size - len(letter)]


class Limits:
    """`self.limit(key, default, small)` gives the value in force."""

    def setUp(self):
        super().setUp()
        self.host.now = "2030-01-07T00:00:00Z"
        self.begin()
        self.strangers = (f"stranger{number}@example.org" for number in itertools.count())

    def assert_edge(self, limit, send, cause):
        """What `send` makes of a number is refused past the limit, with nothing done, and taken at it."""
        before = self.host.state()
        self.assertRegex(send(limit + 1), f"Error: .*{cause}")
        self.assertEqual(self.host.state(), before)
        self.assertNotIn("Error:", send(limit))

    def reply(self, raw):
        return text_of(letter_to(ALPHA, self.host.deliver(raw)))

    def test_letter_bytes(self):
        limit = self.limit("letter_bytes", 10 << 20, 2000)
        self.assert_edge(limit, lambda size: self.reply(padded(size)), f"larger than {limit} bytes")
        self.assertEqual(self.race("Alpha")["vote"], "Beta")

    def test_mime_nesting(self):
        limit = self.limit("mime_nesting", 20, 3)
        self.assert_edge(limit, lambda depth: self.reply(multipart(depth, 1)), f"{limit}")

    def test_mime_parts(self):
        limit = self.limit("mime_parts", 200, 3)
        self.assert_edge(limit, lambda parts: self.reply(multipart(1, parts)), f"more than {limit} parts")

    def test_commands(self):
        limit = self.limit("commands", 100000, 3)
        self.assert_edge(limit, lambda count: self.host.order("Alpha", "# no command", *["v Beta"] * count)[:1000],
                         f"may hold {limit} commands")

    def test_command_length(self):
        limit = self.limit("command_length", 1000, 30)
        self.accepted("Alpha")
        self.assert_edge(limit, lambda length: self.host.order("Alpha", "v".ljust(length - 4) + "Beta"), f"{limit}")

    def test_relayed_bytes(self):
        def send(size):
            sent = self.host.write(ALPHA, "#mail demo Beta demo alphapass\n" + "я" * (size // 2) + "!" * (size % 2))
            self.assertEqual(BETA in recipients(sent), size <= limit)
            return text_of(letter_to(ALPHA, sent))

        limit = self.limit("relayed_bytes", 256 << 10, 10)
        self.assert_edge(limit, send, f"may have {limit} bytes")

    def test_turns_ahead(self):
        limit = self.limit("turns_ahead", 100, 2)
        self.assert_edge(limit, lambda turn: self.host.order("Alpha", "z", turn=turn), f"at most {limit} turns")

    def assert_count(self, key, command):
        limit = self.limit(key, 5000, 2)
        reply = self.host.order("Alpha", *(command.format(number) for number in range(limit + 1)))
        verdicts = [line for line in reply.splitlines() if line.startswith(("Okay", "Error"))]
        self.assertEqual([verdict[:4] for verdict in verdicts], ["Okay"] * limit + ["Erro"])
        self.assertIn(str(limit), verdicts[-1].replace(",", ""))

    def test_types(self):
        self.assert_count("types", "d T{} 1 0 0 0 0")

    def test_sciences(self):
        self.assert_count("sciences", "h S{} 1 0 0 0")

    def test_conferences(self):
        self.assert_count("conferences", "+ C{}")

    def test_fleets(self):
        self.host.admin("delete", "demo")
        self.world.add_group("Alpha", "Drone", 6000, 1)
        self.begin()
        self.assert_count("fleets", "j 1 F{} 1")

    def assert_rate(self, limit, works, period):
        """`works` tries once more. It does so `limit` times, and again only when the period is over."""
        self.assertEqual([works() for _ in range(limit + 1)], [True] * limit + [False])
        last_second, over = {"hour": ("07T00:59:59", "07T01:00:00"), "day": ("07T23:59:59", "08T00:00:00")}[period]
        self.host.now = f"2030-01-{last_second}Z"
        self.assertFalse(works())
        self.host.now = f"2030-01-{over}Z"
        self.assertTrue(works())

    def test_stored_orders(self):
        limit = self.limit("stored_orders", 100, 2)
        self.assertEqual(["Error" in self.host.order("Alpha", "z", turn=1) for _ in range(limit + 1)],
                         [False] * limit + [True])
        self.accepted("Alpha", "c 1")
        self.assertIn("is stored", self.host.order("Alpha", "z", turn=2))

    def test_race_letters(self):
        limit = self.limit("race_letters", 200, 3)
        self.assert_rate(limit, lambda: f"{limit} letters an hour" not in self.host.order("Alpha"), "hour")

    def test_walls(self):
        self.assert_rate(self.limit("walls", 10, 2),
                         lambda: BETA in recipients(self.host.write(ALPHA, "#wall demo alphapass\nHello")), "day")

    def test_answers(self):
        self.assert_rate(self.limit("answers", 5, 2), lambda: bool(self.host.write(STRANGER, "#games")), "hour")

    def test_all_answers(self):
        self.assert_rate(self.limit("all_answers", 100, 3),
                         lambda: bool(self.host.write(next(self.strangers), "#games")), "hour")

    def test_spam_answers(self):
        limit = self.limit("spam_answers", 0, 2)
        spam = [b"X-Spam-Flag: YES\n" + compose(next(self.strangers), "#games") for _ in range(limit + 1)]
        self.assertEqual([len(self.host.deliver(letter)) for letter in spam], [1] * limit + [0])
        self.assertIn("Okay", text_of(self.host.deliver(b"X-Spam-Flag: YES\n" + compose(ALPHA, f"{ORDER}\nv Beta"))[0]))

    def test_failed_logins(self):
        limit = self.limit("failed_logins", 50, 3)
        alerts = [GM in recipients(self.host.write(STRANGER, "#order demo guessing")) for _ in range(limit + 1)]
        self.assertEqual(alerts, [False] * (limit - 1) + [True, False])

    def test_anonymous_letters(self):
        def arrives():
            return BETA in recipients(self.host.write(next(self.strangers), "#mail demo Beta\nBoo"))

        self.assert_rate(self.limit("anonymous_letters", 20, 2), arrives, "day")


class Defaults(Limits, HostTest):
    def limit(self, key, default, small):
        return default


class Settings(Limits, HostTest):
    def limit(self, key, default, small):
        self.host.config.write_text(f"{CONFIG}[limits]\n{key} = {small}\n")
        return small


class PastTheLimit(HostTest):
    def test_a_silenced_address_still_has_its_orders_run(self):
        self.begin()
        self.assertEqual([len(self.host.write(ALPHA, "#order demo wrong")) for _ in range(6)], [1] * 5 + [0])
        self.accepted("Alpha", "v Beta")

    def test_a_runaway_race_is_refused_a_few_times_and_then_ignored(self):
        self.host.config.write_text(f"{CONFIG}[limits]\nrace_letters = 1\n")
        self.begin()
        self.accepted("Alpha")
        for head in (ORDER, f"{ORDER} too many more words"):
            self.host.write(ALPHA, f"{head}\nv Beta")
        self.assertEqual([len(self.host.write(ALPHA, f"{ORDER}\nv Beta")) for _ in range(4)], [1, 1, 1, 0])
        self.assertEqual(self.race("Alpha")["vote"], "Alpha")
        self.accepted("Beta", "v Alpha")

    def test_a_slow_autoresponder_with_a_subject_of_its_own_dies_out(self):
        answers = []
        for hour in range(7):
            self.host.now = f"2030-01-07T{hour * 2:02}:00:00Z"
            answers += self.host.write(STRANGER, "I am away.", "Away from GALAXY PLUS")
        self.assertEqual(len(answers), 5)
