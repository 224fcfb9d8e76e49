"""Damaged files, a key too many, and words said twice, around a shared table."""

import pytest

from pipspeak.protocol.codes import Link
from pipspeak.protocol.news import Change, Notice
from pipspeak.protocol.roster import Person
from pipspeak.protocol.ticket import Ticket
from pipspeak.records.errors import RecordError
from pipspeak.session.screens.review import Review
from tests.support.seat import Seat
from tests.support.tables import after, dealt, play

CODE = "111-222-333-444-555"


def damage(player, name):
    (path := player.home / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text("{")
    return path


def seated(at_home):
    host, guest = at_home("Hal"), at_home("Sam")
    guest.join(link := host.host())
    host.until("Sam joins")
    return host, guest, link


@pytest.mark.parametrize("folder", ["tokens", "tables"])
def test_continue_names_a_damaged_file_and_says_why(at_home, folder):
    player = at_home("Hal")
    path = damage(player, f"{folder}/{CODE}.json")
    assert player.choose("Continue") == [f"Cannot be opened: {CODE}.json, 1 of 1"]
    why = player.press("enter")[0]
    assert why.startswith(str(path))
    assert "not valid JSON" in why


@pytest.mark.parametrize("rows", [("Open a table", "Open:"), ("Join by link",)])
def test_damaged_answers_are_named_where_they_would_have_been_used(at_home, rows):
    player = at_home("Hal")
    path = damage(player, "friends.json")
    told = player.choose("Play with friends", *rows)[0]
    assert told.startswith(f"{path} cannot be read, as it is not valid JSON")


def test_answers_with_no_server_are_not_damaged(at_home):
    player = at_home("Hal")
    player.host()
    assert player.press("escape")[0] == "Table closed."
    assert player.choose("Play with friends", "Open a table", "Open:")[0] == "Who may join?"


def test_a_return_with_only_a_damaged_ticket_names_it(at_home):
    player = at_home("Sam")
    path = damage(player, f"tokens/{CODE}-0.json")
    with pytest.raises(RecordError) as refused:
        player.session.home.friends.latest_table(lambda _: True)
    assert refused.value.path == path


@pytest.mark.parametrize("gone", ["Player 2", "Player 3"])
def test_a_return_takes_the_seat_that_no_other_window_has(at_home, gone):
    home, releases = at_home("Sam").session.home, {}
    tickets = home.friends.tickets
    for name in ("Player 2", "Player 3"):
        ticket = Ticket(Link("http://127.0.0.1:1", CODE), name, "00")
        tickets.keep(key := tickets.unused_key(ticket), ticket)
        releases[name] = home.store.hold(key)
    releases.pop(gone)()
    assert tickets.read(home.friends.latest_table(lambda _: True)).name == gone
    for release in releases.values():
        release()


def test_escape_asks_in_a_lobby_with_others_and_says_that_the_table_was_left(at_home):
    _, guest, _ = seated(at_home)
    assert guest.press("escape") == ["Leave the table? Escape again leaves."]
    assert guest.press("escape")[0] == "You left the table. It is under Continue."


@pytest.mark.parametrize("started", [False, True])
def test_a_master_who_gives_their_seat_away_stays_the_master(at_home, started):
    host, guest, link = seated(at_home)
    (watcher := at_home("Wen")).join(link, "Watch")
    host.until("Wen is watching")
    if started:
        host.press("enter")
        watcher.until("Round 1")
    host.ask("Give your seat to Wen")
    host.press("enter")
    host.press("/")
    host.enter("done")
    for player in (guest, watcher):
        player.until("says: done")
    assert (host.table.seat.is_master, watcher.table.seat.me.seat) == (True, 0)
    assert not any("the master" in line for each in (host, guest, watcher) for line in each.heard)


def test_the_opening_of_a_match_says_for_whom_a_bot_plays(at_home):
    host, guest, _ = seated(at_home)
    host.press("enter")
    guest.until("Round 1")
    guest.ask("Let a bot play for you")
    (watcher := at_home("Wen")).join(host.table.seat.link, "Watch")
    assert watcher.until("A bot plays") == "A bot plays for Sam."


def test_nobody_is_said_to_be_awaited_once_their_time_is_up():
    seat = Seat(after(dealt("6/6 0/1", "5/6 2/2"), play("6/6")))
    absent = Person(2, "Bo", 1, here=False)
    roster = seat.screen.seat.roster
    roster = roster._replace(people=(*roster.people, absent))
    seat.news.append(Notice(Change.DROPPED, roster, 2, "Bo"))
    assert "Waiting for Bo" in seat.run()[-1]
    seat.news.append(Notice(Change.TIMED_OUT, roster, 2, "Bo"))
    assert seat.run() == ["Time is up for Bo."]


def test_escape_closes_a_review_that_found_nothing_and_not_the_table():
    seat = Seat(dealt("6/6 0/1", "5/6 2/2"))
    assert seat.open(Review(seat.session, (), over_match=True))[-1].startswith("No move")
    assert seat.press("escape").startswith("End of the review.")
    assert seat.session.screens == [seat.screen]


def test_an_invitation_pasted_at_the_question_of_a_name_is_no_name(at_home, tmp_path):
    player = at_home(None, home=tmp_path / "new")
    question = player.choose("Play with friends", "Join by link")
    assert player.enter(f"Come: https://example.org/{CODE}") == question
    player.enter("Sam")
    assert player.session.preferences["name"] == "Sam"
