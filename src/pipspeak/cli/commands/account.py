"""`pipspeak account` creates an account on a server, signs in and out, and looks after it."""

import asyncio
import sys

from pipspeak.cli.club.asking import Asking
from pipspeak.cli.club.membership import client_for, fetch_matches
from pipspeak.cli.launch import Launch
from pipspeak.cli.online.remembered import remember
from pipspeak.controls.fields import OneOf
from pipspeak.engine import PipspeakError
from pipspeak.narration.club_words import digits_of
from pipspeak.narration.problems import explain
from pipspeak.net.client.club import ClubClient
from pipspeak.plain import name_key
from pipspeak.protocol import club

_ENTERING = ("create", "login", "recover")
_ACTIONS = OneOf("action", (*_ENTERING, "logout", "password", "export", "delete"))


def run(launch: Launch) -> None:
    action, words = str(_ACTIONS.read(launch.flags["action"], "ACTION")), launch.words
    if "everywhere" in launch.flags and action != "logout":
        raise PipspeakError("flags-clash", name="--everywhere", other=action)
    client = client_for(launch, "account")
    if client.problem:
        launch.warn(explain(words, client.problem))
        client.problem = None
    if action in _ENTERING:
        _enter(launch, client, action)
    else:
        _look_after(launch, client, action)
    if client.problem:
        raise client.problem


def _enter(launch: Launch, client: ClubClient, action: str) -> None:
    name, asking = launch.flags.get("name"), Asking(launch.words)
    if not (name := name or (action != "create" and client.credential.name)):
        raise PipspeakError("flag-missing", name="--name", command="account")
    client.check_private()
    request: club.Request
    if action == "create":
        request = club.SignUp(club.checked_name(name), asking.new_password())
    elif action == "login":
        request = club.SignIn(name, asking.secret("club-prompt-password"))
    else:
        request = club.Recover(name, asking.secret("club-prompt-code"), asking.new_password())
    signed: club.SignedIn = asyncio.run(client.ask(request))
    print(launch.words.text("club-signed-in", name=signed.name))
    if signed.recovery:
        print(launch.words.text("club-code-why"))
        digits = digits_of(launch.words, signed.recovery)
        print(launch.words.text("club-code-line", code=signed.recovery, digits=digits))
    sys.stdout.flush()
    remember(launch, server=client.origin)
    asyncio.run(fetch_matches(client, launch.shelf.folder))


def _look_after(launch: Launch, client: ClubClient, action: str) -> None:
    words, shows, asking = launch.words, client.credential, Asking(launch.words)
    if shows.token and name_key(launch.flags.get("name", shows.name)) != name_key(shows.name):
        raise PipspeakError("signed-in-as-other", value=shows.name)
    if action == "logout" and "everywhere" not in launch.flags:
        if shows.token:
            asyncio.run(client.ask(club.SignOut()))
        print(words.text("club-signed-out"))
    elif not shows.token:
        raise PipspeakError("signed-out")
    elif action == "logout":
        asyncio.run(client.ask(club.SignOut(everywhere=True)))
        print(words.text("club-signed-out-all"))
    elif action == "export":
        sys.stdout.buffer.write(asyncio.run(client.own_data()))
    elif action == "password":
        old = asking.secret("club-prompt-password")
        asyncio.run(client.ask(club.ChangePassword(old, asking.new_password())))
        print(words.text("club-changed"))
    else:
        print(words.text("club-delete-warning"), flush=True)
        asyncio.run(client.ask(club.DeleteAccount(asking.secret("club-prompt-password"))))
        print(words.text("club-deleted"))
