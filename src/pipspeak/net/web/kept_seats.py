"""The tokens of a browser's seats, under the keys that the first release gave them."""

import json
from contextlib import suppress
from typing import NamedTuple

from pipspeak.net.web.visit import Visit
from pipspeak.plain import name_key

_MOST_KEPT = 100


class KeptSeat(NamedTuple):
    key: str
    code: str
    name: str
    token: str


def kept_seats(page: Visit) -> list[KeptSeat]:
    """A seat comes before a spectator's place."""
    seats = []
    for key, text in sorted(page.browser.kept.items()):
        with suppress(ValueError, RecursionError):
            word, code, _, name = key.split(" ", 3)
            if word == "token" and isinstance(token := json.loads(text), str):
                seats.append(KeptSeat(key, code, name, token))
    return seats


def token_for(page: Visit, code: str, name: str) -> str | None:
    mine = (each for each in kept_seats(page) if each.code == code)
    return next((each.token for each in mine if name_key(each.name) == name_key(name)), None)


def keep_token(page: Visit, code: str, name: str, token: str) -> None:
    seats, prefix = kept_seats(page), str(page.site.config.prefix or "")
    if len(seats) >= _MOST_KEPT:
        for seat in seats:
            if seat.code.startswith(prefix) and seat.code not in page.site.tables.by_code:
                page.browser.write(seat.key, None)
    page.browser.write(f"token {code} false {name.lower()}", json.dumps(token))
