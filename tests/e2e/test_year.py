"""Three games on a provider's mail, with a mishap every few days. GALAXY_LONG makes it a year of 100 players."""

import collections
import os
import sys
import unittest

from inspection import BRIEF, LONG
from mishaps import MISHAPS
from year import DAY, GAMES, HOUR, MINUTE, START, Club, Outage

SEED = int(os.environ.get("GALAXY_SEED", 1))
PLAYERS, QUOTA, TICK = (100, 500, 30 * MINUTE) if LONG else (20, 100, HOUR)
SPACING = 4 * DAY


def plan(club, knows_quota):
    """Returns when the last mishap has had its time. The short form shares the mishaps between its two clubs."""
    if LONG:
        mishaps = [mishap for _ in range(7) for mishap in club.random.sample(MISHAPS, len(MISHAPS))]
    elif BRIEF:
        mishaps = [MISHAPS[(SEED + knows_quota) % 2], MISHAPS[-1 - knows_quota]]
    else:
        mishaps = MISHAPS[(SEED + knows_quota) % 2:-2:2] + MISHAPS[-2:]
    first = START.replace(hour=18) + 2 * DAY
    for index, mishap in enumerate(mishaps):
        mishap(club, first + index * SPACING)
    end = first + len(mishaps) * SPACING
    club.scatter((end - START).days * PLAYERS // 4, START + DAY, end - START - 3 * DAY, club.gossip)
    return end


def quota_spells(club):
    """The provider's quota rolls on, so refusals that are less than a day apart are one outage."""
    spells = []
    for time in club.outgoing.over_quota:
        if spells and time - spells[-1].end < DAY:
            spells[-1].end = time
        else:
            spells.append(Outage("quota", time, time))
    return spells


class Year:
    @classmethod
    def setUpClass(cls):
        cls.club = club = Club(SEED, PLAYERS, QUOTA, TICK, cls.knows_quota)
        cls.addClassCleanup(club.close)
        cls.end = plan(club, cls.knows_quota)
        club.live(cls.end)
        cls.outages = club.outages + quota_spells(club)
        if LONG:
            print(f"\n{cls.__name__}: {(cls.end - START).days} days, {sum(map(max, club.turns.values()))} turns, "
                  f"{len(club.orders)} timely orders, {len(club.chat)} lines of chat, {len(club.message_ids)} letters "
                  f"sent, {len(cls.outages)} outages, {len(club.alerts)} alerts", file=sys.stderr)

    def was_turned_away(self, player, start, end):
        return any(start <= time <= end for time in self.club.outgoing.turned_away[player.address])

    def test_no_timely_order_misses_its_turn(self):
        designs = {game: self.club.designs(game) for game in GAMES}
        orders = [order for order in self.club.orders if order.player.address not in self.club.gone]
        self.assertGreater(len(orders), (3 if BRIEF else 10) * PLAYERS)
        self.assertEqual([(order.player.address, order.turn, order.handed_over) for order in orders
                          if order.mark not in designs[order.player.game]], [])

    def test_no_turn_runs_on_a_report_that_we_hold(self):
        """Each player has had it for an hour at the least, unless their own mailbox refused it."""
        for player in self.club.players.values():
            turns = self.club.turns[player.game]
            for turn in range(self.club.last_turn(player.game)):
                began, ended = turns[turn], turns[turn + 1]
                if player.address not in self.club.gone and not self.was_turned_away(player, began - DAY, ended):
                    self.assertLessEqual(player.reports.get(turn, self.end), ended - HOUR, (player.address, turn))

    def test_no_turn_runs_before_the_deadline_that_was_told(self):
        for player in self.club.players.values():
            for turn, deadline in player.deadlines.items():
                run = self.club.turns[player.game].get(turn + 1, deadline)
                self.assertGreaterEqual(run, deadline, (player.address, turn))

    def test_each_outage_raises_one_alert(self):
        """One that begins while another lasts may share its alert, and a single refusal needs none."""
        def during(outage, time):
            return outage.start <= time <= outage.end + 2 * HOUR

        def neighbours(outage):
            return sum(during(other, outage.start) or during(outage, other.start) for other in self.outages)

        for outage in self.outages:
            alerts = [time for time in self.club.alerts if during(outage, time)]
            least = 1 if neighbours(outage) == 1 and outage.start != outage.end else 0
            self.assertTrue(least <= len(alerts) <= neighbours(outage), (outage, alerts))
        for time in self.club.alerts:
            self.assertTrue(any(during(outage, time) for outage in self.outages), time)

    def test_cron_fails_in_an_outage_and_only_then(self):
        for outage in self.club.outages:
            self.assertTrue(any(outage.start <= time <= outage.end for time in self.club.failed_calls), outage)
        self.assertEqual([time for time in sorted(self.club.failed_calls)
                          if not any(each.start <= time <= each.end + DAY for each in self.outages)], [])

    def test_the_games_keep_moving(self):
        """An outage is shorter than 32 hours, so it costs even the daily game two turns at the most."""
        for game, (_, weekly, _) in GAMES.items():
            slots = (self.end - START) * weekly // (7 * DAY)
            self.assertGreaterEqual(self.club.last_turn(game), max(slots - 2 * len(self.outages), slots // 2), game)

    def test_orders_are_answered_and_chat_arrives(self):
        marks = self.club.chat + [(order.player, order.mark, order.handed_over) for order in self.club.orders]
        self.assertEqual([(player.address, mark, time) for player, mark, time in marks
                          if mark not in player.heard and time < self.end - DAY
                          and not self.was_turned_away(player, time, time + 3 * DAY)], [])

    def test_no_letter_goes_twice(self):
        self.assertEqual(set(self.club.message_ids.values()), {1})

    def test_the_game_master_is_not_flooded(self):
        self.assertLessEqual(max(collections.Counter(time.date() for time in self.club.to_gm).values()), 12)

    def test_the_games_verify(self):
        for game in GAMES:
            self.assertEqual(self.club.host.attempt("galaxy-admin", "verify", game).returncode, 0, game)


class WithDaily(Year, unittest.TestCase):
    knows_quota = True


class WithoutDaily(Year, unittest.TestCase):
    knows_quota = False
