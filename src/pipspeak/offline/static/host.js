// Where the session runs, which here is in a worker. It stands in for the page's file of this name.

import { inTurn } from "./database.js";
import { ROOT } from "./download.js";

const { site, words, keeping } = firstScreen;

// In milliseconds. Python may take long to start on an old phone, and a start cannot be hurried.
export const [OPENING, ON_WAKING] = [180000, 8000];

export const pageAddress = () => location.pathname;
export const soundAddress = (cue) => `${ROOT}${site.sounds}/${cue}.wav`;

// The page takes it for a WebSocket. If either worker dies it closes, and the page opens another.
export function openSocket() {
  const workers = {};
  let isClosed = false;
  const socket = { isStarting: true, send: (frame) => post("session", { frame }), close };

  function close() {
    isClosed = true;
    for (const worker of Object.values(workers)) worker.terminate();
  }

  function end(why) {
    if (isClosed) return;
    close();
    socket.isStarting = false;
    const refusal = { type: "refused", text: words[why], final: why === "needs-browser" };
    if (why in words) socket.onmessage?.({ data: JSON.stringify(refusal) });
    else socket.onclose?.();
  }

  const HANDLERS = {
    ready: () => socket.onopen(),
    frame(data) {
      if (socket.isStarting) {
        socket.isStarting = false;
        // Only now, so that the first words need not share the processor with it.
        workerFor("thinker");
      }
      socket.onmessage?.({ data });
      // It keeps the focus until a screen is shown, which a match that is read back takes a while to give.
      const wait = document.getElementById("wait");
      if (wait && JSON.parse(data).type === "page") inTurn(() => wait.remove());
    },
    // After the last move is stored and shown, which a key's answer would have to wait for.
    work: (work) => inTurn(() => post("thinker", { work })),
    thought: (thought) => post("session", { thought }),
    // Nothing tells of a worker's death, but its lock then falls free.
    lock: (name) => navigator.locks.request(name, () => end("stopped")),
    failed: end,
  };

  function workerFor(role) {
    if (workers[role]) return workers[role];
    const worker = (workers[role] = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: role }));
    worker.onmessage = ({ data }) => isClosed || Object.entries(data).forEach(([kind, value]) => HANDLERS[kind](value));
    worker.onerror = (event) => end(!event.message ? "file-failed" : event.message.includes("SyntaxError") ? "needs-browser" : "stopped");
    worker.postMessage({ start: { site, keeping } });
    return worker;
  }

  const post = (role, message) => isClosed || workerFor(role).postMessage(message);
  workerFor("session");
  return socket;
}
