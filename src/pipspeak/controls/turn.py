"""Turns Enter, Space, l and r into a move, a question, or a refusal with its reason."""

from collections.abc import Callable

from pipspeak.controls.commands import Command
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import Move, Play, Side, Tile, View
from pipspeak.engine.moves import DRAW, PASS
from pipspeak.engine.view import refusal
from pipspeak.narration.games import wording
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import halves


class TurnKeys:
    """For the player's own turn. It asks the line game's question: left or right."""

    def __init__(self, preferences: Preferences, names: Callable[[], Names]) -> None:
        self._preferences = preferences
        self._names = names
        self.side: Side | None = None
        self.asked_about: Tile | None = None
        self.hinted: Play | None = None
        """A hint's end is for its own tile, and for no other."""

    def end_turn(self) -> None:
        self.side = self.asked_about = self.hinted = None

    def cancel_question(self) -> bool:
        """Returns whether a question was open."""
        was_open, self.asked_about = self.asked_about is not None, None
        return was_open

    def answers(self, view: View) -> list[tuple[Command, str]]:
        """The answers to the open question, each with the ends that it would leave."""
        if (tile := self.asked_about) is None:
            return []
        choice, names = wording(view.rules).choice, self._names()
        return [(Command(side), choice(names, view, Play(tile, side))) for side in Side]

    def take(self, view: View, command: Command) -> Move | Message | None:
        """What a command does to the open question, if it has a meaning of its own there."""
        return None

    def choose(self, view: View, side: Side) -> Move | Message:
        self.side, self.hinted = side, None
        tile, self.asked_about = self.asked_about, None
        return self._preferences.words.say(f"side-{side}") if tile is None else Play(tile, side)

    def tap(self, view: View, tile: Tile) -> Move | Message:
        """A touch has no key for an end, so it is asked even after a hint."""
        self.hinted = None
        return self.play(view, tile)

    def play(self, view: View, tile: Tile) -> Move | Message:
        fitting = [move for move in view.moves if isinstance(move, Play) and move.tile == tile]
        if not fitting:
            return self._refuse(view, Play(tile))
        if len(fitting) == 1:
            return fitting[0]
        if view.is_lead:
            # The lead has no side, and lies as the player heard it.
            return Play(tile)
        if self.hinted is not None and self.hinted in fitting:
            return self.hinted
        if self.side or len(view.choices(tile)) == 1 or _ends_the_round(view):
            return Play(tile, self.side or Side.RIGHT)
        self.asked_about = tile
        return self.question(view, tile)

    def question(self, view: View, tile: Tile) -> Message:
        left, right = (halves(view.after(Play(tile, side)).layout) for side in Side)
        keys = {f"{side}_key": self._preferences.key(side) for side in Side}
        return self._preferences.say_keys("side-question", cue=None, left=left, right=right, **keys)

    def draw(self, view: View) -> Move | Message:
        return next((m for m in (DRAW, PASS) if m in view.moves), None) or self._refuse(view, DRAW)

    def _refuse(self, view: View, move: Move) -> Message:
        reason = refusal(view, move)
        if isinstance(move, Play) and not view.is_lead and view.drawn is None:
            phrases = [wording(view.rules).no_fit(self._names(), view, move.tile)]
        else:
            tiles = {"drawn": view.drawn, "lead": view.must_lead}
            facts = {name: halves(tile) for name, tile in tiles.items() if tile}
            phrases = [self._preferences.words.phrase(f"refused-{reason}", **facts)]
        if view.moves in ((DRAW,), (PASS,)):
            way_out = "then-draw" if view.moves == (DRAW,) else "then-pass"
            phrases.append(self._preferences.prompt(way_out, "draw"))
        return self._refusal(" ".join(phrases))

    def _refusal(self, phrase: str) -> Message:
        return self._preferences.words.message(phrase, Cue.REFUSED)


def _ends_the_round(view: View) -> bool:
    assert view.seat is not None
    if view.rules.team_out == "all":
        return sum(view.counts[view.rules.team_of(view.seat) :: view.rules.teams]) == 1
    return len(view.hand) == 1
