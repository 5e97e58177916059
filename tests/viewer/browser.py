"""A browser, driven as a player would drive it. GALAXY_BROWSER says which: chromium, firefox or webkit."""

from pathlib import Path

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.ui import Select

from engines import CHOSEN, ENGINES
from engines.engine import PATIENCE, Looks, wait_for  # noqa: F401
from hand import Hand

DESKTOP, PHONE = (1280, 800), (320, 640)


def scaled(full, small):
    """The size of a heavy test that is about arithmetic, which is the same in every browser: full in Chromium."""
    return full if CHOSEN == "chromium" else small


class Element(WebElement):
    def send_keys(self, *keys):
        """Only Chromium's driver takes these characters for their keys."""
        super().send_keys(*(key.replace("\n", Keys.RETURN).replace("\b", Keys.BACKSPACE) for key in keys))


class Browser:
    def __init__(self):
        self._engine = ENGINES[CHOSEN]()
        self.driver = self._engine.driver
        self._opened = []
        self._first_tab, self._more_tabs = self.driver.current_window_handle, []
        self._looks = self._hand = None
        self.touch = False

    def close(self):
        self._engine.close()

    def open(self, page, size=DESKTOP, scheme="light", scripts=True):
        """Saves a page's bytes, and opens the file as a browser that has never seen it. On a PHONE, `touch` says
        whether the driver has fingers."""
        self._forget()
        path = self._engine.folder / f"page-{len(self._opened)}.html"
        path.write_bytes(page)
        self._opened.append(path.as_uri())
        self.dress(size, scheme, scripts)
        self._load()

    def dress(self, size, scheme="light", scripts=True):
        """Readies the browser for the next page."""
        looks = Looks(*size, size == PHONE, scheme, scripts)
        if looks != self._looks:
            self._looks = looks
            self._engine.dress(looks)
        self.touch = looks.phone and self._engine.has_touch
        self._hand = Hand(self.driver, self.touch)

    def _forget(self):
        while self._more_tabs:
            self.driver.switch_to.window(self._more_tabs.pop())
            self.driver.close()
            self.driver.switch_to.window(self._first_tab)
        # A page may store something even as it is left.
        self.run("""if (location.protocol !== 'file:') return;
            localStorage.clear(); sessionStorage.clear(); Storage.prototype.setItem = () => {}""")
        self._engine.mail.take()

    def _load(self):
        self.driver.get(self._opened[-1])
        self.settle()

    def reload(self):
        self.driver.refresh()
        self.settle()

    def back(self):
        """The browser's Back button."""
        self.driver.back()
        self.settle()

    def second_tab(self):
        """Opens the same file in a new tab and stays there. Returns both tabs, the first first, for `switch`."""
        self.driver.switch_to.new_window("tab")
        self._more_tabs.append(self.driver.current_window_handle)
        self._engine.dress(self._looks)
        self._load()
        return self._first_tab, self._more_tabs[-1]

    def switch(self, tab):
        """What another tab has stored may arrive a little later: `wait_for` it."""
        self.driver.switch_to.window(tab)
        self.settle()

    def mailed(self):
        """Waits for the browser to start the mail program, and returns the mailto: URLs that are new to it."""
        return wait_for(self._engine.mail.take, "the mail program")

    def screenshot(self, path):
        self.settle()
        Path(path).write_bytes(self.driver.get_screenshot_as_png())

    def complaints(self):
        """The console's messages and the requests for anything but the page, since the last call."""
        self.settle()
        return [line for line in self._engine.overhear()
                if line not in self._opened and not line.startswith(("data:", "about:blank", "mailto:"))]

    def run(self, script, *args):
        return self.driver.execute_script(script, *args)

    def settle(self):
        """Waits until what has changed is drawn."""
        if self._looks and self._looks.scripts:
            self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def pause(self):
        """Stands for the time between two taps: a key also tells the page that the next is no second tap."""
        self.run("dispatchEvent(new KeyboardEvent('keydown'))")

    def find(self, selector):
        return Element(self.driver, self.driver.find_element(By.CSS_SELECTOR, selector).id)

    def text(self, selector="#panel"):
        return self.run("return document.querySelector(arguments[0]).innerText", selector)

    def click(self, element):
        """Scrolls to the element and taps it. Fails if something else covers it."""
        if not self._looks.scripts:
            return element.click()
        self.pause()
        self._hand.tap(element)

    def double_tap(self, element):
        """Taps twice in quick succession where the element is, whatever is there by the second tap."""
        self.pause()
        self._hand.double_tap(element)

    def press(self, words, within="panel"):
        """Clicks the first button, summary or row whose text holds the words."""
        path = f'//*[@id="{within}"]//*[self::button or self::summary or self::tr[td]][contains(., "{words}")]'
        self.click(self.driver.find_element(By.XPATH, path))

    def tab(self, name):
        self.click(self.find(f"#tab-{name}"))

    def type(self, selector, text):
        field = self.find(selector)
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(Keys.DELETE, str(text))

    def choose(self, selector, text):
        self.pause()
        menu = self.find(selector)
        self._hand.aim(menu)
        Select(menu).select_by_visible_text(text)

    def gesture(self, *points):
        """Presses the map at the first point and lets go at the last: pixels from its middle."""
        self._hand.drag(self._on_map(points))

    def pinch(self, gap, new_gap):
        """Moves two fingers about the map's middle from one gap to another, in pixels. It needs `touch`."""
        self._hand.drag(*(self._on_map([(side * gap / 2, 0), (side * new_gap / 2, 0)]) for side in (-1, 1)))

    def wheel(self, pixels):
        """Turns the wheel over the map's middle: below 0 is away from the player."""
        self._hand.wheel(*self._on_map([(0, 0)]), pixels)
        self.settle()

    def _on_map(self, points):
        self.pause()
        self.settle()
        box = self.run("return document.getElementById('map').getBoundingClientRect().toJSON()")
        return [(box["x"] + box["width"] / 2 + x, box["y"] + box["height"] / 2 + y) for x, y in points]

    def figures(self, selector="#panel"):
        """The named figures in a part of the page, each with its note."""
        return dict(self.run("""return [...document.querySelectorAll(arguments[0] + ' .figures div')].map(
            box => [box.firstChild.textContent, [...box.children].slice(1).map(part => part.textContent).join(' ')])""",
                             selector))

    def rows(self, selector="#panel table"):
        """The rows of a table, by the names of their columns."""
        head, *rows = self.run("""return [...document.querySelector(arguments[0]).rows].map(
            row => [...row.cells].map(cell => cell.textContent))""", selector)
        return [dict(zip(head, row)) for row in rows]
