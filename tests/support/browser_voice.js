// Stands in for a browser's voice and audio session, which Chromium lacks here.

window.uttered = [];
window.stand = { voices: ["en-US", "fa_IR"], fault: null, holds: false, isUnlocked: false, queue: [] };
navigator.audioSession = { type: "auto" };
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};

stand.finish = () => {
  for (const each of stand.queue.splice(0)) each.onend?.();
};

const synthesis = Object.assign(new EventTarget(), {
  getVoices: () => stand.voices.map((lang) => ({ lang })),
  cancel() {
    for (const each of stand.queue.splice(0)) setTimeout(() => each.onerror?.({ error: "interrupted" }));
  },
  speak(utterance) {
    // As WebKit does, it ignores everything until it has been called during a press.
    stand.isUnlocked ||= ["click", "keydown"].includes(window.event?.type);
    if (!stand.isUnlocked || !utterance.text) return;
    if (stand.fault) return void setTimeout(() => utterance.onerror?.({ error: stand.fault }));
    stand.queue.push(utterance);
    uttered.push([utterance.text, utterance.lang]);
    setTimeout(() => (utterance.onstart?.(), stand.holds || stand.finish()));
  },
});
Object.defineProperty(synthesis, "speaking", { get: () => stand.queue.length > 0 });
Object.defineProperty(window, "speechSynthesis", { value: synthesis });

stand.offer = (voices) => {
  stand.voices = voices;
  synthesis.dispatchEvent(new Event("voiceschanged"));
};

window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    contexts.push(this);
  }
};
