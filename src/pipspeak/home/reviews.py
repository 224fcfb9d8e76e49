"""What reviews found, as one note for each."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from math import isfinite

from pipspeak.home.store import Store
from pipspeak.records.lines import Entry, Header
from pipspeak.records.summarising import review_key
from pipspeak.results.summary import Findings, Mistake

REVIEWS = "reviews"


async def keep_findings(
    store: Store, header: Header, entries: Sequence[Entry], findings: Findings
) -> None:
    key = review_key(header, entries)
    if (await findings_in(store)).get(key) != findings:
        await store.add_notes(REVIEWS, [findings_line(key, findings)])


async def findings_in(store: Store) -> dict[str, Findings]:
    return read_findings(await store.read_notes(REVIEWS))


async def keys_in(store: Store, name: str) -> set[str]:
    return {line.decode(errors="replace") for line in await store.read_notes(name)}


def findings_line(key: str, findings: Findings) -> bytes:
    return json.dumps([key, *findings]).encode()


def read_findings(lines: Iterable[bytes]) -> dict[str, Findings]:
    """By match. A later review replaces an earlier one, and a damaged line is passed over."""
    found = {}
    for line in lines:
        with suppress(ValueError, TypeError, OverflowError, RecursionError):
            key, choices, listed = json.loads(line)
            mistakes = {each.place: each for each in (_mistake(*fields) for fields in listed)}
            count = int(choices)
            if 0 <= count < 10**9 and all(
                0 <= at < count and isfinite(cost) for at, cost, _ in mistakes.values()
            ):
                found[str(key)] = Findings(count, tuple(mistakes.values()))
    return found


def known_idea(written: object) -> str | None:
    """A later release may know more of them."""
    return written if isinstance(written, str) and written in _ideas() else None


@cache
def _ideas() -> frozenset[str]:
    # They load at first use, to keep the launch quick.
    from pipspeak.bots.ideas import Idea

    return frozenset(Idea)


def _mistake(place: int, cost: float, idea: object = None) -> Mistake:
    return Mistake(int(place), float(cost), known_idea(idea))
