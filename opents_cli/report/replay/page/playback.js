// What the whole page shares: the moment on show, the speed and the selection.

import { clamp } from "dom.js";

export const TURNS_A_SECOND = 15;
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

export function clockText(turn) {
  const seconds = Math.floor(turn / TURNS_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Playback {
  /** In turns, with a fraction while it plays. */
  time = 0;
  playing = false;
  team = null;
  object = null;
  trigger = null;
  house = null;
  #listeners = [];
  #frame = 0;

  constructor(lastTurn) {
    this.lastTurn = lastTurn;
    this.speed = lastTurn > 5000 ? 8 : 2;
  }

  get turn() {
    return Math.floor(this.time);
  }

  onChange(listener) {
    this.#listeners.push(listener);
  }

  seek(turn) {
    this.time = clamp(Math.round(turn), 0, this.lastTurn);
    this.#announce();
  }

  /** Pauses there. */
  stopAt(turn) {
    this.playing = false;
    cancelAnimationFrame(this.#frame);
    this.seek(turn);
  }

  select({ team = null, object = null, trigger = null, house = null }) {
    Object.assign(this, { team, object, trigger, house });
    this.#announce();
  }

  setSpeed(speed) {
    this.speed = speed;
    this.#announce();
  }

  togglePlay() {
    if (this.playing) return this.stopAt(this.turn);
    this.playing = true;
    this.seek(this.turn === this.lastTurn ? 0 : this.turn);
    this.#playOn(performance.now());
  }

  #playOn(before) {
    this.#frame = requestAnimationFrame((now) => {
      // A hidden tab gets no frames, and should not leap ahead when it is shown again.
      const seconds = clamp((now - before) / 1000, 0, 0.25);
      this.time += seconds * TURNS_A_SECOND * this.speed;
      if (this.time >= this.lastTurn) return this.stopAt(this.lastTurn);
      this.#announce();
      this.#playOn(now);
    });
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }
}
