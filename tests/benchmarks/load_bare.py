"""The yardstick: aiohttp passes each message to everyone on the same path, and does no more."""

import asyncio
from collections import defaultdict

from aiohttp import web

tables = defaultdict(list)


async def relay(request):
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    seats = tables[request.path]
    seats.append(socket)
    async for message in socket:
        for seat in seats:
            await seat.send_str(message.data)
    return socket


async def main():
    app = web.Application()
    app.router.add_get("/{table}", relay)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}/", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
