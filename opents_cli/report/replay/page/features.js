// Trees, walls and bridges.

import { peak } from "cells.js";
import { fillCircle, prism, project, rectangle, strokeLine } from "iso.js";
import { grain, shade } from "palette.js";
import { STRIDE, xyOf } from "terrain.js";

const BRIDGE_WIDTH = 3;

export function paintFeature(context, terrain, feature, light = 1) {
  const [x, y] = xyOf(feature.cell);
  const joins = (step) =>
    terrain.featuresAt(feature.cell + step).some((other) => other.kind === feature.kind);
  const site = { x, y, cell: feature.cell, level: terrain.surface(x + 0.5, y + 0.5), joins };
  PAINTERS[feature.kind](context, terrain, site, light);
}

const tree =
  (fullSize) =>
  (context, terrain, { x, y, cell, level }, light) => {
    const size = fullSize * (0.85 + 0.3 * grain(cell));
    const [across, down] = project(x + 0.5, y + 0.5, level);
    const green = shade(terrain.snow ? "#3d6660" : "#35633b", light * (0.9 + 0.2 * grain(cell, 1)));
    fillCircle(context, [x + 0.56, y + 0.48, level], 0.3 * size, "#00000030");
    context.fillStyle = shade("#4a3828", light);
    context.fillRect(across - 1.2, down - 6, 2.4, 7);
    peak(context, across, down - 6 * size, 10 * size, 17 * size, green);
    peak(context, across, down - 15 * size, 7 * size, 14 * size, shade(green, 1.12));
  };

function wall(context, terrain, { x, y, level, joins }, light) {
  const color = shade("#b9b6ad", light);
  const block = (left, top, width, depth, height) =>
    prism(context, rectangle(x + left, y + top, width, depth), level, level + height, color);
  if (joins(-1)) block(0, 0.38, 0.35, 0.24, 0.7);
  if (joins(-STRIDE)) block(0.38, 0, 0.24, 0.35, 0.7);
  block(0.32, 0.32, 0.36, 0.36, 0.85);
  if (joins(1)) block(0.68, 0.38, 0.34, 0.24, 0.7);
  if (joins(STRIDE)) block(0.38, 0.68, 0.24, 0.34, 0.7);
}

/** A piece of roadway, with a rail on each side that the bridge does not go on from. */
function roadway(context, { x, y, joins }, level, color) {
  const outline = rectangle(x - 0.02, y - 0.02, 1.04, 1.04);
  prism(context, outline, level - 0.4, level, color);
  const inColumn = [-3, -2, -1, 0, 1, 2, 3].filter((count) => joins(count * STRIDE));
  const runsAlongX = inColumn.length === BRIDGE_WIDTH;
  [-STRIDE, 1, STRIDE, -1].forEach((step, side) => {
    if (joins(step) || runsAlongX === (Math.abs(step) === 1)) return;
    const ends = [outline[side], outline[(side + 1) % 4]].map((end) => [...end, level + 0.1]);
    strokeLine(context, ends, shade(color, 1.35), 2.5);
  });
}

function deck(context, terrain, site, light) {
  const { x, y, cell, level, joins } = site;
  const top = terrain.deck[cell];
  if ((x + y) % 3 === 0 && !(joins(1) && joins(STRIDE))) {
    prism(context, rectangle(x + 0.5, y + 0.5, 0.34, 0.34), level, top, shade("#9a958b", light));
  }
  roadway(context, site, top, shade("#a39a88", light));
}

function pontoon(context, terrain, site, light) {
  roadway(context, site, site.level + 0.2, shade("#9b8261", light));
}

const PAINTERS = { tree: tree(1), sapling: tree(0.8), wall, deck, pontoon };
