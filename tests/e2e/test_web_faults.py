"""A kill or a failing disk at each call of a request: no acknowledged order is lost, and a retry runs none twice."""

import contextlib
import http.client
import itertools
import os

from injection import KINDS, Fault, broken_order
from web import NotServing, WebTest

SHIPS = 1000
# `make test-faults` tries every kind at every call, and others each kind in turn.
EVERY_KIND = bool(os.environ.get("GALAXY_LONG"))


class Faults(WebTest):
    def setUp(self):
        super().setUp()
        self.world.add_group("Alpha", "Drone", SHIPS, 1)
        self.begin()
        self.serve()
        self.orders = 0

    def order(self):
        return self.program("Alpha").post("/api/games/demo/order?turn=0", "K 1 1", f"key {self.orders}").status

    def scrapped(self):
        return SHIPS - self.groups("Alpha", "ships")[0][0]

    def order_under(self, fault):
        """Returns the status, or None if there was no response; and the calls up to it."""
        self.server.stop()
        self.orders += 1
        status = None
        # The first calls are those of its start, which may fail.
        with contextlib.suppress(ConnectionError, http.client.HTTPException, NotServing):
            self.server.start(fault.environment)
            status = self.order()
        self.server.process.kill()
        self.server.process.wait()
        return status, fault.calls()

    def test_at_every_call(self):
        with Fault(self.host) as fault:
            status, calls = self.order_under(fault)
        self.assertEqual(status, 200)
        self.assertIsNone(broken_order(calls))
        first = next(number for number, call in enumerate(calls, 1) if call.place == "galaxy.db-wal")
        outcomes, acknowledged = set(), 0
        self.server.start()
        # Orders differ by a few pages, so it goes on until several faults have come too late.
        for at in itertools.takewhile(lambda _: acknowledged < 6, range(first, 2 * len(calls))):
            for kind in KINDS if EVERY_KIND else ("kill", KINDS[1 + at % 3]):
                with Fault(self.host, at, kind) as fault:
                    status, _ = self.order_under(fault)
                ran = self.scrapped() == self.orders
                outcomes.add((status, ran))
                acknowledged += status == 200 and kind == "kill"
                self.server.start()
                self.assertEqual((self.order(), self.scrapped()), (200, self.orders), (at, kind))
        self.assertNotIn((200, False), outcomes)
        self.assertLessEqual({(None, False), (503, False), (200, True)}, outcomes)
        self.assertTrue(any(ran and status != 200 for status, ran in outcomes), outcomes)
        self.host.admin("verify", "demo")
