"""Takes a picture of every screen of the page, to be looked at.

    python -m tests.rigs.screenshots FOLDER [--tours menus club] [--langs fa] [--sizes phone]

Each tour is made in each language and at each size, and each screen is taken light and dark.
FOLDER gets the pictures, and contact sheets of them. Controls are found by their ids.
"""

import argparse
from base64 import b64encode
from contextlib import closing
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from pipspeak.engine.games import GAME_NAMES
from pipspeak.net.loop_thread import LoopThread
from pipspeak.protocol import club
from tests.support.club import PASSWORD, ServedClub, finish, start_match
from tests.support.home import save_match
from tests.support.net_browser import OFFERED, Tab, chromium
from tests.support.net_server import play_until

SIZES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    # A window of 1280 by 720, zoomed to 200%.
    "zoomed": {"viewport": {"width": 640, "height": 360}, "device_scale_factor": 2},
    "wide": {"viewport": {"width": 1280, "height": 720}},
}
COLUMNS_AND_ROWS = {"phone": (5, 2), "zoomed": (3, 4), "wide": (2, 2)}
SCHEMES = ("light", "dark")
# Any sooner, in milliseconds, and a move is taken for the second half of a double press.
PAUSE = 550
TILE = "#moves .tile[id]"


class Camera:
    def __init__(self, browser, served, folder, lang, size):
        self.served, self.lang, self.taken = served, lang, []
        self._browser, self._folder, self._size, self.tab = browser, folder, size, None

    def visit(self, path="", table=None, **settings):
        self.close()
        kept = {"settings": {"lang": self.lang, "pace": 0, "listening": 250} | settings}
        kept |= {"last-table": {"table": table, "house_rules": {}}} if table else {}
        url = f"{self.served.origin}/{path}"
        self.tab = Tab(self._browser, url, kept=kept, **SIZES[self._size])
        self.page = self.tab.page
        self.page.set_default_timeout(20_000)

    def close(self):
        if self.tab:
            assert not self.tab.faults, self.tab.faults
            self.tab.context.close()

    def press(self, *ids):
        """An id with no group is a sheet's. A finger can press only what is on the screen."""
        for id in (each if ":" in each else f"sheet:{each}" for each in ids):
            self.tab.control(id).evaluate("(it) => it.scrollIntoView({ block: 'nearest' })")
            self.tab.use(id)

    def open(self, *ids):
        """Presses each row, and waits for the screen that it leads to."""
        for id in ids:
            self.page.evaluate("window.old = document.querySelector('#sheet > :not(.gone)')")
            self.press(id)
            self.page.wait_for_function("() => !old?.isConnected || old.matches('.gone')")

    def ids(self, selector):
        return self.page.locator(selector).evaluate_all("(all) => all.map(({ id }) => id)")

    def first(self, selector="#sheet button[id]"):
        return self.page.locator(selector).first.get_attribute("id")

    def type(self, **texts):
        for name, text in texts.items():
            self.tab.control(f"sheet:{name.replace('_', '-')}").fill(text)

    def take(self, name, *presses):
        self.press(*presses)
        self.tab.catch_up()
        self.tab.wait_until_still()
        if self.tab.scrolls_sideways():
            print(f"{name} scrolls sideways in {self.lang}, {self._size}")
        for scheme in SCHEMES:
            self.page.emulate_media(color_scheme=scheme)
            self.page.screenshot(path=self.path(name, scheme))
        self.taken.append(name)

    def take_foot(self, name):
        self.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        self.take(name)

    def enter(self, name, *ids):
        self.open(*ids)
        self.take(name)

    def back(self, times=1):
        self.open(*["page-back"] * times)

    def look_behind(self, prefix, *passed_over):
        """Takes what each of this sheet's buttons leads to, so that a new one is not missed."""
        for id in self.ids("#sheet button[id]"):
            if (name := id.removeprefix("sheet:")) not in ("page-back", *passed_over):
                title = self.page.inner_text("#title")
                self.take(f"{prefix}-{name}", id)
                if self.page.inner_text("#title") != title:
                    self.back()

    def path(self, name, scheme):
        return self._folder / f"{name}-{self.lang}-{self._size}-{scheme}.png"

    def play(self, until):
        """Makes the first move on offer, turn after turn, until the selector matches."""
        while True:
            self.page.wait_for_selector(f"{OFFERED}:not([id='next:run']), {until}")
            self.page.wait_for_timeout(PAUSE)
            if self.page.locator(until).count():
                return
            self.press(*self.ids(OFFERED)[:1])
            self.tab.catch_up()


def menus(at, _):
    at.visit()
    at.take("front")
    at.take("nothing-to-continue", "menu-continue")
    at.enter("new-game", "menu-new-game")
    at.enter("more-rules", "more-rules")
    at.take_foot("more-rules-foot")
    at.back()
    at.look_behind("new-game", "start", "more-rules")
    at.back()
    at.enter("settings", "menu-settings")
    at.take_foot("settings-foot")
    at.look_behind("settings")
    at.open("listening-measure")
    at.take("listening-sample", "press")
    at.page.wait_for_timeout(5000)
    at.enter("listening-result", "press")
    at.open("listening-done")
    at.open("settings-keys")
    at.enter("new-key", at.first())
    at.visit()
    at.enter("help", "menu-help")
    at.look_behind("help", "fives-tutorial", "train-tutorial")
    at.back()
    at.enter("friends", "menu-friends")
    at.enter("name", "friends-open")
    at.type(text="Sam")
    at.enter("open-a-table", "accept")
    at.back()
    at.enter("join", "friends-join")
    at.type(text="1234-5678-9012-3456")
    at.take("join-refused", "accept")
    at.visit("000")
    at.take("stale-link")


def tutorials(at, _):
    ways = {"line": ["menu-tutorial"]}
    for game in GAME_NAMES:
        at.visit()
        at.enter(f"tutorial-{game}", *ways.get(game, ["menu-help", f"{game}-tutorial"]))
        step = 1
        while at.ids('[id="sheet:page-next-step"]'):
            at.press("page-next-step")
            if (step := step + 1) == 5:
                at.take(f"tutorial-{game}-step")
                at.page.wait_for_timeout(PAUSE)
                at.take(f"tutorial-{game}-move", at.first(OFFERED))
        at.take(f"tutorial-{game}-sounds")


def games(at, _):
    tables = {
        "line": {"players": 2, "limit": 1},
        "line-16": {"players": 16, "limit": 1},
        "fives": {"players": 2, "game": "fives"},
        "fives-16": {"players": 16, "game": "fives"},
        "train": {"players": 2, "game": "train"},
        "train-8": {"players": 8, "game": "train"},
    }
    for name, table in tables.items():
        tiles = "pips" if at.lang == "fa" and table["players"] == 2 else "numerals"
        at.visit(table=table | {"bots": ["easy"], "seed": 11}, tiles=tiles)
        at.press("page-play-now")
        at.play(until="#laid .tile ~ .tile ~ .tile, #laid .arm .tile, #laid .up")
        at.play(until=TILE)
        at.take(name)
        at.take(f"{name}-counts", "asking:counts")
        if table["players"] > 2 and name != "line-16":
            continue
        at.press("asking:hint")
        at.page.wait_for_selector(".tile:focus")
        at.take(f"{name}-hint")
        at.play(until=".end[id], #result:visible")
        if at.ids(".end[id]"):
            at.take(f"{name}-where")
            at.take_foot(f"{name}-foot")
        at.play(until="#result:visible")
        at.take(f"{name}-result")
    at.page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
    at.take("more-commands", "more:rules")
    at.take_foot("messages")
    at.take("key-list", "more:help")
    at.press("page-back")
    at.take("table-settings", "table:menu-settings")


def past_games(at, scratch):
    at.visit()
    kept = [save_match(scratch, 1, won=False), save_match(scratch, 2, won=False, game="fives")]
    kept.append(save_match(scratch, 0, lines=5))
    texts = {f"record {n}": path.read_text() for n, path in enumerate(kept)}
    at.page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    at.tab.go(at.served.origin)
    for name in ("statistics", "continue"):
        at.enter(name, f"menu-{name}")
        at.back()
    at.enter("my-games", "menu-my-games")
    at.enter("one-game", at.ids("#sheet button[id]")[1])
    at.enter("delete-game", "game-delete")
    at.back()
    at.open("game-replay")
    at.take("replay", *["replay-next"] * 6)
    at.back()
    at.press("game-review")
    at.tab.control("sheet:0").wait_for()
    at.take("review")
    at.enter("try", "0")
    at.take("try-answer", "practice-answer")
    at.back(4)
    at.open("menu-practice")
    at.page.wait_for_selector(TILE)
    at.take("practice")
    heard = len(at.tab.spoken)
    while at.press(at.first(OFFERED)) or at.ids(".end[id]"):
        at.page.wait_for_timeout(PAUSE)
    at.tab.hear("[.].*[.]", heard)
    at.take("practice-verdict")
    at.back()
    at.enter("transfer", "menu-transfer")
    with at.page.expect_download() as download:
        at.press("transfer-export")
    at.take("exported")
    at.enter("import", "transfer-import")
    at.tab.control("sheet:text").set_input_files(download.value.path())
    at.press("accept")
    at.page.wait_for_timeout(1000)
    at.take("imported")


def shared(at, _):
    master = at.served.open("سارا", players=4, seed=1, bots=["easy"], rules={"limit": 1})
    friend = at.served.join(master.code, "Mo")
    at.visit(master.code)
    at.take("invitation")
    at.tab.join("Sam")
    at.take("lobby")
    master.press("enter")
    play_until([master, friend], lambda view: view.turn == 2)
    for ear, line in ((master, "سلام، ساعت 5 بیا. OK?"), (friend, "Hi سارا, see you at 5!")):
        ear.press("/", *(each if each != " " else "space" for each in line), "enter")
        ear.catch_up()
    at.take("shared")
    at.take("shared-counts", "asking:counts")
    at.page.fill("#draft", "Good luck!")
    at.tab.press("Enter")
    at.take("chat")
    at.take("leave-asks", "table:page-leave")
    at.press(at.first('[id^="table:bot"]'))
    play_until([master, friend], lambda view: view.winners)
    at.page.wait_for_selector("#result")
    at.page.evaluate("scrollTo(0, 0)")
    at.take("shared-result")
    at.visit(name="Sam")
    at.open("menu-friends", "friends-open")
    at.enter("own-lobby", "start")
    at.take("own-lobby-link", "table:link")
    at.take("change-table", at.first('[id^="table:setup"]'))


def the_club(at, _):
    ali, mo = at.served.player("علی"), at.served.player("Mo Salah")
    finish(start_match(ali, mo, listed=True))
    at.served.settle()
    ali.open(listed=True, lang="fa")
    at.visit()
    at.enter("club", "menu-club")
    for name in ("club-sign-in", "club-recover", "club-tables", "club-ratings"):
        at.enter(name, name)
        at.back()
    at.enter("sign-up", "club-sign-up")
    at.type(name="Sam", new_password=PASSWORD, again="other")
    at.take("sign-up-refused", "go")
    at.type(new_password=PASSWORD, again=PASSWORD)
    at.enter("recovery-code", "go")
    for other in (ali, mo):
        other.ask(club.Relate("Sam", "add"))
    at.open("club-code-kept")
    at.tab.control("sheet:club-people").wait_for()
    at.take("signed-in")
    at.enter("people", "club-people")
    at.enter("contact", "contact-علی")
    at.back()
    at.enter("add-friend", "club-add-friend")
    at.back(2)
    at.enter("account", "club-account")
    at.look_behind("account", "club-sign-out", "club-sign-out-all", "club-copy-data")
    at.take("sign-out-asks", "club-sign-out")
    at.back()
    at.enter("open-listed", "club-open")
    at.enter("listed-lobby", "start")
    at.take_foot("listed-lobby-foot")


TOURS = {
    "menus": menus,
    "tutorials": tutorials,
    "games": games,
    "past": past_games,
    "shared": shared,
    "club": the_club,
}


def make_contact_sheets(browser, paths, size, stem):
    (columns, rows), width = COLUMNS_AND_ROWS[size], SIZES[size]["viewport"]["width"]
    style = f"float: left; margin: 4px; width: {width}px; overflow: hidden; white-space: nowrap"
    with closing(browser.new_page(viewport={"width": columns * (width + 8), "height": 9})) as page:
        for number, first in enumerate(range(0, len(paths), columns * rows), 1):
            figures = "".join(
                f'<div style="{style}">{path.stem}<br><img width="{width}" '
                f'src="data:image/png;base64,{b64encode(path.read_bytes()).decode()}"></div>'
                for path in paths[first : first + columns * rows]
            )
            page.set_content(f'<body style="margin: 0; background: #999">{figures}</body>')
            page.screenshot(path=f"{stem}-{number}.png", full_page=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tours", nargs="+", choices=TOURS, default=list(TOURS))
    parser.add_argument("--langs", nargs="+", default=["en", "fa"])
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=["phone", "zoomed"])
    options = parser.parse_args()
    (sheets := options.folder / "sheets").mkdir(parents=True, exist_ok=True)
    with chromium() as browser, LoopThread() as thread:
        for tour, lang, size in product(options.tours, options.langs, options.sizes):
            with TemporaryDirectory() as scratch:
                served = ServedClub(thread, Path(scratch, "club"), f"sqlite:///{scratch}/db")
                camera = Camera(browser, served, options.folder, lang, size)
                with closing(served), closing(camera):
                    TOURS[tour](camera, Path(scratch))
            for scheme in SCHEMES:
                paths = [camera.path(name, scheme) for name in camera.taken]
                make_contact_sheets(browser, paths, size, sheets / f"{tour}-{lang}-{size}-{scheme}")
            print(tour, lang, size, len(camera.taken), "screens", flush=True)


if __name__ == "__main__":
    main()
