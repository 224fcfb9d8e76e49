"""The frames that a client sends."""

from pipspeak.bots import LEVELS
from pipspeak.engine import MalformedError, PipspeakError, rules_for
from pipspeak.engine.rules import OPTIONS, PLAYERS, PRESETS, rules_from
from pipspeak.narration.words import ENGLISH, languages
from pipspeak.net.wire.fields import Json, field, optional, seconds, whole, wholes
from pipspeak.net.wire.game import move_json, read_move
from pipspeak.plain import plain_name, plain_text
from pipspeak.protocol.orders import LONGEST_CHAT, Ask, Order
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
}


def setup_json(setup: Setup) -> Json:
    rules = {name: getattr(setup.rules, name) for name in OPTIONS}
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
    opening = hello.open and setup_json(hello.open)
    return {"type": "hello", "protocol": PROTOCOL, **hello._asdict()} | {"open": opening, "can": []}


def language_of(frame: Json) -> str:
    return frame["lang"] if frame.get("lang") in languages() else ENGLISH


def read_hello(frame: Json) -> Hello:
    if (version := whole(frame, "protocol")) != PROTOCOL:
        reason = "client-too-old" if version < PROTOCOL else "server-too-old"
        raise PipspeakError(reason, client=version, server=PROTOCOL)
    heard = None if frame.get("heard") is None else wholes(frame, "heard")
    if frame.get("type") != "hello" or (heard is not None and len(heard) != 2):
        raise MalformedError("bad-field", name="hello")
    opening = optional(frame, "open", dict)
    return Hello(
        name=plain_name(field(frame, "name", str, "")),
        lang=language_of(frame),
        token=optional(frame, "token", str),
        watch=field(frame, "watch", bool, False),
        heard=heard,
        paces=field(frame, "paces", bool, False),
        open=None if opening is None else read_setup(opening),
    )


def order_json(order: Order) -> Json:
    frame: Json = {"type": order.ask}
    frame |= {name: getattr(order, name) for name in _ORDER_FIELDS.get(order.ask, ())}
    if order.move is not None:
        frame["move"] = move_json(order.move)
    return frame | {"text": order.text} if order.text else frame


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
        return Order(ask, text=text)
    return Order(ask, **numbers)
