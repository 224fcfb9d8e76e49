import re
from itertools import chain

import pytest

from pipspeak.engine import Draw, Drew, Match, Tile, rules_for
from tests.bots.positions import SMALL_TABLES, some_turns
from tests.support.recorded import position_in
from tests.support.seat import Seat
from tests.support.tables import after, dealt, play

OTHER_GAMES = [Match(3, rules_for(3, game=game, set=6, hand=6)) for game in ("fives", "train")]


def ava_drew(**options):
    """On 2 and 5, and took the 0/4."""
    match = dealt("6/6 2/5 3/5 2/4 1/3", "0/1 1/1 0/0 0/3 4/4", pile="0/4 5/6", **options)
    return after(match, play("2/5"), Draw())


def test_a_free_draw_is_only_seen_and_a_forced_one_is_proof():
    assert Seat(ava_drew()).press("u") == "Unseen: 2 on 5 tiles, 5 on 5 tiles. Ava drew on 2 and 5."
    assert Seat(ava_drew(free_draw=False)).press("u").startswith("Ava has no 2 or 5. Unseen: ")


def test_the_end_that_the_named_tile_would_leave_comes_first():
    seat = Seat(ava_drew())
    assert seat.press("5", "u").startswith("3/5 leaves 3. Unseen: 3 on 5 tiles, 2 on 5 tiles")
    assert seat.press("end", "u").startswith("Unseen: 2 on 5 tiles")


def test_a_lead_leaves_both_of_its_numbers():
    seat = Seat(dealt("6/6 2/5", "0/1 1/1"))
    assert seat.press("u") == "26 tiles unseen."
    assert seat.press("home", "u") == "2/5 leaves 2 and 5. Unseen: 2 on 6 tiles, 5 on 6 tiles."


def test_digits_after_u_count_their_numbers_and_leave_the_selection_alone():
    seat = Seat(ava_drew())
    seat.press("4", "u")
    assert [seat.press(key) for key in "5۳9"] == [
        "Unseen: 5 on 5 tiles. Ava drew on 5.",
        "Unseen: 3 on 5 tiles.",
        "This set has no 9.",
    ]
    assert str(seat.selected) == "2/4"
    assert seat.press("c", "5").startswith("3/5")


def test_the_same_digit_again_finds_its_tile():
    assert Seat(ava_drew()).press("u", "5", "5").startswith("3/5, fits")


def test_enter_after_a_counted_digit_names_the_tile_before_it_plays():
    seat = Seat(ava_drew())
    assert seat.press("4", "u", "5", "enter").startswith("2/4, fits")
    assert not seat.orders
    assert seat.press("enter").startswith("You play 2/4")


def test_a_digit_after_u_means_the_same_piped_as_typed():
    piped, typed = (Seat(ava_drew(), piped=piped).press("4", "u", "5") for piped in (True, False))
    assert piped == typed == "Unseen: 5 on 5 tiles. Ava drew on 5."


def test_u_again_counts_every_number():
    seat = Seat(ava_drew())
    first, every = seat.press("u"), seat.press("u")
    assert re.findall(r"(\d) on", every) == list("0123456")
    assert seat.press("u") == first


def test_1_then_2_counts_the_12():
    seat = Seat(dealt("12/12 1/12", "0/1 1/1", set=12))
    assert seat.press("u", "1", "2") == "Unseen: 12 on 11 tiles."
    assert seat.press("8") == "Unseen: 8 on 13 tiles."


def test_a_draw_that_a_later_play_belies_is_told_with_that_play():
    match = dealt("6/6 2/5 3/5 2/4", "0/1 1/1 0/5 0/3", pile="0/4")
    match = after(match, play("2/5"), Draw(), play("2/4", "left"), play("0/5"))
    assert Seat(match).press("u", "5").endswith("Ava drew on 5, but has played one since.")


@pytest.mark.parametrize(
    "table", [*SMALL_TABLES, Match(7, rules_for(7, draw="none")), *OTHER_GAMES]
)
def test_what_is_counted_is_true_of_the_hidden_tiles(table):
    for match in some_turns(table, 5, 5):
        seat = Seat(match)
        names = seat.screen.match.commentary.names
        said, hidden = seat.press("u", "u"), [*match.pile, *chain(*match.hands[1:])]
        counts = re.findall(r"\d+ on (\d+|none)", said)
        assert [int(count.replace("none", "0")) for count in counts] == [
            sum(number in tile for tile in hidden) for number in range(match.rules.set + 1)
        ]
        for other in [other for other in range(1, match.players) if match.hands[other]]:
            told = {"ha(?:s|ve) no": set(), "drew on": set(), "ha(?:s|ve) at least one": set()}
            for sign, found in told.items():
                for listed in re.findall(rf"{names.of(other)}\b[^.\d]* {sign} ([^.]+)", said):
                    found.update(map(int, re.findall(r"\d+", listed)))
            lacks, drew, has = told.values()
            draws = [a for a in match.view(0).history if isinstance(a, Drew) and a.seat == other]
            hand = match.hands[other]
            assert not lacks & set(chain(*hand))
            assert has <= set(chain(*hand))
            assert drew <= set(chain(*(draw.ends for draw in draws))) - lacks - has
            for verb, listed in re.findall(rf"{names.of(other)} (holds|must hold) ([^.]+)", said):
                tiles = tuple(map(Tile.parse, re.findall(r"\d+/\d+", listed)))
                assert tiles == hand if verb == "holds" else set(tiles) <= set(hand)


def test_with_an_empty_pile_the_rivals_hand_is_told_and_her_draws_are_not():
    seat = Seat(position_in("against-hard", round_number=2, moves=36))
    assert seat.press("u") == "Only you can follow 5. Ava holds 1/1 and 1/6."
    assert seat.press("6") == "Ava must hold 1/6. Unseen: 6 on 1 tile."
    assert seat.press("f2", "u").endswith("دستِ آوا: 1/1 و 1/6.")


def test_an_end_that_only_you_can_follow_is_told_first_and_once():
    seat = Seat(position_in("against-hard", round_number=3, moves=21))
    assert re.fullmatch(r"Only you can follow 2\. [^2]+", seat.press("u").replace("2 tiles", ""))


def test_whoever_leads_past_your_double_5_holds_the_double_6():
    match = after(dealt("5/5 0/1 2/3", "6/6 1/2 3/4"), play("1/2"))
    assert Seat(match).press("u").startswith("Ava must hold 6/6. Unseen: 1 on")


def test_a_number_that_is_all_seen_is_none_and_not_0():
    match = dealt("0/6 1/6 2/6 3/6 4/6 5/6 6/6", "0/0 0/1 0/2 0/3 0/4 0/5 1/1")
    assert Seat(match).press("u", "6") == "Unseen: 6 on none."
    assert Seat(match, "fa").press("u", "6") == "ندیده: خالِ 6 هیچ."


def test_counting_speaks_persian():
    seat = Seat(ava_drew(), "fa")
    assert not re.search("[A-Za-z]", seat.press("5", "u") + seat.press("u") + seat.press("9"))


def test_in_mexican_train_the_ends_are_the_trains_open_to_the_player_and_the_station_is_seen():
    match = dealt("5/12 3/5 3/12", "0/1 0/2 1/2", pile="0/4", game="train")
    seat = Seat(after(match, play("3/12", "mexican"), Draw()))
    assert seat.press("home", "u") == (
        "3/5 leaves 5. Ava has no 3 or 12. Unseen: 5 on 11 tiles, 12 on 10 tiles, 3 on 11 tiles."
    )
