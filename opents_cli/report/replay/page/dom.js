// Making and updating elements. Users' text only ever goes in as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export function button(className, action, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", action);
  return made;
}

export function swatch(color) {
  const made = element("i", "swatch");
  made.style.background = color;
  return made;
}

export function withVerdict(node, verdict) {
  node.dataset.verdict = verdict;
  return node;
}

export function markCurrent(node, isCurrent) {
  if (isCurrent) node.setAttribute("aria-current", "true");
  else node.removeAttribute("aria-current");
}

/** Clears a canvas at the screen's resolution, and returns a context that works in CSS pixels. */
export function freshContext(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  return context;
}

export const font = (size, weight = 600) =>
  `${weight} ${size}px system-ui, "Segoe UI", "Liberation Sans", sans-serif`;

/** Shows what `describe(event)` returns beside the pointer, if it returns anything. */
export function offerTips(node, describe) {
  const tip = byId("tip");
  node.addEventListener("pointerleave", () => (tip.hidden = true));
  node.addEventListener("pointermove", (event) => {
    const content = event.buttons ? [] : describe(event);
    tip.hidden = content.length === 0;
    tip.replaceChildren(...content);
    tip.style.left = "0";
    tip.style.left = `${Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 6)}px`;
    tip.style.top = `${Math.max(event.clientY - tip.offsetHeight - 12, 6)}px`;
  });
}

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** The children of a `dl`, from pairs of a name and a value. */
export const factItems = (facts) =>
  facts.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]);
