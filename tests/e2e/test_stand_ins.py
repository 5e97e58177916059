"""O TEMPPASS: what a stand-in can do, what mail it gets, and how it ends."""

import json
import re
from pathlib import Path

import formats
from forms import Page
from host import Host, letter_to, password_in, recipients, report_in, text_of
from inspection import damage, database, files_holding
from stand_ins import appoint
from test_audit import audit
from web import Client, Server, WebTest

ALPHA, BETA, GAMMA, FRIEND = (f"{name}@example.org" for name in ("alpha", "beta", "gamma", "friend"))
OPTIONS = "/play/demo/options"


class StandInTest(WebTest):
    def start(self, words=FRIEND, **keys):
        self.begin()
        self.password = appoint(self.host, "Alpha", words, **keys)

    def send(self, *commands, request="order", tail="", sender=FRIEND):
        return self.host.write(sender, "\n".join((f"#{request} demo {self.password} {tail}", *commands, "#end")))

    def reply(self, *commands, **keys):
        return text_of(letter_to(FRIEND, self.send(*commands, **keys)))

    def works(self):
        return "login failed" not in self.send(request="check")[0]["Subject"]

    def types(self):
        return [kind["name"] for kind in self.race("Alpha").get("types", [])]


class Issuing(StandInTest):
    def test_the_password_goes_to_the_player_alone_and_is_not_kept(self):
        self.begin()
        letters = self.host.write("forger@example.org", f"#order demo alphapass\no temppass <{FRIEND}> 2")
        self.assertEqual(recipients(letters), [ALPHA, ALPHA, FRIEND])
        password = password_in(letter_to(ALPHA, letters, "stand-in"))
        self.assertEqual(sum(password in text_of(letter) for letter in letters), 1)
        self.assertEqual(files_holding(self.host, password), [])
        self.assertEqual([(one["last_turn"], one["address"], one["confirmed"])
                          for one in self.host.status()["races"][0]["stand_ins"]], [(1, FRIEND, False)])
        self.assertIn(f"up to turn 1: {FRIEND}, not confirmed", self.host.admin("status", "demo"))

    def test_mistakes_and_bounds(self):
        self.begin()
        self.host.admin("ban", "pest@example.org")
        for words, cause in (("0", "1 to 20"), ("21", "1 to 20"), ("2 3", "[TURNS] [ADDRESS]"),
                             ("mysecret1", "chooses"),
                             ("REMOVEALL 2", "REMOVEALL;"), ("a@b.org c@d.org", "[TURNS]"), ("a@", "plain address"),
                             ("mailer-daemon@example.org", "robots"), ("pest@example.org", "cannot be used")):
            self.assertRegex(" ".join(self.host.order("Alpha", f"O TEMPPASS {words}").split()),
                             f"Error: .*{re.escape(cause)}")
        self.host.write(ALPHA, "#check demo alphapass\nO TEMPPASS")
        self.assertNotIn("stand_ins", self.host.state())
        self.assertEqual(self.host.order("Alpha", "O TEMPPASS", "O TEMPPASS 20").count("Error:"), 0)
        self.assertEqual(self.host.order("Alpha", "O TEMPPASS 1", "O TEMPPASS").count("may have 3"), 1)
        self.assertEqual([one["last_turn"] for one in self.host.state()["stand_ins"]], [4, 19, 0])
        listing = self.host.order("Alpha", "O TEMPPASS REMOVEALL", "O TEMPPASS 7", "C")
        self.assertEqual(re.findall(r"Until turn (\d+)", listing), ["7"])

    def test_a_stored_one_counts_from_its_turn_and_is_not_issued_twice(self):
        self.begin()
        self.host.order("Alpha", "O TEMPPASS 2", "Z", turn=1)
        self.password = password_in(letter_to(ALPHA, self.host.turn(), "stand-in"))
        self.host.admin("rollback", "demo", 1)
        self.turns()
        self.assertEqual([one["last_turn"] for one in self.host.state()["stand_ins"]], [2])
        self.assertTrue(self.works())


class Powers(StandInTest):
    def test_its_order_runs_and_the_player_gets_a_copy(self):
        self.start()
        letters = self.send("D Lent 1 0 0 0 0", "Z", "ZL", sender="elsewhere@example.org")
        self.assertEqual(recipients(letters), [ALPHA, FRIEND, FRIEND])
        self.assertIn("D Lent", text_of(letter_to(ALPHA, letters, "from your stand-in: order")))
        for letter in letters:
            self.assertEqual(ALPHA in letter.as_string(), letter["To"] == ALPHA)
        self.assertEqual(self.types(), ["Lent"])
        self.assertIn("given by stand-in 1", self.host.admin("log", "demo"))
        for request, tail in (("check", ""), ("report", "turn 0"), ("simulate", ""), ("order", "turn x")):
            self.assertEqual(recipients(self.send(request=request, tail=tail)), [FRIEND])

    def test_what_it_cannot_order_now_or_later(self):
        self.start()
        self.host.order("Beta", 'O TREATY PROPOSE Alpha "PEACE"')
        self.host.order("Alpha", "O TRUSTON Gamma")
        barred = ("O PASS", "Option temppass", "O TEMPPASS REMOVEALL", f"O ADDR {ALPHA} {FRIEND}", "O TRUSTON Beta",
                  "O TRUSTOFF Gamma", "O TREATY SIGN 1", 'O TREATY PROPOSE Gamma "SIGHT"',
                  f"Q demo Alpha {self.password}", "Q demo Alpha alphapass")
        before = self.race("Alpha")
        for keys in ({}, {"request": "check"}, {"tail": "turn 1"}):
            self.assertEqual(self.reply(*barred, **keys).count("a stand-in cannot"), len(barred))
        self.assertEqual(self.race("Alpha"), before)
        ran = letter_to(FRIEND, self.host.turn(), "order in turn 1")
        self.assertEqual(text_of(ran).count("a stand-in cannot"), len(barred))
        self.assertIn("no password in demo", text_of(*self.host.write(FRIEND, "#reset demo")))

    def test_it_writes_no_letters(self):
        self.start()
        for head in ("#mail demo Beta demo {}", "#mail demo GM demo {}", "#wall demo {}", "#hypercast demo {} 1 2"):
            letter, = self.host.write(FRIEND, head.format(self.password) + "\nHello.")
            self.assertEqual(letter["To"], FRIEND)
            self.assertIn("only the race's own player", " ".join(text_of(letter).split()))

    def test_it_takes_no_q_back(self):
        self.start()
        self.accepted("Alpha", "Q demo Alpha alphapass")
        self.assertIn("cannot take back", self.reply())
        self.assertTrue(self.race("Alpha")["quit"])

    def test_it_reads_the_players_stored_orders_in_part_and_discards_only_its_own(self):
        self.start(f"3 {FRIEND}")
        self.host.order("Alpha", "D Mine 1 0 0 0 0", "O TEMPPASS next@example.org", f"N 99 {ALPHA}",
                        'O TREATY PROPOSE Beta "a plot"', turn=1)
        self.send("D Lent 1 0 0 0 0", tail="turn 1")
        self.assertIn("up to turn 2", self.reply("D Late 1 0 0 0 0", tail="turn 3"))
        self.assertRegex(self.host.order("Alpha", "C"), r"by a stand-in:\n> D Lent")
        listing = self.reply("C")
        self.assertRegex(listing, r"by the race's player:\n> D Mine")
        self.assertNotRegex(listing, "@|a plot")
        self.send("C 1", "C 5")
        self.assertNotIn("countermands", self.race("Alpha"))
        self.assertRegex(self.host.admin("log", "demo"), r"turn 1: 4 commands\n\s*#   D Mine")
        self.turns()
        self.assertEqual(self.types(), ["Mine"])
        self.host.admin("verify", "demo")

    def test_it_leaves_the_player_room_to_store(self):
        self.host.config.write_text(self.host.config.read_text() + "\n[limits]\nstored_orders = 2\n")
        self.start()
        self.send("D Lent 1 0 0 0 0", tail="turn 1")
        self.assertIn("the rest are the player's", " ".join(self.reply("D More 1 0 0 0 0", tail="turn 1").split()))
        self.host.order("Alpha", "D Mine 1 0 0 0 0", turn=1)
        self.turns()
        self.assertEqual(self.types(), ["Lent", "Mine"])

    def test_a_new_address_keeps_a_stored_removal(self):
        self.start()
        self.host.order("Alpha", "O TEMPPASS REMOVEALL", turn=1)
        self.host.admin("address", "demo", "Alpha", "moved@example.org")
        self.assertTrue(self.works())
        self.turns()
        self.assertFalse(self.works())

    def test_a_new_address_lets_it_take_no_q_back(self):
        self.start()
        self.host.order("Alpha", "Q demo Alpha alphapass")
        self.host.admin("address", "demo", "Alpha", "moved@example.org")
        self.send()
        self.assertTrue(self.race("Alpha")["leaving"])

    def test_it_cannot_use_up_the_players_letters(self):
        self.host.config.write_text(self.host.config.read_text() + "[limits]\nrace_letters = 2\n")
        self.start()
        self.assertEqual(["2 letters an hour" in self.reply(request="check") for _ in range(3)], [False, False, True])
        self.accepted("Alpha", "O NEWS NO")

    def test_each_password_is_blanked_in_the_others_texts(self):
        self.start()
        capital = self.password[0].upper() + self.password[1:]
        letters = [*self.host.write(ALPHA, f"#order demo alphapass\nPassword: {self.password}"),
                   *self.host.write(ALPHA, f"#order demo alphapass turn 2\nN 1 {capital}"),
                   *self.host.write(ALPHA, f"#mail demo Beta demo alphapass\nUse {self.password}."),
                   *self.host.write(ALPHA, f'#order demo alphapass\nO TREATY PROPOSE Beta "Use\\n{self.password}"'),
                   *self.send("N 1 alphapass", f"N 1 {self.password}")]
        kept = "".join((*map(text_of, letters), self.host.admin("log", "demo"), self.host.admin("export", "demo")))
        self.assertIn("Use ********.", kept)
        for password in (self.password, "alphapass"):
            self.assertNotIn(password.lower(), kept.lower())


class Mail(StandInTest):
    def test_reports_go_there_once_it_is_confirmed(self):
        self.start(confirm=False)
        self.assertEqual(recipients(self.host.turn()), [ALPHA, BETA, GAMMA])
        code = re.search(r"#confirm \w+", self.reply(request="check"))[0]
        again = re.search(r"#confirm \w+", self.reply(request="check"))[0]
        letters = self.host.write(FRIEND, code)
        self.assertEqual(recipients(letters), [ALPHA, FRIEND, FRIEND])
        letter_to(FRIEND, letters, "report for turn 1")
        self.assertIn("confirmed already", text_of(*self.host.write(FRIEND, again)))
        letters = self.host.turn()
        self.assertEqual(report_in(letter_to(FRIEND, letters)), report_in(letter_to(ALPHA, letters)))
        self.host.admin("rollback", "demo", 2)
        self.host.admin("schedule", "demo", "fri", "18:00")
        self.assertEqual(recipients(self.host.new_mail()).count(FRIEND), 2)

    def test_a_sender_is_a_stranger(self):
        self.host.config.write_text(self.host.config.read_text() + "[limits]\nanswers = 2\n")
        self.start("")
        self.assertEqual([recipients(self.send()) for _ in range(3)], [[ALPHA, FRIEND], [ALPHA, FRIEND], [ALPHA]])
        self.assertEqual([recipients(self.send(request=word, sender=ALPHA)) for word in ("order", "check")],
                         [[ALPHA], [ALPHA]])
        letter, = self.send(request="simulate", sender="victim@example.org")
        self.assertNotIn("#confirm", text_of(letter))
        self.host.write("victim@example.org", re.search(r"#stop \w+", text_of(letter))[0])
        self.assertEqual(self.send(request="check", sender="victim@example.org"), [])

    def test_codes_are_within_the_limits(self):
        self.host.config.write_text(self.host.config.read_text() + "[limits]\nanswers = 1\n")
        self.begin()
        letters = self.host.write(ALPHA, f"#order demo alphapass\nO TEMPPASS {FRIEND}\nO TEMPPASS {FRIEND}")
        self.assertEqual(sum("none goes to" in text_of(letter) for letter in letters), 1)
        self.host.order("Alpha", "O TEMPPASS REMOVEALL")
        self.assertIn("void", " ".join(map(text_of, self.host.confirm(letter_to(FRIEND, letters)))))

    def test_the_address_can_stop_it(self):
        self.start()
        letters = self.host.confirm(*self.host.write(FRIEND, "#stop"))
        self.assertIn("no longer comes here", text_of(letter_to(FRIEND, letters)))
        letter_to(ALPHA, letters, "has stopped")
        self.assertEqual(recipients(self.host.turn()), [ALPHA, BETA, GAMMA])
        self.assertEqual(recipients(self.send("D Lent 1 0 0 0 0")), [ALPHA])
        self.refused("Alpha", f"O TEMPPASS {FRIEND}")

    def test_a_race_that_has_left_has_no_report_to_send(self):
        self.begin()
        letters = self.host.write(ALPHA, f"#order demo alphapass\nO TEMPPASS {FRIEND}")
        self.host.admin("remove", "demo", "Alpha")
        self.host.new_mail()
        self.assertIn("has left the game", text_of(*self.host.confirm(letter_to(FRIEND, letters))))

    def test_the_game_master_hears_of_a_rival(self):
        self.begin()
        letters = self.host.write(ALPHA, f"#order demo alphapass\nO TEMPPASS {BETA}")
        letter_to("gm@example.org", self.host.confirm(letter_to(BETA, letters)), "stands in for another")


class Ending(StandInTest):
    def test_after_its_last_turn_and_for_good(self):
        self.start(f"2 {FRIEND}")
        letter_to(FRIEND, self.host.turn(), "report for turn 1")
        self.host.admin("rollback", "demo", 1)
        self.turns()
        self.assertTrue(self.works())
        self.assertIn("no longer stand in", letter_to(FRIEND, self.host.turn())["Subject"])
        self.host.admin("rollback", "demo", 1)
        self.assertNotIn(FRIEND, recipients(self.host.new_mail()))
        self.assertFalse(self.works())

    def test_every_other_way(self):
        ways = {"removal": lambda: self.host.order("Alpha", "O TEMPPASS REMOVEALL"),
                "O PASS": lambda: self.host.order("Alpha", "O PASS"),
                "reset": lambda: self.host.confirm(*self.host.write(ALPHA, "#reset demo")),
                "handover": lambda: self.host.admin("handover", "demo", "Alpha", "heir@example.org"),
                "bot": lambda: self.host.admin("bot", "demo", "Alpha"),
                "forgetting it": lambda: self.host.admin("forget", FRIEND),
                "forgetting the player": lambda: self.host.admin("forget", ALPHA)}
        self.password = "deputypass"
        self.world.data.update(
            stand_ins=[{"race": "Alpha", "password": self.password, "last_turn": 4, "address": FRIEND}],
            orders=[{"race": "Alpha", "turn": 1, "text": "D Lent 1 0 0 0 0\n", "stand_in": 1}])
        for name, end in ways.items():
            with self.subTest(name):
                self.host = Host()
                self.addCleanup(self.host.close)
                self.begin()
                end()
                self.host.new_mail()
                self.assertFalse(self.works())
                self.assertEqual(self.host.state()["orders"], [])

    def test_a_stored_removal_stops_its_order_for_the_same_turn(self):
        self.start()
        self.host.order("Alpha", "O TEMPPASS REMOVEALL", turn=1)
        self.send("D Lent 1 0 0 0 0", tail="turn 1")
        self.assertIn("no longer stand in", letter_to(FRIEND, self.host.turn())["Subject"])
        self.assertEqual(self.types(), [])

    def test_its_mail_that_has_not_left_goes_with_it(self):
        self.start()
        config = self.host.config.read_text()
        self.host.config.write_text(config.replace("maildir:out", "maildir:galaxy.conf/blocked"))
        self.host.attempt("galaxy-turn", "demo")
        self.host.attempt("galaxy-admin", "password", "demo", "Alpha")
        self.host.config.write_text(config)
        self.host.admin("flush")
        letters = self.host.new_mail()
        letter_to(ALPHA, letters, "report for turn 1")
        self.assertIn("no longer stand in", letter_to(FRIEND, letters)["Subject"])

    def test_erasure_leaves_no_trace_and_the_game_verifies(self):
        self.start()
        self.send("D Lent 1 0 0 0 0", f"Yours, {FRIEND}")
        self.turns()
        self.assertIn("stand-in of Alpha in demo", self.host.admin("forget", FRIEND))
        letter_to(ALPHA, self.host.new_mail(), "a stand-in has ended")
        self.assertEqual(files_holding(self.host, FRIEND), [])
        self.host.admin("verify", "demo")

    def test_its_password_is_nobody_elses(self):
        self.start()
        done = self.host.attempt("galaxy-admin", "password", "demo", "Beta", self.password)
        self.assertIn(b"a stand-in of demo has that password", done.stderr)


class Files(StandInTest):
    def test_export_and_import(self):
        self.start()
        appoint(self.host, "Beta")
        self.send("D Lent 1 0 0 0 0", "O PASS", tail="turn 1")
        state = self.host.state()
        self.host.admin("delete", "demo", "--yes")
        self.assertFalse(self.works())
        self.host.load(state)
        self.assertEqual(self.host.state(), state)
        self.assertIn("a stand-in cannot", text_of(letter_to(FRIEND, self.host.turn(), "order in")))
        self.assertEqual(self.types(), ["Lent"])

    def test_a_file_with_mistakes(self):
        good = {"race": "Alpha", "password": "deputypass", "last_turn": 3}
        order = {"race": "Beta", "turn": 1, "text": ""}
        self.world.data["races"][2] = {"name": "Gamma", "bot": "builder"}
        for keys, cause in (({"stand_ins": [{**good, "password": "betapass"}]}, "the same as"),
                            ({"stand_ins": [{**good, "confirmed": True}]}, '"address" is missing'),
                            ({"stand_ins": [{**good, "race": "Gamma"}]}, "played by the computer"),
                            ({"stand_ins": [{**good, "password": f"deputypass{i}"} for i in range(4)]}, "may have 3"),
                            ({"stand_ins": [good], "orders": [{**order, "stand_in": 1}]}, "this race's"),
                            ({"orders": [{**order, "stand_in": 1}]}, "this race's")):
            with self.assertRaisesRegex(AssertionError, cause):
                self.host.load({**self.world.data, **keys})

    def test_the_audit_gives_the_reports_and_the_record_holds_no_secret(self):
        self.start()
        self.send("D Lent 1 0 0 0 0", "P 1 Lent")
        self.send("N 1 Loan", tail="turn 1")
        self.turns()
        self.host.admin("announce", "demo", f"Found: {self.password}")
        self.host.admin("verify", "demo")
        self.host.new_mail()
        self.send("V Beta")
        self.accepted("Gamma", "V Beta")
        sent = report_in(letter_to(FRIEND, self.host.turn(), "last report"))
        record = self.host.admin("record", "demo")
        for secret in (self.password, FRIEND, "TEMPPASS", "stand-in"):
            self.assertNotIn(secret, record)
        self.assertEqual(audit(self.host.dir, record.encode(), "Alpha").stdout.decode().split(),
                         sent.replace(self.password, "[withheld]").split())

    def test_a_database_from_before_stand_ins(self):
        folder = Path(__file__).resolve().parents[1] / "formats" / "schema7-piece5-file1-record2"
        self.host.now = formats.NOW
        formats.install(self.host, folder)
        self.host.admin("flush")
        self.host.new_mail()
        self.password = appoint(self.host, "Gamma", FRIEND)
        self.assertIn("by the race's player:\n> D Later", self.reply("C"))
        server = Server(self.host)
        self.addCleanup(server.stop)
        alpha = Client(server)
        alpha.cookies = json.loads((folder / "web.json").read_text())["cookies"]
        self.assertEqual(alpha.get("/play/web/letters").status, 200)
        with database(self.host) as connection:
            self.assertEqual(damage(connection), [])


class Web(StandInTest):
    def test_the_options_page_issues_and_removes(self):
        self.begin()
        self.serve()
        self.host.order("Alpha", "@ AWAY 3")
        self.host.admin("ban", "pest@example.org")
        alpha = self.signed_in("Alpha")
        page = Page(alpha.get(OPTIONS))
        for fields in ({"turns": "21"}, {"address": "a@b.org\nO PASS"}, {"address": "pest@example.org"}):
            self.assertEqual(page.press(alpha, "stand-in's password", **fields).status, 400)
        self.assertEqual(page.press(alpha, "stand-in's password", address=f" {FRIEND} ").status, 303)
        password = password_in(letter_to(ALPHA, self.server.mail(2)))
        deputy = self.visitor().sign_in(password)
        self.assertIn("You stand in for Alpha in demo, until turn 5", Page(deputy.get(OPTIONS)).text)
        self.assertEqual([form["button"] for form in Page(deputy.get(OPTIONS)).forms], ["Save", "EnglishРусский"])
        self.assertIn("as a stand-in for Alpha", deputy.get("/sign-in?next=/play/demo").text)
        self.assertIn("@ AWAY 3 builder", self.race("Alpha")["standing_orders"])
        page = Page(alpha.get(OPTIONS + "?stand-ins=1"))
        self.assertIn(f"Until turn 5 is run. Not confirmed: {FRIEND}.", page.text)
        self.assertEqual(page.press(alpha, "Remove 1 stand-in").status, 303)
        self.assertEqual([client.get("/play/demo/state").status for client in (deputy, alpha)], [401, 200])

    def test_a_program(self):
        self.start()
        self.serve()
        path = "/api/games/demo/order?turn=0"
        self.program("Alpha").post(path, f"N 99 {ALPHA}", key="1")
        deputy = Client(self.server, self.password)
        answer = deputy.post(path, "D Lent 1 0 0 0 0\nO PASS", key="1").json
        self.assertEqual([command["ok"] for command in answer["commands"]], [True, False])
        deputy.post("/api/games/demo/check", "ZL")
        self.assertIn("D Lent", text_of(letter_to(ALPHA, letters := self.server.all_mail())))
        self.assertEqual(len(letters), 1)
        self.host.admin("ban", FRIEND)
        self.assertEqual(deputy.post(path).status, 403)

    def test_its_address_opens_nothing_and_a_browser_is_who_signed_in_last(self):
        self.start()
        self.serve()
        self.visitor().form("/sign-in/address", address=FRIEND)
        self.assertEqual(self.server.all_mail(), [])
        browser = self.signed_in("Alpha").sign_in(self.password)
        self.assertEqual(browser.get("/play/demo/address").status, 403)
        self.assertEqual(browser.sign_in("alphapass").get("/play/demo/address").status, 200)
        one, other = (self.visitor().sign_in(self.password) for _ in range(2))
        one.form("/sign-out", everywhere="on")
        self.assertEqual([client.get("/play/demo/state").status for client in (other, browser)], [401, 200])

    def test_a_form_or_draft_does_not_pass_from_it_to_the_player(self):
        self.start()
        self.serve()
        browser = Client(self.server)
        browser.form("/sign-in/password", game="demo", password=self.password)
        page, state = Page(browser.get("/play/demo/options")), browser.get("/play/demo/state").json
        browser.form("/sign-in/password", game="demo", password="alphapass")
        self.assertEqual(page.press(browser, "Save").status, 409)
        self.assertEqual(browser.post(f"/play/demo/order?turn=0&position={state['position']}", "V Beta").status, 409)

    def test_a_practice_game_has_none(self):
        self.serve()
        visitor = self.visitor()
        visitor.form("/practice/new")
        command, = visitor.post("/practice/order?turn=0", "O TEMPPASS").json["commands"]
        self.assertIn("gets no mail", command["message"])
