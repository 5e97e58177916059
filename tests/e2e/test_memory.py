"""A race's memory through letters, rollbacks, files, audits, upgrades and damage."""

import contextlib
import copy
import json
import sqlite3
import unittest
from pathlib import Path

import jsonschema

import formats
from host import Host, HostTest, letter_to, rows, text_of
from inspection import database
from notebook import Notebook, remembered
from report_schema import strict_schema

MEMBERS = ("remembered_planets", "remembered_groups", "remembered_types")
RELEASED = Path(__file__).resolve().parents[1] / "formats" / "schema5-piece4-file1-record2"
REFUSED = 65


def json_report(host, race, *more, game="demo"):
    return json.loads(host.admin("report", game, race, "--format", "json", *more))


def change_database(host, statement):
    with contextlib.closing(sqlite3.connect(host.dir / "galaxy.db")) as connection, connection:
        connection.execute(statement)


class Oracle(unittest.TestCase):
    """A memory is what the race's past reports showed."""

    maxDiff = None

    def setUp(self):
        self.host = Host()
        self.addCleanup(self.host.close)
        self.filled = set()

    def check(self, race, turns):
        """Returns the last turn's memory."""
        notebook = Notebook()
        for turn in range(turns + 1):
            report = json_report(self.host, race, "--turn", turn)
            notebook.read(report)
            self.assertEqual(remembered(report), notebook.beyond(report), f"{race}, turn {turn}")
            self.filled |= {member for member in MEMBERS if report[member]}
        jsonschema.validate({key: report[key] for key in MEMBERS}, {**strict_schema(), "required": []})
        return remembered(report)

    def play_bots(self, rules, teams):
        races = [f"Bot{number}" for number in range(6)]
        self.host.admin("create", "demo", "--seed", "memory", "--rules", rules)
        for number, race in enumerate(races):
            self.host.admin("add", "demo", race, "raider", "--bot", *["--team", f"Team{number % 3}"] * teams)
        self.host.admin("start", "demo")
        for race in races:
            # So that it proposes no treaty, and its own reports are all that it has.
            self.host.admin("mute", "demo", race)
        while (turn := self.host.status()["turn"]) < 30 and self.host.status()["state"] != "ended":
            self.host.turn()
        for race in races[:3]:
            self.check(race, turn)
        self.assertEqual(self.filled, set(MEMBERS), "the game has left a list empty")
        self.host.admin("verify", "demo")

    def test_computer_races(self):
        self.play_bots("standard", teams=False)

    def test_teams(self):
        self.play_bots("team", teams=True)

    def test_a_released_game_has_its_whole_past_at_once(self):
        formats.install(self.host, RELEASED)
        self.host.admin("flush")
        self.host.order("Alpha", "S 1 1", "S 2 1", "S 3 1", "S 4 1")
        for race in formats.RACES:
            self.check(race, formats.TURNS)
        self.host.turn()
        self.assertTrue(any(any(self.check(race, formats.TURNS + 1)) for race in formats.RACES))

    def test_an_audit_adds_nothing_to_a_released_report(self):
        for reader in ("Alpha", "GM"):
            report = json.loads(self.host.admin("audit", RELEASED / "ended.record", reader, "--format", "json"))
            self.assertFalse(report.keys() & MEMBERS)
        formats.install(self.host, RELEASED)
        for reader in ("Alpha", "GM"):
            self.assertLessEqual({*MEMBERS}, json_report(self.host, reader, game="ended").keys())


class Scouted(HostTest):
    """Alpha's Drone sees Beta's planet and two Freighters in turns 0 and 1, and flies home. It is turn 4."""

    def setUp(self):
        super().setUp()
        self.world.add_group("Alpha", "Drone", 1, 2)
        self.world.add_group("Alpha", "Cruiser", 1, 1)
        self.world.add_group("Beta", "Freighter", 2, 2)
        self.begin()
        self.turns()
        self.accepted("Alpha", "S 1 1")
        self.accepted("Beta", "P 2 MAT", "K 1 1")
        self.turns(3)

    def known(self, *more, host=None):
        report = json_report(host or self.host, "Alpha", *more)
        return ([(planet["number"], planet["production"], planet["turn"]) for planet in report[MEMBERS[0]]],
                [(group["ships"], group["type"], group["turn"]) for group in report[MEMBERS[1]]],
                [(kind["name"], kind["turn"]) for kind in report[MEMBERS[2]]])

    def assert_known(self, *more, host=None):
        self.assertEqual(self.known(*more, host=host),
                         ([(2, "Drive_Research", 1)], [(2, "Freighter", 1)], [("Freighter", 1)]))

    def kept_turns(self):
        with database(self.host) as connection:
            return [turn for turn, in connection.execute(
                "SELECT DISTINCT turn FROM memory JOIN position ON id = position ORDER BY turn")]

    def odds(self):
        self.host.new_mail()
        return text_of(self.host.write("alpha@example.org", "#simulate demo alphapass\n1 Cruiser\nvs\nat 2")[0])

    def other_host(self):
        host = Host()
        self.addCleanup(host.close)
        return host

    def test_z_k_lists_it(self):
        reply = self.accepted("Alpha", "Z K")
        self.assertEqual(rows(reply, "Planets Remembered"), [
            "2 40.00 10.00 2 Beta 1000.00 1000.00 1000.00 10.00 Drive_Research 0.00 0.00 10.00 1000.00 30.00 1"
            .split()])
        self.assertEqual(rows(reply, "Groups Remembered"),
                         ["Beta 2 Freighter 1.00 0.00 1.00 1.00 - 0.00 #2 8.00 20.00 1".split()])
        self.assertNotIn("Remembered", self.accepted("Alpha", "Z") + self.report("Alpha"))
        self.assertIn("Groups Remembered", text_of(self.host.write("alpha@example.org",
                                                                   "#check demo alphapass\nZ K\n#end")[0]))

    def test_the_option_puts_it_in_every_report_until_the_seat_changes_hands(self):
        self.assertIn("Planets Remembered", self.accepted("Alpha", "O MEMORY YES", "Z"))
        self.assertIn("Planets Remembered", text_of(letter_to("alpha@example.org", self.host.turn())))
        again = self.host.write("alpha@example.org", "#order demo alphapass\nZ L\n#end")
        self.assertIn("Planets Remembered", text_of(letter_to("alpha@example.org", again, "report for")))
        self.host.admin("bot", "demo", "Alpha")
        self.assertNotIn("Remembered", self.report("Alpha"))
        self.assert_known()

    def test_plans_use_it(self):
        self.assertIn("Remembered from turn 1, 3 turns ago.", self.odds())
        self.host.admin("edit", "demo", "planet", 1, "colonists", 5)
        self.accepted("Alpha", "D Ark 2 0 0 0 1", "P 1 Ark")
        self.turns()
        self.assertIn("Colonists are bound for #2, where Beta lived in turn 1.",
                      self.accepted("Alpha", "L 3 COL", "S 3 2", "F"))

    def test_a_stored_order_has_it_and_acts_before_the_report(self):
        self.accepted("Alpha", "S 1 4")
        self.host.order("Alpha", "S 1 1", "Z K", turn=5)
        self.assertIn("Groups Remembered", "".join(map(text_of, self.host.turn())))
        self.assert_known()

    def test_a_stored_order_knows_what_its_turn_has_shown(self):
        self.accepted("Beta", "D Gun 1 1 9 9 0", "P 2 Gun")
        self.accepted("Alpha", "S 1 2")
        for lines in (["Z K"], ["Z K", "O PASS"]):
            self.host.order("Alpha", *lines, turn=6)
        self.turns()
        answers = [rows(text, "Groups Remembered") for text in map(text_of, self.host.turn()) if "> Z K" in text]
        self.assertEqual([[(row[2], row[-1]) for row in answer] for answer in answers],
                         [[("Freighter", "6"), ("Gun", "6")]] * 2)
        self.host.admin("verify", "demo")

    def test_ships_that_leave_in_the_turn_leave_its_report_behind(self):
        self.assertEqual(self.known("--turn", 1), ([], [], []))
        self.host.admin("rollback", "demo", 2)
        self.assert_known()

    def test_a_rollback_takes_it_back(self):
        self.accepted("Alpha", "S 1 2")
        self.turns(2)
        self.accepted("Alpha", "S 1 1")
        self.turns(2)
        self.assertEqual(self.known()[0], [(2, "Materials", 6)])
        self.assert_known("--turn", 4)
        self.host.admin("rollback", "demo", 4)
        self.assert_known()
        self.assertIn("Remembered from turn 1, 2 turns ago.", self.odds())
        self.assertEqual(self.kept_turns(), [0, 3])
        self.turns()
        self.assert_known()
        self.host.admin("verify", "demo")

    def test_the_database_keeps_three_turns_and_none_of_a_deleted_game(self):
        self.assertEqual(self.kept_turns(), [0, 3, 4])
        self.host.admin("delete", "demo", "--yes")
        with database(self.host) as connection:
            self.assertEqual(connection.execute("SELECT count(*) FROM memory").fetchone(), (0,))

    def test_a_database_without_it_is_mended_by_the_first_letter_that_needs_it(self):
        change_database(self.host, "DELETE FROM memory")
        self.assert_known()
        self.accepted("Alpha", "Z")
        self.assertEqual(self.kept_turns(), [])
        self.assertIn("Groups Remembered", self.accepted("Alpha", "D Once 1 0 0 0 0", "Z K"))
        self.assertEqual(self.kept_turns(), [4])
        self.host.admin("verify", "demo")

    def test_damage_is_found_and_outlived(self):
        change_database(self.host, "UPDATE memory SET data = x'0501' WHERE race = 0"
                                   " AND position > (SELECT min(id) FROM position)")
        self.assert_known()
        self.assertIn(b"turn 3: the stored memory of Alpha", self.host.attempt("galaxy-admin", "verify", "demo").stderr)
        self.turns(2)
        self.assert_known()
        self.host.admin("verify", "demo")

    def test_a_backup_has_it(self):
        host = self.other_host()
        self.host.admin("backup", host.dir / "galaxy.db")
        self.assert_known(host=host)

    def test_an_export_carries_it_into_the_next_audit(self):
        host = self.other_host()
        host.now = self.host.now = formats.NOW
        host.load(self.host.state())
        self.assertEqual(host.state(), self.host.state())
        self.assert_known(host=host)
        host.order("Alpha", "O MEMORY YES")
        host.admin("edit", "demo", "planet", 4, "materials", 1)
        host.admin("rename", "demo", "Gamma", "Delta")
        for _ in range(3):
            host.turn()
        host.admin("end", "demo")
        self.assert_known("--turn", 5, host=host)
        (host.dir / "record").write_text(host.admin("record", "demo"))
        for form in ("text", "json"):
            told = host.admin("audit", host.dir / "record", "Alpha", "--turn", 5, "--format", form)
            self.assertEqual(told, host.admin("report", "demo", "Alpha", "--turn", 5, "--format", form))
            self.assertIn("Freighter", told)
        change_database(host, "UPDATE memory SET data = x'05'")
        self.assertIn(b"restore a backup", host.attempt("galaxy-admin", "export", "demo").stderr)

    def test_an_export_in_the_middle_of_a_turn_has_what_the_report_showed(self):
        self.accepted("Alpha", "S 1 2")
        self.turns(2)
        self.assertNotIn("memory", self.host.state())
        self.accepted("Beta", "N 2 Secret", "P 2 CAP", "K 1")
        host = self.other_host()
        host.now = self.host.now
        host.load(self.host.state())
        self.assertEqual(host.state()["memory"], self.host.state()["memory"])
        for each in (self.host, host):
            each.order("Alpha", "S 1 1", "O MEMORY YES")
            each.turn()
            each.turn()
            each.admin("rollback", "demo", 7)
            each.turn()
            self.assertEqual(self.known(host=each), ([(2, "Materials", 6)], [(1, "Freighter", 6)], [("Freighter", 6)]))
            each.admin("verify", "demo")
        reports = {turn: host.admin("report", "demo", "Alpha", "--turn", turn) for turn in (6, 7)}
        self.assertNotIn("Secret", reports[7])
        host.turn()
        host.admin("end", "demo")
        (host.dir / "record").write_text(host.admin("record", "demo"))
        for turn, report in reports.items():
            self.assertEqual(host.admin("audit", host.dir / "record", "Alpha", "--turn", turn), report)

    def test_an_import_checks_it(self):
        host, sound = self.other_host(), self.host.state()
        for change, words in (
                (lambda memory: memory["planets"][0].update(turn=5), '"turn"'),
                (lambda memory: memory["planets"][0].update(number=6), '"number"'),
                (lambda memory: memory["planets"][0].update(owner="Omega"), "no race of this game"),
                (lambda memory: memory["planets"][0].update(production="a b"), "a product as reports show it"),
                (lambda memory: memory["planets"][0].pop("owner"), "has no people"),
                (lambda memory: memory["planets"].extend(memory["planets"]), "listed twice"),
                (lambda memory: memory["orbits"].extend(memory["orbits"]), "listed twice"),
                (lambda memory: memory["types"].extend(memory["types"]), "twice"),
                (lambda memory: memory["orbits"][0]["groups"][0].update(race="Alpha"), "the one that remembers"),
                (lambda memory: memory["orbits"][0]["groups"][0].update(rank=1), "house rule"),
                (lambda memory: memory["types"][0]["type"].update(guns=1), "types"),
                (lambda memory: memory.update(clashes=[{"race": "Beta"}]), '"turn"')):
            data = copy.deepcopy(sound)
            change(data["memory"][0])
            (host.dir / "game.json").write_text(json.dumps(data))
            done = host.attempt("galaxy-admin", "import", host.dir / "game.json")
            self.assertEqual(done.returncode, REFUSED, words)
            self.assertIn(words, done.stderr.decode())


if __name__ == "__main__":
    unittest.main()
