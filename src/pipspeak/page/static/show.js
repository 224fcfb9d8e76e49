// Puts each part that the server sends in its place on the page.

import { makeTile, showControls, showErrors } from "./controls.js";
import { byId, living, make, reconcile, remove, setAttribute, setText } from "./dom.js";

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

// The selected tile is the one with the focus, and is where Tab comes back to.
export function markSelected(selected = shown.selected) {
  shown.selected = selected;
  for (const list of [byId("moves"), byId("hand")]) {
    const options = living(list);
    const chosen = options.find((each) => each === document.activeElement || each.id.endsWith(`:${selected}`));
    for (const option of options) {
      setAttribute(option, "aria-selected", option === chosen);
      option.tabIndex = option === (chosen ?? options[0]) ? 0 : -1;
    }
  }
}

const PARTS = {
  words: (words) => {
    Object.assign(document.documentElement, { lang: words.lang, dir: words.dir });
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
  laid: (rows) => {
    const drawn = rows.map(({ label, tiles, open }) => {
      const run = tiles.map((tile) => (tile ? makeTile(tile) : make("span", {}, "…")));
      const name = label ? [make("span", { className: "name" }, label)] : [];
      return make("div", { className: open ? "open" : "" }, ...name, make("div", { dir: "ltr" }, ...run));
    });
    byId("laid").replaceChildren(...drawn);
  },
  status: (text) => setText(byId("status"), text),
  facts: (text) => setText(byId("facts"), text),
  seats: (grid) => showGrid(byId("seats"), grid),
  result: (grid) => showGrid(byId("result"), grid),
  messages: (lines) => {
    reconcile(byId("messages"), lines, ([key]) => key, () => make("li"), (item, [, text]) => setText(item, text));
  },
};

export function show(parts) {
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
  if (parts.errors) showErrors(parts.errors);
  markSelected();
}

// For the eye. What a table, a field or a tutorial's text already shows is left out.
export function showLatest(messages) {
  const ending = messages.findIndex(({ cue }) => cue === "round-end");
  const told = messages.filter(({ cue }, at) => ending < 0 || at <= ending || cue);
  const elsewhere = [...Object.values(shown.errors), ...(shown.screen.text ?? []), shown.status];
  const fresh = told.filter(({ text, live }) => live !== "" && !elsewhere.includes(text));
  setText(byId("latest"), fresh.map(({ text }) => text).join(" "));
}

export function showUnsent(lines) {
  showLines(byId("unsent"), "li", lines);
  byId("waiting").hidden = !lines.length;
}

PARTS.words(shown.words);
