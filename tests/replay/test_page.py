"""The page, driven in Chromium."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from command_line import CONVOY, FINISHES, with_ini
from game_files import BRIDGE_ALONG_X, LOW_BRIDGE, WALL, WATER_TILE, map_text, write_map
from harness import field, play
from replay.looking import (
    CLOSE_ENOUGH,
    NOD_RED,
    SHOWCASE,
    STALLING,
    STRAY,
    ask,
    click_at_turn,
    go_to,
    on_canvas,
    position_of,
    shows,
    turn,
)


def test_the_keyboard_steps_and_seeks(watch):
    page = watch(CONVOY)
    for key, reached in [
        *[("ArrowLeft", 0), ("ArrowRight", 1), ("Shift+ArrowRight", 151), ("ArrowLeft", 150)],
        *[("End", 899), ("ArrowRight", 899), ("Home", 0)],
    ]:
        page.keyboard.press(key)
        assert turn(page) == reached, key


def test_the_buttons_and_the_scrubber_do_too(watch):
    page = watch(CONVOY)
    page.locator("#scrubber").fill("450")
    page.click("#step")
    page.click("#step")
    page.click("#step-back")
    assert (turn(page), page.inner_text("#clock")) == (451, "0:30")
    go_to(page, 99999)
    assert turn(page) == 899


def test_it_plays_at_the_chosen_speed_pauses_and_stops_at_the_end(watch):
    page = watch(CONVOY)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.select_option("#speed", "2")
    page.keyboard.press("]")
    page.keyboard.press("Space")
    page.clock.run_for(500)
    assert turn(page) == pytest.approx(30, abs=2)
    page.keyboard.press("Space")
    paused = turn(page)
    page.clock.run_for(200)
    assert turn(page) == paused
    page.select_option("#speed", "64")
    page.click("#play")
    page.clock.run_for(1200)
    assert turn(page) == 899
    expect(page.locator("#play")).to_have_attribute("aria-pressed", "false")


def test_an_object_is_drawn_in_its_color_where_the_simulation_had_it(watch):
    page = watch(CONVOY)
    page.keyboard.press("Escape")
    for number in (0, 37, 80, 123, 899):
        truck = play(CONVOY, turns=number + 1).actor("truck")
        go_to(page, number)
        x, y, _ = position_of(page, "truck")
        assert (x, y) == pytest.approx((truck.x / 256, truck.y / 256), abs=0.15)
        assert shows(page, NOD_RED, x, y, 0.5, reach=6)
    assert not shows(page, NOD_RED, 1.5, 1.5, 0.5, reach=6)


def test_the_selected_team_shows_its_line_members_circles_and_cause(watch):
    page = watch(STALLING, at="#turn=400")
    panel = page.locator("#selection")
    expect(panel.locator("[aria-current]")).to_contain_text("Move to waypoint... 1 at [13, 1]")
    expect(panel.locator(".cause")).to_contain_text(play(STALLING).standing("convoy").cause)
    expect(panel.locator(".facts")).to_contain_text("CentertruckTarget[13, 1]Stray2CloseEnough5")
    expect(panel.locator(".member")).to_contain_text("at [9, 1]")
    circles = [(STRAY, 15.5, 1.5), (STRAY, 7.5, 1.5), (CLOSE_ENOUGH, 18.5, 1.5)]
    assert all(shows(page, *circle, reach=7) for circle in circles)
    page.keyboard.press("Escape")
    assert not any(shows(page, *circle, reach=7) for circle in circles)


def test_a_route_is_drawn_ahead_of_its_member_only(watch):
    page = watch(CONVOY, at="#turn=100")
    x = position_of(page, "truck")[0]
    assert shows(page, (255, 255, 255), x + 3, 1.5)
    assert not shows(page, (255, 255, 255), x - 3, 1.5)


def test_a_script_line_leads_to_its_turn(watch):
    page = watch(CONVOY)
    begins = next(r["turn"] for r in play(CONVOY).events("team") if r.get("script_line") == 1)
    page.locator(".script button").nth(1).click()
    assert turn(page) == begins
    expect(page.locator(".script [aria-current]")).to_contain_text("Guard area")
    page.keyboard.press("Home")
    while turn(page) < begins:
        before = turn(page)
        page.keyboard.press(".")
        assert before < turn(page) <= begins


def test_marks_jump_to_triggers_stalls_and_failures(watch):
    page = watch(SHOWCASE, at="#turn=0")
    played = play(SHOWCASE.read_text())
    fired = [record["turn"] for record in played.events("trigger")]
    (failure,) = played.result.failures
    page.keyboard.press("n")
    assert turn(page) == fired[0]
    click_at_turn(page, page.locator("#marks"), fired[1] + 4, 1199)
    assert turn(page) == fired[1]
    expect(page.locator("#problems")).to_contain_text(failure.wanted)
    page.click("#problems button")
    assert turn(page) == failure.turn
    page.keyboard.press("Escape")
    page.locator("#story button", has_text="is stalled line 2").click()
    assert turn(page) == played.standing("convoy").since
    page.keyboard.press("1")
    expect(page.locator("#selection h2")).to_have_text("Supply convoy")


def test_the_story_scrolls_to_the_turn_on_show(watch):
    events = "".join(f"  - {{turn: {10 * number}, set_global: {number}}}\n" for number in range(50))
    page = watch(CONVOY, f"events:\n{events}")
    first, last = page.locator("#story button").first, page.locator("#story button").last
    page.keyboard.press("End")
    page.keyboard.press("Escape")
    expect(last).to_be_in_viewport()
    page.keyboard.press("Home")
    expect(first).to_be_in_viewport()
    expect(last).not_to_be_in_viewport()


def test_a_lane_selects_its_team_at_the_turn_pointed_to(watch):
    page = watch(SHOWCASE)
    click_at_turn(page, page.locator(".lane", has_text="Outpost raid").locator("canvas"), 20, 1199)
    assert turn(page) == pytest.approx(20, abs=2)
    expect(page.locator("#selection h2")).to_have_text("Outpost raid")
    expect(page.locator("#tip")).to_contain_text("0 Guard area... 4 seconds")


def test_the_wheel_stretches_time(watch):
    page = watch(CONVOY)
    ruler = page.locator("#ruler")
    ruler.hover(position={"x": 6, "y": 10})
    page.mouse.wheel(0, -250)
    ask(page, "0")
    click_at_turn(page, ruler, 800, 899)
    assert turn(page) == pytest.approx(400, abs=3)


def test_the_map_pans_zooms_and_answers_the_pointer(watch):
    page = watch(SHOWCASE, at="#turn=0")
    canvas, home = page.locator("#map"), on_canvas(page, 12.5, 8.5)
    canvas.hover(position=home)
    expect(page.locator("#readout")).to_have_text("[12, 8] · Road · height 0 · waypoint 3")
    page.mouse.wheel(0, -350)
    assert on_canvas(page, 12.5, 8.5) == pytest.approx(home, abs=2)
    canvas.drag_to(canvas, source_position={"x": 99, "y": 99}, target_position={"x": 149, "y": 129})
    moved = {"x": home["x"] + 50, "y": home["y"] + 30}
    assert on_canvas(page, 12.5, 8.5) == pytest.approx(moved, abs=2)
    page.keyboard.press("0")
    canvas.hover(position=on_canvas(page, 8.5, 5.5, 2))
    expect(page.locator("#readout")).to_have_text("[8, 5] · Rock · height 2")
    canvas.hover(position=on_canvas(page, 5.5, 8.5, 0.5))
    expect(page.locator("#tip")).to_contain_text("buggy1")
    page.keyboard.press("Shift+ArrowRight")
    canvas.click(position=on_canvas(page, *position_of(page, "buggy1")))
    expect(page.locator("#selection h2")).to_have_text("Outpost raid")


def test_following_keeps_the_team_in_the_middle(watch):
    page = watch(CONVOY)
    page.keyboard.press("f")
    go_to(page, 120)
    box = page.locator("#map").bounding_box()
    middle = {"x": box["width"] / 2, "y": box["height"] / 2}
    assert on_canvas(page, *position_of(page, "truck")) == pytest.approx(middle, abs=1)


def test_a_reload_returns_to_the_same_turn_and_team(watch):
    page = watch(SHOWCASE)
    page.locator(".lane .label", has_text="Air patrol").click()
    go_to(page, 333)
    expect(page).to_have_url(re.compile("turn=333&team=Flight%231$"))
    page.reload()
    expect(page.locator("#selection h2")).to_have_text("Air patrol")
    assert turn(page) == 333


def test_hundreds_of_teams_are_sorted_and_filtered(watch):
    idle = "[TeamTypes]\n1=Idle\n[Idle]\nHouse=GDI\nTaskForce=Trucks\nScript=Deliver\nMax=-1"
    teams = "".join(f"  idle{number}: {{type: Idle}}\n" for number in range(300))
    scenario = with_ini(STALLING, idle).replace("teams:\n", f"teams:\n{teams}")
    page = watch(scenario)
    lanes = page.locator(".lane")
    expect(lanes).to_have_count(301)
    expect(lanes.first).to_contain_text("stalled")
    page.keyboard.press("t")
    page.keyboard.type("gdi IDLE29")
    expect(page.locator("#team-count")).to_have_text("11 of 301")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#selection h2")).to_have_text("idle290")
    page.locator("#tally button", has_text="stalled").click()
    expect(lanes).to_have_count(1)


def test_users_text_stays_text(watch):
    name = "</script><img src=x onerror=document.title=1>{{data}}&amp"
    scenario = STALLING.replace("Supply convoy", name).replace("  truck:", "  __proto__:")
    game = write_map(Path("game"), map_text(f"[Basic]\nName=</title>{name}\n"))
    page = watch(scenario, f"description: {json.dumps(name)}\n", FINISHES, at="#turn=50")
    for place in ("#selection h2", ".lane .name", "#story"):
        expect(page.locator(place)).to_contain_text(name)
    expect(page.locator(".member")).to_contain_text("__proto__")
    assert page.locator("img").count() == 0
    page = watch(game, options=["--turns", 5])
    expect(page.locator("h1")).to_have_text(f"</title>{name} (test.map)")
    assert page.title().startswith(f"</title>{name}")


def test_a_maps_features_are_drawn_and_a_bridge_falls_and_rises_on_its_turns(watch):
    river = {(x, y): (WATER_TILE, 0, 0) for x in range(22, 27) for y in range(20, 29)}
    overlays = {(x, 24): BRIDGE_ALONG_X for x in range(22, 27)}
    overlays |= {(20, 20): WALL, (24, 28): LOW_BRIDGE}
    write_map(Path("game"), map_text("[Terrain]\n30020=BUSH\n", river, overlays))
    events = "[{turn: 20, destroy_bridge: [24, 24]}, {turn: 30, repair_bridge: [24, 24]}]"
    page = watch(f"map: game/Maps/test.map\nturns: 50\nevents: {events}")
    for x, y, words in [(20, 20, "GAWALL"), (20, 30, "BUSH"), (24, 28, "low bridge")]:
        page.locator("#map").hover(position=on_canvas(page, x + 0.5, y + 0.5))
        expect(page.locator("#readout")).to_contain_text(words)
    deck = (163, 154, 136)
    for number, stands in [(19, True), (20, False), (30, True), (0, True)]:
        go_to(page, number)
        assert shows(page, deck, 24.5, 24.5, 4) == stands


def test_tiberium_goes_as_it_is_harvested(watch):
    grid = "grid: |\n" + "  ..............\n" * 5 + "  ..........t...\n"
    objects = """objects:
      works: {type: PROC, house: Nod, cell: [1, 1]}
      truck: {type: HARV, house: Nod, cell: [7, 5], mission: Harvest}
    """
    page = watch(grid, "turns: 600\n", objects)
    for number, words in [(0, " at stage "), (599, "Clear")]:
        go_to(page, number)
        page.mouse.move(0, 0)
        page.locator("#map").hover(position=on_canvas(page, 10.5, 5.5))
        expect(page.locator("#readout")).to_contain_text(words)
        assert shows(page, (109, 255, 140), 10.5, 5.5, reach=40) == (number == 0)


def test_a_wall_is_drawn_from_the_turn_it_is_built(watch):
    ini = "[GAWALL]\nWall=yes\nLand=Wall\n[Nod]\nIQ=5\nNodeCount=1\n000=GAWALL,12,0"
    yard = "  yard: {type: GACNST, house: Nod, cell: [14, 0]}\nhouses: {Nod: {credits: 900}}\n"
    scenario = with_ini(CONVOY, ini) + yard
    (built,) = play(scenario).events("built")
    assert built["cell"] == [12, 0]
    page = watch(scenario)
    page.keyboard.press("Escape")
    page.keyboard.press("w")
    for number, stands in [(built["turn"] - 1, False), (built["turn"], True)]:
        go_to(page, number)
        assert shows(page, (185, 182, 173), 12.5, 0.5, 0.85, reach=1) == stands


def test_an_object_leaves_the_map_when_it_boards_or_dies(watch):
    objects = """objects:
      apc: {type: APC, house: GDI, cell: [1, 1]}
      rider: {type: E1, house: GDI, inside: apc}
      late: {type: E1, house: GDI, cell: [5, 1], turn: 10}\n"""
    page = watch(field(8, 3), objects, "events: [{turn: 30, destroy: late}]")
    seen = []
    for number in (9, 10, 29, 30):
        go_to(page, number)
        seen.append(position_of(page, "late") is not None)
    assert seen == [False, True, True, False]
    assert position_of(page, "rider") is None


def test_a_run_of_one_turn_with_nothing_in_it(watch):
    page = watch(field(1, 1), "turns: 1\n")
    for key in ("Space", "n", "p", ".", "ArrowDown", "f", "End", "?"):
        page.keyboard.press(key)
    expect(page.locator("#lanes")).to_have_text("No team was raised.")
    expect(page.locator("#help")).to_be_visible()


@pytest.mark.parametrize("mission", ["gdi5a", "nod12a"])
def test_every_team_of_a_real_mission_can_be_followed(watch, shared, mission):
    page = watch(shared / f"corpus/ts/Maps/Missions/{mission}.map", options=["--turns", 3000])
    labels = page.locator(".lane .label").all()
    assert labels
    for label in labels:
        label.click()
        page.keyboard.press("Shift+ArrowRight")
        expect(page.locator("#selection .script li").first).to_be_visible()
