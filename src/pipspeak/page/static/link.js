// The connection: notices when it has died in silence, and comes back by itself.

import { ON_WAKING, OPENING } from "./host.js";

const SILENCE = 8000; // The server beats every 3 seconds.
const LONGEST_WAIT = 3000;

export function openLink({ open, hello, receive, lose }) {
  let socket = null;
  let timer = null;
  let wait = 0;
  const link = { up: false, resting: false, connect, drop, rest, check, send };

  function expect(within, otherwise) {
    clearTimeout(timer);
    timer = setTimeout(otherwise, within);
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    [socket, link.up] = [null, false];
  }

  function connect() {
    hangUp();
    link.resting = false;
    const opened = (socket = open());
    socket.onopen = () => hello().then((frame) => opened === socket && opened.send(JSON.stringify(frame)));
    socket.onclose = () => drop();
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type === "page" || frame.type === "tasks") [link.up, wait] = [true, 0];
      expect(SILENCE, drop);
      receive(frame);
    };
    expect(OPENING, drop);
  }

  function drop(reason) {
    hangUp();
    link.resting = false;
    lose(reason);
    wait = Math.min(Math.max(200, wait * 1.5), LONGEST_WAIT);
    expect(wait * (0.5 + Math.random() / 2), connect);
  }

  function rest() {
    hangUp();
    link.resting = true;
  }

  // A tab that has slept cannot trust its socket, or wait for a timer.
  function check() {
    if (link.up) {
      send({ type: "ping" });
      expect(ON_WAKING, connect);
    } else if (!link.resting && !socket?.isStarting) connect();
  }

  function send(frame) {
    if (link.up) socket.send(JSON.stringify(frame));
  }

  return link;
}
