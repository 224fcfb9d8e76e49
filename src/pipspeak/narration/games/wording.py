"""What a game must put into words. Whatever gives a `str` gives a phrase, to build on."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from pipspeak.engine import Drew, Play, Played, Side, Tile, View
from pipspeak.engine.events import Note
from pipspeak.engine.moves import End
from pipspeak.engine.tiles import Ends, Hand
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words, halves

PANS: dict[End, int] = {Side.LEFT: -1, Side.RIGHT: 1}


def capital(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


class Arm(NamedTuple):
    """An arm or a train, for a board or to be browsed."""

    label: str
    tiles: tuple[Ends, ...]
    """Outward, each as it lies."""
    is_open: bool = True
    """Whether the listener may play on it."""


class Wording(ABC):
    """The defaults suit a game with several ends, where a tile is said as it comes to lie."""

    lists_ends: ClassVar[bool] = True
    """Whether a player picks an end from a list, and not with the left and right keys alone."""
    has_runs: ClassVar[bool] = False
    """Whether a player can ask for the longest run in their hand."""

    def end_of_key(self, seat: int | None, key: Side) -> End:
        """What the left or the right key chooses."""
        return key

    def end_name(self, names: Names, end: End) -> str:
        return names.words.phrase(f"end-{end}")

    @abstractmethod
    def ends(self, names: Names, view: View) -> str:
        """All that the listener can use now, once there are ends."""

    def on_return(self, names: Names, view: View) -> str:
        """The ends as a sentence, for one who comes back to the game."""
        return self.ends(names, view)

    def reminder(self, names: Names, view: View, *, scores: bool = True) -> str:
        """What the listener can play on, as a short sentence."""
        numbers = names.words.listing(dict.fromkeys(view.open_ends.values()))
        return names.words.phrase("resumed-ends", ends=numbers)

    def turn(self, names: Names, view: View, *, brief: bool, scores: bool) -> str:
        """The prompt, once there are ends and no drawn tile waits."""
        words = names.words
        if not any(isinstance(move, Play) for move in view.moves):
            return words.phrase("turn-stuck-brief" if brief else "turn-no-fit")
        reminder = self.reminder(names, view, scores=scores)
        return reminder if brief else f"{words.phrase('turn-you')} {reminder}"

    def fit(self, names: Names, view: View, tile: Tile, *, scores: bool = True) -> str:
        """Where a tile fits, or nothing if there is nothing to say."""
        words = names.words
        if not (plays := self.choices(view, tile, scores=scores)):
            return words.phrase("fits-neither")
        places = [self.end_name(names, play.side) for play in plays]
        return words.phrase("fits-ends", ends=words.listing(places, "or"))

    def choices(self, view: View, tile: Tile, *, scores: bool = True) -> list[Play]:
        """The plays to choose between, in the order to offer them."""
        return view.choices(tile)

    def choice(self, names: Names, view: View, play: Play, *, scores: bool = True) -> str:
        """One answer to the question, with what it leaves."""
        end, leaves = self.end_name(names, play.side), view.after(play).lies[1]
        return names.words.phrase("end-choice", end=end, number=leaves)

    def no_fit(self, names: Names, view: View, tile: Tile) -> str:
        """Why a tile can go on none of the listener's ends."""
        numbers = names.words.listing(dict.fromkeys(view.open_ends.values()), "or")
        return names.words.phrase("refused-does-not-fit", tile=halves(tile), ends=numbers)

    def not_there(self, names: Names, view: View, play: Play) -> str:
        """Why a tile that fits elsewhere cannot go on the end that was chosen."""
        end, tile = self.end_name(names, play.side), halves(play.tile)
        return names.words.phrase("refused-not-there", tile=tile, end=end)

    def dealt(self, names: Names, round_number: int) -> Iterator[Message]:
        """What is told after the hand, at the start of a round."""
        return iter(())

    def played(self, names: Names, event: Played, *, brief: bool, ends: bool) -> Message:
        """Any play but a lead. `ends` asks for what it leaves, if that is told with it."""
        assert event.side is not None
        message = "laid-brief" if brief else "laid"
        tile, end = halves(event.ends), self.end_name(names, event.side)
        told = names.about(event.seat, message, Cue.PLAY, tile=tile, end=end)
        return told._replace(pan=PANS.get(event.side, 0))

    def drawn_fit(self, words: Words, event: Drew) -> str:
        """Where the last tile drawn fits, as far as the event itself tells."""
        return words.phrase("fits-somewhere" if event.fits else "fits-neither")

    @abstractmethod
    def note(self, names: Names, note: Note) -> Message: ...

    def held(self, names: Names, hand: Hand) -> str:
        """The tiles that a player is left with when a round ends."""
        return names.words.tiles(hand)

    @abstractmethod
    def rows(self, names: Names, view: View) -> list[Arm]:
        """The whole table. It is empty before the lead."""

    @abstractmethod
    def heading(self, names: Names, view: View) -> str:
        """What a board says of the table besides its rows."""

    def parts(self, names: Names, view: View) -> list[Message]:
        """The whole table, a row at a time."""
        words, rows = names.words, self.rows(names, view)
        told = []
        for place, (label, tiles, _) in enumerate(rows, 1):
            item = words.phrase("arm", label=label, tiles=words.tiles(tiles)) if tiles else label
            told.append(words.say("arm-of", item=item, place=place, count=len(rows)))
        return told or [words.say("no-line")]
