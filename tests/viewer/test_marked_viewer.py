"""The viewer and the time-lapse of a whole game, in a made-up language: every word has passed through a translation."""

import re

from marked import MARK, MarkedHost, names_in, unmarked
from roaming import RoamingTest

TYPED = {"Scout", "Settler", "Freighter", "Frigate", "Cruiser", "Drone", "max"}
# Commands, a battle's description, the lines that the audit reads, and a date that the browser words.
NO_SENTENCES = re.compile(r"(?m)^> .*|^(group \d+|vs|at \d+)$|^\s*(seed|salt|opening|rules)=.*|\w{3}, \w{3} \d+, ")


class MarkedViewer(RoamingTest):
    HOST = MarkedHost
    LOOK = """
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        if (!texts.currentNode.parentElement.closest('script, textarea, code, pre')) found.add(texts.currentNode.data);
    }
    for (const name of ['title', 'placeholder', 'aria-label']) {
        for (const element of all(`[${name}]`)) found.add(element.getAttribute(name));
    }
    found.add(document.title);
    """

    def pause(self):
        self.names |= names_in(self.host)
        super().pause()

    def test_every_word_is_marked(self):
        self.names = set(TYPED)
        self.roam_through_a_game("XX")
        texts = ["\n".join(each) for each in self.found]
        self.assertTrue(all(MARK.search(text) for text in texts))
        found = unmarked(NO_SENTENCES.sub("", "\n".join(texts)), self.names)
        self.assertFalse(found, "\n".join(sorted(found)))
