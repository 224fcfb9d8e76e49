import re

import pytest

from pipspeak.controls.keymap import NAMED_KEYS
from pipspeak.engine.games import GAME_NAMES
from pipspeak.narration.message import Cue
from pipspeak.session.screens.main_menu import MainMenu
from pipspeak.session.screens.tutorial import Tutorial
from pipspeak.session.screens.tutorial_games import COURSES
from pipspeak.session.screens.tutorial_steps import EXERCISES
from tests.support.seat import Bench
from tests.support.tutorial_keys import TUTORIAL_KEYS

STEPS = [*(exercise.name for exercise in EXERCISES), "sounds"]


def at_step(name, lang="en"):
    bench = Bench(lang=lang)
    bench.open(Tutorial(bench.session))
    for _ in range(STEPS.index(name)):
        bench.press("x")
    return bench


def said(bench, keys):
    return bench.press(*keys)


def test_doing_each_task_as_told_reaches_the_end_and_the_menu_is_then_on_new_game():
    bench = Bench()
    bench.open(MainMenu(bench.session, first_time=True, has_saved_game=False))
    last = said(bench, "\r" + TUTORIAL_KEYS)
    assert last.startswith("You are ready to play.")
    assert "New game, 4 of" in last


@pytest.mark.parametrize("key", ["down", "up"])
def test_the_first_step_names_every_tile(key):
    bench = at_step("browse")
    named = {bench.lines(key)[0] for _ in range(3)}
    assert named == set(re.findall(r"\d/\d", bench.lines("w")[0]))


def test_the_sides_steps_leave_the_ends_that_they_teach():
    assert said(at_step("left"), "fl\r").startswith("You play 4/6 left. Ends 6/6.")
    assert said(at_step("right"), "f\rr").startswith("You play 4/6 right. Ends 4/4.")


def test_a_wrong_key_says_what_to_press_and_the_step_waits():
    tutorial = at_step("ends")
    assert said(tutorial, " ") == "That key is for later: draw, or pass. Press c to hear the ends."
    assert said(tutorial, "g") == "Unused key. Press c to hear the ends."
    assert said(tutorial, "c").startswith("3/5 That is 3 on the left")


def test_a_legal_but_wrong_move_is_taken_back():
    tutorial = at_step("left")
    assert said(tutorial, "fr\r").startswith("A fair move, but not")
    assert "Ends 6/6" in said(tutorial, "fl\r")


def test_a_step_can_be_repeated_from_its_start_or_gone_back_to():
    tutorial = at_step("drawn")
    assert said(tutorial, " a") == "Try your luck again. Press Space to draw."
    assert said(tutorial, "p").startswith("Now nothing in your hand fits.")


def test_the_gallery_names_and_plays_each_sound():
    tutorial = at_step("sounds")
    cues = COURSES["line"].cues
    tutorial.press(*["down"] * (len(cues) + 1))
    heard = tutorial.messages[-len(cues) - 1 :]
    assert {message.cue for message in heard} == set(cues)
    assert {cue for game in GAME_NAMES for cue in COURSES[game].cues} == set(Cue)
    assert {message.pan for message in heard if message.cue is Cue.PLAY} == {-1, 1}


@pytest.mark.parametrize("step", STEPS)
def test_every_key_is_answered_in_persian_at_every_step(step):
    for key in {*NAMED_KEYS, *"acdfhilnprsuvwxy5?"} - {"backspace", "f2"}:
        answer = at_step(step, "fa").press(key)
        assert answer
        assert not re.findall("[A-Za-z]{2}", answer)


def test_escape_cancels_the_side_question_before_it_leaves():
    tutorial = at_step("right")
    assert said(tutorial, "f\rq") == "Cancelled."
    assert (said(tutorial, "q"), tutorial.session.screens) == ("Goodbye.", [])


def test_a_bounced_key_that_is_for_later_is_refused_once():
    bench = Bench()
    bench.open(Tutorial(bench.session))
    assert "for later" in bench.press("enter")
    assert "for later" not in bench.press("enter", after=0.04)
