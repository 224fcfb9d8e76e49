"""The lines of a record: values to JSON objects and back."""

import json
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from pipspeak.engine import Deal, Draw, MalformedError, Match, Move, Pass, Play, Rules, Side, Tile
from pipspeak.engine.games import GAME_NAMES, GAMES
from pipspeak.engine.kinds import FIRST_DAY, LAST_DAY, UNAIDED, MatchKind
from pipspeak.engine.moves import DRAW, PASS, End, ends_after
from pipspeak.engine.outcome import Outcome, Outcomes
from pipspeak.engine.player import Player
from pipspeak.engine.rules import changed_options, rules_from
from pipspeak.engine.tiles import Hand, read_halves
from pipspeak.plain import plain_name

VERSION = 3
NEWER_RULES = frozenset({"game", "lead"})
"""A record that needs neither stays version 1, which an older Pipspeak opens."""

_TEXTS = ("started", "account")
_OUTCOMES = (Outcome.WON, Outcome.LOST, Outcome.WALKED_OUT, Outcome.STAND_IN)
_ROUNDS = range(1, 10_001)
Line = dict[str, Any]


class Header(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    seed: int | None = None
    started: str | None = None
    seat: int | None = None
    """The seat of the player who keeps this copy of a shared match."""
    account: str | None = None
    """The id of the club account that it belongs to."""
    outcomes: Outcomes = ()
    """How a shared match ended for each seat. It overrules the moves."""
    kind: MatchKind = MatchKind.ORDINARY
    day: date | None = None
    """A daily deal's."""
    rounds: int = 0
    """If not 0, the match ends after so many."""

    def new_match(self) -> Match:
        return Match(len(self.players), self.rules, rounds=self.rounds)


class Turn(NamedTuple):
    seat: int
    move: Move
    lead: bool = False
    """A lead has no side: it lies as written."""


class Resignation(NamedTuple):
    seat: int


Entry = Deal | Turn | Resignation


def encode(line: Line) -> str:
    return json.dumps(line, ensure_ascii=False) + "\n"


def entry_text(entry: Entry) -> str:
    return _turn_text(entry) if isinstance(entry, Turn) else encode(entry_line(entry))


@lru_cache(maxsize=4096)
def _turn_text(turn: Turn) -> str:
    return encode(entry_line(turn))


def header_line(header: Header) -> Line:
    players = [
        {"name": name, "bot": bot} if bot else {"name": name} for name, bot in header.players
    ]
    rules = changed_options(header.rules)
    version = 1 if NEWER_RULES.isdisjoint(rules) else 2
    if header.kind in UNAIDED or header.rounds:
        version = 3
    line = {"pipspeak": version, "rules": rules, "players": players}
    optional = {key: getattr(header, key) for key in ("seed", "started", "seat", "account")}
    optional |= {key: getattr(header, key) or None for key in ("outcomes", "kind")}
    optional |= {"date": header.day and header.day.isoformat(), "rounds": header.rounds or None}
    return line | {key: value for key, value in optional.items() if value is not None}


def entry_line(entry: Entry) -> Line:
    if isinstance(entry, Deal):
        hands = [list(map(str, hand)) for hand in entry.hands]
        return {"deal": hands, "pile": list(map(str, entry.pile))}
    if isinstance(entry, Resignation):
        return {"seat": entry.seat, "resign": True}
    seat, move, lead = entry
    if isinstance(move, Draw):
        return {"seat": seat, "draw": True}
    if isinstance(move, Pass):
        return {"seat": seat, "pass": True}
    if lead:
        return {"seat": seat, "play": "{}/{}".format(*ends_after(None, move))}
    return {"seat": seat, "play": str(move.tile), "side": str(move.side)}


def read_header(line: Line) -> Header:
    version = line.get("pipspeak")
    if type(version) is not int or version < 1:
        raise MalformedError("no-header")
    if version > VERSION:
        raise MalformedError("newer-version", version=version)
    named = _field(line, "rules", dict) if "rules" in line else {}
    rules = rules_from({name: _folded(value) for name, value in named.items()})
    players = tuple(map(_read_player, _field(line, "players", list)))
    seed = None if line.get("seed") is None else _field(line, "seed", int)
    # A header has always been free to carry further keys, so these are never a fault.
    started, account = (text if isinstance(text := line.get(key), str) else None for key in _TEXTS)
    seat = line.get("seat")
    seat = seat if type(seat) is int and 0 <= seat < len(players) else None
    outcomes = read_outcomes(line.get("outcomes"), len(players))
    kind = MatchKind(named if (named := _folded(line.get("kind"))) in tuple(MatchKind) else "")
    day = read_day(line.get("date")) if kind is MatchKind.DAILY else None
    # In an earlier version, "rounds" is one of those further keys.
    rounds = 0 if version < 3 or line.get("rounds") is None else _read_rounds(line)
    return Header(rules, players, seed, started, seat, account, outcomes, kind, day, rounds)


def read_day(written: Any) -> date | None:
    with suppress(TypeError, ValueError):
        return (
            day if FIRST_DAY <= (day := date.fromisoformat(_folded(written))) <= LAST_DAY else None
        )
    return None


def _read_rounds(line: Line) -> int:
    if (rounds := _field(line, "rounds", int)) not in _ROUNDS:
        raise MalformedError("bad-value", name="rounds", value=rounds, allowed=_ROUNDS)
    return int(rounds)


def read_outcomes(written: object, seats: int) -> Outcomes:
    """Nothing, unless it is one known word for each seat."""
    words = list(map(_folded, written)) if isinstance(written, list) else []
    is_whole = len(words) == seats and all(word in _OUTCOMES for word in words)
    return tuple(map(Outcome, words)) if is_whole else ()


def read_entry(line: Line, ends: tuple[End, ...] | None = None) -> Entry:
    """`ends` are those of the table's game. Without them, any game's will do."""
    keys = line.keys()
    if keys == {"deal", "pile"} or keys == {"deal"}:
        hands = tuple(_read_tiles(hand, "deal") for hand in _field(line, "deal", list))
        return Deal(hands, _read_tiles(line.get("pile", []), "pile"))
    if keys == {"seat", "play", "side"}:
        side = _read_end(_folded(line["side"]), ends)
        return Turn(_field(line, "seat", int), Play(Tile.parse(line["play"]), side))
    if keys == {"seat", "play"}:
        left, right = read_halves(line["play"])
        lead = Play(Tile(left, right), Side.LEFT if left > right else Side.RIGHT)
        return Turn(_field(line, "seat", int), lead, lead=True)
    for key, move in (("draw", DRAW), ("pass", PASS)):
        if keys == {"seat", key} and line[key] is True:
            return Turn(_field(line, "seat", int), move)
    if keys == {"seat", "resign"} and line["resign"] is True:
        return Resignation(_field(line, "seat", int))
    raise MalformedError("not-an-entry")


def _read_end(written: object, ends: tuple[End, ...] | None) -> End:
    games = (GAMES[name] for name in GAME_NAMES)
    for known in [ends] if ends else (game.ends(game.most_players) for game in games):
        if written in known:
            return known[known.index(written)]
    raise MalformedError("bad-value", name="side", value=written, allowed=ends or tuple(Side))


def _folded(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _field(line: Line, key: str, kind: type) -> Any:
    if type(line.get(key)) is not kind:
        raise MalformedError("bad-field", name=key)
    return line[key]


def _read_player(player: object) -> Player:
    if not isinstance(player, dict):
        raise MalformedError("bad-field", name="players")
    bot = None if player.get("bot") is None else plain_name(_field(player, "bot", str)).lower()
    return Player(plain_name(_field(player, "name", str)), bot or None)


def _read_tiles(tiles: object, key: str) -> Hand:
    if not isinstance(tiles, list):
        raise MalformedError("bad-field", name=key)
    return tuple(map(Tile.parse, tiles))
