// Unpacks the page's data and starts each part of the page.

import { startAddress } from "address.js";
import { startControls } from "controls.js";
import { byId, element, swatch } from "dom.js";
import { startHouses } from "houses.js";
import { Lanes } from "lanes.js";
import { MapView } from "map.js";
import { Navigation } from "navigation.js";
import { MOMENT_COLORS, landColors } from "palette.js";
import { Playback } from "playback.js";
import { Recording } from "recording.js";
import { startSelection } from "selection.js";
import { startStory } from "story.js";
import { Tabs } from "tabs.js";
import { Terrain, bytesOf } from "terrain.js";
import { startTriggers } from "triggers.js";

async function unpack(text) {
  const stream = new Blob([bytesOf(text)]).stream().pipeThrough(new DecompressionStream("deflate"));
  const lines = (await new Response(stream).text()).trimEnd().split("\n");
  return { run: JSON.parse(lines.pop()), batches: lines.values() };
}

function showHeading(recording, terrain) {
  const { mode, difficulty, seed, outcome, version } = recording.run;
  const settings = [mode, difficulty, `seed ${seed}`, outcome];
  if (!terrain.exact) settings.push("tiles missing: land types assumed");
  byId("settings").textContent = settings.join(" · ");
  document.querySelector(".brand").title = `Written by opents ${version}`;
  const present = new Set(recording.objects.flatMap((object) => object.values("house")));
  for (const house of present) {
    byId("house-colors").append(element("span", "", swatch(recording.color(house)), house));
  }
  for (const [name, color] of Object.entries(landColors(terrain.snow))) {
    byId("lands").append(element("li", "", swatch(color), name));
  }
  for (const [kind, color] of Object.entries(MOMENT_COLORS)) {
    byId("kinds").append(element("li", "", swatch(color), kind));
  }
}

/** With no address to follow: the first failure, or else the team that fares worst. */
function showOpening(recording, navigation, lanes) {
  const problem = recording.moments.find(({ kind }) => kind === "problem");
  const [worst] = lanes.shown;
  if (problem && !location.hash) return navigation.toMoment(problem, problem.turns[0]);
  if (worst && recording.run.terrain.isGrid) navigation.select("team", worst.id);
}

const { run, batches } = await unpack(byId("data").textContent);
const recording = new Recording(run, batches);
const terrain = new Terrain(run.terrain, recording.ground);

export const playback = new Playback(run.lastTurn);
export const map = new MapView(playback, recording, terrain);
const navigation = new Navigation(playback, recording, map);
const lanes = new Lanes(playback, recording, navigation);
const tabs = new Tabs(playback);

showHeading(recording, terrain);
startSelection(playback, recording, tabs);
startStory(playback, recording, navigation, tabs);
startTriggers(playback, recording, navigation, tabs);
startHouses(playback, recording, navigation, tabs);
startControls(playback, navigation, map, lanes, tabs);
playback.seek(0);
showOpening(recording, navigation, lanes);
startAddress(playback, navigation);
byId("notice").remove();
