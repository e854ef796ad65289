"""Scenarios for the page's tests, and ways to read what it shows."""

import json

from command_line import BLOCKER, CONVOY, with_ini
from harness import ROOT

SHOWCASE = ROOT / "tests/replay/showcase.yaml"
STALLING = with_ini(CONVOY, "[General]\nCloseEnough=5") + BLOCKER
NOD_RED, STRAY, CLOSE_ENOUGH = (240, 68, 58), (110, 231, 255), (255, 180, 84)


def ask(page, expression):
    """Evaluates with the page's `playback` and `map` at hand, once it has drawn."""
    return page.evaluate(f"""async () => {{
        const {{ playback, map }} = await import("main.js");
        const {{ project }} = await import("iso.js");
        await new Promise(requestAnimationFrame);
        return {expression};
    }}""")


def turn(page):
    return int(page.input_value("#turn"))


def go_to(page, number):
    page.fill("#turn", str(number))
    page.keyboard.press("Enter")


def on_canvas(page, x, y, level=0):
    across, down = ask(page, f"map.viewport.placer()(project({x}, {y}, {level}))")
    return {"x": across, "y": down}


def colors_near(page, x, y, level=0, reach=3):
    at, side = on_canvas(page, x, y, level), 2 * reach + 1
    box = f"{at['x'] - reach}, {at['y'] - reach}, {side}, {side}"
    data = ask(page, f"[...map.canvas.getContext('2d').getImageData({box}).data]")
    return [tuple(data[index : index + 3]) for index in range(0, len(data), 4)]


def shows(page, color, *position, reach=3):
    return any(
        max(abs(a - b) for a, b in zip(seen, color, strict=True)) < 40
        for seen in colors_near(page, *position, reach=reach)
    )


def position_of(page, name):
    return ask(page, f"map.frame.poses.get(map.recording.object({json.dumps(name)}))?.position")


def click_at_turn(page, canvas, number, last_turn):
    width = canvas.bounding_box()["width"]
    canvas.click(position={"x": 6 + (width - 12) * number / last_turn, "y": 11})


def with_script(*lines):
    """The convoy, with these lines in place of its own."""
    written = "".join(f"  {number}={line}\n" for number, line in enumerate(lines))
    return CONVOY.replace("  0=3,1\n  1=5,1\n", written)


def expecting(*entries):
    return "expect:\n" + "".join(f"  - {entry}\n" for entry in entries)


TRIGGERED = (
    with_ini(
        CONVOY,
        """
        [Triggers]
        Early=Nod,<none>,Second wave,0,1,1,1,0
        Late=Nod,<none>,Much later,0,1,1,1,0
        [Events]
        Early=1,13,0,20
        Late=1,36,0,3
        [Actions]
        Early=1,4,1,Convoy,0,0,0,0,A
        Late=1,53,2,Early,0,0,0,0,A
        [Tags]
        G1=0,One,Early
        G2=0,Two,Late
        [VariableNames]
        3=Gate open,0
        """,
    ).replace("  Name=Supply convoy\n", "  Name=Supply convoy\n  Max=5\n")
    + "  spare: {type: TRUCKB, house: Nod, cell: [1, 0], turn: 299}\n"
)
"""A second convoy is raised on turn 300, and another trigger never fires."""
