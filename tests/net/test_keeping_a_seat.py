"""A seat, the wish to watch and a finished match belong to the person, through any tab or break."""

import json

import pytest

from pipspeak.engine import PipspeakError
from pipspeak.net.server.table_format import read_table, table_json
from tests.support.net_page import PageWire
from tests.support.net_players import OnPage
from tests.support.net_server import play_until, wait_for

SHORT = {"rules": {"limit": 1}, "seed": 1}


def sit(player, served, master):
    player.join(f"{served.origin}/{master.code}")
    master.catch_up()
    return player


def finish_alone(master):
    master.catch_up()
    if not master.seat.roster.seated[1].bot:
        master.choose("Let a bot play for Dee")
    play_until([master], lambda view: view.winners)


@pytest.mark.parametrize("name", ["Dee", None])
def test_a_second_tab_in_a_lobby_has_the_seat_and_nobody_hears_of_it(served, unhurried_page, name):
    master = served.open()
    first = sit(OnPage(served, None, name=name or "Player"), served, master)
    if name is None:
        first.storage["settings"] = "{}"
    second = PageWire(served, f"/{master.code}", storage=first.storage)
    assert second.shown["screen"]["text"] == [f"You have a seat here, as {name or 'Player'}."]
    assert "sheet:name" not in second.controls
    second.press("sheet:page-join"), second.settle()
    first.page.hear("opened somewhere else")
    assert master.catch_up() == []
    master.press("enter")
    assert second.until(lambda: second.shown["hand"])


def test_someone_else_can_sit_down_at_the_same_browser(served, unhurried_page):
    master = served.open(players=3)
    first = sit(OnPage(served, None, name="Dee"), served, master)
    second = PageWire(served, f"/{master.code}", storage=first.storage)
    second.press("sheet:page-someone-else"), second.press("sheet:page-join", name="Eve")
    master.until("Eve joins")
    assert [person.here for person in master.seat.roster.seated] == [True] * 3


@pytest.mark.parametrize("played", [False, True], ids=["in the lobby", "between matches"])
def test_leaving_friends_asks_and_continue_has_the_table(served, arrive, played):
    master = served.open(**SHORT)
    dee = sit(arrive(name="Dee"), served, master)
    if played:
        master.press("enter"), finish_alone(master)
        dee.wait_for(lambda: dee.table.view and dee.table.view.winners), dee.settle()
    assert dee.key("q")[0].startswith("Leave the table?")
    assert dee.key("q")[0] == "You left the table. It is under Continue."
    dee.go_home(), dee.choose("Continue", "Today")
    assert (dee.table.seat.code, dee.table.seat.me.seat) == (master.code, 1)


def test_a_double_click_on_leave_does_not_answer_its_own_question(served):
    master = served.open()
    page = PageWire(served, f"/{master.code}", storage={"settings": '{"name": "Dee"}'})
    page.press("sheet:page-join"), master.until("Dee joins"), master.choose("Lock")
    page.hear("Table locked")
    moment = page.tab.clock() + 5
    for seconds in (0, 0.35):
        page.tab.clock = lambda seconds=seconds: moment + seconds
        assert "could not come back" in page.press("table:page-leave")[0]
    page.tab.clock = lambda: moment + 3
    assert page.press("table:page-leave")[0] == "You left the table."


def test_one_who_chose_to_watch_still_watches_after_a_restart_and_a_reload(serve, unhurried_page):
    master = (served := serve()).open()
    dee = sit(OnPage(served, None, name="Dee"), served, master)
    dee.choose("Give up your seat")
    served.close()
    dee.page.served = served = serve(port=served.port)
    dee.page.connect(loaded=True), dee.page.settle()
    assert served.room(master.code).roster().people[1][2:4] == (None, True)


def go_away(player, master):
    player.key("q", "q")
    master.until("Dee leaves")
    player.go_home()


def test_a_match_that_ended_two_matches_ago_reaches_whoever_returns(served, arrive, monkeypatch):
    monkeypatch.setattr("pipspeak.net.server.table._RECORDS_KEPT", 1)
    master = served.open(**SHORT)
    dee = sit(arrive(name="Dee"), served, master)
    master.press("enter"), dee.wait_for(lambda: dee.table.view)
    go_away(dee, master), finish_alone(master)
    for _ in range(2):
        master.press("enter")
        play_until([master], lambda view: view.winners)
    dee.choose("Continue", "Today")
    told = "A match that ended while you were away is in My games, as a loss."
    dee.wait_for(lambda: told in dee.heard)
    assert "won 0 of 1" in dee.look("Statistics")
    wait_for(lambda: not served.server.tables.by_code[master.code].owed)


def test_an_empty_table_waits_with_a_record_through_a_restart_for_the_front_page(
    serve, unhurried_page
):
    master = (served := serve(idle_lobby_seconds=0)).open(**SHORT)
    dee = sit(OnPage(served, None, name="Dee"), served, master)
    master.press("enter"), dee.wait_for(lambda: dee.table.view)
    dee.close(), master.until("Dee lost the connection"), finish_alone(master)
    master.catch_up(), master.catch_up(), served.close()
    dee.served = served = serve(idle_lobby_seconds=0)
    tables = served.server.tables
    served.on_loop(tables.expire)
    dee._open()
    assert "A match that ended while you were away is in My games, as a loss." in dee.heard
    assert "won 0 of 1" in dee.look("Statistics")
    served.on_loop(tables.expire)
    assert not tables.by_code


def test_a_match_that_began_and_ended_without_someone_is_no_loss_of_theirs(served):
    master, dee = served.table("Dee", **SHORT)
    play_until([master, dee], lambda view: view.winners)
    dee.catch_up(), dee.catch_up(), dee.wire.close(), master.until("Dee lost the connection")
    master.press("enter"), finish_alone(master)
    back = served.join(master.code, "Dee", token=dee.token)
    back.catch_up()
    assert "record" not in [frame["type"] for frame in back.wire.frames]


@pytest.mark.parametrize("damage", [{"seat": 2}, {"record": "\0"}, {"outcomes": ["drew"]}])
def test_a_table_file_with_a_damaged_owed_record_is_refused(served, damage):
    files = served.server.tables.by_code[served.open().code].files
    owed = {
        "digest": "",
        "record": "a",
        "at": 1,
        "seat": 0,
        "outcomes": ["won", "lost"],
        "ended": 1,
    }
    kept = json.loads(json.dumps(table_json(files.seating, files.bookmark)))
    assert read_table(kept | {"owed": [owed]})[1].owed
    with pytest.raises(PipspeakError):
        read_table(kept | {"owed": [owed | damage]})


def test_review_and_download_stay_in_the_lobby_until_the_next_deal(served, unhurried_page):
    master = served.open(**SHORT)
    dee = sit(OnPage(served, None, name="Dee"), served, master)
    master.press("enter"), finish_alone(master), master.catch_up()
    master.wire.send({"type": "grow"})
    dee.wait_for(lambda: dee.table.seat.roster.seats == 3), dee.settle()
    assert {"next:page-review", "next:download"} <= dee.page.controls.keys()
    master.catch_up(), master.press("enter")
    dee.wait_for(lambda: dee.table.view)
    assert "next:download" not in dee.page.controls
