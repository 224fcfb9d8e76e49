import re

import pytest

from pipspeak.engine import Match, WentOut, rules_for, seen_by
from pipspeak.protocol.news import Welcome
from tests.support.seat import LocalGame, Seat
from tests.support.tables import random_steps

START = Match(16, rules_for(16, hand=2, limit=60))
STEPS = list(random_steps(START, 3))
END = STEPS[-1][0]
OUT_IN = {
    seat: match.round
    for match, events in STEPS
    for event in events
    if isinstance(event, WentOut)
    for seat in event.seats
}
RANKS = [(-OUT_IN.get(seat, END.round + 1), END.scores[seat]) for seat in range(16)]
ORDER = sorted(range(16), key=RANKS.__getitem__)


def place_of(seat):
    return f"Your place: {sorted(RANKS).index(RANKS[seat]) + 1} of 16."


def hear_all(seat, steps=STEPS):
    return [seat.hear(*step) for step in steps][-1]


def totals(text):
    return [int(total) for total in re.findall(r"\d+", text.partition("Scores:")[2])]


def test_the_scores_of_a_finished_match_give_your_place_and_then_who_lasted():
    seat = Seat(START, seat=ORDER[5])
    hear_all(seat)
    told, by_lasting = seat.press("s"), [END.scores[each] for each in ORDER]
    assert told.startswith(f"{place_of(ORDER[5])} Scores: ")
    assert totals(told) == by_lasting != sorted(by_lasting)


@pytest.mark.parametrize("settings", [{}, {"verbosity": "brief"}, {"others": "summary"}])
@pytest.mark.parametrize("place", [1, 15])
def test_a_match_that_is_heard_out_ends_with_your_place(place, settings):
    told = hear_all(Seat(START, seat=ORDER[place], **settings))
    assert told.count(place_of(ORDER[place])) == 1


def test_a_winner_is_not_also_told_their_place():
    told = " ".join(hear_all(Seat(START, seat=ORDER[0])))
    assert "You win" in told
    assert "place" not in told


def test_a_skip_to_the_result_gives_your_place_before_the_totals(tmp_path):
    game = LocalGame(tmp_path, START.rules, 16, 1, pace=0)
    while 0 not in game.screen.match.view.out:
        game.press("f", "\r", "l", " ") if game.screen.match.view.moves else game.press("\r")
    still_in = 16 - len(game.screen.match.view.out)
    told = game.press("x")
    game.room.close()
    assert int(re.search(r"Your place: (\d+) of 16\. Scores: ", told)[1]) > still_in > 1


def test_a_lost_connection_does_not_lose_your_place():
    seat = Seat(START, seat=ORDER[-1])
    hear_all(seat, STEPS[:-1])
    missed = tuple(seen_by(event, seat.seat) for event in STEPS[-1][1])
    roster = seat.screen.match.commentary.roster
    seat.news.append(Welcome(1, "", None, roster, 0, END.view(seat.seat), (), missed))
    assert place_of(seat.seat) in seat.run()


def test_after_resuming_a_place_is_still_known():
    resumed_at = next(at for at, (match, _) in enumerate(STEPS) if len(match.out) > 4)
    early, late = (Seat(STEPS[resumed_at][0], seat=ORDER[place]) for place in (15, 2))
    for seat in early, late:
        hear_all(seat, STEPS[resumed_at + 1 :])
    assert early.press("s").startswith(place_of(ORDER[15]))
    assert late.press("s").startswith(place_of(ORDER[2]))


@pytest.mark.parametrize(("players", "teams"), [(5, 0), (6, 3)])
def test_in_a_race_the_higher_score_is_ahead(players, teams):
    start = Match(players, rules_for(players, game="fives", teams=teams, hand=3, limit=60))
    seat, sides = Seat(start), teams or players
    hear_all(seat, random_steps(start, 1))
    told, scores = seat.press("s"), sorted(seat.match.scores[:sides], reverse=True)
    assert told.startswith(f"Your place: {scores.index(seat.match.scores[0]) + 1} of {sides}.")
    assert totals(told) == scores
