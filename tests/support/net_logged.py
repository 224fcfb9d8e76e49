"""Runs `pipspeak`, and writes every frame that its server sends to the file in FRAMES.

The file in RECEIPTS gets each player's name, with how far they have confirmed hearing.
"""

import os

from aiohttp import web

from pipspeak.cli.main import main
from pipspeak.table.room import Room

_send_frame, _note_heard = web.WebSocketResponse.send_frame, Room.note_heard


async def send_frame(self, data, *rest):
    if not hasattr(self, "name"):
        self.name = os.urandom(4).hex().encode()
    with open(os.environ["FRAMES"], "ab") as log:
        log.write(self.name + b" " + data + b"\n")
    await _send_frame(self, data, *rest)


def note_heard(self, member, *place):
    _note_heard(self, member, *place)
    with open(os.environ["RECEIPTS"], "a", encoding="utf-8") as log:
        log.write(f"{member.name} {member.heard}\n")


if __name__ == "__main__":
    web.WebSocketResponse.send_frame, Room.note_heard = send_frame, note_heard
    raise SystemExit(main())
