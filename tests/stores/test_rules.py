"""The home's five rules, each against a folder and against real Chromium."""

import json
from contextlib import suppress

import pytest

from pipspeak.engine import PipspeakError
from pipspeak.protocol.news import MatchRecord
from tests.stores.devices import ANN, CAT, match_text, own_tiles_told
from tests.stores.oracle import counted, gone_another_way, tiles_played


def test_a_setting_changed_in_each_of_two_windows_holds(device):
    one, other = device.open(), device.open()
    one.save_settings(volume=30)
    other.save_settings(verbosity="brief")
    one.save_settings("keys", hint=["f6"])
    other.save_settings("keys", scores=["f7"])
    keys = {"hint": ["f6"], "scores": ["f7"]}
    assert device.open().settings() == {"volume": 30, "verbosity": "brief", "keys": keys}


def test_a_change_is_refused_once_its_value_is_not_as_expected(device):
    one, other = device.open(), device.open()
    for window, changes, expected in (
        (one, {"token": "new", "kept": 1}, None),
        (other, {"token": ""}, {"token": "old"}),
        (other, {"more": 2}, None),
    ):
        store = window.session.home.store
        window.act(lambda: store.change("sign-ins/test", changes, expected))  # noqa: B023
    kept = device.open().session.home.store.read("sign-ins/test")
    assert kept == {"token": "new", "kept": 1, "more": 2}


def test_every_window_lists_the_games_that_are_stored_now(device):
    one, other = device.open(), device.open()
    assert not one.games()
    first, second = one.start(1), other.start(2)
    for window in (one, other):
        assert {game.id for game in window.games(unfinished=True)} == {first, second}
    other.go_to_menu()
    one.do(lambda home: home.library.delete(second))
    assert [game.id for game in other.games()] == [first]


def test_a_record_has_one_writer_and_the_other_window_is_told(device):
    one, other = device.open(), device.open()
    game = one.start()
    try:
        other.resume(game)
    except PipspeakError as refusal:
        reason = refusal.reason
    else:
        reason = other.move() and one.move()
    assert reason == "record-in-use" or "went on in another tab" in reason
    before = device.records()[game]
    assert own_tiles_told(one.move())
    assert device.records()[game].startswith(before)
    assert [each.id for each in other.games()] == [game]


def test_a_record_is_never_replaced_by_one_that_is_added(device):
    window = device.open()
    assert window.add(**{"a.jsonl": match_text(1)}) == []
    assert window.add(**{"a.jsonl": match_text(2), "b.jsonl": match_text(3)}) == ["a.jsonl"]
    assert device.records() == {"a.jsonl": match_text(1), "b.jsonl": match_text(3)}


def test_resuming_changes_nothing_and_a_finished_match_is_not_resumed(device):
    window = device.open()
    window.add(**{"over.jsonl": match_text(1)})
    game = window.start()
    before = device.records()
    window.resume(game)
    with pytest.raises(PipspeakError, match="already-finished"):
        window.resume("over.jsonl")
    assert device.records() == before


def test_a_stale_window_adds_nothing_to_another_record_that_has_taken_its_name(device):
    one, other = device.open(), device.open()
    game = one.start()
    other.add(**{"a.jsonl": device.records()[game]})
    one.resume("a.jsonl")
    with suppress(PipspeakError):
        other.do(lambda home: home.store.delete_record("a.jsonl"))
    other.add(**{"a.jsonl": match_text(2)})
    one.move()
    assert not [each for each in other.games() if isinstance(each, PipspeakError)]


def test_copies_of_a_match_count_once_and_the_longest_is_the_match(device):
    window = device.open()
    whole = match_text(1, won=True)
    window.add(match_text(1, won=True, lines=4), whole, whole)
    (game,) = window.games()
    assert device.records()[game.id] == whole
    assert window.tally() == (1, 1)
    assert not window.games(unfinished=True)
    window.do(lambda home: home.library.delete(game.id))
    assert not device.records()


def test_copies_that_went_different_ways_are_both_listed_and_one_counts(device):
    window = device.open()
    window.add(won := match_text(1, won=True), gone_another_way(won))
    assert sorted(game.counts for game in window.games()) == [False, True]
    assert window.tally() == counted(device.records().values()) == (0, 1)


def test_the_latest_match_is_the_latest_begun_whatever_its_name_or_time(device):
    window = device.open()
    for name, number in ("b", 3), ("a", 2), ("c", 1):
        window.add(**{f"{name}.jsonl": match_text(number, lines=3)})
    assert [game.id[0] for game in window.games(unfinished=True)] == ["b", "a", "c"]


def test_an_accounts_match_is_shown_only_while_its_id_is_signed_in(device):
    one, other = device.open(), device.open()
    one.add(match_text(1, won=False))
    one.sign_in(ANN)
    from_club = MatchRecord("2025-03-01-1", match_text(2, won=True))
    one.do(lambda home: home.library.keep_matches([from_club], ANN))
    # Both accounts are called Ann.
    for account, tally in (ANN, (1, 2)), ("", (0, 1)), (CAT, (0, 1)), (ANN, (1, 2)):
        one.sign_in(account)
        assert one.tally() == other.tally() == tally


def test_a_match_with_no_account_is_shown_until_one_claims_it(device):
    window = device.open()
    window.add(text := match_text(2, won=True))
    assert window.tally() == (1, 1)
    window.sign_in(ANN)
    window.do(lambda home: home.library.keep_matches([MatchRecord("1", text)], ANN))
    assert window.tally() == (1, 1)
    window.sign_in("")
    assert window.tally() == (0, 0)


def test_a_move_that_was_told_outlives_its_window(device):
    window = device.open()
    game = window.start()
    told = own_tiles_told(window.move() + window.move())
    window.kill()
    assert told
    assert tiles_played(device.records()[game]) == told
    assert json.loads(device.records()[device.open().resume(game)].splitlines()[0])["seed"] == 1
