"""Drafts made by random taps, typed lines, removals and undos: the server does with each what the page pictured.

GALAXY_DRAFTS says how many are made under each rule set, and GALAXY_SEED where their seeds begin.
"""

import collections
import json
import os
import random
import shutil
from pathlib import Path

from browser import scaled
from host import recipients, text_of
from mailing import verdicts
from pages import UNSEEN, PageTest, with_script

DRAFTS = int(os.environ.get("GALAXY_DRAFTS", scaled(700, 30)))
FIRST_SEED = int(os.environ.get("GALAXY_SEED", 0))
BATCH = 50
MONKEY = (Path(__file__).parent / "monkey.js").read_text()
HALF_A_HUNDREDTH = 0.005001

WORDS = {
    "g": [*map(str, range(1, 20)), "max", "max", "MAX", "2.0", "1,000"], "n": ["", "", "1", "2", "0", "99", "1.5"],
    "f": ["Red", "Red", "Blue", "Guard", '"Far Away"', "1x"], "c": ["COL", "COL", "cap", "MAT", "EMP"],
    "p": ["#1", "#1", "1", "Home", "#2", "#3", "#4", "#4", "5", "#6", "#6", "#9", "Red"],
    "t": ["Drone", "Gunship", "Freighter", "Probe", "Probe", "Mix", "Capital", "Trade"],
    "d": ["0", "1", "1", "2,5", "0.5", "1.005"], "r": ["Alpha", "Beta", "Beta", "Gamma", "Nobody"],
    "b": ["ALL", "drive", "WEAPONS", "CARGO"], "a": ["1", "2.5", "400", "0", "0.001", "1.000", "1,000", "x"],
    "w": ["COL", "MAT", "$", "doubloons"], "s": ["1", "4", "6"], "m": ["max", "5", "2,5", "", "900"],
    "v": ["SIGN", "sign", "SIGN", "REFUSE", "BREAK", "BREAK", "WARN", "PUBLISH", "TEAR"], "y": [*"0123456", "#2", "x"],
}
FORMS = [
    "S g p n", "S g p n", "send f p", "S f p n", "L g c n", "L g c 2 a", "U g n", "U g 1 a", "B g n", "B g 1",
    "J g f n", "J g f", "J g f", "J f f", "J", "K g 1", "K g", "X g b n", "X g b 0 1.2", "G g r 1", "G g r", "P p t",
    "P p SHIP t", "P p b", "R p c p", "R p c", "N p f", "D t d 1 d d d", "D t d 0 0 d d", "D t", "T t t", "H t d d d d",
    "H t", "A r", "W r", "V r", "S g", "P * t", "P * SHIP t", "P p p b", "P #1,#6 t", "P p Cargo_Research",
    "P p Mix_Research", "L f c", "load f c 0 a", "L f c a", "U f n", "X f b", "K f n", "G f r n", "B f n", "S1 p 2",
    "K1 5", "John", "Scrap g", "F", "I p c m", "E p c m", "$ m", "= r p a w FOR a w", "= r p FOR", "= r",
    "J", "J", "B max 1", "B 3 1", "S max #5", "S 3 #5", "L 1 COL 1", "K max", "S 6 #1 1", "J max Red",
    "@ FLEET f GO s ; UNLOAD ; REPEAT", "@ FLEET f", "@ PLANET s t 2 ; CAP", "@ RALLY s s", "@ SETTLE t", "@ SCOUT t",
    "@ SCOUT Drone", "T Drone Probe", "T Gunship Mix",
    *["O TREATY v y"] * 5, "O TREATY v", "O TRUSTON r", "o truston r r", "O TRUSTOFF r", "O TRUSTOFF Beta,Gamma",
]


def typed_lines(seed):
    chance = random.Random(seed)
    return [" ".join(chance.choice(WORDS.get(word, [word])) for word in chance.choice(FORMS).split()).strip()
            for _ in range(80)]


def differences(shown, real, place):
    """Where the page's value is not the report's, which is rounded and leaves out what is empty."""
    if isinstance(real, dict):
        return [fault for key in real for fault in differences((shown or {}).get(key), real[key], f"{place}.{key}")]
    if isinstance(real, list) and len(real) == len(shown):
        return [fault for i, item in enumerate(real) for fault in differences(shown[i], item, f"{place}[{i}]")]
    if isinstance(real, (int, float)) and abs((shown or 0) - real) <= HALF_A_HUNDREDTH:
        return []
    return [] if (shown or None) == (real or None) else [f"{place}: the page has {shown}, the server {real}"]


def pick(rows, *keys):
    return [{key: row.get(key) for key in keys} for row in rows]


def position_of(report):
    """In the shape of the monkey's picture."""
    routes = {row["planet"]: row["routes"] for row in report["routes"]}
    progress = {row["planet"]: row["progress"] for row in report["ships_in_production"]}
    planets = {row["number"]: {
        **pick([row], "name", "owner", "population", "industry", "production")[0],
        "stock": {"COL": row.get("colonists", 0), "CAP": row["capital"], "MAT": row["materials"]},
    } for row in report["planets"] + report["foreign_planets"] + report["uninhabited_planets"]}
    for row in report["planets"]:
        number = row["number"]
        planets[number].update(owner="Alpha", free=row["free_production"], progress=progress.get(number, 0), routes={
            cargo: routes.get(number, {}).get(cargo) for cargo in ("COL", "CAP", "MAT", "EMP")})
    return {
        "groups": pick(report["groups"], "number", "ships", "type", "tech", "cargo", "load", "planet", "from",
                       "distance", "mass", "fleet", "state"),
        "planets": planets,
        "types": sorted(pick(report["types"], "name", "drive", "guns", "weapons", "shields", "cargo"), key=by_name),
        "sciences": sorted(pick(report["sciences"], "name", "drive", "weapons", "shields", "cargo"), key=by_name),
        "peace": sorted(race["name"] for race in report["races"] if race.get("peace") and race["name"] != "Alpha"),
        "vote": next(row["vote"] for row in report["votes"] if row["race"] == "Alpha"),
        "treaties": pick(report["treaties"], "number", "state", "signed", "history"),
        "trusted": report["trusted"],
        "standing": sorted(pick(report["standing_orders"], "kind", "fleet", "planet", "steps", "repeat"), key=by_place),
        "trades": pick(report.get("market_orders", []), "kind", "partner", "planet", "ware", "asked"),
    }


def by_name(row):
    return row["name"]


def by_place(row):
    return row["kind"], row.get("fleet") or "", row.get("planet") or 0


def sorted_picture(picture):
    return {**picture, "planets": {planet["number"]: planet for planet in picture["planets"]},
            "types": sorted(picture["types"], key=by_name), "sciences": sorted(picture["sciences"], key=by_name),
            "peace": sorted(set(picture["peace"]) - {"Alpha"}), "standing": sorted(picture["standing"], key=by_place)}


class DifferentialTest(PageTest):
    def set_scene(self, ruleset):
        """A turn has run, so that no figure is round and some ships are in flight."""
        world = self.world
        world.data["ruleset"] = ruleset
        world.race("Alpha")["tech"] = {"drive": 1.377, "weapons": 2.004, "shields": 1.5, "cargo": 1.216}
        world.race("Alpha")["peace"], world.race("Beta")["peace"] = ["Beta"], ["Alpha"]
        world.planet(1).update(name="Home", colonists=61.237, capital=7, materials=30.004)
        world.planet(4).update(capital=12.5, materials=40)
        world.add_planet(25, 25, size=733.33, resources=0.37, owner="Alpha", population=301.777, industry=55.555)
        for index, name in enumerate(("Freighter", "Megafreighter", "Drone", "Space_Gun", "Gunship") * 3):
            cargo = {"cargo": ("COL", "CAP", "COL")[index // 5], "load": 3.333} if index % 5 == index // 10 else {}
            world.add_group("Alpha", name, 1 + index % 7, (1, 6, 4, 2, 1, 4)[index % 6], **cargo)
        world.add_group("Alpha", "Freighter", 4, 1)
        world.add_type("Beta", "Drone", (2, 0, 0, 0, 0))
        world.add_group("Beta", "Drone", 1, 2)
        world.add_group("Gamma", "Gunship", 1, 3)
        self.begin()
        self.accepted("Alpha", "J 5 Guard", "J 1 Guard", "S 16 #5 1", "P #6 Megafreighter", "R #6 MAT #1")
        self.negotiate()
        self.turns()

    def negotiate(self):
        """Alpha's treaties 1 and 2 are in force, 3 and 4 lack only its signature, 5 another too, and 6 is its own."""
        for races, text in (("Alpha", "SIGHT"), ("Alpha", "SIGHT\\nPEACE"), ("Alpha,Gamma", "VOTE EACH OTHER\\nPEACE"),
                            ("Alpha,Gamma", "SIGHT\\nVOTE Gamma"), ("Alpha,Gamma", "VOTE Beta")):
            self.accepted("Beta", f'O TREATY PROPOSE {races} "{text}"')
        self.accepted("Gamma", "O TREATY SIGN 1", "O TREATY SIGN 2")
        self.accepted("Alpha", "O TREATY SIGN 1", "O TREATY SIGN 2", 'O TREATY PROPOSE Gamma "PEACE"')

    def check(self, draft, tally):
        faults = draft["faults"]
        for letter in draft["letters"]:
            lines = [line for line, _ in letter["lines"]]
            self.assertEqual(letter["text"].splitlines()[1:-1], [line for line, works in letter["lines"] if works])
            mail = self.host.write("alpha@example.org", "\n".join(["#order demo alphapass", *lines]))
            reply = text_of(next(each for each in mail if recipients([each]) == ["alpha@example.org"]))
            self.assertEqual(letter["lines"], [list(pair) for pair in zip(lines, verdicts(reply), strict=True)], reply)
            tally.update(["accepted" if works else "refused" for _, works in letter["lines"]])
            tally.update(broken=letter["broken"], letters=1)
        faults += differences(sorted_picture(draft["picture"]), position_of(self.json_report()), "")
        self.assertEqual(faults, [], draft["letters"])
        tally.update(draft["acts"])

    def play(self, ruleset, first_seed):
        self.set_scene(ruleset)
        self.browser.open(with_script(self.host.admin("report", "demo", "Alpha", "--format", "html"), MONKEY))
        database, start = self.host.dir / "galaxy.db", self.host.dir / "start.db"
        shutil.copy(database, start)
        count, tally = DRAFTS, collections.Counter()
        for batch in range(0, count, BATCH):
            seeds = [FIRST_SEED + first_seed + seed for seed in range(batch, min(count, batch + BATCH))]
            drafts = self.browser.run(UNSEEN + "return makeDrafts(arguments[0])",
                                      [[random.Random(seed).getrandbits(32), typed_lines(seed)] for seed in seeds])
            for seed, draft in zip(seeds, json.loads(drafts), strict=True):
                for path in [*self.host.dir.glob("galaxy.db-*"), *self.host.dir.glob("out/new/*")]:
                    path.unlink()
                shutil.copy(start, database)
                with self.subTest(seed=seed):
                    self.check(draft, tally)
        print(ruleset, count, "drafts:", dict(tally))
        for kind, least in {"accepted": 2, "refused": 1, "tapGroup": 1, "type": 1, "remove": 0.5, "undo": 0.2,
                            "tapTreaty": 0.2}.items():
            self.assertGreater(tally[kind], least * count, kind)

    def test_standard(self):
        self.play("standard", 0)

    def test_with_the_market_and_upkeep(self):
        self.play("merchant", 1000000)

    def test_with_veterans_and_events(self):
        self.play("frontier", 2000000)
