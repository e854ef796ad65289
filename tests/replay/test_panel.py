"""The page's side panel, address and keyboard, driven in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from command_line import CONVOY, opents, with_ini
from harness import ROOT, play
from replay.looking import (
    SHOWCASE,
    STALLING,
    TRIGGERED,
    ask,
    expecting,
    go_to,
    turn,
    with_script,
)

_LEAST_CONTRAST = """() => {
  const paint = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const lightness = (colors) => {
    for (const color of colors) {
      paint.fillStyle = color;
      paint.fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = [...paint.getImageData(0, 0, 1, 1).data]
      .map((byte) => byte / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (node) =>
    node ? [...behind(node.parentElement), getComputedStyle(node).backgroundColor] : [];
  const hasText = (node) => [...node.childNodes].some((each) => each.data?.trim());
  return [...document.body.querySelectorAll("*")]
    .filter((node) => hasText(node) && node.checkVisibility())
    .map((node) => {
      const { color, opacity } = getComputedStyle(node);
      const [a, b] = [lightness(behind(node)), lightness([...behind(node), color])];
      return [opacity < 1 ? 0 : Math.max(a / b, b / a), node.outerHTML];
    })
    .sort((a, b) => a[0] - b[0])[0];
}"""


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def tab_to(page, selector):
    for _ in range(60):
        press(page, "Tab")
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return
    pytest.fail(f"Tab does not reach {selector}")


def test_every_trigger_says_when_why_and_what_or_what_it_waits_for(watch):
    page = watch(TRIGGERED)
    page.click("#triggers-tab")
    early, late = page.locator(".trigger").all()
    expect(early).to_contain_text("Fired on turn 300 (0:20): Elapsed Time: 20 seconds")
    expect(late).to_contain_text('Did not fire: it waits for Local is set: 3 "Gate open"')
    late.locator("summary").click()
    late.get_by_role("button", name="Enable Trigger").click()
    early.get_by_role("button", name="Create Team").click()
    expect(page.locator("#selection")).to_contain_text("Convoy#1")
    assert turn(page) >= 300


def test_a_search_covers_the_story_and_the_triggers(watch):
    page = watch(TRIGGERED)
    press(page, "/")
    page.keyboard.type("gate OPEN")
    expect(page.locator("#tabs small")).to_have_text(["0", "1"])
    expect(page.locator("#story .none-found")).to_be_visible()
    page.fill("#search", "create team")
    expect(page.locator("#story .moment:visible")).to_contain_text(['"Second wave" fires'])
    press(page, "Enter", "Enter")
    assert turn(page) == 300


def test_a_stall_has_one_date_in_the_timeline_the_verdict_and_the_page(watch):
    page = watch(STALLING)
    report = opents("run", "scenario.yaml").stdout
    stops = re.search(r"(\d+) +\d:\d\d +truck +stops at", report)[1]
    assert f"no progress since turn {stops} " in report
    press(page, "n")
    assert turn(page) == int(stops)
    expect(page.locator(".cause")).to_contain_text(f"No progress since turn {stops}")
    press(page, "End")
    expect(page.locator(".member .when")).to_have_text(stops)


@pytest.mark.parametrize(
    ("entry", "shown"),
    [
        ("{team: convoy, by: 500, script_line: 1}", "#selection h2:has-text('Supply convoy')"),
        ("{object: tank, by: 500, state: gone}", "#selection .member:has-text('tank')"),
        ("{house: Nod, between: [9, 500], credits: 77}", ".house[aria-current]:has-text('Nod')"),
    ],
)
def test_it_opens_at_a_failure_with_its_subject_and_all_its_words(watch, entry, shown):
    page = watch(STALLING, expecting(entry))
    assert turn(page) == 500
    expect(page.locator(shown)).to_be_in_viewport()
    expect(page.locator("#problems .moment")).to_be_in_viewport(ratio=1)


def test_it_opens_on_a_trigger_that_should_have_fired(watch):
    page = watch(TRIGGERED, expecting("{trigger: Late, by: 40, fired: 1}"))
    assert turn(page) == 40
    expect(page.locator(".trigger[aria-current][open]")).to_contain_text("Much later")


def test_the_last_line_leads_to_where_it_begins_however_often_it_is_clicked(watch):
    page = watch(CONVOY)
    begins = next(r["turn"] for r in play(CONVOY).events("team") if r.get("script_line") == 1)
    for _ in range(2):
        page.locator(".script button").last.click()
        assert turn(page) == begins


def test_the_panel_follows_the_line_down_a_long_script(watch):
    page = watch(with_script(*["5,0"] * 45, "11,5"))
    for key, text in [("End", "Do this"), ("Home", ""), (".", ""), (".", "Guard area")]:
        press(page, key)
        if text:
            expect(page.locator(".script [aria-current]")).to_contain_text(text)
            expect(page.locator(".script [aria-current]")).to_be_in_viewport(ratio=1)


def test_both_scripts_are_shown_round_a_change_of_script(watch):
    scenario = with_ini(with_script("5,1", "17,1", "5,9"), "[Other]\n0=3,1")
    scenario = scenario.replace("  0=Deliver\n", "  0=Deliver\n  1=Other\n")
    changes = next(r["turn"] for r in play(scenario).events("team") if r.get("script") == "Other")
    page = watch(scenario, at="#turn=800")
    page.locator(".script button", has_text="Change script").click()
    assert turn(page) == changes
    expect(page.locator(".script button:disabled")).to_contain_text(["not reached"] * 2)
    expect(page.locator("#selection")).to_contain_text(f"turn {changes}, which the game never")


def test_the_address_follows_play(watch):
    page = watch(CONVOY, "turns: 4000\n")
    press(page, "Space")
    expect(page).to_have_url(re.compile(r"#turn=[1-9]\d*&team=convoy$"))
    assert ask(page, "playback.playing")


def test_the_page_follows_the_address(watch):
    page = watch(TRIGGERED)

    def edit(address):
        page.evaluate("(address) => (location.hash = address)", address)

    edit("turn=0:21&team=supply convoy")
    expect(page.locator("#turn")).to_have_value("315")
    expect(page.locator("#selection")).to_contain_text("Convoy#1")
    edit("turn=5&team=Supply+convoy")
    expect(page.locator("#turn")).to_have_value("5")
    assert ask(page, "playback.team.id") == "convoy"
    edit("team=nobody")
    expect(page.locator("#status")).to_have_text("This run has no team nobody.")
    assert ask(page, "playback.team") is None


def test_a_team_is_found_by_its_editor_name_and_not_by_its_place(watch):
    page = watch(SHOWCASE, at="#team=Air patrol")
    expect(page.locator("#selection h2")).to_have_text("Air patrol")
    assert ask(page, "playback.team.existsAt(playback.turn)")


def test_the_keyboard_alone_reaches_every_kind_of_control(watch):
    page = watch(SHOWCASE, at="#turn=0")
    tab_to(page, ".script button")
    press(page, "Tab", "Space")
    expect(page.locator(".script [aria-current]")).to_contain_text("Guard area")
    assert not ask(page, "playback.playing")
    tab_to(page, "#grip")
    height = page.locator("#lanes").bounding_box()["height"]
    press(page, "ArrowUp")
    assert page.locator("#lanes").bounding_box()["height"] > height
    tab_to(page, "#speed")
    press(page, "ArrowDown")
    assert ask(page, "playback.speed") == 4
    tab_to(page, ".lane button")
    press(page, "ArrowDown", "Enter")
    expect(page.locator("#selection h2")).to_have_text("Outpost raid")
    tab_to(page, "[role=tab]")
    press(page, "ArrowRight", "ArrowRight")
    tab_to(page, "summary")
    press(page, "ArrowDown", "Enter")
    assert turn(page) == 450
    press(page, "o", "o", "Shift+O", "i")
    assert ask(page, "playback.object.id")
    expect(page.locator("#readout")).to_contain_text("height")


def test_space_still_plays_after_a_click(watch):
    page = watch(CONVOY)
    page.click("#fit")
    press(page, "Space")
    assert ask(page, "playback.playing")


def test_all_text_has_aa_contrast_and_the_page_fits_a_small_laptop(watch):
    page = watch(SHOWCASE)
    for keys in (["1"], ["2"], ["3", "/", "Enter", "Enter"], ["4"], ["?"]):
        press(page, *keys)
        ratio, culprit = page.evaluate(_LEAST_CONTRAST)
        assert ratio >= 4.5, culprit
    for part in ("#help", "#help-button", "#clock", "#lanes", "aside"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_house_shows_its_money_power_and_base_at_each_turn(watch):
    more = """\
  plant: {type: NAPOWR, house: Nod, cell: [14, 1], turn: 60}
  hand: {type: NAHAND, house: Nod, cell: [17, 1]}
houses: {Nod: {credits: 700}}
"""
    page = watch(CONVOY, more)
    press(page, "4")
    nod = page.locator(".house", has_text="TRUCKB")
    expect(nod).to_contain_text(re.compile(r"Credits700Power0 made, \d+ used: lowStructures1"))
    go_to(page, 90)
    expect(nod).to_contain_text(re.compile(r"Power100 made, \d+ usedStructures2Units1"))
    nod.get_by_role("button", name="1 NAPOWR").click()
    assert ask(page, "playback.object.id") == "plant"
    expect(page.locator("#story")).to_contain_text("Nod gains NAPOWR")


def test_an_ai_trigger_shows_its_condition_and_when_it_was_eligible(watch):
    example = ROOT / "scenarios/09-ai-trigger.yaml"
    (fired,) = [r["turn"] for r in play(example.read_text()).events("ai_trigger") if "fired" in r]
    page = watch(example, at="#ai_trigger=send scouts")
    card = page.locator(".trigger[open]")
    expect(card).to_contain_text(re.compile(rf"Fired on turn {fired} .* for Nod"))
    expect(card).to_contain_text("The house owns at least 1 NAWEAP")
    expect(card).to_contain_text(f"For Nod, on turns {fired} to")
