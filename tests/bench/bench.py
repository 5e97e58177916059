"""Times whole processes on the load games, beside GalaxyNG if the path of its binary is given.

Each run of ours starts from a fresh copy of the imported game, with the disk synced beforehand.
Beside GalaxyNG, it fails if one of ours is not as many times faster as TARGETS asks.
"""

from __future__ import annotations

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

HERE = Path(__file__).resolve().parent
POSITIONS = ("club", "league", "research", "armada")
TARGETS = {"turn": {"club": 2.5, "league": 15, "research": 120, "armada": 10},
           "letter": {"club": 1, "league": 8, "research": 150}}
NEXT_TURN = "31"
# No more runs are started once one measurement has taken this many seconds.
PATIENCE = 30
CONFIG = """[server]
address = galaxy@example.org
[gm]
address = gm@example.org
password = a-benchmark-password
[limits]
race_letters = 1000000
"""


@dataclass
class Timing:
    seconds: list[float]
    peak_mib: float

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    def __str__(self) -> str:
        spread = f"{min(self.seconds) * 1000:.1f}-{max(self.seconds) * 1000:.1f}"
        return f"{self.median * 1000:9.1f} ms ({spread}, {len(self.seconds)} runs), {self.peak_mib:.0f} MiB"


def run_once(command: list[str], stdin: Path, env: dict[str, str]) -> tuple[float, float]:
    """Seconds and peak MiB. The peak is never below this script's own, so it holds nothing large."""
    with stdin.open("rb") as source:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=subprocess.DEVNULL, env={**os.environ, **env})
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(command)} exited with {process.returncode}")
    return seconds, usage.ru_maxrss / 1024


def measure(runs: int, command: list[str], prepare: Callable[[], object] = lambda: None,
            stdin: Path = Path(os.devnull), env: dict[str, str] | None = None) -> Timing:
    timing = Timing([], 0)
    while len(timing.seconds) < runs and sum(timing.seconds) < PATIENCE:
        prepare()
        os.sync()
        seconds, peak = run_once(command, stdin, env or {})
        timing.seconds.append(seconds)
        timing.peak_mib = max(timing.peak_mib, peak)
    return timing


def script(name: str, *arguments: object, output: Path = Path(os.devnull)) -> None:
    with output.open("wb") as sink:
        subprocess.run([sys.executable, "-B", str(HERE / name), *map(str, arguments)], stdout=sink, check=True)


class Server:
    """A folder with one imported game, of which `work` is a copy to spoil."""

    def __init__(self, build: Path, folder: Path, game_file: Path) -> None:
        self.build, self.kept, self.work = build, folder / "kept", folder / "work"
        self.work.mkdir(parents=True)
        (self.work / "galaxy.conf").write_text(CONFIG)
        self.run("galaxy-admin", "import", str(game_file))
        self.keep()

    def command(self, program: str, *arguments: str) -> list[str]:
        return [str(self.build / program), "-c", str(self.work / "galaxy.conf"), *arguments]

    def run(self, program: str, *arguments: str, letter: str = "") -> None:
        subprocess.run(self.command(program, *arguments), input=letter.encode(), stdout=subprocess.DEVNULL, check=True)

    def keep(self) -> None:
        shutil.rmtree(self.work / "out", ignore_errors=True)
        shutil.rmtree(self.kept, ignore_errors=True)
        shutil.copytree(self.work, self.kept)

    def restore(self) -> None:
        shutil.rmtree(self.work)
        shutil.copytree(self.kept, self.work)
        for part in ("new", "cur", "tmp"):
            (self.work / "out" / part).mkdir(parents=True)

    def time_letter(self, letter: Path, runs: int) -> Timing:
        timing = measure(runs, self.command("galaxyd"), self.restore, letter)
        reply = next((self.work / "out" / "new").iterdir()).read_text()
        if "Okay" not in reply:
            sys.exit(f"the letter did not run:\n{reply}")
        return timing


def database_bytes(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.glob("galaxy.db*"))


def order(game: str, race: str, commands: list[str]) -> str:
    head = f"From: {race.lower()}@example.org\nSubject: GALAXY PLUS\nMessage-ID: <{time.time_ns()}@example.org>\n\n"
    return head + "\n".join((f"#order {game} password{race.removeprefix('Race')}", *commands, "#end\n"))


def compare(position: str, what: str, ours: Timing, peer: Timing | None) -> bool:
    """Prints both, and returns False if ours misses its target."""
    print(f"  {what:7} ours     {ours}", flush=True)
    if not peer:
        return True
    times, target = peer.median / ours.median, TARGETS[what][position]
    verdict = "at least" if times >= target else "MISSES"
    print(f"  {'':7} GalaxyNG {peer}: {times:.1f} times ours ({verdict} {target})", flush=True)
    return times >= target


def describe_turn(server: Server, turn: Timing) -> None:
    """What the last run left: the database's growth, and the reports against the floor."""
    growth = database_bytes(server.work) - database_bytes(server.kept)
    reports = server.work / "reports"
    script("unpack_reports.py", server.work / "out" / "new", reports)
    files = [str(path) for path in reports.iterdir()]
    size = sum(os.path.getsize(path) for path in files)
    floor = subprocess.run([str(server.build / "tests/bench/floor"), *files], capture_output=True, check=True)
    print(f"  {'':7} {size / 1e6:.1f} MB of reports, {turn.median * 1e9 / size:.1f} ns a byte;"
          f" packing alone takes {float(floor.stdout) * 1000:.1f} ms; the database grew {growth / 1e6:.2f} MB")


def bench_position(name: str, folder: Path, build: Path, peer: Path | None, runs: int) -> bool:
    """False if a target is missed."""
    print(name, flush=True)
    game_file, home, letter = folder / "game.json", folder / "peer", folder / "letter"
    script("make_load_game.py", name, output=game_file)
    script("to_galaxyng.py", game_file, home)
    server = Server(build, folder, game_file)
    env = {"GALAXYNGHOME": str(home)}
    met = True

    # The peer's letter comes first: after its turn it would be late.
    if name != "armada":
        head, *commands = (home / "letter").read_text().splitlines()[3:-1]
        letter.write_text(order(name, head.split()[2], commands))
        theirs = peer and measure(3 * runs, [str(peer), "-dummycheck", name], stdin=home / "letter", env=env)
        met &= compare(name, "letter", server.time_letter(letter, 3 * runs), theirs)
    theirs = peer and measure(runs, [str(peer), "-dummyrun", name, str(home / "no-orders"), NEXT_TURN], env=env)
    turn = measure(runs, server.command("galaxy-turn", name), server.restore)
    met &= compare(name, "turn", turn, theirs)
    describe_turn(server, turn)
    return met


def bench_ageing(folder: Path, build: Path, runs: int) -> None:
    """The same letter in a young game and an old one, whose races write often enough to stay in it."""
    print("club, as it ages", flush=True)
    game_file, letter = folder / "game.json", folder / "letter"
    script("make_load_game.py", "club", output=game_file)
    server = Server(build, folder, game_file)
    letter.write_text(order("club", "Race1", [f"D Probe{number} {number} 0 0 0 0" for number in range(1, 21)]))
    for turn in range(1, 201):
        for race in range(1 + turn % 6, 31, 6):
            server.run("galaxyd", letter=order("club", f"Race{race}", [f"A Race{race}"]))
        server.run("galaxy-turn", "club")
        shutil.rmtree(server.work / "out")
        if turn in (2, 200):
            server.keep()
            print(f"  letter after {turn:3} turns {server.time_letter(letter, 3 * runs)}", flush=True)
            server.restore()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--peer", type=Path, help="the galaxyng binary")
    parser.add_argument("--runs", type=int, default=7, help="of a turn; a letter gets three times as many")
    parser.add_argument("positions", nargs="*", default=[*POSITIONS, "ageing"])
    arguments = parser.parse_args()
    print(f"{os.cpu_count()} processors, {platform.machine()}, load {os.getloadavg()[0]:.1f}; medians (least-most)")
    missed = []
    for name in arguments.positions:
        with tempfile.TemporaryDirectory(prefix="galaxy-bench-") as folder:
            if name == "ageing":
                bench_ageing(Path(folder), arguments.build, arguments.runs)
            elif not bench_position(name, Path(folder), arguments.build, arguments.peer, arguments.runs):
                missed.append(name)
    if missed:
        sys.exit(f"too slow beside GalaxyNG: {', '.join(missed)}")


if __name__ == "__main__":
    main()
