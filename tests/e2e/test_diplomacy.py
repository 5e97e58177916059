"""Letters from race to race: who gets them, and what they may not show."""

import email
import email.policy

from host import GM, HostTest, World, compose, letter_to, recipients, text_of

ALPHA, BETA, GAMMA = "alpha@example.org", "beta@example.org", "gamma@example.org"
FAR = "far@example.org"
HEADS = ("#mail demo Beta demo alphapass", "#wall demo alphapass", "#hypercast demo alphapass #1 #2",
         "#news Club demo alphapass")


class DiplomacyTest(HostTest):
    def begin(self):
        super().begin()
        self.accepted("Beta", "+ Club")

    def readers(self, head, sender=ALPHA):
        self.sent = self.host.write(sender, f"{head}\nHear this.")
        return recipients(letter for letter in self.sent if "Hear this." in text_of(letter))

    def assert_refused(self, head, cause):
        self.assertEqual((self.readers(head), recipients(self.sent)), ([], [ALPHA]))
        self.assertIn(cause, text_of(self.sent[0]))

    def add_other_game(self):
        other = World("other")
        other.race("Gamma")["address"] = FAR
        self.host.load(other.data)


class Secrets(DiplomacyTest):
    def revealing_letter(self, head):
        text = (f"{head}\nPeace? Write to ALPHA@example.org or work@example.net.\nMy password is alphapass.\n"
                "> #order other oldsecret1\n> Earlier words.\n-- \nJo Realname")
        letter = email.message_from_bytes(compose("Jo Realname <work@example.net>", text, "GALAXY PLUS by Realname"),
                                          policy=email.policy.default)
        letter["Reply-To"], letter["X-Mailer"], letter["References"] = ALPHA, "Realname Mail", "<1@realname.example>"
        letter.add_attachment("Realname's plans", filename="plans.txt")
        return letter

    def test_nothing_relayed_gives_its_author_away(self):
        self.begin()
        for head in HEADS:
            with self.subTest(head):
                original = self.revealing_letter(head)
                sent = self.host.deliver(original.as_bytes())
                relayed = letter_to(BETA, sent)
                self.assertRegex(text_of(relayed), r"(?s)from Alpha \(demo\).*Peace\?.*> Earlier words")
                whole = (relayed.as_string() + text_of(relayed)).lower()
                for secret in (ALPHA, "work@", "alphapass", "oldsecret1", "realname", original["Message-ID"]):
                    self.assertNotIn(secret, whole)
                self.assertEqual((relayed.is_multipart(), relayed["In-Reply-To"]), (False, None))
                receipt = letter_to(ALPHA, sent, " sent")
                self.assertNotRegex(receipt.as_string(), "Peace|beta@")
                self.assertNotIn("work@example.net", recipients(sent))

    def test_an_anonymous_letter_shows_neither_sender_nor_misplaced_password(self):
        self.begin()
        for login in ("", "demo wrongpassword", "nogame alphapass", "alphapass"):
            with self.subTest(login):
                sent = self.host.write(ALPHA, f"#mail demo Beta {login}\nBeware. {ALPHA} {login}")
                self.assertIn("from UNKNOWN", letter_to(BETA, sent)["Subject"])
                self.assertNotRegex(letter_to(BETA, sent).as_string(), "(?i)alpha|wrongpassword")
                self.assertIn("UNKNOWN", text_of(letter_to(ALPHA, sent)))
        self.assertIn(f"anonymous letter from {ALPHA} to Beta", self.host.admin("log"))

    def test_a_second_request_is_neither_run_nor_relayed(self):
        self.begin()
        sent = self.host.write(ALPHA, f"{HEADS[0]}\nHello.\n#order demo alphapass\nn #1 Secret")
        self.assertNotIn("Secret", text_of(letter_to(BETA, sent)))
        self.assertIn("second request", text_of(letter_to(ALPHA, sent)))
        self.assertEqual(self.planet(1)["name"], "1")


class Readers(DiplomacyTest):
    def test_the_answer_that_a_letter_describes_works_across_games(self):
        self.begin()
        self.add_other_game()
        self.assertEqual(self.readers("#mail other Gamma demo alphapass"), [FAR])
        head = text_of(letter_to(FAR, self.sent)).partition("first line: ")[2].replace("PASSWORD", "gammapass")
        self.assertEqual(self.readers(head, FAR), [ALPHA])
        self.assertIn("from Gamma (other)", letter_to(ALPHA, self.sent)["Subject"])

    def test_a_hypercast_reaches_the_owner_and_watchers_unknown_to_its_author(self):
        self.world.add_group("Gamma", "Drone", 1, 2)
        self.world.add_group("Gamma", "Drone", 1, 4, **{"from": 3})
        self.begin()
        self.assertEqual(self.readers("#hypercast demo alphapass 1 2"), [BETA, GAMMA])
        receipt = text_of(letter_to(ALPHA, self.sent))
        self.assertEqual(self.readers("#hypercast demo alphapass 1 4"), [])
        self.assertEqual(text_of(letter_to(ALPHA, self.sent)).replace("#4", "#2"), receipt)

    def test_a_hypercast_is_no_probe_for_names(self):
        self.world.planet(2)["name"] = "Hidden"
        self.begin()
        self.assert_refused("#hypercast demo alphapass #2 #3", "FROM must be")
        for planet in ("Hidden", "Nowhere", "#6"):
            self.assert_refused(f"#hypercast demo alphapass #1 {planet}", "TO must be")

    def test_a_conference_lives_while_it_has_subscribers(self):
        self.begin()
        self.add_other_game()
        self.assertIn("creat", self.accepted("Alpha", "+ Inn"))
        self.assertNotIn("creat", text_of(self.host.write(FAR, "#order other gammapass\n+ Inn")[0]))
        self.assertEqual(self.readers("#news Inn demo betapass", BETA), [ALPHA, FAR])
        self.assertEqual(self.readers("#news Inn demo alphapass"), [FAR])
        self.accepted("Alpha", "- Inn")
        self.host.admin("remove", "other", "Gamma")
        self.host.new_mail()
        self.assert_refused("#news Inn demo alphapass", "no conference Inn")

    def test_the_dead_neither_read_nor_write_but_to_the_game_master(self):
        self.begin()
        self.host.admin("remove", "demo", "Beta")
        self.host.new_mail()
        self.assert_refused(HEADS[0], "has left the game")
        self.assertEqual(self.readers(HEADS[1]), [ALPHA, GAMMA])
        self.assertEqual(self.readers("#wall demo betapass", BETA), [])
        self.assertEqual(self.readers("#mail demo GM demo betapass", BETA), [GM])

    def test_the_muted_write_only_to_the_game_master(self):
        self.world.race("Alpha")["muted"] = True
        self.begin()
        for head in (*HEADS, "#mail demo Beta"):
            self.assert_refused(head, "you are muted")
        self.assertEqual(self.readers("#mail demo gm demo alphapass"), [GM])
        self.assertEqual(self.readers("#mail demo Alpha demo betapass", BETA), [ALPHA])

    def test_mistakes(self):
        self.begin()
        self.assert_refused("#mail demo Delta demo alphapass", "such a race")
        self.assert_refused("#wall demo betapassword", "name or the password is wrong")
        self.assert_refused("#hypercast demo alphapass #1", "FROM TO")
        self.assert_refused("#wall demo alphapass\n#end", "no text")

    def test_diplomacy_does_not_end_a_silence(self):
        self.world.race("Alpha")["silence"] = 3
        self.begin()
        for head in HEADS:
            self.assertIn(BETA, self.readers(head))
        self.assertEqual(self.race("Alpha")["silence"], 3)
