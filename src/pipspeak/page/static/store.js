// Carries out the server's tasks on what this browser keeps. It knows no rule of the game.
import { read, write, writeOrFail } from "./database.js";
import { fetchFile, loadFile, saveFile } from "./files.js";

const MOST_IN_A_HELLO = 40000;
const PIECES = /[^]{1,20000}/gu;

export let otherTabs = { postMessage() {} };
try {
  otherTabs = new BroadcastChannel("pipspeak");
} catch {
  // Firefox refuses it where storage is blocked.
}
let askedToLast = false;

// Some browsers ask the player, so it waits until there is a game to lose.
export function askToLast() {
  if (!askedToLast) navigator.storage?.persist?.().catch(() => {});
  askedToLast = true;
}

// No two texts have one mark, even where a record is deleted and another gets its name.
export function putRecord(tables, id, text, mark = `${Math.random()} 0`) {
  tables.put("texts", id, text);
  tables.put("records", id, { size: new TextEncoder().encode(text).length, changed: Date.now(), mark });
}

// Seats come last, the oldest of them last of all, since they are what can be too many.
export async function values() {
  const all = [...(await read((tables) => tables.all("values")).catch(() => []))];
  all.sort(([a, one], [b, other]) => a.startsWith("tokens/") - b.startsWith("tokens/") || other.changed - one.changed);
  let room = MOST_IN_A_HELLO;
  const fits = (entry) => {
    const size = JSON.stringify(entry).length;
    return size <= room && (room -= size) >= 0;
  };
  return Object.fromEntries(all.filter(fits));
}

function withChanges(value, changes) {
  const fields = Object.entries({ ...(value?.constructor === Object && value), ...changes });
  return Object.fromEntries(fields.filter(([, each]) => each !== null));
}

async function changeValue(key, work) {
  await write(key, work, true);
  otherTabs.postMessage({});
}

// A write that is sent twice acts once.
const WRITES = {
  change: ({ key, changes, expected, section }, tab) =>
    changeValue(key, async (tables) => {
      const { value = {} } = (await tables.get("values", key)) ?? {};
      if (Object.entries(expected).some(([name, old]) => (value[name] ?? "") !== old)) return tab.valuesDiffer();
      const changed = withChanges(value, section ? { [section]: withChanges(value[section], changes) } : changes);
      tables.put("values", key, { value: changed, changed: Date.now() });
    }),

  remove: ({ key }) => changeValue(key, (tables) => tables.put("values", key, undefined)),

  // A table that is not told takes the player for cut off, so nothing waits for it.
  leave: ({ code, token }) => void fetch(`/${code}/leave`, { method: "POST", headers: { Authorization: `Bearer ${token}` } }).catch(() => {}),

  // A mark is a writer and its count of lines.
  async append({ id, text, after, mark }, tab) {
    await write(id, async (tables) => {
      const [record, kept = ""] = await Promise.all([tables.get("records", id), tables.get("texts", id)]);
      const last = record?.mark ?? null;
      const [[writer, count], [lastWriter, lastCount]] = [mark, last ?? ""].map((each) => each.split(" "));
      if (last === after) putRecord(tables, id, kept + text, mark);
      else if (writer !== lastWriter || Number(count) > Number(lastCount)) tab.overtaken(mark);
    });
    askToLast();
  },

  note: ({ name, lines, afresh }) =>
    write(`notes/${name}`, async (tables) => {
      const [old, added] = [(!afresh && (await tables.get("notes", `notes/${name}`))) || [], new Set(lines)];
      tables.put("notes", `notes/${name}`, [...old.filter((line) => !added.has(line)), ...lines]);
    }),
};

const QUESTIONS = {
  list: () => read(async ({ all }) => [...(await all("records"))].map(([id, row]) => [id, row.size, row.changed])),

  read: ({ ids, most }) =>
    read(async (tables) => {
      const readOne = async (id) => {
        const row = await tables.get("records", id);
        return row ? [[id, [row.size > most ? null : await tables.get("texts", id), row.mark]]] : [];
      };
      return Object.fromEntries((await Promise.all(ids.map(readOne))).flat());
    }),

  add: ({ texts }) =>
    writeOrFail(async (tables) => {
      const ids = Object.keys(texts);
      const there = await Promise.all(ids.map((id) => tables.get("records", id)));
      ids.forEach((id, at) => there[at] || putRecord(tables, id, texts[id]));
      return ids.filter((_, at) => there[at]);
    }).finally(() => Object.keys(texts).length && askToLast()),

  async delete({ id }) {
    await write(id, (tables) => ["records", "texts"].forEach((name) => tables.put(name, id)), true);
    otherTabs.postMessage({ deleted: id });
  },

  notes: ({ name }) => read(async (tables) => (await tables.get("notes", `notes/${name}`)) ?? []),
  save: saveFile,
  load: loadFile,
  fetch: fetchFile,
};

export async function carryOut(task, tab) {
  if (task.do in WRITES) return WRITES[task.do](task, tab);
  const outcome = await QUESTIONS[task.do](task, tab).then((answer = null) => ({ answer }), () => ({}));
  const pieces = JSON.stringify(outcome).match(PIECES);
  pieces.forEach((text, at) => tab.send({ type: "stored", ask: task.ask, text, last: at === pieces.length - 1 }));
}
