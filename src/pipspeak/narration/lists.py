"""An item and its place in a spoken list."""

from pipspeak.narration.words import Words


def in_place(words: Words, item: str, place: int, count: int) -> str:
    """`place` counts from 0. A number at the item's end must not run into it."""
    message = "menu-numbered-item" if item[-1:].isdecimal() else "menu-item"
    return words.phrase(message, item=item, place=place + 1, count=count)
