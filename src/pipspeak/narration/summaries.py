"""Many moves, or a round's end at a big table, in one short message."""

from collections import Counter
from collections.abc import Sequence

from pipspeak.engine import Drew, Event, Passed, PileEmptied, Played, RoundEnded, View, WentOut
from pipspeak.narration.answers import contenders, score_list
from pipspeak.narration.events import comes_down_to_one
from pipspeak.narration.games import wording
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names

_MOST_NAMED = 2
_CLOSE_TO_THE_LIMIT = 0.8


def count_moves(events: Sequence[Event]) -> int:
    return sum(isinstance(event, Played | Drew | Passed) for event in events)


def of_moves(
    names: Names,
    view: View,
    events: Sequence[Event],
    cue: Cue | None = None,
    *,
    scores: bool = True,
) -> Message:
    """How the turns went, and what they left that bears on the next one."""
    words = names.words
    played = sum(isinstance(event, Played) for event in events)
    missed = sum(isinstance(e, Passed) or (isinstance(e, Drew) and not e.fits) for e in events)
    counts = {"summary-played": played, "summary-missed": missed}
    turns = words.listing(words.phrase(kind, count=n) for kind, n in counts.items() if n)
    parts = [words.phrase("sentence", clause=turns), *_scored(names, view, events)]
    if view.turn is not None:
        parts.append(wording(view.rules).reminder(names, view, scores=scores))
        if any(isinstance(event, PileEmptied) for event in events):
            parts.append(words.phrase("pile-emptied"))
        plays = (event for event in events if isinstance(event, Played))
        down = {play.seat for play in plays if comes_down_to_one(play, view.history)} - {view.seat}
        if low := [seat for seat in sorted(down) if view.counts[seat] == 1]:
            parts.append(
                words.phrase("summary-last-tiles", names=_few(names, [*map(names.of, low)]))
            )
    return words.message(" ".join(parts), cue)


def _scored(names: Names, view: View, events: Sequence[Event]) -> list[str]:
    """The sides that gained most in these turns, with their totals while the round goes on."""
    words, gained = names.words, Counter[int]()
    for event in events:
        if isinstance(event, Played) and event.score:
            gained[view.rules.team_of(event.seat)] += event.score
    message = "name-number" if view.turn is None else "summary-scored-to"
    named = [
        words.phrase(message, name=names.of_side(side), number=points, total=view.scores[side])
        for side, points in gained.most_common(_MOST_NAMED)
    ]
    if (others := len(gained) - len(named)) > 0:
        named.append(words.phrase("summary-more", count=others))
    return [words.phrase("summary-scored", scores=words.listing(named))] if named else []


def of_round(names: Names, view: View, result: RoundEnded, went_out: WentOut | None) -> Message:
    """The listener's points and place, and the rival's total, or else who leads and who is out."""
    words, rules, scores = names.words, view.rules, result.scores
    sign = -1 if rules.is_race else 1
    still_in = [side for side in names.sides() if side not in view.out]
    leader = min(still_in, key=lambda side: sign * scores[side])
    parts = []
    if (seat := view.seat) is not None and (seat not in view.out or result.points[seat]):
        place = 1 + sum(sign * scores[side] < sign * scores[seat] for side in still_in)
        message = "summary-you-out" if seat in view.out else "summary-you"
        parts.append(
            words.phrase(message, points=result.points[seat], total=scores[seat], place=place)
        )
    if len(playing := contenders(names, result)) == 2:
        others = [side for side in playing if not names.is_ours(side)]
        parts.append(words.phrase("sentence", clause=score_list(names, scores, others)))
    elif not view.winners:
        if not names.is_ours(leader):
            parts.append(
                words.phrase("summary-leader", name=names.of_side(leader), total=scores[leader])
            )
        newly_out = [side for side in names.sides() if went_out and side in went_out.seats]
        # One who is out has the longer prompt to hear, and no stake in who goes next.
        rivals = () if view.seat in view.out else still_in
        close = [s for s in rivals if sign * scores[s] >= _CLOSE_TO_THE_LIMIT * rules.limit]
        for message, sides in (("summary-out", newly_out), ("summary-close", close)):
            if named := [names.of_side(side) for side in sides if not names.is_ours(side)]:
                parts.append(words.phrase(message, names=_few(names, named)))
    return words.message(" ".join(parts), Cue.OUT if went_out else None)


def _few(names: Names, named: Sequence[str]) -> str:
    if len(named) <= _MOST_NAMED:
        return names.words.listing(named)
    return names.words.phrase("summary-many", count=len(named))
