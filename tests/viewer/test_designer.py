"""The designer's figures are those that the server then uses."""

import math

from pages import PageTest

PARTS = ("drive", "guns", "weapons", "shields", "cargo")
TECH = {"drive": 2.37, "weapons": 1.84, "shields": 3.11, "cargo": 1.46}


class DesignerTest(PageTest):
    def setUp(self):
        super().setUp()
        self.world.race("Alpha")["tech"] = TECH
        self.world.planet(1).update(resources=0.7, materials=25, colonists=900)

    def design(self, *values):
        """Types a design, and returns its figures: each a list of the numbers shown."""
        self.open_report()
        self.browser.tab("Design")
        for part, value in zip(PARTS, values):
            self.browser.type(f"#design-{part}", value)
        return {name: [float(word) for word in text.split() if word[0].isdigit()]
                for name, text in self.browser.figures("#design-figures").items()}

    def own_group(self):
        return self.json_report()["groups"][0]

    def test_mass_speed_capacity_and_ships_a_turn(self):
        self.begin()
        shown = self.design("7,25", 3, 1.5, 4.1, 6.66)
        promise = self.browser.text("#design-figures")
        self.browser.press("Design and build")
        self.mail_order()
        self.turns()
        empty = self.own_group()
        self.accepted("Alpha", "L 1 COL")
        full = self.own_group()
        self.assertEqual(shown["Mass"], [empty["mass"], full["mass"]])
        self.assertEqual(shown["Speed"], [empty["speed"], full["speed"]])
        self.assertEqual(shown["Capacity"], [full["load"]])
        self.assertEqual(math.floor(shown["Ships a turn"][0]), empty["ships"])
        self.assertIn(f"would finish {empty['ships']} ships next turn", promise)

    def test_the_turn_of_a_slow_ship(self):
        self.begin()
        self.design(200, 0, 0, 63, 0)
        # 2630 for the ship and 238 / 0.7 for its materials, at 1000 a turn.
        self.assertIn("the first ship on turn 3", self.browser.text())
        self.browser.press("Design and build")
        self.mail_order()
        self.turns(2)
        self.assertEqual(self.groups("Alpha"), [])
        self.turns()
        self.assertEqual(self.groups("Alpha", "ships"), [(1,)])

    def test_defence_and_bombing(self):
        """No report prints a defence, but a gun can hurt a ship only with more than a quarter of it."""
        self.begin()
        defence = self.design(20, 0, 0, 130, 0)["Defence"][0]
        bombing = self.design(20, 4, 9.5, 0, 0)["Bombing"][0]
        self.host.admin("delete", "demo")
        self.world.add_type("Alpha", "Wall", (20, 0, 0, 130, 0))
        self.world.add_type("Alpha", "Bomber", (20, 4, 9.5, 0, 0))
        self.world.add_group("Alpha", "Bomber", 1, 3, tech=TECH)
        for planet, share in ((4, 0.999), (5, 1.004)):
            self.world.add_group("Alpha", "Wall", 1, planet, tech=TECH)
            self.world.add_type("Beta", f"Gun{planet}", (0, 1, round(defence / 4 * share, 2), 0, 0))
            self.world.add_group("Beta", f"Gun{planet}", 1, planet)
        self.begin()
        self.turns()
        report = self.json_report("GM")
        self.assertEqual([battle["planet"] for battle in report["battles"]], [5])
        self.assertEqual([hit["power"] for hit in report["bombings"]], [bombing])

    def test_a_forbidden_design_is_explained_and_not_ordered(self):
        self.begin()
        for values, cause in (((0.5, 0, 0, 0, 0), "Each part is 0, or from 1"), ((1, 2, 0, 0, 0), "Guns and weapons"),
                              (("fast", 0, 0, 0, 0), "Each part"), ((0, 0, 0, 0, 0), "at least one part")):
            self.assertEqual(self.design(*values), {})
            self.assertIn(cause, self.browser.text())
            self.browser.press("Design only")
            self.assertEqual(self.browser.text("#tab-Order").strip(), "Order")
