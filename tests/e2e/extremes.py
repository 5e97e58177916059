"""The costliest letters that the limits allow, in a game as large as they allow.

tests/bench/limits.py measures them. test_extremes.py checks their answers with every limit divided by a hundred.
"""

import base64
import email
import itertools
import math
import re
import shutil
from typing import Callable, NamedTuple

from host import GM_PASSWORD, World, design

ORDER, SIMULATE = "#order demo alphapass\n", "#simulate demo alphapass\n"
RAN, REFUSED, SENT, NO_REQUEST = "has been run", "Nothing was done", "has been sent", "#help"
TANGLED, TOO_LARGE = "too tangled", "larger than"
ENVELOPE = "From: {}@example.org\nSubject: GALAXY PLUS\nMessage-ID: <extreme@example.org>\n"


class Case(NamedTuple):
    name: str
    answer: str  # a pattern, found in some letter that the server sends
    make: Callable[[], bytes]

    def is_answered(self, host):
        letters = (email.message_from_bytes(path.read_bytes()) for path in host.dir.glob("out/new/*"))
        return any(re.search(self.answer.encode(), part.get_payload(decode=True) or b"")
                   for letter in letters for part in letter.walk())


def letter(body, kind="text/plain; charset=utf-8", headers="", sender="alpha"):
    head = f"{ENVELOPE.format(sender)}{headers}Content-Type: {kind}\n\n"
    return head.encode() + (body if isinstance(body, bytes) else body.encode())


class Extremes:
    def __init__(self, divisor=1):
        self.bytes, self.commands, self.relayed = (10 << 20) // divisor, 100000 // divisor, (256 << 10) // divisor
        self.groups, self.designs, self.planets = 50000 // divisor, 5000 // divisor, 10000 // divisor
        self.races = max(4, 250 // divisor)
        self.room = self.bytes - 2000
        self.config = (f"[limits]\nletter_bytes = {self.bytes}\ncommands = {self.commands}\n"
                       f"relayed_bytes = {self.relayed}\ngroups = {self.groups}\n"
                       f"game_groups = {self.groups * self.races}\n"
                       + "".join(f"{kind} = {self.designs}\n" for kind in ("types", "sciences", "fleets")))

    def world(self):
        """Alpha has half of the planets and all that a race may have. It watches twice as many foreign groups."""
        world, side = World(size=2000, ruleset="merchant"), math.isqrt(self.planets)
        world.data["planets"] = []
        for place in range(self.planets):
            owned = {"owner": "Alpha", "population": 1, "materials": 1e6} if place < self.planets // 2 else {}
            world.add_planet(place % side * 20, place // side * 20, size=1000, resources=1, name=f"P{place}", **owned)
        world.data["races"] += [{"name": f"R{race}", "password": f"password{race}", "address": f"r{race}@example.org"}
                                for race in range(3, self.races)]
        names = [race["name"] for race in world.data["races"]]
        for index, race in enumerate(world.data["races"]):
            race.update(peace=names[:index] + names[index + 1:], pack="ZIP", conferences=["All"],
                        types=[design("Drone")],
                        groups=[{"number": group + 1, "type": "Drone", "ships": 1,
                                 "planet": (index * 400 + group) % self.designs + 1}
                                for group in range(2 * self.groups // self.races)])
            if index:
                world.planet(self.planets + 1 - index).update(owner=race["name"], population=1000)
        world.race("Alpha").update(
            types=[design(f"T{kind}", (1, 0, 0, 0, 1)) for kind in range(self.designs)],
            sciences=[{"name": f"S{kind}", "drive": 1} for kind in range(self.designs)],
            groups=[{"number": group + 1, "type": f"T{group * self.designs // self.groups}", "ships": 10,
                     "planet": group % self.designs + 1, "fleet": f"F{group % self.designs}"}
                    for group in range(self.groups)])
        return world.data

    def prepare(self, host):
        host.load(self.world())
        host.admin("create", "open")
        host.admin("backup", host.dir / "start.db")

    def reset(self, host):
        shutil.rmtree(host.dir / "out", ignore_errors=True)
        for path in host.dir.glob("galaxy.db*"):
            path.unlink()
        shutil.copy(host.dir / "start.db", host.dir / "galaxy.db")

    def fill(self, unit, room=None):
        return unit * ((room or self.room) // len(unit.encode()))

    def lines(self, *forms, count=None):
        """As many commands as an order may hold, with a different group, planet and design each time round."""
        spread = (turn * 7919 % self.groups for turn in itertools.count())
        every = (form.format(g=n + 1, p=n % self.planets + 1, d=n % self.designs) for n in spread for form in forms)
        return "".join(line + "\n" for line in itertools.islice(every, count or self.commands))

    def large_fleet(self):
        """99 commands that scrap nine fleets, to make room for a group for each ship of F0."""
        return ("".join(f"K F{fleet}\n" for fleet in range(1, 10))
                + "".join(f"J {group + 1} F0 1\n" * 9 for group in range(0, self.groups, self.designs)))

    def nested(self, depth, parts, filler):
        opening = "".join(f"--b{level}\nContent-Type: multipart/mixed; boundary=b{level + 1}\n\n"
                          for level in range(depth - 1))
        part = f"--b{depth - 1}\nContent-Type: text/html\n\n"
        count = parts - depth + 1
        body = (part + self.fill(filler, self.room // count - len(part) - 10) + "\n") * (count - 1) + part + ORDER
        return letter(opening + body, "multipart/mixed; boundary=b0")

    def of_size(self):
        for name, unit in (("blank lines", "\n"), ("one line", "x"), ("comments", "#\n"), ("quotes", "> a\n"),
                           ("requests of no game", "#order a b\n"), ("dashes", "---\n"), ("no-break spaces", "\u00a0"),
                           ("spaces", " "), ("the password", "alphapass"), ("quoted requests", "> #order a b\n"),
                           ("words after Q", "Q a "), ("words after G", "G a ")):
            yield Case(f"10 MB of {name}", RAN, lambda unit=unit: letter(ORDER + self.fill(unit)))
        for name, unit in (("paragraphs", "<p>#"), ("open tags", "<b>"), ("nested quotes", "<blockquote>a"),
                           ("entities", "&amp;"), ("table cells", "<td>#</td>"), ("open comments", "<!--"),
                           ("end tags", "</a>")):
            yield Case(f"10 MB of HTML {name}", f"{RAN}|{TANGLED}",
                       lambda unit=unit: letter(f"<p>{ORDER}<p>#end<p>" + self.fill(unit), "text/html"))
        yield Case("10 MB of HTML attributes", TANGLED, lambda: letter(
            f"<p>{ORDER}</p><a " + "".join(f"a{n}=1 " for n in range(self.room // 12)) + ">", "text/html"))
        yield Case("10 MB of flowed text", RAN, lambda: letter(ORDER + self.fill("a \n"), "text/plain; format=flowed"))
        yield Case("10 MB of broken UTF-8", TOO_LARGE,
                   lambda: letter(ORDER.encode() + b"\xff\xc3\xa9" * (self.room // 3)))
        yield Case("10 MB of CP866 boxes", TOO_LARGE,
                   lambda: letter(ORDER.encode() + b"\xb0" * self.room, "text/plain; charset=cp866"))
        yield Case("10 MB of UTF-16 in base64", RAN, lambda: letter(
            base64.encodebytes((ORDER + self.fill("#\n", self.room // 3)).encode("utf-16")),
            headers="Content-Transfer-Encoding: base64\n"))
        for name, unit in (("header fields", "Received: a\n"), ("recipients", " a@b,\n")):
            yield Case(f"10 MB of {name}", RAN, lambda unit=unit: letter(ORDER, headers="To: a@b,\n" + self.fill(unit)))
        for name, unit in (("short commands", "Q\n"), ("near dividers", "From: a\n"),
                           ("attributions", "On 1 May A wrote:\n")):
            yield Case(f"10 MB of {name}", REFUSED, lambda unit=unit: letter(ORDER + self.fill(unit)))
        yield Case("10 MB and no request", NO_REQUEST, lambda: letter(self.fill("#a\n")))
        yield Case("100 MB", TOO_LARGE, lambda: letter(ORDER + self.fill("#\n") * 10))
        yield Case("200 parts, 20 deep, in 10 MB", f"{RAN}|{TANGLED}", lambda: self.nested(20, 200, "<p>a"))
        yield Case("10 MB of parts", "parts", lambda: letter(self.fill("--b\n\n"), "multipart/mixed; boundary=b"))
        yield Case("10 MB of nesting", "nested", lambda: letter(self.fill("Content-Type: message/rfc822\n\n"),
                                                                "message/rfc822"))

    def of_orders(self):
        kinds = {"everyday commands": ("L {g} MAT", "P P{d} T{d}", "S F{d} 6", "R {p} COL 2"),
                 "splits": ("K {g}", "B max 1"), "gifts": ("G {g} Beta 1",), "merges": ("J", "L {g} MAT"),
                 "loads of fleets": ("L F{d} MAT 1", "U F{d} 0 0.5", "X F{d} ALL"),
                 "ends of fleets": ("G F{d} Beta", "K F{d}", "B F{d}"),
                 "changes of design": ("H S{d}", "H S{d} 1 1 0 0", "T T{d} Old{d}", "T Old{d} T{d}"),
                 "unions of types": ("T T{d} T0",), "slips": ("P P{d} Tt{d}", "S {g} Pp{p}"),
                 "tries of range": ("R 1 COL #{p}",), "conferences": ("+ C{g}", "- All"),
                 "products for all": ("P * T{d}",), "odd words": ("Keep {g} 1.000", "Attack Beta"),
                 "lists of planets": ("P " + ",".join(["{d}", "P{d}"] * 7) + " CAP",),
                 "countermands": ("C 7", "C 8", "C 9"),
                 "options": ("O PASS", "O ADDR alpha@example.org r3@example.org"),
                 "market orders": ("I P{d} MAT max", "E P{d} COL 1", "E P{d} CAP max"),
                 "deals": ("= Beta P{d} 1 MAT FOR 1 COL", "$ 1"),
                 "itineraries": ("@ FLEET F{d} GO {p}; LOAD MAT; GO P{d}; UNLOAD; REPEAT", "@ FLEET F{d}"),
                 "queues and rallies": ("@ PLANET P{d} 3 T{d}; S{d}", "@ RALLY P{d} {p} F{d}", "D T{d}", "H S{d}"),
                 "queues for all": ("@ PLANET * 3 T{d}; CAP", "@ PLANET *"),
                 "chores": ("@ SETTLE T{d}", "@ SCOUT T{d}", "@ AWAY 3 raider"),
                 "added lines": ("@ + GO {p}; LOAD MAT; GO P{d}; UNLOAD; GO {p}; LOAD CAP; GO P{d}; UNLOAD",),
                 "long lines and tails": ("@ FLEET F{d}" + " GO P{d};" * 9, "UNLOAD 1", "@ SCOUT" + " T{d}" * 20, "F"),
                 "calls for reports": ("Z", "ZL", "F"), "errors of 100 bytes": ("S {g} " + "x" * 90,)}
        for (name, forms), word in itertools.product(kinds.items(), ("order", "check")):
            yield Case(f"#{word}, 100,000 {name}", "Commands Protocol",
                       lambda forms=forms, word=word: letter(f"#{word} demo alphapass\n" + self.lines(*forms)))
        for form in ("L F0 MAT 0.01", "X F0 ALL"):
            yield Case(f"100,000 {form[0]} for a large fleet", "Commands Protocol", lambda form=form: letter(
                ORDER + self.large_fleet() + self.lines(form, count=self.commands - 99)))
        yield Case("commands of 1,000 characters", RAN, lambda: letter(ORDER + self.fill("S " + "a " * 498 + "a\n")))
        yield Case("merges, then Z and F, in LHA", RAN, lambda: letter(
            ORDER + "O PACK LHA\nZ\nZL\nF\n" + self.lines("J", "L {g} MAT", count=self.commands - 4)))
        for word in ("order", "check"):
            yield Case(f"#{word}, HTML, JSON, Z, F and 100,000 slips", "Commands Protocol", lambda word=word: letter(
                f"#{word} demo alphapass\nO HTML YES\nO JSON YES\nO PACK UNPACK\nZ\nZL\nF\n"
                + self.lines("S {g} " + "x" * 90, count=self.commands - 6)))
            for name, form in (("work", "Keep {g} 1.000"), ("fail", "Scrap {g} " + "x" * 80)):
                yield Case(f"#{word}, Z, F and 100,000 odd words that {name}", "Commands Protocol",
                           lambda word=word, form=form: letter(
                               f"#{word} demo alphapass\nO HTML YES\nO JSON YES\nO PACK UNPACK\nZ\nZL\nF\n"
                               + self.lines(form, count=self.commands - 6)))
            yield Case(f"#{word}, Z, F and 100,000 errors in Russian", "Commands Protocol", lambda word=word: letter(
                f"#{word} demo alphapass\nZ\nZL\nF\nO CODE KOI8\n" + f"S 1 {'я' * 48}\n" * (self.commands - 4)))
        yield Case("a stored order of 10 MB", "is stored", lambda: letter(
            "#order demo alphapass turn 1\n" + self.lines("S {g} " + "x" * 90)))
        for name, unit in (("prose", "So it is\n"), ("marked commands", "> K 1 1\n"),
                           ("old orders", f"Al\n{ORDER}F\n")):
            yield Case(f"a reply with 10 MB of {name}", f"{RAN}|{REFUSED}", lambda unit=unit: letter(
                f"Hi\n{ORDER}F\n" + self.fill(unit), headers="In-Reply-To: <old@example.org>\n"))

    def of_plans(self):
        """As many queues as a race may have, each as long as it may be, and then what has to look through them."""
        planets = self.planets // 5
        queues = "".join(f"@ PLANET {planet + 1} " + "; ".join(f"9 T{(planet + step) % self.designs}"
                                                               for step in range(50)) + "\n"
                         for planet in range(planets))
        after = {"T and D": ("T T{d} T0", "D T{d}", "D New 1 0 0 0 0", "D New", "H S{d}"), "Z and F": ("Z @", "F")}
        for (name, forms), word in itertools.product(after.items(), ("order", "check")):
            yield Case(f"#{word}, 2,000 plans of 50 steps, then {name}", "Commands Protocol",
                       lambda forms=forms, word=word: letter(
                           f"#{word} demo alphapass\nO JSON YES\n{queues}"
                           + self.lines(*forms, count=self.commands - planets - 1)))
        disbanding = "".join(f"B F{fleet}\n" for fleet in range(self.designs))
        for name, plans in (("a stand-in", "@ AWAY 3\n"),
                            ("settlers and scouts", f"{disbanding}@ SETTLE T0 T1 T2 T3\n@ SCOUT T4 T5 T6 T7\n")):
            yield Case(f"F with the plans of {name}", RAN, lambda plans=plans: letter(f"{ORDER}{plans}F\n"))

    def of_simulations(self):
        sides = {"1,000 groups": "10 1 1 1 3.9 0\n" * 500, "ten million ships": "5000000 1 1 1 1 0\n",
                 "a million guns each": "1000 1 1000000 1 100 0\n", "ships that barely hurt": "100 1 1 1 2.1 0\n"}
        for name, side in sides.items():
            yield Case(f"#simulate, {name}", "Win|no battle|too large",
                       lambda side=side: letter(f"{SIMULATE}{side}vs\n{side}"))
        for line in ("#", "---", "planet P1", "planet 1 1", "fleet F1", "at P1", '""'):
            yield Case(f"#simulate, 10 MB of {line}", "Error",
                       lambda line=line: letter(SIMULATE + self.fill(line + "\n")))

    def stored_orders(self):
        """As many as a race may have, for one turn, each with its share of the costliest commands."""
        body = "Z\nF\n" + self.lines("J", "L {g} MAT", count=self.commands // 100 - 2)
        return [letter(f"#order demo alphapass turn 1\n# {number}\n{body}") for number in range(100)]

    def of_others(self):
        for first in ("#wall demo alphapass", "#news All demo alphapass", "#hypercast demo alphapass 1 1",
                      "#mail demo Beta"):
            yield Case(f"{first.split()[0]} of 256 KB", "To answer" if "alphapass" in first else SENT,
                       lambda first=first: letter(first + "\n" + self.fill("привет\n", self.relayed)))
        yield Case("#wall of 10 MB", REFUSED, lambda: letter("#wall demo alphapass\n" + self.fill("a\n")))
        yield Case("#join of 10 MB", "#confirm", lambda: letter("#join open\nDelta\n" + self.fill("\n"), sender="new"))
        yield Case("#gm of 10 MB", REFUSED, lambda: letter(f"#gm {GM_PASSWORD}\n" + self.fill("games\n"), sender="gm"))
        yield Case("#gm of 1,000 commands", "> games", lambda: letter(
            f"#gm {GM_PASSWORD}\n" + "games\nmute demo Beta\n" * (self.commands // 200), sender="gm"))

    def cases(self):
        return [*self.of_size(), *self.of_orders(), *self.of_plans(), *self.of_simulations(), *self.of_others()]
