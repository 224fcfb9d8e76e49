"""Who sits where at a club: invitations, blocks and sign-ins, in a terminal and on the page."""

import pytest
from sqlalchemy import update

from pipspeak.club import accounts
from pipspeak.club.schema import TOKENS
from pipspeak.protocol import club
from tests.support.club import PASSWORD, SHORT, befriend, finish, start_match
from tests.support.net_server import play_out_at


@pytest.fixture
def friends(served, arrive):
    """Sam's device, and Mo in the Club menu."""
    sam, device = served.player("Sam"), served.player("Mo")
    befriend(sam, device)
    (mo := arrive()).sign_in("Mo")
    mo.device = device
    return sam, mo


def invite(sam, mo, code):
    sam.served.settle()
    sam.ask(club.Invite("Mo", code))
    sam.served.settle()

    def is_offered():
        # It is never told over a turn.
        if not mo.session.offers and mo.table and mo.table.view.moves:
            mo.move()
        return mo.session.offers

    mo.wait_for(is_offered)
    if mo.table and not mo.table.seat.shared:
        # A bot's move would otherwise be told among the answers to the next key.
        mo.wait_for(lambda: mo.table.view.moves or mo.table.view.turn is None)


def refusal(served, device, code):
    return served.wire(code).hello(account=device.token).get("reason")


def play_the_bots(player):
    player.go_home()
    player.choose("New game", "Start")
    return player.table


def test_an_invitation_opens_a_locked_table_and_only_then_closes_the_last(served, friends):
    sam, mo = friends
    table = sam.open()
    table.choose("Lock")
    play_the_bots(mo)
    invite(sam, mo, table.code)
    assert mo.key("f6")[:2] == ["Game saved.", "Seated as Mo."]
    assert (mo.table.seat.code, mo.session.offers) == (table.code, {})
    table.until("Mo joins")
    table.press("enter")
    assert mo.wait_for(lambda: mo.table.view).hand
    served.settle()
    assert mo.device.ask(club.LookIn()).invitations == ()


def test_a_friend_who_is_refused_stays_where_they_were(served, friends):
    sam, mo = friends
    master = served.open()
    sam.join(master.code)
    master.catch_up(), master.choose("Lock")
    game = play_the_bots(mo)
    invite(sam, mo, master.code)
    assert mo.key("f6") == ["That table is locked: ask its master to unlock it."]
    assert mo.session.screens[-1] is game
    assert mo.key("w")


@pytest.mark.parametrize("why", ["blocked", "gone", "there"])
def test_an_invitation_ends_with_a_block_or_once_it_is_of_no_use(served, friends, why):
    sam, mo = friends
    table = sam.open()
    served.join(table.code, "Al", watch=True)
    invite(sam, mo, table.code)
    if why == "blocked":
        mo.device.ask(club.Relate("Sam", "block"))
    elif why == "gone":
        table.wire.send({"type": "leave"})
    else:
        mo.device.join(table.code)
    mo.wait_for(lambda: served.settle() or not mo.session.offers)
    assert mo.key("f6") == ["No invitation."]


def test_an_invitation_holds_a_seat_until_it_is_declined(served, friends):
    sam, mo = friends
    table = sam.open(listed=True)
    invite(sam, mo, table.code)
    stranger = served.join(table.code, "Al")
    assert (stranger.seat.me.seat, served.device().tables()[0].free) == (None, 0)
    assert "Declined Sam's invitation." in mo.choose("Decline Sam's invitation")
    served.settle()
    table.until("^Mo is not coming"), stranger.until("You have a seat")
    assert not mo.session.offers


def test_the_held_seat_goes_to_the_friend(served, friends):
    sam, mo = friends
    table = sam.open(listed=True)
    invite(sam, mo, table.code)
    served.join(table.code, "Al")
    mo.key("f6")
    served.settle()
    assert mo.table.seat.me.seat == 1
    assert "not coming" not in str(table.catch_up())


def test_accepting_in_a_rated_match_warns_of_the_loss(served, friends):
    sam, mo = friends
    rival = served.player("Di").open(**SHORT)
    mo.join(f"{served.origin}/{rival.code}")
    rival.catch_up(), rival.press("enter")
    mo.wait_for(lambda: mo.table.view)
    invite(sam, mo, (table := sam.open()).code)
    assert "counts as a loss" in mo.key("f6")[0]
    assert mo.table.seat.code == rival.code
    mo.key("f6")
    assert mo.table.seat.code == table.code
    rival.until("Mo leaves")


@pytest.mark.parametrize("leaver", [0, 1], ids=["the master", "the other"])
def test_a_rival_who_has_left_and_is_blocked_cannot_come_back(served, leaver):
    devices = [served.player("Sam"), served.player("Mo")]
    finish(ears := start_match(*devices))
    ears[leaver].wire.send({"type": "leave"})
    ears[1 - leaver].until("leaves")
    devices[1 - leaver].ask(club.Relate(("Sam", "Mo")[leaver], "block"))
    assert refusal(served, devices[leaver], ears[0].code) == "table-locked"


def test_a_blocked_rival_finishes_the_match_and_is_not_dealt_in_again(served):
    sam, mo = served.player("Sam"), served.player("Mo")
    ears = start_match(sam, mo)
    sam.ask(club.Relate("Mo", "block"))
    served.settle()
    ears[1] = mo.elsewhere().join(ears[0].code)
    room = served.room(ears[0].code)
    play_out_at(served, room)
    ears[1].until("no longer open to you")
    assert "record" in [frame["type"] for frame in ears[1].wire.frames]
    ears[0].until("Mo leaves"), ears[0].press("enter")
    assert room.roster().players[1].bot


def test_one_who_blocks_a_player_who_sat_down_first_is_the_one_to_leave(served):
    master, sam, mo = served.open(players=3), served.player("Sam"), served.player("Mo")
    first, second = sam.join(master.code), mo.join(master.code)
    mo.ask(club.Relate("Sam", "block"))
    second.until("someone whom you blocked is staying"), first.until("Mo leaves")
    assert [each.name for each in first.seat.roster.seated][1:] == ["Sam"]


def test_one_who_blocks_a_master_who_has_left_keeps_their_seat(served):
    sam, mo = served.player("Sam"), served.player("Mo")
    master = sam.open(**SHORT)
    other = mo.join(master.code)
    master.wire.send({"type": "leave"})
    other.until("Sam leaves")
    mo.ask(club.Relate("Sam", "block"))
    served.settle()
    assert [each.name for each in served.room(master.code).seating.connected] == ["Mo"]


def test_one_who_blocks_the_master_finishes_the_match_and_is_not_dealt_in_again(served):
    sam, mo = served.player("Sam"), served.player("Mo")
    ears = start_match(sam, mo)
    mo.ask(club.Relate("Sam", "block"))
    served.settle()
    play_out_at(served, room := served.room(ears[0].code))
    ears[1].until("someone whom you blocked is staying")
    assert "record" in [frame["type"] for frame in ears[1].wire.frames]
    ears[0].until("Mo leaves"), ears[0].press("enter")
    assert room.roster().players[1].bot


def test_a_table_is_neither_listed_nor_found_for_one_whom_it_would_refuse(serve_club):
    one, other = serve_club("one"), serve_club("other")
    di, sam, mo, al = map(one.player, ("Di", "Sam", "Mo", "Al"))
    master = di.open(listed=True, players=3)
    sam.join(master.code), al.join(master.code)
    master.catch_up(), master.choose("Remove Al"), master.press("enter")
    mo.ask(club.Relate("Sam", "block"))
    one.settle(), other.settle()
    assert [refusal(one, each, master.code) for each in (mo, al)] == ["blocked-there", "removed"]
    for served in (one, other):
        for device in (mo, al):
            assert served.post("tables", device.token)[1] == {"tables": []}
            assert served.post("find", device.token, game="line", lang="en")[1] == {"code": None}
        assert served.post("find", game="line", lang="en")[1] == {"code": master.code}


@pytest.mark.parametrize("leaver", [0, 1], ids=["the master", "the other"])
def test_the_seat_of_a_rival_who_has_just_left_is_found_and_taken(served, leaver):
    finish(ears := start_match(served.player("Sam"), served.player("Mo"), listed=True))
    ears[leaver].wire.send({"type": "leave"})
    (stayer := ears[1 - leaver]).until("leaves")
    di = served.player("Di")
    assert di.join(di.ask(club.FindGame("line", "en")).code).greeting[0] == "Seated as Di."
    stayer.until("Di joins"), stayer.until("Enter starts"), stayer.press("enter")
    assert stayer.seat.roster.rated


def test_continue_has_a_match_that_was_begun_on_another_device(served, arrive):
    old, _ = start_match(served.player("Sam"), served.player("Mo"))
    (sam := arrive()).sign_in("Sam")
    sam.go_home()
    sam.choose("Continue", "Today")
    assert sam.table.view.hand == old.view.hand


@pytest.mark.parametrize("when", ["in the match", "after it"])
def test_a_guest_who_makes_an_account_plays_the_next_match_as_it(served, arrive, when):
    def sign_up():
        credential = served.player("Samira").client.credential._asdict()
        sam.keep_sign_in(credential)
        if hasattr(sam, "page"):
            sam.page.send(type="values", values=sam.page._values(), seen=sam.page.seen)

    rival, sam = served.player("Mo").open(**SHORT), arrive(name="Sam")
    sam.join(f"{served.origin}/{rival.code}")
    rival.catch_up(), rival.press("enter")
    room = served.room(rival.code)
    if when == "in the match":
        sign_up()
    play_out_at(served, room)
    sam.wait_for(lambda: sam.table.view and sam.table.view.winners), sam.settle()
    if when == "after it":
        sign_up()
    else:
        sam.wait_for(lambda: sam.table.seat.me.account)
    sam.key("enter")
    rival.until("^Sam is now Samira")
    sam.wait_for(lambda: sam.table.seat.me.ready), rival.catch_up(), rival.press("enter")
    sam.wait_for(lambda: sam.table.seat.roster.rated)
    assert "You now play as Samira." in sam.heard
    assert {name for name, _ in room.roster().tally} <= {"Mo", "Samira"}


def test_a_new_password_ends_the_old_token_and_the_devices_table_goes_on(served, arrive):
    def let_the_handover_pass(db):
        db.execute(update(TOKENS).values(expires=TOKENS.c.expires - accounts.HANDOVER_SECONDS))

    served.player("Sam"), (sam := arrive()).sign_in("Sam")
    rival = served.open()
    sam.join(f"{served.origin}/{rival.code}")
    before = sam.session.home.club.credential
    _, signed = served.post("password", before.token, old=PASSWORD, password="another horse")
    sam.keep_sign_in(before._replace(token=signed["token"])._asdict())
    if hasattr(sam, "page"):
        sam.page.send(type="values", values=sam.page._values(), seen=sam.page.seen)
    served.thread.run(served.club.database.write(let_the_handover_pass))
    served.settle()
    assert served.post("people", before.token)[1]["facts"] == {"password": 1}
    member = served.room(rival.code).seating.at(1)
    sam.wait_for(lambda: member.connected)
    rival.catch_up(), rival.press("enter")
    assert sam.wait_for(lambda: sam.table.view).hand
    assert not [line for line in sam.heard if "igned out" in line or "onnect" in line]
