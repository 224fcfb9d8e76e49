"""A desktop with the real Orca screen reader and a VTE terminal, on a virtual screen."""

import os
import shlex
import subprocess

import pytest

from tests.support.speech_server import SpeechServer
from tests.support.speech_waiting import require, wait_until

_BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"


class OrcaDesktop(SpeechServer):
    """Orca refuses to run twice for one user, so only one of these can be open at a time."""

    def __enter__(self):
        require(
            "orca", "Xvfb", "xdotool", "dbus-daemon", "openbox", "xfce4-terminal", _BUS_LAUNCHER
        )
        # On any desktop. A dead one that nobody has reaped does not count.
        ours = ("--uid", str(os.getuid()), "--runstates", "D,R,S")
        if subprocess.run(["pgrep", *ours, "--exact", "orca"], capture_output=True).stdout:
            pytest.skip("your own Orca is running")
        super().__enter__()
        try:
            self._start_desktop()
        except BaseException:
            self.__exit__()
            raise
        return self

    def open_terminal(self, command):
        before = len(self.spoken())
        self.start(
            *("xfce4-terminal", "--disable-server", "--hide-menubar", "--title=game"),
            f"--command={shlex.join(map(str, command))}",
        )
        # Orca names the window, or now and then only what has the focus in it.
        self.wait_for("", after=before)

    def follow(self, script):
        """Presses each key and waits for its answer. Gives all that was spoken meanwhile."""
        start = len(self.spoken())
        for key, answer in script:
            before = len(self.spoken())
            self.press(key)
            self.wait_for(answer, after=before)
        return [text.strip() for text in self.spoken()[start:]]

    def press(self, key):
        """Keys have xdotool's names: c, Down, Return, space."""
        self._xdotool("key", key).check_returncode()

    def _xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *arguments], env=os.environ | self.private_env, capture_output=True
        )

    def _start_desktop(self):
        number = self.folder / "display"
        with open(number, "w") as file:
            descriptor = file.fileno()
            self.start(
                *("Xvfb", "-displayfd", str(descriptor), "-nolisten", "tcp"),
                # A reset after its first client leaves would drop the others as they connect.
                *("-noreset", "-screen", "0", "1024x768x24"),
                pass_fds=[descriptor],
            )
        self.private_env |= {
            "DISPLAY": ":" + wait_until(lambda: number.read_text().strip(), "Xvfb"),
            "LANG": "C.UTF-8",
            "LC_ALL": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "GIO_USE_VFS": "local",
            "XDG_SESSION_TYPE": "x11",
            "NO_AT_BRIDGE": "0",
            **dict.fromkeys(("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY", "WAYLAND_DISPLAY"), ""),
        }
        bus = self.private_env["DBUS_SESSION_BUS_ADDRESS"]
        self.start("dbus-daemon", "--session", "--nofork", f"--address={bus}")
        self.wait_for_file("bus")
        self.start(_BUS_LAUNCHER, "--launch-immediately")
        wait_until(lambda: list(self.folder.glob("at-spi/bus*")), "the accessibility bus")
        self.start("openbox")
        wait_until(lambda: self._xdotool("get_num_desktops").returncode == 0, "openbox")
        self.start("/usr/bin/python3", "/usr/bin/orca", "--disable", "braille")
        complaints = self.folder / "programs.out"
        wait_until(self.spoken, lambda: f"Orca: {complaints.read_text()[-1000:]}")
