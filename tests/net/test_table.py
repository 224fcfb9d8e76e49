"""What people hear and may do at a shared table, through a real server."""

import json
import re

import pytest

from pipspeak.controls.commands import COMMANDS
from pipspeak.narration.message import Cue
from pipspeak.protocol.news import Lost
from pipspeak.records.reader import read_record
from tests.support.net_server import Ear, play_until

EVERY_KEY = [key for command in COMMANDS for key in command.keys] + ["b", "f12", "unknown"]


def round_over(view):
    return view.turn is None


def mover(ears):
    return next(ear for ear in ears if ear.view.moves)


def test_the_master_hears_the_invitation_and_each_arrival(served):
    master = served.open(players=3)
    assert master.greeting[0] == "Table open. Invite friends to LINK"
    assert master.greeting[-1] == "Enter starts, and bots fill the empty seats."
    guest = served.join(master.code, "Sam")
    assert guest.greeting[:2] == ["Seated as Sam.", "Seated: Mo, you. 1 seat free."]
    assert guest.greeting[-1] == "Waiting for Mo to start."
    served.join(master.code, "Wes", watch=True)
    assert master.catch_up() == ["Sam joins.", "Wes is watching."]
    assert master.messages[-1].cue is Cue.ARRIVE


def test_keys_spell_the_code_and_copy_the_link(served):
    master = served.open()
    spelled = "Code: " + ", ".join(map(" ".join, master.code.split("-"))) + "."
    assert master.press("f8") == master.press(",") == master.choose("Spell") == [spelled]
    master.press("f9")
    master.choose("Copy")
    assert master.copies == ["LINK", "LINK"]


def test_only_the_master_starts_and_bots_fill_the_empty_seats(served):
    master = served.open(players=4, bots=["easy", "normal"])
    guest = served.join(master.code, "Ava")
    assert guest.press("enter") == ["Waiting for Mo to start."]
    guest.wire.send({"type": "ready", "at": 0})
    guest.until("You cannot do that now")
    assert "Against Ava, Kian and Lena." in master.press("enter")
    (path,) = served.folder.glob("*.jsonl")
    players = [("Mo", None), ("Ava", None), ("Kian", "easy"), ("Lena", "normal")]
    assert list(read_record(path).header.players) == players


def test_each_guest_hears_their_own_language(served):
    master = served.open(seed=1)
    guest = served.join(master.code, "سارا", lang="fa")
    master.press("enter")
    guest.until("راندِ 1")
    assert not re.search("[a-z]{3}", " ".join(guest.heard))


def test_a_remote_view_is_exactly_the_engines(served):
    ears = served.table("Sam", players=3, rules={"draw": "until", "limit": 40})
    match = served.room(ears[0].code).match
    for done in (lambda view: len(view.history) > 6, round_over, lambda view: view.winners):
        play_until(ears, lambda view, done=done: done(view) and view.turn != 2)
        assert [ear.view for ear in ears] == [match.state.view(0), match.state.view(1)]


def test_frames_stay_small_with_364_tiles(served):
    (master,) = served.table(players=16, bots=["easy"])
    play_until([master], round_over)
    steps = [frame for frame in master.wire.frames if frame["type"] == "step"]
    assert len(steps) > 80
    assert max(len(json.dumps(frame)) for frame in steps[1:-1]) < 1200


def test_a_latecomer_watches_and_is_seated_in_the_next_match(served):
    (master,) = served.table(players=2, rules={"limit": 1})
    late = served.join(master.code, "Sam")
    assert late.greeting[0] == "No seat is free, so you are watching."
    assert late.press("w") == ["You have no tiles."]
    play_until([master, late], lambda view: view.winners)
    assert late.press("enter") == ["Waiting for Mo."]
    master.press("enter")
    late.until("Against Mo")
    assert len(late.view.hand) == 7
    assert len(list(served.folder.glob("*.jsonl"))) == 2


def test_a_seat_freed_in_the_lobby_goes_to_whoever_wanted_one(served):
    master = served.open()
    first, second = served.join(master.code, "Sam"), served.join(master.code, "Sam")
    first.wire.send({"type": "leave"})
    second.until("You have a seat")
    assert master.until("takes a seat") == "Sam 2 takes a seat."


def test_the_master_adds_a_seat_for_one_friend_too_many(served):
    master = served.open(players=4)
    *_, last = (served.join(master.code, name) for name in ("Al", "Bo", "Cy", "Di"))
    assert master.catch_up()[-2:] == [
        "Di is watching, as no seat is free.",
        "To add one, press period.",
    ]
    first, *_, final = master.press(".", "enter")
    assert (first, final) == ("5 seats.", "Di takes a seat.")
    master.press("enter")
    last.until("double 9 set")
    last.until("Your hand")
    assert len(last.view.hand) == 7


def test_one_players_enter_does_not_wipe_anothers_result(served):
    master, guest = ears = served.table("Sam")
    play_until(ears, round_over)
    assert master.press("enter") == ["Ready.", "Waiting for Sam."]
    assert master.press("enter") == ["Waiting for Sam."]
    assert guest.catch_up() == []
    assert guest.press("enter")[0].startswith("Round 2. Your hand")


def test_an_absent_player_does_not_hold_up_the_deal(served):
    master, guest = ears = served.table("Sam")
    play_until(ears, round_over)
    master.press("enter")
    guest.wire.close()
    master.until("Round 2")


def test_the_table_says_who_it_waits_for_and_the_way_out(served):
    master, guest = ears = served.table("Sam")
    play_until(ears, lambda view: view.turn == 1)
    guest.wire.close()
    master.until("Sam lost the connection")
    master.until("If no rival is back in 3 minutes, you can claim the match")
    assert master.press("t") == ["Waiting for Sam, who is away. To let a bot play, press period."]
    assert master.press(".")[1].startswith("Let a bot play for Sam, 1 of")
    assert master.press("enter")[0] == "A bot plays for Sam."
    master.until("Sam (plays|draws|leads)")
    back = served.join(master.code, "Sam", token=guest.token)
    assert back.seat.me.bot


def test_when_the_master_is_away_another_player_can_free_the_table(served):
    master, guest = ears = served.table("Sam")
    play_until(ears, lambda view: view.turn == 0)
    guest.wire.send({"type": "bot", "who": master.seat.you})
    guest.until("You cannot do that now")
    master.wire.close()
    guest.until("Waiting for Mo, who is away")
    guest.choose("Let a bot play for Mo")
    guest.until("Mo (plays|draws|leads)")


def test_a_player_takes_their_seat_back_from_a_bot(served):
    master, guest = ears = served.table("Sam")
    play_until(ears, lambda view: view.turn == 0)
    master.choose("Let a bot play for Sam")
    guest.until("A bot plays for you. Enter takes your seat back.")
    assert guest.press("enter") == ["Your seat again.", "Mo's turn."]


def test_removing_asks_first_and_bars_the_token(served):
    master, guest = served.table("Sam")
    assert master.choose("Remove Sam") == ["Remove Sam? Choose it again to confirm."]
    assert master.press("enter")[0] == "Sam was removed."
    guest.until("The master has removed you")
    assert guest.wire.next() is None
    assert served.wire(master.code).hello(token=guest.token)["reason"] == "removed"
    play_until([master], round_over)


def test_a_locked_table_admits_only_those_who_hold_a_token(served):
    master, guest = served.table("Sam")
    assert master.choose("Lock") == ["Table locked."]
    assert served.wire(master.code).hello(name="Eve")["reason"] == "table-locked"
    assert served.join(master.code, "Sam", token=guest.token).view.seat == 1


def test_the_master_gives_a_seat_to_a_friend_on_a_new_device(served):
    master, guest = served.table("Sam")
    guest.wire.close()
    master.until("lost the connection")
    phone = served.join(master.code, "Sam")
    master.catch_up()
    master.choose("Give Sam's seat to Sam 2")
    phone.until("Your hand")
    assert phone.view.hand == guest.view.hand
    assert served.join(master.code, "Sam", token=guest.token).view.hand == ()


def test_the_master_chooses_a_partner(served):
    master = served.open(preset="partners")
    served.join(master.code, "Sam")
    master.catch_up()
    master.choose("Make Sam your partner")
    assert "Your partner is Sam." in master.press("enter")


def test_chat_stays_text_and_is_in_the_history(served):
    master, guest = served.table("Sam")
    assert master.press("/", *"hi", "space", *"{$x}<b>", "enter") == ["Sent."]
    assert guest.catch_up() == guest.press("p") == ["Mo says: hi {$x}<b>"]
    guest.wire.send({"type": "chat", "text": "\x1b[2J\u202ea\r\nb\x1f\ud800"})
    assert master.until("Sam says") == "Sam says: [2Ja b"
    assert master.press("/", "a", "escape") == ["Cancelled."]


def test_a_name_stays_text(served):
    master = served.open()
    served.join(master.code, "\x1b]0;x\x07Sam\n" + "m" * 100)
    assert master.catch_up() == ["]0;xSam " + "m" * 32 + " joins."]


def test_hints_are_off_when_two_people_play(served):
    assert mover(served.table("Sam")).press("h") == ["No hints when people play each other."]
    (alone,) = served.table(players=2)
    play_until([alone], lambda view: view.moves)
    assert re.match(r"(\d/\d|Drawing|draw|pass)[ :,]", alone.press("h")[0])


def test_the_clock_warns_and_then_a_bot_moves(served):
    ears = served.table("Sam", clock=0.05)
    slow = mover(ears)
    other = ears[1 - ears.index(slow)]
    for line in ("1 second left", "Time is up. A bot moves for you", "You lead"):
        slow.until(line)
    other.until("Time is up for")
    assert "1 second left." not in other.heard


def test_the_clock_is_off_until_the_master_sets_it(served):
    master, guest = served.table("Sam")
    assert master.seat.roster.clock == 0
    guest.wire.send({"type": "clock", "seconds": 30})
    guest.until("You cannot do that now")
    master.choose("Set the turn clock to 30")
    guest.until("Turn clock: 30 seconds")


def test_a_bot_waits_until_the_players_have_heard_the_last_move(served):
    master = Ear(served.wire("new"), name="Mo", paces=True, open={"pace": 0.001, "seed": 1})
    master.press("enter")
    while not master.screen.match.bot_to_move:
        master.move()
    at = master.seat.at
    # Another table plays a whole round meanwhile, at the same pace.
    play_until(served.table(players=2, pace=0.001), round_over)
    master.catch_up()
    assert master.seat.at == at
    master.wire.send({"type": "heard", "at": at})
    master.next()
    assert master.seat.at == at + 1


def test_x_skips_the_pauses_and_gives_one_summary(served):
    (master,) = served.table(players=9, pace=3600, bots=["easy"])
    while not master.screen.match.bot_to_move:
        master.move()
    before = len(master.heard)
    master.press("x")
    master.until(r"^\d+ (played|missed).* Ends")
    assert not any("plays" in line for line in master.heard[before:])


def test_x_does_not_hurry_the_bots_for_a_friend_who_is_listening(served):
    ears = served.table("Sam", players=9, pace=3600)
    play_until(ears, lambda view: view.turn > 1)
    at = ears[0].seat.at
    assert ears[0].press("x") == ["Skipping."]
    ears[0].catch_up()
    assert served.room(ears[0].code).at == at
    ears[1].press("x")
    ears[0].until("Your turn")


def test_a_player_who_is_out_skips_to_the_result(served):
    (master,) = served.table(players=6, bots=["easy"], seed=2)
    play_until([master], lambda view: view.seat in view.out)
    assert not master.view.winners
    master.press("x")
    master.until("more round")
    master.until("Enter plays again")


def test_leaving_a_lobby_asks_first_only_when_others_are_there(served):
    assert Ear(served.wire("new"), hosts=True, name="Mo", open={}).press("q") == ["Goodbye."]
    host = Ear(served.wire("new"), hosts=True, name="Mo", open={})
    guest = served.join(host.code, "Sam")
    host.catch_up()
    assert host.press("q") == ["Leaving closes the table for Sam. Escape again leaves."]
    assert host.press("t", "q")[0].startswith("Leaving closes")
    assert guest.press("q") == ["Leave the table? Escape again leaves."]
    assert host.press("q") == guest.press("q") == ["Goodbye."]


def test_one_escape_too_many_costs_a_guest_nothing(served):
    question = ["Leave the table? Escape again leaves."]
    guest = served.join(served.open().code, "Sam")
    assert guest.press("/", "escape", "escape") == question
    _, guest = served.table("Sam")
    assert guest.press("escape") == guest.press("c", "/", "escape", "escape") == question
    assert guest.press("escape") == ["Your seat is kept. Join again to take it."]


def _states(served, lang):
    master = served.open(players=3, seed=1, rules={"limit": 30})
    ears = [master, *(served.join(master.code, "Sam", lang=lang, watch=w) for w in (False, True))]
    master.catch_up()
    yield from ears
    master.press("enter")
    for done in (
        lambda view: view.turn in (0, 1),
        lambda view: view.turn == 0 and view.ends,
        round_over,
        lambda view: view.winners,
    ):
        play_until(ears[:2], done)
        ears[2].catch_up()
        yield from ears


@pytest.mark.parametrize("connected", [True, False])
def test_every_key_gets_an_answer_in_every_state(served, connected):
    for ear in _states(served, "en"):
        sent = []

        async def send(order, sent=sent):
            sent.append(order)

        ear.send = send
        if not connected:
            ear.hear(Lost())
        for opener in ((), (".",), ("/",), ("f1",), ("i",)):
            for key in set(EVERY_KEY) - {"backspace", "f2"}:
                for each in (*opener, key):
                    before, said = len(sent), ear.lines(each)
                    assert said or len(sent) > before or each == "d", each
                    assert all(len(text) >= 3 and "{" not in text for text in said)
                if ear.screen.match:
                    ear.screen.match.stop_skipping()
                ear.session.screens[:] = [ear.screen]
                ear.session.press("t", ear.now)
                ear.run()
        assert connected or not sent
        del ear.send
        ear.seat.connected, ear.seat.awaiting = True, False


def test_a_skip_that_ends_the_match_still_tells_the_last_round(served):
    master, guest = ears = served.table("Sam", rules={"limit": 1, "hand": 1})
    waiting = guest if master.view.moves else master
    assert waiting.press("x") == ["Skipping."]
    mover(ears).move()
    waiting.until("ends the round")
    waiting.until("You hold")
    assert not waiting.screen.match.skipping


def test_a_skip_ends_when_the_table_comes_to_wait_for_someone_absent(served):
    master, guest = ears = served.table("Sam")
    play_until(ears, lambda view: view.turn == 1)
    master.press("x")
    guest.wire.close()
    master.until("Waiting for Sam, who is away")
    assert not master.screen.match.skipping


def test_a_friend_who_left_after_the_match_is_not_dealt_into_the_next(served):
    master, guest = ears = served.table("Sam", rules={"limit": 1})
    play_until(ears, lambda view: view.winners)
    guest.wire.send({"type": "leave"})
    master.until("Sam leaves")
    assert "Against Ava." in master.press("enter")


def test_say_again_repeats_news_of_the_table_too(served):
    master, _ = served.table("Sam")
    served.join(master.code, "Wes", watch=True)
    assert master.catch_up() == master.press("a") == ["Wes is watching."]
