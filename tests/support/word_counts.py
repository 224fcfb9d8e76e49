"""How many words a player hears at a table of 16 under `summary`. A tile counts as one."""

from random import Random

from pipspeak.bots import choose_move
from pipspeak.engine import Match
from tests.support.seat import Seat


def count_words(lang, seeds):
    """From each of the player's moves to their next turn, and at each round's end."""
    between, endings = [], []
    for seed in seeds:
        match, rng, since_my_move = Match(16), Random(seed), None
        seat = Seat(match, lang, others="summary")
        while not match.winners and 0 not in match.out:
            if match.turn == 0 and match.view(0).drawn is None:
                between += [since_my_move] if since_my_move else []
                since_my_move = 0
            if match.moves:
                match, events = match.apply(choose_move("easy", match.view(match.turn), rng))
            else:
                match, events = match.deal(rng)
            words = len(" ".join(seat.hear(match, events)).split())
            if match.turn is None:
                endings.append(words)
                since_my_move = None
            elif since_my_move is not None:
                since_my_move += words
    return between, endings
