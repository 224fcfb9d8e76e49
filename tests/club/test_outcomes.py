"""The words, the tally, the club's copy and the rating give one account of a match."""

from pathlib import Path

import pytest

from pipspeak.club.ratings import Skill
from pipspeak.protocol import club
from pipspeak.records.reader import parse_record
from tests.support.club import finish, start_match

NEW = Skill().rating


def outcomes_kept(player):
    (match,) = player.ask(club.ListMatches()).played
    return parse_record(Path(match.name), match.record.encode()).header.outcomes


def claim(ear):
    ear.until("you can claim the match")
    ear.until("To claim the match")
    assert "as a win?" in ear.choose("Claim the match")[0]
    return ear.press("enter")


def test_one_who_hands_their_seat_to_a_bot_loses_whatever_it_does(served):
    sam, mo = served.player("Sam"), served.player("Mo")
    ears = start_match(sam, mo, rules={"limit": 30})
    ears[0].choose("Let a bot play for you")
    finish(ears[1:])
    assert ears[0].until("A bot played for you") == "A bot played for you, so it counts as a loss."
    assert ears[0].until("the match") == "Mo wins the match."
    assert ears[1].until("^Wins") == "Wins: you 1."
    assert sam.place().rating < NEW < mo.place().rating
    assert (sam.place().wins, mo.place().wins) == (0, 1)
    assert outcomes_kept(sam) == outcomes_kept(mo) == ("stand-in", "won")


@pytest.mark.parametrize("then", ["stays", "changes the table", "plays again"])
def test_a_claimed_match_is_won_and_stays_so_through_a_restart(serve_club, then):
    served = serve_club(claim_seconds=0.01)
    sam, mo = served.player("Sam"), served.player("Mo")
    ear, gone = start_match(sam, mo)
    gone.wire.send({"type": "leave"})
    assert claim(ear)[:2] == ["Mo walked out.", "You win the match!"]
    assert mo.place().rating < NEW < sam.place().rating
    if then == "changes the table":
        ear.choose("Add a seat")
    elif then == "plays again":
        ear.press("enter")
    served.close()

    sam.served = mo.served = served = serve_club(port=served.port)
    back = mo.join(ear.code)
    assert "You walked out, so it counts as a loss." in [*back.greeting, *back.catch_up()]
    assert back.seat.roster.tally == (("Sam", 1),)
    assert (sam.place().matches, outcomes_kept(mo)) == (1, ("won", "walked-out"))


def test_a_clock_too_short_to_listen_in_is_unrated_and_everyone_is_told(served):
    sam, mo = served.player("Sam"), served.player("Mo")
    ear = sam.open(listed=True, players=2, clock=29)
    (listing,) = mo.tables()
    guest = mo.join(ear.code)
    ear.catch_up()
    ear.press("enter")
    assert (listing.clock, ear.seat.roster.rated) == (29, False)
    for each in (ear, guest):
        assert "Under 30 seconds, matches are not rated." in each.heard
