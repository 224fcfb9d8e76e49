"""The session, and what it asks of a screen.

One chain resolves every key: the top screen may take it as typed text; else it becomes a command,
which is either one that works everywhere, or goes to the top screen and down through overlays.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pipspeak.controls.commands import EVERYWHERE, Command
from pipspeak.controls.history import History
from pipspeak.controls.layouts import fold_key
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError, Tile, View
from pipspeak.narration.message import Cue, Message, Telling
from pipspeak.narration.names import Names
from pipspeak.narration.problems import explain
from pipspeak.narration.words import Words
from pipspeak.protocol.news import News, Step, Welcome
from pipspeak.session.adjusting import Adjuster
from pipspeak.session.effects import Device
from pipspeak.session.home_effects import HomeEffects
from pipspeak.session.intent import Intent
from pipspeak.session.jobs import Failed, Job, Jobs
from pipspeak.session.sheet import Control, Sheet
from pipspeak.session.tasks import Effect, Result
from pipspeak.session.teller import Teller

PATIENCE = 0.25
"""Seconds that a key may go unanswered before the player is told to wait."""
_NEVER_HELD = frozenset({"play", "draw", "undo", "leave"})


class Board(NamedTuple):
    names: Names
    view: View
    selected: int
    select: Callable[[int], None] = lambda _: None
    """A page's focus has come to this place in the hand. It says nothing."""
    question: Sequence[tuple[Command, str]] = ()
    """While the player is asked for an end: each answer, with its phrase."""
    scores: bool = True
    """Whether a tile may say what it would score."""
    extras: Sequence[tuple[Command, str]] = ()
    """What else this game can be asked, each with its button's phrase."""
    name_selected: Callable[[], None] = lambda: None
    run: Mapping[Tile, int] = {}
    """Each tile's place in the run that the player asked for, or 0 for a spare."""


class Screen:
    overlay = False
    """A command that it does not handle goes to the screen beneath."""
    claims: frozenset[str] = frozenset()
    """Commands that work everywhere, but that this screen handles in its own way."""
    closing = "back"
    """The message for when the player backs out of it."""
    of_account = False
    """It may show what is an account's, so it closes when another window signs in or out."""

    def __init__(self, session: "Session") -> None:
        self.session = session
        self.preferences = session.preferences

    @property
    def words(self) -> Words:
        return self.preferences.words

    @property
    def takes_undo(self) -> bool:
        """If not, a page leaves that command's key to the browser, where F5 reloads."""
        return False

    def state(self) -> list[Message]:
        """Where the player is."""
        return []

    def open(self) -> None:
        self.session.recount(self.state)

    def resume(self) -> None:
        """The screen above has closed."""
        self.session.recount(self.state)

    def close(self) -> list[Message] | None:
        """Its parting words, which stand in place of a goodbye."""
        return None

    def type(self, key: str) -> bool:
        """True if it takes the key as it is, and not as a command."""
        return False

    def command_for(self, key: str) -> str | None:
        return self.preferences.keymap.command(key, self.preferences["lang"])

    def paste(self, text: str) -> None:
        self.session.say("paste-refused", Cue.REFUSED)

    def handle(self, command: Command) -> bool:
        return False

    def hear(self, news: News) -> None:
        """Every screen hears it, whether or not it is on top."""

    def tick(self) -> float | None:
        """Acts on the time. Gives when to be called again."""
        return None

    def holds_keys(self) -> bool:
        return False

    def rushes(self) -> bool:
        return False

    def board(self) -> Board | None:
        return None

    def sheet(self) -> Sheet:
        """How a page shows it. Any board comes with it, and any key still reaches it."""
        return Sheet(text=[message.text for message in self.state()], back=self._go_back)

    def _go_back(self) -> None:
        if not self.handle(Command("leave")):
            self.session.back_out_of(self)

    def button(self, message: str, command: str) -> Control:
        return Control(
            message, self.words.phrase(message), partial(self.session.obey, Command(command))
        )


class Session:
    """Each input takes the time. Then the driver takes `jobs` and the `teller`'s burst."""

    def __init__(
        self, preferences: Preferences, device: Device, home: HomeEffects, *, piped: bool = False
    ) -> None:
        self.preferences = preferences
        self.device = device
        self.home = home
        self.piped = piped
        self.screens: list[Screen] = []
        self.background: list[Screen] = []
        """Never on top, but they hear the news and the time, and see a command first."""
        self.teller = Teller()
        self.history = History()
        self.jobs = Jobs()
        self.intent = Intent(self.teller, piped=piped)
        self.adjuster = Adjuster(preferences, self.teller, self.jobs, device, home)
        self.output_in_use = "auto"
        """What the driver has found to speak through, which the setting may leave open."""
        self.is_connected = True
        """False while a page's session waits for its page to come back."""
        self.reaches_friends = True
        """False on a page that has no server, where the keys for a shared table have no use."""
        self.now = 0.0
        self.quiet_at: float | None = 0.0
        """When the game's last words end, or None if that is not yet known."""
        self.offers: dict[str, Callable[[], Control]] = {}
        """Buttons that a page shows on every screen, for as long as they are here."""
        self.refusal: PipspeakError | None = None
        """The latest, so that a page can show it beside the field that it names."""
        self._game_spoke_last = True

    # What a driver gives it.

    def press(self, key: str, now: float) -> None:
        folded = fold_key(key)
        if self._begin_answer(folded, now) and not self.screens[-1].type(key):
            self.obey(Command(self.screens[-1].command_for(key) or "", folded, by_key=True))

    def use(self, control: str, act: Callable[[], object], now: float) -> None:
        """A page's button or field, which is known by its id."""
        if self._begin_answer(control, now):
            act()

    def paste(self, text: str, now: float) -> None:
        if self._begin_answer(object(), now):
            self.screens[-1].paste(text)

    def hear(self, news: News, now: float) -> None:
        self._begin(now)
        if isinstance(news, Step | Welcome):
            self.intent.forget()
        for screen in (*self.screens, *self.background):
            screen.hear(news)
        self._game_spoke_last |= self.teller.has_told

    def finish(self, job: Job, result: object, now: float) -> None:
        self.now = now
        if job.done:
            self.teller.turn_over()
        self.jobs.finish(job, result)

    def tick(self, now: float, quiet_at: float | None) -> float | None:
        """`quiet_at` is when speech ends, if that is known. Gives when to be called again."""
        self._begin(now)
        # A key's answer has cut the game's words short, so the bots need wait for them no longer.
        self.quiet_at = quiet_at if self._game_spoke_last else now
        dues = [
            self.intent.tick(now),
            *(screen.tick() for screen in (*self.screens, *self.background)),
        ]
        # A script waits for the answer itself, so its transcript is the same at any speed.
        if (since := self.teller.unanswered_since) is not None and not self.piped:
            if now < since + PATIENCE:
                dues.append(since + PATIENCE)
            else:
                self.teller.answer_for_now(self.preferences.words.say("one-moment"))
        return min((due for due in dues if due is not None), default=None)

    def end(self) -> None:
        if self.screens:
            self.close(self.screens[0])

    # What a driver asks of it.

    @property
    def holds_keys(self) -> bool:
        """The next key should wait its turn."""
        awaits = self.piped and (self.jobs.storing or bool(self.jobs.awaited()))
        return awaits or any(screen.holds_keys() for screen in self.screens)

    @property
    def heard_through(self) -> str:
        chosen: str = self.preferences["output"]
        return self.output_in_use if chosen == "auto" else chosen

    @property
    def rushes(self) -> bool:
        """Bots are moving with no pause, and each move will be told."""
        return any(screen.rushes() for screen in self.screens)

    def board(self) -> Board | None:
        return next(filter(None, (screen.board() for screen in reversed(self.screens))), None)

    # What a screen asks of it.

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.open()

    def close(self, screen: Screen, then: Callable[[], None] = lambda: None) -> None:
        """Closes any above it too. Unless `then` opens another, the one beneath goes on."""
        parted = False
        while screen in self.screens:
            closed = self.screens.pop()
            self.jobs.abandon(closed)
            parting = closed.close()
            parted |= parting is not None
            self.tell(*parting or ())
        self.intent.repeats.spend()
        beneath = list(self.screens)
        then()
        if not self.screens:
            if not parted:
                self.say("goodbye")
        elif self.screens == beneath:
            self.screens[-1].resume()

    def replace(self, screen: Screen | None, make: Callable[[], Screen]) -> None:
        """Opens a screen in place of another, or else on top."""
        if screen:
            self.close(screen, lambda: self.push(make()))
        else:
            self.push(make())

    def dismiss(self, screen: Screen) -> None:
        """Takes away the top screen, and leaves the next words to the caller."""
        self.screens.remove(screen)
        self.jobs.abandon(screen)
        self.intent.repeats.spend()

    def back_out_of(self, screen: Screen) -> None:
        """A screen that closes says so, or the next Escape would be a guess."""
        if any(job.irrevocable for job in self.jobs.awaited(screen)):
            self.say("one-moment")
            return
        if screen is not self.screens[0] and screen.closing:
            self.say(screen.closing)
        self.close(screen)

    def request(
        self,
        effect: Effect[Result],
        done: Callable[[Result], object] | None = None,
        failed: Failed | None = None,
        owner: object = None,
        *,
        irrevocable: bool = False,
    ) -> None:
        """A result is dropped if its `owner` is a screen that has closed.

        The player cannot back out of the owner of an `irrevocable` change, which would be made
        all the same, and unheard.
        """
        self.jobs.add(Job(effect, done, failed or self.refuse, owner, irrevocable=irrevocable))

    def recount(self, telling: Telling) -> None:
        self.teller.tell(telling)

    def report(self, telling: Telling) -> None:
        """News, which the history keeps."""
        self.history.add(telling)
        self.recount(telling)

    def tell(self, *messages: Message) -> None:
        self.recount(lambda: messages)

    def say(self, message: str, cue: Cue | None = None, /, **facts: object) -> None:
        self.recount(lambda: [self.preferences.words.say(message, cue, **facts)])

    def prompt(self, message: str, /, *commands: str, cue: Cue | None = None) -> None:
        self.recount(lambda: [self.preferences.say_keys(message, *commands, cue=cue)])

    def refuse(self, error: PipspeakError) -> None:
        self.refusal = error
        self.recount(lambda: [explain(self.preferences.words, error, flags=False)])

    def answer_bounce(self, message: Message) -> None:
        """Queued behind what is being said, which it must not wipe."""
        self.teller.unanswered_since, self._game_spoke_last = None, True
        if not self.intent.repeats.is_chatter:
            self.teller.mention(message)

    def _begin(self, now: float) -> None:
        self.now = now
        self.teller.turn_over()

    def _begin_answer(self, press: object, now: float) -> bool:
        self._begin(now)
        self.teller.unanswered_since, self._game_spoke_last = now, False
        self.intent.note(press, now)
        return bool(self.screens)

    def obey(self, command: Command) -> None:
        top = self.screens[-1]
        if self.intent.repeats.held and command.name in _NEVER_HELD:
            self.answer_bounce(self.preferences.words.say("key-held"))
        elif command.name in EVERYWHERE and command.name not in top.claims:
            self.everywhere(command.name)
        elif not any(screen.handle(command) for screen in self.background):
            self.history.rest()
            for screen in self.screens[::-1]:
                if screen.handle(command):
                    return
                if not screen.overlay:
                    break
            self.say("unused-key")

    def everywhere(self, name: str) -> None:
        words = self.preferences.words
        if name == "again":
            self.teller.mention(*self.teller.again(words.lang) or self._state())
        elif name in ("earlier", "later"):
            self.tell(
                self.history.earlier(words) if name == "earlier" else self.history.later(words)
            )
        elif name == "hush":
            self.teller.unanswered_since = None
            self.request(self.device.hush())
        elif name == "output":
            self.adjuster.next_output()
        elif name == "language":
            self.adjuster.next_language()
        else:
            self.adjuster.step_volume(louder=name == "louder")

    def _state(self) -> list[Message]:
        return next(filter(None, (screen.state() for screen in reversed(self.screens))), [])
