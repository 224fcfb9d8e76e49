"""A browser's seat. The server runs its controls: presses come in, and words go out."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from pipspeak.controls import coaching
from pipspeak.controls.online.keys import SharedKeys
from pipspeak.controls.online.visit import Visit
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.reply import PATIENCE, Reply, Request, volume_after
from pipspeak.engine import MalformedError, Rules, Tile, View
from pipspeak.engine.player import Player
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import language_after, words_for
from pipspeak.net.page_model import PageModel, choice_id
from pipspeak.net.page_words import page_words
from pipspeak.net.server.config import ServerConfig
from pipspeak.net.server.outbox import Outbox
from pipspeak.net.server.workers import Workers
from pipspeak.net.wire.fields import Json, field, whole
from pipspeak.net.wire.news import news_json
from pipspeak.protocol.news import Lost, News, Refused, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.setup import Hello


def _hint(lang: str, rules: Rules, players: Sequence[Player], view: View) -> Message:
    return coaching.hint(Names(words_for(lang), rules, players, view.seat), view)


class PageSeat:
    def __init__(
        self,
        outbox: Outbox,
        hello: Hello,
        page: Json,
        origin: str,
        workers: Workers,
        config: ServerConfig,
    ) -> None:
        self._outbox = outbox
        self._origin = origin
        self._workers = workers
        self._seconds_to_say = config.seconds_to_say
        self._loop = asyncio.get_running_loop()
        brief = field(page, "brief", bool, False)
        self._preferences = Preferences(page_words(hello.lang), brief=brief)
        self._volume = whole({"volume": 70} | page, "volume", range(101))
        self._voice = field(page, "voice", bool, False)
        self._reconnects = hello.heard is not None
        self._visit: Visit | None = None
        self._orders: list[Order] = []
        self._extras: Json = {}
        self._unanswered = False
        self._quiet_at = 0.0
        self._hinting: asyncio.Task[None] | None = None

    def sit(self, send: Callable[[Order], bool]) -> None:
        self._obey = send

    def tell(self, news: News) -> None:
        if isinstance(news, Lost) or (isinstance(news, Refused) and news.final):
            self._outbox.put(news_json(news, self._preferences.words))
            self._outbox.finish()
            return
        if isinstance(news, Welcome):
            self._greet(news)
        assert self._visit is not None
        visit = self._visit
        self._say(visit.hear(news, self._loop.time()))
        if visit.bot_to_move and visit.roster.pace:
            heard = Order(Ask.HEARD, visit.at)
            self._loop.call_at(self._quiet_at, lambda: self._obey(heard))
        if self._orders:
            # Not now: the table is still telling the others of this step.
            self._loop.call_soon(self._send_orders)

    def _greet(self, welcome: Welcome) -> None:
        self._extras["table"] = {"code": welcome.code, "token": welcome.token}
        if self._visit is None:
            link, guards = f"{self._origin}/{welcome.code}", welcome.roster.pace > 0
            visit = Visit(
                self._preferences,
                welcome,
                link,
                self._orders.append,
                guards_bounce=guards,
                offers_keys=False,
            )
            if self._reconnects:
                visit.carry_on(welcome)
            self._keys = SharedKeys(visit, partial(self._extras.update, act="copy"))
            self._visit, self._model = visit, PageModel(visit, self._keys)

    def take(self, frame: Json) -> bool:
        visit = self._visit
        assert visit is not None
        seen, place = whole(frame, "at"), visit.game and visit.game.selection.place
        reply = self._press(visit, frame)
        self._unanswered = reply.interrupts
        if frame["type"] == "key" and place != (visit.game and visit.game.selection.place):
            self._extras.setdefault("act", "browse")
        told = [*reply.messages, *self._meet(visit, reply)]
        if told or self._extras:
            self._say(told)
        # A press made before the page had heard of this turn must not become its move.
        moved = self._send_orders(seen)
        if self._unanswered:
            self._loop.call_later(PATIENCE, self._acknowledge)
        return moved

    def _press(self, visit: Visit, frame: Json) -> Reply:
        match field(frame, "type", str):
            case "key":
                return self._key(field(frame, "key", str))
            case "command":
                keys = self._preferences.keymap.keys.get(field(frame, "command", str))
                return self._key(keys[0] if keys else "unknown")
            case "tile":
                return self._tap(visit, Tile.parse(field(frame, "tile", str)))
            case "chat":
                return self._keys.chat(field(frame, "text", str))
            case "choice":
                offered = {choice_id(choice): choice for choice, _ in self._keys.choices()}
                choice = offered.get(field(frame, "id", str))
                return Reply(visit.state()) if choice is None else self._keys.choose(choice)
        raise MalformedError("bad-field", name="type")

    def _key(self, key: str) -> Reply:
        reply = self._keys.press(key, self._loop.time())
        if self._keys.typing:
            # The page has a real text box, which announces itself.
            self._keys.rest()
            self._extras["act"] = "chat"
            return Reply()
        if self._preferences.keymap.command(key) in ("help", "table") and reply.messages:
            self._extras["act"] = "list"
        return reply

    def _tap(self, visit: Visit, tile: Tile) -> Reply:
        """Browses to the tile, and plays it if that can be done now."""
        game = visit.game
        if game is None or tile not in game.view.hand:
            return Reply(visit.state())
        self._keys.rest()
        game.selection.move_to(game.view.hand.index(tile) - 1)
        browsed = self._key("down")
        return self._key("enter") if game.view.moves else Reply([*browsed.messages, *visit.state()])

    def _meet(self, visit: Visit, reply: Reply) -> list[Message]:
        request, words = reply.request, self._preferences.words
        if request is Request.QUIETER or request is Request.LOUDER:
            self._volume = volume_after(self._volume, louder=request is Request.LOUDER)
            self._extras["volume"] = self._volume
            return [words.say("volume", Cue.PLAY, volume=self._volume)]
        if request is Request.OUTPUT:
            self._extras["voice"] = self._voice = not self._voice
            mode = words.phrase("value-output-voice" if self._voice else "value-output-reader")
            return [words.say("output-now", mode=mode)]
        if request is Request.BOARD:
            self._extras["act"] = "board"
        elif request is Request.LANGUAGE:
            self._extras["lang"] = language_after(words.lang)
        elif request is Request.HUSH:
            self._extras["act"] = "hush"
        elif request is Request.LEAVE:
            self._extras["act"] = "leave"
            self._orders.append(Order(Ask.LEAVE))
        elif request is Request.HINT and (self._hinting is None or self._hinting.done()):
            self._hinting = asyncio.create_task(self._give_hint(visit))
        return []

    async def _give_hint(self, visit: Visit) -> None:
        view, lang = visit.view, self._preferences.words.lang
        assert view is not None
        work = partial(_hint, lang, view.rules, visit.roster.players, view)
        hint = await self._workers.run(work)
        # A hint for a position that has passed would mislead.
        if hint and visit.view is view:
            visit.history.add([hint])
            self._say(visit.note_said([hint]))

    def _acknowledge(self) -> None:
        if self._unanswered:
            self._say([self._preferences.words.say("one-moment")])

    def _send_orders(self, seen: int | None = None) -> bool:
        orders, self._orders[:] = list(self._orders), []
        moved = False
        for order in orders:
            taken = self._obey(order if seen is None else order._replace(at=seen))
            moved |= taken and order.ask is Ask.MOVE
        return moved

    def _say(self, messages: Sequence[Message]) -> None:
        visit, changes = self._visit, self._model.changes()
        assert visit is not None
        if not (messages or changes or self._extras):
            return
        answers = self._unanswered and bool(messages or self._extras)
        self._unanswered &= not answers
        now = self._loop.time()
        spoken = sum(self._seconds_to_say(message.speech) for message in messages)
        self._quiet_at = (now if answers else max(now, self._quiet_at)) + spoken
        said = [{"text": m.text, "speech": m.speech, "cue": m.cue, "pan": m.pan} for m in messages]
        heard = [visit.at, visit.last_chat]
        frame = {"type": "page", "heard": heard, "say": said, "answer": answers, "show": changes}
        self._outbox.put(frame | self._extras)
        self._extras.clear()
