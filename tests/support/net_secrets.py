"""Finds tiles that a frame's receiver may not know, judging from the record alone."""

import json
import re
from collections import defaultdict

from pipspeak.engine import Deal, Tile
from pipspeak.records.reader import steps

# Two seats, or two positions, make a pair of numbers that is no tile.
_NOT_TILES = {"heard", "out", "out_in", "winners", "seats", "marked"}


def frames_by_connection(log):
    connections = defaultdict(list)
    for line in log.read_text("utf-8").split("\n")[:-1]:
        name, _, frame = line.partition(" ")
        connections[name].append(json.loads(frame))
    return list(connections.values())


def pairs_in(value, key=None):
    """Whatever could name a tile, in any field: "3/5", "3 5" or [3, 5]."""
    if isinstance(value, str):
        for pair in re.findall(r"(?<!\d)(?=(\d)[/ ](\d)(?!\d))", value):
            yield Tile(*map(int, pair))
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from pairs_in(inner, name)
    elif isinstance(value, list):
        if len(value) == 2 and all(type(each) is int for each in value):
            yield from [] if key in _NOT_TILES else [Tile(*value)]
        else:
            for inner in value:
                yield from pairs_in(inner, key)


def knowable(record, seat):
    """By position: the round, and the pairs that this seat has seen in it so far."""
    known = [(0, frozenset())]
    states = [*(before for before, _, _ in steps(record.header, record.entries)), record.match][1:]
    for entry, match in zip(record.entries, states, strict=True):
        seen = set() if isinstance(entry, Deal) else set(known[-1][1])
        for holder, hand in enumerate(match.hands):
            seen |= set(hand) if holder == seat or match.turn is None else set()
        if tile := getattr(getattr(entry, "move", None), "tile", None):
            seen |= {tile, Tile(*match.ends)}
        known.append((match.round, frozenset(seen)))
    return known


def leaks(record, seat, frames):
    known, at = knowable(record, seat), 0
    for place, frame in enumerate(frames):
        at = frame["heard"][0] if "heard" in frame else frame.get("at", at)
        number, allowed = known[at]
        if place == 0:
            # A welcome may retell the round before.
            allowed = allowed.union(*(seen for each, seen in known if each == number - 1))
        if record.match.winners and at == len(record.entries):
            # The whole record comes once the match is over: as a frame, or for a browser to keep.
            frame = {} if frame["type"] == "record" else frame | {"tasks": None}
        # A page's list of messages reaches back through earlier rounds.
        shown = dict(frame.get("show", {}))
        listed = set(pairs_in(shown.pop("messages", []))).difference(
            *(s for _, s in known[: at + 1])
        )
        if hidden := (set(pairs_in(frame | {"show": shown})) | listed) - allowed:
            yield hidden, frame
