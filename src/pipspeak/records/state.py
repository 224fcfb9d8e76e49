"""The state after a record's last line, as `replay --json` prints it."""

from pipspeak.engine import Match


def state_of(match: Match) -> dict[str, object]:
    view = match.view(None)
    # Before the first deal there is no table, and the game's keys are those of an empty one.
    layout = view.game.start(match.rules, 1, ()) if view.layout is None else view.layout
    facts = view.game.facts(layout)
    if "tips" in facts and not match.round:
        facts["tips"] = {}
    return {
        "round": match.round,
        "turn": match.turn,
        "ends": None if match.ends is None else list(match.ends),
        "hands": [list(map(str, hand)) for hand in match.hands],
        "pile": len(match.pile),
        "scores": list(match.scores),
        "out": list(match.out),
        "winners": list(match.winners),
        **facts,
    }
