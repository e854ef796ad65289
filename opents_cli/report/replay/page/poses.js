// Where an object is drawn at a time that can fall between two of its records.

import { LEPTONS, LEPTONS_A_LEVEL, cellAt } from "terrain.js";
import { indexAt } from "track.js";

/** Two records further apart than this are a leap, not a journey. */
const LONGEST_STEP = 3 * LEPTONS;

/** Soldiers share cells, so each keeps a little to one side. */
const SIDESTEPS = [
  [0.17, 0.17],
  [-0.22, 0.14],
  [0.14, -0.22],
  [-0.14, -0.14],
];

function leptonsAt(object, time) {
  const { turns, values } = object.series("at");
  const index = indexAt(turns, time);
  const [from, to] = [values[index], values[index + 1]];
  const glides = to && object.get("moving", time);
  if (!glides || Math.hypot(to[0] - from[0], to[1] - from[1]) > LONGEST_STEP) return [from, from];
  const share = (time - turns[index]) / (turns[index + 1] - turns[index]);
  return [from.map((value, axis) => value + (to[axis] - value) * share), from];
}

export function poseOf(recording, terrain, object, time) {
  const [now, recorded] = leptonsAt(object, time);
  const type = recording.typeOf(object, time);
  const [dx, dy] = type.kind === "infantry" ? SIDESTEPS[object.serial % SIDESTEPS.length] : [0, 0];
  const [x, y] = [now[0] / LEPTONS + dx, now[1] / LEPTONS + dy];
  const cell = cellAt(recorded[0] / LEPTONS, recorded[1] / LEPTONS);
  const height = recorded[2] / LEPTONS_A_LEVEL;
  const ground = terrain.surface(x, y);
  const inTunnel = object.get("state", time) === "tunnel";
  const isStructure = type.kind === "structure";
  const onGround = height === terrain.height[cell] && !isStructure;
  const buried = height < terrain.height[cell] && !isStructure;
  let level = onGround || buried ? ground : now[2] / LEPTONS_A_LEVEL;
  if (inTunnel) level = object.get("at", object.since("state", time))[2] / LEPTONS_A_LEVEL;
  const aloft = !isStructure && !inTunnel && level > ground + 0.2 && height !== terrain.deck[cell];
  return {
    object,
    type,
    position: [x, y, level],
    ground: aloft ? ground : level,
    hidden: inTunnel || buried || (onGround && terrain.deck[cell] > 0),
    facing: object.get("facing", time),
    health: object.get("health", time),
    color: recording.color(object.get("house", time)),
  };
}

/** The pose of each object that is on the map. */
export function posesAt(recording, terrain, time) {
  const poses = new Map();
  for (const object of recording.objects) {
    if (!object.existsAt(time)) continue;
    const state = object.get("state", time);
    if (state === "active" || state === "tunnel") {
      poses.set(object, poseOf(recording, terrain, object, time));
    }
  }
  return poses;
}

/** The position of a target, destination or center: a cell or an object's name. */
export function locate({ recording, terrain, poses, time }, place) {
  if (place === null) return undefined;
  if (Array.isArray(place)) return terrain.spot(...place, time);
  const object = recording.object(place);
  const cell = object?.get("cell", time);
  return poses.get(object)?.position ?? (cell ? terrain.spot(...cell, time) : undefined);
}
