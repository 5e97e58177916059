"""The map, the cards and the lists tell of rivals, memories, standing orders and the way to empty planets."""

from pages import PageTest

# Notes the map's next picture: texts with their places, and shapes with their colours, opacity and corners.
WATCH_MAP = """const pen = document.getElementById('map').getContext('2d');
const seen = window.seen = {texts: [], shapes: []};
let path = [];
const watch = (name, note) => {
    pen[name] = (...values) => (note(...values), CanvasRenderingContext2D.prototype[name].apply(pen, values));
};
watch('beginPath', () => path = []);
for (const name of ['moveTo', 'lineTo', 'arc', 'rect']) watch(name, (x, y) => path.push([name, x, y]));
watch('fill', () => seen.shapes.push([pen.fillStyle, pen.globalAlpha, path]));
watch('stroke', () => seen.shapes.push([pen.strokeStyle, pen.globalAlpha, path]));
watch('fillText', (text, x, y) => seen.texts.push([text, x, y]));
document.getElementById('map').dispatchEvent(new Event('blur'));"""


class PlanetsTest(PageTest):
    def look(self):
        """The shapes and the texts of one whole galaxy round planet 1, placed in light years."""
        browser, scale = self.browser, self.zoom_out()
        browser.settle()
        browser.run(WATCH_MAP)
        browser.settle()
        seen, box = browser.run("return window.seen"), browser.find("#map").rect

        def place(x, y):
            return tuple(round(10 + (at - side / 2) / scale) for at, side in ((x, box["width"]), (y, box["height"])))

        self.texts = [(text, place(x, y)) for text, x, y in seen["texts"]]
        self.shapes = [(colour, alpha, [(verb, place(x, y)) for verb, x, y in path])
                       for colour, alpha, path in seen["shapes"]]

    def drawn_in(self, mark):
        colour = self.browser.run("return getComputedStyle(document.body).getPropertyValue(arguments[0]).trim()",
                                  f"--map-{mark}")
        return [path for used, _, path in self.shapes if used == colour]

    def lines(self, mark):
        lines = [tuple(point for _, point in path) for path in self.drawn_in(mark) if len(path) == 2]
        return {line for line in lines if all(abs(at) < 90 for point in line for at in point)}

    def planet_at(self, x, y):
        """The colour, opacity and first stroke of the shape that has a letter."""
        return next((colour, alpha, path[0][0]) for colour, alpha, path in self.shapes
                    if len(path) in (1, 5) and all(abs(at[0] - x) < 4 and abs(at[1] - y) < 4 for _, at in path))

    def open_list(self, name):
        self.browser.tab("Lists")
        self.browser.click(self.browser.find(f"#list-{name}"))

    def cells(self, *columns):
        return [tuple(row[column] for column in columns) for row in self.browser.rows()]

    def notes(self):
        return self.browser.run("return [...document.querySelectorAll('#panel td:first-child')]"
                                ".map(cell => cell.dataset.note || '')")

    def test_each_rival_has_a_colour_and_letters(self):
        self.world.race("Gamma")["name"] = "Borg"
        self.world.planet(3).update(x=40, y=50, owner="Borg")
        for planet in (2, 3):
            self.world.add_group("Alpha", "Drone", 1, planet)
        self.begin()
        self.accepted("Alpha", "A Borg")
        self.open_report()
        self.look()
        self.assertLessEqual({("Be", (40, 10)), ("Bo", (40, 50))}, set(self.texts))
        (beta, _, at_war), (borg, _, at_peace) = self.planet_at(40, 10), self.planet_at(40, 50)
        self.assertEqual((at_war, at_peace), ("moveTo", "rect"))
        self.assertNotEqual(beta, borg)
        legend = self.browser.run("""const pen = document.createElement('canvas').getContext('2d');
            return [...document.querySelectorAll('#legend .race-badge')].map(badge => (pen.fillStyle =
                badge.style.backgroundColor, [badge.parentNode.textContent, badge.dataset.letters, pen.fillStyle]))""")
        self.assertEqual(legend, [["Beta", "Be", beta], ["Borg", "Bo", borg]])

    def test_what_is_remembered_is_faded_and_dated(self):
        self.world.add_group("Alpha", "Drone", 1, 2)
        self.world.add_group("Alpha", "Drone", 1, 5)
        self.world.add_group("Alpha", "Cruiser", 1, 1)
        self.world.add_group("Beta", "Freighter", 3, 2)
        self.begin()
        self.turns()
        self.accepted("Alpha", "S 1 4", "S 2 4")
        self.turns()
        self.open_report()
        browser = self.browser
        self.look()
        self.assertLessEqual({"#2 (T1)", "#5 (T1)"}, {text for text, _ in self.texts})
        self.assertLess(self.planet_at(40, 10)[1], 0.5)
        for name, columns, row in (("Empty-planets", ("Planet", "Size"), ("#5", "500.00")),
                                   ("Other-groups", ("Ships", "Type", "At"), ("3", "Freighter", "#2")),
                                   ("Types", ("Type", "Race"), ("Freighter", "Beta")),
                                   ("Other-planets", ("Planet", "Owner"), ("#2", "Beta"))):
            self.open_list(name)
            self.assertEqual(dict(zip(self.cells(*columns), self.notes()))[row], "seen on turn 1")
        browser.press("#2")
        self.assertRegex(browser.text(), r"(?is)Out of sight.*last seen, on turn 1.*Belonged to Beta.*3 × Freighter")
        self.assertNotIn("at war", browser.text())
        self.open_list("Groups")
        browser.press("Cruiser")
        browser.press("Send")
        self.assertIn("20.00 ly, 3 turns · Was uninhabited on turn 1 · size 500.00", browser.text())

    def test_what_an_informant_saw_names_it(self):
        self.world.add_group("Gamma", "Drone", 1, 2)
        self.begin()
        self.accepted("Gamma", "O TRUSTON Alpha")
        self.turns()
        self.open_report()
        self.look()
        self.assertIn("#2", {text for text, _ in self.texts})
        self.open_list("Other-planets")
        self.assertEqual(self.notes(), ["seen by Gamma on turn 1"] * 2)
        self.browser.press("#2")
        self.assertRegex(self.browser.text(), r"(?is)Out of sight.*last seen, by Gamma on turn 1.*Belonged to Beta"
                                              r".*seen here, by Gamma on turn 1.*1 × Drone")

    def test_the_way_to_an_empty_planet(self):
        world, browser = self.world, self.browser
        world.add_planet(10, 45, size=900, resources=1)
        world.add_planet(100, 10, size=50, resources=1)
        world.add_planet(10, 50, size=100, resources=1, owner="Alpha", population=100, industry=0)
        world.add_group("Alpha", "Cruiser", 1, 1)
        world.add_group("Alpha", "Freighter", 1, 1)
        for planet in (4, 5, 6, 7):
            world.add_group("Alpha", "Space_Gun", 1, planet)
        world.planet(1)["colonists"] = 50
        self.begin()
        self.accepted("Alpha", "L 2 COL", "S 2 5")
        self.open_report()
        self.open_list("Empty-planets")
        # A Freighter of mass 20 holds 15, and its drive is 8.
        self.assertIn("from your nearest planet; turns for a new Freighter, full, at speed 4.57", browser.text())
        self.assertEqual(self.cells("Planet", "Distance", "Turns"),
                         [("#6", "5.00", "2"), ("#4", "10.00", "3"), ("#5", "20.00", "5"), ("#7", "90.00", "too far")])
        self.assertEqual(self.notes(), ["", "", "colonists sent", ""])
        self.assertEqual(self.cells("Your ships")[2], ("colonists arrive on turn 5",))
        browser.press("Size")
        browser.press("#6")
        self.assertIn("5.00 ly from #8, your nearest planet: 2 turns for a new Freighter", browser.text())

        self.open_list("Groups")
        browser.press("Cruiser")
        self.open_list("Empty-planets")
        self.assertIn("from #1; turns for group 1 (1 × Cruiser), at speed 6.67", browser.text())
        self.assertEqual(self.cells("Planet", "Distance", "Turns")[0], ("#6", "35.00", "6"))
        browser.press("Light years")
        browser.choose("#measure-from", "#8")
        browser.choose("#measure-by", "a new Freighter, full")
        self.assertIn(("#4", "30.00", "7"), self.cells("Planet", "Distance", "Turns"))

    def test_each_incoming_group_has_its_own_turn(self):
        for distance in (30, 12):
            self.world.add_group("Beta", "Drone", distance, 1, distance=distance, **{"from": 2})
        self.begin()
        self.open_report()
        self.open_list("Incoming")
        self.assertEqual(self.cells("Arrives", "Total mass"), [("1", "12.00"), ("2", "30.00")])
        self.browser.press("12.00")
        self.assertRegex(self.browser.text(), r"(?s)Next turn: total mass 12\.00.*Turn 2: total mass 30\.00")

    def test_groups_sort_by_rank(self):
        self.world.data["ruleset"] = "frontier"
        for experience in (2, 0, 400, 30, 9):
            self.world.add_group("Alpha", "Fighter", 1, 1, experience=experience)
        self.begin()
        self.open_report()
        self.open_list("Groups")
        self.browser.press("Rank")
        self.assertEqual(self.cells("Group"), [("3",), ("4",), ("5",), ("1",), ("2",)])

    def test_a_fleet_in_flight_is_on_its_destinations_card(self):
        self.world.add_group("Alpha", "Freighter", 2, 5, fleet="Ferry", **{"from": 1})
        self.begin()
        self.turns()
        self.open_report()
        self.open_list("Fleets")
        self.browser.press("Ferry")
        self.assertRegex(self.browser.text(), r"(?is)Fleets on the way here\s+Ferry\s+2 ships")

    def test_standing_orders_are_on_the_map(self):
        self.world.add_group("Alpha", "Freighter", 1, 1, fleet="Ferry")
        self.world.add_planet(30, 30, size=100, resources=1)
        self.begin()
        self.accepted("Alpha", "@ FLEET Ferry GO 4; UNLOAD; GO 6; REPEAT", "@ RALLY 1 5", "@ PLANET 1 CAP; DRIVE")
        self.open_report()
        self.look()
        self.assertEqual(self.lines("itinerary"), {((10, 10), (10, 20)), ((10, 20), (30, 30)), ((30, 30), (10, 20))})
        self.assertEqual(self.lines("rally"), {((10, 10), (-10, 10))})
        self.assertIn(["rect"] * 3, [[verb for verb, _ in path] for path in self.drawn_in("queue")])
        self.browser.press("Legend", within="map-area")
        for mark in ("itinerary", "rally", "queue"):
            self.browser.click(self.browser.find(f"[data-mark={mark}] input"))
        self.look()
        self.assertEqual([self.drawn_in(mark) for mark in ("itinerary", "rally", "queue")], [[], [], []])
