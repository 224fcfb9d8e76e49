"""`pipspeak account`, `tables` and `club`, as real programs."""

import errno
import json
import os
import re
import sys

import pexpect
import pytest

from pipspeak.cli.main import main
from pipspeak.folder.store import Folder
from pipspeak.protocol import club
from tests.support.club import PASSWORD, finish, start_match
from tests.support.commands import heard, pipspeak
from tests.support.net_server import ServerProcess
from tests.support.pty_game import PATIENCE, PIPSPEAK, QUIET, PtyGame

CODE = r"\d{4}(-\d{4}){3}"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """In this process, which is quicker. Gives what it printed, after checking its status."""

    def run(*arguments, lines=b"", status=0):
        (piped := tmp_path / "piped").write_bytes(lines if type(lines) is bytes else lines.encode())
        with piped.open() as stdin:
            monkeypatch.setattr(sys, "stdin", stdin)
            ended = main([*map(str, arguments)])
        printed = capsys.readouterr()
        assert ended == status, printed
        return printed.err if status else printed.out

    return run


def test_a_home_folder_signs_in_and_out_and_gets_the_accounts_matches(run, served, home):
    sam = served.player("Sam")
    finish(start_match(sam, served.player("Mo")))
    served.settle()
    where = ("--server", served.origin, "--name", "Sam")
    assert run("account", "login", *where, lines="wrong horse\n", status=2) == "Wrong password.\n"
    assert run("account", "login", *where, lines=PASSWORD) == "Signed in as Sam.\n"
    assert json.loads(run("stats", "--json"))["matches"] == 1
    assert json.loads(run("account", "export"))["name"] == "Sam"
    assert "signed in there as Sam" in run("account", "logout", "--name", "Mo", status=2)
    token = json.loads(next(home.glob("sign-ins/*")).read_text())["token"]
    assert run("account", "logout", *where) == run("account", "logout") == "Signed out.\n"
    assert served.post("people", token)[0] == 401
    assert "not signed in" in run("account", "export", status=2)


@pytest.mark.parametrize("saved", ["utf-8", "utf-8-sig"])
def test_piped_lines_may_be_saved_as_windows_saves_them(run, served, saved):
    served.player("Sam")
    where, new = ("--server", served.origin, "--name", "Sam"), " رمزِ تازه 1 "
    run("account", "login", *where, lines=f"{PASSWORD}\r\n".encode(saved))
    run("account", "password", lines=f"{PASSWORD}\r\n{new}\r\n".encode(saved))
    assert served.device().ask(club.SignIn("Sam", new)).name == "Sam"


def test_a_piped_password_that_is_not_utf_8_is_refused(run, served):
    where = ("--server", served.origin, "--name", "Sam")
    assert "not UTF-8" in run(
        "account", "create", *where, lines=PASSWORD.encode("utf-16"), status=2
    )


def test_a_typed_password_is_not_echoed(served):
    command = [*PIPSPEAK, "account", "create", "--server", served.origin, "--name", "Sam"]
    typed = pexpect.spawn(command[0], command[1:], encoding="utf-8", timeout=PATIENCE)
    shown = ""
    for prompt in ("not shown: ", "again: "):
        typed.expect(prompt)
        shown += typed.before
        typed.sendline(PASSWORD)
    shown += typed.read()
    assert re.search(rf"Signed in as Sam.*{CODE}", shown, re.DOTALL)
    assert "horse" not in shown


@pytest.mark.parametrize("given", [["--password", "zqxj"], ["--password=zqxj"], ["zqxj"]])
def test_a_password_is_no_flag_and_is_not_repeated(run, given):
    refusal = run("account", "login", "--name", "Sam", *given, status=2)
    assert refusal.startswith("A password is never a flag")


def test_no_password_is_read_for_an_open_network(run, served, monkeypatch):
    monkeypatch.setattr("pipspeak.cli.commands.account.is_private", lambda _: False)
    refusal = run("account", "create", "--server", served.origin, "--name", "Sam", status=2)
    assert refusal.endswith("you can still play as a guest.\n")


def test_a_damaged_sign_in_is_named_and_signing_in_mends_it(run, served, home):
    where = ("--server", served.origin, "--name", "Sam")
    run("account", "create", *where, lines=PASSWORD)
    (path,) = home.glob("sign-ins/*")
    assert path.stat().st_mode & 0o77 == 0
    path.write_text("{")
    assert str(path) in run("account", "export", *where, status=2)
    run("account", "login", *where, lines=PASSWORD)
    assert json.loads(run("account", "export"))["name"] == "Sam"


@pytest.mark.parametrize("way", ["join LINK", "join", "host --resume --server ORIGIN"])
def test_each_way_to_a_table_gives_a_new_device_the_accounts_seat(run, served, way):
    old, _ = start_match(served.player("Sam"), served.player("Mo"))
    run("account", "login", "--server", served.origin, "--name", "Sam", lines=PASSWORD)
    typed = way.replace("LINK", f"ORIGIN/{old.code}").replace("ORIGIN", served.origin)
    assert ", ".join(map(str, old.view.hand)) in heard(*typed.split(), keys="w")[-2]


def test_host_lists_a_table_under_the_account(run, served):
    run("account", "create", "--server", served.origin, "--name", "Sam", lines=PASSWORD)
    with PtyGame("host", "--server", served.origin, "--listed", *QUIET) as host:
        host.expect("Table open")
        assert json.loads(run("tables", "--json"))[0]["master"] == "Sam"


def test_tables_prints_the_listed_ones(run, served):
    assert run("tables", "--server", served.origin, "--json") == "[]\n"
    link = f"{served.origin}/{served.player('Sam').open(listed=True).code}"
    served.open("Mo")
    (table,) = json.loads(run("tables", "--server", served.origin, "--json"))
    assert (table["master"], table["link"], table["game"], table["free"]) == (
        "Sam",
        link,
        "line",
        1,
    )
    told = f"Sam, line game, 1 of 2 seats free, English. Usual rules. {link}\n"
    assert run("tables", "--server", served.origin) == told
    assert run("host", "--listed", status=2) == "--listed needs --server.\n"


def test_the_owner_lists_bans_resets_and_closes_while_the_server_runs(run, serve_club, url):
    served = serve_club(url=url)
    sam, database = served.player("Sam"), ("--database", url)
    assert run("club", "ban", "--name", "sam", *database) == "Banned Sam.\n"
    assert sam.refusal(club.LookIn()) == "banned"
    assert re.fullmatch(
        r"Sam, since \w+ \d+, 20\d\d, banned\n1 account\.\n", run("club", "list", *database)
    )
    assert re.search(r"از \d+ \w+ 14\d\d", run("club", "list", "--lang", "fa", *database))
    run("club", "unban", "--name", "Sam", *database)
    assert json.loads(run("club", "list", "--json", *database))[0]["banned"] is False
    code = re.search(CODE, run("club", "reset", "--name", "Sam", *database))[0]
    assert sam.refusal(club.SignIn("Sam", PASSWORD)) == "wrong-password"
    where = ("--server", served.origin, "--name", "Sam")
    run("account", "recover", *where, lines=f"{code}\n{PASSWORD}\n")
    run("club", "close", *database)
    assert sam.refusal(club.SignUp("Mo", PASSWORD)) == "sign-ups-closed"
    run("club", "open", *database)
    assert sam.ask(club.SignUp("Mo", PASSWORD)).name == "Mo"
    assert run("club", "ban", "--name", "Al", *database, status=2) == "No account has that name.\n"


def test_a_running_clubs_backup_is_restored_elsewhere(run, serve_club, url, tmp_path, home):
    serve_club(url=url).player("Sam")
    backup = tmp_path / "club.backup"
    assert "no club in" in run("club", "backup", "--file", backup, status=2)
    assert run("club", "backup", "--file", backup, "--database", url).endswith("1 account.\n")
    assert "already exists" in run("club", "backup", "--file", backup, "--database", url, status=2)
    assert [*tmp_path.glob("*backup*")] == [backup]
    assert backup.stat().st_mode & 0o77 == 0
    assert "not a club's backup" in run("club", "restore", "--file", __file__, status=2)
    assert run("club", "restore", "--file", backup) == "Restored 1 account.\n"
    assert "already has accounts" in run("club", "restore", "--file", backup, status=2)
    restored = serve_club("restored", f"sqlite:///{home / 'club.sqlite'}")
    assert restored.device().ask(club.SignIn("Sam", PASSWORD)).name == "Sam"


def test_without_the_extra_a_server_runs_and_a_client_needs_none(served, tmp_path, home):
    (bare := tmp_path / "bare").mkdir()
    missing = ("sqlalchemy", "alembic", "argon2", "openskill", "psycopg")
    (bare / "sitecustomize.py").write_text(
        f"import sys; sys.modules.update(dict.fromkeys({missing}))"
    )
    env = {"PYTHONPATH": str(bare)}
    with ServerProcess(env=os.environ | env) as server:
        told = server.process.stdout.readline() + server.process.stdout.readline()
        assert told.count('pip install ".[server]"') == 1
        assert "has no club" in pipspeak("tables", "--server", server.origin, env=env).stderr
        listing = pipspeak("host", "--server", server.origin, "--listed", "--no-sound", env=env)
        assert "This server keeps no list" in listing.stdout
    assert not (home / "club.sqlite").exists()
    assert "server extra" in pipspeak("club", "list", env=env).stderr
    where = ("--server", served.origin, "--name", "Sam")
    assert "Signed in" in pipspeak("account", "create", *where, keys=PASSWORD, env=env).stdout


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_after_a_logout_that_the_home_refused_a_host_plays_as_a_guest(
    run, served, monkeypatch, code
):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    run("account", "create", "--server", served.origin, "--name", "Sam", lines=PASSWORD)
    with monkeypatch.context() as disk:
        disk.setattr(Folder, "change", refuse)
        if code == errno.EROFS:
            disk.setattr(Folder, "remove", refuse)
        run("account", "logout", status=2 if code == errno.EROFS else 0)
        told = run("host", "--server", served.origin, "--name", "Gus", *QUIET)
    assert "Table open" in told
    assert ("you play as a guest" in told) == (code == errno.EROFS)
