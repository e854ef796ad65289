// The shape of the ground. Positions are in cells across and down, and in levels up.

import { indexAt } from "track.js";

export const STRIDE = 512;
export const PLAYABLE = 2;
export const LEPTONS = 256;
export const LEPTONS_A_LEVEL = 104;

export const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const isSteep = (ramp) => ramp >= 13 && ramp <= 16;

export const cellAt = (x, y) => Math.floor(y) * STRIDE + Math.floor(x);
export const xyOf = (cell) => [cell % STRIDE, Math.floor(cell / STRIDE)];

export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export const stands = (feature, turn) => feature.flips.filter((at) => at <= turn).length % 2 === 0;

export class Terrain {
  /** By cell: walls, trees and bridges, each with the turns on which it `flips` to down or up. */
  features = new Map();
  #areaTurns = [-1];

  constructor(described, ground) {
    Object.assign(this, described, { features: this.features });
    for (const table of ["land", "height", "ramp", "deck"]) this[table] = bytesOf(described[table]);
    this.areas = [bytesOf(described.area)];
    this.top = this.height.reduce((a, b) => Math.max(a, b));
    this.bare = this.land.slice();
    for (const [cell, land] of described.beneathTiberium) this.land[cell] = this.bare[cell] = land;
    for (const { cell, kind, name, bare, down } of described.features) {
      const flips = down ? [-1] : [];
      this.features.set(cell, [...this.featuresAt(cell), { cell, kind, name, flips }]);
      if (bare !== this.land[cell]) this.bare[cell] = bare;
    }
    const { turns, values } = ground.series("flipped");
    values.forEach((cells, index) => {
      // Only a wall can come to stand where the map has nothing.
      for (const cell of cells.filter((each) => !this.features.has(each))) {
        this.features.set(cell, [{ cell, kind: "wall", name: "wall", flips: [-1] }]);
      }
      for (const feature of cells.flatMap((cell) => this.featuresAt(cell))) {
        feature.flips.push(turns[index]);
      }
    });
    this.#areaTurns.push(...ground.series("area").turns);
    this.areas.push(...ground.values("area").map(bytesOf));
  }

  featuresAt(cell) {
    return this.features.get(cell) ?? [];
  }

  standingAt(cell, turn) {
    return this.featuresAt(cell).filter((feature) => stands(feature, turn));
  }

  /** Which of `areas` is in force. */
  areaIndex(turn) {
    return indexAt(this.#areaTurns, turn);
  }

  has(x, y) {
    return x >= 0 && y >= 0 && x < this.columns && y < this.rows && this.areas[0][cellAt(x, y)] > 0;
  }

  /** A cell's corners, clockwise from the top of the screen. A ramp rises to meet its neighbours. */
  corners(x, y) {
    const cell = cellAt(x, y);
    const level = this.height[cell];
    if (!this.ramp[cell]) return [level, level, level, level];
    const highest = level + (isSteep(this.ramp[cell]) ? 2 : 1);
    return CORNERS.map(([across, down]) => {
      const touching = CORNERS.map(([dx, dy]) => cellAt(x + across - dx, y + down - dy));
      return Math.max(...touching.map((each) => this.height[each]).filter((h) => h <= highest));
    });
  }

  surface(x, y) {
    if (!this.has(x, y)) return 0;
    const [top, right, bottom, left] = this.corners(Math.floor(x), Math.floor(y));
    const [u, v] = [x % 1, y % 1];
    return (top * (1 - u) + right * u) * (1 - v) + (left * (1 - u) + bottom * u) * v;
  }

  /** The middle of a cell as a place to go to, which is on the bridge if one stands there. */
  spot(x, y, turn) {
    const cell = cellAt(x, y);
    const spanned = this.standingAt(cell, turn).some((each) => each.kind === "deck");
    return [x + 0.5, y + 0.5, spanned ? this.deck[cell] : this.surface(x + 0.5, y + 0.5)];
  }

  /** The cell that is seen at a point of level 0: higher ground in front can cover it. */
  cellSeenAt(x, y) {
    for (let level = this.top + 2; level >= 0; level -= 0.25) {
      const [atX, atY] = [x + level / 2, y + level / 2];
      if (this.has(atX, atY) && this.surface(atX, atY) >= level) return cellAt(atX, atY);
    }
    return null;
  }

  describe(cell, turn, tiberium) {
    const standing = this.standingAt(cell, turn);
    const isBare = standing.length < this.featuresAt(cell).length;
    const waypoints = this.waypoints.filter(([, at]) => at === cell);
    return [
      `[${xyOf(cell).join(", ")}]`,
      tiberium || this.landNames[(isBare ? this.bare : this.land)[cell]],
      `height ${this.height[cell]}`,
      ...(this.ramp[cell] ? ["ramp"] : []),
      ...standing.map((feature) => feature.name),
      ...waypoints.map(([number]) => `waypoint ${number}`),
      ...(this.areas[this.areaIndex(turn)][cell] === PLAYABLE ? [] : ["outside the playable area"]),
    ].join(" · ");
  }
}
