"""Positions and random matches for tests."""

from random import Random

from hypothesis import strategies as st

from pipspeak.engine import Deal, Match, Play, RulesError, Side, Tile, rules_for
from pipspeak.engine.games import GAMES
from pipspeak.engine.rules import OPTIONS, rules_from


def tiles(text):
    return tuple(map(Tile.parse, text.split()))


def play(tile, side="right"):
    return Play(Tile.parse(tile), Side(side) if side in tuple(Side) else side)


def dealt(*hands, pile="", **options):
    """A match with these hands. `pile` names the pile's first tiles; the rest follow in order."""
    hands, top = tuple(map(tiles, hands)), tiles(pile)
    rules = rules_from({"hand": len(hands[0]), **options})
    rest = list(GAMES[rules.game].tiles(rules, 1))
    for tile in (*top, *(tile for hand in hands for tile in hand)):
        rest.remove(tile)
    return Match(len(hands), rules).deal(Deal(hands, (*top, *rest)))[0]


def after(match, *moves):
    for move in moves:
        match, _ = match.apply(move)
    return match


def random_steps(match, seed):
    """Each state of a whole match of random moves, with the events that led to it."""
    rng = Random(seed)
    while not match.winners:
        match, events = match.apply(rng.choice(match.moves)) if match.moves else match.deal(rng)
        yield match, events


@st.composite
def any_table(draw, game="line"):
    """Any mix of the options, with a low limit to keep matches short."""
    taken, most = GAMES[game].options, GAMES[game].most_players
    teams = draw(st.sampled_from([0, 0, 0, 2, 2, 3, 4, 8])) if "teams" in taken else 0
    players = teams * draw(st.integers(2, 16 // teams)) if teams else draw(st.integers(2, most))
    named = {"game": game, "teams": teams, "limit": draw(st.integers(1, 40))}
    for name in taken:
        if name not in named and (teams or name != "team_out") and draw(st.booleans()):
            named[name] = draw(st.sampled_from(OPTIONS[name].allowed))
    try:
        return Match(players, rules_for(players, **named))
    except RulesError as error:
        return Match(players, rules_for(players, **named | error.details["nearest"]))
