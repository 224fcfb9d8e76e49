"""How long eSpeak NG takes to say things, at its default rate."""

import subprocess
import sys
from array import array
from functools import cache
from random import Random

from pipspeak.bots import choose_move
from pipspeak.engine import Match, rules_for
from tests.support.seat import Seat

_RATE, _HEADER, _SILENCE = 22_050, 44, 100


@cache
def samples(speech, lang):
    wave = subprocess.run(
        ["espeak-ng", "-v", lang, "--stdout", "--stdin"],
        input=speech.encode(),
        capture_output=True,
        check=True,
    ).stdout
    sound = array("h", wave[_HEADER:])
    if sys.byteorder == "big":
        sound.byteswap()
    audible = next(at for at in range(len(sound), 0, -1) if abs(sound[at - 1]) > _SILENCE)
    return len(sound), audible


def seconds(message):
    """With the pause that eSpeak leaves after a sentence."""
    return samples(message.speech, message.lang)[0] / _RATE


def audible_seconds(message):
    return samples(message.speech, message.lang)[1] / _RATE


def match_seconds(players, lang, limit=100, seed=1):
    """A whole match as seat 0 hears it: the seconds in full, and in brief."""
    match, rng = Match(players, rules_for(players, limit=limit)), Random(seed)
    seats = [Seat(match, lang), Seat(match, lang, verbosity="brief")]
    totals = [0, 0]
    while not match.winners:
        if match.moves:
            match, events = match.apply(choose_move("easy", match.view(match.turn), rng))
        else:
            match, events = match.deal(rng)
        for at, seat in enumerate(seats):
            seat.messages.clear()
            seat.hear(match, events)
            totals[at] += sum(map(seconds, seat.messages))
    return totals
