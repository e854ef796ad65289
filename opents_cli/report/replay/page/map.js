// The map: draws the moment on show, and answers the pointer.

import { byId, freshContext, offerTips } from "dom.js";
import { paintFeature } from "features.js";
import { drawObject, heightOf } from "objects.js";
import { Ground } from "ground.js";
import { drawAims, drawBursts, drawSelection, drawTunnels } from "guides.js";
import { objectCard } from "selection.js";
import { project, unproject } from "iso.js";
import { Labels } from "labels.js";
import { locate, poseOf, posesAt } from "poses.js";
import { PLAYABLE, stands, xyOf } from "terrain.js";
import { Tiberium } from "tiberium.js";
import { Viewport } from "viewport.js";

const CLICK_SLACK = 4;
const PICK_RADIUS = 9;

export class MapView {
  following = false;
  withWaypoints = true;
  /** Whether the view is still the whole map, which then goes on fitting a resized window. */
  #fitted = true;
  #redrawing = false;

  constructor(playback, recording, terrain) {
    Object.assign(this, { playback, recording, terrain, canvas: byId("map") });
    this.viewport = new Viewport(this.canvas);
    this.tiberium = new Tiberium(recording.run.tiberiumTypes, terrain, recording.ground);
    this.ground = new Ground(terrain);
    this.changing = [...terrain.features.values()].flat().filter((each) => each.flips.length);
    this.outline = playableOutline(terrain);
    this.#listen();
    this.fit();
    playback.onChange(() => this.draw());
    new ResizeObserver(() => (this.#fitted ? this.fit() : this.draw())).observe(this.canvas);
  }

  fit() {
    this.viewport.frame(this.outline, 30, 2.5);
    this.#fitted = true;
    this.#drawSoon();
  }

  zoomBy(factor, around) {
    this.viewport.zoomBy(factor, around);
    this.#moved();
  }

  pan(dx, dy) {
    this.following = false;
    this.viewport.pan(dx, dy);
    this.#moved();
  }

  /** Pans, and names the cell that comes to the middle. */
  step(dx, dy) {
    this.pan(dx, dy);
    const [width, height] = this.viewport.size;
    this.#readCell({ offsetX: width / 2, offsetY: height / 2 });
  }

  /** Selects the next or the previous of the objects in view. */
  selectNext(step) {
    const objects = this.#visible(this.#frame(), 0).map(({ object }) => object);
    const index = objects.indexOf(this.playback.object);
    this.#select(objects.at(index < 0 ? Math.min(step, 0) : (index + step) % objects.length));
  }

  toggle(setting) {
    this[setting] = !this[setting];
    this.#drawSoon();
  }

  /** Closes in on the selection and where it is going, unless the whole map is already readable. */
  showSelection() {
    const frame = this.#frame();
    const target = frame.team && locate(frame, frame.team.get("target", frame.time));
    const members = frame.selected.map((pose) => project(...pose.position));
    const { object, turn } = this.playback;
    if (object?.until === turn && object.get("at", turn - 1)) {
      members.push(project(...poseOf(this.recording, this.terrain, object, turn - 1).position));
    }
    if (members.length === 0 || (this.#fitted && this.viewport.zoom > 0.6)) return;
    this.viewport.frame(target ? [...members, project(...target)] : members, 130, 1);
    if (this.viewport.zoom < 0.35) this.viewport.frame(members, 130, 0.7);
    this.#moved();
  }

  draw() {
    const { viewport, terrain } = this;
    const frame = (this.frame = this.#frame());
    if (this.following) this.#follow(frame);
    byId("follow").setAttribute("aria-pressed", this.following);
    byId("waypoints").setAttribute("aria-pressed", this.withWaypoints);
    const context = freshContext(this.canvas);
    this.ground.draw(context, viewport, frame.time);
    context.save();
    viewport.apply(context);
    context.lineJoin = "round";
    this.tiberium.draw(context, frame, this.#inView(60));
    for (const feature of this.changing) {
      if (stands(feature, frame.time)) paintFeature(context, terrain, feature);
    }
    drawTunnels(context, frame);
    drawSelection(context, frame);
    for (const pose of this.#visible(frame, 150)) drawObject(context, pose, frame.zoom);
    drawAims(context, frame);
    drawBursts(context, frame);
    context.restore();
    new Labels(context, frame, viewport).draw(this.withWaypoints);
  }

  #frame() {
    const { recording, terrain } = this;
    const { time, team, object } = this.playback;
    const poses = posesAt(recording, terrain, time);
    const chosen = new Set([...(team?.membersAt(time) ?? []), object]);
    const selected = [...chosen].map((each) => poses.get(each)).filter(Boolean);
    const alive = team?.existsAt(time) ? team : null;
    return { recording, terrain, time, poses, selected, team: alive, zoom: this.viewport.zoom };
  }

  /** A test of whether a point of the picture is on the screen, or within a margin of it. */
  #inView(margin) {
    const [left, top] = this.viewport.toPicture(0, 0);
    const [right, bottom] = this.viewport.toPicture(...this.viewport.size);
    const isWithin = (at, low, high) => at > low - margin && at < high + margin;
    return ([across, down]) => isWithin(across, left, right) && isWithin(down, top, bottom);
  }

  /** From the back to the front, with whatever flies last. */
  #visible({ poses }, margin) {
    const inView = this.#inView(margin);
    const shows = ({ position }) => inView(project(...position));
    const depth = ({ position: [x, y, level], ground, type }) =>
      type.flat ? 0 : x + y + (level > ground ? 2000 : 0);
    return [...poses.values()].filter(shows).sort((a, b) => depth(a) - depth(b));
  }

  #follow({ selected }) {
    if (selected.length === 0) return;
    const points = selected.map((pose) => project(...pose.position));
    const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    this.viewport.center = [mean(0), mean(1)];
    this.#fitted = false;
  }

  #moved() {
    this.#fitted = false;
    this.#drawSoon();
  }

  #drawSoon() {
    if (this.#redrawing) return;
    this.#redrawing = true;
    requestAnimationFrame(() => {
      this.#redrawing = false;
      this.draw();
    });
  }

  /** The nearest object that moves, or else a structure under the pointer. */
  #objectAt(event) {
    const [across, down] = this.viewport.toPicture(event.offsetX, event.offsetY);
    let best = { gap: Math.max(PICK_RADIUS / this.viewport.zoom, 13) };
    let structure;
    for (const {
      object,
      type,
      position: [x, y, level],
    } of this.frame.poses.values()) {
      const [middleX, middleY] = project(x, y, level + heightOf(type) / 2);
      const gap = Math.hypot(across - middleX, down - middleY);
      const [dx, dy] = unproject(across - middleX, down - middleY).map(Math.abs);
      if (type.kind !== "structure" && gap < best.gap) best = { gap, object };
      if (type.kind === "structure" && dx < type.width / 2 && dy < type.depth / 2)
        structure = object;
    }
    return best.object ?? structure;
  }

  #pick(event) {
    const object = this.#objectAt(event);
    this.#select(object);
  }

  #select(object) {
    const team = this.recording.teams.get(object?.get("team", this.playback.turn));
    this.playback.select({ team, object });
  }

  #readCell({ offsetX, offsetY }) {
    const point = this.viewport.toPicture(offsetX, offsetY);
    const cell = this.terrain.cellSeenAt(...unproject(...point));
    const { turn } = this.playback;
    byId("readout").value =
      cell === null ? "" : this.terrain.describe(cell, turn, this.tiberium.describe(cell, turn));
  }

  #listen() {
    const { canvas } = this;
    let drag = null;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button === 2) return;
      canvas.setPointerCapture(event.pointerId);
      drag = { x: event.clientX, y: event.clientY, moved: false };
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!drag) return this.#readCell(event);
      const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
      if (!drag.moved && Math.hypot(dx, dy) < CLICK_SLACK) return;
      drag = { x: event.clientX, y: event.clientY, moved: true };
      this.pan(dx, dy);
    });
    canvas.addEventListener("pointerup", (event) => drag && !drag.moved && this.#pick(event));
    canvas.addEventListener("lostpointercapture", () => (drag = null));
    canvas.addEventListener("pointerleave", () => (byId("readout").value = ""));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(2 ** (-event.deltaY / 350), [event.offsetX, event.offsetY]);
    });
    offerTips(canvas, (event) => {
      const object = this.#objectAt(event);
      return object ? objectCard(this.recording, object, this.playback.turn) : [];
    });
  }
}

/** The corners of a box round every cell that is playable at some time. */
function playableOutline(terrain) {
  const [low, high] = [
    [Infinity, Infinity],
    [-Infinity, -Infinity],
  ];
  const include = (cell) => {
    const [x, y] = xyOf(cell);
    project(x + 0.5, y + 0.5, terrain.height[cell]).forEach((value, axis) => {
      low[axis] = Math.min(low[axis], value);
      high[axis] = Math.max(high[axis], value);
    });
  };
  for (const area of terrain.areas)
    area.forEach((kind, cell) => kind === PLAYABLE && include(cell));
  if (low[0] === Infinity) terrain.areas[0].forEach((kind, cell) => kind && include(cell));
  return [low, high];
}
