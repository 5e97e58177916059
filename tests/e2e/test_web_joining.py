"""Joining, standing by and withdrawing through the club's forms."""

import fcntl
import re

from host import GM, letter_to, password_in, recipients, text_of
from web import WebTest

ANN, BOB = "ann@example.org", "bob@example.org"


class FormTest(WebTest):
    def apply(self, race="Otters", address=ANN, game="new", client=None, **more):
        return (client or self.visitor()).form(f"/games/{game}/join", race=race, address=address, **more)

    def code_after(self, reply, address=ANN):
        """That of the letter which an accepted form has had mailed."""
        self.assertEqual(reply.location, "/confirm?sent", reply.text)
        letter = letter_to(address, self.server.mail(), "please confirm")
        return re.search(rf"^{self.server.url}/confirm#(\w+)$", text_of(letter), re.MULTILINE)[1]

    def races(self, game="new"):
        return [seat["name"] for seat in self.host.status(game)["races"]]

    def assert_refused(self, reply, words, status=400):
        self.assertEqual(reply.status, status, reply.text)
        self.assertIn(words, re.search(r'role="alert">(.*)', reply.text)[1])


class Joining(FormTest):
    def open(self, *options, settings=""):
        self.host.admin("create", "new", "--races", 2, *options)
        self.serve(settings)

    def test_a_code_gives_the_seat_and_signs_the_browser_in_and_the_last_one_starts_the_game(self):
        self.open("--auto-start")
        ann, bob = self.visitor(), self.visitor()
        code = self.code_after(self.apply(" Otters ", f" {ANN} ", news="on"))
        self.assertIn("Check your mail", ann.get("/confirm?sent").text)
        self.assertEqual(ann.get(f"/confirm?code={code}").status, 200)
        self.assertEqual(self.races(), [])
        self.assertEqual(ann.form("/confirm", code=f" #confirm {code.lower()} ").location, "/play")
        self.assertTrue(password_in(letter_to(ANN, self.server.mail(), "welcome")))
        self.assertIn("My games", ann.get("/").text)
        self.assert_refused(bob.form("/confirm", code=code), "wrong, used")
        self.assertEqual(bob.cookies, {})

        late = self.code_after(self.apply("Late", "late@example.org"), "late@example.org")
        bob.form("/confirm", code=f"{self.server.url}/confirm#{self.code_after(self.apply('Herons', BOB), BOB)}")
        self.assertEqual([client.get("/play/new/state").json["race"] for client in (ann, bob)], ["Otters", "Herons"])
        self.assertEqual([race.get("news", True) for race in self.host.state("new")["races"]], [True, False])
        self.assert_refused(self.visitor().form("/confirm", code=late), "new has started")
        self.assert_refused(self.apply("Later", "later@example.org"), "new has started")
        self.host.admin("end", "new")
        self.assert_refused(self.apply("Later", "later@example.org"), "takes no more races")

    def test_a_strangers_code_does_not_replace_the_browsers_seat(self):
        self.open("--auto-start")
        ann = self.visitor()
        for race, address in (("Otters", ANN), ("Herons", BOB)):
            ann.form("/confirm", code=self.code_after(self.apply(race, address), address))
            self.server.all_mail()
        self.assertEqual(ann.get("/play/new/state").json["race"], "Otters")

    def test_the_letter_can_be_answered_by_mail_and_only_it_tells_who_has_joined(self):
        self.open()
        first = self.apply()
        letter = self.server.mail()[0]
        spare = self.code_after(self.apply("Spare"))
        self.host.confirm(letter)
        self.assertEqual(self.races(), ["Otters"])
        again = self.apply("Herons")
        self.assertEqual((again.status, again.location, again.body), (first.status, first.location, first.body))
        self.assertIn("has already joined new", text_of(letter_to(ANN, self.server.mail(), "refused")))
        browser = self.visitor()
        self.assert_refused(browser.form("/confirm", code=spare), "already joined")
        self.assertEqual((browser.cookies, self.races()), ({}, ["Otters"]))

    def test_a_refused_form_comes_back_as_text_and_mails_nothing(self):
        self.open(settings="[limits]\nweb_guesses = 1")
        self.host.admin("add", "new", "Taken", BOB)
        self.host.admin("ban", "*@spam.example")
        self.host.new_mail()
        reply = self.apply('"><script>', "a'b@example.org")
        self.assert_refused(reply, "only Latin letters")
        self.assertIn('value="&quot;&gt;&lt;script&gt;"', reply.text)
        self.assertNotIn("<script>", reply.text)
        self.assertNotIn(" checked", reply.text)
        self.assert_refused(self.apply("taken"), "already has a race called Taken")
        self.assert_refused(self.apply(address=f"{ANN}\nBcc: {BOB}"), "must be a bare one")
        self.assert_refused(self.apply(address="x@spam.example"), "cannot be used")
        self.assert_refused(self.apply(game="none"), "no game of that name", 404)
        self.assert_refused(self.visitor().form("/standby", address="nobody"), "must be a bare one")
        self.assertEqual(self.apply().status, 303)
        self.assertEqual(recipients(self.server.all_mail()), [ANN])

    def test_an_application_waits_for_approval_and_can_be_withdrawn(self):
        self.open("--approval")
        browser = self.visitor()
        self.assertIn('name="remark"', browser.get("/games/new").text)
        reply = browser.form("/confirm", code=self.code_after(self.apply(remark="I know\r\nthe rules")))
        self.assertIn("waits for the game master", browser.follow(reply).text)
        self.assertEqual(browser.cookies, {})
        self.assertIn("I know the rules", text_of(letter_to(GM, self.server.mail(2))))

        self.assertIn('action="/games/new/withdraw"', browser.get("/games/new/withdraw").text)
        self.assertEqual(browser.form("/withdraw", address=BOB).location, "/confirm?sent")
        letter_to(BOB, self.server.mail(), "nothing to withdraw")
        reply = browser.form("/confirm", code=self.code_after(browser.form("/games/new/withdraw", address=ANN)))
        self.assertIn("withdrawal is confirmed", browser.follow(reply).text)
        self.assertIn("your application to new as Otters", text_of(letter_to(ANN, self.server.mail(2))))
        self.assertNotEqual(self.host.attempt("galaxy-admin", "approve", "new", "Otters").returncode, 0)
        self.assertEqual([browser.get(path).status for path in ("/games/none/withdraw", "/confirmed/x")], [404, 404])

    def test_a_team_needs_its_password_and_only_one_is_hashed_at_a_time(self):
        self.host.admin("create", "new", "--rules", "team")
        self.serve("[limits]\nweb_guesses = 3")
        self.assertIn('name="team_password"', self.visitor().get("/games/new").text)
        self.assert_refused(self.apply(team="Red"), "give a team and its password")
        self.visitor().form("/confirm", code=self.code_after(self.apply(team="Red", team_password="sesame")))
        self.server.mail()
        with next(self.host.dir.glob("*team-password*")).open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self.assert_refused(self.apply("Herons", BOB, team="Red", team_password="sesame"), "is being checked", 429)
        wrong = self.apply("Herons", BOB, team="red", team_password="guessed")
        self.assert_refused(wrong, "not its password")
        self.assertNotIn("guessed", wrong.text)
        self.visitor().form("/confirm", code=self.code_after(
            self.apply("Herons", BOB, team="red", team_password="sesame"), BOB))
        self.assertIn("Team:     Red", text_of(self.server.mail()[0]))
        self.assert_refused(self.apply("Third", "c@example.org", team="Red", team_password="x"), "too many", 429)

    def test_neither_a_mailbox_nor_the_codes_can_be_flooded(self):
        self.open(settings="[limits]\nweb_guesses = 3\nanswers = 2")
        self.assertEqual([self.apply(address=f"ann+{n}@example.org").status for n in range(4)], [303, 303, 303, 429])
        self.assertEqual(self.visitor().form("/standby", address=BOB).status, 429)
        other = self.visitor("127.0.0.2")
        self.assertEqual([other.form(path, address=ANN).status for path in ("/standby", "/withdraw")], [303, 303])
        letters = self.server.all_mail()
        self.assertEqual(recipients(letters), ["ann+0@example.org", "ann+1@example.org"])
        code = re.search(r"#confirm (\w+)", text_of(letters[0]))[1]
        self.assertEqual([self.visitor().form("/confirm", code=guess).status for guess in ("A", "B", "", code)],
                         [400, 400, 400, 429])
        self.assertEqual(other.form("/confirm", code=code).location, "/play")


class RunningGame(FormTest):
    def setUp(self):
        super().setUp()
        self.begin()
        self.serve()

    def test_a_vacant_seat_is_taken_over_and_the_next_person_stands_by(self):
        self.host.admin("vacate", "demo", "Beta")
        self.host.new_mail()
        ann, bob, alpha = self.visitor(), self.visitor(), self.visitor()
        front = ann.get("/").text
        self.assertIn("1 race needs a player", front)
        self.assertNotIn("Beta", front + ann.get("/games/demo").text + ann.get("/games/demo/standby").text)
        codes = [self.code_after(ann.form(path, address=address), address) for path, address in
                 (("/games/demo/standby", "alpha@example.org"), ("/games/demo/standby", ANN), ("/standby", BOB),
                  ("/games/demo/standby", "late@example.org"))]
        self.assertEqual(alpha.form("/confirm", code=codes[0]).location, "/confirmed/standby")
        self.assertEqual(ann.form("/confirm", code=codes[1]).location, "/play")
        self.assertEqual(ann.get("/play/demo/state").json["race"], "Beta")
        self.assertIn("on the list", bob.follow(bob.form("/confirm", code=codes[2])).text)
        self.assertEqual((alpha.cookies, bob.cookies), ({}, {}))
        self.assertIn(BOB, self.host.admin("vacancies"))
        self.assertNotIn("Seats to take over", ann.get("/").text)
        self.host.admin("end", "demo")
        self.assertEqual(self.visitor().form("/confirm", code=codes[3]).status, 400)

    def test_the_code_for_a_new_password_stays_for_its_letter(self):
        letter = self.host.write("alpha@example.org", "#reset demo")[0]
        code = re.search(r"#confirm (\w+)", text_of(letter))[1]
        self.assert_refused(self.visitor().form("/confirm", code=code), "only by mail")
        self.assertTrue(password_in(self.host.confirm(letter)[0]))
