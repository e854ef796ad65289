// The buttons and the keyboard.

import { byId, clamp } from "dom.js";
import { isTaken } from "keyboard.js";
import { SPEEDS, TURNS_A_SECOND, clockText } from "playback.js";

const LONG_STEP = 10 * TURNS_A_SECOND;
const ZOOM_STEP = 1.5;
const PAN_STEP = 120;

/** Each command, with the ID of its button if it has one, and its keys. */
function commands(playback, navigation, map, lanes, tabs) {
  const step = (sign) => (event) =>
    playback.stopAt(playback.turn + sign * (event.shiftKey ? LONG_STEP : 1));
  const nextOf = (items, turnOf, sign) =>
    sign > 0
      ? items.find((item) => turnOf(item) > playback.turn)
      : items.findLast((item) => turnOf(item) < playback.turn);
  const mark = (sign) => () => {
    const moment = nextOf(lanes.marks, ({ turns }) => turns[0], sign);
    if (moment) navigation.toMoment(moment, moment.turns[0]);
  };
  const line = (sign) => () => {
    const stretch = nextOf(playback.team?.history ?? [], ({ from }) => from, sign);
    if (stretch) playback.stopAt(stretch.from);
  };
  const speed = (sign) => () =>
    playback.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(playback.speed) + sign, 0, SPEEDS.length - 1)]);
  return [
    { id: "play", keys: [" "], run: () => playback.togglePlay() },
    { id: "step-back", keys: ["arrowleft"], run: step(-1) },
    { id: "step", keys: ["arrowright"], run: step(1) },
    { id: "previous-mark", keys: ["p"], run: mark(-1) },
    { id: "next-mark", keys: ["n"], run: mark(1) },
    { id: "zoom-in", keys: ["+", "="], run: () => map.zoomBy(ZOOM_STEP) },
    { id: "zoom-out", keys: ["-"], run: () => map.zoomBy(1 / ZOOM_STEP) },
    { id: "fit", keys: ["0"], run: () => map.fit() },
    { id: "follow", keys: ["f"], run: () => map.toggle("following") },
    { id: "waypoints", keys: ["w"], run: () => map.toggle("withWaypoints") },
    { keys: ["home"], run: () => playback.stopAt(0) },
    { keys: ["end"], run: () => playback.stopAt(playback.lastTurn) },
    { keys: [","], run: line(-1) },
    { keys: ["."], run: line(1) },
    { keys: ["["], run: speed(-1) },
    { keys: ["]"], run: speed(1) },
    { keys: ["arrowup"], run: () => lanes.chooseNext(-1) },
    { keys: ["arrowdown"], run: () => lanes.chooseNext(1) },
    { keys: ["escape"], run: () => playback.select({}) },
    { keys: ["/"], run: () => tabs.search() },
    { keys: ["t"], run: () => byId("filter").select() },
    { keys: ["o"], run: (event) => map.selectNext(event.shiftKey ? -1 : 1) },
    { keys: ["z"], run: () => lanes.stretch(2) },
    { keys: ["x"], run: () => lanes.stretch(1 / 2) },
    { keys: ["1", "2", "3", "4"], run: ({ key }) => tabs.showNumber(key - 1) },
    { keys: ["?"], run: () => byId("help").togglePopover() },
    { keys: ["i"], run: () => map.step(0, PAN_STEP) },
    { keys: ["j"], run: () => map.step(PAN_STEP, 0) },
    { keys: ["k"], run: () => map.step(0, -PAN_STEP) },
    { keys: ["l"], run: () => map.step(-PAN_STEP, 0) },
  ];
}

export function startControls(playback, navigation, map, lanes, tabs) {
  const all = commands(playback, navigation, map, lanes, tabs);
  for (const { id, run } of all) if (id) byId(id).addEventListener("click", run);
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const command = all.find(({ keys }) => keys.includes(key.toLowerCase()));
    const closesHelp = key === "Escape" && byId("help").checkVisibility();
    if (target.id === "search" && ["Enter", "ArrowDown"].includes(key)) {
      event.preventDefault();
      byId(tabs.current).querySelector(".moment:not([hidden]), :not([hidden]) > summary")?.focus();
    } else if (target.matches("input") && ["Enter", "Escape"].includes(key)) {
      target.blur();
    } else if (command && !closesHelp && !isTaken(event)) {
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
  scrubber.max = turn.max = playback.lastTurn;
  speed.append(...SPEEDS.map((each) => new Option(`${each}×`, each)));
  scrubber.addEventListener("input", () => playback.seek(scrubber.valueAsNumber));
  turn.addEventListener("focus", () => playback.stopAt(playback.turn));
  turn.addEventListener("change", () => playback.stopAt(turn.valueAsNumber || 0));
  speed.addEventListener("change", () => playback.setSpeed(Number(speed.value)));
  playback.onChange(() => {
    scrubber.value = turn.value = playback.turn;
    if (Number(speed.value) !== playback.speed) speed.value = playback.speed;
    byId("clock").textContent = clockText(playback.turn);
    byId("play").setAttribute("aria-pressed", playback.playing);
  });
}
