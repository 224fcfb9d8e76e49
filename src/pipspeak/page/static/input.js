// Turns clicks, keys and the focus into frames. What they mean is the server's affair.

import { describe, valueOf } from "./controls.js";
import { byId } from "./dom.js";
import { markSelected, shown } from "./show.js";
import { hush, speak, usesVoice } from "./speech.js";

const NAMED_KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Home: "home", End: "end",
  PageUp: "pageup", PageDown: "pagedown", Enter: "enter", " ": "space", Backspace: "backspace",
  Delete: "delete", Escape: "escape", F1: "f1", F2: "f2", F3: "f3", F4: "f4", F8: "f8", F9: "f9",
};
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, Home: 0, End: -1 };
const CONTROL = "button[id], [role=option][id], .line, .field :is(input, select), #home, #title";
const TYPED_IN = "input:not([type=checkbox]), select";
const DOUBLE_CLICK = 500;
const FINGER = 32;

let placing = false;

export function placeFocus(id) {
  const element = byId(id);
  if (!element || element === document.activeElement) return false;
  placing = true;
  element.focus({ preventScroll: true });
  placing = false;
  element.scrollIntoView({ block: "nearest" });
  markSelected();
  return true;
}

export function sayFocus() {
  const element = document.activeElement;
  const value = element.selectedOptions?.[0]?.text ?? (element.type === "text" ? element.value : "");
  if (element !== document.body) speak(`${element.ariaLabel ?? (element.labels?.[0] ?? element).textContent} ${value}`);
}

function values(secrets) {
  const fields = [...document.querySelectorAll(".field :is(input, select)")];
  const changed = fields.filter((each) => valueOf(each) !== each.dataset.value || each.type === "password");
  return Object.fromEntries(changed.filter((each) => secrets || each.type !== "password").map((each) => [each.id, valueOf(each)]));
}

// Arrows walk a menu, or what can be played, with no wait for the server.
function walk(target, key) {
  const list = target.closest("#sheet, #moves");
  if (!list || !(key in STEPS)) return false;
  if (target.matches("select") || (target.matches(TYPED_IN) && !/Up|Down/.test(key))) return false;
  const stops = [...list.querySelectorAll(CONTROL)];
  const from = key.startsWith("Arrow") ? stops.indexOf(target) : 0;
  const mirrored = document.dir === "rtl" && /Left|Right/.test(key) ? -1 : 1;
  stops.at((from + STEPS[key] * mirrored) % stops.length).focus();
  return true;
}

export function listen(send, tell) {
  let lastClick = { at: -Infinity };
  const press = (id, keys = false) => send({ type: "press", id, keys, screen: shown.screen.serial, values: values(true) });
  const fill = () => send({ type: "fill", screen: shown.screen.serial, values: values(false) });

  // The second click of a double one lands on whatever the first has put there.
  function isDouble({ timeStamp: at, clientX: x, clientY: y, detail }, control) {
    const before = lastClick;
    lastClick = { at, x, y, control };
    const near = detail && Math.hypot(x - before.x, y - before.y) < FINGER && at - before.at < DOUBLE_CLICK;
    return near && (control !== before.control || control.closest("#now, #hand"));
  }

  document.addEventListener("click", (event) => {
    const control = event.target.closest("button[id], [role=option][id]");
    if (!control) return;
    event.preventDefault();
    if (!isDouble(event, control)) press(control.id);
  });

  byId("form").addEventListener("submit", (event) => {
    event.preventDefault();
    fill();
  });

  document.addEventListener("change", ({ target }) => {
    if (target.closest(".field") && !shown.screen.submit) fill();
  });

  document.addEventListener("focusin", ({ target }) => {
    if (placing) return;
    const id = target.matches(CONTROL) ? target.id : "";
    markSelected(/^(hand|moves):/.test(id) ? id.split(":")[1] : shown.selected);
    tell({ type: "focus", id });
    if (usesVoice()) {
      hush();
      sayFocus();
    }
  });

  document.addEventListener("focusout", ({ target, relatedTarget }) => {
    if (target.matches(".field [aria-invalid]")) describe(target, (target.dataset.left = true));
    // A click on a blank area leaves the focus nowhere. A control that goes, or a window, is no such click.
    setTimeout(() => {
      if (!relatedTarget && target.isConnected && document.activeElement === document.body) tell({ type: "focus", id: "" });
    });
  });

  document.addEventListener("keydown", (event) => {
    const { key, target, repeat } = event;
    if (!key || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    const presses = key === "Enter" || key === " ";
    const sent = NAMED_KEYS[key] ?? ([...key].length === 1 ? key : null);
    if (repeat && presses && !(key === " " && target.matches(TYPED_IN))) return event.preventDefault();
    if (walk(target, key)) return event.preventDefault();
    if (target.matches(TYPED_IN) && !/^(Escape|F\d)$/.test(key)) return;
    if (!sent || (presses && target.matches("button, summary, input"))) return;
    event.preventDefault();
    if (key === "Escape" && target.closest("#chat")) byId("home").focus();
    else if (key === "Enter" && target.closest("#moves")) press(target.id, true);
    else send({ type: "key", key: sent });
  });
}
