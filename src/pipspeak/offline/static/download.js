// Fetches the site's files into the browser's cache. A file's address changes whenever it does.

export const ROOT = new URL("..", import.meta.url).href;
const LANES = 4;
const STALLED = 30000;

// Sites under one host share its caches. Null where there are none, as on a plain http address.
export const openCache = async () => globalThis.caches?.open(`pipspeak ${ROOT}`).catch(() => null) ?? null;

async function isSound(blob, hash) {
  // A Wi-Fi's sign-in page can answer in a file's place. With no cache, nothing false is kept.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return btoa(String.fromCharCode(...digest)) === hash;
}

async function fetchWhole(name, cache, onBytes = () => {}) {
  const stopper = new AbortController();
  let timer;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stopper.abort(), STALLED);
  };
  try {
    expectMore();
    const response = await fetch(ROOT + name, { cache, signal: stopper.signal });
    const [reader, pieces] = [response.body.getReader(), []];
    for (let piece; !(piece = await reader.read()).done; expectMore()) {
      pieces.push(piece.value);
      onBytes(piece.value.length);
    }
    if (!response.ok) throw new Error(`${name} was refused.`);
    return new Blob(pieces, { type: response.headers.get("Content-Type") ?? "" });
  } finally {
    clearTimeout(timer);
  }
}

async function fetchSound([name, , hash], onBytes) {
  const first = await fetchWhole(name, "no-cache", onBytes);
  if (await isSound(first, hash)) return new Response(first);
  // The browser may have kept a false answer, which a host with an older file calls unchanged for ever.
  const second = await fetchWhole(name, "reload");
  if (await isSound(second, hash)) return new Response(second);
  throw new Error(`${name} is not as it should be.`);
}

// Each file is its name, its size and its hash. Those that the cache has are not fetched again.
export async function download(files, cache, onShare = () => {}) {
  const held = new Set((await cache?.keys())?.map(({ url }) => url));
  const missing = files.filter(([name]) => !held.has(ROOT + name));
  const sizeOf = (some) => some.reduce((sum, [, size]) => sum + size, 0);
  let left = sizeOf(missing);
  const onBytes = (count) => onShare(1 - (left -= count) / sizeOf(files));

  async function lane() {
    for (let file; (file = missing.shift()); ) {
      const response = await fetchSound(file, onBytes);
      await cache?.put(ROOT + file[0], response);
    }
  }

  // Every lane ends before a failure is thrown, so that a second try fetches no file twice at once.
  const failed = (await Promise.allSettled(Array.from({ length: LANES }, lane))).find(({ reason }) => reason);
  if (failed) throw failed.reason;
}
