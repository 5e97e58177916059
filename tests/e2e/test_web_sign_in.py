"""Signing in and out, and a change of address in a browser."""

import re
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from host import World, letter_to, password_in, recipients, text_of
from web import Client, WebTest

ALPHA = "alpha@example.org"
NEW = "new@example.net"
ADDRESS_PAGE = "/play/demo/address"
REPORT = "/api/games/demo/report"


def code_in(letter):
    return re.search(r"^    (\w{4} \w{4})$", text_of(letter), re.MULTILINE)[1]


def link_in(letter):
    return re.search(r"^http\S+/sign-in/link#\S+$", text_of(letter), re.MULTILINE)[0]


class SignInTest(WebTest):
    SETTINGS = ""

    def setUp(self):
        super().setUp()
        self.host.now = "2030-01-01T12:00:00Z"
        self.begin()
        self.serve(self.SETTINGS)

    def admin(self, *words):
        """Returns the letters that it has caused."""
        self.host.admin(*words)
        return self.host.new_mail()

    def race_of(self, browser, game="demo"):
        """None if it is not signed in."""
        page = browser.get(f"/play/{game}/address")
        if page.status == 303:
            return None
        return re.search(r"The mail of race (\w+) goes", page.text)[1]

    def ask(self, browser, address=ALPHA, **fields):
        reply = browser.form("/sign-in/address", address=address, **fields)
        self.assertEqual(reply.location, "/sign-in/code")

    def letter(self, browser, address=ALPHA, **fields):
        self.ask(browser, address, **fields)
        return letter_to(address.strip().lower(), self.server.mail())

    def sql(self, statement):
        with closing(sqlite3.connect(self.host.dir / "galaxy.db")) as database:
            return database.execute(statement).fetchall()

    def dump(self):
        with closing(sqlite3.connect(self.host.dir / "galaxy.db")) as database:
            return "\n".join(database.iterdump())


class ByPassword(SignInTest):
    def test_a_link_in_a_report_leads_to_the_form_and_back(self):
        browser = self.visitor()
        form = browser.follow(browser.get(ADDRESS_PAGE + "?turn=3"))
        self.assertRegex(form.text, r'name="game"[^>]*value="demo"')
        wanted = re.search(r'name="next" value="([^"]*)"', form.text)[1]
        reply = browser.form("/sign-in/password", game=" Demo ", password="alphapass ", next=wanted)
        self.assertEqual(reply.location, ADDRESS_PAGE + "?turn=3")
        self.assertEqual(self.race_of(browser), "Alpha")
        for attribute in ("Secure", "HttpOnly", "SameSite=Lax"):
            self.assertIn(attribute, reply.headers["Set-Cookie"])

    def test_it_goes_on_only_to_a_page_of_this_site_that_it_opens(self):
        for wanted in ("https://example.net/", "//example.net", "/\\example.net", "@example.net", "/a\r\nX: y",
                       "/a\n", "/" + "a" * 400, "/play/other"):
            reply = self.visitor().form("/sign-in/password", game="demo", password="alphapass", next=wanted)
            self.assertEqual(reply.headers["Location"], self.server.url + "/play/demo", wanted)

    def test_a_wrong_one_brings_the_form_back_without_it(self):
        browser = self.visitor()
        for game, password in (("demo", "ALPHAPASS"), ("other", "alphapass")):
            reply = browser.form("/sign-in/password", game=game, password=password)
            self.assertEqual(reply.status, 401)
            self.assertIn("the game or the password is wrong", reply.text)
            self.assertIn(f'value="{game}"', reply.text)
            self.assertNotIn(password, reply.text)
        self.assertEqual(browser.cookies, {})
        self.assertEqual(self.host.admin("log").count("failed login from 127.0.0.1"), 2)

    def test_a_browser_is_told_which_games_it_has(self):
        self.host.load(World("other").data)
        browser = self.signed_in("Alpha")
        self.assertIn("signed in, but not to other", browser.follow(browser.get("/play/other/address")).text)
        self.assertIn("no game of that name", browser.follow(browser.get("/play/none/address")).text)
        self.assertIn("signed in to demo as Alpha", browser.get("/sign-in?next=/play/demo").text)

    def test_a_form_of_a_browser_that_is_signed_out_does_nothing(self):
        reply = self.visitor().form(ADDRESS_PAGE, address=NEW)
        self.assertEqual(reply.status, 401)
        self.assertIn("othing was done", reply.text)
        self.assertNotIn(NEW, reply.text)

    def test_the_viewers_requests_are_refused_in_json(self):
        reply = self.visitor().get("/play/demo/state")
        self.assertEqual((reply.status, reply.json["code"]), (401, "signed_out"))

    def test_each_sign_in_renews_the_token_and_keeps_the_other_games(self):
        self.host.load(World("other").data)
        browser, copy = self.signed_in("Alpha"), self.visitor()
        copy.cookies = dict(browser.cookies)
        browser.sign_in("betapass", "other")
        self.assertEqual([self.race_of(browser), self.race_of(browser, "other"), self.race_of(copy)],
                         ["Alpha", "Beta", None])
        self.assertEqual(self.race_of(browser.sign_in("gammapass")), "Gamma")
        self.assertNotIn(browser.cookies["galaxy"], self.dump())


class ByLetter(SignInTest):
    def test_a_code_opens_all_the_seats_once_and_only_in_the_browser_that_asked(self):
        self.host.load(World("other").data)
        browser, other = self.visitor(), self.visitor()
        letter = self.letter(browser, " Alpha@Example.org ", next="/play/other")
        self.ask(other, "nobody@example.org")
        for stranger in (other, self.visitor()):
            self.assertEqual(stranger.form("/sign-in/code", code=code_in(letter)).status, 400)
        reply = browser.form("/sign-in/code", code=" " + code_in(letter).lower().replace(" ", " - "))
        self.assertEqual(reply.location, "/play/other")
        self.assertEqual([self.race_of(browser), self.race_of(browser, "other")], ["Alpha", "Alpha"])
        self.assertEqual(browser.get("/sign-in/code").location, "/play")
        self.assertIn("keeps no cookies", self.visitor().get("/sign-in/code").text)
        self.assertEqual(browser.form("/sign-in/code", code=code_in(letter)).status, 400)
        self.assertEqual(other.form("/sign-in/link", link=link_in(letter)).status, 400)

    def test_a_link_works_once_in_any_browser_and_only_by_its_button(self):
        browser, other = self.visitor(), self.visitor()
        letter = self.letter(browser)
        link = link_in(letter)
        self.assertIn("inside your mail app", other.get("/sign-in/link").text)
        self.assertNotIn("inside your mail app", browser.get("/sign-in/link").text)
        for spoilt in (link.replace("alpha", "beta"), link[:link.index("#") + 20], ""):
            self.assertEqual(other.form("/sign-in/link", link=spoilt).status, 400)
        self.assertEqual(other.form("/sign-in/link", link=link).location, "/play")
        self.assertEqual(self.race_of(other), "Alpha")
        self.assertEqual(self.visitor().form("/sign-in/link", link=link).status, 400)
        self.assertEqual(browser.form("/sign-in/code", code=code_in(letter)).status, 400)

    def test_the_database_keeps_no_secret(self):
        browser = self.visitor()
        letter = self.letter(browser)
        self.server.stop()
        dump, token = self.dump(), re.search(r"#(\w+)", link_in(letter))[1]
        for secret in (token, code_in(letter), code_in(letter).replace(" ", ""), *browser.cookies.values()):
            self.assertNotIn(secret, dump)
            self.assertNotIn(secret.encode().hex().upper(), dump)

    def test_five_wrong_tries_void_the_code_but_not_the_link(self):
        for tries, status in ((4, 303), (5, 400)):
            browser = self.visitor()
            letter = self.letter(browser)
            self.assertIn("has 8 Latin letters", browser.form("/sign-in/code", code="ABC").text)
            for _ in range(tries):
                browser.form("/sign-in/code", code="0000 0000")
            self.assertEqual(browser.form("/sign-in/code", code=code_in(letter)).status, status)
        self.assertEqual(browser.form("/sign-in/link", link=link_in(letter)).status, 303)

    def test_both_last_for_fifteen_minutes(self):
        early, late = self.visitor(), self.visitor()
        first, second = self.letter(early), self.letter(late)
        self.server.restart("2030-01-01T12:14:59Z")
        self.assertEqual(early.form("/sign-in/code", code=code_in(first)).status, 303)
        self.server.restart("2030-01-01T12:15:00Z")
        self.assertEqual(late.form("/sign-in/code", code=code_in(second)).status, 400)
        self.assertEqual(late.form("/sign-in/link", link=link_in(second)).status, 400)

    def test_after_asking_twice_either_letter_works_but_not_both(self):
        browser = self.visitor()
        first, second = self.letter(browser), self.letter(browser)
        self.assertEqual(browser.form("/sign-in/code", code=code_in(first)).status, 303)
        self.assertEqual(browser.form("/sign-in/link", link=link_in(second)).status, 400)

    def test_known_unknown_and_banned_addresses_get_the_same_pages(self):
        self.admin("ban", "beta@example.org")
        seen = []
        for address in (ALPHA, "nobody@example.org", "beta@example.org"):
            browser = self.visitor()
            self.ask(browser, address)
            replies = [browser.get("/sign-in/code")] + [browser.form("/sign-in/code", code="0" * 8) for _ in range(6)]
            seen.append([(reply.status, reply.text.replace(address, "X")) for reply in replies])
        self.assertEqual(seen[1:], seen[:1] * 2)
        self.assertEqual(recipients(self.server.all_mail()), [ALPHA])

    def test_what_is_no_address_is_refused(self):
        reply = self.visitor().form("/sign-in/address", address="alpha\nBcc: x@example.net")
        self.assertEqual(reply.status, 400)
        self.assertIn("such as name@example.org", reply.text)

    def test_a_stranger_can_neither_flood_a_mailbox_nor_leave_it_without_a_link(self):
        stranger = self.visitor()
        for _ in range(8):
            self.ask(stranger)
        mine = self.server.all_mail()
        self.assertEqual(recipients(mine), [ALPHA] * 6)
        # Nor by using up a code of their own in the same browser.
        stranger.form("/sign-in/code", code=code_in(self.letter(stranger, "beta@example.org")))
        self.assertEqual(self.visitor().form("/sign-in/link", link=link_in(mine[0])).status, 303)
        self.ask(stranger)
        self.assertEqual(len(self.server.mail()), 1)
        self.server.restart("2030-01-01T12:15:00Z")
        owner = self.visitor()
        self.assertEqual(owner.form("/sign-in/code", code=code_in(self.letter(owner))).status, 303)

    def test_one_client_may_ask_sixty_times_at_once(self):
        statuses = [self.visitor().form("/sign-in/address", address="x").status for _ in range(61)]
        self.assertEqual(statuses, [400] * 60 + [429])

    def test_a_link_does_not_open_a_seat_that_has_moved_since(self):
        link = link_in(self.letter(self.visitor()))
        self.admin("handover", "demo", "Alpha", NEW)
        self.assertEqual(self.visitor().form("/sign-in/link", link=link).status, 400)

    def test_of_two_seats_in_a_game_it_keeps_the_one_in_use_or_else_opens_the_first_living(self):
        self.host.write(ALPHA, f"#order demo betapass\nO ADDR beta@example.org {ALPHA}\n#end")

        def opened(browser):
            browser.form("/sign-in/code", code=code_in(self.letter(browser)))
            return self.race_of(browser)

        self.assertEqual([opened(self.visitor()), opened(self.signed_in("Beta"))], ["Alpha", "Beta"])
        self.admin("remove", "demo", "Alpha")
        self.assertEqual(opened(self.signed_in("Alpha")), "Beta")

    def test_an_applicant_stays_signed_in_through_approval_and_the_start(self):
        self.admin("create", "club", "--approval", "--races", "2")
        self.host.confirm(self.host.write(NEW, "#join club\nRace: Delta\n#end")[0])
        browser = self.visitor()
        browser.form("/sign-in/code", code=code_in(self.letter(browser, NEW)))
        self.admin("approve", "club", "Delta")
        self.admin("add", "club", "Robot", "--bot")
        self.admin("start", "club")
        self.assertEqual(self.race_of(browser, "club"), "Delta")


class Allowance(SignInTest):
    def test_strangers_cannot_use_up_the_first_letters_and_no_dead_link_is_sent(self):
        self.host.config.write_text(self.host.config.read_text().replace("maildir:out", "maildir:out\ndaily = 40"))
        self.server.restart()
        stranger = self.visitor("127.0.0.2")
        for number in range(12):
            stranger.form("/standby", address=f"nobody{number}@example.net")
        for _ in range(5):
            self.ask(stranger, "beta@example.org")
        sent = recipients(self.server.all_mail())
        self.assertEqual((len(sent), sent.count("beta@example.org")), (40 // 4 + 3, 3))
        self.assertTrue(link_in(self.letter(self.visitor())))
        self.server.stop()
        self.assertEqual({letter["Subject"].rpartition(": ")[2] for letter in self.host.cron("2030-01-02T12:30:00Z")
                          if "code" in text_of(letter)}, {"please confirm"})


class Ending(SignInTest):
    def test_a_new_password_voids_a_link_that_was_mailed_before(self):
        link, browser = link_in(self.letter(self.visitor())), self.visitor()
        self.admin("password", "demo", "Alpha")
        self.assertEqual((browser.form("/sign-in/link", link=link).status, self.race_of(browser)), (400, None))

    def test_signing_out_ends_the_token_and_everywhere_ends_the_others_too(self):
        first, second, third, beta = (self.signed_in(race) for race in ("Alpha", "Alpha", "Alpha", "Beta"))
        link, token = link_in(self.letter(self.visitor())), dict(first.cookies)
        self.assertIn('name="everywhere"', first.get("/sign-out").text)
        self.assertEqual(self.race_of(first), "Alpha")
        self.assertIn("not signed in", first.follow(first.form("/sign-out")).text)
        self.assertEqual(first.cookies, {})
        first.cookies = token
        self.assertEqual([self.race_of(each) for each in (first, second)], [None, "Alpha"])
        second.form("/sign-out", everywhere="on")
        self.assertEqual([self.race_of(each) for each in (third, beta)], [None, "Beta"])
        self.assertEqual(first.form("/sign-in/link", link=link).status, 400)

    def test_what_the_game_master_does_to_a_seat_ends_it_for_good(self):
        self.host.turn()
        password, other = "alphapass", self.signed_in("Beta")
        for words in (("address", "demo", "Alpha", NEW), ("password", "demo", "Alpha"),
                      ("handover", "demo", "Alpha", NEW), ("forget", NEW)):
            browser = self.visitor().sign_in(password)
            for letter in self.admin(*words):
                password = password_in(letter) if "\nPassword: " in text_of(letter) else password
            self.assertIsNone(self.race_of(browser), words)
        self.admin("rollback", "demo", "1")
        self.assertEqual([self.race_of(browser), self.race_of(other)], [None, "Beta"])
        self.admin("delete", "demo", "--yes")
        self.assertEqual(self.sql("SELECT * FROM device"), [])
        self.begin()
        self.assertIsNone(self.race_of(other))

    def test_a_new_password_by_mail_ends_it(self):
        browser = self.signed_in("Alpha")
        self.host.order("Alpha", "O PASS")
        self.assertIsNone(self.race_of(browser))

    def test_forgetting_leaves_no_trace_of_a_letter(self):
        self.letter(self.visitor())
        self.ask(self.visitor())
        self.server.stop()
        self.admin("forget", ALPHA)
        self.assertNotIn("alpha@", self.dump())

    def test_no_restored_backup_brings_it_back(self):
        browser, database = self.signed_in("Alpha"), self.host.dir / "galaxy.db"
        self.admin("backup", self.host.dir / "backup.db")
        self.server.stop()
        self.admin("restored")
        self.server.start()
        self.assertIsNone(self.race_of(browser))
        self.server.stop()
        for path in self.host.dir.glob("galaxy.db-[ws][ah][lm]"):
            path.unlink()
        shutil.copy(self.host.dir / "backup.db", database)
        self.server.start()
        self.assertIsNone(self.race_of(browser))

    def test_a_device_lasts_while_it_is_used_and_400_days_more(self):
        used, unused = self.signed_in("Alpha"), self.signed_in("Beta")
        self.server.restart("2031-01-01T12:00:00Z")
        with closing(sqlite3.connect(self.host.dir / "galaxy.db")) as writer:
            writer.execute("BEGIN IMMEDIATE")
            self.assertEqual(self.race_of(used), "Alpha")
        self.assertIn(f"Max-Age={400 * 24 * 3600}", used.get(ADDRESS_PAGE).headers["Set-Cookie"])
        self.assertIsNone(used.get(ADDRESS_PAGE).headers["Set-Cookie"])
        self.server.restart("2031-03-01T12:00:00Z")
        self.assertEqual([self.race_of(used), self.race_of(unused)], ["Alpha", None])
        # Cron believes such a jump of the clock only after an hour.
        for self.host.now in ("2031-03-01T12:00:00Z", "2031-03-01T13:05:00Z", "2031-03-01T13:10:00Z"):
            self.host.attempt("galaxy-turn")
        self.assertEqual(self.sql("SELECT count(*) FROM device"), [(1,)])


class Guessing(SignInTest):
    SETTINGS = "[limits]\nweb_guesses = 3"

    def status(self, password, address="127.0.0.1"):
        return Client(self.server, password, address).get(REPORT).status

    def test_a_bearer_is_read_in_any_case_and_told_what_is_wanted(self):
        self.assertEqual(self.visitor().get(REPORT, {"Authorization": "bEARER  alphapass"}).status, 200)
        for header in (None, "Basic YTpi", "Bearer guess"):
            reply = self.signed_in("Alpha").get(REPORT, {"Authorization": header})
            self.assertEqual((reply.status, reply.headers["WWW-Authenticate"].split()[0]), (401, "Bearer"))
        self.assertEqual(self.host.admin("log").count("failed login"), 1)

    def test_parallel_guesses_keep_to_the_limit_and_lock_out_no_owner(self):
        browser, newcomer = self.signed_in("Alpha"), self.visitor()
        with ThreadPoolExecutor(12) as pool:
            self.assertEqual(sorted(pool.map(self.status, (f"guess{n}" for n in range(12)))), [401] * 3 + [429] * 9)
        self.assertEqual([self.status("alphapass"), self.status("alphapass", "127.0.0.2")], [429, 200])
        refused = newcomer.form("/sign-in/password", game="demo", password="alphapass")
        self.assertEqual(refused.status, 429)
        self.assertGreater(int(refused.headers["Retry-After"]), 0)
        newcomer.form("/sign-in/code", code=code_in(self.letter(newcomer)))
        self.assertEqual([self.race_of(browser), self.race_of(newcomer)], ["Alpha", "Alpha"])

    def test_right_passwords_and_one_stale_one_use_nothing_up(self):
        self.assertEqual(self.status("guess"), 401)
        passwords = ["alphapass", "oldpass"] * 20
        with ThreadPoolExecutor(20) as pool:
            self.assertEqual(list(pool.map(self.status, passwords)), [200, 401] * 20)


class Moving(SignInTest):
    def setUp(self):
        super().setUp()
        self.browser = self.signed_in("Alpha")

    def code(self, address=NEW):
        page = self.browser.follow(self.browser.form(ADDRESS_PAGE, address=address))
        self.assertIn('name="code"', page.text)
        return code_in(letter_to(address, self.server.mail()))

    def confirm(self, code):
        return self.browser.form(ADDRESS_PAGE + "/code", code=code)

    def test_it_waits_for_the_code_and_then_is_an_order_as_by_mail(self):
        other, code = self.signed_in("Alpha"), self.code()
        self.assertEqual(other.form(ADDRESS_PAGE + "/code", code=code).status, 400)
        self.assertEqual(self.browser.form("/sign-in/code", code=code).status, 400)
        self.assertIn("4 more tries", self.confirm("0" * 8).text)
        self.assertEqual(self.race("Alpha")["address"], ALPHA)
        self.assertRegex(self.browser.follow(self.confirm(code)).text, f"goes to {NEW}.*\\n.*has been changed")
        self.assertIsNone(self.race_of(other))
        letters = self.server.mail(2)
        self.assertIn("changed in a browser", text_of(letter_to(ALPHA, letters)))
        self.assertIn("O ADDR", self.host.admin("log", "demo"))
        self.host.admin("verify", "demo")
        self.host.write(NEW, re.search(r"#stop \w+", text_of(letter_to(NEW, letters)))[0])
        self.assertEqual((self.race("Alpha")["address"], self.race_of(self.browser)), (ALPHA, None))

    def test_it_takes_a_fresh_sign_in(self):
        self.server.restart("2030-01-01T12:15:00Z")
        self.assertIn(f"/sign-in?next={ADDRESS_PAGE}", self.browser.get(ADDRESS_PAGE).text)
        self.assertEqual(self.browser.form(ADDRESS_PAGE, address=NEW).status, 403)
        self.browser.sign_in("alphapass")
        self.assertEqual(self.confirm(self.code()).status, 303)

    def test_a_code_does_not_outlast_the_password(self):
        code = self.code()
        self.admin("password", "demo", "Alpha", "otherpass")
        self.browser.sign_in("otherpass")
        self.assertEqual((self.confirm(code).status, self.race("Alpha")["address"]), (400, ALPHA))

    def test_an_unfit_address_gets_no_letter(self):
        self.admin("ban", "banned@example.net")
        for address, cause in (("a b", "such as"), (ALPHA.upper(), "already"), ("banned@example.net", "cannot be used"),
                               ("postmaster@example.net", "cannot be used")):
            reply = self.browser.form(ADDRESS_PAGE, address=address)
            self.assertEqual(reply.status, 400)
            self.assertIn(cause, reply.text)
        self.assertEqual(self.server.all_mail(), [])

    def test_a_change_that_fails_is_no_order(self):
        code = self.code()
        self.admin("ban", NEW)
        self.assertIn("cannot be used", self.confirm(code).text)
        self.assertNotIn("O ADDR", self.host.admin("log", "demo"))

    def test_a_race_cannot_flood_mailboxes(self):
        addresses = [NEW] * 6 + [f"other{n}@example.net" for n in range(5)]
        statuses = [self.browser.form(ADDRESS_PAGE, address=address).status for address in addresses]
        self.assertEqual(statuses, [303] * 5 + [429] + [303] * 4 + [429])

    def test_a_race_that_is_out_must_ask_the_game_master(self):
        code = self.code()
        self.admin("remove", "demo", "Alpha")
        self.assertIn("gm@example.org", self.browser.get(ADDRESS_PAGE).text)
        self.assertEqual([self.browser.form(ADDRESS_PAGE, address=NEW).status, self.confirm(code).status], [400, 400])
