"""What every driver does: runs the session's effects, and feeds back what they bring."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError
from pipspeak.protocol.news import News
from pipspeak.protocol.orders import Order
from pipspeak.session.effects import Device, Seated, Table
from pipspeak.session.home_effects import HomeEffects
from pipspeak.session.jobs import Job
from pipspeak.session.session import Session
from pipspeak.session.tasks import Effect, Result, Resume, Slow, run_to_next_wait

_SECONDS_AFTER_A_FAULT = 2


class Driver(Device):
    def __init__(
        self,
        preferences: Preferences,
        home: HomeEffects,
        clock: Callable[[], float],
        log_fault: Callable[[Exception], None],
        *,
        piped: bool = False,
    ) -> None:
        self.session = Session(preferences, self, home, piped=piped)
        self.clock, self.log_fault = clock, log_fault
        self.table: Table | None = None
        self.news: deque[News] = deque()
        self._fault_at_press: int | None = None

    @abstractmethod
    def beside(self, work: Callable[[], Any], done: Resume) -> Callable[[], object] | None:
        """Runs `work` elsewhere, then `done` here. May give a way to stop it."""

    def wake(self) -> None:
        """Something has happened that no key caused."""

    async def send(self, order: Order) -> None:
        if self.table:
            self.table.send(order, self.clock())

    def leave_table(self) -> Effect[None]:
        async def leave(table: Table | None) -> None:
            if self.table is table:
                self.stand_up()

        return leave(self.table)

    def sit(self, table: Table) -> None:
        def deliver(news: News) -> None:
            # No news of a table that was left may reach the next.
            if self.table is table:
                self.take_news(news)

        self.stand_up()
        self.table = table
        table.open(deliver, self._think_for_table, self.clock())

    def stand_up(self) -> None:
        table, self.table = self.table, None
        if table:
            table.close()

    def take_news(self, news: News) -> None:
        self.news.append(news)

    def advance_table(self, now: float) -> float | None:
        """At most one step. Gives when to call again."""
        retry = now + _SECONDS_AFTER_A_FAULT
        return self.contain(partial(self.table.advance, now), retry) if self.table else None

    def tick(self, quiet_at: float | None) -> float | None:
        now = self.clock()
        return self.contain(lambda: self.session.tick(now, quiet_at), now + _SECONDS_AFTER_A_FAULT)

    def settle(self) -> bool:
        """Until no job or news is left. False if there was none."""
        acted = False
        while (job := self.session.jobs.take()) or self.news:
            acted = True
            if job:
                self.contain(partial(self._run, job, None))
            else:
                self.contain(partial(self.session.hear, self.news.popleft(), self.clock()))
        return acted

    def contain(
        self, act: Callable[[], Result | None], otherwise: Result | None = None
    ) -> Result | None:
        """A fault is told once between presses, however often it comes, and the game goes on."""
        try:
            return act()
        except Exception as error:
            if self._fault_at_press != self.session.intent.presses:
                self._fault_at_press = self.session.intent.presses
                self.session.refuse(self._as_refusal(error))
            return otherwise

    def _run(self, job: Job, outcome: object) -> None:
        try:
            awaited = run_to_next_wait(job.effect, outcome)
        except StopIteration as end:
            self._finish(job, end.value)
        except Exception as error:
            self._finish(job, self._as_refusal(error))
        else:
            job.stop, resume = None, partial(self._go_on, partial(self._run, job))
            if isinstance(awaited, Slow):
                job.stop = self.beside(awaited.work, resume)
            else:
                awaited.begin(resume)

    def _go_on(self, take: Resume, outcome: object) -> None:
        self.contain(partial(take, outcome))
        self.wake()

    def _finish(self, job: Job, result: object) -> None:
        while isinstance(result, Seated) and self.table and self.news:
            # It is the last table's, and the next one's screen must not hear it.
            self.contain(partial(self.session.hear, self.news.popleft(), self.clock()))
        is_wanted = self.session.jobs.is_wanted(job)
        self.session.finish(job, result, self.clock())
        if isinstance(result, Seated) and is_wanted:
            self.sit(result.table)
        elif isinstance(result, Seated):
            result.table.close()

    def _think_for_table(self, work: Callable[[], Any], done: Resume) -> None:
        def take(thought: object) -> None:
            done(None if isinstance(thought, Exception) else thought)
            if isinstance(thought, Exception):
                raise thought

        self.beside(work, partial(self._go_on, take))

    def _as_refusal(self, error: Exception) -> PipspeakError:
        if isinstance(error, PipspeakError):
            return error
        self.log_fault(error)
        return PipspeakError("fault")
