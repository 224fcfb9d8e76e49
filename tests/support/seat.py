"""A real session with no terminal, on a clock that the test moves."""

from datetime import datetime

from pipspeak.controls.history import History
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import seen_by
from pipspeak.engine.player import Player
from pipspeak.protocol.news import Step, Welcome
from pipspeak.protocol.orders import Ask
from pipspeak.protocol.roster import Person, Roster
from pipspeak.protocol.setup import with_bots
from pipspeak.records.choices import choices_of
from pipspeak.records.shelf import Shelf
from pipspeak.session import effects, game_effects
from pipspeak.session.driver import Driver
from pipspeak.session.session import Session
from pipspeak.session.table.screen import TableScreen
from pipspeak.table.headers import new_header
from pipspeak.table.local import LocalTable

UNHURRIED = 2


class Bench(Driver):
    """`messages` holds all that was said, and `effects` all that had no handler of its own."""

    def __init__(self, *, piped=False, keymap=None, **settings):
        super().__init__(
            Session(Preferences(settings, keymap=keymap), piped=piped), lambda: self.now
        )
        self.now, self.messages, self.effects, self.work = 100.0, [], [], []
        self.thinks_at_once, self.interrupted = True, False
        self.handlers[game_effects.ListGames] = lambda _: game_effects.GameList(
            [], 0, datetime.now()
        )
        self.handlers[game_effects.ListMistakes] = lambda _: []
        for module in (effects, game_effects):
            for kind in vars(module).values():
                if isinstance(kind, type) and kind.__module__ == module.__name__:
                    self.handlers.setdefault(kind, self.effects.append)
        self.handlers[effects.NextOutput] = lambda _: "text"

    def beside(self, work, done):
        self.work.append(lambda: done(work()))

    def advance(self):
        """True if the table has more to do at once."""
        return False

    def run(self):
        """Does all that is due now, and gives the lines said."""
        while True:
            self.session.tick(self.now, self.now)
            if self.work and self.thinks_at_once:
                self.work.pop(0)()
            elif not (self.settle() | self.advance() | self.settle()):
                break
        messages, self.interrupted = self.session.teller.take()
        self.messages += messages
        return [message.text for message in messages]

    def open(self, screen):
        self.session.push(screen)
        return self.run()

    def wait(self, seconds):
        self.now += seconds
        return self.run()

    def lines(self, key, after=UNHURRIED):
        """What a key gave, pressed this many seconds after the last."""
        before = self.wait(after)
        self.session.press({"\r": "enter", " ": "space"}.get(key, key), self.now)
        return before + self.run()

    def press(self, *keys, after=UNHURRIED):
        """What the last key gave."""
        return " ".join([self.lines(key, after) for key in keys][-1])


class Seat(Bench):
    """At any position of a match. Its own moves are made, and the test makes the others."""

    def __init__(self, match, lang="en", *, pace=0, seat=0, **settings):
        super().__init__(lang=lang, pace=pace, **settings)
        self.match, self.seat, self.orders = match, seat, []
        self.handlers[effects.Send] = self._obey
        self.handlers[effects.ListChoices] = lambda _: []
        players = with_bots([Player("Sam")], match.players, ["easy"])
        roster = Roster(match.rules, match.players, (Person(1, "Sam", seat),), 1, players)
        self.table = TableScreen(self.session)
        self.news.append(Welcome(1, "", None, roster, 0, match.view(seat)))
        self.open(self.table)
        self.session.history, self.messages = History(), []

    @property
    def selected(self):
        return self.table.match.play.selection.tile

    def _obey(self, send):
        self.orders.append(send.order.ask)
        if send.order.ask is Ask.MOVE:
            self._tell(*self.match.apply(send.order.move))

    def _tell(self, match, events):
        self.match = match
        seen = tuple(seen_by(event, self.seat) for event in events)
        self.news.append(Step(0, match.view(self.seat), seen))

    def hear(self, match, events):
        self._tell(match, events)
        return self.run()

    def move(self, move):
        """Any seat's move, as this one hears it."""
        return self.hear(*self.match.apply(move))


class LocalGame(Bench):
    """A whole game against bots, in a real room of one."""

    def __init__(self, folder, rules, players, seed, *, levels=("easy",), **settings):
        super().__init__(**settings)
        header = new_header(rules, with_bots([Player("Sam")], players, levels), seed)
        shelf, pace = Shelf(folder), self.session.preferences["pace"]
        self.room = LocalTable(
            header, shelf.create(header), None, shelf, pace, self.news.append, self.beside
        )
        self.moves, self.table = [], TableScreen(self.session)
        self.handlers[effects.Send] = self._send
        self.handlers[effects.LeaveTable] = lambda _: self.room.close()
        self.handlers[effects.ListChoices] = lambda _: choices_of(*self.room.match(), 0)
        self.room.open(self.now)
        self.open(self.table)

    def _send(self, send):
        if send.order.ask is Ask.MOVE:
            self.moves.append(send.order.move)
        self.room.send(send.order, self.now)

    def advance(self):
        due = self.room.advance(self.now) if self.session.screens else None
        return due is not None and due <= self.now
