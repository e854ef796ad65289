// The timeline's canvases: the ruler, the marks and each team's lane.

import { clamp, font, freshContext } from "dom.js";
import { DANGER, INK, MOMENT_COLORS, lineColor } from "palette.js";
import { clockText } from "playback.js";

const LEAST_TURNS_SHOWN = 30;
const PADDING = 6;
const STATE_COLORS = {
  forming: "#39434f",
  regrouping: "#4b5a6b",
  suspended: "#5a4a35",
  running: "#39434f",
};
const MARK_OUTLINES = {
  stall: [
    [0, -1],
    [1, 0.8],
    [-1, 0.8],
  ],
  trigger: [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ],
};
/** The kinds of moment that have a mark. Later ones are drawn on top, and win the pointer. */
export const MARK_ORDER = ["event", "unmodelled", "trigger", "stall", "problem"];

/** The turns that the timeline shows. */
export class Span {
  from = 0;

  constructor(lastTurn) {
    this.length = this.whole = Math.max(lastTurn, 1);
  }

  /** A function from a turn to pixels along a canvas. */
  scale(canvas) {
    const perTurn = (canvas.clientWidth - 2 * PADDING) / this.length;
    return (turn) => PADDING + (turn - this.from) * perTurn;
  }

  turnAt(canvas, x) {
    const share = (x - PADDING) / (canvas.clientWidth - 2 * PADDING);
    return this.from + clamp(share, 0, 1) * this.length;
  }

  stretch(factor, around) {
    const length = clamp(this.length / factor, Math.min(LEAST_TURNS_SHOWN, this.whole), this.whole);
    const from = around - ((around - this.from) * length) / this.length;
    Object.assign(this, { length, from: clamp(from, 0, this.whole - length) });
  }

  /** Whether it had to move to hold the turn. */
  include(turn) {
    if (turn >= this.from && turn <= this.from + this.length) return false;
    this.from = clamp(turn - this.length / 4, 0, this.whole - this.length);
    return true;
  }
}

export function paintRuler(canvas, span) {
  const context = freshContext(canvas);
  const at = span.scale(canvas);
  const steps = [5, 15, 30, 75, 150, 450, 900, 1800, 4500, 9000, 27000, 54000, 270000];
  const step = steps.find((turns) => at(turns) - at(0) >= 100) ?? span.length;
  context.font = font(10.5, 400);
  const last = span.from + span.length;
  for (let turn = Math.ceil(span.from / step) * step; turn <= last; turn += step) {
    const x = Math.round(at(turn));
    context.fillStyle = "#3b4756";
    context.fillRect(x, 6, 1, 16);
    if (x > canvas.clientWidth - 75) continue;
    context.fillStyle = "#c3cdd8";
    context.fillText(turn, x + 5, 16);
    context.fillStyle = "#93a1b1";
    context.fillText(clockText(turn), x + 11 + context.measureText(turn).width, 16);
  }
}

function paintMark(context, x, kind) {
  const radius = { problem: 8, stall: 6, trigger: 5 }[kind];
  context.fillStyle = MOMENT_COLORS[kind];
  if (!radius) return context.fillRect(x - 1, 5, 2, 12);
  context.beginPath();
  if (kind === "problem") context.arc(x, 11, radius - 1, 0, 7);
  MARK_OUTLINES[kind]?.forEach(([dx, dy]) => context.lineTo(x + dx * radius, 11 + dy * radius));
  context.closePath();
  context.fill();
  context.strokeStyle = INK;
  context.stroke();
  if (kind !== "problem") return;
  Object.assign(context, { fillStyle: INK, font: font(11, 800), textAlign: "center" });
  context.fillText("!", x, 15);
}

export function paintMarks(canvas, span, moments) {
  const context = freshContext(canvas);
  const at = span.scale(canvas);
  const ofKind = (kind) => moments.filter((moment) => moment.kind === kind);
  // Repeats are a thin band beneath, or one busy trigger would hide all the others.
  for (const { kind, turns } of moments) {
    context.fillStyle = `${MOMENT_COLORS[kind]}a0`;
    for (const x of new Set(turns.slice(1).map((turn) => Math.round(at(turn))))) {
      context.fillRect(x, 18, 1, 4);
    }
  }
  for (const { kind, turns } of MARK_ORDER.flatMap(ofKind)) paintMark(context, at(turns[0]), kind);
}

export function stretchText(recording, { state, script, line }) {
  const text = recording.line(script, line)?.text;
  if (!text) return state;
  return state === "running" ? `${line} ${text}` : `${line} ${text} (${state})`;
}

/** As many whole words as there is room for. */
function cutToFit(context, text, width) {
  const words = text.match(/(at )?\[.*?\]|\S+/g); // "at [x, y]" counts as one word.
  while (words.length && context.measureText(words.join(" ")).width > width) words.pop();
  return words.join(" ");
}

export function paintLane(canvas, span, recording, team, marks) {
  const context = freshContext(canvas);
  const at = span.scale(canvas);
  const width = canvas.clientWidth;
  context.font = font(11, 500);
  // A team that loops can change line on every turn, which is many times a pixel.
  let painted = 0;
  for (const stretch of team.history) {
    const [left, right] = [Math.max(at(stretch.from), 0), Math.min(at(stretch.until), width)];
    if (right < Math.max(left, painted)) continue;
    painted = right + 1;
    const onLine = stretch.state === "running" && stretch.line !== null;
    context.fillStyle = onLine
      ? lineColor(stretch.line)
      : (STATE_COLORS[stretch.state] ?? "#93a1b1");
    context.beginPath();
    context.roundRect(left, 3, Math.max(right - left - 1, 1.5), 16, 3);
    context.fill();
    if (right - left < 14) continue;
    context.fillStyle = onLine ? "#ffffff" : "#b5c0cc";
    context.fillText(
      cutToFit(context, stretchText(recording, stretch), right - left - 7),
      left + 4,
      15,
    );
  }
  for (const { kind, turns } of marks) {
    const [left, right] = [at(turns[0]), at(Math.min(team.until, recording.lastTurn))];
    context.fillStyle = DANGER;
    context.fillRect(left, 19, right - left, 2);
    const lowered = kind === "stall" ? 8 : 0;
    context.translate(0, lowered);
    paintMark(context, left, kind);
    context.translate(0, -lowered);
  }
}
