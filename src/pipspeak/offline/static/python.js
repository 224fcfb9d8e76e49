// Starts Pyodide with the game loaded. The first start keeps its memory, and later ones begin from that.

import { ROOT, openCache } from "./download.js";

const BYTES_THAT_BRING_A_COLLECTION = 80e6;

const because = (why) => (error) => Promise.reject(Object.assign(new Error(error, { cause: error }), { why }));

// Pyodide keeps hold of a snapshot, which is as large as all of Python's memory. This empties it.
function release(buffer) {
  if (!buffer) return;
  structuredClone(null, { transfer: [buffer] });
  // Its bytes go only at a collection. A large buffer brings one on, and takes no room while it is empty.
  setTimeout(() => new ArrayBuffer(BYTES_THAT_BRING_A_COLLECTION));
}

// The large files come packed and in pieces, so that no host need pack them, and a cut costs one piece.
async function unpack(site, name) {
  const names = site.files.map(([each]) => each).filter((each) => each.startsWith(`${name}.`));
  const pieces = await Promise.all(names.map(async (each) => (await fetch(ROOT + each)).blob()));
  const unpacked = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

// A line of JSON with each file's name and size, and then their bytes.
function writeFiles({ FS }, buffer) {
  const bytes = new Uint8Array(buffer);
  let at = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, (at += size)), { canOwn: true });
  }
}

async function loadRuntime(site, memory) {
  const folder = `${ROOT}${site.python}/`;
  const [{ loadPyodide }, { default: createModule }, wasm, library, lock] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
    unpack(site, `${site.python}/wasm`),
    unpack(site, `${site.python}/library`),
    fetch(`${folder}lock.json`).then((response) => response.json()),
  ]).catch((error) => because(error instanceof SyntaxError ? "needs-browser" : "file-failed")(error));

  // Pyodide fetches these two by itself, and waits for ever if its WebAssembly is refused.
  const unpacked = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": library };
  const [ownFetch, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  const refused = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => reject(error));
  });
  self.fetch = async (url) => unpacked[String(url).slice(folder.length)];
  // Pyodide does not make room for a snapshot that is larger than its first memory.
  const createPyodideModule = async (settings) => {
    const module = await createModule(settings);
    if (memory?.byteLength > module.HEAP8.length) module.growMemory(memory.byteLength);
    return module;
  };
  const start = memory ? { _loadSnapshot: memory } : { _makeSnapshot: true };
  const loading = loadPyodide({ indexURL: folder, lockFileContents: lock, createPyodideModule, ...start });
  return Promise.race([loading, refused])
    .catch(because(memory ? "stopped" : "needs-browser"))
    .finally(() => ([self.fetch, WebAssembly.instantiateStreaming] = [ownFetch, instantiate]));
}

export async function startPython({ site, keeping }) {
  const cache = keeping === "no-room" ? null : await openCache();
  const address = `${ROOT}${site.game}/memory-for-${site.python}`;
  const memory = await cache?.match(address).then((kept) => kept?.arrayBuffer()).catch(() => null);
  try {
    const unpacking = unpack(site, `${site.game}/game`).then((response) => response.arrayBuffer());
    const [python, game] = await Promise.all([loadRuntime(site, memory), unpacking.catch(because("file-failed"))]);
    release(memory);
    writeFiles(python, game);
    if (!memory) {
      python.runPython("from pipspeak.offline.loading import load_everything; load_everything()");
      await keepMemory(python, cache, address);
    }
    return python;
  } catch (error) {
    // The next try then starts afresh.
    if (memory) await cache.delete(address);
    throw error;
  }
}

// It only saves time, so it never takes room that the player's games may need.
async function keepMemory(python, cache, address) {
  if (!cache) return;
  const memory = python.makeMemorySnapshot();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage > 3 * memory.length) await cache.put(address, new Response(memory)).catch(() => {});
  release(memory.buffer);
}
