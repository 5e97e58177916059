"""Russian words are longer than English ones. The pages of a whole game must still fit a phone of 320 px."""

from host import Host
from roaming import RoamingTest

LINKS = "return [...document.links].map(link => link.getAttribute('href').split('#')[0])"
FILES = ("language", "record", "time-lapse", "format=", ".ics", "/report", "turn=")


class RussianPages(RoamingTest):
    HOST = Host
    LOOK = """
    for (const folded of all('.legend, main details')) folded.open = true;
    for (const box of all('html, #panel, #notice, button:not(:has(.badge)), .button, label, dt')) {
        if (box.scrollWidth > box.clientWidth + 1 && box.clientWidth > 1) {
            found.add(`${box.tagName} ${box.id}: ${box.innerText.slice(0, 60)}`);
        }
    }
    for (const box of all('button, .button, th, label, dt, nav a')) {
        if (!box.checkVisibility()) continue;
        const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT), word = new Range();
        while (texts.nextNode()) {
            for (const match of texts.currentNode.data.matchAll(/[а-яё]+/gi)) {
                word.setStart(texts.currentNode, match.index);
                word.setEnd(texts.currentNode, match.index + match[0].length);
                const lines = new Set([...word.getClientRects()].map(each => each.top));
                if (lines.size > 1) found.add(`${match[0]} is broken`);
            }
        }
    }
    """

    def pause(self):
        super().pause()
        paths = ["/", "/sign-in", "/play/demo/options", "/play/demo/language", "/practice", "/nowhere"]
        for path in paths if self.host.status()["turn"] > 1 else ():
            self.browser.go(path)
            self.assertEqual(self.browser.run("return document.documentElement.lang"), "ru", path)
            self.visited.add(path)
            self.found.append(self.browser.run("const found = new Set(), all = s => document.querySelectorAll(s);"
                                               f"{self.LOOK} return [...found].map(each => arguments[0] + each)", path))
            paths += [link for link in dict.fromkeys(self.browser.run(LINKS)) if link.startswith("/")
                      and link not in (*paths, *self.visited) and not any(map(link.__contains__, FILES))]

    def test_nothing_is_too_wide(self):
        self.visited = set()
        self.roam_through_a_game("RU")
        self.assertLessEqual({"/manual", "/times", "/fame", "/games/next", "/play/demo/treaties"}, self.visited)
        faults = sorted({fault for each in self.found for fault in each})
        self.assertFalse(faults, "\n".join(faults))
