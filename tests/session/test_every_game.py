"""Each game has every part, so one that is added is held to all of this at once."""

import re
from itertools import cycle
from random import Random

import pytest

from pipspeak.bots import LEVELS, choose_move
from pipspeak.bots.study import find_advice, find_lesson
from pipspeak.controls import coaching, hints
from pipspeak.engine import Match, rules_for
from pipspeak.engine.games import GAME_NAMES
from pipspeak.engine.player import Player
from pipspeak.narration.names import Names
from pipspeak.narration.table_rules import describe
from pipspeak.narration.words import words_for
from pipspeak.session.screens.tutorial import Tutorial
from pipspeak.session.screens.tutorial_games import COURSES
from tests.support.practice import puzzle_in
from tests.support.seat import Bench, Seat

PLAYERS = (Player("Sam"), Player("Ava", "easy"))
STEP_ENDINGS = ("", "-task", "-done")


def heard_in_a_round(rules, lang):
    """The levels take turns to choose for both seats, and the player asks for a first hint."""
    rng = Random(1)
    seat = Seat(Match(2, rules).deal(rng)[0], lang)
    levels, hint = cycle(LEVELS), None
    while (turn := seat.match.turn) is not None:
        view = seat.match.view(turn)
        if turn == 0 and hint is None:
            seat.press("h")
            hint = seat.messages[-1], view
        seat.move(choose_move(next(levels), view, rng))
    return seat.messages, hint


def heard_in_the_tutorial(game, lang):
    bench = Bench(lang=lang)
    tutorial = Tutorial(bench.session, course=COURSES[game])
    bench.open(tutorial)
    for exercise in COURSES[game].exercises:
        assert exercise.position.set_up().rules.game == game
        assert all(words_for(lang).has(f"tutorial-{exercise.name}{end}") for end in STEP_ENDINGS)
        bench.press("x")
    bench.press("\r")
    assert tutorial.finished
    return bench.messages


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_game_is_played_hinted_reviewed_taught_and_named(game, lang):
    words, rules = words_for(lang), rules_for(2, game=game)
    names = Names(words, rules, PLAYERS, 0)

    played, (hint, view) = heard_in_a_round(rules, lang)
    assert hint.text == hints.hint(names, view, find_advice(view)).text

    puzzle = puzzle_in(game, "every game").lesson
    lesson = find_lesson(puzzle.view, puzzle.played)
    assert lesson.reason
    reviewed = words.message(coaching.lesson_phrase(names, lesson))

    taught = heard_in_the_tutorial(game, lang)
    listed = {f"how-{topic}" for topic in COURSES[game].help_topics}
    assert all(map(words.has, [*listed, COURSES[game].farewell, f"value-game-{game}"]))
    assert not words.has(f"how-{game}-{len(listed) + 1}")

    named = describe(words, rules, ["game"])
    assert words.text(f"value-game-{game}") in named.text

    for message in (*played, reviewed, *taught, named):
        assert message.lang == lang
        assert "{" not in message.text
        assert lang == "en" or not re.search("[a-z]{3}", message.text.replace("Sam", ""))
