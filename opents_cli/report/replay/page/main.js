// Unpacks the page's data and starts each part of the page.

import { startControls } from "controls.js";
import { byId, element, swatch } from "dom.js";
import { Film } from "film.js";
import { startInspector } from "inspector.js";
import { Lanes } from "lanes.js";
import { MapView } from "map.js";
import { MOMENT_COLORS, landColors } from "palette.js";
import { Player } from "player.js";
import { startStory } from "story.js";
import { Terrain, bytesOf } from "terrain.js";

async function unpack(text) {
  const stream = new Blob([bytesOf(text)]).stream().pipeThrough(new DecompressionStream("deflate"));
  const lines = (await new Response(stream).text()).trimEnd().split("\n");
  return { scene: JSON.parse(lines.pop()), reels: lines.values() };
}

function showHeading(film, terrain) {
  const { mode, difficulty, seed, outcome, version } = film.scene;
  const settings = [mode, difficulty, `seed ${seed}`, outcome];
  if (!terrain.exact) settings.push("tiles missing: land types assumed");
  byId("settings").textContent = settings.join(" · ");
  document.querySelector(".brand").title = `Written by opents ${version}`;
  const present = new Set([...film.objects].flatMap((object) => object.values("house")));
  for (const house of present) {
    byId("houses").append(element("span", "", swatch(film.color(house)), house));
    byId("all-houses").append(element("li", "", swatch(film.color(house)), house));
  }
  for (const [name, color] of Object.entries(landColors(terrain.snow))) {
    byId("lands").append(element("li", "", swatch(color), name));
  }
  for (const [kind, color] of Object.entries(MOMENT_COLORS)) {
    byId("kinds").append(element("li", "", swatch(color), kind));
  }
}

/** The address holds the turn and the team, so that a link or a reload returns to them. */
function keepAddress(player, film, lanes) {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const worthShowing = film.scene.terrain.isGrid || film.moments.some((moment) => moment.team);
  const team = film.teams.get(wanted.get("team")) ?? (worthShowing ? lanes.shown[0] : null);
  player.select(team ?? null);
  player.seek(Number(wanted.get("turn")) || 0);
  let timer;
  player.onChange(() => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const fields = { turn: player.turn, ...(player.team && { team: player.team.id }) };
      history.replaceState(null, "", `#${new URLSearchParams(fields)}`);
    }, 300);
  });
  return wanted.has("team");
}

const { scene, reels } = await unpack(byId("data").textContent);
const film = new Film(scene, reels);
const terrain = new Terrain(scene.terrain, film.groundChanges);

export const player = new Player(scene.lastTurn);
export const map = new MapView(player, film, terrain);
const lanes = new Lanes(player, film, map);

showHeading(film, terrain);
startInspector(player, film);
startStory(player, film, map);
startControls(player, film, map, lanes);
if (keepAddress(player, film, lanes)) map.showSelection();
byId("notice").remove();
