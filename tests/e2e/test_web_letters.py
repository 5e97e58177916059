"""Letters to and from races on the web, and the links in letters."""

import contextlib
import re
import sqlite3

from forms import Page
from host import World, letter_to, recipients, report_in, text_of
from web import WebTest

LETTERS = "/play/demo/letters"
HOSTILE = '<script>alert(1)</script><img src=x> "quoted" &amp; </textarea> %s %p Привет'


class LettersTest(WebTest):
    def start(self, settings=""):
        self.begin()
        self.serve(settings)
        self.alpha, self.beta, self.gamma = map(self.signed_in, ("Alpha", "Beta", "Gamma"))
        self.host.new_mail()

    def page(self, client, to=None, game="demo"):
        return Page(client.get(f"/play/{game}/letters" + (f"?to={to}" if to else "")))

    def send(self, client, to, text, **fields):
        reply = client.form(LETTERS, to=to, text=text, **fields)
        self.assertEqual(reply.status, 303, reply.text)

    def mail(self, race, request, text):
        return self.host.write(f"{race}@example.org", f"{request}\n{text}\n#end")

    def kept(self):
        with contextlib.closing(sqlite3.connect(self.host.dir / "galaxy.db")) as database:
            return [text for text, in database.execute("SELECT text FROM chat ORDER BY id")]


class Conversations(LettersTest):
    def test_a_letter_from_the_web_is_mailed_once_and_answered_by_mail(self):
        self.start()
        form = self.page(self.alpha, "+beta+")
        for _ in range(2):
            self.assertEqual(form.press(self.alpha, "Send", text=HOSTILE).location, f"{LETTERS}?to=Beta#latest")
        letters = self.server.all_mail()
        self.assertEqual(recipients(letters), ["beta@example.org"])
        self.assertIn(HOSTILE, text_of(letters[0]))
        self.assertIn(f"\n{self.server.url}{LETTERS}?to=Alpha\n", text_of(letters[0]))
        self.mail("beta", "#mail demo Alpha demo betapass", "Gladly.")
        self.assertRegex(self.page(self.alpha, "Beta").text, f"You .*{re.escape(HOSTILE)} Beta new .* Gladly")
        for page in self.page(self.beta, "Alpha"), self.page(self.beta):
            self.assertNotIn("img", page.tags)
        self.assertEqual(self.page(self.beta, "Alpha").text.count(HOSTILE), 1)
        for to in None, "Alpha", "Beta", "@wall":
            self.assertNotRegex(self.page(self.gamma, to).text, "Gladly|alert")

    def test_each_channel_reaches_its_readers_alone(self):
        self.start()
        self.host.order("Beta", "+ Traders")
        self.send(self.alpha, "@wall", "To-all")
        self.send(self.alpha, "@news.Traders", "To-traders")
        self.send(self.alpha, "@hypercast", "To-planet", from_planet=" 1", to_planet="#3 ")
        self.send(self.alpha, "gm", "To-master")
        self.send(self.alpha, "Alpha", "To-myself")
        self.mail("alpha", "#mail demo Gamma", "From-nobody")
        self.host.admin("tell", "demo", "Beta", "From-master")
        self.host.admin("announce", "demo", "For-everybody")
        expected = {self.alpha: "For-everybody To-myself To-master To-planet To-traders To-all",
                    self.beta: "For-everybody From-master To-traders To-all",
                    self.gamma: "For-everybody From-nobody To-planet To-all"}
        for client, texts in expected.items():
            page = self.page(client)
            self.assertEqual(re.findall(r"\w+-\w+", page.text), texts.split())
            links = [link.split("#")[0] for link in page.links if "?to=" in link]
            for link, text in zip(links, texts.split(), strict=True):
                self.assertEqual(Page(client.get(link)).text.count(text), 1)
        self.assertRegex(self.page(self.gamma, "@hypercast").text, "Alpha new from #1 to #3")
        self.assertNotIn("Gamma", self.page(self.alpha, "@hypercast").text)
        self.assertNotIn("alpha", self.gamma.get(f"{LETTERS}?to=UNKNOWN").text.lower())
        self.assertIn('value="@news.Traders"', self.beta.get(LETTERS).text)
        self.assertIn("To-traders", self.beta.get(f"{LETTERS}?conference=+Traders").text)

    def test_only_a_post_marks_letters_as_read_and_only_those_that_were_shown(self):
        self.start()
        for number in range(1, 24):
            self.send(self.alpha, "Beta", f"Letter-{number}")
        self.send(self.gamma, "Beta", "Another")
        latest = self.page(self.beta, "Alpha")
        self.assertEqual(re.findall(r"Letter-(\d+)", latest.text), [str(number) for number in range(4, 24)])
        self.assertIn("24 new letters", self.beta.get("/play").text)
        self.assertNotIn("new letter", self.alpha.get("/play").text)
        self.send(self.alpha, "Beta", "Meanwhile")
        self.assertEqual(latest.press(self.beta, "Mark as read").location, LETTERS)
        self.assertIn("5 new letters", self.beta.get("/play").text)
        older = Page(self.beta.get(next(link for link in latest.links if "before" in link)))
        self.assertEqual(re.findall(r"Letter-(\d+)", older.text), ["1", "2", "3"])
        self.assertEqual(self.beta.get(f"{LETTERS}?to=Alpha&before=x").status, 400)
        self.assertEqual(self.beta.form(f"{LETTERS}/read", to="Alpha", first="1").status, 400)

    def test_passwords_and_addresses_are_blanked(self):
        self.world.race("Alpha")["password"] = "riverX7kq2Lm9Ta"
        self.begin()
        self.serve()
        alpha = self.visitor().sign_in("riverX7kq2Lm9Ta")
        prose = " ".join(f"considerable{letter}" for letter in "abcdefghijklmnopqrstuvwxyz")
        self.send(alpha, "Beta", f"{prose}. RiverX7kq2Lm9Ta, or Alpha@example.org.")
        self.send(self.signed_in("Beta"), "Alpha", "It is betapass!")
        self.assertEqual(self.kept(), [f"{prose}. ********, or ********.", "It is ********!"])

    def test_a_refused_text_comes_back_with_the_cause(self):
        self.start("[limits]\nwalls = 1\nrelayed_bytes = 1000\nrace_letters = 6")
        self.host.admin("remove", "demo", "Gamma")
        self.send(self.alpha, "@wall", "Once")
        for to, text, status, cause in (
                ("@wall", HOSTILE, 429, "wall 1 time"), ("Gamma", HOSTILE, 400, "has left the game"),
                ("Nobody", HOSTILE, 400, "such a race"), ("", HOSTILE, 400, "such a race"),
                ("Beta", " \n ", 400, "no text"), ("Beta", "x" * 1001, 400, "1000 bytes"),
                ("UNKNOWN", "Who?", 400, "cannot be answered"), ("@announcements", "Hear", 400, "only the game"),
                ("@news.None", "Hello", 400, "no conference None"), ("@hypercast", "Hi", 400, "of your own")):
            page = Page(self.alpha.form(LETTERS, to=to, text=text))
            self.assertEqual((page.status, page.form("Send")["fields"]["text"]), (status, text), to)
            self.assertIn(cause, page.text)
        self.send(self.alpha, "Beta", "The sixth")
        for _ in range(7):
            page = Page(self.alpha.form(LETTERS, to="Beta", text="Too many"))
            self.assertEqual((page.status, page.form("Send")["fields"]["text"]), (429, "Too many"))
        self.assertEqual(self.kept(), ["Once", "The sixth"])

    def test_a_bot_answers_once_and_its_letters_are_kept(self):
        self.start()
        self.host.admin("bot", "demo", "Gamma")
        self.send(self.alpha, "Gamma", "Friends?")
        self.assertIn("reads no letters", Page(self.alpha.form(LETTERS, to="Gamma", text="Well?")).text)
        self.mail("alpha", "#treaty demo alphapass Gamma", "PEACE")
        self.host.turn()
        self.assertRegex(self.page(self.alpha, "Gamma").text,
                         r"You .*Friends\? Gamma .*The computer plays Gamma.* Gamma .*your proposal")

    def test_the_muted_and_the_dead_write_only_to_the_game_master(self):
        self.start()
        self.host.admin("mute", "demo", "Alpha")
        self.host.admin("remove", "demo", "Beta")
        for client, cause in (self.alpha, "you are muted"), (self.beta, "has left the game"):
            self.assertIn(cause, self.page(client, "Gamma").text)
            self.assertEqual(client.form(LETTERS, to="Gamma", text="Psst").status, 400)
            self.send(client, "GM", "Sorry")
        self.assertEqual(self.kept(), ["Sorry", "Sorry"])

    def test_a_flood_pushes_out_only_its_own_letters(self):
        self.start()
        self.send(self.gamma, "Beta", "Our treaty")
        for number in range(10, 28):
            self.send(self.alpha, "Beta", f"{number}" + "." * 250000)
        # Sixteen of them fit into 4 MiB.
        self.assertEqual([text[:2] for text in self.kept()], ["Ou", *map(str, range(12, 28))])
        self.assertLess(len(self.beta.get(f"{LETTERS}?to=Alpha").body), 260000)


class Changes(LettersTest):
    def test_a_new_name_is_followed_and_a_new_player_starts_clean(self):
        self.start()
        self.send(self.alpha, "Beta", "By-alpha")
        self.send(self.beta, "Alpha", "By-beta")
        self.send(self.alpha, "GM", "Complaint")
        self.mail("stranger", "#mail demo Gamma", "Rumour")
        self.host.admin("rename", "demo", "Alpha", "Omega")
        self.assertRegex(self.page(self.beta, "Omega").text, "Omega new .* By-alpha")
        self.host.admin("handover", "demo", "Omega", "heir@example.org")
        self.host.admin("password", "demo", "Omega", "heirspass")
        self.assertIn("no letters yet", self.page(self.visitor().sign_in("heirspass")).text)
        self.assertEqual(self.kept(), ["By-alpha", "By-beta", "Rumour"])
        self.host.admin("forget", "alpha@example.org")
        self.host.admin("forget", "stranger@example.org")
        self.assertEqual(self.kept(), ["By-beta"])
        self.host.admin("end", "demo")
        self.host.admin("forget", "beta@example.org")
        self.assertEqual(self.kept(), [])

    def test_letters_between_games_go_with_either_game(self):
        self.host.load(World("other").data)
        self.start()
        Page(self.alpha.get(f"{LETTERS}?to=beta&game=Other+")).press(self.alpha, "Send", text="Across")
        self.assertIn("/play/other/letters?to=Alpha%40demo\n", text_of(self.server.mail()[0]))
        self.assertRegex(self.page(self.signed_in("Beta", "other"), "Alpha%40demo", "other").text,
                         r"Alpha \(demo\) new .* Across")
        self.assertNotIn("Across", self.page(self.beta, "Alpha").text)
        self.host.admin("delete", "other", "--yes")
        self.assertEqual(self.kept(), [])
        page = Page(self.alpha.get(f"{LETTERS}?to=%3Cimg%3E&game=other"))
        self.assertEqual((page.status, page.form("this race")["fields"]), (400, {"to": "<img>", "game": "other"}))


class Links(LettersTest):
    def letters(self):
        """A report, a reminder, a welcome, a relayed letter and the game master's two."""
        self.world.race("Alpha")["pack"] = "ZIP"
        self.world.data["planets"] += [{"number": n, "x": n, "y": 150, "size": 1, "resources": 1} for n in range(6, 99)]
        self.host.now = "2030-01-07T09:00:00Z"
        self.begin()
        self.host.admin("schedule", "demo", "mon", "08:00")
        self.host.new_mail()
        letters = self.host.turn() + self.host.cron("2030-01-14T07:00:00Z")
        self.host.admin("tell", "demo", "Alpha", "Hello")
        self.host.admin("announce", "demo", "Hello")
        self.host.admin("create", "next")
        self.host.admin("add", "next", "Alpha", "alpha@example.org")
        letters += self.mail("beta", "#wall demo betapass", "Hello")
        self.unpacked = letter_to("beta@example.org", letters, "report")
        return [text_of(letter_to("alpha@example.org", letters, subject))
                for subject in ("report", "reminder", "welcome", "all races", "game master", "announcement")]

    def test_letters_link_to_their_page(self):
        with self.host.config.open("a") as config:
            config.write("[web]\nurl = https://club.example.org\n")
        pages = "demo", "demo", "next", *(f"demo/letters?to={to}" for to in ("%40wall", "GM", "%40announcements"))
        for text, page in zip(self.letters(), pages):
            self.assertEqual(re.findall("^.*https.*$", text, re.MULTILINE), [f"https://club.example.org/play/{page}"])
        self.assertNotIn("https", text_of(self.unpacked))
        self.assertIn("\n  https://club.example.org/play\n", report_in(self.mail("alpha", "#help", "")[0]))

    def test_without_a_web_front_nothing_links_and_nothing_is_kept(self):
        for text in self.letters():
            self.assertNotRegex(text, "browser|/play")
        self.assertNotIn("In a browser", report_in(self.mail("alpha", "#help", "")[0]))
        self.assertEqual(self.kept(), [])
