"""Which reports a race gets: the same in the viewer, through the API and by mail."""

import re

from host import report_in, text_of
from web import WebTest


class Reports(WebTest):
    def by_mail(self, words, race="alpha"):
        letter, = self.host.write("elsewhere@example.org", f"#report demo {race}pass {words}")
        self.assertEqual(letter["To"], f"{race}@example.org")
        return letter

    def test_a_letter_brings_any_turns_report(self):
        self.world.race("Beta")["pack"] = "ZIP"
        self.begin()
        self.turns(2)
        for race, turn in ("Alpha", 0), ("Beta", 1):
            self.assertEqual(report_in(self.by_mail(f"Turn {turn}", race.lower())).splitlines(),
                             self.host.admin("report", "demo", race, "--turn", turn).splitlines())
        for words, cause in ("turn 3", "0 to 2"), ("1", "turn N"), ("number 1", "turn N"):
            self.assertIn(cause, text_of(self.by_mail(words)))

    def test_a_race_that_has_left_gets_only_those_that_were_mailed_until_the_end(self):
        self.world.add_planet(60, 60, size=1000, resources=10, owner="Alpha", population=1000, industry=1000)
        self.begin()
        self.serve()
        alpha, mailed = self.signed_in("Alpha"), [0]
        for turn in range(1, 6):
            if turn == 3:
                self.host.admin("remove", "demo", "Alpha")
            letters = self.host.turn()
            if any(letter["To"] == "alpha@example.org" and "report" in letter["Subject"] for letter in letters):
                mailed.append(turn)
        self.assertEqual(mailed, [0, 1, 2])
        for turn in range(6):
            statuses = {alpha.get(f"/play/demo{page}?turn={turn}").status for page in ("", "/report")}
            refused = "has left the game" in text_of(self.by_mail(f"turn {turn}"))
            self.assertEqual((statuses, refused), ({200}, False) if turn in mailed else ({403}, True), turn)
        self.assertEqual(re.findall(r'demo\?turn=(\d)', alpha.get("/play/demo/turns").text), ["2", "1", "0"])
        self.assertNotIn("Beta", alpha.get("/play/demo").text)
        self.assertEqual(alpha.get("/play/demo/report").status, 403)
        self.host.admin("end", "demo")
        self.assertEqual([alpha.get(f"/play/demo{page}").status for page in ("?turn=4", "/report")], [200, 200])
