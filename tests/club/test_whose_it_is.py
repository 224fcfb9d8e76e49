"""What came from a club is its account's alone, in a terminal and on the page alike."""

import re
from contextlib import contextmanager

import pytest

from pipspeak.club import accounts, results
from pipspeak.club.database import DatabaseAwayError
from pipspeak.protocol import club
from tests.support.club import PASSWORD, befriend, finish, start_match
from tests.support.net_server import wait_for


def play_a_match(served, one, other):
    finish(start_match(one, other))
    served.settle()


def counted(player):
    found = re.search(r": won \d+ of (\d+)", player.look("Statistics"))
    return int(found[1]) if found else 0


@pytest.fixture
def ann(served):
    """She has played one match, against Mo."""
    ann = served.player("Ann")
    ann.rival = served.player("Mo")
    play_a_match(served, ann, ann.rival)
    return ann


def test_the_next_account_has_nothing_of_the_last_ones_and_she_gets_it_all_back(
    served, arrive, ann
):
    served.player("Cat")
    (player := arrive()).sign_in("Ann")
    mo = ann.rival.open(players=2)
    player.join(link := f"{served.origin}/{mo.code}")
    mo.catch_up(), mo.press("enter")
    hand = player.wait_for(lambda: player.table.view).hand
    player.chat("my secret")
    mo.until("my secret")
    player.sign_out()
    assert player.session.preferences.player_name == "Player"

    for name in (None, "Cat"):
        if name:
            player.sign_in(name)
        player.go_home()
        assert not re.search("secret|hand|Mo", str(player.key(*["pageup"] * 9)))
        assert counted(player) == 0
        assert player.look("My games") == "No games yet."
        assert player.look("Continue") == "No unfinished game."
    assert "my secret" not in str([player.join(link), player.key(*["pageup"] * 9)]).replace(
        "Ann says: my secret", ""
    )
    assert (player.table.seat.me.name, player.table.view.hand) == ("Cat", ())

    player.sign_out()
    player.sign_in("Ann")
    assert counted(player) == 1
    assert player.look("Continue").count("1 of 1") == 1
    player.choose("Today")
    assert (player.table.seat.me.name, player.table.view.hand) == ("Ann", hand)
    assert "You said: my secret" in player.key(*["pageup"] * 9)


def test_an_account_at_a_guests_table_leaves_the_guest_the_way_to_their_seat(served, arrive, ann):
    elsewhere, player = ann.open(players=2), arrive(name="Gus")
    player.join(link := f"{served.origin}/{elsewhere.code}")
    elsewhere.catch_up(), elsewhere.press("enter")
    hand = player.wait_for(lambda: player.table.view).hand
    player.sign_in("Ann")
    player.join(link)
    assert player.table.seat.me.name == "Ann"
    player.sign_out()
    player.join(link)
    assert (player.table.seat.me.name, player.table.view.hand) == ("Gus", hand)


@contextmanager
def database_away(served, monkeypatch):
    async def refuse(*_, **__):
        raise DatabaseAwayError

    with monkeypatch.context() as patch:
        patch.setattr(served.club.database, "read", refuse)
        patch.setattr(served.club.database, "write", refuse)
        yield
    # Players are refused at once until the club's own probe has found it again.
    wait_for(lambda: served.club.database.away is None)


def test_signing_out_while_the_database_is_away_leaves_nothing_of_the_account(
    served, arrive, ann, monkeypatch
):
    befriend(ann, ann.rival)
    ann.rival.ask(club.Invite("Ann", ann.rival.open().code))
    (player := arrive()).sign_in("Ann")
    player.choose("Account", "Sign out")
    with database_away(served, monkeypatch):
        player.confirm()
        rows = [row.id for row in player.session.screens[-1].rows]
        assert (rows[0], "club-account" in rows) == ("club-sign-in", False)
    player.reopen()
    assert "as a guest" in player.look("Club")
    assert counted(player) == 0


def test_a_sign_in_that_was_ended_elsewhere_hides_its_matches_once_the_club_says_so(arrive, ann):
    (player := arrive()).sign_in("Ann")
    ann.ask(club.SignOut(everywhere=True))
    player.enter_club()
    assert counted(player) == 0


def test_matches_from_another_device_are_here_once_the_club_is_opened(
    served, arrive, ann, monkeypatch
):
    monkeypatch.setattr(results, "A_PAGE", 2)
    (player := arrive()).sign_in("Ann")
    for _ in range(3):
        play_a_match(served, ann, ann.rival)
    player.enter_club()
    assert counted(player) == 4


def test_a_new_account_of_an_old_name_has_its_own_matches_and_no_others(served, arrive, ann):
    (player := arrive()).sign_in("Ann")
    assert "Mo" in player.look("My games")
    remove = served.club.database.write(lambda db: accounts.remove(db, accounts.named(db, "Ann")))
    served.thread.run(remove)
    play_a_match(served, served.player("Ann"), served.player("Al"))
    player.sign_in("Ann")
    listed = player.look("My games")
    assert ("Al" in listed, "Mo" in listed, counted(player)) == (True, False, 1)


def test_no_match_is_missed_when_a_restored_club_gives_its_numbers_again(served, arrive, ann):
    play_a_match(served, ann, ann.rival)
    (player := arrive()).sign_in("Ann")
    assert counted(player) == 2
    parts = results.PARTS
    as_in_the_backup = parts.delete().where(parts.c.number > 1)
    served.thread.run(served.club.database.write(lambda db: db.execute(as_in_the_backup)))
    play_a_match(served, ann, served.player("Al"))
    assert [each.number for each in ann.ask(club.ListMatches()).played] == [1, 2]
    player.enter_club()
    assert counted(player) == 3


def test_a_match_that_d8ae02b_copied_is_shown_until_its_account_claims_it(served, arrive, ann):
    (match,) = ann.ask(club.ListMatches()).played
    (player := arrive()).keep_record(f"{match.name}.jsonl", match.record)
    served.player("Cat")
    player.sign_in("Cat")
    assert counted(player) == 1
    player.sign_out()
    player.sign_in("Ann")
    assert counted(player) == 1
    assert "1 of 1" in player.look("My games")
    player.sign_out()
    assert counted(player) == 0


def test_a_sign_in_that_d8ae02b_kept_holds_and_claims_its_matches(served, arrive, ann):
    (match,) = ann.ask(club.ListMatches()).played
    (player := arrive()).keep_record(f"{match.name}.jsonl", match.record)
    player.keep_sign_in({"name": "Ann", "token": ann.token, "fetched": 1})
    player.reopen()
    assert "as Ann" in player.look("Club")
    assert counted(player) == 1
    player.sign_out()
    assert counted(player) == 0


def test_a_deleted_club_match_stays_deleted(served, arrive, ann):
    (player := arrive()).sign_in("Ann")
    player.choose(player.look("My games")[:4], "Delete", "Yes")
    served.player("Cat")
    for name in ("Cat", "Ann"):
        player.sign_out()
        player.sign_in(name)
    assert player.look("My games") == "No games yet."


def test_a_sign_in_that_has_ended_lets_the_player_sit_as_a_guest_in_the_same_try(served, arrive):
    ann, player = served.player("Ann"), arrive(name="Gus")
    player.sign_in("Ann")
    ann.ask(club.ChangePassword(PASSWORD, "battery staple"))
    said = player.join(f"{served.origin}/{served.open().code}")
    assert "Seated as Gus." in said
    # The club tells a device that is on at once, which may be before the table can.
    assert sum("password was changed" in line for line in player.heard) == 1
