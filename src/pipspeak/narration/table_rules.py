"""A table's rules and company, in words."""

from collections.abc import Iterable

from pipspeak.engine import Rules
from pipspeak.engine.games import GAMES, LINE
from pipspeak.engine.rules import OPTIONS, changed_options
from pipspeak.narration.message import Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words

_MOST_NAMED = 4


def opening(names: Names) -> list[Message]:
    """Who plays, and only the rules that differ from the default."""
    # Naming the teams already says that there are teams.
    changed = [name for name in changed_options(names.rules) if name != "teams"]
    return [*company(names), *([describe(names.words, names.rules, changed)] if changed else [])]


def whole(names: Names) -> list[Message]:
    rules, game = names.rules, GAMES[names.rules.game]
    idle = {
        "copies": rules.copies == 1,
        "free_draw": rules.draw == "none",
        "teams": True,
        "team_out": not rules.teams,
        "lead": "lead" not in game.defaults and rules.lead == OPTIONS["lead"].default,
        "game": rules.game == LINE,
    }
    told = [name for name in game.options if not idle.get(name)]
    told.sort(key=lambda name: name != "game")
    return [describe(names.words, rules, told), *(company(names) if rules.teams else [])]


def describe(words: Words, rules: Rules, options: Iterable[str]) -> Message:
    return words.say("rules", rules=words.listing(clauses(words, rules, options)))


def clauses(words: Words, rules: Rules, options: Iterable[str]) -> list[str]:
    scoring = "race" if rules.is_race else "penalty"
    return [
        words.phrase(f"rule-{name}", value=_selector(getattr(rules, name)), scoring=scoring)
        for name in options
    ]


def _selector(value: object) -> object:
    return str(value).lower() if isinstance(value, bool) else value


def company(names: Names) -> list[Message]:
    words, teams, count = names.words, names.rules.teams, len(names.players)
    if not teams:
        others = [seat for seat in names.seats() if seat != names.listener]
        if len(others) > _MOST_NAMED:
            return [words.say("player-count", count=count)]
        message = "players" if names.listener is None else "against"
        return [words.say(message, names=names.of_all(others))]
    messages = []
    for side in names.sides():
        members = [s for s in range(side % teams, count, teams) if s != names.listener]
        rivals = "team" if names.listener is None else "against"
        message = "partners" if names.is_ours(side) else rivals
        messages.append(words.say(message, names=names.of_all(members), count=len(members)))
    return messages
