"""Whatever people do with their devices, tabs and tables, and whenever the server restarts."""

import json
import time
from collections import Counter
from functools import partial
from random import Random

import pytest

from pipspeak.engine.outcome import Outcome
from pipspeak.protocol import club
from pipspeak.protocol.abilities import ABILITIES
from pipspeak.protocol.orders import Ask, Order
from pipspeak.table.limits import Rate
from tests.support.club import SHORT, befriend
from tests.support.net_page import RECORD, PageWire
from tests.support.net_server import play_out_at, wait_for

ACCOUNTS, GUEST = ("Ann", "Bob", "Cat"), "Dee"
PLENTY = Rate(10**5, 10**5)
OPTIONS = {"restart_seconds": 0, "messages": PLENTY, "table_changes": PLENTY}


class Terminal:
    def __init__(self, token, seats):
        self._token, self._seats, self.wire = token, seats, None

    def join(self, served, code, **hello):
        window = Terminal(self._token, self._seats)
        window.wire = served.wire(code)
        hello |= {"account": self._token, "token": self._seats.get(code), "can": sorted(ABILITIES)}
        answer = window.wire.hello(**hello)
        if answer.get("token"):
            self._seats[answer["code"]] = answer["token"]
        return window, answer.get("code")

    def leave(self):
        self.wire.send({"type": "leave"})


class Browser:
    def __init__(self, name, credential):
        self.storage = {"settings": json.dumps({"name": name, "pace": 0})}
        if credential:
            self.storage["sign-ins/here"] = json.dumps(credential._asdict())

    def join(self, served, code):
        tab = Tab(served, f"/{code}", storage=self.storage)
        tab.settle(), tab.press("sheet:page-join"), tab.settle()
        return tab, code


class Tab(PageWire):
    def leave(self):
        while self.tab.table_screen:
            self.key("q")


class Evening:
    def __init__(self, serve_club, seed):
        self._serve, self.rng, self.served = serve_club, Random(seed), serve_club(**OPTIONS)
        self.accounts = {name: self.served.player(name) for name in ACCOUNTS}
        befriend(self.accounts["Ann"], self.accounts["Bob"])
        self.devices = {GUEST: [Browser(GUEST, None)]}
        for name, first in self.accounts.items():
            browser = Browser(name, first.elsewhere().client.credential)
            self.devices[name] = [Terminal(first.token, {}), browser]
        self.codes, self.windows, self.cut_tabs, self.tabs = [], {}, [], []
        self.held, self.blocks, self.matches, self.done = set(), set(), [], Counter()

    @property
    def tables(self):
        return self.served.server.tables.by_code

    def members(self, code):
        return self.tables[code].room.seating.members

    def member(self, name, code):
        return next((each for each in self.members(code) if each.name == name), None)

    def any_window(self):
        return self.rng.choice([*self.windows]) if self.windows else None

    def order(self, code, member, ask, **fields):
        table = self.tables[code]
        order = Order(ask, table.room.at, **fields)
        self.served.on_loop(table._send, member, table._recipients.get(member.id), order)

    def arrive(self, name, code, act):
        def recipient():
            member = self.member(name, code) if code in self.tables else None
            return member and self.tables[code]._recipients.get(member.id)

        before = recipient()
        window, code = act()
        if isinstance(window, Tab) and window not in self.tabs:
            self.tabs.append(window)
        if recipient() not in (None, before):
            self.windows[name, code] = window
            self.done["second window"] += before is not None

    # What people do.

    def open(self):
        if len(self.tables) < 2:
            name, table = self.rng.choice(ACCOUNTS), SHORT | {"pace": 0}
            table["players"] = self.rng.choice([2, 2, 3])
            terminal = self.devices[name][0]
            self.arrive(name, "new", lambda: terminal.join(self.served, "new", open=table))
            self.codes += self.tables.keys() - self.codes

    def join(self):
        if self.tables:
            name, code = self.rng.choice(sorted(self.devices)), self.rng.choice(self.codes)
            device = self.rng.choice(self.devices[name])
            self.arrive(name, code, lambda: device.join(self.served, code))

    def cut(self):
        if place := self.any_window():
            window = self.windows.pop(place)
            window.wire.close()
            wait_for(lambda: not self.member(*place).here)
            self._note_cut(place, window)

    def _note_cut(self, place, window):
        if isinstance(window, Tab):
            self.tabs.remove(window)
            self.cut_tabs.append((place, window))

    def come_back(self):
        def connect():
            tab.served = self.served
            tab.connect(lost=True), tab.settle()
            return tab, code

        if self.cut_tabs:
            (name, code), tab = self.cut_tabs.pop(self.rng.randrange(len(self.cut_tabs)))
            self.arrive(name, code, connect)

    def leave(self):
        if place := self.any_window():
            member = self.member(*place)
            self.windows.pop(place).leave()
            wait_for(lambda: member.left)
            self.held.discard(place)

    def lock(self):
        if place := self.any_window():
            self.order(place[1], self.member(*place), self.rng.choice([Ask.LOCK, Ask.UNLOCK]))

    def remove(self):
        if place := self.any_window():
            other = self.rng.choice(self.members(code := place[1]))
            self.order(code, self.member(*place), Ask.REMOVE, who=other.id)
            if other not in self.members(code):
                self.held.discard((other.name, code))

    def invite(self):
        for code in [code for name, code in self.windows if name == "Ann"][:1]:
            self.served.post("invite", self.accounts["Ann"].token, name="Bob", code=code)

    def block(self):
        code = self.rng.choice(self.codes)
        there = [member.name for member in self.members(code) if member.name in ACCOUNTS]
        if len(there) > 1 and not self.blocks:
            blocker, blocked = self.rng.sample(there, 2)
            self.accounts[blocker].ask(club.Relate(blocked, "block"))
            self.blocks.add((blocker, blocked))

    def unblock(self):
        for blocker, blocked in list(self.blocks):
            self.accounts[blocker].ask(club.Relate(blocked, "unblock"))
            self.blocks.remove((blocker, blocked))

    def deal(self):
        if place := self.any_window():
            room = self.tables[code := place[1]].room
            for member in room.seating.connected:
                if not room.unfinished:
                    self.order(code, member, Ask.READY)

    def finish(self):
        for code in self.codes:
            seating = (table := self.tables[code]).room.seating
            here = [each for each in seating.connected if each.seat is not None]
            if table.room.unfinished and here:
                for away in (m for m in seating.members if m.seat is not None and not m.here):
                    for each in here:
                        self.order(code, each, Ask.BOT, who=away.id)
                play_out_at(self.served, table.room)

    def settle(self):
        """Bots may finish a match by themselves."""
        for code in self.codes:
            room = self.tables[code].room
            wait_for(partial(self.served.on_loop, _is_still, room))
            if room.seating.matches > sum(there == code for there, *_ in self.matches):
                self._note_result(code, room)
        self.served.settle()
        for tab in self.tabs:
            tab.settle()

    def _note_result(self, code, room):
        players = [player.name for player in room.finished.match.header.players]
        entrants = room.seating.entrants
        took_part = {players[each.seat] for each in entrants.each if not each.absent}
        outcomes = dict(zip(players, room.finished.outcomes, strict=True))
        self.matches.append((code, entrants.rated, took_part, outcomes))

    def restart(self):
        for place, window in self.windows.items():
            self._note_cut(place, window)
        self.windows, self.tabs = {}, []
        self.served.close()
        self.served = self._serve(port=self.served.port, **OPTIONS)
        for device in self.accounts.values():
            device.served = self.served

    # What must hold.

    def check_seats(self):
        seated = [
            (member.name, code)
            for code in self.tables
            for member in self.members(code)
            if member.seat is not None and not member.left
        ]
        assert {name for name, _ in seated} <= self.devices.keys(), "Someone sits twice."
        for name, code in self.held - set(seated):
            apart = {each for pair in self.blocks if name in pair for each in pair} - {name}
            assert any(self.member(each, code) for each in apart), f"{name} lost a seat."
        for code, table in self.tables.items():
            for blocker, blocked in self.blocks:
                pair = {(blocker, code), (blocked, code)}
                if pair <= set(seated):
                    self._check_block(table.room, self.member(blocker, code), pair)
        self.held = set(seated)
        self.windows = {
            place: window
            for place, window in self.windows.items()
            if (member := self.member(*place)) and member.connected
        }

    def _check_block(self, room, blocker, pair):
        """Two who are apart share a table only in seats that they already had."""
        dealt_in = (
            {(each.name, room.seating.code) for each in room.match.header.players}
            if room.unfinished
            else set()
        )
        assert pair <= self.held | dealt_in
        assert room.unfinished or not blocker.connected

    def check_results(self):
        for code, table in self.tables.items():
            ended = [outcomes for there, _, _, outcomes in self.matches if there == code]
            wins = Counter(name for each in ended for name in each if each[name] is Outcome.WON)
            assert (table.room.seating.tally, table.room.seating.matches) == (wins, len(ended))
        for name, device in self.accounts.items():
            rated = [
                each[name] for _, is_rated, _, each in self.matches if is_rated and name in each
            ]
            place = device.place()
            assert (place[3:] if place else (0, 0)) == (len(rated), rated.count(Outcome.WON))
        for name, devices in self.devices.items():
            front = PageWire(self.served, storage=devices[-1].storage)
            front.settle()
            kept = [text for key, text in front.storage.items() if key.startswith(RECORD)]
            headers = [json.loads(text.partition("\n")[0]) for text in kept]
            own = [each[name] for _, _, took_part, each in self.matches if name in took_part]
            assert Counter(each["outcomes"][each["seat"]] for each in headers) == Counter(own)


def _is_still(room):
    return room.due is None or room.due > time.monotonic()


ACTS = (
    *("open", "lock", "remove", "invite", "unblock", "restart"),
    *("cut", "come_back", "leave", "finish", "block") * 2,
    *("deal",) * 3,
    *("join",) * 7,
)


@pytest.mark.parametrize("seed", [2, 4])
def test_no_seat_is_doubled_or_lost_a_block_holds_and_every_result_agrees(
    serve_club, unhurried_page, seed
):
    evening = Evening(serve_club, seed)
    for act in ("open", *evening.rng.choices(ACTS, k=90), "join", "finish"):
        getattr(evening, act)()
        evening.settle()
        evening.check_seats()
    evening.check_results()
    assert evening.matches
    assert evening.done["second window"]
