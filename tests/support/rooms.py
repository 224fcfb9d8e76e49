"""A room on a clock that the test moves."""

from collections import defaultdict

from pipspeak.engine import rules_for
from pipspeak.protocol.news import Notice, Refused
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.setup import Hello, Setup
from pipspeak.records.lines import Header
from pipspeak.table.admission import applicant_in
from pipspeak.table.backlog import Backlog
from pipspeak.table.effects import Tell
from pipspeak.table.limits import RoomLimits
from pipspeak.table.reception import Reception
from pipspeak.table.room import Room
from pipspeak.table.seating import Seating

CODE = "481-207-935-662-018"


class ClockedRoom:
    """`people` are its members, `effects` all that it has asked for, `news` what each was told."""

    def __init__(self, people, seats, *, bots="easy", pace=0, clock=0, seed=1, **options):
        self.now, self.effects, self.news = 100.0, [], defaultdict(list)
        paces, rules = options.pop("paces", False), rules_for(seats, **options)
        seating = Seating(CODE, Setup(rules, seats, (bots,), pace, clock, seed))

        def next_header():
            return Header(seating.setup.rules, seating.players(), seed)

        self._fixed = Backlog(), RoomLimits(), next_header
        self.room = Room(seating, None, *self._fixed)
        self.people = [self.join(f"P{number}", paces=paces) for number in range(people)]

    @property
    def state(self):
        return self.room.match.state

    def restart(self):
        self.room = Room(self.room.seating, self.room.match, *self._fixed)
        self.take(self.room.begin(self.now))

    def take(self, effects):
        self.effects += effects
        for effect in effects:
            if isinstance(effect, Tell):
                self.news[effect.who].append(effect.news)
        return effects

    def join(self, name, **hello):
        reception = Reception(self.room, RoomLimits().spectators)
        member = reception.give_place(Hello(name, **hello), applicant_in(Hello(name, **hello)))
        self.take(self.room.admit(member, Hello(name, **hello), self.now, "token"))
        return member

    def send(self, member, ask, **fields):
        return self.take(self.room.obey(member, Order(ask, self.room.at, **fields), self.now))

    def start(self):
        self.send(self.people[0], Ask.READY)
        return self

    def wait(self, seconds=0):
        until = self.now + seconds
        while (due := self.room.due) is not None and due <= until:
            self.now = max(self.now, due)
            self.take(self.room.advance(self.now))
        self.now = until

    def play_until(self, done, seconds=0):
        """People make their first legal move and ask for each deal. Bots get `seconds` each."""
        while not done():
            at = self.room.at
            if self.state.turn is None:
                for member in self.people:
                    self.send(member, Ask.READY)
            elif (member := self.room.seating.at(self.state.turn)) and not member.bot:
                self.send(member, Ask.MOVE, move=self.state.moves[0])
            else:
                self.now += seconds
                self.take(self.room.advance(self.now))
            assert self.room.at > at, "The game stalled."

    def changes(self, member):
        return [news.change for news in self.news[member.id] if isinstance(news, Notice)]

    def refusals(self, member):
        return [news.error.reason for news in self.news[member.id] if isinstance(news, Refused)]
