// A line of chat is kept, through a reload too, until the table has it.

import { byId } from "./dom.js";
import { showUnsent, shown } from "./show.js";
import { recall, remember } from "./storage.js";

const AGAIN = 2000;
const draft = byId("draft");
const pathNow = () => shown.visit?.path ?? location.pathname;

// The lines and the draft belong to one table, and to the seat's account, or with no `owner` to a guest.
export function openChat(send, owner = "") {
  let lines = recall(`chat${owner}`, []);
  let timer = null;
  let table = pathNow();
  const draftKey = () => `draft${owner} ${table}`;
  const here = () => lines.filter(({ path }) => path === pathNow());

  function sendFirst() {
    clearTimeout(timer);
    const [line] = here();
    if (!line) return;
    send({ type: "chat", key: line.key, text: line.text });
    timer = setTimeout(() => {
      showUnsent(here().map(({ text }) => text));
      sendFirst();
    }, AGAIN);
  }

  function keep(kept) {
    remember(`chat${owner}`, (lines = kept));
  }

  draft.value = recall(draftKey(), "");
  draft.addEventListener("input", () => remember(draftKey(), draft.value));

  return {
    sendFirst,
    submit() {
      const key = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
      keep([...lines, { key, text: draft.value, path: pathNow() }]);
      remember(draftKey(), (draft.value = ""));
      if (here().length === 1) sendFirst();
    },
    belongTo(account = "") {
      if (account === owner && table === pathNow()) return false;
      if (account !== owner) lines = recall(`chat${account}`, []);
      [owner, table] = [account, pathNow()];
      draft.value = recall(draftKey(), "");
      showUnsent([]);
      return true;
    },
    taken(key) {
      if (!lines.some((line) => line.key === key)) return;
      keep(lines.filter((line) => line.key !== key));
      showUnsent([]);
      sendFirst();
    },
  };
}
