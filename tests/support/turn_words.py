"""What each turn of a match costs a listener, who finds a tile that fits and plays it."""

import tempfile
from pathlib import Path

from pipspeak.engine import Play
from pipspeak.narration.games import wording
from tests.support.seat import LocalGame


def words_by_turn(rules, lang, seed):
    """From one prompt to the next, the rival's move included. A round's last turn is left out."""
    with tempfile.TemporaryDirectory() as folder:
        game = LocalGame(Path(folder), rules, 2, seed, lang=lang, pace=0)
        while not (view := game.screen.match.view).winners:
            heard = len(game.messages)
            if view.turn is None:
                game.press("\r")
                continue
            game.press("f" if isinstance(view.moves[0], Play) else " ")
            if (now := game.screen.match.view).drawn or now == view:
                game.press("\r")
            if game.session.board().question:
                # The line game's question takes a side, where the others' have a list.
                game.press("\r" if wording(rules).lists_ends else "l")
            if game.screen.match.view.turn is not None:
                yield sum(len(message.speech.split()) for message in game.messages[heard:])
        game.room.close()
