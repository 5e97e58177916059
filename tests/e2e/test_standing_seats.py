"""Standing orders and the seat: silence, @ AWAY, and a change of player."""

import contextlib
import re
import sqlite3

from ferry_game import ALPHA, FERRY, StandingTest, flat
from host import letter_to, recipients, text_of

HEIR = "heir@example.org"
QUIT = "Q demo Alpha alphapass"
ALL_KINDS = (FERRY, "@ PLANET 1 MAT", "@ RALLY 1 4", "@ SETTLE Hauler", "@ SCOUT Fighter", "@ AWAY 9")


def words_of(letter):
    """Those of a report's letter, also where they go as an attachment."""
    summaries = [part for part in letter.walk() if part.get_filename() == "summary.txt"]
    return summaries[0].get_payload(decode=True).decode() if summaries else text_of(letter)


class Silence(StandingTest):
    def others_play(self, turns):
        for _ in range(turns):
            for race in ("Beta", "Gamma"):
                self.accepted(race, "J")
            self.turns()

    def test_plans_end_no_silence(self):
        self.begin()
        self.accepted("Alpha", FERRY)
        self.accepted("Beta", "J")
        self.turns(3)
        self.assertEqual((self.race("Alpha")["silence"], self.race("Beta")["silence"]), (3, 3))

    def test_plans_take_no_q_back_and_q_ends_away(self):
        self.begin()
        self.accepted("Alpha", FERRY, "@ AWAY 5", QUIT)
        self.assertEqual(self.plans(), [FERRY])
        self.others_play(3)
        self.assertTrue(self.race("Alpha")["dead"])
        self.assertEqual(self.plans(), [])
        self.assertIn("is sound", self.host.admin("verify", "demo"))

    def test_away_keeps_a_race_for_ten_turns_and_stored_orders_add_none(self):
        self.begin()
        self.host.order("Alpha", "@ AWAY 10", turn=10)
        self.accepted("Alpha", "@ AWAY 10")
        self.others_play(10)
        self.assertFalse(self.race("Alpha").get("dead"))
        self.assertEqual(self.plans(), [])
        self.assertIn("at most 10 turns running", flat(self.host.order("Alpha", "@ AWAY 1")))


class Away(StandingTest):
    def leave(self):
        self.begin()
        self.accepted("Alpha", "@ AWAY 3")

    def state(self):
        return self.host.status()["races"][0]["state"]

    def test_it_is_neither_reminded_nor_waited_for(self):
        self.leave()
        self.turns()
        self.assertEqual(self.state(), "away")
        self.assertRegex(self.host.admin("status", "demo"), "Away.*\n?.*Alpha")
        self.assertEqual(recipients(self.host.cron("2030-01-07T13:00:00Z")), ["beta@example.org", "gamma@example.org"])
        for race in ("beta", "gamma"):
            self.host.write(f"{race}@example.org", f"#finish demo {race}pass")
        self.host.cron(self.host.now)
        self.assertEqual(self.host.status()["turn"], 2)

    def test_status_has_the_turns_left_and_no_silence(self):
        self.leave()
        for words in ("2 more turns", "1 more turn"):
            self.turns()
            self.assertIn(f"  Alpha, away {words}\n", self.host.admin("status", "demo"))

    def test_a_new_password_or_address_tells_of_it_and_of_the_true_end(self):
        self.leave()
        self.turns()
        for command, to in ((("password", "demo", "Alpha"), ALPHA),
                            (("address", "demo", "Alpha", "moved@example.org"), "moved@example.org")):
            self.host.admin(*command)
            letter = flat(text_of(letter_to(to, self.host.new_mail(), command[0])))
            self.assertIn("under @ AWAY for 2 more turns, until the report of turn 3. Any order ends that", letter)
            self.assertNotIn("has been silent", letter)
        last = int(re.search(r"leaves the game in turn (\d+)", letter)[1])
        for _ in range(1, last):
            self.assertFalse(self.race("Alpha").get("dead"))
            for race in ("Beta", "Gamma"):
                self.accepted(race, "J")
            self.turns()
        self.assertTrue(self.race("Alpha")["dead"])

    def test_no_turn_runs_early_because_all_are_away(self):
        self.leave()
        for race in ("Beta", "Gamma"):
            self.accepted(race, "@ AWAY 3")
        self.host.cron(self.host.now)
        self.assertEqual(self.host.status()["turn"], 0)

    def test_the_letters_count_it_down(self):
        self.leave()
        for words in ("lasts 2 more turns", "lasts 1 more turn", "has run out"):
            self.assertIn(words, self.covering_letter())
        self.assertEqual(self.state(), "waiting")

    def test_a_letter_that_is_sent_again_dates_its_news(self):
        self.leave()
        self.assertNotIn("of the moment", self.covering_letter())
        again = letter_to(ALPHA, self.host.write(ALPHA, "#order demo alphapass\nZ L"), "report for")
        self.assertRegex(flat(text_of(again)), "of the moment when turn 1 was run.*@ AWAY")

    def test_an_order_ends_it_also_one_that_is_stored(self):
        self.begin()
        for turn in (None, 2):
            self.assertNotIn("ends @ AWAY", self.accepted("Alpha", "@ AWAY 3"))
            self.assertNotIn("ends @ AWAY", self.accepted("Alpha", "@ AWAY 2"))
            self.assertIn("This order ends @ AWAY", self.host.order("Alpha", "N 1 Home", turn=turn))
            self.assertEqual(self.plans(), [])
        self.turns()
        self.assertIn("is sound", self.host.admin("verify", "demo"))

    def test_a_check_and_a_stored_order_that_runs_do_not(self):
        self.begin()
        self.host.order("Alpha", "N 1 Home", turn=1)
        self.accepted("Alpha", "@ AWAY 3")
        for command in ("Z @", "P 1 MAT"):
            self.assertIn("A check leaves", text_of(self.host.write(ALPHA, f"#check demo alphapass\n{command}")[0]))
        self.turns()
        self.assertEqual((self.planet(1)["name"], self.plans()), ("Home", ["@ AWAY 2 builder"]))
        self.assertIn("is sound", self.host.admin("verify", "demo"))

    def test_a_stored_order_may_begin_it(self):
        self.begin()
        self.host.order("Alpha", "@ AWAY 2", turn=1)
        self.turns()
        self.assertEqual(self.state(), "away")


class Rollback(StandingTest):
    def roll_back(self, to=ALPHA):
        """To before turn 1. Returns what the game master and the player are told."""
        answer = self.host.admin("rollback", "demo", 1)
        return answer, flat(text_of(letter_to(to, self.host.new_mail(), "rolled back")))

    def test_an_away_that_is_undone(self):
        self.begin()
        self.turns()
        self.accepted("Alpha", "@ AWAY 5")
        answer, letter = self.roll_back()
        self.assertEqual(re.findall(".*AWAY.*", answer), ["  the @ AWAY of Alpha"])
        self.assertIn("Your @ AWAY is undone", letter)

    def test_a_damaged_turn_can_be_undone(self):
        self.begin()
        self.turns()
        with contextlib.closing(sqlite3.connect(self.host.dir / "galaxy.db")) as connection, connection:
            connection.execute("UPDATE piece SET data = x'00' WHERE position = (SELECT max(id) FROM position)")
        self.assertEqual(self.host.attempt("galaxy-admin", "export", "demo").returncode, 65)
        self.roll_back()
        self.assertEqual(self.host.state()["turn"], 0)

    def assert_stands_after(self, command, lines):
        self.begin()
        self.accepted("Alpha", "@ AWAY 3")
        self.turns()
        if command:
            self.accepted("Alpha", command)
        answer, letter = self.roll_back()
        self.assertEqual(re.findall(".*AWAY.*", answer), lines)
        self.assertIn("under @ AWAY for 3 more turns", letter)

    def test_one_that_stands(self):
        self.assert_stands_after(None, [])

    def test_one_that_had_been_ended(self):
        self.assert_stands_after("J", ["  the end of the @ AWAY of Alpha"])

    def test_one_that_had_been_prolonged(self):
        self.assert_stands_after("@ AWAY 8", ["  the last @ AWAY of Alpha; an earlier one stands"])

    def test_a_former_players_does_not_come_back(self):
        self.begin()
        self.accepted("Alpha", "@ AWAY 3")
        self.turns()
        self.host.admin("handover", "demo", "Alpha", HEIR)
        self.assertNotIn("AWAY", "".join(self.roll_back(HEIR)))


class Succession(StandingTest):
    def assert_cleared(self, *command):
        self.begin()
        self.host.order("Alpha", "@ RALLY 1 5", turn=2)
        self.accepted("Alpha", *ALL_KINDS)
        self.turns(3)
        count = len(self.plans())
        self.assertIn(f"Its {count} standing orders are cancelled", self.host.admin(*command))
        self.assertEqual(self.plans(), [])
        for turn in (3, 2, 1):
            self.host.new_mail()
            self.host.admin("rollback", "demo", turn)
            self.assertEqual(self.plans(), [])
        self.turns(2)
        self.assertEqual(self.plans(), [])
        self.assertIn("is sound", self.host.admin("verify", "demo"))
        self.host.admin("end", "demo")
        record = self.host.dir / "record.json"
        record.write_text(self.host.admin("record", "demo"))
        self.assertIn("is sound", self.host.admin("audit", record))

    def test_a_handover_clears_them(self):
        self.assert_cleared("handover", "demo", "Alpha", "heir@example.org")

    def test_so_does_the_computer(self):
        self.assert_cleared("bot", "demo", "Alpha")

    def test_an_heir_gets_no_news_of_them(self):
        self.begin()
        for race in ("Alpha", "Beta"):
            self.accepted(race, "@ AWAY 5")
        self.turns(2)
        self.assertNotIn("standing", self.host.admin("handover", "demo", "Gamma", "other@example.org"))
        self.host.admin("handover", "demo", "Alpha", HEIR)
        letters = self.host.new_mail()
        self.assertIn("standing orders that it had are cancelled", text_of(letter_to(HEIR, letters, "welcome")))
        self.assertNotIn("@ AWAY", words_of(letter_to(HEIR, letters, "report for")))
        self.host.admin("resend", "demo")
        letters = self.host.new_mail()
        self.assertNotIn("@ AWAY", words_of(letter_to(HEIR, letters, "report for")))
        self.assertIn("@ AWAY", words_of(letter_to("beta@example.org", letters, "report for")))
        self.host.admin("rollback", "demo", 2)
        self.assertNotIn("@ AWAY", words_of(letter_to(HEIR, self.host.new_mail(), "report for")))

    def test_a_new_address_keeps_them(self):
        self.begin()
        self.accepted("Alpha", FERRY)
        self.host.admin("address", "demo", "Alpha", "moved@example.org")
        self.assertEqual(self.plans(), [FERRY])
