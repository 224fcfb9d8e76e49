"""Kept matches, in words."""

from collections import Counter
from datetime import datetime

from pipspeak.engine.games import LINE
from pipspeak.engine.player import Player
from pipspeak.narration import answers, dates
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words
from pipspeak.results.summary import Lineup, Summary

_MOST_SCORES = 4
_MOST_NAMES = 3


def game_label(words: Words, game: Summary, now: datetime, *, all_unfinished: bool) -> str:
    """The result first, unless the whole list shares it. Then what tells it from the others."""
    rules, players, seat = game.lineup
    names = Names(words, rules, players, seat)
    if seat is None:
        winners = names.of_all(game.winners)
        state = "others-won" if game.winners else "others-unfinished"
        facts = {"winners": winners, "count": len(game.winners)} if game.winners else {}
    elif all_unfinished and not game.out:
        state, facts = "waiting", {}
    else:
        state, facts = "won" if game.won else "lost" if game.is_decided else "unfinished", {}
    head = words.phrase(
        f"game-{state}", rivals=_company(words, game.lineup), round=game.round, **facts
    )
    scores = answers.score_list(names, game.scores, names.sides()[:_MOST_SCORES])
    label = words.phrase("game-label", head=head, scores=scores, when=_when(words, game, now))
    label = label if game.counts else words.phrase("game-other-copy", label=label)
    if game.kind:
        label = words.phrase("in-game", game=_kind(words, game), line=label)
    return in_game(words, game.lineup.game, label, named=game.lineup.game != LINE)


def in_game(words: Words, game: str, line: str, *, named: bool) -> str:
    return words.phrase("in-game", game=_game_name(words, game), line=line) if named else line


def _kind(words: Words, game: Summary) -> str:
    if game.day and not game.began_on_its_day:
        return words.phrase("daily-of", day=dates.day(words, game.day))
    return words.phrase(f"kind-{game.kind}")


def _game_name(words: Words, game: str) -> str:
    name = words.phrase(f"value-game-{game}") if words.has(f"value-game-{game}") else game
    return name[:1].upper() + name[1:]


def level_name(words: Words, level: str) -> str:
    return words.phrase(f"value-bots-{level}") if words.has(f"value-bots-{level}") else level


def person_name(words: Words, name: str) -> str:
    return name or words.phrase("default-name")


def _company(words: Words, lineup: Lineup) -> str:
    """People by name, and bots by their level."""
    rivals: list[Player] = lineup.rivals
    parts = [person_name(words, rival.name) for rival in rivals if rival.bot is None]
    if len(parts) > _MOST_NAMES + 1:
        parts[_MOST_NAMES:] = [words.phrase("game-more-people", count=len(parts) - _MOST_NAMES)]
    for level, count in Counter(rival.bot for rival in rivals if rival.bot).items():
        parts.append(words.phrase("game-bots", count=count, level=level_name(words, level)))
    return words.listing(parts, "and")


def _when(words: Words, game: Summary, now: datetime) -> str:
    when = datetime.fromtimestamp(min(max(game.started, 86_400), 4e9), now.tzinfo)
    return dates.moment(words, when, (now.date() - when.date()).days)
