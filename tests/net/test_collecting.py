import asyncio
import gc
import weakref
from unittest.mock import Mock

from pipspeak.net.server import collecting


def test_garbage_is_sought_while_few_are_connected_or_once_there_may_be_much(monkeypatch):
    blocks = [10**6]
    monkeypatch.setattr(collecting, "gc", Mock())
    monkeypatch.setattr(collecting, "sys", Mock(getallocatedblocks=lambda: blocks[0]))
    due = collecting.Collector().collect_if_due
    assert [due(50, 0), due(50, 60), due(50, 70), due(1400, 5000)] == [False, True, False, False]
    blocks[0] *= 5
    assert [due(1400, 5000), due(1400, 9000)] == [True, False]
    assert collecting.gc.collect.call_count == 2


def test_new_garbage_is_found_though_nothing_more_is_made(monkeypatch):
    monkeypatch.setattr(collecting, "gc", Mock(collect=gc.collect))

    async def leave_a_cycle():
        collecting.Collector().keep_searching_the_young()
        freed, cycle = asyncio.Event(), asyncio.Event()
        cycle.itself = cycle
        weakref.finalize(cycle, freed.set)
        del cycle
        return await asyncio.wait_for(freed.wait(), 30)

    assert asyncio.run(leave_a_cycle())
