"""An order made by clicking is one that the server accepts, and does what the page said."""

import os
import random

from browser import DESKTOP, PHONE
from pages import PageTest, verdicts


class ComposerTest(PageTest):
    def setUp(self):
        super().setUp()
        self.world.planet(1).update(name="Home", colonists=100, capital=7, materials=30)
        self.world.add_group("Alpha", "Freighter", 5, 1)
        self.world.add_group("Alpha", "Cruiser", 2, 1)
        self.world.add_group("Alpha", "Freighter", 1, 4, cargo="COL", load=10)

    def compose_by_clicking(self, size):
        self.begin()
        self.open_mailed(size)
        browser, scale = self.browser, self.zoom_out()
        # From Home, which is in the middle. Planet 5 lies across the galaxy's edge.
        places = {1: (0, 0), 2: (30, 0), 4: (0, 10), 5: (-20, 0)}

        def tap(planet):
            browser.gesture([scale * way for way in places[planet]])

        tap(1)
        browser.press("5 × Freighter")
        browser.type("#ships", 2)
        browser.press("Load COL")
        browser.press("Send")
        tap(5)
        # 20 light years at a speed of 20 * 8 / (20 + 15), from turn 1.
        self.assertIn("Send 2 × Freighter from Home to #5, arriving on turn 6", browser.text("#notice"))
        browser.press("2 × Cruiser")
        browser.type("#fleet", "First Wing")
        browser.press("Join fleet")
        browser.press("Send fleet")
        tap(2)
        browser.choose("#production", "Materials")
        browser.choose("#production", "Cruiser")
        browser.press("+ CAP")
        tap(4)
        tap(4)
        browser.press("1 × Freighter")
        browser.press("Colonise")
        browser.type("#planet-name", "New Hope")
        browser.press("Rename")
        browser.tab("Design")
        browser.press("Scout")
        browser.choose("#design-yard", "New_Hope (20)")
        browser.press("Design and build")
        browser.tab("Races")
        browser.click(browser.find("#stance-Gamma"))
        browser.choose("#vote", "Gamma")

        commands, reply = self.mail_order()
        self.assertEqual(commands, [
            "L 1 COL 2", "S max #5", 'J 2 "First Wing"', "S First_Wing #2", "P #1 SHIP Cruiser", "R #1 CAP #4", "U 3",
            'N #4 "New Hope"', "D Scout 1 0 0 0 0", "P #4 SHIP Scout", "A Gamma", "V Gamma"])
        self.assertEqual(verdicts(reply), [True] * len(commands), reply)
        self.assertIn((2, 5, "Launched", 15), self.groups("Alpha", "ships", "planet", "state", "load"))

    def test_with_a_mouse(self):
        self.compose_by_clicking(DESKTOP)

    def test_with_a_finger(self):
        self.compose_by_clicking(PHONE)

    def test_the_edge_of_the_range_is_the_servers(self):
        # The report shows a drive of 1.00, but the range is 40.16.
        self.world.race("Alpha")["tech"] = {"drive": 1.004}
        self.world.add_planet(10, 50.15, size=10, resources=1)
        self.world.add_planet(50.17, 10, size=10, resources=1)
        self.begin()
        self.open_report()
        browser, scale = self.browser, self.zoom_out()
        browser.press("2 × Cruiser")
        browser.press("Send")
        browser.gesture((40 * scale, 0))
        self.assertEqual(browser.text("#notice span"), "#7 is out of range.")
        browser.gesture((0, 40 * scale))
        commands, reply = self.mail_order()
        self.assertEqual((commands, verdicts(reply)), (["S 2 #6"], [True]))

    def test_a_draft_outlasts_the_page_and_the_password_does_not(self):
        self.begin()
        self.open_report()
        browser = self.browser
        browser.tab("Order")
        browser.type("#order", "P Home CAP\nS 2 4\nQ demo Alpha alphapass")
        browser.type("#password", "alphapass")
        self.assertNotIn("alphapass", browser.run("return JSON.stringify(localStorage)"))
        browser.driver.refresh()
        browser.tab("Order")
        self.assertEqual(browser.text("#letter"), "#order demo PASSWORD turn 0\nP Home CAP\nS 2 4\n#end\n")
        browser.press("✕")
        self.assertNotIn("CAP", browser.text("#letter"))
        browser.press("Undo", within="notice")
        self.assertIn("P Home CAP\nS 2 4", browser.text("#letter"))

    def test_a_second_letter_holds_only_what_is_new(self):
        self.begin()
        self.open_report()
        browser = self.browser
        browser.press("5 × Freighter")
        browser.type("#ships", 2)
        browser.press("Load COL")
        self.assertEqual(self.mail_order()[0], ["L 1 COL 2"])
        browser.press("Mark as sent")
        browser.tab("Planet")
        browser.press("Unload")
        commands, reply = self.mail_order()
        self.assertEqual((commands, verdicts(reply)), (["U max"], [True]))
        self.assertEqual(self.planet(1)["colonists"], 100)

    def test_a_trial_changes_nothing(self):
        self.begin()
        self.open_report()
        self.browser.tab("Order")
        self.browser.type("#order", "K 1")
        self.browser.click(self.browser.find("#trial"))
        self.assertEqual(verdicts(self.mail_order()[1]), [True])
        self.assertEqual(len(self.groups("Alpha")), 3)

    def test_typed_commands_are_judged_as_the_server_judges_them(self):
        self.world.race("Alpha")["tech"] = {"drive": 1.377, "weapons": 2.004, "shields": 1.5, "cargo": 1.216}
        for index, name in enumerate(("Freighter", "Megafreighter", "Drone", "Space_Gun", "Gunship") * 4):
            self.world.add_group("Alpha", name, 3 + index, (1, 1, 4, 2)[index % 4])
        for seed in range(int(os.environ.get("GALAXY_SEEDS", 4))):
            with self.subTest(seed=seed):
                self.begin()
                self.open_report()
                self.compare_verdicts(random_order(random.Random(seed), 150))
                self.compare_position()
                self.host.admin("delete", "demo")

    def test_typed_commands_for_fleets_are_pictured(self):
        self.world.race("Alpha")["tech"] = {"drive": 1.5, "cargo": 1.2}
        self.world.add_group("Alpha", "Freighter", 2, 1, cargo="COL", load=4)
        self.world.add_group("Alpha", "Drone", 9, 1)
        self.begin()
        self.open_report()
        self.compare_verdicts([
            "J 1 Red", "J 2 Red", "J 4 Red", "U Red 3", "Load Red COL 0 50", "L Red COL 2 50", "L Red MAT", "U 1 1",
            "Kind Red", "K Red 1", "X Red CARGO", "U Red", "X Red ALL 0 1.3", "G Red Beta", "B Red", "B Red",
            "J 5 Blue 4", "S Blue #4", "K Blue", "G Blue Beta 0", "J 3 Far", "U Far 0 6", "P #4 MAT", "Kill Far"])
        self.compare_position()

    def test_what_the_page_cannot_picture_is_left_to_the_server(self):
        self.begin()
        self.open_report()
        self.browser.tab("Order")
        self.browser.type("#order", "@ FLEET Red GO 1; UNLOAD\n@ + REPEAT\n@SCOUT Drone\nZ K\nZ @\nO MEMORY YES")
        self.assertEqual(self.browser.run("return document.querySelectorAll('.step.unchecked').length"), 6)


def random_order(chance, length):
    words = {
        "g": [*map(str, range(1, 28)), "max", "MAX"], "n": ["", "", "1", "2", "0", "99"], "f": ["Red", "Blue"],
        "p": ["#1", "#1", "1", "#2", "#3", "#4", "#4", "#5", "#9"], "c": ["COL", "cap", "MAT", "EMP"],
        "t": ["Drone", "Gunship", "Probe", "Probe", "Mix", "Capital"], "d": ["0", "1", "1", "2,5", "0.5"],
        "r": ["Alpha", "Beta", "Nobody"], "b": ["ALL", "drive", "WEAPONS", "CARGO"], "a": ["1", "2.5", "400"],
    }
    forms = ["S g p n", "S g p n", "send f p", "L g c n", "L g c 2 a", "U g n", "U g 1 a", "B g n", "J g f n", "J f f",
             "J", "K g 1", "X g b n", "X g b 0 1.2", "G g r 1", "P p t", "P p SHIP t", "P p b", "R p c p", "R p c",
             "N p f", "D t d 1 d d d", "D t", "T t t", "H t d d d d", "H t", "A r", "W r", "V r", "S g",
             "P * t", "P * SHIP t", "P p p b", "P #1,#4 t", "P p Cargo_Research", "P p Mix_Research",
             "J g f", "J g f", "L f c", "load f c n a", "U f n", "X f b", "K f n", "G f r n", "B f n", "Best f"]
    return [" ".join(chance.choice(words.get(word, [word])) for word in chance.choice(forms).split()).strip()
            for _ in range(length)]
