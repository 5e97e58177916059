"""Who gets which language, by mail and on the web: see docs/languages.md."""

import io
import re
import unittest
import zipfile

from forms import Page
from host import HostTest, compose, letter_to, text_of
from web import Client, WebTest

RUSSIAN = {"Accept-Language": "ru-RU,ru;q=0.9,en;q=0.8"}
STRANGER = "ann@example.org"


def language_of(text):
    """English text may name the other language."""
    return "ru" if re.search("[а-я]", text.replace("Русский", "")) else "en"


def make_russian_the_default(host):
    host.config.write_text(host.config.read_text().replace("[server]\n", "[server]\nlanguage = ru\n"))


class Seats(HostTest):
    def replies(self):
        return [language_of(self.host.order(race, "A Gamma")) for race in ("Alpha", "Beta")]

    def test_the_seat_comes_before_the_game_and_that_before_the_server(self):
        self.begin()
        self.host.order("Beta", "O LANG EN")
        self.assertEqual(self.replies(), ["en", "en"])
        make_russian_the_default(self.host)
        self.assertEqual(self.replies(), ["ru", "en"])
        self.host.admin("language", "demo", "en")
        self.assertEqual(self.replies(), ["en", "en"])
        self.host.admin("language", "demo", "none")
        self.assertEqual(self.replies(), ["ru", "en"])

    def test_a_game_file_keeps_both_choices(self):
        self.world.data["language"] = "ru"
        self.world.race("Beta")["language"] = "EN"
        self.begin()
        self.assertEqual(self.replies(), ["ru", "en"])
        state = self.host.state()
        self.assertEqual([each.get("language") for each in (state, *state["races"])], ["ru", None, "en", None])

    def test_an_unknown_language_is_refused_with_the_known_ones(self):
        self.begin()
        self.assertIn("EN (English) or RU (Русский)", self.host.order("Alpha", "O LANG DE"))
        for words in (("language", "demo", "de"), ("create", "new", "--language", "de")):
            done = self.host.attempt("galaxy-admin", *words)
            self.assertNotEqual(done.returncode, 0)
            self.assertIn("EN (English) or RU (Русский)", done.stderr.decode())

    def test_the_game_master_reads_english_on_a_russian_server(self):
        make_russian_the_default(self.host)
        self.begin()
        self.assertEqual(language_of(self.host.admin("tell", "demo", "Alpha", "Hi")), "en")
        self.assertEqual(language_of(text_of(self.host.new_mail()[0])), "ru")
        answer = letter_to("gm@example.org", self.host.gm("status demo", "no such"))
        self.assertEqual(language_of(text_of(answer)), "en")

    def test_a_new_player_does_not_inherit_the_language(self):
        self.begin()
        self.host.order("Alpha", "O LANG RU")
        self.host.admin("handover", "demo", "Alpha", STRANGER)
        letters = self.host.new_mail()
        self.assertEqual(language_of(text_of(letter_to(STRANGER, letters, "welcome"))), "en")
        self.assertEqual(language_of(text_of(letter_to("alpha@example.org", letters))), "ru")

    def test_no_character_is_lost_in_any_character_set(self):
        # Only a long report is packed.
        for place in range(1, 100):
            self.world.add_planet(place, 150, size=1, resources=1)
        self.world.race("Alpha")["pack"] = "ZIP"
        self.begin()
        for command, packed in (("O LANG RU", "utf-8"), ("O CODE KOI8", "koi8-r"), ("O CODE WIN", "cp1251"),
                                ("O CODE ALT", "cp866")):
            with self.subTest(packed):
                reply, = self.host.write("alpha@example.org", f"#order demo alphapass\n{command}\nS 99 1")
                self.host.admin("announce", "demo", "Ёж")
                self.host.new_mail()
                report = letter_to("alpha@example.org", self.host.turn())
                for letter in (reply, report):
                    body = letter.get_body(("plain",))
                    self.assertEqual(body.get_content_charset(), "utf-8" if packed == "utf-8" else "koi8-r")
                    self.assertEqual(language_of(body.get_content()), "ru")
                    self.assertNotIn("?", body.get_content() + letter["Subject"])
                self.assertRegex(report["Subject"], r"^GALAXY PLUS: demo: report for turn \d+$")
                with zipfile.ZipFile(io.BytesIO(next(report.iter_attachments()).get_content())) as archive:
                    self.assertIn("\tЁж\n", archive.read(archive.namelist()[0]).decode(packed))


class Strangers(HostTest):
    def ask(self, text):
        letter, = self.host.write(STRANGER, text)
        return letter

    def join(self, text):
        asking = self.ask(text)
        welcome = letter_to(STRANGER, self.host.confirm(asking))
        return [language_of(text_of(letter)) for letter in (asking, welcome)]

    def test_a_last_word_asks_for_a_language(self):
        self.host.admin("create", "new", "--rules", "merchant")
        for request, language in (("#help", "en"), ("#help ru", "ru"), ("#HELP RU", "ru"), ("#help new ru", "ru"),
                                  ("#games ru", "ru"), ("#games Русский", "ru"), ("#games", "en")):
            with self.subTest(request):
                letter, = self.host.write(f"{abs(hash(request))}@example.org", request)
                self.assertEqual(language_of(text_of(letter)), language)
                self.assertEqual("DOUBLOONS" in text_of(letter), "new ru" in request)

    def test_a_game_of_that_name_comes_first(self):
        self.host.admin("create", "ru", "--rules", "merchant")
        self.assertIn("The game ru is played under the merchant rules", text_of(self.ask("#help ru")))
        self.assertIn("Партия ru идёт по правилам merchant", text_of(self.ask("#help ru ru")))

    def test_joining_in_a_language_sets_the_seats(self):
        for game, form in (("one", "#join one ru\nOtters"), ("two", "#join two\nOtters\nRU")):
            self.host.admin("create", game)
            self.assertEqual(self.join(form), ["ru", "ru"])
            self.host.admin("add", game, "Robots", "--bot")
            self.host.admin("start", game)
            self.assertEqual(language_of(text_of(letter_to(STRANGER, self.host.new_mail()))), "ru")

    def test_what_a_russian_letter_recommends_is_answered_in_russian(self):
        self.host.admin("create", "new")
        request = re.search(r'"(#join.*?)"', text_of(self.ask("#games ru")))[1]
        self.assertEqual(self.join(f"{request}\nOtters"), ["ru", "ru"])

    def test_a_race_or_a_teams_password_may_be_called_ru(self):
        self.host.admin("create", "new", "--rules", "team")
        self.assertEqual(self.join("#join new Reds ru\nRU"), ["en", "en"])
        self.assertIn("RU", self.host.admin("status", "new"))

    def test_a_russian_game_answers_its_applicants_in_russian(self):
        self.host.admin("create", "new", "--language", "ru")
        self.assertEqual(self.join("#join new\nOtters"), ["ru", "ru"])

    def test_a_standby_players_language_goes_to_the_seat(self):
        self.begin()
        self.assertEqual(language_of(text_of(self.host.confirm(self.ask("#standby demo ru"))[0])), "ru")
        self.host.admin("vacate", "demo", "Alpha")
        letters = [letter for letter in self.host.new_mail() if letter["To"] == STRANGER]
        self.assertEqual([language_of(text_of(letter)) for letter in letters], ["ru", "ru"])

    def test_a_wrong_password_is_answered_in_the_addresss_language(self):
        self.begin()
        self.host.order("Alpha", "O LANG RU")
        for race, language in (("alpha", "ru"), ("beta", "en")):
            letter, = self.host.deliver(compose(f"{race}@example.org", "#order demo wrongpass"))
            self.assertEqual(language_of(text_of(letter)), language)


class Pages(WebTest):
    def language(self, client, path, headers=None):
        page = client.get(path, headers).text
        tagged = re.search(r'<html lang="(\w+)"', page)[1]
        self.assertEqual(language_of(page), tagged, path)
        return tagged

    def test_the_browsers_language_is_the_first(self):
        self.serve()
        for header, language in (("ru", "ru"), ("RU-ru", "ru"), ("uk,ru;q=0.8,en;q=0.7", "ru"), ("de", "en"),
                                 ("en-GB,ru;q=0.9", "en"), ("ru;q=0,en;q=0.1", "en"), ("en;q=0.5, ru; q=0.6", "ru"),
                                 (",;,*", "en")):
            with self.subTest(header):
                self.assertEqual(self.language(self.visitor(), "/", {"Accept-Language": header}), language)

    def test_the_link_to_a_first_letter_keeps_the_language(self):
        self.serve()
        for headers, body in ((RUSSIAN, "%23games%20ru"), (None, "%23games")):
            link, = (link for link in Page(self.visitor().get("/", headers)).links if "body=" in link)
            self.assertEqual(link.split("body=")[1], body)

    def test_a_choice_outlasts_the_page_and_beats_the_browser(self):
        self.serve()
        visitor = self.visitor()
        reply = Page(visitor.get("/fame", RUSSIAN)).press(visitor, "English", language="en")
        self.assertEqual(reply.location, "/fame")
        self.assertEqual(self.language(visitor, "/manual", RUSSIAN), "en")
        self.assertEqual(visitor.form("/language", language="ru", next="//example.org/").location, "/")
        self.assertEqual(visitor.form("/language", language="de").status, 400)

    def test_a_players_choice_is_the_seats_and_no_order(self):
        self.begin()
        self.serve()
        alpha, before = self.signed_in("Alpha"), self.host.status()
        self.assertEqual(self.language(alpha, "/play/demo", RUSSIAN), "ru")
        self.assertNotIn("language", self.race("Alpha"))
        alpha.form("/play/demo/language", language="ru", next="/play/demo")
        self.assertEqual(self.host.status(), before)
        self.assertEqual(self.language(self.signed_in("Alpha"), "/play/demo/options", {"Accept-Language": "en"}), "ru")
        self.assertEqual(language_of(self.host.order("Alpha", "A Beta")), "ru")
        self.assertEqual(self.language(self.signed_in("Beta"), "/play/demo/options"), "en")

    def test_a_stand_in_chooses_only_for_its_browser(self):
        self.world.data["stand_ins"] = [{"race": "Alpha", "password": "deputypass", "last_turn": 9}]
        self.begin()
        self.serve()
        deputy = Client(self.server).sign_in("deputypass")
        deputy.form("/play/demo/language", language="ru")
        self.assertEqual(self.language(deputy, "/play/demo/turns"), "ru")
        self.assertNotIn("language", self.race("Alpha"))

    def test_a_program_gets_the_seats_language_and_the_same_keys(self):
        self.begin()
        self.serve()
        self.host.order("Alpha", "O LANG RU")
        alpha, beta = (self.program(race).post("/api/games/demo/check", "S 99 1") for race in ("Alpha", "Beta"))
        self.assertEqual([language_of(reply.text) for reply in (alpha, beta)], ["ru", "en"])
        self.assertEqual(list(alpha.json), list(beta.json))

    def test_joining_from_a_russian_browser_brings_russian_mail(self):
        self.host.admin("create", "new")
        self.serve()
        visitor = self.visitor()
        form = Page(visitor.get("/games/new", RUSSIAN)).form("Получить код")
        visitor.form(form["action"], RUSSIAN, **{**form["fields"], "race": "Otters", "address": STRANGER})
        asking, = self.server.mail()
        self.assertEqual(language_of(text_of(asking)), "ru")
        self.assertEqual(language_of(text_of(letter_to(STRANGER, self.host.confirm(asking)))), "ru")

    def test_an_issue_of_the_newspaper_is_read_in_either_language(self):
        self.begin()
        self.turns()
        self.host.admin("times", "--send")
        self.serve()
        self.assertIn("Номер 1", self.visitor().get("/times/1", RUSSIAN).text)
        self.assertEqual(self.language(self.visitor(), "/times/1"), "en")


if __name__ == "__main__":
    unittest.main()
