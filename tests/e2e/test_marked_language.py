"""A whole game in a made-up language: every word of its letters and pages has passed through a translation."""

import html.parser
import re
import unittest

from host import text_of
from marked import MARK, MarkedHost, names_in, unmarked
from test_web_routes import requests, send, URL
from web import Client, Server
from whole_game import LIMITS, TURNS, WholeGame

IN_XX = {"Accept-Language": "xx"}
TYPED = {"alphapass", "next", "Otters", "Traders", "Bad", "Nobody", "None", "Wrong", "Beta", "Alpha",
         "paper", "Hello", "Who", "Gamma", "Plot", "Ambush", "Rome", "Lair", "Liar", "Den", "Home"}
# The classic report's head, the lines that the audit reads, and the keyword that an error names.
FOR_PROGRAMS = re.compile(r"(?m)^ +(\w+ Report for Galaxy PLUS|Galaxy PLUS version|Size: \d+  Planets).*"
                          r"|^\s*(seed|salt|opening|rules)=.*|(?<=Error: )turn")
SUBJECTS = re.compile(r"(last )?report for turn|no request found")


class Page(html.parser.HTMLParser):
    """All that a reader sees or hears of it without scripts, and its links."""

    def __init__(self, markup):
        super().__init__()
        self.lines, self.links, self.inside = [], [], None
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.inside, attributes = tag, dict(attributes)
        self.lines += [value for key, value in attributes.items()
                       if key in ("title", "alt", "placeholder", "aria-label") and value]
        if tag == "a" and attributes["href"].startswith("/"):
            self.links.append(attributes["href"].split("#")[0])

    def handle_data(self, data):
        if self.inside not in ("script", "style"):
            self.lines.append(data)


def free_text(text):
    """Without the commands that a protocol repeats, and the titles and tables of the classic report."""
    text = FOR_PROGRAMS.sub("", re.sub(r"(?m)^> .*", "", text))
    text = re.sub(r"(?m)^\t\t(Broadcast Message\n)", "", text)
    return re.sub(r"(?m)^\t\t.*\n(\n(?!\t\t)(.+\n)*)?", "", text)


class MarkedLanguage(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.host = MarkedHost(LIMITS + "web_guesses = 1000\nweb_requests = 100000\n")
        cls.addClassCleanup(cls.host.close)
        cls.server = Server(cls.host, url=URL)
        cls.addClassCleanup(cls.server.stop)
        cls.pages, cls.names = {}, set(TYPED)
        cls.game = WholeGame(cls.host, "XX", cls.visit).play()

    @classmethod
    def visit(cls):
        """Follows every link, as a player and as a stranger. In turn 1 it also sends each form."""
        status = cls.host.status()
        cls.names |= names_in(cls.host)
        cls.host.attempt("galaxy-admin", "publish", "demo")
        cls.server.restart()
        player = Client(cls.server).sign_in("alphapass")
        for client in (player, Client(cls.server)):
            paths = ["/", "/play/demo", "/nowhere"]
            for path in paths:
                links = cls.note(f"{path} in turn {status['turn']}", client.get(path, IN_XX))
                paths += [link for link in dict.fromkeys(links) if link not in paths and "language" not in link]
        player.password = "alphapass"
        for request in requests() if status["turn"] == 1 else ():
            if "language" not in request[2]:
                cls.note(str(request), send(player, *request, IN_XX))

    @classmethod
    def note(cls, place, reply):
        if "text/html" not in reply.headers.get("Content-Type", ""):
            return []
        page = Page(reply.text)
        cls.pages[place, len(cls.pages)] = "\n".join(page.lines)
        return page.links

    def assert_marked(self, texts):
        found = {fault: place for place, text in texts for fault in unmarked(text, self.names)}
        self.assertFalse(found, "\n".join(f"{fault} ({place})" for fault, place in found.items()))

    def test_letters(self):
        letters = [letter for letter in self.game.letters[self.game.before_the_choice:]
                   if letter["To"] == "alpha@example.org"]
        self.assertGreater(len(letters), 2 * TURNS)
        self.assert_marked((letter["Subject"], SUBJECTS.sub("", letter["Subject"]) + "\n" + free_text(text_of(letter)))
                           for letter in letters)

    def test_pages(self):
        self.assertGreater(len(self.pages), 100)
        self.assertEqual([place for place, text in self.pages.items() if not MARK.search(text)], [])
        self.assert_marked((place, free_text(text)) for place, text in self.pages.items())

    def test_the_english_players_letters_would_not_pass(self):
        letters = [letter for letter in self.game.letters
                   if letter["To"] == "beta@example.org" and " turn " in letter["Subject"]]
        self.assertGreater(len(letters), 2 * TURNS)
        for letter in letters:
            self.assertTrue(unmarked(letter["Subject"] + "\n" + free_text(text_of(letter)), self.names))
