"""Computer races, through the real programs."""

import json
import os
import re
from pathlib import Path

from host import GM_PASSWORD, Host, HostTest, recipients, text_of

RULES = Path(__file__).resolve().parents[2] / "rules"
MIXES = (("standard",), ("merchant",), ("frontier",), ("paper",), ("merchant", "frontier", "team"))
LONG = "GALAXY_LONG_GAMES" in os.environ


class SeatingTest(HostTest):
    def setUp(self):
        super().setUp()
        self.host.admin("create", "demo", "--seed", "bots")

    def refusal(self, *words):
        done = self.host.attempt("galaxy-admin", *words)
        self.assertNotEqual(done.returncode, 0, words)
        return done.stderr.decode()

    def characters(self):
        return [race["bot"] for race in json.loads(self.host.admin("status", "demo", "--json"))["races"]]

    def test_characters_take_turns_unless_named(self):
        for race in "ABCD":
            self.host.admin("add", "demo", race, "--bot")
        self.host.admin("add", "demo", "E", "--bot", "Raider")
        self.host.admin("add", "demo", "F", "f@example.org")
        self.assertEqual(self.characters(), ["builder", "diplomat", "raider", "builder", "raider", None])
        self.assertEqual(recipients(self.host.new_mail()), ["f@example.org"])

    def test_a_level_is_part_of_the_characters_name(self):
        self.host.admin("add", "demo", "A", "--bot", "--level", "easy")
        self.host.admin("add", "demo", "B", "--bot", "Raider", "--level", "Easy")
        self.host.admin("add", "demo", "C", "--bot", "raider:easy")
        self.assertEqual(self.characters(), ["builder:easy", "raider:easy", "raider:easy"])
        self.assertIn("builder:easy bot", self.host.admin("status", "demo"))
        self.host.admin("start", "demo")
        self.host.admin("bot", "demo", "A")
        self.host.admin("bot", "demo", "B", "--level", "hard")
        self.host.admin("bot", "demo", "C", "diplomat")
        self.host.admin("run", "demo")
        self.assertEqual(self.characters(), ["builder:easy", "raider:hard", "diplomat"])
        exported = json.loads(self.host.admin("export", "demo"))
        self.assertEqual([race["bot"] for race in exported["races"]], self.characters())
        path = self.host.dir / "copy.json"
        path.write_text(json.dumps({**exported, "name": "copy"}))
        self.host.admin("import", path)
        self.assertIn("builder:easy bot", self.host.admin("status", "copy"))

    def test_mistakes_name_their_cause(self):
        self.assertIn("easy, hard", self.refusal("add", "demo", "A", "--bot", "--level", "brutal"))
        self.assertIn("only a bot", self.refusal("add", "demo", "A", "a@example.org", "--level", "easy"))
        self.assertIn("builder, diplomat, raider", self.refusal("add", "demo", "A", "--bot", "pirate"))
        self.assertIn("no character", self.refusal("add", "demo", "A", "--bot", "../standard"))
        self.assertIn("no password", self.refusal("add", "demo", "A", "--bot", "--password", "abcdefgh"))
        self.assertIn("--bot", self.refusal("add", "demo", "A"))
        self.assertEqual(self.characters(), [])

    def test_a_bot_is_sent_nothing(self):
        self.host.admin("add", "demo", "Alpha", "alpha@example.org", "--password", "alphapass")
        self.host.admin("add", "demo", "Robots", "--bot")
        for words in (("start", "demo"), ("run", "demo"), ("announce", "demo", "Hello"), ("resend", "demo"),
                      ("rollback", "demo", 1), ("rename", "demo", "Robots", "Tin"), ("mute", "demo", "Tin"),
                      ("times", "--send")):
            self.host.admin(*words)
        self.host.write("alpha@example.org", "#wall demo alphapass\nHello, all.")
        self.assertEqual(set(recipients(self.host.turn())), {"alpha@example.org"})
        for words in (("tell", "demo", "Tin", "Hello"), ("resend", "demo", "Tin"), ("password", "demo", "Tin")):
            self.assertIn("the computer plays race Tin", self.refusal(*words))
        answer, = self.host.write("alpha@example.org", "#mail demo Tin demo alphapass\nPeace?")
        self.assertIn("reads no letters", text_of(answer))

    def test_only_people_are_waited_for(self):
        self.host.admin("add", "demo", "Alpha", "alpha@example.org", "--password", "alphapass")
        self.host.admin("add", "demo", "Robots", "--bot")
        self.host.admin("schedule", "demo", "none")
        self.host.admin("start", "demo")
        self.host.order("Alpha", "#finish")
        for _ in range(2):
            self.host.run("galaxy-turn")
            self.assertEqual(self.host.state()["turn"], 1)
        self.host.admin("bot", "demo", "Alpha")
        self.host.run("galaxy-turn")
        self.assertEqual(self.host.state()["turn"], 1)


class PlayTest(HostTest):
    def start(self, rules="standard", races=4, seed="bots"):
        self.host.admin("create", rules, "--rules", rules, "--seed", seed)
        for race in range(races):
            team = ("--team", ("Red", "Blue")[race % 2]) if "team" in rules else ()
            self.host.admin("add", rules, f"Race{race}", "--bot", *team)
        self.host.admin("start", rules)

    def add_long_rules(self, mix):
        """A rule set of these built-in ones, in which only all the votes win."""
        name = "-".join(part[:5] for part in mix) + "-1"
        text = "".join((RULES / f"{part}.conf").read_text() for part in mix if part != "standard")
        path = self.host.dir / "rules" / f"{name}.conf"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text + "[politics]\nvictory_share = 1\nalliances = false\n")
        return name

    def play(self, game, turns, host=None):
        for _ in range(turns):
            (host or self.host).turn(game)

    def position(self, game, host=None):
        state = (host or self.host).state(game)
        return state["turn"], state["races"], state["planets"]

    def lasts(self, mix, races, turns, seed):
        """Plays and checks a game. False if it is won before that turn."""
        game = self.add_long_rules(mix)
        self.start(game, races, seed)
        self.play(game, 12)
        self.assertGreater(sum("owner" in planet for planet in self.host.state(game)["planets"]), 4 * races)
        played = 12
        while played < turns and "running" in self.host.admin("status", game):
            self.host.turn(game)
            played += 1
        self.assertIn(f"{played} turns", self.host.admin("verify", game))
        log = self.host.admin("log", game)
        self.assertRegex(log, r"S \d+ #\d+")
        self.assertEqual(bool(re.search(r"[IE] #\d+ COL", log)), "merchant" in mix)
        self.host.admin("delete", game)
        return played == turns

    def test_bots_play_on_and_verify(self):
        turns, races = (100, 10) if LONG else (12, 4)
        for mix in MIXES if LONG else (MIXES[0], MIXES[-1]):
            with self.subTest(mix):
                self.assertTrue(any(self.lasts(mix, races, turns, f"bots{seed}") for seed in range(10)))

    def test_rollback_gives_the_same_turns_again(self):
        self.start()
        self.play("standard", 7)
        before = self.position("standard")
        self.host.admin("rollback", "standard", 5)
        self.play("standard", 3)
        self.assertEqual(self.position("standard"), before)
        self.assertIn("sound", self.host.admin("verify", "standard"))

    def test_an_exported_game_plays_on_alike(self):
        other = Host()
        self.addCleanup(other.close)
        self.start()
        self.play("standard", 5)
        self.host.admin("rollback", "standard", 5)
        other.load(self.host.state("standard"))
        self.play("standard", 3)
        self.play("standard", 3, other)
        self.assertEqual(self.position("standard", other), self.position("standard"))


class TakeoverTest(HostTest):
    def test_the_computer_takes_a_seat_and_gives_it_back(self):
        self.world.race("Alpha")["silence"] = 9
        self.world.add_type("Alpha", "Scout", (2, 0, 0, 0, 0))
        self.world.add_group("Alpha", "Freighter", 3, 1, fleet="Fleet-1")
        self.world.planet(1)["routes"] = {"EMP": 4}
        self.begin()
        self.assertIn("address demo Alpha alpha@example.org", self.host.admin("bot", "demo", "Alpha", "builder"))
        self.assertEqual(recipients(self.host.new_mail()), ["alpha@example.org"])
        self.turns(6)
        self.assertEqual(self.planet(4).get("owner"), "Alpha")
        self.assertNotIn("EMP", self.planet(1).get("routes", {}))
        self.assertNotRegex(self.host.admin("log", "demo", "Alpha"), r"(?m)^\s*# [A-Z] ")
        self.assertNotIn("Okay", self.host.order("Alpha", "P 1 MAT"))

        self.host.admin("address", "demo", "Alpha", "heir@example.org")
        letters = self.host.new_mail()
        self.assertEqual(recipients(letters), ["heir@example.org"] * 2)
        password = re.search(r"Password: (\w+)", "".join(map(text_of, letters)))[1]
        self.host.write("heir@example.org", f"#order demo {password}\nP 1 MAT\n#end")
        self.turns(2)
        self.assertEqual(self.planet(1)["production"], "MAT")
        self.assertIn("sound", self.host.admin("verify", "demo"))

    def test_the_players_stored_orders_go_with_the_seat(self):
        self.begin()
        self.host.order("Alpha", "N 1 Stale", turn=1)
        self.host.admin("bot", "demo", "Alpha")
        self.turns()
        self.assertEqual(self.planet(1)["name"], "1")

    def test_by_mail_it_waits_for_a_code(self):
        self.begin()
        answer, = self.host.write("gm@example.org", f"#gm {GM_PASSWORD}\nbot demo Alpha")
        self.assertIn("#confirm", text_of(answer))
        self.assertNotIn("bot", self.race("Alpha"))

    def test_a_game_file_is_checked(self):
        path = self.host.dir / "bad.json"
        for keys, cause in (({"bot": "pirate"}, "no character 'pirate'"),
                            ({"bot": "raider", "address": "a@example.org"}, "no password or address")):
            self.world.data["races"][0] = {"name": "Alpha", **keys}
            path.write_text(json.dumps(self.world.data))
            self.assertIn(cause, self.host.attempt("galaxy-admin", "import", path).stderr.decode())
