// The game's cues, one after another, each from its own side.

const PAN = 0.75; // The far ear is 14 decibels down, as in the terminal.
const LATEST = 2; // Seconds. A cue that would come later than this is dropped.
const GAP = 0.35; // Seconds before the next cue may start over a long one's tail.

let context = null;
let freeAt = 0;
let waiting = [];
let inLine = Promise.resolve();
const buffers = new Map();

// Browsers allow sound only after a press, so every press calls this.
export function wake(cues) {
  if (!context && window.AudioContext) {
    // Without this, an iPhone's silent switch mutes the cues.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    context = new AudioContext();
    for (const cue of cues) buffers.set(cue, load(cue));
  }
  if (context && context.state !== "running") context.resume();
}

async function load(cue) {
  try {
    const response = await fetch(`/sounds/${cue}.wav`);
    return await context.decodeAudioData(await response.arrayBuffer());
  } catch {
    return null;
  }
}

export function play(cue, pan, volume) {
  const asked = performance.now();
  inLine = inLine.then(async () => {
    const buffer = await buffers.get(cue);
    if (!buffer || !volume || context.state !== "running") return;
    const at = Math.max(context.currentTime, freeAt);
    if (at - context.currentTime + (performance.now() - asked) / 1000 > LATEST) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source
      .connect(new StereoPannerNode(context, { pan: pan * PAN }))
      .connect(new GainNode(context, { gain: (volume / 100) ** (5 / 3) }))
      .connect(context.destination);
    source.start(at);
    freeAt = at + Math.min(buffer.duration, GAP);
    waiting = [...waiting.filter((each) => each.at > context.currentTime), { source, at }];
  });
}

// Drops the cues that have not begun.
export function cutShort() {
  for (const { source, at } of waiting) if (at > context.currentTime) source.stop();
  waiting = [];
  freeAt = 0;
}
