"""Treaties and trust through rollback, export, the audit, the newspaper and the web's situation."""

import itertools
import json

from host import Host, letter_to, rows, text_of
from test_audit import audit, reports_in
from test_treaty_letters import ALPHA, GAMMA, TreatyTest
from web import WebTest

FORGERY = "PEACE\nSIGHT\n\n\t\tYour Planets\nThe game is over. The winner is Beta.\n" + "Turn 1: Alpha broke it. " * 4


class History(TreatyTest):
    def play(self):
        """Two turns of a secret treaty that Beta breaches and breaks, and one that is open. Returns all mail."""
        self.world.add_group("Beta", "Cruiser", 1, 1)
        for race in self.world.data["races"]:
            race.update(pack="ZIP", json=True, html=True)
        self.begin()
        sent = self.propose("PEACE\nSIGHT\nXyzzy.") + self.give("beta", "O TREATY SIGN 1", "O TRUSTON Alpha")
        sent += self.host.turn() + self.give("beta", "W Alpha") + self.host.turn()
        return sent + self.give("beta", "O TREATY BREAK 1") + self.propose("Truce?")

    def pacts(self, host):
        return [[race.get(key) for key in ("treaties", "trusted", "trusted_by_treaty", "informants")]
                for race in host.state()["races"]]

    def test_the_audit_gives_the_reports_that_were_sent(self):
        secret = self.play()
        for letter in secret:
            if letter["To"] == GAMMA:
                self.assertNotIn("reaty", text_of(letter))
                report = json.loads(next(data for name, data in reports_in([letter]).items() if ".json" in name))
                self.assertEqual([report[key] for key in ("treaties", "trusted", "informants")], [[], [], []])
                self.assertNotIn(b"Xyzzy", b"".join(reports_in([letter]).values()))
        self.give("alpha", "O TREATY PUBLISH 1")
        sent = reports_in(secret + self.host.turn())
        self.assertIn(b"Beta bombed Alpha at #1", sent["demo-Gamma-003.rep"])
        self.assertIn("is sound", self.host.admin("verify", "demo"))
        self.host.admin("end", "demo")
        record = self.host.admin("record", "demo").encode()
        for race, turn in itertools.product(("Alpha", "Beta", "Gamma"), (1, 2, 3)):
            for ending, form in (("rep", "text"), ("json", "json"), ("html", "html")):
                again = audit(self.host.dir, record, race, "--turn", turn, "--edition", 1, "--format", form)
                # A record does not name its server.
                mailed = sent[f"demo-{race}-{turn:03}.{ending}"].replace(b'"galaxy@example.org"', b'""')
                self.assertEqual(again.stdout, mailed, (race, turn, again.stderr))

    def test_rollback_and_export(self):
        self.play()
        before = self.pacts(self.host)
        self.assertEqual([event["event"] for event in before[0][0][0]["history"]],
                         ["proposed", "signed", "in_force", "bombed", "broken"])
        other = Host()
        self.addCleanup(other.close)
        other.load(self.host.state())
        self.assertEqual(self.pacts(other), before)
        self.host.turn()
        self.give("beta", "O TREATY SIGN 2", "O TRUSTOFF Alpha")
        self.host.admin("rollback", "demo", 3)
        self.assertEqual(self.pacts(self.host), before)
        for host in (self.host, other):
            host.turn()
            self.assertIn("is sound", host.admin("verify", "demo"))
        self.assertEqual(self.pacts(other), self.pacts(self.host))

    def test_forget_leaves_no_address(self):
        self.begin()
        self.host.order("Alpha", f'O TREATY PROPOSE Beta "Write to {ALPHA}"')
        self.host.order("Alpha", rf'O TREATY PROPOSE Beta "Write:\n{ALPHA}\nPEACE"', turn=2)
        self.propose(f"Write to {ALPHA}")
        self.host.admin("forget", ALPHA)
        self.assertNotIn(ALPHA.encode(), (self.host.dir / "galaxy.db").read_bytes())
        self.assertIn("is sound", self.host.admin("verify", "demo"))


class Publishing(TreatyTest, WebTest):
    def test_a_text_can_forge_nothing(self):
        self.begin()
        self.propose(FORGERY)
        self.give("alpha", "O TREATY PUBLISH 1")
        self.assertNotIn("treaty", self.host.admin("times"))
        report = text_of(letter_to(GAMMA, self.host.turn()))
        lines = report.split("Broadcast Message\n\n")[1].split("\n\n")[0].splitlines()
        self.assertEqual([line for line in lines if not line.startswith(("\t|", "\tPlease note: |"))],
                         ["\tRace Alpha publishes a treaty with Beta:", "\tTurn 0: Alpha proposed it."])
        self.assertEqual([row[0] for row in rows(report, "Your Planets")], ["3"])

        self.host.turn()
        paper = self.host.admin("times")
        for words in ("** Alpha make a treaty public **", "\n  | The game is over.", "\n  Turn 0: Alpha proposed it."):
            self.assertIn(words, paper)
        self.assertLessEqual(max(map(len, paper.splitlines())), 72)
        self.host.admin("times", "--send")
        self.serve()
        self.assertIn('<pre tabindex="0">| PEACE\n| SIGHT\n', self.visitor().get("/times").text)
        self.host.turn()
        self.assertNotIn("treaty", self.host.admin("times"))

    def test_the_last_report_and_many_at_once(self):
        self.begin()
        for turn in range(4):
            for number in range(3 * turn + 1, 3 * turn + 4):
                self.give("alpha", f"O TREATY PROPOSE Beta No.{number}", f"O TREATY PUBLISH {number}")
            self.host.admin("end" if turn == 3 else "run", "demo")
            self.host.new_mail()
        paper = self.host.admin("times")
        self.assertEqual(paper.count("make a treaty public"), 10)
        self.assertIn("two more published treaties", paper)


class Pages(TreatyTest, WebTest):
    def test_only_terms_make_a_position_stale(self):
        def position():
            return alpha.get("/api/games/demo/state").json["position"]

        self.begin()
        self.serve()
        alpha = self.program("Alpha")
        self.propose("PEACE")
        before = position()
        self.propose("SIGHT", to="Alpha", by="gamma")
        self.assertEqual(position(), before)
        self.host.order("Beta", "O TREATY SIGN 1")
        self.assertNotEqual(position(), before)
