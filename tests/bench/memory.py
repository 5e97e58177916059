"""What the races' memory costs: its size over 600 turns, and the time of a turn in which all of them list it,
or all trust each other.

Usage: memory.py BUILD [EARLIER_BUILD]

With a build that has no memory, it fails if the turn takes more than TIMES_MAX as long as with that.
"""

import contextlib
import json
import random
import shutil
import sqlite3
import sys
import tempfile
import time
from pathlib import Path

from bench import Server, measure, order, script

TURNS, MARKS, TIMES_MAX, RUNS = 600, (10, 50, 100, 300, 600), 1.25, 15
WARM_UP = 3


def load_game(folder: Path, name: str, race_keys: dict, trusting: bool = False) -> Path:
    path = folder / f"{name}.json"
    script("make_load_game.py", name, output=path)
    data = json.loads(path.read_text())
    for race in data["races"]:
        race.update(race_keys)
        if trusting:
            race["trusted"] = [other["name"] for other in data["races"] if other is not race]
    path.write_text(json.dumps(data))
    return path


def query(server: Server, statement: str) -> list:
    with contextlib.closing(sqlite3.connect(server.work / "galaxy.db")) as connection, connection:
        return [value for value, in connection.execute(statement)]


def stored(server: Server) -> str:
    memory, pieces = (query(server, f"SELECT sum(length(data)) FROM {table}")[0] for table in ("memory", "piece"))
    return f"memory {memory / 1e3:.0f} KB, positions {pieces / 1e6:.1f} MB"


def bench_growth(folder: Path, build: Path) -> None:
    """Every sixth turn, each race sends single ships to random planets."""
    server, luck = Server(build, folder, load_game(folder, "club", {})), random.Random(1)
    for turn in range(1, TURNS + 1):
        living = query(server, "SELECT name FROM seat WHERE NOT dead")
        for race in range(1 + turn % 6, 31, 6):
            flights = [f"S {luck.randint(1, 100)} {luck.randint(1, 300)} 1" for _ in range(20)]
            if f"Race{race}" in living:
                server.run("galaxyd", letter=order("club", f"Race{race}", flights))
        server.run("galaxy-turn", "club")
        shutil.rmtree(server.work / "out")
        if turn in MARKS:
            print(f"club after {turn:3} turns: {stored(server)}", flush=True)
    query(server, "DELETE FROM memory")
    start = time.perf_counter()
    server.run("galaxy-turn", "club")
    print(f"a turn that has to make all that again: {time.perf_counter() - start:.1f} s", flush=True)


def warm_server(folder: Path, build: Path, race_keys: dict, trusting: bool = False) -> Server:
    """Ships have come and gone for some turns."""
    folder.mkdir()
    server = Server(build, folder, load_game(folder, "league", race_keys, trusting))
    for _ in range(WARM_UP):
        server.run("galaxy-turn", "league")
    server.keep()
    return server


def bench_turn(folder: Path, build: Path, earlier: Path | None) -> bool:
    """False if it is too slow. The servers take turns, so that both meet the same load."""
    servers = [warm_server(folder / "ours", build, {"shows_memory": True})]
    servers += [warm_server(folder / "earlier", earlier, {})] if earlier else []
    runs = [[measure(1, server.command("galaxy-turn", "league"), server.restore).median for server in servers]
            for _ in range(RUNS)]
    ours, *theirs = (sorted(times)[RUNS // 2] for times in zip(*runs))
    print(f"league's turn with O MEMORY YES: {ours * 1000:.0f} ms; {stored(servers[0])}")
    for other in theirs:
        print(f"with the earlier build: {other * 1000:.0f} ms; {ours / other:.2f} times")
    return all(ours <= TIMES_MAX * other for other in theirs)


def bench_trust(folder: Path, build: Path) -> None:
    for listed in (False, True):
        for trusting in (False, True):
            server = warm_server(folder / f"trust-{listed}-{trusting}", build, {"shows_memory": listed}, trusting)
            timing = measure(RUNS // 3, server.command("galaxy-turn", "league"), server.restore)
            print(f"league's turn, O MEMORY {'YES' if listed else 'NO'}, trust among {'all' if trusting else 'none'}:"
                  f" {timing}; {stored(server)}", flush=True)


def main(build: str, earlier: str = "") -> bool:
    with tempfile.TemporaryDirectory(prefix="galaxy-bench-") as folder:
        met = bench_turn(Path(folder), Path(build), Path(earlier) if earlier else None)
        bench_trust(Path(folder), Path(build))
        bench_growth(Path(folder), Path(build))
    return not met


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
