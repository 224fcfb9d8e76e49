import re
from itertools import islice

import pyte
import pytest
from wcwidth import wcswidth

from pipspeak.engine import Match, rules_for
from pipspeak.engine.player import Player
from pipspeak.narration.names import Names
from pipspeak.narration.words import words_for
from pipspeak.protocol.setup import with_bots
from pipspeak.terminal.board import draw_board
from tests.support.pty_game import QUIET, PtyGame, needs_pty
from tests.support.speech_server import SpeechServer
from tests.support.tables import random_steps

COLOUR = r"\x1b\[[0-9;]*m"


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("width", [80, 40])
def test_364_tiles_fit_the_width_and_both_ends_stay_in_sight(lang, width):
    start = Match(16, rules_for(16, draw="until", hand=15, limit=1))
    players = with_bots([Player("x"), Player("漢" * 40)], 16, ["easy"])
    names = Names(words_for(lang), start.rules, players, 0)
    for match, _ in islice(random_steps(start, 1), 1, None, 7):
        view = match.view(0)
        lines = draw_board(names, view, len(view.hand) - 1, width)
        assert max(map(wcswidth, lines)) < width
        assert len(lines) <= 22 or width < 80
        text = "\n".join(lines)
        for tile in (view.line[0], view.line[-1]):
            assert "[{}/{}]".format(*tile) in text
        assert not view.hand or f">[{view.hand[-1]}]" in text
    assert len(view.line) > 100


@needs_pty
@pytest.mark.parametrize("no_color", ["", "1"])
def test_under_a_screen_reader_only_a_key_prints_the_board(no_color):
    with PtyGame(
        "play", *QUIET, "--board", "--seed", 3, "--pace", 0, env={"NO_COLOR": no_color}
    ) as game:
        game.expect(r"Your turn\.")
        game.press("j", "no fit")
        assert "\x1b" not in game.raw
        game.press("d", "Scores.*Ava")
        game.finish("q")
    assert bool(re.search(COLOUR, game.raw)) == (not no_color)
    assert ">[0/3]<" in game.raw


@needs_pty
@pytest.mark.parametrize("no_color", ["", "1"])
def test_in_voice_mode_one_board_follows_the_transcript_and_goes_with_the_game(no_color):
    def screen():
        shown = pyte.Screen(80, 24)
        pyte.Stream(shown).feed(game.raw)
        return "\n".join(line.rstrip() for line in shown.display)

    flags = ("--output", "voice", "--no-sound", "--board", "--seed", 3, "--pace", 0)
    with (
        SpeechServer() as server,
        PtyGame("play", *flags, env=server.env | {"NO_COLOR": no_color}) as game,
    ):
        game.expect(r"Your turn\..*Scores")
        game.press("f", "fits both.*Scores.*Ava")
        assert screen().count("Scores") == 1
        assert "Your turn.\n0/6, fits both, 1 of 2\n\nRound 1" in screen()
        assert ">[0/6]*<" in screen()
        game.finish("q")
    assert "0/6, fits both, 1 of 2\nGame saved." in screen()
    assert "Scores" not in screen()
    assert bool(re.search(COLOUR, game.raw)) == (not no_color)


@needs_pty
def test_an_eight_colour_terminal_gets_colours_that_it_has():
    with PtyGame("play", *QUIET, "--seed", 3, "--pace", 0, env={"TERM": "linux"}) as game:
        game.expect(r"Your turn\.")
        game.finish("dq")
    assert "\x1b[30m\x1b[47m[0/4]" in game.raw


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_name_its_turn_and_its_numbers_stay_together_whichever_way_a_row_is_drawn(lang):
    match, _ = next(random_steps(Match(3, rules_for(3)), 1))
    players = [Player("سارا"), Player("علی"), Player("Mo")]
    view = match.view(None)._replace(turn=1, scores=(12, 30, 4))
    row = draw_board(Names(words_for(lang), match.rules, players, None), view, 0, 80)[-1]
    assert re.split(" {2,}", row.strip()) == ["سارا 12 (7)", "علی* 30 (7)", "Mo 4 (7)"]
