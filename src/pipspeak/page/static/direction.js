// Finds the parts of a text that a browser would draw in the wrong order among the rest.

const RIGHTWARD = String.raw`(?![\p{scx=Arab}\p{scx=Hebr}])\p{L}`;
const LEFTWARD = String.raw`(?=\p{L})[\p{scx=Arab}\p{scx=Hebr}]`;
const STARTS_LEFTWARD = new RegExp(String.raw`^\P{L}*${LEFTWARD}`, "u");

const SPELLED_CODE = /\d(?: \d){3}(?:[،,] \d(?: \d){3})*/;
// These run from left to right in any language. Tiles do, or their halves would not meet.
const IN_ORDER = [
  String.raw`https?://\S*[^\s.،]`,
  String.raw`\d+/\d+(?:[،,] \d+/\d+)+`,
  SPELLED_CODE.source,
  String.raw`\d+(?:-\d+)+(?:[\w.-]*\w)?`,
];

// Words in the other direction, such as a name, as far as the next number or punctuation.
function words(letter) {
  const word = String.raw`\d*${letter}(?:[^\s\p{L}]*${letter}|[\p{M}\d]|[.:/-]\d)*`;
  return `${word}(?: ${word})*`;
}

const PARTS = {
  ltr: new RegExp(`(${SPELLED_CODE.source}|${words(LEFTWARD)})`, "u"),
  rtl: new RegExp(`(${[...IN_ORDER, words(RIGHTWARD)].join("|")})`, "u"),
};

const directionOf = (text) => (STARTS_LEFTWARD.test(text) ? "rtl" : "ltr");

// Gives pieces of text, each with a direction if it must be set apart.
// What follows one of the `quoting` phrases is somebody's own line, and stays whole.
export function pieces(text, direction, quoting = []) {
  const quoteAt = Math.min(...quoting.filter((each) => text.includes(each)).map((each) => text.indexOf(each) + each.length));
  if (quoteAt < text.length) {
    const quote = text.slice(quoteAt), own = directionOf(quote);
    return [...pieces(text.slice(0, quoteAt), direction), own === direction ? [quote] : [quote, own]];
  }
  const parts = text.split(PARTS[direction]);
  const isOneName = parts.length === 3 && !parts[0] && /^[^\p{L},،]*$/u.test(parts[2]);
  return (isOneName ? ["", text] : parts).map((part, at) => (at % 2 ? [part, directionOf(part)] : [part]));
}
