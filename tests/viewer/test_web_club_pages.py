"""The club's pages on the narrowest phone."""

import re

from host import text_of
from served import ServedTest

NARROW = (320, 640)


class ClubPages(ServedTest):
    def test_no_page_is_wider_than_the_phone(self):
        self.world.race("Beta")["name"] = self.world.planet(2)["owner"] = "W" * 20
        self.begin()
        self.turns()
        self.host.admin("create", "W" * 20, "--rules", "merchant", "--description", "<b>" * 100)
        self.host.admin("times", "--send")
        self.host.admin("end", "demo", "Alpha")
        self.serve(size=NARROW)
        for path in ("/", "/manual", "/times", "/fame", "/games/demo", f"/games/{'W' * 20}",
                     f"/games/{'W' * 20}/rules"):
            self.browser.go(path)
            self.assertEqual(self.browser.overflow(), 0, path)

    def test_a_stranger_joins_through_the_link_in_the_letter(self):
        self.host.admin("create", "new", "--approval")
        self.serve(size=NARROW)
        self.browser.go("/")
        self.browser.follow("Join new")
        self.browser.submit("Mail me a code", race="Otters", address="ann@example.org")
        self.browser.wait_for_text("Check your mail")
        self.browser.go(re.search(r"^http\S+$", text_of(self.server.mail()[0]), re.MULTILINE)[0])
        self.browser.until("return document.querySelector('[name=code]').value")
        self.assertNotIn("Otters", self.host.admin("status", "new"))
        self.browser.submit("Confirm")
        self.browser.wait_for_text("You have applied")
        self.assertIn("Otters", self.host.admin("status", "new"))
