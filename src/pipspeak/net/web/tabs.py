"""Every tab's session on one server. A limited number wait for their pages to come back."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

from aiohttp import web

from pipspeak.net.faults import log_fault
from pipspeak.net.web.network import ServerNetwork, Site, in_background
from pipspeak.net.wire.orders import language_of
from pipspeak.page.server import Runtime, Stop, TabSocket
from pipspeak.page.tab import Tab
from pipspeak.protocol.fields import Json, optional
from pipspeak.session.tasks import Resume


class Tabs:
    def __init__(self, site: Site) -> None:
        self.site, self._loop = site, asyncio.get_running_loop()
        self.by_id: dict[str, Tab] = {}
        self._parked: dict[str, asyncio.TimerHandle] = {}
        self._runtime = Runtime(
            self._loop.time,
            lambda seconds, act: self._loop.call_later(seconds, act).cancel,
            self._beside,
            site.config.seconds_to_hear,
            log_fault,
            set(),
        )

    def arrive(self, request: web.Request, socket: TabSocket, hello: Json) -> Tab:
        code = request.match_info.get("code", "")
        tab = self.by_id.get(optional(hello, "visit", str) or "")
        if tab and (tab.spent or (tab.path != f"/{code}" and hello.get("loaded") is True)):
            # A tab that has gone on to another address begins afresh.
            tab = None
        try:
            if tab is None:
                network = ServerNetwork(self.site, request)
                tab = network.tab = Tab(self._runtime, network, socket)
                self.by_id[tab.id] = tab
                tab.open(hello, language_of(hello), code)
            else:
                self._unpark(tab)
                cast(ServerNetwork, tab.network).request = request
                tab.come_back(socket, hello)
        except Exception:
            if tab:
                self.end(tab)
            raise
        return tab

    def park(self, tab: Tab) -> None:
        limits = self.site.config.limits
        tab.disconnect()
        if tab.spent:
            self.end(tab)
        if tab.id not in self.by_id:
            return
        self._parked[tab.id] = self._loop.call_later(limits.parked_seconds, self.end, tab)
        if len(self._parked) > limits.parked_visits:
            self.end(self.by_id[next(iter(self._parked))])

    def end(self, tab: Tab) -> None:
        self._unpark(tab)
        if self.by_id.pop(tab.id, None):
            tab.close()

    def close(self) -> None:
        for tab in list(self.by_id.values()):
            if not tab.spent:
                tab.announce_closing()
            self.end(tab)

    def _unpark(self, tab: Tab) -> None:
        if timer := self._parked.pop(tab.id, None):
            timer.cancel()

    def _beside(self, work: Callable[[], Any], done: Resume) -> Stop:
        """In a worker process, so that it holds up no table."""
        return in_background(self.site.tables.workers.run(work), done)
