"""Fog of war through the real programs: two games that differ in all that Alpha cannot see send it the same mail."""

import unittest

from host import Host, World, recipients
from stand_ins import appoint

ALPHA = "alpha@example.org"
PLANETS = ("Home", "Rome", "Lair", "Den", "Liar", "3", "#6")


def open_world():
    """Alpha watches Beta's planet 2. Gamma's planet 3 and the empty planet 6 are out of its sight."""
    world = World(schedule="none")
    world.add_planet(120, 110, size=300, resources=3)
    world.planet(1).update(name="Home", colonists=20)
    world.planet(2).update(name="Rome")
    world.race("Alpha").update(html=True, json=True)
    world.add_group("Alpha", "Freighter", 5, 1)
    world.add_group("Alpha", "Drone", 2, 2)
    world.add_group("Beta", "Drone", 3, 2)
    return world


def secret_world():
    world = open_world()
    world.data["seed"] = "another"
    world.planet(3).update(name="Lair", resources=1, materials=77)
    world.planet(6).update(name="Den", size=900, capital=5)
    world.race("Beta").update(address="other@example.org", pack="LHA", peace=["Alpha"], conferences=["Plot"])
    world.race("Gamma").update(silence=3, muted=True)
    world.add_type("Beta", "Battleship")
    world.add_group("Gamma", "Cruiser", 9, 3)
    world.add_group("Gamma", "Gunship", 4, 6, fleet="Ambush")
    return world


def others_act_in_secret(host, stored_for=1):
    host.order("Beta", "S 1 1", "R 2 CAP 1", "D Spy 1 0 0 0 0", "H Plan 1 1 0 0", "V Gamma", "#finish")
    host.order("Gamma", "S Ambush 3", "N 3 Hideout", "A Beta", "C 7")
    host.order("Gamma", "K 1 2", turn=stored_for)
    host.write("gamma@example.org", "#mail demo GM demo gammapass\nA word in private.")
    deputy = appoint(host, "Gamma", "9 deputy@example.org")
    host.write("deputy@example.org", f"#order demo {deputy}\nD Lent 1 0 0 0 0")


def alpha_asks(host):
    probes = [command for planet in PLANETS for command in (f"S 1 {planet} 1", f"R 1 MAT {planet}", f"P {planet} MAT")]
    order = "\n".join((*probes, "G 1 Gamma 1", "L 1 COL", "W Alpha", "J 2 Ambush", "F", "Z", "ZL"))
    texts = [f"#check demo alphapass\n{order}\nN 1 Lair\n+ Plot", f"#order demo alphapass turn 3\n{order}",
             f"#order demo alphapass\n{order}", "#finish demo alphapass", "#games",
             "#report demo alphapass turn 0",
             "#mail demo Gamma demo alphapass\nHello.", "#wall demo alphapass\nHello.",
             "#simulate demo alphapass\ngroup 1\nvs\n1 Gamma Cruiser",
             *(f"#simulate demo alphapass\n9 9 2 3 1 0\nvs\nat {planet}" for planet in PLANETS),
             *(f"#hypercast demo alphapass Home {planet}\nWho is there?" for planet in PLANETS)]
    return [host.write(ALPHA, text) for text in texts]


def contents(letters):
    """All that Alpha can read in its letters, but for the identifiers that are drawn at random."""
    return sorted([str(letter["Subject"]), " ".join(letter.keys()),
                   *(f"{part.get_filename()} {part.get_payload(decode=True).decode('latin-1')}"
                     for part in letter.walk() if not part.is_multipart())]
                  for letter in letters if ALPHA in recipients([letter]))


class Fog(unittest.TestCase):
    maxDiff = None

    def start(self, world):
        host = Host()
        self.addCleanup(host.close)
        host.now = "2030-01-01T12:00:00Z"
        host.load(world.data)
        return host

    def test_answers(self):
        plain, secret = self.start(open_world()), self.start(secret_world())
        others_act_in_secret(secret)
        for expected, found in zip(alpha_asks(plain), alpha_asks(secret)):
            self.assertTrue(contents(expected))
            self.assertEqual(contents(found), contents(expected))

    def test_reports_in_every_format(self):
        plain, secret = self.start(open_world()), self.start(secret_world())
        others_act_in_secret(secret)
        secret.order("Beta", "S 1 2", "V Beta")
        for _ in range(2):
            expected = contents(plain.turn())
            self.assertTrue(expected)
            self.assertEqual(contents(secret.turn()), expected)

    def test_the_newspaper(self):
        plain, secret = self.start(open_world()), self.start(secret_world())
        for host in (plain, secret):
            host.turn()
        others_act_in_secret(secret)
        for host in (plain, secret):
            host.admin("times", "--send")
        expected = contents(plain.new_mail())
        self.assertIn("Population", str(expected))
        self.assertEqual(contents(secret.new_mail()), expected)

    def test_a_thing_in_sight_makes_a_difference(self):
        plain, other = self.start(open_world()), self.start(open_world())
        other.order("Beta", "B 1 1", "S max 1")
        self.assertNotEqual(contents(other.turn()), contents(plain.turn()))
