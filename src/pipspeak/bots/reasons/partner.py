"""How the ends that a move leaves help a partner."""

from collections.abc import Iterator

from pipspeak.bots.reasons.contrast import Contrast, Reason
from pipspeak.bots.teamwork import strong_numbers
from pipspeak.engine import Played


def reasons(contrast: Contrast) -> Iterator[Reason]:
    ours, theirs = (each.ends for each in contrast.both)
    for partner in contrast.partners[:1]:
        lacks = contrast.proved.lacks(partner)
        wanted = _wanted(contrast, partner, (ours | theirs) - lacks)
        if len(ours & set(wanted)) > len(theirs & set(wanted)):
            for number in sorted((ours - theirs) & set(wanted)):
                yield Reason(wanted[number], {"seat": partner, "number": number}, 3.5)
        if (avoided := (theirs - ours) & lacks) and len(ours - lacks) > len(theirs - lacks):
            weight = 4 if theirs <= lacks else 2
            yield Reason("partner-lacks", {"seat": partner, "number": min(avoided)}, weight)


def _wanted(contrast: Contrast, partner: int, numbers: frozenset[int]) -> dict[int, str]:
    """Those of the numbers that the partner has shown, each with the reason that says how."""
    view, wanted = contrast.view, {}
    strong, lead = strong_numbers(view, partner), view.history[0] if view.history else None
    led = lead.tile if isinstance(lead, Played) and lead.seat == partner else ()
    for number in numbers:
        if number in strong:
            wanted[number] = "partner-led" if number in led else "partner-repeats"
        elif contrast.proved.holds_a(partner, number):
            wanted[number] = "partner-holds"
    return wanted
