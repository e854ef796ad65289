// The Houses tab: each house's money, power, base and friends at the turn on show.

import { button, byId, element, factItems, freshContext, markCurrent, swatch } from "dom.js";

/** Its money through the whole run, with a line at the turn on show. */
function paintCredits(canvas, house, turn, lastTurn) {
  const context = freshContext(canvas);
  const { clientWidth: width, clientHeight: height } = canvas;
  const { turns, values } = house.series("credits");
  const most = values.reduce((a, b) => Math.max(a, b), 1);
  const across = (at) => (at / Math.max(lastTurn, 1)) * (width - 1);
  context.beginPath();
  values.forEach((credits, index) => {
    const down = 1 + (height - 2) * (1 - credits / most);
    context.lineTo(across(turns[index]), down);
    context.lineTo(across(turns[index + 1] ?? lastTurn), down);
  });
  context.strokeStyle = "#c3cdd8";
  context.stroke();
  context.lineTo(width, height);
  context.lineTo(0, height);
  context.fillStyle = `${house.color}40`;
  context.fill();
  context.fillStyle = "#ffffff";
  context.fillRect(across(turn), 0, 1, height);
}

class HouseCard {
  #buttons = new Map();

  constructor(house, recording, playback, navigation) {
    Object.assign(this, { house, recording, playback, navigation });
    this.facts = element("dl", "facts");
    this.chart = element("canvas", "chart");
    this.chart.setAttribute("role", "img");
    this.chart.setAttribute("aria-label", `The credits of ${house.id} through the run`);
    this.chart.title = "Credits through the run";
    this.chart.hidden = house.values("credits").length < 2;
    this.owned = element("p", "chips");
    const title = element("h2", "", swatch(house.color), house.id);
    this.node = element("div", "house", title, this.facts, this.chart, this.owned);
  }

  /** `objects` are those that it owns now. */
  update(objects) {
    const { house, recording } = this;
    const { turn } = this.playback;
    const field = (name) => house.get(name, turn);
    const isStructure = (object) => recording.typeOf(object, turn).kind === "structure";
    const structures = objects.filter(isStructure).length;
    const houses = [...recording.houses.values()];
    const isListed = (bit) => (BigInt(field("allies") ?? 0) >> BigInt(bit)) & 1n;
    const allies = houses.filter((other, bit) => other !== house && isListed(bit));
    const isLow = field("output") < field("drain");
    const power = `${field("output")} made, ${field("drain")} used${isLow ? ": low" : ""}`;
    const facts = [
      ["Credits", field("credits")],
      ["Power", element("span", isLow ? "bad" : "", power)],
      ["Structures", structures],
      ["Units", objects.length - structures],
      ["Enemy", field("enemy") ?? "none"],
      ["Allies", allies.map(({ id }) => id).join(", ") || "none"],
    ];
    this.facts.replaceChildren(...factItems(facts));
    this.#listTypes([
      ...objects.filter(isStructure),
      ...objects.filter((each) => !isStructure(each)),
    ]);
    paintCredits(this.chart, house, turn, recording.lastTurn);
  }

  /** A button for each type, which selects the objects of that type one after another. */
  #listTypes(objects) {
    const { playback, navigation } = this;
    const byType = new Map();
    for (const object of objects) {
      const type = object.get("type", playback.turn);
      byType.set(type, [...(byType.get(type) ?? []), object]);
    }
    this.byType = byType;
    for (const type of byType.keys()) {
      if (this.#buttons.has(type)) continue;
      const next = () => {
        const all = this.byType.get(type);
        navigation.select("object", all[(all.indexOf(playback.object) + 1) % all.length].id);
      };
      this.#buttons.set(type, this.owned.appendChild(button("", next)));
    }
    for (const [type, node] of this.#buttons) {
      node.hidden = !byType.has(type);
      node.textContent = `${byType.get(type)?.length} ${type}`;
    }
  }
}

export function startHouses(playback, recording, navigation, tabs) {
  const owners = new Set(recording.objects.flatMap((object) => object.values("house")));
  const cards = [...recording.houses.values()]
    .filter((house) => owners.has(house.id) || house.values("credits").some(Boolean))
    .map((house) => new HouseCard(house, recording, playback, navigation));
  byId("houses").append(...cards.map(({ node }) => node));
  let [shownTurn, chosen] = [-1, null];
  tabs.onShown("houses", () => {
    const { turn, house } = playback;
    if (turn !== shownTurn) {
      const existing = recording.objects.filter(
        (object) => object.existsAt(turn) && object.get("state", turn) !== "absent",
      );
      for (const card of cards) {
        card.update(existing.filter((object) => object.get("house", turn) === card.house.id));
      }
    }
    for (const card of house === chosen ? [] : cards) {
      markCurrent(card.node, card.house === house);
      if (card.house === house) card.node.scrollIntoView({ block: "nearest" });
    }
    [shownTurn, chosen] = [turn, house];
  });
}
