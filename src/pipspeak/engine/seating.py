"""Which rules can seat which table, and the nearest table that works."""

from dataclasses import replace

from pipspeak.engine.errors import RulesError
from pipspeak.engine.games import GAMES
from pipspeak.engine.rules import OPTIONS, PLAYERS, Nearest, Rules, Value, rules_from
from pipspeak.engine.tiles import set_size

MOST_TILES = 364
# Players up to this many: top number, copies.
_USUAL_SETS = {4: (6, 1), 6: (9, 1), 9: (12, 1), 10: (9, 2), 12: (12, 2), 14: (9, 4), 16: (12, 4)}


def rules_for(players: int, **named: Value) -> Rules:
    """The rules for a table. The game and the number of players choose what is not named."""
    PLAYERS.check(players)
    rules = rules_from(named)
    game = GAMES[rules.game]
    if "hand" not in named and (hand := game.usual_hand(players)):
        rules = replace(rules, hand=hand)
    if "set" not in named and "set" not in game.defaults:
        top, copies = _usual_set(players, rules.hand)
        if "copies" in named:
            top, copies = _top_for_copies(players, rules, top), rules.copies
        rules = replace(rules, set=top, copies=copies)
    check_table(rules, players)
    return rules


def check_table(rules: Rules, players: int) -> None:
    """Refuses an impossible table. The error's `nearest` holds changes that would work."""
    PLAYERS.check(players)
    game = GAMES[rules.game]
    size = set_size(rules.set, rules.copies)
    needed = players * rules.hand + _set_aside(rules)
    if players > game.most_players:
        reason = "too-many-players"
    elif rules.team_out != "first" and not rules.teams:
        reason = "needs-teams"
    elif rules.teams and players not in _team_tables(rules.teams):
        reason = "uneven-teams"
    elif size > MOST_TILES:
        reason = "set-too-large"
    elif size < needed:
        reason = "set-too-small"
    else:
        return
    raise RulesError(
        reason,
        players=players,
        teams=rules.teams,
        size=size,
        needed=needed,
        game=rules.game,
        seats=game.most_players,
        most=MOST_TILES,
        nearest=_nearest_table(rules, players),
    )


def _set_aside(rules: Rules) -> int:
    return len(rules.tiles) - len(GAMES[rules.game].tiles(rules, 1))


def _usual_set(players: int, hand: int) -> tuple[int, int]:
    return next(
        tiles
        for most, tiles in _USUAL_SETS.items()
        if players <= most and set_size(*tiles) >= players * hand
    )


def _top_for_copies(players: int, rules: Rules, usual: int) -> int:
    serving = [
        top
        for top in map(int, OPTIONS["set"].allowed)
        if players * rules.hand <= set_size(top, rules.copies) <= MOST_TILES
    ]
    return min(serving, key=lambda top: abs(top - usual), default=usual)


def _team_tables(teams: int) -> range:
    return range(2 * teams, int(PLAYERS.allowed[-1]) + 1, teams)


def _nearest_table(rules: Rules, players: int) -> Nearest:
    changes = Nearest()
    teams = rules.teams or (2 if rules.team_out != "first" else 0)
    game = GAMES[rules.game]
    if (seats := min(players, game.most_players)) != players:
        changes["players"] = seats
    if teams:
        seats = min(_team_tables(teams), key=lambda count: abs(count - players))
        if (seats, teams) != (players, rules.teams):
            changes.update(players=seats, teams=teams)
    needed = seats * rules.hand + _set_aside(rules)
    if "copies" not in game.options:
        if needed > set_size(rules.set, 1):
            tops = map(int, OPTIONS["set"].allowed)
            changes["set"] = next(top for top in tops if set_size(top, 1) >= needed)
    elif not needed <= set_size(rules.set, rules.copies) <= MOST_TILES:
        fewer = min(rules.copies, MOST_TILES // set_size(rules.set, 1))
        fits = set_size(rules.set, fewer) >= needed
        top, copies = (rules.set, fewer) if fits else _usual_set(seats, rules.hand)
        changes["set"] = top
        if copies != 1 or rules.copies != 1:
            changes["copies"] = copies
    return changes
