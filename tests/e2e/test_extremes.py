"""The letters of `make bench-limits`, at a hundredth of their size, are answered as they should be."""

import contextlib
import random
import unittest

from extremes import Extremes
from host import Host
from inspection import LONG, SEED

SAMPLE = 40


class Answers(unittest.TestCase):
    def test_a_letter_at_a_limit_is_answered(self):
        extremes = Extremes(divisor=100)
        cases = extremes.cases()
        with contextlib.closing(Host(extremes.config)) as host:
            extremes.prepare(host)
            for case in cases if LONG else random.Random(SEED).sample(cases, SAMPLE):
                with self.subTest(case.name):
                    extremes.reset(host)
                    host.run("galaxyd", stdin=case.make())
                    self.assertTrue(case.is_answered(host))
