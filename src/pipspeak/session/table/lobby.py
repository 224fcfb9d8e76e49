"""A shared table before a deal: at the start of the evening, or after a change."""

from pipspeak.controls.commands import Command
from pipspeak.narration import online_words, table_words
from pipspeak.narration.message import Cue, Message, Telling
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.powers import powers
from pipspeak.session.session import Screen, Session
from pipspeak.session.table.seat import Seat


class Lobby(Screen):
    def __init__(self, session: Session, seat: Seat) -> None:
        super().__init__(session)
        self._seat = seat

    def state(self) -> list[Message]:
        roster, words = self._seat.roster, self.words
        if self._seat.awaited:
            return [words.say("online-waiting", names=self._seat.awaited)]
        if (leader := roster.leader) is None:
            return [words.say("online-waiting-for-players")]
        if self._seat.leads:
            free = roster.seats - len(roster.seated)
            return [self.preferences.say_keys("online-start", "play", free=free)]
        return [words.say("online-waiting-to-start", name=leader.name)]

    def greeting(self) -> Telling:
        """Of the table as it is now, whenever it is told."""
        seat, roster, me = self._seat, self._seat.roster, self._seat.me
        is_master, may_sit = seat.is_master, Order(Ask.SIT) in powers(roster, me)

        if seat.awaited:
            return list

        def tell() -> list[Message]:
            words, say_keys = self.words, self.preferences.say_keys
            if is_master:
                told = [words.say("online-invitation", Cue.ARRIVE, link=seat.link)]
                keys = say_keys("online-invitation-keys", "copy", "table")
            else:
                told, keys = (
                    online_words.role(words, roster, me),
                    say_keys("online-offer", "help", "chat"),
                )
            if len(roster.people) > 1:
                told.append(online_words.who_is_here(words, roster, me.id))
            told += table_words.company(words, roster, me.id)
            told += online_words.lobby_rules(words, roster) + online_words.conditions(words, roster)
            told += [say_keys("online-offer-seat", "table")] * may_sit
            return told if self.preferences.buttons else [*told, keys]

        return tell

    def handle(self, command: Command) -> bool:
        session, seat, name = self.session, self._seat, command.name
        if name in ("", "leave"):
            return False
        if name == "play" and session.intent.repeats.bounces:
            # The double of an Enter that opened the table, or changed it.
            session.answer_bounce(self.state()[0])
        elif name == "play" and seat.leads and not seat.awaited:
            session.intent.unless_held(lambda: seat.send(Order(Ask.READY)))
        elif name == "rules":
            session.recount(self._rules)
        elif name == "scores" and seat.roster.matches:
            session.recount(lambda: [table_words.tally(self.words, seat.roster, seat.you)])
        else:
            if name in ("turn", "counts", "scores"):
                session.recount(self._who)
            elif name != "play":
                session.say("online-not-begun")
            session.recount(self.state)
        return True

    def _who(self) -> list[Message]:
        words, roster, you = self.words, self._seat.roster, self._seat.you
        here = online_words.who_is_here(words, roster, you)
        return [here, *table_words.company(words, roster, you)]

    def _rules(self) -> list[Message]:
        words, roster = self.words, self._seat.roster
        rules = online_words.lobby_rules(words, roster) or [words.say("online-usual-rules")]
        teams = table_words.teams(words, roster, self._seat.you)
        return [*rules, *teams, *online_words.conditions(words, roster)]
