"""Effects are coroutines that a driver runs. They need no asyncio, which is slow to load."""

from collections.abc import Callable, Coroutine, Generator
from typing import Any, Generic, TypeVar, cast

Result = TypeVar("Result")
Effect = Coroutine[Any, Any, Result]
"""Something that a session wants done. Nothing happens until its driver runs it."""
Resume = Callable[[Any], None]
"""Takes a result, or the exception that came in its place."""


class Slow(Generic[Result]):
    """Awaits work that no key may wait for. A server sends it to another process."""

    def __init__(self, work: Callable[[], Result]) -> None:
        self.work = work

    def __await__(self) -> Generator[Any, Any, Result]:
        return cast(Result, (yield self))


class Later(Generic[Result]):
    """Awaits a callback. `begin` is handed it, to call later on the driver's own thread."""

    def __init__(self, begin: Callable[[Resume], object]) -> None:
        self.begin = begin

    def __await__(self) -> Generator[Any, Any, Result]:
        return cast(Result, (yield self))


async def think(work: Callable[[], Result]) -> Result:
    return await Slow(work)


def attempt(work: Callable[[], object]) -> object:
    """Its result, or the exception that it raised."""
    try:
        return work()
    except Exception as error:
        return error


def run_to_next_wait(effect: Effect[Any], outcome: object) -> Any:
    """Hands an effect what it awaited. Raises StopIteration with its result."""
    return effect.throw(outcome) if isinstance(outcome, Exception) else effect.send(outcome)


def run_now(effect: Effect[Result]) -> Result:
    """For a command with no keys to answer, which can do slow work in place."""
    outcome = None
    while True:
        try:
            slow = run_to_next_wait(effect, outcome)
        except StopIteration as end:
            return cast(Result, end.value)
        outcome = attempt(slow.work)
