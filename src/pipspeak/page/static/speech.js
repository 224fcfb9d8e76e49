// Hands each message to the browser's own voice, or else to the screen reader.

import { byId } from "./dom.js";
import { worthRetelling } from "./missed.js";
import { showLatest, shown } from "./show.js";
import { cutShort, play } from "./sound.js";
import { interrupt, languages, speak, voice } from "./voice.js";

// A region is emptied this long after its words should have been heard.
const LULL = 5000;
// A reader that is told of a new focus drops what it was saying, so words wait for that.
const AFTER_FOCUS = 150;
const AFTER_RETURN = 600;

const regions = [...byId("live").children];
let waiting = [];
let timer = null;
let lull = null;
let quietAt = 0;
let last = "";
// What the screen reader was given while the page was not in front, or null while it is.
let missed = document.hidden ? [] : null;

export const usesVoice = () => shown.settings.voice && languages().includes(shown.words.lang);

function clearRegions() {
  for (const region of regions) region.textContent = "";
}

// Safari reads all of a region again when it changes, so each holds one message, and they take turns.
function announce() {
  let text = waiting.join(" ");
  [waiting, timer] = [[], null];
  // Orca takes the same words twice running for one event, and says them once.
  if (text === last) text += "\u00a0";
  last = text;
  regions.push(regions.shift());
  regions[0].textContent = text;
  // Left in place, it would be met a second time by someone reading down the page.
  clearTimeout(lull);
  lull = setTimeout(clearRegions, Math.max(0, quietAt - performance.now()) + LULL);
}

function tellReader(messages, delay = 0) {
  waiting.push(...messages.map(({ live, speech }) => live ?? speech).filter(Boolean));
  if (!waiting.length || timer) return;
  if (delay === null) announce();
  else timer = setTimeout(announce, delay);
}

voice.onFailure = tellReader;

// The `seconds` that the words take are the server's estimate, from the player's listening speed.
export function say(messages, { answer = false, focused = false, seconds = 0 } = {}) {
  if (answer) hush();
  quietAt = (answer ? performance.now() : Math.max(quietAt, performance.now())) + 1000 * seconds;
  const unspoken = messages.filter((message) => message.speech && !(shown.settings.voice && speak(message)));
  // A key's answer joins the change to the screen. A timer would fire only once that is painted.
  tellReader(unspoken, focused ? AFTER_FOCUS : answer ? null : 0);
  if (missed) missed = [...missed, ...unspoken.map(({ speech, cue }) => ({ speech, cue }))].slice(-200);
  for (const { cue, pan } of messages) if (cue) play(cue, pan ?? 0);
}

// For what the script says without the server.
export function sayOwn(text, cue) {
  const messages = [{ text, speech: text, cue }];
  if (!cue) showLatest(messages);
  say(messages);
}

export function hush(all = false) {
  cutShort();
  interrupt(all);
  if (!all) return;
  clearRegions();
  missed &&= [];
}

// NVDA drops a live region's words while its window or its tab is not in front.
function leave() {
  missed ??= [];
}

function comeBack() {
  if (missed?.length) tellReader([{ speech: shown.words["page-meanwhile"] }, ...worthRetelling(missed)], AFTER_RETURN);
  missed = null;
}

document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
// A phone's page may have no focus while it is in use, so there only being hidden counts.
addEventListener("blur", () => matchMedia("(pointer: coarse)").matches || leave());
addEventListener("focus", comeBack);
// A press shows that the page was in front after all.
for (const press of ["click", "keydown"]) addEventListener(press, () => (missed = null), true);
