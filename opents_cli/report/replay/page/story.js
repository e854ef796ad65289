// The Story tab, and the problems that stand above every tab.

import { button, byId, element } from "dom.js";
import { asOneTabStop } from "keyboard.js";
import { nextTurn } from "navigation.js";
import { MOMENT_COLORS } from "palette.js";
import { clockText } from "playback.js";

export function momentText({ subject, text, why, turns, actions }) {
  const repeats = turns.length > 1 && element("span", "faint", ` ×${turns.length}`);
  const reason = why && element("span", "faint block", why);
  const done = actions?.length && element("span", "block", `→ ${actions.join("; ")}`);
  const words = [element("b", "", subject), " ", text, repeats, " ", reason, " ", done || ""];
  return element("span", "", ...words);
}

export function startStory(playback, recording, navigation, tabs) {
  const row = (moment) => {
    const [first] = moment.turns;
    // The first click goes to the turn that the row shows, and each further one to a repeat.
    const isThere = () => moment.turns.includes(playback.turn);
    const go = () =>
      navigation.toMoment(moment, isThere() ? nextTurn(moment.turns, playback.turn) : first);
    const when = element("span", "when", first, " ", element("span", "block", clockText(first)));
    const made = button("moment", go, when, " ", momentText(moment));
    made.style.setProperty("--tone", MOMENT_COLORS[moment.kind]);
    return made;
  };
  const { moments, run } = recording;
  const rows = moments.map(row);
  const opening = run.description || (rows.length ? "" : "No trigger fired and nothing failed.");
  byId("story").append(opening && element("p", "faint", opening), ...rows);
  byId("problems").append(...moments.filter(({ kind }) => kind === "problem").map(row));
  tabs.offerSearch("story", rows);
  asOneTabStop(byId("story"), ".moment");

  let past = -1;
  tabs.onShown("story", () => {
    const count = moments.findLastIndex(({ turns }) => turns[0] <= playback.turn) + 1;
    if (count === past) return;
    past = count;
    rows.forEach((each, index) => each.classList.toggle("ahead", index >= count));
    // The list keeps still under the pointer, or a second click would land on another row.
    if (byId("story").matches(":hover, :focus-within") && !playback.playing) return;
    (rows.findLast((each, index) => index < count && !each.hidden) ?? rows[0])?.scrollIntoView({
      block: "center",
    });
  });
}
