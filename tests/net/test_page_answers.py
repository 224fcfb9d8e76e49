"""What a page's session answers, with no browser: late presses, whole sentences and its buttons."""

import json
import re

import pytest

from pipspeak.engine.games import GAME_NAMES
from pipspeak.narration.duration import seconds_to_hear
from tests.net.test_page_presses import against_bots, own_moves, played, settle
from tests.support.home import save_match
from tests.support.net_page import PageWire

pytestmark = pytest.mark.usefixtures("unhurried_page")


def in_tutorial(served, steps, game="line", **options):
    page = PageWire(served, **options)
    if game == "line":
        page.press("sheet:menu-tutorial")
    else:
        page.press("sheet:menu-help")
        page.press(next(id for id in page.controls if "tutorial" in id and game in id))
    for _ in range(steps):
        page.press("sheet:page-next-step")
    return page


def live_of(page, act):
    """What the live region is given."""
    before = len(page.wire.frames)
    act()
    page.settle()
    said = [each for frame in page.wire.frames[before:] for each in frame.get("say", ())]
    return [each.get("live", each["speech"]) for each in said]


@pytest.mark.parametrize("keys", [["enter"], ["right", "enter"], ["c", "enter"]])
def test_keys_typed_before_the_question_was_shown_do_not_answer_it(served, keys):
    page = in_tutorial(served, 4, "fives")
    page.move_focus("hand:1/5")
    page.sync()
    seen = page.seen
    for key in ("enter", *keys):
        page.send(type="key", key=key, seen=seen)
    assert page.focus.startswith("end:")
    assert not re.search("You play|A fair move", str(page.said))


def test_a_key_that_names_an_end_takes_the_focus_there(served):
    page = in_tutorial(served, 4, "fives")
    page.press("moves:1/5")
    page.key("2")
    assert page.focus == page.shown["moves"][1]["id"]


def test_enter_typed_ahead_of_a_naming_key_plays_that_tile_and_not_the_old_focus(served):
    settle(page := against_bots(served, 7))
    page.move_focus("next:draw")
    seen = page.seen
    page.send(type="key", key="f", seen=seen)
    page.send(type="press", id="next:draw", key="enter", seen=seen)
    assert [*map(played, own_moves(page))] == ["1/6"]


def test_the_pages_own_focus_wins_when_the_two_have_crossed_or_come_apart(served):
    settle(page := against_bots(served, 0))
    first, second, third = (each["id"] for each in page.shown["hand"][:3])
    seen = page.seen
    page.send(type="key", key="home", seen=seen)
    assert page.focus == first
    page.send(type="focus", id=second, seen=seen)
    assert page.focus == second
    page.send(type="key", key="enter", on=third, seen=page.seen)
    assert [*map(played, own_moves(page))] == [third.removeprefix("hand:")]


def test_a_button_pressed_again_before_its_answer_came_acts_once(served):
    page = PageWire(served, storage={"settings": '{"name": "Mo"}'})
    page.press("sheet:menu-friends", "sheet:friends-open", "sheet:start")
    lock = page.until(lambda: next((id for id in page.controls if ":lock" in id), None))
    seen = page.seen
    assert [page.send(type="press", id=lock, seen=seen) for _ in "12"] == [["Table locked."], []]
    assert page.send(type="press", id=lock, seen=page.seen) == ["Table unlocked."]


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_only_a_browsed_tiles_name_is_left_to_the_focus(served, lang):
    page = in_tutorial(served, 9, lang=lang)
    drawn = live_of(page, lambda: page.press("next:draw"))[0]
    assert (page.focus, "2 3" in drawn) == ("moves:2/3", True)

    settle(page := against_bots(served, 0))
    if lang == "fa":
        page.key("f2")
    hint = live_of(page, lambda: page.press("asking:hint"))[-1]
    assert hint.startswith(page.controls[page.focus]["label"])
    page.key("home")
    assert live_of(page, lambda: page.key("end")) == [""]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_sound_in_a_tutorials_last_step_is_heard(served, game):
    page = in_tutorial(served, 0, game)
    while "sheet:page-next-step" in page.controls:
        page.press("sheet:page-next-step")
    sounds = [id for id in page.controls if id.startswith("sheet:cue-")]
    assert sounds
    for id in sounds:
        page.press(id)
        (said,) = page.wire.frames[-2]["say"]
        assert id.startswith(f"sheet:cue-{said['cue']}")


@pytest.mark.parametrize("voices", [[], ["fa"]])
def test_a_voice_that_the_browser_lacks_is_refused_and_never_kept(served, voices):
    page = PageWire(served)
    page.send(type="device", voices=voices)
    page.press("sheet:menu-settings")
    assert page.fill(output="voice") == [page.shown["errors"]["sheet:output"]]
    page.move_focus("sheet:output")
    assert "no voice" in str(page.key("enter", "down", "enter"))
    assert not page.shown["settings"]["voice"]
    assert "settings" not in page.storage


def test_back_keeps_a_typed_name_though_the_focus_never_left_its_field(served):
    page = PageWire(served)
    page.press("sheet:menu-settings")
    page.press("sheet:page-back", name="Sara", volume="loud")
    assert json.loads(page.storage["settings"]) == {"name": "Sara"}
    assert "sheet:page-play-now" in page.controls


def test_a_preset_tells_that_it_undoes_a_typed_limit(served):
    page = PageWire(served)
    page.press("sheet:menu-new-game", "sheet:more-rules")
    page.fill(limit="30")
    assert "Score limit: 100." in " ".join(page.fill(rules="partners"))
    assert page.controls["sheet:limit"]["value"] == "100"


def test_the_form_offers_only_as_many_players_as_its_game_seats(served):
    page = PageWire(served)
    page.press("sheet:menu-new-game")
    assert page.controls["sheet:players"]["hint"] == "2 to 16"
    page.fill(game="train")
    assert page.controls["sheet:players"]["hint"] == "2 to 8"


def test_a_hinted_tile_that_is_tapped_asks_with_the_hinted_end_first_and_leave_leaves(served):
    settle(page := against_bots(served, 5, game="train", set=9))
    page.press("asking:hint")
    page.settle()
    hint = page.said[-1]
    page.press(page.focus)
    first, *others = page.shown["moves"]
    assert (page.focus, own_moves(page), bool(others)) == (first["id"], [], True)
    assert first["label"].split(",")[0].lower() in hint.split("beats")[0].lower()
    assert "Cancelled." not in page.press("table:page-leave")
    assert "sheet:page-play-now" in page.controls


def test_the_arrows_enter_and_escape_work_in_a_menu_whatever_the_player_has_bound(served):
    keys = {"next": "b", "play": "g", "leave": "m", "chat": "down", "draw": "enter"}
    page = PageWire(served, storage={"settings": json.dumps({"keys": keys})})
    page.move_focus("sheet:menu-friends")
    page.key("down")
    assert page.focus == "sheet:menu-tutorial"
    page.move_focus("sheet:menu-help")
    page.key("enter")
    assert page.shown["screen"]["title"] == "Help"
    page.key("escape")
    assert page.focus == "sheet:menu-help"


def test_the_listening_speed_sets_how_long_the_pages_words_take(served):
    tabs, taken = served.server.pages.tabs, []
    tabs._runtime = tabs._runtime._replace(seconds_to_hear=seconds_to_hear)
    for listening in (250, 750):
        page = PageWire(served, storage={"settings": json.dumps({"listening": listening})})
        page.press("sheet:menu-tutorial")
        taken.append(page.wire.frames[-2]["seconds"])
    assert taken[1] == pytest.approx(taken[0] / 3, abs=0.1)
    assert taken[1] > 1


@pytest.mark.parametrize(("output", "offered"), [("reader", True), ("voice", False)])
def test_only_a_screen_readers_speed_is_measured_after_the_tutorial(served, output, offered):
    page = in_tutorial(served, 0, storage={"settings": json.dumps({"output": output})})
    while "sheet:page-next-step" in page.controls:
        page.press("sheet:page-next-step")
    page.press("sheet:page-finish")
    assert (page.focus == "sheet:press") == offered


def test_the_listening_speed_is_measured_by_one_button_and_kept(served):
    page = PageWire(served)
    page.press("sheet:menu-settings", "sheet:listening-measure")
    assert live_of(page, lambda: page.press("sheet:press"))[0].endswith("the end.")
    # Each frame moves the clock on by two seconds.
    for _ in range(2):
        page.move_focus("sheet:press")
    said = page.press("sheet:press")
    speed = json.loads(page.storage["settings"])["listening"]
    assert (said[0], 400 < speed < 800) == (f"{speed} words a minute.", True)


def test_the_chats_keys_are_known_to_the_page_in_any_layout_and_only_where_they_chat(served):
    master = served.open()
    bound = {"chat": ["c", "f5", "down"], "ends": "/", "next": "j"}
    settings = json.dumps({"name": "Sam", "keys": bound})
    page = PageWire(served, f"/{master.code}", storage={"settings": settings})
    assert page.shown["keys"]["chat"] == []
    page.press("sheet:page-join")
    assert {"c", "C", "ز", "с", "f5", "down"} <= set(keys := page.shown["keys"]["chat"])
    assert "/" not in keys
    page.key(".")
    assert page.shown["keys"]["chat"] == [key for key in keys if key != "down"]
    page.key("i")
    assert page.shown["keys"]["chat"] == []


def test_replay_has_buttons_that_answer_for_the_position_reached(served, tmp_path):
    page = PageWire(served, storage={"record 1.jsonl": save_match(tmp_path, 1).read_text()})
    page.press("sheet:menu-my-games", "sheet:1.jsonl", "sheet:game-replay", "sheet:replay-choice")
    for button, key in {"ends": "c", "hand": "w", "line": "v", "scores": "s"}.items():
        assert page.press(f"sheet:button-{button}") == page.key(key) != []


def test_a_lesson_gives_its_number_first_and_the_buttons_answer_for_the_one_heard(served, tmp_path):
    record = save_match(tmp_path, 1, won=False).read_text()
    page = PageWire(served, storage={"record 1.jsonl": record})
    page.press("sheet:menu-my-games", "sheet:1.jsonl", "sheet:game-review")
    page.hear("to learn from")
    for number in (1, 2):
        lesson = page.controls[page.focus]["label"]
        assert re.match(rf"Lesson {number} of \d\. Round", lesson)
        assert lesson in page.said
        for each in page.shown["sheet"]:
            page.move_focus(each["id"])
        assert re.search(r"Hand: (.*?)\.", lesson)[1] in page.press("sheet:button-hand")[0]
        page.press("sheet:lesson-next")
