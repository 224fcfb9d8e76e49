"""The keys of a shared table. The game's own keys pass through to the game's controls."""

from collections.abc import Callable

from pipspeak.controls.entry import TextEntry
from pipspeak.controls.game import TURN_COMMANDS
from pipspeak.controls.guide import Guide
from pipspeak.controls.menu import BROWSING, Item, Menu
from pipspeak.controls.online.visit import Visit
from pipspeak.controls.reply import EVERYWHERE, Reply, Request, ask, tell
from pipspeak.narration import online_words
from pipspeak.narration.message import Cue
from pipspeak.narration.online_words import name_power
from pipspeak.plain import plain_text
from pipspeak.protocol.orders import LONGEST_CHAT, Ask, Order
from pipspeak.protocol.powers import is_pressing, powers

_MENU_COMMANDS = ("who", "spell", "link", "copy")
# An item of the table menu: something to ask of the server, or one of the commands above.
Choice = Order | str


class SharedKeys:
    """Orders leave through the visit. Only requests that the screen must meet are returned."""

    def __init__(self, visit: Visit, copy_link: Callable[[], None], *, hosts: bool = False) -> None:
        self._visit = visit
        self._preferences = visit.preferences
        self._copy_link = copy_link
        self._hosts = hosts
        self._guide = Guide(visit.preferences, online=True)
        self._entry: TextEntry | None = None
        self._menu: Menu | None = None
        self._offered: list[Choice] = []
        self._asked: Choice | None = None
        self._confirming: Choice | None = None

    def press(self, key: str, now: float) -> Reply:
        self._confirming, self._asked = self._asked, None
        reply = self._typing(key) or self._in_menu(key) or self._guide.press(key)
        reply = reply or self._command(self._preferences.keymap.command(key), key, now)
        if reply.messages and reply.interrupts:
            self._visit.note_said(list(reply.messages))
        return reply

    @property
    def typing(self) -> bool:
        return self._entry is not None

    def rest(self) -> None:
        """Closes any list, so that a button on a page means what it says."""
        self._entry = self._menu = None
        self._guide = Guide(self._preferences, online=True)

    def choices(self) -> list[tuple[Choice, str]]:
        """The table menu, each item with its label. What the table waits for comes first."""
        words, roster, me = self._preferences.words, self._visit.roster, self._visit.me
        orders = list(powers(roster, me))
        first = [order for order in orders if is_pressing(roster, order)]
        offered: list[Choice] = [*first, *_MENU_COMMANDS, *(o for o in orders if o not in first)]

        def label(choice: Choice) -> str:
            if isinstance(choice, str):
                return words.phrase(f"power-{choice}")
            return name_power(words, roster, me, choice)

        return [(choice, label(choice)) for choice in offered]

    def choose(self, choice: Choice) -> Reply:
        """As the table menu's Enter does."""
        self._confirming, self._asked = self._asked, None
        return self._choose(choice)

    def chat(self, text: str) -> Reply:
        if not (text := plain_text(text, LONGEST_CHAT)):
            return tell(self._preferences.words.say("cancelled"))
        return self._order(Order(Ask.CHAT, text=text))

    def _choose(self, choice: Choice) -> Reply:
        visit, words = self._visit, self._preferences.words
        if isinstance(choice, Order):
            person = visit.roster.person(choice.who)
            if choice.ask is Ask.REMOVE and person and self._confirming != choice:
                self._asked = choice
                return tell(words.say("online-remove-again", name=person.name))
            return self._order(choice)
        if choice == "copy":
            self._copy_link()
            return Reply()
        if choice == "spell":
            return tell(online_words.spelled(words, visit.code))
        if choice == "link":
            return tell(words.say("online-link", link=visit.link))
        return tell(online_words.who_is_here(words, visit.roster, visit.you))

    def _order(self, order: Order) -> Reply:
        if not self._visit.connected:
            return self._offline()
        self._visit.send(order)
        return Reply()

    def _offline(self) -> Reply:
        return tell(self._preferences.say_keys("online-offline", "leave", cue=Cue.REFUSED))

    def _typing(self, key: str) -> Reply | None:
        if self._entry is None:
            return None
        reply = self._entry.press(key)
        if reply.request is None:
            return reply
        if reply.request is Request.CHOOSE and not self._visit.connected:
            # The line is kept, to send once the connection is back.
            return self._offline()
        text, self._entry = self._entry.text, None
        return self.chat(text if reply.request is Request.CHOOSE else "")

    def _in_menu(self, key: str) -> Reply | None:
        if self._menu is None:
            return None
        command = self._preferences.keymap.command(key)
        if command in BROWSING or command == "number" or command in EVERYWHERE:
            return self._menu.press(key)
        if command == "play":
            reply = self._choose(self._offered[self._menu.place])
            if self._asked is None:
                self._menu = None
            return reply
        # Any other key closes the menu and acts, but a move is never made from inside it.
        self._menu = None
        if command in ("leave", "draw", "table"):
            return tell(self._preferences.words.say("online-menu-closed"))
        return None

    def _open_menu(self) -> Reply:
        # The items hold still while it is open, so that Enter does what was just heard.
        choices = self.choices()
        self._offered = [choice for choice, _ in choices]
        self._menu = Menu(self._preferences, lambda: [Item(label) for _, label in choices])
        return tell(self._preferences.words.say("online-menu"), self._menu.current())

    def _command(self, command: str | None, key: str, now: float) -> Reply:
        visit, words = self._visit, self._preferences.words
        if command == "chat":
            self._entry = TextEntry(self._preferences, LONGEST_CHAT)
            return tell(words.say("online-chat-open"))
        if command == "table":
            return self._open_menu()
        if command in ("spell", "copy"):
            return self._choose(command)
        if not visit.connected and command in TURN_COMMANDS | {"skip", "turn"}:
            return self._offline()
        if visit.game is None:
            return self._in_lobby(command)
        if command == "skip" and visit.skipping:
            return tell(*visit.stop_skipping(now) or visit.state())
        if command in ("play", "draw", "left", "right") and visit.me.bot:
            if command == "play" and visit.game.view.turn is not None:
                return self._order(Order(Ask.BACK))
            if command != "play":
                key = self._preferences.key("play")
                return tell(words.say("online-bot-you", Cue.REFUSED, key=key))
        if command == "turn" and visit.roster.stalled_by(visit.game.view):
            return tell(*visit.state())
        return self._meet(visit.game.press(key, now))

    def _meet(self, reply: Reply) -> Reply:
        visit, request = self._visit, reply.request
        if request is Request.DEAL or request is Request.NEW_MATCH:
            assert visit.view is not None
            if visit.me.bot and visit.me not in visit.roster.dealers(visit.view):
                return self._order(Order(Ask.BACK))
            if visit.me.ready or visit.me not in visit.roster.dealers(visit.view):
                return tell(*visit.state())
            return self._order(Order(Ask.READY))
        if request is Request.SKIP:
            assert visit.view is not None
            if visit.roster.stalled_by(visit.view):
                return tell(*visit.state())
            visit.skip()
            alone = not any(p.here and p.id != visit.you for p in visit.roster.seated)
            return Reply() if alone else tell(self._preferences.words.say("online-skipping"))
        if request is Request.LEAVE:
            return self._leave()
        if request is None or isinstance(request, Request):
            return reply
        return self._order(Order(Ask.MOVE, move=request))

    def _in_lobby(self, command: str | None) -> Reply:
        visit, words = self._visit, self._preferences.words
        roster = visit.roster
        if command in EVERYWHERE:
            return ask(Request(command))
        if command == "again":
            return tell(*(message._replace(cue=None) for message in visit.said))
        if command in ("earlier", "later"):
            history = visit.history
            return tell(history.earlier(words) if command == "earlier" else history.later(words))
        visit.history.rest()
        if command is None:
            return tell(words.say("unused-key"))
        if command == "leave":
            return self._leave()
        if command == "play":
            leads = roster.leader == visit.me
            return self._order(Order(Ask.READY)) if leads else tell(*visit.state())
        if command in ("turn", "counts", "scores"):
            return tell(online_words.who_is_here(words, roster, visit.you), *visit.state())
        if command == "rules":
            rules = online_words.lobby_rules(words, roster) or [words.say("online-usual-rules")]
            return tell(*rules, *online_words.conditions(words, roster))
        return tell(words.say("online-not-begun"), *visit.state())

    def _leave(self) -> Reply:
        visit = self._visit
        others = [p for p in visit.roster.people if p.here and p.id != visit.you]
        if self._hosts and others and self._confirming != "leave":
            self._asked = "leave"
            words, key = self._preferences.words, self._preferences.key("leave")
            names = online_words.name_list(words, others)
            return tell(words.say("online-leave-closes", Cue.REFUSED, names=names, key=key))
        return ask(Request.LEAVE)
