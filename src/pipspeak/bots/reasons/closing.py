"""Whether to leave ends that nobody can follow, so that the lighter side wins the round."""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean

from pipspeak.bots.knowledge import can_draw
from pipspeak.bots.reasons.contrast import AfterMove, Contrast, Reason
from pipspeak.engine.tiles import count_pips

# A lead is likely if it is this share of the top number for one unknown tile, which is about half
# of its pips' standard deviation.
_LIKELY = 0.25


def reasons(contrast: Contrast) -> Iterator[Reason]:
    closes, would_close = (closed_by(contrast, each) for each in contrast.both)
    if closes == would_close:
        return
    sides, unknown = _pips_at_the_end(contrast, contrast.ours if closes else contrast.theirs)
    rules = contrast.view.rules
    ours, theirs = sides.pop(rules.team_of(contrast.seat)), min(sides.values())
    lead = theirs - ours if closes else ours - theirs
    if lead > _LIKELY * rules.set * sqrt(unknown):
        kind, facts = "closes" if closes else "keeps-open", {"teams": rules.teams}
        if unknown:
            yield Reason(f"{kind}-likely", facts, 9)
        else:
            yield Reason(kind, facts | {"pips": round(ours), "other": round(theirs)}, 9)


def closed_by(contrast: Contrast, move: AfterMove) -> bool:
    return not move.fitting(move.kept) and not any(
        map(contrast.proved.others_may_follow, move.ends)
    )


def _pips_at_the_end(contrast: Contrast, move: AfterMove) -> tuple[dict[int, float], int]:
    """What each side can expect to hold once the pile is drawn, and how many tiles are a guess."""
    view, proved, rules = contrast.view, contrast.proved, contrast.view.rules
    pips = {contrast.seat: float(view.game.hand_value(rules, move.kept))}
    unknown = 0
    for seat in proved.others:
        sure = proved.holds(seat)
        if guessed := view.counts[seat] - len(sure):
            others = [tile.pips for tile in proved.may_hold(seat) if tile not in sure]
            pips[seat] = count_pips(sure) + guessed * fmean(others or [rules.set])
        else:
            pips[seat] = view.game.hand_value(rules, sure)
        unknown += guessed
    if can_draw(view):
        in_turn = sorted(pips, key=lambda seat: (seat - contrast.seat - 1) % len(view.counts))
        drawing = in_turn[:1] if rules.draw == "until" else in_turn
        average = fmean(tile.pips for tile in proved.unseen)
        for draw in range(view.pile):
            pips[drawing[draw % len(drawing)]] += average
        unknown += view.pile
    sides = dict.fromkeys(map(rules.team_of, pips), 0.0)
    for seat, held in pips.items():
        sides[rules.team_of(seat)] += held
    return sides, unknown
