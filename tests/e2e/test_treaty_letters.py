"""Treaties by mail: proposing one, and what its parties are told."""

import textwrap
from email.message import EmailMessage

from host import HostTest, compose, letter_to, recipients, text_of
from stand_ins import appoint

ALPHA, BETA, GAMMA = (f"{race}@example.org" for race in ("alpha", "beta", "gamma"))
HEAD = "#treaty demo alphapass Beta"


def flat(letter):
    return " ".join(text_of(letter).split())


class TreatyTest(HostTest):
    def propose(self, text, to="Beta", by="alpha"):
        return self.host.write(f"{by}@example.org", f"#treaty demo {by}pass {to}\n{text}\n#end")

    def give(self, race, *commands, turn=""):
        """The letters that an order causes, which must have no mistake."""
        sent = self.host.write(f"{race}@example.org", "\n".join((f"#order demo {race}pass {turn}", *commands, "#end")))
        self.assertNotIn("Error:", text_of(letter_to(f"{race}@example.org", sent)))
        return sent

    def check(self, race, *commands):
        return flat(self.host.write(f"{race}@example.org", "\n".join((f"#check demo {race}pass", *commands)))[0])

    def treaties(self, race="Alpha"):
        return self.race(race).get("treaties", [])


class Proposing(TreatyTest):
    def test_the_receipt_and_the_letter(self):
        self.begin()
        self.propose("Ours alone.", to="Beta", by="gamma")
        sent = self.propose("peace\nSIGHT\nVote for Alpha\nUNTIL 9\nAsk alphapass or <me@home.example>.\nZ L")
        self.assertEqual(recipients(sent), [ALPHA, BETA])
        receipt, letter = flat(letter_to(ALPHA, sent)), letter_to(BETA, sent)
        for words in ("your treaty 1, with Beta", "at peace", "show each other", "vote for you", "turn 9",
                      "lapses when turn 3 is run", "O TREATY REFUSE 1", "publish", "record"):
            self.assertIn(words, receipt)
        for words in ("Your treaty 2, with Alpha", "YOUR VOTE would go to Alpha", "O TREATY SIGN 2"):
            self.assertIn(words, flat(letter))
        self.assertIn("\n| Ask ******** or <********>.\n| Z L\n", text_of(letter))
        log = self.host.admin("log", "demo")
        self.assertIn('O TREATY PROPOSE Beta "peace\n      | SIGHT\n', log)
        self.assertNotRegex(log, "alphapass|home.example")

        echo = self.host.write(BETA, "#order demo betapass\n" + text_of(letter), "Re: GALAXY PLUS")
        self.assertIn("It held no commands", flat(letter_to(BETA, echo)))
        self.host.write(BETA, "#order demo betapass\n" + text_of(letter))
        self.assertEqual([treaty["state"] for treaty in self.treaties("Beta")], ["proposed", "proposed"])

    def test_mistakes_are_refused_with_the_cause(self):
        self.begin()
        for to, text, cause in (("Bta", "PEACE", "Bta"), ("Alpha", "PEACE", "another race"), ("Beta", "", "no text"),
                                ("", "PEACE", "GAME PASSWORD RACE..."), ("and", "PEACE", "GAME PASSWORD RACE..."),
                                ("Beta", "VOTE Delta", "VOTE Delta"), ("Beta", "x" * 4001, "4000 bytes")):
            answer, = self.propose(text, to)
            self.assertIn("#treaty refused", answer["Subject"])
            self.assertIn(cause, flat(answer))
        self.host.write(ALPHA, f"#treaty demo {appoint(self.host, 'Alpha')} Beta\nPEACE")
        self.assertIn("#treaty refused: a stand-in cannot", self.host.admin("log", "demo"))
        self.host.admin("mute", "demo", "Alpha")
        self.host.new_mail()
        self.assertIn("you are muted", flat(self.propose("PEACE")[0]))
        self.host.admin("end", "demo")
        self.host.new_mail()
        self.assertIn("demo is over", flat(self.propose("PEACE", to="Alpha", by="beta")[0]))
        self.assertEqual(self.treaties(), [])

    def test_as_mail_programs_send_it(self):
        self.begin()
        prose = "We promise, for as long as our two great peoples shall live, to keep the peace"
        old = "On Mon, 5 Jan 2026 at 10:00, Galaxy <galaxy@example.org>\nwrote:\n\n> | SIGHT\n> To sign it"
        for body, text in ((f"1\n\nSent from my iPhone\n\n{old}", "1"), ("2\n-- \nAnn Smith", "2"),
                           (f"3\n\n{old}", "3"), (textwrap.fill(prose, 72), prose),
                           ("4\n\nTo Alpha, from the Galaxy PLUS server. It is turn 0.\n\nPEACE", "4"),
                           ("5\n\n05.01.2026, galaxy\n| SIGHT", "5"),
                           ("| 6\n|\n> old\n| PEACE\n#end\nAnn", "6\n\nPEACE")):
            self.host.write(ALPHA, f"{HEAD}\n{body}", "Re: GALAXY PLUS")
            self.assertEqual(self.treaties()[-1]["text"], text)
        letter = EmailMessage()
        letter["From"], letter["Subject"] = ALPHA, "GALAXY PLUS"
        letter.set_content(f"<div>{HEAD}, and Gamma</div><div>PEACE&nbsp;</div><div>A &lt; B</div>", "html")
        self.assertIn("with Beta and Gamma", flat(letter_to(ALPHA, self.host.deliver(letter.as_bytes()))))
        self.assertEqual(self.treaties("Gamma")[0]["text"], "PEACE\nA < B")
        self.host.write(ALPHA, HEAD + " Beta" * 8 + "\nGamma\nSIGHT")
        self.assertEqual(self.treaties("Gamma")[1]["text"], "SIGHT")

    def test_a_real_name_stays_out_and_a_list_of_races_goes_on(self):
        self.begin()
        for farewell in ("Best regards,\nIvan Petrov\n+7 921 555 1234", "С уважением, Пётр Сидоров", "Thanks!\nAnn"):
            self.host.write(ALPHA, f"{HEAD} and\nGamma\nPeace\nThanks for planet {len(farewell)}.\n\n{farewell}")
            treaty = self.treaties()[-1]
            self.assertEqual((treaty["text"], treaty["parties"]),
                             (f"Peace\nThanks for planet {len(farewell)}.", ["Alpha", "Beta", "Gamma"]))

    def test_a_quotation_does_not_propose_again(self):
        self.begin()
        self.propose("PEACE")
        self.give("beta", "O TREATY REFUSE 1")
        answer, = self.host.deliver(compose(ALPHA, f"A pity.\n\n{HEAD}\nPEACE\n#end", "Re: GALAXY PLUS"))
        self.assertIn("not run again", answer["Subject"])

    def test_it_is_not_the_turns_order(self):
        self.begin()
        self.give("gamma", "Q demo Gamma gammapass")
        self.give("beta", "@ AWAY 5")
        self.host.turn()
        before = self.host.status()["races"][:2]
        self.propose("PEACE")
        self.propose("SIGHT", to="Gamma", by="beta")
        self.assertIn("takes your Q back", flat(letter_to(GAMMA, self.propose("Help!", to="Alpha", by="gamma"))))
        for _ in range(2):
            for race, was in zip(self.host.status()["races"], before):
                self.assertEqual({**race, "silence": 0}, {**was, "silence": 0})
            self.host.turn()
            self.host.admin("rollback", "demo", 2)


class Telling(TreatyTest):
    def test_from_signature_to_breaking(self):
        self.begin()
        self.propose("PEACE\nSIGHT\nVOTE EACH OTHER", to="Beta Gamma")
        sent = self.give("beta", "O TREATY SIGN 1")
        self.assertIn("It waits for Gamma", flat(letter_to(ALPHA, sent)))
        self.assertIn("YOUR VOTE would go to Alpha, in a ring", flat(letter_to(GAMMA, sent)))
        sent = self.give("gamma", "O TREATY SIGN 1")
        for words in ("declared peace between you and Alpha and Gamma", "YOUR SIGHT", "now for Gamma", "V Beta"):
            self.assertIn(words, flat(letter_to(BETA, sent)))
        sent = self.give("alpha", "O TRUSTON Beta", "O TREATY WARN 1")
        self.assertIn("Alpha warned that it may break it", flat(letter_to(BETA, sent)))
        told = flat(letter_to(ALPHA, self.give("gamma", "O TREATY BREAK 1")))
        for words in ("Gamma broke it", "no longer show Gamma", "O TRUSTOFF Beta", "W Gamma", "still for Beta"):
            self.assertIn(words, told)

    def test_a_turn_brings_one_letter(self):
        self.world.add_group("Beta", "Cruiser", 1, 1)
        self.begin()
        self.propose("PEACE")
        self.propose("UNTIL 1")
        self.propose("VOTE Alpha")
        self.give("beta", "O TREATY SIGN 1", "W Alpha")
        self.assertEqual(recipients(self.give("beta", "O TREATY SIGN 3", turn="turn 1")), [BETA])
        sent = self.host.turn()
        told = flat(letter_to(ALPHA, sent, "diplomacy"))
        for words in ("Beta bombed Alpha at #1", "It lapsed", "every party's has gone to you", "O TREATY PUBLISH 1"):
            self.assertIn(words, told)
        self.assertNotIn("bombed", flat(letter_to(BETA, sent, "diplomacy")))
        self.assertEqual(recipients(sent).count(GAMMA), 1)
        self.host.admin("resend", "demo")
        self.assertEqual(recipients(self.host.new_mail()), [ALPHA, BETA, GAMMA])
        self.host.admin("rollback", "demo", 1)
        sent = self.host.new_mail()
        self.assertEqual(["read Z T" in flat(letter_to(to, sent)) for to in (ALPHA, GAMMA)], [True, False])

    def test_no_race_can_flood_another(self):
        self.begin()
        self.propose("PEACE", to="Alpha", by="beta")
        sent = []
        for number in range(2, 7):
            sent += self.propose("Again.") + self.give("alpha", f"O TREATY REFUSE {number}")
        told = [flat(letter) for letter in sent if letter["To"] == BETA]
        self.assertEqual(["many letters" in text for text in told], [False] * 5 + [True])
        self.assertIn("in force", flat(letter_to(BETA, self.give("alpha", "O TREATY SIGN 1"))))
        self.assertIn(BETA, recipients(self.propose("Hello.", by="gamma")))

    def test_proposals_that_wait_are_named(self):
        self.world.race("Beta")["pack"] = "ZIP"
        self.host.now = "2026-01-05T12:00:00Z"
        self.begin()
        self.propose("PEACE")
        self.host.admin("schedule", "demo", "thu 12:00")
        waits = "Treaty 1, from Alpha, waits for your answer until turn 3"
        self.host.new_mail()
        sent = self.host.cron("2026-01-08T11:00:00Z")
        self.assertEqual([waits in flat(letter_to(to, sent, "reminder")) for to in (BETA, GAMMA)], [True, False])
        self.assertIn(waits, flat(letter_to(BETA, self.host.turn())))

    def test_withheld_sight_is_named(self):
        self.begin()
        self.propose("SIGHT")
        self.give("alpha", "O PACK ZIP")
        self.give("beta", "O TREATY SIGN 1", "O TRUSTOFF Alpha", "O PACK ZIP")
        told = {address: " ".join(flat(letter) for letter in sent if recipients([letter]) == [address])
                for sent in [self.host.turn()] for address in (ALPHA, BETA, GAMMA)}
        self.assertIn("Beta has not shown you what it sees, as treaty 1 promises.", told[ALPHA])
        self.assertNotIn("has not shown", told[BETA] + told[GAMMA])

    def test_a_removal(self):
        self.begin()
        self.propose("PEACE")
        self.give("beta", "O TREATY SIGN 1")
        self.host.admin("remove", "demo", "Beta")
        told = flat(letter_to(ALPHA, self.host.new_mail()))
        self.assertIn("Beta left the game", told)
        self.assertNotIn("W Beta", told)

    def test_a_new_player(self):
        self.begin()
        self.propose("SIGHT")
        self.propose("VOTE Gamma", to="Gamma")
        self.propose("PEACE", to="Alpha", by="gamma")
        self.give("beta", "O TREATY SIGN 1")
        self.give("alpha", "O TRUSTON Beta Gamma")
        self.host.turn()
        self.host.admin("handover", "demo", "Alpha", "heir@example.org")
        sent = self.host.new_mail()
        welcome = flat(letter_to("heir@example.org", sent, "welcome"))
        for words in ("Treaty 1, with Beta, is in force", "shows Beta what", "what Beta saw", "Treaty 3, from Gamma"):
            self.assertIn(words, welcome)
        self.assertIn("Alpha withdrew it", flat(letter_to(GAMMA, sent)))
        self.assertEqual(self.race("Alpha")["trusted_by_treaty"], ["Beta"])
        self.assertIn("is sound", self.host.admin("verify", "demo"))

    def test_stored_orders_follow_a_new_name(self):
        self.begin()
        self.give("alpha", "O TRUSTON Gamma,Beta", r'o treaty propose Beta "Beta is good.\nVote for Beta."',
                  turn="turn 1")
        self.host.admin("rename", "demo", "Beta", "Bet")
        self.host.turn()
        self.assertEqual(self.race("Alpha")["trusted"], ["Bet", "Gamma"])
        self.assertEqual(self.treaties()[0]["text"], "Beta is good.\nVote for Bet.")


class Looking(TreatyTest):
    def test_z_t(self):
        self.begin()
        self.assertIn("Treaties None. Shared Sight None.", self.check("alpha", "Z T"))
        for text in ("SIGHT\nUNTIL 5", "No.", "Broken.", "Open."):
            self.propose(text)
        self.give("beta", "O TREATY SIGN 1", "O TREATY REFUSE 2", "O TREATY SIGN 3", "O TREATY BREAK 3")
        self.give("alpha", "O TRUSTON Gamma")
        self.assertNotIn("Treat", text_of(letter_to(ALPHA, self.host.turn())))
        listing = self.check("alpha", "Z T")
        for words in ("Treaty 1, with Beta: | SIGHT | UNTIL 5 It is in force, until turn 5", "Turn 0: Beta refused it",
                      "no longer in force", "It waits for Beta", "Alpha shows Beta what it sees, by treaty",
                      "Alpha shows Gamma what it sees, by O TRUSTON", "Beta showed Alpha what it saw in turn 1"):
            self.assertIn(words, listing)
        self.assertNotIn("Treat", self.check("alpha", "Z", "Z t"))
        self.assertIn("Treaty 4 of Beta, with Alpha", self.report("GM"))

    def test_the_forecast_counts_the_votes_of_a_treaty(self):
        self.begin()
        self.propose("VOTE Gamma")
        self.assertIn("Treaty 1 gives your vote to Gamma", self.check("alpha", "F"))
        self.assertIn("Once the others sign treaty 1, its votes may end the game next turn. Gamma would win",
                      self.check("alpha", "F"))
        self.assertIn("If you sign treaty 1, its votes may end", self.check("beta", "F"))
        self.assertIn("they end the game next turn. Gamma would win", self.check("beta", "O TREATY SIGN 1", "F"))
        self.assertNotIn("end the game", self.check("gamma", "F"))
        self.assertEqual(self.treaties()[0]["state"], "proposed")


class Bots(TreatyTest):
    def setUp(self):
        super().setUp()
        self.begin()
        self.host.admin("bot", "demo", "Beta")
        self.host.new_mail()

    def test_a_free_letter_gets_one_answer(self):
        answer, = self.host.write(ALPHA, "#mail demo Beta demo alphapass\nPeace?")
        self.assertIn("#treaty demo PASSWORD Beta", text_of(answer))
        answer, = self.host.write(ALPHA, "#mail demo Beta demo alphapass\nPlease?")
        self.assertIn("#mail refused", answer["Subject"])
        answer, = self.host.write("stranger@example.org", "#mail demo Beta\nPeace?")
        self.assertIn("reads no letters", text_of(answer))

    def test_its_answer_comes_with_the_turn(self):
        self.assertEqual(recipients(self.propose("PEACE")), [ALPHA])
        told = flat(letter_to(ALPHA, self.host.turn(), "diplomacy"))
        self.assertIn("A letter from Beta, which the computer plays: |", told)
        self.assertRegex(told, "Beta (signed|refused) it")
