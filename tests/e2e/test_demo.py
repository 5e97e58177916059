"""galaxy-admin demo, and playing on in it; and the first help that a new user reads."""

import os
import re
import subprocess
import unittest
from types import SimpleNamespace

from host import BIN, Host, rows
from web import Client

CANTCREAT = 73


class Demo(unittest.TestCase):
    def setUp(self):
        self.host = Host()
        self.addCleanup(self.host.close)

    def play(self, *words):
        done = subprocess.run([BIN / "galaxy-admin", "demo", *words], cwd=self.host.dir, capture_output=True, text=True,
                              env={**os.environ, "TMPDIR": str(self.host.dir), "GALAXY_CONFIG": str(self.host.config)})
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def play_on(self, said, *lines):
        """Pastes the demo's first command, and types the lines."""
        command = re.search(r"^    (.*)", said, re.M)[1]
        done = subprocess.run(command, shell=True, cwd=self.host.dir, capture_output=True, text=True,
                              input="".join(line + "\n" for line in lines))
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def test_ships_a_colony_and_a_battle_in_a_folder_of_its_own(self):
        said = self.play()
        (folder,) = set(self.host.dir.iterdir()) - {self.host.config}
        self.assertIn(folder.name, said)
        report = (folder / "report.txt").read_text()
        self.assertEqual({row[2] for row in rows(report, "Your Groups")}, {"Settler", "Cruiser"})
        self.assertGreater(len(rows(report, "Your Planets")), 3)
        self.assertIn("Otters Cruiser fires on Herons Lancer", report)
        for name in ("sent/Otters-0.eml", "story.txt"):
            self.assertIn("#order demo otterspass", (folder / name).read_text())

    def test_it_fits_one_screen(self):
        lines = self.play().splitlines()
        self.assertLess(len(lines), 22)
        self.assertLessEqual(max(len(line.replace(str(BIN), "./build")) for line in lines), 80)

    def test_the_player_plays_on_with_the_printed_command(self):
        said = self.play("the Otters' $HOME")
        folder = self.host.dir / "the Otters' $HOME"
        turn = int(re.findall(r"^Turn (\d+)", said, re.M)[-1])
        self.assertRegex((folder / "report.html").read_text(), "(?is)^<!doctype html>.*Riverbank")
        answers = self.play_on(said, "N Riverbank Haven", "", "P Haven CAP", "S 99 1", "Z h", "Turn", "quit", "turn")
        self.assertEqual(re.findall("^(Okay|Error)", answers, re.M), ["Okay", "Okay", "Error", "Okay"])
        self.assertIn("Haven", [row[3] for row in rows(answers, "Your Planets")])
        self.assertEqual(re.findall(r"Otters in demo, turn (\d+)", answers), [str(turn + 1)])
        self.assertIn("Haven", (folder / "report.html").read_text())

        report = self.play_on(said, "turn", "report")
        self.assertIn(f"Otters Report for Galaxy PLUS demo Turn {turn + 2} ", report)
        self.assertIn("Capital", {row[3]: row for row in rows(report, "Your Planets")}["Haven"])

    def test_the_last_line_serves_the_game_on_loopback(self):
        said = self.play("the Otters' $HOME")
        with subprocess.Popen("exec" + said.splitlines()[-1], shell=True, cwd=self.host.dir, text=True,
                              stdout=subprocess.PIPE) as process:
            try:
                url, port = re.fullmatch(r"Serving (http://127\.0\.0\.1:(\d+))\n", process.stdout.readline()).groups()
                game, password, joinable = re.search(r"game (\w+) with the password (\w+),.* game (\w+)", said).groups()
                player = Client(SimpleNamespace(url=url, port=int(port))).sign_in(password, game)
                self.assertIn("Riverbank", player.get(f"/play/{game}").text)
                self.assertIn(joinable, player.get("/").text)
            finally:
                process.terminate()
        self.assertEqual(process.returncode, 0)

    def test_the_guides_examples_work(self):
        said = self.play("game")
        guide = self.play_on(said)
        examples = re.findall(r"^    (Z \w+|P \w+ \w+|F|manual) ", guide, re.M) + re.findall("as in: (.*)", guide)
        answers = self.play_on(said, *examples)
        self.assertEqual(len(re.findall("^(Okay|Win: )", answers, re.M)), 4)
        self.assertIn("#simulate", (self.host.dir / "game/manual.txt").read_text())

    def test_a_player_may_type_more_lines_than_a_race_may_send_letters(self):
        answers = self.play_on(self.play("game"), *(f"M {x % 80} {x // 80} 50" for x in range(205)))
        self.assertEqual(len(set(re.findall("^> M.*\nOkay", answers, re.M))), 205)

    def test_the_other_races_are_computers_that_go_on_playing(self):
        self.play("game")
        self.host.config = self.host.dir / "game/galaxy.conf"
        turn = self.host.state()["turn"]
        self.host.run("galaxy-turn", "demo")
        ordered = re.findall(r" (\w+) order:\n(?!.*a clean start)", self.host.admin("log", "demo", "--turn", turn))
        self.assertEqual(sorted(ordered), ["Beavers", "Cranes", "Herons"])

    def test_a_folder_in_use_is_left_alone(self):
        done = self.host.attempt("galaxy-admin", "demo", self.host.dir)
        self.assertEqual((done.returncode, list(self.host.dir.iterdir())), (CANTCREAT, [self.host.config]))
        self.assertIn("not empty", done.stderr.decode())


class Help(unittest.TestCase):
    def test_the_usage_is_plain_ascii_in_any_locale(self):
        for program in ("galaxyd", "galaxy-turn", "galaxy-admin", "galaxy-web"):
            for locale in ("C", "C.UTF-8", "ru_RU.KOI8-R"):
                said = subprocess.check_output([BIN / program, "--help"], env={"LC_ALL": locale})
                self.assertIn(f"{program} [OPTION...]", said.decode("ascii"))
