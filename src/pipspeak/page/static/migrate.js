// Moves what earlier releases kept in localStorage. Each item is deleted only once its copy has been read back.
import { transact, write } from "./database.js";
import { askToLast, putRecord } from "./store.js";

const parsed = (text) => {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
};

// What is in the database is the newer, so it stays.
const value = (key, fields) => ({
  key,
  isUrgent: true,
  async copy(tables) {
    const kept = await tables.get("values", key);
    tables.put("values", key, { value: { ...fields, ...kept?.value }, changed: kept?.changed ?? Date.now() });
  },
  isCopied: async (tables) => {
    const kept = (await tables.get("values", key))?.value;
    return kept && Object.keys(fields).every((name) => name in kept);
  },
});

function notes(name, text) {
  const [key, lines] = [`notes/${name}`, text.split("\n").filter(Boolean)];
  const kept = async (tables) => (await tables.get("notes", key)) ?? [];
  return {
    key,
    copy: async (tables) => tables.put("notes", key, [...new Set([...lines, ...(await kept(tables))])]),
    isCopied: (tables) => kept(tables).then((there) => lines.every((line) => there.includes(line))),
  };
}

const record = (key, text) => ({
  key,
  copy: async (tables) => (await tables.get("records", key)) || putRecord(tables, key, text),
  isCopied: async (tables) => (await tables.get("texts", key))?.startsWith(text),
});

// An earlier release may have been served again, and have played on in a game that had been moved.
const recordUnder = (name, text) => [record(`${name}.jsonl`, text), record(`${name}-${text.length}.jsonl`, text)];

function settings({ brief, voice, ...rest }) {
  return { ...(brief === true && { verbosity: "brief" }), ...(voice === true && { output: "voice" }), ...rest };
}

// Its places in the database, to be tried in order. Null for an item that is not ours.
function placesFor(key, text) {
  const object = parsed(text)?.constructor === Object ? parsed(text) : {};
  const [, code, watch, name] = key.match(/^token ([\d-]{19}) (true|false) (.*)$/s) ?? [];
  if (code) {
    const seat = { link: `${location.origin}/${code}`, name, token: parsed(text), watch: watch === "true" };
    return typeof seat.token === "string" ? [value(`tokens/${code}${seat.watch ? "-watch" : ""} ${name}`, seat)] : [];
  }
  if (key === "settings") return [value(key, settings(object))];
  if (key === "last-table") return [value(key, object)];
  if (key === "unfinished") return [value("last-table", { unfinished: Object.keys(object).length > 0 })];
  if (key === "club") return [value("sign-ins/here", object)];
  if (key === "record .index") return [];
  if (key.startsWith("record .")) return [notes(key.slice("record .".length), text)];
  return key.startsWith("record ") ? recordUnder(key.slice("record ".length), text) : null;
}

function oldItems() {
  try {
    const items = Object.entries(localStorage).map(([name, text]) => ({ name, text, places: placesFor(name, text) }));
    return items.filter(({ places }) => places);
  } catch {
    return [];
  }
}

export async function migrate() {
  let items = oldItems();
  if (items.some(({ name }) => name.startsWith("record "))) askToLast();
  try {
    for (let choice = 0; items.length && choice < 2; choice++) {
      const places = items.map((item) => item.places[choice] ?? item.places[0]);
      const copyAll = async (tables) => {
        for (const place of places) await place?.copy(tables);
      };
      await transact("readwrite", copyAll, { durability: "strict" });
      const readBack = (tables) => Promise.all(places.map((place) => place?.isCopied(tables) ?? true));
      const copied = await transact("readonly", readBack);
      for (const [at, { name, text }] of items.entries()) {
        if (copied[at] && localStorage.getItem(name) === text) localStorage.removeItem(name);
      }
      items = items.filter((_, at) => !copied[at]);
    }
  } catch {
    // With no room or no database, it all stays where it is, and this tab still has it.
    for (const { places: [place] } of items) if (place) await write(place.key, place.copy, place.isUrgent);
  }
}
