"""What a server needs from the program around it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue
from pipspeak.narration.words import ENGLISH
from pipspeak.net.server.limits import Limits


class ServerConfig(NamedTuple):
    folder: Path
    cue_path: Callable[[Cue], Path]
    seconds_to_hear: Callable[[str, int], float]
    report: Callable[[PipspeakError], None]
    """Tells whoever runs the server of a fault."""
    lang: str = ENGLISH
    """For a browser that asks for none that we have."""
    public: bool = False
    """Anyone may open a table, and idle ones expire."""
    prefix: int | None = None
    proxied: bool = False
    address: str | None = None
    """The origin for invitations, whatever address their sender came by. A server on loopback
    answers to its host's name too."""
    limits: Limits = Limits()
