"""Dropping out costs nothing, and neither does a restart."""

import json
import stat
import sys

import pytest

from pipspeak.narration.problems import explain
from pipspeak.narration.words import words_for
from pipspeak.protocol.abilities import ABILITIES
from pipspeak.protocol.news import Lost
from tests.support.net_server import play_until, wait_for


def away_for_a_move(served):
    master, guest = ears = served.table("Sam")
    play_until(ears, lambda view: view.turn == 0 and len(view.history) > 1 and not view.drawn)
    guest.wire.close()
    master.until("Sam lost the connection")
    master.move()
    return master, guest


def test_a_token_brings_back_the_seat_and_what_was_missed(served):
    master, guest = away_for_a_move(served)
    master.press("/", *"hey", "enter")
    back = served.join(master.code, "Another name", token=guest.token)
    assert back.view.hand == guest.view.hand
    missed = back.greeting[back.greeting.index("While you were away:") + 1 :]
    assert missed[0].startswith(("Mo plays", "Mo draws"))
    assert missed[1:3] == ["Mo says: hey", "Round 1."]
    assert back.view.line == master.view.line
    master.until("Sam is back")


def test_a_name_alone_never_returns_a_seat(served):
    master, _ = away_for_a_move(served)
    for token in (None, "", "0" * 32):
        other = served.join(master.code, "Sam", token=token)
        assert (other.view.seat, other.view.hand) == (None, ())


def test_a_client_says_how_far_it_heard(served):
    master, guest = ears = served.table("Sam")
    play_until(ears, lambda view: len(view.history) >= 3)
    welcome = served.wire(master.code).hello(token=guest.token, heard=[guest.seat.at - 2, 0])
    assert len(welcome["missed"]) == 2
    assert welcome["known"][0]["kind"] == "dealt"
    guest.until("Your seat was opened somewhere else")
    assert master.catch_up() == []


def test_a_long_absence_comes_as_a_summary_with_the_rounds_result(served):
    master, guest = served.table("Sam")
    guest.wire.close()
    master.until("Sam lost")
    master.choose("Let a bot play for Sam")
    play_until([master], lambda view: view.round == 2)
    back = served.join(master.code, "Sam", token=guest.token)
    assert any(line.startswith("You missed") for line in back.greeting)
    assert any("the round" in line or "blocked" in line for line in back.greeting)
    assert any(" plays " in back.press("p")[0] for _ in range(60))


def test_a_quick_return_is_not_announced(serve):
    served = serve(grace_seconds=3600)
    master, guest = served.table("Sam")
    guest.wire.close()
    wait_for(lambda: len(served.room(master.code).seating.connected) == 1)
    served.join(master.code, "Sam", token=guest.token)
    assert master.catch_up() == []


def test_tables_survive_a_restart(serve):
    old = serve()
    master, guest = ears = old.table("Sam")
    lobby = old.open(players=5)
    play_until(ears, lambda view: view.round == 2 and view.history)
    # The server must have read how far the guest has heard.
    guest.catch_up(), guest.catch_up()
    old.close()
    master.until("The table is saved and closed")
    assert master.press("space") == ["Not connected. Still trying; Escape leaves."]
    new = serve()
    back = [new.join(ear.code, "", token=ear.token) for ear in (master, guest, lobby)]
    assert [ear.view for ear in back] == [master.view, guest.view, None]
    assert "While you were away:" not in back[1].greeting
    play_until(back[:2], lambda view: view.round == 3)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_seating_is_private_and_the_record_is_an_ordinary_one(served):
    master, _ = served.table("Sam")
    assert stat.S_IMODE((served.folder / f"{master.code}.json").stat().st_mode) == 0o600
    assert stat.S_IMODE(served.folder.stat().st_mode) == 0o700
    header = (served.folder / f"{master.code}-1.jsonl").read_text().splitlines()[0]
    assert set(json.loads(header)) == {"pipspeak", "rules", "players", "seed", "started"}


@pytest.mark.parametrize(
    ("suffix", "damage"),
    [
        (".json", lambda data: data[:40]),
        (".json", lambda data: b""),
        (".json", lambda data: b"\xff\xfe\x00"),
        (".json", lambda data: data.replace(b'"seat":1', b'"seat":0')),
        (".json", lambda data: data.replace(b'"players":2', b'"players":3')),
        ("-1.jsonl", lambda data: data + b'{"seat": 9, "draw": true}\n'),
    ],
)
def test_a_damaged_table_is_named_left_alone_and_costs_no_other(serve, suffix, damage):
    old = serve()
    damaged, sound = (old.table("Sam")[0] for _ in range(2))
    old.close()
    path = old.folder / f"{damaged.code}{suffix}"
    path.write_bytes(broken := damage(path.read_bytes()))
    new = serve()
    (report,) = new.reports
    assert damaged.code in explain(words_for("en"), report).text
    assert path.read_bytes() == broken
    assert new.join(sound.code, "", token=sound.token).view == sound.view


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_seating_saved_by_an_editor_reads_the_same(serve, encoding):
    old = serve()
    _, guest = old.table("سارا")
    old.close()
    path = old.folder / f"{guest.code}.json"
    text = json.dumps(json.loads(path.read_bytes()), indent=2, ensure_ascii=False)
    path.write_text(text, encoding, newline="\r\n")
    assert serve().join(guest.code, "", token=guest.token).seat.me.name == "سارا"


def test_a_server_keeps_only_a_tables_latest_ten_records(served):
    (master,) = served.table(players=2, rules={"limit": 1, "hand": 1})
    for _ in range(11):
        play_until([master], lambda view: view.winners)
        master.press("enter")
    kept = {path.name for path in served.folder.glob("*.jsonl")}
    assert kept == {f"{master.code}-{number}.jsonl" for number in range(3, 13)}


def test_a_table_that_cannot_be_saved_says_so_once_and_plays_on(serve, tmp_path):
    served = serve()
    served.folder.write_text("A file stands where the folder should be.")
    ears = served.table("Sam")
    play_until(ears, lambda view: view.turn is None)
    for ear in ears:
        assert ear.heard.count("This table cannot be saved. Play goes on.") == 1


def reconnect(served, ear):
    """The same session, on a new connection."""
    ear.hear(Lost())
    ear.wire = served.wire(ear.code)
    heard = [ear.seat.at, ear.seat.last_chat]
    first = ear.wire.hello(token=ear.token, heard=heard, can=sorted(ABILITIES))
    return [*ear.hear(ear._reader.read(first)), *ear.catch_up()]


def cut(master, guest):
    guest.catch_up()
    guest.wire.close()
    master.until("Sam lost the connection")


def test_one_who_was_cut_off_hears_of_the_clock_the_lock_and_who_has_gone(served):
    master, guest, third = served.table("Sam", "Ali")
    cut(master, guest)
    master.choose("Set the turn clock")
    master.choose("Lock")
    master.wire.send({"type": "remove", "who": third.seat.you})
    master.catch_up()
    assert reconnect(served, guest)[:4] == [
        "Connected again.",
        "Turn clock: 30 seconds.",
        "Table locked.",
        "Ali is no longer at the table.",
    ]


@pytest.mark.parametrize("moves_on", [False, True])
def test_one_who_missed_an_ending_hears_the_evenings_wins_once(served, moves_on):
    master, guest = served.table("Sam", rules={"limit": 1})
    cut(master, guest)
    master.choose("Let a bot play for Sam")
    play_until([master], lambda view: view.winners)
    if moves_on:
        master.choose("Add a seat")
    told = reconnect(served, guest)
    assert (told.count("Wins: Mo 1."), told.count("3 seats.")) == (1, moves_on)


def test_one_whose_seat_was_given_away_hears_who_has_it(served):
    master, guest = served.table("Sam")
    served.join(master.code, "Ali")
    cut(master, guest)
    master.choose("Give Sam's seat to Ali")
    assert "Ali has your seat now, so you are watching." in reconnect(served, guest)


def test_a_new_device_is_told_how_to_get_its_seat(served):
    master, guest = served.table("Sam")
    assert "Move to your other device" in served.join(master.code, "Sam").greeting[1]
    cut(master, guest)
    assert "ask the master" in served.join(master.code, "Sam").greeting[1]
