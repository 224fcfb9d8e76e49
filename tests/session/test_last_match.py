"""A review that is asked for before the shared match's record has been stored."""

import pytest

from pipspeak.protocol.news import MatchRecord
from pipspeak.session.session import Screen
from pipspeak.session.table.last_match import LastMatch
from tests.support.seat import Bench, giving


@pytest.mark.parametrize("moves_on", [False, True])
def test_it_opens_once_the_record_is_stored_unless_the_player_has_moved_on(moves_on):
    bench = Bench()
    bench.open(Screen(bench.session))
    bench.home.library.keep_match, bench.home.library.choices = giving("1"), bench.noting("choices")
    last = LastMatch(bench.session)
    last._open = lambda *_: None
    last.expect()
    bench.session.use("review", last.review, bench.now)
    assert bench.run() == ["One moment."]
    if moves_on:
        bench.press("c")
    last.keep(MatchRecord("1", "text"), lambda: None)
    bench.run(), last.tick(), bench.run()
    assert bench.effects == ([] if moves_on else [("choices", "1")])
