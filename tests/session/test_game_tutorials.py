import pytest

from pipspeak.bots.ideas import Idea
from pipspeak.bots.study import find_advice
from pipspeak.session.screens.help import help_menu
from pipspeak.session.screens.tutorial import Tutorial
from pipspeak.session.screens.tutorial_games import COURSES
from pipspeak.session.screens.tutorial_partners import PARTNERS
from pipspeak.session.screens.tutorial_steps import parse_move
from tests.support.commands import heard, pipspeak
from tests.support.seat import Bench

KEYS = {
    "fives": "\r c f\r ff\r f\rjj\r \r \r",
    "train": "c f\r\r fr\r ww _ f\r 44\r4\r f\r \r",
    "partners": "1\r f\r ffl\r \r",
}


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("game", KEYS)
def test_the_keys_that_a_tutorial_asks_for_finish_it_with_no_refusal(game, lang):
    bench = Bench(lang=lang)
    tutorial = Tutorial(bench.session, course=PARTNERS if game == "partners" else COURSES[game])
    bench.open(tutorial)
    bench.press(*KEYS[game].replace(" ", "").replace("_", " "))
    assert tutorial.finished
    assert [m.text for m in bench.messages if m.cue == "refused" or "{" in m.text] == []


def test_help_has_each_games_rules_and_tutorial_after_the_released_rows():
    bench = Bench()
    bench.open(help_menu(bench.session))
    assert bench.press("4") == "All Fives: how to play, 4 of 8"
    assert bench.press("\r", "end").startswith("The first to 150 wins")
    assert "station" in bench.press("escape", "7", "\r")
    assert "You and Kian are partners" in bench.press("escape", "end", "\r")
    assert bench.press(*"xxxx").endswith("under Rules. Playing as partners: tutorial, 8 of 8")


@pytest.mark.parametrize(
    ("step", "idea"),
    [(0, Idea.STRONG_NUMBER), (1, Idea.PARTNER), (2, Idea.BLOCKING), (3, None)],
)
def test_the_coach_advises_each_move_of_the_partners_tutorial_for_the_steps_reason(step, idea):
    exercise = PARTNERS.exercises[step]
    advice = find_advice(exercise.position.set_up().view(0))
    assert (advice.move, advice.close) == (parse_move(*exercise.moves), False)
    assert (advice.reason and advice.reason.idea) == idea


def test_the_partners_tutorial_has_a_flag_which_no_other_game_takes(home):
    assert "Plus 15 for your team, total 15." in heard("tutorial", "--partners", keys="xxx\r")
    refused = pipspeak("tutorial", "--partners", "--game", "train")
    assert (refused.returncode, "leave out --game" in refused.stderr) == (2, True)
