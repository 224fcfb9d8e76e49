"""The turn's keys in a game with several ends, where Enter asks with a short list."""

from pipspeak.controls.commands import Command
from pipspeak.controls.turn import TurnKeys
from pipspeak.engine import Move, Play, Side, Tile, View
from pipspeak.narration.games import wording
from pipspeak.narration.games.wording import capital
from pipspeak.narration.lists import in_place
from pipspeak.narration.message import Message

_STEPS = {"next": 1, "previous": -1}


class EndList(TurnKeys):
    _place = 0
    _first: Play | None = None
    """A hint's end, which heads the list that a touch opens."""

    def answers(self, view: View) -> list[tuple[Command, str]]:
        return [
            (Command("tile", _written(play)), self._item(view, play)) for play in self._listed(view)
        ]

    def take(self, view: View, command: Command) -> Move | Message | None:
        listed, name = self._listed(view), command.name
        if not listed:
            return None
        if name == "tile":
            return next((play for play in listed if _written(play) == command.argument), None)
        if name == "play":
            return listed[self._place]
        if name == "number":
            # A digit that is no place in the list may have been meant to find a tile.
            if not 0 < int(command.argument) <= len(listed):
                return None
            self._place = int(command.argument) - 1
        elif name in _STEPS:
            self._place = (self._place + _STEPS[name]) % len(listed)
        elif name in ("first", "last"):
            self._place = 0 if name == "first" else len(listed) - 1
        else:
            return None
        return self._preferences.words.message(self._current(view))

    def choose(self, view: View, side: Side) -> Move | Message:
        words, game = self._preferences.words, wording(view.rules)
        end = game.end_of_key(view.seat, side)
        self.hinted = None
        if (tile := self.asked_about) is not None:
            return self._on_end(view, Play(tile, end))
        self.side = side
        return words.say("sentence", clause=capital(game.end_name(self._names(), end)))

    def end_turn(self) -> None:
        super().end_turn()
        self._first = None

    def tap(self, view: View, tile: Tile) -> Move | Message:
        self._first = self.hinted or self._first
        return super().tap(view, tile)

    def play(self, view: View, tile: Tile) -> Move | Message:
        game = wording(view.rules)
        if view.is_lead or not any(isinstance(m, Play) and m.tile == tile for m in view.moves):
            return super().play(view, tile)
        if self.hinted is not None and self.hinted.tile == tile:
            return self.hinted
        if (side := self.side) is not None:
            # It holds for one Enter, so that after a refusal the next one is free again.
            self.side = None
            return self._on_end(view, Play(tile, game.end_of_key(view.seat, side)))
        first, *others = view.choices(tile)
        if not others:
            return first
        self.asked_about, self._place = tile, 0
        return self.question(view, tile)

    def question(self, view: View, tile: Tile) -> Message:
        words = self._preferences.words
        if self._preferences.buttons:
            return words.say("end-question")
        return words.message(f"{words.phrase('end-question')} {self._current(view)}")

    def _on_end(self, view: View, play: Play) -> Move | Message:
        if play in view.moves:
            return play
        return self._refusal(wording(view.rules).not_there(self._names(), view, play))

    def _listed(self, view: View) -> list[Play]:
        if self.asked_about is None:
            return []
        scores = self._preferences["tile_scores"]
        choices = wording(view.rules).choices(view, self.asked_about, scores=scores)
        return sorted(choices, key=lambda play: play != self._first)

    def _item(self, view: View, play: Play) -> str:
        scores = self._preferences["tile_scores"]
        item = wording(view.rules).choice(self._names(), view, play, scores=scores)
        return capital(item)

    def _current(self, view: View) -> str:
        listed = self._listed(view)
        item = self._item(view, listed[self._place])
        return in_place(self._preferences.words, item, self._place, len(listed))


def _written(play: Play) -> str:
    """A button names its tile too, so that one pressed late cannot lay another."""
    return f"{play.tile} {play.side}"
