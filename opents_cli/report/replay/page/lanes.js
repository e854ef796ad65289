// The timeline: a lane for each team, worst verdict first, under a ruler and the marks.

import { button, byId, element, markCurrent, offerTips, swatch, withVerdict } from "dom.js";
import { goToMoment, momentText } from "story.js";
import { MARK_ORDER, Span, paintLane, paintMarks, paintRuler, stretchText } from "strips.js";
import { indexAt } from "track.js";

const MARK_REACH = 7;
const MOST_MOMENTS_IN_A_TIP = 6;

export class Lanes {
  #rows = new Map();
  #teamOf = new Map();
  /** Only the lanes in view are painted, so hundreds cost no more than ten. */
  #inView = new Set();
  #selected = null;

  constructor(player, film, map) {
    Object.assign(this, { player, film, map, span: new Span(film.lastTurn) });
    const rank = (team) => film.scene.verdicts.indexOf(team.standing.verdict);
    this.teams = [...film.teams.values()].sort((a, b) => rank(a) - rank(b));
    const observer = new IntersectionObserver((entries) => this.#scrolled(entries));
    for (const team of this.teams) observer.observe(this.#addLane(team));
    byId("lanes").style.setProperty("--lanes", this.teams.length);
    this.#addTally();
    this.#listen();
    resizeBy(byId("grip"), byId("lanes"));
    this.filter("");
    player.onChange(() => this.#update());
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

  /** Selects a team and shows it, moving in time if it has nobody on the map now. */
  choose(team) {
    const { player } = this;
    if (!team.existsAt(player.turn)) {
      const start = team.history.find((stretch) => stretch.line !== null) ?? team;
      player.seek(start.from);
    }
    player.select(team);
    this.map.showSelection();
  }

  chooseNext(step) {
    const index = this.shown.indexOf(this.player.team);
    const team = this.shown[index < 0 ? 0 : index + step];
    if (team) this.choose(team);
  }

  #addLane(team) {
    const { film, player } = this;
    const { verdict, cause } = team.standing;
    const name = element("span", "name", team.type.name || team.id);
    if (team.type.name) name.append(element("span", "faint", ` ${team.id}`));
    const badge = withVerdict(element("span", "verdict", verdict), verdict);
    const label = button(
      "label",
      () => this.choose(team),
      swatch(film.color(team.house)),
      name,
      badge,
    );
    label.title = `${team.id} ${verdict}: ${cause}`;
    const canvas = element("canvas");
    const row = element("div", "row lane", label, canvas);
    const marks = film.moments.filter((moment) => moment.team === team.id);
    this.#scrubs(canvas, marks, () => {
      if (player.team !== team) player.select(team);
      this.map.showSelection();
    });
    offerTips(canvas, (event) => {
      const turn = Math.round(this.span.turnAt(canvas, event.offsetX));
      const stretch = team.history.findLast((each) => each.from <= turn && turn <= each.until);
      const words =
        stretch && `turns ${stretch.from} to ${stretch.until}: ${stretchText(film, stretch)}`;
      return [...this.#tips(canvas, event, marks), ...(words ? [words] : [])];
    });
    this.#rows.set(team, row);
    this.#teamOf.set(canvas, team);
    return canvas;
  }

  #addTally() {
    for (const verdict of this.film.scene.verdicts) {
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
    this.#scrubs(marks, this.film.moments);
    offerTips(marks, (event) => this.#tips(marks, event, this.film.moments));
    byId("filter").addEventListener("input", (event) => this.filter(event.target.value));
    byId("timeline").addEventListener("wheel", (event) => {
      if (!event.ctrlKey && event.target !== ruler && event.target !== marks) return;
      event.preventDefault();
      const around = this.span.turnAt(ruler, event.clientX - ruler.getBoundingClientRect().left);
      this.span.stretch(2 ** (-event.deltaY / 250), around);
      this.#paint();
    });
  }

  /** A click on a mark goes to its moment. A click elsewhere, or a drag, goes to that turn. */
  #scrubs(canvas, moments, afterwards = () => {}) {
    const { player, film, map } = this;
    canvas.addEventListener("pointerdown", (event) => {
      const [mark] = this.#marksNear(canvas, event, moments);
      if (mark) return goToMoment(player, film, map, mark.moment, mark.turn);
      canvas.setPointerCapture(event.pointerId);
      player.seek(this.span.turnAt(canvas, event.offsetX));
      afterwards();
    });
    canvas.addEventListener("pointermove", (event) => {
      if (canvas.hasPointerCapture(event.pointerId))
        player.seek(this.span.turnAt(canvas, event.offsetX));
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
    paintLane(canvas, this.span, this.film, this.#teamOf.get(canvas));
  }

  #paint() {
    paintRuler(byId("ruler"), this.span);
    paintMarks(byId("marks"), this.span, this.film.moments);
    this.#inView.forEach((canvas) => this.#paintLane(canvas));
    this.#placePlayhead();
  }

  #placePlayhead() {
    const ruler = byId("ruler");
    const x = this.span.scale(ruler)(this.player.time);
    byId("playhead").hidden = x < 0 || x > ruler.clientWidth;
    byId("playhead").style.transform = `translateX(${ruler.getBoundingClientRect().left + x}px)`;
  }

  #update() {
    const { team, time } = this.player;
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
  grip.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    grip.setPointerCapture(event.pointerId);
  });
  grip.addEventListener("pointermove", (event) => {
    if (grip.hasPointerCapture(event.pointerId)) {
      panel.style.height = `${panel.offsetHeight + grip.offsetHeight / 2 - event.offsetY}px`;
    }
  });
}
