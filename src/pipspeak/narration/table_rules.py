"""A table's rules and company, in words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pipspeak.engine import Rules
from pipspeak.engine.games import GAMES, LINE
from pipspeak.engine.kinds import UNAIDED, MatchKind
from pipspeak.engine.rules import OPTIONS, changed_options
from pipspeak.narration.message import Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words

_MOST_NAMED = 4


def opening(
    names: Names, kind: MatchKind = MatchKind.ORDINARY, rounds: int = 0, *, limit: bool = True
) -> list[Message]:
    """Who plays, and only the rules that differ from the default."""
    words, rivals = names.words, [seat for seat in names.seats() if seat != names.listener]
    options = [e for e in unusual(names.rules, len(names.players)) if limit or e != "limit"]
    told = clauses(words, names.rules, options, rounds)
    rules = [words.say("rules", rules=words.listing(told))] if told else []
    level = f"value-bots-{names.players[rivals[0]].bot}"
    if kind in UNAIDED and len(rivals) == 1 and words.has(level):
        rival = words.phrase("rival", name=names.of(rivals[0]), level=words.phrase(level))
        return [words.say(f"opening-{kind}", rival=rival), *rules]
    named = [words.say("sentence", clause=words.phrase(f"kind-{kind}"))] if kind else []
    return [*named, *company(names), *rules]


def unusual(rules: Rules, players: int) -> list[str]:
    """The options that differ from the game's defaults and have an effect at this table."""
    # Naming the teams already says that there are teams.
    idle = {"teams", *_idle(rules, _fewest(rules, players))}
    return [name for name in changed_options(rules) if name not in idle]


def whole(names: Names, out: Sequence[int] = (), rounds: int = 0) -> list[Message]:
    """Each rule that applies, and then the teams and the bots. Those `out` are dealt no tiles."""
    words, rules, game = names.words, names.rules, GAMES[names.rules.game]
    players = len(names.players) - len(out)
    obvious = {
        "copies": rules.copies == 1,
        "teams": True,
        "lead": "lead" not in game.defaults and rules.lead == OPTIONS["lead"].default,
        "game": rules.game == LINE,
    }
    idle = _idle(rules, players)
    told = [name for name in game.options if not obvious.get(name) and name not in idle]
    said = clauses(words, rules, sorted(told, key=lambda name: name != "game"), rounds)
    if not _has_pile(rules, players) and rules.draw != "none":
        said.append(words.phrase("rules-no-pile", count=players))
    teams = company(names) if rules.teams else []
    return [words.say("rules", rules=words.listing(said)), *teams, *_bots(names)]


def _fewest(rules: Rules, players: int) -> int:
    """How few may be dealt a round. Players who go out leave their tiles to the pile."""
    return players if rules.is_race else 2 * players // (rules.teams or players)


def _has_pile(rules: Rules, players: int) -> bool:
    return len(GAMES[rules.game].tiles(rules, 1)) > players * rules.hand


def _idle(rules: Rules, players: int) -> set[str]:
    """The options that make no difference to a round of this many players."""
    idle = set() if rules.teams else {"team_out"}
    if rules.draw == "none":
        idle.add("free_draw")
    elif not _has_pile(rules, players):
        idle.update(("draw", "free_draw"))
    return idle


def _bots(names: Names) -> list[Message]:
    """Which bot plays at which level. Many of one level need no names."""
    words, seats_by_level = names.words, defaultdict(list)
    for seat in names.seats():
        if words.has(level := f"value-bots-{names.players[seat].bot}"):
            seats_by_level[words.phrase(level)].append(seat)
    return [
        words.say("online-bots", levels=level)
        if len(seats_by_level) == 1 and len(seats) > _MOST_NAMED
        else words.say("bots-of-level", level=level, names=names.of_all(seats), count=len(seats))
        for level, seats in seats_by_level.items()
    ]


def describe(words: Words, rules: Rules, options: Iterable[str]) -> Message:
    return words.say("rules", rules=words.listing(clauses(words, rules, options)))


def clauses(words: Words, rules: Rules, options: Iterable[str], rounds: int = 0) -> list[str]:
    """A count of `rounds` stands in place of the limit."""
    scoring = "race" if rules.is_race else "penalty"
    return [
        words.phrase("rules-rounds", count=rounds)
        if rounds and name == "limit"
        else words.phrase(f"rule-{name}", value=_selector(getattr(rules, name)), scoring=scoring)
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
