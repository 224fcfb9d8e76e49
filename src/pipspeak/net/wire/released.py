"""News for a client of the first release, to which an unknown change or rule is fatal."""

from pipspeak.engine.player import Player
from pipspeak.engine.rules import changed_options
from pipspeak.narration.table_rules import describe
from pipspeak.narration.words import Words
from pipspeak.net.wire.news import news_json
from pipspeak.protocol.fields import Json
from pipspeak.protocol.news import Change, News, Notice, Welcome
from pipspeak.protocol.roster import Roster

# It takes the roster of a `dealing`, and says nothing.
_QUIET = (
    Change.LOBBY, Change.PLACED, Change.WAITING, Change.WATCHING, Change.MASTER, Change.TALLY,
    Change.PACE, Change.LISTED, Change.UNLISTED,
)  # fmt: skip
_NEAREST = dict.fromkeys(_QUIET, Change.DEALING) | {
    Change.SETUP: Change.GROW,
    Change.HANDED_OVER: Change.GIVEN,
}


class ReleasedFrames:
    def __init__(self, words: Words) -> None:
        self._words = words
        self.players: tuple[Player, ...] = ()
        """Of the last match that it heard of, which it shows until the next deal."""

    def of(self, news: News) -> list[Json]:
        if not isinstance(news, Notice | Welcome):
            return [news_json(news, self._words)]
        told = news._replace(roster=self._roster(news.roster))
        if isinstance(told, Notice):
            told = told._replace(change=_NEAREST.get(told.change, told.change))
        frame = news_json(told, self._words)
        # It needs no rule for the lead, since its legal moves come from the server.
        frame["company"]["rules"].pop("lead", None)
        if isinstance(news, Notice) and (text := self._sentence(news)):
            # A refusal is the one frame whose sentence it says as it comes.
            return [frame, {"type": "refused", "reason": "news", "final": False, "text": text}]
        return [frame]

    def _roster(self, roster: Roster) -> Roster:
        self.players = roster.players or self.players
        if roster.players or not self.players:
            return roster
        # It cannot go back to a lobby, so it is shown a result that waits for the leader alone.
        leader = roster.leader
        people = tuple(person._replace(ready=person != leader) for person in roster.people)
        return roster._replace(people=people, players=self.players)

    def _sentence(self, notice: Notice) -> str | None:
        words, rules = self._words, notice.roster.rules
        if notice.change is Change.MASTER:
            return words.text("released-master", name=notice.name)
        if notice.change is Change.PLACED:
            return words.text("released-placed", name=notice.name)
        if notice.change is not Change.SETUP:
            return None
        changed = changed_options(rules)
        return describe(words, rules, changed).text if changed else words.text("released-usual")
