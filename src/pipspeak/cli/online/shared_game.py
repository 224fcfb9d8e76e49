"""The loop of a game at a shared table: keys go to the controls, and orders to the server."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

from pipspeak.cli.app import App
from pipspeak.cli.coach import Coach
from pipspeak.controls.game import GameControls
from pipspeak.controls.online.keys import SharedKeys
from pipspeak.controls.online.visit import Visit
from pipspeak.controls.reply import Request
from pipspeak.narration.message import Cue, Message
from pipspeak.net.client.client import Client
from pipspeak.net.loop_thread import LoopThread
from pipspeak.output.modes import Mode
from pipspeak.protocol.news import News, Refused, Step, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.table.background import Background


class SharedGame:
    def __init__(
        self, app: App, thread: LoopThread, client: Client, welcome: Welcome, link: str, hosts: bool
    ) -> None:
        self._app = app
        self._console = app.console
        self._on_loop = thread.loop.call_soon_threadsafe
        self._client = client
        self._welcome = welcome
        self._hosts = hosts
        self._pace = app.call.value("pace")
        self._visit = Visit(
            app.preferences, welcome, link, self._send, guards_bounce=self._pace > 0
        )
        self._keys = SharedKeys(self._visit, self._copy_link, hosts=hosts)
        self._game: GameControls | None = None
        self._coach = Coach(app)
        self._board = ExitStack()
        self._copying = False
        self._owes_invitation = welcome.you == welcome.roster.master
        self._game_spoke_last = True
        self._heard_at = -1
        self._quiet_since: float | None = None
        self.refusal: Refused | None = None
        """Why the visit ended, unless the player left."""

    def run(self, before: Sequence[Message] = (), after: Sequence[Message] = ()) -> None:
        """`after` is told with the welcome, ahead of its last words, which say what to do."""
        try:
            *told, last = self._visit.hear(self._welcome, time.monotonic())
            self._visit.history.add(after)
            self._console.tell(*before, *self._visit.note_said([*told, *after, last]))
            self._follow_game()
            self._on_loop(self._client.listen, self._deliver)
            while self.refusal is None and self._step():
                self._console.picture.refresh()
        finally:
            self._coach.stop()
            self._board.close()
            self._app.farewell = self._farewell()

    def _farewell(self) -> str:
        view = self._visit.view
        if self.refusal:
            return ""
        if view is None or view.winners or self._visit.me.seat is None:
            return "goodbye"
        return "online-left-host" if self._hosts else "online-left-guest"

    def _send(self, order: Order) -> None:
        self._on_loop(self._client.send, order)

    def _deliver(self, news: News) -> None:
        self._console.call_soon(partial(self._hear, news))

    def _hear(self, news: News) -> None:
        told = self._visit.hear(news, time.monotonic())
        self._follow_game()
        if isinstance(news, Step | Welcome):
            self._heard_at, self._quiet_since = -1, None
        if isinstance(news, Refused) and news.final:
            self.refusal = news
        self._console.tell(*told)
        self._game_spoke_last |= bool(told)

    def _follow_game(self) -> None:
        if (game := self._visit.game) is not None and game is not self._game:
            self._coach.stop()
            self._game, self._coach = game, Coach(self._app, game)
            self._board.close()
            self._board.enter_context(self._app.showing_board(game))

    def _step(self) -> bool:
        """False when the player leaves."""
        self._print_invitation()
        now = time.monotonic()
        dues = [due for due in (self._report_heard(now), self._app.acknowledge_wait(now)) if due]
        key = self._console.next_key(min(dues, default=None), hold=self._holds_keys())
        if key is None:
            return True
        reply = self._keys.press(key, time.monotonic())
        self._game_spoke_last &= not reply.interrupts
        request = self._app.answer(reply)
        if request is Request.BOARD and self._game:
            self._app.print_board(self._game)
        elif request is Request.HINT:
            self._coach.hint()
        return request is not Request.LEAVE

    def _print_invitation(self) -> None:
        """With a screen reader nothing else is printed, but a link must be there to select."""
        mode = self._console.output.mode
        if self._owes_invitation and mode is not Mode.AUTO:
            self._owes_invitation = False
            if mode is Mode.READER:
                self._console.print_lines([self._visit.link])

    def _report_heard(self, now: float) -> float | None:
        """Lets a waiting bot move once the words have been spoken. Gives when to look again."""
        visit = self._visit
        waits = self._pace and visit.roster.pace and visit.connected and visit.bot_to_move
        if not waits or self._heard_at == visit.at:
            return None
        if self._quiet_since is None:
            quiet_at = self._console.output.quiet_at() if self._game_spoke_last else now
            if quiet_at is None or quiet_at > now:
                return quiet_at
            self._quiet_since = now
        # The table adds its own pause, so a slower player adds only the difference.
        if now < (due := self._quiet_since + self._pace - visit.roster.pace):
            return float(due)
        self._heard_at = visit.at
        visit.send(Order(Ask.HEARD))
        return None

    def _holds_keys(self) -> bool:
        """Piped keys wait for the table. Typed ones wait a moment, for the last one's answer."""
        visit = self._visit
        if not self._console.piped:
            return visit.awaiting and self._console.unanswered_since is not None
        alone = not any(person.here and person.id != visit.you for person in visit.roster.seated)
        rushing = (visit.bot_to_move and not visit.roster.pace) or (alone and visit.skipping)
        busy = visit.connected and (visit.awaiting or rushing)
        return busy or self._coach.busy or self._copying

    def _copy_link(self) -> None:
        link = self._visit.link

        def tell() -> None:
            self._copying = False
            if copying.result():
                self._app.say("online-copied")
            else:
                self._app.say("online-not-copied", Cue.REFUSED, link=link)

        self._copying = True
        copying = Background(partial(_copy, link), lambda: self._console.call_soon(tell))


def _copy(text: str) -> bool:
    import pyperclip

    try:
        pyperclip.copy(text)
        # Some clipboard tools fail without a word.
        return bool(pyperclip.paste().strip() == text)
    except (pyperclip.PyperclipException, OSError):
        return False
