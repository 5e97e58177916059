#!/usr/bin/env python3
"""A small Galaxy PLUS player, to start your own from. It builds ships and settles the nearest planets.

The password comes from $GALAXY_PASSWORD, or is asked for.
"""

import argparse
import getpass
import http.client
import json
import math
import os
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
import uuid
from typing import Any

Json = dict[str, Any]

SETTLER = "Settler"
DESIGN = "60 0 0 0 20"  # drive, guns, weapons, shields, hold
WAITS = (1, 5, 30, 120)  # seconds before each retry


class Refusal(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Game:
    """One race's way to its game."""

    def __init__(self, url: str, name: str, password: str) -> None:
        self.base = f"{url.rstrip('/')}/api/games/{urllib.parse.quote(name, safe='')}"
        self.password = password

    def ask(self, route: str, body: str | None = None, **query: object) -> Json:
        """A POST if there is a body. Every try has the same key, so an order runs once."""
        request = urllib.request.Request(
            f"{self.base}/{route}?{urllib.parse.urlencode(query)}", None if body is None else body.encode(),
            {"Content-Type": "text/plain; charset=utf-8", "Idempotency-Key": str(uuid.uuid4())})
        request.add_unredirected_header("Authorization", f"Bearer {self.password}")
        for wait in WAITS:
            try:
                return send(request)
            except (OSError, http.client.HTTPException) as trouble:
                print(f"{trouble}; trying again in {wait} s", file=sys.stderr)
                time.sleep(wait)
        return send(request)


def send(request: urllib.request.Request) -> Json:
    try:
        with urllib.request.urlopen(request, timeout=120) as response:
            return dict(json.load(response))
    except urllib.error.HTTPError as error:
        with error:
            if error.code == 429 or error.code >= 500:
                raise
            if error.headers.get_content_type() != "application/json":
                raise Refusal("", f"{error}; is that the server's address?") from None
            refusal = json.load(error)
            raise Refusal(refusal["code"], refusal["message"]) from None


def distance(report: Json, one: Json, other: Json) -> float:
    """The galaxy's opposite edges join."""
    gaps = (abs(one[axis] - other[axis]) for axis in "xy")
    return math.hypot(*(min(gap, report["size"] - gap) for gap in gaps))


def free_planets(report: Json, home: Json) -> list[int]:
    """Those in range that may be empty, and for which no ship is bound; the nearest first."""
    race = next(race for race in report["races"] if race["name"] == report["race"])
    reach = report["rules"]["range_factor"] * race["tech"]["drive"] - 0.5  # the report's numbers are rounded
    taken = {planet["number"] for planet in report["remembered_planets"] if planet.get("owner")}
    taken |= {group["planet"] for group in report["groups"] if group["load"]}
    planets = sorted(report["uninhabited_planets"] + report["unidentified_planets"],
                     key=lambda planet: distance(report, home, planet))
    return [planet["number"] for planet in planets
            if planet["number"] not in taken and distance(report, home, planet) <= reach]


def decide(report: Json) -> list[str]:
    """The turn's commands. This is the part to improve."""
    if not report["planets"]:
        return []
    home = max(report["planets"], key=lambda planet: planet["industry"])
    goals = free_planets(report, home)
    empty = {planet["number"] for planet in report["uninhabited_planets"]}
    colonists = home["colonists"]
    commands = [] if any(kind["name"] == SETTLER for kind in report["types"]) else [f"D {SETTLER} {DESIGN}"]
    for group in report["groups"]:
        if group["type"] != SETTLER or group["state"] != "In_Orbit":
            continue
        number, planet = group["number"], group["planet"]
        if group["load"] and planet in empty:
            commands.append(f"U {number}")
        if group["load"] and planet not in empty and goals:
            commands.append(f"S {number} #{goals.pop(0)}")
        elif planet != home["number"]:
            commands.append(f"S {number} #{home['number']}")
        elif colonists and goals:
            commands += [f"L {number} COL", f"S {number} #{goals.pop(0)}"]
            colonists = 0
    return [*commands, f"P #{home['number']} {SETTLER if goals else 'DRIVE'}"]


def play_turn(game: Game, state: Json) -> None:
    """The order and the finished mark go together, so a restart never gives a turn's order twice."""
    order = "\n".join(decide(game.ask("report")))
    receipt = game.ask("finish", order, turn=state["turn"], position=state["position"])
    for command in receipt["commands"]:
        print(f"turn {state['turn']}: {command['line']}: {'ok' if command['ok'] else 'FAILED'} {command['message']}")


def play(game: Game, once: bool) -> None:
    while True:
        state = game.ask("state")
        if state["phase"] == "ended" or state["dead"]:
            return
        if state["phase"] == "running" and not state["finished"]:
            try:
                play_turn(game, state)
            except Refusal as refusal:
                if refusal.code not in ("late", "stale"):
                    raise
                continue
        if once:
            return
        time.sleep(60)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the server, as in https://galaxy.example.org")
    parser.add_argument("game")
    parser.add_argument("--once", action="store_true", help="play the present turn and stop, as for cron")
    args = parser.parse_args()
    url = urllib.parse.urlsplit(args.url)
    if url.scheme != "https" and (url.scheme != "http" or url.hostname not in ("127.0.0.1", "::1", "localhost")):
        parser.error("the address must start with https://, or the password would travel in the clear")
    password = os.environ.get("GALAXY_PASSWORD") or getpass.getpass()
    try:
        play(Game(args.url, args.game, password.strip()), args.once)
    except (Refusal, OSError, http.client.HTTPException) as failure:
        sys.exit(f"{parser.prog}: {failure}")


if __name__ == "__main__":
    main()
