"""However its commands are spelled, a game verifies, passes its audit, and gives its reports again."""

import itertools
import json
import random
import re

from host import HostTest, text_of
from test_audit import audit, reports_in

RACES = ("Alpha", "Beta", "Long_Pelicans")
TURNS = 8

# Capitals are keywords, whose case is free. A slot is filled by the Speller's method of that name.
COMMANDS = (
    "A race", "W race", "W race", "V race", "B group count", "C later", "C", "D new amount 1 1 amount 1", "D type", "F",
    "G group race 1", "H science amount 1 0 amount", "H science", "J", "J group fleet", "J group fleet count",
    "J fleet fleet", "K group 1", "L group MAT", "L group CAP count amount", "M amount amount amount",
    "N own name", "O GIFTS NO", "O GIFTS YES", "O GIFTS YES", "O PROTOCOLS OWN", "O PROTOCOLS ALL", "O NEWS NO",
    "P own product", "P own SHIP type", "P list product", "P * product", "R own MAT near", "R own MAT",
    "S group near", "S group near count", "S fleet near", "T type new", "U group", "U group count amount",
    "X group ALL count", "Z", "+ fleet", "- fleet", "I own MAT amount", "E own CAP MAX", "$ count",
    "= race own amount MAT FOR amount DOUBLOONS", "= race",
    "L fleet MAT amount", "L fleet CAP zero amount", "U fleet", "U fleet zero amount", "X fleet ALL", "G fleet race",
    "K fleet zero", "B fleet",
    "@ FLEET fleet GO near ; LOAD MAT amount ; GO own ; UNLOAD ; REPEAT", "@ FLEET fleet WAIT count ; UPGRADE",
    "@ PLANET own count type ; MAT UNTIL amount ; CAP", "@ PLANET list product", "@ PLANET *",
    "@ RALLY own near fleet", "@ SETTLE type", "@ SCOUT type", "@ AWAY count")


class Speller:
    def __init__(self, luck, race):
        self.luck, self.pick, self.homes = luck, luck.choice, (RACES.index(race) + 1, RACES.index(race) + 6)

    def whole(self, number):
        return self.pick(("{}", "{}", "0{}", "{}.", "{}.0", "{},00", "{}.000", "000000000{}")).format(number)

    def named(self, name):
        name = name.replace("_", self.pick("_ ,@"))
        return self.pick(("", "", "_", ",")) + name + self.pick(("", "", "_", ","))

    def planet(self, number):
        return self.pick(("", "#")) + self.pick((str(number), self.whole(number)))

    def slot(self, word):
        pick = self.pick
        return {
            "race": lambda: self.named(pick(RACES)),
            "group": lambda: pick(("max", "MAX", self.whole(self.luck.randint(1, 4)))),
            "count": lambda: self.whole(self.luck.randint(0, 3)),
            "zero": lambda: self.whole(0),
            "amount": lambda: pick(("1", "2.5", "2,5", "1,000", "1.005", "03.", "7,123456789")),
            "later": lambda: self.whole(TURNS + 5),
            "new": lambda: self.named(f"New_Ship{self.luck.randint(1, 3)}"),
            "type": lambda: self.named(pick(("Gunship", "Freighter", "New_Ship1", "New_Ship2"))),
            "science": lambda: self.named(pick(("Big_Mix", "Pure"))),
            "fleet": lambda: self.named(pick(("Home_Guard", "Red-1"))),
            "name": lambda: self.named(f"My_World{self.luck.randint(1, 99)}"),
            "own": lambda: self.planet(pick(self.homes)),
            "near": lambda: self.planet(pick((1, 2, 4, 5))),
            "list": lambda: ",".join(f"#{number}" for number in self.homes) + pick(("", ",")),
            "product": lambda: pick(("cap", "Materials", "Weapons Research", "Big_Mix_Research", "Gunship", "trade")),
        }[word]() if word.islower() else pick((word, word.lower(), word.title()))

    def quoted(self, word):
        cut = self.luck.randint(0, len(word))
        ways = [f'"{word}"', f'""{word}' * (" " not in word), f'{word[:cut]}"{word[cut:]}"' * (" " not in word[:cut])]
        return self.pick([way for way in ways if way] + [word] * 4 * (" " not in word))

    def first(self, letter, plain):
        if not letter.isalpha():
            return letter
        endings = ("", "", "") if letter == "Z" or plain else ("", "nd", "xtraordinarily", ".", ":", '"o k"', "ё")
        return self.pick((letter, letter.lower())) + self.pick(endings)

    def command(self, template):
        letter, *slots = template.split()
        line = self.first(letter, not slots or (slots[0] == "fleet" and letter not in "JS"))
        for word in slots:
            touching = line in ("$", "=", "@") and self.luck.random() < 0.5
            line += ("" if touching else self.pick((" ", " ", "  ", "\t", "\u00a0"))) + self.quoted(self.slot(word))
        return self.pick(("", "", "  ", "\t")) + line + self.pick(("", " "))


class Spellings(HostTest):
    def shape_world(self):
        world = self.world
        world.data["ruleset"] = "merchant"
        world.race("Gamma")["name"] = world.planet(3)["owner"] = RACES[2]
        world.planet(3).update(x=25, y=30)
        for number, race in enumerate(RACES, 1):
            world.add_planet(15 * number, 190, size=2500, resources=5, owner=race, population=2500, industry=2500)
            world.planet(number).update(materials=900, capital=300)
            world.race(race).update(pack="ZIP", json=True, doubloons=1e6, points=500, tech={"drive": 2})
            for kind, planet in (("Freighter", number), ("Gunship", number), ("Gunship", 4), ("Freighter", 5)):
                world.add_group(race, kind, 30, planet)
        # So many people, who vote for themselves, that no ring of the others wins.
        world.data["races"].append({"name": "Idle", "password": "idlepass", "address": "idle@example.org"})
        world.add_planet(110, 110, size=8000, resources=1, owner="Idle", population=8000)
        world.race("Alpha")["peace"] = list(RACES[1:])
        for race in RACES[1:]:
            world.race(race)["peace"] = ["Alpha"]

    def play(self, luck):
        """Returns the reports that were sent, and the templates of which some spelling worked."""
        sent, worked = {}, set()
        for turn in range(TURNS):
            for race, ahead in itertools.product(("Alpha", "Beta", "Gamma"), (1, 0)):
                speller = Speller(luck, RACES[2] if race == "Gamma" else race)
                templates = luck.choices(COMMANDS, k=10 if ahead else 60)
                letters = self.host.write(f"{race.lower()}@example.org", "\n".join(
                    (f"#order demo {race.lower()}pass turn {turn + ahead}", *map(speller.command, templates))))
                verdicts = re.findall(r"^> .*\n(\w+)", text_of(letters[0]), re.MULTILINE)
                self.assertEqual(len([word for word in verdicts if word in ("Okay", "Error", "Warning")]),
                                 len(templates), text_of(letters[0]))
                worked |= {template for template, verdict in zip(templates, verdicts) if verdict == "Okay"}
            sent.update(reports_in(letter for letter in self.host.turn() if "report for" in letter["Subject"]))
        return sent, worked

    def check_game(self, seed):
        self.shape_world()
        self.begin()
        sent, worked = self.play(random.Random(seed))
        self.assertIn(f"sound: {TURNS} turns", self.host.admin("verify", "demo"))
        self.host.admin("end", "demo")
        record = self.host.admin("record", "demo").encode()
        self.assertIn(b"is sound", audit(self.host.dir, record).stdout)
        for race, turn in itertools.product(RACES, range(1, TURNS + 1)):
            for ending, form in (("rep", "text"), ("json", "json")):
                again = audit(self.host.dir, record, race, "--turn", turn, "--edition", 1, "--format", form)
                self.assertEqual(again.stdout, sent[f"demo-{race}-{turn:03}.{ending}"], (race, turn, again.stderr))
        spared = any(battle.get("shots_left_out") for name, data in sent.items() if name.endswith("json")
                     for battle in json.loads(data)["battles"])
        return worked, spared

    def test_games(self):
        worked, spared = set(), False
        for seed in range(16):
            # Past the first four, games are played only for what chance has not yet brought about.
            if seed >= 4 and spared and worked == set(COMMANDS):
                break
            self.setUp()
            with self.subTest(seed=seed):
                in_game, spared_in_game = self.check_game(seed)
                worked, spared = worked | in_game, spared or spared_in_game
        self.assertEqual(worked, set(COMMANDS))
        self.assertTrue(spared)
