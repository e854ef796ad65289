// Going to a moment or a subject: the turn, the selection, the map and the panel move together.

/** The next of the sorted turns after `turn`, or else the first. */
export const nextTurn = (turns, turn) => turns.find((each) => each > turn) ?? turns[0];

export class Navigation {
  constructor(playback, recording, map) {
    Object.assign(this, { playback, recording, map });
  }

  /** Pauses on one of a moment's turns, with what it is about selected. */
  toMoment(moment, turn) {
    this.playback.stopAt(turn);
    const subject = moment.each?.[moment.turns.indexOf(turn)] ?? moment.of;
    if (subject) this.select(...subject);
  }

  /** Selects by a kind of subject and its name. Returns whether the run has such a thing. */
  select(kind, name) {
    const { playback, recording } = this;
    const found = this.#find(kind, String(name));
    if (!found) return false;
    if (kind === "object") {
      playback.select({
        object: found,
        team: recording.teams.get(found.get("team", playback.turn)),
      });
    } else {
      playback.select({ [kind === "ai_trigger" ? "trigger" : kind]: found });
    }
    this.map.showSelection();
    return true;
  }

  /** Selects a team, and moves in time if it does not exist now. */
  toTeam(team) {
    if (!team.existsAt(this.playback.turn)) {
      this.playback.seek((team.history.find(({ line }) => line !== null) ?? team).from);
    }
    this.select("team", team.id);
  }

  #find(kind, name) {
    const { playback, recording } = this;
    if (kind === "team") return recording.findTeam(name, playback.turn);
    if (kind === "object") return recording.object(name);
    if (kind === "house") return recording.houses.get(name);
    return recording.findTrigger(kind, name);
  }
}
