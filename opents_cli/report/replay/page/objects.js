// Objects, as plain solids in their house's color.

import {
  atLevel,
  fillCircle,
  fillShape,
  prism,
  project,
  rectangle,
  strokeLine,
  strokePath,
} from "iso.js";
import { INK, healthColor, shade } from "palette.js";

const EDGE = "#0d1117b0";
const CONCRETE = "#aab1b9";
const SHADOW = "#00000040";
/** Below this zoom a shape would be a speck, so it becomes a dot of a fixed size. */
const LEAST_ZOOM_FOR_SHAPES = 0.42;

// Outlines, clockwise, as cells to the right of the object and behind it.
const HULL = [
  [-0.16, -0.4],
  [0.16, -0.4],
  [0.27, -0.24],
  [0.27, 0.36],
  [-0.27, 0.36],
  [-0.27, -0.24],
];
const CAB = [
  [-0.15, -0.3],
  [0.15, -0.3],
  [0.19, -0.04],
  [-0.19, -0.04],
];
const TURRET = [
  [-0.1, -0.14],
  [0.1, -0.14],
  [0.16, 0.2],
  [-0.16, 0.2],
];
const BARREL = [
  [0, -0.12],
  [0, -0.52],
];
const WINGS = [
  [0, -0.6],
  [0.5, 0.4],
  [0, 0.18],
  [-0.5, 0.4],
];

function turned({ position: [x, y], facing }, outline) {
  const angle = (facing / 128) * Math.PI;
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  return outline.map(([right, back]) => [
    x + right * cosine - back * sine,
    y + right * sine + back * cosine,
  ]);
}

function infantry(context, { position, color }) {
  const [across, down] = project(...position);
  context.fillStyle = color;
  context.beginPath();
  context.moveTo(across - 2, down - 10);
  context.lineTo(across + 2, down - 10);
  context.ellipse(across, down - 1, 4, 2.2, 0, 0, Math.PI);
  context.closePath();
  context.fill();
  strokePath(context, EDGE, 0.8);
  context.beginPath();
  context.arc(across, down - 11.5, 2.9, 0, 7);
  context.fill();
  context.stroke();
}

function vehicle(context, pose) {
  const level = pose.position[2];
  prism(context, turned(pose, HULL), level + 0.05, level + 0.5, shade(pose.color, 0.92), EDGE);
  const top = turned(pose, pose.type.turret ? TURRET : CAB);
  prism(context, top, level + 0.5, level + 0.82, shade(pose.color, 1.12), EDGE);
  if (pose.type.turret) {
    strokeLine(context, atLevel(turned(pose, BARREL), level + 0.7), INK, 1.8);
  }
}

function aircraft(context, pose) {
  const level = pose.position[2];
  prism(context, turned(pose, WINGS), level + 0.15, level + 0.35, pose.color, EDGE);
  strokeLine(context, atLevel(turned(pose, [WINGS[0], WINGS[2]]), level + 0.35), EDGE, 0.7);
}

export function heightOf({ kind, flat, width, depth }) {
  if (kind !== "structure") return 1;
  return flat ? 0.15 : Math.min(0.9 + 0.3 * Math.min(width, depth), 1.7);
}

function structure(context, { position: [x, y, level], type, color }) {
  const [width, depth] = [Math.max(type.width, 0.5), Math.max(type.depth, 0.5)];
  const inset = (by) =>
    rectangle(x - width / 2 + by, y - depth / 2 + by, width - 2 * by, depth - 2 * by);
  const top = level + heightOf(type);
  fillShape(context, atLevel(inset(0), level), `${shade(color, 0.4)}b0`);
  if (type.flat) return fillShape(context, atLevel(inset(0.2), level), `${color}70`);
  prism(context, inset(0.14), level, top - 0.3, CONCRETE, EDGE);
  prism(context, inset(0.14), top - 0.3, top, shade(color, 0.95), EDGE);
  fillShape(context, atLevel(inset(0.3), top), shade(color, 0.78));
}

function dot(context, { position, color, type }, zoom) {
  context.beginPath();
  context.arc(...project(...position), (type.kind === "infantry" ? 2 : 3) / zoom, 0, 7);
  context.fillStyle = color;
  context.fill();
  strokePath(context, INK, 0.8 / zoom);
}

function shadow(context, { position, ground, type }) {
  const beneath = position.with(2, ground);
  fillCircle(context, beneath, type.kind === "infantry" ? 0.16 : 0.42, SHADOW);
  if (position[2] > ground) strokeLine(context, [beneath, position], "#ffffff50", 1, [2, 3]);
}

const SHAPES = { infantry, vehicle, aircraft, structure };

export function drawObject(context, pose, zoom) {
  const { kind } = pose.type;
  context.globalAlpha = pose.hidden ? 0.5 : 1;
  if (kind !== "structure" && zoom < LEAST_ZOOM_FOR_SHAPES) {
    dot(context, pose, zoom);
  } else {
    if (kind !== "structure") shadow(context, pose);
    SHAPES[kind](context, pose);
    if (pose.health < 100 && zoom >= LEAST_ZOOM_FOR_SHAPES) healthBar(context, pose);
  }
  context.globalAlpha = 1;
}

function healthBar(context, { position: [x, y, level], type, health }) {
  const gap = type.kind === "structure" ? 1.1 : 0.7;
  const [across, down] = project(x, y, level + heightOf(type) + gap);
  const width = type.kind === "infantry" ? 12 : 22;
  context.fillStyle = INK;
  context.fillRect(across - width / 2 - 0.7, down - 0.7, width + 1.4, 3.6);
  context.fillStyle = healthColor(health);
  context.fillRect(across - width / 2, down, (width * health) / 100, 2.2);
}
