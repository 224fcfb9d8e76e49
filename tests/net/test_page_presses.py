"""Whatever is pressed on the page, in whatever state, a move is the one that its control named."""

import json
from random import Random

import pytest

from pipspeak.controls.keymap import DEFAULT_KEYS
from pipspeak.engine import Tile
from pipspeak.table.limits import Rate
from tests.support.net_page import PageWire

# These leave the table, or wait for a worker process.
NOT_PRESSED = ("leave", "front", "hint", "review", "download", "pace")
LEARN_MODE = ("Learn mode", "حالتِ یادگیری")
KEYS = [keys[0] for name, keys in DEFAULT_KEYS.items() if keys and name not in NOT_PRESSED]


def against_bots(served, seed, first_fit=False, **rules):
    settings = {"pace": 0, "first_fit": first_fit}
    table = {"table": {"bots": ["easy"], "seed": seed, **rules}, "house_rules": {}}
    kept = {"settings": json.dumps(settings), "last-table": json.dumps(table)}
    page = PageWire(served, storage=kept)
    page.press("sheet:page-play-now")
    return page


def own_moves(page):
    texts = [text for key, text in page.storage.items() if key.startswith("record 2")]
    lines = [json.loads(line) for text in texts for line in text.splitlines()]
    return [line for line in lines if line.get("seat") == 0]


def settle(page):
    """Until the bots have moved."""
    page.until(lambda: page.shown["seats"] is None or page.shown["seats"]["marked"] in ([], [0]))


def tile_of(id):
    return id.partition(":")[2].rstrip("+") if id.startswith(("hand:", "moves:")) else None


def played(move):
    return str(Tile.parse(move["play"])) if "play" in move else None


@pytest.mark.usefixtures("unhurried_page")
@pytest.mark.parametrize(
    ("seed", "rules"),
    [*enumerate([{}, {"copies": 2}, {"game": "fives"}, {"game": "train"}, {"draw": "until"}])],
)
def test_every_move_made_is_the_one_that_the_pressed_control_named(serve, seed, rules):
    page, rng = (
        against_bots(serve(messages=Rate(9999, 9999)), seed, seed % 2 == 1, **rules),
        Random(seed),
    )
    asked_about, kinds = None, set()
    for _ in range(700):
        settle(page)
        before, focus, title = own_moves(page), page.focus, page.shown["screen"]["title"]
        ids = [id for id in page.controls if not id.endswith(NOT_PRESSED)]
        near = [id for id in ids if id.startswith(("moves:", "end:", "next:", "hand:", "sheet:"))]
        id, act = rng.choice(rng.choice([ids, near or ids, near[:3] or ids])), rng.random()
        key = rng.choice([*KEYS, *["enter"] * 12, *["f"] * 6, "space"])
        if act < 0.2:
            page.move_focus(rng.choice([id, id, "home", ""]))
            page.sync()
            id = key = None
        elif act < 0.6 and not (key in ("enter", "space") and not is_key_taker(page, focus)):
            id, _ = None, page.key(key)
        else:
            key, _ = None, page.press(id)

        pressed = id or (focus if key == "enter" else "")
        if pressed.endswith("undo") or key in DEFAULT_KEYS["undo"]:
            page.settle()
            # A finished original stays, so its moves may now be there twice.
            assert all(move in before for move in own_moves(page))
            before = own_moves(page)
        for move in (moves := own_moves(page)[len(before) :][:1]):
            if "play" not in move:
                assert id in ("next:draw", "next:pass") or key == "space"
            elif pressed.startswith("end:"):
                assert (played(move), move["side"]) == (asked_about, pressed[4:])
            elif key in ("l", "r"):
                assert played(move) == asked_about
            else:
                assert played(move) == tile_of(pressed)
            assert title not in LEARN_MODE
            kinds.add(pressed.partition(":")[0] or key)
        assert len(own_moves(page)) <= len(before) + len(moves)
        if not any(each.startswith("end:") for each in page.controls):
            asked_about = None
        elif tile_of(pressed) and title not in LEARN_MODE:
            asked_about = tile_of(pressed)
        assert page.focus in ("", "home", "title", *page.controls)
        if tile_of(page.focus):
            assert tile_of(page.focus) == page.shown["selected"].rstrip("+")
    assert {"hand", "moves"} <= kinds


def is_key_taker(page, id):
    """On a button or an end, the browser makes Enter a press."""
    return id not in page.controls or id.startswith("hand:")


@pytest.fixture
def page(served, unhurried_page):
    """The ends are 6 and 6, and of the hand only 1/6 fits."""
    page = against_bots(served, 7)
    settle(page)
    return page


def test_f_from_the_draw_button_takes_the_focus_to_the_tile_and_enter_plays_it(page):
    page.move_focus("next:draw")
    page.key("f")
    assert page.focus == "hand:1/6"
    page.key("enter")
    assert played(own_moves(page)[-1]) == "1/6"


def test_enter_from_no_tile_goes_to_one_and_plays_nothing(page):
    page.move_focus("")
    page.key("enter")
    assert page.focus.startswith("hand:")
    assert not own_moves(page)


def test_a_hint_takes_the_focus_to_its_tile(page):
    page.press("asking:hint")
    page.until(lambda: page.focus == "moves:1/6")


def test_a_tile_in_learn_mode_only_says_its_job(page):
    page.press("more:learn")
    assert page.press("moves:1/6")[0].startswith("play the tile")
    assert page.press("sheet:page-back") == ["Learn mode off."]
    assert not own_moves(page)


def test_a_tile_does_what_it_says_while_a_menu_is_open(page):
    page.key(".")
    page.move_focus("hand:1/6")
    page.key("enter")
    assert played(own_moves(page)[-1]) == "1/6"


def test_a_draw_takes_the_focus_to_the_drawn_tile_and_then_only_that_can_fit(
    served, unhurried_page
):
    seen = set()
    for seed in range(0, 40, 2):
        settle(page := against_bots(served, seed))
        if "next:draw" in page.controls:
            page.move_focus(page.shown["hand"][0]["id"])
            said = page.key("space")
            assert tile_of(page.focus) in said[0]
            if must := "fits" in said[0]:
                assert [t["id"] for t in page.shown["hand"] if "fits" in t["label"]] == [page.focus]
            seen.add(must)
        if len(seen) == 2:
            return
    pytest.fail("no deal had both kinds of draw")


def test_a_press_meant_for_an_earlier_screen_or_turn_does_nothing(page):
    assert page.send(type="press", id="moves:1/6", screen=0) == ["Your turn."]
    assert page.send(type="press", id="moves:1/6", at=0) == ["Your turn."]
    assert not own_moves(page)
