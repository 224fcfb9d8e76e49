"""The run that a player of Mexican Train has asked for, kept up to date until the round ends."""

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import Tile, View
from pipspeak.engine.games.runs import Run, longest_run
from pipspeak.engine.games.train import train_of
from pipspeak.engine.tiles import count_pips
from pipspeak.narration import runs
from pipspeak.narration.message import Telling


class RunPlan:
    def __init__(self, view: View) -> None:
        self._view = view
        self.run = longest_run(view.hand, _own_end(view))
        self._heard = self.run.tiles
        """The run as the player knows it, without the tiles that they have since laid in order."""

    @property
    def places(self) -> dict[Tile, int]:
        """Each tile's place in the run, from 1, or 0 for a spare."""
        places = {Tile(*laid): place for place, laid in enumerate(self.run.tiles, 1)}
        return dict.fromkeys(self._view.hand, 0) | places

    def follow(self, view: View) -> bool:
        """False once its round is over."""
        before, self._view = self._view, view
        if view.round != before.round or view.turn is None or view.rules != before.rules:
            return False
        if (view.hand, _own_end(view)) != (before.hand, _own_end(before)):
            first = self._heard[0] if self._heard else None
            if first and first[1] == _own_end(view) and Tile(*first) not in view.hand:
                self._heard = self._heard[1:]
            self.run = self._plan()
        return True

    def telling(self, preferences: Preferences) -> Telling:
        """The whole run, which the player then knows."""
        view, run, self._heard = self._view, self.run, self.run.tiles
        return lambda: [runs.whole(preferences.words, view.rules, run, _own_end(view))]

    def take_change(self, preferences: Preferences) -> Telling | None:
        """How the run differs from the one last heard, if it does.

        A drawn tile that fits cannot be kept, so the change waits until it has been laid.
        """
        before, now = self._heard, self.run.tiles
        if self._view.drawn or now == before:
            return None
        self._heard = now
        return lambda: [runs.change(preferences.words, before, now)]

    def _plan(self) -> Run:
        """The run that the player knows stands, until another is better."""
        hand, end = self._view.hand, _own_end(self._view)
        best, known = longest_run(hand, end), [Tile(*laid) for laid in self._heard]
        if not known or self._heard[0][0] != end or not set(known) <= set(hand):
            return best
        found = [Tile(*laid) for laid in best.tiles]
        if (len(found), count_pips(found)) > (len(known), count_pips(known)):
            return best
        return best._replace(tiles=self._heard, left_over=tuple(t for t in hand if t not in known))


def _own_end(view: View) -> int:
    assert view.seat is not None
    return view.tips[train_of(view.seat)]
