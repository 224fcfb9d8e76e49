"""A real, private Speech Dispatcher with eSpeak NG. It needs no audio device.

    with SpeechServer() as server:
        subprocess.run(command, env=os.environ | server.env)
        server.wait_for("Your turn")
        assert {utterance.lang for utterance in server.utterances()} == {"en"}

Entering it skips the test where the programs are not installed.
"""

import html
import math
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from array import array
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support.speech_waiting import require, wait_until

CANCEL = "(cancel)"

_MODULE_SETTINGS = Path("/etc/speech-dispatcher/modules/espeak-ng.conf")
_LOGGED = re.compile(
    r"(?P<client>\d+):DATA:\|(?:SET self LANGUAGE (?P<lang>\S+)|(?P<cancel>CANCEL )|\.\r\n)"
    r"|Queueing message \|(?P<text>.*?)\| with priority",
    re.DOTALL | re.IGNORECASE,
)
_PROGRESS = re.compile(
    r"Queueing message \|(?P<text>.*?)\| with priority"
    r"|225-(?P<queued>\d+)\r\n|702-(?P<ended>\d+)\r\n702-\d+\r\n702 END",
    re.DOTALL,
)
_RECORDING_RATE = 8000
_AUDIBLE = 100


class Utterance(NamedTuple):
    text: str
    lang: str


def _kill(process):
    # Each leads a group of its own, which holds its helpers too.
    if process.poll() is None:
        os.killpg(process.pid, 9)
    process.wait()


class SpeechServer:
    _found = "no log starts so", [], {}, None
    _progress = "no log starts so", []

    def __init__(self, *, audio=True):
        self._has_audio = audio

    def __enter__(self):
        require("speech-dispatcher", "pulseaudio")
        if not _MODULE_SETTINGS.exists():
            pytest.skip("not installed: speech-dispatcher-espeak-ng")
        # pytest's own folders are too deep for the path of a socket.
        self.folder = Path(tempfile.mkdtemp(prefix="speech"))
        self.env = {
            "SPEECHD_ADDRESS": f"unix_socket:{self.folder}/speech.sock",
            # While the server is down, a client runs this. See `let_clients_start_it`.
            "SPEECHD_CMD": str(self.folder / "spawn"),
            "PULSE_SERVER": f"unix:{self.folder}/pulse.sock",
            "PULSE_SINK": "cues",
        }
        self.private_env = self.env | {
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "PULSE_SINK": "speech",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus",
        }
        self._processes = []
        self._without_audio = []
        """Where in the log each absence of the audio server starts and ends."""
        try:
            if self._has_audio:
                self.start_audio()
            self.start_speech()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            _kill(process)
        if (spawn := self.folder / "spawn").exists():
            spawn.unlink()
            self._stop_spawned()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self, *command, **options):
        """Run a program in the server's private session, until the server stops."""
        with open(self.folder / "programs.out", "ab") as output:
            process = subprocess.Popen(
                command,
                env=os.environ | self.private_env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **options,
            )
        self._processes.append(process)
        return process

    def wait_for_file(self, name):
        wait_until(
            (self.folder / name).exists,
            lambda: f"{name}: {(self.folder / 'programs.out').read_text(errors='replace')}",
        )

    def log(self):
        return (self.folder / "speech-dispatcher.log").read_bytes().decode(errors="replace")

    def events(self):
        """Every Utterance and CANCEL that the server was sent, in order."""
        # A long log is slow to search, so each call goes on from where the last one stopped.
        log, (searched, events, languages, client) = self.log(), self._found
        if not log.startswith(searched):
            searched, events, languages, client = "", [], {}, None
        end = len(searched)
        for match in _LOGGED.finditer(log, end):
            end = match.end()
            client = match["client"] or client
            if match["lang"]:
                languages[client] = match["lang"]
            elif match["cancel"]:
                events.append(CANCEL)
            elif (text := match["text"]) is not None:
                if text.startswith("<speak>"):
                    text = html.unescape(re.sub("<[^>]*>", "", text))
                events.append(Utterance(text, languages.get(client, "en")))
        self._found = log[:end], events, languages, client
        return list(events)

    def utterances(self):
        return [event for event in self.events() if event != CANCEL]

    def spoken(self):
        return [utterance.text for utterance in self.utterances()]

    def cancels(self):
        return self.events().count(CANCEL)

    def wait_for(self, words, after=0):
        """Wait for an utterance that holds `words`, past the first `after` utterances."""
        wait_until(
            lambda: any(words in text for text in self.spoken()[after:]),
            lambda: f"{words!r} in {self.spoken()[after:]}",
        )

    def heard(self):
        """What was spoken to its end while the audio server ran, in order."""
        texts, heard, text = {}, [], None
        for at, words, queued, ended in self._progress_so_far():
            if words is not None:
                text = words
            elif queued:
                texts[queued] = text
            elif not any(start <= at < end for start, end in self._without_audio):
                heard.append(texts[ended])
        return heard

    def _progress_so_far(self):
        log, (searched, steps) = self.log(), self._progress
        if not log.startswith(searched):
            searched, steps = "", []
        end = len(searched)
        for match in _PROGRESS.finditer(log, end):
            steps.append((match.start(), *match.group("text", "queued", "ended")))
            end = match.end()
        self._progress = log[:end], steps
        return steps

    def record(self, sink):
        """Starts to record "speech" or "cues". Gives a function for the seconds of sound so far."""
        descriptor, path = tempfile.mkstemp(dir=self.folder)
        os.close(descriptor)
        form = ("--raw", "--format=s16le", f"--rate={_RECORDING_RATE}", "--channels=1")
        self.start("parec", f"--device={sink}.monitor", "--latency-msec=50", *form, path)

        def seconds():
            data = Path(path).read_bytes()
            samples = array("h", data[: len(data) // 2 * 2])
            return sum(abs(sample) > _AUDIBLE for sample in samples) / _RECORDING_RATE

        return seconds

    def stop_audio(self):
        _kill(self._audio)
        (self.folder / "pulse.sock").unlink()
        self._without_audio.append([len(self.log()), math.inf])

    def let_clients_start_it(self):
        """As on a desktop. Speech Dispatcher 0.11 aborts when PulseAudio goes, and needs this."""
        settings = (f"{name}={value}" for name, value in self.private_env.items())
        command = shlex.join(["env", *settings, "speech-dispatcher", *self._private_flags()])
        (spawn := self.folder / "spawn").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        spawn.chmod(0o755)

    def _stop_spawned(self):
        with suppress(OSError, ValueError):
            pid = int((self.folder / "speech.pid").read_text())
            if str(self.folder) in Path(f"/proc/{pid}/cmdline").read_text():
                os.kill(pid, 9)

    def _private_flags(self):
        folders = (f"--{kind}-dir={self.folder}" for kind in ("config", "log"))
        return ("--log-level=5", *folders, f"--pid-file={self.folder}/speech.pid")

    def stop_speech(self):
        _kill(self.process)
        for name in ("speech.sock", "speech.pid"):
            (self.folder / name).unlink(missing_ok=True)

    def start_audio(self):
        if self._without_audio:
            self._without_audio[-1][1] = len(self.log())
        sink = "--load=module-null-sink rate=22050 channels=1 norewinds=1 sink_name="
        self._audio = self.start(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            "--disable-shm",
            *(sink + name for name in ("speech", "cues")),
            f"--load=module-native-protocol-unix socket={self.folder}/pulse.sock auth-anonymous=1",
        )
        self.wait_for_file("pulse.sock")

    def start_speech(self):
        (self.folder / "speechd.conf").write_text(
            "LogLevel 5\n"
            f'SocketPath "{self.folder}/speech.sock"\n'
            'AudioOutputMethod "pulse"\n'
            f'AddModule "espeak-ng" "sd_espeak-ng" "{_MODULE_SETTINGS}"\n'
            "DefaultModule espeak-ng\n"
            'DefaultLanguage "en"\n'
        )
        self.process = self.start(
            *("speech-dispatcher", "--run-single", "--timeout=0"),
            "--communication-method=unix_socket",
            f"--socket-path={self.folder}/speech.sock",
            *self._private_flags(),
        )
        self.wait_for_file("speech.sock")
        wait_until(self._answers, "Speech Dispatcher to answer")

    def _answers(self):
        import speechd

        try:
            speechd.SSIPClient("rig", address=self.env["SPEECHD_ADDRESS"], autospawn=False).close()
        except speechd.SSIPCommunicationError:
            return False
        return True
