"""The pips shed are a reason only while a rival is nearly out. The tile itself tells them."""

from collections.abc import Iterator

from pipspeak.bots.knowledge import can_draw
from pipspeak.bots.reasons.contrast import Contrast, Reason

_FEW_TILES = 2


def reasons(contrast: Contrast) -> Iterator[Reason]:
    view, rules = contrast.view, contrast.view.rules
    held, held_else = (view.game.hand_value(rules, each.kept) for each in contrast.both)
    if not contrast.both_play or (gap := held_else - held) <= 0:
        return
    nearest = min(contrast.rivals, key=view.counts.__getitem__)
    if view.counts[nearest] > _FEW_TILES or _is_shut_out(contrast, nearest):
        return
    facts = {"points": gap, "seat": nearest, "count": view.counts[nearest]}
    yield Reason("sheds-in-time", facts, gap / 2)
    room = rules.limit - view.scores[contrast.seat]
    if not rules.is_race and not rules.teams and held < room <= held_else:
        yield Reason("under-the-limit", {"points": room}, 4 + gap / 2)


def _is_shut_out(contrast: Contrast, seat: int) -> bool:
    """A rival who surely cannot play after either move is no reason to hurry."""
    view = contrast.view
    ends = {n for each in contrast.both for n in view.game.open_ends(each.layout, seat).values()}
    return not can_draw(view) and ends <= contrast.proved.lacks(seat)
