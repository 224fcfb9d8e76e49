"""A shared table is called saved only when the disk has all of it, and it has one host."""

import errno
import json
import os
import signal
import sys
import urllib.request

import pytest

from pipspeak.narration.problems import explain
from pipspeak.narration.words import words_for
from pipspeak.net.server import table_files
from pipspeak.net.server.table_files import saved_tables
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import read_record
from tests.support.commands import heard, pipspeak
from tests.support.net_server import LINK, Ear, ServerProcess, Wire, play_until
from tests.support.pty_game import PATIENCE, QUIET, PtyGame, needs_pty

FLAGS = (*QUIET, "--pace", 0)
SHORT = {"limit": 1, "hand": 2}
NOT_SAVING = "This table cannot be saved. Play goes on."
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="It limits a process's files")


def refuse(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class Disk:
    """Stands between a table and its open record."""

    def __init__(self, served, code):
        writer = served.server.tables.by_code[code].files._writer
        self.full, self._file, writer._file = True, writer._file, self

    def __getattr__(self, name):
        return getattr(self._file, name)

    def write(self, data):
        if self.full:
            refuse()
        return self._file.write(data)


def is_saving(served):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"{served.origin}/health", timeout=PATIENCE) as response:
        return json.load(response)["saving"]


def test_a_match_that_ended_on_a_full_disk_is_written_whole_before_saved_is_said(serve, caplog):
    served = serve(save_seconds=0.02)
    ears = served.table("Sam", rules=SHORT)
    code = ears[0].code
    disk = Disk(served, code)
    play_until(ears, lambda view: view.winners)
    scores = ears[0].view.scores
    play_until(ears, lambda view: not view.winners)
    served.on_loop(served.server.tables.by_code[code].files.try_again)
    assert (is_saving(served), "saved again" in caplog.text) == (False, False)
    disk.full = False
    for ear in ears:
        ear.until("The table is saved again.")
        assert ear.heard.count(NOT_SAVING) == 1
    first = read_record(served.folder / f"{code}-1.jsonl").match
    assert (bool(first.winners), first.scores) == (True, scores)
    assert (is_saving(served), caplog.text.count("saved again")) == (True, 1)


@pytest.mark.parametrize("freed", [False, True])
def test_guests_hear_saved_at_a_close_only_if_the_table_is(served, freed):
    ears = served.table("Sam")
    disk = Disk(served, ears[0].code)
    play_until(ears, lambda view: len(view.history) > 2)
    disk.full = not freed
    assert bool(served.thread.run(served.server.close())) != freed
    for ear in ears:
        ear.until("is saved and closed" if freed else "has closed, and could not be saved")
        assert ear.wire.next() is None


def test_a_closing_table_is_forced_to_the_disk_and_a_failure_of_that_is_told(serve, monkeypatch):
    synced = set()

    served = serve()
    master, _ = served.table("Sam")
    master.press("/", *"hi", "enter")
    monkeypatch.setattr(os, "fsync", lambda handle: synced.add(os.fstat(handle).st_ino))
    served.thread.run(served.server.close())
    assert len(files := list(served.folder.iterdir())) == 3
    assert {path.stat().st_ino for path in files} <= synced

    master, _ = (served := serve()).table("Sam")
    monkeypatch.setattr(os, "fsync", refuse)
    assert served.thread.run(served.server.close())
    master.until("could not be saved")


def test_a_host_is_told_of_a_failure_that_comes_only_as_the_table_closes(serve, monkeypatch):
    old = serve()
    master, _ = old.table("Sam")
    old.close()
    served = serve(public=False)
    served.join(master.code, "", token=master.token).press("/", *"hi", "enter")
    monkeypatch.setattr(os, "fsync", refuse)
    served.thread.run(served.server.close())
    (report,) = served.reports
    assert explain(words_for("en"), report).text.startswith("Cannot save to")


def test_a_table_that_nobody_came_back_to_is_still_saved_on_a_full_disk(serve, monkeypatch):
    old = serve()
    old.table("Sam")
    old.close()
    served = serve()
    monkeypatch.setattr(table_files, "write_private", refuse)
    assert served.thread.run(served.server.close()) == []


def test_a_failure_between_moves_is_told_at_once_and_again_on_a_return(served, monkeypatch):
    master, guest = served.table("Sam")
    monkeypatch.setattr(table_files, "write_private", refuse)
    master.wire.send({"type": "lock"})
    guest.until(NOT_SAVING)
    served.join(master.code, "", token=guest.token).until(NOT_SAVING)


@needs_pty
@pytest.mark.parametrize("freed", [False, True])
def test_a_host_is_asked_before_leaving_a_table_until_it_is_saved(home, freed):
    home.mkdir(exist_ok=True)
    (home / "tables").write_text("A file stands where the folder should be.")
    with PtyGame("host", "--port", 0, *FLAGS) as host:
        host.expect("cannot be saved")
        host.press("\r", "Round 1")
        if freed:
            (home / "tables").unlink()
            host.expect("The table is saved again")
            host.press("q", "Table saved")
        else:
            host.press("q", "This table is not saved")
            host.press("q", "Table closed, not saved")
        host.finish()
    assert ("Table saved" in host.raw) == freed
    assert (pipspeak("host", "--resume", *FLAGS).returncode == 0) == freed


def test_a_piped_host_hears_that_its_table_is_not_saved(home):
    home.mkdir(exist_ok=True)
    (home / "tables").write_text("A file stands where the folder should be.")
    assert heard("host", "--port", 0, keys="\r")[-1] == "Table closed, not saved."


@needs_linux
@pytest.mark.parametrize("full", [False, True])
def test_a_server_exits_with_0_only_if_every_table_is_saved(thread, full):
    import resource

    with ServerProcess() as server:
        if full:
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, 0))
        master = Ear(Wire(thread, f"{server.origin}/new/ws"), name="Mo", open={})
        master.press("enter")
        server.process.send_signal(signal.SIGTERM)
        master.until("could not be saved" if full else "is saved and closed")
        master.wire.close()
        errors = server.process.communicate(timeout=PATIENCE)[1]
    assert (server.process.returncode, "1 table was not saved" in errors) == (2 * full, full)


def test_a_hosts_table_cannot_be_reopened_at_any_stage_until_it_closes(served):
    def reopen():
        (files,) = saved_tables(served.folder)
        files.reopen()
        files.close()

    def is_refused():
        master.catch_up()
        with pytest.raises(RecordError) as raised:
            reopen()
        return raised.value.reason == "table-in-use"

    master = served.open(rules=SHORT)
    served.room(master.code).seating.host = master.seat.you
    master.wire.send({"type": "lock"})
    assert is_refused()
    master.press("enter")
    assert is_refused()
    play_until([master], lambda view: view.winners)
    assert is_refused()
    master.wire.send({"type": "grow"})
    assert is_refused()
    assert served.room(master.code).match is None
    served.close()
    reopen()


@needs_pty
def test_a_second_host_is_refused_in_a_sentence_and_the_first_keeps_its_match():
    with PtyGame("host", "--port", 0, *FLAGS) as host:
        host.expect(LINK)
        code = host.child.after[-19:]
        host.expect("Enter starts")
        second = pipspeak("host", "--resume", *FLAGS)
        assert (second.returncode, second.stdout) == (2, "")
        assert second.stderr.startswith("That table is already open in another terminal")
        host.press("\r", "Round 1")
        host.press("q", "Table saved")
        assert host.finish() == 0
    assert code in heard("host", "--resume")[0]


@needs_pty
def test_a_bare_resume_passes_over_a_table_that_is_being_hosted(home):
    older = heard("host", "--port", 0, keys="\r")[0][-19:]
    with PtyGame("host", "--port", 0, *FLAGS) as host:
        host.expect("Enter starts")
        lines = heard("host", "--resume")
    assert "already open in another terminal" in lines[0]
    assert older in lines[1]
