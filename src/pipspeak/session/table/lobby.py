"""A shared table before its first deal."""

from pipspeak.controls.commands import Command
from pipspeak.narration import online_words
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.orders import Ask, Order
from pipspeak.session.session import Screen, Session
from pipspeak.session.table.seat import Seat


class Lobby(Screen):
    def __init__(self, session: Session, seat: Seat) -> None:
        super().__init__(session)
        self._seat = seat

    def state(self) -> list[Message]:
        roster, words = self._seat.roster, self.words
        if (leader := roster.leader) is None:
            return [words.say("online-waiting-for-players")]
        if self._seat.leads:
            free = roster.seats - len(roster.seated)
            return [self.preferences.say_keys("online-start", "play", free=free)]
        return [words.say("online-waiting-to-start", name=leader.name)]

    def greeting(self) -> list[Message]:
        seat, roster, words = self._seat, self._seat.roster, self.words
        say_keys, has_keys = self.preferences.say_keys, not self.preferences.buttons
        if seat.you == roster.master:
            told = [words.say("online-invitation", Cue.ARRIVE, link=seat.link)]
            if has_keys:
                told.append(say_keys("online-invitation-keys", "spell", "copy", "table"))
        else:
            told = [online_words.role(words, seat.me)]
        if len(roster.people) > 1:
            told.append(online_words.who_is_here(words, roster, seat.you))
        told += online_words.lobby_rules(words, roster) + online_words.conditions(words, roster)
        return [*told, say_keys("online-offer", "help", "chat")] if has_keys else told

    def handle(self, command: Command) -> bool:
        session, seat, name = self.session, self._seat, command.name
        if name in ("", "leave"):
            return False
        if name == "play" and seat.leads:
            session.intent.unless_held(lambda: seat.send(Order(Ask.READY)))
        elif name == "rules":
            session.recount(self._rules)
        else:
            if name in ("turn", "counts", "scores"):
                session.recount(
                    lambda: [online_words.who_is_here(self.words, seat.roster, seat.you)]
                )
            elif name != "play":
                session.say("online-not-begun")
            session.recount(self.state)
        return True

    def _rules(self) -> list[Message]:
        words, roster = self.words, self._seat.roster
        rules = online_words.lobby_rules(words, roster) or [words.say("online-usual-rules")]
        return [*rules, *online_words.conditions(words, roster)]
