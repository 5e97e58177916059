"""Times a `league` turn in which every race shows its memory and has a plan for every planet and fleet, beside the
same turn without. It fails if that takes more than MOST times as long.

The plans are given by letter. Some turns are run first, so that fleets are at all stages and memories are in use.
"""

from __future__ import annotations

import argparse
import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from bench import Server, Timing, measure, order, script

MOST = 1.5
TURNS_BEFORE = 3
SETTLERS = ["@ SETTLE Courier Freighter"]


def plans(game: dict[str, Any], race: dict[str, Any]) -> list[str]:
    own = [planet["number"] for planet in game["planets"] if planet.get("owner") == race["name"]]
    lines = ["O MEMORY YES"]
    for place, planet in enumerate(own):
        lines.append(f"@ PLANET {planet} 2 Fighter; CAP; 1 Cruiser; 2 Gunship; REPEAT")
        if place:
            lines.append(f"@ RALLY {planet} {own[0]}")
    fleets = {group["fleet"]: group["planet"] for group in race["groups"] if "fleet" in group}
    for place, (fleet, planet) in enumerate(fleets.items()):
        lines.append(f"@ FLEET {fleet} GO {own[place % len(own)]}; UPGRADE; GO {planet}; WAIT 1; REPEAT")
    return lines


def prepare(build: Path, folder: Path, game_file: Path, more: list[str] | None) -> Server:
    game = json.loads(game_file.read_text())
    server = Server(build, folder, game_file)
    for race in game["races"]:
        server.run("galaxyd", letter=order("league", race["name"], [] if more is None else plans(game, race) + more))
    if any("Error:" in letter.read_text() for letter in (server.work / "out" / "new").iterdir()):
        sys.exit("a standing order was refused")
    for _ in range(TURNS_BEFORE):
        server.run("galaxy-turn", "league")
    server.keep()
    return server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--runs", type=int, default=11)
    arguments = parser.parse_args()
    kinds = {"without": None, "memory and plans": [], "settlers too": SETTLERS}
    with tempfile.TemporaryDirectory(prefix="galaxy-bench-") as name:
        folder = Path(name)
        script("make_load_game.py", "league", output=folder / "game.json")
        servers = {kind: prepare(arguments.build, folder / kind, folder / "game.json", more)
                   for kind, more in kinds.items()}
        timings = {kind: Timing([], 0) for kind in kinds}
        # In turn, so that the machine's moods touch all alike.
        for _ in range(arguments.runs):
            for kind, server in servers.items():
                once = measure(1, server.command("galaxy-turn", "league"), server.restore)
                timings[kind] = Timing(timings[kind].seconds + once.seconds, max(timings[kind].peak_mib, once.peak_mib))
    for kind, timing in timings.items():
        print(f"{kind:24} {timing}: {timing.median / timings['without'].median:.2f} times")
    if timings["memory and plans"].median > MOST * timings["without"].median:
        sys.exit(f"memory and plans take more than {MOST} times as long")


if __name__ == "__main__":
    main()
