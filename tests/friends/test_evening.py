"""What people hear and may do as a table changes through an evening."""

import json

import pytest

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError, rules_for
from pipspeak.folder.store import Folder
from pipspeak.home.home import Home
from pipspeak.narration.words import halves, words_for
from pipspeak.protocol.news import Lost, MatchRecord
from pipspeak.session.tasks import run_now
from tests.support.at_home import play_out
from tests.support.seat import LocalGame

SHORT = {"Score_limit": 1, "Tiles_each": 3, "Seed": 1}


@pytest.fixture
def gather(at_home):
    """A host, and guests in the lobby."""

    def gather(*names, **rows):
        host = at_home("Hal")
        link, guests = host.host(**rows), [at_home(name) for name in names]
        for guest, name in zip(guests, names, strict=True):
            guest.join(link)
            host.until(name)
        return host, *guests

    return gather


def play(host, *guests):
    host.press("t", "enter")
    for guest in guests:
        guest.until("Round 1. Your hand")
    play_out(host, *guests)
    for player in (host, *guests):
        player.until("^Wins: ")
        player.wait_for(lambda player=player: list(player.home.glob("games/*.jsonl")))


def test_everyone_hears_what_changed_and_only_that(gather):
    host, guest = gather("Sam", Score_limit=50)
    host.ask("Change rules", "Bots", "hard")
    changes = ["5 seats.", "Rules: double 9 set, out at 100.", "Bots: hard."]
    assert host.set(Players=5, Score_limit=100) == changes
    guest.until("Bots: hard")
    assert guest.heard[-3:] == changes
    host.ask("Change rules")
    assert host.set(Players=2) == ["2 seats.", "Rules: double 6 set."]


def test_another_game_is_told_by_name_and_its_form_opens_as_the_table_is(gather):
    host, guest = gather("Sam", Players=3)
    host.ask("Change rules", "Game", "Game")
    assert host.press("home", "enter") == ["Rules: Mexican Train."]
    guest.until("Rules: Mexican Train")
    host.ask("Change rules")
    assert host.press("enter") == ["Nothing changed."]


def test_the_masters_own_pace_becomes_the_tables(gather):
    host, guest = gather("Sam")
    host.ask("Your settings", "Seconds before")
    host.enter("2")
    host.wait(0)
    assert guest.until("^Seconds") == "Seconds before a bot moves: 2."


def test_another_game_tells_the_limit_and_the_teams_that_it_replaces(gather):
    host, guest = gather("Sam", Players=4, Teams=2, Score_limit=50)
    host.ask("Change rules"), host.choose("Game"), host.press("enter", "home", "enter")
    guest.until("^No teams")
    assert guest.until("^Rules") == "Rules: Mexican Train, out at 100."


def test_a_refused_change_leaves_the_table_and_the_form_as_they_were(gather):
    host, *_ = gather("Sam", "Al", Players=3)
    roster = host.table.seat.roster
    host.ask("Change rules")
    assert len(host.set(Players=2, Score_limit=7)) == 1
    assert host.table.seat.roster == roster
    assert host.set(Players=3) == ["Rules: out at 7."]


def test_a_form_with_no_change_keeps_the_result_on_the_table(gather):
    host, guest = gather("Sam", **SHORT)
    play(host, guest)
    assert host.press(".")[1].startswith("Change rules")
    assert host.press("enter", "enter") == ["Nothing changed."]
    assert host.table.view.winners


def test_a_double_enter_on_apply_does_not_start_the_match(gather):
    (host,) = gather()
    host.ask("Change rules")
    host.set(Score_limit=9)
    host.press("enter", after=0.3)
    assert host.table.view is None


def test_the_lobby_says_who_is_with_whom_and_the_master_changes_it(gather):
    host, guest = gather("Sam")
    host.ask("Change rules", "More rules", "Rules", "partners")
    assert "Teams: you and a bot, against Sam and a bot." in host.press("escape", "home", "enter")
    assert host.ask("Change the teams", "Move Sam to your team") == [
        "Teams: you and Sam, against 2 bots."
    ]
    guest.until("Teams: you and Hal, against 2 bots.")
    assert guest.press("t")[1:3] == ["Teams: you and Hal, against 2 bots.", "Bots: normal."]
    host.ask("Change rules", "More rules", "Rules", "Playroom")
    assert "No teams." in host.press("escape", "home", "enter")


def test_a_spectator_is_offered_a_free_seat_and_takes_it(gather, at_home):
    (host,), watcher = gather(), at_home("Wes")
    assert "To take a free seat, press period." in watcher.join(host.table.seat.link, "Watch")
    assert watcher.press(".", "enter") == ["You have a seat."]
    assert watcher.ask("Give up your seat") == ["You now watch."]


def test_the_role_is_handed_on_and_the_host_takes_it_back(gather):
    host, guest = gather("Sam")
    assert host.ask("Make Sam the master")[0].endswith("Choose it again to confirm.")
    assert host.press("enter")[0] == "Sam is the master."
    guest.until("You are the master")
    guest.until("Enter starts")
    guest.ask("Change rules")
    assert host.ask("Be the master again")[0] == "You are the master."
    guest.until("Hal is the master")
    assert guest.session.screens[-1] is guest.table


def test_a_seat_moves_to_a_new_device_on_the_word_of_the_old(gather, at_home, tmp_path):
    host, old = gather("Sam")
    host.press("t", "enter")
    old.until("Round 1")
    hand, new = old.table.view.hand, at_home("Sam", home=tmp_path / "phone")
    new.join(host.table.seat.link)
    old.until("Sam 2 is watching")
    old.ask("Move to your other device")
    old.press("enter")
    new.until("Your hand")
    old.until("You are watching")
    host.until("Sam is on a new device")
    assert (new.table.view.hand, old.table.view.hand) == (hand, ())


def test_each_player_keeps_the_match_with_their_seat_and_no_seed_and_reviews_it(gather):
    players = gather("Sam", **SHORT)
    play(*players)
    for seat, player in enumerate(players):
        (path,) = player.home.glob("games/*.jsonl")
        header = json.loads(path.read_text("utf-8").splitlines()[0])
        assert (header["seat"], "seed" in header) == (seat, False)
        assert "Enter plays again, h reviews, Escape leaves." in player.heard
        player.press("h")
        player.until("^Review")
    assert {"Wins: you 1."} < {player.ask("Wins so far")[-1] for player in players}


def test_a_review_outlasts_a_change_of_rules_and_the_table_but_not_the_next_deal(gather):
    host, guest = gather("Sam", **SHORT)
    play(host, guest)
    guest.press("h")
    review = guest.session.screens[-1]
    host.ask("Change rules")
    host.set(Tiles_each=4)
    guest.until("Waiting for Hal to start")
    assert guest.session.screens[-1] is review is not guest.table
    play(host, guest)
    assert review not in guest.session.screens
    guest.wait_for(lambda: len(list(guest.home.glob("games/*.jsonl"))) == 2)
    guest.press("h")
    host.quit()
    guest.until("The host has closed the table")
    assert guest.table
    guest.press("escape", "escape")
    assert guest.table is None


def test_a_guest_who_was_away_at_the_end_hears_it_and_gets_the_match(gather):
    host, guest = gather("Sam", **SHORT)
    host.press("t", "enter")
    guest.until("Round 1")
    guest.press("q", "q")
    host.until("Sam leaves")
    host.ask("Let a bot play for Sam")
    play_out(host)
    host.until("^Wins")
    host.ask("Change rules")
    host.set(Tiles_each=4)
    guest.choose("Continue", "Today")
    guest.until("wins? the match")
    guest.until("Waiting for Hal to start")
    guest.wait_for(lambda: list(guest.home.glob("games/*.jsonl")))


def test_a_match_that_the_disk_refused_is_told_once_and_kept_when_it_can_be(gather):
    host, guest = gather("Sam", **SHORT)
    (guest.home / "games").write_text("A file stands where the folder should be.")
    host.press("t", "enter")
    play_out(host, guest)
    guest.until("This match cannot be kept")
    (guest.home / "games").unlink()
    guest.press("q", "q")
    assert len(list(guest.home.glob("games/*.jsonl"))) == 1
    assert sum("cannot be kept" in line for line in guest.heard) == 1


def keep_record(home, record):
    run_now(Home(Folder(home), Preferences(), None).library.keep_match(record))


@pytest.mark.parametrize("name", ["../settings", "", "a/b", "1\n", "-1"])
def test_a_server_cannot_choose_where_a_match_is_kept(tmp_path, name):
    with pytest.raises(PipspeakError):
        keep_record(tmp_path, MatchRecord(name, "text"))
    assert not list(tmp_path.iterdir())


def test_a_match_that_comes_again_replaces_nothing(tmp_path):
    for text in ("first", "second"):
        keep_record(tmp_path, MatchRecord("1", text))
    assert (tmp_path / "games" / "1.jsonl").read_text() == "first"


def test_chat_on_a_dead_connection_is_kept_and_leaving_asks_first(served):
    guest, sent = served.join(served.open().code, "Sam"), []
    guest.wire.send = sent.append
    guest.hear(Lost())
    assert guest.press("/", *"hi", "enter") == ["Not connected. It will be sent later."]
    assert [frame["text"] for frame in sent] == ["hi"]
    assert guest.press("q") == ["Your chat is not sent yet. Escape again leaves."]


def test_the_history_has_ones_own_chat_after_coming_back(served):
    master, guest = served.table("Sam")
    guest.press("/", *"hi", "enter")
    guest.wire.send({"type": "beat", "heard": [guest.seat.at, guest.seat.last_chat]})
    guest.catch_up()
    back = served.join(master.code, "Sam", token=guest.token)
    assert "Sent." not in back.greeting
    assert ["You said: hi"] in [back.press("p") for _ in range(9)]


@pytest.mark.parametrize(("lang", "pause"), [("en", " on "), ("fa", " با ")])
def test_a_name_never_runs_into_a_number(lang, pause):
    words = words_for(lang)
    assert words.text("name-number", name="Sam 2", number=0) == f"Sam 2{pause}0"
    played = words.text("played-brief", name="Sam 2", tile=halves((4, 5)), side="left")
    assert played.startswith(f"Sam 2{pause}4/5")
    assert words.text("online-chat", name="Sam 2", text="Sam 2 3").endswith(": Sam 2 3")


def test_in_local_play_the_table_menu_changes_the_pace_at_once(tmp_path):
    game = LocalGame(tmp_path, rules_for(2), 2, 1, pace=3600)
    while not game.screen.match.bot_to_move:
        game.press("f", "r", "enter", "space")
    assert game.press(".", "9").startswith("Seconds before a bot moves: 3600")
    game.press("enter", "1")
    assert game.screen.match.bot_to_move
    game.press("enter")
    game.wait(2)
    assert not game.screen.match.bot_to_move
    assert game.press("4").startswith("Messages: full")
    assert game.press("escape") == "Menu closed."


def test_piped_keys_open_the_table_menu_in_local_play_as_typed_ones_do(tmp_path):
    piped, typed = (LocalGame(tmp_path, rules_for(2), 2, 1, piped=each) for each in (True, False))
    assert piped.lines(".")[-2:] == typed.lines(".")[-2:] != ["Unused key."]


def test_a_bounced_enter_from_the_menu_leads_no_tile(at_home):
    player = at_home("Hal")
    player.choose("New game")
    assert player.set(**{"Tiles each": 1, "Seed": 3})[-1] == "Your lead."
    player.press("q")
    assert player.choose("Continue", "Against")[-1] == "Your lead."
    player.press("enter", "enter", after=0.04)
    assert not any(line.startswith("You lead") for line in player.heard)
    assert player.press("enter", "enter")[0].startswith("You lead 3/6")
