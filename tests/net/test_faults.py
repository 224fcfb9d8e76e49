"""A fault of our own is logged and told, and stops no table for good."""

import asyncio
import logging
import os
import signal
import sys
from concurrent.futures import BrokenExecutor
from functools import partial

import pytest

from pipspeak.net.faults import LOG, LogFile, log_fault, logging_to
from pipspeak.net.server.workers import Workers
from pipspeak.table.room import Room
from pipspeak.table.seeded_match import BotTurn
from tests.support.net_server import wait_for
from tests.support.pty_game import QUIET, PtyGame, needs_pty

TOLD = "The table hit a fault"


def fail(*_, **_named):
    raise ZeroDivisionError


@pytest.fixture
def log(thread, tmp_path, caplog):
    """Takes the faults that a test causes, which would otherwise fail it."""
    LOG.addHandler(handler := LogFile(tmp_path / "log"))
    yield (tmp_path / "log").read_text
    LOG.removeHandler(handler)
    handler.close()
    caplog.get_records("call").clear()


def start(served, **table):
    wire = served.wire("new")
    wire.hello(open={"pace": 0, "seed": 1} | table)
    wire.send({"type": "ready", "at": 0})
    return wire, wire.until("step")


def test_a_bots_fault_is_logged_and_told_once_and_the_table_tries_again(serve, log, monkeypatch):
    tries, choose = [], BotTurn.choose
    monkeypatch.setattr(
        BotTurn, "choose", lambda turn: choose(turn) if len(tries) > 2 else fail(tries.append(1))
    )
    served = serve(fault_seconds=0.001)
    other = served.wire("new")
    other.hello(open={})
    wire, step = start(served)
    if step["view"]["moves"]:
        wire.send({"type": "move", "at": 1, "move": step["view"]["moves"][0]})
        wire.until("step")
    assert wire.next()["text"].startswith(TOLD)
    assert wire.next()["type"] == "step"
    assert log().count("\nZeroDivisionError") == 1
    other.send({"type": "chat", "text": "Untroubled."})
    assert other.next()["type"] == "chat"


def test_a_fault_in_an_order_costs_neither_the_connection_nor_the_seat(served, log, monkeypatch):
    wire, _ = start(served)
    with monkeypatch.context() as patch:
        patch.setattr(Room, "obey", fail)
        wire.send({"type": "chat", "text": "Lost."})
        assert wire.until("refused")["text"].startswith(TOLD)
    wire.send({"type": "chat", "text": "Kept."})
    assert wire.until("chat")["text"] == "Kept."
    assert "ZeroDivisionError" in log()


def test_a_fault_in_a_hello_gets_a_sentence(served, log, monkeypatch):
    monkeypatch.setattr(Room, "admit", fail)
    assert served.wire("new").hello(open={})["text"].startswith(TOLD)
    assert "ZeroDivisionError" in log()


def test_the_log_quotes_nothing_that_a_failed_callback_was_given(thread, log, tmp_path):
    thread.loop.call_soon_threadsafe(fail, "secret".upper())
    wait_for(lambda: (tmp_path / "log").exists() and "ZeroDivisionError" in log())
    assert "SECRET" not in log()


def test_a_log_that_cannot_be_written_prints_nothing(tmp_path, capsys):
    with logging_to(LogFile(tmp_path / "missing" / "log")):
        log_fault(ZeroDivisionError())
        logging.getLogger("asyncio").warning("A library's warning.")
    assert capsys.readouterr() == ("", "")


_FAULTY_HOST = """
import asyncio
from concurrent.futures import BrokenExecutor
from pipspeak.cli.main import main
from pipspeak.table.room import Room

obey = Room.obey
def faulty(*arguments):
    asyncio.get_running_loop().call_soon(lambda: 1 / 0)
    return obey(*arguments)
Room.obey = faulty
raise SystemExit(main())
"""


@needs_pty
def test_a_fault_on_a_hosts_loop_is_heard_and_goes_to_a_file_and_not_the_terminal(home):
    with PtyGame("host", "--port", 0, *QUIET, command=(sys.executable, "-c", _FAULTY_HOST)) as host:
        host.expect("Enter starts")
        host.press("\r", TOLD)
    assert "ZeroDivisionError" in (home / "host.log").read_text("utf-8")
    assert "ZeroDivisionError" not in host.raw


def test_a_dead_worker_fails_all_its_work_and_the_next_gets_a_new_one(thread):
    async def work():
        workers = Workers(1)
        try:
            doomed = (workers.run(partial(os._exit, 1)) for _ in range(6))
            failed = await asyncio.gather(*doomed, return_exceptions=True)
            return failed, await workers.run(os.getpid)
        finally:
            workers.close()

    failed, pid = thread.run(work())
    assert [isinstance(each, BrokenExecutor) for each in failed] == [True] * 6
    assert pid not in (None, os.getpid())


def test_a_worker_that_was_killed_while_idle_costs_the_next_work_nothing(thread):
    async def work():
        workers = Workers(1)
        try:
            os.kill(first := await workers.run(os.getpid), signal.SIGTERM)
            return first, await workers.run(os.getpid)
        finally:
            workers.close()

    first, second = thread.run(work())
    assert first != second


def test_work_that_is_abandoned_keeps_no_other_waiting(thread, tmp_path):
    async def run():
        workers = Workers(1)
        marks = [partial(os.mkdir, tmp_path / f"hint-{number}") for number in range(100)]
        hints = [asyncio.create_task(workers.run(mark)) for mark in marks]
        await asyncio.sleep(0)
        for hint in hints:
            hint.cancel()
        try:
            return await workers.run(os.getpid)
        finally:
            workers.close()

    assert thread.run(run())
    # The pool hands a worker its next jobs early, and those cannot be called back.
    assert len(list(tmp_path.glob("hint-*"))) < 50
