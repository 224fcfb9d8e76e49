"""The frames that a client sends."""

from pipspeak.bots import LEVELS
from pipspeak.engine import MalformedError, PipspeakError, rules_for
from pipspeak.engine.rules import PLAYERS, PRESETS, changed_options, rules_from
from pipspeak.narration.words import ENGLISH, languages
from pipspeak.net.wire.game import move_json, read_move
from pipspeak.plain import plain_name, plain_text
from pipspeak.protocol.abilities import EVENING
from pipspeak.protocol.fields import Json, field, optional, seconds, texts, whole, wholes
from pipspeak.protocol.orders import LONGEST_CHAT, LONGEST_KEY, Ask, Order
from pipspeak.protocol.setup import USUAL_PACE, Hello, Setup

PROTOCOL = 1
_ORDER_FIELDS: dict[Ask, tuple[str, ...]] = {
    Ask.MOVE: ("at",),
    Ask.READY: ("at",),
    Ask.HEARD: ("at",),
    Ask.BOT: ("who",),
    Ask.REMOVE: ("who",),
    Ask.PARTNER: ("who",),
    Ask.GIVE: ("who", "seat"),
    Ask.CLOCK: ("seconds",),
    Ask.PLACE: ("who", "seat"),
    Ask.MASTER: ("who",),
    Ask.HAND_OVER: ("who",),
    Ask.DEVICE: ("who",),
}


def setup_json(setup: Setup) -> Json:
    # The reader would choose these three by the number of seats, so even a default is named.
    rules = {name: getattr(setup.rules, name) for name in ("set", "copies", "hand")}
    rules |= changed_options(setup.rules)
    timing = {"pace": setup.pace, "clock": setup.clock, "seed": setup.seed}
    return {"rules": rules, "players": setup.seats, "bots": setup.levels, **timing}


def read_setup(source: Json) -> Setup:
    preset = PRESETS.get(field(source, "preset", str, "playroom"))
    levels = tuple(field(source, "bots", list, ["normal"]))
    if preset is None:
        raise MalformedError("bad-field", name="preset")
    if not levels or not all(level in LEVELS for level in levels):
        raise MalformedError("bad-field", name="bots")
    named = {name: value for name, value in preset.items() if name != "players"}
    named |= field(source, "rules", dict, {})
    rules_from(named)
    seats = whole({"players": 2} | preset | source, "players", PLAYERS.allowed)
    pace, clock = seconds(source, "pace", USUAL_PACE), seconds(source, "clock")
    seed = optional(source, "seed", int)
    return Setup(rules_for(seats, **named), seats, levels[:seats], pace, clock, seed)


def hello_json(hello: Hello) -> Json:
    frame = {"type": "hello", "protocol": PROTOCOL, **hello._asdict()}
    frame |= {"open": hello.open and setup_json(hello.open), "can": sorted(hello.can)}
    unset = {"nameless", *(name for name in ("account", "listed", "pairing") if not frame[name])}
    return {name: value for name, value in frame.items() if name not in unset}


def language_of(frame: Json) -> str:
    return frame["lang"] if frame.get("lang") in languages() else ENGLISH


def read_hello(frame: Json) -> Hello:
    if (version := whole(frame, "protocol")) != PROTOCOL:
        reason = "client-too-old" if version < PROTOCOL else "server-too-old"
        raise PipspeakError(reason, client=version, server=PROTOCOL)
    heard = None if frame.get("heard") is None else wholes(frame, "heard")
    if frame.get("type") != "hello" or (heard is not None and len(heard) != 2):
        raise MalformedError("bad-field", name="hello")
    # A page has sockets of its own, and could not read a terminal's frames.
    if EVENING not in (can := texts(frame, "can")) or frame.get("page") is not None:
        raise PipspeakError("client-must-upgrade")
    asked = optional(frame, "open", dict)
    opening = None if asked is None else read_setup(asked)
    # Whoever asks for a game knows it.
    games = (opening.rules.game,) if opening else ()
    return Hello(
        name=plain_name(field(frame, "name", str, "")),
        lang=language_of(frame),
        token=optional(frame, "token", str),
        watch=field(frame, "watch", bool, False),
        heard=heard,
        paces=field(frame, "paces", bool, False),
        open=opening,
        can=frozenset(can + games),
        account=optional(frame, "account", str),
        listed=field(frame, "listed", bool, False),
        pairing=field(frame, "pairing", str, "")[:LONGEST_KEY],
    )


def order_json(order: Order) -> Json:
    frame: Json = {"type": order.ask}
    frame |= {name: getattr(order, name) for name in _ORDER_FIELDS.get(order.ask, ())}
    if order.move is not None:
        frame["move"] = move_json(order.move)
    if order.setup is not None:
        frame["setup"] = setup_json(order.setup)
    if order.ask is Ask.PACE:
        frame["pace"] = order.pace
    return frame | {name: text for name, text in (("text", order.text), ("key", order.key)) if text}


def read_order(frame: Json, *, may_lead: bool = True) -> Order:
    try:
        ask = Ask(field(frame, "type", str))
    except ValueError:
        raise MalformedError("bad-field", name="type") from None
    numbers: Json = {name: whole(frame, name) for name in _ORDER_FIELDS.get(ask, ())}
    if ask is Ask.MOVE:
        return Order(ask, numbers["at"], read_move(frame.get("move"), may_lead=may_lead))
    if ask is Ask.CHAT:
        if not (text := plain_text(field(frame, "text", str), LONGEST_CHAT)):
            raise MalformedError("bad-field", name="text")
        return Order(ask, text=text, key=plain_text(field(frame, "key", str, ""), LONGEST_KEY))
    if ask is Ask.SETUP:
        return Order(ask, setup=read_setup(field(frame, "setup", dict)))
    if ask is Ask.PACE:
        return Order(ask, pace=seconds(frame, "pace", -1))
    return Order(ask, **numbers)
