// Which part of the picture is on the screen.

import { clamp } from "dom.js";

const MOST_ZOOM = 4;
/** The buttons lie over the top of the map, and the readout over its foot. */
const TOOLS_HEIGHT = 36;
const LEAST_ZOOM = 0.02;

export class Viewport {
  /** The point of the picture in the middle of the screen. */
  center = [0, 0];
  zoom = 1;

  constructor(canvas) {
    this.canvas = canvas;
  }

  get size() {
    return [this.canvas.clientWidth, this.canvas.clientHeight];
  }

  /** A function from the picture to the screen, good until the view changes. */
  placer() {
    const [left, top] = this.toPicture(0, 0);
    return ([across, down]) => [(across - left) * this.zoom, (down - top) * this.zoom];
  }

  toPicture(x, y) {
    const [width, height] = this.size;
    return [
      this.center[0] + (x - width / 2) / this.zoom,
      this.center[1] + (y - height / 2) / this.zoom,
    ];
  }

  /** Makes a context draw in the picture's coordinates. */
  apply(context) {
    const [left, top] = this.toPicture(0, 0);
    context.scale(this.zoom, this.zoom);
    context.translate(-left, -top);
  }

  pan(dx, dy) {
    this.center = [this.center[0] - dx / this.zoom, this.center[1] - dy / this.zoom];
  }

  /** Keeps still the point of the screen that is given. */
  zoomBy(factor, [x, y] = this.size.map((side) => side / 2)) {
    const before = this.toPicture(x, y);
    this.zoom = clamp(this.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    const after = this.toPicture(x, y);
    this.center = this.center.map((value, axis) => value + before[axis] - after[axis]);
  }

  /** Shows every point, with a margin in the picture's pixels. */
  frame(points, margin, mostZoom) {
    const ranges = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis]);
      return [Math.min(...values) - margin, Math.max(...values) + margin];
    });
    const room = [this.size[0], this.size[1] - 2 * TOOLS_HEIGHT];
    const fits = room.map((side, axis) => side / (ranges[axis][1] - ranges[axis][0]));
    this.center = ranges.map(([low, high]) => (low + high) / 2);
    this.zoom = clamp(Math.min(...fits), LEAST_ZOOM, mostZoom);
  }
}
