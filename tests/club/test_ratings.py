from pipspeak.club.ratings import Skill, rated
from pipspeak.protocol.results import Finisher

NEW = Skill().rating


def finishers(*standings, teams=0):
    """Each is a rank, or "gone 0" for one who walked out of a seat that came to that rank."""
    return [
        Finisher(
            seat,
            seat,
            seat % teams if teams else seat,
            int(str(standing)[-1]),
            standing == 0,
            isinstance(standing, str),
        )
        for seat, standing in enumerate(standings)
    ]


def after(*standings, teams=0):
    return rated(finishers(*standings, teams=teams), [Skill()] * len(standings))


def test_many_players_are_rated_in_their_order():
    first, second, third = (skill.rating for skill in after(0, 1, 2))
    assert first > second > third


def test_partners_rise_and_fall_together():
    one, two, three, four = after(0, 1, 0, 1, teams=2)
    assert (one, two) == (three, four)
    assert one.rating > NEW > two.rating


def test_a_stand_ins_win_is_nobodys_and_walking_out_is_a_loss():
    gone, stayed = after("gone 0", 1)
    assert gone.rating < NEW < stayed.rating
    assert (gone.wins, stayed.wins, gone.matches, stayed.matches) == (0, 0, 1, 1)


def test_one_who_walks_out_loses_alone():
    gone, rival, partner, _ = after("gone 0", 1, 0, 1, teams=2)
    assert max(gone.rating, rival.rating) < NEW < partner.rating


def test_walking_out_never_raises_a_rating():
    weak, strong = Skill(5, 8), Skill(45, 1)
    for standings in (("gone 0", 1), ("gone 0", "gone 1")):
        assert rated(finishers(*standings), [weak, strong])[0].rating <= weak.rating
