"""A page's session: what its browser keeps, its forms, its returns, and the server's limits."""

import json
import re

import pytest

from pipspeak.engine.rules import OPTIONS
from pipspeak.table.limits import Rate
from tests.support.net_page import PageWire
from tests.support.net_server import play_until, wait_for


def named(name, **settings):
    return {"settings": json.dumps({"name": name, **settings})}


def in_game(served, **options):
    """Ava has led 6/6."""
    page = PageWire(served, storage=named("Sam", pace=0), **options)
    page.start_new_game(seed="7")
    page.hear("Your turn")
    return page


def record_of(page):
    return next((key, text) for key, text in page.storage.items() if key.startswith("record 2"))


def test_the_rule_form_has_a_field_for_every_declared_option(served):
    page, fields = PageWire(served), set()
    page.press("sheet:menu-new-game")
    for game in ("line", "fives", "train"):
        page.fill(game=game, players="4")
        shown = page.controls
        page.press("sheet:more-rules")
        page.fill(**{"hand": "3"} | ({"teams": "2"} if game == "line" else {}))
        shown |= page.controls
        fields |= {id for id, control in shown.items() if "value" in control}
        page.press("sheet:page-back")
    assert {f"sheet:{name}" for name in OPTIONS} <= fields
    assert "sheet:teams" not in shown


def test_a_refusal_stands_beside_its_field_and_nothing_starts_meanwhile(served):
    page = PageWire(served)
    page.press("sheet:menu-new-game")
    for said in (page.fill(players="lots"), page.press("sheet:start", players="lots")):
        assert page.shown["errors"] == {"sheet:players": said[0]}
    assert page.focus == "sheet:players"
    assert page.fill(players="۴") == []
    assert not page.shown["errors"]
    page.press("sheet:more-rules")
    page.fill(rules="partners")
    page.press("sheet:page-back")
    (said,) = page.press("sheet:start", players="3")
    assert "Players 4" in said
    assert "--" not in said
    assert (page.shown["errors"], page.focus) == ({"sheet:players": said}, "sheet:players")


def test_settings_are_kept_by_the_browser_and_a_damaged_one_costs_no_other(served):
    page = PageWire(served)
    page.press("sheet:menu-settings")
    page.fill(tiles="pips", volume="20", lang="fa")
    kept = json.loads(page.storage["settings"]) | {"pace": [], "keys": 3, "rules": {"limit": {}}}
    again = PageWire(served, storage={"settings": json.dumps(kept), "last-table": "[]"})
    assert again.shown["words"]["dir"] == "rtl"
    assert again.shown["settings"] | {"tiles": "pips", "volume": 20} == again.shown["settings"]
    again.press("sheet:page-play-now")
    assert again.shown["hand"]


def test_a_browser_with_no_voice_is_told_so(served):
    page = in_game(served)
    assert "no voice" in page.key("o")[0]
    page.send(type="device", voices=["fa"])
    assert "no voice for this language" in page.key("o")[0]
    page.send(type="device", voices=["en"])
    assert page.key("o") == ["Output: browser voice."]
    assert page.shown["settings"]["voice"]


@pytest.mark.usefixtures("unhurried_page")
def test_a_game_against_bots_holds_no_table_and_goes_on_from_the_browsers_record(serve):
    page = in_game(old := serve())
    page.press("moves:1/6")
    page.hear("Ava plays")
    assert not old.server.tables.by_code
    assert not list(old.folder.glob("*.json*"))
    hand = page.shown["hand"]
    old.close()
    page.served, page.said = serve(), []
    page.connect(lost=True)
    page.hear("Your hand")
    assert page.shown["hand"] == hand
    other = PageWire(page.served, storage=dict(page.storage))
    assert other.focus == "sheet:menu-continue"


@pytest.mark.usefixtures("unhurried_page")
def test_a_game_that_another_tab_deleted_is_told_as_gone_and_never_half_written(served):
    page = in_game(served)
    del page.storage[record_of(page)[0]]
    page.press("moves:1/6")
    page.hear("no longer here")
    page.settle()
    assert not [key for key in page.storage if key.startswith("record ")]
    assert "You play" not in str(page.said)


@pytest.mark.usefixtures("unhurried_page")
def test_words_and_writes_lost_on_a_dead_link_come_once_on_its_return(served):
    page = in_game(served)
    press = {"type": "press", "id": "moves:1/6", "screen": page.shown["screen"]["serial"]}
    page.wire.send(press | {"at": page.heard[0]})
    while "Ava plays" not in json.dumps(page.wire.next()):
        pass
    said = " ".join(page.connect(lost=True))
    assert re.match(r"Connected again. You play 1/6.* Ava plays", said)
    assert record_of(page)[1].count('"play"') == 3
    assert "Ava plays" not in " ".join(page.connect(lost=True))


def test_a_spectator_has_no_button_that_cannot_work(served):
    master, _ = served.table("Sam")
    page = PageWire(served, f"/{master.code}")
    page.press("sheet:page-watch")
    page.hear("watching")
    assert not any(page.shown[group] for group in ("moves", "next", "hand"))
    assert not {"asking:hand", "asking:hint"} & set(page.controls)


def test_one_who_watched_and_was_given_a_seat_gets_it_by_join(served):
    master = served.open(players=3)
    page = PageWire(served, f"/{master.code}", storage=named("Sam"))
    page.press("sheet:page-watch")
    page.press(next(id for id in page.controls if id.startswith("table:sit")))
    master.press("enter")
    page.wire.close()
    again = PageWire(served, f"/{master.code}", storage=page.storage)
    again.press("sheet:page-join")
    assert again.shown["hand"]


def test_two_nameless_players_at_one_browser_get_two_seats(served):
    master, storage = served.open(players=3), {}
    for presses in (["sheet:page-join"], ["sheet:page-someone-else", "sheet:page-join"]):
        PageWire(served, f"/{master.code}", storage=storage).press(*presses)
    assert len(served.room(master.code).seating.connected) == 3


def test_after_a_shared_match_the_winner_is_shown_and_the_record_is_kept_and_offered(served):
    master = served.open(players=2, rules={"limit": 1, "hand": 2}, seed=3)
    page = PageWire(served, f"/{master.code}", storage=named("Sam"))
    page.press("sheet:page-join")
    master.press("enter")
    page.hear("Round 1")
    page.press(next(id for id in page.controls if id.startswith("table:bot")))
    page.until(lambda: "next:power-back" in page.controls)
    play_until([master], lambda view: view.winners)
    page.press("next:download")
    result = ["A bot played for you, so it counts as a loss.", "Mo wins the match."]
    assert page.shown["status"].startswith(" ".join(result))
    assert page.key("t")[:2] == result
    assert [*page.downloads.values()] == [record_of(page)[1].encode()]
    assert "seed" not in record_of(page)[1]


def test_chat_that_is_too_fast_is_told_once_and_taken_later(serve):
    served = serve(chat=Rate(1, 2))
    master = served.open()
    page = PageWire(served, f"/{master.code}", storage=named("Sam"))
    page.press("sheet:page-join")
    assert page.send(type="chat", key="a", text="one") == ["Sent."]
    assert len(page.send(type="chat", key="b", text="two")) == 1
    wait_for(lambda: page.send(type="chat", key="b", text="two") == ["Sent."])
    page.send(type="chat", key="b", text="two")
    assert [line for line in master.catch_up() if "says" in line] == [
        "Sam says: one",
        "Sam says: two",
    ]


def test_a_visitor_counts_as_a_connection_and_is_let_go_when_idle(serve):
    served = serve(connections=1, idle_visit_seconds=0.5, beat_seconds=0.3)
    reader = PageWire(served)
    assert PageWire(served).first["reason"] == "server-full"
    while reader.next()["type"] != "rest":
        pass
    wait_for(lambda: PageWire(served).first["type"] == "page")


def test_only_so_many_sessions_wait_for_their_pages_and_not_for_long(serve):
    served = serve(parked_visits=2, parked_seconds=1.5)
    visits, pages = served.server.pages.tabs.by_id, [PageWire(served) for _ in range(4)]
    for page in pages:
        page.wire.close()
    wait_for(lambda: len(visits) == 2)
    wait_for(lambda: not visits)


@pytest.mark.parametrize(
    "frame",
    [
        {"type": "press", "id": 3},
        {"type": "fill", "values": []},
        {"type": "key"},
        {"type": "device", "zone": 10**9},
        {"type": "nonsense"},
    ],
)
def test_a_malformed_frame_gets_a_sentence_and_the_session_goes_on(served, frame):
    page = PageWire(served)
    assert "not understood" in page.send(**frame)[0]
    page.press("sheet:menu-tutorial")
    assert page.shown["hand"]
