"""What the page shows of a visit. The page itself knows no rule and no word."""

from functools import lru_cache

from pipspeak.controls.online.keys import Choice, SharedKeys
from pipspeak.controls.online.visit import Visit
from pipspeak.engine import Draw, Play, Tile, View
from pipspeak.engine.tiles import Ends
from pipspeak.narration import answers
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words, halves
from pipspeak.net.wire.fields import Json
from pipspeak.protocol.roster import Person, Roster

_SHOWN_AT_EACH_END = 2


def choice_id(choice: Choice) -> str:
    if isinstance(choice, str):
        return choice
    # The clock's button stays the same button as it steps through its values.
    return f"{choice.ask}-{choice.who}-{choice.seat}"


class PageModel:
    def __init__(self, visit: Visit, keys: SharedKeys) -> None:
        self._visit = visit
        self._keys = keys
        self._shown: Json = {}
        self._roster: Roster | None = None
        self._view: View | None = None

    def changes(self) -> Json:
        """Only the parts that differ from last time."""
        visit = self._visit
        parts: Json = {}
        if visit.roster is not self._roster:
            parts |= self._of_roster()
        if visit.roster is not self._roster or visit.view is not self._view:
            parts |= self._of_game()
        self._roster, self._view = visit.roster, visit.view
        parts["selected"] = visit.game.selection.place if visit.game else 0
        changed = {name: part for name, part in parts.items() if self._shown.get(name) != part}
        self._shown |= changed
        return changed

    def _of_roster(self) -> Json:
        visit, words = self._visit, self._visit.preferences.words
        choices = [{"id": choice_id(c), "label": label} for c, label in self._keys.choices()]
        watching = words.listing(person.name for person in visit.roster.watching)
        spectators = words.text("online-watching", names=watching) if watching else ""
        return {"link": visit.link, "choices": choices, "watching": spectators}

    def _of_game(self) -> Json:
        visit, words, view = self._visit, self._visit.preferences.words, self._visit.view
        status = " ".join(message.text for message in visit.state())
        if visit.game is None or view is None:
            rows = [_lobby_row(words, visit.roster.at(s)) for s in range(visit.roster.seats)]
            leads = visit.roster.leader == visit.me
            start = words.text("page-start" if leads else "page-waiting")
            return {"phase": "lobby", "status": status, "act": start, "seats": rows}
        names = visit.game.listener.names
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
            "act": words.text("power-back" if visit.me.bot and view.turn is not None else act),
            "draw": words.text("page-draw" if can_draw else "page-pass"),
            "facts": _facts(words, view),
            "line": [None if tile[0] < 0 else tile for tile in line],
            "hand": _hand(words, view),
            "seats": [_row(names, visit.roster, view, seat) for seat in range(len(view.counts))],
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
