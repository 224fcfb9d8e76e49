"""Tables that the player has saved under a name, and those that come with the game."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path

from pipspeak.controls.table_choice import SHIPPED_TABLES, Chosen
from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.home.last_table import read_table, table_to_keep
from pipspeak.home.store import Store
from pipspeak.narration.words import languages, words_for
from pipspeak.plain import LONGEST_NAME, name_key, plain_name
from pipspeak.protocol.fields import Json, field
from pipspeak.session.solo_effects import OwnTables

_KEY = "saved-tables"
# A browser sends them all with each hello, which has a limit.
_MOST = 30


class SavedTables:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def own(self) -> OwnTables:
        try:
            return read_tables(self._written(), self._store.locate(_KEY))
        except PipspeakError as error:
            return OwnTables({}, [error])

    async def find(self, name: str) -> Chosen:
        """The player's own comes before a shipped one, which has a name in each language."""
        own, problems = await self.own()
        if (known := _alike(name, own)) is not None:
            return own[known]
        if damaged := [e for e in problems if _alike(name, {str(e.details.get("name")): e})]:
            raise damaged[0]
        for id, chosen in SHIPPED_TABLES.items():
            if _alike(name, {words_for(lang).phrase(f"table-{id}"): id for lang in languages()}):
                return dict(chosen)
        # If the whole file cannot be read, the table may well be in it.
        if unread := [each for each in problems if "name" not in each.details]:
            raise unread[0]
        raise PipspeakError("unknown-table", value=name, allowed=tuple(own | SHIPPED_TABLES))

    async def save(self, name: str, chosen: Chosen) -> None:
        """It replaces one whose name sounds the same."""
        old = _alike(name, written := self._written())
        if old is None and len(written) >= _MOST:
            raise PipspeakError("too-many-saved-tables", most=_MOST)
        self._change({old or name: None} | {name: table_to_keep(chosen)})

    async def delete(self, name: str) -> None:
        self._change({each: None for each in self._written() if name_key(each) == name_key(name)})

    async def add(self, tables: Mapping[str, Chosen]) -> None:
        """Replaces nothing. Another table with a name that is in use gets a number."""
        for name, chosen in tables.items():
            own, written = (await self.own()).tables, self._written()
            for number in count(1):
                numbered = f"{name[: LONGEST_NAME - 3]} {number}" if number > 1 else name
                if _alike(numbered, written) is None:
                    await self.save(numbered, chosen)
                    break
                if own.get(_alike(numbered, own) or "") == chosen:
                    break

    def _written(self) -> Json:
        path = self._store.locate(_KEY)
        try:
            return self._store.read(_KEY)
        except MalformedError:
            raise PipspeakError("saved-tables-damaged", path=path) from None
        except OSError as error:
            raise PipspeakError("unreadable", path=path, cause=error) from error

    def _change(self, changes: Json) -> None:
        try:
            self._store.change(_KEY, changes)
        except OSError as error:
            raise PipspeakError("unwritable", path=self._store.locate(_KEY), cause=error) from error


def read_tables(written: Json, path: Path) -> OwnTables:
    """One that cannot be played is named, and costs no other."""
    tables, problems = {}, []
    for name in sorted(filter(name_key, written), key=name_key):
        try:
            tables[plain_name(name)] = read_table(field(written, name, dict))
        except PipspeakError as error:
            problems.append(PipspeakError("saved-table-damaged", name=name, path=path, cause=error))
    return OwnTables(tables, problems)


def _alike(name: str, among: Mapping[str, object]) -> str | None:
    return next((each for each in among if name_key(each) == name_key(name)), None)
