"""Runs `pipspeak`, and writes every frame that its server sends to the file in FRAMES."""

import os

from aiohttp import web

from pipspeak.cli.main import main

_send_frame = web.WebSocketResponse.send_frame


async def send_frame(self, data, *rest):
    if not hasattr(self, "name"):
        self.name = os.urandom(4).hex().encode()
    with open(os.environ["FRAMES"], "ab") as log:
        log.write(self.name + b" " + data + b"\n")
    await _send_frame(self, data, *rest)


if __name__ == "__main__":
    web.WebSocketResponse.send_frame = send_frame
    raise SystemExit(main())
