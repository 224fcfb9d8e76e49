"""Each sound with its name."""

from collections.abc import Iterable

from pipspeak.engine import Side
from pipspeak.narration.message import Cue
from pipspeak.session.screens.menu import Row, named_row
from pipspeak.session.session import Session


def sound_rows(session: Session, cues: Iterable[Cue] = Cue) -> list[Row]:
    rows = []
    for cue in cues:
        if cue is Cue.PLAY:
            for side, pan in zip(Side, (-1, 1), strict=True):
                rows.append(named_row(session, f"cue-play-{side}")._replace(cue=cue, pan=pan))
        else:
            rows.append(named_row(session, f"cue-{cue}")._replace(cue=cue))
    return rows
