import pytest

from pipspeak.protocol.choice import Choice
from pipspeak.session.screens.entry import Entry
from pipspeak.session.screens.language import LanguageQuestion
from pipspeak.session.screens.main_menu import MainMenu
from pipspeak.session.screens.review import Review
from pipspeak.session.screens.settings import settings_menu
from pipspeak.session.screens.tutorial import Tutorial
from tests.support.seat import Bench, Seat
from tests.support.tables import dealt, play


def main_menu(session):
    return MainMenu(session, first_time=False, has_saved_game=False)


def working_review(session):
    return Review(session, [Choice((), dealt("6/6 1/2", "0/1 0/2").view(0), play("6/6"))])


@pytest.mark.parametrize(
    "screen",
    [lambda session: LanguageQuestion(session, print), main_menu, Tutorial, working_review],
)
def test_output_and_volume_work_on_every_screen(screen):
    bench = Bench()
    bench.thinks_at_once = False
    bench.open(screen(bench.session))
    assert [bench.press(key) for key in "o-+"] == ["Output: text.", "Volume 60.", "Volume 70."]


def test_a_menu_that_closes_says_so():
    bench = Bench()
    bench.open(main_menu(bench.session))
    assert bench.press("6", "enter", "escape").startswith("Back. Settings, 6 of")
    assert bench.press("enter", "2", "enter", "escape").startswith("Cancelled. Name: not set")


def test_a_held_escape_closes_one_screen_and_does_not_unwind_them_all():
    bench = Bench()
    bench.open(main_menu(bench.session))
    bench.press("6", "enter", "enter", "escape")
    bench.press("escape", after=0.5)
    bench.press(*["escape"] * 20, after=0.03)
    assert bench.session.screens


def test_the_volume_is_saved_at_each_press():
    bench = Bench()
    bench.open(settings_menu(bench.session))
    bench.press("-", "-")
    saves = [effect[1] for effect in bench.effects if effect[0] == "save_settings"]
    assert saves == [{"volume": 60}, {"volume": 50}]


def test_pasted_lines_stay_text_in_the_box():
    bench, accepted = Bench(), []
    bench.open(Entry(bench.session, 16, accepted.append))
    bench.session.paste("hi\u00a0all\n o q\nand much more", bench.now)
    assert bench.run() == ["Pasted: hi all o q and m", "No room for more."]
    assert accepted == []
    bench.press("enter")
    assert accepted == ["hi all o q and m"]


@pytest.mark.parametrize(("piped", "said"), [(False, ["One moment."]), (True, [])])
def test_a_typed_key_left_unanswered_for_a_quarter_second_is_acknowledged(piped, said):
    seat = Seat(dealt("6/6 1/2", "0/1 0/2"), piped=piped)
    seat.thinks_at_once = False
    assert (seat.press("h"), seat.wait(0.2), seat.wait(0.06), seat.wait(9)) == ("", [], said, [])
