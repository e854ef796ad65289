// One cell of ground: its surface, the cliffs beneath it and the texture of its land type.

import { fillShape, project, strokeLine, strokePath } from "iso.js";
import { grain, landColors, shade } from "palette.js";
import { cellAt } from "terrain.js";

const SLAB = 0.7;
const LEAST_SCALE_FOR_TEXTURE = 0.25;
const LEAST_SCALE_FOR_LINES = 0.5;

export function paintCell(context, terrain, x, y, light, scale) {
  const cell = cellAt(x, y);
  const land = terrain.landNames[terrain.bare[cell]];
  const [a, b, c, d] = terrain.corners(x, y);
  const corners = [
    [x, y, a],
    [x + 1, y, b],
    [x + 1, y + 1, c],
    [x, y + 1, d],
  ];
  const slope = 0.1 * (b + c - a - d) + 0.03 * (c + d - a - b);
  const altitude = (0.22 * ((a + c) / 2 - terrain.top / 2)) / Math.max(terrain.top, 6);
  const mottle = (grain(cell) - 0.5) * (land === "Rock" ? 0.1 : 0.035);
  const shadow = terrain.deck[cell] ? 0.65 : 1;
  const color = shade(
    landColors(terrain.snow)[land],
    (1 + slope + altitude + mottle) * shadow * light,
  );

  paintCliffs(context, terrain, corners, light, scale);
  fillShape(context, corners, color);
  context.closePath();
  // An outline in the cell's own color closes the hairline gaps between cells.
  const lined = scale >= LEAST_SCALE_FOR_LINES;
  strokePath(context, lined ? shade(color, 0.94) : color, 1 / scale);
  paintRims(context, terrain, corners, light, scale);
  if (scale >= LEAST_SCALE_FOR_TEXTURE) TEXTURES[land]?.(context, terrain, x, y, color, light);
}

function paintCliffs(context, terrain, [[x, y], right, bottom, left], light, scale) {
  const rock = terrain.snow ? "#737e8f" : "#84725e";
  const face = (from, to, beyondX, beyondY, [fromCorner, toCorner], faceLight) => {
    const foot = terrain.has(beyondX, beyondY) ? terrain.corners(beyondX, beyondY) : null;
    const base = terrain.isGrid ? -SLAB : Math.min(from[2], to[2]) - SLAB;
    const [fromFoot, toFoot] = foot ? [foot[fromCorner], foot[toCorner]] : [base, base];
    if (fromFoot >= from[2] && toFoot >= to[2]) return;
    const color = shade(rock, (faceLight + 0.07 * grain(x, y)) * light);
    fillShape(context, [from, to, [to[0], to[1], toFoot], [from[0], from[1], fromFoot]], color);
    strokePath(context, color, 1 / scale);
    for (let level = Math.max(fromFoot, toFoot, 0) + 1; level < Math.min(from[2], to[2]); level++) {
      const stratum = [
        [from[0], from[1], level],
        [to[0], to[1], level],
      ];
      strokeLine(context, stratum, "#00000022", 1);
    }
  };
  face(right, bottom, x + 1, y, [0, 3], 0.52);
  face(left, bottom, x, y + 1, [0, 1], 0.76);
}

/** A cliff that faces away shows only as its edge. */
function paintRims(context, terrain, [top, right, , left], light, scale) {
  const [x, y, level] = top;
  const dropsTo = (atX, atY) =>
    terrain.has(atX, atY) && terrain.height[cellAt(atX, atY)] < level - 1;
  const rim = (to) =>
    strokeLine(context, [top, to], shade("#34302c", light), Math.max(2, 1 / scale));
  if (terrain.ramp[cellAt(x, y)]) return;
  if (dropsTo(x, y - 1)) rim(right);
  if (dropsTo(x - 1, y)) rim(left);
}

/** Calls `paint(across, down, size)` for a few fixed points of a cell, from the back. */
function scatter(terrain, x, y, count, paint) {
  const cell = cellAt(x, y);
  const points = Array.from({ length: count }, (_, index) => {
    const [atX, atY] = [x + 0.2 + 0.6 * grain(cell, index), y + 0.2 + 0.6 * grain(cell, index + 9)];
    return [...project(atX, atY, terrain.surface(atX, atY)), 0.6 + 0.6 * grain(cell, index + 20)];
  });
  for (const point of points.sort((a, b) => a[1] - b[1])) paint(...point);
}

/** A spike with a lit and a shaded half. */
export function peak(context, across, down, halfWidth, height, color) {
  for (const [side, light] of [
    [-1, 1.15],
    [1, 0.78],
  ]) {
    context.beginPath();
    context.moveTo(across, down - height);
    context.lineTo(across + side * halfWidth, down);
    context.lineTo(across, down + halfWidth * 0.4);
    context.fillStyle = shade(color, light);
    context.fill();
  }
}

function dash(context, across, down, length, color) {
  context.fillStyle = color;
  context.fillRect(across - length / 2, down, length, 0.9);
}

const streaks = (count, length, light) => (context, terrain, x, y, color) =>
  scatter(terrain, x, y, count, (across, down, size) =>
    dash(context, across, down, length * size, shade(color, light)),
  );

function rails(context, terrain, x, y, color) {
  const middle = [x + 0.5, y + 0.5];
  const isRail = (dx, dy) => terrain.land[cellAt(x + dx, y + dy)] === terrain.land[cellAt(x, y)];
  const straight = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ].filter((step) => isRail(...step));
  const slanted = [
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ].filter(([dx, dy]) => isRail(dx, dy) && !isRail(dx, 0) && !isRail(0, dy));
  for (const [dx, dy] of [...straight, ...slanted]) {
    const ends = [middle, [middle[0] + dx * 0.49, middle[1] + dy * 0.49]];
    const line = ends.map((end) => [...end, terrain.surface(...end)]);
    strokeLine(context, line, shade(color, 0.6), 7, [1.5, 3]);
    strokeLine(context, line, shade(color, 1.6), 1.2);
  }
}

const TEXTURES = {
  Water: streaks(1, 9, 1.22),
  Ice: streaks(1, 12, 1.12),
  Rough: streaks(4, 3, 0.78),
  Weeds: streaks(5, 6, 1.35),
  Railroad: rails,
  Rock: (context, terrain, x, y, color) =>
    scatter(terrain, x, y, 2, (across, down, size) =>
      peak(context, across, down, 8 * size, 7 * size, color),
    ),
};
