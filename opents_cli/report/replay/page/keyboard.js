// What lets the page's own keys and a focused control's keys live together.

const TYPING = "input:not([type=range])";
const OWN_KEYS = [
  ["button, summary", [" "]],
  ["select", [" ", "ArrowUp", "ArrowDown", "Home", "End"]],
  ["[role=tabpanel], #help", ["ArrowUp", "ArrowDown", "Home", "End"]],
];

// A control that was clicked leaves the keys to the page, so that Space still plays. Browsers turn
// :focus-visible on at the first key, so how the focus came has to be noted as it comes.
addEventListener("focusin", ({ target }) => {
  target.dataset.byKeyboard = target.matches(":focus-visible") ? "yes" : "";
});

/** Whether a key is meant for the browser or for what has the focus. */
export function isTaken(event) {
  const { target, key } = event;
  // On many keyboards [ and ] need AltGr, which Windows reports as Ctrl and Alt.
  const isChord = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  const isOwn = OWN_KEYS.some(([control, keys]) => target.matches(control) && keys.includes(key));
  return (
    isChord ||
    event.metaKey ||
    event.defaultPrevented ||
    target.matches(TYPING) ||
    (isOwn && Boolean(target.dataset.byKeyboard))
  );
}

/** Makes a long list one stop for Tab, with the arrows, Home and End to move within it. */
export function asOneTabStop(list, selector) {
  const items = () =>
    [...list.querySelectorAll(selector)].filter((item) => !item.closest("[hidden]"));
  const setStop = (stop) => {
    for (const item of list.querySelectorAll(selector)) item.tabIndex = item === stop ? 0 : -1;
  };
  setStop(items()[0] ?? list.querySelector(selector));
  // A search can hide the row that is the stop.
  addEventListener("input", ({ target }) => target.type === "search" && setStop(items()[0]));
  list.addEventListener("focusin", ({ target }) => target.matches(selector) && setStop(target));
  list.addEventListener("keydown", (event) => {
    if (!event.target.matches(selector) || !event.target.dataset.byKeyboard) return;
    const all = items();
    const index = all.indexOf(event.target);
    const wanted = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: all.length - 1 };
    if (!(event.key in wanted)) return;
    event.preventDefault();
    all[wanted[event.key]]?.focus();
  });
}
