"""A served table outlasts dead links, restarts, full disks and careless callers."""

import json
import os
from queue import SimpleQueue

import pytest

from pipspeak.net.client.client import Client
from pipspeak.plain import plain_text
from pipspeak.protocol.abilities import ABILITIES
from pipspeak.protocol.codes import Link
from pipspeak.protocol.news import Chat, Lost, Refused
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.setup import Hello
from pipspeak.table.limits import Rate
from tests.support.net_server import play_until, wait_for
from tests.support.pty_game import PATIENCE
from tests.support.relay import Relay

CAN = sorted(ABILITIES)
SHORT = {"limit": 1, "hand": 2}


class Relayed:
    """The terminal's own client, behind a relay."""

    def __init__(self, served, code):
        self._served, self._news = served, SimpleQueue()
        self.relay = served.thread.run(Relay(served.port).open())
        self.client = Client(Link(self.relay.origin, code), Hello("Sam"))
        served.thread.run(self.client.connect())
        served.on_loop(self.client.listen, self._news.put)

    def chat(self, *lines):
        for text in lines:
            self._served.on_loop(self.client.send, Order(Ask.CHAT, text=text))

    def until(self, kind):
        while not isinstance(news := self._news.get(timeout=PATIENCE), kind):
            pass
        return news

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._served.thread.run(self.client.close(on_purpose=False))
        self._served.on_loop(self.relay.close)


def chat_heard(ear, last):
    ear.until(f"Sam says: {last}")
    return [line.removeprefix("Sam says: ") for line in ear.heard if line.startswith("Sam says")]


@pytest.mark.parametrize("way", ["up", "down"])
def test_a_line_is_told_once_whether_it_or_its_echo_was_lost(served, way):
    master = served.open()
    with Relayed(served, master.code) as guest:
        guest.relay.drop(way)
        guest.chat("one", "two")
        if way == "down":
            wait_for(lambda: served.room(master.code).seating.member(2).chat_key)
        served.on_loop(guest.relay.cut)
        assert chat_heard(master, "two") == ["one", "two"]


def test_chat_that_is_too_fast_waits_its_turn(serve, monkeypatch):
    monkeypatch.setattr("pipspeak.net.client.client._CHAT_SECONDS", 0.05)
    served = serve(chat=Rate(1, 4))
    master = served.open()
    with Relayed(served, master.code) as guest:
        guest.chat(*"abc")
        assert guest.until(Refused).error.reason == "chat-waits"
        assert chat_heard(master, "c") == [*"abc"]
        assert [guest.until(Chat | Refused).text for _ in "bc"] == [*"bc"]


def test_the_server_hangs_up_on_a_client_whose_answers_stop(serve):
    served = serve(beat_seconds=0.2)
    master = served.wire("new")
    with Relayed(served, master.hello(open={})["code"]) as guest:
        guest.relay.drop("up")
        assert guest.until(Lost) == Lost()


@pytest.mark.parametrize("can", [CAN, ["evening"]])
def test_what_was_sent_is_not_taken_as_heard(served, can):
    master = served.open()
    guest = served.wire(master.code)
    token = guest.hello(name="Sam", can=can)["token"]
    master.press("/", *"hey", "enter")
    master.press("enter")
    guest.send({"type": "listen"})
    guest.until("step")
    welcome = served.wire(master.code).hello(token=token, can=can)
    assert (welcome["missed"][0]["kind"], welcome["chat"][0]["text"]) == ("dealt", "hey")


def test_the_evening_survives_a_restart(serve):
    old = serve()
    master, guest = ears = old.table("Sam", rules=SHORT)
    play_until(ears, lambda view: view.winners)
    master.wire.send({"type": "chat", "text": "again?", "key": "k"})
    master.wire.send({"type": "setup", "setup": {"players": 3}})
    master.wire.send({"type": "master", "who": 2})
    master.catch_up()
    before = old.room(master.code).roster()
    old.close()
    back = serve().wire(master.code)
    welcome = back.hello(token=guest.token, can=CAN)
    company = welcome["company"]
    assert (company["master"], company["seats"], company["players"]) == (2, 3, [])
    assert company["tally"] == [wins._asdict() for wins in before.tally] != []
    assert ([line["text"] for line in welcome["chat"]], welcome["at"]) == (
        ["again?"],
        guest.seat.at,
    )
    assert back.next() in guest.wire.frames


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_damaged_line_of_the_chat_file_costs_only_itself(serve, encoding, caplog):
    old = serve()
    master, guest = old.table("Sam")
    for text in ("سلام", "two"):
        master.wire.send({"type": "chat", "text": text})
    master.catch_up()
    old.close()
    path = old.folder / f"{master.code}.chat"
    path.write_text("[1]\n" + path.read_text("utf-8") + '{"numb', encoding, newline="\r\n")
    welcome = serve().wire(master.code).hello(token=guest.token)
    assert [line["text"] for line in welcome["chat"]] == ["سلام", "two"]
    assert "lost 2 damaged lines" in caplog.text


def test_a_match_that_began_on_a_full_disk_is_saved_once_there_is_room(serve, caplog):
    served = serve(save_seconds=0.02)
    served.folder.write_text("A file stands where the folder should be.")
    master, _ = served.table("Sam")
    served.folder.unlink()
    wait_for(lambda: "saved again" in caplog.text)
    assert caplog.text.count("cannot be saved") == 1
    header, deal = (served.folder / f"{master.code}-1.jsonl").read_text().splitlines()
    assert ("players" in header, "deal" in deal) == (True, True)
    assert json.loads((served.folder / f"{master.code}.json").read_bytes())["matches"] == 1


def test_a_repeated_wrong_code_counts_once(served):
    master = served.open()
    for _ in range(15):
        assert served.wire("111-111-111-111-111").hello()["reason"] == "no-table"
    assert served.wire(master.code).hello()["type"] == "welcome"


def test_a_table_that_was_hardly_played_gives_way_and_no_other_does(serve):
    served = serve(tables=3, few_moves=2)
    played, (dealt,), waiting = served.table("Sam"), served.table(players=2), served.open()
    play_until(played, lambda view: len(view.history) > 2)
    for ear in (*played, dealt):
        ear.wire.close()
        wait_for(lambda ear=ear: not served.room(ear.code).seating.member(ear.seat.you).connected)
    new = served.open()
    assert set(served.server.tables.by_code) == {played[0].code, waiting.code, new.code}
    assert not list(served.folder.glob(f"{dealt.code}*"))
    assert served.wire("new").hello(open={})["reason"] == "too-many-tables"


def test_a_removed_person_cannot_come_back_to_watch(served):
    master, guest = served.table("Sam")
    master.wire.send({"type": "remove", "who": guest.seat.you})
    master.catch_up()
    assert served.wire(master.code).hello(name="SAM", watch=True)["reason"] == "removed"


def test_removing_a_nameless_guest_bars_no_other(served):
    master, guest = served.table("")
    master.wire.send({"type": "remove", "who": guest.seat.you})
    master.catch_up()
    assert served.wire(master.code).hello()["type"] == "welcome"


@pytest.mark.parametrize("name", ["You", "you.", "شما", "\u3164", "\u2800", "..."])
def test_a_name_that_would_mislead_or_is_silent_becomes_the_default(served, name):
    assert served.open(name).seat.me.name == "Player"


@pytest.mark.parametrize("space", ["\u00a0", "\u202f", "\u3000", "\u200b", "\u3164"])
def test_any_space_parts_words(space):
    assert plain_text(f"good{space}game\u200cs", 99) == "good game\u200cs"


def test_a_table_grows_old_only_while_its_server_runs_and_nobody_is_there(serve):
    old = serve()
    master = old.open()
    old.close()
    path = old.folder / f"{master.code}.json"
    os.utime(path, (0, 0))
    served = serve()
    served.on_loop(served.server.tables.expire)
    table = served.server.tables.by_code[master.code]
    table.idle_since -= 3599
    served.close()
    later = serve(idle_lobby_seconds=3598)
    later.on_loop(later.server.tables.expire)
    assert not path.exists()


@pytest.mark.parametrize("seat", [9, 0])
def test_a_table_whose_entrant_has_no_seat_of_their_own_is_named_and_costs_no_other(serve, seat):
    old = serve()
    (damaged, _), (sound, _) = old.table("Sam"), old.table("Sam")
    old.close()
    path = old.folder / f"{damaged.code}.json"
    table = json.loads(path.read_bytes())
    table["entrants"]["each"][1]["seat"] = seat
    path.write_text(json.dumps(table))
    served = serve()
    assert [error.reason for error in served.reports] == ["table-damaged"]
    assert list(served.server.tables.by_code) == [sound.code]
