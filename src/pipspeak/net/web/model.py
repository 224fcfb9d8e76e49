"""What the page shows of a table. The page itself knows no rule and no word."""

from functools import lru_cache

from pipspeak.engine import Draw, Play, Tile, View
from pipspeak.engine.tiles import Ends
from pipspeak.narration import answers
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words, halves
from pipspeak.net.wire.fields import Json
from pipspeak.protocol.roster import Person, Roster
from pipspeak.session.table.screen import TableScreen
from pipspeak.session.table.table_menu import TableMenu

_SHOWN_AT_EACH_END = 2


class PageModel:
    def __init__(self, table: TableScreen) -> None:
        self._table = table
        self._shown: Json = {}
        self._roster: Roster | None = None
        self._view: View | None = None

    @property
    def selected(self) -> int:
        return self._table.match.play.selection.place if self._table.match else 0

    def changes(self) -> Json:
        """Only the parts that differ from last time."""
        roster, view = self._table.seat.roster, self._table.view
        parts: Json = {}
        if roster is not self._roster:
            parts |= self._of_roster()
        if roster is not self._roster or view is not self._view:
            parts |= self._of_game()
        self._roster, self._view = roster, view
        parts["selected"] = self.selected
        changed = {name: part for name, part in parts.items() if self._shown.get(name) != part}
        self._shown |= changed
        return changed

    def _of_roster(self) -> Json:
        seat, words = self._table.seat, self._table.words
        rows = TableMenu(self._table.session, seat).rows
        choices = [{"id": row.id, "label": row.label()} for row in rows]
        watching = words.listing(person.name for person in seat.roster.watching)
        spectators = words.text("online-watching", names=watching) if watching else ""
        return {"link": seat.link, "choices": choices, "watching": spectators}

    def _of_game(self) -> Json:
        seat, words, match = self._table.seat, self._table.words, self._table.match
        status = " ".join(message.text for message in self._table.state())
        if match is None:
            rows = [_lobby_row(words, seat.roster.at(s)) for s in range(seat.roster.seats)]
            start = words.text("page-start" if seat.leads else "page-waiting")
            return {"phase": "lobby", "status": status, "act": start, "seats": rows}
        names, view = match.commentary.names, match.view
        act = (
            "page-play" if view.turn is not None else "page-again" if view.winners else "page-deal"
        )
        can_draw = Draw() in view.moves or (view.pile and view.rules.draw != "none")
        line = view.line
        if len(line) > 2 * _SHOWN_AT_EACH_END:
            line = (*line[:_SHOWN_AT_EACH_END], (-1, -1), *line[-_SHOWN_AT_EACH_END:])
        return {
            "phase": "mine" if view.moves else "game",
            "status": status,
            "act": words.text("power-back" if seat.me.bot and view.turn is not None else act),
            "draw": words.text("page-draw" if can_draw else "page-pass"),
            "facts": _facts(words, view),
            "line": [None if tile[0] < 0 else tile for tile in line],
            "hand": _hand(words, view),
            "seats": [_row(names, seat.roster, view, each) for each in range(len(view.counts))],
        }


def _facts(words: Words, view: View) -> str:
    if view.ends is None:
        return words.text("page-facts-no-line", round=view.round, pile=view.pile)
    return words.text("page-facts", round=view.round, ends=halves(view.ends), pile=view.pile)


def _hand(words: Words, view: View) -> list[Json]:
    # A screen reader says a focused button again when its name changes, so others' moves must not.
    ends = view.ends if view.moves else None
    fitting = {move.tile for move in view.moves if isinstance(move, Play)}
    return [
        {"tile": tile, "label": _tile_label(words, tile, ends), "fits": tile in fitting}
        for tile in view.hand
    ]


@lru_cache(maxsize=16384)
def _tile_label(words: Words, tile: Tile, ends: Ends | None) -> str:
    if ends is None:
        return words.message(halves(tile)).speech
    return words.say("browsed", tile=halves(tile), fit=answers.fit_of(words, tile, ends)).speech


def _lobby_row(words: Words, person: Person | None) -> Json:
    name = person.name if person else words.text("page-free-seat")
    if person and not person.here:
        name = words.text("online-name-away", name=name)
    return {"name": name, "tiles": "", "score": "", "turn": False}


def _row(names: Names, roster: Roster, view: View, seat: int) -> Json:
    words, person = names.words, roster.at(seat)
    name = person.name if person else names.of(seat)
    if seat in view.out:
        name = words.text("page-name-out", name=name)
    elif person is None or person.bot:
        name = words.text("page-name-bot", name=name)
    elif not person.here:
        name = words.text("online-name-away", name=name)
    if view.rules.teams:
        name = words.text("page-name-team", name=name, number=view.rules.team_of(seat) + 1)
    return {
        "name": name,
        "tiles": view.counts[seat],
        "score": view.scores[seat],
        "turn": seat == view.turn,
    }
