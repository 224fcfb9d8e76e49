"""What one person is told of the game at a shared table."""

from collections.abc import Callable, Sequence

from pipspeak.controls.listener import Listener
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import Drew, Event, MatchEnded, Passed, Played, RoundEnded, View
from pipspeak.narration.events import narrate
from pipspeak.narration.message import Message
from pipspeak.narration.online_words import name_list
from pipspeak.protocol.roster import Roster

# More missed moves than this come as a summary, and each is in the history.
_MOST_RETOLD = 8


class SharedListener(Listener):
    def __init__(self, preferences: Preferences, roster: Callable[[], Roster], view: View) -> None:
        super().__init__(preferences, roster().players, view)
        self._roster = roster
        self.offers_review = False

    def next_step(self) -> Message:
        roster, words = self._roster(), self.preferences.words
        dealers = roster.dealers(self.view)
        awaited = [person for person in dealers if not person.ready]
        if any(person.seat == self.view.seat for person in awaited):
            return super().next_step()
        if not awaited:
            return words.say("online-waiting-for-players")
        return words.say("online-waiting", names=name_list(words, awaited))

    def stall(self) -> list[Message]:
        """Why nothing is happening, if that is so, and the way out."""
        roster, words = self._roster(), self.preferences.words
        if (absent := roster.stalled_by(self.view)) is None:
            return []
        if roster.leader and roster.leader.seat == self.view.seat:
            key = self.preferences.key("table")
            return [words.say("online-stalled-leader", name=absent.name, key=key)]
        return [words.say("online-stalled", name=absent.name)]

    def catch_up(self, known: Sequence[Event], missed: Sequence[Event]) -> list[Message]:
        """What happened meanwhile. Where things stand now is told separately."""
        names, words = self.names, self.preferences.words
        self._keep(narrate(names, known))
        self._keep(narrate(names, missed))
        moves = sum(isinstance(event, Played | Drew | Passed) for event in missed)
        if moves <= _MOST_RETOLD:
            retold = narrate(names, missed, brief=self.preferences.brief)
            return [words.say("online-missed"), *retold] if retold else []
        endings = [event for event in missed if isinstance(event, RoundEnded | MatchEnded)]
        key = self.preferences.key("earlier")
        summary = words.say("online-missed-many", count=moves, key=key)
        return [summary, *narrate(names, endings, brief=True)]

    def _prompt(self, events: Sequence[Event], *, brief: bool = False) -> list[Message]:
        mover = self._roster().at(self.view.turn)
        if mover and mover.bot and mover.seat == self.view.seat:
            return []
        return (self.stall() if events else []) or super()._prompt(events, brief=brief)
