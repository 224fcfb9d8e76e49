// Makes room for the bars that stay on the screen, and keeps the control in use clear of them.

import { byId } from "./dom.js";

const [state, problem, latest, stage, sheet] = ["state", "problem", "latest", "stage", "sheet"].map(byId);

// Safari gives a pressed button no focus.
let pressed = null;
// While the page changes: what had the focus, and what must stay in view.
let before = null;

const stateHeight = () => ("playing" in document.body.dataset ? state.offsetHeight : 0);
const reveal = (element) => element.scrollIntoView({ block: "nearest" });

function measure() {
  const heights = { state: stateHeight(), problem: problem.offsetHeight, latest: latest.offsetHeight };
  for (const [name, height] of Object.entries(heights)) document.documentElement.style.setProperty(`--${name}`, `${height}px`);
}

// How much of its height is between the bars, from 0 to 1.
function partInView(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  const shown = Math.min(bottom, innerHeight - latest.offsetHeight) - Math.max(top, stateHeight() + problem.offsetHeight);
  return height && Math.max(0, shown / height);
}

export const isInView = (element) => (state.contains(element) && stateHeight() > 0) || partInView(element) > 0.95;

// Call it before a change. Someone who has scrolled away from the focus is left where they are.
export function keepFocusInView() {
  if (before) return;
  const focused = document.activeElement;
  before = { focused, watched: [focused, pressed].filter((each) => each && each !== document.body && partInView(each)) };
  queueMicrotask(() => {
    scrollToFocus();
    before = null;
  });
}

export function scrollToFocus() {
  measure();
  const focused = document.activeElement;
  if (focused === before.focused || focused === document.body) return before.watched.filter((each) => !each.closest(".gone")).forEach(reveal);
  // As much as fits is shown of the list that it is in, or else of the game above it.
  if (!sheet.contains(focused) && stage.contains(focused)) scrollTo(0, 0);
  else if (sheet.contains(focused) && document.body.dataset.layout === "over") reveal(sheet);
  reveal(focused);
}

const observer = new ResizeObserver(measure);
for (const bar of [state, problem, latest]) observer.observe(bar);

addEventListener("click", ({ target }) => (pressed = target.closest("button")));
addEventListener("keydown", () => (pressed = null));
// A browser leaves a control where it is if any of it shows. A pointer's must not move from under it.
addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && reveal(target));
// Screens take turns with the history's entries, so the place that one kept is another screen's.
history.scrollRestoration = "manual";
