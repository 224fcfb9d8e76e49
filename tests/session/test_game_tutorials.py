import pytest

from pipspeak.session.screens.help import help_menu
from pipspeak.session.screens.tutorial import Tutorial
from tests.support.seat import Bench

KEYS = {
    "fives": "\r c f\r ff\r f\rjj\r \r \r",
    "train": "c f\r\r fr\r ww _ f\r 44\r4\r f\r \r",
}


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("game", KEYS)
def test_the_keys_that_a_tutorial_asks_for_finish_it_with_no_refusal(game, lang):
    bench = Bench(lang=lang)
    tutorial = Tutorial(bench.session, game=game)
    bench.open(tutorial)
    bench.press(*KEYS[game].replace(" ", "").replace("_", " "))
    assert tutorial.finished
    assert [m.text for m in bench.messages if m.cue == "refused" or "{" in m.text] == []


def test_help_has_each_games_rules_and_tutorial_after_the_released_rows():
    bench = Bench()
    bench.open(help_menu(bench.session))
    assert bench.press("4") == "All Fives: how to play, 4 of 7"
    assert bench.press("\r", "end").startswith("The first to 150 wins")
    assert "station" in bench.press("escape", "end", "\r")
