"""Opening a replay in Chromium, and timing its seeks. The benchmark uses this too."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]

_TIME_SEEKS = """async (rounds) => {
  const { playback } = await import("main.js");
  const canvas = document.getElementById("map").getContext("2d");
  const seek = (turn) => {
    const began = performance.now();
    playback.seek(turn);
    // Reading back a pixel and a size makes the browser finish drawing and laying out.
    canvas.getImageData(0, 0, 1, 1);
    document.body.offsetHeight;
    return performance.now() - began;
  };
  const times = [[], []];
  for (let round = 0; round < rounds; round++) {
    [0, playback.lastTurn].forEach((turn, end) => {
      seek(playback.lastTurn / 2);
      times[end].push(seek(turn));
    });
  }
  return times.map((each) => each.sort((a, b) => a - b)[rounds >> 1]);
}"""


def require(program, name):
    """Skips a test if the browser was not found, except in CI."""
    if program is None:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"there is no {name} on PATH")
    return program


def find_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)


def open_replay(page, path, fragment=""):
    page.goto(path.resolve().as_uri() + fragment)
    page.wait_for_selector("#notice", state="detached")


def seek_times(path, rounds=41):
    """The median milliseconds to go from the middle to the first turn, and to the last."""
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        open_replay(page, path)
        return tuple(page.evaluate(_TIME_SEEKS, rounds))


def seek_ratio(path):
    to_start, to_end = seek_times(path)
    return to_end / to_start
