"""Reads JSON that someone else wrote. Anything amiss is a `MalformedError`."""

import json
from collections.abc import Container
from typing import Any, TypeVar

from pipspeak.engine import MalformedError

Json = dict[str, Any]
Kind = TypeVar("Kind")

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)
_WHOLE = range(-(2**53), 2**53)
dump = _ENCODER.encode


def load(text: str | bytes) -> Json:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise MalformedError("not-json") from None
    if not isinstance(value, dict):
        raise MalformedError("not-json")
    return value


def field(source: object, name: str, kind: type[Kind], default: Kind | None = None) -> Kind:
    """With no default, it must be there."""
    value = source.get(name, default) if isinstance(source, dict) else None
    if type(value) is not kind:
        raise MalformedError("bad-field", name=name)
    return value


def optional(source: Json, name: str, kind: type[Kind]) -> Kind | None:
    return None if source.get(name) is None else field(source, name, kind)


def whole(source: object, name: str, allowed: Container[object] = _WHOLE) -> int:
    if (value := field(source, name, int)) not in allowed:
        raise MalformedError("bad-field", name=name)
    return value


def optional_whole(source: Json, name: str, allowed: Container[object] = _WHOLE) -> int | None:
    return None if source.get(name) is None else whole(source, name, allowed)


def wholes(source: Json, name: str, allowed: Container[object] = _WHOLE) -> tuple[int, ...]:
    values = field(source, name, list)
    if not all(type(value) is int and value in allowed for value in values):
        raise MalformedError("bad-field", name=name)
    return tuple(values)


def texts(source: Json, name: str) -> tuple[str, ...]:
    """Empty if it is not there."""
    values = field(source, name, list, [])
    if not all(type(value) is str for value in values):
        raise MalformedError("bad-field", name=name)
    return tuple(values)


def seconds(source: Json, name: str, default: float = 0) -> float:
    value = source.get(name, default)
    if type(value) not in (int, float) or not 0 <= value <= 3600:
        raise MalformedError("bad-field", name=name)
    return float(value)


def read_heard(frame: Json) -> tuple[int, int]:
    """The position and the chat number that a client has reached."""
    if len(heard := wholes(frame, "heard")) != 2:
        raise MalformedError("bad-field", name="heard")
    return heard[0], heard[1]
