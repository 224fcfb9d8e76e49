// Runs before the page's own script. Time passes only in `pass`, and each frame is delayed.

let now = 0;
let wakeServerAt = null;
let clocked = null;
const queues = { up: [], down: [] };
// When each control was first shown as it is now, and when the focus came to where it is.
const since = new Map();
window.lag = { up: 0, down: 0, press: 0 };
window.isSlow = false;
window.hurried = true;
performance.now = () => now;

// A control that has gone lingers for this long, which must pass on the same clock.
const LINGER = 200;
const lingering = [];
const setRealTimeout = setTimeout;
window.setTimeout = (act, delay) => (isSlow && delay === LINGER ? void lingering.push({ due: now + delay, act }) : setRealTimeout(act, delay));

function queue(way, deliver, frame) {
  const due = Math.max(now + lag[way], queues[way].at(-1)?.due ?? 0);
  queues[way].push({ due, deliver, frame });
}

window.WebSocket = class extends WebSocket {
  set onmessage(receive) {
    super.onmessage = receive && ((event) => {
      const frame = JSON.parse(event.data);
      if (frame.type === "clocked") clocked(frame.due);
      else if (isSlow && frame.type !== "beat") queue("down", () => receive(event), frame);
      else receive(event);
    });
  }

  send(data) {
    const frame = { ...JSON.parse(data), press: lag.press };
    if (isSlow) queue("up", () => super.send(JSON.stringify(frame)), frame);
    else super.send(data);
  }

  async tellTime() {
    super.send(JSON.stringify({ type: "clock", now }));
    wakeServerAt = await new Promise((resolve) => (clocked = resolve));
  }
};

function look() {
  const controls = [...document.querySelectorAll("#now [id][role=option], #now button[id], #hand [id], #sheet button[id]")];
  const names = controls.map((each) => `${each.id} ${each.ariaLabel ?? each.textContent}`);
  const focus = `focus ${document.activeElement.id}`;
  for (const name of since.keys()) if (name !== focus && !names.includes(name)) since.delete(name);
  for (const name of [focus, ...names]) if (!since.has(name)) since.set(name, now);
  return { controls, names, focus };
}

window.pass = async (milliseconds, spot) => {
  const { inTurn } = await import("/static/database.js");
  const end = now + milliseconds;
  look();
  for (;;) {
    const due = Math.min(queues.up[0]?.due ?? end, queues.down[0]?.due ?? end, lingering[0]?.due ?? end, wakeServerAt ?? end, end);
    now = Math.max(now, due);
    await socket.tellTime();
    if (queues.up[0]?.due <= now) {
      while (queues.up[0]?.due <= now) queues.up.shift().deliver();
      await socket.tellTime();
    }
    while (queues.down[0]?.due <= now) queues.down.shift().deliver();
    while (lingering[0]?.due <= now) lingering.shift().act();
    await inTurn(() => {});
    look();
    if (now >= end) break;
  }
  const { controls, names, focus } = look();
  const shown = (control, at) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [control.id, { age: now - since.get(names[at]), spot: [x + width / 2, y + height / 2] }];
  };
  return {
    controls: Object.fromEntries(controls.map(shown)),
    focus: document.activeElement.id,
    focusAge: now - since.get(focus),
    underPointer: document.elementFromPoint(...spot)?.closest("button, [role=option]")?.id ?? "",
    hand: [...document.querySelectorAll("#hand [id]")].map(({ id }) => id.slice("hand:".length)),
    isWaiting: queues.up.length + queues.down.length > 0,
  };
};
