"""What the page shows of a board: the tiles laid, the hand, and what can be played now."""

from collections import Counter
from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.engine import Play, Side, View
from pipspeak.engine.moves import DRAW, PASS
from pipspeak.narration import answers
from pipspeak.narration.games import wording
from pipspeak.narration.message import Message
from pipspeak.narration.words import halves
from pipspeak.page.parts import Group, capital, group
from pipspeak.protocol.fields import Json
from pipspeak.session.session import Board, Session
from pipspeak.session.sheet import Control

# As many tiles as the widest page has room for: in the line, and in all arms or trains together.
_MOST_IN_LINE, _MOST_IN_ARMS = 14, 30


def tile_ids(view: View) -> list[str]:
    """With copies of the set, the second of a kind has a mark."""
    seen: Counter[str] = Counter()
    ids = []
    for name in map(str, view.hand):
        ids.append(name + "+" * seen[name])
        seen[name] += 1
    return ids


def named(board: Board, place: int) -> Message:
    in_run = board.run.get(board.view.hand[place])
    return answers.browsed(board.names, board.view, place, scores=board.scores, in_run=in_run)


def tile_groups(session: Session, board: Board) -> tuple[Group, Group]:
    """What can be played now, and the whole hand."""
    view, words = board.view, session.preferences.words
    playable = {move.tile for move in view.moves if isinstance(move, Play)}
    hand, moves = Group({}, []), Group({}, [])
    for place, (name, tile) in enumerate(zip(tile_ids(view), view.hand, strict=True)):
        # A reader says a focused tile again when its name changes, so others' moves leave it.
        label = named(board, place) if view.moves else words.message(halves(tile))
        act = partial(session.obey, Command("tile", str(tile)))
        control = Control(name, label.speech, act, select=partial(board.select, place))
        shown = {"kind": "tile", "label": label.speech, "tile": tile, "fits": tile in playable}
        hand.controls[f"hand:{name}"] = control
        hand.shown.append(shown | {"id": f"hand:{name}"})
        if tile in playable and not name.endswith("+"):
            moves.controls[f"moves:{name}"] = control
            moves.shown.append(shown | {"id": f"moves:{name}"})
    if board.question:
        ends = [
            Control(
                command.argument.partition(" ")[2] or command.name,
                label,
                partial(session.obey, command),
            )
            for command, label in board.question
        ]
        moves = group(words, "end", ends)
        for each in moves.shown:
            each["kind"] = "end"
    return moves, hand


def draw_button(session: Session, view: View) -> list[Control]:
    words, act = session.preferences.words, partial(session.obey, Command("draw"))
    if DRAW in view.moves:
        return [Control("draw", words.phrase("page-draw"), act)]
    return [Control("pass", words.phrase("page-pass"), act)] if PASS in view.moves else []


def extra_buttons(session: Session, board: Board) -> list[Control]:
    return [Control(each.name, label, partial(session.obey, each)) for each, label in board.extras]


def facts(board: Board) -> str:
    names, view, words = board.names, board.view, board.names.words
    if view.is_lead or view.turn is None:
        return words.text("page-facts-no-line", round=view.round, pile=view.pile)
    heading = wording(view.rules).heading(names, view)
    return words.text("page-facts", round=view.round, ends=heading, pile=view.pile)


def laid(board: Board) -> list[Json]:
    """The line, or each arm or train, for the eye. None stands for the tiles left out."""
    view, words = board.view, board.names.words
    rows = wording(view.rules).rows(board.names, view)
    shown: list[Json] = []
    for label, tiles, is_open in rows:
        most = _MOST_IN_ARMS // len(rows) if label else _MOST_IN_LINE
        first = 0 if label else most // 2
        cut = (*tiles[:first], None, *tiles[first - most :]) if len(tiles) > most else tiles
        row: Json = {"label": words.message(label).text} if label else {}
        shown.append(row | {"tiles": cut} | ({"open": True} if label and is_open else {}))
    if len(rows) > 1:
        numbers = words.listing(dict.fromkeys(view.open_ends.values()))
        shown[0]["ends"] = words.text("board-ends", ends=numbers)
    if len(rows) > 1 and Side.LEFT in view.tips:
        # Arms lie round the lead, each on the side that it is named for.
        for row, place in zip(shown, ("lead", *view.tips), strict=True):
            row["place"] = place
    return shown or [{"tiles": []}]


def result(board: Board) -> Json | None:
    """The round that has just ended, as a table."""
    names, view, words = board.names, board.view, board.names.words
    if view.turn is not None or (ended := view.result) is None:
        return None
    rows = [
        [
            capital(names.of(seat)) if seat == names.listener else names.of(seat),
            words.message(words.tiles(ended.hands[seat])).text,
            ended.points[seat],
            score,
        ]
        for seat, score in enumerate(view.scores)
    ]
    head = ("page-player", "page-held", "page-points", "page-score")
    return {
        "caption": words.text("page-result", round=view.round),
        "head": list(map(words.text, head)),
        "rows": [rows[seat] for seat in names.seats()],
        "marked": [at for at, seat in enumerate(names.seats()) if seat in view.winners],
    }
