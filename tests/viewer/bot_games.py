"""Seeded games of bots, one under each rule set, and their pages with the server's other reports of the same state.

A process plays each game once. With GALAXY_THOROUGH=1 the games are longer, and give every turn of every race.
"""

import atexit
import configparser
import functools
import json
import os
from pathlib import Path
from typing import NamedTuple

from browser import scaled
from host import Host

RULES = Path(__file__).resolve().parents[2] / "rules"
RULE_SETS = scaled(sorted(path.stem for path in RULES.glob("*.conf")), ["merchant", "team"])
THOROUGH = bool(os.environ.get("GALAXY_THOROUGH"))
# Teams start far apart, and first meet at about turn 30.
TURNS = 80 if THOROUGH else 36
SEATS = {"Vikings": "raider", "Masons": "builder", "Corsairs": "raider", "Envoys": "diplomat"}
TEAMS = ("North", "South")


class Sample(NamedTuple):
    """One race's report of one turn, in each format."""

    rules: str
    race: str
    turn: int
    page: bytes
    report: dict
    text: str

    def __str__(self):
        return f"{self.rules}, {self.race}, turn {self.turn}"


class BotGame:
    """A game that bears its rule set's name, played for TURNS turns or until it is won. Only read it."""

    def __init__(self, rules):
        self.name = rules
        self.host = Host()
        atexit.register(self.host.close)
        self.host.admin("create", rules, "--rules", rules, "--seed", f"viewer{rules}", "--races", len(SEATS))
        for place, (race, character) in enumerate(SEATS.items()):
            team = ("--team", TEAMS[place % len(TEAMS)]) if has_teams(rules) else ()
            self.host.admin("add", rules, race, character, "--bot", *team)
        self.host.admin("start", rules)
        self.last_turn = 0
        while self.last_turn < TURNS and self.host.attempt("galaxy-admin", "run", rules).returncode == 0:
            self.last_turn += 1
        if self.last_turn < TURNS and not self.report("GM", self.last_turn)["ended"]:
            raise AssertionError(f"{rules}: turn {self.last_turn + 1} could not be run")

    def written(self, race, turn, form):
        return self.host.admin("report", self.name, race, "--turn", turn, "--format", form)

    def report(self, race, turn):
        """The JSON report of a turn. The race GM sees everything."""
        return json.loads(self.written(race, turn, "json"))

    def sample(self, race, turn):
        return Sample(self.name, race, turn, self.written(race, turn, "html").encode(), self.report(race, turn),
                      self.written(race, turn, "text"))

    def samples(self):
        """Every third turn back from the last, with the races in rotation."""
        races = list(SEATS)
        for index, turn in enumerate(range(self.last_turn, -1, -1 if THOROUGH else -3)):
            for race in races if THOROUGH else [races[index % len(races)]]:
                yield self.sample(race, turn)

    def timelapse(self):
        return self.host.admin("timelapse", self.name).encode()


def has_teams(rules):
    settings = configparser.ConfigParser(interpolation=None)
    settings.read(RULES / f"{rules}.conf")
    return settings.getboolean("teams", "teams", fallback=False)


@functools.cache
def bot_game(rules):
    return BotGame(rules)


def bot_games():
    return map(bot_game, RULE_SETS)


def samples():
    for game in bot_games():
        yield from game.samples()
