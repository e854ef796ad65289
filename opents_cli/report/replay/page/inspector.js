// The panel for the selected team or object.

import { button, byId, element, markCurrent, swatch, withVerdict } from "dom.js";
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

export function objectCard(film, object, turn) {
  if (turn < object.from)
    return [element("p", "faint", `${object.id} appears on turn ${object.from}.`)];
  const field = (name) => object.get(name, turn);
  const type = film.typeOf(object, turn);
  const health = Object.assign(element("meter"), { max: 100, low: 26, high: 51, optimum: 100 });
  Object.assign(health, { value: field("health"), title: `health ${field("health")}%` });
  const doing = [
    OBJECT_STATES[field("state")],
    field("mission"),
    field("cell") && `at ${placeText(field("cell"))}`,
    field("destination") && `heads for ${placeText(field("destination"))}`,
    field("target") && `targets ${placeText(field("target"))}`,
  ];
  const name = element("b", "", swatch(film.color(field("house"))), field("name"));
  const kind = element("span", "faint", ` ${type.name || type.id} of ${field("house")}`);
  return [
    element("p", "spread", element("span", "", name, kind), health),
    element("p", "", doing.filter(Boolean).join(" · ")),
    whyLine(object, turn),
  ].filter(Boolean);
}

function teamHeading(film, { id, type, house, standing }) {
  const title = element("h2", "", swatch(film.color(house)), type.name || id);
  const about = [type.name && id, house, type.force].filter(Boolean).join(" · ");
  const cause = element(
    "p",
    "cause",
    element("b", "", `Ends ${standing.verdict}`),
    ": ",
    standing.cause,
  );
  return [title, element("p", "faint", about), withVerdict(cause, standing.verdict)];
}

function teamFacts(film, team, turn) {
  const alive = team.existsAt(turn);
  const state = team.get("state", turn) ?? "not raised";
  const ring = (className, text) => element("span", "", element("i", `ring ${className}`), text);
  const facts = [
    ["State", state],
    ["Members", alive ? team.get("members", turn) : 0],
    ["Center", placeText(alive ? team.get("center", turn) : null)],
    ["Target", placeText(alive ? team.get("target", turn) : null)],
    ["Stray", ring("stray", cellsText(film.scene.stray))],
    ["CloseEnough", ring("close-enough", cellsText(film.scene.closeEnough))],
  ];
  const items = facts.flatMap(([name, value]) => [
    element("dt", "", name),
    element("dd", "", value),
  ]);
  const coming = turn < team.from && element("p", "why", `It is raised on turn ${team.from}.`);
  return [element("dl", "facts", ...items), coming || whyLine(team, turn)].filter(Boolean);
}

/** A line is a button that goes to the next time the team is on it, or else to the first. */
function scriptView(player, team, script) {
  if (!script) return [element("h3", "", "No script")];
  const rows = script.lines.map(({ text, written, place }, number) => {
    const visits = team.history.filter((each) => each.script === script.id && each.line === number);
    const go = () =>
      player.stopAt((visits.find((each) => each.from > player.turn) ?? visits[0]).from);
    const badge = element("span", "number", number);
    badge.style.background = lineColor(number);
    const row = button("", go, badge, element("span", "", text), element("code", "", written));
    return element("li", "", Object.assign(row, { title: place, disabled: visits.length === 0 }));
  });
  return [element("h3", "", `Script ${script.label}`), element("ol", "script", ...rows)];
}

function memberViews(film, { team, object, turn }) {
  const members = team?.membersAt(turn) ?? [];
  const card = (each) => element("div", "member", ...objectCard(film, each, turn));
  const loner =
    object && !members.includes(object) ? [element("h3", "", "Object"), card(object)] : [];
  return [
    ...(members.length ? [element("h3", "", "Members")] : []),
    ...members.map(card),
    ...loner,
  ];
}

export function startInspector(player, film) {
  const [heading, facts, script, members] = Array.from({ length: 4 }, () => element("div"));
  byId("inspector").append(heading, facts, script, members);
  const hint = element("p", "faint", "Choose a team in the lanes below, or an object on the map.");
  let shown = {};

  player.onChange(() => {
    const { team, object, turn } = player;
    const scriptId = team?.get("script", Math.max(turn, team.from));
    if (team === shown.team && object === shown.object && turn === shown.turn) return;
    // The script's buttons are kept while it plays, or a click would land on one that has gone.
    if (team !== shown.team || scriptId !== shown.scriptId) {
      heading.replaceChildren(...(team ? teamHeading(film, team) : []));
      script.replaceChildren(...(team ? scriptView(player, team, film.scripts.get(scriptId)) : []));
    }
    shown = { team, object, turn, scriptId };
    const line = team?.existsAt(turn) ? team.get("script_line", turn) : null;
    script.querySelectorAll("button").forEach((row, number) => markCurrent(row, number === line));
    facts.replaceChildren(...(team ? teamFacts(film, team, turn) : object ? [] : [hint]));
    members.replaceChildren(...memberViews(film, player));
  });
}
