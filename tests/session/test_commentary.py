import re
from random import Random

from pipspeak.engine import Match, rules_for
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
