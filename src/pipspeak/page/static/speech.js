// Hands each message to the screen reader, or to the browser's own voice, and never to both.

import { byId } from "./dom.js";
import { shown } from "./show.js";
import { cutShort, play } from "./sound.js";

const LULL = 8000;
// A reader that is told of a new focus drops what it was saying, so words wait for that.
const AFTER_FOCUS = 150;

const regions = [...byId("live").children];
let waiting = [];
let timer = null;
let lull = null;
let last = "";

export const hasVoice = () => Boolean(window.speechSynthesis?.getVoices().length);
export const usesVoice = () => shown.settings.voice && hasVoice();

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
  lull = setTimeout(clearRegions, LULL);
}

export function speak(text) {
  const rate = 2 ** ((shown.settings.rate - 50) / 30);
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: shown.words.lang, rate }));
}

export function say(messages, { answer = false, focused = false } = {}) {
  if (answer) hush();
  for (const { speech, live, cue, pan } of messages) {
    if (usesVoice() && speech) speak(speech);
    else if (live ?? speech) waiting.push(live ?? speech);
    if (cue) play(cue, pan ?? 0, shown.settings.volume);
  }
  if (waiting.length) timer ??= setTimeout(announce, focused ? AFTER_FOCUS : 0);
}

export function hush(all = false) {
  cutShort();
  if (usesVoice()) speechSynthesis.cancel();
  if (all) clearRegions();
}
