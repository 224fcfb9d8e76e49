// The game's cues, one after another, each from its own side.

import { soundAddress } from "./host.js";
import { shown } from "./show.js";

const PAN = 0.75; // The far ear is 14 decibels down, as in the terminal.
const LATEST = 2; // Seconds. A cue that would come later than this is dropped.
const GAP = 0.35; // Seconds before the next cue may start over a long one's tail.

let cues = [];
let context = null;
let freeAt = 0;
let waiting = [];
let inLine = Promise.resolve();
// Cues that were asked for while there was no sound.
let missed = [];
const buffers = new Map();

// Browsers allow sound only after a press, so every press calls this.
export function wake(every) {
  [cues, missed] = [every, []];
  followVolume();
}

// Opens the sound, or opens it again, unless sounds are off.
export function followVolume() {
  if (!cues.length) return;
  const isOn = shown.settings.volume > 0;
  // "playback" gets past an iPhone's silent switch, but it stops other apps' sound.
  if (navigator.audioSession) navigator.audioSession.type = isOn ? "playback" : "auto";
  if (!isOn) {
    context?.close().catch(() => {});
    context = null;
  } else if (!context || context.state === "closed") open();
  else if (context.state !== "running") context.resume().catch(() => {});
}

function open() {
  [context, freeAt, waiting] = [null, 0, []];
  try {
    context = new AudioContext();
  } catch {
    return; // There may be a device by the next cue.
  }
  context.onstatechange = () => {
    if (context?.state !== "running") return;
    // Words have told the older ones, which would now mislead.
    const due = missed.filter(({ asked }, at) => at === missed.length - 1 || performance.now() - asked < 1000 * LATEST);
    missed = [];
    for (const { cue, pan } of due) play(cue, pan);
  };
  cues.forEach(load);
}

function load(cue) {
  const fetched = async () => context.decodeAudioData(await (await fetch(soundAddress(cue))).arrayBuffer());
  // One that fails is fetched again when it is next wanted.
  if (!buffers.has(cue)) buffers.set(cue, fetched().catch(() => void buffers.delete(cue)));
  return buffers.get(cue);
}

export function play(cue, pan) {
  const asked = performance.now();
  followVolume();
  if (!cues.length || !shown.settings.volume) return;
  if (context?.state !== "running") return void (missed = [...missed.slice(-7), { cue, pan, asked }]);
  inLine = inLine.then(async () => {
    const buffer = await load(cue);
    if (!buffer || context?.state !== "running") return;
    const at = Math.max(context.currentTime, freeAt);
    if (at - context.currentTime + (performance.now() - asked) / 1000 > LATEST) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source
      .connect(new StereoPannerNode(context, { pan: pan * PAN }))
      .connect(new GainNode(context, { gain: (shown.settings.volume / 100) ** (5 / 3) }))
      .connect(context.destination);
    source.start(at);
    freeAt = at + Math.min(buffer.duration, GAP);
    waiting = [...waiting.filter((each) => each.at > context.currentTime), { source, at }];
  });
}

// Drops the cues that have not begun.
export function cutShort() {
  for (const { source, at } of waiting) if (at > context?.currentTime) source.stop();
  [waiting, missed, freeAt] = [[], [], 0];
}
