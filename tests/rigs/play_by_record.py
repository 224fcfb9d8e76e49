"""Plays a match by its keys, and follows it by its record, so that no wording matters."""

import time

from pipspeak.controls.repeats import BETWEEN_REPEATS
from pipspeak.engine import Play
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import read_record
from pipspeak.session.table.match import BOUNCE_AFTER_DEAL, BOUNCE_AFTER_ROUND

LATIN = {"fitting": "f", "right": "r"}
PERSIAN = {"fitting": "ب", "right": "ق"}


def play_to_the_end(game, path, keys=LATIN):
    """Seat 0 of two, at pace 0. `game` is a HeardGame. Gives the record and each key's answer."""
    answers, played, pause = [], -1, BOUNCE_AFTER_DEAL

    def our_move():
        try:
            record = read_record(path)
        except RecordError:
            return None
        waits = record.match.round and record.match.turn in (0, None)
        return record if waits and len(record.entries) > played else None

    while not (record := game.wait_for(our_move, "our move")).match.winners:
        played, moves = len(record.entries), record.match.moves
        if not moves:
            presses = "\r"
        elif isinstance(moves[0], Play):
            presses = keys["fitting"] + keys["right"] + "\r"
        else:
            presses = " "
        game.fall_quiet(0.03)
        # A press that comes any sooner is taken for a bounce.
        time.sleep(pause if moves else BOUNCE_AFTER_ROUND)
        answers += [game.answer(key) for key in presses]
        pause = BETWEEN_REPEATS if moves else BOUNCE_AFTER_DEAL
    game.fall_quiet()
    return record, answers
