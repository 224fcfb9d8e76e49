"""Played from the words alone, with the terminal's own handlers and a real home folder."""

import re

from tests.support.home import AtHome


def play_out(player, heard):
    """Always the first tile that fits. Gives the match's last words."""
    for _ in range(300):
        if "plays again" in heard:
            return heard
        if "Enter deals" in heard:
            heard = player.press("enter")
        elif re.match(r"\d", player.press("f")):
            heard = player.press("enter")
            heard = heard if re.search("You (play|lead)", heard) else player.press("r")
        else:
            heard = player.press("space")
    raise AssertionError("the match never ended")


def statistics(player):
    player.choose("Statistics")
    rows = player.rows()
    player.press("escape")
    return rows


def test_two_matches_are_counted_and_a_mistake_is_reviewed_tried_again_and_practised(home):
    player = AtHome()
    assert player.choose("Statistics") == "No finished match yet."
    endings, totals = [], []
    for seed in "45":
        player.choose("New game")
        player.choose("More rules")
        for row, typed in (("Score limit", "20"), ("Seed", seed)):
            player.choose(row)
            player.press(*typed, "enter")
        player.press("escape")
        endings.append(play_out(player, player.choose("Start")))
        player.press("escape")
        totals.append(statistics(player)[0])
    wins = ["You win" in ending for ending in endings]
    for matches, (ending, total) in enumerate(zip(endings, totals, strict=True), 1):
        score = f"won {sum(wins[:matches])} of {matches}"
        assert f"Against normal: {score}" in ending
        assert total.startswith(f"Against normal: {score}")
    records = {path: path.read_bytes() for path in home.glob("games/*.jsonl")}

    player.choose("My games")
    player.press("enter")
    lesson = player.choose("Review")
    position = re.search(r"Round \d+, (.*?) You chose", lesson)[1]
    tile, side = re.search(r"Better: (\d/\d|draw)( left| right)?", lesson).groups()

    def make_the_better_move():
        if tile == "draw":
            return player.press("space")
        while not player.press("down").startswith(tile):
            assert player.now < 10_000, "the tile is not in the hand"
        heard = player.press("enter")
        return player.press(side[1]) if side else heard

    player.press("enter")
    assert make_the_better_move().startswith("Best move.")
    player.press(*["escape"] * 4)
    *_, rate, costliest, offer = statistics(player)
    assert re.match(r"Mistakes: [1-9]\d* in \d+ choices", rate)
    assert costliest.startswith(
        f"The idea that costs you most is {offer.removeprefix('Practise ')}"
    )

    assert f"From a game of yours. {position}".lower() in player.choose("Practice").lower()
    assert make_the_better_move().startswith("Best move.")
    player.press("escape")
    assert position.lower() not in player.choose("Practice").lower()
    assert {path: path.read_bytes() for path in home.glob("games/*.jsonl")} == records
