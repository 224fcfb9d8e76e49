"""The ladder's rivals, and a player's standing and rating, in words."""

from pipspeak.narration.words import Words
from pipspeak.protocol.setup import RIVAL_NAMES
from pipspeak.results.ladder import RUNGS, Standing

# In matches: how far back a rating's trend looks.
_TREND = 10


def rival(words: Words, level: str) -> str:
    name = words.phrase(f"bot-{RIVAL_NAMES[level].lower()}")
    return words.phrase("rival", name=name, level=words.phrase(f"value-bots-{level}"))


def how_it_plays(words: Words, level: str, game: str) -> str:
    own = f"plays-{level}-in-{game}"
    return words.phrase(own if words.has(own) else f"plays-{level}")


def after_match(words: Words, before: Standing, now: Standing, level: str) -> list[str]:
    """The rating, and what Enter leads to. `level` is the rung that was just played."""
    told = [
        rating(
            words,
            now,
            now.ratings[-1].points - before.ratings[-1].points if before.ratings else None,
        )
    ]
    if now.is_complete:
        return told if before.is_complete else [words.phrase("ladder-complete"), *told]
    if now.rival != before.rival:
        return [words.phrase("ladder-up", rival=rival(words, now.rival)), *told]
    if level != now.rival:
        return [*told, words.phrase("ladder-next", rival=rival(words, now.rival))]
    return [_what_is_needed(words, now), *told]


def rating(words: Words, now: Standing, change: int | None, matches: int = 1) -> str:
    """`change` is over so many of the latest matches."""
    latest = now.ratings[-1]
    parts = [words.phrase("rating", points=latest.points)]
    if change is not None:
        way = "up" if change > 0 else "down" if change < 0 else "level"
        moved = words.phrase(f"rating-{way}", points=abs(change))
        parts.append(
            moved if matches == 1 else words.phrase("rating-over", change=moved, count=matches)
        )
    parts.append(words.phrase(f"rating-{latest.sureness}"))
    return words.phrase("sentence", clause=words.listing(parts))


def rating_trend(words: Words, now: Standing) -> str:
    span = min(_TREND, len(now.ratings) - 1)
    change = now.ratings[-1].points - now.ratings[-1 - span].points if span else None
    return rating(words, now, change, span)


def progress(words: Words, now: Standing) -> str:
    if now.is_complete:
        return words.phrase("ladder-complete")
    place = {"place": len(now.beaten) + 1, "count": len(RUNGS[now.game])}
    told = words.phrase("ladder-rung", rival=rival(words, now.rival), **place)
    return f"{told} {_what_is_needed(words, now)}"


def _what_is_needed(words: Words, now: Standing) -> str:
    return words.phrase("ladder-one-win" if now.needs_one_win else "ladder-two-wins")
