"""What a device keeps for one club, and shows with each request."""

import re
from typing import NamedTuple

from pipspeak.engine import PipspeakError
from pipspeak.plain import plain_name
from pipspeak.protocol.club import ENDINGS, DeleteAccount, Request, SignedIn, SignOut
from pipspeak.protocol.fields import Json, field


class Credential(NamedTuple):
    name: str = ""
    token: str = ""
    """Empty while signed out."""
    mark: str = ""
    device: str = ""
    """Random. It lets a school's limit on sign-ups be shared out among its computers."""
    id: str = ""
    """The account's, once its club has told it."""
    fetched: int = 0
    """The number of the last match that was brought here."""
    fetched_name: str = ""
    """That match's. A club that was restored from a backup may give the number to another."""

    def after(self, request: Request, answer: object) -> "Credential":
        if isinstance(answer, SignedIn) and answer.token:
            kept = self if answer.id == self.id else Credential(device=self.device)
            return read_credential(kept._asdict() | answer._asdict())
        if isinstance(answer, PipspeakError):
            return self._replace(token="") if answer.reason in ENDINGS else self
        if isinstance(request, DeleteAccount):
            return Credential(device=self.device)
        return self._replace(token="") if isinstance(request, SignOut) else self


def read_credential(source: Json) -> Credential:
    usual = Credential()._asdict()
    read = Credential(*(field(source, name, type(each), each) for name, each in usual.items()))
    token = read.token.strip().lower()
    is_token = re.fullmatch(r"[0-9a-f]{1,128}", token)
    return read._replace(name=plain_name(read.name), token=token if is_token else "")
