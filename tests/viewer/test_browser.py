"""The tests' browser does what they rely on, whichever it is."""

import unittest

from selenium.common.exceptions import ElementClickInterceptedException

from browser import DESKTOP, PHONE, wait_for
from engines import CHOSEN
from pages import shared_browser

HEAD = "<!DOCTYPE html><meta charset=utf-8><meta name=viewport content='width=device-width, initial-scale=1'>"
# As strict as a report's, but for the script.
POLICY = """<meta http-equiv=Content-Security-Policy content="default-src 'none'; script-src 'unsafe-inline'">"""
PAD = """<button id=map style='width: 300px; height: 300px; touch-action: none'>Map</button><script>
    const seen = [];
    for (const type of ['pointerdown', 'pointerup', 'click', 'wheel']) addEventListener(type, seen.push.bind(seen));
    window.told = (type, key) => seen.filter(event => event.type === type).map(event => event[key]);
</script>"""


class BrowserTest(unittest.TestCase):
    def setUp(self):
        self.browser = shared_browser()

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])

    def open(self, markup, *looks, **more):
        self.browser.open((HEAD + markup).encode(), *looks, **more)

    def test_each_kind_of_fault_is_a_complaint(self):
        for markup, trace in (
                ("<script type=module>planted()</script>", "planted"),
                ("<script type=module>const planted = 1, planted = 2</script>", "planted"),
                ("<script>Promise.reject(new Error('planted'))</script>", "planted"),
                ("<script>console.warn('planted')</script>", "planted"),
                ("<img src=planted.png>", "planted.png"),
                (POLICY + "<body><img src=planted.png>", "planted.png"),
                (POLICY + "<body><p style='color: red'>", "style-src")):
            with self.subTest(markup):
                self.open(markup)
                self.assertIn(trace, " ".join(self.browser.complaints()))

    def test_a_fault_in_answer_to_a_tap_is_a_complaint(self):
        self.open("<button>Go</button><script type=module>onclick = () => planted()</script>", PHONE)
        self.browser.click(self.browser.find("button"))
        self.assertIn("planted", " ".join(self.browser.complaints()))

    def test_the_screen_is_as_asked(self):
        for size, scheme in ((PHONE, "dark"), (DESKTOP, "light"), (PHONE, "light")):
            self.open("<p style='height: 200vh'>", size, scheme)
            self.assertEqual(self.browser.run("""return [innerWidth, innerHeight,
                matchMedia('(prefers-color-scheme: dark)').matches, matchMedia('(pointer: coarse)').matches]"""),
                             [*size, scheme == "dark", self.browser.touch])

    def test_taps_are_real(self):
        browser = self.browser
        for size in (PHONE, DESKTOP):
            self.open(PAD, size)
            browser.click(browser.find("#map"))
            browser.double_tap(browser.find("#map"))
            self.assertEqual(browser.run("return [told('pointerdown', 'pointerType'), told('click', 'isTrusted')]"),
                             [["touch" if browser.touch else "mouse"] * 3, [True] * 3])

    def test_a_double_tap_is_quick_even_for_a_slow_page(self):
        self.open("""<button>Go</button><script>let first; onclick = event => {
            if (first) return document.title = `${event.timeStamp - first} ms, ${document.title}`;
            [first, document.title] = [event.timeStamp, 'before the timer'];
            setTimeout(() => document.title += ', then the timer', 1);
            for (const end = Date.now() + 50; Date.now() < end;);
        }</script>""", PHONE)
        self.browser.double_tap(self.browser.find("button"))
        self.assertEqual(self.browser.driver.title, "0 ms, before the timer, then the timer")

    def test_two_fingers_move_at_once_where_there_is_touch(self):
        self.open(PAD, PHONE)
        self.assertEqual(self.browser.touch, CHOSEN != "webkit")
        if self.browser.touch:
            self.browser.pinch(60, 180)
            # The pad's middle is at 8 + 150.
            self.assertEqual(self.browser.run("return told('pointerdown', 'isPrimary')"), [True, False])
            self.assertCountEqual(self.browser.run("return told('pointerup', 'clientX')"), [68, 248])

    def test_a_covered_button_cannot_be_tapped(self):
        self.open(PAD + "<div style='position: fixed; inset: 0'></div>")
        with self.assertRaises(ElementClickInterceptedException):
            self.browser.click(self.browser.find("#map"))

    def test_a_button_at_the_edge_of_a_strip_that_scrolls_can_be_tapped(self):
        self.open("""<div style='overflow-x: auto'><div style='width: 200vw'>
            <button onclick="document.title = 'tapped'">Go</button></div></div>""", PHONE)
        self.browser.click(self.browser.find("button"))
        self.assertEqual(self.browser.driver.title, "tapped")

    def test_typing_replaces_what_was_there(self):
        self.open("<textarea>old</textarea>", PHONE)
        self.browser.type("textarea", 'N #4 "New_Hope"\n@ + 1,5')
        self.assertEqual(self.browser.find("textarea").get_property("value"), 'N #4 "New_Hope"\n@ + 1,5')

    def test_the_wheel_turns(self):
        self.open(PAD)
        for pixels in (-120, -120, 40):
            self.browser.wheel(pixels)
            self.browser.gesture((0, 0))
        self.assertEqual(self.browser.run("return told('wheel', 'deltaY')"), [-120, -120, 40])

    def test_the_mail_program_gets_a_link_whole(self):
        url = "mailto:galaxy@example.org?subject=GALAXY%20PLUS&body=" + "%23a%20%D0%AF%0D%0A" * 100
        for size in (PHONE, DESKTOP):
            self.open(f"<a href='{url}'>Mail</a>", size)
            for _ in range(2):
                self.browser.click(self.browser.find("a"))
                self.assertEqual(self.browser.mailed(), [url])

    def test_tabs_share_what_is_stored_until_the_next_page(self):
        browser = self.browser
        page = PAD + "<script>addEventListener('pagehide', () => localStorage.setItem('left', 1))</script>"
        self.open(page, PHONE)
        first, second = browser.second_tab()
        browser.run("localStorage.word = 'shared'")
        browser.switch(first)
        wait_for(lambda: browser.run("return localStorage.word") == "shared")
        for tab in (first, second):
            browser.switch(tab)
            browser.reload()
            browser.click(browser.find("#map"))
            self.assertEqual(browser.run("return [localStorage.word, innerWidth, told('click', 'isTrusted')]"),
                             ["shared", PHONE[0], [True]])
        self.open(page)
        self.assertEqual(browser.run("return localStorage.length"), 0)

    def test_back_returns_within_a_page(self):
        self.open("""<button onclick="history.pushState('later', '')">On</button><script>
            history.replaceState('earlier', ''); onpopstate = event => document.title = event.state</script>""")
        self.browser.click(self.browser.find("button"))
        self.browser.back()
        self.assertEqual(self.browser.driver.title, "earlier")

    def test_scripts_can_be_off(self):
        for scripts, text in ((False, "Off"), (True, "On")):
            self.open("<p>Off</p><script>document.querySelector('p').textContent = 'On'</script>", scripts=scripts)
            self.assertEqual(self.browser.text("p"), text)

    def test_noscript_shows_when_they_are(self):
        self.open("<body><noscript><p>Off</p></noscript>", scripts=False)
        self.assertEqual(self.browser.text("body").strip(), "Off")
