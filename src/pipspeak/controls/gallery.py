"""Each sound with its name."""

from pipspeak.controls.menu import Item
from pipspeak.engine import Side
from pipspeak.narration.message import Cue
from pipspeak.narration.words import Words


def sound_gallery(words: Words) -> list[Item]:
    items = []
    for cue in Cue:
        if cue is Cue.PLAY:
            for side, pan in zip(Side, (-1, 1), strict=True):
                items.append(Item(words.phrase(f"cue-play-{side}"), cue, pan))
        else:
            items.append(Item(words.phrase(f"cue-{cue}"), cue))
    return items
