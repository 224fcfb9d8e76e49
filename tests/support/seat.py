"""A real session with no terminal, on a clock that the test moves."""

from datetime import datetime
from types import SimpleNamespace

from pipspeak.controls.history import History
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError, seen_by
from pipspeak.engine.games import GAMES
from pipspeak.engine.player import Player
from pipspeak.folder.store import Folder
from pipspeak.home.home import Home
from pipspeak.narration.duration import USUAL_LISTENING
from pipspeak.protocol.news import Step, Welcome
from pipspeak.protocol.orders import Ask
from pipspeak.protocol.roster import Person, Roster
from pipspeak.protocol.setup import with_bots
from pipspeak.session.driver import Driver
from pipspeak.session.library_effects import GameList
from pipspeak.session.table.screen import TableScreen
from pipspeak.session.tasks import attempt, run_now

UNHURRIED = 2


class Fault(BaseException):
    """It passes through whatever keeps a game going."""


def giving(result):
    """An effect that gives this result, or raises it."""

    async def effect(*_, **__):
        if isinstance(result, Exception):
            raise result
        return result

    return effect


class Bench(Driver):
    """`messages` holds all that was said. `effects` holds each one that only changes something,
    as its name and its arguments. With no `home`, one that keeps nothing stands in."""

    def __init__(self, *, piped=False, keymap=None, home=None, **settings):
        self.now, self.messages, self.effects, self.work = 100.0, [], [], []
        self.thinks_at_once, self.interrupted = True, False
        # A player whose speed is unset is offered its measuring, once.
        if settings.setdefault("listening", USUAL_LISTENING) is None:
            del settings["listening"]
        preferences = home.preferences if home else Preferences(settings, keymap=keymap)
        super().__init__(
            preferences, home or self._empty_home(), lambda: self.now, self.log_fault, piped=piped
        )
        self.home = self.session.home
        self.home.session = self.session

    def _empty_home(self):
        library = SimpleNamespace(
            list_games=giving(GameList([], 0, datetime.now())),
            choices=giving([]),
            **{each: self.noting(each) for each in ("keep_findings", "keep_match")},
        )
        games = SimpleNamespace(
            is_stored=lambda: True,
            last_table=giving({}),
            choices=giving([]),
            keep_findings=self.noting("keep_findings"),
        )
        practice = SimpleNamespace(
            due=giving([]), note_try=self.noting("note_try"), note_skip=self.noting("note_skip")
        )
        friends, save = SimpleNamespace(unfinished=giving([])), self.noting("save_settings")
        return SimpleNamespace(
            library=library,
            practice=practice,
            games=games,
            practice_matches=SimpleNamespace(
                take_back=giving(PipspeakError("nothing-to-take-back"))
            ),
            friends=friends,
            has_club=False,
            has_done_todays_deal=lambda: False,
            save_settings=save,
        )

    def noting(self, name):
        async def effect(*arguments):
            self.effects.append((name, *arguments))

        return effect

    async def copy(self, text):
        self.effects.append(("copy", text))

    async def print(self, text):
        self.effects.append(("print", text))

    async def show_board(self):
        self.effects.append(("show_board",))

    async def hush(self):
        self.effects.append(("hush",))

    async def adjust(self, setting, value):
        self.effects.append(("adjust", setting, value))

    async def open_chat_box(self):
        return False

    async def next_output(self):
        return "text"

    def beside(self, work, done):
        self.work.append(lambda: done(attempt(work)))

    def log_fault(self, error):
        """The game would go on, but a test must not."""
        raise Fault from error

    def advance(self):
        """True if the table has more to do at once."""
        due = self.advance_table(self.now)
        return due is not None and due <= self.now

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

    def use_button(self, command, now):
        self.session.use(str(command), lambda: self.session.obey(command), now)

    def press(self, *keys, after=UNHURRIED):
        """What the last key gave."""
        return " ".join([self.lines(key, after) for key in keys][-1])


class Seat(Bench):
    """At any position of a match. Its own moves are made, and the test makes the others."""

    def __init__(self, match, lang="en", *, pace=0, seat=0, **settings):
        super().__init__(lang=lang, pace=pace, **settings)
        self.match, self.seat, self.orders = match, seat, []
        players = with_bots([Player("Sam")], match.players, ["easy"])
        roster = Roster(match.rules, match.players, (Person(1, "Sam", seat),), 1, players)
        self.screen = TableScreen(self.session)
        self.news.append(Welcome(1, "", None, roster, 0, match.view(seat)))
        self.open(self.screen)
        self.session.history, self.messages = History(), []

    @property
    def selected(self):
        return self.screen.match.play.selection.tile

    async def send(self, order):
        self.orders.append(order.ask)
        if order.ask is Ask.MOVE:
            self._tell(*self.match.apply(order.move))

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
        self.session.preferences.values["name"] = "Sam"
        kept = Home(Folder(folder), self.session.preferences, None)
        self.home.games, self.home.practice_matches = kept.games, kept.practice_matches
        options = {name: getattr(rules, name) for name in GAMES[rules.game].options}
        if not rules.teams:
            options.pop("team_out", None)
        chosen = options | {"players": players, "bots": levels, "seed": seed}
        self.moves, self._first = [], TableScreen(self.session)
        self.sit(run_now(self.home.games.start(chosen)).table)
        self.room = self.table
        self.open(self._first)

    @property
    def screen(self):
        """Taking a turn back leads to another."""
        return next((e for e in self.session.screens if isinstance(e, TableScreen)), self._first)

    async def send(self, order):
        if order.ask is Ask.MOVE:
            self.moves.append(order.move)
        await super().send(order)
