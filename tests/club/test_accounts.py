"""Accounts, through the routes and the client."""

import json
import logging
import threading
import time

import pytest
from aiohttp import web
from argon2 import PasswordHasher

from pipspeak.club import accounts, servers
from pipspeak.club.secrets import Hasher
from pipspeak.engine import PipspeakError
from pipspeak.net.client.club import ClubClient
from pipspeak.net.wire.club import ROUTES
from pipspeak.protocol import club
from pipspeak.protocol.codes import is_private
from pipspeak.protocol.credential import Credential
from pipspeak.table.limits import Rate
from tests.support.club import CHEAP, PASSWORD, Device, befriend, finish, start_match
from tests.support.net_server import Served

NEW = "battery staple"
SCHOOL, HOME = "198.51.100.7", "203.0.113.9"


def owner(served, work, *arguments, **named):
    return served.thread.run(served.club.database.write(work, *arguments, **named))


def test_a_wrong_password_is_refused_and_the_right_one_signs_in(served):
    own_id = served.post("matches", served.player("Sam").token)[1]["id"]
    phone = served.device()
    assert phone.refusal(club.SignIn("Sam", "wrong horse")) == "wrong-password"
    assert phone.refusal(club.SignIn("Nobody", PASSWORD)) == "no-account"
    assert phone.ask(club.LookIn()).name == ""
    assert phone.ask(club.SignIn("sAM", PASSWORD)) == ("Sam", "", "", "", own_id)
    assert phone.ask(club.LookIn()).name == "Sam"


def test_a_password_is_the_same_on_a_phones_persian_keyboard(served):
    served.device().ask(club.SignUp("علی", "کلید یکتا 12"))
    assert served.device().ask(club.SignIn("علي", "كليد يكتا ۱۲")).name == "علی"


@pytest.mark.parametrize(
    ("name", "password", "reason"),
    [
        ("S", PASSWORD, "account-name"),
        ("S" * 25, PASSWORD, "account-name"),
        ("12345", PASSWORD, "account-name"),
        ("You", PASSWORD, "name-taken"),
        ("بازیکن", PASSWORD, "name-taken"),
        ("Guest Sam", PASSWORD, "name-taken"),
        ("GuestSam", PASSWORD, "name-taken"),
        ("Sam", "seven 7", "password-length"),
        ("Sam", "x" * 129, "password-length"),
        ("Samantha", "SAMANTHA", "password-is-name"),
        ("مهمانِ سام", PASSWORD, "name-taken"),
    ],
)
def test_a_misleading_name_or_a_poor_password_is_refused(served, name, password, reason):
    assert served.device().refusal(club.SignUp(name, password)) == reason


def test_the_commonest_passwords_are_refused_wherever_one_is_chosen(served):
    sam = served.player("Sam")
    for password in ("12345678", " " * 8, "۱۲۳۴۵۶۷۸", "PassWord1", "abababab", "lmnopqrs"):
        for request in (
            club.SignUp("Mo", password),
            club.ChangePassword(PASSWORD, password),
            club.Recover("Sam", sam.recovery, password),
        ):
            assert sam.refusal(request) == "password-common"


def test_a_common_password_from_before_still_signs_in(served):
    owner(served, accounts.create, "Sam", CHEAP.hash("12345678"), "", 0)
    assert served.device().ask(club.SignIn("Sam", "12345678")).name == "Sam"


def test_a_name_may_begin_with_the_letters_of_guest(served):
    for name in ("Guestav", "مهماندوست"):
        assert served.device().ask(club.SignUp(name, PASSWORD)).name == name


def test_a_device_learns_why_its_sign_in_ended(served):
    def why(token):
        status, answer = served.post("people", token)
        assert (status, answer["reason"]) == (401, "signed-out")
        return answer["text"].removeprefix("Signed out, since ")

    sam, mo, al, bo, cy = map(served.player, ("Sam", "Mo", "Al", "Bo", "Cy"))
    sam.elsewhere().ask(club.ChangePassword(PASSWORD, NEW))
    mo.elsewhere().ask(club.SignOut(everywhere=True))
    al.elsewhere().ask(club.DeleteAccount(PASSWORD))
    owner(served, accounts.reset, "Bo", "")
    owner(served, servers.sweep, int(time.time()) + accounts.TOKEN_SECONDS + 1)
    assert [why(each.token) for each in (sam, mo, al, bo, cy)] == [
        "the account's password was changed.",
        "someone chose Sign out everywhere.",
        "the account was deleted.",
        "the club's owner reset the password.",
        "a sign-in lasts 90 days.",
    ]
    assert "password was changed" in served.wire("new").hello(account=sam.token, open={})["text"]


def test_a_deleted_accounts_table_and_invitations_go_with_it(serve_club, url):
    here, there = serve_club(url=url), serve_club("b", url=url)
    sam, mo = here.player("Sam"), here.player("Mo")
    befriend(sam, mo)
    table = sam.open(listed=True, players=3)
    here.join(table.code, "Gus")
    sam.ask(club.Invite("Mo", table.code))
    here.settle(), there.settle()
    assert [len(each.device().tables()) for each in (here, there)] == [1, 1]
    sam.ask(club.DeleteAccount(PASSWORD))
    here.settle(), there.settle()
    heir = here.player("Sam")
    assert (heir.tables(), there.device().tables()) == ((), ())
    assert (heir.ask(club.LookIn()).seats, mo.ask(club.LookIn()).invitations) == ((), ())


def test_a_recovery_code_works_once_however_it_is_typed(served):
    sam, phone = served.player("Sam"), served.device()
    dictated = sam.recovery.replace("-", " ").translate(str.maketrans("012", "۰۱۲"))
    assert phone.refusal(club.Recover("Sam", "0" * 16, NEW)) == "wrong-recovery"
    fresh = phone.ask(club.Recover("Sam", dictated, NEW)).recovery
    assert phone.refusal(club.Recover("Sam", sam.recovery, NEW)) == "wrong-recovery"
    assert sam.refusal(club.LookIn()) == "signed-out"
    assert sam.refusal(club.SignIn("Sam", PASSWORD)) == "wrong-password"
    renewed = phone.ask(club.RenewRecovery(NEW)).recovery
    assert sam.refusal(club.Recover("Sam", fresh, NEW)) == "wrong-recovery"
    assert sam.ask(club.Recover("Sam", renewed, NEW)).name == "Sam"


@pytest.mark.parametrize(
    ("request_", "ended"),
    [
        (club.SignOut(), [True, False]),
        (club.SignIn("Sam", PASSWORD), [True, False]),
        (club.SignOut(everywhere=True), [True, True]),
        (club.ChangePassword(PASSWORD, NEW), [False, True]),
        (club.DeleteAccount(PASSWORD), [True, True]),
    ],
)
def test_a_token_that_has_ended_opens_no_route_and_no_table(served, request_, ended):
    sam = served.player("Sam")
    tokens = [sam.token, sam.elsewhere().token]
    sam.ask(request_)
    for token, has_ended in zip(tokens, ended, strict=True):
        assert served.post("people", token)[0] == (401 if has_ended else 200)
        answer = served.wire("new").hello(account=token, open={})
        assert answer.get("reason") == ("signed-out" if has_ended else None)


def test_a_token_alone_can_neither_take_nor_delete_an_account(served):
    sam = served.player("Sam")
    for request in (
        club.ChangePassword(NEW, NEW),
        club.DeleteAccount(NEW),
        club.RenewRecovery(NEW),
    ):
        assert sam.refusal(request) == "wrong-password"
    assert sam.ask(club.LookIn()).name == "Sam"


def test_a_banned_account_is_told_so_everywhere_and_put_out_of_its_table(served):
    sam = served.player("Sam")
    token, ear = sam.token, sam.open()
    owner(served, accounts.set_banned, "Sam", banned=True)
    assert ear.until("banned") == "This account is banned from the club."
    assert sam.refusal(club.ListContacts()) == sam.refusal(club.SignIn("Sam", PASSWORD)) == "banned"
    assert sam.refusal(club.Recover("Sam", sam.recovery, NEW)) == "banned"
    assert served.wire(ear.code).hello(account=token, token=ear.token)["reason"] == "banned"
    assert sam.refusal(club.SignUp("Sam", PASSWORD)) == "name-taken"
    owner(served, accounts.set_banned, "Sam", banned=False)
    assert sam.ask(club.SignIn("Sam", PASSWORD)).name == "Sam"


def test_a_players_data_and_matches_are_theirs_alone(served):
    sam, mo, gus = map(served.player, ("Sam", "Mo", "Gus"))
    finish(start_match(sam, mo))
    served.settle()
    status, data = served.post("data", mo.token)
    assert (status, data["name"], len(data["results"]), len(data["ratings"])) == (200, "Mo", 1, 1)
    header = json.loads(data["matches"][0]["record"].splitlines()[0])
    assert (header["seat"], "seed" in header) == (1, False)
    assert not [secret for secret in ("argon2", mo.token) if secret in str(data)]
    prying = {"name": "Mo", "account": "Mo", "after": -1}
    mos_id, own_id = (served.post("matches", each.token)[1]["id"] for each in (mo, gus))
    answer = served.post("matches", gus.token, id=mos_id, **prying)
    assert answer == (200, {"played": [], "id": own_id})
    assert own_id not in ("", mos_id)
    theirs = served.post("data", gus.token, **prying)[1]
    assert (theirs["name"], theirs["results"], theirs["matches"]) == ("Gus", [], [])
    assert served.post("data", **prying)[0] == served.post("matches", **prying)[0] == 401


def test_no_secret_is_stored_or_logged_as_it_is(served, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    sam = served.player("Sam")
    sam.refusal(club.SignIn("Sam", NEW))
    sam.open()
    served.settle()
    files = [*tmp_path.glob("club.sqlite*"), *served.folder.rglob("*.json")]
    kept = b"".join(path.read_bytes() for path in files) + caplog.text.encode()
    assert b"Sam" in kept
    assert not [s for s in (PASSWORD, NEW, sam.token, sam.recovery) if s.encode() in kept]
    assert PASSWORD not in next(sam.home.rglob("*.json")).read_text()


def test_an_older_hash_is_replaced_at_the_next_sign_in(serve_club):
    serve_club().player("Sam")
    dearer = serve_club("b", hasher=Hasher(PasswordHasher(2, 8, 1)))
    for _ in range(2):
        dearer.device().ask(club.SignIn("Sam", PASSWORD))
    assert ",t=2," in owner(dearer, accounts.named, "Sam").password


def sign_in(served, address, name="Sam", password="wrong horse", **more):
    return served.post("sign-in", address=address, name=name, password=password, **more)[0]


def test_a_strangers_guesses_lock_out_only_the_stranger(serve_club):
    served = serve_club(proxied=True, guesses_at_a_name=Rate(6, 0))
    served.player("Sam")
    assert [sign_in(served, HOME) for _ in range(6)] == [401] * 5 + [429]
    assert sign_in(served, HOME, password=PASSWORD) == 429
    # Once a name has been guessed at from many places, each new place gets one wrong guess.
    assert [sign_in(served, f"192.0.2.{at}") for at in (1, 2, 2)] == [401, 401, 429]
    assert sign_in(served, SCHOOL, password=PASSWORD) == 200


def test_one_pupil_locks_out_neither_the_school_nor_a_classmates_own_computer(serve_club):
    served = serve_club(proxied=True, guesses_of_an_address=Rate(2, 0), slowed_seconds=0.01)
    mark = served.player("Sam").client.credential.mark
    served.player("Mo")
    assert [sign_in(served, SCHOOL) for _ in range(4)] == [401, 401, 401, 429]
    assert sign_in(served, SCHOOL, password=PASSWORD, mark="0" * 32) == 429
    assert sign_in(served, SCHOOL, password=PASSWORD, mark=mark) == 200
    assert sign_in(served, SCHOOL, "Mo", PASSWORD) == 200


def test_one_computer_uses_up_its_own_sign_ups_and_not_its_schools(serve_club):
    limits = {"sign_ups_of_a_device": Rate(2, 0), "sign_ups_of_an_address": Rate(4, 0)}
    served = serve_club(proxied=True, **limits)

    def sign_up(number, device, address=SCHOOL):
        fields = {"name": f"Pupil {number}", "password": PASSWORD, "device": device}
        return served.post("sign-up", address=address, **fields)[0]

    assert [*map(sign_up, range(8), "aaaaabcd")] == [200, 200, 429, 429, 429, 200, 200, 429]
    assert sign_up(9, "a", HOME) == 200


def test_closed_sign_ups_keep_out_only_newcomers(served):
    sam = served.player("Sam")
    owner(served, accounts.set_sign_ups, taken=False)
    assert served.device().refusal(club.SignUp("Mo", PASSWORD)) == "sign-ups-closed"
    assert not sam.elsewhere().ask(club.LookIn()).sign_ups


def test_a_match_goes_on_while_a_password_is_being_hashed(serve_club):
    begun, release = threading.Event(), threading.Event()

    class Stuck(Hasher):
        hash = CHEAP.hash

        def matches(self, kept, secret):
            begun.set()
            return not release.wait(60)

    served = serve_club(hasher=Stuck())
    sam, mo, answers = served.player("Sam"), served.player("Mo"), []
    signing = threading.Thread(target=lambda: answers.append(sign_in(served, None)))
    signing.start()
    assert begun.wait(60)
    assert (bool(finish(start_match(sam, mo))), answers) == (True, [])
    release.set()
    signing.join()
    assert answers == [401]


@pytest.mark.parametrize(
    ("origin", "private"),
    [
        ("https://club.example", True),
        ("http://127.0.0.1:7466", True),
        ("http://[::1]:7466", True),
        ("http://localhost", True),
        ("http://192.168.1.5:7466", False),
        ("http://127.0.0.1.example", False),
        ("http://localhost.example", False),
    ],
)
def test_a_password_travels_only_over_tls_or_loopback(origin, private):
    assert is_private(origin) is private


def test_neither_end_takes_a_password_on_an_open_network(serve_club, monkeypatch):
    served = serve_club(proxied=True)
    page = {"Host": "club.example", "Origin": "http://club.example"}
    status, answer = served.post("sign-up", headers=page, name="Sam", password=PASSWORD)
    assert (status, answer["reason"]) == (403, "not-private")
    assert served.post("tables", headers=page)[0] == 200
    monkeypatch.setattr((device := served.device()).kept.network, "is_private", lambda _: False)
    assert device.refusal(club.SignUp("Sam", PASSWORD)) == "not-private"
    assert owner(served, accounts.find, "Sam") is None


def test_another_sites_page_is_refused(served):
    assert served.post("tables", headers={"Origin": "https://other.example"})[0] == 403


def test_a_token_goes_only_to_the_server_that_gave_it(served, thread):
    sam, seen = served.player("Sam"), []
    sign_ins = Device(served, sam.home).kept.sign_ins
    assert sign_ins.at(served.origin.upper() + "/").token == sam.token
    assert not sign_ins.at(served.origin.replace("http", "https")).token

    async def answer(request):
        seen.append((request.path, request.headers.get("Authorization")))
        raise web.HTTPTemporaryRedirect("/elsewhere")

    async def ask_another():
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", answer)
        await (runner := web.AppRunner(app)).setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        try:
            origin = f"http://127.0.0.1:{runner.addresses[0][1]}"
            await ClubClient(origin).ask(club.SignIn("Sam", PASSWORD), sign_ins.at(origin))
        finally:
            await runner.cleanup()

    with pytest.raises(PipspeakError, match="unreachable"):
        thread.run(ask_another())
    assert seen == [("/club/sign-in", None)]


def test_signing_out_forgets_the_token_though_the_server_is_down(served):
    sam = served.player("Sam")
    served.close()
    assert sam.refusal(club.SignOut()) == "signed-out-here"
    assert not Device(served, sam.home).token


def test_an_old_sign_in_that_is_refused_spares_the_homes_new_one(served, monkeypatch):
    sam = served.player("Sam")
    other_window, ask = Device(served, sam.home), sam.kept.network.ask

    def ask_too_late(*arguments):
        other_window.ask(club.SignIn("Sam", PASSWORD))
        return ask(*arguments)

    monkeypatch.setattr(sam.kept.network, "ask", ask_too_late)
    assert sam.refusal(club.LookIn()) == "signed-out"
    assert other_window.ask(club.LookIn()).name == "Sam"


def test_a_server_with_no_club_says_so(thread, tmp_path):
    served = Served(thread, tmp_path / "served")
    with pytest.raises(PipspeakError, match="no-club"):
        thread.run(ClubClient(served.origin).ask(club.ListTables(), Credential()))
    served.close()


def test_every_route_refuses_nonsense_without_a_fault(served):
    token = served.player("Sam").token
    for kind, route in ROUTES.items():
        for nonsense in (None, [], -(2**70), "\0\ud800", "x" * 5000):
            fields = dict.fromkeys((*kind._fields, "mark"), nonsense)
            status, answer = served.post(route.path.removeprefix("/club/"), token, **fields)
            assert status == 200 or (status in (400, 401, 404) and answer["text"]), route
