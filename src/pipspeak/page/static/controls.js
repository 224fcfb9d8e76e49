// Buttons, fields and tiles, made from the server's descriptions. Everything goes in as text.

import { LINGER, byId, living, make, reconcile, setAttribute, setText } from "./dom.js";
import { noteBrought } from "./presses.js";

const SECRETS = ["current-password", "new-password"];
// Each pip's place in a grid of three by three.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

function makeHalf(number) {
  const many = number >= PIPS.length;
  const places = Array.from({ length: many ? number : 9 }, (_, at) => many || PIPS[number].includes(at));
  const pips = places.map((filled) => make("i", { className: filled ? "pip" : "" }));
  const drawn = make("span", { className: many ? "pips many" : "pips" }, ...pips);
  const half = make("span", { className: "half" }, make("span", { className: "numeral" }, number), drawn);
  half.setAttribute("aria-hidden", "true");
  return half;
}

export const makeTile = ([left, right]) => make("div", { className: "tile", dir: "ltr" }, makeHalf(left), " ", makeHalf(right));

function makeOption({ id, kind, tile }) {
  const option = kind === "tile" ? makeTile(tile) : make("div", { className: "end" });
  option.setAttribute("role", "option");
  return Object.assign(option, { id, tabIndex: -1 });
}

function makeField({ id, kind }) {
  const field = make(kind === "choice" ? "select" : "input", { id, name: id.replace(":", "-") });
  if (kind === "switch") field.type = "checkbox";
  else if (kind === "file") Object.assign(field, { type: "file", accept: ".zip,application/zip" });
  else if (kind !== "choice") {
    Object.assign(field, { type: SECRETS.includes(kind) ? "password" : "text", dir: "auto", spellcheck: false });
    field.setAttribute("autocomplete", ["text", "number"].includes(kind) ? "off" : kind);
    field.setAttribute("autocapitalize", "none");
    if (kind === "number") field.inputMode = "decimal";
  }
  const hint = make("span", { id: `${id}:hint`, className: "hint" });
  const error = make("p", { id: `${id}:error`, className: "problem" });
  noteBrought(field);
  return [make("label", { htmlFor: id }), field, hint, error];
}

function makeControl(item, inList) {
  const { id, kind } = item;
  if (kind === "tile" || kind === "end") return makeOption(item);
  const tag = inList ? "li" : "div";
  if (kind === "line") return make(tag, { id, className: "line", tabIndex: -1 });
  if (kind !== "button") return make(tag, { className: `field ${kind}` }, ...makeField(item));
  const button = make("button", { id, type: "button" });
  return inList ? make(tag, {}, button) : button;
}

function updateField(holder, { kind, label, value, options, hint, longest }) {
  const [name, field, help] = holder.children;
  setText(name, label);
  setText(help, hint);
  if (kind === "choice") {
    const update = (option, [value, text]) => Object.assign(option, { value, textContent: text });
    reconcile(field, options, ([value]) => value, () => make("option"), update);
  } else if (kind !== "switch") field.maxLength = longest;
  // What is being typed, or was refused, stays until the value itself changes.
  if (field.dataset.value !== value || kind === "choice" || kind === "switch") setValue(field, value);
  field.dataset.value = value;
  describe(field);
}

function setValue(field, value) {
  if (field.type === "checkbox") field.checked = value === "on";
  else if (field.type !== "file" && field.value.trim() !== value) field.value = value;
}

export const valueOf = (field) => (field.type === "checkbox" ? (field.checked ? "on" : "off") : (field.files?.[0]?.name ?? field.value));

// An error is announced as it comes. It joins the description once the focus has been and gone.
export function describe(field, withError = field.dataset.left) {
  const parts = [`${field.id}:hint`, ...(withError ? [`${field.id}:error`] : [])];
  setAttribute(field, "aria-describedby", parts.filter((id) => field.parentElement.querySelector(`[id="${id}"]`).textContent).join(" ") || null);
}

export function showErrors(errors) {
  for (const field of document.querySelectorAll(".field :is(input, select)")) {
    setText(byId(`${field.id}:error`), errors[field.id] ?? "");
    setAttribute(field, "aria-invalid", field.id in errors || null);
    delete field.dataset.left;
    if (field.id in errors && field.matches("select")) field.value = field.dataset.value;
    describe(field);
  }
}

function updateControl(holder, item) {
  const { kind, label, speech, lang, fits } = item;
  if ("value" in item) return updateField(holder, item);
  const element = holder.id ? holder : holder.firstElementChild;
  if (element.shownAs !== label) noteBrought(element);
  element.shownAs = label;
  if (kind !== "tile") setText(element, label);
  element.classList.toggle("fits", Boolean(fits));
  setAttribute(element, "aria-label", kind === "tile" ? label : kind === "line" ? null : speech);
  setAttribute(element, "lang", lang);
}

export function showControls(parent, items) {
  const inList = parent.matches("ul");
  reconcile(parent, items, ({ id, kind }) => `${kind} ${id}`, (item) => makeControl(item, inList), updateControl);
  if (items.length || !parent.children.length) parent.hidden = !items.length;
  else setTimeout(() => (parent.hidden = !living(parent).length), LINGER);
}
