// Tiberium, which grows and is harvested, and so is drawn afresh over the ground.

import { peak } from "cells.js";
import { project } from "iso.js";
import { grain, shade } from "palette.js";
import { CORNERS, xyOf } from "terrain.js";
import { indexAt } from "track.js";

const FULL_GROWN = 11;
const LEAST_ZOOM_FOR_CRYSTALS = 0.5;
/** From the thinnest to the richest. Cells of one shade are filled at one stroke. */
const OPACITIES = ["50", "80", "b0"];

export class Tiberium {
  /** By cell: its outline, the turns on which it changed, and its [slot, stage] or null. */
  #cells = new Map();

  constructor(types, terrain, ground) {
    this.types = types;
    const { turns, values } = ground.series("tiberium");
    values.forEach((changes, index) => {
      for (const [cell, ...deposit] of changes) {
        if (!this.#cells.has(cell)) this.#cells.set(cell, newCell(terrain, cell));
        this.#cells.get(cell).turns.push(turns[index]);
        this.#cells.get(cell).deposits.push(deposit.length ? deposit : null);
      }
    });
  }

  /** What the cell holds in words, or nothing. */
  describe(cell, turn) {
    const deposit = this.#cells.has(cell) && depositAt(this.#cells.get(cell), turn);
    return deposit && `${this.types[deposit[0]].id || "Tiberium"} at stage ${deposit[1]}`;
  }

  /** `shows` says whether a point of the picture is in view. */
  draw(context, { time, zoom }, shows) {
    const fills = new Map();
    const grown = [];
    for (const each of this.#cells.values()) {
      const deposit = shows(each.outline[0]) && depositAt(each, time);
      if (!deposit) continue;
      const [color, ripeness] = [this.types[deposit[0]].color, deposit[1] / (FULL_GROWN + 1)];
      const fill = shade(color, 0.7) + OPACITIES[Math.floor(ripeness * OPACITIES.length)];
      if (!fills.has(fill)) fills.set(fill, new Path2D());
      each.outline.forEach((corner, n) => fills.get(fill)[n ? "lineTo" : "moveTo"](...corner));
      if (zoom >= LEAST_ZOOM_FOR_CRYSTALS) grown.push([each, color, ripeness]);
    }
    for (const [fill, path] of fills) {
      context.fillStyle = fill;
      context.fill(path);
    }
    for (const [{ crystals }, color, ripeness] of grown) {
      for (const [across, down] of crystals.slice(0, 1 + ripeness * crystals.length)) {
        peak(context, across, down, 1.5 + 1.5 * ripeness, 3 + 6 * ripeness, color);
      }
    }
  }
}

const depositAt = ({ turns, deposits }, turn) => deposits[indexAt(turns, turn)];

function newCell(terrain, cell) {
  const [x, y] = xyOf(cell);
  const levels = terrain.corners(x, y);
  const crystals = [0, 1, 2, 3].map((n) => {
    const [atX, atY] = [x + 0.2 + 0.6 * grain(cell, n), y + 0.2 + 0.6 * grain(cell, n + 9)];
    return project(atX, atY, terrain.surface(atX, atY));
  });
  const outline = CORNERS.map(([dx, dy], n) => project(x + dx, y + dy, levels[n]));
  return { outline, crystals, turns: [], deposits: [] };
}
