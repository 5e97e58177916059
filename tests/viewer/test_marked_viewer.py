"""The viewer and the time-lapse of a whole game, in a made-up language: every word has passed through a translation."""

import re

from browser import PHONE
from marked import MARK, MarkedHost, names_in, unmarked
from served import ServedTest
from whole_game import LIMITS, WholeGame

# Presses whatever can be pressed, a few steps deep from each tab and planet, and gives all that was to be read.
ROAM = """
history.pushState = history.replaceState = () => {};
const seen = new Set(), all = selector => [...document.querySelectorAll(selector)];
let seed = 1;
const among = items => items[(seed = seed * 48271 % 2147483647) % items.length];
function read() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        if (!texts.currentNode.parentElement.closest('script, textarea, code, pre')) seen.add(texts.currentNode.data);
    }
    for (const name of ['title', 'placeholder', 'aria-label']) {
        for (const element of all(`[${name}]`)) seen.add(element.getAttribute(name));
    }
}
for (let walk = 0; walk < arguments[0]; walk++) {
    among(all('#tabs button'))?.click();
    for (let step = 0; step < 4; step++) {
        read();
        among(all(arguments[1]))?.click();
    }
}
return [document.title, ...seen].join('\\n');
"""
CONTROLS = "#panel :is(button, tbody tr, input[type=checkbox]), #notice button"


class MarkedViewer(ServedTest):
    def setUp(self):
        self.host = MarkedHost(LIMITS)
        self.addCleanup(self.host.close)
        self.texts, self.names = [], set()

    def roam(self, walks, controls=CONTROLS):
        self.texts.append(self.browser.run(ROAM, walks, controls))

    def look(self):
        self.names |= names_in(self.host)
        self.server.restart()
        self.play()
        self.roam(40)

    def test_every_word_is_marked(self):
        self.serve()
        game = WholeGame(self.host, "XX", self.look).play()
        pages = [part.get_payload(decode=True) for letter in game.letters if letter["To"] == "alpha@example.org"
                 for part in letter.iter_attachments() if part.get_filename().endswith(".html")]
        for page in pages[::-6]:
            self.browser.open(page, PHONE)
            self.roam(80)
        self.assertTrue(all(MARK.search(text) for text in self.texts))
        found = unmarked(re.sub(r"(?m)^> .*", "", "\n".join(self.texts)), self.names)
        self.assertFalse(found, "\n".join(sorted(found)))
