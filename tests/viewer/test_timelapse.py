"""The time-lapse plays a game as it went."""

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

from browser import PATIENCE, PHONE
from pages import PageTest


class TimelapseTest(PageTest):
    def setUp(self):
        super().setUp()
        self.world.add_group("Alpha", "Freighter", 1, 4, cargo="COL", load=10)
        self.world.add_group("Alpha", "Battle_Station", 9, 1)
        self.begin()
        self.turns()
        self.accepted("Alpha", "U 1", "S 2 2")
        # 30 light years at a speed of 20 * 60 / 220 take six turns.
        self.turns(6)

    def open_timelapse(self, *looks):
        self.browser.open(self.host.admin("timelapse", "demo").encode(), *looks)

    def standings(self):
        return {row["Race"]: (row["Planets"], row["Population"]) for row in self.browser.rows()}

    def test_the_slider_goes_through_the_turns(self):
        self.open_timelapse()
        browser = self.browser
        self.assertIn("secret until it ends", browser.text("header"))
        self.assertEqual(self.standings(), dict.fromkeys(("Alpha", "Beta", "Gamma"), ("1", "1,000")))
        browser.find("#slider").send_keys(Keys.RIGHT)
        self.assertEqual((browser.text("#turn"), browser.text("#chronicle")), ("Turn 1", "1 planet colonised."))
        self.assertEqual(self.standings()["Alpha"], ("2", "1,080"))
        browser.find("#slider").send_keys(Keys.END)
        self.assertEqual(browser.text("#chronicle"), "Beta lost its last planet. Alpha wiped out 1 planet of Beta.")
        self.assertEqual(self.standings()["Beta"], ("0", "0"))

    def test_the_charts_and_the_map_follow_a_race(self):
        self.open_timelapse()
        # Gamma's planet is 10 light years right of the middle, and 10 below.
        self.browser.gesture([10 * self.zoom_out()] * 2)
        self.assertEqual(self.browser.text("[aria-pressed=true]"), "Gamma")
        population, technology, _ = self.browser.run(
            "return [...document.querySelectorAll('polyline.on')].map(line => [...line.points].map(point => point.y))")
        self.assertEqual((len(population), len(set(population))), (8, 1))
        self.assertEqual(technology, sorted(set(technology), reverse=True))

    def test_a_finished_game_plays_to_its_end(self):
        self.host.admin("end", "demo", "Alpha")
        self.open_timelapse(PHONE, "dark")
        self.assertNotIn("secret", self.browser.text("header"))
        self.browser.choose("#pace", "Fast")
        self.browser.press("Play", within="controls")
        WebDriverWait(self.browser.driver, PATIENCE).until(lambda _: self.browser.text("#turn") == "Turn 7")
        self.assertEqual(self.browser.text("#play"), "Play")
        self.assertIn("Alpha won.", self.browser.text("#chronicle"))
