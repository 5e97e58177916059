"""The viewer as galaxy-web sends it: its odds and ways on, life without a connection, and a new player's way to it."""

import re
import unittest

from engines import CHOSEN
from host import letter_to, text_of
from submitting import SubmitTest
from web import wait_until

KEPT_PAGES = """const done = arguments[0];
caches.open('pages').then(pages => pages.keys()).then(all => done(all.map(each => new URL(each.url).pathname)))"""


class ServedViewerTest(SubmitTest):
    def test_odds_are_for_the_ships_that_the_draft_sends(self):
        """A Gunship's attack of 2 is under a quarter of a Cruiser's defence of 13.1, so it never hits."""
        browser = self.browser
        self.world.add_group("Alpha", "Cruiser", 6, 1)
        self.world.add_group("Alpha", "Drone", 1, 2)
        self.world.add_group("Beta", "Gunship", 9, 2)
        self.begin()
        self.serve()
        self.play()
        self.walk_through_tabs()
        self.type_order("S 1 2 4")
        browser.wait_for_text("There may be fighting at #2", "#forecast")
        browser.press("The odds of a battle")
        browser.type("#battle", "group 2\nvs\nat 2")
        browser.press("Get the odds")
        browser.wait_for_text("Loss: 100.0%", ".odds")
        browser.tab("Turn")
        browser.press("On watch at #2")
        browser.press("Your 5 ships here by turn 5")
        browser.wait_for_text("Win: 100.0%")
        self.assertIn("4 Alpha Cruiser", self.lines(".odds p"))

    def test_past_turns_are_read_only_and_lead_to_each_other(self):
        browser = self.browser
        self.begin()
        self.turns(2)
        self.serve()
        self.play()
        browser.tab("Races")
        self.assertEqual(browser.run("return [...document.querySelectorAll('.write')].map(a => a.pathname + a.search)"),
                         ["/play/demo/letters?to=Beta", "/play/demo/letters?to=Gamma"])
        browser.go("/play/demo?turn=1")
        self.assertEqual((self.lines("#news > *"), self.lines("#tab-Order")), (["Turn 1", "Read-only"], []))
        browser.follow("‹")
        self.assertEqual((browser.text("#game"), self.lines("#bar > a")), ("demo · turn 0", ["›", "Now"]))
        self.host.admin("end", "demo")
        browser.follow("Now")
        self.assertEqual((self.news(), self.lines("#tab-Order")), ("The game is over", []))
        self.tap("#pages summary")
        browser.follow("My games")
        self.assertEqual(browser.path, "/play")

    def test_the_draft_goes_on_without_a_connection_and_signing_out_leaves_nothing(self):
        browser = self.browser
        self.world.add_group("Alpha", "Drone", 3, 1)
        self.begin()
        self.serve()
        self.play()
        wait_until(lambda: browser.driver.execute_async_script(KEPT_PAGES) == ["/play/demo"], "the worker")
        self.network.fault = "down"
        browser.go("/play")
        browser.wait_for_text("No connection", "#news")
        self.type_order("K 1 1")
        self.tap("#submit")
        browser.wait_for_text("nothing was submitted", "#notice")
        self.type_order("S 1 4")
        self.network.fault = None
        self.tap_and_load("#submit")
        self.assertEqual(self.groups("Alpha", "ships", "planet"), [(2, 4)])

        self.type_order("W Beta")
        self.play("Beta")
        self.assertEqual((self.steps(), self.lines("#left-over, #receipt")), ([], []))
        self.assertNotIn("Alpha", browser.run("return JSON.stringify(localStorage)"))
        browser.go("/sign-out")
        browser.submit("Sign out")
        wait_until(lambda: not browser.driver.execute_async_script(KEPT_PAGES), "the pages to go")
        browser.until("return localStorage.length === 0")

    @unittest.skipIf(CHOSEN == "webkit", "WebKit takes no Secure cookie over plain HTTP, even from loopback")
    def test_a_player_joins_signs_in_through_a_letter_and_submits(self):
        def open_link(subject):
            browser.go(re.search(r"^http\S+#\S+$", text_of(letter_to("ann@example.org", self.server.mail(), subject)),
                                 re.MULTILINE)[0])

        browser = self.browser
        self.host.admin("create", "new", "--races", 2)
        self.serve()
        browser.go("/games/new")
        browser.submit("Mail me a code to join", race="Otters", address="ann@example.org")
        open_link("please confirm")
        browser.submit("Confirm")
        self.server.mail()
        self.host.admin("add", "new", "Herons", "bob@example.org")
        self.host.admin("start", "new")
        self.host.new_mail()

        browser.driver.delete_all_cookies()
        browser.go("/play/new")
        browser.submit("Mail me a code", address="ann@example.org")
        open_link("")
        browser.submit("Sign in")
        browser.press("Design a ship")
        browser.press("Design and build")
        self.tap("#news")
        self.tap_and_load("#submit")
        self.assertEqual(self.news(), "✓ Submitted")
        otters, = (race for race in self.host.state("new")["races"] if race["name"] == "Otters")
        self.assertEqual(len(otters["types"]), 1)
