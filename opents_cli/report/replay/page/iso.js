// The isometric projection, and solids drawn in it. At zoom 1 a cell is 48 by 24 pixels.

import { shade } from "palette.js";

export const HALF_WIDTH = 24;
export const HALF_HEIGHT = 12;
export const LEVEL_HEIGHT = 12;

export function project(x, y, level = 0) {
  return [(x - y) * HALF_WIDTH, (x + y) * HALF_HEIGHT - level * LEVEL_HEIGHT];
}

/** The position at level 0 that a point of the picture shows. */
export function unproject(across, down) {
  const [difference, sum] = [across / HALF_WIDTH, down / HALF_HEIGHT];
  return [(sum + difference) / 2, (sum - difference) / 2];
}

/** Begins a path through positions. */
export function trace(context, positions) {
  context.beginPath();
  for (const position of positions) context.lineTo(...project(...position));
}

export function fillShape(context, positions, color) {
  trace(context, positions);
  context.fillStyle = color;
  context.fill();
}

export function strokeLine(context, positions, color, width, dashes = []) {
  trace(context, positions);
  strokePath(context, color, width, dashes);
}

export function strokePath(context, color, width, dashes = []) {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
}

/** Begins the path of a circle that lies on the ground, with its radius in cells. */
export function circle(context, position, radius) {
  const reach = Math.max(radius, 0) * Math.SQRT2;
  context.beginPath();
  context.ellipse(...project(...position), reach * HALF_WIDTH, reach * HALF_HEIGHT, 0, 0, 7);
}

export function fillCircle(context, position, radius, color) {
  circle(context, position, radius);
  context.fillStyle = color;
  context.fill();
}

export function rectangle(x, y, width, depth) {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + depth],
    [x, y + depth],
  ];
}

export const atLevel = (outline, level) => outline.map(([x, y]) => [x, y, level]);

/** Raises a clockwise outline between two levels. Light comes from the upper left. */
export function prism(context, outline, bottom, top, color, edge = null) {
  const face = (positions, light) => {
    fillShape(context, positions, shade(color, light));
    if (!edge) return;
    context.closePath();
    strokePath(context, edge, 0.7);
  };
  outline.forEach(([x, y], index) => {
    const [nextX, nextY] = outline[(index + 1) % outline.length];
    const [outX, outY] = [nextY - y, x - nextX];
    if (outX + outY <= 0) return;
    const leftward = (outY - outX) / Math.hypot(outX, outY);
    const side = [
      [x, y, top],
      [nextX, nextY, top],
      [nextX, nextY, bottom],
      [x, y, bottom],
    ];
    face(side, 0.62 + 0.12 * leftward);
  });
  face(atLevel(outline, top), 1);
}
