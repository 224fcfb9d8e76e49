// IndexedDB, which every tab shares. A write that it refuses is held here, and tried again.
const TABLES = ["values", "records", "texts", "notes", "reserve"];
const [OPENING, AGAIN, FLUSH] = [4000, 2000, 400];
// Kilobytes set aside. The first is given up with a warning, and the second only for a seat or a setting.
const RESERVE = { games: 1024, values: 128 };

let [opening, flushing, retrying] = [null, null, null];
// By key: the writes that wait, and the rows that they would leave.
const held = new Map();

export const room = { state: "fine", onChange() {} };

function setState(state) {
  if (state !== room.state) room.onChange((room.state = state));
}

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// Safari may never answer. It is waited for once, and is still used if it answers late.
function open() {
  const request = indexedDB.open("pipspeak", 1);
  request.onupgradeneeded = () => TABLES.forEach((name) => request.result.createObjectStore(name));
  const opened = resultOf(request).then((database) => {
    database.onversionchange = () => database.close();
    return database;
  });
  return [opened, new Promise((resolve) => setTimeout(resolve, OPENING))];
}

// A phone closes the connection of a tab in the background, and says nothing.
async function begin(mode, durability, isAgain = false) {
  try {
    return (await Promise.race((opening ??= open())))?.transaction(TABLES, mode, { durability });
  } catch {
    opening = null;
    return isAgain ? null : begin(mode, durability, true);
  }
}

// `work` gets the tables, and may await nothing else, or the transaction would end under it.
export async function transact(mode, work, { durability = "relaxed", otherwise } = {}) {
  const transaction = await begin(mode, durability);
  if (!transaction) return otherwise?.() ?? Promise.reject(new Error("The database does not open."));
  const table = (name) => transaction.objectStore(name);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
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
  try {
    return (await Promise.all([working, ended]))[0];
  } catch (error) {
    // Safari's connection can be lost for good while it still seems open.
    if (error?.name === "UnknownError") opening = null;
    throw error;
  }
}

function withHeld(stored) {
  return {
    get: async (name, key) => (held.get(key)?.rows.has(name) ? held.get(key).rows.get(name) : stored?.get(name, key)),
    put: (name, key, row) => held.get(key).rows.set(name, row),
    async all(name) {
      const all = (await stored?.all(name)) ?? new Map();
      for (const [key, { rows }] of held) if (rows.has(name)) all.set(key, rows.get(name));
      return new Map([...all].filter(([, row]) => row));
    },
  };
}

// Where the database cannot be opened at all, only what is held here is read.
export const read = (work) =>
  transact("readonly", (stored) => work(withHeld(stored)), { otherwise: async () => work(withHeld(null)) });

async function setAside(tables, name) {
  if ((await tables.keys("reserve")).includes(name)) return;
  // Random, since the browser compresses what it stores.
  const piece = () => crypto.getRandomValues(new Uint8Array(1024));
  tables.put("reserve", name, Array.from({ length: RESERVE[name] }, piece));
}

// A strict transaction takes the earlier ones to the disk with it, and no move waits for that.
function flush() {
  flushing = null;
  transact("readwrite", (tables) => tables.put("reserve", "flushed", 0), { durability: "strict" }).catch(() => {});
}

// It throws if there is no room, even with the reserves that it may use.
export async function writeOrFail(work, isUrgent = false, reserves = isUrgent ? ["games", "values"] : ["games"]) {
  try {
    const result = await transact("readwrite", async (tables) => {
      // No game may take the room that was given up for a seat.
      return (await Promise.all([isUrgent || setAside(tables, "values"), work(tables)]))[1];
    });
    flushing ??= setTimeout(flush, FLUSH);
    return result;
  } catch (error) {
    if (error?.name !== "QuotaExceededError" || !reserves.length) throw error;
    await transact("readwrite", (tables) => tables.put("reserve", reserves[0], undefined));
    const result = await writeOrFail(work, isUrgent, reserves.slice(1));
    if (room.state === "fine") setState("low");
    return result;
  }
}

// `work` may touch only rows of this key. A seat, a setting or a deletion `isUrgent`, and may take the last room.
export async function write(key, work, isUrgent = false) {
  const works = [...(held.get(key)?.works ?? []), ...(work ? [work] : [])];
  const all = async (tables) => {
    for (const each of works) await each(tables);
  };
  try {
    await writeOrFail(all, isUrgent);
    if (held.delete(key) && !held.size) setState("fine");
  } catch {
    held.set(key, { rows: new Map(), ...held.get(key), works, isUrgent });
    if (work) await read(work).catch(() => {});
    setState("full");
    retrying ??= setTimeout(() => inTurn(tryAgain), AGAIN);
  }
}

async function tryAgain() {
  for (const [key, { isUrgent }] of [...held]) await write(key, null, isUrgent);
  retrying = held.size ? setTimeout(() => inTurn(tryAgain), AGAIN) : null;
  if (!held.size) await setRoomAside();
}

export async function setRoomAside() {
  try {
    for (const name of ["values", "games"]) await transact("readwrite", (tables) => setAside(tables, name));
  } catch (error) {
    if (error?.name === "QuotaExceededError" && room.state === "fine") setState("low");
  }
}

let queue = Promise.resolve();

// One thing at a time, so that a frame's words come after its writes, and before the next frame's.
export function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch((error) => reportError(error));
  return done;
}
