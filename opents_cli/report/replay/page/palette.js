// Colors, all as #rrggbb.

const TEMPERATE = {
  Clear: "#6c7f52",
  Road: "#8f8c82",
  Water: "#2c5f86",
  Rock: "#6b5f54",
  Wall: "#7d7a72",
  Tiberium: "#3f7a45",
  Beach: "#b3a578",
  Rough: "#7e7a4e",
  Ice: "#9cc3d6",
  Railroad: "#75695c",
  Tunnel: "#3d3452",
  Weeds: "#8a5f3a",
};
const SNOW = {
  ...TEMPERATE,
  Clear: "#b4c0cb",
  Road: "#7f848c",
  Water: "#2a5375",
  Rock: "#667080",
  Tiberium: "#6fa785",
  Beach: "#94a6b4",
  Rough: "#9ca3a6",
  Ice: "#88b4d0",
};

export const landColors = (snow) => (snow ? SNOW : TEMPERATE);

export const INK = "#0d1117";
export const STRAY = "#6ee7ff";
export const CLOSE_ENOUGH = "#ffb454";
export const DANGER = "#ff6b6b";

export const MOMENT_COLORS = {
  trigger: "#f5c84c",
  event: "#7fa7d6",
  unmodelled: "#b8a6d9",
  stall: "#ff9d5c",
  problem: DANGER,
  team: "#5fd68b",
  base: "#4fd8e8",
  loss: "#93a1b1",
};

const LINE_COLORS = ["#3270b0", "#1d7a6f", "#7a5cb8", "#93641d", "#44792e", "#a84f86"];

/** Neighbouring lines of a script differ, so that each step shows in a lane. */
export const lineColor = (number) => LINE_COLORS[number % LINE_COLORS.length];

export const healthColor = (percent) =>
  percent > 50 ? "#5fd68b" : percent > 25 ? "#f5c84c" : DANGER;

const SHADE_STEPS = 100;
const shades = new Map();

/** The color with its brightness multiplied. */
export function shade(color, light) {
  if (!shades.has(color)) shades.set(color, []);
  const step = Math.round(light * SHADE_STEPS);
  const channel = (at) => {
    const value = (parseInt(color.slice(at, at + 2), 16) * step) / SHADE_STEPS;
    return Math.min(Math.round(value), 255).toString(16).padStart(2, "0");
  };
  return (shades.get(color)[step] ??= `#${[1, 3, 5].map(channel).join("")}`);
}

/** From 0 to 1, and always the same for the same numbers. */
export function grain(a, b = 0) {
  const mixed = Math.imul(a ^ Math.imul(b + 1, 0x9e3779b1), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) / 2 ** 24;
}
