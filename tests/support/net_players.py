"""One player's device, in a terminal or on the page, asked the same things by their labels."""

import json

from pipspeak.home.sign_ins import SignIns
from tests.support.at_home import AtHome
from tests.support.club import PASSWORD
from tests.support.net_page import RECORD, PageWire
from tests.support.net_server import is_at_rest, wait_for


class _Player:
    def look(self, *labels):
        """All that this way from the main menu says or shows."""
        self.go_home()
        said, depth = self.choose(*labels), len(self.session.screens)
        rows = getattr(self.session.screens[-1], "rows", ()) if depth > 1 else ()
        words = self.session.preferences.words
        return " ".join([*said, *(words.message(row.label()).text for row in rows)])

    def sign_in(self, name):
        self.enter_club()
        self.choose("Sign in")
        assert f"Signed in as {name}." in self.fill(name=name, password=PASSWORD)

    def sign_out(self):
        self.enter_club()
        self.choose("Account", "Sign out")
        return self.confirm()

    def join(self, invitation):
        self.go_home()
        self.choose("Play with friends", "Join by link")
        return self.fill(text=invitation)

    def move(self):
        view = self.table.view
        if view.moves:
            self.make_move(view)
        elif view.turn is None and not view.winners:
            self.deal()

    @property
    def table(self):
        return next((each for each in self.session.screens if hasattr(each, "seat")), None)


class InTerminal(_Player):
    def __init__(self, served, home, **settings):
        self.served, self.home, self._settings = served, home, settings
        self._open()

    def _open(self):
        self.ear = AtHome(self.home, **self._settings)
        self.session, self.heard = self.ear.session, self.ear.heard

    def reopen(self):
        self.close()
        self._open()

    def close(self):
        self.ear.quit()

    def settle(self):
        self.ear.wait_for(lambda: is_at_rest(self.session))

    def wait_for(self, condition):
        return self.ear.wait_for(condition)

    def _said_by(self, act):
        before = len(self.heard)
        act()
        self.settle()
        return self.heard[before:]

    def key(self, *keys):
        return self._said_by(lambda: self.ear.press(*keys))

    def go_home(self):
        while len(self.session.screens) > 1:
            self.key("escape")

    def choose(self, *labels):
        for label in labels:
            self.ear.find(label)
            said = self.confirm()
        return said

    def confirm(self):
        return self.key("enter")

    def fill(self, **values):
        return self._said_by(lambda: [*map(self.ear.enter, values.values())])

    def set(self, **rows):
        self.ear.set(**{label.capitalize(): value for label, value in rows.items()})

    def enter_club(self):
        self.go_home()
        if "Type the server" in str(self.choose("Club")):
            self.fill(text=self.served.origin)

    def open_table(self, **rows):
        self.choose("Play with friends", "Open a table")
        self.set(**rows)
        self.choose("Anyone")
        self.fill(text=self.served.origin)

    def chat(self, text):
        self.key("/")
        self.fill(text=text)

    def make_move(self, view):
        self.ear.move()

    def deal(self):
        self.key("enter")

    def keep_record(self, name, text):
        (self.home / "games").mkdir(parents=True, exist_ok=True)
        (self.home / "games" / name).write_text(text, "utf-8")

    def keep_sign_in(self, credential):
        key = SignIns(None, None, is_bound=False)._key(self.served.origin)
        self.session.home.store.change(key, {"server": self.served.origin} | credential)


class OnPage(_Player):
    """It needs the `unhurried_page` fixture."""

    def __init__(self, served, _home, **settings):
        self.served, self.storage = served, {"settings": json.dumps({"pace": 0} | settings)}
        self._open()

    def _open(self):
        self.page = PageWire(self.served, storage=self.storage)
        self.heard = self.page.said
        self.settle()

    @property
    def session(self):
        return self.page.tab.session

    def reopen(self):
        self.close()
        self._open()

    def close(self):
        self.page.wire.close()

    def settle(self):
        self.page.settle()

    def wait_for(self, condition):
        return wait_for(lambda: self.page.sync() or condition())

    def _said_by(self, act):
        before = len(self.heard)
        act()
        self.settle()
        return self.heard[before:]

    def key(self, *keys):
        return self._said_by(lambda: self.page.key(*keys))

    def _press(self, id, **values):
        self._pressed = id
        return self._said_by(lambda: self.page.press(id, **values))

    def go_home(self):
        self.page.sync()
        while len(self.session.screens) > 1:
            self.key("escape")

    def choose(self, *labels):
        for label in labels:
            controls = self.page.controls
            said = self._press(
                next(id for id in controls if controls[id]["label"].startswith(label))
            )
        return said

    def confirm(self):
        return self._press(self._pressed)

    def fill(self, **values):
        return self._press(self.page.shown["screen"]["submit"], **values)

    def set(self, **rows):
        values = {id: str(value) for id, value in rows.items()}
        first = {id: values.pop(id) for id in ("game", "players") if id in values}
        self._press("sheet:more-rules", **first)
        self._press("sheet:page-back", **values)
        self._press("sheet:start")

    def enter_club(self):
        self.go_home()
        self.choose("Club")

    def open_table(self, **rows):
        self.choose("Play with friends", "Open a table")
        self.set(**rows)

    def chat(self, text):
        self.page.send(type="chat", key=text, text=text)

    def make_move(self, view):
        self.key("t")
        self._press([*self.page.shown["moves"], *self.page.shown["next"]][0]["id"])

    def deal(self):
        self._press("next:page-deal")

    def keep_record(self, name, text):
        self.storage[RECORD + name] = text

    def keep_sign_in(self, credential):
        self.storage["sign-ins/here"] = json.dumps(credential)
