// The browser's own voice. What it fails to say is kept, and said once it works again.

import { worthRetelling } from "./missed.js";
import { shown } from "./show.js";

const RETRY = 2000;
// A press can bring the voice back, and that press's own answer must not wipe what was missed.
const KEPT_AFTER_RETURN = 1000;
const run = (letter) => new RegExp(String.raw`([${letter}](?:[^\p{L}\p{N}]*[${letter}])*\p{M}*)`, "u");
// Words in the other language's letters. A digit ends them, so it stays in the message's language.
const FOREIGN = { en: [run("\u0620-\u064a\u066e-\u06d3"), "fa"], fa: [run("A-Za-z\u00c0-\u024f"), "en"] };

const synthesis = window.speechSynthesis;
// Messages that have yet to be heard to their end. Each holds its utterances, or Chromium drops their events.
let unheard = [];
let retry = null;
let retriedAt = -Infinity;
let isUnlocked = false;

export const voice = { isFailing: false, onQuiet() {}, onChange() {}, onFailure() {} };

const tags = () => (synthesis?.getVoices() ?? []).map(({ lang }) => lang.replaceAll("_", "-"));
const languageOf = (tag) => tag.split("-")[0].toLowerCase();
export const languages = () => [...new Set(tags().map(languageOf))];

function partsOf({ speech, lang = shown.words.lang }) {
  const [pattern, other] = FOREIGN[lang] ?? [];
  if (!languages().includes(other)) return [[speech, lang]];
  const parts = speech.split(pattern).map((text, at) => [text.trim(), at % 2 ? other : lang]);
  const spoken = parts.filter(([text]) => /[\p{L}\p{N}]/u.test(text));
  return spoken.length ? spoken : [[speech, lang]];
}

function utter(message) {
  const rate = 2 ** ((shown.settings.rate - 50) / 30);
  const isCurrent = (utterance) => unheard.includes(message) && message.utterances.includes(utterance);
  message.utterances = partsOf(message).map(([text, language]) => {
    const fitting = tags().filter((tag) => languageOf(tag) === language);
    const lang = navigator.languages.find((tag) => fitting.includes(tag)) ?? fitting[0] ?? language;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang, rate });
    utterance.onstart = () => isCurrent(utterance) && ((message.hasStarted = true), setFailing(false));
    utterance.onerror = () => isCurrent(utterance) && fail();
    utterance.onend = () => utterance === message.utterances.at(-1) && finish(message);
    return utterance;
  });
  message.hasStarted = false;
  if (synthesis.paused) synthesis.resume();
  for (const utterance of [...message.utterances]) synthesis.speak(utterance);
  retry ??= setTimeout(watch, RETRY);
}

function setFailing(isFailing) {
  if (voice.isFailing === isFailing) return;
  voice.isFailing = isFailing;
  voice.onChange();
}

function finish(message) {
  if (!unheard.includes(message)) return;
  unheard = unheard.slice(unheard.indexOf(message) + 1);
  setFailing(false);
  clearTimeout(retry);
  retry = unheard.length ? setTimeout(watch, RETRY) : null;
  if (!unheard.length) voice.onQuiet();
}

function stop() {
  clearTimeout(retry);
  retry = null;
  for (const message of unheard) message.utterances = [];
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

function fail() {
  stop();
  const fresh = unheard.filter(({ isMissed, isPassing }) => !isMissed && !isPassing);
  unheard = unheard.filter(({ isPassing }) => !isPassing).map((message) => ({ ...message, isMissed: true }));
  setFailing(true);
  voice.onFailure(fresh);
  retry = setTimeout(tryAgain, RETRY);
}

// A voice may also fail with no error, and never start.
function watch() {
  retry = null;
  if (unheard[0]?.hasStarted && synthesis.speaking && !synthesis.paused) retry = setTimeout(watch, RETRY);
  else if (unheard.length) fail();
}

function tryAgain() {
  stop();
  if (!shown.settings.voice) unheard = [];
  if (!unheard.length) return setFailing(false);
  if (!languages().includes(shown.words.lang)) return;
  retriedAt = performance.now();
  unheard = worthRetelling(unheard).map((message) => ({ ...message, isMissed: true }));
  for (const message of unheard) if (unheard.includes(message)) utter(message);
}

// False if the voice cannot say it now. Unless it `isPassing`, it is then kept until it can.
export function speak(message) {
  const canSpeak = !voice.isFailing && languages().includes(message.lang ?? shown.words.lang);
  // A language that the browser lacks is not waited for, but its list of voices may come late.
  if (!canSpeak && (message.isPassing || !(voice.isFailing || !tags().length))) return false;
  const kept = { ...message, isMissed: !canSpeak, utterances: [] };
  unheard = [...unheard.slice(-100), kept];
  if (canSpeak) utter(kept);
  return canSpeak;
}

export function interrupt(all = false) {
  const keepsMissed = !all && (voice.isFailing || !tags().length || performance.now() - retriedAt < KEPT_AFTER_RETURN);
  if (keepsMissed && unheard.some(({ isMissed }) => isMissed)) return;
  stop();
  unheard = [];
  setFailing(false);
}

// Every press calls this. WebKit ignores a voice that was never used during one.
export function wakeVoice() {
  if (!synthesis || navigator.userActivation?.isActive === false) return;
  if (voice.isFailing || (!isUnlocked && unheard.length && !unheard[0].hasStarted)) tryAgain();
  if (!isUnlocked) synthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
  isUnlocked = true;
}

synthesis?.addEventListener?.("voiceschanged", () => {
  if (unheard.some(({ utterances }) => !utterances.length)) tryAgain();
  voice.onChange();
});
