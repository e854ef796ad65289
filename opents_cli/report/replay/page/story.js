// The side panel's lists of moments, and its two tabs.

import { button, byId, element } from "dom.js";
import { MOMENT_COLORS } from "palette.js";

const TABS = ["team", "story"];

export function momentText({ subject, text, why, turns }) {
  const repeats = turns.length > 1 && element("span", "faint", ` ×${turns.length}`);
  const reason = why && element("div", "faint", why);
  return element("div", "", element("b", "", subject), " ", text, repeats, " ", reason);
}

export function goToMoment(player, film, map, moment, turn) {
  player.stopAt(turn);
  if (!film.teams.has(moment.team)) return;
  player.select(film.teams.get(moment.team));
  map.showSelection();
}

export function startStory(player, film, map) {
  const row = (moment) => {
    const [first] = moment.turns;
    const next = () => moment.turns.find((turn) => turn > player.turn) ?? first;
    const go = () => goToMoment(player, film, map, moment, next());
    const made = button("moment", go, element("span", "when", first), momentText(moment));
    made.style.setProperty("--tone", MOMENT_COLORS[moment.kind]);
    return made;
  };
  const rows = film.moments.map(row);
  const opening =
    film.scene.description || (rows.length ? "" : "No trigger fired and nothing failed.");
  byId("story").append(opening && element("p", "faint", opening), ...rows);
  byId("problems").append(...film.moments.filter(({ kind }) => kind === "problem").map(row));

  let [selection, past] = [undefined, -1];
  const showLatest = () => rows[past - 1]?.scrollIntoView({ block: "nearest" });
  const showTab = (name) => {
    byId("inspector").hidden = name !== "team";
    byId("story").hidden = name !== "story";
    for (const tab of TABS) byId(`${tab}-tab`).ariaPressed = tab === name;
    showLatest();
  };
  for (const tab of TABS) byId(`${tab}-tab`).addEventListener("click", () => showTab(tab));
  player.onChange(() => {
    if (selection !== (player.team ?? player.object)) {
      selection = player.team ?? player.object;
      showTab(selection ? "team" : "story");
    }
    const count = film.moments.findLastIndex(({ turns }) => turns[0] <= player.turn) + 1;
    if (count === past) return;
    past = count;
    rows.forEach((each, index) => each.classList.toggle("ahead", index >= count));
    // The list keeps still under the pointer, or a second click would land on another row.
    if (!byId("story").matches(":hover")) showLatest();
  });
}
