"""A terminal's way to one shared table, with all that must be closed after it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from pipspeak.cli.launch import Launch
from pipspeak.engine import View
from pipspeak.narration.message import Message
from pipspeak.net.client.client import Client
from pipspeak.net.faults import LogFile, logging_to
from pipspeak.net.loop_thread import LoopThread
from pipspeak.protocol.news import News, Notice, Refused, Step, Welcome
from pipspeak.protocol.orders import Order
from pipspeak.protocol.setup import Hello
from pipspeak.session.friends.effects import Seated


def hello_from(launch: Launch) -> Hello:
    return Hello(launch.preferences.player_name, launch.words.lang, paces=launch.value("pace") > 0)


class Connection:
    """Opening and closing it are slow. Only `listen` and `send` may be called by the key loop."""

    def __init__(self, launch: Launch, *, hosts: bool) -> None:
        self.hosts = hosts
        self.link = ""
        self.notices: list[Message] = []
        self.advice: list[Message] = []
        self.welcome: Welcome | None = None
        """With the latest roster."""
        self.view: View | None = None
        self.refusal: Refused | None = None
        self.closing = ExitStack()
        log = LogFile(launch.home / ("host.log" if hosts else "join.log"))
        self.closing.enter_context(logging_to(log))
        self.thread = self.closing.enter_context(LoopThread())

    @contextmanager
    def opening(self) -> Iterator[None]:
        """Closes it, unless this gives it a seat."""
        seated = False
        try:
            yield
            seated = self.refusal is None
        finally:
            if not seated:
                self.close()

    @property
    def result(self) -> Seated | Refused:
        return self.refusal or Seated(self.link, self.hosts, self.notices, self.advice)

    def connect(self, client: Client) -> Welcome | None:
        self._client = client
        self.closing.callback(lambda: self.thread.run(client.close(on_purpose=not self.hosts)))
        answer = self.thread.run(client.connect())
        self._note(answer._replace(final=True) if isinstance(answer, Refused) else answer)
        self.link = str(client.link)
        return self.welcome

    def listen(self, deliver: Callable[[News], None]) -> None:
        """Delivers all that follows the first welcome, from another thread."""

        def pass_on(news: News) -> None:
            self._note(news)
            deliver(news)

        self.thread.loop.call_soon_threadsafe(self._client.listen, pass_on)

    def send(self, order: Order) -> None:
        self.thread.loop.call_soon_threadsafe(self._client.send, order)

    def close(self) -> None:
        self.closing.close()

    def _note(self, news: News) -> None:
        if isinstance(news, Welcome):
            self.welcome, self.view = news, news.view
        elif isinstance(news, Step):
            self.view = news.view
        elif isinstance(news, Notice) and self.welcome:
            self.welcome = self.welcome._replace(roster=news.roster)
        elif isinstance(news, Refused) and news.final:
            self.refusal = news
