"""Has a release's page fill a browser's storage, and asks a later page what it makes of it.

Only the filling looks at the storage. The questions go by what the page shows and says.
"""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import product

from pipspeak.session.table.match import BOUNCE_AFTER_DEAL
from tests.release import club
from tests.release import conversations as said
from tests.release.program import FIRST, figures, frozen, undated
from tests.support.net_browser import OFFERED, Tab

NAME = "Sara"
_PAUSE = "Seconds before a bot moves"
_A_GAME = "round.*: you"
_DUMP = "Object.fromEntries(Object.entries(localStorage).sort())"
# A cookie marks it as done, so that a page which has moved the storage does not get it again.
_LOAD = """
if (location.protocol === "http:" && !document.cookie.includes("loaded")) {
  document.cookie = "loaded=1; path=/";
  Object.assign(localStorage, %s);
}"""
_FIELDS = """(fields) => Object.fromEntries(fields.map((field) =>
  [field.labels[0].innerText, field.type === "checkbox" ? field.checked : field.value]))"""
_TILES, _ENDS = "#hand [role=option]:not(.gone)", "[id^='end:']:not(.gone)"
_MOVED = f'(held) => document.querySelectorAll("{_TILES}").length !== held'
_MOVED_OR_ASKED = f'{_MOVED} || document.querySelector("{_ENDS}")'
_SETTINGS = {
    "name": NAME,
    "output": "voice",
    "pace": "0",
    "sound": False,
    "volume": "30",
    "rate": "80",
    "others": "summary",
    "first_fit": True,
    "tile_scores": False,
    "tiles": "pips",
}
_FINISHED = (
    {"game": "line", "limit": "40", "hand": "7", "seed": "4"},
    {"game": "fives", "limit": "15", "hand": "4", "seed": "22"},
    {"game": "train", "set": "6", "hand": "3", "limit": "10", "seed": "23"},
)
_UNFINISHED = (
    {"game": "train", "players": "4", "seed": "27"},
    {"game": "fives", "players": "2", "seed": "26"},
    {"game": "line", "players": "3", "limit": "60", "hand": "6", "seed": "11"},
)


def _off_thread(work, *arguments):
    """Playwright keeps an event loop of its own on this thread."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work, *arguments).result()


def _vacant_table(origin, seed):
    return _off_thread(asyncio.run, said.vacant_table(origin, seed))


def fill_first_page(browser, origin):
    """It kept only seats, a name, a volume and two switches."""
    seated, watched = _vacant_table(origin, 14), _vacant_table(origin, 15)
    page = browser.new_page()
    for code, button in ((watched, "#join-watch"), (seated, "#join-seat")):
        page.goto(f"{origin}/{code}")
        page.fill("#join [name=name]", NAME)
        page.check("#join [name=brief]")
        page.click(button)
        page.wait_for_selector("#pad")
    page.click("#act")
    page.wait_for_selector("#hand button")
    for key in "-o":
        page.wait_for_timeout(500)
        page.press("#pad", key)
    page.wait_for_function("() => JSON.parse(localStorage.settings).voice")
    return {"seated": seated, "storage": page.evaluate(_DUMP)}


def fill_page(browser, origin):
    _off_thread(club.found, origin)
    tab = Tab(browser, origin)
    _fill_settings(tab)
    for table in _FINISHED:
        _start(tab, table)
        while not tab.button("Play again").count():
            _move(tab)
        _leave(tab)
        if table is _FINISHED[0]:
            _review_and_practise(tab)
    for table in _UNFINISHED:
        _start(tab, table)
        for _ in range(4):
            _move(tab)
        _leave(tab)
    tab.go(f"{origin}/{(seated := _vacant_table(origin, 14))}")
    tab.join(NAME)
    _use(tab, "Start the match")
    _move(tab)
    tab = Tab(browser, origin, beside=(at_table := tab))
    at_table.page.close()
    _use(tab, "Club", "Sign in")
    tab.control("sheet:name").fill("Sam")
    tab.control("sheet:password").fill(club.PASSWORD)
    _use(tab, "sheet:go")
    tab.button("Account").wait_for()
    _use(tab, "Back", "Statistics", "Back", "Settings")
    _put(tab, {"verbosity": "brief", "lang": "fa"})
    return {"seated": seated, "storage": tab.page.evaluate(_DUMP)}


def _use(tab, *controls):
    """Unhurried, since a page takes two quick presses for one."""
    for control in controls:
        tab.use(control)
        tab.page.wait_for_timeout(400)


def _put(tab, values):
    for name, value in values.items():
        field = tab.control(f"sheet:{name}")
        if isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("(field) => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)
            field.blur()
        tab.page.wait_for_timeout(300)


def _fill_settings(tab):
    _use(tab, "Settings")
    _put(tab, _SETTINGS)
    _use(tab, "Your usual rules")
    for rules in ({"game": "fives", "limit": "250"}, {"game": "line", "limit": "35", "hand": "4"}):
        _put(tab, rules)
    _use(tab, "Back", "Keys", "sheet:scores")
    tab.settled(lambda: tab.page.keyboard.press("g"))
    _use(tab, "Back", "Back")


def _start(tab, table):
    _use(tab, "New game")
    if not tab.button("Bots: easy").count():
        _use(tab, "sheet:bots", "easy")
    _put(tab, table)
    _use(tab, "sheet:start")


def _move(tab, choice=0):
    # A press that comes any sooner is taken for a bounce.
    tab.page.wait_for_timeout(1000 * BOUNCE_AFTER_DEAL)
    tab.use(tab.page.locator(f"{OFFERED}:not(.gone)").nth(choice).get_attribute("id"))
    tab.page.wait_for_timeout(100)


def _leave(tab):
    while not tab.button("New game").count():
        _use(tab, "Leave the table" if tab.button("Leave the table").count() else "Back")


def _review_and_practise(tab):
    _use(tab, "My games")
    _use(tab, _row(tab, _A_GAME).get_attribute("id"))
    _use(tab, "Review")
    _row(tab, "You chose").wait_for()
    _use(tab, "Back", "Back", "Back")
    # The first mistake comes again until it is put right at the first try.
    for choice, end in product(range(8), ("end:left", "end:right")):
        _use(tab, "Practice")
        tab.page.wait_for_selector(OFFERED)
        _move(tab, choice)
        if tab.control(end).count():
            _use(tab, end)
        tab.page.wait_for_timeout(1000)
        _leave(tab)
        if "record .solved" in tab.page.evaluate(_DUMP):
            return


@contextmanager
def returning(browser, release, origin):
    """The front page, in English, in a browser that holds what the release's page stored."""
    storage = json.dumps(frozen(release, "browser.json")["storage"])
    tab = Tab(browser, f"{origin}/?lang=en", script=_LOAD % storage)
    try:
        yield tab
        assert tab.faults == []
    finally:
        tab.context.close()


def _row(tab, pattern):
    rows = tab.page.locator("#sheet li:not(.gone)")
    return rows.get_by_text(re.compile(pattern, re.IGNORECASE)).first


def _open(tab, button, pattern):
    """The lines of the list that the button opens, once one of them matches."""
    tab.use(button)
    _row(tab, pattern).wait_for()
    tab.wait_until_still()
    return tab.page.locator("#sheet li").all_inner_texts()


def _figures_in(lines):
    return sorted(filter(None, map(figures, lines)))


def _form(tab, button, pattern):
    """Every field but those for teams, which no frozen table has, and so today's page hides."""
    _open(tab, button, pattern)
    fields = tab.page.locator("#sheet :is(input, select)").evaluate_all(_FIELDS)
    return {label: value for label, value in fields.items() if "teams" not in label.lower()}


def _hand(tab):
    tiles = tab.page.locator(_TILES)
    tiles.first.wait_for()
    labels = "(tiles) => tiles.map((tile) => tile.ariaLabel)"
    return ["/".join(figures(label).split()[:2]) for label in tiles.evaluate_all(labels)]


def _new_tab(tab, path):
    origin = "/".join(tab.page.url.split("/")[:3])
    return Tab(None, origin + path, beside=tab)


def settings_hold(tab, _release):
    # The address chose the language.
    fields = _form(tab, "Settings", "Sounds") | {"Language": "en"}
    if "Sound volume" not in fields:
        tab.control("sheet:sound").check()
        fields["Sound volume"] = tab.control("sheet:volume").input_value()
        tab.control("sheet:sound").uncheck()
    # Left unset, the pause is what a release showed as its default.
    return fields | {_PAUSE: fields[_PAUSE] or "0.4"}


def continue_returns_to_a_seat(tab, _release):
    tab.use("Continue")
    _row(tab, r"^[^.]*\d\d:\d\d.*, with Ann").dispatch_event("click")
    return _hand(tab)


def the_link_returns_to_a_seat(tab, release):
    tab = _new_tab(tab, f"/{frozen(release, 'browser.json')['seated']}?lang=en")
    tab.use("sheet:page-join")
    return _hand(tab)


def the_language_holds(tab, _release):
    page = _new_tab(tab, "/").page
    page.get_by_role("button", name="English").wait_for()
    return page.locator("html").get_attribute("lang")


def usual_rules_and_keys_hold(tab, _release):
    tab.use("Settings")
    line = _form(tab, "Your usual rules", "Score limit")
    tab.use("Back", "Keys")
    key = _row(tab, "^scores").inner_text().split()[-1]
    tab.use("Back", "Back", "New game")
    tab.page.get_by_label("Game", exact=True).select_option("fives")
    if tab.button("More rules").count():
        tab.use("More rules")
    # All Fives has no such rule.
    tab.page.get_by_label("Scoring", exact=True).wait_for(state="detached")
    fives = tab.page.get_by_label("Score limit").input_value()
    return {"line": line, "limit of All Fives": fives, "key": key}


def a_new_game_starts_from_the_last_table(tab, _release):
    fields = _form(tab, "New game", "Players") | {"easy": _row(tab, "^Bots: easy").is_visible()}
    if tab.button("More rules").count():
        fields |= _form(tab, "More rules", "Score limit")
    return fields


def statistics_are_the_same(tab, _release):
    return sorted(set(_figures_in(_open(tab, "Statistics", "won"))))


def my_games_lists_every_game(tab, _release):
    return _figures_in(map(undated, _open(tab, "My games", _A_GAME)))


def a_second_visit_finds_it_all_again(tab, release):
    """The first may have moved it."""
    statistics_are_the_same(tab, release)
    again = _new_tab(tab, "/?lang=en")
    tab.page.close()
    found = []
    for question in (statistics_are_the_same, my_games_lists_every_game, settings_hold):
        found.append(question(again, release))
        again.use("Back")
    return found


def play_goes_on_from_each_unfinished_game(tab, _release):
    found = {"listed": _figures_in(map(undated, _open(tab, "Continue", _A_GAME)))}
    for game in ("^Against", "Fives.*against", "Train.*against"):
        playing = _new_tab(tab, "/?lang=en")
        playing.use("Continue")
        _row(playing, game).dispatch_event("click")
        before = _hand(playing)
        _move(playing)
        playing.page.wait_for_function(_MOVED_OR_ASKED, arg=len(before))
        if playing.page.locator(_ENDS).count():
            _move(playing)
        playing.page.wait_for_function(_MOVED, arg=len(before))
        found[game] = [before, _hand(playing)]
        assert playing.faults == []
    return found


def practice_deals_the_first_mistake_that_is_not_solved(tab, _release):
    tab.use("Practice")
    tab.hear("From a game of yours")
    return figures(tab.hear("Hand: "))


def the_sign_in_still_reaches_its_friends_and_ratings(tab, release):
    tab.use("Club")
    tab.hear("as Sam")
    _row(tab, "^Friends").dispatch_event("click")
    _row(tab, "^Mo").wait_for()
    people = [name for name in ("Mo", "لیلا", "Rex") if _row(tab, f"^{name}").count()]
    tab.use("Back")
    ratings = _figures_in(_open(tab, "Ratings", "You are number"))
    tab.use("Back", "Back")
    return {"people": people, "ratings": ratings, "after": statistics_are_the_same(tab, release)}


ON_A_NEW_SERVER = (usual_rules_and_keys_hold, a_new_game_starts_from_the_last_table)
"""d8ae02b read a browser's rules only for the games that its server had loaded since it started."""
_OF_ANY_RELEASE = (settings_hold, continue_returns_to_a_seat, the_link_returns_to_a_seat)
_OF_LATER_STORAGE = (
    the_language_holds,
    *ON_A_NEW_SERVER,
    statistics_are_the_same,
    my_games_lists_every_game,
    a_second_visit_finds_it_all_again,
    play_goes_on_from_each_unfinished_game,
    practice_deals_the_first_mistake_that_is_not_solved,
    the_sign_in_still_reaches_its_friends_and_ratings,
)


def questions_for(release):
    return (*_OF_ANY_RELEASE, *_OF_LATER_STORAGE * (release != FIRST))
