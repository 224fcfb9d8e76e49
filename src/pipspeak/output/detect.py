"""Cheap looks at the machine: who is listening, and what could speak."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress

SPEAKUP_SYNTH = "/sys/accessibility/speakup/synth"

_TERMINAL_READERS = {
    "orca": "Orca",
    "fenrir": "Fenrir",
    "narrator.exe": "Narrator",
    "voiceover": "VoiceOver",
}
BRIDGED_READERS = {
    "nvda.exe": "NVDA",
    "nvda_uiaccess.exe": "NVDA",
    "nvda_nouiaccess.exe": "NVDA",
    "jfw.exe": "JAWS",
}


def over_ssh() -> bool:
    return any(os.environ.get(name) for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"))


def terminal_reader() -> str | None:
    """The running screen reader that reads the terminal by itself. May start a process."""
    if _speakup_is_on():
        return "Speakup"
    return next(filter(None, map(_TERMINAL_READERS.get, _process_names())), None)


def reader_may_run(name: str | None = None) -> bool:
    """Whether NVDA or JAWS, or the one so named, is worth trying and waiting for."""
    names = {name} if name else set(BRIDGED_READERS.values())
    if sys.platform == "win32":
        return not names.isdisjoint(map(BRIDGED_READERS.get, _process_names()))
    return any(backend_is_loaded(name.lower()) for name in names)


def reader_process_runs() -> bool:
    return sys.platform == "win32" and reader_may_run()


def screen_reader_runs() -> bool:
    """Whether what is printed will be read aloud."""
    return reader_process_runs() or terminal_reader() is not None


def on_wine() -> bool:
    if sys.platform == "win32":
        import ctypes

        return hasattr(ctypes.windll.ntdll, "wine_get_version")
    return False


def voice_may_work() -> bool:
    from shutil import which

    return bool(
        sys.platform in ("win32", "darwin")
        or backend_is_loaded("sapi5")
        or os.environ.get("SPEECHD_ADDRESS")
        or which("speech-dispatcher")
    )


def backend_is_loaded(name: str) -> bool:
    return f"accessible_output2.outputs.{name}" in sys.modules


def _speakup_is_on() -> bool:
    try:
        with open(SPEAKUP_SYNTH, "rb") as synth:
            return synth.read().strip() != b"none"
    except OSError:
        return False


if sys.platform == "win32":

    def _program_paths() -> Iterator[tuple[int, str, str]]:
        """Each process's id, its file's name in lower case, and its path."""
        import psutil

        # Not `process_iter`, which keeps a dead program's path when its id is used again.
        for pid in psutil.pids():
            with suppress(psutil.Error, OSError, IndexError):
                process = psutil.Process(pid)
                # Wine 8 lacks the system call behind `exe`.
                path = process.cmdline()[0] if on_wine() else process.exe()
                yield pid, os.path.basename(path).lower(), path

    def running_programs() -> dict[str, str]:
        """Each program's path, by its file's name in lower case."""
        return {name: path for _, name, path in _program_paths()}

    def reader_process_ids(reader: str) -> list[int]:
        return [pid for pid, name, _ in _program_paths() if BRIDGED_READERS.get(name) == reader]

    _process_names = running_programs

elif sys.platform == "darwin":

    def _process_names() -> Iterator[str]:
        import subprocess

        command = ["/bin/ps", "-xco", "comm="]
        try:
            listing = subprocess.run(command, capture_output=True, timeout=2, check=False).stdout
        except (OSError, subprocess.TimeoutExpired):
            return
        yield from listing.decode(errors="replace").lower().splitlines()

else:

    def _process_names() -> Iterator[str]:
        """This user's live processes: the Orca of the login screen reads no terminal of ours."""
        try:
            pids = [name for name in os.listdir("/proc") if name.isdigit()]
        except OSError:
            return
        for pid in pids:
            try:
                with open(f"/proc/{pid}/stat", "rb", buffering=0) as stat:
                    mine = os.fstat(stat.fileno()).st_uid == os.getuid()
                    name, _, rest = stat.read(128).partition(b"(")[2].rpartition(b") ")
            except OSError:
                continue
            if not mine or rest.startswith(b"Z"):
                continue
            if name != b"orca" or _shares_our_desktop(pid):
                yield name.decode(errors="replace").lower()

    def _shares_our_desktop(pid: str) -> bool:
        """Nor does the desktop's Orca read a text console, or another desktop."""
        try:
            with open(f"/proc/{pid}/environ", "rb") as file:
                pairs = (entry.partition(b"=") for entry in file.read().split(b"\0"))
                theirs = _displays({name: value for name, _, value in pairs})
        except OSError:
            return True
        return not theirs or not theirs.isdisjoint(_displays(os.environb))

    def _displays(environment: Mapping[bytes, bytes]) -> set[bytes]:
        named = (environment.get(name) for name in (b"DISPLAY", b"WAYLAND_DISPLAY"))
        return {display.removesuffix(b".0") for display in named if display}
