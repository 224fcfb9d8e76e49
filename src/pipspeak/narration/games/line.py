"""The line game's words. A tile is said low half first, and a play says the ends that it leaves."""

from collections.abc import Sequence

from pipspeak.engine import Drew, Play, Played, Tile, View
from pipspeak.engine.events import Note
from pipspeak.engine.games.line import LONE_BLANK
from pipspeak.engine.tiles import Ends, Hand
from pipspeak.narration.games.wording import PANS, Arm, Wording
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words, halves

TILES_IN_A_PART = 8


def fit_of(words: Words, tile: Tile, ends: Sequence[int]) -> str:
    left, right = ends[0] in tile, ends[1] in tile
    where = "both" if left and right else "left" if left else "right" if right else "neither"
    return words.phrase(f"fits-{where}")


def _ends(view: View) -> Ends:
    assert view.ends is not None
    return view.ends


class LineWording(Wording):
    lists_ends = False

    def ends(self, names: Names, view: View) -> str:
        return halves(_ends(view))

    def on_return(self, names: Names, view: View) -> str:
        return self.reminder(names, view)

    def reminder(self, names: Names, view: View, *, scores: bool = True) -> str:
        return names.words.phrase("resumed-ends", ends=self.ends(names, view))

    def turn(self, names: Names, view: View, *, brief: bool, scores: bool) -> str:
        fits = any(isinstance(move, Play) for move in view.moves)
        if not brief:
            return names.words.phrase("turn-you" if fits else "turn-no-fit")
        message = "turn-brief" if fits else "turn-no-fit-brief"
        return names.words.phrase(message, ends=self.ends(names, view))

    def fit(self, names: Names, view: View, tile: Tile, *, scores: bool = True) -> str:
        return "" if view.is_lead else fit_of(names.words, tile, _ends(view))

    def choice(self, names: Names, view: View, play: Play, *, scores: bool = True) -> str:
        return names.words.phrase(f"choice-{play.side}", ends=halves(view.after(play).layout))

    def no_fit(self, names: Names, view: View, tile: Tile) -> str:
        ends = self.ends(names, view)
        return names.words.phrase("refused-does-not-fit", tile=halves(tile), ends=ends)

    def played(self, names: Names, event: Played, *, brief: bool, ends: bool) -> Message:
        assert event.side is not None
        ends_the_round = not event.remaining and names.rules.team_out == "first"
        no_news = event.tile.is_double or ends_the_round or not ends
        message = "played-brief" if brief else "played-plain" if no_news else "played"
        facts = {"tile": halves(event.tile), "side": event.side, "ends": halves(event.ends)}
        return names.about(event.seat, message, Cue.PLAY, **facts)._replace(pan=PANS[event.side])

    def drawn_fit(self, words: Words, event: Drew) -> str:
        return fit_of(words, event.tiles[-1], event.ends)

    def note(self, names: Names, note: Note) -> Message:
        raise ValueError(f"the line game makes no notes: {note.kind}")

    def held(self, names: Names, hand: Hand) -> str:
        if hand == (LONE_BLANK,) and not names.rules.is_race:
            return names.words.phrase("lone-blank", tile=halves(LONE_BLANK))
        return super().held(names, hand)

    def rows(self, names: Names, view: View) -> list[Arm]:
        return [] if view.is_lead else [Arm("", view.line)]

    def heading(self, names: Names, view: View) -> str:
        return names.words.phrase("board-ends", ends="-" if view.is_lead else halves(_ends(view)))

    def parts(self, names: Names, view: View) -> list[Message]:
        """From left to right, in parts short enough to hold in mind."""
        words, laid = names.words, view.line
        parts = [laid[at : at + TILES_IN_A_PART] for at in range(0, len(laid), TILES_IN_A_PART)]
        if len(parts) <= 1:
            return [words.message(words.tiles(laid)) if laid else words.say("no-line")]
        return [
            words.say("line-part", tiles=words.tiles(part), place=place, count=len(parts))
            for place, part in enumerate(parts, 1)
        ]


WORDING = LineWording()
