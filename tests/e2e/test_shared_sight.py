"""What informants tell, through letters, rollbacks, files and audits."""

import json
import unittest

import jsonschema

import formats
from host import Host, HostTest, letter_to, rows, text_of
from report_schema import strict_schema

MEMBERS = ("remembered_planets", "remembered_groups", "remembered_types")
NOTHING = [], [], []


def told(turn, source="Gamma", ships=2):
    return ([(2, turn, source), (3, turn, source)],
            [(ships, "Freighter", turn, source), (1, "Drone", turn, source)],
            [("Freighter", turn, source), ("Drone", turn, source)])


class Trusted(HostTest):
    """Gamma's Drone watches Beta's planet and two Freighters. Gamma trusts Alpha in turn 0, and it is turn 1."""

    def setUp(self):
        super().setUp()
        self.world.add_group("Gamma", "Drone", 1, 2)
        self.world.add_group("Beta", "Freighter", 2, 2)
        self.begin()
        self.accepted("Gamma", "O TRUSTON Alpha")
        self.assertNotIn("Remembered", self.accepted("Alpha", "O MEMORY YES", "Z K"))
        self.letters = self.host.turn()

    def known(self, *more, host=None):
        report = json.loads((host or self.host).admin("report", "demo", "Alpha", "--format", "json", *more))
        jsonschema.validate({key: report[key] for key in MEMBERS}, {**strict_schema(), "required": []})
        return tuple([tuple(row.get(key) for key in (*keys, "turn", "source")) for row in report[member]]
                     for member, keys in zip(MEMBERS, (["number"], ["ships", "type"], ["name"])))

    def test_it_is_in_the_report_and_gives_no_sight(self):
        report = text_of(letter_to("alpha@example.org", self.letters))
        self.assertEqual([row[:1] + row[-2:] for row in rows(report, "Planets Remembered")],
                         [["2", "1", "Gamma"], ["3", "1", "Gamma"]])
        self.assertEqual([row[0] for row in rows(report, "Unidentified Planets")], ["2", "3", "4", "5"])
        self.assertEqual(self.known(), told(1))

    def test_what_the_informant_does_between_turns_is_not_told(self):
        before = self.accepted("Alpha", "Z K")
        self.accepted("Gamma", "N 3 Secret", "S 1 3", "O TRUSTOFF Alpha")
        self.assertEqual(rows(self.accepted("Alpha", "Z KP"), "Planets Remembered"), rows(before, "Planets Remembered"))
        self.turns(2)
        self.assertEqual(self.known(), told(1))
        self.host.admin("verify", "demo")

    def test_a_stored_order_learns_no_more_than_the_informants_report_shows(self):
        self.accepted("Beta", "K 1 1")
        self.host.order("Alpha", "Z K", turn=2)
        self.host.order("Gamma", "S 1 3", turn=2)
        answer = next(text for text in map(text_of, self.host.turn()) if "> Z K" in text)
        self.assertEqual(rows(answer, "Groups Remembered")[0][:3], ["Beta", "2", "Freighter"])
        self.assertEqual(self.known()[0], [(2, 1, "Gamma"), (3, 2, "Gamma")])

    def test_a_rollback_takes_it_back(self):
        self.accepted("Beta", "K 1 1")
        self.turns(3)
        self.assertEqual(self.known(), told(4, ships=1))
        self.assertEqual((self.known("--turn", 0), self.known("--turn", 1)), (NOTHING, told(1)))
        self.host.admin("rollback", "demo", 3)
        self.assertEqual(self.known(), told(2, ships=1))
        self.host.admin("verify", "demo")

    def test_the_source_is_renamed_and_outlived(self):
        self.host.admin("rename", "demo", "Gamma", "Delta")
        self.assertEqual(self.known(), told(1, "Delta"))
        self.host.admin("remove", "demo", "Delta")
        self.turns()
        planets, groups, types = told(1, "Delta")
        self.assertEqual(self.known(), (planets, groups[:1], types))
        self.host.admin("verify", "demo")

    def test_an_export_and_its_audit(self):
        self.assertNotIn("memory", self.host.state())
        self.accepted("Beta", "K 1 1", "N 2 Secret")
        self.accepted("Gamma", "O TRUSTOFF Alpha")
        host = Host()
        self.addCleanup(host.close)
        host.now = self.host.now = formats.NOW
        host.load(self.host.state())
        self.assertEqual(host.state(), self.host.state())
        host.turn()
        self.assertEqual(self.known(host=host), told(1))
        host.order("Gamma", "O TRUSTON Alpha")
        host.turn()
        self.assertEqual(self.known(host=host), told(3, ships=1))
        host.turn()
        host.admin("verify", "demo")
        host.admin("end", "demo")
        (host.dir / "record").write_text(host.admin("record", "demo"))
        for turn in (1, 2, 3):
            report = host.admin("report", "demo", "Alpha", "--turn", turn)
            self.assertEqual(host.admin("audit", host.dir / "record", "Alpha", "--turn", turn), report)
            self.assertEqual("Secret" in report, turn == 3)
            self.assertIn("Source", report)


if __name__ == "__main__":
    unittest.main()
