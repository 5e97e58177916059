"""Standing orders through renaming, edits, rollbacks, export, and the audit."""

import itertools
import json
import re

from ferry_game import ALPHA, FERRY, StandingTest, flat
from host import Host, letter_to, text_of
from test_audit import audit, reports_in, reseal

ALL_KINDS = (FERRY, "@ PLANET 1 50 Fighter; 2 Hauler; 9 Drone; REPEAT", "@ RALLY 1 4 Guard", "@ SETTLE Hauler",
             "@ SCOUT Drone")
TURNS = 6


class History(StandingTest):
    def begin_with_all_kinds(self):
        self.world.add_group("Alpha", "Drone", 2, 1)
        self.world.add_group("Beta", "Drone", 5, 2)
        for race in self.world.data["races"]:
            race.update(pack="ZIP", json=True)
        self.begin()
        self.accepted("Alpha", *ALL_KINDS, "O MEMORY YES")
        self.accepted("Beta", "O MEMORY YES", "@ AWAY 4 raider")

    def position(self, host=None):
        state = (host or self.host).state()
        return state["planets"], [(race.get("groups"), race.get("standing_orders")) for race in state["races"]]

    def test_plans_follow_new_names(self):
        self.begin()
        self.accepted("Alpha", "N 1 Home", "@ FLEET Ferry GO 4; GO Home", "@ PLANET Home 99 Fighter")
        self.accepted("Alpha", "N 1 Haven", "T Fighter Wasp")
        self.host.admin("rename", "demo", "Alpha", "Aleph")
        self.host.new_mail()
        self.assertIn("Haven: production changed to Wasp", self.covering_letter())
        self.assertIn("Ferry: sent to Haven", self.covering_letter())
        self.assertEqual(self.plans("Aleph"), ["@ PLANET 1 33 Wasp"])
        self.assertIn("is sound", self.host.admin("verify", "demo"))

    def test_an_edit_cannot_give_them_but_can_end_them(self):
        self.world.planet(4).update(owner="Alpha", population=100)
        self.begin()
        self.accepted("Alpha", "@ PLANET 4 MAT", "@ RALLY 4 1", "@ PLANET 1 MAT", "P 4 CARGO")
        refusal = self.host.attempt("galaxy-admin", "edit", "demo", "race", "Alpha", "standing_orders", "@ AWAY 3")
        self.assertIn(b"the player's to give", refusal.stderr)
        self.host.admin("edit", "demo", "planet", 4, "owner", "Beta")
        self.host.new_mail()
        self.assertIn("The queue of #4 ends", self.covering_letter())
        self.assertEqual(self.plans(), ["@ PLANET 1 MAT"])
        self.assertIn("is sound", self.host.admin("verify", "demo"))

    def test_an_edit_of_production_warns_of_a_queue(self):
        def edit(product):
            return self.host.admin("edit", "demo", "planet", 1, "production", product)

        self.begin()
        self.assertNotIn("queue", edit("MAT"))
        self.accepted("Alpha", "@ PLANET 1 500 Fighter")
        self.assertNotIn("queue", edit("SHIP Fighter"))
        self.assertIn("queue, which changes that when turn 1 is run", edit("MAT"))
        self.accepted("Alpha", "P 1 CAP")
        self.assertIn("queue, which changes that when turn 2 is run", edit("MAT"))
        for product in ("MAT", "SHIP Fighter"):
            self.turns()
            self.assertEqual(self.planet(1)["production"], product)

    def test_an_edit_of_fleets_names_those_that_exist(self):
        self.begin()
        self.accepted("Alpha", "J 2 Navy")
        for race, fleets in (("Alpha", "Navy, Ferry"), ("Beta", "none")):
            self.assertIn(f"are now {fleets}.\n", self.host.admin("edit", "demo", "race", race, "fleets", "Ghost,Navy"))

    def test_a_rollback_undoes_them_and_the_turn_runs_the_same(self):
        self.begin_with_all_kinds()
        first = self.covering_letter()
        before = self.position()
        letter, after = self.covering_letter(), self.position()
        self.assertNotEqual(before, after)
        self.host.admin("rollback", "demo", 2)
        self.assertEqual(self.position(), before)
        self.host.admin("resend", "demo", "Alpha")
        resent = flat(text_of(letter_to(ALPHA, self.host.new_mail(), "report for turn 1")))
        self.assertIn(deeds_in(first), resent)
        self.assertEqual((deeds_in(self.covering_letter()), self.position()), (deeds_in(letter), after))
        self.assertIn("is sound", self.host.admin("verify", "demo"))

    def test_an_exported_game_has_the_same_future(self):
        self.begin_with_all_kinds()
        self.turns(2)
        self.accepted("Alpha", "P 1 MAT")
        other = Host()
        self.addCleanup(other.close)
        other.load(self.host.state())
        for _ in range(3):
            self.host.turn()
            other.turn()
            self.assertEqual(self.position(other), self.position())
        self.assertIn("is sound", other.admin("verify", "demo"))

    def play_to_the_end(self):
        """Returns the reports that were sent."""
        self.begin_with_all_kinds()
        sent = {}
        for _ in range(TURNS):
            sent.update(reports_in(self.host.turn()))
        self.assertIn(f"sound: {TURNS} turns", self.host.admin("verify", "demo"))
        self.host.admin("end", "demo")
        return sent

    def test_the_audit_gives_every_report_again(self):
        sent = self.play_to_the_end()
        log, record = self.host.admin("log", "demo"), self.host.admin("record", "demo").encode()
        for words in ("Ferry:", "production changed", "Rally from", "Settlers:", "Scouts:", "plays for you"):
            self.assertIn(words, log)
        self.assertIn(b"Planets Remembered", b"".join(sent.values()))
        for race, turn in itertools.product(("Alpha", "Beta", "Gamma"), range(1, TURNS + 1)):
            for ending, form in (("rep", "text"), ("json", "json")):
                again = audit(self.host.dir, record, race, "--turn", turn, "--edition", 1, "--format", form)
                self.assertEqual(again.stdout, sent[f"demo-{race}-{turn:03}.{ending}"], (race, turn, again.stderr))

    def test_a_tampered_entry_fails_the_audit(self):
        self.play_to_the_end()
        text = self.host.admin("record", "demo")
        self.assertIn(b"is sound", audit(self.host.dir, text.encode()).stdout)
        for tamper, cause in ((lambda turns, entry: entry["lines"].remove("L Ferry COL"), "do not lead"),
                              (lambda turns, entry: entry["lines"].append("S Nobody #4"), "turn 1"),
                              (lambda turns, entry: turns[0]["entries"].append(entry), "no turn is being run")):
            record = json.loads(text)
            tamper(record["turns"], next(entry for entry in record["turns"][1]["entries"]
                                         if entry["kind"] == "standing orders" and "L Ferry COL" in entry["lines"]))
            self.assertEqual(audit(self.host.dir, record).returncode, 65)
            reseal(record)
            done = audit(self.host.dir, record)
            self.assertEqual(done.returncode, 65)
            self.assertIn(cause, done.stderr.decode())

    def test_so_does_an_entry_of_a_race_without_any(self):
        self.play_to_the_end()
        record = json.loads(self.host.admin("record", "demo"))
        entries = record["turns"][1]["entries"]
        entries.insert(0, {**entries[0], "race": "Gamma", "lines": ["J"]})
        reseal(record)
        done = audit(self.host.dir, record)
        self.assertEqual(done.returncode, 65)
        self.assertIn("turn 1: standing orders act for Gamma, which has none", done.stderr.decode())

    def test_an_entry_that_ends_the_last_one_passes(self):
        self.begin()
        self.accepted("Alpha", "@ FLEET Ferry LOAD COL")
        self.turns()
        self.assertEqual(self.plans(), [])
        self.host.admin("end", "demo")
        self.assertIn(b"is sound", audit(self.host.dir, self.host.admin("record", "demo").encode()).stdout)


def deeds_in(letter):
    return re.search(r"What your standing orders did:( - .*?\.(?= |$))+", letter)[0]
