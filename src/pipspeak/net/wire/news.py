"""The frames that a server sends to a terminal."""

import re

from pipspeak.bots import LEVELS
from pipspeak.engine import Event, MalformedError, PipspeakError, View
from pipspeak.engine.player import Player
from pipspeak.engine.rules import PLAYERS, changed_options, rules_from
from pipspeak.narration.online_words import refusal
from pipspeak.narration.words import ENGLISH, Words, words_for
from pipspeak.net.wire.game import event_json, read_event, read_view, view_json
from pipspeak.plain import plain_name, plain_text
from pipspeak.protocol.codes import read_code, read_link
from pipspeak.protocol.fields import (
    Json,
    field,
    optional,
    optional_whole,
    seconds,
    texts,
    whole,
    wholes,
)
from pipspeak.protocol.news import (
    Change,
    Chat,
    Lost,
    MatchRecord,
    News,
    Notice,
    Refused,
    Step,
    Welcome,
)
from pipspeak.protocol.orders import LONGEST_CHAT
from pipspeak.protocol.roster import Person, Roster, Wins

_CHANGES = {str(change): change for change in Change}


def news_json(news: News, words: Words) -> Json:
    match news:
        case Step(at, view, events):
            told = list(map(event_json, events))
            return {"type": "step", "at": at, "events": told, "view": view_json(view)}
        case Notice():
            return {"type": "notice", **_fields(news), "company": _roster_json(news.roster)}
        case Chat():
            return {"type": "chat", **news._asdict()}
        case Welcome():
            return {
                "type": "welcome",
                **_fields(news),
                "company": _roster_json(news.roster),
                "view": news.view and view_json(news.view),
                "known": list(map(event_json, news.known)),
                "missed": list(map(event_json, news.missed)),
                "chat": [line._asdict() for line in news.chat],
                "known_chat": [line._asdict() for line in news.known_chat],
            }
        case MatchRecord():
            return {"type": "record", **{name: e for name, e in news._asdict().items() if e}}
        case Refused(error, final):
            frame: Json = {"type": "refused", "reason": error.reason, "final": final}
            if all(type(fact) is int for fact in error.details.values()):
                frame["facts"] = error.details
            return frame | {"text": refusal(words, news).text}
        case Lost():
            return {"type": "closing"}
    raise TypeError(f"{type(news).__name__} is never sent")


def _fields(news: Notice | Welcome) -> Json:
    return {name: value for name, value in news._asdict().items() if name != "roster"}


def _roster_json(roster: Roster) -> Json:
    return roster._asdict() | {
        "can": sorted(roster.can),
        "rules": changed_options(roster.rules),
        "people": [person._asdict() for person in roster.people],
        "players": [player._asdict() for player in roster.players],
        "tally": [wins._asdict() for wins in roster.tally],
    }


class NewsReader:
    """Keeps what the frames leave out, and trusts none of their text."""

    def __init__(self) -> None:
        self._roster: Roster | None = None
        self._view: View | None = None

    def read(self, frame: Json) -> News | None:
        """None for a kind of frame that a later server may add."""
        try:
            return self._read(frame)
        except (ValueError, TypeError, LookupError) as error:
            raise PipspeakError("bad-server") from error

    def _read(self, frame: Json) -> News | None:
        match field(frame, "type", str):
            case "step":
                if not (events := self._events(frame, "events")):
                    raise MalformedError("bad-field", name="events")
                return Step(whole(frame, "at"), self._read_view(frame, events), events)
            case "notice":
                self._roster = _read_roster(field(frame, "company", dict))
                who, name = whole(frame, "who"), plain_name(field(frame, "name", str))
                # A later server's change still brings the roster, as a `dealing` does.
                change = _CHANGES.get(field(frame, "change", str), Change.DEALING)
                return Notice(change, self._roster, who, name, whole(frame, "seconds"))
            case "chat":
                return read_chat(frame)
            case "welcome":
                return self._welcome(frame)
            case "record":
                if not re.fullmatch("[0-9][0-9-]{0,63}", name := field(frame, "name", str)):
                    raise MalformedError("bad-field", name="name")
                missed = field(frame, "missed", str, "")
                return MatchRecord(name, field(frame, "text", str), missed)
            case "refused":
                return _read_refusal(frame)
            case "closing":
                return Lost(closed=True)
        return None

    def _welcome(self, frame: Json) -> Welcome:
        self._roster, self._view = _read_roster(field(frame, "company", dict)), None
        known, missed = self._events(frame, "known"), self._events(frame, "missed")
        if (code := read_code(field(frame, "code", str))) is None:
            raise MalformedError("bad-field", name="code")
        return Welcome(
            you=whole(frame, "you"),
            code=code,
            token=optional(frame, "token", str),
            roster=self._roster,
            at=whole(frame, "at"),
            view=None if frame.get("view") is None else self._read_view(frame, known + missed),
            known=known,
            missed=missed,
            chat=tuple(map(read_chat, field(frame, "chat", list))),
            last_chat=whole(frame, "last_chat"),
            known_chat=tuple(map(read_chat, field(frame, "known_chat", list, []))),
            chat_key=field(frame, "chat_key", str, ""),
            past=field(frame, "past", bool, False),
            link=None if frame.get("link") is None else str(read_link(field(frame, "link", str))),
        )

    def _events(self, frame: Json, name: str) -> tuple[Event, ...]:
        if self._roster is None:
            raise MalformedError("bad-field", name=name)
        return tuple(read_event(event, self._roster) for event in field(frame, name, list))

    def _read_view(self, frame: Json, events: tuple[Event, ...]) -> View:
        if self._roster is None:
            raise MalformedError("bad-field", name="view")
        self._view = read_view(field(frame, "view", dict), self._roster, self._view, events)
        return self._view


def read_chat(source: Json) -> Chat:
    name, text = field(source, "name", str), plain_text(field(source, "text", str), LONGEST_CHAT)
    key = field(source, "key", str, "")
    return Chat(whole(source, "number"), whole(source, "who"), plain_name(name), text, key)


def _read_refusal(frame: Json) -> Refused:
    reason, facts = field(frame, "reason", str), optional(frame, "facts", dict)
    final = field(frame, "final", bool, False)
    if facts is not None and words_for(ENGLISH).has(f"error-{reason}"):
        return Refused(PipspeakError(reason, **{name: whole(facts, name) for name in facts}), final)
    text = plain_text(field(frame, "text", str), LONGEST_CHAT)
    return Refused(PipspeakError(reason if text else "bad-server"), final, text)


def _read_roster(source: Json) -> Roster:
    seats = whole(source, "seats", PLAYERS.allowed)
    people = tuple(
        Person(
            whole(person, "id"),
            plain_name(field(person, "name", str)),
            optional_whole(person, "seat", range(seats)),
            *(field(person, name, bool) for name in ("here", "ready", "bot", "wants_seat")),
        )._replace(account=field(person, "account", bool, False))
        for person in field(source, "people", list)
    )
    players = tuple(
        Player(plain_name(field(player, "name", str)), optional(player, "bot", str))
        for player in field(source, "players", list)
    )
    return Roster(
        rules=rules_from(field(source, "rules", dict)),
        seats=seats,
        people=people,
        master=whole(source, "master"),
        players=players,
        pace=seconds(source, "pace"),
        clock=seconds(source, "clock"),
        locked=field(source, "locked", bool),
        seeded=field(source, "seeded", bool),
        levels=tuple(level for level in texts(source, "levels") if level in LEVELS),
        over=field(source, "over", bool, False),
        host=field(source, "host", int, 0),
        matches=field(source, "matches", int, 0),
        tally=read_tally(source),
        can=frozenset(texts(source, "can")),
        listed=field(source, "listed", bool, False),
        rated=field(source, "rated", bool, False),
        may_claim=wholes(source, "may_claim", range(seats)) if "may_claim" in source else (),
    )


def read_tally(source: Json) -> tuple[Wins, ...]:
    return tuple(
        Wins(plain_name(field(each, "name", str)), whole(each, "wins"))
        for each in field(source, "tally", list, [])
    )
