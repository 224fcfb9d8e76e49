// IndexedDB, which every tab shares. A write that it refuses is held here, and tried again.
const TABLES = ["values", "records", "texts", "notes", "reserve"];
const OPENING = 5000;
const AGAIN = 2000;
const FLUSH = 400;
// Kilobytes set aside. The first is given up with a warning, and the second only for a seat or a setting.
const RESERVE = { games: 1024, values: 128 };

let opening = null;
let flushing = null;
let retrying = null;
let state = "fine";
// By key: the writes that wait, and the rows that they would leave.
const held = new Map();

export const room = { onChange() {}, get state() { return state; } };

function setState(now) {
  if (now !== state) room.onChange((state = now));
}

const resultOf = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

async function open() {
  const request = indexedDB.open("pipspeak", 1);
  request.onupgradeneeded = () => TABLES.forEach((name) => request.result.createObjectStore(name));
  const database = await Promise.race([resultOf(request), new Promise((_, reject) => setTimeout(reject, OPENING))]);
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = null;
  };
  return database;
}

// `work` gets the tables, and may await nothing else, or the transaction would end under it.
export async function transact(mode, work, durability = "relaxed") {
  const database = await (opening ??= open()).catch((error) => {
    opening = null;
    throw error;
  });
  const transaction = database.transaction(TABLES, mode, { durability });
  const table = (name) => transaction.objectStore(name);
  const ended = new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
  const tables = {
    get: (name, key) => resultOf(table(name).get(key)),
    keys: (name) => resultOf(table(name).getAllKeys()),
    put: (name, key, row) => (row === undefined ? table(name).delete(key) : table(name).put(row, key)),
    async all(name) {
      const [keys, rows] = await Promise.all([tables.keys(name), resultOf(table(name).getAll())]);
      return new Map(keys.map((key, at) => [key, rows[at]]));
    },
  };
  const working = (async () => work(tables))().catch((error) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  return (await Promise.all([working, ended]))[0];
}

function withHeld(stored) {
  return {
    get: async (name, key) => (held.get(key)?.rows.has(name) ? held.get(key).rows.get(name) : stored?.get(name, key)),
    put: (name, key, row) => held.get(key).rows.set(name, row),
    async all(name) {
      const all = (await stored?.all(name)) ?? new Map();
      for (const [key, { rows }] of held) if (rows.has(name)) rows.get(name) ? all.set(key, rows.get(name)) : all.delete(key);
      return all;
    },
  };
}

// Where the database cannot be opened at all, only what is held here is read.
export async function read(work) {
  let opened = false;
  try {
    return await transact("readonly", (stored) => ((opened = true), work(withHeld(stored))));
  } catch (error) {
    if (opened) throw error;
    return work(withHeld(null));
  }
}

// It throws if there is no room, even with the reserves that it may use.
export async function writeOrFail(work, reserves = ["games"]) {
  try {
    const result = await transact("readwrite", work);
    // A strict transaction takes the earlier ones to the disk with it, and no move waits for that.
    flushing ??= setTimeout(() => {
      flushing = null;
      transact("readwrite", (tables) => tables.put("reserve", "flushed", 0), "strict").catch(() => {});
    }, FLUSH);
    return result;
  } catch (error) {
    if (error?.name !== "QuotaExceededError" || !reserves.length) throw error;
    await transact("readwrite", (tables) => tables.put("reserve", reserves[0], undefined));
    const result = await writeOrFail(work, reserves.slice(1));
    if (state === "fine") setState("low");
    return result;
  }
}

// `work` may touch only rows of this key.
export async function write(key, work, { isValue = false } = {}) {
  const works = [...(held.get(key)?.works ?? []), ...(work ? [work] : [])];
  const all = async (tables) => {
    for (const each of works) await each(tables);
  };
  try {
    await writeOrFail(all, isValue ? ["games", "values"] : ["games"]);
    if (held.delete(key) && !held.size) setState("fine");
  } catch {
    held.set(key, { rows: new Map(), ...held.get(key), works, isValue });
    if (work) await read(work).catch(() => {});
    setState("full");
    retrying ??= setTimeout(() => inTurn(tryAgain), AGAIN);
  }
}

async function tryAgain() {
  retrying = null;
  for (const [key, { isValue }] of [...held]) await write(key, null, { isValue });
}

export async function setRoomAside() {
  try {
    const there = await transact("readonly", (tables) => tables.keys("reserve"));
    for (const name of ["values", "games"].filter((each) => !there.includes(each))) {
      // Random, since the browser compresses what it stores.
      const bytes = new Uint8Array(RESERVE[name] << 10);
      for (let at = 0; at < bytes.length; at += 1 << 16) crypto.getRandomValues(bytes.subarray(at, at + (1 << 16)));
      await transact("readwrite", (tables) => tables.put("reserve", name, bytes));
    }
  } catch (error) {
    if (error?.name === "QuotaExceededError" && state === "fine") setState("low");
  }
}

let queue = Promise.resolve();

// One thing at a time, so that a frame's words come after its writes, and before the next frame's.
export function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(reportError);
  return done;
}
