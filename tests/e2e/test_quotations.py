"""A request that a reply quotes, in a way that no list of phrases knows, does not run again; one that is meant does."""

import email.utils
import hmac
import shutil
import sqlite3
from contextlib import closing
from email.message import EmailMessage

from host import GM, GM_PASSWORD, HostTest, letter_to, password_in, recipients, text_of
from inspection import database

ALPHA, BETA = "alpha@example.org", "beta@example.org"
HEAD = "#order demo alphapass"
SCRAP = f"{HEAD}\nK 1 3\n#end"
HELD = "NOT run again"
ATTRIBUTIONS = (
    "Yesterday, Alpha", "Alpha Player wrote", "Quoting Alpha:", "2025/3/3 Alpha <alpha@example.org>",
    "3.3.2025 20.15 Alpha", "Альфа пишет", "2025年3月3日 Alpha", "*** Reply separator ***", "[Alpha]",
    "On Monday the Third of March in the Afternoon Alpha Player\n<alpha@example.org> said",
    "Feladó: Alpha\nTárgy: parancs:", "Mon 20:15\n\nAlpha Player")


def indented(text, mark="    "):
    return "\n".join(mark + line for line in text.splitlines())


class QuotationTest(HostTest):
    def setUp(self):
        super().setUp()
        self.world.add_group("Alpha", "Drone", 100, 1)
        self.begin()

    def send(self, text, subject="GALAXY PLUS", sender=ALPHA, file=None, **fields):
        """Returns the letters that it causes, and leaves its own Message-ID in self.sent."""
        letter = EmailMessage()
        self.sent = email.utils.make_msgid(domain="example.org")
        for name, value in {"From": sender, "Subject": subject, "Message-ID": self.sent, **fields}.items():
            letter[name.replace("_", "-")] = value
        letter.set_content(text + "\n")
        if file:
            letter.add_attachment(file + "\n", filename="orders.txt")
        return self.host.deliver(letter.as_bytes())

    def reply(self, text, subject="Re: GALAXY PLUS", **keys):
        """Returns the text of the only answer."""
        answer, = self.send(text, subject, **keys)
        return text_of(answer)

    def quote(self, text, **keys):
        return self.reply(f"Thanks!\n\nYesterday, Alpha\n\n{text}", **keys)

    def assert_scrapped(self, ships):
        self.assertEqual(self.groups("Alpha", "ships"), [(100 - ships,)])

    def deeds(self):
        with database(self.host) as connection:
            return connection.execute("SELECT * FROM deed").fetchall()


class NotAgain(QuotationTest):
    def test_under_any_attribution(self):
        self.send(SCRAP)
        for attribution in (*ATTRIBUTIONS, ""):
            answer = self.reply(f"Thanks!\n\n{attribution}\n\n{SCRAP}")
            self.assertRegex(answer, f"(?s)Nothing was done.*{HELD}.*new letter", attribution)
        self.assert_scrapped(3)
        self.assertIn("not run again", self.host.admin("log", "demo"))

    def test_at_the_very_top_above_a_new_order(self):
        self.send(SCRAP)
        old = self.sent
        self.turns()
        self.assertIn("not\nrun again", self.reply(f"{SCRAP}\n\n{HEAD}\nK 1 10\n#end", In_Reply_To=old))
        self.assert_scrapped(13)
        self.assertIn(HELD, self.reply(f"{SCRAP}\n\n{HEAD}\nK 1 10\n#end", In_Reply_To=old))
        self.assert_scrapped(13)
        self.reply(f"{SCRAP}\n\n{SCRAP}", In_Reply_To=old)
        self.assert_scrapped(16)

    def test_any_sign_of_a_reply_or_a_forward(self):
        self.send(SCRAP)
        for prefix in ("RE:", "Fwd: ", "AW: ", "Re[2]: ", "RE : ", "Отв: ", "Пересл.: ", "回复：", "Trả lời: ",
                       "Vastaus: ", "[club] Odp: ", "[Fwd: "):
            self.assertIn(HELD, self.quote(SCRAP, subject=f"{prefix}GALAXY PLUS"), prefix)
        self.assertIn(HELD, self.quote(SCRAP, subject="GALAXY PLUS (fwd)"))
        for field in ("In_Reply_To", "References"):
            self.assertIn(HELD, self.quote(SCRAP, subject="GALAXY PLUS", **{field: "<other@example.org>"}))
        self.assert_scrapped(3)

    def test_however_the_copy_is_laid_out(self):
        order = f"{HEAD} turn 0\n# the old drones go, since they are of no use\nK 1 3\nP 1 CAP\n#end"
        self.send(order)
        for copy in (indented(order), order.replace("\n", "\n\n"), order.replace(" ", "\u00a0 "),
                     order.replace(" since", "\nsince").replace(" turn", "\nturn"), order.replace("\n#end", " #end"),
                     order + "\n\nAlpha Player", order.replace("#end", "\nRegards,\nAlpha")):
            self.assertIn(HELD, self.quote(copy), copy)
        self.assert_scrapped(3)

    def test_an_order_without_an_end_and_with_another_signature(self):
        self.send(f"{HEAD}\nK 1 3\n\nKind regards,\nAlpha")
        for signature in ("", "\n\nKind regards, Alpha", "\nI am away until Monday.", "\n\n- Alpha",
                          "\n\nI hope that was right", "\nJ Smith", "\n\n+44 20 7946 0000", "\n\nRoom 12"):
            self.assertIn(HELD, self.quote(f"{HEAD}\nK 1 3{signature}"), signature)
        self.assert_scrapped(3)

    def test_an_order_with_lines_that_only_a_reply_leaves_out(self):
        for order in (f"{HEAD}\nK 1 1\nAl (Galaxy PLUS club)", f"{HEAD}\nK 1 2\n| note\n#end"):
            self.send(order)
            self.assertIn(HELD, self.quote(order), order)
        self.assert_scrapped(3)

    def test_below_a_divider_though_it_begins_with_a_quotation(self):
        old = f"> Turn 0 report\n\n{SCRAP}"
        self.send(old)
        self.turns()
        self.reply(f"Was this received?\n\n-----Original Message-----\nFrom: {ALPHA}\n\n{old}", "FW: GALAXY PLUS")
        self.assert_scrapped(3)

    def test_in_a_later_turn_if_the_letter_answers_the_order_or_its_receipt(self):
        receipt, = self.send(SCRAP)
        order = self.sent
        self.turns(2)
        for fields in ({"In_Reply_To": order}, {"In_Reply_To": receipt["Message-ID"]},
                       {"In_Reply_To": "<id@provider.example>", "References": f"{order} <id@provider.example>"}):
            self.assertIn(HELD, self.quote(SCRAP, **fields), fields)
        self.assert_scrapped(3)

    def test_a_forwarded_file(self):
        self.send("See the file.", file=SCRAP)
        self.assertIn(HELD, self.reply("Did you get this?", "Fwd: GALAXY PLUS", file=SCRAP))
        self.assert_scrapped(3)

    def test_a_stored_order_while_it_waits_and_when_it_has_run(self):
        order = f"{HEAD} turn 2\nK 1 3\n#end"
        self.send(order)
        for _ in range(3):
            self.assertIn(HELD, self.quote(order))
            self.turns()
        self.assert_scrapped(3)

    def test_a_quoted_finish_does_not_undo_an_unfinish(self):
        self.send("#finish demo alphapass")
        self.send("#unfinish demo alphapass")
        self.assertIn(HELD, self.quote("#finish demo alphapass"))
        self.assertNotIn("marked as finished", self.host.order("Alpha", "P 1 CAP"))

    def test_letters_to_other_races(self):
        self.accepted("Beta", "+ Club")
        for head in ("#wall demo alphapass", "#mail demo Beta demo alphapass", "#mail demo Beta",
                     "#hypercast demo alphapass #1 #2", "#news Club demo alphapass"):
            self.assertIn(BETA, recipients(self.send(f"{head}\nLet us have peace, and trade.")))
            self.assertIn(HELD, self.quote(f"{head}\nLet us have\npeace, and trade.\n\nAlpha Player"), head)
            self.assertIn(BETA, recipients(self.send(f"Hello,\n{head}\nLet us have peace, and trade.\nSoon!",
                                                     "Re: GALAXY PLUS")))

    def test_the_game_masters_commands(self):
        commands = f"#gm {GM_PASSWORD}\nrun demo\n#end"
        self.host.now = "2030-01-01T00:00:00Z"
        receipt = letter_to(GM, self.send(commands, sender=GM), "your commands")
        self.assertIn(HELD, self.quote(commands, sender=GM))
        self.host.now = "2030-01-02T00:00:00Z"
        self.assertIn(HELD, self.quote(commands, sender=GM, In_Reply_To=receipt["Message-ID"]))
        self.assertEqual(self.host.state()["turn"], 1)
        self.send(f"Hello,\n{commands}", "Re: GALAXY PLUS", GM)
        self.assertEqual(self.host.state()["turn"], 2)

    def test_the_answer_goes_to_the_seat(self):
        self.send(SCRAP)
        answer, = self.send(f"Look at this.\n{SCRAP}", "Fwd: GALAXY PLUS", "friend@example.org")
        self.assertEqual(answer["To"], ALPHA)
        self.assertNotIn("alphapass", answer.as_string())


class StillRuns(QuotationTest):
    def test_sent_afresh_or_at_the_top_of_a_reply(self):
        receipt, = self.send(SCRAP)
        self.send(f"Hello,\n\n{SCRAP}", "GALAXY PLUS: my order")
        self.reply(f"\n  {SCRAP}", In_Reply_To=receipt["Message-ID"])
        self.assert_scrapped(9)

    def test_under_a_greeting_in_reply_to_each_report(self):
        for _ in range(3):
            report = letter_to(ALPHA, self.host.turn())
            self.reply(f"Hello,\n\n{SCRAP}", f"Re: {report['Subject']}", In_Reply_To=report["Message-ID"])
        self.assert_scrapped(9)

    def test_an_order_that_only_begins_alike(self):
        self.send(f"{HEAD}\nK 1 3")
        for commands in ("K 1 30", "K 1 3\nK 1 1", "K 1 3\n\n# and more\nKill 1 2", "K 1 3\nAlly Beta\n#end"):
            self.assertNotIn(HELD, self.reply(f"Hello,\n{HEAD}\n{commands}"), commands)
        self.assert_scrapped(3 + 30 + 4 + 5 + 3)

    def test_whole_words_are_commands_too(self):
        self.send("#finish demo alphapass")
        self.assertIn("> Kill 1 2\nOkay", self.reply("Hi,\n#finish demo alphapass\nPlease\nKill 1 2"))
        self.send(f"{HEAD}\nP 1 CAP\n\nAlly Beta")
        self.assertIn("> Ally Gamma\nOkay", self.reply(f"Hi,\n{HEAD}\nP 1 CAP\n\nAlly Gamma"))

    def test_spaces_that_part_words_count(self):
        self.send(f"{HEAD}\nK 11 3")
        self.reply(f"Sorry,\n{HEAD}\nK 1 13")
        self.assert_scrapped(13)

    def test_one_that_was_refused(self):
        refusal, = self.send(SCRAP, "my order")
        self.quote(SCRAP, subject="Fwd: GALAXY PLUS", References=f"{self.sent} {refusal['Message-ID']}")
        self.assert_scrapped(3)
        far = f"{HEAD} turn 101\nK 1 3"
        self.assertIn("Nothing was done", text_of(*self.send(far)))
        thread = self.sent
        self.turns()
        self.assertIn("stored", self.quote(far, In_Reply_To=thread))

    def test_after_its_check(self):
        receipt, = self.send(SCRAP.replace("#order", "#check"))
        self.reply(f"Good.\n{SCRAP}", In_Reply_To=receipt["Message-ID"])
        self.assert_scrapped(3)

    def test_only_what_a_rollback_has_undone(self):
        self.send(SCRAP)
        self.send("#finish demo alphapass")
        self.turns()
        undone = f"{HEAD}\nK 1 10\n#end"
        self.send(undone)
        thread = self.sent
        self.send(f"{HEAD} turn 5\nK 1 1")
        self.host.admin("rollback", "demo", 1)
        self.host.new_mail()
        self.assertIn(HELD, self.quote(SCRAP))
        self.assertIn(HELD, self.quote(f"{HEAD} turn 5\nK 1 1"))
        self.assertIn("You are marked as finished", self.quote("#finish demo alphapass"))
        self.quote(undone, In_Reply_To=thread)
        self.assert_scrapped(13)

    def test_only_what_a_restore_has_lost(self):
        self.send(SCRAP)
        self.send("#finish demo alphapass")
        self.host.admin("backup", self.host.dir / "copy.db")
        lost = f"{HEAD}\nK 1 10\n#end"
        self.send(lost)
        for path in self.host.dir.glob("galaxy.db*"):
            path.unlink()
        shutil.copy(self.host.dir / "copy.db", self.host.dir / "galaxy.db")
        self.host.admin("restored")
        self.host.new_mail()
        self.assertIn(HELD, self.quote(SCRAP))
        self.assertIn("You are marked as finished", self.quote("#finish demo alphapass"))
        self.quote(lost)
        self.assert_scrapped(13)

    def test_a_stored_order_that_was_discarded(self):
        order = f"{HEAD} turn 1\nK 1 3\n#end"
        self.send(order)
        self.accepted("Alpha", "C 1", "C 1")
        self.quote(order)
        self.turns()
        self.assert_scrapped(3)


class NewBesideOld(QuotationTest):
    def test_a_new_order_below_the_old_one(self):
        for ships, old in enumerate((SCRAP, f"{HEAD}\nK 1 4"), 1):
            self.send(old)
            answer = self.quote(f"{old}\n\nAnd now:\n\n{HEAD}\nK 1 {10 * ships}\n#end")
            self.assertRegex(answer, r"has been run(?s:.*)was not\srun again")
        self.assert_scrapped(3 + 10 + 4 + 20)

    def test_below_a_known_divider_it_is_said_not_to_have_run(self):
        self.send(SCRAP)
        answer = self.reply(f"-----Original Message-----\n{SCRAP}\n\n{HEAD}\nK 1 10\n#end")
        self.assertIn("even a new order, was NOT run", answer)
        self.assert_scrapped(3)

    def test_a_new_order_in_a_file(self):
        self.send(SCRAP)
        self.reply(f"Alpha\n{SCRAP}", file=f"{HEAD}\nK 1 10")
        self.assert_scrapped(13)

    def test_what_the_old_letter_held_but_did_not_run_stays_so(self):
        old = f"{SCRAP}\n{HEAD}\nK 1 10\n#end"
        self.send(old)
        self.assertRegex(self.quote(old), f"(?s){HELD}.*second request, which was NOT run")
        self.assert_scrapped(3)

    def test_an_older_order_further_down_does_not_run_in_its_place(self):
        older = f"{HEAD}\nK 1 10\n#end"
        self.send(older)
        self.turns()
        self.send(SCRAP)
        self.assertRegex(self.quote(f"{SCRAP}\n\nLast week, Alpha\n{older}"), f"(?s){HELD}.*second request")
        self.assert_scrapped(13)

    def test_no_other_races_request_runs_in_its_place(self):
        self.send(SCRAP)
        self.assertIn("second request", self.quote(f"{SCRAP}\n#order demo betapass\nN 2 Taken"))
        self.assertEqual(self.planet(2)["name"], "2")

    def assert_runs_alone(self, below):
        answer = self.reply(f"{HEAD}\nK 1 1\n\nAlly Beta\n\n{below}")
        self.assertEqual([line for line in answer.splitlines() if line.startswith(">")], ["> K 1 1", "> Ally Beta"],
                         below)
        self.assertNotIn("second request", answer)

    def test_a_new_order_without_an_end_above_the_old_one(self):
        self.send(SCRAP)
        for attribution in ATTRIBUTIONS:
            self.assert_runs_alone(f"{attribution}\n{SCRAP}")
        for mark in ("> ", "| ", ": ", "AP> ", "│ ", "    "):
            self.assert_runs_alone(f"Alpha Player wrote:\n\n{indented('Hello,' + chr(10) + SCRAP, mark)}")
        self.assert_scrapped(3 + len(ATTRIBUTIONS) + 6)

    def test_a_new_order_without_an_end_above_our_own_letter(self):
        report = text_of(letter_to(ALPHA, self.host.turn()))
        receipt = self.host.order("Alpha", "K 1 3", "K 9 9", "Z")
        for ours in (receipt, indented(receipt, "| "), report):
            for attribution in ("Yesterday, the server", "Galaxy PLUS", "Mon 20:15 <galaxy@example.org>"):
                self.assert_runs_alone(f"{attribution}\n\n{ours}")
        self.assert_scrapped(3 + 9)

    def test_commands_between_quotations_run(self):
        answer = self.reply(f"{HEAD}\nGalaxy PLUS wrote:\n> Your Groups\nK 1 1\n> Status\nAlly Beta\n> The end")
        self.assertEqual(answer.count("\nOkay"), 2)
        self.assertNotIn("Error:", answer)

    def test_a_mistyped_command_above_a_quotation_gets_its_error(self):
        self.assertIn("> K 9 1.\nError", self.reply(f"{HEAD}\nK 9 1.\n\nAlpha wrote:\n> Your Groups"))

    def test_the_answer_names_what_was_not_read(self):
        answer = self.reply(f"{HEAD}\nK 1 1\nYou wrote to alphapass:\n> Your Groups")
        self.assertRegex(answer, r"(?s)not for commands.*You wrote to \*+:")
        answer = self.reply(f"{HEAD}\nP 1 MAT\nQuit demo Alpha otherSecret99.\n> old\n#end")
        self.assertRegex(answer, r"first of them is: Quit demo Alpha \?+\n")


class WhatIsKept(QuotationTest):
    def test_no_word_of_a_letter(self):
        self.send("#wall demo alphapass\nMeet at Betelgeuse")
        kept = repr(self.deeds())
        self.assertEqual(len(self.deeds()), 1)
        for secret in ("alphapass", "Betelgeuse", "example.org"):
            self.assertNotIn(secret, kept)

    def test_no_hash_by_which_to_guess_a_password_that_the_game_master_sets(self):
        self.send(f"#gm {GM_PASSWORD}\npassword demo Alpha hunter2hunter2", sender=GM)
        words = b"gm password demo Alpha hunter2hunter2 "
        self.assertIn(hmac.new(GM_PASSWORD.encode(), words, "sha256").hexdigest(), repr(self.deeds()))

    def test_only_the_latest_of_a_race(self):
        self.send(SCRAP)
        with closing(sqlite3.connect(self.host.dir / "galaxy.db")) as connection, connection:
            for _ in range(499):
                connection.execute("INSERT INTO deed SELECT NULL, seat, author, kind, turn, time, words, 'other', '', 0"
                                   " FROM deed LIMIT 1")
        self.assertIn(HELD, self.quote(SCRAP))
        self.accepted("Alpha", "P 1 CAP")
        self.assertEqual(len(self.deeds()), 500)
        self.assertNotIn(HELD, self.quote(SCRAP))

    def test_it_goes_with_the_player_the_person_and_the_game(self):
        self.send(SCRAP)
        self.host.admin("handover", "demo", "Alpha", "heir@example.org")
        self.assertEqual(self.deeds(), [])
        heir = password_in(next(sent for sent in self.host.new_mail() if "Password:" in text_of(sent)))
        self.send(f"#order demo {heir}\nP 1 CAP")
        self.send("#order demo betapass\nP 2 CAP")
        self.send("#mail demo Beta\nBeware.", sender="stranger@example.org")
        self.host.admin("end", "demo")
        for left, command in ((2, ("forget", "stranger@example.org")), (1, ("forget", BETA)), (0, ("delete", "demo"))):
            self.host.admin(*command)
            self.assertEqual(len(self.deeds()), left, command)

    def test_a_strangers_for_sixty_days(self):
        self.host.now = "2030-01-01T00:00:00Z"
        self.send(SCRAP)
        self.send("#mail demo Beta\nBeware.", sender="stranger@example.org")
        self.host.admin("pause", "demo")
        for day, left in (("02-25", 2), ("02-26", 2), ("03-05", 2), ("03-07", 1)):
            self.host.now = f"2030-{day}T00:00:00Z"
            self.host.attempt("galaxy-turn")
            self.assertEqual(len(self.deeds()), left, day)
