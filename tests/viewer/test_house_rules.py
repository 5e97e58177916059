"""The house rules' sections and commands in the viewer."""

from browser import PHONE
from pages import PageTest, verdicts


class MarketTest(PageTest):
    def setUp(self):
        super().setUp()
        self.world.data["ruleset"] = "merchant"
        self.world.race("Alpha").update(doubloons=5000, points=20, peace=["Beta"])
        self.world.race("Beta").update(points=5, peace=["Alpha"])
        self.world.planet(1).update(name="Home", colonists=40)
        self.world.planet(2)["capital"] = 9
        self.world.add_group("Alpha", "Cruiser", 2, 1)
        self.begin()

    def test_trading_by_clicking(self):
        self.open_report("Alpha", PHONE)
        browser = self.browser
        browser.gesture((0, 0))
        browser.choose("#production", "Finance")
        self.assertIn("10000 doubloons a turn", browser.text())
        browser.press("Trade here")
        self.assertIn(["MAT", "50.00", "38.00", "250"], [list(row.values()) for row in browser.rows()])
        browser.type("#amount", 25)
        self.assertIn("It costs 1250 or earns 950 doubloons, and takes 3 trade points.", browser.text())
        browser.press("Buy")
        browser.choose("#good", "COL")
        browser.type("#amount", "")
        browser.press("Sell")
        browser.type("#bid", 4)
        browser.press("Bid for the pool")
        browser.type("#Give-DOUBLOONS", 700)
        browser.type("#Get-CAP", 9)
        browser.press("Offer")
        commands, reply = self.mail_order()
        self.assertEqual(commands, ["P #1 FINANCE", "I #1 MAT 25", "E #1 COL max", "$ 4",
                                    "= Beta #1 700 DOUBLOONS FOR 9 CAP"])
        self.assertEqual(verdicts(reply), [True] * 5, reply)

        self.accepted("Beta", "= Alpha 2 9 CAP FOR 700 DOUBLOONS")
        self.open_mailed()
        rates = self.json_report()["rules"]["upkeep"]
        self.assertEqual([float(browser.figures()[name].replace(",", "")) for name in ("Taxes", "Ships cost")],
                         [1000 * rates["tax"], 2 * 45 * rates["mass_cost"]])
        browser.tab("Market")
        done = {row["What"]: (row["Done"], row["Doubloons"]) for row in browser.rows("[aria-label=Ledger]")}
        self.assertEqual([done["Buy MAT"], done["Sell COL"], done["Get CAP"][0]],
                         [("25.00", "1250.00"), ("40.00", "9000.00"), "9.00"])
        for reader in ("Alpha", "GM"):
            self.open_report(reader, PHONE)
            self.walk_through_tabs()

    def test_typed_commands_are_judged_as_the_server_judges_them(self):
        self.open_report()
        self.compare_verdicts([
            "import Home mat 2,5", "I 1 MAT", "I 2 MAT 5", "I 1 EMP 5", "E 1 CAP 0.001", "E 1 CAP MAX", "E 1", "$ max",
            "$ 1.5", "$ 0", "= Beta", "= Alpha", "= Gamma 1 for 5 $", "= Beta 1 5 MAT", "= Beta 1 5 MAT 6 MAT FOR",
            "= Beta 1 0 MAT FOR", "= Beta 1 5 FOR", "= Beta 2 5 MAT FOR", "= Beta 1 FOR 1 COL FOR", "P 1 trade",
            "$5", "=Beta", "I 1 MAT 5,000", "= Beta 1 5,000 $ FOR", "D Trade 1 0 0 0 0", "H finance 1 0 0 0"])


class FrontierTest(PageTest):
    def test_ranks_count_and_events_are_told(self):
        self.world.data.update(ruleset="frontier", events=[
            {"planet": 1, "planet_name": "1", "owner": "Alpha", "event": "Plague", "witnesses": ["Alpha"]}])
        self.world.add_group("Alpha", "Cruiser", 1, 1, experience=300)
        self.world.add_group("Beta", "Drone", 1, 1)
        self.world.add_group("Beta", "Gunship", 1, 1, experience=100)
        self.begin()
        self.open_report()
        browser = self.browser
        event, = self.json_report()["events"]
        self.assertIn(event["text"], browser.text())
        browser.press("1 × Cruiser")
        self.assertIn("★★ 300 experience", browser.text(".open"))
        # Two ranks add 10% to a gun of 15.
        self.assertEqual(browser.figures(".open")["Attack"], "1 × 16.5")
        browser.tab("Lists")
        browser.press("Other groups")
        self.assertEqual([(row["Type"], row["Rank"]) for row in browser.rows()], [("Drone", ""), ("Gunship", "★")])
        self.walk_through_tabs()


class PaperTest(PageTest):
    def test_the_bytes_foretell_planets_out_of_sight(self):
        self.host.admin("create", "demo", "--rules", "paper", "--seed", "pencil")
        for race in ("Alpha", "Beta"):
            self.host.admin("add", "demo", race, f"{race}@example.org")
        self.host.admin("start", "demo")
        state, browser = self.host.state(), self.browser
        self.world.data["size"] = size = state["size"]
        home = next(planet for planet in state["planets"] if planet.get("owner") == "Alpha")
        kinds = {planet["resources"]: planet for planet in state["planets"] if "owner" not in planet}
        self.assertLess(1, len(kinds))
        for planet in kinds.values():
            self.open_report()
            self.assertEqual([browser.figures()[name] for name in ("Columns", "Rows")], ["01", "77"])
            scale = self.zoom_out()
            ways = [(planet[axis] - home[axis] + size / 2) % size - size / 2 for axis in "xy"]
            browser.gesture([way * scale / 2 for way in ways], [-way * scale / 2 for way in ways])
            browser.gesture((0, 0))
            self.assertEqual([float(browser.figures()[name]) for name in ("Size", "Resources")],
                             [planet["size"], planet["resources"]])
