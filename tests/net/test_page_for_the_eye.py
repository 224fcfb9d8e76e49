"""What the page draws, measured in Chromium. None of it may cost a screen reader anything."""

import re
import unicodedata
from contextlib import closing
from itertools import islice

import pytest

from pipspeak.engine import Match, rules_for
from pipspeak.narration.names import Names
from pipspeak.narration.words import words_for
from pipspeak.page import board_parts
from pipspeak.protocol.setup import with_bots
from pipspeak.session.session import Board
from tests.support.club import PASSWORD, ServedClub
from tests.support.net_browser import OFFERED, needs_chromium
from tests.support.net_server import play_until
from tests.support.net_swipes import Finger
from tests.support.tables import random_steps

pytestmark = needs_chromium

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
ZOOMED = {"viewport": {"width": 640, "height": 360}}
# A press that comes sooner, in milliseconds, is taken for the second half of a double one.
PAUSE = 550
_IS_SEEN = """(it) => {
  const { left, right, top, bottom } = it.getBoundingClientRect(), x = (left + right) / 2;
  const isOnTop = (y) => it.contains(document.elementFromPoint(x, y));
  return bottom > top && isOnTop(top + 2) && isOnTop(bottom - 2);
}"""
_AS_DRAWN = """(it) => {
  const drawn = it.querySelector(".mixed > :last-child")?.shadowRoot ?? it;
  const found = [], texts = document.createTreeWalker(drawn, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    for (const { 0: word, index } of text.data.matchAll(/[\\p{L}\\p{M}\\u200c]+|\\d+|[!?]/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      found.push([range.getBoundingClientRect().x, word]);
    }
  }
  return found.sort(([one], [other]) => one - other).map(([, word]) => word);
}"""


def is_seen(tab, selector):
    """All of its height is on the screen, and nothing lies over it."""
    return tab.page.locator(selector).evaluate(_IS_SEEN)


def as_drawn(tab, selector):
    """The words and numbers of one line, from left to right."""
    return tab.page.locator(selector).evaluate(_AS_DRAWN)


def box(tab, selector):
    return tab.page.locator(selector).first.bounding_box()


def show(tab, **parts):
    tab.page.evaluate("(parts) => import('/static/show.js').then((it) => it.show(parts))", parts)


def against_bots(served, visit, size, lang="en", **table):
    last = {"table": {"bots": ["easy"], "seed": 11} | table, "house_rules": {}}
    kept = {"settings": {"pace": 0, "lang": lang}, "last-table": last}
    tab = visit(served.origin, kept=kept, **size)
    tab.use("sheet:page-play-now")
    tab.page.wait_for_selector(OFFERED)
    return tab


def move(tab):
    tab.page.wait_for_timeout(PAUSE)
    tab.use(tab.page.locator(OFFERED).first.get_attribute("id"))
    tab.page.wait_for_selector(f"{OFFERED}:not([id='next:run'])")


def test_an_answer_is_in_view_on_a_long_screen_and_never_covers_the_focus(served, visit):
    tab = visit(served.origin, **PHONE)
    tab.control("sheet:menu-continue").tap()
    tab.hear("No unfinished")
    assert tab.page.inner_text("#latest") == "No unfinished game."
    assert is_seen(tab, "#latest")
    for _ in range(tab.page.locator("#sheet button").count()):
        tab.page.keyboard.press("ArrowDown")
        assert is_seen(tab, ":focus")
        assert is_seen(tab, "#latest")

    # The answer comes just where the button was.
    tab.go(served.origin)
    tab.page.set_viewport_size({"width": 360, "height": 240})
    button = '[id="sheet:menu-my-games"]'
    tab.page.locator(button).evaluate("(it) => it.scrollIntoView(false)")
    tab.use("sheet:menu-my-games")
    tab.hear("No games")
    assert is_seen(tab, button)
    assert is_seen(tab, "#latest")


def test_the_verdict_on_a_try_is_in_view(served, visit):
    tab = visit(served.origin, **ZOOMED)
    tab.use("sheet:menu-practice")
    tab.page.wait_for_selector("#moves .tile")
    heard = len(tab.spoken)
    move(tab)
    if tab.page.locator(".end[id]").count():
        move(tab)
    tab.hear("beats|equal|[Gg]ood|best|cost", heard)
    assert re.search("beats|equal|[Gg]ood|best|cost", tab.page.inner_text("#latest"))
    assert all(is_seen(tab, part) for part in ("#latest", "#facts", ":focus"))


@pytest.mark.parametrize("game", ["line", "train"])
def test_the_turn_and_the_ends_stay_in_view_and_a_tile_is_the_largest_move(served, visit, game):
    tab = against_bots(served, visit, ZOOMED, game=game)
    move(tab)
    while not tab.page.locator("#now:has(.tile[id]):has(button[id])").count():
        move(tab)
    tile, button = box(tab, "#moves .tile[id]"), box(tab, "#next button[id]")
    assert tile["width"] * tile["height"] > button["width"] * button["height"]

    tab.control("asking:hint").click()
    tab.page.wait_for_selector(".tile:focus")
    assert all(is_seen(tab, part) for part in ("#status", "#facts", "#laid", "#latest", ":focus"))
    tab.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert not is_seen(tab, "#laid")
    assert all(is_seen(tab, part) for part in ("#status", "#facts", "#latest"))
    # News leaves someone who has scrolled away where they are.
    show(tab, status="Ava's turn.")
    assert not is_seen(tab, ":focus")
    assert re.search(r"Ends \d", tab.page.inner_text("#state"))
    assert is_seen(tab, "#state")
    for key in ["Tab"] * 14 + ["Shift+Tab"] * 14:
        tab.page.keyboard.press(key)
        assert is_seen(tab, ":focus"), tab.focus


def test_a_screen_opened_a_second_time_has_its_focus_in_view(served, visit):
    tab = against_bots(served, visit, ZOOMED)
    table = tab.page.evaluate("history.state.depth")
    for depth, id in ((1, "table:menu-settings"), (0, "sheet:page-back")) * 2:
        tab.control(id).scroll_into_view_if_needed()
        tab.use(id)
        tab.page.wait_for_function("(depth) => history.state.depth === depth", arg=table + depth)
        tab.wait_until_still()
        assert is_seen(tab, ":focus"), id


def test_a_lost_connection_is_in_view_at_the_foot_of_a_game(served, visit):
    tab = against_bots(served, visit, PHONE)
    tab.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    served.thread.run(served.server.close())
    tab.page.wait_for_selector("#problem:not(:empty)")
    assert all(is_seen(tab, part) for part in ("#problem", "#status"))


def board_after(moves, players=2, **rules):
    start = Match(players, rules_for(players, **rules))
    match, _ = next(islice(random_steps(start, 1), moves, None))
    names = Names(words_for("en"), match.rules, with_bots((), players, ["easy"]), 0)
    return Board(names, match.view(0), 0)


def halves_drawn(tab, selector):
    halves = tab.page.locator(f"{selector} .half:visible").all()
    halves.sort(key=lambda half: half.bounding_box()["x"])
    return [int(half.inner_text()) for half in halves]


def test_as_many_tiles_are_drawn_as_fit_with_left_on_the_left(served, visit):
    tab = against_bots(served, visit, ZOOMED, "fa")
    board = board_after(150, 16)
    assert len(board.view.line) > 20
    show(tab, laid=board_parts.laid(board))
    for width in (320, 640, 1900, 830):
        tab.page.set_viewport_size({"width": width, "height": 600})
        tab.page.evaluate("new Promise(requestAnimationFrame)")
        run = box(tab, "#laid .run")
        tiles = [each.bounding_box() for each in tab.page.locator("#laid .tile:visible").all()]
        spare = run["width"] - (tiles[-1]["x"] + tiles[-1]["width"] - tiles[0]["x"])
        assert -1 <= spare < 1.25 * max(tile["width"] for tile in tiles)
        halves = halves_drawn(tab, "#laid")
        assert (halves[0], halves[-1]) == board.view.ends

    board = board_after(7, game="fives")
    show(tab, laid=board_parts.laid(board))
    halves = halves_drawn(tab, "#laid :is(.left, .lead, .right)")
    assert min(len(board.view.arms[side]) for side in ("left", "right")) > 0
    assert (halves[0], halves[-1]) == (board.view.tips["left"], board.view.tips["right"])
    assert halves[1:-1:2] == halves[2::2]
    assert not tab.page.locator("#laid .gap:visible").count()

    for sides in (("left", "right"), ("right", "left"), ("up", "left")):
        show(tab, moves=[{"id": f"end:{side}", "kind": "end", "label": "چپ"} for side in sides])
        other = next(side for side in sides if side != "left")
        assert box(tab, '[id="end:left"]')["x"] < box(tab, f'[id="end:{other}"]')["x"]


@pytest.mark.parametrize("size", [PHONE, ZOOMED], ids=["phone", "zoomed"])
def test_left_stands_beside_right_and_both_are_larger_than_cancel(served, visit, size):
    tab = visit(f"{served.origin}/?lang=fa", **size)
    tab.use("sheet:menu-tutorial", *["sheet:page-next-step"] * 5, "moves:4/6")
    left, right, cancel = (
        tab.control(id).bounding_box() for id in ("end:left", "end:right", "next:cancel")
    )
    assert left["y"] == right["y"]
    assert left["x"] < right["x"]
    assert left["width"] * left["height"] > cancel["width"] * cancel["height"]


def test_the_halves_of_a_high_tile_stand_apart(served, visit):
    tab = against_bots(served, visit, PHONE)
    tile = {"kind": "tile", "label": "12 12", "tile": [12, 12]}
    parts = {name: [tile | {"id": f"{name}:12/12"}] for name in ("hand", "moves")}
    show(tab, laid=[{"tiles": [[12, 12]]}], **parts)
    between = """(tile) => {
      const [left, right] = [...tile.querySelectorAll(".numeral")].map((numeral) => {
        const range = new Range();
        range.selectNodeContents(numeral);
        return range.getBoundingClientRect();
      });
      return (right.left - left.right) / (left.width / 2);
    }"""
    for place in ("#laid", "#hand", "#moves"):
        # In widths of a digit.
        assert tab.page.locator(f"{place} .tile").evaluate(between) > 0.6


# Each line, and then its words as they must be drawn from left to right.
MIXED = {
    "en": {
        "Tiles: you 7, سارا 5, علی 3. Pile 0.": "Tiles|you|7|سارا|5|علی|3|Pile|0",
        "علی رضا 3/5, سارا's train.": "رضا|علی|3|5|سارا|s|train",
        "سارا says: ساعت 5 بیا. خب!": "سارا|says|!|خب|بیا|5|ساعت",
        "You said: سلام، Mo!": "You|said|!|Mo|سلام",
    },
    "fa": {
        "مهره: Mo 5، Sam 3.": "3|Sam|5|Mo|مهره",
        "Mo Salah 3/5 گذاشت.": "گذاشت|3|5|Mo|Salah",
        "سرها 1/4.": "1|4|سرها",
        "خط: 1/2، 2/3، 3/4.": "1|2|2|3|3|4|خط",
        "گروهِ 1: 5 6 7 8": "5|6|7|8|1|گروهِ",
        "کد 123-456-789 نیست": "نیست|123|456|789|کد",
        "لینک: http://a.b:80/12-34 است": "است|http|a|b|80|12|34|لینک",
        "Mo می‌گوید: Hi. See you at 5!": "Hi|See|you|at|5|!|می‌گوید|Mo",
        "Sam 2": "Sam|2",
    },
}


@pytest.mark.parametrize("lang", MIXED)
def test_mixed_text_is_drawn_in_order_and_heard_whole_in_one_swipe(served, visit, lang):
    tab, lines = visit(f"{served.origin}/?lang={lang}"), MIXED[lang]
    for kind in ("line", "button"):
        rows = [{"id": f"sheet:{at}", "kind": kind, "label": line} for at, line in enumerate(lines)]
        show(tab, sheet=rows)
        for at, (line, drawn) in enumerate(lines.items()):
            assert as_drawn(tab, f'[id="sheet:{at}"]') == drawn.split("|")
            assert tab.control(f"sheet:{at}").text_content() == line
        assert [stop.name for stop in Finger(tab).stops()][-len(lines) :] == list(lines)


def test_each_count_is_beside_its_own_name_and_both_tables_say_you(served, visit):
    master = served.open("سارا", players=3, seed=1, rules={"limit": 1})
    friend = served.join(master.code, "علی")
    tab = visit(f"{served.origin}/{master.code}").join("Sam")
    assert tab.page.locator("#seats tbody th").all_text_contents() == ["سارا", "علی", "You"]
    master.press("enter")
    tab.page.wait_for_selector("#hand .tile")
    tab.use("asking:counts")
    said = tab.hear("Tiles")
    assert as_drawn(tab, "#latest")[:7] == ["Tiles", "you", "7", "سارا", "7", "علی", "7"]
    assert not [each for each in said + tab.page.inner_text("main") if _is_unseen(each)]

    tab.use(tab.page.locator('[id^="table:bot"]').first.get_attribute("id"))
    play_until([master, friend], lambda view: view.turn is None)
    tab.page.wait_for_selector("#result")
    assert tab.page.locator("#result tbody th").first.inner_text() == "You"
    assert tab.page.locator("#seats tbody th").last.inner_text().startswith("You")


def test_the_chat_card_shows_the_latest_lines_through_a_reload_and_none_when_muted(served, visit):
    master = served.open("Ann", players=2)
    tab = visit(f"{served.origin}/{master.code}", **PHONE).join("Sam")
    for line in ("one", "two", "<b>3"):
        master.press("/", *line, "enter")
        tab.hear(f"Ann says: {line}")
    for line in ("four", "five"):
        tab.page.fill("#draft", line)
        tab.page.keyboard.press("Enter")
        tab.page.wait_for_selector(f"#said :text('{line}')")
    lines = ["Ann says: two", "Ann says: <b>3", "You said: four", "You said: five"]
    assert tab.page.locator("#said p").all_inner_texts() == lines
    assert is_seen(tab, "#said")
    tab.go(tab.page.url)
    assert tab.page.locator("#said p").all_inner_texts() == lines
    tab.use(tab.page.locator('[id^="table:"][id*="mute"]').first.get_attribute("id"))
    assert not tab.page.locator("#said p").count()


def _is_unseen(character):
    return unicodedata.category(character) == "Cf"


def test_a_recovery_code_runs_rightward_and_a_warning_precedes_its_buttons(thread, tmp_path, visit):
    served = ServedClub(thread, tmp_path / "club", f"sqlite:///{tmp_path / 'club.sqlite'}")
    with closing(served):
        tab = visit(f"{served.origin}/?lang=fa", **PHONE)
        tab.use("sheet:menu-club", "sheet:club-sign-up")
        for field, text in (("name", "Sam"), ("new-password", PASSWORD), ("again", PASSWORD)):
            tab.control(f"sheet:{field}").fill(text)
        tab.use("sheet:go")
        digits = re.findall(r"\d", tab.control("sheet:whole").text_content())
        assert len(digits) == 16
        assert list(filter(str.isdecimal, as_drawn(tab, '[id="sheet:whole"]'))) == digits
        assert as_drawn(tab, '[id="sheet:group-2"]')[:4] == digits[4:8]

        tab.use("sheet:club-code-kept", "sheet:club-account", "sheet:club-delete")
        warning = words_for("fa").text("club-delete-warning", name="Sam")
        assert tab.hear("برای همیشه").count(warning) == 1
        assert (tab.page.inner_text("#text"), tab.page.inner_text("#latest")) == (warning, "")
        assert box(tab, "#text")["y"] < box(tab, '[id="sheet:go"]')["y"]
