import re
from random import Random

import pytest

from pipspeak.engine import Draw, Drew, Match, Played, rules_for
from pipspeak.engine.by_game import GAME_NAMES
from pipspeak.narration.message import Cue
from pipspeak.narration.words import words_for
from tests.support.seat import Seat
from tests.support.tables import after, dealt, play, random_steps


def history(seat):
    told = []
    seat.press("c")
    while (message := seat.press("p")) != "No earlier message.":
        told.append(message)
    return told[::-1]


def test_what_brief_leaves_out_stays_in_the_history():
    start = Match(4, rules_for(4, limit=30))
    full, brief = Seat(start), Seat(start, verbosity="brief")
    said = {full: [], brief: []}
    for step in random_steps(start, 3):
        for seat, told in said.items():
            told += seat.hear(*step)
    assert history(brief) == history(full) == said[full] != said[brief]


def test_brief_gives_the_ends_at_the_players_turn_and_says_when_nothing_fits():
    for hand, prompt in (("1/2", "You on 6/2."), ("1/3", "No fit on 6/2.")):
        seat = Seat(after(dealt(f"6/6 {hand} 0/0", "2/6 0/1 4/4"), play("6/6")), verbosity="brief")
        assert seat.move(play("2/6")) == ["Ava 2/6 right.", prompt]


def test_skipped_moves_come_as_one_summary_and_each_is_in_the_history():
    match = Match(16).deal(Random(2))[0]
    while match.turn != 1:
        match = after(match, match.moves[0])
    skipper, listener, said = Seat(match), Seat(match), []
    skipper.press("x")
    while match.turn != 0:
        match, step = match.apply(match.moves[0])
        listener.hear(match, step)
        said += [line for line in skipper.hear(match, step) if line != "One moment."]
    summary, prompt = said
    assert summary.endswith(". Ends {}/{}.".format(*match.ends))
    assert sum(map(int, re.findall(r"(\d+) (?:played|missed)", summary))) == 15
    assert prompt.startswith("Your turn")
    assert history(skipper) == history(listener)


def test_a_missed_move_of_your_own_is_put_down_to_the_clock_if_there_is_one():
    seat = Seat(dealt("6/6 1/2", "2/6 0/1"))
    now, (_, events) = seat.screen.match.commentary, seat.match.apply(play("6/6"))
    timed = now._replace(roster=now.roster._replace(clock=30))
    assert now.of_absence(events)[0].text == "While you were away:"
    assert "your time ran out" in timed.of_absence(events)[0].text


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("settings", [{}, {"verbosity": "brief"}, {"others": "summary"}])
def test_a_round_between_two_ends_with_both_totals(game, lang, settings):
    start = Match(2, rules_for(2, game=game, set=6, hand=4, limit=120))
    seat, rounds = Seat(start, lang, **settings), 0
    for match, events in random_steps(start, 4):
        told = " ".join(seat.hear(match, events))
        if match.turn is None:
            rounds += 1
            assert set(match.scores) <= set(map(int, re.findall(r"(?<![\d/])\d+(?![\d/])", told)))
    assert rounds > 1


def test_among_more_players_the_only_unchanged_total_told_is_your_own():
    match = dealt("1/2", "6/6", "0/4", scoring="race")
    assert Seat(match).move(play("6/6"))[-3:-1] == ["Plus 7 for Ava, total 7.", "You stay on 0."]


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("settings", [{}, {"verbosity": "brief"}, {"others": "summary"}])
def test_one_tile_is_told_once_until_it_changes(game, lang, settings):
    start = Match(2, rules_for(2, game=game, set=6, hand=3, limit=80))
    seat, held, stayed = Seat(start, lang, **settings), (), 0
    for match, events in random_steps(start, 2):
        seat.messages.clear()
        seat.hear(match, events)
        if isinstance(played := events[0], Played):
            before = held[played.seat]
            is_news = played.remaining == 1 != before
            assert [m.cue for m in seat.messages].count(Cue.LAST_TILE) == is_news
            stayed += played.remaining == 1 == before
        # A tile that is drawn and played at once changes nothing.
        if not (isinstance(played, Drew) and played.fits and played.count == 1):
            held = match.view(0).counts
    assert stayed


def test_a_summary_names_a_player_on_one_tile_only_when_they_come_down_to_it():
    hands = "6/6 3/4 1/2", "2/6 0/0 3/3", "2/3 5/5 0/5"
    match = after(dealt(*hands, pile="4/5 1/4 5/6 4/4"), play("6/6"), play("2/6"), play("2/3"))
    seat = Seat(after(match, Draw()), others="summary")
    seat.move(play("3/3"))
    assert "One tile left: Ava." in " ".join(seat.move(Draw()))
    for move in (play("3/4"), Draw(), play("5/6", "left")):
        seat.move(move)
    assert seat.move(play("5/5", "left"))[1:] == ["2 played. Ends 5/4.", "Your turn."]
    assert seat.match.view(0).counts[1] == 1


def test_in_brief_a_last_tile_does_not_sound_like_going_out():
    seat = Seat(after(dealt("6/6 1/2 0/0", "2/6 0/1 1/3"), play("6/6")), verbosity="brief")
    for move in (play("2/6"), play("1/2")):
        told = seat.move(move)
    assert told == ["1/2 right.", "One left."]
    assert seat.move(play("1/3"))[:2] == ["Ava 1/3 right.", "One left."]


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_turn_after_your_own_double_does_not_sound_like_a_rematch(lang):
    match = dealt("6/12 6/6 4/6", "9/12 2/9 0/0", game="train")
    seat = Seat(after(match, play("6/12", "train-0"), play("9/12", "mexican")), lang)
    words, prompt = words_for(lang), seat.move(play("6/6", "train-0"))[-1]
    assert prompt == words.text("train-again")
    assert not set(re.findall(r"\w+", prompt)) & set(words.text("page-again").split())
