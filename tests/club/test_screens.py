"""The club by ear, from the real menu."""

import asyncio
import json
import re

import pytest

from pipspeak.club import accounts
from pipspeak.narration.message import Cue
from pipspeak.protocol import club
from pipspeak.session.club.form import NAME, NEW_PASSWORD, AccountForm
from pipspeak.session.club.inbox import inbox_of
from pipspeak.session.tasks import Slow
from tests.support.at_home import AtHome, play_out
from tests.support.club import PASSWORD, SHORT, befriend, finish, start_match
from tests.support.seat import Bench


@pytest.fixture
def at_club(served, tmp_path):
    """Someone in the Club menu. Given a device, they are signed in as it is."""
    people = []

    def arrive(device=None, **flags):
        people.append(AtHome(device.home if device else tmp_path / str(len(people)), **flags))
        people[-1].choose("Club")
        if device is None:
            people[-1].enter(served.origin)
        return people[-1]

    yield arrive
    for person in people:
        person.quit()


def type_in(person, text):
    return person.press(*("space" if key == " " else key for key in text), "enter")


def test_an_account_is_made_by_ear_and_its_password_is_never_heard(at_club, served):
    sam = at_club()
    assert sam.heard[-2].endswith(", as a guest.")
    assert sam.choose("Create an account") == ["Type the account's name, then Enter."]
    type_in(sam, "Sam")
    before = len(sam.heard)
    sam.press(*"zqxj", "backspace", "up", "f1")
    assert set(sam.heard[before:]) == {""}
    assert sam.press("tab") == ["3 characters so far. Enter accepts, Escape cancels."]
    assert sam.press("enter")[0] == "A password has 8 to 128 characters."
    assert type_in(sam, "zqxj zqxj") == ["Type it again."]
    assert sam.enter("zqxj zqx")[0] == "The two passwords differ."
    sam.enter("zqxj zqxj\n")
    signed, _, code = sam.enter("zqxj zqxj")
    assert signed == "Signed in as Sam."
    assert re.fullmatch(r"Recovery code: (\d \d \d \d, ){4}item 1 of 7", code)
    assert sam.press("down") == [f"Group 1 is {code[15:22]}, item 2 of 7"]
    assert sam.choose("I have kept it") == ["Open tables, 1 of 7"]
    sam.press("a", "escape", "pageup")
    assert "zq" not in str(sam.heard)
    assert served.device().ask(club.Recover("Sam", code[:-7], PASSWORD)).name == "Sam"


def test_a_form_asks_again_only_what_was_at_fault(at_club, served):
    served.player("Sam")
    mo = at_club()
    mo.choose("Create an account")
    for text in ("sam", PASSWORD):
        mo.enter(text)
    assert mo.enter(PASSWORD) == [
        "That name, or one that sounds like it, is taken.",
        "Type the account's name, then Enter.",
    ]
    assert mo.enter("Mo")[0] == "Signed in as Mo."


def test_a_form_is_sent_once_and_each_secret_key_is_a_click():
    bench = Bench()

    async def ask(*values):
        bench.effects.append(club.SignUp(*values))
        await Slow(lambda: None)

    bench.thinks_at_once = False
    bench.open(AccountForm(bench.session, "club-sign-up", (NAME, NEW_PASSWORD), ask, print))
    bench.press(*"Sam\r", *"12345678")
    assert bench.messages[-1][:3] == ("", "", Cue.DRAW)
    bench.press(*"\r12345678\r\r\r")
    assert bench.effects == [club.SignUp("Sam", "12345678")]


@pytest.mark.parametrize(
    ("way", "typed", "outcome"),
    [
        (("Account", "Get a new"), [PASSWORD], "The old recovery code no longer works"),
        (("Account", "Change"), [PASSWORD, *["another horse"] * 2], "Password changed"),
        (("Account", "Delete"), [PASSWORD], "Deleted Sam"),
        (("Friends", "Block"), ["Mo"], "Blocked Mo"),
    ],
)
def test_escape_does_not_cancel_a_change_that_has_been_sent(
    at_club, served, monkeypatch, way, typed, outcome
):
    async def answer_late(request, asker):
        await may_answer.wait()
        return await answer(request, asker)

    served.player("Mo")
    sam, answer, may_answer = at_club(served.player("Sam")), served.club.answer, asyncio.Event()
    sam.choose(*way), [*map(sam.enter, typed[:-1])], sam.session.paste(typed[-1], 0)
    monkeypatch.setattr(served.club, "answer", answer_late)
    sam.press("enter", waits=False)
    assert sam.press("escape", waits=False) == ["One moment."]
    before = len(sam.heard)
    served.on_loop(may_answer.set)
    sam.wait_for(lambda: outcome in " ".join(sam.heard[before:]))


def test_on_an_open_network_no_password_is_asked_for(at_club, monkeypatch):
    monkeypatch.setattr("pipspeak.net.terminal_network.is_private", lambda _: False)
    guest = at_club()
    (refusal,) = guest.choose("Sign in")
    assert refusal.endswith("you can still play as a guest.")
    assert guest.choose("Open tables") == ["No table is listed."]


def test_the_list_tells_each_table_and_enter_joins_or_watches(at_club, served):
    start_match(served.player("Al"), served.player("Bo"), listed=True, rules={})
    served.player("Mo").open(
        listed=True, lang="fa", players=3, rules={"game": "fives", "limit": 50}
    )
    guest = at_club(name="Gus")
    (first,) = guest.choose("Open tables")
    assert re.fullmatch(r"Mo, All Fives, 2 of 3 seats free, Persian\. Rules: .*50.* 1 of 2", first)
    assert guest.press("down") == ["Al, line game, in play, to watch, English. Usual rules, 2 of 2"]
    guest.press("enter")
    assert (guest.table.seat.me.name, guest.table.seat.me.seat) == ("Gus", None)


def test_a_rated_match_says_so_and_each_hears_their_new_rating_and_place(at_club, served):
    devices = served.player("Sam"), served.player("Mo")
    sam, mo = map(at_club, devices)
    sam.choose("Open a listed table")
    sam.set(Score_limit=1)
    mo.choose("Open tables"), mo.press("enter"), sam.until("Mo joins"), sam.press("enter")
    mo.until("^Rated match"), mo.until("Round 1")
    assert "counts as a loss" in mo.press("escape")[0]
    play_out(sam, mo)
    rating = re.fullmatch(r"Your rating is (\d+), (up|down) \d+\.", mo.until("^Your rating"))[1]
    mo.press("escape", "escape")
    assert re.match(
        rf"You are number \d of 2, line game, rating {rating},", mo.choose("Ratings")[0]
    )
    # The match was kept at the table, and is not kept again when the account's are fetched.
    again = at_club(devices[1])
    again.wait_for(lambda: devices[1].client.credential.fetched == 1)
    assert len(list(again.home.glob("games/*.jsonl"))) == 1


def test_friends_are_made_and_an_invitation_is_accepted_with_one_key(at_club, served):
    sam, mo = at_club(served.player("Sam")), at_club(served.player("Mo"))
    sam.choose("Friends: nobody is on", "Add a friend")
    assert sam.enter("nobody") == ["No account has that name."]
    sam.press(*["backspace"] * 6)
    assert sam.enter("mo") == ["Asked Mo to be friends."]
    mo.until("^Sam asks to be friends")
    assert mo.choose("Friends", "Sam, asks to be friends", "Accept Sam") == ["Sam is your friend."]
    sam.until("^Mo is your friend")
    sam.press("escape"), sam.find("Friends: Mo is on")
    sam.choose("Open a listed table"), sam.press("enter")
    assert mo.press("f6") == ["No invitation."]
    assert sam.ask("Invite a friend", "Mo, on") == ["Invited Mo."]
    assert mo.until("invites") == "Sam invites you to a table. F6 accepts."
    mo.press("f6")
    assert mo.table.seat.code == sam.table.seat.code
    # The club's answer and the table's come on separate connections, so either may be first.
    assert re.match(
        "Blocked Sam|You have left", mo.ask("Friends and blocks", "Sam", "Block Sam")[0]
    )
    mo.until("^You have left the table, since someone whom you blocked")
    mo.wait_for(lambda: mo.press("home")[0].startswith("Sam, blocked"))


def test_an_invitation_waits_for_a_turn_to_end_and_asks_before_a_match_is_left(at_club, served):
    device, mo = served.player("Sam"), served.player("Mo")
    befriend(device, mo)
    served.settle()
    rival = served.open("Al", seed=1)
    sam = at_club(device, name="Sam")
    sam.press("escape"), sam.choose("Play with friends", "Join by link")
    sam.enter(f"{served.origin}/{rival.code}")
    rival.catch_up(), rival.press("enter"), rival.catch_up()
    while not sam.wait_for(lambda: sam.table.view).moves:
        rival.catch_up()
        rival.view.moves and rival.move()
        sam.wait_for(lambda: sam.table.seat.at == rival.seat.at)
    other = mo.open()
    mo.ask(club.Invite("Sam", other.code))
    served.player("Di").ask(club.Relate("Sam", "add"))
    sam.wait_for(lambda: len(inbox_of(sam.session)._untold) == 2)
    sam.press("c", "w")
    assert not re.search("invites|friends\\.", str(sam.heard))
    while sam.table.view.moves:
        sam.move()
    sam.until("Mo invites you"), sam.until("Di asks to be friends")
    assert sam.press("f6") == ["F6 again leaves this table."]
    sam.press("f6")
    assert sam.table.seat.code == other.code


def test_a_player_looks_after_their_account(at_club, served):
    device = served.player("Sam")
    finish(start_match(device, served.player("Mo"), **SHORT))
    served.settle()
    phone, sam = device.elsewhere(), at_club(device)
    (saved,) = sam.choose("Account", "Take a copy of my data")
    with open(saved.removeprefix("Your data is in "), encoding="utf-8") as copy:
        assert len(json.load(copy)["matches"]) == 1
    sam.choose("Change the password")
    for text in (PASSWORD, "battery staple"):
        sam.enter(text)
    assert sam.enter("battery staple")[0].startswith("Password changed.")
    assert phone.refusal(club.LookIn()) == "signed-out"
    assert sam.choose("Sign out everywhere") == ["Enter again signs you out."]
    assert sam.press("enter") == ["Signed out of Sam's account everywhere.", "Sign in, 1 of 8"]
    sam.press("enter"), sam.enter("Sam")
    assert sam.enter(PASSWORD)[0] == "Wrong password."
    sam.enter("battery staple")
    sam.choose("Account", "Delete the account")
    assert sam.enter("battery staple")[0] == "Deleted Sam's account."
    assert phone.refusal(club.SignIn("Sam", "battery staple")) == "no-account"


def test_a_sign_in_that_has_ended_is_told_and_leaves_a_guest(at_club, served):
    device = served.player("Sam")
    device.elsewhere().ask(club.SignOut(everywhere=True))
    sam = at_club(device)
    assert "Signed out, since someone chose Sign out everywhere." in sam.heard
    assert sam.heard[-1] == "Sign in, 1 of 8"


def on_at_club(at_club, served, device):
    person = at_club(device)
    person.wait_for(lambda: served.club.presence.of(int(device.client.credential.id)))
    served.settle()
    return person


def test_a_request_and_an_acceptance_are_told_once_and_the_rows_follow(at_club, served):
    mo, al = served.player("Mo"), served.player("Al")
    sam = on_at_club(at_club, served, served.player("Sam"))
    sam.find("Friends")
    for _ in range(2):
        mo.ask(club.Relate("Sam", "add"))
        served.settle()
    sam.until("^Mo asks")
    assert sam.press("up", "down")[0].startswith("Friends: nobody is on, 1 request")
    sam.choose("Friends", "Add a friend"), sam.enter("Al")
    al.ask(club.Relate("Sam", "add"))
    sam.until("^Al is your friend")
    assert sam.press("up", "down") == ["Al, on, 2 of 4"]
    told = [line for line in sam.heard if re.match("Mo asks|Al is|Al asks", line)]
    assert told == ["Mo asks to be friends.", "Al is your friend."]


def test_adding_someone_who_is_blocked_asks_first_and_they_are_not_heard(at_club, served):
    device, mo = served.player("Sam"), served.player("Mo")
    sam = on_at_club(at_club, served, device)
    sam.choose("Friends", "Add a friend")
    device.ask(club.Relate("Mo", "block"))
    mo.ask(club.Relate("Sam", "add"))
    served.settle()
    assert sam.enter("Mo")[0].startswith("You have blocked Mo. Enter again lifts the block")
    assert device.ask(club.ListContacts()).people == (("Mo", "blocked"),)
    assert sam.press("enter") == ["Mo is your friend."]
    assert "Mo asks" not in str(sam.heard)


def test_an_invitation_is_withdrawn_when_its_senders_account_is_deleted(at_club, served):
    device, mo = served.player("Sam"), served.player("Mo")
    befriend(device, mo)
    sam = on_at_club(at_club, served, device)
    mo.ask(club.Invite("Sam", mo.open().code))
    sam.until("Mo invites")
    sam.find("Accept Mo's invitation")
    mo.ask(club.DeleteAccount(PASSWORD))
    sam.wait_for(lambda: sam.heard[-1] == "Open tables, 1 of 7")
    assert sam.press("f6") == ["No invitation."]


def test_the_sixth_copy_of_ones_data_says_to_wait(at_club, served):
    sam = at_club(served.player("Sam"))
    sam.choose("Account"), sam.find("Take a copy")
    *copies, sixth = (sam.press("enter")[0] for _ in range(6))
    assert all(line.startswith("Your data is in") for line in copies)
    assert sixth == "You have taken several copies just now: wait 10 minutes."


@pytest.mark.parametrize("is_listening", [True, False])
@pytest.mark.parametrize("rows", [["Friends"], ["Account", "Take a copy"]])
def test_when_a_sign_in_ends_the_menu_follows_and_says_why_once(
    at_club, served, rows, is_listening
):
    device = served.player("Sam")
    sam = on_at_club(at_club, served, device)
    for row in rows[:-1]:
        sam.choose(row)
    sam.find(rows[-1])
    if not is_listening:
        sam.session.home.club.pause()
    before = len(sam.heard)
    device.elsewhere().ask(club.ChangePassword(PASSWORD, "battery staple"))
    if not is_listening:
        sam.press("enter")
    sam.wait_for(lambda: sam.heard[-1] == "Sign in, 1 of 8")
    assert sam.heard[before:-1] == ["Signed out, since the account's password was changed."]


def test_closed_sign_ups_keep_their_row_which_says_why(at_club, served):
    served.thread.run(served.club.database.write(accounts.set_sign_ups, taken=False))
    (why,) = at_club().choose("Sign-ups are closed")
    assert why.startswith("This club takes no new accounts")


def test_a_new_recovery_code_is_not_lost_in_silence(at_club, served):
    sam = at_club(served.player("Sam"))
    sam.choose("Account", "Get a new recovery code"), sam.enter(PASSWORD)
    assert sam.press("escape") == ["This code is not shown again. Escape again leaves it."]
    assert sam.press("down")[0].startswith("Group 1")
    assert sam.press("escape", "escape")[0].startswith("Get a new recovery code")
    sam.press("enter"), sam.enter(PASSWORD)
    sam.session.end()
    assert sam.until("no longer shown").endswith("get another under Club, Account.")


def test_a_sign_in_that_ends_at_a_table_is_explained_once(at_club, served):
    device = served.player("Sam")
    sam = on_at_club(at_club, served, device)
    sam.choose("Open a listed table"), sam.press("enter")
    sam.wait_for(lambda: sam.table)
    device.elsewhere().ask(club.ChangePassword(PASSWORD, "battery staple"))
    sam.wait_for(lambda: sam.heard[-1] == "Sign in, 1 of 8")
    assert [line for line in sam.heard if re.search("igned out|not signed in", line)] == [
        "Signed out, since the account's password was changed."
    ]
