"""What reviews found, one line for each. Reviewing a match again gives its line back."""

import json
from collections.abc import Sequence
from contextlib import suppress
from math import isfinite
from pathlib import Path

from pipspeak.records.lines import Entry, Header
from pipspeak.records.notes import append_line, read_lines
from pipspeak.records.summarising import match_key
from pipspeak.results.summary import Findings, findings_of


class Reviews:
    def __init__(self, folder: Path) -> None:
        self._findings = folder / "reviews.txt"
        self._solved = folder / "solved.txt"

    def keep(self, header: Header, entries: Sequence[Entry], costs: tuple[float, ...]) -> None:
        """`costs` has one for each of the player's choices."""
        key, findings = match_key(header, entries), findings_of(costs)
        if self.findings().get(key) != findings:
            append_line(self._findings, findings_line(key, findings))

    def findings(self) -> dict[str, Findings]:
        return read_findings(read_lines(self._findings))

    def note_solved(self, key: str) -> None:
        append_line(self._solved, key.encode())

    def solved(self) -> set[str]:
        return {line.decode(errors="replace") for line in read_lines(self._solved)}


def findings_line(key: str, findings: Findings) -> bytes:
    return json.dumps([key, *findings]).encode()


def read_findings(lines: list[bytes]) -> dict[str, Findings]:
    """By match. A later review replaces an earlier one, and a damaged line is passed over."""
    found = {}
    for line in lines:
        with suppress(ValueError, TypeError, OverflowError, RecursionError):
            key, choices, listed = json.loads(line)
            mistakes = {int(at): float(cost) for at, cost in listed}
            count = int(choices)
            if 0 <= count < 10**9 and all(
                0 <= at < count and isfinite(cost) for at, cost in mistakes.items()
            ):
                found[str(key)] = Findings(count, tuple(mistakes.items()))
    return found
