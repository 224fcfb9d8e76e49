"""What a session asks about the games that its driver keeps. Each is named by its id."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from pipspeak.engine import Event, PipspeakError, View
from pipspeak.protocol.choice import Choice
from pipspeak.results.summary import Lineup, Summary


class ListGames(NamedTuple):
    """Gives a `GameList`, after about `seconds` of reading at most."""

    seconds: float
    unfinished: bool = False
    """Only those to continue. One that cannot be continued comes as the reason why."""


class GameList(NamedTuple):
    games: Sequence[Summary | PipspeakError]
    """The latest changed first. A damaged one comes as its error, with a "path" as its id."""
    unread: int
    """While there are any, ask again."""
    now: datetime
    """With no zone, it is local time. It is in UTC where the player's zone is not known."""


class OpenReplay(NamedTuple):
    """Gives the `Moments` of the game."""

    game: str


class Moments(NamedTuple):
    lineup: Lineup
    steps: Sequence[tuple[View, tuple[Event, ...]]]
    """Each deal and move, with the view after it."""


class ListChoicesOf(NamedTuple):
    """Gives each `Choice` that the player made in this game."""

    game: str


class DeleteGame(NamedTuple):
    game: str


class KeepFindings(NamedTuple):
    game: str | None
    """None for the match at the table."""
    costs: tuple[float, ...]
    """For each of the player's choices in order, and 0 for a sound one."""


class ListMistakes(NamedTuple):
    """Gives each as a `Choice`: the latest match's first, by cost, and none that is solved."""

    most: int


class NoteSolved(NamedTuple):
    """The player has put a past mistake right."""

    choice: Choice
