"""From the menu to a shared table and back, with real home folders."""

import json
import socket
import subprocess
import sys
import threading

import pyperclip
import pytest

from pipspeak.net.client.connection import Connection
from pipspeak.net.server import endpoint
from pipspeak.net.server.server import Server
from pipspeak.protocol.codes import Link
from pipspeak.protocol.ticket import Ticket
from tests.support.commands import heard
from tests.support.pty_game import QUIET

CODE = "111-222-333-444-555"


def started(at_home):
    host, guest = at_home("Hal"), at_home("Sam")
    link = host.host()
    guest.join(link)
    host.until("Sam joins")
    host.press("enter")
    guest.until("Round 1")
    return host, guest, link


def test_the_menu_loads_no_network_library_until_a_table_is_opened(home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "damaged.json").write_text("{")
    script = "import sys; from pipspeak.cli.main import main; main(); print('\\n', *sys.modules)"
    command = [sys.executable, "-c", script, "--lang", "en", "--name", "Hal", *QUIET]
    said = subprocess.run(command, input=b"1\rq8\r\r\r", capture_output=True).stdout.decode()
    assert "Who may join?" in said
    assert not {"aiohttp", "asyncio"} & set(said.split())


def test_the_name_is_asked_once_and_kept(at_home, tmp_path):
    player = at_home(None, home=tmp_path / "new")
    question = player.choose("Play with friends", "Open a table")
    assert player.press("space", "enter") == question
    assert player.enter("Sam")[0].startswith("Open: 2 seats")
    again = at_home(None, home=player.home)
    assert again.choose("Play with friends", "Join by link") == [
        "Type or paste the link, then Enter."
    ]


@pytest.mark.parametrize(
    ("answer", "bind", "told"),
    [("Only this computer", "127.0.0.1", "127.0.0.1"), ("This Wi-Fi", "0.0.0.0", "192.0.2.7")],
)
def test_it_listens_beyond_loopback_only_on_that_answer(at_home, monkeypatch, answer, bind, told):
    asked, listen = [], Server.listen

    def on_loopback(server, host, *rest):
        asked.append(host)
        return listen(server, "127.0.0.1", *rest)

    monkeypatch.setattr(Server, "listen", on_loopback)
    monkeypatch.setattr(endpoint, "network_address", lambda *_: "192.0.2.7")
    host = at_home("Hal")
    host.choose("Play with friends", "Open a table", "Open:")
    assert not asked
    host.choose(answer)
    assert f"http://{told}:" in host.until("Table open")
    assert set(asked) == {bind}
    assert not any("--" in line for line in host.heard)


def test_with_no_network_the_question_stays(at_home, monkeypatch):
    monkeypatch.setattr(endpoint, "network_address", lambda *_: None)
    host = at_home("Hal")
    said = host.choose("Play with friends", "Open a table", "Open:", "This Wi-Fi")
    assert said == ["This computer is on no network: connect it first."]
    assert host.press("up") == ["Only this computer, 1 of 3"]


def test_an_impossible_table_is_refused_before_the_question_and_the_form_is_kept(at_home):
    host = at_home("Hal")
    host.choose("Play with friends", "Open a table", "More rules", "Rules", "partners")
    host.press("escape")
    (said,) = host.set(Players=5)
    assert "Players 4" in said
    assert host.press("3") == ["Players: 5, item 3 of 5"]


def test_the_server_is_remembered_for_the_next_table_and_for_a_code(at_home, served):
    player, address = at_home("Hal"), f"127.0.0.1:{served.port}"
    player.choose("Play with friends", "Open a table", "Open:", "Anyone")
    player.enter(address)
    player.until("Table open")
    player.quit()
    player = at_home("Hal")
    assert player.choose("Play with friends", "Open a table", "Open:")[1:] == [
        f"Anyone with the link, through {address}, item 3 of 4"
    ]
    player.press("escape", "escape", "escape")
    digits = served.open().code.translate(str.maketrans("0123456789-", "۰۱۲۳۴۵۶۷۸۹ "))
    assert "Seated as Hal." in player.join(digits)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("hello", "is not an invitation"),
        ("111 222", "has 15 digits"),
        (CODE, "a code is not enough"),
        ("{served}/" + CODE, "No table has that code"),
        ("{closed}/" + CODE, "does not answer"),
    ],
)
def test_a_bad_link_gets_one_sentence_and_what_was_typed_is_kept(at_home, served, typed, cause):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        typed = typed.format(served=served.origin, closed=f"127.0.0.1:{closed.getsockname()[1]}")
        guest = at_home("Sam")
        (sentence,) = guest.join(typed)
    assert cause in sentence
    assert guest.press("down")[0].startswith(f"So far: {typed}.")
    # A good link may be pasted straight after it.
    assert "Seated as Sam." in guest.enter(f"{served.origin}/{served.open().code}")


def test_a_link_is_found_in_a_copied_message_and_nothing_else_is_told(at_home, served, monkeypatch):
    guest, copied = at_home("Sam"), ["4111 1111 1111 111", "my secret", ""]
    monkeypatch.setattr(pyperclip, "paste", lambda: copied.pop())
    guest.choose("Play with friends")
    while copied:
        assert guest.choose("Join from the clipboard") == [
            "The clipboard holds no invitation: copy your friend's link first."
        ]
    copied.append(f"Come!\r\n\u200f<{served.origin}/{served.open().code}?lang=fa>, at 8.")
    assert "Seated as Sam." in guest.press("enter")


def test_keys_are_answered_while_connecting_and_a_cancelled_seat_is_given_back(
    at_home, served, monkeypatch
):
    master, guest, go_on, connect = (
        served.open(),
        at_home("Sam"),
        threading.Event(),
        Connection.connect,
    )
    monkeypatch.setattr(Connection, "connect", lambda *a: go_on.wait() and connect(*a))
    guest.choose("Play with friends", "Join by link")
    guest.session.paste(f"{served.origin}/{master.code}", 0)
    guest.press("enter", waits=False)
    assert guest.wait(0.25) == ["Connecting."]
    assert guest.press("enter", waits=False) == ["Connecting. Escape cancels."]
    assert guest.press("escape")[0] == "Cancelled."
    go_on.set()
    guest.wait_for(lambda: "Sam leaves." in master.catch_up())
    assert guest.table is None


def test_a_double_enter_on_the_answer_does_not_start_the_match(at_home):
    host = at_home("Hal")
    host.host()
    assert host.press("enter", after=0.3) == ["Enter starts, and bots fill the empty seats."]
    assert "Against Ava." in host.press("enter")


def test_an_unfinished_match_is_under_continue_for_host_and_guest(at_home):
    host, guest, link = started(at_home)
    hands = host.table.view.hand, guest.table.view.hand
    assert guest.press("escape", "escape")[0] == "Your seat is kept, under Continue."
    host.until("Sam leaves")
    assert host.press("escape", "escape")[0] == "Table saved, under Continue."
    assert "with Hal, 1 of 1" in guest.choose("Continue")[0]
    assert "your table with Sam, 1 of 1" in host.choose("Continue")[0]
    assert "does not answer" in guest.press("enter")[0]
    assert host.press("enter")[0] == "Who may join?"
    assert link in host.press("enter")[0]
    guest.press("enter")
    assert (host.table.view.hand, guest.table.view.hand) == hands


def test_a_table_that_was_left_empty_or_is_gone_is_not_under_continue(at_home, served):
    guest, master = at_home("Sam"), served.open()
    guest.join(f"{served.origin}/{master.code}")
    master.wire.send({"type": "leave"})
    guest.until("Mo leaves")
    guest.press("q")
    assert guest.choose("Continue") == ["No unfinished game."]
    gone = Ticket(Link(served.origin, CODE), "Sam", "0" * 32)
    guest.session.home.friends.tickets.keep(f"tokens/{CODE}-0", gone)
    assert "No table has that code" in guest.choose("Continue", "Today")[0]
    guest.press("escape")
    assert guest.choose("Continue") == ["No unfinished game."]


def test_a_bare_join_returns_to_the_latest_table(at_home):
    _, guest, _ = started(at_home)
    hand = guest.press("w")
    guest.quit()
    assert heard("join", keys="w", env={"PIPSPEAK_HOME": str(guest.home)})[-2:-1] == hand


def test_two_guests_on_one_computer_get_two_seats(at_home, served):
    master, first, second = served.open(players=3), at_home("Sam"), at_home("Sam")
    for guest in (first, second):
        guest.join(f"{served.origin}/{master.code}")
    assert master.catch_up() == ["Sam joins.", "Sam 2 joins."]
    assert len(list((first.home / "tokens").iterdir())) == 2


def test_a_second_nameless_join_does_not_take_the_first_ones_seat(at_home, served):
    master, first = served.open(players=3), at_home("Player")
    first.join(link := f"{served.origin}/{master.code}")
    assert "Seated as Player 2." in heard("join", link, env={"PIPSPEAK_HOME": str(first.home)})


def test_names_that_sound_alike_share_a_token(at_home, served, tmp_path):
    (master,), home = served.table(players=2), tmp_path / "ali"
    for name in ("علي", "علی"):
        guest = at_home(name, home=home)
        guest.join(f"{served.origin}/{master.code}")
        guest.quit()
    assert len(served.room(master.code).seating.members) == 2


def test_one_who_was_removed_cannot_come_back_to_watch(at_home, served):
    master, guest = served.open(), at_home("Sam")
    guest.join(link := f"{served.origin}/{master.code}")
    master.catch_up()
    master.choose("Remove Sam")
    assert master.press("enter")[1].startswith("To keep newcomers out, press period")
    assert master.press(".")[1].startswith("Lock the table")
    guest.until("The master has removed you")
    assert "removed you" in guest.join(link, "Watch")[0]


@pytest.mark.parametrize("kept", ["{", "[]", '{"server": 5, "access": []}', '{"access": "moon"}'])
def test_damaged_answers_count_as_none(at_home, kept):
    player = at_home("Hal")
    player.home.mkdir(exist_ok=True)
    (player.home / "friends.json").write_text(kept)
    assert player.choose("Play with friends", "Open a table", "Open:")[-1:] == [
        "Only this computer, 1 of 3"
    ]


def test_a_token_that_a_release_kept_is_under_continue(at_home, served):
    master, old = served.table("Sam")
    guest = at_home("Sam")
    (guest.home / "tokens").mkdir(parents=True)
    ticket = {"link": f"{served.origin}/{master.code}", "name": "Sam", "token": old.token}
    (guest.home / "tokens" / f"{master.code}-0.json").write_text(json.dumps(ticket))
    guest.choose("Continue", "Today")
    assert guest.table.view.hand == old.view.hand
