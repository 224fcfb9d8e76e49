"""The page's script, done without a browser: it keeps the parts, the storage and the focus."""

from pipspeak.net.web.browser import LARGE
from tests.support.net_server import Wire


class PageWire:
    def __init__(self, served, path="", *, storage=None, lang="en", **options):
        self.served, self.path, self.lang, self.options = served, path, lang, options
        self.storage = {} if storage is None else storage
        self.shown, self.said, self.downloads = {}, [], {}
        self.focus, self.seen, self.heard = "", 0, [0, 0]
        self.connect(loaded=True)

    def connect(self, **hello):
        visit = self.shown.get("visit", {})
        path = visit.get("path", self.path).rstrip("/")
        self.wire = Wire(self.served.thread, f"{self.served.origin}{path}/page", **self.options)
        self.served._wires.append(self.wire)
        kept = {key: text for key, text in self.storage.items() if not key.startswith(LARGE)}
        hello |= {"visit": visit.get("id"), "place": visit.get("place"), "lang": self.lang}
        hello |= {"kept": kept, "large": [*self.storage], "seen": self.seen, "heard": self.heard}
        before = len(self.said)
        self.wire.send({"type": "hello", "messages": True} | hello)
        self.first = self.next()
        return self.said[before:]

    def next(self):
        frame = self.wire.next()
        if frame and frame["type"] == "page":
            self.shown |= frame["show"]
            self.said += [each["text"] for each in frame["say"] if each["text"]]
            self.seen, self.heard = frame["number"], frame["heard"]
            self.focus = frame.get("focus", self.focus)
            for task in frame.get("tasks", ()):
                self._carry_out(task)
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

    def key(self, *keys):
        return [self.send(type="key", key=key) for key in keys][-1]

    def press(self, *ids, **values):
        fields = {f"sheet:{name}": value for name, value in values.items()}
        for id in ids:
            self.until(lambda id=id: id in self.controls)
            self.focus = id
            said = self.send(type="press", id=id, values=fields)
        return said

    def fill(self, **values):
        return self.send(type="fill", values={f"sheet:{id}": text for id, text in values.items()})

    def move_focus(self, id):
        self.focus = id
        self.wire.send({"type": "focus", "id": id})

    @property
    def controls(self):
        groups = ("offers", "moves", "next", "sheet", "hand", "asking", "more", "table")
        return {each["id"]: each for name in groups for each in self.shown[name]}

    def _carry_out(self, task):
        if "download" in task:
            self.downloads[task["download"]] = task["text"]
        elif "read" in task:
            for key in filter(self.storage.__contains__, task["read"]):
                text = self.storage[key]
                for at in range(0, len(text) + 1, 16000):
                    part = {"texts": {key: text[at : at + 16000]}, "last": False}
                    self.wire.send({"type": "stored", "id": task["id"]} | part)
            self.wire.send({"type": "stored", "id": task["id"], "texts": {}, "last": True})
        elif task["text"] is None:
            self.storage.pop(task["write"], None)
        else:
            before = self.storage.get(task["write"], "") if "after" in task else ""
            if before.count("\n") == task.get("after", 0):
                self.storage[task["write"]] = before + task["text"]
            else:
                self.wire.send({"type": "gap", "key": task["write"]})
