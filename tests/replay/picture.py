"""Takes the picture of the showcase's replay that the README and docs/replay.md show."""

from pathlib import Path
from tempfile import TemporaryDirectory

from command_line import opents
from harness import ROOT
from replay.browsing import chromium, open_replay

if __name__ == "__main__":
    with TemporaryDirectory() as folder, chromium() as browser:
        replay = Path(folder, "replay.html")
        opents("run", ROOT / "tests/replay/showcase.yaml", "--html", replay, status=1)
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        open_replay(page, replay)
        # A gradient would double the size of the file.
        page.screenshot(path=ROOT / "docs/replay.png", style="#view { background: #10161d }")
