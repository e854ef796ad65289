// The timeline: a lane for each team, worst verdict first, under a ruler and the marks.

import { button, byId, element, markCurrent, offerTips, swatch, withVerdict } from "dom.js";
import { asOneTabStop } from "keyboard.js";
import { momentText } from "story.js";
import { MARK_ORDER, Span, paintLane, paintMarks, paintRuler, stretchText } from "timeline.js";
import { indexAt } from "track.js";

const LANE_HEIGHT = 24;
const MARK_REACH = 7;
const MOST_MOMENTS_IN_A_TIP = 6;

export class Lanes {
  #rows = new Map();
  #laneOf = new Map();
  /** Only the lanes in view are painted, so hundreds cost no more than ten. */
  #inView = new Set();
  #selected = null;

  constructor(playback, recording, navigation) {
    Object.assign(this, { playback, recording, navigation, span: new Span(recording.lastTurn) });
    this.marks = recording.moments.filter(({ kind }) => MARK_ORDER.includes(kind));
    const rank = (team) => recording.run.verdicts.indexOf(team.standing.verdict);
    this.teams = [...recording.teams.values()].sort((a, b) => rank(a) - rank(b));
    const observer = new IntersectionObserver((entries) => this.#scrolled(entries));
    for (const team of this.teams) observer.observe(this.#addLane(team));
    byId("lanes").style.setProperty("--lanes", this.teams.length);
    this.#addTally();
    this.#listen();
    resizeBy(byId("grip"), byId("lanes"));
    this.filter("");
    asOneTabStop(byId("lanes"), "button");
    playback.onChange(() => this.#update());
    new ResizeObserver(() => this.#paint()).observe(byId("ruler"));
  }

  /** Keeps the teams that have every word in their ID, name, house, verdict or task force. */
  filter(text) {
    byId("filter").value = text;
    const words = text.toLowerCase().split(/\s+/);
    this.shown = this.teams.filter(({ id, type, house, standing }) => {
      const about = [id, type.id, type.name, house, standing.verdict, type.force]
        .join(" ")
        .toLowerCase();
      return words.every((word) => about.includes(word));
    });
    const none = element(
      "p",
      "faint",
      this.teams.length ? "No team matches." : "No team was raised.",
    );
    byId("lanes").replaceChildren(...this.shown.map((team) => this.#rows.get(team)));
    if (this.shown.length === 0) byId("lanes").append(none);
    byId("team-count").textContent = `${this.shown.length} of ${this.teams.length}`;
  }

  chooseNext(step) {
    const index = this.shown.indexOf(this.playback.team);
    const team = this.shown[index < 0 ? 0 : index + step];
    if (team) this.navigation.toTeam(team);
  }

  /** Stretches time round the turn on show. */
  stretch(factor, around = this.playback.time) {
    this.span.stretch(factor, around);
    this.#paint();
  }

  #addLane(team) {
    const { recording } = this;
    const { verdict, cause } = team.standing;
    const name = element("span", "name", team.type.name || team.id);
    if (team.type.name) name.append(element("span", "faint", ` ${team.id}`));
    const badge = withVerdict(element("span", "verdict", verdict), verdict);
    const label = button(
      "label",
      () => this.navigation.toTeam(team),
      swatch(recording.color(team.house)),
      name,
      badge,
    );
    label.title = `${team.id} ${verdict}: ${cause}`;
    const canvas = element("canvas");
    const row = element("div", "row lane", label, canvas);
    const marks = this.marks.filter(({ of }) => of?.[0] === "team" && of[1] === team.id);
    this.#scrubs(canvas, marks, () => this.navigation.select("team", team.id));
    offerTips(canvas, (event) => {
      const turn = Math.round(this.span.turnAt(canvas, event.offsetX));
      const stretch = team.history.findLast((each) => each.from <= turn && turn <= each.until);
      const words =
        stretch && `turns ${stretch.from} to ${stretch.until}: ${stretchText(recording, stretch)}`;
      return [...this.#tips(canvas, event, marks), ...(words ? [words] : [])];
    });
    this.#rows.set(team, row);
    this.#laneOf.set(canvas, { team, marks });
    return canvas;
  }

  #addTally() {
    for (const verdict of this.recording.run.verdicts) {
      const count = this.teams.filter((team) => team.standing.verdict === verdict).length;
      const toggle = () => this.filter(byId("filter").value === verdict ? "" : verdict);
      if (count)
        byId("tally").append(
          withVerdict(button("verdict", toggle, `${count} ${verdict}`), verdict),
        );
    }
  }

  #listen() {
    const [ruler, marks] = [byId("ruler"), byId("marks")];
    this.#scrubs(ruler, []);
    this.#scrubs(marks, this.marks);
    offerTips(marks, (event) => this.#tips(marks, event, this.marks));
    byId("filter").addEventListener("input", (event) => this.filter(event.target.value));
    byId("timeline").addEventListener("wheel", (event) => {
      if (!event.ctrlKey && event.target !== ruler && event.target !== marks) return;
      event.preventDefault();
      const around = this.span.turnAt(ruler, event.clientX - ruler.getBoundingClientRect().left);
      this.stretch(2 ** (-event.deltaY / 250), around);
    });
  }

  /** A click on a mark goes to its moment. A click elsewhere, or a drag, goes to that turn. */
  #scrubs(canvas, moments, afterwards = () => {}) {
    const { playback, navigation } = this;
    canvas.addEventListener("pointerdown", (event) => {
      const [mark] = this.#marksNear(canvas, event, moments);
      if (mark) return navigation.toMoment(mark.moment, mark.turn);
      canvas.setPointerCapture(event.pointerId);
      playback.seek(this.span.turnAt(canvas, event.offsetX));
      afterwards();
    });
    canvas.addEventListener("pointermove", (event) => {
      if (canvas.hasPointerCapture(event.pointerId))
        playback.seek(this.span.turnAt(canvas, event.offsetX));
    });
  }

  /** The gravest first, then first times before repeats, then the nearest. */
  #marksNear(canvas, { offsetX }, moments) {
    const at = this.span.scale(canvas);
    const pointed = this.span.turnAt(canvas, offsetX);
    const gap = (turn) => Math.abs(at(turn) - offsetX);
    const marks = moments.flatMap((moment) => {
      const index = indexAt(moment.turns, pointed);
      const nearest = moment.turns
        .slice(Math.max(index, 0), index + 2)
        .sort((a, b) => gap(a) - gap(b));
      const turn = [moment.turns[0], ...nearest].find((each) => gap(each) <= MARK_REACH);
      const weight = turn === moment.turns[0] ? MARK_ORDER.indexOf(moment.kind) : -1;
      return turn === undefined ? [] : [{ moment, turn, weight }];
    });
    return marks.sort((a, b) => b.weight - a.weight || gap(a.turn) - gap(b.turn));
  }

  #tips(canvas, event, moments) {
    return this.#marksNear(canvas, event, moments)
      .slice(0, MOST_MOMENTS_IN_A_TIP)
      .map(({ moment, turn }) =>
        element("div", "dated", element("span", "when", turn), momentText(moment)),
      );
  }

  #scrolled(entries) {
    for (const { target, isIntersecting } of entries) {
      this.#inView[isIntersecting ? "add" : "delete"](target);
      if (isIntersecting) this.#paintLane(target);
      else target.width = 0;
    }
  }

  #paintLane(canvas) {
    const { team, marks } = this.#laneOf.get(canvas);
    paintLane(canvas, this.span, this.recording, team, marks);
  }

  #paint() {
    paintRuler(byId("ruler"), this.span);
    paintMarks(byId("marks"), this.span, this.marks);
    this.#inView.forEach((canvas) => this.#paintLane(canvas));
    this.#placePlayhead();
  }

  #placePlayhead() {
    const ruler = byId("ruler");
    const x = this.span.scale(ruler)(this.playback.time);
    byId("playhead").hidden = x < 0 || x > ruler.clientWidth;
    byId("playhead").style.transform = `translateX(${ruler.getBoundingClientRect().left + x}px)`;
  }

  #update() {
    const { team, time } = this.playback;
    if (this.span.include(time)) this.#paint();
    this.#placePlayhead();
    if (team === this.#selected) return;
    if (this.#selected) markCurrent(this.#rows.get(this.#selected), false);
    this.#selected = team;
    if (!team) return;
    markCurrent(this.#rows.get(team), true);
    this.#rows.get(team).scrollIntoView({ block: "nearest" });
  }
}

function resizeBy(grip, panel) {
  const growBy = (pixels) => (panel.style.height = `${panel.offsetHeight + pixels}px`);
  new ResizeObserver(() => {
    grip.setAttribute("aria-valuenow", Math.round((100 * panel.offsetHeight) / innerHeight));
  }).observe(panel);
  grip.addEventListener("keydown", (event) => {
    const pixels = { ArrowUp: LANE_HEIGHT, ArrowDown: -LANE_HEIGHT }[event.key];
    if (!pixels) return;
    event.preventDefault();
    growBy(pixels);
  });
  grip.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    grip.setPointerCapture(event.pointerId);
  });
  grip.addEventListener("pointermove", (event) => {
    if (grip.hasPointerCapture(event.pointerId)) growBy(grip.offsetHeight / 2 - event.offsetY);
  });
}
