"""Plays the same games with an earlier release's programs and with these, and compares all that comes out.

Usage: compare.py OLD_BUILD NEW_BUILD [GAMES [TURNS]]

Bots change between releases, so theirs are people's seats here, which mail what the earlier release's bots order in a
game of their own. Half way, a copy of the old database is handed to the new programs, which must play on to the same
end.
"""

import contextlib
import difflib
import io
import random
import re
import shutil
import sqlite3
import sys
import zipfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from host import Host, text_of

RULES = Path(__file__).resolve().parents[2] / "rules"
RULE_SETS = sorted(path.stem for path in RULES.glob("*.conf"))
CHARACTERS = ("builder", "raider", "diplomat")
BOTS = 11
JOURNAL_ORDER = 2
# Salts are random, and with them the hashes that they go into.
SALTED = re.compile(r'(salt=|"salt": "|"password": "|\t|\n|")[0-9a-z$:]*[0-9a-f]{32,}\b')
# The members that the release's JSON reports and game files lack.
LATER = re.compile(r',"(remembered_\w+|standing_orders|treaties|trusted|informants)":\[[^\]]*\]'
                   r'|^ "memory": \[$.*?^ \],\n'
                   r'|, "by_hand": true',
                   re.MULTILINE | re.DOTALL)
VERDICT = re.compile(r"^> .*\n(?:Okay|Error)", re.MULTILINE)
COMMANDS = ("D Ship{n} {n} 1 1 1 1", "P {home} Ship{n}", "P {home} CAP", "S {g} {p}", "S {g} {p} 1", "L {g} COL",
            "U {g}", "X {g} ALL", "J {g} Fleet{g}", "S Fleet{g} {p}", "B {g} 1", "K {g} 1", "R {home} COL {p}",
            "A Bot{n}", "W Bot{n}", "V Person", "G {g} Bot{n} 1", "H Science{n} 1 {n} 0 0", "N {home} Home{n}",
            "I {home} MAT {n}", "E {home} CAP {n}", "${n}", "=Bot{n} {home} 1 MAT FOR 1 DOUBLOONS", "Z", "F", "Y")


class Server(Host):
    def __init__(self, build: Path) -> None:
        super().__init__()
        self.build, self.now = build, "2030-01-01T09:00:00Z"

    def command(self, program: str, *args: object) -> list[str]:
        return super().command(self.build / program, *args)

    def mail(self, letters: list) -> str:
        """Subjects, and unpacked attachments or else texts. The words around a report are free."""
        parts = []
        for letter in sorted(letters, key=lambda letter: (letter["To"], letter["Subject"])):
            parts += [letter["To"], letter["Subject"]]
            attachments = list(letter.iter_attachments())
            parts += [] if attachments else [text_of(letter)]
            for attachment in attachments:
                archive = zipfile.ZipFile(io.BytesIO(attachment.get_content()))
                parts += [name + archive.read(name).decode() for name in archive.namelist()]
        return "\n".join(parts)


class Comparison:
    def __init__(self, title: str, servers: list[Server]) -> None:
        self.title, self.servers, self.count = title, servers, 0

    def same(self, what: str, action) -> str:
        first, *others = (SALTED.sub(r"\1", LATER.sub("", action(server))) for server in self.servers)
        for other in others:
            if other != first:
                lines = difflib.unified_diff(first.splitlines(), other.splitlines(), lineterm="", n=1)
                raise AssertionError("\n".join([f"{self.title}: {what} differs", *list(lines)[:20]]))
        self.count += 1
        return first

    def admin(self, *args: object) -> str:
        return self.same(" ".join(map(str, args)), lambda server: server.admin(*args))

    def letter(self, text: str) -> None:
        """The wording of answers is free, and their verdicts are not."""
        self.same(text, lambda server: "\n".join(
            VERDICT.findall(text_of(server.write("person@example.org", text)[0]))))


def begin(admin: Callable[..., str], rules: str, seed: int, with_bots: bool) -> list[str]:
    teams = "teams = true" in (RULES / f"{rules}.conf").read_text()
    admin("create", "demo", "--rules", rules, "--seed", seed, "--races", BOTS + 1)
    for bot in range(1, BOTS + 1):
        person = (f"bot{bot}@example.org", "--password", f"bot{bot}password")
        admin("add", "demo", f"Bot{bot}", *((CHARACTERS[bot % 3], "--bot") if with_bots else person),
              *["--team", f"Team{bot % 4}"] * teams)
    admin("add", "demo", "Person", "person@example.org", "--password", "personpass", *["--team", "Team0"] * teams)
    admin("start", "demo")
    return ["GM", "Person", *(f"Bot{bot}" for bot in range(1, BOTS + 1))]


def bots_orders(coach: Server, letter: str) -> list[tuple[int, str]]:
    """Gives the person's order and runs the turn. Returns each bot's number and commands, as they ran."""
    coach.write("person@example.org", letter)
    with contextlib.closing(sqlite3.connect(coach.dir / "galaxy.db")) as database:
        last, = database.execute("SELECT max(id) FROM journal").fetchone()
        coach.turn()
        return database.execute("SELECT race + 1, text FROM journal WHERE id > ? AND kind = ? ORDER BY id",
                                (last, JOURNAL_ORDER)).fetchall()


def play_turn(both: Comparison, coach: Server, readers: list[str], home: int, luck: random.Random) -> None:
    lines = (luck.choice(COMMANDS).format(n=luck.randint(1, 4), g=luck.randint(1, 3), p=luck.randint(1, 100), home=home)
             for _ in range(12))
    letter = "\n".join(("#order demo personpass", *lines, "#end"))
    both.letter(letter)
    for bot, commands in bots_orders(coach, letter):
        both.letter(f"#order demo bot{bot}password\n{commands}\n#end")
    odds = f"#simulate demo personpass\ngroup 1\nvs\n{luck.randint(1, 9)} 4 2 2 4 0"
    both.same(odds, lambda server: server.mail(server.write("person@example.org", odds)))
    both.same("the turn's mail", lambda server: server.mail(server.turn()))
    for reader in readers:
        both.admin("report", "demo", reader)
    both.admin("report", "demo", luck.choice(readers), "--format", "json")
    both.admin("export", "demo")
    both.admin("times")


def check_records(old: Server, *new: Server) -> None:
    for writer in (old, *new):
        path = writer.dir / "demo.record"
        path.write_text(writer.admin("record", "demo"))
        assert "is sound" in new[0].admin("audit", path)


def play(old_build: Path, new_build: Path, game: int, turns: int) -> str:
    rules, luck = RULE_SETS[game % len(RULE_SETS)], random.Random(game)
    with contextlib.ExitStack() as stack:
        coach, old, new, upgraded = (stack.enter_context(contextlib.closing(Server(build)))
                                     for build in (old_build, old_build, new_build, new_build))
        both = Comparison(f"game {game} ({rules})", [old, new])
        begin(coach.admin, rules, game, with_bots=True)
        readers = begin(both.admin, rules, game, with_bots=False)
        both.same("the first report", lambda server: server.mail(
            [letter for letter in server.new_mail() if "report" in letter["Subject"]]))
        home = next(planet["number"] for planet in old.state()["planets"] if planet.get("owner") == "Person")
        played = 0
        while played < turns and old.status()["state"] != "ended":
            if played == turns // 2:
                shutil.copy(old.dir / "galaxy.db", upgraded.dir)
                both.servers.append(upgraded)
            play_turn(both, coach, readers, home, luck)
            played += 1
        if old.status()["state"] != "ended":
            both.admin("end", "demo")
        both.admin("verify", "demo")
        both.admin("log", "demo")
        check_records(*both.servers)
        return f"{both.title}: {played} turns, {both.count} outputs the same"


def main(old: str, new: str, games: str = "20", turns: str = "60") -> None:
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(play, Path(old).resolve(), Path(new).resolve(), game, int(turns))
                for game in range(int(games))]
        for job in jobs:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
