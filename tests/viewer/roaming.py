"""Presses whatever can be pressed in the viewer, a few steps deep from each tab, through a whole game."""

from served import ServedTest
from whole_game import LIMITS, WholeGame

NARROW = (320, 640)
ROAM = """
history.pushState = history.replaceState = () => {};
const found = new Set(), all = selector => [...document.querySelectorAll(selector)];
let seed = 1;
const among = items => items[(seed = seed * 48271 %% 2147483647) %% items.length];
const look = () => { %s };
for (let walk = 0; walk < arguments[0]; walk++) {
    among(all('#tabs button'))?.click();
    for (let step = 0; step < 4; step++) {
        look();
        among(all('#panel :is(button, summary, tbody tr, input[type=checkbox]), #notice button'))?.click();
    }
}
return [...found];
"""


class RoamingTest(ServedTest):
    """`LOOK` is a script that runs after each press, and adds to the set `found`. `self.found` gathers those."""

    HOST = LOOK = None

    def setUp(self):
        self.host = self.HOST(LIMITS + "web_requests = 100000\n")
        self.addCleanup(self.host.close)
        self.found = []

    def roam(self, walks):
        self.found.append(self.browser.run(ROAM % self.LOOK, walks))

    def pause(self):
        self.host.attempt("galaxy-admin", "publish", "demo")
        self.server.restart()
        self.play()
        self.browser.driver.add_cookie({"name": "language", "value": self.language, "path": "/"})
        self.roam(40)

    def roam_through_a_game(self, language):
        """The served viewer early, late and after the end; mailed ones; and the time-lapse."""
        self.language = language
        self.serve(size=NARROW)
        game = WholeGame(self.host, language, self.pause).play()
        pages = [part.get_payload(decode=True) for letter in game.letters if letter["To"] == "alpha@example.org"
                 for part in letter.iter_attachments() if part.get_filename().endswith(".html")]
        self.assertGreater(len(pages), 12)
        for page in pages[::-6]:
            self.browser.open(page, NARROW)
            self.roam(80)
        self.browser.go("/games/demo/time-lapse")
        self.browser.until("return document.querySelector('#tabs button')")
        self.roam(20)
