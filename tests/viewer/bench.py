"""Times how a report of the `research` position opens and pans in Chromium, which draws without a graphics card."""

import json
import statistics
import subprocess
import sys
from pathlib import Path

from browser import DESKTOP, PHONE, Browser
from host import Host

RUNS, FRAMES = 5, 120

# Presses an arrow key for each picture. Reading a pixel makes the browser paint, which it would otherwise put off.
PAN = """const [frames, done] = arguments, canvas = document.getElementById('map'), times = [];
const probe = new OffscreenCanvas(1, 1).getContext('2d', {willReadFrequently: true});
(function step() {
    let start;
    requestAnimationFrame(() => start = performance.now());
    canvas.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft', shiftKey: true}));
    requestAnimationFrame(() => {
        probe.drawImage(canvas, 0, 0);
        probe.getImageData(0, 0, 1, 1);
        times.push(performance.now() - start);
        if (times.length < frames) setTimeout(step); else done(times);
    });
})()"""


def largest_report():
    host = Host()
    game = json.loads(subprocess.check_output(
        [sys.executable, Path(__file__).parents[1] / "bench" / "make_load_game.py", "research"]))
    host.load(game)
    host.run("galaxy-turn", "research")
    race = max(game["races"], key=lambda race: len(race["groups"]))["name"]
    page = host.admin("report", "research", race, "--format", "html").encode()
    host.close()
    return race, page


def measure(browser, page, size):
    openings = []
    for _ in range(RUNS):
        browser.open(page, size, "dark")
        openings.append(browser.run("return performance.now()"))
    print(f"{size[0]} x {size[1]}: drawn {statistics.median(openings):.0f} ms after opening (median of {RUNS})")
    for scope, presses in (("own planets", 0), ("zoomed out twice", 2), ("whole galaxy", 12)):
        browser.run("for (let i = 0; i < arguments[0]; i++) document.getElementById('zoom-out').click()", presses)
        browser.settle()
        times = sorted(browser.driver.execute_async_script(PAN, FRAMES))
        print(f"  panning, {scope}: {statistics.median(times):.1f} ms a picture, "
              f"19 in 20 within {times[FRAMES * 19 // 20]:.1f} ms")


def main():
    race, page = largest_report()
    print(f"The report of {race}, which has the most groups: {len(page) / 1e6:.1f} MB")
    browser = Browser()
    try:
        for size in (DESKTOP, PHONE):
            measure(browser, page, size)
        return "\n".join(browser.complaints()) or None
    finally:
        browser.close()


if __name__ == "__main__":
    sys.exit(main())
