"""The listening speed: what it drives, and how it is found by ear."""

import pytest

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import rules_for
from pipspeak.narration.duration import seconds_to_hear
from pipspeak.narration.words import words_for
from pipspeak.protocol.orders import Ask
from pipspeak.session.screens.calibration import Calibration
from pipspeak.session.screens.main_menu import MainMenu
from tests.support.seat import Bench, LocalGame, Seat
from tests.support.tables import dealt
from tests.support.tutorial_keys import TUTORIAL_KEYS


def saved(bench):
    return [effect[1] for effect in bench.effects if effect[0] == "save_settings"]


def sampling(lang="en"):
    """The sample has just begun. Gives its length in words too."""
    bench = Bench(lang=lang)
    bench.open(MainMenu(bench.session, first_time=False, has_saved_game=False))
    bench.open(Calibration(bench.session))
    return bench, len(bench.press("enter").split())


def test_a_bots_pause_shrinks_for_a_fast_ear_unless_the_pace_is_set():
    paces = [Preferences({"listening": speed}).pace for speed in (100, 250, 500, 1000)]
    assert paces == [0.4, 0.4, 0.2, 0.1]
    assert Preferences({"listening": 1000, "pace": 2}).pace == 2


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("speed", [120, 300, 750])
def test_a_press_as_the_sample_ends_finds_the_readers_speed(lang, speed):
    bench, words = sampling(lang)
    bench.press("space", after=words / speed * 60 + 0.25)
    (changes,) = saved(bench)
    assert changes["listening"] == pytest.approx(speed, rel=0.08)


@pytest.mark.parametrize(("lang", "ending"), [("en", "the end"), ("fa", "تمام شد")])
def test_the_sample_ends_on_the_words_to_listen_for_and_has_them_once(lang, ending):
    words = words_for(lang)
    assert ending in words.text("listening-how", play="", leave="")
    assert words.text("listening-sample").partition(ending)[2] == "."


def test_a_turn_is_played_at_the_result_and_again_when_it_is_changed():
    bench, words = sampling()
    assert "words a minute. Here is a turn" in bench.press("enter", after=words / 500 * 60)
    while not (lead := bench.wait(0.01)):
        pass
    preferences, told_at = bench.session.preferences, bench.now
    while not bench.wait(0.01):
        pass
    due = seconds_to_hear(lead[0].replace("/", " "), preferences["listening"]) + preferences.pace
    assert bench.now - told_at == pytest.approx(due, abs=0.02)
    assert bench.press("down", after=0).startswith("Faster")
    assert bench.wait(60) == []
    assert (bench.press("enter"), bench.wait(60)) == ("600 words a minute.", lead)


def test_a_press_that_comes_absurdly_early_or_never_changes_nothing():
    bench, _ = sampling()
    assert "before the passage could end, so nothing has changed" in bench.press("enter", after=1)
    bench.press("enter")
    assert bench.wait(30) == []
    assert "No press came, so nothing has changed" in bench.wait(30)[0]
    assert (bench.wait(600), saved(bench)) == ([], [])
    assert bench.session.preferences["listening"] == 250


def test_a_bounce_neither_ends_the_sample_nor_cuts_it_and_escape_keeps_the_speed():
    bench, _ = sampling()
    assert (bench.press("enter", after=0.05), bench.wait(5)) == ("", [])
    assert bench.press("escape").startswith("You can measure it later")
    assert (bench.wait(600), saved(bench)) == ([], [])


def test_it_is_offered_after_the_tutorial_once_and_for_good():
    bench = Bench(listening=None)
    bench.open(MainMenu(bench.session, first_time=True, has_saved_game=False))
    assert "keep up with your screen reader" in bench.press("\r", *TUTORIAL_KEYS)
    assert "You are ready to play" in bench.press("escape")
    assert saved(bench) == [{"listening": 250}]
    assert bench.press("5", "\r", *TUTORIAL_KEYS).startswith("You are ready to play")


@pytest.mark.parametrize("how", [{"piped": True}, {"output": "voice"}, {"listening": 400}])
def test_it_is_not_offered_where_it_is_of_no_use(how):
    bench = Bench(**{"listening": None} | how)
    bench.open(MainMenu(bench.session, first_time=True, has_saved_game=False))
    assert bench.press("\r", *TUTORIAL_KEYS).startswith("You are ready to play")


def test_it_is_offered_after_a_first_match_and_the_table_menu_opens_on_it(tmp_path):
    game = LocalGame(tmp_path, rules_for(2, limit=1), 2, seed=3, pace=0, listening=None)

    def offers_by_the_end():
        while not (view := game.screen.view).winners:
            game.press(*"\r" if view.turn is None else "fr\r ")
        return sum("keep up" in message.text for message in game.messages)

    assert offers_by_the_end() == 1
    assert "Measure your listening speed" in game.press(".")
    game.press("escape", "enter")
    assert (game.screen.view.winners, offers_by_the_end()) == ((), 1)


def test_faster_and_slower_head_the_table_menu_and_change_the_bots_pause_at_once():
    seat = Seat(dealt("6/6 0/1", "1/2 2/2"), pace=None)
    seat.screen.seat.roster = seat.screen.seat.roster._replace(master=1)
    assert seat.press(".").startswith("Table menu. Faster")
    assert (seat.press("enter"), seat.orders) == ("300 words a minute.", [Ask.PACE])
    assert seat.press(*["enter"] * 10) == "1000 is the fastest."
    assert seat.press("down", "enter") == "900 words a minute."
    assert saved(seat)[-1] == {"listening": 900}
