import re
import time

from tests.support.commands import header, state
from tests.support.pty_game import PERSIAN, PtyGame, needs_pty, play_to_the_end
from tests.support.speech_server import SpeechServer
from tests.support.tutorial_keys import TO_PERSIAN, TUTORIAL_KEYS

# In New game: easy bots. Under its further rules: a limit of 50 and the seed 7. Then Start.
SEEDED_GAME = "4\r1\r" + "5\r" + "2\r50\r" + "1kk\r7\r" + "q1\r"
_UNHURRIED = 0.8


@needs_pty
def test_a_newcomer_with_a_persian_keyboard_learns_and_plays_a_match_and_hears_no_english(home):
    def press(keys, until):
        for before, key in zip(f"\r{keys}", keys, strict=False):
            # The same key again any sooner would be taken for a bounce.
            time.sleep(_UNHURRIED * (key == before))
            heard = len(server.spoken())
            game.send(key.translate(TO_PERSIAN))
            server.wait_for("", after=heard)
        game.expect(until)
        server.wait_for(until)

    assert not home.exists()
    with (
        SpeechServer() as server,
        PtyGame("--output", "voice", "--no-sound", "--pace", 0, env=server.env) as game,
    ):
        press("", "برای فارسی")
        press("2", "آموزش، 5 از")
        press("\r", "سه بار")
        press(TUTORIAL_KEYS, "آماده‌ی بازی هستید")
        press("\r" + SEEDED_GAME, "راندِ 1")
        play_to_the_end(game, PERSIAN)
        server.wait_for("بازیِ دوباره")
        assert game.finish("qq".translate(TO_PERSIAN)) == 0
        english, *persian = server.utterances()
    assert (english.lang, english.text[:11]) == ("en", "For English")
    # Only the keys' names are in the English voice.
    for utterance in persian:
        assert utterance.lang == ("en" if re.search("[A-Za-z]", utterance.text) else "fa")
    spoken = " ".join(utterance.text for utterance in persian)
    (record,) = (home / "games").glob("*.jsonl")
    assert (header(record)["seed"], state(record)["winners"]) == (7, [1])
    assert "آوا برنده شد." in spoken
    assert all(re.fullmatch(r"[a-z]|F\d", word) for word in re.findall(r"[A-Za-z]+\d?", spoken))
    assert "/" not in spoken
