import threading

from pipspeak.engine import Played, rules_for
from pipspeak.engine.player import Player
from pipspeak.records.lines import Header
from pipspeak.table.headers import with_bots
from pipspeak.table.seeded_match import BotTurn
from pipspeak.table.solo import Progress, SoloTable
from pipspeak.table.table import Table


def bots_turn(pace, players=4, level="easy", wake=lambda: None, **options):
    """A table where the player has just moved."""
    header = Header(rules_for(players, **options), with_bots([Player("Sam")], players, [level]), 1)
    table = Table(header)
    table.deal()
    while table.match.turn != 0:
        table.move(table.match.turn, table.match.moves[0])
    solo = SoloTable(table, 0, pace, wake)
    solo.move(table.match.moves[0])
    return solo


def test_a_bots_pause_starts_when_the_last_message_has_been_spoken():
    solo = bots_turn(pace=2)
    assert solo.advance(10, quiet_at=None) == Progress()
    assert solo.advance(11, quiet_at=15) == Progress(due=15)
    assert solo.advance(15, quiet_at=15) == Progress(due=17)
    assert solo.advance(16, quiet_at=99) == Progress(due=17)
    assert solo.advance(17, quiet_at=99).update.events[0].seat == 1


def test_pace_zero_waits_for_nothing():
    assert bots_turn(pace=0).advance(0, quiet_at=None).update.events[0].seat == 1


def test_a_skip_gives_every_move_up_to_the_players_turn_at_once():
    solo = bots_turn(pace=3600)
    solo.skip()
    while not (progress := solo.advance(0, None)).update:
        pass
    assert progress.skipped
    assert [event.seat for event in progress.update.events] == [1, 2, 3]
    assert not solo.skipping


def test_a_skip_stops_at_the_round_that_puts_the_player_out():
    solo = bots_turn(pace=3600, players=9, limit=25)
    while 0 not in solo.table.match.out:
        match = solo.table.match
        if match.turn in (0, None):
            solo.move(match.moves[-1]) if match.moves else solo.deal()
            continue
        solo.skip()
        while not (update := solo.advance(0, None).update):
            pass
        assert update.view.round == match.round
    assert not solo.table.match.winners
    solo.skip()
    while not (update := solo.advance(0, None).update):
        pass
    assert update.view.winners


def test_a_slow_bot_thinks_beside_the_loop_during_its_pause(monkeypatch):
    may_finish, woken = threading.Event(), threading.Event()
    monkeypatch.setattr(BotTurn, "choose", lambda turn: may_finish.wait() and turn.view.moves[0])
    solo = bots_turn(pace=1, players=2, level="hard", wake=woken.set, hand=12)
    assert solo.advance(0, quiet_at=0) == Progress(due=1)
    assert solo.advance(1, quiet_at=0) == Progress()
    may_finish.set()
    assert woken.wait(30)
    assert isinstance(solo.advance(2, quiet_at=0).update.events[0], Played)


def test_no_bot_takes_the_players_name():
    assert [player.name for player in with_bots([Player("ava")], 3, ["easy"])] == [
        "ava",
        "Kian",
        "Lena",
    ]
    assert len({player.name for player in with_bots([Player("Ava")], 16, ["easy"])}) == 16
