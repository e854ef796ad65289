// The tracks of a run, with the definitions that they name.

import { Track } from "track.js";

const byItsId = (items) => new Map(items.map((item) => [item.id, item]));
const same = (a, b) => a.toLowerCase() === b.trim().toLowerCase();

class Team extends Track {
  /** Every object that was ever a member. */
  roster = new Set();
  #history;

  constructor(id, lastTurn) {
    super(id);
    this.lastTurn = lastTurn;
  }

  membersAt(turn) {
    return [...this.roster].filter((object) => object.get("team", turn) === this.id);
  }

  /** Its life, cut wherever its state, script or line changed. */
  get history() {
    return (this.#history ??= this.#stretches(this.lastTurn));
  }

  #stretches(lastTurn) {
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

  /** By line, the turns on which it began that line of a script. */
  visits(script) {
    const turns = script.lines.map(() => []);
    let before = {};
    for (const { from, script: id, line } of this.history) {
      const isNew = id !== before.script || line !== before.line;
      if (isNew && id === script.id) turns[line]?.push(from);
      if (before.script === script.id && id !== script.id) {
        // Change script is left on the turn it begins, so no record has the team on it.
        const changes = script.lines.flatMap((each, number) =>
          each.changesScript ? [number] : [],
        );
        turns[changes.find((number) => number > (before.line ?? -1)) ?? changes[0]]?.push(from);
      }
      before = { script: id, line };
    }
    return turns;
  }
}

export class Recording {
  teams = new Map();
  houses = new Map();
  objects = [];
  ground = new Track("");
  #objectsByName = new Map();

  constructor(run, batches) {
    this.run = run;
    this.lastTurn = run.lastTurn;
    this.objectTypes = byItsId(run.objectTypes);
    this.scripts = byItsId(run.scripts);
    for (const { id, color } of run.houses) {
      this.houses.set(id, Object.assign(new Track(id), { color }));
    }
    for (const batch of batches) {
      for (const [kind, id, changes] of JSON.parse(batch)) this.#track(kind, id).extend(changes);
    }
    this.#indexObjects();
    this.#describeTeams();
    this.triggers = [
      ...run.triggers.map((each) => ({ ...each, kind: "trigger", firings: [] })),
      ...run.aiTriggers.map((each) => ({ ...each, kind: "ai_trigger", firings: [] })),
    ];
    this.moments = [...run.moments, ...this.#teamMoments(), ...this.#buildings()];
    this.moments.sort((a, b) => a.turns[0] - b.turns[0]);
    this.#attachFirings();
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

  /** By ID, or else the one of a TeamType's ID or editor name that is nearest to the turn. */
  findTeam(text, turn = 0) {
    const teams = [...this.teams.values()];
    const gap = (team) => Math.max(team.from - turn, turn + 1 - team.until, 0);
    const nearest = (test) => teams.filter(test).sort((a, b) => gap(a) - gap(b))[0];
    return (
      this.teams.get(text) ??
      nearest(({ id }) => same(id, text)) ??
      nearest(({ type }) => same(type.id, text)) ??
      nearest(({ type }) => type.name && same(type.name, text))
    );
  }

  /** By ID or editor name. `kind` is `trigger` or `ai_trigger`. */
  findTrigger(kind, text) {
    const ofKind = this.triggers.filter((each) => each.kind === kind);
    return ofKind.find(({ id }) => same(id, text)) ?? ofKind.find(({ name }) => same(name, text));
  }

  #track(kind, id) {
    if (kind === "ground") return this.ground;
    if (kind === "house") return this.houses.get(id);
    const tracks = kind === "team" ? this.teams : this.#objectsByName;
    if (!tracks.has(id)) {
      const track = kind === "team" ? new Team(id, this.lastTurn) : new Track(id);
      if (kind === "object") track.serial = this.objects.push(track);
      tracks.set(id, track);
    }
    return tracks.get(id);
  }

  #indexObjects() {
    for (const object of this.objects) {
      for (const name of object.values("name")) this.#objectsByName.set(name, object);
      for (const team of object.values("team")) this.teams.get(team)?.roster.add(object);
    }
  }

  #describeTeams() {
    const types = byItsId(this.run.teamTypes);
    for (const standing of this.run.standings) {
      const team = this.teams.get(standing.id);
      team.standing = standing;
      team.type = types.get(standing.type);
      team.house = team.get("house", team.from);
    }
  }

  #teamMoments() {
    const teams = [...this.teams.values()];
    const moment = (team, turn, text, why) => {
      const subject = team.type.name ? `${team.type.id} "${team.type.name}"` : team.type.id;
      return { kind: "team", subject, text, why, turn, of: ["team", team.id] };
    };
    const ended = teams.filter((team) => team.until < Infinity).sort((a, b) => a.until - b.until);
    return merged([
      ...teams.map((team) => moment(team, team.from, `is raised for ${team.house}`)),
      ...ended.map((team) => moment(team, team.until, `ends ${team.standing.verdict}`)),
    ]);
  }

  #buildings() {
    const built = this.objects.flatMap((object) => {
      const { turns, values } = object.series("state");
      const turn = turns[values.indexOf("active")];
      const type = turn > 0 && this.typeOf(object, turn);
      if (type?.kind !== "structure") return [];
      const text = `gains ${type.id}${type.name ? ` "${type.name}"` : ""}`;
      const subject = object.get("house", turn);
      return [{ kind: "base", subject, text, turn, of: ["object", object.id] }];
    });
    return merged(built.sort((a, b) => a.turn - b.turn));
  }

  #attachFirings() {
    const triggers = new Map(this.triggers.map((each) => [`${each.kind},${each.id}`, each]));
    for (const moment of this.moments.filter(({ kind }) => kind === "trigger")) {
      const trigger = triggers.get(moment.of.join());
      trigger.firings.push(moment);
      moment.actions = trigger.actions.map(({ text }) => text);
    }
  }
}

/** Moments with the same words become one, with a turn and a subject for each time. */
function merged(singles) {
  const moments = new Map();
  for (const { turn, of, ...words } of singles) {
    const key = JSON.stringify(words);
    if (!moments.has(key)) moments.set(key, { ...words, turns: [], each: [] });
    moments.get(key).turns.push(turn);
    moments.get(key).each.push(of);
  }
  return [...moments.values()];
}
