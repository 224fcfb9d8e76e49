"""Effects on their way to the driver, and who waits for each."""

from collections import deque
from collections.abc import Callable
from typing import Any

from pipspeak.engine import PipspeakError
from pipspeak.session.tasks import Effect

Failed = Callable[[PipspeakError], None]
STORING = object()
"""Owns each job that changes what is kept. A terminal waits for those before it ends."""


class Job:
    def __init__(
        self,
        effect: Effect[Any],
        done: Callable[[Any], object] | None,
        failed: Failed,
        owner: object,
        *,
        irrevocable: bool = False,
    ) -> None:
        self.effect = effect
        self.done = done
        self.failed = failed
        self.owner = owner
        self.irrevocable = irrevocable
        self.stop: Callable[[], object] | None = None
        """A driver that can stop the work puts the way here."""


class Jobs:
    def __init__(self) -> None:
        self._unstarted: deque[Job] = deque()
        self._unfinished: list[Job] = []

    def add(self, job: Job) -> None:
        self._unstarted.append(job)
        self._unfinished.append(job)

    def take(self) -> Job | None:
        return self._unstarted.popleft() if self._unstarted else None

    def is_wanted(self, job: Job) -> bool:
        return job in self._unfinished

    def finish(self, job: Job, result: object) -> None:
        if not self.is_wanted(job):
            return
        self._unfinished.remove(job)
        if isinstance(result, PipspeakError):
            job.failed(result)
        elif job.done:
            job.done(result)

    def awaited(self, owner: object = None) -> list[Job]:
        """The jobs whose results this owner, or anyone, is waiting for."""
        return [job for job in self._unfinished if job.done and owner in (None, job.owner)]

    @property
    def storing(self) -> bool:
        return any(job.owner is STORING for job in self._unfinished)

    def abandon(self, owner: object) -> None:
        for job in self.awaited(owner):
            self._unfinished.remove(job)
            if job.stop:
                job.stop()
