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
