"""A server with a club in this process, and players who each have a home folder."""

from itertools import count

import aiohttp
import pytest
from argon2 import PasswordHasher

from pipspeak.club.database import Database, read_url
from pipspeak.club.secrets import Hasher
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError
from pipspeak.folder.store import Folder
from pipspeak.home.home import Home
from pipspeak.net.client.club import ClubClient
from pipspeak.net.club.club import Club
from pipspeak.net.club.limits import ClubLimits
from pipspeak.net.club.routes import add_club
from pipspeak.protocol import club
from pipspeak.protocol.codes import is_private
from pipspeak.session.tasks import run_now
from tests.support.net_server import Ear, Served, play_until

PASSWORD = "correct horse"
CHEAP = Hasher(PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
SHORT = {"rules": {"limit": 1}}
"""A table whose match is one round."""
_DEVICES = count()


class ServedClub(Served):
    def __init__(self, thread, folder, url, *, hasher=CHEAP, **options):
        own = {name: options.pop(name) for name in ClubLimits._fields if name in options}
        self._opening = Database(read_url(url)), folder, ClubLimits(**own), hasher
        super().__init__(thread, folder, **options)

    def prepare(self, config):
        self.club = self.on_loop(Club, *self._opening)
        add_club(self.server, self.club, config)
        self.thread.run(self.club.open())

    def settle(self):
        """All that has happened is now in the database, and all that is there has been heard."""
        self.thread.run(self.club.exchange.once())

    def device(self):
        return Device(self, self.folder.parent / f"device-{next(_DEVICES)}")

    def player(self, name):
        device = self.device()
        device.recovery = device.ask(club.SignUp(name, PASSWORD)).recovery
        return device

    def post(self, path, token=None, address=None, headers=(), **fields):
        """The status and the JSON of a route's answer."""

        async def post():
            sent = {"Authorization": token and f"Bearer {token}", "X-Forwarded-For": address}
            sent = {name: value for name, value in sent.items() if value} | dict(headers)
            async with aiohttp.request(
                "POST", f"{self.origin}/club/{path}", json=fields, headers=sent
            ) as response:
                return response.status, await response.json()

        return self.thread.run(post())

    def close(self):
        super().close()
        self.thread.run(self.club.close())


class _OnServersLoop:
    """A device's way to a club, with no thread of its own to close."""

    own_origin = None
    is_private = staticmethod(is_private)

    def __init__(self, thread):
        self._thread = thread

    async def ask(self, origin, request, credential):
        return self._thread.run(ClubClient(origin).ask(request, credential))

    async def save_own_data(self, origin, credential):
        return self._thread.run(ClubClient(origin).own_data(credential))


class Device:
    def __init__(self, served, home):
        self.served, self.home = served, home
        self.kept = Home(Folder(home), Preferences(), lambda: _OnServersLoop(served.thread))
        self.client = self.kept.club
        self.client.origin = served.origin

    @property
    def token(self):
        return self.client.credential.token

    def ask(self, request):
        return run_now(self.client.ask(request))

    def refusal(self, request):
        with pytest.raises(PipspeakError) as raised:
            self.ask(request)
        return raised.value.reason

    def elsewhere(self):
        """The same player, signed in on another device."""
        device = self.served.device()
        device.ask(club.SignIn(self.client.credential.name, PASSWORD))
        return device

    def open(self, listed=False, lang="en", **table):
        wire = self.served.wire("new")
        return Ear(wire, lang, account=self.token, listed=listed, open={"pace": 0} | table)

    def join(self, code, **hello):
        return self.served.join(code, "Anyone", account=self.token, **hello)

    def place(self):
        self.served.settle()
        return self.ask(club.ReadLadder("line")).own

    def tables(self):
        return self.ask(club.ListTables()).tables


def befriend(one, other):
    one.ask(club.Relate(other.client.credential.name, "add"))
    other.ask(club.Relate(one.client.credential.name, "add"))


def start_match(master, *others, **table):
    first = master.open(**{"players": 1 + len(others)} | SHORT | table)
    ears = [first, *(other.join(first.code) for other in others)]
    first.catch_up()
    first.press("enter")
    for ear in ears:
        ear.until("Round 1")
    return ears


def finish(ears):
    play_until(ears, lambda view: view.winners)
    return ears[0].view.winners
