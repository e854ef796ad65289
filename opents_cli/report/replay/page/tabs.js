// The side panel's tabs, and the search that the Story and Triggers tabs share.

import { byId } from "dom.js";

const NAMES = ["selection", "story", "triggers", "houses"];
const SEARCHED = ["story", "triggers"];

export class Tabs {
  current = null;
  #listeners = [];

  constructor(playback) {
    for (const name of NAMES) byId(`${name}-tab`).addEventListener("click", () => this.show(name));
    byId("tabs").addEventListener("keydown", (event) => this.#move(event));
    let chosen;
    playback.onChange(() => {
      const { team, object, trigger, house } = playback;
      if (chosen === (chosen = object ?? team ?? trigger ?? house)) return;
      // A list keeps its place while the reader steps through it.
      if (document.activeElement.closest("#story, #houses")) return;
      this.show(trigger ? "triggers" : house ? "houses" : chosen ? "selection" : "story");
    });
    playback.onChange(() => this.#announce());
  }

  /** Calls back on each change of turn or selection, but only while that tab is on show. */
  onShown(name, listener) {
    this.#listeners.push(() => this.current === name && listener());
  }

  show(name) {
    const hadFocus = this.current && byId(this.current).contains(document.activeElement);
    this.current = name;
    for (const each of NAMES) {
      byId(each).hidden = each !== name;
      byId(`${each}-tab`).setAttribute("aria-selected", each === name);
      byId(`${each}-tab`).tabIndex = each === name ? 0 : -1;
    }
    byId("search").hidden = !SEARCHED.includes(name);
    if (hadFocus) byId(`${name}-tab`).focus();
    this.#announce();
  }

  showNumber(number) {
    this.show(NAMES[number]);
  }

  search() {
    if (!SEARCHED.includes(this.current)) this.show("story");
    byId("search").focus();
    byId("search").select();
  }

  /** Hides the rows of a tab that lack a word of the search, and counts the rest on the tab. */
  offerSearch(name, rows, textOf = (row) => row.textContent) {
    const texts = rows.map((row) => textOf(row).toLowerCase());
    const none = byId(name).querySelector(".none-found");
    byId("search").addEventListener("input", ({ target }) => {
      const words = target.value.toLowerCase().split(/\s+/).filter(Boolean);
      rows.forEach((row, index) => (row.hidden = !words.every((w) => texts[index].includes(w))));
      const count = rows.filter((row) => !row.hidden).length;
      byId(`${name}-tab`).querySelector("small").textContent = words.length ? ` ${count}` : "";
      none.hidden = count > 0 || words.length === 0;
    });
  }

  #move(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || !event.target.dataset.byKeyboard) return;
    event.preventDefault();
    this.show(NAMES.at((NAMES.indexOf(this.current) + step) % NAMES.length));
    byId(`${this.current}-tab`).focus();
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }
}
