"""What every driver does: carries out the session's jobs, and feeds back what they bring."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pipspeak.engine import PipspeakError
from pipspeak.protocol.news import News
from pipspeak.session.effects import Think
from pipspeak.session.jobs import Job
from pipspeak.session.session import Session

Handlers = dict[type, Callable[[Any], object]]
"""For each type of effect, what carries it out and gives its result."""


class Slow(NamedTuple):
    """A handler's way to say that the result needs work which no key may wait for."""

    work: Callable[[], object]
    keep: Callable[[Any], object] = lambda made: made
    """Turns what the work made into the result, back on the driver's own thread."""
    discard: Callable[[Any], object] = lambda made: None
    """In place of `keep`, if nobody waits for the result any more."""


class Driver(ABC):
    def __init__(self, session: Session, clock: Callable[[], float]) -> None:
        self.session = session
        self.clock = clock
        self.handlers: Handlers = {Think: lambda effect: Slow(effect.work)}
        session.possible = self.handlers
        self.news: deque[News] = deque()

    @abstractmethod
    def beside(
        self, work: Callable[[], Any], done: Callable[[Any], None]
    ) -> Callable[[], object] | None:
        """Runs `work` elsewhere, then `done` here with its result. May give a way to stop it."""

    def settle(self) -> bool:
        """Until no job or news is left. False if there was none."""
        acted = False
        while (job := self.session.jobs.take()) or self.news:
            acted = True
            if job:
                self._start(job)
            else:
                self.session.hear(self.news.popleft(), self.clock())
        return acted

    def _start(self, job: Job) -> None:
        result = _attempt(partial(self.handlers[type(job.effect)], job.effect))
        if isinstance(result, Slow):
            stop = self.beside(partial(_attempt, result.work), partial(self._keep, job, result))
            job.stop = stop or job.stop
        else:
            self._finish(job, result)

    def _keep(self, job: Job, slow: Slow, made: object) -> None:
        if not isinstance(made, PipspeakError):
            made = (slow.keep if self.session.jobs.is_wanted(job) else slow.discard)(made)
        self._finish(job, made)

    def _finish(self, job: Job, result: object) -> None:
        self.session.finish(job, result, self.clock())


def _attempt(work: Callable[[], object]) -> object:
    """A refusal is a result like any other."""
    try:
        return work()
    except PipspeakError as error:
        return error
