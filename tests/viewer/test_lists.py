"""In games of bots under every rule set, the lists and the planets' cards hold the figures of the server's report."""

import math
from collections import defaultdict

from bot_games import bot_games, samples
from pages import UNSEEN, PageTest

# Opens each list, and each planet's card from its row.
READ_PAGE = UNSEEN + """
const all = (selector, root = document.getElementById('panel')) => [...root.querySelectorAll(selector)];
const unfold = () => { for (let more; (more = all('.more')[0]);) more.click(); };
const pairs = (selector, root) => Object.fromEntries(all(selector, root).map(
    box => [box.children[0].textContent, box.children[1].textContent]));
const lists = {}, cards = {}, planetRows = [];
document.getElementById('tab-Lists').click();
for (const id of all('[id^=list-]').map(chip => chip.id)) {
    document.getElementById(id).click();
    unfold();
    const heads = all('th').map(head => head.textContent), rows = all('tbody tr');
    lists[id.slice(5)] = rows.map(row => ({
        ...Object.fromEntries(heads.map((head, i) => [head, row.cells[i].textContent])),
        faded: row.matches('.remembered')}));
    if (heads[0] === 'Planet') planetRows.push(...rows);
}
for (const row of planetRows) {
    row.click();
    unfold();
    const figures = root => pairs(`${root} > .figures div, ${root} > .pair .meter`);
    cards[all('h1')[0].textContent] = {
        now: figures('#panel'),
        past: figures('div.remembered'),
        dates: all('h2').map(title => title.textContent).filter(title => title.includes('last seen')),
        incoming: all('section').filter(part => part.firstChild.textContent === 'Incoming')
            .flatMap(part => all('.title', part)).map(title => title.textContent),
        strangers: all('.stranger').map(card => [card.matches('.remembered'), pairs('.figures div', card)])
            .map(([faded, {Speed, Mass}]) => [faded, Speed, Mass]),
    };
}
return [lists, cards];"""

STATES = {"In_Orbit": "in orbit", "Launched": "launched", "Transfer_Status": "in transfer", "In_Space": "in flight",
          "Upgrade": "upgrading"}
CARD_FIGURES = {name: name.lower() for name in
                ("Size", "Resources", "Population", "Industry", "Colonists", "Capital", "Materials")}
CARD_FIGURES["Production"] = "free_production"
BLOCKS = ("drive", "weapons", "shields", "cargo")


def dated(row):
    return (f"by {row['source']} " if "source" in row else "") + f"on turn {row['turn']}"


def fixed(row, **keys):
    return {column: f"{row[key]:.2f}" for column, key in keys.items() if key in row}


def unless_zero(row, **keys):
    return {column: f"{row[key]:.2f}" if row.get(key) else "" for column, key in keys.items()}


class Expected:
    """What the page of a JSON report must show."""

    def __init__(self, report):
        self.report = report
        self.in_sight = report["planets"] + report["foreign_planets"] + report["uninhabited_planets"]
        self.names = {planet["number"]: planet["name"] for planet in self.in_sight}

    def name(self, number):
        name = self.names.get(number, str(number))
        return f"#{number}" if name == str(number) else name

    def dated(self, row):
        return {"faded": "turn" in row, **({"Seen": str(row["turn"])} if "turn" in row else {})}

    def trip(self, planet):
        size = self.report["size"]
        ways = [math.hypot(*(math.remainder(own[axis] - planet[axis], size) for axis in "xy"))
                for own in self.report["planets"]]
        return {"Distance": f"{min(ways):.2f}"} if ways and self.report["race"] != "GM" else {}

    def planet(self, row):
        cells = {"Planet": self.name(row["number"]), **self.dated(row),
                 **fixed(row, Size="size", Resources="resources")}
        if "size" in row:
            cells.update(unless_zero(row, CAP="capital", MAT="materials"))
        if "owner" in row:
            cells.update(unless_zero(row, Population="population", Industry="industry", COL="colonists",
                                     Production="free_production"))
            cells["Makes"] = row["production"].replace("_Research", " research")
        return cells

    def ships(self, row):
        levels = unless_zero(row["tech"], **{block[0].upper(): block for block in BLOCKS})
        return {"Ships": str(row["ships"]), "Type": row["type"], "Cargo": row.get("cargo", ""), **levels,
                "Load": f"{row['load']:.2f}" if "cargo" in row else "", **fixed(row, Mass="mass", Speed="speed"),
                **self.dated(row)}

    def course(self, row):
        return {"State": STATES[row["state"]], "At or to": self.name(row["planet"]), **fixed(row, Speed="speed"),
                "Distance": f"{row['distance']:.2f}" if "from" in row else ""}

    def lists(self):
        report = self.report
        known = report["foreign_planets"] + report["uninhabited_planets"] + report["remembered_planets"]
        recalled = {planet["number"] for planet in report["remembered_planets"]}
        prefix = "{race} " if report["race"] == "GM" else ""
        return {
            "Planets": [self.planet(row) for row in report["planets"]],
            "Empty-planets": [{**self.planet(row), **self.trip(row)} for row in known if "owner" not in row],
            "Other-planets": [{**self.planet(row), **self.trip(row), "Owner": row["owner"]}
                              for row in known if "owner" in row],
            "Unexplored": [{**self.planet(row), **self.trip(row)}
                           for row in report["unidentified_planets"] if row["number"] not in recalled],
            "Groups": [{**self.ships(row), **self.course(row), "Group": str(row["number"]),
                        "Fleet": row.get("fleet", "")} for row in report["groups"]],
            "Other-groups": [{**self.ships(row), "Race": row["race"], "At": self.name(row["planet"])}
                             for row in report["foreign_groups"] + report["remembered_groups"]],
            "Fleets": [{**self.course(row), "Fleet": prefix.format(**row) + row["name"], "Groups": str(row["groups"])}
                       for row in report["fleets"]],
            "Incoming": [{"To": self.name(row["planet"]), "From": self.name(row["from"]),
                          **fixed(row, Distance="distance", Speed="speed", **{"Total mass": "mass"})}
                         for row in report["incoming_groups"]],
            "Types": [{"Type": row["name"], "Race": row["race"], "Guns": str(row["guns"]), **self.dated(row),
                       **fixed(row, Drive="drive", Weapons="weapons", Shields="shields", Hold="cargo", Mass="mass")}
                      for row in report["types"] + report["foreign_types"] + report["remembered_types"]],
            "Routes": [{"From": self.name(row["planet"]),
                        **{cargo: self.name(to) for cargo, to in row["routes"].items()}}
                       for row in report["routes"]],
            "Sciences": [{"Science": row["name"], **unless_zero(row, **{block.title(): block for block in BLOCKS})}
                         for row in report["sciences"] + report["foreign_sciences"]],
        }

    def cards(self):
        report = self.report
        cards = {number: {"now": {}, "past": {}, "dates": [], "incoming": [], "strangers": []}
                 for number in range(1, report["planet_count"] + 1)}
        for row in self.in_sight:
            cards[row["number"]]["now"] = fixed(row, **CARD_FIGURES)
        for row in report["remembered_planets"]:
            cards[row["number"]].update(past=fixed(row, **CARD_FIGURES), dates=[f"As last seen, {dated(row)}"])
        for planet, row in {row["planet"]: row for row in report["remembered_groups"]}.items():
            cards[planet]["dates"].append(f"Ships last seen here, {dated(row)}")
        for row in report["foreign_groups"] + report["remembered_groups"]:
            cards[row["planet"]]["strangers"].append(["turn" in row, f"{row['speed']:.2f}", f"{row['mass']:.2f}"])
        for row in report["incoming_groups"]:
            cards[row["planet"]]["incoming"].append(f"total mass {row['mass']:.2f}")
        return {self.name(number): {**card, "incoming": sorted(card["incoming"])} for number, card in cards.items()}


class ListsTest(PageTest):
    maxDiff = 4000

    def compare_rows(self, shown, expected, name):
        """Each expected row takes a shown one that has all its cells."""
        shown = list(shown)
        for row in expected:
            match = next((each for each in shown if row.items() <= each.items()), None)
            if match is None:
                closest = max(shown, key=lambda each: len(each.items() & row.items()), default=None)
                self.fail(f"{name} lacks {row}; the closest is {closest}")
            shown.remove(match)
        self.assertEqual(shown, [], name)

    def test_every_figure_is_the_servers(self):
        masters = [game.sample("GM", game.last_turn) for game in bot_games()]
        compared = defaultdict(int)
        for sample in [*samples(), *masters]:
            with self.subTest(str(sample)):
                self.browser.open(sample.page)
                lists, cards = self.browser.run(READ_PAGE)
                expected = Expected(sample.report)
                for name, rows in expected.lists().items():
                    self.compare_rows(lists.pop(name, []), rows, name)
                    compared[name] += len(rows)
                self.assertEqual(lists, {})
                for card in cards.values():
                    card["incoming"] = sorted(title.split(": ")[1] for title in card["incoming"])
                for name, card in expected.cards().items():
                    self.assertEqual(cards[name], card, name)
                    compared["memories"] += len(card["dates"])
        # Bots define no sciences.
        self.assertLessEqual({name for name, count in compared.items() if not count}, {"Sciences"})
