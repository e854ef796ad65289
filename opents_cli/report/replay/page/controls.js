// The buttons and the keyboard.

import { byId, clamp } from "dom.js";
import { SPEEDS, TURNS_A_SECOND, clockText } from "player.js";
import { goToMoment } from "story.js";

const LONG_STEP = 10 * TURNS_A_SECOND;
const ZOOM_STEP = 1.5;
const PAN_STEP = 120;

/** Each command, with the ID of its button if it has one, and its keys. */
function commands(player, film, map, lanes) {
  const step = (sign) => (event) =>
    player.stopAt(player.turn + sign * (event.shiftKey ? LONG_STEP : 1));
  const nextOf = (items, turnOf, sign) =>
    sign > 0
      ? items.find((item) => turnOf(item) > player.turn)
      : items.findLast((item) => turnOf(item) < player.turn);
  const mark = (sign) => () => {
    const moment = nextOf(film.moments, ({ turns }) => turns[0], sign);
    if (moment) goToMoment(player, film, map, moment, moment.turns[0]);
  };
  const line = (sign) => () => {
    const stretch = nextOf(player.team?.history ?? [], ({ from }) => from, sign);
    if (stretch) player.stopAt(stretch.from);
  };
  const speed = (sign) => () =>
    player.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(player.speed) + sign, 0, SPEEDS.length - 1)]);
  return [
    { id: "play", keys: [" "], run: () => player.togglePlay() },
    { id: "step-back", keys: ["arrowleft"], run: step(-1) },
    { id: "step", keys: ["arrowright"], run: step(1) },
    { id: "previous-mark", keys: ["p"], run: mark(-1) },
    { id: "next-mark", keys: ["n"], run: mark(1) },
    { id: "zoom-in", keys: ["+", "="], run: () => map.zoomBy(ZOOM_STEP) },
    { id: "zoom-out", keys: ["-"], run: () => map.zoomBy(1 / ZOOM_STEP) },
    { id: "fit", keys: ["0"], run: () => map.fit() },
    { id: "follow", keys: ["f"], run: () => map.toggle("following") },
    { id: "waypoints", keys: ["w"], run: () => map.toggle("withWaypoints") },
    { keys: ["home"], run: () => player.stopAt(0) },
    { keys: ["end"], run: () => player.stopAt(film.lastTurn) },
    { keys: [","], run: line(-1) },
    { keys: ["."], run: line(1) },
    { keys: ["["], run: speed(-1) },
    { keys: ["]"], run: speed(1) },
    { keys: ["arrowup"], run: () => lanes.chooseNext(-1) },
    { keys: ["arrowdown"], run: () => lanes.chooseNext(1) },
    { keys: ["escape"], run: () => player.select(null) },
    { keys: ["/"], run: () => byId("filter").select() },
    { keys: ["?"], run: () => byId("help").togglePopover() },
    { keys: ["i"], run: () => map.pan(0, PAN_STEP) },
    { keys: ["j"], run: () => map.pan(PAN_STEP, 0) },
    { keys: ["k"], run: () => map.pan(0, -PAN_STEP) },
    { keys: ["l"], run: () => map.pan(-PAN_STEP, 0) },
  ];
}

/** Whether a key is meant for the browser or for what has the focus. */
function isTaken(event) {
  // On many keyboards [ and ] need AltGr, which Windows reports as Ctrl and Alt.
  const isChord = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  const closesHelp = event.key === "Escape" && byId("help").checkVisibility();
  return isChord || event.metaKey || closesHelp || event.target.matches("#filter, #turn");
}

export function startControls(player, film, map, lanes) {
  const all = commands(player, film, map, lanes);
  for (const { id, run } of all) if (id) byId(id).addEventListener("click", run);
  addEventListener("keydown", (event) => {
    const command = all.find(({ keys }) => keys.includes(event.key.toLowerCase()));
    if (event.target.matches("#filter, #turn") && ["Enter", "Escape"].includes(event.key)) {
      event.target.blur();
    } else if (command && !isTaken(event)) {
      event.preventDefault();
      command.run(event);
    }
  });
  // Firefox presses a focused button when Space comes up, whatever became of its going down.
  addEventListener(
    "keyup",
    (event) => event.key === " " && !isTaken(event) && event.preventDefault(),
  );

  const [scrubber, turn, speed] = ["scrubber", "turn", "speed"].map(byId);
  scrubber.max = turn.max = film.lastTurn;
  speed.append(...SPEEDS.map((each) => new Option(`${each}×`, each)));
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));
  turn.addEventListener("focus", () => player.stopAt(player.turn));
  turn.addEventListener("change", () => player.stopAt(turn.valueAsNumber || 0));
  speed.addEventListener("change", () => player.setSpeed(Number(speed.value)));
  player.onChange(() => {
    scrubber.value = turn.value = player.turn;
    if (Number(speed.value) !== player.speed) speed.value = player.speed;
    byId("clock").textContent = clockText(player.turn);
    byId("play").ariaPressed = player.playing;
  });
}
