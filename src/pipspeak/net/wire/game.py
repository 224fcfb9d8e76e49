"""Moves, events and views on the wire. Events must already be `seen_by` their receiver."""

from collections.abc import Iterable
from dataclasses import replace

from pipspeak.engine import (
    Dealt,
    Drew,
    Event,
    MalformedError,
    MatchEnded,
    Move,
    Passed,
    PileEmptied,
    Played,
    RoundEnded,
    Tile,
    View,
    WentOut,
)
from pipspeak.engine.events import Action, Note
from pipspeak.engine.games import GAMES
from pipspeak.engine.moves import End
from pipspeak.engine.tiles import HIGHEST_NUMBER, Ends, Hand, full_set
from pipspeak.engine.view import with_layout
from pipspeak.protocol.fields import Json, field, optional_whole, whole, wholes
from pipspeak.protocol.roster import Roster
from pipspeak.records.lines import Turn, entry_line, read_entry, read_outcomes

_WRITTEN = {tile: str(tile) for tile in full_set(HIGHEST_NUMBER, 1)}
_NUMBERS = range(HIGHEST_NUMBER + 1)
_OF_A_MOVE = {"play", "side", "draw", "pass"}
_TILES = {text: tile for tile, text in _WRITTEN.items()}


def move_json(move: Move) -> Json:
    """As in a record, without the seat. A lead has a side too: where its higher half lies."""
    line = entry_line(Turn(0, move))
    del line["seat"]
    return line


def read_move(source: object, *, may_lead: bool = False) -> Move:
    """Only a lead may come without a side, and it then lies as written."""
    if isinstance(source, dict):
        entry = read_entry({name: source[name] for name in _OF_A_MOVE & set(source)} | {"seat": 0})
        assert isinstance(entry, Turn)
        if entry.lead and not may_lead:
            raise MalformedError("bad-field", name="side")
        return entry.move
    raise MalformedError("bad-field", name="move")


def event_json(event: Event) -> Json:
    match event:
        case Played(seat, tile, side, ends, remaining, score):
            laid = {"tile": _WRITTEN[tile], "side": side, "ends": ends, "remaining": remaining}
            scored = {"score": score} if score else {}
            return {"kind": "played", "seat": seat, **laid, **scored, **_notes_json(event)}
        case Drew(seat, count, fits, ends, tiles):
            taken = {"count": count, "fits": fits, "ends": ends, "tiles": _write(tiles)}
            return {"kind": "drew", "seat": seat, **taken, **_notes_json(event)}
        case Passed(seat, ends):
            return {"kind": "passed", "seat": seat, "ends": ends, **_notes_json(event)}
        case Dealt(number, leader, hands):
            held = list(map(_write, hands))
            return {"kind": "dealt", "round": number, "leader": leader, "hands": held}
        case PileEmptied():
            return {"kind": "pile-emptied"}
        case RoundEnded(finisher, hands, points, scores):
            result = {"hands": list(map(_write, hands)), "points": points, "scores": scores}
            return {"kind": "round-ended", "finisher": finisher, **result}
        case WentOut(seats):
            return {"kind": "went-out", "seats": seats}
        case MatchEnded(winners, outcomes):
            forfeited = {"outcomes": outcomes} if outcomes else {}
            return {"kind": "match-ended", "winners": winners} | forfeited


def read_event(source: Json, roster: Roster) -> Event:
    seats = range(len(roster.players))
    match field(source, "kind", str):
        case "played":
            seat, side = whole(source, "seat", seats), _end(source.get("side"), roster)
            tile, remaining = Tile.parse(source.get("tile", "")), whole(source, "remaining")
            score = field(source, "score", int, 0)
            return Played(seat, tile, side, _ends(source), remaining, score, _notes(source, roster))
        case "drew":
            seat, count = whole(source, "seat", seats), whole(source, "count")
            fits, tiles = field(source, "fits", bool), _read(field(source, "tiles", list))
            return Drew(seat, count, fits, _open(source, roster), tiles, _notes(source, roster))
        case "passed":
            seat = whole(source, "seat", seats)
            return Passed(seat, _open(source, roster), _notes(source, roster))
        case "dealt":
            leader = whole(source, "leader", seats)
            return Dealt(whole(source, "round"), leader, _hands(source, seats))
        case "pile-emptied":
            return PileEmptied()
        case "round-ended":
            finisher, hands = optional_whole(source, "finisher", seats), _hands(source, seats)
            points, scores = _by_seat(source, "points", seats), _by_seat(source, "scores", seats)
            return RoundEnded(finisher, hands, points, scores)
        case "went-out":
            return WentOut(wholes(source, "seats", seats))
        case "match-ended":
            outcomes = read_outcomes(source.get("outcomes"), roster.seats)
            return MatchEnded(wholes(source, "winners", seats), outcomes)
    raise MalformedError("bad-field", name="kind")


def view_json(view: View) -> Json:
    """Without the round's history, layout and result, which follow from the events."""
    unusual: Json = {} if view.lead_by_rank else {"lead_by_rank": False}
    if view.out_in:
        unusual["out_in"] = view.out_in
    if view.outcomes:
        unusual["outcomes"] = view.outcomes
    return {
        "seat": view.seat,
        "round": view.round,
        "turn": view.turn,
        "hand": _write(view.hand),
        "ends": view.ends,
        "counts": view.counts,
        "pile": view.pile,
        "drawn": view.drawn and _WRITTEN[view.drawn],
        "moves": list(map(move_json, view.moves)),
        "scores": view.scores,
        "out": view.out,
        "winners": view.winners,
    } | unusual


def read_view(source: Json, roster: Roster, before: View | None, events: Iterable[Event]) -> View:
    """`events` are all that happened since `before`."""
    history: list[Action] = list(before.history) if before else []
    result = before.result if before else None
    for event in events:
        if isinstance(event, Dealt):
            history, result = [], None
        elif isinstance(event, Played | Passed):
            history.append(event)
        elif isinstance(event, Drew):
            history.append(replace(event, tiles=()))
        elif isinstance(event, RoundEnded):
            result = event
    seats = range(len(roster.players))
    view = View(
        rules=roster.rules,
        seat=optional_whole(source, "seat", seats),
        round=whole(source, "round"),
        turn=optional_whole(source, "turn", seats),
        hand=_read(field(source, "hand", list)),
        ends=None if source.get("ends") is None else _ends(source),
        counts=_by_seat(source, "counts", seats),
        pile=whole(source, "pile"),
        drawn=None if source.get("drawn") is None else Tile.parse(source["drawn"]),
        moves=tuple(map(read_move, field(source, "moves", list))),
        history=tuple(history),
        result=result,
        scores=_by_seat(source, "scores", seats),
        out=wholes(source, "out", seats),
        winners=wholes(source, "winners", seats),
        lead_by_rank=field(source, "lead_by_rank", bool, True),
        out_in=wholes(source, "out_in", range(2**53)) if "out_in" in source else (),
        outcomes=read_outcomes(source.get("outcomes"), roster.seats),
    )
    return with_layout(view)


def _notes_json(action: Action) -> Json:
    return {"notes": action.notes} if action.notes else {}


def _notes(source: Json, roster: Roster) -> tuple[Note, ...]:
    notes = []
    for kind, number, end in field(source, "notes", list, []):
        if type(kind) is not str or type(number) is not int or number not in _NUMBERS:
            raise MalformedError("bad-field", name="notes")
        notes.append(Note(kind, number, _end(end, roster)))
    return tuple(notes)


def _end(written: object, roster: Roster) -> End | None:
    ends = GAMES[roster.rules.game].ends(len(roster.players))
    return None if written is None else ends[ends.index(written)]


def _open(source: Json, roster: Roster) -> tuple[int, ...]:
    is_pair = GAMES[roster.rules.game].layout_is_two_ends
    return _ends(source) if is_pair else wholes(source, "ends", _NUMBERS)


def _write(tiles: Hand) -> list[str]:
    return [_WRITTEN[tile] for tile in tiles]


def _read(written: Iterable[str]) -> Hand:
    return tuple([_TILES[text] for text in written])


def _ends(source: Json) -> Ends:
    left, right = wholes(source, "ends", _NUMBERS)
    return left, right


def _hands(source: Json, seats: range) -> tuple[Hand, ...]:
    return tuple(_read(hand) for hand, _ in zip(field(source, "hands", list), seats, strict=True))


def _by_seat(source: Json, name: str, seats: range) -> tuple[int, ...]:
    if len(values := wholes(source, name)) != len(seats):
        raise MalformedError("bad-field", name=name)
    return values
