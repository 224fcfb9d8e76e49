// Sends presses to the server, and passes on what comes back. No rule or wording lives here.

import { announce, byId, show, write } from "./show.js";
import { cutShort, play, wake } from "./sound.js";

const NAMED_KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  Home: "home", End: "end", PageUp: "pageup", PageDown: "pagedown", Enter: "enter", " ": "space",
};
// These mean nothing else on a button, so they work there too.
const FREE_KEYS = {
  Backspace: "backspace", Escape: "escape", F1: "f1", F2: "f2", F4: "f4", F8: "f8", F9: "f9",
};
const LONGEST_WAIT = 3000;
const CONNECT_PATIENCE = 10000;
const ANSWER_PATIENCE = 10000;

const words = document.body.dataset;
const lang = document.documentElement.lang;
const cues = words.cues.split(" ");
const pad = byId("pad");

// A browser that forbids storage still plays; it only forgets.
function store(kind) {
  const attempt = (work) => {
    try {
      return work(window[kind]);
    } catch {
      return null;
    }
  };
  return {
    get: (key) => attempt((storage) => JSON.parse(storage.getItem(key))),
    set: (key, value) => attempt((storage) => storage.setItem(key, JSON.stringify(value))),
  };
}

const kept = store("localStorage");
const thisTab = store("sessionStorage");
const settings = { name: "", volume: 70, voice: false, brief: false, ...kept.get("settings") };

let code = words.door === "table" ? location.pathname.slice(1) : "new";
let visit = null; // The name, whether watching, the token, and how far this page has heard.
let socket = null;
let seated = false;
let timer = null;
let retryAfter = 0;
let chatFromPad = false;

const tokenKey = ({ name, watch }) => `token ${code} ${watch} ${name.toLowerCase()}`;

function keep(changes) {
  kept.set("settings", Object.assign(settings, changes));
}

function say(messages, answer = false) {
  if (answer) hush();
  if (!messages.length) return;
  write(messages);
  if (settings.voice && window.speechSynthesis?.getVoices().length) {
    for (const { speech } of messages) {
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(speech), { lang }));
    }
  } else {
    announce(messages);
  }
  for (const { cue, pan } of messages) if (cue) play(cue, pan ?? 0, settings.volume);
}

function sayOwn(text, cue) {
  say([{ text, speech: text, cue }]);
}

function hush() {
  cutShort();
  if (settings.voice) window.speechSynthesis?.cancel();
}

function enter(who, open = null) {
  visit = { ...who, open, token: kept.get(tokenKey(who)), heard: null };
  byId("problem").textContent = "";
  connect();
}

function hangUp() {
  clearTimeout(timer);
  timer = null;
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
}

function connect() {
  hangUp();
  const { name, watch, token, heard, open } = visit;
  const { volume, voice, brief } = settings;
  const hello = { type: "hello", protocol: Number(words.protocol), name, lang, watch, token, heard, open };
  const opened = new WebSocket(`${location.origin.replace("http", "ws")}/${code}/ws?lang=${lang}`);
  socket = opened;
  socket.onopen = () => opened.send(JSON.stringify({ ...hello, page: { volume, voice, brief } }));
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = () => lose(words.lost);
  timer = setTimeout(() => lose(words.lost), CONNECT_PATIENCE);
}

function lose(reason) {
  hangUp();
  if (!visit.heard) return toDoor(words.unreachable);
  if (seated) {
    sayOwn(reason, "depart");
    show({ status: reason });
  }
  seated = false;
  retryAfter = Math.min(Math.max(200, retryAfter * 1.5), LONGEST_WAIT);
  timer = setTimeout(connect, retryAfter * (0.5 + Math.random() / 2));
}

function toDoor(reason) {
  hangUp();
  const wasAtTable = byId("door").hidden;
  visit = null;
  seated = false;
  thisTab.set(`visit ${code}`, null);
  byId("door").hidden = false;
  byId("table").hidden = true;
  byId("problem").textContent = reason;
  if (wasAtTable) byId("join-seat").focus();
  announce([{ speech: reason }]);
}

function receive(frame) {
  clearTimeout(timer);
  timer = null;
  if (frame.type === "closing") return lose(words.closed);
  if (frame.type === "refused") return frame.final || !visit.heard ? toDoor(frame.text) : lose(words.lost);
  if (frame.type !== "page") return;
  visit.heard = frame.heard;
  show(frame.show);
  if (frame.table) sit(frame.table);
  if ("volume" in frame) keep({ volume: frame.volume });
  if ("voice" in frame) keep({ voice: frame.voice });
  if (frame.lang) location.search = `?lang=${frame.lang}`;
  ACTS[frame.act]?.();
  say(frame.say, frame.answer);
}

function sit(table) {
  seated = true;
  retryAfter = 0;
  code = table.code;
  Object.assign(visit, { token: table.token ?? visit.token, open: null });
  kept.set(tokenKey(visit), visit.token);
  kept.set(`name ${code}`, visit.name);
  thisTab.set(`visit ${code}`, { name: visit.name, watch: visit.watch });
  byId("join").elements.name.value = visit.name;
  history.replaceState(null, "", `/${code}${location.search}`);
  words.door = "table";
  if (byId("table").hidden) {
    byId("table").hidden = false;
    pad.focus({ preventScroll: true });
    byId("door").hidden = true;
    scrollTo(0, 0);
  }
}

async function copyLink() {
  const box = byId("link");
  let copied = true;
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    // A page served without TLS has only the older way, which needs the text selected.
    const focused = document.activeElement;
    box.focus({ preventScroll: true });
    box.select();
    copied = document.execCommand("copy");
    focused.focus();
  }
  sayOwn(copied ? words.copied : words.notCopied);
}

// Each follows the player's own press. Nothing that others do moves the focus.
const ACTS = {
  copy: copyLink,
  leave: () => toDoor(words.left),
  board: () => byId("status").focus(),
  browse: () => pad.focus(),
  list: () => pad.focus(),
  hush: () => byId("live").replaceChildren(),
  chat: () => {
    chatFromPad = true;
    byId("chat").elements.text.focus();
  },
};

function send(press) {
  if (!seated) {
    const leaves = press.command === "leave" || press.key === "escape";
    if (leaves) toDoor(words.left);
    else sayOwn(words.offline, "refused");
    return false;
  }
  socket.send(JSON.stringify({ ...press, at: visit.heard[0] }));
  // Every press is answered, so silence means a dead connection that the browser has not noticed.
  timer ??= setTimeout(() => lose(words.lost), ANSWER_PATIENCE);
  return true;
}

byId("table").addEventListener("click", ({ target }) => {
  const { command, key, tile, choice } = target.closest("button")?.dataset ?? {};
  // Safari allows a copy only during the press itself.
  if (command === "copy" || choice === "copy") copyLink();
  else if (command) send({ type: "command", command });
  else if (key) send({ type: "key", key });
  else if (tile) send({ type: "tile", tile });
  else if (choice) send({ type: "choice", id: choice });
});

byId("table").addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  if (target.matches("input")) {
    if (key === "Escape") pad.focus();
    return;
  }
  const onTile = target.matches(".tile") && key !== "Enter";
  const named = FREE_KEYS[key] ?? (target === pad || onTile ? NAMED_KEYS[key] : null);
  const sent = named ?? ([...key].length === 1 && key !== " " ? key : null);
  if (!sent) return;
  event.preventDefault();
  send({ type: "key", key: sent });
});

// Firefox clicks a button as Space comes up, even though its going down was taken for a draw.
byId("hand").addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

function onSubmit(id, act) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act(event.target.elements, event.submitter);
  });
}

function who({ name, brief }, watch = false) {
  keep({ name: name.value.trim(), brief: brief.checked });
  return { name: settings.name, watch };
}

onSubmit("chat", ({ text }) => {
  if (!send({ type: "chat", text: text.value })) return;
  text.value = "";
  if (chatFromPad) pad.focus();
  chatFromPad = false;
});

onSubmit("join", (fields, button) => visit || enter(who(fields, button?.id === "join-watch")));

onSubmit("go", (fields) => {
  const last = fields.code.value.trim().replace(/\/+$/, "").split("/").pop();
  location.assign(`/${encodeURIComponent(last)}${location.search}`);
});

onSubmit("open", (fields) => {
  const [players, limit, clock] = [fields.players, fields.limit, fields.clock].map((f) => Number(f.value));
  const open = { players, preset: fields.preset.value, rules: { limit }, bots: [fields.bots.value], clock };
  if (!visit) enter(who(fields), open);
});

for (const press of ["click", "keydown"]) document.addEventListener(press, () => wake(cues), true);
window.speechSynthesis?.getVoices();

for (const { elements } of [byId("join"), byId("open")]) {
  elements.name.value = kept.get(`name ${code}`) ?? settings.name;
  elements.brief.checked = settings.brief;
}

const returning = thisTab.get(`visit ${code}`);
if (returning) {
  wake(cues);
  enter(returning);
}
