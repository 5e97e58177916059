"""The letters of `make bench-limits`, at a hundredth of their size, are answered as they should be."""

import contextlib
import json
import random
import unittest

from extremes import Extremes
from host import Host, HostTest, text_of
from inspection import BRIEF, LONG, SEED

SAMPLE = 20 if BRIEF else 40


class Answers(unittest.TestCase):
    def test_a_letter_at_a_limit_is_answered(self):
        extremes = Extremes(divisor=100)
        cases = extremes.cases()
        with contextlib.closing(Host(extremes.config)) as host:
            extremes.prepare(host)
            for case in cases if LONG else random.Random(SEED).sample(cases, SAMPLE):
                with self.subTest(case.name):
                    extremes.reset(host)
                    host.run("galaxyd", stdin=case.make())
                    self.assertTrue(case.is_answered(host))


class Bounds(HostTest):
    """What keeps a race from holding up a turn, or a reply from outgrowing the mail."""

    def configure(self, limits):
        self.host.config.write_text(f"{self.host.config.read_text()}[limits]\n{limits}\n")
        self.begin()

    def stored_replies(self):
        return [text for text in map(text_of, self.host.turn()) if text.startswith("A stored order")]

    def test_the_orders_for_a_turn_are_together_as_large_as_one(self):
        self.configure("commands = 5\nletter_bytes = 1000")
        for commands, turn, answer in (("ZZZ", 1, "is stored"), ("ZZZ", 1, "together hold 5"), ("ZZ", 1, "is stored"),
                                       (["N 1 " + "x " * 30] * 5, 2, "is stored"), (["x" * 500], 3, "is stored"),
                                       (["x" * 500], 3, "in 1000 bytes"), (["x" * 498], 3, "is stored")):
            self.assertIn(answer, self.host.order("Alpha", *commands, turn=turn))
        self.assertIn("is stored", self.host.order("Beta", "Z", turn=1))

    def test_stored_orders_share_the_merges(self):
        self.configure("merges = 4")
        for race in ("Alpha", "Alpha", "Beta"):
            self.host.order(race, *"JJJJ", turn=1)
        self.assertEqual(sorted(text.count("\nOkay") for text in self.stored_replies()), [2, 2, 4])

    def test_three_stored_orders_get_the_present_state(self):
        self.begin()
        for command in ("A Beta", *"ZZZZ"):
            self.host.order("Alpha", command, turn=1)
        replies = self.stored_replies()
        self.assertEqual([sum(words in text for text in replies) for words in ("Your Planets", "often enough")], [3, 1])

    def test_commands_still_run_when_the_protocol_is_full(self):
        self.begin()
        reply = self.host.order("Alpha", *["S " + "x" * 990] * 8500, "S", "N 1 Last")
        self.assertLess(len(reply), 8.1 * 2 ** 20)
        unlisted = 8502 - reply.count("\n> ")
        self.assertIn(f"after these: {unlisted}, of which {unlisted - 1} failed", reply)
        self.assertEqual(self.planet(1)["name"], "Last")

    def test_a_long_text_in_another_alphabet_is_not_tripled(self):
        self.begin()
        text = "Привет, соседи\n" * 5000
        relayed = self.host.write("alpha@example.org", f"#mail demo Beta demo alphapass\n{text}")[0]
        self.assertIn(text, text_of(relayed))
        self.assertLess(len(relayed.as_bytes()), 1.5 * len(text.encode()))


class Numbers(HostTest):
    def test_the_largest_of_everything_stays_finite(self):
        """Export and the JSON report cannot hold an infinity or a NaN, and the text would show one."""
        million = 1000000
        for planet, name in enumerate(("Alpha", "Beta", "Gamma"), 1):
            self.world.race(name)["tech"] = dict.fromkeys(("drive", "weapons", "shields", "cargo"), million)
            self.world.planet(planet).update(size=1e7, population=1e7, industry=1e7, resources=million,
                                             materials=1e15, colonists=1e15, capital=1e15)
            self.world.add_type(name, "Colossus", (million,) * 5)
            self.world.add_group(name, "Colossus", 20000, planet, tech=self.world.race(name)["tech"])
        self.world.add_group("Gamma", "Drone", 9 * million, 3)
        self.begin()
        self.accepted("Alpha", "L 1 COL", "S 1 4 1", "S 1 2 10000", "K 1 5000", "P 1 MAT")
        self.accepted("Beta", "L 1 MAT", "P 2 Colossus", "A Gamma")
        self.accepted("Gamma", "P 3 Drone", "A Alpha", "A Beta")
        for _ in range(2):
            self.assertIn("Forecast", self.accepted("Gamma", "F"))
            if self.host.turn() and self.host.state().get("ended"):
                break
        self.assertEqual(self.groups("Gamma", "type", "ships")[0], ("Colossus", 20000))
        self.assertEqual(sum(group["ships"] for race in self.host.state()["races"] for group in race["groups"]),
                         10 * million)
        for reader in ("Alpha", "Beta", "GM"):
            self.assertNotRegex(self.report(reader), r"(?i)\b(inf|nan)\b| -\d")
            json.loads(self.host.admin("report", "demo", reader, "--format", "json"), parse_constant=self.fail)
        self.host.admin("verify", "demo")
