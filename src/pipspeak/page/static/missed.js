// What is told again of messages that were not heard.

import { shown } from "./show.js";

const MOST_RETOLD = 8;
const MOST_CHAT = 20;

// The latest few, and the chat before them. The rest are in the history.
export function worthRetelling(messages) {
  const early = messages.slice(0, -MOST_RETOLD);
  const chat = early.filter(({ cue }) => cue === "chat").slice(-MOST_CHAT);
  const more = chat.length < early.length ? [{ speech: shown.words["page-more-missed"] }] : [];
  return [...more, ...chat, ...messages.slice(-MOST_RETOLD)];
}
