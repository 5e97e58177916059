"""A browser at phone size on a running galaxy-web."""

import atexit
import functools
import re

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By

from browser import PHONE, Browser
from pages import PageTest
from web import WebTest, wait_until

# What a browser says of a refusal or a lost connection, which the page then has to deal with; and of a sign-out.
EXPECTED = re.compile(r"Failed to load resource|Error while trying to use the following icon|Cleared data types")


class SiteBrowser(Browser):
    """Paths are those of the site at `url`."""

    url = None

    def enter(self, url, size=PHONE, scheme="light", scripts=True):
        """Becomes a browser that has never seen the site."""
        self.url = url
        self._opened.append(url)
        self.dress(size, scheme, scripts)

    def leave(self):
        """While the server still runs. Cookies belong to a host, whatever its port."""
        self._forget()
        self.dress(PHONE)
        self.go("/sign-in")
        self.driver.delete_all_cookies()
        self.driver.execute_async_script("""localStorage.clear(); sessionStorage.clear();
            Promise.resolve(navigator.serviceWorker?.getRegistrations() ?? [])
                .then(all => Promise.all(all.map(each => each.unregister()))).finally(arguments[0])""")
        self.driver.get("about:blank")
        self.complaints()

    def go(self, path):
        """Opens a path, or a whole address of the site."""
        self._opened.append(path if path.startswith(self.url) else self.url + path)
        self._load()

    @property
    def path(self):
        return self.driver.current_url.removeprefix(self.url)

    def complaints(self):
        """The console's messages, and the requests for anything but the site."""
        return [line for line in super().complaints()
                if not EXPECTED.search(line) and not re.fullmatch(re.escape(self.url) + r"/\S*", line)]

    def until(self, script, *args):
        """Waits for a script's first true value, also while one page gives way to another."""
        def value():
            try:
                return self.run(script, *args)
            except WebDriverException:
                return None
        return wait_until(value, f"{script} {args}")

    def settle(self):
        """A served page may load itself anew at any time."""
        def has_settled():
            try:
                Browser.settle(self)
            except WebDriverException:
                return False
            return True
        wait_until(has_settled, "the page to be drawn")

    def wait_for_text(self, words, selector="body"):
        try:
            self.until("return document.querySelector(arguments[0])?.innerText.includes(arguments[1])", selector, words)
        except AssertionError:
            raise AssertionError(f"{words!r} is not in {selector} of {self.path}: {self.text('body')}") from None
        self.settle()

    def next_page(self, action):
        """Does something that leads to another page, or to the same one anew, and waits for that."""
        self.run("document.documentElement.dataset.left = 'yes'")
        action()
        self.until("return !document.documentElement.dataset.left && document.readyState === 'complete'")
        self.settle()

    def leave_by(self, element):
        """Taps what leads to another page. Fails if something else covers it."""
        if self._looks.scripts:
            self.pause()
            self._hand.aim(element)
        self.next_page(element.click)

    def follow(self, words):
        """Taps the first link whose text holds the words."""
        self.leave_by(self.driver.find_element(By.XPATH, f'//a[contains(., "{words}")]'))

    def submit(self, words, /, **fields):
        """Fills in the form whose button holds the words, by its fields' names, and sends it. A box takes a bool."""
        button = self.driver.find_element(By.XPATH, f'//form//button[contains(., "{words}")]')
        for name, value in fields.items():
            field = button.find_element(By.XPATH, f'ancestor::form//*[@name="{name}"]')
            if isinstance(value, bool):
                if field.is_selected() != value:
                    field.click()
            else:
                if field.tag_name != "select":
                    field.clear()
                field.send_keys(str(value))
        self.leave_by(button)

    def overflow(self):
        """The pixels by which the page is too wide."""
        return self.run("return document.documentElement.scrollWidth - document.documentElement.clientWidth")


@functools.cache
def site_browser():
    browser = SiteBrowser()
    atexit.register(browser.close)
    return browser


class ServedTest(WebTest, PageTest):
    """Shape self.world, call self.begin() and self.serve(), then self.browser.go(PATH) or self.play(RACE).

    A test fails if a page wrote to the console or asked another site for anything.
    """

    @classmethod
    def setUpClass(cls):
        cls.browser = site_browser()

    def serve(self, settings="", url=None, **looks):
        """`looks` are those of SiteBrowser.enter."""
        super().serve(settings, url)
        self.browser.enter(self.server.url, **looks)
        self.addCleanup(self.browser.leave)

    def sign_in(self, race, game="demo"):
        """Gives the browser the cookie of a sign-in by password."""
        self.browser.go("/sign-in")
        for name, value in self.signed_in(race, game).cookies.items():
            self.browser.driver.add_cookie({"name": name, "value": value, "path": "/", "httpOnly": True})

    def play(self, race="Alpha", game="demo"):
        """Signs in, and opens the viewer."""
        self.sign_in(race, game)
        self.browser.go(f"/play/{game}")
