// The Triggers tab: when each trigger fired, on what, and what it did, or what it still waits for.

import { button, byId, element, markCurrent, withVerdict } from "dom.js";
import { asOneTabStop } from "keyboard.js";
import { nextTurn } from "navigation.js";
import { clockText } from "playback.js";
import { indexAt } from "track.js";

const MOST_FIRINGS = 6;

const firstFiring = ({ firings }) => firings[0]?.turns[0] ?? Infinity;
const whenText = (turn) => `turn ${turn} (${clockText(turn)})`;
const occasion = ({ why, house }) => (why ? `: ${why}` : ` for ${house}`);

function gist(trigger) {
  const [first] = trigger.firings;
  if (!first) {
    const unpicked = trigger.eligible?.length
      ? "it was eligible, and never drawn"
      : "never eligible";
    return `Did not fire: ${trigger.waiting ?? unpicked}`;
  }
  const times = trigger.firings.reduce((sum, { turns }) => sum + turns.length, 0);
  const lead = times > 1 ? `Fired ${times} times, first on` : "Fired on";
  return `${lead} ${whenText(first.turns[0])}${occasion(first)}`;
}

function eligibleText([house, flips]) {
  const spans = [];
  for (let index = 0; index < Math.min(flips.length, 2 * MOST_FIRINGS); index += 2) {
    spans.push(`${flips[index]} to ${flips[index + 1] ?? "the end"}`);
  }
  return `For ${house}, on turns ${spans.join(", ")}${flips.length > 2 * MOST_FIRINGS ? " …" : ""}`;
}

function listUnder(title, items) {
  if (!items?.length) return [];
  const list = element("ul", "", ...items.map((item) => element("li", "", item)));
  return [element("p", "caption", title), list];
}

function eventsTitle({ kind, waiting }) {
  if (kind === "ai_trigger") return "Condition";
  return waiting ? "Events, as the run ends" : "Events";
}

function details(trigger, playback, recording, navigation) {
  const firing = (moment) => {
    const { turns } = moment;
    const again = turns.length > 1 ? `, ${turns.length} times until ${turns.at(-1)}` : "";
    const go = () => playback.stopAt(nextTurn(turns, playback.turn));
    return button("link", go, `${whenText(turns[0])}${again}${occasion(moment)}`);
  };
  const action = ({ text, teamType, trigger: other }) => {
    if (other) return button("link", () => navigation.select("trigger", other), text);
    if (!teamType || !recording.findTeam(teamType)) return text;
    const turns = trigger.firings.flatMap((each) => each.turns).sort((a, b) => a - b);
    const fired = () => turns[indexAt(turns, playback.turn)] ?? turns[0] ?? playback.turn;
    const raised = () =>
      [...recording.teams.values()].find(
        (team) => team.type.id === teamType && team.from >= fired(),
      );
    return button("link", () => navigation.toTeam(raised() ?? recording.findTeam(teamType)), text);
  };
  const shown = trigger.firings.slice(0, MOST_FIRINGS).map(firing);
  const more = trigger.firings.length - shown.length;
  return [
    ...listUnder("Fired", more ? [...shown, `${more} more in the Story tab`] : shown),
    ...listUnder(eventsTitle(trigger), trigger.events),
    ...listUnder("Eligible", trigger.eligible?.map(eligibleText)),
    ...listUnder("Actions", trigger.actions.map(action)),
    element("p", "faint", [trigger.house, trigger.place].filter(Boolean).join(" · ")),
  ];
}

export function startTriggers(playback, recording, navigation, tabs) {
  const order = (a, b) => Math.sign(firstFiring(a) - firstFiring(b)) || 0;
  const rows = new Map();
  for (const trigger of recording.triggers.toSorted(order)) {
    const { id, name, kind, firings } = trigger;
    const badge = element("span", "verdict", firings.length ? "fired" : "not fired");
    const title = element(
      "span",
      "",
      element("b", "", name || id),
      " ",
      element("span", "faint", name && id),
    );
    const label = kind === "ai_trigger" && element("span", "verdict plain", "AI");
    const summary = element(
      "summary",
      "",
      element(
        "span",
        "spread",
        title,
        " ",
        label,
        withVerdict(badge, firings.length ? "finished" : "unformed"),
      ),
      " ",
      element("span", "faint block", gist(trigger)),
    );
    const row = element(
      "details",
      "trigger",
      summary,
      ...details(trigger, playback, recording, navigation),
    );
    summary.addEventListener("click", (event) => {
      if (row.open) return;
      event.preventDefault();
      row.open = true;
      if (firings.length) playback.stopAt(firstFiring(trigger));
      playback.select({ trigger });
    });
    rows.set(trigger, row);
  }
  const none = rows.size === 0 && element("p", "faint", "This run has no triggers.");
  byId("triggers").append(none || "", ...rows.values());
  tabs.offerSearch("triggers", [...rows.values()]);
  asOneTabStop(byId("triggers"), "summary");

  let shown = null;
  tabs.onShown("triggers", () => {
    if (shown === playback.trigger) return;
    if (shown) markCurrent(rows.get(shown), false);
    shown = playback.trigger;
    if (!shown) return;
    const row = Object.assign(rows.get(shown), { open: true, hidden: false });
    markCurrent(row, true);
    row.scrollIntoView({ block: "nearest" });
  });
}
