"""The words of Mexican Train."""

from collections.abc import Iterator

from pipspeak.engine import Play, Played, Side, Tile, View
from pipspeak.engine.events import Note
from pipspeak.engine.games.train import MEXICAN, Trains, owner_of, station_of, train_of
from pipspeak.engine.moves import End
from pipspeak.narration.games.wording import PANS, Arm, Wording, capital
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import halves

_CUES = {
    "marked": Cue.MARKER_ON,
    "unmarked": Cue.MARKER_OFF,
    "must-cover": Cue.MUST_COVER,
    "covered": Cue.COVERED,
    "no-cover": Cue.COVERED,
}


class TrainWording(Wording):
    has_runs = True

    def end_of_key(self, seat: int | None, key: Side) -> End:
        return train_of(seat) if key == Side.LEFT and seat is not None else MEXICAN

    def end_name(self, names: Names, end: End) -> str:
        if (owner := owner_of(end)) is None:
            return names.words.phrase("train-mexican")
        if owner == names.listener:
            return names.words.phrase("train-yours")
        return names.words.phrase("train-of", name=names.of(owner))

    def ends(self, names: Names, view: View) -> str:
        trains: Trains = view.layout
        if trains.duty(view.seat):
            return self._duty(names, view, "train-cover")
        tips = (self._tip(names, view, train) for train in view.open_ends)
        return names.words.phrase("sentence", clause=names.words.listing(tips))

    def _tip(self, names: Names, view: View, train: End) -> str:
        """Another's train is open only while it is marked, so that goes without saying."""
        trains: Trains = view.layout
        is_marked = owner_of(train) == view.seat and view.seat in trains.marked
        kind = "waiting" if train in trains.cover else "marked" if is_marked else "plain"
        name, number = self.end_name(names, train), view.tips[train]
        return names.words.phrase(f"train-tip-{kind}", train=name, number=number)

    def _duty(self, names: Names, view: View, message: str) -> str:
        ((train, number),) = view.open_ends.items()
        return names.words.phrase(message, number=number, train=self.end_name(names, train))

    def reminder(self, names: Names, view: View, *, scores: bool = True) -> str:
        if view.layout.duty(view.seat):
            return self.ends(names, view)
        words, owners = names.words, dict[int, list[str]]()
        for train, number in view.open_ends.items():
            owners.setdefault(number, []).append(self._whose(names, train))
        tips = (
            words.phrase("train-tips", names=words.listing(whose, "and"), number=number)
            for number, whose in owners.items()
        )
        return capital(words.phrase("sentence", clause=words.listing(tips)))

    def _whose(self, names: Names, train: End) -> str:
        if (owner := owner_of(train)) is None:
            return names.words.phrase("train-mexican")
        if owner == names.listener:
            return names.words.phrase("train-whose-yours")
        return names.words.phrase("train-whose", name=names.of(owner))

    def turn(self, names: Names, view: View, *, brief: bool, scores: bool) -> str:
        words, can_play = names.words, any(isinstance(move, Play) for move in view.moves)
        if view.layout.going_on == view.seat:
            return words.phrase("train-again" if can_play else "train-again-no-fit")
        last_notes = view.history[-1].notes if view.history else ()
        if can_play and any(note.kind == "must-cover" for note in last_notes):
            return words.phrase("turn-you")
        return super().turn(names, view, brief=brief, scores=scores)

    def no_fit(self, names: Names, view: View, tile: Tile) -> str:
        words = names.words
        if view.layout.duty(view.seat):
            return self._duty(names, view, "train-cover-first")
        if closed := [end for end, number in view.tips.items() if number in tile]:
            owners = names.of_all(seat for end in closed if (seat := owner_of(end)) is not None)
            return words.phrase("train-closed", tile=halves(tile), names=owners, count=len(closed))
        return super().no_fit(names, view, tile)

    def not_there(self, names: Names, view: View, play: Play) -> str:
        if view.layout.duty(view.seat):
            return self._duty(names, view, "train-cover-first")
        return super().not_there(names, view, play)

    def dealt(self, names: Names, round_number: int) -> Iterator[Message]:
        yield names.words.say("train-station", number=station_of(names.rules, round_number))

    def played(self, names: Names, event: Played, *, brief: bool, ends: bool) -> Message:
        assert event.side is not None
        message, tile = "train-laid-brief" if brief else "train-laid", halves(event.ends)
        train = self.end_name(names, event.side)
        if owner_of(event.side) == event.seat != names.listener:
            train = names.words.phrase("train-own")
        # A train sounds from the side of the key that chooses it.
        pans = {self.end_of_key(names.listener, key): PANS[key] for key in Side}
        told = names.about(event.seat, message, Cue.PLAY, tile=tile, train=train)
        return told._replace(pan=pans.get(event.side, 0))

    def note(self, names: Names, note: Note) -> Message:
        assert note.end is not None
        facts = {"train": self.end_name(names, note.end), "number": note.number}
        return names.words.say(f"train-{note.kind}", _CUES[note.kind], **facts)

    def rows(self, names: Names, view: View) -> list[Arm]:
        """The listener's train, the Mexican, and then the others in the order of play."""
        arms, open_ends = view.arms, view.open_ends
        order = [*map(train_of, names.seats())]
        order.insert(int(names.listener is not None), MEXICAN)
        return [
            Arm(self._label(names, view, train), arms[train], train in open_ends)
            for train in order
            if train in arms
        ]

    def _label(self, names: Names, view: View, train: End) -> str:
        words, label = names.words, self._tip(names, view, train)
        if (owner := owner_of(train)) in view.layout.marked and owner != view.seat:
            label = words.listing([label, words.phrase("train-is-marked")])
        return capital(label)

    def heading(self, names: Names, view: View) -> str:
        return names.words.phrase("train-heading", number=station_of(view.rules, view.round))


WORDING = TrainWording()
