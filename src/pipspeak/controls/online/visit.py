"""One person's stay at a shared table: news comes in, and messages go out."""

from collections.abc import Callable, Sequence

from pipspeak.controls.game import GameControls
from pipspeak.controls.history import History
from pipspeak.controls.online.listener import SharedListener
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import Dealt, Event, View
from pipspeak.narration import answers, online_words
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.news import Change, Chat, Lost, News, Notice, Refused, Step, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.powers import powers
from pipspeak.protocol.roster import Person

_CUES = {
    Change.ARRIVED: Cue.ARRIVE,
    Change.RETURNED: Cue.ARRIVE,
    Change.DROPPED: Cue.DEPART,
    Change.LEFT: Cue.DEPART,
    Change.REMOVED: Cue.DEPART,
    Change.TIMED_OUT: Cue.CLOCK,
    Change.WARNED: Cue.CLOCK,
    Change.NOT_SAVING: Cue.REFUSED,
}
_ABSENCES = frozenset({Change.DROPPED, Change.LEFT})
_UNASKED = _ABSENCES | {Change.ARRIVED, Change.RETURNED, Change.DEALING, Change.WARNED}


class Visit:
    def __init__(
        self,
        preferences: Preferences,
        welcome: Welcome,
        link: str,
        send: Callable[[Order], None],
        *,
        guards_bounce: bool,
        offers_keys: bool = True,
    ) -> None:
        """The welcome must then be heard, like any other news. A page has buttons to offer."""
        self._offers_keys = offers_keys
        self.preferences = preferences
        self.link = link
        self._guards_bounce = guards_bounce
        self.code, self.you, self.roster = welcome.code, welcome.you, welcome.roster
        self.at, self.last_chat = welcome.at, welcome.last_chat
        self.history = History()
        self.game: GameControls | None = None
        self.connected = True
        self.awaiting = False
        """An order has gone, and its answer has not come."""
        self.said: Sequence[Message] = ()
        self._send = send
        self._greeted = False
        self._listener: SharedListener | None = None
        self._skipped: list[Event] | None = None
        self._to_result = False

    @property
    def me(self) -> Person:
        return self.roster.person(self.you) or Person(self.you, "", None)

    @property
    def view(self) -> View | None:
        return self.game.view if self.game else None

    @property
    def skipping(self) -> bool:
        return self._skipped is not None

    @property
    def bot_to_move(self) -> bool:
        if self.view is None or self.view.turn is None:
            return False
        person = self.roster.at(self.view.turn)
        return person is None or person.bot

    def carry_on(self, welcome: Welcome) -> None:
        """For a visit made anew after a broken connection: the person needs no fresh greeting."""
        self._greeted, self.connected = True, False
        if welcome.view is not None:
            self._open_game(welcome.view)
            assert self._listener is not None
            self._listener.catch_up(welcome.known, ())

    def send(self, order: Order) -> None:
        self.awaiting |= order.ask not in (Ask.SKIP, Ask.LISTEN, Ask.HEARD)
        self._send(order._replace(at=self.at))

    def hear(self, news: News, now: float) -> list[Message]:
        self.awaiting &= not self._answers(news)
        match news:
            case Step():
                told = self._step(news, now)
            case Notice():
                told = self._notice(news)
                if self.skipping and self.view and self.roster.stalled_by(self.view):
                    told += self.stop_skipping(now)
            case Chat():
                told = self._chat(news)
            case Welcome():
                told = self._welcome(news, now)
            case Refused(error) if error.reason == "stale":
                told = self.state()
            case Refused():
                told = [online_words.refusal(self.preferences.words, news)]
            case Lost(closed):
                self.connected = False
                message = "online-closed" if closed else "online-lost"
                told = self.stop_skipping(now) if self.skipping else []
                told.append(self.preferences.say_keys(message, "leave", cue=Cue.DEPART))
        return self.note_said(told)

    def note_said(self, messages: list[Message]) -> list[Message]:
        """Makes these the messages that "say again" repeats."""
        self.said = messages or self.said
        return self.game.note_said(messages) if self.game else messages

    def _answers(self, news: News) -> bool:
        if isinstance(news, Chat) or (isinstance(news, Notice) and news.change is Change.READY):
            return news.who == self.you
        return not (isinstance(news, Notice) and news.change in _UNASKED)

    def state(self) -> list[Message]:
        """What the table is waiting for."""
        listener, words = self._listener, self.preferences.words
        if listener is None:
            leader = self.roster.leader
            if leader is None:
                return [words.say("online-waiting-for-players")]
            if leader.id == self.you:
                free = self.roster.seats - len(self.roster.seated)
                return [words.say("online-start", key=self.preferences.key("play"), free=free)]
            return [words.say("online-waiting-to-start", name=leader.name)]
        if listener.view.turn is None:
            return [listener.next_step()]
        return listener.stall() or [answers.turn(listener.names, listener.view)]

    def skip(self) -> None:
        assert self.view is not None
        self._skipped, self._to_result = [], self.view.seat in self.view.out
        self.send(Order(Ask.SKIP))

    def stop_skipping(self, now: float, view: View | None = None) -> list[Message]:
        assert self.game is not None
        events, self._skipped = self._skipped or [], None
        view = view or self.game.view
        self.send(Order(Ask.LISTEN))
        # A summary needs ends to name, and a fresh deal has none.
        return self.game.hear(view, events, now, skipped=view.ends is not None)

    def _open_game(self, view: View) -> GameControls:
        players, guards = self.roster.players, self._guards_bounce
        self.game = GameControls(self.preferences, players, view, guards_bounce=guards)
        self._listener = SharedListener(self.preferences, lambda: self.roster, view)
        self._listener.history = self.history
        self.game.listener = self._listener
        self._skipped = None
        return self.game

    def _step(self, step: Step, now: float) -> list[Message]:
        self.at, view, events = step
        game, opening = self.game, []
        dealt = events[0] if isinstance(events[0], Dealt) else None
        if game is None or (dealt and dealt.round == 1):
            game = self._open_game(view)
            opening = game.listener.opening()
        if dealt:
            # An Enter meant for this deal may be on its way, though someone else completed it.
            game.guard_against_bounce(now)
        if self._skipped is None:
            return [*opening, *game.hear(view, events, now)]
        self._skipped += events
        arrived = view.winners if self._to_result else view.turn in (None, view.seat)
        if arrived or self.roster.stalled_by(view):
            return self.stop_skipping(now, view)
        # Unspoken, so that the keys that only tell stay true.
        return game.hear(view, (), now)

    def _chat(self, chat: Chat) -> list[Message]:
        words, self.last_chat = self.preferences.words, max(self.last_chat, chat.number)
        if chat.who == self.you:
            self.history.add([words.say("online-chat-you", text=chat.text)])
            return [words.say("online-chat-sent", Cue.CHAT)]
        return self._keep([words.say("online-chat", Cue.CHAT, name=chat.name, text=chat.text)])

    def _notice(self, notice: Notice) -> list[Message]:
        words, change, led = self.preferences.words, notice.change, self.roster.leader
        self.roster = roster = notice.roster
        mine, person = notice.who == self.you, roster.person(notice.who)
        if self._listener and change is not Change.DEALING:
            self._listener.players = roster.players
        if change is Change.DEALING or (change is Change.READY and not mine):
            return []
        if change is Change.READY:
            return [words.say("online-ready"), *self.state()]
        if change is Change.CLOCK:
            return self._keep([online_words.clock_setting(words, roster.clock)])
        if change is Change.GROW:
            return self._keep([words.say("online-seats", count=roster.seats)])
        if change is Change.LOCK:
            return self._keep([words.say("online-locked" if roster.locked else "online-unlocked")])
        message = f"online-{change}"
        if change is Change.ARRIVED and person and person.seat is None:
            message = "online-arrived-waiting" if person.wants_seat else "online-arrived-watching"
        elif mine and words.has(f"{message}-you"):
            message += "-you"
        facts = {"name": notice.name, "count": notice.seconds, "key": self.preferences.key("play")}
        told = [words.say(message, _CUES.get(change), **facts)]
        if self.view is None:
            adds_seat = Order(Ask.GROW) in powers(roster, self.me)
            if message == "online-arrived-waiting" and adds_seat:
                told.append(self.preferences.say_keys("online-add-seat", "table"))
            leader = roster.leader
            if leader and leader.id == self.you and (led is None or led.id != self.you):
                told += self.state()
        elif change in _ABSENCES and self._listener and person and person.seat == self.view.turn:
            # The summary of a skip ends with these words itself.
            told += [] if self._skipped else self._listener.stall()
        elif change is Change.BACK and mine:
            told += self.state()
        return self._keep(told)

    def _welcome(self, welcome: Welcome, now: float) -> list[Message]:
        words, view, again = self.preferences.words, welcome.view, self._greeted
        same_seat = again and self.view and view and self.view.seat == view.seat
        told = [words.say("online-reconnected", Cue.ARRIVE)] if not self.connected else []
        self.you, self.roster, self.at = welcome.you, welcome.roster, welcome.at
        self._greeted = self.connected = True
        self.last_chat = welcome.last_chat
        chat = [message for line in welcome.chat for message in self._chat(line)]
        if view is None:
            return [*told, *chat, *self._keep(self.state() if again else self._lobby())]
        selection = self.game.selection if self.game and same_seat else None
        game = self._open_game(view)
        if selection:
            selection.follow(view.hand, view.drawn)
            game.selection = selection
        assert self._listener is not None
        if not same_seat:
            told += [*self._keep(self._role()), *game.listener.opening()]
            told += self._keep(online_words.conditions(words, self.roster))
        told += self._listener.catch_up(() if same_seat else welcome.known, welcome.missed)
        if same_seat and not welcome.missed:
            return [*told, *chat, *self.state()]
        *standing, turn = game.listener.where_things_stand()
        return [*told, *chat, *standing, *(self._listener.stall() or [turn])]

    def _role(self) -> list[Message]:
        me, message = self.me, "online-joined"
        if me.seat is None:
            message = "online-no-seat" if me.wants_seat else "online-you-watch"
        return [self.preferences.words.say(message, Cue.ARRIVE, name=me.name)]

    def _lobby(self) -> list[Message]:
        words, roster, say_keys = self.preferences.words, self.roster, self.preferences.say_keys
        if self.you == roster.master:
            told = [words.say("online-invitation", Cue.ARRIVE, link=self.link)]
            if self._offers_keys:
                told.append(say_keys("online-invitation-keys", "spell", "copy", "table"))
        else:
            told = self._role()
        if len(roster.people) > 1:
            told.append(online_words.who_is_here(words, roster, self.you))
        told += online_words.lobby_rules(words, roster) + online_words.conditions(words, roster)
        if self._offers_keys:
            told.append(say_keys("online-offer", "help", "chat"))
        return [*told, *self.state()]

    def _keep(self, messages: list[Message]) -> list[Message]:
        self.history.add(messages)
        return messages
