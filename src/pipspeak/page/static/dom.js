// Elements are changed in place, so that focus and a screen reader's place stay where they are.

// Tiles run from left to right in any language, or their halves would not meet.
const TILES = /(\d+\/\d+(?:[،,] \d+\/\d+)*|https?:\/\/\S+)/;

export const LINGER = 200;

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function setText(element, text) {
  if (element.textContent === String(text)) return;
  const runs = String(text).split(TILES);
  element.replaceChildren(...runs.map((run, at) => (at % 2 ? make("bdi", { dir: "ltr" }, run) : run)));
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
