"""The main jobs once more, in Firefox. Playwright drives only its own build of that browser."""

import os
import shutil
from pathlib import Path

import pytest

from command_line import opents, save
from replay.browsing import require
from replay.looking import NOD_RED, STALLING, TRIGGERED, expecting

marionette = pytest.importorskip("marionette_driver")

ENTER = marionette.keys.Keys.ENTER
_COUNT_PIXELS = """
  const map = document.getElementById("map");
  const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
  const isNear = (at) => arguments[0].every((byte, n) => Math.abs(data[at + n] - byte) < 40);
  return data.filter((_, at) => at % 4 === 0 && isNear(at)).length;
"""


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def watch(self, *parts):
        opents("run", save("a.yaml", *parts), "--quiet", "--html", "a.html", status=None)
        self.driver.navigate(Path("a.html").resolve().as_uri())
        self.until(lambda: not self.driver.find_elements(marionette.By.ID, "notice"))

    def until(self, test):
        marionette.Wait(self.driver, timeout=30).until(lambda _: test())

    def find(self, selector):
        return self.driver.find_element(marionette.By.CSS_SELECTOR, selector)

    def turn(self):
        return int(self.find("#turn").get_property("value"))

    def type(self, keys):
        self.driver.actions.sequence("key", "keyboard").send_keys(keys).perform()


@pytest.fixture(scope="module")
def firefox():
    program = require(shutil.which("firefox-esr") or shutil.which("firefox"), "firefox")
    driver = marionette.marionette.Marionette(
        bin=program, headless=True, port=0, gecko_log=os.devnull
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1366, height=768)
        yield Firefox(driver)
    finally:
        driver.cleanup()


def test_it_opens_at_the_failure_draws_and_plays(firefox):
    firefox.watch(STALLING, expecting("{team: convoy, by: 500, script_line: 1}"))
    assert firefox.turn() == 500
    assert "Move to waypoint" in firefox.find(".script [aria-current]").text
    firefox.until(lambda: firefox.driver.execute_script(_COUNT_PIXELS, [NOD_RED]) > 50)
    firefox.find("#fit").click()
    firefox.type(" ")
    firefox.until(lambda: firefox.turn() > 500 and "#turn=500" not in firefox.driver.get_url())


def test_a_search_a_trigger_and_the_address(firefox):
    firefox.watch(TRIGGERED)
    firefox.type(f"3/second wave{ENTER}{ENTER}")
    assert firefox.turn() == 300
    assert "Create Team" in firefox.find(".trigger[open]").text
    firefox.driver.execute_script("location.hash = 'turn=7&team=Supply convoy'")
    firefox.until(lambda: firefox.turn() == 7)
    assert firefox.find("#selection h2").text == "Supply convoy"
