"""The options of a table. Flags, settings, menus and records all follow from `Rules`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from pipspeak.engine.by_game import GAME_NAMES, LINE, ByGame
from pipspeak.engine.errors import RulesError
from pipspeak.engine.tiles import Hand, full_set

Value = int | str | bool
Allowed = range | tuple[Value, ...]


def _option(default: Value, allowed: Allowed) -> Any:
    return field(default=default, metadata={"allowed": allowed})


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A field's name is its key in records and settings, and its flag.

    The defaults here are the line game's. `rules_for` gives another game its own.
    """

    set: int = _option(6, (6, 9, 12, 15, 18))
    copies: int = _option(1, range(1, 5))
    limit: int = _option(100, range(1, 10_001))
    hand: int = _option(7, range(1, 16))
    draw: str = _option("one", ("one", "until", "none"))
    free_draw: bool = _option(True, (True, False))
    teams: int = _option(0, (0, *range(2, 9)))
    team_out: str = _option("first", ("first", "all"))
    scoring: str = _option("penalty", ("penalty", "race"))
    lead: str = _option("double", ("double", "winner", "rotate"))
    game: str = _option(LINE, GAME_NAMES)

    def __post_init__(self) -> None:
        for option in OPTIONS.values():
            option.check(getattr(self, option.name))
        changed = [name for name, each in OPTIONS.items() if getattr(self, name) != each.default]
        check_taken(self.game, changed)

    @property
    def is_race(self) -> bool:
        """Whether points are wanted, or are a penalty."""
        return self.scoring == "race" or GAME_OPTIONS[self.game].is_always_race

    @property
    def tiles(self) -> Hand:
        """The whole set, sorted."""
        return full_set(self.set, self.copies)

    def team_of(self, seat: int) -> int:
        """Without teams, each seat is a team of its own."""
        return seat % self.teams if self.teams else seat


class Option(NamedTuple):
    name: str
    default: Value
    allowed: Allowed

    def check(self, value: object) -> None:
        # The type is compared exactly, or True would pass for 1.
        if type(value) is not type(self.default) or value not in self.allowed:
            quoted = isinstance(value, str) and not isinstance(self.default, str)
            shown = f'"{value}"' if quoted else value
            raise RulesError("bad-value", name=self.name, value=shown, allowed=self.allowed)


OPTIONS = {
    each.name: Option(each.name, each.default, each.metadata["allowed"])  # type: ignore[arg-type]
    for each in fields(Rules)
}
PLAYERS = Option("players", 2, range(2, 17))

PRESETS: dict[str, dict[str, Value]] = {
    "playroom": {},
    "block": {"draw": "none", "scoring": "race"},
    "draw": {"draw": "until", "free_draw": False, "scoring": "race"},
    "partners": {"players": 4, "teams": 2, "draw": "none", "scoring": "race"},
    "latin": {"players": 4, "teams": 2, "draw": "none", "scoring": "race", "lead": "rotate"},
}


class GameOptions(NamedTuple):
    taken: tuple[str, ...]
    """The options that a player may change. The rest stay at the defaults of `Rules`."""
    defaults: Mapping[str, Value]
    """Only those that differ from the defaults of `Rules`."""
    is_always_race: bool = False


GAME_OPTIONS = ByGame(
    line=lambda: GameOptions(tuple(OPTIONS), {}),
    fives=lambda: GameOptions(
        tuple(name for name in OPTIONS if name not in ("scoring", "team_out")),
        {"limit": 150, "draw": "until", "free_draw": False, "lead": "winner"},
        is_always_race=True,
    ),
    train=lambda: GameOptions(("set", "limit", "hand", "game"), {"set": 12, "hand": 15}),
)


class Nearest(dict[str, Value]):
    """The options, and perhaps `players`, to change so that a table works."""


def check_taken(game: str, names: Iterable[str]) -> None:
    for name in names:
        if name not in GAME_OPTIONS[game].taken:
            raise RulesError("not-in-game", game=game, option=name, nearest=Nearest(game=LINE))


def defaults_of(game: str) -> dict[str, Value]:
    """Every option's value in a record of this game that does not name it."""
    OPTIONS["game"].check(game)
    declared = {name: option.default for name, option in OPTIONS.items()}
    return declared | dict(GAME_OPTIONS[game].defaults) | {"game": game}


def rules_from(named: Mapping[str, Any]) -> Rules:
    for name in named:
        if name not in OPTIONS:
            raise RulesError("unknown-rule", name=name)
    whole: dict[str, Any] = defaults_of(named.get("game", LINE)) | dict(named)
    return Rules(**whole)


def changed_options(rules: Rules) -> dict[str, Value]:
    """The game, unless it is the default one, and then what differs from that game's defaults."""
    usual = defaults_of(rules.game)
    changed = {name: getattr(rules, name) for name in usual if getattr(rules, name) != usual[name]}
    return changed if rules.game == LINE else {"game": rules.game} | changed
