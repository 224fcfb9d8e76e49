"""`pipspeak account` creates an account on a server, signs in and out, and looks after it."""

import sys

from pipspeak.cli.club_server import named_club
from pipspeak.cli.launch import Launch
from pipspeak.controls.fields import OneOf
from pipspeak.engine import PipspeakError
from pipspeak.home.club import ClubAccount
from pipspeak.narration.club_words import digits_of
from pipspeak.plain import name_key
from pipspeak.protocol import club
from pipspeak.protocol.codes import is_private
from pipspeak.session.tasks import run_now
from pipspeak.terminal.secret_reader import SecretReader

_ENTERING = ("create", "login", "recover")
_ACTIONS = OneOf("action", (*_ENTERING, "logout", "password", "export", "delete"))


def run(launch: Launch) -> None:
    action = str(_ACTIONS.read(launch.flags["action"], "ACTION"))
    if "everywhere" in launch.flags and action != "logout":
        raise PipspeakError("flags-clash", name="--everywhere", other=action)
    client, problems = named_club(launch, "account"), launch.home.problems
    if action in _ENTERING:
        _enter(launch, client, action)
    else:
        _look_after(launch, client, action)
    if problems and problems[-1].reason == "sign-in-not-kept":
        raise problems.pop()


def _enter(launch: Launch, client: ClubAccount, action: str) -> None:
    name, secrets = launch.flags.get("name"), SecretReader(launch.words)
    if not (name := name or (action != "create" and client.credential.name)):
        raise PipspeakError("flag-missing", name="--name", command="account")
    if not is_private(client.origin):
        raise PipspeakError("not-private")
    request: club.Request
    if action == "create":
        request = club.SignUp(club.checked_name(name), secrets.new_password())
    elif action == "login":
        request = club.SignIn(name, secrets.secret("club-prompt-password"))
    else:
        request = club.Recover(name, secrets.secret("club-prompt-code"), secrets.new_password())
    signed: club.SignedIn = run_now(client.ask(request))
    print(launch.words.text("club-signed-in", name=signed.name))
    run_now(client.look_for_seats())
    if signed.recovery:
        print(launch.words.text("club-code-why"))
        digits = digits_of(launch.words, signed.recovery)
        print(launch.words.text("club-code-line", code=signed.recovery, digits=digits))
    sys.stdout.flush()
    launch.home.friends.remember(server=client.origin)
    run_now(client.fetch_matches(client.origin))


def _look_after(launch: Launch, client: ClubAccount, action: str) -> None:
    words, signed_in, secrets = launch.words, client.credential, SecretReader(launch.words)
    if signed_in.token and name_key(launch.flags.get("name", signed_in.name)) != name_key(
        signed_in.name
    ):
        raise PipspeakError("signed-in-as-other", value=signed_in.name)
    if action == "logout" and "everywhere" not in launch.flags:
        if signed_in.token:
            run_now(client.ask(club.SignOut()))
        print(words.text("club-signed-out"))
    elif not signed_in.token:
        raise PipspeakError("signed-out")
    elif action == "logout":
        run_now(client.ask(club.SignOut(everywhere=True)))
        print(words.text("club-signed-out-all", name=signed_in.name))
    elif action == "export":
        sys.stdout.buffer.write(run_now(client.own_data()) or b"")
    elif action == "password":
        old = secrets.secret("club-prompt-password")
        run_now(client.ask(club.ChangePassword(old, secrets.new_password())))
        print(words.text("club-changed"))
    else:
        print(words.text("club-delete-warning", name=signed_in.name), flush=True)
        run_now(client.ask(club.DeleteAccount(secrets.secret("club-prompt-password"))))
        print(words.text("club-deleted", name=signed_in.name))
