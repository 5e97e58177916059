"""A player's games, turns, standing orders, options and calendar."""

import re

from forms import Page
from host import World, password_in
from web import WebTest

STANDING, OPTIONS = "/play/demo/standing", "/play/demo/options"


class SeatTest(WebTest):
    def start(self):
        self.host.now = "2030-01-07T09:00:00Z"  # a Monday
        self.begin()
        self.serve()
        self.alpha = self.signed_in("Alpha")

    def page(self, path):
        return Page(self.alpha.get(path))

    def press(self, path, button, place=0, /, **fields):
        return Page(self.alpha.follow(self.page(path).press(self.alpha, button, place, **fields)))

    def refusal(self, page, button, /, **fields):
        page = Page(page.press(self.alpha, button, **fields))
        self.assertEqual(page.status, 400)
        return page

    def state(self):
        return re.search(r"{time} (.*?) Deadlines", self.page("/play/demo/turns").text)[1]


class MyGames(SeatTest):
    def test_the_most_urgent_comes_first(self):
        self.start()
        names = "over", "gone", "open", "halted", "done", "given", "later", "sooner"
        for name in names:
            if name == "open":
                self.host.admin("create", name)
                self.host.admin("add", name, "Alpha", "alpha@example.org", "--password", "alphapass")
            else:
                self.host.load(World(name).data)
            self.alpha.sign_in("alphapass", name)
        self.host.admin("end", "over", "Alpha")
        self.host.admin("remove", "gone", "Alpha")
        self.host.admin("pause", "halted")
        self.host.order("Alpha", "#finish", game="done")
        self.host.order("Alpha", game="given")
        self.host.admin("schedule", "later", "fri", "18:00")
        self.host.admin("schedule", "sooner", "tue", "18:00", "Europe/Moscow")
        page = self.page("/play")
        self.assertRegex(page.text, ".*".join((
            "sooner Alpha, turn 0 Turn 1 runs on Tue 8 Jan 2030 18:00 MSK", "given no order", "demo Alpha",
            "later Alpha", "given Alpha", "have given orders", "done Alpha", "You are done", "halted Alpha", "paused",
            "open Alpha The game has not started", "gone Alpha", "has left the game", "over Alpha", "You have won")))
        self.assertIn('data-time="2030-01-08T15:00:00Z"', self.alpha.get("/play").text)
        self.assertIn("/sign-out", page.links)
        self.assertNotIn("Beta", page.text)
        for name in "over", "gone", "open":
            for path in "turns", "letters", "standing", "options":
                page = self.page(f"/play/{name}/{path}")
                self.assertEqual(page.status, 200)
                self.assertEqual([form for form in page.forms if "deed" in form["fields"]], [])
            self.assertEqual(self.alpha.form(f"/play/{name}/options", deed="password", turn=0).status, 400)
        self.assertEqual(self.alpha.form("/play/open/letters", to="@wall", text="Early").status, 400)


class Turns(SeatTest):
    def test_the_reports_and_the_races_own_orders(self):
        self.start()
        self.host.order("Alpha", "N 1 Past")
        self.host.order("Alpha", "N 1 Stored", turn=1)
        self.turns()
        self.host.order("Alpha", "P 1 CAP", "N 99 <img>alphapass")
        self.host.order("Beta", "N 2 Secret")
        self.host.order("Alpha", "P 1 MAT", turn=4)
        self.program("Alpha").post("/api/games/demo/order?turn=1", "P 1 CARGO\n" * 4000)
        self.host.order("Alpha")
        page = self.page("/play/demo/turns")
        self.assertRegex(page.text, r"orders in turn 1 .* as the turn began\. N 1 Stored .* P 1 CAP These failed, and "
                                    r"did nothing: N 99 <img>\*{8} .* order for turn 4\. .* P 1 CARGO "
                                    r"724 more lines .* no commands")
        self.assertNotRegex(page.text, "Past|Secret")
        links = [link for link in page.links if "turn=" in link]
        self.assertEqual(links, [f"/play/demo{path}" for turn in (1, 0) for path in (
            f"?turn={turn}", f"/report?turn={turn}&format=text", f"/report?turn={turn}")])
        self.host.admin("handover", "demo", "Alpha", "heir@example.org")
        self.host.admin("password", "demo", "Alpha", "heirspass")
        self.alpha.sign_in("heirspass")
        self.assertNotIn("Your orders", self.page("/play/demo/turns").text)


class Standing(SeatTest):
    def test_cancelling_takes_back_just_what_was_shown(self):
        self.world.add_group("Alpha", "Drone", 2, 1)
        self.start()
        self.accepted("Alpha", "@ PLANET 1 2 Drone; DRIVE", "@ SCOUT Drone", "C 7")
        self.host.order("Alpha", "N 1 <img>", turn=3)
        self.host.order("Alpha", "P 1 MAT", turn=5)
        stale = self.page(STANDING)
        self.assertRegex(stale.text, "@ PLANET 1 2 Drone; DRIVE .* @ SCOUT Drone .* turn 3 N 1 <img> .* turn 5 P 1 MAT")
        self.host.order("Alpha", "P 1 CAP", turn=3)
        self.assertIn("changed meanwhile", self.refusal(stale, "Discard all for turn 3").text)
        for _ in range(2):
            self.assertEqual(stale.press(self.alpha, "Cancel this").status, 303)
        self.press(STANDING, "Discard all for turn 3")
        self.press(STANDING, "Accept them again")
        reply = self.host.order("Alpha", "Z @", "C")
        self.assertRegex(reply, "(?s)turn 5:\n> P 1 MAT.*@ SCOUT Drone")
        self.assertNotRegex(reply, "@ PLANET|for turn 3")
        for turn in 3, 7:
            self.assertIn("Okay", self.host.order("Alpha", "P 1 CAP", turn=turn))
        stale = self.page(STANDING)
        self.turns()
        self.assertIn("it is now turn 1", self.refusal(stale, "Cancel this").text)
        self.refusal(self.page(STANDING), "Cancel this", deed="other")
        self.host.admin("verify", "demo")

    def test_a_race_stays_away_until_it_says_that_it_is_back(self):
        self.start()
        page = self.page(STANDING)
        self.assertIn("you will get no reminder", page.text)
        for turns, character, cause in ("11", "raider", "1 to 10 turns"), ("3", "raider\nK 1", "characters"):
            refused = self.refusal(page, "Go away", turns=turns, character=character)
            self.assertIn(cause, refused.text)
            self.assertEqual(refused.form("Go away")["fields"]["turns"], turns)
        self.assertIn("given no order", self.state())
        self.press(STANDING, "Go away", turns=" 10", character="Diplomat")
        self.turns(2)
        self.press(OPTIONS, "Save", NEWS="NO")
        self.assertEqual(self.state(), "You are away: the computer plays until the report of turn 10.")
        self.assertIn("@ AWAY 8 diplomat", self.host.write("alpha@example.org", "#check demo alphapass\nZ @")[0]
                      .get_body().get_content())
        away = self.page(STANDING)
        page = self.press(STANDING, "I am back")
        self.assertIn("have given orders", self.state())
        self.assertIn("not away", self.refusal(away, "I am back").text)
        self.assertIn("at most 8", page.text)
        self.refusal(page, "Go away", turns="9")
        self.press(STANDING, "Go away", turns="8")
        self.host.order("Beta")
        self.host.order("Gamma")
        self.turns(8)
        self.assertIn("Play a turn yourself", self.page(STANDING).text)
        self.host.admin("verify", "demo")


class Options(SeatTest):
    def orders(self):
        return re.findall(r"\bO [A-Z]+ [A-Z0-9]+", self.page("/play/demo/turns").text)

    def test_only_what_was_changed_is_ordered(self):
        self.start()
        self.assertIn("no order was given", self.press(OPTIONS, "Save").text)
        self.assertIn("given no order", self.state())
        stale = self.page(OPTIONS)
        self.host.order("Alpha", "O JSON YES")
        refused = self.refusal(stale, "Save", GIFTS="NO", CODE="KOI8\nK 1")
        self.assertEqual(refused.form("Save")["fields"]["GIFTS"], "NO")
        self.assertEqual(refused.press(self.alpha, "Save").status, 303)
        self.assertEqual(self.orders(), ["O JSON YES", "O GIFTS NO"])
        wanted = {"PACK": "LHA", "HTML": "YES", "PROTOCOLS": "OWN", "MEMORY": "YES", "CODE": "WIN", "WRAP": "UUE",
                  "NEWS": "NO"}
        fields = self.press(OPTIONS, "Save", **wanted).form("Save")["fields"]
        self.assertEqual({name: value for name, value in fields.items() if name.isupper()},
                         {**wanted, "JSON": "YES", "GIFTS": "NO", "LANG": ""})
        self.assertEqual(self.orders()[2:], [f"O {name} {value}" for name, value in wanted.items()])
        self.assertEqual(self.server.all_mail(), [])

    def test_a_q_is_not_taken_back_by_surprise(self):
        self.start()
        stale = self.page(OPTIONS)
        self.accepted("Alpha", "Q demo Alpha alphapass")
        refused = self.refusal(stale, "Save", HTML="YES")
        self.assertIn("is leaving", self.state())
        self.assertEqual(refused.press(self.alpha, "Save", stay="on").status, 303)
        self.assertIn("have given orders", self.state())

    def test_a_new_password_is_mailed_and_not_shown(self):
        self.start()
        self.host.new_mail()
        page = self.press(OPTIONS, "new password")
        password = password_in(self.server.mail()[0])
        self.assertIn("on its way", page.text)
        self.assertNotIn(password, page.text)
        self.assertNotEqual(self.alpha.get(OPTIONS).status, 200)
        self.assertIn("/play/demo/address", Page(self.alpha.sign_in(password).get(OPTIONS)).links)


class Calendar(SeatTest):
    def feed(self):
        reply = self.visitor().get("/calendar/demo/turns.ics")
        self.assertEqual(reply.headers["Content-Type"], "text/calendar; charset=utf-8")
        for line in reply.body.split(b"\r\n"):
            self.assertLessEqual(len(line), 75)
            self.assertNotIn("\n", line.decode())
        return reply.text.replace("\r\n ", "")

    def deadlines(self):
        return re.findall(r"UID:turn-(\d+)\.demo@.*\nDTSTAMP.*\nDTSTART:2030(\w+)00Z", self.feed())

    def test_it_follows_the_schedule_the_turns_and_pauses(self):
        self.host.now = "2030-03-18T09:00:00Z"  # a Monday; summer time begins on the 31st
        self.begin()
        self.host.admin("schedule", "demo", "fri", "18:00", "Europe/Berlin")
        self.serve("name = Клуб; " + "звёзды, " * 6 + "ещё")
        self.assertEqual(self.deadlines(), [("1", "0322T1700"), ("2", "0329T1700"), ("3", "0405T1600"),
                                            ("4", "0412T1600"), ("5", "0419T1600")])
        feed = self.feed()
        self.assertIn("\r\nX-WR-CALNAME:Клуб\\; " + "звёзды\\, " * 6 + "ещё: demo\r\n", feed)
        self.assertEqual(feed.count("BEGIN:VALARM\r\nACTION:DISPLAY\r\n"), 5)
        self.assertNotIn("Alpha", feed)
        self.turns()
        self.assertEqual(self.deadlines()[0], ("2", "0322T1700"))
        for until, first in ("2030-03-22 17:00", "0322T1700"), ("2030-03-22 17:30", "0329T1700"):
            self.host.admin("pause", "demo", until)
            self.assertEqual(self.deadlines()[0], ("2", first))
        self.host.admin("pause", "demo")
        self.assertEqual(self.deadlines(), [])
        self.assertIn("BEGIN:VTIMEZONE", self.feed())
        self.assertEqual(self.visitor().get("/calendar/none/turns.ics").status, 404)
        links = Page(self.signed_in("Alpha").get("/play/demo/turns")).links
        for scheme in "http", "webcal":
            self.assertIn(f"{scheme}://127.0.0.1:{self.server.port}/calendar/demo/turns.ics", links)
