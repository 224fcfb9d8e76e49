// Answers for the host, so that the site opens with no connection. The build puts this version's
// `site` and its `html` above these lines, and with them `ROOT`, `download` and `openCache`.

const LAST_VERSION = `${ROOT}last-version`;

// An update takes over only once it is whole. Pages that are open go on with their own files.
addEventListener("install", (event) => {
  event.waitUntil(openCache().then((cache) => download(site.files, cache)).then(() => skipWaiting()));
});

// The last version's files stay too, since a page that is just opening has yet to take its lock.
async function dropOldFiles() {
  const cache = await openCache();
  const last = (await (await cache.match(LAST_VERSION))?.json()) ?? [];
  const inUse = ((await navigator.locks?.query())?.held ?? []).flatMap(({ name }) => name.split(" "));
  const isWanted = (name) => last.includes(name) || [site.game, site.python, site.sounds, ...inUse].includes(name.split("/")[0]);
  for (const { url } of await cache.keys()) if (!isWanted(url.slice(ROOT.length))) await cache.delete(url);
  await cache.put(LAST_VERSION, new Response(JSON.stringify(site.files.map(([name]) => name))));
}

addEventListener("activate", (event) => event.waitUntil(dropOldFiles().finally(() => clients.claim())));

async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  if (address === ROOT || address === `${ROOT}index.html`) {
    return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  return (await (await openCache())?.match(address)) ?? fetch(request);
}

addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT)) event.respondWith(answer(event.request));
});
