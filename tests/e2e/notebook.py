"""What a diligent player would know from their JSON reports. It shares nothing with the server's memory."""

PLANET_LISTS = ("planets", "foreign_planets", "uninhabited_planets")
PARTS = ("drive", "guns", "weapons", "shields", "cargo")
OF_PEOPLE = ("owner", "population", "industry", "production", "colonists", "free_production")
OF_GROUPS = ("race", "ships", "type", "tech", "cargo", "load", "planet", "turn")


def in_sight(report):
    return {planet["number"]: planet for key in PLANET_LISTS for planet in report[key]}


def essentials(groups):
    """A battle shows no speed, mass or rank."""
    return [{key: group[key] for key in OF_GROUPS if key in group} for group in groups]


def remembered(report):
    return report["remembered_planets"], essentials(report["remembered_groups"]), report["remembered_types"]


class Notebook:
    def __init__(self):
        self.planets, self.groups, self.types = {}, {}, {}

    def read(self, report):
        turn = report["turn"]
        for battle in report["battles"]:
            self.groups[battle["planet"]] = [
                {**group, "ships": group["left"], "planet": battle["planet"], "turn": turn}
                for group in battle["groups"] if group["left"] and group["race"] != report["race"]]
        for hit in report["bombings"]:
            if hit["wiped"] and hit["planet"] in self.planets:
                bare = {key: value for key, value in self.planets[hit["planet"]].items() if key not in OF_PEOPLE}
                self.planets[hit["planet"]] = {
                    **bare, "turn": turn, **{key: hit[key] for key in ("name", "capital", "materials")}}
        for number, planet in in_sight(report).items():
            self.planets[number] = {**planet, "turn": turn}
            self.groups[number] = [
                {**group, "turn": turn} for group in report["foreign_groups"] if group["planet"] == number]
        for kind in report["foreign_types"]:
            self.read_type(report, kind)

    def read_type(self, report, kind):
        key = kind["race"], kind["name"]
        groups = report["foreign_groups"] + [group for battle in report["battles"] for group in battle["groups"]]
        levels = [group["tech"] for group in groups if (group["race"], group["type"]) == key]
        if key in self.types and all(self.types[key][part] == kind[part] for part in PARTS):
            levels.append(self.types[key]["tech"])
        self.types[key] = {**kind, "turn": report["turn"],
                           "tech": {part: max(each[part] for each in levels) for part in levels[0]}}

    def beyond(self, report):
        """What it holds that the report does not show, in the form of `remembered`. Races come in order of name."""
        seen, shown = in_sight(report), {(kind["race"], kind["name"]) for kind in report["foreign_types"]}
        living = {race["name"] for race in report["races"] if not race["dead"]}
        return ([self.planets[number] for number in sorted(self.planets) if number not in seen],
                essentials(group for number in sorted(self.groups) if number not in seen
                           for group in self.groups[number] if group["race"] in living),
                [self.types[key] for key in sorted(self.types) if key not in shown])
