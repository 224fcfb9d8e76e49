// Elements are changed in place, so that focus and a screen reader's place stay where they are.

import { pieces } from "./direction.js";

// A screen reader takes each of these as one thing, or passes it over, whatever it holds.
const READ_WHOLE = "button, h1, .end, [aria-hidden]";

export const LINGER = 200;

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// The page's direction, and the phrases that come before a line of chat.
export const language = { dir: "ltr", quoting: [] };

export function setText(element, value) {
  const text = String(value);
  if (element.textContent === text && element.drawnIn === language.dir) return;
  element.drawnIn = language.dir;
  const drawn = pieces(text, language.dir, language.quoting).filter(([piece]) => piece);
  const nodes = drawn.map(([piece, dir]) => (dir ? make("bdi", { dir, part: "piece" }, piece) : piece));
  if (!drawn.some(([, dir]) => dir)) element.textContent = text;
  else if (nodes.length === 1 || element.closest(READ_WHOLE)) element.replaceChildren(...nodes);
  else element.replaceChildren(makeMixed(text, nodes));
}

// Each piece would cost a swipe. So a screen reader gets the plain text, which lies unseen under
// the pieces. They are in a shadow tree, so that the element's own text is not there twice.
function makeMixed(text, nodes) {
  const drawn = make("span");
  drawn.setAttribute("aria-hidden", "true");
  drawn.attachShadow({ mode: "open" }).append(...nodes);
  return make("span", { className: "mixed" }, make("span", {}, text), drawn);
}

export function setAttribute(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

// A reader that loses its element guesses at a new place, and misses the focus that comes with it.
// So a focused element stays a moment, unseen and dead, until the focus has gone on.
export function remove(element) {
  if (!element.contains(document.activeElement)) return element.remove();
  for (const each of [element, ...element.querySelectorAll("[id]")]) each.removeAttribute("id");
  element.className = "unseen gone";
  setTimeout(() => element.remove(), LINGER);
}

export const living = (parent) => [...parent.children].filter((child) => !child.matches(".gone"));

// Each item keeps its own element, so that a button never turns into another under a finger.
export function reconcile(parent, items, keyOf, create, update) {
  const wanted = new Set(items.map(keyOf));
  const kept = new Map();
  for (const child of living(parent)) {
    if (wanted.has(child.dataset.key)) kept.set(child.dataset.key, child);
    else remove(child);
  }
  let next = living(parent)[0] ?? null;
  items.forEach((item, place) => {
    const key = keyOf(item, place);
    const child = kept.get(key) ?? create(item);
    child.dataset.key = key;
    update(child, item, place);
    while (next?.matches(".gone")) next = next.nextElementSibling;
    // Moving an element would take the focus from it, so the others move round it.
    if (child === next || child.contains(document.activeElement)) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  });
}
