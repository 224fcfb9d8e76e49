"""The page's script, done without a browser: it keeps the parts, the storage and the focus."""

import json
import time
from base64 import b64decode, b64encode

from pipspeak.net.web.connection import SCRIPT
from tests.support.net_server import is_at_rest, wait_for

RECORD, NOTES, MARK = "record ", "notes ", "mark "


class PageWire:
    """`storage` has each value as JSON under its key, and the rest under those prefixes."""

    def __init__(self, served, path="", *, storage=None, lang="en", **options):
        self.served, self.path, self.lang, self.options = served, path, lang, options
        self.storage = {} if storage is None else storage
        self.shown, self.said, self.downloads = {}, [], {}
        self.focus, self.seen, self.heard = "", 0, [0, 0]
        self.connect(loaded=True)

    def connect(self, **hello):
        visit = self.shown.get("visit", {})
        path = visit.get("path", self.path).rstrip("/")
        self.wire = self.served.page_wire(path, **self.options)
        hello |= {"visit": visit.get("id"), "place": visit.get("place"), "lang": self.lang}
        hello |= {"values": self._values(), "seen": self.seen, "heard": self.heard}
        before = len(self.said)
        self.wire.send({"type": "hello", "script": SCRIPT, "messages": True} | hello)
        while (first := self.next()) and first["type"] in ("tasks", "beat"):
            pass
        self.first = first
        return self.said[before:]

    def next(self):
        frame = self.wire.next()
        stored = [self._carry_out(task) for task in (frame or {}).get("tasks", ())]
        if frame and frame["type"] == "tasks":
            self.seen = frame["number"]
        elif frame and frame["type"] == "page":
            self.shown |= frame["show"]
            self.said += [each["text"] for each in frame["say"] if each["text"] and all(stored)]
            self.seen, self.heard = frame["number"], frame["heard"]
            self.focus = frame.get("focus", self.focus)
        elif frame and frame["type"] == "go":
            self.shown["visit"] = {"path": frame["path"], "place": frame["place"]}
        elif frame and frame["type"] == "beat":
            self.wire.send({"type": "beat", "seen": self.seen, "heard": self.heard})
        return frame

    def until(self, condition):
        while not (result := condition()):
            assert self.next(), "The connection closed."
        return result

    def hear(self, text):
        return self.until(lambda: next((line for line in self.said if text in line), None))

    def send(self, **frame):
        """Gives what was said before the server's answer to a ping."""
        before = len(self.said)
        self.wire.send({"at": self.heard[0], "screen": self.shown["screen"]["serial"]} | frame)
        self.sync()
        return self.said[before:]

    def sync(self):
        self.wire.send({"type": "ping"})
        while self.next()["type"] != "pong":
            pass

    @property
    def tab(self):
        return self.served.server.pages.tabs.by_id[self.shown["visit"]["id"]]

    def settle(self):
        """Until its session has nothing left to wait for."""

        def is_idle():
            while not self.wire._inbox.empty():
                self.next()
            return self.served.on_loop(lambda: is_at_rest(self.tab.session))

        wait_for(is_idle)
        self.sync()

    def key(self, *keys):
        return [self.send(type="key", key=key) for key in keys][-1]

    def press(self, *ids, **values):
        for id in ids:
            self.until(lambda id=id: id in self.controls)
            self.focus = id
            said = self.send(type="press", id=id, values=self._fields(values))
        return said

    def fill(self, **values):
        return self.send(type="fill", values=self._fields(values))

    def _fields(self, values):
        """The server passes over a field that is not shown, which would hide a test's mistake."""
        fields = {f"sheet:{name}": value for name, value in values.items()}
        assert fields.keys() <= self.controls.keys()
        return fields

    def start_new_game(self, **more_rules):
        self.press("sheet:menu-new-game", "sheet:more-rules")
        self.fill(**more_rules)
        self.press("sheet:page-back", "sheet:start")

    def move_focus(self, id):
        self.focus = id
        self.wire.send({"type": "focus", "id": id})

    @property
    def controls(self):
        groups = ("offers", "moves", "next", "sheet", "hand", "asking", "more", "table")
        return {each["id"]: each for name in groups for each in self.shown[name]}

    def _values(self):
        values = {}
        for key, text in self.storage.items():
            if not key.startswith((RECORD, NOTES, MARK)):
                values[key] = {"value": json.loads(text), "changed": int(time.time() * 1000)}
        return values

    def _carry_out(self, task):
        """False for a move that another tab has overtaken."""
        facts = {name: fact for name, fact in task.items() if name not in ("do", "ask")}
        answer = getattr(self, f"_do_{task['do']}")(**facts)
        if "ask" not in task:
            return answer is not False
        text = json.dumps({"answer": answer})
        for at in range(0, len(text), 20000):
            piece = {"text": text[at : at + 20000], "last": at + 20000 >= len(text)}
            self.wire.send({"type": "stored", "ask": task["ask"]} | piece)
        return True

    def _do_change(self, key, changes, expected, section=None):
        def changed(value, changes):
            merged = (value if isinstance(value, dict) else {}) | changes
            return {name: each for name, each in merged.items() if each is not None}

        value = json.loads(self.storage.get(key, "{}"))
        if all(value.get(name, "") == old for name, old in expected.items()):
            changes = {section: changed(value.get(section, {}), changes)} if section else changes
            self.storage[key] = json.dumps(changed(value, changes))

    def _do_remove(self, key):
        self.storage.pop(key, None)

    def _do_append(self, id, text, after, mark):
        last = self.storage.get(MARK + id, "") if RECORD + id in self.storage else None
        (writer, count), (last_writer, _, last_count) = mark.split(), (last or "").partition(" ")
        if last == after:
            self.storage[RECORD + id] = self.storage.get(RECORD + id, "") + text
            self.storage[MARK + id] = mark
        elif writer != last_writer or int(count) > int(last_count):
            self.wire.send({"type": "overtaken", "mark": mark})
            return False
        return True

    def _do_note(self, name, lines, afresh):
        self.storage[NOTES + name] = ([] if afresh else self._do_notes(name)) + lines

    def _do_notes(self, name):
        return self.storage.get(NOTES + name, [])

    def _do_list(self):
        records = (each for each in self.storage.items() if each[0].startswith(RECORD))
        return [(key.removeprefix(RECORD), len(text.encode()), 1) for key, text in records]

    def _do_read(self, ids, most):
        texts = {id: self.storage[RECORD + id] for id in ids if RECORD + id in self.storage}
        return {
            id: (text if len(text) <= most else None, self.storage.get(MARK + id, ""))
            for id, text in texts.items()
        }

    def _do_add(self, texts):
        taken = [id for id in texts if RECORD + id in self.storage]
        self.storage |= {RECORD + id: text for id, text in texts.items() if id not in taken}
        return taken

    def _do_delete(self, id):
        self.storage.pop(RECORD + id, None)

    def _do_save(self, name, at, piece, last):
        self.downloads[name] = self.downloads.get(name, b"")[:at] + b64decode(piece)

    def _do_load(self, at, count):
        return len(self.chosen_file), b64encode(self.chosen_file[at : at + count]).decode()

    def _do_fetch(self, name, path, token):
        return self.served.post(path.removeprefix("/club/"), token)[0]
