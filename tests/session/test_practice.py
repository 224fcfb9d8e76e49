"""Positions that return, and practice of one idea, in a real home."""

import json
import re
from datetime import date, datetime, timedelta, timezone
from itertools import permutations

import pytest

from pipspeak.bots.ideas import Idea
from pipspeak.bots.puzzle_ideas import PUZZLE_IDEAS
from pipspeak.bots.study import find_lesson
from pipspeak.home.practice import PracticePositions
from pipspeak.home.schedule import Try, days_due
from pipspeak.session.screens import practice
from tests.stores.devices import ANN, Computer, export_of, match_text, unzipped
from tests.support.commands import pipspeak
from tests.support.practice import findings, puzzle_in, seeded_position
from tests.support.seat import Bench, giving

FIRST_DAY = date(2027, 3, 1)


def day(number):
    return FIRST_DAY + timedelta(days=number)


@pytest.fixture
def go_to_day(monkeypatch):
    def go(number):
        monkeypatch.setattr(PracticePositions, "today", lambda _: day(number))

    go(0)
    return go


@pytest.fixture
def window(tmp_path):
    return Computer(tmp_path / "here").open()


@pytest.fixture
def elsewhere(tmp_path):
    return Computer(tmp_path / "elsewhere").open()


def practise(window):
    window.go_to_menu()
    return window.told(window.choose, "menu-practice")


def due(window, most=20, idea=None):
    return window.do(lambda home: home.practice.due(most, idea))


def keys(positions):
    return [each.choice.key for each in positions]


def note(window, position, *, solved):
    window.do(lambda home: home.practice.note_try(position, solved))


def review(window, number, *mistakes, account=None):
    window.add(**{(name := f"{number}.jsonl"): match_text(number, account)})
    count = len(window.do(lambda home: home.library.choices(name)))
    window.do(lambda home: home.library.keep_findings(name, findings(count, *mistakes)))


def test_a_position_whose_answer_was_heard_returns_on_a_later_day_until_it_is_solved(
    window, go_to_day
):
    position = re.search(r"(Ends|Your lead).*", practise(window))[0]
    answer = window.session.screens[-1]._position.lesson.better
    window.press("h")
    assert position not in practise(window)
    go_to_day(1)
    assert practise(window).endswith(f"One that you missed before. {position}")
    window.act(lambda: window.session.screens[-1]._position._try(answer))
    assert any(line == "Best move." for line in window.heard)
    go_to_day(400)
    assert due(window) == []


@pytest.mark.parametrize(
    ("missed", "solved", "returns"),
    [
        ([0], [], 1),
        ([0, 0], [], 1),
        ([0, 1], [], 4),
        ([0, 1, 4], [], 11),
        ([0, 1, 4, 11], [], 25),
        ([0, 1, 4, 11, 25, 55], [], 85),
        ([0], [1], None),
        ([0], [0], 1),
        ([0, 1, 9], [4], 10),
        ([9000], [2], None),
    ],
)
def test_the_wait_grows_with_each_day_of_misses_in_whatever_order_they_are_noted(
    missed, solved, returns
):
    tries = [
        Try("key", day(at), is_solved)
        for days, is_solved in ((missed, False), (solved, True))
        for at in days
    ]
    for order in permutations(tries):
        assert days_due(order, day(60)) == {"key": returns and day(returns)}


def test_a_day_is_the_players_own(window):
    home = window.session.home
    for hours in (-12, 14):
        home.zone = timezone(timedelta(hours=hours))
        before, today = datetime.now(home.zone).date(), home.practice.today()
        assert before <= today <= datetime.now(home.zone).date()


@pytest.mark.parametrize(
    ("game", "idea"), [("line", Idea.PARTNER), ("fives", None), ("train", Idea.RUN)]
)
def test_a_seeded_position_returns_with_the_same_answer_and_idea(window, go_to_day, game, idea):
    note(window, position := seeded_position(game, idea=idea), solved=False)
    go_to_day(1)
    (back,) = due(window, idea=position.idea)
    assert (back.choice.key, back.choice.move) == (position.choice.key, position.choice.move)
    assert find_lesson(*back.choice[1:]).reason.idea == back.idea == (idea or position.idea)
    assert due(window, idea=Idea.VARIETY) == []


def test_a_missed_mistake_rests_and_then_comes_before_those_of_later_matches(window, go_to_day):
    review(window, 1, (0, 5.0, "blocking"))
    note(window, missed := due(window)[0], solved=False)
    review(window, 2, (0, 5.0, "pips"), (1, 4.0, "blocking"))
    assert [each.idea for each in due(window)] == ["pips", "blocking"]
    go_to_day(1)
    assert keys(due(window, most=1)) == keys([missed])
    assert [each.was_missed for each in due(window, idea="blocking")] == [True, False]


def test_a_skipped_mistake_rests_for_the_day_and_is_no_miss(window, go_to_day):
    review(window, 1, (0, 5.0, "pips"), (1, 4.0, "blocking"))
    first, second = due(window)
    window.do(lambda home: home.practice.note_skip(first))
    assert due(window) == [second]
    go_to_day(1)
    assert due(window) == [first, second]


def test_a_missed_position_that_is_skipped_is_not_dealt_first_again(window, go_to_day):
    note(window, seeded_position(), solved=False)
    go_to_day(1)
    assert "missed" in practise(window)
    window.press("x")
    assert "missed" not in practise(window)
    go_to_day(2)
    assert "missed" in practise(window)


@pytest.mark.parametrize("name", ["practice", "reviews"])
def test_damaged_lines_are_named_once(window, name):
    window.do(lambda home: home.store.add_notes(name, [b"[[", b" ", b"\xff"]))
    assert f"{name}.txt has 2 damaged lines" in practise(window)
    assert "damaged" not in practise(window)


def test_an_accounts_missed_mistake_is_dealt_and_exported_only_while_it_is_signed_in(
    window, go_to_day
):
    window.sign_in(ANN)
    review(window, 1, (0, 5.0), account=ANN)
    note(window, missed := due(window)[0], solved=False)
    go_to_day(1)
    for account, is_shown in (("", False), (ANN, True)):
        window.sign_in(account)
        assert bool(due(window)) == is_shown
        assert (missed.choice.key.encode() in unzipped(window.export())["practice.txt"]) == is_shown


def test_two_devices_come_to_one_schedule(window, elsewhere, go_to_day):
    first, second = seeded_position(), seeded_position(idea=Idea.PARTNER)
    note(window, first, solved=False)
    note(window, second, solved=False)
    elsewhere.import_(window.export())
    go_to_day(1)
    for each, position, solved in ((window, first, True), (elsewhere, second, False)):
        note(each, position._replace(round=None), solved=solved)
    for _ in range(2):
        window.import_(elsewhere.export())
        elsewhere.import_(window.export())
    for number, expected in ((3, []), (4, keys([second]))):
        go_to_day(number)
        assert keys(due(window)) == keys(due(elsewhere)) == expected
    assert len(unzipped(window.export())["practice.txt"].splitlines()) == 4


def test_an_imported_review_brings_its_ideas_to_one_that_has_none(window, elsewhere):
    review(window, 1, (0, 5.0))
    review(elsewhere, 1, (0, 5.0, "pips"))
    elsewhere.import_(window.export())
    window.import_(elsewhere.export())
    assert [each.idea for each in (*due(window), *due(elsewhere))] == ["pips", "pips"]


@pytest.mark.parametrize(
    "damage", [{"day": "30/12/2026"}, {"solved": "no"}, {"record": [1]}, {"position": "another"}]
)
def test_a_damaged_note_is_named_and_costs_no_other(window, elsewhere, go_to_day, damage):
    note(elsewhere, position := seeded_position(), solved=False)
    sound = json.loads(unzipped(elsewhere.export())["practice.txt"])
    text = "\r\n".join(map(json.dumps, [sound, sound | damage])).encode("utf-16")
    told = window.import_(export_of(**{"practice.txt": text}))
    assert re.search("Left out: [^.]*practice.txt", told)
    window.do(lambda home: home.store.add_notes("practice", [b"[[", b"\xff", b'{"day": 1}']))
    go_to_day(1)
    assert keys(due(window)) == keys([position])


def test_an_idea_is_named_only_with_the_answer_and_its_menu_is_offered_once(window):
    assert "idea" not in practise(window)
    assert re.search(
        r"beats .*The idea: [a-z ]+\. To practise one idea, press period\. Enter",
        window.told(window.press, "h"),
    )
    assert "idea" not in window.told(window.press, "h") + window.told(window.press, "enter")
    assert re.search(r"The idea: [a-z ]+\. Enter", window.told(window.press, "h"))


def test_a_chosen_idea_holds_until_another_is_chosen(window):
    practise(window)
    window.press(".")
    assert window.told(window.choose, "idea-blocking").startswith("Blocking. ")
    for _ in range(2):
        assert window.session.screens[-1]._position.lesson.reason.idea is Idea.BLOCKING
        assert "The idea" not in window.told(window.press, "h")
        window.press("enter")
    position = window.heard[-1]
    assert window.told(window.press, ".").startswith("Blocking, 2 of")
    assert window.told(window.press, "escape") == f"Back. {position}"
    window.press("h")
    window.press(".")
    assert window.told(window.press, "escape") == f"Back. {position} Enter for the next."


@pytest.mark.parametrize(
    ("game", "has", "lacks"),
    [("line", "closing", "scoring"), ("fives", "scoring", "run"), ("train", "run", "partner")],
)
def test_only_the_games_own_ideas_are_offered_even_before_a_position_is_found(game, has, lacks):
    bench = Bench()
    bench.thinks_at_once, bench.home.games.last_table = False, giving({"game": game})
    bench.open(practice.Practice(bench.session))
    bench.press(".")
    offered = [row.id.removeprefix("idea-") for row in bench.session.screens[-1].rows]
    assert (offered[1:], has in offered, lacks in offered) == ([*PUZZLE_IDEAS[game]], True, False)
    bench.work.pop()()
    assert bench.run() == []


def test_a_search_that_finds_nothing_tells_its_progress_and_ends(monkeypatch):
    def find(game, seed, idea):
        bench.now += 1
        return None if idea else puzzle_in(game, "", None)

    monkeypatch.setattr(practice, "find_puzzle", find)
    bench = Bench()
    _, *waits, ending, position = bench.open(practice.Practice(bench.session, "line", Idea.CLOSING))
    assert waits == ["Looking for a position."] * 8
    assert ending == "Found no more on closing the line. Back to any idea."
    assert "Hand: " in position


def test_statistics_names_the_costliest_idea_and_offers_to_practise_it(window, monkeypatch):
    review(window, 1, (0, 5.0, "pips"), (1, 4.0, "blocking"), (2, 3.2, "blocking"))
    line = "The idea that costs you most is blocking: about 7 points in 2 mistakes"
    window.choose("menu-statistics")
    assert window.told(window.press, "end").startswith("Practise blocking")
    assert window.told(window.press, "up").startswith(line)
    window.choose("practise-line")
    assert window.session.screens[-1]._shown[0].idea == "blocking"
    monkeypatch.setenv("PIPSPEAK_HOME", str(window.device.home))
    game = json.loads(pipspeak("stats", "--json").stdout)["games"]["line"]
    assert game["costliest_idea"] == {"idea": "blocking", "points": 7.2, "mistakes": 2}
