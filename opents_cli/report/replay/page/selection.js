// The panel for the selected team or object.

import { button, byId, element, factItems, markCurrent, swatch, withVerdict } from "dom.js";
import { nextTurn } from "navigation.js";
import { lineColor } from "palette.js";
import { LEPTONS } from "terrain.js";

const FRESH_TURNS = 150;
const OBJECT_STATES = {
  absent: "not on the map",
  inside: "aboard",
  tunnel: "in a tunnel",
  gone: "gone",
};

const placeText = (place) => (Array.isArray(place) ? `[${place.join(", ")}]` : (place ?? "none"));
const cellsText = (leptons) => String(Number((leptons / LEPTONS).toFixed(2)));

/** The latest reason that a rule gave, greyed once it is old news. */
function whyLine(track, turn) {
  const [why, since] = [track.get("why", turn), track.since("why", turn)];
  const className = turn - since > FRESH_TURNS ? "why old" : "why";
  return why && element("p", className, element("span", "when", `${since} `), why);
}

export function objectCard(recording, object, turn) {
  if (turn < object.from)
    return [element("p", "faint", `${object.id} appears on turn ${object.from}.`)];
  const field = (name) => object.get(name, turn);
  const type = recording.typeOf(object, turn);
  const health = Object.assign(element("meter"), { max: 100, low: 26, high: 51, optimum: 100 });
  Object.assign(health, { value: field("health"), title: `health ${field("health")}%` });
  const doing = [
    OBJECT_STATES[field("state")],
    field("mission"),
    field("cell") && `at ${placeText(field("cell"))}`,
    field("destination") && `heads for ${placeText(field("destination"))}`,
    field("target") && `targets ${placeText(field("target"))}`,
  ];
  const name = element("b", "", swatch(recording.color(field("house"))), field("name"));
  const kind = element("span", "faint", ` ${type.name || type.id} of ${field("house")}`);
  return [
    element("p", "spread", element("span", "", name, kind), health),
    element("p", "", doing.filter(Boolean).join(" · ")),
    whyLine(object, turn),
  ].filter(Boolean);
}

function teamHeading(recording, playback, team) {
  const { id, type, house, standing } = team;
  const title = element("h2", "", swatch(recording.color(house)), type.name || id);
  const about = [type.name && id, house, type.force].filter(Boolean).join(" · ");
  const stall = recording.moments.find(({ kind, of }) => kind === "stall" && of[1] === id);
  const since = stall?.turns[0];
  const cause = element(
    "p",
    "cause",
    element("b", "", `Ends ${standing.verdict}`),
    ": ",
    standing.cause,
    stall && button("link block", () => playback.stopAt(since), `No progress since turn ${since}`),
  );
  return [title, element("p", "faint", about), withVerdict(cause, standing.verdict)];
}

function teamFacts(recording, team, turn) {
  const alive = team.existsAt(turn);
  const state = team.get("state", turn) ?? "not raised";
  const ring = (className, text) => element("span", "", element("i", `ring ${className}`), text);
  const facts = [
    ["State", state],
    ["Members", alive ? team.get("members", turn) : 0],
    ["Center", placeText(alive ? team.get("center", turn) : null)],
    ["Target", placeText(alive ? team.get("target", turn) : null)],
    ["Stray", ring("stray", cellsText(recording.run.stray))],
    ["CloseEnough", ring("close-enough", cellsText(recording.run.closeEnough))],
  ];
  const coming = turn < team.from && element("p", "why", `It is raised on turn ${team.from}.`);
  return [element("dl", "facts", ...factItems(facts)), coming || whyLine(team, turn)].filter(
    Boolean,
  );
}

/** A line is a button that goes to the next time the team begins it, or else to the first. */
function scriptView(playback, team, script, givenOn) {
  const visits = team.visits(script);
  const rows = script.lines.map(({ text, written, place }, number) => {
    const go = () => playback.stopAt(nextTurn(visits[number], playback.turn));
    const isReached = visits[number].length > 0;
    const badge = element("span", "number", number);
    badge.style.background = lineColor(number);
    const words = element("span", "", text, !isReached && element("i", "", " not reached"));
    const row = button("", go, badge, words, element("code", "", written));
    Object.assign(row.dataset, { script: script.id, line: number });
    return element("li", "", Object.assign(row, { title: place, disabled: !isReached }));
  });
  const fate = visits.flat().length ? "." : ", which the game never starts.";
  const given = givenOn > team.from && `Change script gives it this on turn ${givenOn}${fate}`;
  return [
    element("h3", "", `Script ${script.label}`),
    given && element("p", "why", given),
    element("ol", "script", ...rows),
  ].filter(Boolean);
}

/** Every script that the team has at some time. */
function scriptViews(recording, playback, team) {
  const { turns, values } = team.series("script");
  const views = [...new Set(values.filter(Boolean))].flatMap((id) =>
    scriptView(playback, team, recording.scripts.get(id), turns[values.indexOf(id)]),
  );
  return views.length ? views : [element("h3", "", "No script")];
}

function memberViews(recording, { team, object, turn }) {
  const card = (each) => element("div", "member", ...objectCard(recording, each, turn));
  const others = (team?.membersAt(turn) ?? []).filter((member) => member !== object);
  return [
    object ? [element("h3", "", "Object"), card(object)] : [],
    others.length ? [element("h3", "", "Members"), ...others.map(card)] : [],
  ];
}

export function startSelection(playback, recording, tabs) {
  const [chosen, heading, facts, scripts, members] = Array.from({ length: 5 }, () =>
    element("div"),
  );
  byId("selection").append(chosen, heading, facts, scripts, members);
  const hint = element("p", "faint", "Choose a team in the lanes below, or an object on the map.");
  let shown = {};

  tabs.onShown("selection", () => {
    const { team, object, turn } = playback;
    if (team === shown.team && object === shown.object && turn === shown.turn) return;
    // The buttons are kept while it plays, or a click would land on one that has gone.
    if (team !== shown.team) {
      heading.replaceChildren(...(team ? teamHeading(recording, playback, team) : []));
      scripts.replaceChildren(...(team ? scriptViews(recording, playback, team) : []));
    }
    if (team !== shown.team || object !== shown.object) byId("selection").scrollTop = 0;
    facts.replaceChildren(...(team ? teamFacts(recording, team, turn) : object ? [] : [hint]));
    const [own, others] = memberViews(recording, playback);
    chosen.replaceChildren(...own);
    members.replaceChildren(...others);
    const row = markLine(scripts, team, turn);
    if (row !== shown.row && !(object && object !== shown.object)) {
      row?.scrollIntoView({ block: "nearest" });
    }
    shown = { team, object, turn, row };
  });
}

/** Marks the line that the team is on, and returns its button. */
function markLine(scripts, team, turn) {
  const isOnOne = team && turn <= team.until;
  const [script, line] = ["script", "script_line"].map((field) => isOnOne && team.get(field, turn));
  const rows = [...scripts.querySelectorAll("button")];
  const current = rows.find(
    ({ dataset }) => dataset.script === script && dataset.line === `${line}`,
  );
  for (const row of rows) markCurrent(row, row === current);
  return current;
}
