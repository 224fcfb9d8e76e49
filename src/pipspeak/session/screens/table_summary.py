"""A chosen table in one phrase."""

from itertools import cycle, islice

from pipspeak.controls.house_rules import game_of
from pipspeak.controls.table_choice import DEFAULT_BOTS, Chosen, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.engine.games import LINE
from pipspeak.engine.rules import PRESETS, changed_options
from pipspeak.narration.table_rules import clauses
from pipspeak.narration.words import Words
from pipspeak.session.screens.field_rows import say_value
from pipspeak.session.screens.table_rows import preset_of


def levels_of(chosen: Chosen, people: int) -> list[str]:
    """One for each bot. A full table has a level too, for a seat that falls free."""
    bots = max(1, chosen.get("players", 2) - people)
    return list(islice(cycle(chosen.get("bots", DEFAULT_BOTS)), bots))


def say_levels(words: Words, chosen: Chosen, people: int) -> str:
    levels = dict.fromkeys(levels_of(chosen, people))
    return words.listing((say_value(words, "bots", each) for each in levels), "and")


def table_summary(words: Words, chosen: Chosen, message: str, people: int = 1) -> str:
    """`message` words the players and the bots."""
    bots = say_levels(words, chosen, people)
    named = [words.phrase(message, players=chosen.get("players", 2), bots=bots)]
    if (game := game_of(chosen)) != LINE:
        named.append(say_value(words, "game", game))
    return words.listing([*named, *_say_rules(words, chosen)])


def _say_rules(words: Words, chosen: Chosen) -> list[str]:
    """Only what the player has chosen, and that is not usual."""
    if preset := preset_of(chosen):
        return [say_value(words, "rules", preset)] if PRESETS[preset] else []
    try:
        rules = setup_for(chosen).rules
    except PipspeakError:
        return []
    changed = [name for name in changed_options(rules) if name in chosen]
    return clauses(words, rules, [name for name in changed if name != "game"])
