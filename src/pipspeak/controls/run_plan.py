"""The run that a player of Mexican Train has asked for, kept up to date until the round ends."""

from typing import TYPE_CHECKING

from pipspeak.engine import Side, Tile, View
from pipspeak.engine.tiles import Ends, count_pips
from pipspeak.narration.games import wording

if TYPE_CHECKING:
    from pipspeak.engine.games.runs import Run

Tiles = tuple[Ends, ...]


class RunPlan:
    def __init__(self) -> None:
        self.run: Run | None = None
        """None until the player asks."""
        self._made_for: tuple[object, ...] = ()
        self._round = 0
        self._heard: Tiles = ()
        """The run as the player knows it, without the tiles that they have since laid in order."""

    def ask(self, view: View) -> "Run":
        self._round = view.round
        self.run = run = self._plan(view)
        self._heard = run.tiles
        return run

    def follow(self, view: View) -> None:
        if self.run is None:
            return
        if view.round != self._round or view.turn is None:
            self.run, self._heard, self._made_for = None, (), ()
            return
        first = self._heard[0] if self._heard else None
        if first and first[1] == own_end(view) and Tile(*first) not in view.hand:
            self._heard = self._heard[1:]
        self.run = self._plan(view)

    def places(self, view: View) -> dict[Tile, int]:
        """Each tile's place in the run, from 1, or 0 for a spare. Empty until the player asks."""
        if self.run is None:
            return {}
        places = {Tile(*laid): place for place, laid in enumerate(self.run.tiles, 1)}
        return {tile: places.get(tile, 0) for tile in view.hand}

    def take_change(self, view: View) -> tuple[Tiles, Tiles] | None:
        """The run as it was last heard and as it is, if they differ.

        A drawn tile that fits cannot be kept, so the change waits until it has been laid.
        """
        if self.run is None or view.drawn or self.run.tiles == self._heard:
            return None
        before, self._heard = self._heard, self.run.tiles
        return before, self._heard

    def _plan(self, view: View) -> "Run":
        """The run that the player knows stands, until another is better."""
        from pipspeak.engine.games.runs import longest_run

        hand, end = view.hand, own_end(view)
        if self.run is not None and self._made_for == (hand, end):
            return self.run
        self._made_for, best = (hand, end), longest_run(hand, end)
        known = [Tile(*laid) for laid in self._heard]
        if not known or self._heard[0][0] != end or not set(known) <= set(hand):
            return best
        found = [Tile(*laid) for laid in best.tiles]
        if (len(found), count_pips(found)) > (len(known), count_pips(known)):
            return best
        return best._replace(tiles=self._heard, left_over=tuple(t for t in hand if t not in known))


def own_end(view: View) -> int:
    return view.tips[wording(view.rules).end_of_key(view.seat, Side.LEFT)]
