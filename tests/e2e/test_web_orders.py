"""Orders, checks, simulations and reports over HTTP."""

import json

from host import letter_to, password_in, rows, text_of
from web import Client, WebTest

API = "/api/games/demo"


def verdicts(receipt):
    return [(command["line"], command["ok"]) for command in receipt["commands"]]


class ApiTest(WebTest):
    settings = ""

    def setUp(self):
        super().setUp()
        self.world.add_group("Alpha", "Drone", 10, 1)
        self.world.add_group("Beta", "Fighter", 4, 2)
        self.shape()
        self.begin()
        self.serve(self.settings)
        self.alpha = self.program("Alpha")

    def shape(self):
        pass

    def taken(self, reply):
        self.assertEqual(reply.status, 200, reply.text)
        return reply.json

    def give(self, text, route="order?turn=0"):
        return self.taken(self.alpha.post(f"{API}/{route}", text))

    def notes(self, text, route="order?turn=0"):
        return "\n".join(self.give(text, route)["notes"])

    def state(self):
        """As a receipt has it."""
        return {key: value for key, value in self.taken(self.alpha.get(f"{API}/state")).items() if key != "treaties"}

    def assert_refused(self, reply, status, code, cause):
        self.assertEqual((reply.status, reply.json.get("code")), (status, code), reply.text)
        self.assertIn(cause, reply.json["message"])

    def ships(self):
        return sum(ships for ships, in self.groups("Alpha", "ships"))


class Orders(ApiTest):
    def test_the_answers_are_those_of_a_letter_and_none_is_mailed(self):
        commands = ("S 1 4 3", "P 999 CAP", "A Beta")
        mailed = text_of(self.host.write("alpha@example.org", "\n".join(("#check demo alphapass", *commands)))[0])
        receipt = self.give("# a comment\n\n" + "\n".join(commands))
        self.assertEqual(verdicts(receipt), list(zip(commands, (True, False, True))))
        for each in receipt["commands"]:
            self.assertIn(f"> {each['line']}\n{'Okay' if each['ok'] else 'Error'}: {each['message']}\n", mailed)
        self.assertEqual((receipt["fate"], receipt["report"], receipt["forecast"], receipt["state"]),
                         ("run", None, None, self.state()))
        self.assertEqual((self.groups("Alpha", "ships", "planet"), self.server.all_mail()), ([(7, 1), (3, 4)], []))

    def test_a_check_shows_the_outcome_and_neither_writes_nor_mails(self):
        before = self.host.state(), self.host.admin("log", "demo"), self.state()
        receipt = self.give("K 1 3\nZ G\nZL\nO PASS\nF", "check")
        self.assertEqual((receipt["fate"], rows(receipt["report"], "Your Groups")[0][:3]),
                         ("checked", ["1", "7", "Drone"]))
        self.assertEqual(rows(receipt["forecast"]["tables"], "Your Groups")[0][:3], ["1", "7", "Drone"])
        self.assertIn("A check mails nothing", receipt["notes"][0])
        self.assertEqual((self.host.state(), self.host.admin("log", "demo"), receipt["state"]), before)
        self.assertEqual(self.server.all_mail(), [])
        self.assertIn("Standing Orders in This Turn", self.give("@ SCOUT Drone", "check")["plans"])
        self.assertIn("will differ in turn 2", self.notes("A Beta", "check?turn=2"))

    def test_a_password_and_the_last_report_come_only_by_mail(self):
        receipt = self.give("O PASS\nZL")
        letters = self.server.mail(2)
        password = password_in(letter_to("alpha@example.org", letters, "password"))
        self.assertEqual(receipt["notes"], ["Your last report comes by mail."])
        self.assertNotIn(password, json.dumps(receipt))
        self.assertEqual([client.get(f"{API}/state").status for client in (self.alpha, Client(self.server, password))],
                         [401, 200])

    def test_a_stored_order_gets_its_protocol_by_mail_when_it_runs(self):
        receipt = self.give("K 1 3\nK 9", "order?turn=1")
        self.assertEqual((receipt["fate"], receipt["turn"], receipt["state"]), ("stored", 1, self.state()))
        self.assertEqual([each.get("may_pass") for each in receipt["commands"]], [None, True])
        self.assertRegex(receipt["commands"][1]["message"], "^Warning: you have no group 9")
        self.assertRegex("\n".join(receipt["notes"]), "stored for turn 1.*\n.*names groups by number")
        self.assertRegex(self.notes("A Beta\nZ\nC", "order?turn=1"), "(?s)REPLACES NOTHING.*> K 1 3\n> K 9.*> A Beta")
        self.assertEqual((self.ships(), self.server.all_mail()), (10, []))
        protocols = [text_of(letter) for letter in self.host.turn() if "order in turn 1" in letter["Subject"]]
        self.assertEqual((self.ships(), sum("> K 1 3\nOkay" in text for text in protocols)), (7, 1))

    def test_the_notes_tell_what_a_receipt_would(self):
        self.assertEqual(self.notes("@ AWAY 3"), "")
        self.assertIn("any order would end it", self.notes("A Beta", "check"))
        self.assertIn("This order ends @ AWAY: the computer plays your race no more.", self.notes(""))
        self.assertIn("Microsoft 365", self.notes("O PACK LHA"))
        self.assertIn("may not do what you meant", self.notes("Scrap 1 4"))
        self.assertIn("You are marked as finished", self.notes("", "finish"))
        self.assertIn("still marked as finished", self.notes("A Beta"))
        self.assertIn("not marked", self.notes("", "unfinish"))

    def test_an_address_is_changed_only_on_its_page(self):
        for route in ("check", "order?turn=0", "order?turn=1"):
            command, = self.give("O ADDR alpha@example.org new@example.org", route)["commands"]
            self.assertFalse(command["ok"])
            self.assertIn(f"{self.server.url}/play/demo/address", command["message"])
        self.turns()
        self.assertEqual(self.race("Alpha")["address"], "alpha@example.org")

    def test_finishing_leads_to_an_early_turn(self):
        self.server.restart("2030-01-07T00:00:00Z")
        self.host.admin("schedule", "demo", "daily", "18:00")
        self.assertEqual((self.state()["deadline"], self.state()["deadline_text"]),
                         (1894039200, "Turn 1 runs on Mon 7 Jan 2030 18:00 UTC."))
        for race in ("Alpha", "Beta", "Gamma"):
            self.assertTrue(self.taken(self.signed_in(race).post("/play/demo/finish?turn=0"))["state"]["finished"])
        self.assertFalse(self.give("", "unfinish")["state"]["finished"])
        self.host.cron("2030-01-07T00:05:00Z")
        self.assertEqual(self.state()["turn"], 0)
        self.assertEqual(verdicts(self.give("K 1 3", "finish")), [("#finish", True), ("K 1 3", True)])
        self.host.cron("2030-01-07T00:10:00Z")
        self.assertEqual((self.state()["turn"], self.state()["finished"], self.ships()), (1, False, 7))
        self.host.admin("pause", "demo")
        self.assertEqual((self.state()["paused"], self.state()["deadline"]), (True, None))

    def test_the_odds_are_those_of_a_letter(self):
        battle = "group 1\nvs\n1 4 2 2 4 0"
        odds = self.give(battle, "simulate")["text"]
        self.assertIn("Loss: 100.0%", odds)
        self.assertIn(odds, text_of(self.host.write("alpha@example.org", f"#simulate demo alphapass\n{battle}")[0]))
        reply = self.signed_in("Alpha").post("/play/demo/simulate", "fleet alphapass\nvs\n1 4 2 2 4 0")
        self.assert_refused(reply, 400, "refused", 'in "fleet')
        self.assertNotIn("alphapass", reply.text)


class Passwords(ApiTest):
    def test_a_signed_in_browser_leaves_by_typing_the_password(self):
        browser = self.signed_in("Alpha")
        names = "".join(f"D Longname{number} 1 0 0 0 0\n" for number in range(30))
        for word, shown, ok in (("betapass", "????????", False), ("********", "????????", False),
                                ("alphapass", "********", True)):
            receipt = self.taken(browser.post("/play/demo/order?turn=0", f"{names}Q demo Alpha {word}"))
            self.assertEqual(verdicts(receipt)[-1], (f"Q demo Alpha {shown}", ok))
        self.assertIn("takes your Q back", self.notes("A Beta"))

    def test_a_stray_one_is_blanked_however_the_player_signed_in(self):
        for client, base in ((self.signed_in("Alpha"), "/play/demo"), (self.alpha, API)):
            for text in ("alphapass", "Alphapass", "N 1 alphapass", "N 1 ALPHAPASS\nD alphapass 1 0 0 0 0"):
                for turn in (0, 1):
                    reply = client.post(f"{base}/order?turn={turn}", text)
                    self.assertIn("********", reply.text)
                    self.assertNotIn("alphapass", reply.text.lower())
        self.server.stop()
        for path in self.host.dir.glob("galaxy.db*"):
            self.assertNotIn(b"alphapass", path.read_bytes().lower())


class Bodies(ApiTest):
    def test_typography_and_content_types_make_no_difference(self):
        for number, kind in enumerate((None, "application/x-www-form-urlencoded", "application/json")):
            text = f"\ufeffN\u00a01 “New Home{number}”\r\n\tK 1\u200b 1\r\n"
            self.taken(self.alpha.ask("POST", f"{API}/order?turn=0", text, {"Content-Type": kind}))
            self.assertEqual((self.planet(1)["name"], self.ships()), (f"New_Home{number}", 9 - number))

    def test_a_pasted_letter_is_read_as_one(self):
        for route in ("check", "order?turn=0"):
            receipt = self.give(" #Order: demo alphapass turn 0.\n#order of battle\nK 1 1\n#END\n-- \nK 1 5", route)
            self.assertEqual((verdicts(receipt), receipt["notes"]),
                             ([("K 1 1", True)], ["1 line below the letter's end was not read."]))
        self.assertEqual(len(self.give("#end of the war\n#win demo\n-- \nK 1 1\n#end")["commands"]), 1)
        self.assertTrue(self.give("#order demo PASSWORD\n-- \nK 1", "finish")["state"]["finished"])
        self.assertIn("Win:", self.give("#simulate demo alphapass\ngroup 1\nvs\n1 4 2 2 4 0\n#end", "simulate")["text"])
        self.assertEqual(self.ships(), 8)

    def test_a_letter_that_asks_for_something_else_runs_nothing(self):
        self.host.load({**self.world.data, "name": "other"})
        for text, cause in (("#check demo alphapass\nK 1", "other than #order"),
                            ("K 1 1\n#mail demo Beta\nK 1", "other than #order"),
                            ("#news Talk demo alphapass\nK 1", "other than #order"),
                            ("#order other alphapass\nK 1", "another game"),
                            ("#order demo alphapass turn 3\nK 1", "another turn"),
                            ("Dear server\n#order demo alphapass\nK 1", "below other lines"),
                            ("#order demo alphapass\nK 1 1\n#end\n#order demo alphapass\nK 1", "below other lines")):
            reply = self.alpha.post(f"{API}/order?turn=0", text)
            self.assert_refused(reply, 400, "refused", cause)
            self.assertNotIn("alphapass", reply.text)
        self.assertEqual(self.ships(), 10)

    def test_an_order_names_its_turn(self):
        self.assert_refused(self.alpha.post(f"{API}/order", "K 1"), 400, "refused", "?turn=0")
        for turn in ("", "-1", "x", "0.5", "99999999999", "9999"):
            self.assert_refused(self.alpha.post(f"{API}/order?turn={turn}", "K 1"), 400, "refused", "turn")
        self.assertEqual(self.ships(), 10)


class Positions(ApiTest):
    def shape(self):
        # The word follows the moment at which the game came to the server.
        self.host.now = "2030-01-07T00:00:00Z"
        self.world.data["ruleset"] = "merchant"
        self.world.race("Alpha")["silence"] = 1
        self.world.add_group("Beta", "Drone", 2, 1)

    def assert_stale(self, word, turn=0):
        before = self.host.state()
        for route in (f"order?turn={turn}", f"order?turn={turn + 1}", f"check?turn={turn}", f"finish?turn={turn}"):
            self.assert_refused(self.alpha.post(f"{API}/{route}&position={word}", "K 1 1"), 409, "stale", "changed")
        self.assertEqual(self.host.state(), before)

    def test_whatever_changes_the_race_makes_a_draft_stale(self):
        for change in (lambda: self.host.order("Alpha", "K 1 1"), lambda: self.give("P 1 CAP"),
                       lambda: self.give("A Beta"), lambda: self.give("@ SCOUT Drone"),
                       lambda: self.accepted("Beta", "G 2 Alpha"),
                       lambda: self.host.admin("edit", "demo", "planet", 1, "capital", 77)):
            word = self.state()["position"]
            change()
            self.assert_stale(word)
        word = self.give("K 1 1", f"order?turn=0&position={self.state()['position']}")["state"]["position"]
        self.give("K 1 1", f"order?turn=0&position={word}")
        self.assertEqual(self.ships(), 10 - 1 + 2 - 1 - 1)

    def test_nothing_else_does(self):
        word = self.state()["position"]
        self.accepted("Beta", "S 1 4", "S 2 4", "P 2 CAP", "N 2 Keep", "A Alpha", "V Alpha",
                      "= Alpha 2 1 CAP FOR 1 MAT")
        self.host.admin("edit", "demo", "planet", 3, "capital", 77)
        self.host.admin("announce", "demo", "Hello")
        self.host.write("alpha@example.org", "#wall demo alphapass\nHello")
        for text, route in (("", "finish"), ("", "unfinish"), ("K 99\nZ\nF\nO HTML YES", "order?turn=0"),
                            ("K 1", "order?turn=1")):
            self.assertEqual(self.give(text, route)["state"]["position"], word, text)
        self.assertEqual(self.state()["position"], word)
        self.assertNotEqual(self.program("Gamma").get(f"{API}/state").json["position"], word)

    def test_it_tells_nothing_of_what_is_hidden(self):
        word = self.state()["position"]
        self.doCleanups()
        WebTest.setUp(self)
        self.world.data["seed"] = "another"
        self.world.add_group("Alpha", "Drone", 10, 1)
        self.world.add_group("Gamma", "Cruiser", 9, 3)
        self.world.planet(3)["capital"] = 50
        self.shape()
        self.begin()
        self.serve()
        self.assertEqual(self.program("Alpha").get(f"{API}/state").json["position"], word)

    def test_a_turn_makes_it_late_and_a_rollback_stale(self):
        first = self.state()["position"]
        self.turns()
        for route in ("order", "check", "finish", "unfinish"):
            reply = self.alpha.post(f"{API}/{route}?turn=0&position={first}", "K 1")
            self.assert_refused(reply, 409, "late", "it is now turn 1")
        self.assertIn("#order by web refused: this order for turn 0 is late", self.host.admin("log", "demo", "Alpha"))
        second = self.state()["position"]
        self.host.admin("rollback", "demo", 1)
        self.assert_stale(second, turn=1)
        self.turns()
        self.assert_stale(second, turn=1)


class Reports(ApiTest):
    def test_they_are_the_game_masters_for_that_race(self):
        self.server.restart("2030-01-07T00:00:00Z")
        self.turns()
        self.give("K 1 3", "order?turn=1")
        for query, words, ships in (("", (), 7), ("?turn=1", ("--turn", 1), 10), ("?turn=0", ("--turn", 0), 10)):
            reply = self.alpha.get(f"{API}/report{query}")
            self.assertEqual(reply.text, self.host.admin("report", "demo", "Alpha", "--format", "json", *words))
            self.assertEqual(reply.json["groups"][0]["ships"], ships)
        for query, cause in (("turn=2", "from 0 to 1"), ("turn=last", "turn"), ("format=html", "json or text")):
            self.assert_refused(self.alpha.get(f"{API}/report?{query}"), 400, "refused", cause)

    def test_the_text_is_a_file_in_the_seats_charset(self):
        self.host.admin("announce", "demo", "Привет")
        self.turns()
        self.give("O CODE KOI8", "order?turn=1")
        reply = self.signed_in("Alpha").get("/play/demo/report?turn=1&format=text")
        self.assertIn("Привет".encode("koi8-r"), reply.body)
        self.assertEqual(reply.body.decode(reply.headers.get_content_charset()),
                         self.host.admin("report", "demo", "Alpha", "--turn", 1))
        self.assertEqual(reply.headers.get_filename(), "demo-Alpha-001.rep")

    def test_a_race_that_has_left_has_only_its_own_turns_until_the_end(self):
        self.turns()
        self.host.admin("remove", "demo", "Alpha")
        self.turns()
        self.assertEqual([self.alpha.get(f"{API}/report{query}").status
                          for query in ("?turn=0", "?turn=1", "?turn=2", "")], [200, 200, 403, 403])
        self.assertTrue(self.state()["dead"])
        self.assert_refused(self.alpha.post(f"{API}/order?turn=2", "A Beta"), 400, "refused", "has left the game")
        self.host.admin("end", "demo")
        self.assertEqual((self.alpha.get(f"{API}/report").json["ended"], self.state()["phase"]), (True, "ended"))

    def test_the_list_and_a_game_that_has_not_started(self):
        self.host.admin("create", "next", "--races", 4, "--description", "For <newcomers>")
        self.host.admin("add", "next", "Alpha", "alpha@example.org", "--password", "alphapass")
        games = self.visitor().get("/api/games").json["games"]
        self.assertEqual([[game[key] for key in ("name", "description", "phase", "races", "takes_players")]
                          for game in games],
                         [["demo", None, "running", 3, False], ["next", "For <newcomers>", "open", 1, True]])
        self.assertEqual((games[1]["seats"], self.alpha.get("/api/games/next/state").json["phase"]), (4, "open"))
        for reply in (self.alpha.get("/api/games/next/report"), self.alpha.post("/api/games/next/order?turn=0"),
                      self.alpha.post("/api/games/next/simulate")):
            self.assert_refused(reply, 400, "refused", "has not started")


class Limits(ApiTest):
    settings = "[limits]\nrace_letters = 3\ncommands = 5\nweb_requests = 2"

    def test_orders_count_with_letters_and_checks_apart(self):
        self.assert_refused(self.alpha.post(f"{API}/order?turn=0", "K 1 1\n" * 6), 400, "refused", "5 commands")
        self.host.order("Alpha", "K 1 1")
        for _ in range(2):
            self.taken(self.alpha.post(f"{API}/order?turn=0", "K 1 1", key="third"))
        self.assert_refused(self.alpha.post(f"{API}/order?turn=0", "K 1 1"), 429, "too_many", "3 orders and letters")
        self.give("K 1", "check")
        self.taken(self.alpha.get(f"{API}/report"))
        self.assertEqual((self.alpha.post(f"{API}/simulate").status, self.state()["turn"], self.ships()), (429, 0, 8))

    def test_a_banned_player_is_not_heard(self):
        self.host.admin("ban", "*@example.org")
        self.give("K 1 1")
        self.host.admin("ban", "alpha@example.org")
        for route in ("order?turn=0", "check", "finish", "simulate"):
            self.assert_refused(self.alpha.post(f"{API}/{route}", "K 1 1"), 403, "banned", "banned")
        self.assertEqual(self.ships(), 9)
