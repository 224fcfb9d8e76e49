// Tells a press that was meant from the second half of a double one, or one that came too soon.
// It is judged here, since a network changes the time between two presses.

const DOUBLE = 500;
// Nobody has heard or seen a control, and chosen it, in fewer milliseconds than this.
const REACTION = 300;
const FINGER = 32;
// Here a button such as "Next move" may be pressed over and over.
const REPEATABLE = "#sheet, #asking, #more";

const broughtAt = new WeakMap();
let last = null;

// It has just appeared, changed its meaning, or been given the focus.
export const noteBrought = (control) => void broughtAt.set(control, performance.now());
// The player's own key has led to it.
export const noteChosen = (control) => void broughtAt.delete(control);

// The player has done something else, so the next press is not the last one's double.
export function noteOtherInput() {
  if (last) last.isFollowed = true;
}

export function noteAnswer() {
  if (last) last.answeredAt = performance.now();
}

// Gives "meant", "double" or "early". `control` is null for a key that acts wherever the focus is.
export function judge(control, { key = "enter", spot = null }) {
  const now = performance.now();
  const before = last;
  const isNear = spot && before?.spot && Math.hypot(spot.x - before.spot.x, spot.y - before.spot.y) < FINGER;
  const repeats = isNear || (before?.key === key && !before.isFollowed);
  last = { control, key, spot, at: now, actedAt: now };
  if (repeats) {
    const steps = control?.closest(REPEATABLE) && control === before.control && control === before.acted;
    if (now - (steps ? before.actedAt : before.at) < DOUBLE || now - before.answeredAt < REACTION) {
      const isDouble = now - before.at < DOUBLE && !before.isDropped;
      // The first of a run is dropped in silence, and the next is told why, once.
      const verdict = isDouble || before.isTold ? "double" : "early";
      Object.assign(last, { ...before, control, at: now, isFollowed: false, isDropped: true, isTold: before.isTold || !isDouble });
      return verdict;
    }
  }
  if (now - broughtAt.get(control) < REACTION) {
    Object.assign(last, { isDropped: true, isTold: true });
    return "early";
  }
  last.acted = control;
  return "meant";
}
