"""Events become messages, in full or in brief."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pipspeak.engine import (
    Dealt,
    Drew,
    Event,
    MatchEnded,
    Passed,
    PileEmptied,
    Played,
    RoundEnded,
    WentOut,
)
from pipspeak.engine.events import Action
from pipspeak.engine.outcome import FORFEITS
from pipspeak.narration.answers import contenders, scores
from pipspeak.narration.games import wording
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import halves


def narrate(
    names: Names,
    events: Sequence[Event],
    *,
    brief: bool = False,
    ends: bool = True,
    fit: str = "",
    history: Sequence[Action] = (),
    totals: Sequence[int] = (),
) -> list[Message]:
    """The events must already be `seen_by` the listener.

    `ends` has a play say what it leaves. `fit` says where the listener's drawn tile fits.
    The round's `history` keeps "one tile" from being told again while it has not changed.
    `totals` are the scores after the events, for the last play among them to tell with its own.
    """
    last_play = next((each for each in reversed(events) if isinstance(each, Played)), None)
    if any(isinstance(event, RoundEnded) for event in events):
        totals = ()
    return [
        told
        for event in events
        for told in _narrate(
            names, event, brief, ends, fit, history, totals if event is last_play else ()
        )
    ]


def comes_down_to_one(event: Event, history: Sequence[Action]) -> bool:
    """A player who draws one tile and plays it is left with as many as before."""
    if not isinstance(event, Played) or event.remaining != 1:
        return False
    return not any(
        isinstance(before, Drew) and (before.seat, before.count) == (event.seat, 1)
        for before, action in pairwise(history)
        if action == event
    )


def _narrate(
    names: Names,
    event: Event,
    brief: bool,
    ends: bool,
    fit: str,
    history: Sequence[Action],
    totals: Sequence[int],
) -> Iterator[Message]:
    form = "-brief" if brief else ""
    match event:
        case Played():
            yield from _played(names, event, form, ends, history, totals)
        case Drew():
            yield _drew(names, event, form, fit)
            yield from _notes(names, event)
        case Passed(seat):
            yield names.about(seat, "passed", Cue.PASS)
            yield from _notes(names, event)
        case PileEmptied():
            yield names.words.say("pile-emptied", Cue.PILE_EMPTY)
        case Dealt(number, _, hands):
            hand = () if names.listener is None else hands[names.listener]
            message = f"dealt{form}" if hand else "dealt-no-hand"
            yield names.words.say(message, Cue.DEAL, round=number, hand=names.words.tiles(hand))
            yield from wording(names.rules).dealt(names, number)
        case RoundEnded():
            yield from _round_ended(names, event, brief)
        case WentOut(seats):
            yield _about_group(names, seats, "out", Cue.OUT)
        case MatchEnded():
            yield from _match_ended(names, event)


def _match_ended(names: Names, event: MatchEnded) -> Iterator[Message]:
    forfeits = {seat: each for seat, each in enumerate(event.outcomes) if each in FORFEITS}
    for seat, outcome in forfeits.items():
        yield names.about(seat, f"outcome-{outcome}")
    won = {seat for seat in event.winners if seat not in forfeits}
    cue = Cue.WIN if names.listener is None or names.listener in won else Cue.MATCH_LOST
    yield (
        _about_group(names, event.winners, "won", cue) if won else names.words.say("won-none", cue)
    )


def _played(
    names: Names,
    event: Played,
    form: str,
    ends: bool,
    history: Sequence[Action],
    totals: Sequence[int],
) -> Iterator[Message]:
    if event.side is None:
        yield names.about(event.seat, "led", Cue.LEAD, tile=halves(event.ends))
    else:
        yield wording(names.rules).played(names, event, brief=bool(form), ends=ends)
    if event.score and totals:
        facts = {"points": event.score, "total": totals[event.seat]}
        yield names.about(event.seat, f"scores-to{form}", Cue.SCORE, **facts)
    elif event.score:
        yield names.about(event.seat, f"scores-now{form}", Cue.SCORE, points=event.score)
    # What a round's last tile does to the table no longer matters.
    if event.remaining:
        yield from _notes(names, event)
    if comes_down_to_one(event, history):
        yield names.about(event.seat, f"last-tile{form}", Cue.LAST_TILE)
    elif not event.remaining and names.rules.team_out == "all":
        yield names.about(event.seat, "emptied", Cue.LAST_TILE)


def _notes(names: Names, action: Action) -> Iterator[Message]:
    return (wording(names.rules).note(names, note) for note in action.notes)


def _drew(names: Names, event: Drew, form: str, fit: str) -> Message:
    cue = Cue.DRAW if event.fits else Cue.LOST_TURN
    if event.seat != names.listener:
        message = "drew" if event.fits else "drew-no-fit"
        return names.about(event.seat, message + form, cue, count=event.count)
    fit = fit or wording(names.rules).drawn_fit(names.words, event)
    tiles = names.words.tiles(event.tiles)
    return names.words.say(f"you-drew{form}", cue, tiles=tiles, count=event.count, fit=fit)


def _round_ended(names: Names, event: RoundEnded, brief: bool) -> Iterator[Message]:
    words, rules = names.words, names.rules
    if event.finisher is None:
        yield words.say("blocked", Cue.ROUND_END)
    else:
        yield names.about(event.finisher, "finished", Cue.ROUND_END)
    # Alone under penalty scoring, a hand and its points are one fact.
    own_points = not rules.is_race and not rules.teams
    for seat in names.seats():
        if (hand := event.hands[seat]) and not brief:
            tiles = wording(rules).held(names, hand)
            message = "held-penalty" if own_points else "held"
            points, total = event.points[seat], event.scores[seat]
            yield names.about(seat, message, tiles=tiles, points=points, total=total)
    if rules.is_race and not any(event.points):
        yield words.say("no-points")
    # An unchanged total is told if it is the listener's, one of only two, or the best in a race.
    playing = contenders(names, event)
    sides = [s for s in playing if event.points[s] or names.is_ours(s) or len(playing) == 2]
    if rules.is_race and (rivals := [side for side in playing if not names.is_ours(side)]):
        leader = max(rivals, key=lambda side: (event.scores[side], event.points[side]))
        sides = [s for s in playing if s in sides or (s == leader and event.scores[s])]
    if brief:
        if sides:
            yield scores(names, event.scores, sides)
        return
    for seat in sorted(sides, key=lambda seat: not event.points[seat]):
        side, points, total = names.of_side(seat), event.points[seat], event.scores[seat]
        if own_points and event.hands[seat]:
            continue
        if points:
            yield words.say("scored", side=side, points=points, total=total)
        elif rules.teams:
            yield words.say("stays-team", team=side, total=total)
        else:
            yield names.about(seat, "stays", total=total)


def _about_group(names: Names, seats: tuple[int, ...], message: str, cue: Cue) -> Message:
    if len(seats) == 1:
        return names.about(seats[0], message, cue)
    sides = [seat for seat in names.sides() if seat in seats]
    if names.rules.teams and len(sides) == 1:
        return names.words.say(f"{message}-team", cue, team=names.of_side(sides[0]))
    listed = names.words.listing(map(names.of_side, sides), "and")
    with_you = names.listener in seats and not names.rules.teams
    return names.words.say(f"{message}-many{'-you' if with_you else ''}", cue, names=listed)
