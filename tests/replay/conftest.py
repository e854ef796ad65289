from pathlib import Path

import pytest

from command_line import opents, save
from replay.browsing import chromium, find_chromium, open_replay, require


@pytest.fixture(autouse=True)
def in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def browser():
    require(find_chromium(), "chromium")
    with chromium() as launched:
        yield launched


@pytest.fixture
def watch(browser):
    """Runs scenario text or a file, and opens its replay. The page may not fail or fetch."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(15_000)
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    own = ("data:", Path("replay.html").resolve().as_uri())
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))

    def opened(*parts, at="", options=()):
        file = parts[0] if isinstance(parts[0], Path) else save("scenario.yaml", *parts)
        opents("run", file, "--quiet", "--html", "replay.html", *options, status=None)
        page.goto("about:blank")
        open_replay(page, Path("replay.html"), at)
        return page

    yield opened
    page.close()
    assert faults == []
