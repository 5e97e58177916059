"""Treaties in the mailed viewer, on a phone."""

import textwrap

from browser import PHONE
from mailing import OrderTest

WORDS = "Север остаётся вам, а <b>юг</b> нам, и так будет до самого конца игры, что бы ни говорили о том соседи."


class Treaties(OrderTest):
    def tap(self, selector):
        self.browser.click(self.browser.find(selector))

    def test_signing_shows_what_it_changes_and_war_is_warned_of(self):
        self.world.planet(2).update(x=self.world.planet(1)["x"] + 5, y=self.world.planet(1)["y"])
        self.world.add_group("Alpha", "Gunship", 1, 1)
        self.world.add_group("Alpha", "Drone", 1, 2)
        self.world.race("Beta")["peace"] = ["Alpha"]
        self.begin()
        self.accepted("Beta", f'O TREATY PROPOSE Alpha "PEACE\\nSIGHT\\nVOTE Beta\\n{WORDS}"')
        self.open_report("Alpha", PHONE)
        browser = self.browser
        browser.press("Beta proposes treaty 1")
        self.assertIn(WORDS, browser.text("#treaty-1"))
        self.tap("#sign-1")
        self.assertIn("Your votes will go to Beta, and no longer to yourself.", browser.text("#deed"))
        self.tap("#confirm-deed")
        self.assertTrue(browser.find("#trust-Beta").is_selected())
        self.tap("#break-1")
        self.assertIn("you stay at peace with Beta until you declare war", browser.text("#deed"))
        self.tap("#panel-Races")
        self.assertEqual((browser.text("#stance-Beta"), browser.find("#vote").get_property("value")), ("Peace", "Beta"))
        self.tap("#stance-Beta")
        self.assertIn("Beta is your partner in treaty 1", browser.text("#notice"))
        self.type_order("S 1 #2\nV Alpha\nO TRUSTOFF Beta")
        for warning in ("these ships will attack", "promises your votes to Beta", "You have promised Beta your sight"):
            self.assertIn(warning, browser.text("#draft"))
        self.assertEqual(self.commands(), ["O TREATY SIGN 1", "W Beta", "S 1 #2", "V Alpha", "O TRUSTOFF Beta"])

    def test_a_breach_is_a_decision_in_its_turn(self):
        self.world.add_group("Beta", "Gunship", 1, 1)
        self.begin()
        self.accepted("Beta", 'O TREATY PROPOSE Alpha "PEACE"')
        self.accepted("Alpha", "O TREATY SIGN 1")
        self.accepted("Alpha", 'O TREATY PROPOSE Gamma "PEACE"', 'O TREATY PROPOSE Gamma "SIGHT"')
        self.accepted("Gamma", "O TREATY SIGN 1", "O TREATY BREAK 1", "O TREATY REFUSE 2")
        self.accepted("Beta", "W Alpha")
        self.turns()
        self.open_report("Alpha", PHONE)
        self.assertRegex(self.browser.text("#decisions"), r"Treaty 1 with Beta\s+Beta bombed Alpha at #1\.")
        self.assertRegex(self.browser.text("#decisions"), r"Treaty 2 with Gamma\s+Gamma broke it\.")
        self.assertNotIn("Treaty 3", self.browser.text("#decisions"))
        self.assertIn("Turn 0: Gamma refused it.", self.browser.text())

    def test_a_proposal_survives_a_reload_and_a_mail_programs_line_breaks(self):
        self.begin()
        self.open_report("Alpha", PHONE)
        browser = self.browser
        for selector in "#tab-Races", "#panel-Treaties", "#proposing summary":
            self.tap(selector)
        self.tap("#mail")
        self.assertIn("Tick at least one race", browser.text("#notice"))
        for selector in "#party-Beta", "#party-Gamma", "#term-peace":
            self.tap(selector)
        browser.choose("#term-vote", "For each other, in a ring")
        browser.type("#until", 12)
        browser.type("#treaty-text", WORDS)
        browser.reload()
        for selector in "#tab-Races", "#panel-Treaties":
            self.tap(selector)
        browser.type("#password", "alphapass")
        self.tap("#mail")
        lines = self.handed_fields()["body"].splitlines()
        self.send("\n".join(textwrap.fill(line, 60) for line in lines))
        treaty, = self.json_report("Gamma")["treaties"]
        self.assertEqual((treaty["parties"], treaty["terms"]), (["Alpha", "Beta", "Gamma"], {
            "peace": True, "sight": False, "vote": None, "each_other": True, "until": 12}))
        self.assertEqual(" ".join(treaty["text"].splitlines()[3:]), WORDS)
