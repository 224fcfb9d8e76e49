"""Every page's session on one server. A limited number wait for their pages to come back."""

import asyncio

from pipspeak.net.web import handlers
from pipspeak.net.web.browser import Browser
from pipspeak.net.web.front import open_front
from pipspeak.net.web.kept_settings import KEY, read_preferences
from pipspeak.net.web.visit import Link, Site, Visit
from pipspeak.net.wire.orders import language_of
from pipspeak.protocol.fields import Json, field, optional


class Visits:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.by_id: dict[str, Visit] = {}
        self._parked: dict[str, asyncio.TimerHandle] = {}

    def arrive(self, link: Link, hello: Json) -> Visit:
        path = "/" + link.request.match_info.get("code", "")
        visit = self.by_id.get(optional(hello, "visit", str) or "")
        if visit and (visit.spent or (visit.path != path and field(hello, "loaded", bool, False))):
            # A tab that has gone on to another address begins afresh.
            visit = None
        try:
            if visit is None:
                visit = self._begin(link, hello)
                open_front(visit, path[1:], hello)
            else:
                self._unpark(visit)
                visit.come_back(link, hello)
        except Exception:
            if visit:
                self.end(visit)
            raise
        return visit

    def park(self, visit: Visit) -> None:
        limits = self.site.config.limits
        visit.part()
        if visit.spent:
            self.end(visit)
        if visit.id not in self.by_id:
            return
        loop = asyncio.get_running_loop()
        self._parked[visit.id] = loop.call_later(limits.parked_seconds, self.end, visit)
        if len(self._parked) > limits.parked_visits:
            self.end(self.by_id[next(iter(self._parked))])

    def end(self, visit: Visit) -> None:
        self._unpark(visit)
        if self.by_id.pop(visit.id, None):
            visit.close()

    def close(self) -> None:
        for visit in list(self.by_id.values()):
            if not visit.spent:
                visit.restart({"type": "closing"})
            self.end(visit)

    def _unpark(self, visit: Visit) -> None:
        if timer := self._parked.pop(visit.id, None):
            timer.cancel()

    def _begin(self, link: Link, hello: Json) -> Visit:
        browser = Browser(lambda: None)
        browser.arrive(hello)
        insist = field(hello, "insist", bool, False)
        preferences = read_preferences(browser.object(KEY), language_of(hello), insist=insist)
        visit = Visit(self.site, link, hello, preferences)
        self.by_id[visit.id] = visit
        for module in handlers.MODULES:
            visit.handlers |= module.handlers(visit)
        return visit
