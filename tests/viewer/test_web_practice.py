"""A newcomer's practice game, on a phone and by its hints alone."""

import re

from selenium.webdriver.common.by import By

from engines import CHOSEN
from served import ServedTest

MOST_STEPS = 60


class Hints(ServedTest):
    def setUp(self):
        super().setUp()
        self.begin()
        self.serve()
        self.browser.go("/")
        self.browser.submit("practice game")
        # WebKit takes no Secure cookie over plain HTTP, even from loopback.
        if CHOSEN == "webkit":
            client = self.visitor()
            client.form("/practice/new")
            self.browser.driver.add_cookie({"name": "practice", "value": client.cookies["practice"], "path": "/"})
            self.browser.go("/practice")

    def hint(self):
        return self.browser.text("#hint > span")

    def data(self):
        return self.browser.run("return JSON.parse(document.getElementById('data').textContent).report")

    def obey(self):
        """Reads on, or taps what the hint names, having asked for the place if that is not on the page."""
        browser, before = self.browser, self.hint()
        if browser.text("#hint > button") == "OK":
            return browser.press("OK", "hint")
        if not browser.run("return Boolean(document.querySelector('.hinted'))"):
            browser.press("Show", "hint")
            if self.hint() != before:
                return None
        control = browser.find(".hinted")
        named = re.findall(r"“(.*?)”|Tap (#\d+)", before)[-1]
        if control.tag_name == "select":
            return browser.choose(".hinted", named[0])
        label = browser.run("return [...arguments[0].childNodes].map(node => node.textContent).find(Boolean)", control)
        self.assertEqual(label, "".join(named))
        return browser.leave_by(control) if label == "End the turn" else browser.click(control)

    def obey_until(self, words):
        """Returns the hints that came before."""
        told = []
        while words not in self.hint():
            told.append(self.hint())
            self.assertLess(len(told), MOST_STEPS, "\n".join(told))
            self.obey()
        return "\n".join(told)

    def test_from_the_front_page_to_a_colony_and_on_to_the_club(self):
        told = self.obey_until("You know the basics")
        for lesson in ("map", "home world", "Design and build", "End the turn", "Load COL", "Send", "Colonise",
                       "Scout unseen planets", "Drive research", "Settle planets",
                       "two thirds", "peace"):
            self.assertIn(lesson, told)
        report = self.data()
        self.assertEqual(report["turn"], 5)
        self.assertGreater(len(report["planets"]), 3)
        self.assertEqual(self.browser.overflow(), 0)
        self.browser.leave_by(self.browser.driver.find_element(By.CSS_SELECTOR, "#hint > a"))
        self.assertEqual(self.browser.path, "/")

    def test_they_follow_one_who_strays_undoes_and_hides_them(self):
        browser = self.browser
        self.obey_until("Design and build")
        self.obey()
        self.assertIn("“Order” tab", self.hint())
        browser.press("Undo", "notice")
        self.assertIn("Design and build", self.hint())

        browser.press("✕", "hint")
        browser.tab("Order")
        browser.leave_by(browser.find("#finish"))
        self.assertEqual(browser.text("#hint"), "")
        browser.tab("Turn")
        browser.press("Show hints")
        self.assertIn("a ship with a hold", self.hint())

        self.obey_until("colonists are aboard")
        browser.reload()
        self.assertIn("colonists are aboard", self.hint())
        self.assertEqual(self.data()["turn"], 2)

    def test_the_end_of_the_game_leads_to_the_club(self):
        client = self.visitor()
        client.cookies["practice"] = self.browser.driver.get_cookie("practice")["value"]
        for turn in range(100):
            client.post(f"/practice/finish?turn={turn}")
        self.browser.reload()
        self.assertIn("is over", self.hint())
        self.browser.go("/practice?turn=3")
        self.assertEqual(self.browser.text("#hint"), "")
