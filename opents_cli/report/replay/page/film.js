// The records of a run, sorted into tracks, with the definitions that they name.

import { Track } from "track.js";

const STUCK = ["stalled", "unformed"];

const byItsId = (items) => new Map(items.map((item) => [item.id, item]));

class Team extends Track {
  /** Every object that was ever a member. */
  roster = new Set();

  membersAt(turn) {
    return [...this.roster].filter((object) => object.get("team", turn) === this.id);
  }

  /** Its life, cut wherever its state, script or line changed. */
  stretches(lastTurn) {
    const changes = ["state", "script", "script_line"].flatMap((field) => this.series(field).turns);
    const cuts = [...new Set(changes)].sort((a, b) => a - b);
    return cuts.map((from, index) => ({
      from,
      until: cuts[index + 1] ?? (from === this.until ? from : lastTurn),
      state: this.get("state", from),
      script: this.get("script", from),
      line: this.get("script_line", from),
    }));
  }

  /** The last turn on which it began a line, or a member joined or changed cell. */
  lastProgress(lastTurn) {
    const steps = this.membersAt(lastTurn).map((member) => member.since("cell", lastTurn));
    return Math.max(this.since("script_line", lastTurn), this.since("members", lastTurn), ...steps);
  }
}

export class Film {
  teams = new Map();
  objects = [];
  groundChanges = [];
  #objectsByName = new Map();

  constructor(scene, reels) {
    this.scene = scene;
    this.lastTurn = scene.lastTurn;
    this.houses = byItsId(scene.houses);
    this.objectTypes = byItsId(scene.objectTypes);
    this.scripts = byItsId(scene.scripts);
    for (const reel of reels) JSON.parse(reel).forEach((record) => this.#take(record));
    this.#introduceTeams();
    this.moments = [...scene.moments, ...this.#stalls()].sort((a, b) => a.turns[0] - b.turns[0]);
  }

  object(name) {
    return this.#objectsByName.get(name);
  }

  color(house) {
    return this.houses.get(house).color;
  }

  typeOf(object, turn) {
    return this.objectTypes.get(object.get("type", turn));
  }

  /** A script line, or undefined where the team is on none. */
  line(script, number) {
    return this.scripts.get(script)?.lines[number];
  }

  #take(record) {
    if (record.event === "ground") this.groundChanges.push(record);
    else if (record.event === "team") this.#team(record.id, record.turn).add(record);
    else this.#takeObject(record);
  }

  #team(id, turn) {
    if (!this.teams.has(id)) this.teams.set(id, new Team(id, turn));
    return this.teams.get(id);
  }

  #takeObject(record) {
    let object = this.#objectsByName.get(record.id);
    if (!object) {
      object = new Track(record.id, record.turn);
      object.serial = this.objects.push(object);
    }
    if (record.name) this.#objectsByName.set(record.name, object).set(record.id, object);
    if (record.team) this.#team(record.team, record.turn).roster.add(object);
    object.add(record);
  }

  #introduceTeams() {
    const types = byItsId(this.scene.teamTypes);
    for (const standing of this.scene.standings) {
      const team = this.teams.get(standing.id);
      team.standing = standing;
      team.type = types.get(standing.type);
      team.house = team.get("house", team.from);
      team.history = team.stretches(this.lastTurn);
    }
  }

  #stalls() {
    const stuck = [...this.teams.values()].filter((team) => STUCK.includes(team.standing.verdict));
    return stuck.map((team) => ({
      kind: "stall",
      turns: [team.lastProgress(Math.max(Math.min(this.lastTurn, team.until - 1), team.from))],
      subject: team.id,
      text: `is ${team.standing.verdict}`,
      why: team.standing.cause,
      team: team.id,
    }));
  }
}
