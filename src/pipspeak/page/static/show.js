// Puts each part that the server sends in its place on the page.

import { showControls, showErrors } from "./controls.js";
import { byId, language, living, make, reconcile, remove, setAttribute, setText } from "./dom.js";
import { showLaid } from "./laid.js";
import { isInView, keepFocusInView, scrollToFocus } from "./view.js";

const GROUPS = ["offers", "moves", "next", "sheet", "hand", "asking", "more", "table"];
const { dataset } = document.body;

// The latest of each part.
export const shown = { words: JSON.parse(dataset.words), screen: {}, settings: {}, errors: {} };

const byPlace = (_, place) => String(place);

function showLines(parent, tag, lines) {
  reconcile(parent, lines, byPlace, () => make(tag), setText);
}

function showGrid(table, grid) {
  table.hidden = !grid;
  if (!grid) return table.replaceChildren();
  if (!table.tHead) table.append(make("caption"), make("thead", {}, make("tr")), make("tbody"));
  setText(table.caption, grid.caption);
  reconcile(table.tHead.rows[0], grid.head, byPlace, () => make("th", { scope: "col" }), setText);
  const makeRow = () => make("tr", {}, make("th", { scope: "row" }));
  reconcile(table.tBodies[0], grid.rows, byPlace, makeRow, (row, cells, place) => {
    while (row.cells.length > cells.length) row.lastElementChild.remove();
    cells.forEach((text, column) => setText(row.cells[column] ?? row.insertCell(), text));
    setAttribute(row, "aria-current", grid.marked.includes(place) || null);
  });
}

// The ends of arms and trains stand beside the turn, unless that names them itself.
function showEnds(ends, status) {
  const numbers = (text) => text.match(/\d+/g) ?? [];
  setText(byId("ends"), numbers(ends).every((each) => numbers(status).includes(each)) ? "" : ends);
}

// The selected tile is the one with the focus, and is where Tab comes back to.
export function markSelected(selected = shown.selected) {
  shown.selected = selected;
  for (const list of [byId("moves"), byId("hand")]) {
    const options = living(list);
    // Orca says whichever is selected, so that is never a tile that the focus has left, or one that has gone.
    const chosen = options.find((each) => each === document.activeElement) ?? options.find((each) => each.id.endsWith(`:${selected}`));
    for (const option of list.children) {
      setAttribute(option, "aria-selected", option === chosen);
      option.tabIndex = option === (chosen ?? options[0]) ? 0 : -1;
    }
  }
}

const PARTS = {
  words: (words) => {
    Object.assign(document.documentElement, { lang: words.lang, dir: words.dir });
    Object.assign(language, { dir: words.dir, quoting: words.quoting });
    for (const element of document.querySelectorAll("[data-word]")) setText(element, words[element.dataset.word]);
  },
  screen: ({ title, text, layout }) => {
    dataset.layout = layout;
    setText(byId("title"), title);
    showLines(byId("text"), "p", text);
    const name = shown.words["page-title"];
    document.title = title === name ? name : `${title} - ${name}`;
  },
  settings: ({ tiles }) => (dataset.tiles = tiles),
  around: (around) => {
    dataset.table = !around ? "none" : around.link ? "shared" : "own";
    byId("link").value = around?.link ?? "";
    setText(byId("invitation"), around?.lobby ? around.link : "");
    setText(byId("watching"), around?.watching ?? "");
  },
  chat: (lines) => showLines(byId("said"), "p", lines),
  status: (text) => setText(byId("status"), text),
  facts: (text) => setText(byId("facts"), text),
  seats: (grid) => showGrid(byId("seats"), grid),
  result: (grid) => showGrid(byId("result"), grid),
  messages: (lines) => {
    reconcile(byId("messages"), lines, ([key]) => key, () => make("li"), (item, [, text]) => setText(item, text));
  },
};

export function show(parts) {
  keepFocusInView();
  const isNew = parts.screen && parts.screen.serial !== shown.screen.serial;
  Object.assign(shown, parts);
  if (isNew) {
    // Another screen's control is another control, whatever its id.
    living(byId("sheet")).forEach(remove);
    parts = { ...parts, sheet: shown.sheet };
    showLatest([]);
    scrollTo(0, 0);
  }
  for (const [name, part] of Object.entries(parts)) {
    if (GROUPS.includes(name)) showControls(byId(name), part);
    else PARTS[name]?.(part);
  }
  if (parts.sheet || parts.screen) {
    for (const button of byId("sheet").querySelectorAll("button")) {
      button.type = button.id && button.id === shown.screen.submit ? "submit" : "button";
    }
  }
  document.body.toggleAttribute("data-playing", Boolean(shown.laid?.length) && !shown.result && dataset.layout !== "sheet");
  if (parts.laid || "status" in parts) showEnds(shown.laid?.[0]?.ends ?? "", shown.status ?? "");
  // How many tiles fit depends on all the rest.
  if (parts.laid || parts.screen || parts.settings) showLaid(shown.laid ?? []);
  if (parts.errors) showErrors(parts.errors);
  markSelected();
}

// For the eye. What a table, a field or a tutorial's text already shows on the screen is left out.
export function showLatest(messages) {
  keepFocusInView();
  scrollToFocus();
  const ownResult = byId("result").rows[1];
  const ending = ownResult && isInView(ownResult) ? messages.findIndex(({ cue }) => cue === "round-end") : -1;
  const told = messages.filter(({ cue }, at) => ending < 0 || at <= ending || cue);
  const others = [...document.querySelectorAll("#title, #text p, #status, .field :is(label, .problem)")];
  const isShown = (text) => others.some((each) => each.textContent === text && isInView(each));
  const fresh = told.filter(({ text, live }) => text && live !== "" && !isShown(text));
  // A message with no full stop, such as one that ends in a link, must not run into the next.
  byId("latest").replaceChildren(...fresh.flatMap(({ text }) => [make(/[.!?؟]$/.test(text) ? "span" : "div"), " "]));
  fresh.forEach(({ text }, at) => setText(byId("latest").children[at], text));
  byId("latest").scrollTop = 0;
}

export function showUnsent(lines) {
  byId("unsent").replaceChildren(...lines.map((line) => make("li", { dir: "auto" }, line)));
  byId("waiting").hidden = !lines.length;
}

PARTS.words(shown.words);
