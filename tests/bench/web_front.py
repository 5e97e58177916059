"""Times galaxy-web: an order beside galaxyd's, a research game's page, and a crowd while a turn runs."""

from __future__ import annotations

import argparse
import collections
import http.client
import json
import os
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench import Server, Timing, order, script

POSITIONS = ("club", "league", "research")
ORDER_SHARE, PAGE_SECONDS, PEAK_MIB = 0.5, 0.3, 256
CLIENTS, ROUNDS = 200, 2
TURN = 30


class Front:
    """galaxy-web on a Server's working copy."""

    def __init__(self, server: Server) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        with (server.work / "galaxy.conf").open("a") as config:
            config.write(f"[web]\nurl = {self.url}\nlisten = 127.0.0.1:{self.port}\n")
        self.process = subprocess.Popen(server.command("galaxy-web"), stdout=subprocess.PIPE)
        self.process.stdout.readline()

    def __enter__(self) -> Front:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.communicate()

    def ask(self, path: str, headers: dict[str, str], body: str | None = None) -> tuple[int, bytes, str]:
        """On a new connection. Returns the status, the body and any cookie."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=300)
        try:
            connection.request("GET" if body is None else "POST", path, body, {"Origin": self.url, **headers})
            response = connection.getresponse()
            return response.status, response.read(), response.getheader("Set-Cookie", "").split(";")[0]
        finally:
            connection.close()

    def sign_in(self, game: str, number: int) -> dict[str, str]:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return {"Cookie": self.ask("/sign-in/password", form, f"game={game}&password=password{number}")[2]}

    def timed(self, path: str, headers: dict[str, str], body: str | None = None) -> tuple[float, bytes]:
        start = time.perf_counter()
        status, answer, _ = self.ask(path, headers, body)
        if status != 200:
            sys.exit(f"{path}: {status} {answer[:300]!r}")
        return time.perf_counter() - start, answer

    def peak_mib(self) -> float:
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024


def verdict(met: bool) -> str:
    return "" if met else "  MISSES"


def bench_order(server: Server, game: str, folder: Path, runs: int) -> bool:
    """The letter of `make bench`, each time on a fresh copy, to a new server that has told only the state."""
    script("to_galaxyng.py", folder / "game.json", folder / "peer")
    head, *commands = (folder / "peer/letter").read_text().splitlines()[3:-1]
    race = head.split()[2]
    headers = {"Authorization": f"Bearer password{race.removeprefix('Race')}", "Idempotency-Key": "one"}
    (folder / "letter").write_text(order(game, race, commands))
    by_mail, by_web = Timing([], 0), Timing([], 0)
    for _ in range(runs):
        letter = server.time_letter(folder / "letter", 1)
        by_mail = Timing(by_mail.seconds + letter.seconds, letter.peak_mib)
        server.restore()
        os.sync()
        with Front(server) as front:
            position = json.loads(front.timed(f"/api/games/{game}/state", headers)[1])["position"]
            time.sleep(0.1)
            seconds, answer = front.timed(f"/api/games/{game}/order?turn={TURN}&position={position}", headers,
                                          "\n".join(commands))
            by_web = Timing([*by_web.seconds, seconds], front.peak_mib())
        if not any(command["ok"] for command in json.loads(answer)["commands"]):
            sys.exit(f"the order did not run: {answer!r}")
    share = by_web.median / by_mail.median
    print(f"  order  galaxyd    {by_mail}")
    print(f"         galaxy-web {by_web}: {share:.2f} of it{verdict(share <= ORDER_SHARE)}")
    return share <= ORDER_SHARE


def bench_page(server: Server, game: str, number: int, runs: int) -> bool:
    """After a turn, so that the race has a memory and news."""
    server.restore()
    server.run("galaxy-turn", game)
    with Front(server) as front:
        cookie = front.sign_in(game, number)
        pages = [front.timed(f"/play/{game}", cookie) for _ in range(runs)]
        timing = Timing([seconds for seconds, _ in pages], front.peak_mib())
    print(f"  page   {len(pages[0][1]) / 1e6:.1f} MB     {timing}{verdict(timing.median <= PAGE_SECONDS)}")
    return timing.median <= PAGE_SECONDS


def play(front: Front, game: str, cookie: dict[str, str], client: int) -> list[tuple[int, float]]:
    """One client's statuses and times. An order that the turn has overtaken is late, and is given again."""
    results = []

    def ask(path: str, body: str | None = None, key: str = "") -> tuple[int, bytes]:
        start = time.perf_counter()
        try:
            status, answer, _ = front.ask(f"/play/{game}{path}", {**cookie, "Idempotency-Key": key}, body)
        except (OSError, http.client.HTTPException):
            status, answer = 0, b""
        results.append((status, time.perf_counter() - start))
        return status, answer

    for round_ in range(ROUNDS):
        design = f"D Probe{client}x{round_} 1 0 0 0 0"
        while (state := ask("/state"))[0] == 200:
            if ask(f"/order?turn={json.loads(state[1])['turn']}", design, design)[0] != 409:
                break
        ask("")
        ask("/check", "F")
    return results


def bench_crowd(server: Server, game: str, races: int) -> bool:
    server.restore()
    with Front(server) as front, ThreadPoolExecutor(CLIENTS) as pool:
        cookies = [front.sign_in(game, 1 + client % races) for client in range(CLIENTS)]
        start = time.perf_counter()
        with subprocess.Popen(server.command("galaxy-turn", game)) as turn:
            results = [each for some in pool.map(play, [front] * CLIENTS, [game] * CLIENTS, cookies, range(CLIENTS))
                       for each in some]
        elapsed, peak = time.perf_counter() - start, front.peak_mib()
    state = json.loads(subprocess.run(server.command("galaxy-admin", "export", game), capture_output=True).stdout)
    designs = sum(each["name"].startswith("Probe") for race in state["races"] for each in race["types"])
    statuses, seconds = collections.Counter(status for status, _ in results), [took for _, took in results]
    met = set(statuses) <= {200, 409} and designs == CLIENTS * ROUNDS and not turn.returncode and peak < PEAK_MIB
    print(f"  crowd  {len(results)} requests in {elapsed:.1f} s, statuses {dict(statuses)}, {designs} orders run;"
          f" median {statistics.median(seconds):.2f} s, longest {max(seconds):.1f} s; {peak:.0f} MiB{verdict(met)}")
    return met


def bench_position(game: str, folder: Path, build: Path, runs: int) -> bool:
    print(game, flush=True)
    script("make_load_game.py", game, output=folder / "game.json")
    server = Server(build, folder, folder / "game.json")
    met = bench_order(server, game, folder, 3 * runs)
    groups = [len(race["groups"]) for race in json.loads((folder / "game.json").read_text())["races"]]
    met &= bench_page(server, game, 1 + groups.index(max(groups)), runs)
    return met & bench_crowd(server, game, len(groups))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--runs", type=int, default=7, help="of a page; an order gets three times as many")
    parser.add_argument("positions", nargs="*", default=POSITIONS)
    arguments = parser.parse_args()
    print(f"{os.cpu_count()} processors, load {os.getloadavg()[0]:.1f}; medians (least-most)")
    missed = []
    for game in arguments.positions:
        with tempfile.TemporaryDirectory(prefix="galaxy-bench-") as folder:
            if not bench_position(game, Path(folder), arguments.build, arguments.runs):
                missed.append(game)
    if missed:
        sys.exit(f"a target is missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
