// The fields of a team, an object or a house over time. Any turn is a binary search away.

/** The position of the last of the sorted `turns` that is not after `turn`, or -1. */
export function indexAt(turns, turn) {
  let low = 0;
  let high = turns.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (turns[middle] <= turn) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

const NO_CHANGES = { turns: [], values: [] };

export class Track {
  #series = new Map();

  constructor(id) {
    this.id = id;
  }

  /** By field: the turns since it last changed, its new value, and so on. */
  extend(changes) {
    for (const [field, list] of Object.entries(changes)) {
      if (!this.#series.has(field)) this.#series.set(field, { turns: [], values: [] });
      const { turns, values } = this.#series.get(field);
      for (let index = 0; index < list.length; index += 2) {
        turns.push((turns.at(-1) ?? 0) + list[index]);
        values.push(list[index + 1]);
      }
    }
    const { turns, values } = this.series("state");
    this.from = turns[0];
    /** The turn on which it ended or was gone. */
    this.until = ["ended", "gone"].includes(values.at(-1)) ? turns.at(-1) : Infinity;
  }

  /** The turns on which a field changed, and what to. */
  series(field) {
    return this.#series.get(field) ?? NO_CHANGES;
  }

  values(field) {
    return this.series(field).values;
  }

  get(field, turn) {
    const { turns, values } = this.series(field);
    return values[indexAt(turns, turn)] ?? null;
  }

  /** The turn on which a field last changed, or -Infinity. */
  since(field, turn) {
    const { turns } = this.series(field);
    return turns[indexAt(turns, turn)] ?? -Infinity;
  }

  existsAt(turn) {
    return this.from <= turn && turn < this.until;
  }
}
