"""What records say, worked out from their texts and the engine alone."""

import json
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

from pipspeak.bots import choose_move
from pipspeak.engine import Play
from pipspeak.engine.deal import shuffle
from pipspeak.records.lines import Turn, encode, entry_line
from pipspeak.records.reader import parse_record


@cache
def _record(text):
    return parse_record(Path("oracle"), text.encode())


def tiles_played(text):
    """By the first seat."""
    turns = [each for each in _record(text).entries if isinstance(each, Turn) and each.seat == 0]
    return [str(turn.move.tile) for turn in turns if isinstance(turn.move, Play)]


def counted(texts, account=""):
    """The first seat's wins and matches. Where copies ended differently, the loss counts."""
    copies = defaultdict(list)
    for text in texts:
        header, *lines = map(json.loads, text.splitlines())
        if header.get("account", account) == account:
            known_by = json.dumps([header["started"], header["players"], lines[:1]])
            copies[known_by].append(_record(text).match)
    ended = [[m for m in matches if m.winners or 0 in m.out] for matches in copies.values()]
    results = [all(0 in match.winners for match in matches) for matches in ended if matches]
    return sum(results), len(results)


@cache
def gone_another_way(text):
    """The same first deal, played on to the other result."""
    start = "".join(text.splitlines(keepends=True)[:2])
    for seed in range(1000):
        rng, match, lines = Random(seed), _record(start).match, [start]
        while not match.winners:
            if match.turn is None:
                entry = shuffle(match.rules, match.players, match.out, rng, match.round + 1)
                match, _ = match.deal(entry)
            else:
                move = choose_move("easy", match.view(match.turn), rng)
                entry = Turn(match.turn, move, isinstance(move, Play) and match.is_lead)
                match, _ = match.apply(move)
            lines.append(encode(entry_line(entry)))
        if match.winners != _record(text).match.winners:
            return "".join(lines)
    raise AssertionError("It always ends the same way.")
