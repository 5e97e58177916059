"""Signing in through a letter, in a real browser."""

import re
import unittest

from engines import CHOSEN
from host import text_of
from served import ServedTest

PAGE = "/play/demo/address"


@unittest.skipIf(CHOSEN == "webkit", "WebKit takes no Secure cookie over plain HTTP, even from loopback")
class Letter(ServedTest):
    def setUp(self):
        super().setUp()
        self.begin()
        self.serve()
        self.browser.go(PAGE)
        self.browser.submit("Mail me a code", address="alpha@example.org")
        self.letter = text_of(self.server.mail()[0])

    def test_the_link_says_whose_games_it_opens_and_leads_back(self):
        link = re.search(r"^http\S+$", self.letter, re.MULTILINE)[0]
        self.browser.go(link[:link.index("#") + 10])
        self.browser.wait_for_text("The whole link from the letter")
        self.browser.go(link)
        self.browser.wait_for_text("alpha@example.org", "#whose")
        self.assertNotIn("The whole link", self.browser.text("main"))
        self.assertEqual(self.browser.overflow(), 0)
        self.browser.submit("Sign in")
        self.assertEqual(self.browser.path, PAGE)

    def test_a_second_tap_sends_nothing(self):
        stopped = self.browser.run("""const stopped = [], form = document.querySelector('form');
            addEventListener('submit', event => { stopped.push(event.defaultPrevented); event.preventDefault() });
            form.code.value = 'ABCD EFGH';
            for (const tap of [1, 2]) form.querySelector('button').click();
            return stopped""")
        self.assertEqual(stopped, [False, True])

    def test_the_code_signs_in_until_one_signs_out(self):
        self.browser.submit("Sign in", code=re.search(r"^    (\w{4} \w{4})$", self.letter, re.MULTILINE)[1].lower())
        self.assertEqual(self.browser.path, PAGE)
        self.browser.run("localStorage.setItem('draft', 'K 1 3')")
        self.browser.go("/sign-out")
        self.browser.submit("Sign out")
        self.browser.go(PAGE)
        self.assertEqual(self.browser.path, f"/sign-in?next={PAGE}")
        self.assertIsNone(self.browser.run("return localStorage.getItem('draft')"))
        # Chromium says on its console that it has cleared that.
        self.assertEqual([line for line in self.browser.complaints() if "Cleared data types" not in line], [])
