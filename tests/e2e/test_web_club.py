"""The pages that anybody may read."""

import html
import re
import sqlite3
import struct
from contextlib import closing
from pathlib import Path

from host import GM, letter_to, text_of
from web import WebTest

HOSTILE = '<script>alert("x")</script> & <b>'
MANUAL = Path(__file__).resolve().parents[2] / "rules" / "manual.txt"


def words_of(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page[page.index("<main>"):page.index("</main>")])).split())


class ClubTest(WebTest):
    def page(self, path, status=200):
        reply = self.visitor().get(path)
        self.assertEqual(reply.status, status, reply.text)
        self.assertNotIn("<script>", reply.text)
        return reply.text

    def assert_says(self, path, *phrases, status=200):
        words = words_of(self.page(path, status))
        for phrase in phrases:
            self.assertIn(phrase, words)
        return words


class FrontPage(ClubTest):
    def test_it_lists_the_games_and_never_who_plays(self):
        self.begin()
        self.host.admin("create", "new", "--races", 5, "--rules", "merchant", "--description", HOSTILE)
        self.host.admin("schedule", "new", "mon,thu", "18:00")
        self.host.admin("schedule", "demo", "none")
        self.host.admin("create", "any")
        self.host.admin("create", "full", "--races", 2)
        for game, race in ("new", "Otters"), ("full", "Herons"), ("full", "Storks"):
            self.host.admin("add", game, race, f"{race}@players.example")
        self.serve("practice_games = 1")
        words = self.assert_says("/", f"Open games new {HOSTILE} Seats 4 free seats of 5 Turns mon, thu 18:00",
                                 "Rules merchant Join new", "All are free", "Under way demo Now 3 races, in turn 0",
                                 "When the game master says so", "Full, and waiting to start", "galaxy@example.org")
        words += self.assert_says("/games/new", HOSTILE, "A name for your race")
        words += self.assert_says("/games/demo", "Turn 1 runs when the game master says so")
        self.assertNotIn("name for your race", self.assert_says("/games/full", "Stand by for a seat"))
        self.assertNotRegex(words, "Alpha|alpha@|Herons|players.example")
        self.assertIn('action="/practice/new"', self.page("/"))
        self.assert_says("/games/new/rules", "under the merchant rules", "THE MARKET", "UPKEEP")
        self.assert_says("/games/demo/rules", "just as the manual describes")
        for rest in "", "/rules", "/record", "/standby":
            self.assert_says(f"/games/%3Cscript%3E{rest}", "no game of that name", status=404)

    def test_an_empty_club_has_its_pages_and_its_files(self):
        self.serve("practice_games = 0")
        self.assertNotIn("practice", self.assert_says("/", f"No game is open now. Ask {GM}"))
        self.assert_says("/fame", "No game has ended yet")
        self.assert_says("/times", "No issue has appeared")
        self.assert_says("/times/archive", "No issue has appeared")
        self.assertNotEqual(self.host.attempt("galaxy-admin", "times", "--send").returncode, 0)
        for path in re.findall(r'(?:href|src)="(/[^"]*)"', self.page("/")):
            self.assertEqual(self.visitor().get(path).status, 200, path)
        for path, side in ("/icon-180.png", 180), ("/icon-192.png", 192), ("/icon-512.png", 512), ("/favicon.ico", 192):
            image = self.visitor().get(path).body
            self.assertEqual((image[:4], struct.unpack(">II", image[16:24]), image[-8:-4]),
                             (b"\x89PNG", (side, side), b"IEND"))
        self.assertIn("Disallow: /play\n", self.page("/robots.txt"))

    def test_the_manual_keeps_every_word_and_its_examples_as_they_are(self):
        self.serve()
        page = self.page("/manual")
        passage = (MANUAL.parent / "web.txt").read_text().replace("{url}", self.server.url)
        text = MANUAL.read_text().replace("{web}\n\n", passage)
        text = text.replace("{address}", "galaxy@example.org").replace("{gm}", GM)
        body = re.sub(r"(?m)^(={3,}|-{3,}|- | ?\d+\. (?=[A-Z][a-z]))", "", text[text.index("In the examples"):])
        self.assertIn(" ".join(body.split()), words_of(page))
        anchors = re.findall(r'<h[23] id="([^"]+)"', page)
        self.assertEqual(len(set(anchors)), len(re.findall(r"(?m)^(={3,}|-{3,})$", text)) - 1)
        self.assertEqual(re.findall(r'href="#([^"]+)"', page), ["in-a-browser", *anchors, "contents"])
        self.assertLessEqual({"in-a-browser", "the-odds-of-a-battle"}, set(anchors))
        for piece in (">#order andromeda riverX7kq2Lm9Ta turn 12\nP 1 CAP\n#end</pre>",
                      ">L = 0.75 x I + 0.25 x P</pre>",
                      '<p class="term">N PLANET NAME</p>', "<p>PLANET may be a list", '<li value="10">Routes out of',
                      "<li>A technology: 5000", "galaxy@example.org<br>", "no ships. You\nbuild"):
            self.assertIn(piece, page)


class Newspaper(ClubTest):
    def test_issues_are_kept_without_tokens_or_forgotten_addresses_also_when_nobody_takes_them(self):
        self.begin()
        self.serve()
        self.turns()
        self.host.admin("article", f"{HOSTILE} Thanks to gamma@example.org for this.")
        self.assertIn(f"{self.server.url}/times/1", self.host.admin("times", "--send"))
        letter = letter_to("alpha@example.org", self.host.new_mail(), "TIMES")
        token = re.search(r"([A-Z0-9]{20})", letter["List-Unsubscribe"])[1]
        for race in "Alpha", "Beta", "Gamma":
            self.accepted(race, "O NEWS NO")
        self.turns()
        self.assertIn("goes to 0 addresses", self.host.admin("times", "--send"))
        self.assertEqual(self.host.new_mail(), [])
        self.assert_says("/times", "Issue 2", "demo, turn 2", "The issue before")
        words = self.assert_says("/times/1", HOSTILE, "gamma@example.org", "demo, turn 1", "The next issue")
        self.assertNotRegex(words, f"{token}|O NEWS|===")
        self.assertRegex(self.page("/times/1"), r"(?s)<pre[^>]*> +Race +Population.*Alpha +1,000")
        self.assertEqual(re.findall(r'href="/times/(\d+)"', self.page("/times/archive")), ["2", "1"])
        for issue in "3", "0", "x", "9" * 30:
            self.assert_says(f"/times/{issue}", "no such issue", status=404)
        self.host.admin("forget", "gamma@example.org")
        self.assert_says("/times/1", "Thanks to [withheld] for this.")


class EndedGames(ClubTest):
    FILES = "/games/demo/time-lapse", "/games/demo/record"

    def setUp(self):
        super().setUp()
        self.host.now = "2030-01-01T12:00:00Z"

    def statuses(self):
        return [self.visitor().get(path).status for path in self.FILES]

    def test_standings_and_the_hall_of_fame(self):
        self.world.planet(4).update(owner="Beta", population=250, industry=100, production="CAP")
        self.world.add_group("Beta", "Drone", 3, 2)
        self.begin()
        self.accepted("Gamma", "Q demo Gamma gammapass")
        self.host.admin("remove", "demo", "Gamma")
        self.host.admin("end", "demo", "Alpha")
        self.world.data["name"] = "teams"
        self.world.form_teams()
        self.begin()
        self.host.now = "2030-01-02T12:00:00Z"
        self.host.admin("end", "teams")
        self.serve()
        words = self.assert_says("/games/demo", "Won by Alpha in turn 0. 3 races, under the standard rules.")
        self.assertRegex(words,
                         r"Votes Alpha winner 1000 1000 1 \S+ Beta 1250 1100 2 \S+ Gamma\S* out of the game 0 0 0")
        self.assert_says("/games/teams", "Votes Red 2250 2100 3", "Beta Red 1250")
        words += self.assert_says("/fame", "teams Ended with no winner in turn 0. 3 races, under the team rules. demo")
        self.assertNotIn("@", words)
        self.assertNotIn("/games/demo", self.page("/"))
        self.assert_says("/fame?page=2", "page", status=400)

    def test_the_hall_of_fame_has_twenty_games_a_page(self):
        for number in range(21):
            self.world.data.update(name=f"old{number}", ended=True)
            self.host.now = f"2030-01-01T12:{number:02}:00Z"
            self.begin()
        self.serve()
        self.assertIn('href="/fame?page=2"', self.page("/fame"))
        self.assertEqual([re.findall(r'href="/games/old(\d+)"', self.page(f"/fame?page={page}")) for page in (1, 2)],
                         [[str(number) for number in range(20, 0, -1)], ["0"]])

    def test_the_files_come_a_week_after_the_end_and_a_rollback_begins_the_wait_anew(self):
        self.begin()
        self.serve()
        self.host.admin("announce", "demo", "Write to beta@example.org, whose word is betapass, soon.")
        self.turns(2)
        self.assert_says(self.FILES[0], "secret until the game has ended", status=404)
        self.host.now = "2030-01-03T12:00:00Z"
        self.host.admin("end", "demo", "Alpha")
        self.server.restart("2030-01-10T12:00:00Z")
        self.assert_says("/games/demo", "being prepared")
        self.host.cron("2030-01-10T11:59:00Z")
        self.assertEqual(self.visitor().get(self.FILES[1]).text, self.host.admin("record", "demo"))
        self.assertIn(f'href="{self.FILES[0]}"', self.page("/games/demo"))
        lapse = self.visitor().get(self.FILES[0]).text
        self.assertIn("Write to [withheld], whose word is [withheld], soon.", lapse)
        self.assertNotRegex(lapse, "beta@|betapass")
        self.server.restart("2030-01-10T11:59:59Z")
        self.assertEqual(self.statuses(), [404, 404])
        self.assert_says("/games/demo", "public on Thu 10 Jan 2030 12:00 UTC")

        self.assertIn(f"{self.server.url}/games/demo", self.host.admin("publish", "demo"))
        self.assertEqual(self.statuses(), [200, 200])
        self.host.admin("rollback", "demo", 2)
        self.assertEqual(self.statuses(), [404, 404])
        self.assertIn(b"not over", self.host.attempt("galaxy-admin", "publish", "demo").stderr)
        self.host.admin("end", "demo", "Beta")
        self.assert_says("/games/demo", "Won by Beta", "public on Thu 17 Jan 2030 11:59 UTC")
        self.host.new_mail()
        asked = self.host.gm("publish demo")[0]
        self.assertEqual(self.statuses(), [404, 404])
        self.assertIn("are public", text_of(self.host.confirm(asked)[0]))
        self.assertEqual(self.visitor().get(self.FILES[1]).text, self.host.admin("record", "demo"))

    def test_publishing_needs_a_web_front_and_large_files_are_rationed(self):
        self.begin()
        self.assertIn(b"no [web] url", self.host.attempt("galaxy-admin", "publish", "demo").stderr)
        self.serve()
        self.host.confirm(self.host.gm("end demo", "publish demo")[0])
        self.assertEqual(self.statuses(), [200, 200])
        with closing(sqlite3.connect(self.host.dir / "galaxy.db")) as database, database:
            database.execute("UPDATE keepsake SET data = zeroblob(iif(kind, 15 << 20, 0))")
        self.assertIn("time-lapse is too large", self.host.admin("publish", "demo"))
        self.assert_says("/games/demo", "too large for this site")
        clients = "127.0.0.2", "127.0.0.2", "127.0.0.2", "127.0.0.3", "127.0.0.4"
        self.assertEqual([self.visitor(client).get(self.FILES[1]).status for client in clients],
                         [200, 200, 429, 200, 429])
