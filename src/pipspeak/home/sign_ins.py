"""The device's sign-in at each club."""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from urllib.parse import urlsplit

from pipspeak.engine import PipspeakError
from pipspeak.home.store import FAILURES, Store
from pipspeak.protocol.codes import read_origin
from pipspeak.protocol.credential import Credential, read_credential
from pipspeak.protocol.fields import field
from pipspeak.records.errors import RecordError

_PREFIX = "sign-ins/"


class SignIns:
    def __init__(
        self, store: Store, report: Callable[[PipspeakError], None], *, is_bound: bool
    ) -> None:
        """A store that `is_bound` to one server has one sign-in, whatever that server is called."""
        self._store, self._report, self._is_bound = store, report, is_bound
        self._device = secrets.token_hex(8)
        self._unkept: dict[str, Credential] = {}
        """What the store refused holds for as long as the program runs."""
        self._named_as_damaged: set[str] = set()

    def at(self, origin: str) -> Credential:
        """A token goes only to the scheme, host and port that gave it."""
        key, kept = self._key(origin), Credential()
        try:
            kept = self._read(key)[1]
        except FAILURES as error:
            if key not in self._named_as_damaged:
                self._named_as_damaged.add(key)
                self._report(RecordError("sign-in-damaged", self._store.locate(key), cause=error))
        return kept._replace(device=kept.device or self._device)

    def change(self, origin: str, before: Credential, after: Credential) -> None:
        """Only a new sign-in overrules another window's signing in or out since `before`."""
        key, is_new = self._key(origin), after.token not in ("", before.token)
        if after == before or not (is_new or self.at(origin).token == before.token):
            return
        fields = {"pipspeak_sign_in": 1, "server": origin, **after._asdict()}
        is_sure = is_new or key in self._unkept
        try:
            self._store.change(key, fields, None if is_sure else {"token": before.token})
            self._unkept.pop(key, None)
        except FAILURES as error:
            self._unkept[key] = after
            with suppress(*FAILURES):
                # The old token must not stay, and even a full disk can drop a file.
                if after.token != before.token:
                    self._store.remove(key)
                if not after.token:
                    return
            self._report(RecordError("sign-in-not-kept", self._store.locate(key), cause=error))

    def accounts(self) -> set[str]:
        """The ids of those that are signed in."""
        kept = [*(each for _, each in self._every()), *self._unkept.values()]
        return {each.id for each in kept if each.token}

    def latest_server(self) -> str | None:
        servers = sorted(self._every(), key=lambda each: not each[1].token)
        return next((origin for origin, _ in servers if origin), None)

    def _every(self) -> Iterator[tuple[str, Credential]]:
        for key in self._store.keys(_PREFIX):
            with suppress(*FAILURES):
                yield self._read(key)

    def _read(self, key: str) -> tuple[str, Credential]:
        if key in self._unkept:
            return "", self._unkept[key]
        if not (kept := self._store.read(key)) or self._is_bound:
            return "", read_credential(kept)
        if self._key(origin := read_origin(field(kept, "server", str), "server")) != key:
            raise PipspeakError("bad-field", name="server")
        return origin, read_credential(kept)

    def _key(self, origin: str) -> str:
        if self._is_bound:
            return f"{_PREFIX}here"
        parts = urlsplit(origin)
        port = parts.port or (443 if parts.scheme == "https" else 80)
        whole = f"{parts.scheme} {parts.hostname} {port}".encode("utf-8", "replace")
        return _PREFIX + hashlib.sha256(whole).hexdigest()[:16]
