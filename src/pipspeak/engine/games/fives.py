"""All Fives: the first double branches, and ends that add up to a multiple of five score."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pipspeak.engine.events import Note
from pipspeak.engine.game import Game, Laid
from pipspeak.engine.moves import End, Play, Side, ends_after
from pipspeak.engine.rules import Rules

ARMS: tuple[End, ...] = (Side.LEFT, Side.RIGHT, "up", "down")


class Tip(NamedTuple):
    number: int
    worth: int
    """What this end adds to the sum of the ends."""
    is_spinner: bool = False
    """It is a side of the spinner, with no tile on it yet."""


class Cross(NamedTuple):
    tips: tuple[Tip, ...] = ()
    """None, two or four of them, in the order of ARMS."""
    spinner: int | None = None

    @property
    def total(self) -> int:
        return sum([tip.worth for tip in self.tips])


class Fives(Game[Cross]):
    def usual_hand(self, players: int) -> int:
        return 7 if players == 2 else 5

    def ends(self, players: int) -> tuple[End, ...]:
        return ARMS

    def start(self, rules: Rules, round_number: int, seats: Sequence[int]) -> Cross:
        return Cross()

    def tips(self, layout: Cross) -> dict[End, int]:
        return {end: tip.number for end, tip in zip(ARMS, layout.tips, strict=False)}

    def lay(self, layout: Cross, seat: int, play: Play) -> Laid[Cross]:
        tile, (before, spinner) = play.tile, layout
        spins = tile.is_double and spinner is None
        notes = []
        if spins:
            spinner = tile.low
            notes.append(Note("spinner", spinner))
        if not before:
            lies = ends_after(None, play)
            tips = [Tip(number, number, spins) for number in lies]
        else:
            arm = ARMS.index(play.side)
            joined, _, covers_spinner = before[arm]
            lies = joined, left_open = joined, tile.pips - joined
            tips = [*before]
            tips[arm] = Tip(left_open, tile.pips if tile.is_double else left_open, spins)
            if covers_spinner and tips[1 - arm].is_spinner:
                tips[1 - arm] = Tip(joined, 2 * joined, True)
            elif covers_spinner:
                tips += [Tip(joined, 0)] * 2
                notes.append(Note("spinner-opens", joined))
        after = Cross(tuple(tips), spinner)
        count = after.total
        return Laid(after, lies, 0 if count % 5 else count, tuple(notes))

    def effect(self, play: Play, laid: Laid[Cross], *, is_last: bool) -> Hashable:
        return laid.score if is_last else tuple(sorted(laid.layout.tips))

    def facts(self, layout: Cross) -> dict[str, object]:
        return super().facts(layout) | {"count": layout.total}

    def gain(self, pips: int) -> int:
        return (pips + 2) // 5 * 5


GAME = Fives("fives")
