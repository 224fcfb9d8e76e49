"""A real, private Speech Dispatcher with eSpeak NG. It needs no audio device.

    with SpeechServer() as server:
        subprocess.run(command, env=os.environ | server.env)
        server.wait_for("Your turn")
        assert {utterance.lang for utterance in server.utterances()} == {"en"}

Entering it skips the test where the programs are not installed.
"""

import html
import os
import re
import shutil
import subprocess
import tempfile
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


class Utterance(NamedTuple):
    text: str
    lang: str


class SpeechServer:
    def __init__(self, *, audio=True):
        self._has_audio = audio

    def __enter__(self):
        require("speech-dispatcher", "pulseaudio")
        if not _MODULE_SETTINGS.exists():
            pytest.skip("not installed: speech-dispatcher-espeak-ng")
        # pytest's own folders are too deep for the path of a socket.
        self.folder = Path(tempfile.mkdtemp(prefix="speech"))
        self.env = {"SPEECHD_ADDRESS": f"unix_socket:{self.folder}/speech.sock"}
        self.private_env = self.env | {
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "PULSE_SERVER": f"unix:{self.folder}/pulse.sock",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus",
        }
        self._processes = []
        try:
            if self._has_audio:
                self._start_audio()
            self.process = self._start_speech()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            # Each leads a group of its own, which holds its helpers too.
            if process.poll() is None:
                os.killpg(process.pid, 9)
            process.wait()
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
        events, languages, client = [], {}, None
        for match in _LOGGED.finditer(self.log()):
            client = match["client"] or client
            if match["lang"]:
                languages[client] = match["lang"]
            elif match["cancel"]:
                events.append(CANCEL)
            elif (text := match["text"]) is not None:
                if text.startswith("<speak>"):
                    text = html.unescape(re.sub("<[^>]*>", "", text))
                events.append(Utterance(text, languages.get(client, "en")))
        return events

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

    def _start_audio(self):
        self.start(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            "--disable-shm",
            f"--load=module-native-protocol-unix socket={self.folder}/pulse.sock auth-anonymous=1",
            "--load=module-null-sink sink_name=null rate=22050 channels=1 norewinds=1",
        )
        self.wait_for_file("pulse.sock")

    def _start_speech(self):
        (self.folder / "speechd.conf").write_text(
            "LogLevel 5\n"
            'AudioOutputMethod "pulse"\n'
            f'AddModule "espeak-ng" "sd_espeak-ng" "{_MODULE_SETTINGS}"\n'
            "DefaultModule espeak-ng\n"
            'DefaultLanguage "en"\n'
        )
        process = self.start(
            *("speech-dispatcher", "--run-single", "--timeout=0", "--log-level=5"),
            "--communication-method=unix_socket",
            f"--socket-path={self.folder}/speech.sock",
            f"--config-dir={self.folder}",
            f"--log-dir={self.folder}",
            f"--pid-file={self.folder}/speech.pid",
        )
        self.wait_for_file("speech.sock")
        wait_until(self._answers, "Speech Dispatcher to answer")
        return process

    def _answers(self):
        import speechd

        try:
            speechd.SSIPClient("rig", address=self.env["SPEECHD_ADDRESS"], autospawn=False).close()
        except speechd.SSIPCommunicationError:
            return False
        return True
