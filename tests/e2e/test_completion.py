"""Bash completion, and the manual pages' lists of commands and keys."""

import re
import subprocess
from pathlib import Path

from host import BIN, HostTest

TOP = Path(__file__).resolve().parents[2]
COMPLETE = """
source "$1"
compopt() { echo FILES; }
COMP_LINE=$2 COMP_POINT=${#2}
$(complete -p "${3##*/}" | cut -d ' ' -f 3) "$3" "$4"
printf '%s\\n' "${COMPREPLY[@]}"
"""


class Completion(HostTest):
    def offers(self, line, environment=None):
        line = f"{BIN}/{line}"
        done = subprocess.run(
            ["bash", "-c", COMPLETE, "bash", TOP / "contrib/completion/galaxy.bash", line,
             BIN / line.removeprefix(f"{BIN}/").split()[0], line.split(" ")[-1]],
            env={**self.host.environment(), "GALAXY_CONFIG": str(self.host.config), **(environment or {})},
            capture_output=True, text=True, check=True)
        self.assertEqual(done.stderr, "")
        return done.stdout.split()

    def test_commands_and_options(self):
        for line, expected in (
                ("galaxy-admin unm", ["unmute"]), ("galaxy-admin --v", ["--version"]),
                ("galaxy-admin ad", ["add", "address"]),
                ("galaxy-admin create orion --a", ["--approval", "--auto-start"]), ("galaxyd --f", ["--fetch"]),
                ("galaxy-admin edit demo ", ["planet", "race", "group"]), ("galaxy-admin status demo ", ["--json"]),
                ("galaxy-admin import ", ["FILES"]), ("galaxy-turn -c ", ["FILES"]),
                ("galaxy-admin init --database ", ["FILES"]), ("galaxy-admin nonsense ", [])):
            self.assertEqual(self.offers(line), expected, line)

    def test_games_and_races(self):
        self.begin()
        for line, expected in (
                ("galaxy-turn ", ["demo"]), ("galaxy-admin announce ", ["demo", "all"]),
                ("galaxy-admin pause ", ["demo", "all"]), ("galaxy-admin players ", ["demo"]),
                ("galaxy-admin vacate demo A", ["Alpha"]), ("galaxy-admin ban ", []),
                ("galaxy-admin mute demo ", ["Alpha", "Beta", "Gamma"]), ("galaxy-admin mute demo b", ["Beta"]),
                ("galaxy-admin report --turn 3 demo G", ["Gamma"]), ("galaxy-admin report demo --turn ", []),
                ("galaxy-admin end demo Alpha B", ["Beta"]), ("galaxy-admin mute absent ", [])):
            self.assertEqual(self.offers(line), expected, line)

    def test_the_configuration_on_the_line_is_used(self):
        self.begin()
        (self.host.dir / "my games.conf").symlink_to(self.host.config)
        environment = {"GALAXY_CONFIG": str(self.host.dir / "absent"), "HOME": str(self.host.dir)}
        self.assertEqual(self.offers("galaxy-admin run ", environment), [])
        self.assertEqual(self.offers(r"galaxy-admin -c ~/my\ games.conf run ", environment), ["demo"])


class ManualPages(HostTest):
    def page(self, name):
        subprocess.run([TOP / "tools/manual-pages", BIN / "galaxy-admin", "/opt/R&D", self.host.dir], check=True)
        text = re.sub(r"\\f[BIR]", "", (self.host.dir / f"man{name[-1]}" / name).read_text()).replace("\\-", "-")
        self.assertIn("/opt/R&D/share/doc/galaxy-plus/", text)
        self.assertNotRegex(text, "@[A-Z]+@")
        return text

    def test_every_command_is_there_with_its_usage(self):
        page = self.page("galaxy-admin.1")
        self.assertEqual(self.host.admin("help", "init"), self.host.admin("init", "--help"))
        commands = re.findall(r"^  (\w.*)\n +(.*?)(?: [*+])?$", self.host.admin("help"), re.M)
        self.assertGreater(len(commands), 30)
        for usage, meaning in commands:
            self.assertIn(f".TP\n{usage}\n{meaning}.", page)

    def test_every_option_is_there(self):
        for program in ("galaxyd", "galaxy-turn", "galaxy-admin", "galaxy-web"):
            page = self.page(f"{program}.1").split(".SH OPTIONS")[1]
            for option in re.findall(r"^  (?:-., )?(--[\w-]+)", self.host.run(program, "--help"), re.M):
                self.assertIn(option, page)

    def test_every_key_is_there(self):
        page = self.page("galaxy.conf.5")
        keys = re.findall(r"^#?(\w+) =", (TOP / "galaxy.conf.example").read_text(), re.M)
        self.assertEqual(re.findall(r"^\.TP\n\.B (\w+)\n(?!\.|Default|Required)", page, re.M), keys)
        self.assertRegex(page, r"\.B reminder_hours\n.*\nDefault: 6\.")
