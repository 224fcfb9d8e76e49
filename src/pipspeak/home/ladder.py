"""Starts matches on the ladder."""

from pipspeak.controls.house_rules import game_of
from pipspeak.engine import PipspeakError, rules_for
from pipspeak.engine.kinds import MatchKind
from pipspeak.engine.player import Player
from pipspeak.home.base import HomeBase
from pipspeak.home.games import Games
from pipspeak.home.library import Library
from pipspeak.protocol.setup import RIVAL_NAMES
from pipspeak.results.ladder import RUNGS, Standing, ladder_matches, standing, unfinished_match
from pipspeak.results.summary import Summary
from pipspeak.session.effects import Seated
from pipspeak.table.headers import new_header


class Ladder:
    def __init__(self, home: HomeBase, games: Games, library: Library) -> None:
        self._home, self._games, self._library = home, games, library

    async def standing(self, game: str | None, level: str | None = None) -> Standing:
        return await self._standing(await self._library.summaries(), game, level)

    async def start(self, game: str | None, level: str | None) -> Seated:
        now = await self._standing(matches := await self._library.summaries(), game, level)
        if unfinished_match(matches):
            raise PipspeakError("ladder-unfinished")
        level = level or now.rival
        players = Player(self._home.preferences.player_name), Player(RIVAL_NAMES[level], level)
        header = new_header(rules_for(2, game=now.game), players, None, self._home.zone)
        seated = self._games.begin(header._replace(kind=MatchKind.LADDER))
        return seated._replace(own=seated.own._replace(meets_rival=level not in now.met))

    async def _standing(
        self, matches: list[Summary], game: str | None, level: str | None
    ) -> Standing:
        climbed = ladder_matches(matches)
        if game is None:
            game = climbed[-1].lineup.game if climbed else game_of(await self._games.last_table())
        now = standing(climbed, game)
        if level is not None and level not in RUNGS[game]:
            raise PipspeakError("rung-skipped", value=level, allowed=tuple(RUNGS[game]))
        if level not in (None, now.rival, *now.beaten):
            raise PipspeakError("rung-not-reached", level=now.rival)
        return now
