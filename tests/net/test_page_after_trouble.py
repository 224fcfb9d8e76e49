"""What a page says when its server stops, meets a fault, or has been upgraded."""

import logging
import re

import pytest

from pipspeak.page.model import PageModel
from pipspeak.table.room import Room
from tests.net.test_page_visits import in_game, named
from tests.net.test_saving import Disk
from tests.release.program import unpack
from tests.support.home import save_match
from tests.support.net_browser import needs_chromium
from tests.support.net_page import PageWire
from tests.support.net_server import play_until

RELOAD = "Pipspeak has been updated: reload this page."


def restart(serve, page):
    """Gives all that the page says, from the stop until it is back."""
    before, told = len(page.said), []
    page.served.thread.run(page.served.server.close())
    while frame := page.next():
        told += [frame["text"]] if frame["type"] == "closing" else []
    told[:0] = page.said[before:]
    page.served, before = serve(), len(page.said)
    page.connect(lost=True)
    page.settle()
    return " ".join(told + page.said[before:])


def at_a_table(served, **table):
    master = served.open(players=2, seed=3, **table)
    page = PageWire(served, f"/{master.code}", storage=named("Sam"))
    page.press("sheet:page-join")
    master.press("enter")
    page.hear("Round 1")
    return master, page


@pytest.mark.usefixtures("unhurried_page")
def test_a_restart_under_a_finished_match_against_bots_points_to_my_games(serve):
    page = PageWire(serve(), storage=named("Sam", pace=0))
    page.start_new_game(seed="7", limit="1", hand="2")
    while page.settle() or "next:page-again" not in page.controls:
        for offered in [*page.shown["moves"], *page.shown["next"]][:1]:
            page.press(offered["id"])
    told = restart(serve, page)
    assert "under My games" in told
    assert not re.search("no longer here|saved and closed", told)


def test_a_restart_under_a_replay_points_to_my_games(serve, tmp_path):
    page = PageWire(serve(), storage={"record 1.jsonl": save_match(tmp_path, 1).read_text()})
    page.press("sheet:menu-my-games", "sheet:1.jsonl", "sheet:game-replay")
    page.until(lambda: "sheet:replay-choice" in page.controls)
    told = restart(serve, page)
    assert "under My games" in told
    assert not re.search("no longer here|saved and closed", told)


def test_a_restart_under_a_finished_shared_match_returns_to_it(serve):
    master, page = at_a_table(serve(), rules={"limit": 1, "hand": 2})
    page.press(next(id for id in page.controls if id.startswith("table:bot")))
    play_until([master], lambda view: view.winners)
    page.until(lambda: "next:download" in page.controls)
    ended = re.match(".*wins? the match", page.shown.pop("status"))[0]
    restart(serve, page)
    assert page.shown["status"].startswith(ended)
    assert len([key for key in page.storage if key.startswith("record ")]) == 1


def test_a_guest_is_never_told_saved_of_a_table_that_is_not(serve):
    master, page = at_a_table(served := serve())
    Disk(served, master.code)
    page.press(next(id for id in page.controls if id.startswith("table:bot")))
    play_until([master], lambda _: master.seat.at > 2)
    page.hear("cannot be saved")
    told = restart(serve, page)
    assert "could not be saved" in told
    assert "is saved" not in told


@pytest.mark.parametrize("faulty", [(Room, "advance"), (Room, "obey"), (PageModel, "follow")])
def test_a_fault_in_a_game_against_bots_gets_one_sentence_and_the_game_goes_on(
    served, unhurried_page, monkeypatch, caplog, faulty
):
    page, sound, faults = in_game(served), getattr(*faulty), [ZeroDivisionError()]

    def fail_once(*arguments):
        if faults:
            raise faults.pop()
        return sound(*arguments)

    monkeypatch.setattr(*faulty, fail_once)
    page.key("c")
    page.press("moves:1/6")
    page.hear("hit a fault")
    if faulty[1] == "obey":
        page.press("moves:1/6")
    # The pause after a fault is on the clock, which only a press moves here.
    page.key("c", "e", "c")
    assert "Ava plays" in str(page.said)
    assert str(page.said).count("fault") == 1
    assert [each.levelno for each in caplog.records] == [logging.ERROR]
    caplog.clear()


@needs_chromium
def test_a_script_that_is_still_open_from_d8ae02b_is_told_once_to_reload(
    serve, visit, monkeypatch, tmp_path
):
    released = unpack("d8ae02b", tmp_path / "release").checkout / "src/pipspeak/net/web/static"
    old = serve()
    tab = visit(f"{old.origin}/")
    for script in released.glob("*.js"):
        tab.page.route(f"**/static/{script.name}", lambda route, _, s=script: route.fulfill(path=s))
    with monkeypatch.context() as before_the_upgrade:
        before_the_upgrade.setattr("pipspeak.net.web.connection.SCRIPT", None)
        tab.go(old.origin)
        old.close()
    tab.hear("Connection lost")
    serve(port=old.port)
    tab.hear("reload this page")
    assert tab.page.inner_text("#problem") == RELOAD
    tab.page.wait_for_timeout(1000)
    assert tab.spoken.count(RELOAD) == 1


@needs_chromium
def test_a_frame_that_is_shown_late_does_not_pass_for_the_end_of_a_cut(served, visit):
    tab = visit(served.origin)
    tab.use("Play against bots")
    tab.with_database("inTurn(() => new Promise((end) => (window.endWrite = end))) && null")
    before = tab.page.evaluate("pageFrames")
    tab.control("asking:ends").dispatch_event("click")
    tab.page.wait_for_function("(before) => pageFrames > before", arg=before)
    tab.page.evaluate("socket.onclose(), endWrite()")
    tab.hear("Connected again")
    assert re.search("Connection lost.*Connected again", " ".join(tab.spoken))
