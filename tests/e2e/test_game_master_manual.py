"""The examples of docs/game-master.md, run as they are printed."""

import io
import json
import re
import shlex
import subprocess
import unittest
import zipfile
from pathlib import Path

from host import BIN, CONFIG, Host, compose, recipients, text_of
from smtp_server import SmtpServer
from terminal import converse

DOCS = Path(__file__).resolve().parents[2] / "docs"
MANUAL = (DOCS / "game-master.md").read_text()
PEOPLE = (("server's address", "galaxy@example.org\n"), ("Your own address", "gm@example.org\n"))
DEFAULTS = (("Alert command", "\n"), ("Web address", "\n"), ("cron or systemd", "\n"))


def examples(text):
    return re.findall(r"^```(\w+)\n(.*?)^```$", text, re.M | re.S)


def section(title):
    return MANUAL.split(f"\n## {title}\n")[1].split("\n## ")[0]


class ManualTest(unittest.TestCase):
    """A home folder with nothing in it, at noon on a Tuesday."""

    def setUp(self):
        self.host = Host()
        self.addCleanup(self.host.close)
        self.host.config.unlink()
        self.home = self.host.dir
        self.host.dir = self.home / ".config/galaxy"
        self.host.config = self.host.dir / "galaxy.conf"
        self.host.now = "2030-01-01T12:00:00Z"

    def environment(self):
        usual = self.host.environment()
        return {**usual, "HOME": str(self.home), "PATH": f"{BIN}:{usual['PATH']}",
                "GALAXY_CONFIG": str(self.host.config)}

    def first_commands(self, *dialogue):
        commands = examples(section("Setting up"))[0][1]
        self.assertLessEqual(len(commands.splitlines()), 5)
        status, screen = converse(["sh", "-ec", commands], PEOPLE + dialogue + DEFAULTS, self.environment())
        self.assertEqual(status, 0, screen)

    def shell(self, script):
        done = subprocess.run(["sh", "-ec", script], env=self.environment(), cwd=self.home, text=True,
                              stdin=subprocess.DEVNULL, capture_output=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""), script)
        return done.stdout

    def follow(self, title, skipped=0):
        """Runs a section's examples, and returns all that they print or get as an answer."""
        said = ""
        for kind, text in examples(section(title))[skipped:]:
            if kind == "letter":
                password = re.search(r"^password = (.*)", self.host.config.read_text(), re.M)[1]
                letters = self.host.write("gm@example.org", text.replace("PASSWORD", password))
                said += "".join(map(text_of, letters))
            elif kind == "crontab":
                for command in re.findall(r"^(?:\S+ ){5}/usr/bin/(.*)", text, re.M):
                    self.assertNotRegex(command, r"(?<!\\)%")
                    said += self.shell(command.replace("\\%", "%"))
            else:
                self.assertEqual(kind, "sh")
                said += self.shell(text)
        return said

    def status(self, game="andromeda"):
        return json.loads(self.host.admin("status", game, "--json"))


class FiveCommands(ManualTest):
    def test_the_report_reaches_a_providers_server(self):
        server = SmtpServer()
        self.addCleanup(server.close)
        server.start()
        self.first_commands(
            ("Number", "1\n"), ("SMTP server", f"smtp://127.0.0.1:{server.port}\n"),
            ("IMAP mailbox", f"imap://127.0.0.1:{server.port}\n"), ("Login name", "\n"), ("password", "app secret\n"))
        self.assertEqual(recipients(server.taken), ["otters@example.org"] * 2)
        packed = next(part for part in server.taken[1].iter_attachments() if part.get_filename().endswith(".zip"))
        with zipfile.ZipFile(io.BytesIO(packed.get_content())) as archive:
            self.assertIn(b"Otters Report for Galaxy PLUS andromeda Turn 0", archive.read(archive.namelist()[0]))


class Running(ManualTest):
    def setUp(self):
        super().setUp()
        self.first_commands(("Number", "3\n"))
        self.welcome = text_of(self.host.new_mail()[0])

    def order(self, command):
        head = re.search(r"^#order .*", self.welcome, re.M)[0]
        self.assertIn("Okay", text_of(self.host.write("otters@example.org", f"{head}\n{command}\n#end")[-1]))

    def types(self):
        return [design["name"] for design in self.host.state("andromeda")["races"][0].get("types", [])]

    def test_from_cover_to_cover(self):
        self.assertIn("All is well", self.follow("Setting up", skipped=1))
        self.follow("Opening a game")
        self.assertEqual(self.status("orion")["schedule"], "tue,sat 20:00 Europe/Helsinki")
        self.assertEqual(self.status("lyra")["ruleset"], "fertile")
        self.order("D Scout 1 0 0 0 0")

        said = self.follow("Daily running")
        self.assertRegex(said, r"goes again to Otters(?s:.*)wait for your confirmation:\s+> remove andromeda Herons")
        self.assertRegex(said, r"(?s)FROM THE GAME MASTER.*open for twelve races")
        self.assertIn("and so we run andromeda only on Friday.\n\nThank you", said)
        self.assertEqual(self.status()["turn"], 1)

        said = self.follow("Disputes")
        self.assertRegex(said, r"turn 0 Otters order:\n +D Scout")
        self.assertIn("Otters Report for Galaxy PLUS andromeda Turn 1", said)
        game = self.host.state("andromeda")
        self.assertEqual((game["turn"], game["races"][0]["tech"]["drive"], self.types()), (0, 1, ["Scout"]))

        self.follow("Backup and restore")
        self.assertEqual(len(list(self.home.glob("backups/galaxy-*.db"))), 1)
        self.assertEqual(len(list(self.host.dir.glob("damaged-*/galaxy.db"))), 1)
        self.follow("Moving")
        self.assertEqual((self.home / "andromeda.json").stat().st_mode & 0o777, 0o600)
        self.order("D Probe 2 0 0 0 0")
        self.assertEqual((self.types(), self.status()["state"]), (["Scout", "Probe"], "running"))
        self.assertIn("All is well", self.host.admin("doctor"))

        self.follow("The end of a game")
        self.assertEqual(self.host.state("andromeda")["winners"], ["Otters"])
        self.host.admin("audit", self.home / "andromeda.record")
        self.assertIn("Otters", (self.home / "andromeda.html").read_text())

    def test_a_restore_returns_to_the_backup_and_runs_no_turn(self):
        backup, _, stop, restore, _ = (text for _, text in examples(section("Backup and restore")))
        self.order("D Scout 1 0 0 0 0")
        self.shell(backup)
        self.order("D Probe 2 0 0 0 0")
        self.host.now = "2030-01-09T12:00:00Z"
        self.shell(stop)
        self.assertEqual(self.host.attempt("galaxyd", stdin=b"From: otters@example.org\n\n#games\n").returncode, 75)
        self.shell(restore)
        self.host.run("galaxy-turn")
        self.assertEqual((self.status()["turn"], self.types()), (0, ["Scout"]))

    def test_the_commands_for_a_players_troubles(self):
        table = section("Daily running").split("| A player |")[1].split("\n\n")[0]
        commands = re.findall(r"`(\w+ [^`]+)`", table)
        self.assertGreater(len(commands), 5)
        for command in commands:
            self.host.admin(*shlex.split(command))
        otters = self.status()["races"][0]
        self.assertEqual((otters["address"], otters["muted"], otters["state"]), ("heir@example.org", True, "dead"))

    def test_an_imported_game_takes_its_schedule_and_twelve_hours(self):
        game = self.host.state("andromeda")
        self.host.now = "2030-01-02T06:01:00Z"
        for schedule, deadline in ((None, "2030-01-04T18:00:00Z"), ("daily 18:01", "2030-01-02T18:01:00Z"),
                                   ("none", None)):
            self.host.admin("delete", "andromeda")
            self.host.load({**game, "schedule": schedule})
            self.assertEqual(self.status()["deadline"], deadline)


class Recipes(unittest.TestCase):
    def setUp(self):
        self.host = Host()
        self.addCleanup(self.host.close)
        self.examples = examples((DOCS / "providers.md").read_text() + (DOCS / "operations.md").read_text())

    def test_each_is_a_valid_configuration(self):
        """`games` connects to nothing, and runs no command."""
        recipes = [text for kind, text in self.examples if kind == "ini"]
        self.assertEqual(len(recipes), 5)
        for recipe in recipes:
            self.host.config.write_text(CONFIG.split("[send]")[0] + recipe)
            self.assertIn("no games", self.host.admin("games"))

    def test_exims_forward_answers_a_letter_or_keeps_it(self):
        line, = (text for kind, text in self.examples if kind == "forward")
        words = [word.replace("/usr/bin", str(BIN)).replace("/home/galaxy/.config/galaxy", str(self.host.dir))
                 for word in shlex.split(line.strip('"|\n'))]
        letter = compose("somebody@example.org", "#games")
        self.assertEqual(subprocess.run(words, input=letter).returncode, 0)
        self.assertEqual(recipients(self.host.new_mail()), ["somebody@example.org"])
        words[-1] = words[-1].replace("galaxyd", "absent")
        self.assertEqual(subprocess.run(words, input=letter, capture_output=True).returncode, 75)


class Links(unittest.TestCase):
    def test_each_leads_to_a_file_and_a_heading(self):
        for page in ("game-master.md", "operations.md", "providers.md", "audit.md"):
            for file, anchor in re.findall(r"\]\((?!https:)([^#)]*)#?([^)]*)\)", (DOCS / page).read_text()):
                text = (DOCS / (file or page)).read_text()
                headings = [title.lower().replace(" ", "-") for title in re.findall(r"^#+ (.*)", text, re.M)]
                self.assertIn(anchor, ["", *headings], (page, file))
