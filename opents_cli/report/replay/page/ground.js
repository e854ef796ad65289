// The unchanging ground, painted in square tiles that are kept for each power of two of zoom.

import { paintCell } from "cells.js";
import { paintFeature } from "features.js";
import { HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT } from "iso.js";
import { PLAYABLE, cellAt } from "terrain.js";

const TILE = 512;
const MOST_TILES = 160;
const TALLEST_FEATURE = 5;
const BORDER_LIGHT = 0.6;

export class Ground {
  #tiles = new Map();

  constructor(terrain) {
    this.terrain = terrain;
  }

  draw(context, viewport, turn) {
    const scale = 2 ** Math.ceil(Math.log2(viewport.zoom * devicePixelRatio) - 0.15);
    const side = TILE / scale;
    const [left, top] = viewport.toPicture(0, 0).map((value) => Math.floor(value / side));
    const [right, bottom] = viewport.toPicture(...viewport.size).map((value) => value / side);
    const place = viewport.placer();
    // Tiles that meet on whole pixels show no seams.
    const corner = (column, row) =>
      place([column * side, row * side]).map((at) => Math.round(at * devicePixelRatio));
    context.save();
    context.resetTransform();
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const [[x, y], [farX, farY]] = [corner(column, row), corner(column + 1, row + 1)];
        const tile = this.#tile(scale, column, row, this.terrain.areaIndex(turn));
        context.drawImage(tile, x, y, farX - x, farY - y);
      }
    }
    context.restore();
  }

  #tile(...place) {
    const key = place.join();
    const tile = this.#tiles.get(key) ?? this.#paint(...place);
    this.#tiles.delete(key);
    this.#tiles.set(key, tile);
    if (this.#tiles.size > MOST_TILES) this.#tiles.delete(this.#tiles.keys().next().value);
    return tile;
  }

  #paint(scale, column, row, areaIndex) {
    const { terrain } = this;
    const tile = Object.assign(document.createElement("canvas"), { width: TILE, height: TILE });
    const context = tile.getContext("2d");
    context.setTransform(scale, 0, 0, scale, -column * TILE, -row * TILE);
    context.lineJoin = "round";
    const side = TILE / scale;
    for (const cells of this.#rowsWithin(column * side, row * side, side)) {
      const lights = cells.map(([x, y]) =>
        terrain.areas[areaIndex][cellAt(x, y)] === PLAYABLE ? 1 : BORDER_LIGHT,
      );
      cells.forEach(([x, y], index) => paintCell(context, terrain, x, y, lights[index], scale));
      cells.forEach(([x, y], index) => {
        // What changes during the run is drawn with the objects, so that no tile is painted twice.
        for (const feature of terrain.featuresAt(cellAt(x, y))) {
          if (!feature.flips.length) paintFeature(context, terrain, feature, lights[index]);
        }
      });
    }
    return tile;
  }

  /** The cells that can show in a square of the picture, in rows from the back. */
  *#rowsWithin(left, top, side) {
    const { terrain } = this;
    const rise = (terrain.top + TALLEST_FEATURE) * LEVEL_HEIGHT;
    const last = Math.min((top + side + rise) / HALF_HEIGHT, terrain.columns + terrain.rows);
    const [least, most] = [left / HALF_WIDTH - 2, (left + side) / HALF_WIDTH + 2];
    for (let sum = Math.max(Math.floor(top / HALF_HEIGHT) - 4, 0); sum < last; sum++) {
      const cells = [];
      const end = Math.min((sum + most) / 2, sum);
      for (let x = Math.max(Math.ceil((sum + least) / 2), 0); x <= end; x++) {
        if (terrain.has(x, sum - x)) cells.push([x, sum - x]);
      }
      yield cells;
    }
  }
}
