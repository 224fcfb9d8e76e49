import re

import pytest

from pipspeak.controls.keymap import NAMED_KEYS
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.reply import Request
from pipspeak.controls.tutorial import Tutorial
from pipspeak.controls.tutorial_steps import STEPS
from pipspeak.narration.message import Cue
from pipspeak.narration.words import words_for
from tests.support.tutorial_keys import TUTORIAL_KEYS

NAMES = {"\r": "enter", " ": "space"}


def at_step(name, lang="en"):
    tutorial = Tutorial(Preferences(words_for(lang)))
    tutorial.open()
    for _ in range([*(step.name for step in STEPS), "sounds"].index(name)):
        tutorial.press("x")
    return tutorial


def said(tutorial, keys):
    replies = [tutorial.press(NAMES.get(key, key)) for key in keys]
    return " ".join(message.text for message in replies[-1].messages)


def test_doing_each_task_as_told_reaches_the_end():
    tutorial = at_step("browse")
    assert said(tutorial, TUTORIAL_KEYS).startswith("You are ready to play.")
    assert tutorial.finished


def test_the_sides_steps_leave_the_ends_that_they_teach():
    assert said(at_step("left"), "fl\r").startswith("You play 4/6 left. Ends 6/6.")
    assert said(at_step("right"), "f\rr").startswith("You play 4/6 right. Ends 4/4.")


def test_a_wrong_key_says_what_to_press_and_the_step_waits():
    tutorial = at_step("ends")
    assert said(tutorial, " ") == "That key is for later: draw, or pass. Press c to hear the ends."
    assert said(tutorial, "g") == "Unused key. Press c to hear the ends."
    assert said(tutorial, "c").startswith("3/5 3 on the left")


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
    heard = [tutorial.press("down").messages[0] for _ in range(len(Cue) + 1)]
    assert {message.cue for message in heard} == set(Cue)
    assert {message.pan for message in heard if message.cue is Cue.PLAY} == {-1, 1}


@pytest.mark.parametrize("step", [*(step.name for step in STEPS), "sounds"])
def test_every_key_is_answered_in_persian_at_every_step(step):
    for key in (*NAMED_KEYS, *"acdfhilnprsuvwxy5?"):
        reply = at_step(step, "fa").press(key)
        assert reply.messages or isinstance(reply.request, Request)
        assert not re.findall("[A-Za-z]{2}", " ".join(message.text for message in reply.messages))


def test_escape_cancels_the_side_question_before_it_leaves():
    tutorial = at_step("right")
    assert said(tutorial, "f\rq") == "Cancelled."
    assert tutorial.press("q").request is Request.LEAVE
