"""Who sits at a seat. The rules do not care, but records and narration both do."""

from typing import NamedTuple


class Player(NamedTuple):
    name: str
    bot: str | None = None
    """The bot's level, or None for a person."""


def people(players: tuple[Player, ...]) -> list[int]:
    return [seat for seat, player in enumerate(players) if player.bot is None]
