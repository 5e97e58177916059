"""Treaties in the served viewer, on a phone."""

from submitting import SubmitTest

WORDS = 'Север — "ваш" \\n\nЮг — наш.'


class Treaties(SubmitTest):
    def test_a_proposal_is_mended_and_submitted_and_anothers_is_announced(self):
        self.begin()
        self.serve()
        self.play()
        browser = self.browser
        for selector in "#tab-Races", "#panel-Treaties", "#proposing summary", "#party-Beta", "#term-sight":
            self.tap(selector)
        browser.type("#treaty-text", "VOTE Nobody")
        self.tap("#propose")
        browser.wait_for_text("Nobody", "#draft .disputed")
        browser.press("Edit")
        self.assertTrue(browser.find("#term-sight").is_selected())
        self.assertEqual(browser.find("#treaty-text").get_property("value").strip(), "VOTE Nobody")
        browser.type("#treaty-text", WORDS)
        self.tap("#propose")
        browser.wait_for_text("finds no fault", "#checked")

        self.accepted("Gamma", 'O TREATY PROPOSE Alpha "PEACE"')
        self.come_back()
        browser.wait_for_text("Treaty news", "#news")
        self.tap_and_load("#news")
        browser.wait_for_text("Waits for you", "#treaty-1")
        for selector in "#sign-1", "#confirm-deed", "#tab-Order":
            self.tap(selector)
        browser.wait_for_text("finds no fault", "#checked")
        self.tap_and_load("#submit")
        browser.wait_for_text("2 steps done", "#receipt")
        self.assertEqual([(treaty["state"], treaty["text"]) for treaty in self.json_report()["treaties"]],
                         [("in_force", "PEACE"), ("proposed", f"SIGHT\n{WORDS}")])
