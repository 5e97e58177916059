"""The rule sets, as games that a game master opens with them."""

import itertools
import math

from host import HostTest, World, letter_to, report_in, rows


class RuleSetTest(HostTest):
    def start(self, rules, teams=(None,) * 4):
        self.host.admin("create", "demo", "--rules", rules, "--seed", "rule sets")
        for race, team in zip(("Alpha", "Beta", "Gamma", "Delta"), teams):
            self.host.admin("add", "demo", race, f"{race.lower()}@example.org", "--password", f"{race.lower()}pass",
                            *(("--team", team) if team else ()))
        self.host.admin("start", "demo")
        self.host.new_mail()
        self.game = self.host.state()
        return [planet for planet in self.game["planets"] if planet.get("owner")]

    def distance(self, one, other):
        gaps = (abs(one[axis] - other[axis]) for axis in "xy")
        return math.hypot(*(min(gap, self.game["size"] - gap) for gap in gaps))

    def write_rules(self, name, text):
        (self.host.dir / "rules").mkdir(exist_ok=True)
        (self.host.dir / "rules" / f"{name}.conf").write_text(text)


class BuiltIn(RuleSetTest):
    def test_past_has_no_daughter_worlds(self):
        homes = self.start("past")
        self.assertEqual(([home["size"] for home in homes], len(self.game["planets"])), ([1000] * 4, 40))
        self.assertGreaterEqual(min(self.distance(*pair) for pair in itertools.combinations(homes, 2)), 20)

    def test_crazy_runs_twice_a_day(self):
        self.host.now = "2030-01-06T18:00:00Z"
        self.start("crazy")
        for turn, time in enumerate(("07T06", "07T18", "08T06"), 1):
            self.host.cron(f"2030-01-{time}:00:00Z")
            self.assertEqual(self.host.status()["turn"], turn)

    def test_in_crazy_only_a_single_race_wins(self):
        self.world = World(ruleset="crazy")
        for voter, elected in (("Alpha", "Beta"), ("Beta", "Alpha")):
            self.world.race(voter)["vote"] = elected
        self.begin()
        self.turns()
        self.assertEqual(self.host.state()["winners"], [])
        self.accepted("Gamma", "v Alpha")
        self.turns()
        self.assertEqual(self.host.state()["winners"], ["Alpha"])

    def test_teams_start_in_clusters_and_at_peace(self):
        homes = self.start("team", ("Red", "Blue", "Red", "Blue"))
        team = {race["name"]: race["team"] for race in self.game["races"]}
        self.assertEqual(len(homes), 4)
        for one, other in itertools.combinations(homes, 2):
            least, most = (20, 28 * math.sqrt(2)) if team[one["owner"]] == team[other["owner"]] else (100, math.inf)
            self.assertTrue(least <= self.distance(one, other) <= most, (one, other))
        self.assertEqual(self.race("Alpha")["peace"], ["Gamma"])
        report = report_in(letter_to("alpha@example.org", self.host.turn()))
        self.assertEqual([len(rows(report, title)) for title in ("Gamma Planets", "Beta Planets")], [1, 0])
        drives = {row[0]: row[2] for row in rows(report, "Status of Teams")}
        self.assertEqual(drives, {"Red": "1.40", "Blue": "1.40"})

    def test_the_game_master_moves_a_race_to_another_team(self):
        self.start("team", ("Red", "Blue", "Red", "Blue"))
        self.host.admin("edit", "demo", "race", "Delta", "team", "Red")
        self.host.admin("edit", "demo", "race", "Beta", "team", "Green")
        self.assertEqual([race["team"] for race in self.host.status()["races"]], ["Red", "Green", "Red", "Red"])

    def test_a_team_gives_within_itself_and_wins_without_voting(self):
        self.world = World(ruleset="team")
        for race, team in (("Alpha", "Red"), ("Beta", "Red"), ("Gamma", "Blue")):
            self.world.race(race)["team"] = team
        self.world.add_group("Alpha", "Drone", 2, 1)
        self.begin()
        self.refused("Alpha", "v Beta")
        self.refused("Alpha", "g 1 Gamma 1")
        self.accepted("Alpha", "g 1 Beta 1")
        self.turns()
        self.assertEqual(self.host.state()["winners"], ["Alpha", "Beta"])


class OwnFile(RuleSetTest):
    def test_a_game_keeps_the_rules_that_it_was_opened_with(self):
        self.write_rules("quick", "[galaxy]\ndaughters = 1\n[economy]\nresearch_cost = 500\n")
        self.assertEqual(len(self.start("quick")), 8)
        self.write_rules("quick", "no longer a rule set")
        self.turns()
        self.near(self.race("Alpha")["tech"], drive=1 + 1500 / 500)
        self.host.admin("verify", "demo")

        moved = self.host.state()
        self.host.admin("delete", "demo")
        self.host.load(moved)
        self.turns()
        self.near(self.race("Alpha")["tech"], drive=1 + 2 * 1500 / 500)

    def test_a_mistake_names_the_file_and_the_key(self):
        for text, cause in {
            "[economy]\ngrowht = 0.1": "[economy] growht: unknown key; did you mean growth?",
            "[galaxy]\ngrowth = 0.1": "there is such a key in [economy]",
            "[economy]\ngrowth = 0,1": "[economy] growth: must be a number (with a decimal point)",
            "[economy]\ngrowth = 8%": "[economy] growth: must be a number",
            "[economy]\nship_cost = 0": "[economy] ship_cost: must be",
            "[economy]\ngrowth = 0.1\ngrowth = 0.2": "[economy] growth: given twice",
            "[politics]\ngifts = maybe": "[politics] gifts: must be true or false",
            "[game]\nschedule = weekly": "[game] schedule: ",
            "[giant]\nsize_min = 3000": "size_",
            "[galaxy]\ndaughters = 10": "planets_per_race",
            "growth = 0.1": "line 1",
        }.items():
            with self.subTest(text):
                self.write_rules("mine", text)
                said = self.host.attempt("galaxy-admin", "create", "demo", "--rules", "mine").stderr.decode()
                self.assertIn("rules/mine.conf", said)
                self.assertIn(cause, said)
        self.assertIn("no games", self.host.admin("games"))
