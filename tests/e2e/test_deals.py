"""A deal between a person and a bot, done from the bot's letter alone."""

import json
import re

from host import HostTest, text_of


class DealTest(HostTest):
    def setUp(self):
        super().setUp()
        self.world.data["ruleset"] = "merchant"
        self.world.race("Alpha").update(doubloons=9000)
        bot = self.world.race("Beta")
        del bot["password"], bot["address"]
        bot.update(bot="diplomat", doubloons=1000, points=10)
        self.world.planet(2)["colonists"] = 40
        self.begin()

    def propose(self, text):
        self.host.write("alpha@example.org", f"#treaty demo alphapass Beta\n{text}")

    def answer(self):
        return "\n".join(text_of(letter) for letter in self.host.turn() if letter["To"] == "alpha@example.org")

    def test_from_the_counter_offer_to_the_goods(self):
        self.propose("PEACE\nUNTIL 10")
        self.propose("deal 100 doubloons for 10 col.")
        # Halfway between 300 and 225.
        self.assertIn("DEAL 2625 DOUBLOONS FOR 10 COL", self.answer())

        # Prices drift by up to a quarter.
        self.propose("DEAL 3500 DOUBLOONS FOR 10 COL")
        line, again = re.findall(r"= Beta PLANET.*", self.answer())
        self.assertEqual(line, again)
        treaty = json.loads(self.host.admin("report", "demo", "Alpha", "--format", "json"))["treaties"][-1]
        self.assertEqual(treaty["terms"]["deal"], {"give": {"DOUBLOONS": 3500}, "get": {"COL": 10}, "turn": 2})

        self.accepted("Alpha", line.replace("PLANET", "1"))
        self.turns()
        ledger = {entry["kind"]: (entry["ware"], entry["done"]) for entry in self.race("Alpha")["ledger"]}
        self.assertEqual((ledger["Give"], ledger["Get"]), (("DOUBLOONS", 3500), ("COL", 10)))
        self.assertEqual(self.race("Alpha")["treaties"][treaty["number"] - 1]["state"], "ended")
        self.host.admin("verify", "demo")

    def test_a_russian_reader_gets_the_same_terms_and_commands(self):
        self.host.order("Alpha", "O LANG RU")
        self.propose("Давайте дружить!\nPEACE\nUNTIL 10")
        self.propose("Мир и дружба")
        self.propose("DEAL 2604 DOUBLOONS FOR 10 COL")
        answer = self.answer().replace("\n| ", " ")
        self.assertIn("договор (PEACE, UNTIL 10). Нас обязывают только эти строки", answer)
        self.assertIn("только строки PEACE, SIGHT, VOTE и UNTIL", answer)
        self.assertIn("потеряли бы на этом 21 дублон:", answer)
        self.assertIn("DEAL 2625 DOUBLOONS FOR 10 COL", answer)
        self.assertEqual([treaty["state"] for treaty in self.race("Alpha")["treaties"]],
                         ["in_force", "refused", "refused"])
