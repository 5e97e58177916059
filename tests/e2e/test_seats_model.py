"""The game master's commands and players' letters at random, held to a model after each.

GALAXY_SEED chooses the games, and GALAXY_LONG plays more and longer ones.
"""

import random
import unittest
from datetime import datetime, timedelta, timezone

from host import Host, letter_to, password_in, recipients, text_of
from inspection import BRIEF, LONG, SEED
from seats_model import Model

NAMES = ("Alpha", "Beta", "Gamma", "Delta")
SPARE_NAMES = ("Otters", "Herons")
SCHEDULES = ("daily 06:00,18:00", "daily 09:00,12:00,18:00", "daily 18:00", "none")
GAMES, STEPS = (12, 400) if LONG else (1, 60 if BRIEF else 160)
HOUR = timedelta(hours=1)


def galaxy(model):
    """Too far apart for any war."""
    return {"format": 1, "name": "demo", "size": 4000, "seed": "seats", "schedule": SCHEDULES[0],
            "races": [{"name": race.name, "address": seat.address, "password": seat.password}
                      for race, seat in zip(model.races, model.seats)],
            "planets": [{"number": number + 1, "x": 1000 * number, "y": 1000 * number, "size": 100, "resources": 1,
                         "owner": name, "population": 100, "industry": 100} for number, name in enumerate(NAMES)]}


class Play(unittest.TestCase):
    def test_the_rules_hold_after_every_step(self):
        for game in range(GAMES):
            self.begin(f"{SEED}/{game}")
            for _ in range(STEPS):
                self.step()
            self.assertIn("is sound", self.host.admin("verify", "demo"))
            if not self.model.over:
                self.end()
            record = self.host.dir / "record.json"
            record.write_text(self.host.admin("record", "demo"))
            self.host.admin("audit", record)

    def begin(self, seed):
        self.seed, self.random, self.model, self.host = seed, random.Random(seed), Model(NAMES), Host()
        self.addCleanup(self.host.close)
        self.now = datetime(2030, 1, 7, tzinfo=timezone.utc)
        self.host.now = self.now.isoformat()
        self.host.load(galaxy(self.model))
        self.status, self.steps, self.former, self.people = self.host.status(), [], set(), 0

    def step(self):
        model = self.model
        weights = {self.cron: 14, self.run_now: 5, self.pause: 2, self.resume: 4, self.schedule: 2, self.rename: 3,
                   self.hand_over: 3, self.roll_back: 4 * bool(model.turn), self.end: 0.5 * bool(model.turn),
                   self.remove: len(model.living()) > 2}
        if model.players():
            weights |= {self.order: 16, self.store: 10, self.finish: 10, self.address: 2, self.password: 2,
                        self.give_to_bot: len(model.players()) > 2}
        action = self.roll_back if model.over else self.random.choices([*weights], [*weights.values()])[0]
        self.steps.append(action.__name__)
        self.mail = []
        try:
            action()
            self.check()
        except AssertionError as failure:
            raise AssertionError(f"game {self.seed}, step {len(self.steps)}, after {self.steps[-12:]}") from failure

    # What must hold.

    def check(self):
        before, self.status = self.status, self.host.status()
        self.assertEqual(self.status["turn"], self.model.turn)
        self.assertFalse(self.former & set(recipients(self.mail)), "a former player has had a letter")
        self.former = {f"person{number}@example.org" for number in range(self.people)}
        self.former |= {f"{name.lower()}@example.org" for name in NAMES}
        self.former -= {seat.address for seat in self.model.seats}
        self.former -= {command[2] for seat in self.model.seats for _, commands in seat.stored
                        for command in commands if command[0] == "address"}
        if self.model.over:
            return
        if self.status["deadline"] not in (None, before["deadline"]):
            self.check_announcement()
        for index, (seen, race) in enumerate(zip(self.status["races"], self.host.state()["races"])):
            self.check_race(index, seen, race)

    def deadline(self):
        return self.status["deadline"] and datetime.fromisoformat(self.status["deadline"].replace("Z", "+00:00"))

    def check_announcement(self):
        deadline = self.deadline()
        self.assertGreaterEqual(deadline - self.now, HOUR)
        sentence = f"Turn {self.model.turn + 1} runs on {deadline:%a} {deadline.day} {deadline:%b %Y %H:%M} UTC."
        told = recipients([letter for letter in self.mail if sentence in text_of(letter)])
        self.assertLessEqual(set(self.model.addresses(self.model.players())), set(told), sentence)

    def check_race(self, index, seen, exported):
        model = self.model
        race, seat = model.races[index], model.seats[index]
        waiting = sum(turn > model.turn for turn, _ in seat.stored)
        self.assertEqual([seen[key] for key in ("name", "address", "state", "stored_orders")],
                         [race.name, seat.address, model.state(index), waiting])
        if race.dead:
            return
        self.assertEqual((seen["silence"], set(exported.get("conferences", []))), (race.silence, race.conferences))
        if race.peace is not None:
            living = {model.races[other].name for other in model.living()}
            self.assertEqual(set(exported.get("peace", [])) & living,
                             {model.races[other].name for other in race.peace} & living)

    def read_passwords(self):
        """The model forgets a password only where the rules give a new one."""
        letters = [letter for letter in self.mail if "\nPassword: " in text_of(letter)]
        owed = [seat for seat in self.model.seats if seat.address and not seat.password]
        self.assertEqual(bool(letters), bool(owed))
        for index, seat in enumerate(self.model.seats):
            if seat in owed:
                name = self.model.races[index].name
                seat.password = password_in([letter for letter in letters if f" {name}" in text_of(letter)][-1])

    # Players.

    def new_person(self):
        self.people += 1
        return f"person{self.people - 1}@example.org"

    def some_commands(self, index, stored):
        others = [other for other in range(len(NAMES)) if other != index]
        kinds = {("peace", self.random.choice(others)): 6, ("conference", self.random.choice("XYZ")): 2,
                 ("finish",): 2, ("unfinish",): 1, ("quit",): 1.5, ("password",): 1, ("address",): stored}
        commands = self.random.choices([*kinds], [*kinds.values()], k=self.random.randint(1, 2))
        move = ("address", self.model.seats[index].address, self.new_person()) if ("address",) in commands else None
        return [move if command == ("address",) else command for command in commands]

    def line(self, index, kind, *arguments):
        if kind == "peace":
            return f"A {self.model.races[arguments[0]].name}"
        if kind == "quit":
            return f"Q demo {self.model.races[index].name} {self.model.seats[index].password}"
        return {"conference": "+ {}", "finish": "#finish", "unfinish": "#unfinish", "password": "O PASS",
                "address": "O ADDR {} {}"}[kind].format(*arguments)

    def write(self, index, commands, tail=""):
        """Holds the reply to what it must say of a Q and of the mark."""
        seat, kinds = self.model.seats[index], [command[0] for command in commands]
        sender = next((command[2] for command in commands if command[0] == "address"), seat.address)
        lines = [self.line(index, *command) for command in commands]
        mail = self.host.write(sender, "\n".join((f"#order demo {seat.password} {tail}", *lines)))
        reply = text_of(letter_to(seat.address, mail, ": order "))
        self.assertEqual("takes your Q back" in reply,
                         self.model.is_leaving(index) and bool(tail or "quit" not in kinds))
        self.mail += mail
        return reply

    def order(self, index=None, commands=None):
        if index is None:
            index = self.random.choice(self.model.players())
            commands = self.some_commands(index, stored=False)
        reply = self.write(index, commands)
        self.model.order(index, commands)
        self.assertEqual("To lift the mark" in reply, self.model.seats[index].finished)
        self.read_passwords()

    def store(self):
        index, turn = self.random.choice(self.model.players()), self.model.turn + self.random.randint(1, 3)
        commands = self.some_commands(index, stored=True)
        reply = self.write(index, commands, f"turn {turn}")
        self.model.store(index, turn, commands)
        self.assertEqual("To lift the mark" in reply, self.model.seats[index].finished)

    def finish(self):
        """All who are waited for, or all but one."""
        waited = [index for index in self.model.players() if self.model.state(index) in ("waiting", "ordered")]
        for index in self.random.sample(waited, max(len(waited) - self.random.randint(0, 1), 0)):
            self.order(index, [("finish",)])

    # The clock.

    def pass_time(self):
        """Mostly to just before or after the deadline, where the mistakes are."""
        slot = self.deadline() or self.now.replace(hour=18, minute=0)
        later = slot + timedelta(minutes=self.random.choice((-300, -61, -60, -59, -2, 0, 1)))
        self.now = later if self.now < later < self.now + 20 * HOUR else self.now + HOUR * self.random.choice((0.25, 5))
        self.host.now = self.now.isoformat()

    def follow_turn(self):
        self.model.run_turn()
        self.model.over = self.host.status()["state"] == "ended"
        if not self.model.over:
            self.model.run_stored()
        self.read_passwords()

    def cron(self):
        self.pass_time()
        until = self.status["paused_until"]
        goes_on = self.status["state"] != "paused" or (until and until <= f"{self.now:%Y-%m-%dT%H:%M:%SZ}")
        due = self.deadline() and self.deadline() <= self.now
        self.mail = self.host.cron(self.host.now)
        reminded = recipients([letter for letter in self.mail if "reminder" in letter["Subject"]])
        if reminded:
            self.assertEqual(reminded, self.model.addresses(
                index for index in self.model.players() if self.model.state(index) == "waiting"))
        if due or (goes_on and self.model.all_finished()):
            self.follow_turn()

    # The game master.

    def command(self, name, *args):
        answer = self.host.admin(name, "demo", *args)
        self.mail += self.host.new_mail()
        return answer

    def of_race(self, name, index, *args):
        return self.command(name, self.model.races[index].name, *args)

    def run_now(self):
        self.command("run")
        self.follow_turn()

    def pause(self):
        self.command("pause", *self.random.choice(([], [f"{self.now + HOUR:%Y-%m-%d %H:%M}"])))

    def resume(self):
        self.pass_time()
        self.command("resume")

    def schedule(self):
        self.pass_time()
        self.command("schedule", *self.random.choice(SCHEDULES).split())

    def rename(self):
        index, taken = self.random.choice(self.model.living()), [race.name for race in self.model.races]
        name = self.random.choice([name for name in NAMES + SPARE_NAMES if name not in taken])
        self.of_race("rename", index, name)
        self.model.races[index].name = name
        self.assertEqual(recipients(self.mail), self.model.addresses(self.model.players()))

    def remove(self):
        index = self.random.choice(self.model.living())
        self.of_race("remove", index)
        self.model.races[index].dead = True

    def hand_over(self):
        index, heir = self.random.choice(self.model.living()), self.new_person()
        command = "handover" if self.model.seats[index].address else self.random.choice(("handover", "address"))
        self.of_race(command, index, heir)
        self.model.hand_over(index, heir)
        self.read_passwords()
        letter_to(heir, self.mail, f"report for turn {self.model.turn}")

    def give_to_bot(self):
        index = self.random.choice(self.model.players())
        self.of_race("bot", index, "builder")
        self.model.hand_over(index, None)

    def check_briefing(self, index):
        race, seat = self.model.races[index], self.model.seats[index]
        text = text_of(letter_to(seat.address, self.mail))
        silence = f"silent for {race.silence} turn" if race.silence else "has not been silent"
        self.assertIn("has sent Q" if self.model.is_leaving(index) else silence, text)
        self.model.guard(index)
        self.assertEqual([line.strip() for line in text.splitlines() if line.startswith("  for turn")], [
            f"for turn {turn}, {len(commands)} command{'s' * (len(commands) != 1)}"
            for turn, commands in sorted(seat.stored, key=lambda order: order[0]) if turn > self.model.turn])

    def address(self):
        index = self.random.choice(self.model.players())
        self.model.seats[index].address = self.new_person()
        self.of_race("address", index, self.model.seats[index].address)
        self.check_briefing(index)

    def password(self):
        index = self.random.choice(self.model.players())
        self.of_race("password", index)
        self.model.seats[index].password = None
        self.read_passwords()
        self.check_briefing(index)

    def end(self):
        self.command("end")
        self.model.over = True

    def roll_back(self):
        model = self.model
        was_over, were_living = model.over, model.living()
        turn = self.random.randint(max(model.turn - 2, 1), model.turn)
        answer = self.command("rollback", turn)
        model.roll_back(turn)
        notices = [letter for letter in self.mail if "rolled back" in letter["Subject"]]
        everybody = [index for index, seat in enumerate(model.seats) if seat.address]
        self.assertEqual(recipients(notices), model.addresses(everybody if was_over else model.players()))
        for text in (answer, *map(text_of, notices)):
            self.assertEqual("its result is void" in text, was_over)
            for index in model.living():
                self.assertEqual(f"Race {model.races[index].name} is back" in text, index not in were_living)
