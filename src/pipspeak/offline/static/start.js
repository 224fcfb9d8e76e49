// Brings the site's files, tells how that goes, and then starts the page.

import { ROOT, download, openCache } from "./download.js";

const { site, words, tell, isKept } = firstScreen;
const BETWEEN_TELLINGS = 1500;
const [FIRST_WAIT, LONGEST_WAIT] = [2000, 30000];
const INSTALLING = 15000;

let [toldAt, toldPercent, hasStopped] = [performance.now(), 0, false];
const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function tellShare(share) {
  const percent = Math.floor(share * 4) * 25;
  if (percent <= toldPercent || !words.progress[percent] || performance.now() - toldAt < BETWEEN_TELLINGS) return;
  [toldAt, toldPercent, hasStopped] = [performance.now(), percent, false];
  tell(words.progress[percent]);
}

// Gives false if the browser has no room for the files.
async function downloadInto(cache) {
  for (let wait = FIRST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    try {
      await download(site.files, cache, tellShare);
      return true;
    } catch (error) {
      if (error.name === "QuotaExceededError") return false;
      if (!hasStopped) tell(words["download-stopped"]);
      hasStopped = true;
      await Promise.race([after(wait), new Promise((resolve) => addEventListener("online", resolve, { once: true }))]);
    }
  }
}

// The service worker answers for the host from now on, and fetches any update in the background.
async function installServiceWorker() {
  const { serviceWorker } = navigator;
  if (isKept) {
    serviceWorker.getRegistration().then((known) => known.update()).catch(() => {});
    return true;
  }
  const claimed = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
  const known = await serviceWorker.register(`${ROOT}service-worker.js`, { type: "module", updateViaCache: "none" });
  // After a forced reload it is active already, and leaves this page alone.
  return Boolean(known.active || (await Promise.race([claimed, after(INSTALLING)])));
}

async function keepFiles() {
  const cache = await openCache();
  if (!(await downloadInto(cache))) {
    // The room is better spent on the player's games.
    for (const request of await cache.keys()) await cache.delete(request);
    await downloadInto(null);
    return "no-room";
  }
  return cache && (await installServiceWorker().catch(() => false)) ? "ready" : "unable";
}

// For as long as this page is open, the lock's name keeps its folders from any update's clean-up.
navigator.locks?.request([site.game, site.python, site.sounds].join(" "), { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

firstScreen.keeping = await keepFiles();
if (!isKept || hasStopped) tell(words.starting);
await import("./page.js").catch((error) => tell(words[error instanceof SyntaxError ? "needs-browser" : "file-failed"]));
