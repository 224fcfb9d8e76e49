"""Starts a day's deal, and finds its par."""

from datetime import date
from functools import partial

from pipspeak.engine import PipspeakError
from pipspeak.engine.player import Player
from pipspeak.home.base import HomeBase
from pipspeak.home.games import Games
from pipspeak.home.library import Library
from pipspeak.narration import dates
from pipspeak.results.daily import tries_by_day
from pipspeak.session.effects import Seated
from pipspeak.session.tasks import Slow
from pipspeak.table.daily import daily_header, par_on


class Daily:
    def __init__(self, home: HomeBase, games: Games, library: Library) -> None:
        self._home, self._games, self._library = home, games, library
        self._pars: dict[date, int] = {}

    async def play(self, day: date) -> Seated:
        today, preferences = self._home.today(), self._home.preferences
        if day > today:
            raise PipspeakError("day-to-come")
        tries = tries_by_day(await self._library.summaries()).get(day, [])
        if unfinished := next((each for each in tries if not each.is_decided), None):
            seated = await self._games.resume(unfinished.id)
        else:
            header = daily_header(day, Player(preferences.player_name), self._home.zone)
            seated = self._games.begin(header)
        words = preferences.words
        named = [] if day == today else [words.say("sentence", clause=dates.day(words, day))]
        return seated._replace(notices=[*seated.notices, *named])

    async def par(self, day: date) -> int:
        if day not in self._pars:
            self._pars[day] = await Slow(partial(par_on, day))
        return self._pars[day]
