"""The review and Practice."""

import pickle
import re
from itertools import chain
from random import Random

import pytest

from pipspeak.bots.judges import Judge, judge_for
from pipspeak.bots.review import Attempt
from pipspeak.controls.commands import Command
from pipspeak.engine import Draw, PipspeakError, Play, rules_for
from pipspeak.engine.player import Player
from pipspeak.protocol.choice import Choice
from pipspeak.session.practice_effects import PracticePosition
from pipspeak.session.reviewing import Reviewing
from pipspeak.session.screens import position
from pipspeak.session.screens.practice import Practice
from pipspeak.session.screens.review import Review
from pipspeak.session.tasks import run_now
from tests.support.practice import puzzle_in
from tests.support.seat import Bench, LocalGame, giving
from tests.support.tables import after, dealt, play

PLAYERS = (Player("Sam"), Player("Ava", "easy"))
# With 4/5 in hand and 5 open, a draw throws the round away.
LAST_TILE = after(dealt("6/6 4/5", "5/6 3/3"), play("6/6"), play("5/6")).view(0)
MISTAKE = Choice(PLAYERS, LAST_TILE, Draw())
SOUND = Choice(PLAYERS, LAST_TILE, play("4/5"))
OTHER = Choice(
    PLAYERS, after(dealt("6/6 1/2", "2/6 5/5"), play("6/6"), play("2/6")).view(0), Draw()
)


def bench_with(mistakes=(), **settings):
    bench = Bench(**settings)
    beside = bench.beside
    bench.beside = lambda work, done: beside(pickle.loads(pickle.dumps(work)), done)
    bench.home.practice.due = giving(
        [PracticePosition(each, None, "a review") for each in mistakes]
    )
    return bench


def tries(bench):
    return [(position.choice, solved) for _, position, solved in bench.effects]


def reviewing(*choices, **settings):
    bench = bench_with(**settings)
    return bench, " ".join(bench.open(Review(bench.session, choices, game="a game")))


def practising(*mistakes, **settings):
    bench = bench_with(mistakes, **settings)
    return bench, " ".join(bench.open(Practice(bench.session)))


def test_a_lesson_gives_its_reason():
    _, said = reviewing(SOUND, MISTAKE)
    assert re.search(
        r"You chose: draw. Better: 4/5, by about \d+ points. It empties your hand", said
    )


def test_the_asking_keys_answer_for_the_lesson_in_hand():
    bench, _ = reviewing(MISTAKE, OTHER)
    answers = [[bench.press(key) for key in "cwveu1j"][:-1] for _ in range(2)]
    assert sorted(answers)[1] == [
        "6/5",
        "4/5. Pips 9.",
        "6/6, 6/5",
        "Tiles: you 1, Ava 1. Pile 24.",
        "Unseen: 6 on 5 tiles, 5 on 5 tiles.",
        "Unseen: 1 on 7 tiles.",
    ]
    assert sorted(answers)[0][0] == "6/2"


def test_page_down_steps_through_the_lessons_except_while_v_is_being_read():
    bench, _ = reviewing(MISTAKE, OTHER)
    assert bench.press("pagedown").startswith("Lesson 2 of 2.")
    assert bench.press("v", "pagedown") == "No later message."
    assert bench.press("c", "pagedown").startswith("Lesson 1 of 2.")


def test_a_lesson_in_mexican_train_asks_for_its_train_and_tells_them_apart():
    match = dealt("6/12 2/6 2/3 3/4 9/9", "0/1 0/2 1/2 1/1 0/0", game="train")
    bench, said = reviewing(Choice(PLAYERS, match.view(0), play("6/12", "mexican")))
    assert "You chose: 6/12 on Mexican. Better: 6/12 on your train" in said
    assert "It leaves 1 tile outside your run, not 4" in said
    assert bench.press("f", "enter", "down", "enter").startswith("6/12 on Mexican costs about")
    assert bench.press("f", "enter", "enter").startswith("Best move. 6/12 on your train beats")


def test_a_move_tried_again_is_compared_and_the_position_stays():
    bench, lesson = reviewing(MISTAKE)
    cost = re.search(r"by (about \d+ points)", lesson)[1]
    assert bench.press("enter").endswith("Ends 6/5. Hand: 4/5.")
    assert bench.press("space") == f"Drawing costs {cost}. 4/5 beats drawing: empties your hand."
    assert bench.press("enter").startswith("4/5, fits")
    assert bench.press("enter") == "Best move. 4/5 beats drawing: empties your hand."
    assert bench.press("w") == "4/5. Pips 9."
    assert bench.press("escape") == "Back to the lessons."
    assert bench.press("escape") == "End of the review."


def test_f_opens_a_lesson_at_its_fitting_tile():
    bench, _ = reviewing(MISTAKE)
    assert bench.press("f", "enter").startswith("Best move.")


def test_a_judgement_that_comes_after_the_player_has_left_is_not_told():
    bench, _ = reviewing(MISTAKE)
    bench.thinks_at_once = False
    bench.press("enter", "space", "escape")
    bench.thinks_at_once = True
    assert bench.run() == []


def _careless(view):
    return ("space",) if not isinstance(view.moves[-1], Play) else "fr\r"


@pytest.fixture
def finished(tmp_path, request):
    game = LocalGame(tmp_path, rules_for(2, limit=10, hand=4), 2, 3, pace=0, piped=request.param)
    for _ in range(300):
        if game.screen.view.winners:
            break
        game.press(*("enter",) if game.screen.view.turn is None else _careless(game.screen.view))
    assert "to learn from" in game.press("h")
    return game


@pytest.mark.parametrize("finished", [False], indirect=True)
def test_a_review_after_a_match_changes_no_record_and_escape_returns_to_the_table(
    finished, tmp_path
):
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.jsonl")}
    assert finished.press("enter").startswith("Try a move.")
    assert re.search("costs about|Best move|Good", finished.press("f", "r", "enter"))
    assert finished.press("escape", "escape").startswith("End of the review. Enter plays again")
    assert before == {path: path.read_bytes() for path in tmp_path.rglob("*.jsonl")} != {}


@pytest.mark.parametrize("finished", [True], indirect=True)
def test_a_scripts_enter_opens_a_lesson_too_and_after_escape_starts_the_next_match(finished):
    assert finished.press("enter").startswith("Try a move.")
    finished.press("escape", "escape", "enter")
    assert not finished.screen.view.winners
    assert finished.session.screens == [finished.screen]


@pytest.mark.parametrize("finished", [False], indirect=True)
def test_the_button_to_play_again_does_so_from_inside_a_review(finished):
    finished.use_button(Command("play"), finished.now + 2)
    finished.run()
    assert not finished.screen.view.winners


def test_practice_opens_with_a_past_mistake_and_keeps_its_answer_back():
    bench, said = practising(MISTAKE)
    assert said.endswith("From a game of yours. Ends 6/5. Hand: 4/5.")
    assert re.fullmatch(r"Drawing costs about \d+ points. Try again.*", bench.press("space"))
    assert bench.press("f", "enter").startswith("Best move. 4/5 beats drawing")
    assert re.fullmatch(r"(Ends \d/\d|Your lead)\. Hand: .*", bench.press("enter"))
    assert tries(bench) == [(MISTAKE, False)]
    assert bench.press("escape") == "0 of 1 at the first try."


def test_a_mistake_put_right_at_the_first_try_is_noted_once():
    bench, _ = practising(MISTAKE, OTHER)
    bench.press("f", "enter", "space", "enter", "h")
    assert tries(bench) == [(MISTAKE, True), (OTHER, False)]
    assert bench.press("escape") == "1 of 2 at the first try."


def test_a_bounced_enter_does_not_wipe_the_answer():
    bench, _ = practising(MISTAKE, OTHER)
    bench.press("f", "enter")
    assert bench.press("enter", after=0.05) == "Enter for the next."
    assert bench.press("w") == "4/5. Pips 9."


def test_a_mistake_that_is_none_is_passed_over():
    assert practising(SOUND, OTHER)[1].endswith("Hand: 1/2.")


def test_a_newcomer_gets_new_positions_in_which_the_answer_can_be_played():
    bench, first = practising()
    assert bench.press("x") not in first
    assert re.match(r"\d/\d.* beats \d/\d.*: .+\. Enter for the next\.", bench.press("h"))


def test_practice_goes_on_when_past_games_cannot_be_read():
    bench = bench_with()
    bench.home.practice.due = giving(PipspeakError("server-fault"))
    assert "Hand: " in bench.open(Practice(bench.session))[-1]


@pytest.mark.parametrize("seed", range(4))
def test_a_seeded_positions_answer_beats_every_other_move_in_fresh_deals(seed):
    lesson = puzzle_in("line", seed).lesson
    judge = judge_for(lesson.view, Random(seed))
    deals, others = judge.deals("a test"), set(judge.moves) - {lesson.better}
    assert isinstance(lesson.better, Play)
    assert all(judge.gap(lesson.better, move, deals, 6).points > 0 for move in others)


@pytest.mark.parametrize("screen", [reviewing, practising])
def test_every_key_gets_persian_words_and_none_is_silent(screen):
    bench, said = screen(MISTAKE, OTHER, lang="fa")
    for key in [*"cwvestyu3j?ig.", "enter", *"cu3flr", "space", "enter", "h", *"x?ig."]:
        answer = bench.press(key)
        assert answer, key
        said += answer
    assert not re.search("[A-Za-z]{3}", said)


def test_a_review_keeps_each_mistakes_place_cost_and_idea():
    bench, _ = reviewing(SOUND, MISTAKE)
    ((_, game, found),) = [kept for kept in bench.effects if kept[0] == "keep_findings"]
    ((place, cost, idea),) = found.mistakes
    assert (game, found.choices, place, cost > 2, idea) == ("a game", 2, 1, True, "going-out")


@pytest.mark.parametrize(("game", "name"), [("fives", "All Fives."), ("train", "Mexican Train.")])
def test_practice_deals_the_game_that_was_last_played_and_its_answer_is_accepted(game, name):
    bench = bench_with()
    bench.home.games.last_table = giving({"game": game})
    assert name in bench.open(Practice(bench.session))
    end = re.match(r"\S+ (?:on )?(\w+)", bench.press("h"))[1].lower()
    tile = bench.session.board().view.hand[bench.session.board().selected]
    bench.use_button(Command("tile", str(tile)), bench.now + 2)
    if (said := bench.run()[0]).startswith("Where?"):
        rows = chain([said], (bench.press("down") for _ in range(4)))
        assert any(end in row.lower() for row in rows)
        said = bench.press("enter")
    assert said.startswith("Best move.")
    assert name not in bench.press("x")


def in_all_fives(**options):
    match = dealt("6/6 0/0 1/1", "3/6 2/6 1/2", game="fives", lead="double", **options)
    return Choice(PLAYERS, after(match, play("6/6")).view(1), play("2/6"))


def test_a_free_draw_in_all_fives_is_judged_as_any_move_is():
    bench, _ = reviewing(in_all_fives(free_draw=True))
    assert bench.press("space").startswith("Drawing costs about")


def test_a_win_that_was_passed_over_is_the_first_lesson_and_is_not_told_in_points():
    bench, said = reviewing(MISTAKE, in_all_fives(free_draw=True, limit=15))
    assert re.search(r"Lesson 1 of 2\. .* You chose: 2/6\. 3/6 wins the match\. Enter", said)
    assert bench.press("space").startswith("Drawing passes over a win.")


def _undecided(lesson, move):
    return Attempt(move, False, None)


def test_a_try_that_cannot_be_told_from_the_best_is_neither_praised_nor_counted(monkeypatch):
    bench, _ = practising(MISTAKE)
    with monkeypatch.context() as patched:
        patched.setattr(position, "judge_attempt", _undecided)
        assert bench.press("space") == (
            "Cannot tell whether drawing is as good as the best move."
            " Try again, or h for the answer."
        )
    assert bench.effects == []
    bench.press("f", "enter")
    assert bench.press("escape") == "1 of 1 at the first try."


def long_review(*mistakes):
    """At the moment of its first lesson. The mistakes come last in the match."""
    bench = bench_with()
    bench.thinks_at_once = False
    said = bench.open(Review(bench.session, [SOUND] * 28 + [*mistakes], game="a game"))
    while "You chose" not in " ".join(said):
        bench.work.pop(0)()
        said += bench.run()
    return bench, said


def finish(bench):
    bench.thinks_at_once = True
    return bench.run()


def test_a_long_review_tells_a_lesson_before_it_has_judged_every_move_and_the_count_after():
    bench, (*_, lesson, offer) = long_review(MISTAKE, OTHER)
    assert offer == "Enter tries it again, Down gives the next."
    assert (bench.effects, len(bench.work)) == ([], 1)
    assert finish(bench) == ["2 moves to learn from."]
    ((_, _, found),) = bench.effects
    assert (found.choices, [each.place for each in found.mistakes]) == (30, [28, 29])
    assert bench.press("down").startswith("Lesson 2 of 2.")
    assert bench.press("down") == f"Lesson 1 of 2. {lesson}"


@pytest.mark.parametrize(
    ("mistakes", "last"), [([MISTAKE, OTHER], "Lesson 2"), ([MISTAKE], "1 move")]
)
def test_asking_too_soon_for_the_next_lesson_gives_the_progress_and_then_what_was_found(
    mistakes, last
):
    bench, _ = long_review(*mistakes)
    assert re.fullmatch(r"Reviewed 12 of \d+ moves\.", bench.press("down"))
    assert finish(bench)[-1].startswith(last)


def test_the_end_of_a_review_does_not_break_into_a_try():
    bench, _ = long_review(MISTAKE, OTHER)
    bench.press("down", "enter")
    assert finish(bench) == []
    assert bench.press("f", "enter").startswith("Best move.")


def test_a_review_with_no_lesson_yet_tells_its_progress_after_two_seconds():
    bench = bench_with()
    bench.thinks_at_once = False
    bench.open(Review(bench.session, [SOUND] * 5, game="a game"))
    bench.now += 2.1
    assert finish(bench) == ["Reviewed 1 of 5 moves.", "No move clearly cost you points."]


def test_a_move_that_takes_long_to_judge_waits_for_the_first_lesson_and_is_still_judged(
    monkeypatch,
):
    slow = MISTAKE.view

    def takes_long(judge, move):
        return judge.view == slow

    monkeypatch.setattr(Judge, "takes_long", takes_long)
    monkeypatch.setattr(Judge, "suspicion", lambda judge, move: judge.view == slow)
    work = Reviewing([MISTAKE, OTHER])
    run_now(work.step())
    run_now(work.step())
    assert list(work.found) == [1]
    run_now(work.step())
    assert [each.place for each in work.findings.mistakes] == [0, 1]
