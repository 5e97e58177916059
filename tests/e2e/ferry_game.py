"""The game in which standing orders are tried."""

from host import HostTest, letter_to, text_of

ALPHA = "alpha@example.org"
FERRY = "@ FLEET Ferry GO 1; LOAD COL; GO 4; UNLOAD; REPEAT"


class StandingTest(HostTest):
    """Alpha has 30 colonists and the fleet Ferry at home. Group 2, ten more Haulers, has colonists aboard."""

    def setUp(self):
        super().setUp()
        self.host.now = "2030-01-07T00:00:00Z"
        self.world.add_type("Alpha", "Hauler", (9, 0, 0, 0, 1))
        self.world.add_type("Alpha", "Fighter")
        self.world.add_group("Alpha", "Hauler", 10, 1, fleet="Ferry")
        self.world.add_group("Alpha", "Hauler", 10, 1, cargo="COL", load=1)
        self.world.planet(1)["colonists"] = 30
        self.world.race("Alpha")["pack"] = "ZIP"

    def plans(self, race="Alpha"):
        return self.race(race).get("standing_orders", [])

    def covering_letter(self):
        """Runs a turn."""
        return flat(text_of(letter_to(ALPHA, self.host.turn(), "report for")))


def flat(text):
    return " ".join(text.split())
