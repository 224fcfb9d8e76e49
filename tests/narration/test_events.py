import re
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipspeak.engine import Draw, Drew, Match, Passed, Played, Tile, rules_for, seen_by
from pipspeak.engine.player import Player
from pipspeak.narration import table_rules
from pipspeak.narration.events import narrate
from pipspeak.narration.message import Cue
from pipspeak.narration.names import Names, spoken_names
from pipspeak.narration.words import words_for
from pipspeak.protocol.setup import with_bots
from tests.support.seat import Seat
from tests.support.tables import after, any_table, dealt, play, random_steps


def names_at(match, lang="en", seat=0):
    players = with_bots([Player("سام")], match.players, ["easy"])
    return Names(words_for(lang), match.rules, players, seat)


@settings(max_examples=40)
@given(
    any_table(),
    st.integers(0, 999),
    st.sampled_from(["en", "fa"]),
    st.booleans(),
    st.sampled_from([0, None]),
)
def test_every_event_is_told_with_its_cue_and_no_hidden_tile(start, seed, lang, brief, seat):
    names = names_at(start, lang, seat)
    for match, events in islice(random_steps(start, seed), 500):
        for event in events:
            told = narrate(names, [seen_by(event, seat)], brief=brief)
            assert told[0].cue is not None
            for message in told:
                assert len(message.text) >= 3
                assert "/" not in message.speech
                assert not re.search("[A-Za-z]" if lang == "fa" else "[{$]", message.text)
            if isinstance(event, Played | Drew | Passed):
                said = {Tile.parse(tile) for tile in re.findall(r"\d+/\d+", told[0].text)}
                if isinstance(event, Played):
                    assert said <= {event.tile, Tile(*match.ends)}
                else:
                    assert said == (
                        set(getattr(event, "tiles", ())) if event.seat == seat else set()
                    )


def test_a_tile_sounds_from_its_side_and_the_words_name_the_side_too():
    match = after(dealt("1/5 2/3 0/0", "3/5 6/6 0/1"), play("3/5"))
    for move, pan in ((play("2/3", "left"), -1), (play("1/5"), 1)):
        for brief in (False, True):
            (told,) = narrate(names_at(match), match.apply(move)[1], brief=brief)
            assert (told.cue, told.pan, move.side in told.text) == (Cue.PLAY, pan, True)


def test_a_round_ends_with_each_hand_its_penalty_and_what_to_press():
    seat = Seat(after(dealt("6/6 1/2", "2/6 0/0", limit=10), play("6/6"), play("2/6")))
    assert seat.move(play("1/2")) == [
        "You play 1/2 right.",
        "You end the round.",
        "Ava holds a lone 0/0. Plus 10, total 10.",
        "You stay on 0.",
        "Ava is out.",
        "You win the match!",
        "Enter plays again, h reviews, Escape leaves.",
    ]


def test_teams_are_scored_by_team():
    seat = Seat(dealt("6/6", "1/2", "0/4", "4/5", teams=2, limit=16))
    assert seat.move(play("6/6"))[2:-1] == [
        "Ava holds 1/2.",
        "Kian holds 0/4.",
        "Lena holds 4/5.",
        "Plus 16 for Ava's team, total 16.",
        "Still 0 for your team.",
        "Out: Ava's team.",
        "The match goes to your team.",
    ]
    assert seat.press("s") == "Scores: your team 0, Ava's team 16 out. Out at 16."


def test_a_draw_of_several_tiles_is_one_message():
    match = after(dealt("0/0 0/2", "3/5 6/6", pile="4/4 1/1 3/4", draw="until"), play("3/5"))
    assert Seat(match).move(Draw()) == ["You draw 4/4, 1/1, 3/4. The last: fits left."]
    assert Seat(match, seat=1).move(Draw()) == ["Sam draws 3 tiles."]


@pytest.mark.parametrize(
    ("players", "options", "told"),
    [
        (2, {}, "Against Ava."),
        (3, {"limit": 50}, "Against Ava and Kian. Rules: out at 50."),
        (16, {}, "16 players. Rules: double 12 set, 4 copies."),
        (
            4,
            {"teams": 2, "draw": "none"},
            "Your partner is Kian. Against Ava and Lena. Rules: no drawing.",
        ),
    ],
)
def test_a_match_opens_with_only_what_differs_from_the_default(players, options, told):
    opening = table_rules.opening(names_at(Match(players, rules_for(players, **options))))
    assert " ".join(message.text for message in opening) == told


def test_names_that_would_sound_the_same_are_numbered():
    players = [Player("Me"), Player("You"), Player("Jo"), Player("jo"), Player("")]
    assert spoken_names(words_for("en"), players, 0)[1:] == ["You 2", "Jo 3", "jo 4", "Player 5"]
