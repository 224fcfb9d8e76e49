"""A run of Mexican Train in words."""

from collections.abc import Sequence

from pipspeak.engine import Rules
from pipspeak.engine.games.runs import Run
from pipspeak.engine.scoring import hand_value
from pipspeak.engine.tiles import Ends
from pipspeak.narration.message import Message
from pipspeak.narration.words import Words, halves


def whole(words: Words, rules: Rules, run: Run, own_end: int) -> Message:
    tiles, left_over, is_longest = run
    if not tiles:
        return words.say("train-no-run", number=own_end)
    message = "train-run" if is_longest else "train-long-run"
    told = words.phrase(message, count=len(tiles), tiles=words.tiles(tiles))
    if not left_over:
        return words.message(f"{told} {words.phrase('train-none-over')}")
    facts = {"tiles": words.tiles(left_over), "points": hand_value(rules, left_over)}
    return words.message(f"{told} {words.phrase('train-left-over', **facts)}")


def change(words: Words, before: Sequence[Ends], now: Sequence[Ends]) -> Message:
    if not now:
        return words.say("run-gone")
    gained = [tile for tile in now if tile not in before]
    if before and [tile for tile in now if tile in before] == [*before]:
        return words.say("run-gains", tiles=words.tiles(gained))
    return words.say("run-changed", count=len(now), tile=halves(now[0]))
