"""A player's pages beside the viewer, at 320 px and with their script."""

from served import ServedTest
from web import wait_until

NARROW = (320, 568)
HOSTILE = "<img src=x onerror=alert(1)>" + "W" * 80


class SeatPages(ServedTest):
    def test_a_letter_is_read_and_answered_and_every_page_fits(self):
        self.host.now = "2030-01-07T09:00:00Z"
        self.begin()
        self.serve(size=NARROW)
        self.host.order("Alpha", "@ PLANET 1 CAP; WEAPONS UNTIL 4; SHIELDS", f"N 1 {HOSTILE}")
        self.host.write("beta@example.org", f"#mail demo Alpha demo betapass\n{HOSTILE}")
        self.accepted("Beta", f'O TREATY PROPOSE Alpha "{HOSTILE}"')
        alpha, browser = self.signed_in("Alpha"), self.browser
        self.sign_in("Alpha")
        for path in "/demo/turns", "/demo/treaties", "/demo/standing", "/demo/options", "":
            browser.go(f"/play{path}")
            self.assertEqual(browser.overflow(), 0, path)
        hour = browser.run("return new Date('2030-01-09T18:00:00Z').getHours()")
        self.assertRegex(browser.text(".local"), f"^Your time: .*2030.*({hour}|{hour % 12 or 12}):")

        browser.follow("1 new letter")
        self.assertEqual(browser.overflow(), 0)
        browser.follow("Beta")
        self.assertEqual((browser.text(".letter p"), browser.overflow()), (HOSTILE, 0))
        wait_until(lambda: "new letter" not in alpha.get("/play").text, "the letter to count as read")
        browser.submit("Send", text="Peace?")
        browser.wait_for_text("Peace?", ".letter.own")
