"""Three people play three matches on two real servers, behind real nginx, with real PostgreSQL."""

import json
import re
import time
from collections import Counter
from contextlib import ExitStack
from urllib.request import Request, urlopen

import pytest

from pipspeak.engine import Play
from pipspeak.records.reader import read_record
from pipspeak.session.table.match import BOUNCE_AFTER_DEAL
from tests.club.test_journey import ByEar, enter_club, list_a_table, move_on_page
from tests.net.test_nginx import NGINX, start_nginx
from tests.support.club import PASSWORD
from tests.support.commands import pipspeak
from tests.support.net_browser import Tab, chromium, needs_axe, needs_chromium
from tests.support.net_server import LINK, ServerProcess, wait_for
from tests.support.postgres import needs_postgres
from tests.support.pty_game import QUIET, needs_pty

pytestmark = [
    *(needs_chromium, needs_axe, needs_pty, needs_postgres),
    pytest.mark.skipif(not NGINX, reason="nginx is not installed"),
]
NAMES = ("Sam", "Mo", "Di")


class InTerminal:
    def __init__(self, running, folder, trusting):
        self._running, self._folder, self._trusting = running, folder, trusting
        self.env = trusting | {"PIPSPEAK_HOME": str(folder / "first")}
        self.game = self._launch()

    def _launch(self, *command):
        flags = (*command, *QUIET, "--lang", "en", "--pace", 0)
        return self._running.enter_context(ByEar(*flags, env=self.env))

    def _return(self, *command):
        old, self.game = self.game, self._launch("join", *command)
        self.game.hear("Seated as Sam|Seated: you")
        return old

    def open_again(self, link):
        self._return(link).hear("opened somewhere else")

    def be_cut_off(self):
        self.game.kill()
        self._return()

    def change_device(self, link):
        self.env = self._trusting | {"PIPSPEAK_HOME": str(self._folder / "second")}
        login = ("account", "login", "--server", link[:-20], "--name", "Sam")
        assert pipspeak(*login, keys=f"{PASSWORD}\n", env=self.env).returncode == 0
        self._return().hear("opened somewhere else")

    def press(self, match):
        """A press that comes too soon is refused, and is then simply made again."""
        plays = any(isinstance(move, Play) for move in match.moves)
        # Another key comes first, or the press would be taken for a held key.
        self.game.send("t\r" if match.turn is None else "fr\r" if plays else "t ")
        time.sleep(BOUNCE_AFTER_DEAL)
        self.game.read()

    def heard(self):
        return self.game.read()

    def kept(self):
        return [path.read_text("utf-8") for path in self._folder.glob("second/games/*.jsonl")]


class InBrowser:
    def __init__(self, browser, origin, name):
        self._browser, self._origin, self._name = browser, origin, name
        typed = {"name": name, "new_password": PASSWORD, "again": PASSWORD}
        self.tab = enter_club(browser, origin, "Create an account", **typed)
        self.tab.use("I have kept it")

    def sit(self, link):
        self.tab.go(link)
        self._press_until_seated("sheet:page-join")

    def _press_until_seated(self, control):
        self.tab.use(control)
        self.tab.hear(f"Seated as {self._name}")

    def open_again(self, link):
        old, self.tab = self.tab, Tab(self._browser, link, beside=self.tab)
        assert "You have a seat here" in self.tab.page.inner_text("body")
        self._press_until_seated("sheet:page-join")
        old.hear("opened somewhere else")
        old.page.close()

    def be_cut_off(self):
        before = len(self.tab.spoken)
        self.tab.page.evaluate("socket.close()")
        self.tab.hear("Connected again", before)

    def change_device(self, link):
        typed = {"name": self._name, "password": PASSWORD}
        old, self.tab = self.tab, enter_club(self._browser, self._origin, "Sign in", **typed)
        self.tab.use("sheet:page-back", "Continue")
        self._press_until_seated("sheet:table-0")
        old.hear("opened somewhere else")
        old.context.close()

    def press(self, match):
        if match.turn is None:
            again = '[id="next:page-again"], [id="next:page-deal"]'
            self.tab.page.evaluate("(again) => document.querySelector(again)?.click()", again)
        else:
            move_on_page(self.tab)

    def heard(self):
        return " ".join(self.tab.spoken)

    def kept(self):
        return list(self.tab.stored("texts").values())


def play(path, people, done):
    def step():
        if done(record := read_record(path)):
            return record
        turn = record.match.turn
        for person in people if turn is None else [people[turn]]:
            person.press(record.match)
        return None

    return wait_for(step)


def test_nobody_loses_a_seat_and_every_account_of_each_result_agrees(home, tmp_path, postgres):
    def start(prefix, port=0):
        flags = ("--prefix", prefix, "--proxied", "--database", url)
        servers[prefix] = running.enter_context(ServerProcess(*flags, port=port))

    def kill_and_start():
        servers[prefix := link[-19:-17]].kill()
        start(prefix, servers[prefix].port)

    def record_of(number):
        return next(home.glob(f"tables/*/{link[-19:]}-{number}.jsonl"), None)

    url, servers = postgres.new_database(), {}
    with ExitStack() as running:
        start("10"), start("11")
        origin, _ = start_nginx(running, tmp_path, [*servers.values()])
        browser = running.enter_context(chromium())
        sam = InTerminal(running, tmp_path, {"SSL_CERT_FILE": str(tmp_path / "ca.pem")})
        link = list_a_table(sam.game, origin, players=3, hand=2)
        people = [sam, *(InBrowser(browser, origin, name) for name in NAMES[1:])]
        for person in people[1:]:
            person.sit(link)
        for person in people:
            person.open_again(link)
        sam.game.say("\r", r"Rated match[\s\S]*Round 1")

        winners = []
        for number in (1, 2, 3):
            if number > 1:
                play(record_of(number - 1), people, lambda _, n=number: record_of(n))
            wait_for(lambda n=number: read_record(record_of(n)).entries)
            for person in people:
                if number == 1:
                    person.be_cut_off()
                elif number == 2:
                    person.change_device(link)
            if number == 3:
                before = [len(person.heard()) for person in people]
                kill_and_start()
                for person, since in zip(people, before, strict=True):
                    wait_for(lambda p=person, at=since: "Connected again" in p.heard()[at:])
            record = play(record_of(number), people, lambda record: record.match.winners)
            assert [player.name for player in record.header.players] == list(NAMES)
            winners.append(record.match.winners)

        wins = Counter(seat for each in winners for seat in each)
        for seat, person in enumerate(people):
            told = {name: wins[at] for at, name in enumerate(NAMES) if wins[at]}
            told = {"you" if name == NAMES[seat] else name: count for name, count in told.items()}
            wait_for(lambda p=person, told=told: last_tally(p.heard()) == told)
            wait_for(lambda p=person: len(p.kept()) == 3)
            headers = [json.loads(text.partition("\n")[0]) for text in person.kept()]
            assert {each["seat"] for each in headers} == {seat}
            assert sorted(each["outcomes"] for each in headers) == sorted(
                ["won" if at in each else "lost" for at in range(3)] for each in winners
            )
        wait_for(lambda: "Your rating is" in sam.heard().rpartition("Wins:")[2])
        # A server that starts again reports its finished match again.
        kill_and_start()
        data = json.loads(pipspeak("account", "export", env=sam.env).stdout)
        assert [(each["matches"], each["wins"]) for each in data["ratings"]] == [(3, wins[0])]
        assert f"Your rating is {data['ratings'][0]['rating']}" in sam.heard()
        assert not [fault for person in people[1:] for fault in person.tab.faults]


def last_tally(heard):
    latest = [*re.findall(r"Wins: ([^.]*)\.", heard), ""][-2:][0]
    return {name: int(wins) for name, wins in re.findall(r"(\w+) (\d+)", latest)}


def test_a_page_leaves_its_table_once_one_on_another_server_has_taken_it(tmp_path):
    def open_on(server, name):
        env = {"PIPSPEAK_HOME": str(tmp_path / name)}
        sign_up = ("account", "create", "--server", server.origin, "--name", name)
        assert pipspeak(*sign_up, keys=f"{PASSWORD}\n" * 2, env=env).returncode == 0
        flags = ("--server", server.origin, *QUIET, "--lang", "en")
        game = running.enter_context(ByEar("host", *flags, env=env))
        [kept] = (tmp_path / name / "sign-ins").iterdir()
        return game, game.hear(LINK)[-19:], json.loads(kept.read_bytes())["token"]

    def ask(server, token, path, **fields):
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        data = json.dumps(fields).encode()
        urlopen(Request(f"{server.origin}/club/{path}", data, headers), timeout=10).close()

    with ExitStack() as running:
        flags = ("--proxied", "--database", f"sqlite:///{tmp_path / 'club.sqlite'}")
        here, there = (
            running.enter_context(ServerProcess("--prefix", n, *flags)) for n in (10, 11)
        )
        origin, _ = start_nginx(running, tmp_path, [here, there])
        (di, first, _), (sam, second, token) = open_on(here, "Di"), open_on(there, "Sam")
        mo = InBrowser(running.enter_context(chromium()), origin, "Mo")
        own = next(each for key, each in mo.tab.stored("values").items() if "sign-ins" in key)
        ask(there, token, "relate", name="Mo", how="add")
        ask(there, own["value"]["token"], "relate", name="Sam", how="add")
        mo.sit(f"{origin}/{first}")
        di.hear("Mo joins")
        ask(there, token, "invite", name="Mo", code=second)
        mo.tab.use("offers:club-invitation")
        sam.hear("Mo joins")
        assert "lost the connection" not in di.hear(r"[\s\S]*Mo leaves")
        assert not mo.tab.faults
