// Lines and circles on the map. A `frame` is the moment being drawn: see map.js.

import { circle, fillCircle, strokeLine, strokePath, trace } from "iso.js";
import { CLOSE_ENOUGH, DANGER, STRAY } from "palette.js";
import { locate, poseOf } from "poses.js";
import { LEPTONS, xyOf } from "terrain.js";

const HALO = "#0d111780";
const BURST_TURNS = 12;

/** A line that shows on any ground, with its width and dashes in the screen's pixels. */
function outlined(context, { zoom }, color, width, dashes = []) {
  const scaled = dashes.map((length) => length / zoom);
  strokePath(context, HALO, (width + 2) / zoom, scaled);
  strokePath(context, color, width / zoom, scaled);
}

function path(context, frame, positions, color, width, dashes) {
  trace(context, positions);
  outlined(context, frame, color, width, dashes);
}

export function drawTunnels(context, frame) {
  const { terrain } = frame;
  for (const cells of terrain.tunnels) {
    const level = terrain.height[cells[0]];
    const positions = cells.map((cell) => [...xyOf(cell).map((value) => value + 0.5), level]);
    fillCircle(context, positions[0], 0.36, "#171226");
    strokePath(context, "#c3a6ff", 1.5);
    // Most tunnels are listed both ways, and two sets of dashes would fill each other's gaps.
    const hasTwin = terrain.tunnels.some((other) => other[0] === cells.at(-1));
    if (!hasTwin || cells[0] < cells.at(-1)) {
      const color = terrain.snow ? "#5b3fa8" : "#c3a6ffb0";
      strokeLine(context, positions, color, 1.3 / frame.zoom, [5 / frame.zoom, 5 / frame.zoom]);
    }
  }
}

function range(context, frame, position, leptons, color, dashes) {
  fillCircle(context, position, leptons / LEPTONS, `${color}18`);
  outlined(context, frame, color, 1.5, dashes);
}

/** What is left of the route, from where the object stands. */
function routeAhead({ time, terrain }, { object, position }) {
  const [x, y] = object.get("cell", time);
  const route = object.get("route", time) ?? [];
  const ahead = route.slice(route.findIndex((step) => step[0] === x && step[1] === y) + 1);
  const middles = ahead.map(([atX, atY, level]) => [atX + 0.5, atY + 0.5, level]);
  const onSlopes = middles.map(([atX, atY, level]) => [
    atX,
    atY,
    Math.max(level, terrain.surface(atX, atY)),
  ]);
  return [position, ...onSlopes];
}

function drawJourney(context, frame, pose, destination) {
  const route = routeAhead(frame, pose);
  path(context, frame, route, "#ffffff", 1.6);
  path(context, frame, [route.at(-1), destination], "#ffffffb0", 1.2, [2, 5]);
  fillCircle(context, destination, 2.5 / 34 / frame.zoom, "#ffffff");
}

export function drawSelection(context, frame) {
  const { recording, team, time, selected } = frame;
  const { stray, closeEnough } = recording.run;
  const goals = selected.map((pose) => locate(frame, pose.object.get("destination", time)));
  const [center, target] = ["center", "target"].map(
    (field) => team && locate(frame, team.get(field, time)),
  );
  const distinct = (positions) =>
    new Map(positions.filter(Boolean).map((at) => [at.join(), at])).values();
  for (const position of distinct([target, ...goals])) {
    range(context, frame, position, closeEnough, CLOSE_ENOUGH, [7, 5]);
  }
  for (const position of distinct([center, target])) range(context, frame, position, stray, STRAY);
  selected.forEach((pose, index) => {
    if (goals[index]) drawJourney(context, frame, pose, goals[index]);
    const { kind, width, depth } = pose.type;
    const radius = kind === "infantry" ? 0.26 : 0.56 * Math.max(Math.hypot(width, depth) * 0.9, 1);
    circle(context, pose.position, Math.max(radius, 0.18 / frame.zoom));
    outlined(context, frame, "#ffffff", 1.5);
  });
}

export function drawAims(context, frame) {
  const raised = ([x, y, level]) => [x, y, level + 0.6];
  for (const { object, position } of frame.poses.values()) {
    const target = locate(frame, object.get("target", frame.time));
    if (!target) continue;
    const dashes = [3 / frame.zoom, 3 / frame.zoom];
    strokeLine(context, [position, target].map(raised), `${DANGER}c0`, 1.2 / frame.zoom, dashes);
  }
}

/** A fading ring where an object has just been destroyed. */
export function drawBursts(context, { recording, terrain, time, zoom }) {
  for (const object of recording.objects) {
    const age = (time - object.until) / BURST_TURNS;
    if (age < 0 || age >= 1 || object.get("health", time) > 0) continue;
    if (object.get("state", object.until - 1) !== "active") continue;
    const { position, type } = poseOf(recording, terrain, object, object.until - 1);
    context.globalAlpha = 1 - age;
    fillCircle(context, position, (0.3 + 0.6 * age) * Math.max(type.width, 1), "#ffb45490");
    strokePath(context, "#fff1c9", 2 / zoom);
    context.globalAlpha = 1;
  }
}
