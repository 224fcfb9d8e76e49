"""The words of All Fives."""

from pipspeak.engine import Play, Played, Tile, View
from pipspeak.engine.events import Note
from pipspeak.engine.games.fives import ARMS, Cross, Tip
from pipspeak.engine.moves import End
from pipspeak.narration.games.wording import Arm, Wording, capital
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names


class FivesWording(Wording):
    def ends(self, names: Names, view: View) -> str:
        words = names.words
        cross: Cross = view.layout
        tips = [self._tip(names, end, tip) for end, tip in zip(ARMS, cross.tips, strict=False)]
        if all(tip.is_spinner for tip in cross.tips):
            tips = [words.phrase("fives-lone-spinner", number=cross.spinner)]
        elif len(tips) == len(ARMS) and not any(view.arms[end] for end in ARMS[2:]):
            tips[2:] = [words.phrase("fives-both-empty", number=cross.spinner)]
        return words.phrase("fives-ends", ends=words.listing(tips), count=cross.total)

    def _tip(self, names: Names, end: End, tip: Tip) -> str:
        number, worth, _ = tip
        kind = "plain" if worth == number else "double" if worth else "empty"
        return names.words.phrase(f"fives-tip-{kind}", end=self.end_name(names, end), number=number)

    def reminder(self, names: Names, view: View, *, scores: bool = True) -> str:
        """A player who has turned scores off hears every end, so as to add them up."""
        return super().reminder(names, view) if scores else capital(self.ends(names, view))

    def fit(self, names: Names, view: View, tile: Tile, *, scores: bool = True) -> str:
        """An end where the tile scores is named with its score, and needs no "fits"."""
        words, plays = names.words, self.choices(view, tile)
        gains = {play.side: gain for play in plays if scores and (gain := view.after(play).score)}
        if view.is_lead:
            return words.listing(words.phrase("fives-scores", points=n) for n in gains.values())
        if not gains:
            return super().fit(names, view, tile, scores=scores)
        each = (
            words.phrase("fives-points-at", points=gain, end=self.end_name(names, end))
            for end, gain in gains.items()
        )
        told = [words.phrase("fives-scores-at", points=words.listing(each))]
        if others := [self.end_name(names, play.side) for play in plays if play.side not in gains]:
            told.append(words.phrase("fits-ends", ends=words.listing(others, "or")))
        return words.listing(told)

    def choices(self, view: View, tile: Tile, *, scores: bool = True) -> list[Play]:
        """The best score first, unless that would give it away."""
        return sorted(view.choices(tile), key=lambda play: -view.after(play).score * scores)

    def choice(self, names: Names, view: View, play: Play, *, scores: bool = True) -> str:
        if not scores:
            return super().choice(names, view, play)
        words, laid = names.words, view.after(play)
        total = words.phrase(
            "fives-scores" if laid.score else "fives-count", points=laid.layout.total
        )
        end = words.listing([self.end_name(names, play.side), total])
        return words.phrase("end-choice", end=end, number=laid.lies[1])

    def note(self, names: Names, note: Note) -> Message:
        return names.words.say(f"fives-{note.kind}", Cue.SPINNER, number=note.number)

    def rows(self, names: Names, view: View) -> list[Arm]:
        if view.is_lead:
            return []
        lead, arms = view.history[0], view.arms
        assert isinstance(lead, Played)
        rows = [
            Arm(capital(self._tip(names, end, tip)), arms[end])
            for end, tip in zip(ARMS, view.layout.tips, strict=False)
        ]
        return [Arm(names.words.phrase("fives-lead"), (lead.ends,), is_open=False), *rows]

    def heading(self, names: Names, view: View) -> str:
        cross: Cross = view.layout or Cross()
        message = "fives-heading" if cross.spinner is None else "fives-heading-spinner"
        return names.words.phrase(message, count=cross.total, number=cross.spinner)


WORDING = FivesWording()
