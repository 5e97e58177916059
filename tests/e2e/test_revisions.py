"""A game that outlives a change to the rules. tests/revision/next.c is the later release."""

import json

from host import BIN, HostTest

NEXT = BIN / "tests" / "revision" / "galaxy-admin"
EMPTY_PLANET = 4


class AcrossAnUpgrade(HostTest):
    """Two turns run before the upgrade, and two after it."""

    def setUp(self):
        super().setUp()
        self.begin()
        self.accepted("Alpha", "D Drone 1 0 0 0 0", "P 1 Drone")
        self.turns(2)
        self.accepted("Alpha", "S 1 2")
        for _ in range(2):
            self.upgraded("run", "demo")

    def upgraded(self, *args):
        return self.host.run(NEXT, *args)

    def materials(self):
        return json.loads(self.upgraded("export", "demo"))["planets"][EMPTY_PLANET - 1].get("materials", 0)

    def record(self):
        self.upgraded("end", "demo")
        path = self.host.dir / "demo.record"
        path.write_text(self.upgraded("record", "demo"))
        return path

    def test_each_turn_replays_under_the_rules_that_ran_it(self):
        self.assertEqual(self.materials(), 2)
        self.assertIn("sound: 4 turns", self.upgraded("verify", "demo"))
        path = self.record()
        old, same, new, again = (turn["revision"] for turn in json.loads(path.read_text())["turns"][1:])
        self.assertEqual((same, new, again), (old, old + 1, old + 1))
        self.assertIn("is sound", self.upgraded("audit", path))

    def test_a_turn_that_is_run_again_has_the_new_rules(self):
        self.upgraded("rollback", "demo", 2)
        self.upgraded("run", "demo")
        self.assertEqual(self.materials(), 1)
        self.assertIn("sound: 2 turns", self.upgraded("verify", "demo"))
        self.assertIn("is sound", self.upgraded("audit", self.record()))

    def test_a_game_file_carries_its_revision(self):
        path = self.host.dir / "moved.json"
        path.write_text(self.upgraded("export", "demo"))
        self.upgraded("delete", "demo")
        self.assertIn(b"needs a newer server", self.host.attempt("galaxy-admin", "import", path).stderr)
        self.upgraded("import", path)
        self.assertEqual(self.upgraded("export", "demo"), path.read_text())

    def test_the_earlier_release_asks_for_a_newer_server(self):
        for command in (("verify", "demo"), ("run", "demo"), ("audit", None)):
            done = self.host.attempt("galaxy-admin", command[0], command[1] or self.record())
            self.assertEqual(done.returncode, 65)
            self.assertRegex(done.stderr.decode(), r"revision \d+ of the rules, and needs a newer server")
