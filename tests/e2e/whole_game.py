"""A game from its first application to its end, in which two players use every request. Nothing in it is random."""

import datetime
import re
from pathlib import Path

from host import text_of
from inspection import BRIEF

RULES = Path(__file__).resolve().parents[2] / "rules"
HOUSE_RULES = "".join((RULES / f"{name}.conf").read_text() for name in ("frontier", "merchant"))
LIMITS = "[limits]\nanswers = 100\n"
BOTS = {"Vikings": "raider", "Envoys": "diplomat", "Masons": "builder"}
TURNS = 10 if BRIEF else 30

OPENING = ("O HTML YES", "O JSON YES", "O MEMORY YES", "O NEWS YES", "D Scout 1 0 0 0 0", "D Settler 5 0 0 0 3",
           "D Cruiser 15 1 15 15 0", "H Navy 2 1 1 0", "@ SCOUT Scout", "@ SETTLE Settler", "+ Traders", "V Envoys")
MISTAKES = ("S 99 1", "P 999 CAP", "D Bad 0.5 0 0 0 0", "L 1 GOLD", "Y", "O FOO", "A Nobody", "N", "@ FLEET None GO 1",
            "O TREATY SIGN 77", "X 1 ALL -3", "\N{CYRILLIC CAPITAL LETTER ER} 1 CAP")


class WholeGame:
    """Alpha reads `language`, and Beta has chosen none. `letters` and `positions` have all that came of it.

    `pause` is called in the turns 1 and TURNS, and after the end.
    """

    def __init__(self, host, language, pause=lambda: None):
        self.host, self.language, self.pause = host, language, pause
        self.letters, self.positions = [], []
        self.clock = datetime.datetime(2030, 1, 1, 12)

    def keep(self, letters):
        self.letters += letters
        return letters

    def admin(self, *words):
        self.host.admin(*words)
        self.keep(self.host.new_mail())

    def write(self, race, *lines):
        text = "\n".join(lines).replace("PASSWORD", f"{race.lower()}pass")
        return self.keep(self.host.write(f"{race.lower()}@example.org", text))

    def order(self, race, *commands):
        return self.write(race, "#order demo PASSWORD", *commands, "#end")

    def confirm(self, letters):
        for letter in letters:
            if re.search(r"(?m)^#confirm \w+$", text_of(letter)):
                self.keep(self.host.confirm(letter))

    def wait(self, hours):
        self.clock += datetime.timedelta(hours=hours)
        self.keep(self.host.cron(self.clock.isoformat() + "Z"))

    def play(self):
        """Goes on with the host's game, if it has been begun."""
        self.host.now = self.clock.isoformat() + "Z"
        if not (self.host.dir / "rules").exists():
            self.begin()
        self.before_the_choice = len(self.letters)
        self.order("Alpha", f"O LANG {self.language}")
        for turn in range(TURNS):
            for race, other in (("Alpha", "Beta"), ("Beta", "Alpha")):
                self.act(turn, race, other)
            self.preside(turn)
            # The reminder, and then the turn.
            self.wait(19)
            self.wait(5)
            self.positions.append(self.host.state())
            if turn in (0, TURNS - 1):
                self.pause()
        self.admin("end", "demo", "Alpha")
        self.admin("times", "--send")
        self.pause()
        return self

    def begin(self):
        self.host.now = self.clock.isoformat() + "Z"
        (self.host.dir / "rules").mkdir()
        (self.host.dir / "rules" / "House.conf").write_text(HOUSE_RULES)
        self.admin("create", "demo", "--rules", "House", "--seed", "whole", "--races", 5)
        self.admin("create", "next", "--rules", "paper", "--seed", "next")
        for race in ("Alpha", "Beta"):
            self.admin("add", "demo", race, f"{race.lower()}@example.org", "--password", f"{race.lower()}pass")
        for race, character in BOTS.items():
            self.admin("add", "demo", race, character, "--bot")
        self.admin("start", "demo")
        self.admin("schedule", "demo", "daily", "12:00")

    def act(self, turn, race, other):
        if turn == 0:
            self.first_letters(race, other)
        elif turn == 1:
            self.order(race, f'O TREATY PROPOSE {other} "PEACE\\nSIGHT\\nUNTIL 12"', f"O TRUSTON {other}",
                       'O TREATY PROPOSE Envoys "PEACE"', "O TREATY SIGN 1", "O TREATY SIGN 3", "Z T")
            self.write(race, "#treaty demo PASSWORD Vikings", "VOTE EACH OTHER", "#end")
            self.write(race, "#order demo PASSWORD turn 3", "Z @", "S 99 1", "#end")
        elif turn == 2:
            self.order(race, "O TEMPPASS 3", "@ AWAY 10 raider")
            self.write(race, "#finish demo PASSWORD")
            self.write(race, "#unfinish demo PASSWORD")
        elif turn == 8:
            self.order(race, f"W {other}", "O TREATY PUBLISH 1", "O PACK UNPACK")
            self.write(race, "#report demo PASSWORD turn 4")
        elif turn % 7 == 0 or turn == TURNS - 1:
            self.order(race, "O PACK ZIP", "@ AWAY 10 raider", "Z @", "F", "C")

    def first_letters(self, race, other):
        self.order(race, *OPENING, *MISTAKES, "Z @", "F")
        self.write(race, "#check demo PASSWORD", "P * Cruiser", "F", "#end")
        self.write(race, "#simulate demo PASSWORD", "3 Cruiser", "vs", "9 9 2 3 1 0", "#end")
        for request in (f"#mail demo {other} demo", "#mail demo Envoys demo", "#wall demo", "#news Traders demo"):
            self.write(race, f"{request} PASSWORD", f"{other}!", "#end")
        for request in ("#help", "#games", "#order demo Wrong", "#report demo PASSWORD turn 9", "Alpha"):
            self.write(race, request)
        if race == "Alpha":
            self.confirm(self.write(race, "#join next", "Otters"))
            self.confirm(self.write(race, "#withdraw next"))

    def preside(self, turn):
        if turn == 4:
            self.admin("announce", "demo", "Beta!")
            self.admin("pause", "demo")
            self.admin("resume", "demo")
        elif turn == 6:
            self.admin("rollback", "demo", turn)
            self.admin("run", "demo")
        elif turn % 10 == 9:
            self.admin("times", "--send")
