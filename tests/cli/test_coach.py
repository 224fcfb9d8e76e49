import re

from tests.support.commands import copy_example, heard, pipspeak
from tests.support.pty_game import QUIET, PtyGame, needs_pty, play_to_the_end

LESSON = (
    r"Round \d+, (ends \d/\d|your lead)\. Hand: .+\. You chose: .+\. Better: .+, by about \d+ point"
)


def test_a_hint_names_a_move_and_a_reason_and_never_plays_it(tmp_path):
    path = copy_example("ends-4-6", tmp_path)
    before = path.read_bytes()
    first, second = heard("resume", path, keys="hh")[-3:-1]
    compared = "( beats| may beat|, about equal to|, the best)"
    assert re.fullmatch(rf"(\d/\d( left| right)?|drawing){compared} .+\.", first)
    assert (second, path.read_bytes()) == (first, before)
    assert not re.search("[A-Za-z]", heard("resume", path, "--lang", "fa", keys="ا")[-2])


def test_review_explains_the_latest_game_of_a_player_who_draws_at_every_turn():
    heard("play", "--seed", 3, "--limit", 10_000, keys=" r\r" * 7)
    done = pipspeak("review")
    verdict, *lessons = done.stdout.splitlines()
    assert verdict.startswith(f"{len(lessons)} move")
    assert lessons
    assert all(re.match(LESSON, lesson) for lesson in lessons)
    assert done.stderr.startswith("Reviewing")


@needs_pty
def test_a_match_against_the_hard_bot_runs_to_a_winner_and_is_reviewed():
    with PtyGame("play", *QUIET, "--bots", "hard", "--pace", 0, "--seed", 4, "--limit", 15) as game:
        play_to_the_end(game)
        game.press("h", r"Reviewing \d+")
        game.expect("to learn from", "No move clearly")
        assert game.finish("q") == 0
    with PtyGame("review", *QUIET) as review:
        if review.expect(LESSON, "No move clearly") == 0:
            review.send("q")
        assert review.finish() == 0
    verdict = next(line for line in review.lines if not line.startswith("Review"))
    assert verdict in game.lines
