"""House rules through the real programs: letters, reports, the manual and a game master's tools."""

import json
import re
import unittest
from pathlib import Path

import jsonschema

from host import HostTest, letter_to, rows, text_of
from report_schema import strict_schema

DOCS = Path(__file__).parents[2] / "docs"
EVERYTHING = """[market]
market = true
[upkeep]
upkeep = true
mass_cost = 1
tax = 0.5
[veterans]
veterans = true
[events]
events = true
chance = 1
"""


class HouseTest(HostTest):
    def rule_set(self, name, text):
        (self.host.dir / "rules").mkdir(exist_ok=True)
        (self.host.dir / "rules" / f"{name}.conf").write_text(text)


class Playing(HouseTest):
    def setUp(self):
        super().setUp()
        self.rule_set("everything", EVERYTHING)
        self.world.data["ruleset"] = "everything"
        self.world.race("Alpha").update(doubloons=3000, points=20, peace=["Beta"])
        self.world.race("Beta").update(points=5, peace=["Alpha"])
        self.world.planet(2)["capital"] = 100
        self.world.add_group("Alpha", "Cruiser", 1, 4)
        self.world.add_group("Beta", "Fighter", 1, 4, experience=300)
        self.world.add_group("Gamma", "Drone", 3, 4)
        self.begin()
        self.accepted("Alpha", "I 1 MAT 25", "$ 3", "= Beta 1 400 DOUBLOONS FOR 10 CAP", "P 1 TRADE")
        self.accepted("Beta", "= Alpha 2 10 CAP FOR 400 DOUBLOONS")
        self.host.order("Beta", "E 2 CAP 5", turn=1)

    def test_a_turn(self):
        self.turns()
        # 25 MAT at 50, the deal, a pool of 625 at 208 a point and 63 on top, taxes, and a cruiser.
        self.near(self.race("Alpha"), doubloons=3000 - 1250 - 400 + 624 + 63 + 500 - 45)
        report = self.report("Beta")
        self.assertEqual(rows(report, "Your Market Orders"), [["Sell", "-", "2", "CAP", "5.00"]])
        self.assertEqual([row[-1] for row in rows(report, "Your Market Ledger")], ["Done"] * 3)
        self.assertGreater(report.index("Market Prices"), report.index("Alpha Groups"))
        self.assertEqual(rows(self.report("Gamma"), "Your Market Ledger"), [])

    def test_forecast_and_z(self):
        self.assertEqual(rows(self.host.order("Alpha", "F"), "Your Market Account")[0][:2], ["2892.00", "0.00"])
        reply = self.host.order("Alpha", "Z M")
        self.assertEqual(len(rows(reply, "Your Market Orders")), 4)
        self.assertEqual(rows(reply, "Your Upkeep"), [])

    def test_json_keeps_to_the_schema(self):
        self.turns()
        schema = strict_schema()
        filled = set()
        for reader in ("Alpha", "GM"):
            report = json.loads(self.host.admin("report", "demo", reader, "--format", "json"))
            jsonschema.validate(report, schema)
            filled |= {key for key, value in report.items() if value}
        self.assertLessEqual({"market_prices", "market_pool", "market_account", "market_ledger", "market_orders",
                              "upkeep", "veterans", "foreign_veterans", "events"}, filled)
        self.assertEqual(report["rules"]["market"]["point_units"], 10)

    def test_edit_rollback_and_verify(self):
        self.host.admin("edit", "demo", "race", "Gamma", "doubloons", "-250")
        self.host.admin("edit", "demo", "group", "Alpha/1", "experience", "900")
        self.turns(2)
        first = self.host.state()
        self.assertEqual(rows(self.report("Alpha"), "Your Veterans")[0][3], "3")
        self.host.admin("rollback", "demo", "2")
        self.turns()
        self.assertEqual([first[key] for key in ("market", "events", "planets")],
                         [self.host.state()[key] for key in ("market", "events", "planets")])
        self.host.admin("verify", "demo")


class SettingUp(HouseTest):
    def test_the_manual_fits_the_game(self):
        self.rule_set("goldrush", re.search(r"```ini\n(.*?)```", (DOCS / "house-rules.md").read_text(), re.S)[1])
        for game, rules in (("klondike", "goldrush"), ("plain", "elite")):
            self.host.admin("create", game, "--rules", rules)
            self.host.admin("add", game, "Otters", f"{game}@example.org")
        welcomes = self.host.new_mail()
        for text in (letter_to("klondike@example.org", welcomes), self.host.write("klondike@example.org", "#help")[0],
                     self.host.write("stranger@example.org", "#help Klondike")[0]):
            for part in ("THE MARKET", "starts with 5000 and", "VETERANS", "a chance of 10% of"):
                self.assertIn(part, text_of(text))
            self.assertNotIn("UPKEEP", text_of(text))
        for text in (letter_to("plain@example.org", welcomes), self.host.write("plain@example.org", "#help")[0]):
            self.assertIn("gifts: false", text_of(text))
            self.assertNotIn("market", text_of(text).lower())

    def test_refused_at_creation(self):
        self.rule_set("broke", "[upkeep]\nupkeep = true\n")
        for arguments, cause in ((("--rules", "broke"), "broke.conf: [upkeep] upkeep: needs market"),
                                 (("--rules", "paper", "--races", 101), "at most 100 races"),
                                 (("--rules", "paper", "--size", 500), "a side up to 420")):
            self.assertIn(cause, self.host.attempt("galaxy-admin", "create", "demo", *arguments).stderr.decode())
        self.assertEqual(json.loads(self.host.admin("games", "--json")), [])

    def test_a_classic_game_file_refuses_house_keys(self):
        self.world.race("Alpha")["doubloons"] = 5
        with self.assertRaisesRegex(AssertionError, '"doubloons" belongs to a house rule'):
            self.begin()


if __name__ == "__main__":
    unittest.main()
