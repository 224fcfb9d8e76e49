"""What a device keeps for one club, and shows with each request."""

import re
import secrets
from typing import NamedTuple

from pipspeak.engine import PipspeakError
from pipspeak.protocol.club import ENDINGS, DeleteAccount, Request, SignedIn, SignOut

_TOKEN = re.compile(r"[0-9a-f]{1,128}")


class Credential(NamedTuple):
    name: str = ""
    token: str = ""
    """Empty while signed out."""
    mark: str = ""
    device: str = ""
    """Random. It lets a school's limit on sign-ups be shared out among its computers."""
    fetched: int = 0
    """The number of the last match that was brought here."""

    def ready(self) -> "Credential":
        token = self.token.strip().lower()
        return self._replace(
            token=token if _TOKEN.fullmatch(token) else "",
            device=self.device or secrets.token_hex(8),
        )

    def after(self, request: Request, answer: object) -> "Credential":
        if isinstance(answer, SignedIn) and answer.token:
            fetched = self.fetched if answer.name == self.name else 0
            return Credential(answer.name, answer.token, answer.mark, self.device, fetched).ready()
        if isinstance(answer, PipspeakError):
            return self._replace(token="") if answer.reason in ENDINGS else self
        if isinstance(request, DeleteAccount):
            return Credential(device=self.device)
        return self._replace(token="") if isinstance(request, SignOut) else self
