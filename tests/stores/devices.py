"""A computer's home folder and a profile of real Chromium, with windows that are driven alike."""

import io
import json
import os
import re
import tempfile
import zipfile
from functools import cache
from itertools import count
from pathlib import Path
from unittest import mock

from pipspeak.cli.launch import Launch
from pipspeak.controls.table_choice import chosen_by
from pipspeak.engine import PipspeakError
from pipspeak.protocol.credential import Credential
from pipspeak.results.statistics import statistics
from pipspeak.results.summary import Summary
from pipspeak.session.screens.main_menu import MainMenu
from pipspeak.session.table.screen import TableScreen, table_screen
from tests.support.home import save_match
from tests.support.net_browser import Tab
from tests.support.net_server import wait_for
from tests.support.seat import Bench

ANN, CAT = "101", "202"
"""Two accounts' ids."""
_CLUB = "http://127.0.0.1:1"
_FILES = count()

_WATCH = """
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    window.socket = this;
    this.addEventListener("message", ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type === "pong") window.onPong?.();
      window.lastFrame = frame.number ?? window.lastFrame;
      window.visitId = frame.show?.visit?.id ?? window.visitId;
      for (const { text } of frame.say ?? []) (window.texts ??= []).push(text);
    });
  }
};
window.openDatabase = indexedDB.open.bind(indexedDB, "pipspeak");
"""
# The script has done all that it was sent, and the server has heard all that came of it.
_CATCH_UP = """async () => {
  const last = lastFrame;
  await (await import("/static/database.js")).inTurn(() => {});
  await new Promise((resolve) => { onPong = resolve; socket.send('{"type": "ping"}'); });
  return [visitId, last];
}"""
_ROWS = """async ([name, withRows]) => {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const database = await done(openDatabase());
  const table = database.transaction(name).objectStore(name);
  const [keys, rows] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
  database.close();
  if (!withRows) return keys;
  return JSON.stringify(Object.fromEntries(keys.map((key, at) => [key, rows[at]])));
}"""


@cache
def match_text(number, account=None, **options):
    with tempfile.TemporaryDirectory() as folder:
        header, rest = save_match(Path(folder), number, **options).read_text("utf-8").split("\n", 1)
    owned = json.dumps(json.loads(header) | {"account": account}) if account else header
    return f"{owned}\n{rest}"


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return data.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def export_of(*texts, method=zipfile.ZIP_DEFLATED, **entries):
    """Its games are named 1.jsonl, 2.jsonl and so on."""
    games = {f"games/{at}.jsonl": text for at, text in enumerate(texts, 1)}
    return zipped({"pipspeak.json": '{"pipspeak_export": 1}'} | games | entries, method)


class Window:
    def do(self, effect, then=lambda _: None):
        """Runs what `effect` makes of the home, and gives its result or raises its refusal."""

        def done(result):
            outcome.append(result)
            then(result)

        outcome, session = [], self.session
        self.act(lambda: session.request(effect(session.home), done, outcome.append))
        if isinstance(outcome[0], PipspeakError):
            raise outcome[0]
        return outcome[0]

    def told(self, act, *arguments):
        before = len(self.heard)
        act(*arguments)
        return " ".join(self.heard[before:])

    @property
    def table(self):
        return next((each for each in self.session.screens if isinstance(each, TableScreen)), None)

    @property
    def game(self):
        return self.driver.table.journal.path.name

    @property
    def can_play(self):
        return bool(self.table and self.table.view and not self.table.view.winners)

    def go_to_menu(self):
        if len(self.session.screens) > 1:
            self.act(lambda: self.session.close(self.session.screens[1]))

    def start(self, seed=1, limit=30):
        chosen = chosen_by({"seed": seed, "limit": limit, "bots": ("easy",)}, {})
        return self._sit(lambda home: home.games.start(chosen))

    def resume(self, game):
        return self._sit(lambda home: home.games.resume(game))

    def _sit(self, effect):
        self.go_to_menu()
        self.do(effect, lambda seated: self.session.push(table_screen(self.session, seated)))
        return self.game

    def move(self):
        """Plays the first tile that fits, or else draws, passes or deals. Gives what was said."""
        if not self.table.view.moves:
            return self.told(self.press, "Enter")
        if "Nothing fits" in self.told(self.press, "f"):
            return self.told(self.press, "Space")
        self.press("r")
        return self.told(self.press, "Enter")

    def finish(self):
        while self.can_play:
            self.move()

    def games(self, **options):
        return self.do(lambda home: home.library.every_game(**options)).games

    def tally(self):
        """Wins, and matches."""
        tally = statistics(each for each in self.games() if isinstance(each, Summary)).tally
        return tally.wins, tally.matches

    def add(self, *texts, **named):
        named |= {f"{next(_FILES)}.jsonl": text for text in texts}
        return self.do(
            lambda home: home.store.add_records({k: v.encode() for k, v in named.items()})
        )

    def save_settings(self, section=None, **changes):
        self.do(lambda home: home.save_settings(changes, section))

    def settings(self):
        return self.session.home.store.read_settings()[0]

    def sign_in(self, account):
        """As a club's answer does. With no account, it signs out."""

        def change():
            before = sign_ins.at(_CLUB)
            signed_in = Credential("Ann", f"abcdef{account}", id=account)
            sign_ins.change(_CLUB, before, signed_in if account else before._replace(token=""))

        sign_ins = self.session.home.sign_ins
        self.act(change)
        self.device.catch_up(lambda each: each.session.home.sign_ins.accounts() == {account} - {""})

    def import_(self, data):
        """From the menu. Gives what was said once the file was chosen."""
        self.go_to_menu()
        self.choose("menu-transfer", "transfer-import")
        return self.told(self.give_file, data)


class Computer:
    def __init__(self, folder):
        self.folder, self.home, self.windows = folder, folder / "home", []
        folder.mkdir()

    def open(self):
        self.windows.append(Terminal(self))
        return self.windows[-1]

    def records(self):
        return {path.name: path.read_text("utf-8") for path in self.home.glob("games/*.jsonl")}

    def catch_up(self, has_followed):
        assert all(map(has_followed, self.windows))

    def close(self):
        for window in list(self.windows):
            window.kill()


class Terminal(Window):
    def __init__(self, device):
        with mock.patch.dict(os.environ, PIPSPEAK_HOME=str(device.home)):
            launch = Launch()
            launch.take_flags({"pace": 0})
            self.driver = Bench(home=launch.home)
        self.device, self.session = device, self.driver.session
        self.driver.open(MainMenu(self.session, first_time=False, has_saved_game=False))

    @property
    def heard(self):
        return [message.text for message in self.driver.messages if message.text]

    @property
    def spoken(self):
        return self.heard

    def all_spoken(self):
        return self.heard

    def act(self, act):
        act()
        self.driver.run()

    def press(self, key):
        self.driver.lines(key.lower())

    def choose(self, *ids):
        for id in ids:
            menu = self.session.screens[-1]
            menu.place = [row.id for row in menu.rows].index(id)
            self.press("enter")

    def type(self, text):
        self.session.paste(str(text), self.driver.now)
        self.session.teller.take()
        self.press("enter")

    def give_file(self, data):
        (path := self.device.folder / "carried.zip").write_bytes(data)
        self.type(path)

    def export(self):
        self.go_to_menu()
        self.choose("menu-transfer", "transfer-export")
        self.type(path := self.device.folder / f"export-{next(_FILES)}.zip")
        return path.read_bytes()

    def kill(self):
        """The system closes a dead program's file, and writes nothing for it."""
        if self.driver.table:
            self.driver.table.journal._file.close()
        self.device.windows.remove(self)


class Profile:
    def __init__(self, browser, served, *, script="", old=None):
        """`old` is what localStorage holds at first, as texts."""
        self.browser, self.served, self.windows, self._tabs = browser, served, [], []
        # A tab with none of the page's script, which sees the storage as it really is.
        self.spare = _Blank(browser, f"{served.origin}/manifest.json", script=_WATCH + script)
        if old:
            self.spare.page.evaluate("(items) => Object.assign(localStorage, items)", old)

    def open(self, path="/"):
        self._tabs.append(Tab(self.browser, self.served.origin + path, beside=self.spare))
        self.windows.append(Page(self, self._tabs[-1]))
        return self.windows[-1]

    def rows(self, table):
        return json.loads(self.spare.page.evaluate(_ROWS, [table, True]))

    def keys(self, table):
        return self.spare.page.evaluate(_ROWS, [table, False])

    def records(self):
        return self.rows("texts")

    def old_items(self):
        return self.spare.page.evaluate("({ ...localStorage })")

    def catch_up(self, has_followed):
        wait_for(lambda: all(map(has_followed, self.windows)))

    def close(self):
        if not self.spare.page.is_closed():
            self.spare.context.close()
        self.windows = []
        assert not [fault for tab in self._tabs for fault in tab.faults]


class _Blank(Tab):
    def go(self, url):
        self.page.goto(url)


class Page(Window):
    def __init__(self, device, tab):
        self.device, self.tab, self.page = device, tab, tab.page
        self.settle()
        self.session.preferences.values["pace"] = 0

    @property
    def heard(self):
        """All that the server sent to be told, with what the page leaves to the focus."""
        return self.page.evaluate("window.texts ?? []")

    @property
    def spoken(self):
        return self.tab.spoken

    def all_spoken(self):
        """With any words that wait for the focus to move."""
        return self.page.evaluate("new Promise((ok) => setTimeout(() => ok(spoken), 200))")

    def settle(self):
        def is_still(id, last_frame):
            self.driver = driver = self.device.served.server.pages.tabs.by_id[id]
            self.session, view = driver.session, driver.table_screen and driver.table_screen.view
            bot_moves = view and view.turn is not None and not view.moves
            is_busy = bot_moves or driver.session.jobs._unfinished or driver.browser._asked
            return not is_busy and driver._unheard.sent == last_frame

        wait_for(lambda: self.device.served.on_loop(is_still, *self.page.evaluate(_CATCH_UP)))

    def act(self, act):
        self.device.served.on_loop(lambda: (act(), self.driver.wake()))
        self.settle()

    def press(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def choose(self, *ids):
        for id in ids:
            self.tab.use(f"sheet:{id}")
            self.settle()

    def pick_file(self, data):
        file = {"name": "carried.zip", "mimeType": "application/zip", "buffer": data}
        self.tab.control("sheet:text").set_input_files(file)

    def give_file(self, data):
        self.pick_file(data)
        self.tab.use("OK")
        self.settle()

    def download(self, *ids):
        with self.page.expect_download() as download:
            self.choose(*ids)
        return Path(download.value.path()).read_bytes()

    def export(self):
        self.go_to_menu()
        return self.download("menu-transfer", "transfer-export")

    def kill(self):
        self.page.close()
        self.device.windows.remove(self)


def own_tiles_told(said):
    found = re.findall(r"You (?:play|lead) (\d+)[/ ](\d+)", said)
    return [f"{min(pips)}/{max(pips)}" for pips in found]
