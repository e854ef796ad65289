// The address holds the turn and the selection, so that a link or a reload returns to them.

import { byId } from "dom.js";
import { TURNS_A_SECOND } from "playback.js";

const KINDS = ["object", "team", "trigger", "ai_trigger", "house"];
/** Browsers refuse a page that rewrites its address much more often. */
const PAUSE_MS = 400;

function addressOf({ turn, team, object, trigger, house }) {
  const fields = { turn };
  if (object) fields.object = object.id;
  else if (team) fields.team = team.id;
  if (trigger) fields[trigger.kind] = trigger.id;
  if (house) fields.house = house.id;
  return `#${new URLSearchParams(fields)}`;
}

/** A turn, or minutes and seconds. */
function turnIn(text) {
  const [first, seconds] = text.split(":").map(Number);
  return (seconds === undefined ? first : (first * 60 + seconds) * TURNS_A_SECOND) || 0;
}

function follow(playback, navigation) {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const kind = KINDS.find((each) => wanted.has(each));
  if (wanted.has("turn")) playback.stopAt(turnIn(wanted.get("turn")));
  byId("status").textContent = "";
  if (!kind) return;
  if (!navigation.select(kind, wanted.get(kind))) {
    playback.select({});
    byId("status").textContent = `This run has no ${kind.replace("_", " ")} ${wanted.get(kind)}.`;
  } else if (kind === "team" && !wanted.has("turn")) {
    navigation.toTeam(playback.team);
  }
}

export function startAddress(playback, navigation) {
  follow(playback, navigation);
  let timer = null;
  const write = () => {
    timer = null;
    history.replaceState(null, "", addressOf(playback));
  };
  playback.onChange(() => (timer ??= setTimeout(write, PAUSE_MS)));
  addEventListener("hashchange", () => follow(playback, navigation));
}
