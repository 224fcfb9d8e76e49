"""A screen reader on a phone: it walks Chromium's accessibility tree one element at a time."""

from typing import NamedTuple

# A reader stops once on each of these, and not on what they hold.
_STOPS = {"button", "option", "heading", "textbox", "combobox", "checkbox", "link", "image"}
_STOPS |= {"DisclosureTriangle", "cell", "rowheader", "columnheader", "StaticText"}


class Stop(NamedTuple):
    role: str
    name: str
    node: int
    focused: bool


class Finger:
    """Its place follows the page's focus when that moves, and otherwise stays where it is."""

    def __init__(self, tab):
        self.tab, self._devtools = tab, tab.context.new_cdp_session(tab.page)
        self.swipes = self.taps = 0
        self._at = self._focused = None

    def stops(self):
        self.tab.wait_until_still()
        nodes = self._devtools.send("Accessibility.getFullAXTree")["nodes"]
        by_id = {node["nodeId"]: node for node in nodes}

        def walk(node):
            role, name = (node.get(key, {}).get("value", "") for key in ("role", "name"))
            if not node["ignored"] and role in _STOPS and name.strip():
                focused = any(each["name"] == "focused" for each in node.get("properties", ()))
                yield Stop(role, name, node["backendDOMNodeId"], focused)
            else:
                for child in node.get("childIds", ()):
                    yield from walk(by_id[child])

        return list(walk(nodes[0]))

    def place(self, stops):
        """Fails if the element under the finger has gone, and the focus went nowhere."""
        focused = next((stop.node for stop in stops if stop.focused), None)
        if focused != self._focused:
            self._at = self._focused = focused
        return [stop.node for stop in stops].index(self._at)

    def here(self):
        stops = self.stops()
        return stops[self.place(stops)]

    def tap(self, is_wanted):
        """Swipes on to the first such element, and double taps. Gives the number of swipes."""
        stops = self.stops()
        start = self.place(stops)
        swipes = next(count for count, stop in enumerate(stops[start:]) if is_wanted(stop))
        self._at = self._focused = stops[start + swipes].node
        self.swipes, self.taps = self.swipes + swipes, self.taps + 1
        element = self._devtools.send("DOM.resolveNode", {"backendNodeId": self._at})["object"]

        def call(method):
            function = {"functionDeclaration": f"function () {{ this.{method}(); }}"}
            self._devtools.send(
                "Runtime.callFunctionOn", function | {"objectId": element["objectId"]}
            )

        # A new focus may get a frame of its own, which must not be taken for the tap's answer.
        call("focus")
        self.tab.catch_up()
        self.tab.settled(lambda: call("click"))
        return swipes
