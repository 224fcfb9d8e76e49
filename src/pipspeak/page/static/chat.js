// A line of chat is kept, through a reload too, until the table has it.

import { byId } from "./dom.js";
import { showUnsent } from "./show.js";
import { recall, remember } from "./storage.js";

const AGAIN = 2000;
const draft = byId("draft");

export function openChat(send) {
  let lines = recall("chat", []);
  let timer = null;
  const here = () => lines.filter(({ path }) => path === location.pathname);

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
    remember("chat", (lines = kept));
  }

  draft.value = recall("draft", "");
  draft.addEventListener("input", () => remember("draft", draft.value));

  return {
    sendFirst,
    submit() {
      const key = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
      keep([...lines, { key, text: draft.value, path: location.pathname }]);
      remember("draft", (draft.value = ""));
      if (here().length === 1) sendFirst();
    },
    forget() {
      keep([]);
      remember("draft", (draft.value = ""));
      showUnsent([]);
    },
    taken(key) {
      if (!lines.some((line) => line.key === key)) return;
      keep(lines.filter((line) => line.key !== key));
      showUnsent([]);
      sendFirst();
    },
  };
}
