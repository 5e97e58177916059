"""Times how a report of the `research` position opens and pans in Chromium, which draws without a graphics card."""

import json
import statistics
import subprocess
import sys
from pathlib import Path

import psutil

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


def processor_time(browser):
    """In milliseconds, of all the browser's processes: other work on the machine does not swell it."""
    processes = psutil.Process(browser.driver.service.process.pid).children(recursive=True)
    return 1000 * sum(sum(process.cpu_times()[:4]) for process in processes)


def measure(browser, page, size):
    clock, work = [], []
    for _ in range(RUNS):
        browser.open(b"", size)
        before = processor_time(browser)
        browser.open(page, size, "dark")
        clock.append(browser.run("return performance.now()"))
        work.append(processor_time(browser) - before)
    print(f"{size[0]} x {size[1]}: opening {statistics.median(clock):.0f} ms ({statistics.median(work):.0f} ms of CPU)")
    for scope, presses in (("own planets", 0), ("zoomed out twice", 2), ("whole galaxy", 12)):
        browser.run("for (let i = 0; i < arguments[0]; i++) document.getElementById('zoom-out').click()", presses)
        browser.settle()
        before = processor_time(browser)
        times = browser.driver.execute_async_script(PAN, FRAMES)
        print(f"  a picture while panning, {scope}: {statistics.median(times):.1f} ms "
              f"({(processor_time(browser) - before) / FRAMES:.1f} ms of CPU)")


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
