"""Bad input and every stated limit: a clear refusal, and nothing else changes."""

import json
import socket
import time
import urllib.error
import urllib.request
from http.client import HTTPConnection

import aiohttp
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipspeak.narration.online_words import refusal as refusal_words
from pipspeak.narration.words import words_for
from pipspeak.net.client.client import Client
from pipspeak.net.wire.game import move_json
from pipspeak.net.wire.orders import PROTOCOL
from pipspeak.protocol.codes import Link, new_code
from pipspeak.protocol.orders import Ask
from pipspeak.protocol.setup import Hello
from pipspeak.table.limits import Rate
from tests.support.net_page import PageWire
from tests.support.net_server import play_until, wait_for
from tests.support.pty_game import PATIENCE

NEVER = 1e-9
SECOND_SEAT_LEADS = 7
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(url, **headers):
    try:
        response = _DIRECT.open(urllib.request.Request(url, headers=headers), timeout=PATIENCE)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, response.headers, response.read()


def coming_from(address):
    return {"headers": {"X-Forwarded-For": address}}


def files(served):
    return {path.name: path.read_bytes() for path in served.folder.iterdir()}


def in_turn_order(ears):
    return sorted(ears, key=lambda ear: not ear.view.moves)


@pytest.mark.parametrize(
    ("version", "advice"), [(0, "upgrade Pipspeak, or reload"), (2, "ask the host to upgrade")]
)
def test_another_protocol_version_is_refused_in_a_sentence(served, version, advice):
    wire = served.wire(served.open().code)
    refusal = wire.hello(protocol=version, name=["a field that changed"])
    assert refusal["text"].startswith(f"The server speaks protocol 1 and you speak {version}: ")
    assert advice in refusal["text"]
    assert refusal["final"]
    assert wire.next() is None


@pytest.mark.parametrize("hello", [{"can": []}, {"can": ["beat"]}, {"page": {}}])
@pytest.mark.parametrize(("lang", "advice"), [("en", "upgrade Pipspeak"), ("fa", "به‌روز کنید")])
def test_a_client_that_is_too_old_is_told_to_upgrade_and_gets_no_seat(served, hello, lang, advice):
    code = served.open().code
    for wire in (served.wire(code), served.wire("new")):
        refusal = wire.hello(lang=lang, open={}, **hello)
        assert (refusal["reason"], refusal["final"]) == ("client-must-upgrade", True)
        assert advice in refusal["text"]
        assert wire.next() is None
    assert [len(each.room.seating.members) for each in served.server.tables.by_code.values()] == [1]


def test_a_server_that_is_too_old_is_named_and_its_seat_is_given_back(served):
    master = served.open()
    served.room(master.code).seating.can = frozenset()
    client = Client(Link(served.origin, master.code), Hello("Sam"))
    refused = served.thread.run(client.connect())
    served.thread.run(client.close(on_purpose=True))
    assert (refused.error.reason, refused.final) == ("server-must-upgrade", True)
    assert "ask its host to upgrade" in refusal_words(words_for("en"), refused).text
    master.until("Sam leaves")


def test_a_refusal_comes_in_the_guests_language(served):
    assert served.wire(new_code()).hello(lang="fa")["text"].startswith("میزی با این کد نیست")


def test_a_move_sent_twice_is_played_once(served):
    first, second = in_turn_order(served.table("Sam"))
    at = first.seat.at
    move = {"type": "move", "at": at, "move": move_json(first.view.moves[0])}
    first.wire.send(move)
    first.wire.send(move)
    first.catch_up()
    assert first.wire.frames[-2]["reason"] == "stale"
    assert first.seat.at == at + 1
    # Nor does an old draw count on a later turn, when a draw is legal again.
    second.catch_up()
    second.move()
    play_until([first, second], lambda view: view.moves and not view.drawn)
    before = files(served)
    first.wire.send({"type": "move", "at": at, "move": {"draw": True}})
    first.catch_up()
    assert files(served) == before


def test_a_move_out_of_turn_or_against_the_rules_changes_nothing(served):
    first, second = in_turn_order(served.table("Sam"))
    watcher = served.join(first.code, "Wes", watch=True)
    before, at = files(served), first.seat.at
    own, theirs = move_json(first.view.moves[0]), {"play": str(second.view.hand[0]), "side": "left"}
    for ear, move, reason in (
        (second, theirs, "not-your-turn"),
        (second, own, "not-your-turn"),
        (watcher, own, "not-allowed"),
        (first, theirs, "not-held"),
        (first, {"draw": True}, "must-lead"),
    ):
        ear.wire.send({"type": "move", "at": at, "move": move})
        assert ear.wire.until("refused")["reason"] == reason
    assert files(served) == before


_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["play", "side", "draw", "set", "rules", "bots"]), inner)
    ),
    max_leaves=5,
)


def _frames(kinds, names):
    fields = st.dictionaries(st.sampled_from(names), _VALUES, max_size=3)
    return st.builds(lambda kind, rest: rest | {"type": kind}, st.sampled_from(kinds), fields)


def test_a_malformed_order_changes_nothing(serve):
    served = serve(messages=Rate(10**6, 1))
    _, guest = served.table("Sam")
    before = files(served)
    for text in ("", "{", "[]", "null", "[" * 3000, '{"type": 1}', '{"type": "move", "at": 1e999}'):
        guest.wire.send(text)
        assert guest.wire.next()["text"].startswith("That message was not understood, as ")

    @given(_frames([ask for ask in Ask if ask != "leave"], ["at", "move", "seat", "seconds"]))
    def send(frame):
        guest.wire.send(frame)
        guest.wire.send({"type": "chat", "text": "x" * 5000})
        while guest.wire.next().get("reason") != "message-too-large":
            pass

    send()
    assert files(served) == before


def test_any_hello_gets_a_welcome_or_a_sentence(served):
    code = served.open().code
    names = ["name", "lang", "token", "watch", "heard", "open", "can", "page"]
    table = ["players", "rules", "bots", "preset", "pace", "clock", "seed"]

    @given(_frames(["hello"], names), _frames(["table"], table))
    def send(hello, opening):
        for path, frame in ((code, hello), ("new", {"open": opening})):
            wire = served.wire(path)
            answer = wire.hello(**frame)
            assert answer["type"] == "welcome" or answer["text"].endswith(".")
            wire.close()

    send()


@pytest.mark.usefixtures("unhurried_page")
def test_a_malformed_press_from_a_page_on_its_turn_changes_nothing(serve):
    served = serve(messages=Rate(10**6, 1))
    master = served.open(players=2, seed=SECOND_SEAT_LEADS)
    page = PageWire(served, f"/{master.code}")
    page.press("sheet:page-join")
    master.press("enter")
    page.hear("Round 1")
    at, tile = page.heard[0], str(served.room(master.code).match.state.moves[0].tile)
    before = files(served)
    sound = {"key": {"key": "enter"}, "press": {"id": f"moves:{tile}"}}
    wrong = _VALUES.map(lambda value: f"no-{value}" if isinstance(value, str) else value)
    fields = {"key": "key", "press": "id", "command": "command", "tile": "tile", "move": "move"}

    @given(st.sampled_from(list(fields)), wrong)
    def send(kind, value):
        frames = [{"at": at, fields[kind]: value}]
        if type(value) is not int:
            frames.append({"at": value} | sound.get(kind, {}))
        for frame in frames:
            assert page.send(type=kind, **frame)

    send()
    assert files(served) == before
    # The check can fail: this same page can move.
    page.press(f"moves:{tile}")
    wait_for(lambda: files(served) != before)


def test_a_moves_unknown_field_is_ignored_and_only_a_lead_may_lack_a_side(served):
    first, second = in_turn_order(served.table("Sam"))
    lead = {"play": str(first.view.moves[0].tile), "flourish": 1}
    first.wire.send({"type": "move", "at": 1, "move": lead})
    move = second.wire.until("step")["view"]["moves"][0]
    before = files(served)
    second.wire.send({"type": "move", "at": 2, "move": {"play": move["play"]}})
    refusal = second.wire.next()
    assert (refusal["reason"], "side" in refusal["text"]) == ("bad-message", True)
    assert files(served) == before
    second.wire.send({"type": "move", "at": 2, "move": move | {"seat": 9, "deal": []}})
    assert second.wire.next()["at"] == 3


def test_a_huge_message_ends_only_its_own_connection(served):
    master, guest = served.table("Sam")
    guest.wire.send("x" * 100_000)
    assert guest.wire.next() is None
    master.until("Sam lost the connection")


def test_a_flood_is_refused_and_then_cut_off(serve):
    served = serve(messages=Rate(20, NEVER))
    master, guest = served.table("Sam")
    for _ in range(45):
        guest.wire.send({"type": "listen"})
    assert guest.until("Too many") == "Too many messages: slow down."
    assert guest.wire.next()["final"]
    assert master.press("/", "a", "enter")[-1] == "Sent."


def test_chat_has_a_rate_of_its_own(serve):
    master = serve(chat=Rate(2, NEVER)).open()
    said = [master.press("/", "a", "enter")[0] for _ in range(3)]
    assert said == ["Sent.", "Sent.", "Too much chat: wait a moment."]


def test_wrong_codes_are_rate_limited_without_locking_a_player_out(serve):
    served = serve(wrong_codes=Rate(3, NEVER), proxied=True)
    master = served.open()
    assert fetch(f"{served.origin}/{new_code()}")[0] == 404
    reasons = [served.wire(new_code()).hello()["reason"] for _ in range(3)]
    assert reasons == ["no-table", "no-table", "too-many-guesses"]
    assert served.wire(master.code).hello()["reason"] == "too-many-guesses"
    right, wrong = (fetch(f"{served.origin}/{code}") for code in (master.code, new_code()))
    assert (right[0], right[2]) == (429, wrong[2])
    assert served.wire(master.code).hello(token=master.token)["type"] == "welcome"
    assert served.wire(master.code, **coming_from("192.0.2.9")).hello()["type"] == "welcome"


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("192.0.2.1:50001", "192.0.2.1:50002", "192.0.2.2:50001"),
        ("198.51.100.1, 192.0.2.1:50001", "192.0.2.1", "192.0.2.1, 192.0.2.2:1"),
        ("[2001:db8::1]:50001", "2001:db8::2", "[2001:db8:1::1]:50001"),
        ("[::ffff:192.0.2.1]:1", "192.0.2.1", "[2001:db8::1]"),
    ],
)
def test_a_forwarded_address_is_the_same_caller_whatever_its_port(serve, first, same, other):
    served = serve(proxied=True, wrong_codes=Rate(1, NEVER))
    guesses = [served.wire(new_code(), **coming_from(at)).hello() for at in (first, same, other)]
    assert [each["reason"] for each in guesses] == ["no-table", "too-many-guesses", "no-table"]


def test_a_forwarded_address_counts_only_behind_a_proxy(serve):
    served = serve(wrong_codes=Rate(1, NEVER))
    served.wire(new_code(), **coming_from("192.0.2.1")).hello()
    refusal = served.wire(new_code(), **coming_from("192.0.2.2")).hello()
    assert refusal["reason"] == "too-many-guesses"


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ({"connections": 1}, "server-full"),
        ({"connections_an_address": 1}, "too-many-connections"),
        ({"arrivals": Rate(1, NEVER)}, "too-many-tries"),
        ({"tables": 1}, "too-many-tables"),
        ({"new_tables": Rate(1, NEVER)}, "too-many-new-tables"),
    ],
)
def test_past_a_limit_the_newcomer_is_refused_and_the_table_plays_on(serve, limit, reason):
    served = serve(proxied=True, **limit)
    # One household, however it varies its address or pads the header.
    first = served.wire("new", **coming_from("2001:db8::1"))
    first.hello(open={})
    second = served.wire("new", **coming_from("192.0.2.7, 2001:db8::2"))
    assert second.hello(open={})["reason"] == reason
    assert second.next() is None
    first.send({"type": "ready", "at": 0})
    assert first.until("step")["view"]["round"] == 1


def test_spectators_are_limited_but_one_who_has_gone_makes_room(serve):
    served = serve(spectators=1)
    master = served.open()
    watcher = served.join(master.code, "Wes", watch=True)
    assert served.wire(master.code).hello(watch=True)["reason"] == "table-full"
    watcher.wire.close()
    master.until("Wes lost")
    served.join(master.code, "Zoe", watch=True)


def test_a_silent_connection_is_closed(serve):
    assert serve(hello_seconds=0.05).wire("new").next()["reason"] == "no-hello"
    served = serve(request_seconds=0.05)
    with socket.create_connection(("127.0.0.1", served.port), PATIENCE) as plain:
        plain.sendall(b"GET / HT")
        assert plain.recv(100) == b""


def test_a_connection_that_keeps_asking_is_not_closed(serve):
    asking = HTTPConnection("127.0.0.1", serve(request_seconds=2).port, timeout=PATIENCE)
    sockets = set()
    for _ in range(100):
        asking.request("GET", "/health")
        assert asking.getresponse().read()
        sockets.add(asking.sock)
        time.sleep(0.05)
    asking.close()
    assert len(sockets) == 1


def test_a_guest_who_answers_no_ping_is_announced_and_has_missed_nothing(serve):
    served = serve(ping_seconds=2)
    master = served.open(seed=1)
    token = (guest := served.join(master.code, "Sam")).token
    guest.wire.close()
    master.until("Sam lost")
    deaf = served.wire(master.code, reads=False)
    deaf.send({"type": "hello", "protocol": PROTOCOL, "can": ["evening"], "token": token})
    master.until("Sam is back")
    master.press("enter")
    master.until("Sam lost")
    back = served.join(master.code, "Sam", token=token)
    assert back.greeting[back.greeting.index("While you were away:") + 1].startswith(
        "Round 1. Your"
    )


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(serve):
    endless = Rate(10**6, 1)
    served = serve(unread_bytes=20_000, chat=endless, messages=endless)
    master = served.open(players=3)
    deaf = served.wire(master.code, reads=False)
    deaf.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    deaf.send({"type": "hello", "protocol": PROTOCOL, "can": ["evening"], "name": "Deaf"})
    master.until("Deaf joins")
    for _ in range(20_000):
        master.wire.send({"type": "chat", "text": "🁣" * 300})
        if "Deaf lost the connection." in master.next():
            break
    else:
        pytest.fail("It was never dropped.")
    assert any(line.startswith("Round 1") for line in master.press("enter"))


def test_a_thinking_bot_holds_up_no_other_table(served):
    (slow,) = served.table(players=16, bots=["hard"])
    while not slow.screen.match.bot_to_move:
        slow.move()
    table = served.server.tables.by_code[slow.code]
    thinking, at = wait_for(lambda: table._thinking), table.room.at
    # The loop answers while the worker process is still starting or thinking.
    served.open()
    assert not thinking.done()
    wait_for(lambda: table.room.at > at)


def test_idle_tables_expire_but_a_match_outlasts_a_lobby(serve):
    served = serve(idle_lobby_seconds=0)
    lobby, (match,), busy = served.open(), served.table(players=2), served.open()
    for ear in (lobby, match):
        ear.wire.close()
        wait_for(lambda ear=ear: not served.room(ear.code).seating.connected)
    served.on_loop(served.server.tables.expire)
    assert set(served.server.tables.by_code) == {match.code, busy.code}
    assert not list(served.folder.glob(f"{lobby.code}*"))


@pytest.mark.parametrize(
    "origin", ["http://other.invalid", "null", "http://127.0.0.1:1", "http://["]
)
def test_another_sites_page_may_not_connect(served, origin):
    code = served.open().code
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        served.wire(code, origin=origin)
    assert served.wire(code, origin=served.origin).hello()["type"] == "welcome"


def test_every_response_has_a_strict_policy_and_nothing_comes_from_elsewhere(served):
    for path in ("", served.open().code, "nothing", "static/page.js", "static/page.css"):
        _, headers, body = fetch(f"{served.origin}/{path}")
        policy = headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert b"://" not in body
    assert fetch(f"{served.origin}/static/page.html")[0] == 404
    assert fetch(f"{served.origin}/sounds/play.wav")[2].startswith(b"RIFF")


def test_the_page_follows_the_browsers_language(served):
    html = fetch(served.origin, **{"Accept-Language": "de-DE, fa-IR;q=0.8, en;q=0.5"})[2]
    assert b'<html lang="fa" dir="rtl">' in html


def test_a_hosts_server_opens_no_further_table(serve):
    assert serve(public=False).wire("new").hello(open={})["reason"] == "not-a-server"


def test_no_token_is_kept_on_the_server_or_sent_to_another(served):
    ears = served.table("Sam", seed=987654321)
    assert not any(ear.token.encode() in data for ear in ears for data in files(served).values())
    sent = json.dumps(ears[1].wire.frames)
    assert ears[0].token not in sent
    assert "987654321" not in sent
    assert "The master's seed fixes the deals." in ears[1].greeting
