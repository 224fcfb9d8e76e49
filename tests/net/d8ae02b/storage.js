// Keeps the server's texts, and reads none of them. Without storage they last as long as the tab.

const LARGE = "record ";
const PIECE = 16000;
const MOST_IN_A_HELLO = 40000;

function store(kind) {
  const unkept = new Map();
  const attempt = (work, otherwise) => {
    try {
      return work(window[kind]);
    } catch {
      return otherwise;
    }
  };
  return {
    keys: () => [...new Set([...attempt(Object.keys, []), ...unkept.keys()])],
    get: (key) => (unkept.has(key) ? unkept.get(key) : attempt((storage) => storage.getItem(key), null)),
    // False if the browser refused.
    set(key, text) {
      const write = (storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text));
      const kept = attempt(write, false) !== false;
      if (kept || text === null) unkept.delete(key);
      else unkept.set(key, text);
      return kept || text === null;
    },
  };
}

const lasting = store("localStorage");
const ofTab = store("sessionStorage");

export function recall(key, otherwise) {
  try {
    const value = JSON.parse(ofTab.get(key));
    return value?.constructor === otherwise.constructor ? value : otherwise;
  } catch {
    return otherwise;
  }
}

export const remember = (key, value) => ofTab.set(key, JSON.stringify(value));

export function contents() {
  const [kept, large] = [{}, []];
  let room = MOST_IN_A_HELLO;
  for (const key of lasting.keys().sort()) {
    if (key.startsWith(LARGE)) {
      large.push(key);
    } else {
      const size = key.length + lasting.get(key).length;
      if (size > room) continue;
      kept[key] = lasting.get(key);
      room -= size;
    }
  }
  return { kept, large: large.slice(-1000) };
}

function write({ write: key, text, after }, send) {
  const before = after === undefined ? "" : (lasting.get(key) ?? "");
  if (after !== undefined && before.split("\n").length - 1 !== after) send({ type: "gap", key });
  else if (!lasting.set(key, text === null ? null : before + text)) send({ type: "unkept" });
}

function read({ read: keys, id, most }, send) {
  for (const key of keys) {
    const text = lasting.get(key);
    if (text === null || (most -= key.length + text.length + 200) < 0) continue;
    for (let at = 0; at === 0 || at < text.length; at += PIECE) {
      send({ type: "stored", id, texts: { [key]: text.slice(at, at + PIECE) }, last: false });
    }
  }
  send({ type: "stored", id, texts: {}, last: true });
}

async function download({ download: name, text, from, token }, send) {
  if (from) {
    const asked = fetch(from, { method: "POST", headers: { Authorization: `Bearer ${token}` } });
    text = await asked.then((response) => (response.ok ? response.blob() : null)).catch(() => null);
    if (!text) return send({ type: "unfetched" });
  }
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export function carryOut(task, send) {
  ("write" in task ? write : "read" in task ? read : download)(task, send);
}
