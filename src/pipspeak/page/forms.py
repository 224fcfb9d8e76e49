"""Puts what was typed into a sheet's fields, and keeps each refusal beside its own."""

from collections.abc import Mapping, Sequence

from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue, Message
from pipspeak.page.model import PageModel
from pipspeak.protocol.fields import Json
from pipspeak.session.session import Session


class FormFiller:
    def __init__(self, session: Session, model: PageModel) -> None:
        self._session = session
        self._model = model
        self.errors: dict[str, str] = {}
        self._refused: str | None = None
        self._serial = 0

    def fill(self, values: Json) -> bool:
        """False if a field refuses its value. The page keeps the text, and sends it each time."""
        self.errors, self._refused = {}, None
        for id, value in values.items():
            control = self._model.control(id)
            if control and control.input and isinstance(value, str):
                try:
                    if value != control.input.value:
                        control.input.put(value)
                        # A menu takes in the change, and the field itself tells it.
                        with self._session.teller.muted():
                            self._session.screens[-1].resume()
                except PipspeakError as error:
                    if self._refused is None:
                        self._refused = id
                        self._session.refuse(error)
        return self._refused is None

    def follow(self, messages: Sequence[Message]) -> str:
        """The field that these words refuse, if any."""
        model, refusal, self._session.refusal = self._model, self._session.refusal, None
        if model.serial != self._serial:
            self._serial, self.errors = model.serial, {}
        text = " ".join(message.text for message in messages if message.cue is Cue.REFUSED)
        refused, self._refused = self._refused, None
        if not text or not (field := refused or self._blamed(refusal)):
            return ""
        self.errors = {field: text}
        return field

    def _blamed(self, refusal: PipspeakError | None) -> str:
        sheet = self._model.sheet
        fields = [control.id for control in sheet.controls if control.input]
        details = refusal.details if refusal else {}
        nearest = details.get("nearest")
        named = [details.get("field"), *(nearest if isinstance(nearest, Mapping) else ())]
        if sheet.submit:
            named += (sheet.current, *fields)
        return next((f"sheet:{id}" for id in named if id in fields), "")
