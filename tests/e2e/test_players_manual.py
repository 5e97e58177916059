"""Follows the players' manual, as #help mails it, through the real programs.

tests/unit/test_orders_manual.c runs the examples that are bare commands."""

import re
import textwrap

from host import HostTest, World, recipients, rows, text_of

YOU, PASSWORD = "you@example.org", "riverX7kq2Lm9Ta"


class Manual(HostTest):
    def setUp(self):
        super().setUp()
        self.manual = text_of(self.host.write("reader@example.org", "#help")[0])
        self.world = World("andromeda")
        self.world.race("Alpha").update(name="Otters", address=YOU, password=PASSWORD)
        self.world.race("Beta")["name"] = "Herons"
        self.world.planet(1)["owner"], self.world.planet(2)["owner"] = "Otters", "Herons"

    def part(self, number):
        return re.split(r"(?m)^\d+\. .*\n=+$", self.manual)[number]

    def examples(self, part):
        return [textwrap.dedent(block) for block in re.findall(r"(?m)(?:^    .*\n)+", self.part(part))]

    def send(self, example):
        letters = self.host.write(YOU, example)
        self.assertIn(YOU, recipients(letters), example)
        for letter in letters:
            self.assertNotRegex(letter["Subject"], "refused|mistakes|failed|no request", text_of(letter))
        return letters

    def turn(self):
        return next(letter for letter in self.host.turn("andromeda") if recipients([letter]) == [YOU])

    def test_it_names_this_server(self):
        self.assertIn("galaxy@example.org", self.manual)
        self.assertIn("gm@example.org", self.manual)
        self.assertNotRegex(self.manual, r"\{\w+\}")

    def test_the_first_turns_end_in_a_guarded_colony(self):
        self.world.planet(2).update(owner="Otters", x=15, y=15, size=500, population=500, industry=500)
        self.world.add_planet(60, 60, size=1000, resources=10, owner="Herons", population=1000, industry=1000)
        self.begin()
        first, second = self.examples(1)
        self.assertIn("Forecast for Turn 1", text_of(self.send(first)[0]))
        letters = [self.turn() for _ in range(6)]
        self.assertIn("4", [row[0] for row in rows(text_of(letters[-1]), "Your Planets")])
        summaries = [part.get_content() for letter in letters for part in letter.iter_attachments()
                     if part.get_filename() == "summary.txt"]
        self.assertRegex("".join(summaries), "New colon.* #4")
        self.assertIn("@ RALLY 1 4 Guard", text_of(self.send(second)[0]))
        for race in ("Beta", "Gamma"):
            self.host.order(race, game="andromeda")
        for _ in range(8):
            report = text_of(self.turn())
        guard = [row for row in rows(report, "Your Groups") if row[-2] == "Guard"]
        self.assertGreaterEqual(sum(int(row[1]) for row in guard), 4)
        self.assertEqual({(row[2], row[9]) for row in guard}, {("Cruiser", "4")})
        self.assertIn("Shields_Research", rows(report, "Your Planets")[0])

    def test_joining(self):
        self.host.admin("create", "andromeda")
        games, join, confirm, standby, withdraw = self.examples(2)
        self.assertIn("andromeda: open", text_of(self.send(games)[0]))
        code = re.search(r"#confirm (\w+)", text_of(self.send(join)[0]))[1]
        welcome, = self.send(confirm.replace("YOURCODE", code))
        self.assertRegex(text_of(welcome), r"Password: riverbank\w{10}\n")
        self.assertIn("#confirm", text_of(self.send(standby)[0]))
        self.assertIn("your seat in andromeda", text_of(self.send(withdraw)[0]))

    def test_every_letter(self):
        self.world.data["turn"] = 12
        self.world.planet(1)["colonists"] = 40
        for design, ships in (("Drone", 20), ("Freighter", 4), ("Cruiser", 5)):
            self.world.add_group("Otters", design, ships, 1)
        self.world.add_group("Otters", "Drone", 1, 2)
        self.world.add_group("Herons", "Gunship", 5, 2)
        self.begin()
        self.host.order("Gamma", "+ Traders", game="andromeda")
        for example in self.examples(3):
            self.send(example)
        self.assertEqual({example.split()[0] for example in self.examples(3)},
                         {"#order", "#finish", "#check", "#simulate", "#mail", "#wall", "#hypercast", "#news", "#reset",
                          "#unfinish", "#report", "#help", "#games", "#treaty"})

    def test_each_letter_for_z_gives_its_section(self):
        self.world.race("Otters").update(
            sciences=[{"name": "Mix", "drive": 1}], tech={"drive": 3, "weapons": 1, "shields": 1, "cargo": 1})
        self.world.add_group("Otters", "Battleship", 1, 2, fleet="Guard")
        self.world.add_group("Otters", "Drone", 1, 4)
        self.world.add_group("Herons", "Drone", 1, 2)
        self.world.add_group("Gamma", "Drone", 1, 4)
        self.world.add_group("Otters", "Drone", 1, 3)
        self.world.add_group("Gamma", "Cruiser", 1, 3)
        for planet in (1, 5):
            self.world.add_group("Herons", "Freighter", 1, planet, **{"from": 2})
        self.begin()
        self.send(f"#order andromeda {PASSWORD}\nP 1 Drone\nR 1 COL 4\n+ Traders\nC 9\nK 3")
        self.turn()
        listed = self.part(6).partition("Broadcast")[2]
        sections = re.findall(r"([A-Z][a-z A-Z]+?) \(([\w@])\)(?:$|,)", listed, re.M)
        self.assertEqual(sorted(letter for _, letter in sections), sorted("CcvsStbBmiharwpPFGguKKK@TT"))
        for title, letter in sections:
            reply = text_of(self.send(f"#check andromeda {PASSWORD}\nZ {letter}")[0])
            self.assertRegex(reply, r"\t\t(\w+ )?" + title.removeprefix("RACE "))
