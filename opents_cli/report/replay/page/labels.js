// Words on the map, which keep their size at any zoom.

import { font } from "dom.js";
import { heightOf } from "objects.js";
import { project, strokePath } from "iso.js";
import { INK, STRAY } from "palette.js";
import { locate } from "poses.js";
import { xyOf } from "terrain.js";

const LEAST_ZOOM_FOR_NAMES = 0.6;
const MOST_NAMED_OBJECTS = 12;
const TAG_HEIGHT = 15;

export class Labels {
  /** The boxes of the tags so far: a tag that would cover one is left out. */
  #taken = [];

  constructor(context, frame, viewport) {
    Object.assign(this, { context, frame, size: viewport.size });
    const place = viewport.placer();
    this.onScreen = (position) => place(project(...position));
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.font = font(10.5);
  }

  /** The most wanted come first. */
  draw(withWaypoints) {
    const { frame } = this;
    if (frame.team) this.#aims();
    const isNear = frame.zoom >= LEAST_ZOOM_FOR_NAMES;
    const few = frame.poses.size <= MOST_NAMED_OBJECTS;
    const mobile = [...frame.poses.values()].filter((pose) => pose.type.kind !== "structure");
    if (withWaypoints) this.#waypoints();
    if (isNear)
      for (const pose of new Set([...frame.selected, ...(few ? mobile : [])])) this.#name(pose);
    if (isNear) this.#roofs();
    if (frame.terrain.isGrid) this.#axes();
  }

  #tag(text, [x, y], color, background) {
    const { context, size } = this;
    if (x < -80 || y < -20 || x > size[0] + 80 || y > size[1] + 20) return false;
    const width = Math.max(context.measureText(text).width + 8, TAG_HEIGHT);
    const covers = (other) =>
      Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < TAG_HEIGHT;
    if (this.#taken.some(covers)) return false;
    this.#taken.push({ x, y, width });
    context.beginPath();
    context.roundRect(x - width / 2, y - TAG_HEIGHT / 2, width, TAG_HEIGHT, 4);
    context.fillStyle = background;
    context.fill();
    context.fillStyle = color;
    context.fillText(text, x, y + 0.5);
    return true;
  }

  #aims() {
    const { team, time, zoom } = this.frame;
    for (const field of ["target", "center"]) {
      const position = locate(this.frame, team.get(field, time));
      if (!position) continue;
      const [x, y] = this.onScreen(position);
      const below = y + 12 + 11 * zoom;
      this.#tag(field, [x, below], INK, STRAY) || this.#tag(field, [x, below + 17], INK, STRAY);
    }
  }

  #name({ object, type, position: [x, y, level] }) {
    const [across, down] = this.onScreen([x, y, level + heightOf(type) + 0.8]);
    this.#tag(object.get("name", this.frame.time), [across, down - 9], "#e3e9f0", "#0d1117e0");
  }

  #waypoints() {
    const { context } = this;
    const { terrain, time, zoom } = this.frame;
    const byCell = new Map();
    for (const [number, cell] of terrain.waypoints)
      byCell.set(cell, [...(byCell.get(cell) ?? []), number]);
    const pole = 12 + 10 * Math.min(zoom, 1.5);
    for (const [cell, numbers] of byCell) {
      const [x, y] = this.onScreen(terrain.spot(...xyOf(cell), time));
      context.beginPath();
      context.ellipse(x, y, 2.4, 1.4, 0, 0, 7);
      if (this.#tag(numbers.join(", "), [x, y - pole], "#ffffff", "#2a4fb8")) {
        context.beginPath();
        context.ellipse(x, y, 2.4, 1.4, 0, -Math.PI / 2, 1.5 * Math.PI);
        context.lineTo(x, y - pole + TAG_HEIGHT / 2);
      }
      strokePath(context, terrain.snow ? "#2a4fb8" : "#dbe6ff", 1.2);
    }
  }

  #roofs() {
    const { context, frame } = this;
    context.font = font(9.5, 700);
    context.fillStyle = "#ffffff";
    context.strokeStyle = INK;
    context.lineWidth = 3;
    for (const {
      type,
      position: [x, y, level],
    } of frame.poses.values()) {
      const room = Math.min(type.width, type.depth) * 40 * frame.zoom;
      if (type.kind !== "structure" || type.flat || context.measureText(type.id).width > room)
        continue;
      const point = this.onScreen([x, y, level + heightOf(type)]);
      context.strokeText(type.id, ...point);
      context.fillText(type.id, ...point);
    }
  }

  /** A grid is written in columns and rows, so its near edges are numbered. */
  #axes() {
    const { context } = this;
    const { terrain, zoom } = this.frame;
    const every = [1, 2, 5, 10, 20, 50].find((step) => step * zoom >= 0.7) ?? 100;
    const out = 0.25 + 0.35 / zoom;
    context.font = font(10, 400);
    context.fillStyle = "#93a1b1";
    for (let x = 0; x < terrain.columns; x += every) {
      context.fillText(x, ...this.onScreen([x + 0.5, terrain.rows + out, -0.7]));
    }
    for (let y = 0; y < terrain.rows; y += every) {
      context.fillText(y, ...this.onScreen([terrain.columns + out, y + 0.5, -0.7]));
    }
  }
}
