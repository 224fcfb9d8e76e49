"""When Python searches all of a server's objects for garbage, which pauses every table.

Left to itself it would search whenever a quarter more objects are alive, as while players arrive.
But play makes no garbage that needs a search. Connections and tables that close do.
"""

import asyncio
import gc
import sys

_YOUNG_ONLY = (500, 10, 2**30)
_BETWEEN_YOUNG_SEARCHES = 0.025
_FEW_CONNECTIONS = 200
_BLOCKS_A_CONNECTION = 1000


class Collector:
    def __init__(self) -> None:
        """Make it once the server has loaded all that it keeps for good."""
        gc.freeze()
        gc.set_threshold(*_YOUNG_ONLY)
        self._closed_before = 0
        self._blocks = sys.getallocatedblocks()

    def keep_searching_the_young(self) -> None:
        """Python waits until more are made than freed, so in play it would meet thousands."""
        gc.collect(1)
        loop = asyncio.get_running_loop()
        loop.call_later(_BETWEEN_YOUNG_SEARCHES, self.keep_searching_the_young)

    def collect_if_due(self, open_now: int, closed_so_far: int) -> bool:
        """While the pause would be short, or else once half of the memory may be garbage."""
        closed = closed_so_far - self._closed_before
        is_needed = sys.getallocatedblocks() >= 2 * (self._blocks + open_now * _BLOCKS_A_CONNECTION)
        if is_due := is_needed or (closed > open_now and open_now <= _FEW_CONNECTIONS):
            gc.collect()
            self._closed_before, self._blocks = closed_so_far, sys.getallocatedblocks()
        return is_due
