"""F, #check and #simulate, by mail."""

import json

from host import HostTest, letter_to, recipients, rows, text_of


def protocol(reply):
    return reply.partition("Commands Protocol")[2]


class Planning(HostTest):
    def setUp(self):
        super().setUp()
        self.host.now = "2030-01-01T12:00:00Z"
        self.world.planet(1).update(name="Home", colonists=50)
        self.world.add_group("Alpha", "Freighter", 4, 1)
        self.world.add_group("Alpha", "Drone", 10, 1)

    def check(self, *commands, head="", sender="alpha@example.org"):
        return self.host.write(sender, "\n".join((f"#check demo alphapass {head}", *commands, "#end")))


class Forecast(Planning):
    def test_the_sections_are_those_of_the_next_report(self):
        self.begin()
        reply = self.accepted("Alpha", "F", "P Home Drone", "L 1 COL 2", "J 2 Guard 3", "S Guard 2", "Z v")
        self.assertIn("Forecast for Turn 1", reply)
        groups = rows(reply, "Your Groups")
        self.assertEqual([row[:3] for row in groups], [["1", "2", "Freighter"], ["2", "7", "Drone"],
                                                       ["3", "2", "Freighter"], ["4", "3", "Drone"],
                                                       ["0", "99", "Drone"]])
        self.assertTrue(reply.endswith("Warnings\n\n- Group 3 stays at Home with 30.00 COL aboard.\n"), reply)
        self.turns()
        for title in ("Your Planets", "Ships In Production", "Your Fleets"):
            self.assertEqual(rows(reply, title), rows(self.report("Alpha"), title))
        groups[1][1] = "106"
        self.assertEqual(groups[:4], rows(self.report("Alpha"), "Your Groups"))

    def test_its_group_numbers_are_good_for_the_next_order(self):
        self.world.add_group("Alpha", "Drone", 5, 1)
        self.world.add_group("Alpha", "Fighter", 6, 1)
        self.begin()
        groups = rows(self.accepted("Alpha", "K 1", "P Home Drone", "F"), "Your Groups")
        self.assertEqual([row[:2] for row in groups[:3]], [["2", "10"], ["3", "5"], ["4", "6"]])
        self.refused("Alpha", f"K {groups[3][0]}")
        self.accepted("Alpha", f"K {groups[2][0]}")
        self.assertEqual(self.groups("Alpha", "type", "ships"), [("Drone", 10), ("Drone", 5)])

    def test_strikes_stay_in_the_letter_and_get_a_part_of_the_simulators_work(self):
        self.world.add_group("Alpha", "Battleship", 2, 2)
        self.world.add_group("Beta", "Fighter", 3, 2)
        self.begin()
        # A Fighter cannot hurt a Battleship, each of which bombs with (sqrt(30) / 10 + 1) x 30.
        self.assertIn("- #2: Your 2 ships meet 3 of Beta.\n  Win 100%, draw 0%, loss 0%.\n"
                      "  On average you lose 0.0 ships, and they 3.0.\n"
                      "  Your bombs kill about 93 of the 1000 people of Beta.\n", self.accepted("Alpha", "F"))
        with self.host.config.open("a") as config:
            config.write("[limits]\nsimulation_steps = 2000\n")
        self.assertIn("This is rough", text_of(self.check("F")[0]))

    def test_a_vote_that_ends_the_game_is_warned_of_in_time(self):
        self.begin()
        self.assertIn("Beta would win, and you would not.", text_of(self.check("V Beta", "F")[0]))
        self.assertIn("V Alpha takes it back.", self.accepted("Alpha", "V Beta", "F"))
        self.assertIn("Warnings\n\nNone.", self.accepted("Alpha", "V Alpha", "F"))
        self.turns()
        self.assertFalse(self.host.state().get("ended"))

    def test_it_changes_nothing(self):
        self.begin()
        before = self.host.state()
        self.accepted("Alpha", "Forecast")
        after = self.host.state()
        for race in before["races"] + after["races"]:
            race.pop("ordered_turn", None)
        self.assertEqual(after, before)
        self.host.admin("verify", "demo")

    def test_long_tables_are_attached_and_the_warnings_stay_in_the_text(self):
        self.world.race("Alpha")["pack"] = "ZIP"
        for number in range(60):
            self.world.add_group("Alpha", "Drone", 1, 1, fleet=f"F{number}")
        self.begin()
        reply, = self.host.write("alpha@example.org", "#order demo alphapass\nZ\nF")
        files = {part.get_filename(): part.get_content() for part in reply.iter_attachments()}
        self.assertEqual(len(files), 2)
        self.assertEqual(len(rows(files["forecast.txt"].replace("\r\n", "\n"), "Your Fleets")), 60)
        self.assertIn("Warnings\n\nNone.", text_of(reply))

    def test_a_stored_order_gets_the_forecast_of_its_own_turn(self):
        self.begin()
        self.host.order("Alpha", "F", turn=1)
        reply, = (text_of(letter) for letter in self.host.turn() if "order in turn" in letter["Subject"])
        self.assertIn("Forecast for Turn 2", reply)
        self.assertEqual(rows(reply, "Status of Players")[0][:2], ["Alpha", "1.40"])


class Check(Planning):
    ORDER = ("N 1 Nest", "L 1 COL 2", "S max 4", "S 9 4", "G 2 Beta 3", "A Beta", "P 1 CAP", "Z", "F")

    def test_the_reply_is_that_of_an_order(self):
        self.begin()
        letter, = self.check(*self.ORDER)
        self.assertIn("NOTHING HAS BEEN DONE", text_of(letter))
        self.assertIn("1 of its 9 commands would fail", text_of(letter))
        self.assertIn("Your Planets", protocol(text_of(letter)))
        self.assertEqual(protocol(text_of(letter)), protocol(self.host.order("Alpha", *self.ORDER)))

    def test_nothing_is_kept_or_sent_to_anyone_else(self):
        self.world.race("Alpha")["silence"] = 3
        self.begin()
        self.host.order("Beta", "P 2 CAP", turn=4)
        self.host.order("Gamma", "#finish")
        before = self.host.state(), self.host.admin("status", "demo", "--json"), self.host.admin("log", "demo")
        letters = self.check(*self.ORDER, "O PASS", "O PACK LHA", "O ADDR alpha@example.org new@example.org", "C 4",
                             "+ Club", "#finish", "Q demo Alpha alphapass", sender="new@example.org")
        self.assertEqual(recipients(letters), ["alpha@example.org"])
        self.assertEqual(text_of(letters[0]).count("Error:"), 1)
        self.assertNotIn("alphapass", text_of(letters[0]))
        self.assertEqual(
            (self.host.state(), self.host.admin("status", "demo", "--json"), self.host.admin("log", "demo")), before)

    def test_it_is_no_probe(self):
        self.world.planet(3)["name"] = "Secret"
        self.world.add_type("Gamma", "Drone", (2, 0, 0, 0, 0))
        self.world.add_group("Alpha", "Freighter", 1, 5, cargo="COL", load=1)
        self.world.add_planet(150, 10, size=10, resources=1)
        self.world.add_group("Gamma", "Fighter", 1, 5, **{"from": 6}, distance=25)
        self.begin()
        probes = ("N 1 Secret", "G 2 Gamma", "+ Club", "U 3", "O ADDR alpha@example.org beta@example.org", "Z iu")
        checked = text_of(self.check(*probes, sender="beta@example.org")[0])
        letters = self.host.write("beta@example.org", "\n".join(("#order demo alphapass", *probes)))
        ordered = text_of(letter_to("beta@example.org", letters))
        for secret in ("another planet is named", "different design", "is new", "Incoming Groups"):
            self.assertIn(secret, ordered)
            self.assertNotIn(secret, checked)

    def test_it_takes_a_turn_as_an_order_does(self):
        self.begin()
        self.turns()
        self.assertIn("is late", text_of(self.check("F", head="turn 0")[0]))
        self.assertIn("Forecast for Turn 2", text_of(self.check("F", head="turn 1")[0]))
        before = json.dumps(self.host.state())
        self.assertIn("will differ in turn 3", text_of(self.check("P 1 CAP", head="turn 3")[0]))
        self.assertEqual(json.dumps(self.host.state()), before)


class Simulate(Planning):
    DUEL = "1 0 1 1 0 0\nvs\n1 0 0 0 1 0"

    def setUp(self):
        super().setUp()
        self.world.add_group("Alpha", "Battleship", 2, 2)
        self.world.add_group("Beta", "Fighter", 3, 2)
        self.file = self.host.dir / "battle.txt"

    def simulate(self, text):
        letter, = self.host.write("other@example.org", f"#Simulate demo alphapass\n{text}")
        self.assertEqual(recipients([letter]), ["alpha@example.org"])
        return text_of(letter)

    def test_a_letter_from_a_phone_gets_odds_and_changes_nothing(self):
        self.begin()
        before = self.host.state(), self.host.admin("log", "demo")
        reply = self.simulate("Group 3\n\nVs.\nAt\u00a02\n\nSent from my iPhone")
        # A Fighter cannot hurt a Battleship, each of which bombs with (sqrt(30) / 10 + 1) x 30.
        for line in ("Win: 100.0% +/- 0.1", "From 10000 runs.", "2 Alpha Battleship, group 3", "3 Beta Fighter",
                     "Wiped: 0.0% +/- 0.1", "People killed: 92.86"):
            self.assertIn(line, reply.splitlines())
        self.assertEqual((self.host.state(), self.host.admin("log", "demo")), before)

    def test_a_strike_in_peace_has_its_bombing_and_needs_a_war(self):
        self.world.race("Alpha")["peace"] = ["Beta"]
        self.begin()
        reply = self.simulate("at 2\nvs\nat 2 Beta")
        self.assertIn("People killed: 92.86", reply)
        self.assertIn("the command W Beta.", reply)

    def test_the_games_seed_plays_no_part(self):
        self.begin()
        self.host.load({**self.world.data, "name": "other", "seed": "another"})
        battle = "5 4 2 2 4 0\nvs\n20 1 1 1 1 0 tech 1.5"
        other, = self.host.write("alpha@example.org", f"#simulate other alphapass\n{battle}")
        self.assertRegex(text_of(other), r"Win: [1-9]\d?\.\d%")
        self.assertEqual(self.simulate(battle), text_of(other))

    def test_a_mistake_is_quoted_without_the_password(self):
        self.begin()
        reply = self.simulate("fleet " + "x" * 48 + "alphapass")
        self.assertIn('Error: in "fleet xxx', reply)
        self.assertNotIn("alpha", reply)

    def test_the_game_master_sets_the_work(self):
        with self.host.config.open("a") as config:
            config.write("[limits]\nsimulation_steps = 2000\n")
        self.begin()
        self.assertRegex(self.simulate(self.DUEL), r"From \d{2,3} runs, all that the limit")

    def test_the_shell_gives_the_answer_that_the_race_gets(self):
        self.begin()
        self.file.write_text("group 1\nvs\nat 2\n")
        self.assertEqual(self.host.admin("simulate", self.file, "demo", "Alpha"), self.simulate("group 1\nvs\nat 2"))
        for words, cause in (((), "needs a game and a race"), (("demo",), "GAME and RACE"),
                             (("demo", "Alpah"), "did you mean Alpha"), (("--rules", "none"), "no rule set")):
            done = self.host.attempt("galaxy-admin", "simulate", self.file, *words)
            self.assertNotEqual(done.returncode, 0)
            self.assertIn(cause, done.stderr.decode())

    def test_a_file_from_notepad_needs_no_server(self):
        self.host.config.unlink()
        self.file.write_bytes(f"\ufeff#simulate demo word\n{self.DUEL}\n#end".replace("\n", "\r\n")
                              .replace(" ", "\u00a0").encode())
        self.assertIn("Win: 100.0%", self.host.admin("simulate", self.file))

    def test_a_rule_set_can_be_tried(self):
        (self.host.dir / "rules").mkdir()
        (self.host.dir / "rules" / "tough.conf").write_text("[battle]\ndefence_mass = 1000\n")
        self.file.write_text(self.DUEL)
        self.assertIn("There is no battle", self.host.admin("simulate", self.file, "--rules", "tough"))
