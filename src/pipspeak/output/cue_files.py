"""Where the sound files are."""

from pathlib import Path

from pipspeak.narration.message import Cue

_PACKAGE = Path(__file__).resolve().parents[1]


def cue_path(cue: Cue) -> Path:
    """The cue's WAV file: in `sounds/cues` in a checkout, and inside the package once installed."""
    checkout = _PACKAGE.parent.parent / "sounds" / "cues"
    in_checkout = _PACKAGE.parent.name == "src" and checkout.is_dir()
    return (checkout if in_checkout else _PACKAGE / "sounds") / f"{cue}.wav"
