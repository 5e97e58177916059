"""Records what a build stores, for test_upgrades.py to open with every later one. See tools/record-format.

A fixture is a folder: the database, game files, records, and what the recording build showed of them.
"""

import contextlib
import gzip
import json
import re
import sys
from pathlib import Path

from host import GM_PASSWORD, Host, World, compose, text_of
from inspection import database
from web import Client, Server

NOW = "2030-01-07T05:00:00Z"
RACES = ("Alpha", "Beta", "Gamma")
TURNS = 3
HOUSE_RULES = "[market]\nmarket=on\n[upkeep]\nupkeep=on\n[veterans]\nveterans=on\n[events]\nevents=on\nchance=1"
SIGNED = ("=Pelicans {home} 5 DOUBLOONS FOR 1 MAT", "$1000000")
PLANS = ("D Probe 1 0 0 0 0", "D Ark 5 0 0 0 3", "@ PLANET * 1 Probe; 2 Ark; DRIVE UNTIL 9; REPEAT", "@ SCOUT Probe",
         "@ SETTLE Ark", "O MEMORY YES", "@ AWAY 5 raider")
WEB_ORDER = ("/play/web/order?turn=0", "K 3 1", "a kept key")
HANDLED = b"From: alpha@example.org\nSubject: GALAXY PLUS\nMessage-ID: <once@example.org>\n\n" \
          b"#order demo alphapass\nD Once 1 0 0 0 0\n"


def world():
    start = World(schedule="daily 18:00")
    start.add_group("Alpha", "Cruiser", 3, 1)
    start.add_group("Alpha", "Freighter", 6, 1)
    start.add_group("Alpha", "Drone", 9, 1)
    start.add_group("Alpha", "Cruiser", 2, 2)
    start.add_group("Beta", "Fighter", 5, 2)
    start.add_group("Gamma", "Drone", 4, 3)
    start.planet(1).update(colonists=100, materials=50)
    start.planet(3).update(population=500, industry=500)
    return start.data


def play_house_rules(host):
    """Leaves a second game with a ledger, a debt, ranks, events and market orders that still wait."""
    data = {**world(), "name": "house", "rules": {"name": "mixed", "text": HOUSE_RULES}}
    data["races"][0].update(doubloons=9000, points=30)
    data["races"][1].update(doubloons=-9000)
    data["language"], data["races"][2]["language"] = "en", "ru"
    data["races"][0]["groups"][3]["experience"] = 300
    data["stand_ins"] = [{"race": "Beta", "password": "deputypass", "last_turn": 9, "address": "deputy@example.org"}]
    data["orders"] = [{"race": "Beta", "turn": 8, "text": "N 2 Lent\n", "stand_in": 1}]
    host.load(data)
    host.order("Alpha", "I 1 CAP 25", "E 1 MAT 12", "$ 3", "P 1 TRADE", game="house")
    host.turn("house")
    host.order("Alpha", "E 1 COL max", "= Gamma 1 5 MAT FOR 100 DOUBLOONS", game="house")


def play(host):
    """Leaves a battle, a bombing, groups in every state, plans, treaties, an undone turn, and work that still waits."""
    play_house_rules(host)
    host.load(world())
    host.order("Alpha", "N 1 Home", "H Mix 1 1 0 0", "P 1 Mix", "R 1 COL 4", "J 1 Guard", "A Gamma", "+ Club")
    host.order("Beta", "P 2 Fighter", "V Gamma", "M 40 10 50")
    host.order("Gamma", "D Stored 1 0 0 0 0", "P 3 Stored", turn=2)
    host.order("Alpha", 'O TREATY PROPOSE Beta "SIGHT\\nПланета 4 is ours"')
    host.order("Beta", "O TREATY SIGN 1", "O TRUSTON Gamma")
    host.turn()
    host.admin("edit", "demo", "planet", 5, "materials", 120.5)
    host.admin("announce", "demo", "Привет, galaxy")
    host.turn()
    host.order("Alpha", "S Guard 2", "G 3 Gamma 2")
    host.turn()
    host.admin("rollback", "demo", TURNS)
    host.turn()
    host.order("Alpha", "X 2 DRIVE 1", "S 3 5 2", "C 9", "@ RALLY 1 4 Guard",
               "@ FLEET Guard GO 2; WAIT 1 OF 2; GO 1; UPGRADE; REPEAT", "O MEMORY YES")
    host.order("Gamma", "D Later 1 0 0 0 0", turn=TURNS + 1)
    host.order("Beta", "O TREATY PUBLISH 1", 'O TREATY PROPOSE Alpha,Gamma "PEACE\\nUNTIL 20"')
    host.deliver(HANDLED)
    host.admin("ban", "pest@example.org")
    host.admin("create", "next", "--seed", "fixed")
    host.admin("add", "next", "Ants", "ants@example.org")
    host.new_mail()
    asking, = host.deliver(compose("gm@example.org", f"#gm {GM_PASSWORD}\naddress demo Beta moved@example.org"))
    host.config.write_text(host.config.read_text().replace("maildir:out", "maildir:galaxy.conf/blocked"))
    host.admin("tell", "demo", "Beta", "This letter has waited.")
    return re.search(r"#confirm \w+", text_of(asking))[0]


def play_to_the_end(host):
    """Returns the record of a third game: from a seed, with each kind of notice and with words that touch a sign."""
    host.admin("create", "ended", "--rules", "merchant", "--seed", "kept")
    for race in ("Alpha", "Pelicans", "Gamma"):
        host.admin("add", "ended", race, f"{race.lower()}@example.org", "--password", f"{race.lower()}pass")
    host.admin("add", "ended", "Robots", "--bot")
    host.admin("start", "ended")
    host.order("Alpha", 'O TREATY PROPOSE Pelicans "SIGHT\\nUNTIL 2"', "O TREATY PROPOSE Robots PEACE", game="ended")
    host.order("Pelicans", *PLANS, "O TREATY SIGN 1", "O TREATY PUBLISH 1", game="ended")
    host.admin("rename", "ended", "Gamma", "Delta")
    host.admin("announce", "ended", "Write to helper@example.org")
    host.turn("ended")
    host.admin("remove", "ended", "Delta")
    host.turn("ended")
    host.admin("end", "ended", "Alpha")
    record = host.admin("record", "ended")
    host.admin("rollback", "ended", 2)
    home = next(planet["number"] for planet in host.state("ended")["planets"] if planet.get("owner") == "Alpha")
    host.new_mail()
    reply = host.order("Alpha", *(line.format(home=home) for line in SIGNED), game="ended")
    assert reply.count("\nOkay") == len(SIGNED), reply
    host.turn("ended")
    host.admin("end", "ended")
    return record


def play_by_web(host):
    """Leaves a sign-in, a used key, a kept letter and a published game. Returns the cookies and the key's answer."""
    config = host.config.read_text()
    host.load({**world(), "name": "web", "schedule": "none"})
    server = Server(host)
    try:
        alpha = Client(server).sign_in("alphapass", "web")
        answer = alpha.post(*WEB_ORDER).text
        alpha.form("/play/web/letters", to="Beta", text="This letter is kept.")
        host.admin("publish", "ended")
    finally:
        server.stop()
    host.config.write_text(config)
    return json.dumps({"cookies": alpha.cookies, "answer": answer}, indent=1) + "\n"


def reports(host):
    return "".join(host.admin("report", "demo", race, "--turn", turn)
                   for turn in range(TURNS + 1) for race in (*RACES, "GM"))


def format_name(host):
    """The four numbers that a change of format raises."""
    with database(host) as connection:
        schema, = connection.execute("PRAGMA user_version").fetchone()
        piece, = connection.execute("SELECT data FROM piece").fetchone()
    return f"schema{schema}-piece{piece[0]}-file{host.state()['format']}" \
           f"-record{json.loads(host.admin('record', 'ended'))['record']}"


def record(parent):
    """Returns the new folder."""
    with contextlib.closing(Host()) as host:
        host.now = NOW
        early_record = play_to_the_end(host)
        by_web = play_by_web(host)
        code = play(host)
        folder = parent / format_name(host)
        if folder.exists():
            sys.exit(f"{folder} exists: a recorded format never changes")
        files = {"reports.txt": reports(host), "journal.txt": host.admin("log", "demo"), "code.txt": code + "\n",
                 "demo.json": host.admin("export", "demo"), "house.json": host.admin("export", "house"),
                 "ended.record": early_record, "signs.record": host.admin("record", "ended"), "web.json": by_web}
        folder.mkdir(parents=True)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        (folder / "galaxy.db.gz").write_bytes(gzip.compress((host.dir / "galaxy.db").read_bytes(), mtime=0))
    return folder


def install(host, folder):
    """Gives a host the fixture's database, and nothing else but its configuration."""
    for path in host.dir.glob("galaxy.db*"):
        path.unlink()
    (host.dir / "galaxy.db").touch(0o600)
    (host.dir / "galaxy.db").write_bytes(gzip.decompress((folder / "galaxy.db.gz").read_bytes()))
    host.now = NOW


def game_file(folder, game="demo"):
    return json.loads((folder / f"{game}.json").read_bytes())


if __name__ == "__main__":
    print(record(Path(sys.argv[1]).resolve()))
