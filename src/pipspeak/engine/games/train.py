"""Mexican Train: a train for each player and one for all, with markers and doubles to cover."""

from collections.abc import Sequence
from typing import NamedTuple

from pipspeak.engine.events import Note
from pipspeak.engine.game import Game, Laid
from pipspeak.engine.moves import End, Play
from pipspeak.engine.rules import Rules
from pipspeak.engine.tiles import Hand, Tile, count_pips

MEXICAN = "mexican"
DOUBLE_BLANK = Tile(0, 0)
DOUBLE_BLANK_PENALTY = 10


def train_of(seat: int) -> End:
    return f"train-{seat}"


def owner_of(train: End) -> int | None:
    return None if train == MEXICAN else int(train.removeprefix("train-"))


class Trains(NamedTuple):
    station: int
    tips: tuple[tuple[End, int], ...]
    """By seat, and then the Mexican train."""
    unlaid: tuple[int, ...]
    """By number: the tiles that bear it and are not on the table."""
    marked: tuple[int, ...] = ()
    cover: tuple[End, ...] = ()
    """The trains whose doubles need a cover, oldest first."""
    going_on: int | None = None
    """The seat that has just laid a double, which those doubles do not bind yet."""

    def duty(self, seat: int | None) -> End | None:
        """The one train that this seat may play on, while a double there waits."""
        is_free = seat is not None and seat == self.going_on
        return self.cover[-1] if self.cover and not is_free else None


class Train(Game[Trains]):
    most_players = 8

    def usual_hand(self, players: int) -> int:
        return 15 if players <= 5 else 12 if players <= 7 else 10

    def ends(self, players: int) -> tuple[End, ...]:
        return (*map(train_of, range(players)), MEXICAN)

    def tiles(self, rules: Rules, round_number: int) -> Hand:
        station = station_of(rules, round_number)
        return tuple([tile for tile in rules.tiles if tile != (station, station)])

    def first_seat(self, rules: Rules) -> int:
        return 0

    def start(self, rules: Rules, round_number: int, seats: Sequence[int]) -> Trains:
        station = station_of(rules, round_number)
        tips = tuple((train, station) for train in (*map(train_of, seats), MEXICAN))
        unlaid = tuple(rules.set + (number != station) for number in range(rules.set + 1))
        return Trains(station, tips, unlaid)

    def tips(self, layout: Trains) -> dict[End, int]:
        return dict(layout.tips)

    def open_ends(self, layout: Trains, seat: int | None) -> dict[End, int]:
        """One's own train comes first, then the Mexican, then the marked ones."""
        tips = dict(layout.tips)
        if duty := layout.duty(seat):
            return {duty: tips[duty]}
        own = () if seat is None else (train_of(seat),)
        trains = (*own, MEXICAN, *map(train_of, layout.marked))
        return {train: tips[train] for train in trains if train in tips}

    def draws_freely(self, rules: Rules) -> bool:
        return False

    def why_closed(self, layout: Trains, seat: int, end: End) -> str:
        return "must-cover" if layout.duty(seat) else "train-closed"

    def lay(self, layout: Trains, seat: int, play: Play) -> Laid[Trains]:
        tile, train = play
        tips, unlaid, marked = dict(layout.tips), [*layout.unlaid], layout.marked
        joined = tips[train]
        tips[train] = tile.pips - joined
        for number in set(tile):
            unlaid[number] -= 1
        notes = []
        if seat in marked and train == train_of(seat):
            marked = tuple(other for other in marked if other != seat)
            notes.append(Note("unmarked", tips[train], train))
        if train == layout.duty(seat):
            notes.append(Note("covered", joined, train))
        waiting = [other for other in layout.cover if other != train] + [train] * tile.is_double
        notes += [Note("no-cover", tips[each], each) for each in waiting if not unlaid[tips[each]]]
        cover = tuple(each for each in waiting if unlaid[tips[each]])
        going_on = seat if tile.is_double else None
        after = Trains(layout.station, tuple(tips.items()), tuple(unlaid), marked, cover, going_on)
        notes += _new_duty(layout, after)
        return Laid(after, (joined, tips[train]), 0, tuple(notes), tile.is_double)

    def stuck(self, layout: Trains, seat: int) -> tuple[Trains, tuple[Note, ...]]:
        after = layout._replace(marked=tuple(sorted({*layout.marked, seat})), going_on=None)
        own = train_of(seat)
        marking = () if seat in layout.marked else (Note("marked", dict(layout.tips)[own], own),)
        return after, (*marking, *_new_duty(layout, after))

    def facts(self, layout: Trains) -> dict[str, object]:
        return super().facts(layout) | {"marked": list(layout.marked), "cover": list(layout.cover)}

    def hand_value(self, rules: Rules, hand: Sequence[Tile]) -> int:
        return count_pips(hand) + DOUBLE_BLANK_PENALTY * (DOUBLE_BLANK in hand)


def station_of(rules: Rules, round_number: int) -> int:
    return rules.set - (round_number - 1) % (rules.set + 1)


def _new_duty(before: Trains, after: Trains) -> list[Note]:
    duty = after.duty(after.going_on)
    if duty is None or duty == before.duty(before.going_on):
        return []
    return [Note("must-cover", dict(after.tips)[duty], duty)]


GAME = Train("train")
