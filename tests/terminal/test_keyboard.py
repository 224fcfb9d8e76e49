"""The Keyboard in a real pseudo-terminal and on a real pipe."""

import os
import shlex
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.support.speech_waiting import require, wait_until

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")
pexpect = pytest.importorskip("pexpect")

ECHO_KEYS = [sys.executable, str(Path(__file__).parents[1] / "rigs" / "echo_keys.py")]


class Session:
    """The program on a terminal that outlives it, so that its settings can be read."""

    def __init__(self):
        self.keys, self.terminal = os.openpty()
        self.before = termios.tcgetattr(self.terminal)
        self.process = subprocess.Popen(
            ECHO_KEYS, stdin=self.terminal, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        assert self.process.stdout.readline() == b"typed\n"

    def press(self, data):
        os.write(self.keys, data)
        return self.process.stdout.readline().decode().strip()

    def ends_cleanly(self):
        return (*self.process.communicate(timeout=60), self.process.returncode) == (
            b"ended\n",
            b"",
            0,
        )


@pytest.fixture
def session():
    session = Session()
    yield session
    session.process.kill()
    session.process.communicate()
    os.close(session.terminal)
    if session.keys is not None:
        os.close(session.keys)


@pytest.fixture
def shell():
    require("bash")
    environment = os.environ | {"PS1": "prompt$ ", "TERM": "dumb", "HISTFILE": os.devnull}
    shell = pexpect.spawn("bash", ["--norc", "--noediting", "-i"], env=environment, timeout=60)
    shell.expect_exact("prompt$")
    shell.sendline(shlex.join(ECHO_KEYS))
    shell.expect_exact("typed")
    yield shell
    shell.close(force=True)


def takes_single_keys(shell):
    return not termios.tcgetattr(shell.child_fd)[3] & (termios.ICANON | termios.ECHO)


def test_each_key_answers_at_once_even_when_output_is_piped(session):
    for data, answer in [
        (b"c", "<c>"),
        ("ز".encode(), "<\\u0632>"),
        (b"\x1b[B", "<down>"),
        (b"\x1b", "<escape>"),
        (b"\r", "<enter>"),
        (b"\x1b\r", "<unknown>"),
        (b"\xd8", "<unknown>"),
        (b"\x13", "<unknown>"),
    ]:
        assert session.press(data) == answer


def test_the_terminal_is_sent_no_query_and_no_echo(session):
    session.press(b"\x1bOP")
    os.write(session.terminal, b"mark")
    assert os.read(session.keys, 100) == b"mark"


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_ends_the_input_and_leaves_the_terminal_as_it_was(session, name):
    assert termios.tcgetattr(session.terminal) != session.before
    session.process.send_signal(signal.Signals[name])
    assert session.ends_cleanly()
    assert termios.tcgetattr(session.terminal) == session.before


@pytest.mark.parametrize("form", [b"\x1b[200~%s\x1b[201~", b"%s", b"\x1b[200~%s"])
def test_a_paste_is_one_text_and_keys_work_after_it(session, form):
    assert session.press(form % b"quit\r\nnow\r") == r"<paste quit\nnow\n>"
    assert session.press(b"c") == "<c>"


def test_the_rest_of_a_paste_is_not_left_for_the_shell(session):
    os.write(session.keys, b"\x1b[200~one\r")
    late = threading.Timer(0.2, os.write, (session.keys, b"two\r\x1b[201~three\r"))
    late.start()
    session.process.terminate()
    session.process.communicate(timeout=60)
    late.join()
    os.write(session.keys, b"mark\r")
    assert os.read(session.terminal, 100) == b"mark\n"


@pytest.mark.parametrize("ending", ["pass", "1 / 0"])
@pytest.mark.parametrize(("term", "sent"), [("xterm", b"\x1b[?2004h\x1b[?2004l"), ("dumb", b"")])
def test_a_terminal_is_asked_to_mark_pastes_and_then_to_stop(ending, term, sent):
    script = f"from pipspeak.terminal.keyboard import Keyboard\nwith Keyboard(print): {ending}"
    child = pexpect.spawn(sys.executable, ["-c", script], env=os.environ | {"TERM": term})
    assert child.read().partition(b"Traceback")[0] == sent
    child.close()


def test_ctrl_z_stops_the_marking_of_pastes_and_fg_asks_again(shell):
    shell.sendintr()
    shell.expect_exact("prompt$")
    shell.sendline(f"TERM=xterm {shlex.join(ECHO_KEYS)}")
    shell.expect_exact("\x1b[?2004htyped")
    shell.sendcontrol("z")
    shell.expect(r"\x1b\[\?2004l.*prompt\$")
    shell.sendline("fg")
    shell.expect_exact("\x1b[?2004h")


def test_a_hang_up_ends_the_input(session):
    os.close(session.keys)
    session.keys = None
    assert session.ends_cleanly()


def test_ctrl_z_and_fg_leave_the_terminal_right_each_time(shell):
    for _ in range(2):
        shell.sendcontrol("z")
        shell.expect_exact("prompt$")
        assert not takes_single_keys(shell)
        shell.sendline("fg")
        wait_until(lambda: takes_single_keys(shell), "the terminal's key mode")
        shell.send("c")
        shell.expect_exact("<c>")
    shell.sendintr()
    shell.expect_exact("ended")
    assert not takes_single_keys(shell)


def test_a_suspended_game_can_be_killed(shell):
    shell.sendcontrol("z")
    shell.expect_exact("prompt$")
    shell.sendline("kill %1")
    shell.expect_exact("ended")


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"", ""),
        (b"\xef\xbb\xbfc\x1b[A\r\n\x1b", "<c> <up> <enter> <escape>"),
        (b"quit\x1b[200~", "<q> <u> <i> <t> <unknown>"),
    ],
)
def test_piped_input_is_read_as_keys_to_its_end(data, keys):
    ran = subprocess.run(ECHO_KEYS, input=data, capture_output=True, check=True)
    assert ran.stdout.decode().split() == ["piped", *keys.split(), "ended"]


def test_a_closed_input_has_already_ended():
    ran = subprocess.run(f"{shlex.join(ECHO_KEYS)} <&-", shell=True, capture_output=True)
    assert (ran.stdout, ran.stderr) == (b"piped\nended\n", b"")
