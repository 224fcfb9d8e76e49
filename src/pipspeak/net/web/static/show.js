// Puts the server's words and figures on the page, always as text.
// Elements are changed in place, so that focus and a screen reader's place stay where they are.

const MESSAGES_KEPT = 40;
const LIVE_SECONDS = 8;

export const byId = (id) => document.getElementById(id);

function make(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

function remove(element) {
  if (element.contains(document.activeElement)) {
    (element.previousElementSibling ?? element.nextElementSibling ?? byId("pad")).focus();
  }
  element.remove();
}

function fill(parent, items, create, update) {
  items.forEach((item, place) => update(parent.children[place] ?? parent.appendChild(create()), item));
  while (parent.children.length > items.length) remove(parent.lastElementChild);
}

function makeTile(tag) {
  const tile = make(tag, "tile");
  tile.append(make("span", "half"), " ", make("span", "half"));
  for (const half of tile.children) half.setAttribute("aria-hidden", "true");
  return tile;
}

function setHalves(tile, numbers) {
  numbers.forEach((number, side) => setText(tile.children[side], number));
  return tile;
}

function makeRow() {
  const row = make("tr");
  row.append(Object.assign(make("th"), { scope: "row" }), make("td", "in-game"), make("td", "in-game"));
  return row;
}

let selected = 0;

function markSelected() {
  [...byId("hand").children].forEach((tile, place) => {
    tile.setAttribute("aria-current", place === selected);
  });
}

const PARTS = {
  phase: (phase) => {
    const hiding = phase !== "lobby" && document.activeElement.closest(".in-lobby");
    if (hiding) byId("act").focus();
    document.body.dataset.phase = phase;
  },
  link: (link) => {
    byId("link").value = link;
    setText(byId("invitation"), link);
  },
  line: (tiles) => {
    const drawn = tiles.map((tile) => (tile ? setHalves(makeTile("span"), tile) : make("span", "", "…")));
    byId("line").replaceChildren(...drawn);
  },
  hand: (tiles) => {
    fill(byId("hand"), tiles, () => makeTile("button"), (button, { tile, label, fits }) => {
      setHalves(button, tile).dataset.tile = tile.join("/");
      if (button.getAttribute("aria-label") !== label) button.setAttribute("aria-label", label);
      button.classList.toggle("fits", fits);
    });
    markSelected();
  },
  selected: (place) => {
    selected = place;
    markSelected();
  },
  seats: (seats) => {
    fill(byId("seats"), seats, makeRow, (row, { name, tiles, score, turn }) => {
      [name, tiles, score].forEach((text, column) => setText(row.children[column], text));
      row.setAttribute("aria-current", turn);
    });
  },
  // A button keeps its own job: it must never turn into "Remove" under a finger.
  choices: (choices) => {
    const parent = byId("choices");
    for (const button of [...parent.children]) {
      if (!choices.some(({ id }) => id === button.dataset.choice)) remove(button);
    }
    for (const { id, label } of choices) {
      let button = [...parent.children].find((each) => each.dataset.choice === id);
      button ??= parent.appendChild(make("button"));
      button.dataset.choice = id;
      setText(button, label);
    }
  },
};

export function show(parts) {
  for (const [name, part] of Object.entries(parts)) {
    if (name in PARTS) PARTS[name](part);
    else if (byId(name)) setText(byId(name), part);
  }
}

// The list is for the eye and for braille. Only the live region, or the voice, speaks.
export function write(messages) {
  const list = byId("messages");
  for (const { text } of messages) list.prepend(make("li", "", text));
  while (list.children.length > MESSAGES_KEPT) list.lastElementChild.remove();
  setText(byId("latest"), messages.map((message) => message.text).join(" "));
}

let lull = null;
let lastAnnounced = "";

export function announce(messages) {
  let text = messages.map((message) => message.speech).join(" ");
  // Orca takes the same words twice running for one event, and says them once.
  if (text === lastAnnounced) text += "\u00a0";
  lastAnnounced = text;
  byId("live").append(make("p", "", text));
  // Left in place, it would be met a second time by someone reading down the page.
  // It goes only in a lull, since a removal can hide an addition made at the same moment.
  clearTimeout(lull);
  lull = setTimeout(() => byId("live").replaceChildren(), LIVE_SECONDS * 1000);
}
