"""The table, the hand and the scores, for those with some sight.

Colour only repeats what brackets and marks already show, and nothing is drawn with boxes.
"""

from collections.abc import Sequence
from shutil import get_terminal_size
from typing import NamedTuple

from wcwidth import wcswidth

from pipspeak.engine import View
from pipspeak.narration import answers
from pipspeak.narration.games import wording
from pipspeak.narration.games.wording import Arm
from pipspeak.narration.message import Message
from pipspeak.narration.names import Names
from pipspeak.terminal.styles import paint

_LINE_ROWS = 4
_HAND_ROWS = 3
_SEAT_WIDTH = 26
_LABEL_WIDTH = 30
_CUT = "..."
_TILE, _END, _CHOSEN = "black_on_bright_white", "black_on_bright_cyan", "black_on_bright_yellow"


class _Cell(NamedTuple):
    text: str
    style: str = ""


def draw_board(names: Names, view: View, selected: int, width: int | None = None) -> list[str]:
    # One column is left free, since some terminals wrap on the last.
    width = max(20, (width or get_terminal_size().columns) - 1)
    words = names.words
    game = wording(view.rules)
    heading = game.heading(names, view)
    title = words.text("board-heading", round=view.round, table=heading, pile=view.pile)
    lines = ["", paint("bold", _fit(title, width).rstrip())]
    for arm in game.rows(names, view):
        lines += [_arm(names, arm, width)] if arm.label else _line(names, view, width)
    if view.hand:
        lines += [paint("bold", words.text("board-hand")), *_hand(names, view, selected, width)]
    return [*lines, paint("bold", words.text("board-seats")), *_seats(names, view, width)]


def tell_board(names: Names, view: View) -> list[Message]:
    words = names.words
    hand = [answers.hand(words, view)] if view.hand else []
    standing = [answers.counts(names, view), answers.standing(names, view)]
    return [*answers.table(names, view), *hand, *standing]


def _tile(numbers: Sequence[int]) -> str:
    return f"[{numbers[0]}/{numbers[1]}]"


def _line(names: Names, view: View, width: int) -> list[str]:
    """A long line keeps both ends and loses its middle."""
    laid = view.line
    cell_width = len(_tile((view.rules.set,) * 2)) + 1
    room = max(3, width // cell_width * _LINE_ROWS)
    places = list(range(len(laid)))
    kept = max(1, (room - 3) // 2)
    cells = [
        _Cell(_tile(laid[at]), _END if at in (0, len(laid) - 1) else _TILE)
        for at in (places if len(laid) <= room else places[:kept] + places[-kept:])
    ]
    if len(laid) > room:
        cells.insert(kept, _Cell(names.words.text("board-more", count=len(laid) - 2 * kept)))
    return _wrap(cells, width)


def _arm(names: Names, arm: Arm, width: int) -> str:
    """One row, with a star if it is open. A long arm keeps its outer end."""
    label = ("* " if arm.is_open else "  ") + names.words.message(arm.label).text
    label = _fit(label, min(_LABEL_WIDTH, width - len(_tile((18, 18))) - len(_CUT) - 2))
    tiles = [*map(_tile, arm.tiles)]
    room, kept = width - wcswidth(label) - 1, len(tiles)
    while len(" ".join([_CUT] * (kept < len(tiles)) + tiles[len(tiles) - kept :])) > room:
        kept -= 1
    styles = [_TILE] * (kept - 1) + [_END if arm.is_open else _TILE]
    shown = map(paint, styles, tiles[len(tiles) - kept :])
    return " ".join([label, *[_CUT] * (kept < len(tiles)), *shown]).rstrip()


def _hand(names: Names, view: View, selected: int, width: int) -> list[str]:
    """A long hand shows the part that holds the selected tile."""
    room = max(1, width // (len(_tile((view.rules.set,) * 2)) + 2) * _HAND_ROWS - 3)
    first = selected // room * room
    cells = []
    for place, tile in enumerate(view.hand[first : first + room], first):
        fits = answers.fits(view, tile)
        text = _tile(tile) + "*" * fits
        chosen = place == selected
        cells.append(
            _Cell(f">{text}<", _CHOSEN) if chosen else _Cell(text, _END if fits else _TILE)
        )
    if hidden := len(view.hand) - len(cells):
        cells.append(_Cell(names.words.text("board-more", count=hidden)))
    return _wrap(cells, width)


def _seats(names: Names, view: View, width: int) -> list[str]:
    """A terminal may reverse a row of Persian names, so nothing parts a name from what is its."""
    cells, column = [], min(width, _SEAT_WIDTH - 1)
    for seat in range(len(view.counts)):
        state = "board-seat-out" if seat in view.out else "board-seat"
        numbers = names.words.text(state, score=view.scores[seat], tiles=view.counts[seat])
        mark, style = ("* ", _CHOSEN) if seat == view.turn else (" ", "")
        name = _fit(names.of(seat), column - wcswidth(numbers) - 5).rstrip()
        cells.append(_Cell(_fit(f"{name}{mark}{numbers}", column), style))
    return _wrap(cells, width)


def _fit(text: str, columns: int) -> str:
    while text and wcswidth(text) > columns:
        text = text[:-1]
    return text + " " * (columns - wcswidth(text))


def _wrap(cells: Sequence[_Cell], width: int) -> list[str]:
    rows: list[list[str]] = []
    used = width
    for text, style in cells:
        size = wcswidth(text) + 1
        if used + size > width:
            rows.append([])
            used = -1
        rows[-1].append(paint(style, text) if style else text)
        used += size
    return [" ".join(row) for row in rows]
