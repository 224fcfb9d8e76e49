"""Find me a game, in a terminal and on the page."""

import asyncio

import pytest

from pipspeak.club import seekers
from pipspeak.net.client.club import ClubClient
from pipspeak.net.club.async_database import now
from pipspeak.net.club.queue import Queue
from pipspeak.protocol import club
from pipspeak.protocol.credential import Credential
from pipspeak.session.club import seeking
from tests.support.net_page import PageWire
from tests.support.net_server import wait_for


def seek(player, served, name=None):
    if name:
        served.player(name), player.sign_in(name)
    else:
        player.enter_club()
    return player.choose("Find me a game")


def hear(player, words):
    player.wait_for(lambda: any(words in line for line in player.heard))


def is_queued(served, **facts):
    queue = served.thread.run(served.club.database.read(seekers.waiting, now()))
    return any(facts.items() <= each._asdict().items() for each in queue)


def test_two_who_seek_meet_and_hear_that_it_is_rated(served, arrive):
    sam, mo = arrive(), arrive()
    assert seek(sam, served, "Sam")[:2] == [
        "Seeking a rival: line game.",
        "It will be rated, unless they are a guest.",
    ]
    sam.wait_for(lambda: is_queued(served))
    seek(mo, served, "Mo")
    mo.wait_for(lambda: mo.table)
    for player in (sam, mo):
        hear(player, "The match will be rated.")
    assert "Invite friends" not in str(mo.heard)
    assert not is_queued(served)
    mo.key("enter")
    sam.wait_for(lambda: sam.table.seat.roster.rated)
    sam.key("escape", "escape")
    assert sam.session.screens[-1].title == "menu-club"


def test_with_a_guest_both_hear_that_it_is_not_rated(served, arrive):
    sam, guest = arrive(), arrive(name="Al")
    assert seek(guest, served)[1] == "As a guest, you play unrated."
    guest.wait_for(lambda: is_queued(served))
    seek(sam, served, "Sam")
    hear(sam, "Waiting for Guest Al.")
    for player in (guest, sam):
        hear(player, "With a guest, the match is not rated.")


def test_a_seeker_who_plays_the_bots_is_asked_and_loses_nothing(served, arrive):
    sam, mo = arrive(), arrive()
    seek(sam, served, "Sam"), sam.choose("Play the bots meanwhile")
    game = sam.table
    sam.wait_for(lambda: is_queued(served, ready=False))
    seek(mo, served, "Mo")
    mo.wait_for(lambda: is_queued(served, name="Mo"))
    hear(sam, "Mo is waiting for a game.")
    assert (sam.table, mo.table) == (game, None)
    sam.key("f6")
    hear(sam, "Game saved."), hear(mo, "Seated as Mo."), hear(sam, "Mo joins")
    assert "Today" in sam.look("Continue")


def test_a_request_that_was_overtaken_does_not_undo_a_later_one(served, arrive, monkeypatch):
    async def second_goes_first(queue, wish, me):
        if wish.ready and not overtaken.is_set():
            await second_is_in.wait()
            overtaken.set()
        return await answer(queue, wish, me)

    answer, second_is_in, overtaken = Queue.seek, asyncio.Event(), asyncio.Event()
    monkeypatch.setattr(Queue, "seek", second_goes_first)
    seek(sam := arrive(), served, "Sam"), sam.choose("Play the bots meanwhile")
    sam.wait_for(lambda: is_queued(served, ready=False))
    served.on_loop(second_is_in.set)
    wait_for(overtaken.is_set)
    status, told = served.post("seek", id="1", game="line", name="Al", known="?")
    assert (status, told["rival"], told["pairing"]) == (200, "Sam", "")
    hear(sam, "Guest Al is waiting")


def test_a_request_that_arrives_after_the_stop_queues_nobody(serve_club, url):
    served = serve_club(url=url, seek_seconds=0)
    served.post("stop-seeking", id="1")
    assert served.post("seek", id="1", game="line", number=2**53 - 1)[0] == 200
    assert served.device().ask(club.Seek("2", "line")) == club.Sought()


@pytest.mark.parametrize("route", ["seek", "stop-seeking"])
def test_an_id_that_no_database_should_hold_is_refused(served, route):
    for id in ("", "x" * 33, "\0", "\ud800"):
        assert served.post(route, id=id, game="line")[0] == 400


def test_a_rival_who_stops_seeking_is_offered_no_longer(served, arrive):
    sam = arrive()
    seek(sam, served, "Sam"), sam.choose("Play the bots meanwhile")
    sam.wait_for(lambda: is_queued(served, ready=False))
    served.post("seek", id="1", game="line", name="Al", known="?")
    hear(sam, "Guest Al is waiting")
    served.post("stop-seeking", id="1")
    sam.wait_for(lambda: not sam.session.offers)
    assert "Still seeking a rival." in sam.key("escape")
    assert sam.key("escape")[0] == "No longer seeking."
    sam.wait_for(lambda: not is_queued(served))


def test_a_rival_who_never_arrives_costs_only_a_moment(served, arrive, monkeypatch):
    monkeypatch.setattr(seeking, "_RIVAL_SECONDS", 0)
    served.post("seek", id="1", game="line", name="Al", known="?")
    seek(sam := arrive(), served, "Sam")
    hear(sam, "Guest Al has gone.")
    sam.wait_for(lambda: is_queued(served, name="Sam"))
    assert sam.table is None


def test_a_listed_table_is_found_and_one_that_has_filled_is_passed_over(served, arrive):
    full = served.player("Di").open(listed=True)
    shown = served.club.directory._own[full.code]
    served.join(full.code, "Al")
    # As another server would have it for a moment.
    served.on_loop(served.club.directory.put, full.code, shown)
    seek(sam := arrive(), served, "Sam")
    sam.wait_for(lambda: is_queued(served))
    free = served.player("Mo").open(listed=True)
    assert sam.wait_for(lambda: sam.table and sam.table.seat.code) == free.code
    assert "Sam" not in str(full.catch_up())


def test_seekers_on_two_servers_meet_once_however_close_they_come(serve_club, url, thread):
    servers = [serve_club(name, url, seek_seconds=0) for name in ("one", "other")]

    async def at_once():
        wishes = [club.Seek(str(id), "line", name=f"P{id}") for id in range(6)]
        clients = [ClubClient(servers[id % 2].origin) for id in range(6)]
        return await asyncio.gather(
            *(c.ask(w, Credential()) for c, w in zip(clients, wishes, strict=True))
        )

    openers = {answer.pairing: answer.rival for answer in thread.run(at_once()) if answer.pairing}
    assert sorted([*(f"P{id}" for id in openers), *openers.values()]) == [f"P{n}" for n in range(6)]
    opener, rival = next(iter(openers.items()))
    table = servers[0].wire("new").hello(open={}, listed=True, pairing=opener)["code"]
    assert servers[0].join(table, "Stranger").seat.me.seat is None
    servers[0].post("stop-seeking", id=opener, code=table)
    answer = servers[1].post("seek", id=rival[1:], game="line")[1]
    assert servers[0].join(answer["code"], rival, pairing=answer["pairing"]).seat.me.seat == 1


@pytest.mark.parametrize("other", ["blocked", "oneself", "another game"])
def test_some_seekers_are_never_paired(serve_club, other):
    served = serve_club(seek_seconds=0)
    sam, mo = served.player("Sam"), served.player("Mo")
    if other == "blocked":
        mo.ask(club.Relate("Sam", "block"))
    mo = sam.elsewhere() if other == "oneself" else mo
    mo.ask(club.Seek("1", "fives" if other == "another game" else "line"))
    assert sam.ask(club.Seek("2", "line")) == club.Sought()
    assert wait_for(lambda: served.device().ask(club.Seek("3", "line")).pairing)


@pytest.mark.parametrize("session_is_lost", [False, True])
def test_a_page_goes_on_seeking_after_a_reload_or_a_restart(
    served, unhurried_page, session_is_lost
):
    page = PageWire(served, storage={"settings": '{"name": "Al"}'})
    page.press("sheet:menu-club", "sheet:club-find")
    wait_for(lambda: page.sync() or is_queued(served))
    if session_is_lost:
        served.on_loop(served.server.pages.tabs.end, page.tab)
    page.wire.close()
    page.connect(lost=session_is_lost, loaded=not session_is_lost)
    served.player("Mo").open(listed=True)
    page.hear("Seated as")
