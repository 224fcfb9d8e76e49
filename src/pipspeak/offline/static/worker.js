// One of the two workers: the "session", or the "thinker" that does its slow work.

import { startPython } from "./python.js";

const BEAT = 3000;

const ROLES = {
  session(python, keeping) {
    const setTimer = (id, seconds) => void setTimeout(() => host.take_timer(id), Math.ceil(1000 * seconds));
    const put = (frame) => postMessage({ frame });
    const sendWork = (work) => queueMicrotask(() => postMessage({ work }));
    const host = python.pyimport("pipspeak.offline.host").Host(put, sendWork, setTimer, keeping);
    // As a server's, so that the page notices a session that hangs.
    setInterval(put, BEAT, '{"type": "beat"}');
    postMessage({ ready: true });
    return ({ frame, thought }) => (frame ? host.take_frame(frame) : host.take_thought(thought));
  },

  thinker(python) {
    const { think } = python.pyimport("pipspeak.offline.thinking");
    return ({ work }) => postMessage({ thought: think(work) });
  },
};

function holdLock() {
  const lock = `pipspeak worker ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
}

onmessage = async ({ data: { start } }) => {
  const early = [];
  onmessage = ({ data }) => early.push(data);
  holdLock();
  try {
    const take = ROLES[name](await startPython(start), start.keeping);
    onmessage = ({ data }) => take(data);
    early.forEach(take);
  } catch (error) {
    console.error(error);
    postMessage({ failed: error.why ?? "stopped" });
  }
};
