// A team's or an object's fields over time. Any turn is a binary search away.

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

  constructor(id, firstTurn) {
    this.id = id;
    this.from = firstTurn;
    /** The turn on which it ended or was gone. */
    this.until = Infinity;
  }

  add({ turn, event, id, ...fields }) {
    for (const field in fields) {
      if (!this.#series.has(field)) this.#series.set(field, { turns: [], values: [] });
      const series = this.#series.get(field);
      series.turns.push(turn);
      series.values.push(fields[field]);
    }
    if (fields.state === "ended" || fields.state === "gone") this.until = turn;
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
