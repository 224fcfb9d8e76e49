// Sends presses to the server, and passes on what comes back. No rule or wording lives here.

import { followScreens } from "./back.js";
import { openChat } from "./chat.js";
import { inTurn, room, setRoomAside } from "./database.js";
import { byId, setText } from "./dom.js";
import { openSocket, pageAddress } from "./host.js";
import { listen, placeFocus, sayFocus } from "./input.js";
import { openLink } from "./link.js";
import { migrate } from "./migrate.js";
import { noteAnswer } from "./presses.js";
import { show, showLatest, shown } from "./show.js";
import { followVolume, wake } from "./sound.js";
import { hush, say, sayOwn, usesVoice } from "./speech.js";
import { recall, remember } from "./storage.js";
import { carryOut, otherTabs, values } from "./store.js";
import { languages, speak, voice, wakeVoice } from "./voice.js";

// The server's number for it. It refuses a script that is still open from before an upgrade.
const SCRIPT = 3;
const { cues, door } = document.body.dataset;
const problem = byId("problem");
const insist = new URLSearchParams(location.search).get("lang") === shown.words.lang;

// This tab's session, where it sits, and how far it has heard.
let visit = recall("visit", {});
let path = door === "table" ? location.pathname : "/";
if (visit.path !== path || (insist && visit.lang !== shown.words.lang)) visit = { place: visit.path === path ? visit.place : null };
// An earlier release named a game by its key in localStorage.
if (visit.place?.game?.startsWith("record ")) visit.place.game = `${visit.place.game.slice("record ".length)}.jsonl`;
let trouble = "";
let loaded = true;
let arriving = true;
let valuesUntold = false;
let beforeChat = null;

const isGone = (element) => !element.isConnected || Boolean(element.closest(".gone"));
const device = () => ({ voices: voice.isFailing ? [] : languages(), messages: byId("history").open, zone: -new Date().getTimezoneOffset() });

const link = openLink({
  open: () => openSocket(path, shown.words.lang),
  hello: () => inTurn(async () => {
    const { id, place, seen = 0, heard = [0, 0] } = visit;
    arriving = true;
    const state = { visit: id, place, seen, heard, loaded, lost: Boolean(trouble) && !loaded };
    return { type: "hello", script: SCRIPT, lang: shown.words.lang, insist, ...state, ...device(), values: await values(), room: room.state };
  }),
  receive: (frame) => FRAMES[frame.type]?.(frame),
  // After the frames that came before the loss, which would take it for mended.
  lose: (reason) => inTurn(() => lose(reason)),
});
const chat = openChat(link.send, visit.account);
const showDepth = followScreens(() => (keepTyped(), send({ type: "back" })));
// Each frame says what the page showed when it was sent, since the server may have gone on.
const tell = (frame) => link.send({ screen: shown.screen.serial, seen: visit.seen, ...frame });

function lose(reason = trouble || shown.words[loaded ? "page-unreachable" : "online-lost"]) {
  if (reason !== trouble) sayOwn(reason, "depart");
  setText(problem, (trouble = reason));
}

function beat() {
  link.send({ type: "beat", seen: visit.seen ?? 0, heard: visit.heard ?? [0, 0] });
}

const FRAMES = {
  beat,
  page: (frame) => inTurn(async () => takePage(frame, await doTasks(frame))),
  tasks: (frame) => inTurn(async () => (await doTasks(frame), (visit.seen = frame.number))),
  closing: ({ text }) => leaveWith(() => link.drop(text)),
  refused: ({ text, final }) => leaveWith(() => (final ? lose : link.drop)(text)),
  go: (frame) =>
    leaveWith(() => {
      [path, visit] = [frame.path, { place: frame.place }];
      link.connect();
    }),
  rest: ({ text }) => {
    link.rest();
    setText(problem, text ?? shown.words["page-resting"]);
  },
};

// The frames that came before this one are dealt with first.
function leaveWith(act) {
  link.rest();
  inTurn(act);
}

// What another tab changes after the hello has gone is told once the hello is answered.
function tellValues() {
  valuesUntold = arriving;
  if (!arriving) inTurn(async () => link.send({ type: "values", values: await values(), seen: visit.seen ?? 0 }));
}

// A move is stored before it is told. False if another tab had played on, so that it never was.
async function doTasks({ tasks = [] }) {
  let stored = true;
  const overtaken = (mark) => {
    stored = false;
    link.send({ type: "overtaken", mark });
  };
  for (const task of tasks) await carryOut(task, { send: link.send, overtaken, valuesDiffer: () => void tellValues() });
  return stored;
}

function takePage(frame, stored) {
  if (!stored) Object.assign(frame, { say: [], focus: null });
  if (loaded) setTimeout(() => inTurn(setRoomAside), 1000);
  const first = loaded ? problem.textContent : "";
  const staleLink = loaded && !trouble && first;
  if (!staleLink && (arriving || frame.show.screen || frame.show.words)) Object.assign(problem, { textContent: "", lang: (frame.show.words ?? shown.words).lang });
  const before = document.activeElement;
  if (arriving && frame.show.visit.id !== visit.id) shown.screen = {};
  const [spokeIn, screen] = [usesVoice() && shown.words, shown.screen.serial];
  show(frame.show);
  if (frame.show.settings) followVolume();
  if (frame.answer) noteAnswer();
  path = shown.visit.path;
  showDepth(shown.screen.depth ?? 0, frame.show.visit && !staleLink ? pageAddress(path) : null);
  remember("visit", (visit = { ...shown.visit, lang: shown.words.lang, seen: frame.number, heard: frame.heard }));
  // A control that others' moves took away leaves the focus at the start of the turn.
  const fallen = isGone(before) && (shown.screen.layout === "sheet" ? "title" : "home");
  // The rest of a line of chat would become the game's keys.
  const isWriting = before === byId("draft") && screen === shown.screen.serial;
  const focused = !isWriting && placeFocus(frame.focus ?? fallen, frame.aimed);
  // Words that were left to the focus are said after all, if it has not moved.
  if (isWriting || (frame.answer && frame.focus && !focused)) for (const each of frame.say) delete each.live;
  if (frame.focus ? isWriting : fallen) tell({ type: "focus", id: isWriting ? "" : fallen });
  const hasNewOwner = chat.belongTo(visit.account);
  ACTS[frame.act]?.(frame);
  if (frame.say.some(({ text }) => text)) showLatest(frame.say);
  say([...(staleLink ? [{ speech: first }] : []), ...frame.say], { answer: frame.answer, seconds: frame.seconds, focused });
  if (spokeIn && shown.settings.voice && !usesVoice()) speak({ speech: spokeIn["page-no-voice-now"], lang: spokeIn.lang });
  if (focused && usesVoice() && !frame.say.length) sayFocus();
  if (frame.taken) chat.taken(frame.taken);
  else if (arriving || hasNewOwner) chat.sendFirst();
  [trouble, loaded, arriving] = ["", false, false];
  if (valuesUntold) tellValues();
}

async function copy(text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page served without TLS has only the older way, which copies what is selected.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }
  if (text === shown.around?.link) sayOwn(shown.words[copied ? "online-copied" : "page-not-copied"]);
  else sayOwn(copied ? shown.words["daily-copied"] : `${shown.words["daily-not-copied"]} ${text}`);
}

// Each follows the player's own press.
const ACTS = {
  copy: ({ text }) => copy(text),
  open: ({ text }) => {
    sayOwn(shown.words[navigator.onLine ? "site-opening" : "site-no-connection"]);
    if (navigator.onLine) location.assign(text);
  },
  board: () => byId("status").focus(),
  field: () => byId("sheet").querySelector("input")?.focus(),
  hush: () => hush(true),
  chat: () => {
    if (document.activeElement !== byId("draft")) beforeChat = document.activeElement;
    byId("draft").focus();
  },
};

function send(press) {
  // Safari allows a copy only during the press itself.
  const copies = ["next", "table", "sheet"].flatMap((group) => shown[group] ?? []).find(({ id }) => id === press.id)?.copies;
  if (copies) copy(copies);
  else if (link.up && !arriving) tell({ ...press, at: visit.heard[0] });
  else if (link.resting) link.connect();
  else sayOwn(shown.words["page-offline"], "refused");
}

byId("chat").addEventListener("submit", (event) => {
  event.preventDefault();
  chat.submit();
  if (!link.up) sayOwn(shown.words["page-chat-kept"]);
  if (beforeChat) {
    const id = (!isGone(beforeChat) && beforeChat.id) || "home";
    placeFocus(id);
    tell({ type: "focus", id });
  }
  beforeChat = null;
});

const tellDevice = () => link.send({ type: "device", ...device() });
byId("history").open = recall("history", false) || matchMedia("(min-width: 52rem)").matches;
byId("history").addEventListener("toggle", () => {
  remember("history", byId("history").open);
  tellDevice();
});
voice.onChange = tellDevice;
voice.onQuiet = () => tell({ type: "quiet" });

for (const press of ["click", "keydown"]) document.addEventListener(press, () => (wake(cues.split(" ")), wakeVoice()), true);
document.addEventListener("visibilitychange", () => (document.hidden ? beat() : (link.check(), tellValues())));
// A tab that closes says how far it has heard, so that the next one is told only the rest.
addEventListener("pagehide", beat);
document.addEventListener("resume", link.check);
addEventListener("online", link.check);
addEventListener("pageshow", ({ persisted }) => persisted && link.check());

otherTabs.onmessage = ({ data }) => (data.deleted ? link.send({ type: "deleted", id: data.deleted }) : tellValues());
room.onChange = (state) => link.send({ type: "room", room: state });

inTurn(migrate);
const keepTyped = listen(send, tell, ACTS.chat);
link.connect();
