"""Messages as the script gets them, without what a screen reader says of the focus by itself."""

from collections.abc import Sequence

from pipspeak.narration.message import Message
from pipspeak.page.model import PageModel
from pipspeak.protocol.fields import Json
from pipspeak.session.screens.menu import Menu


def as_said(messages: Sequence[Message]) -> list[Json]:
    return [message._asdict() for message in messages]


def leave_to_focus(said: list[Json], model: PageModel, focus: str, *, browses: bool) -> None:
    """A reader may drop the focus's words, so only a browsed tile's answer is ever cut short."""
    if not (said and model.top and (control := model.control(focus))):
        return
    name = model.top.words.message(control.label).speech.rstrip(".")
    on_row = focus == f"sheet:{model.sheet.current}" and isinstance(model.top, Menu)
    row = [each.speech for each in model.top.state()] if on_row else []
    for each in said:
        rest = _after_name(each["speech"], name)
        if each["speech"] in row or not (rest or each["cue"]):
            each["live"] = ""
        elif browses and rest != each["speech"]:
            each["live"] = rest


def _after_name(speech: str, name: str) -> str:
    rest = speech.removeprefix(name)
    return rest.lstrip(" .,:،") if name and rest != speech and not rest[:1].isalnum() else speech
