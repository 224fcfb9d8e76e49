// Turns clicks, keys and the focus into frames. What they mean is the server's affair.

import { describe, valueOf } from "./controls.js";
import { byId } from "./dom.js";
import { judge, noteBrought, noteChosen, noteOtherInput } from "./presses.js";
import { markSelected, shown } from "./show.js";
import { hush, sayOwn, usesVoice } from "./speech.js";
import { speak } from "./voice.js";

const NAMED_KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Home: "home", End: "end",
  PageUp: "pageup", PageDown: "pagedown", Enter: "enter", " ": "space", Backspace: "backspace",
  Delete: "delete", Escape: "escape", F1: "f1", F2: "f2", F3: "f3", F4: "f4", F7: "f7", F8: "f8", F9: "f9",
};
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, Home: 0, End: -1 };
const CONTROL = "button[id], [role=option][id], .line, .field :is(input, select), #home, #title";
const PRESSED = "button, summary, [role=option], input[type=checkbox]";
const TYPED_IN = "input:not([type=checkbox])";

let placing = false;

// The focus is `aimed` when the player's own key has sent it there.
export function placeFocus(id, aimed = false) {
  const element = byId(id);
  if (!element || element === document.activeElement) return false;
  placing = true;
  element.focus({ preventScroll: true });
  placing = false;
  (aimed ? noteChosen : noteBrought)(element);
  element.scrollIntoView({ block: "nearest" });
  markSelected();
  return true;
}

export function sayFocus() {
  const element = document.activeElement;
  if (element === document.body) return;
  const switched = element.type === "checkbox" ? shown.words[`value-${valueOf(element)}`] : "";
  const value = element.selectedOptions?.[0]?.text ?? (element.type === "text" ? element.value : switched);
  const name = element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
  speak({ speech: `${name} ${value}`.trim(), lang: element.lang || shown.words.lang, isPassing: true });
}

const focusId = (element = document.activeElement) => (element.matches(CONTROL) ? element.id : "");
const isMirrored = (list) => getComputedStyle(list).direction === "rtl";
const hasJob = (job, key) => Boolean(shown.keys?.[job].includes(key));

function values(secrets) {
  const fields = [...document.querySelectorAll(".field :is(input, select)")];
  const changed = fields.filter((each) => valueOf(each) !== each.dataset.value || each.type === "password");
  return Object.fromEntries(changed.filter((each) => secrets || each.type !== "password").map((each) => [each.id, valueOf(each)]));
}

// Arrows walk a menu, or what can be played, with no wait for the server. They change no value.
function walk(target, key) {
  const list = target.closest("#sheet, #moves");
  if (!list || !(key in STEPS) || (target.matches(TYPED_IN) && !/Up|Down/.test(key))) return false;
  const stops = [...list.querySelectorAll(CONTROL)];
  const from = key.startsWith("Arrow") ? stops.indexOf(target) : 0;
  const mirrored = /Left|Right/.test(key) && isMirrored(list) ? -1 : 1;
  stops.at((from + STEPS[key] * mirrored) % stops.length)?.focus();
  return true;
}

function isMeant(control, how) {
  const verdict = judge(control, how);
  if (verdict === "early") sayOwn(shown.words["page-too-quick"]);
  return verdict === "meant";
}

// `send` takes a press, and `tell` a frame that needs no answer. Gives a way to keep what is typed.
export function listen(send, tell, openChat) {
  // The latest key, until a pointer is used.
  let down = null;
  const press = (id, how) => send({ type: "press", id, ...how, screen: shown.screen.serial, values: values(true) });
  let hasFilled = false;
  // Enter in a field both changes it and submits its form, which must not be answered twice.
  const fill = () => {
    if (hasFilled) return;
    hasFilled = true;
    setTimeout(() => (hasFilled = false));
    send({ type: "fill", screen: shown.screen.serial, values: values(false) });
  };
  const keepTyped = () => !shown.screen.submit && Object.keys(values(false)).length && fill();

  document.addEventListener("pointerdown", () => (down = null));

  document.addEventListener("click", (event) => {
    const control = event.target.closest(PRESSED);
    if (!control) return;
    const key = !event.detail && down?.target === control && /^(enter|space)$/.test(down.key) ? down.key : undefined;
    const spot = event.detail ? { x: event.clientX, y: event.clientY } : null;
    down = null;
    if (!isMeant(control, { key, spot })) return event.preventDefault();
    if (!control.matches("button[id], [role=option][id]")) return;
    event.preventDefault();
    press(control.id, { key });
  });

  byId("form").addEventListener("submit", (event) => {
    event.preventDefault();
    fill();
  });

  document.addEventListener("change", ({ target }) => {
    if (!target.closest(".field") || shown.screen.submit) return;
    if (usesVoice() && !target.matches(TYPED_IN)) sayFocus();
    fill();
  });

  document.addEventListener("focusin", ({ target }) => {
    if (placing) return;
    const id = focusId(target);
    noteOtherInput();
    if (down && !/^(enter|space)$/.test(down.key)) noteChosen(target);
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
    const spare = /^F\d+$/.test(key) && ["chat", "accept", "undo"].some((job) => hasJob(job, key.toLowerCase())) ? key.toLowerCase() : null;
    const sent = NAMED_KEYS[key] ?? ([...key].length === 1 ? key : spare);
    const isTyped = target.matches(TYPED_IN) && !/^(Escape|F\d+)$/.test(key);
    const presses = key === "Enter" || (key === " " && !isTyped);
    const moves = !isTyped && (hasJob("play", sent) || hasJob("draw", sent));
    down = { key: sent, target };
    if (repeat && (presses || moves)) return event.preventDefault();
    if (!presses && !moves && (sent || key === "Tab")) noteOtherInput();
    if (walk(target, key)) return event.preventDefault();
    if (key === "Enter" && target.matches("select") && target.showPicker) {
      event.preventDefault();
      return isMeant(target, {}) && target.showPicker();
    }
    if (!sent || isTyped || (presses && target.matches("button, summary, input, select"))) return;
    event.preventDefault();
    if (hasJob("chat", sent)) return openChat();
    if (key === "Escape" && target.closest("#chat")) return byId("home").focus();
    const plays = key === "Enter" || hasJob("play", sent);
    if ((presses || moves) && !isMeant(plays ? target : null, { key: plays ? "enter" : "space" })) return;
    if (plays && target.closest("#moves")) return press(target.id, { key: sent, keys: true });
    keepTyped();
    send({ type: "key", key: sent, on: focusId(), mirrored: isMirrored(byId("hand")) });
  });

  return keepTyped;
}
