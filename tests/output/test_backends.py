"""The library's own JAWS and SAPI backends over stand-ins for COM, and `say` as a script."""

import json
import sys
import types
from unittest.mock import MagicMock, Mock
from xml.etree import ElementTree

import pytest

from pipspeak.output.backends.base import UnavailableError, scale_rate
from pipspeak.output.backends.mac_voice import MacVoice
from pipspeak.output.modes import Mode, OutputNotice
from tests.support.pty_game import PtyGame
from tests.support.speech_waiting import wait_until


@pytest.fixture
def com(bare_machine, monkeypatch):
    """The object that the library's backends get from COM."""
    server = Mock(Rate=0)
    server.SayString.return_value = True
    voices = [_voice("David", "409;9"), _voice("Nameless", ""), _voice("Dilara", "429")]
    server.Voice = voices[0]
    install(server, *voices)
    for name, contents in {
        "libloader.com": {"load_com": lambda *_: server},
        "pywintypes": {"com_error": OSError},
        "win32gui": {},
    }.items():
        monkeypatch.setitem(sys.modules, name, types.SimpleNamespace(**contents))
    yield server
    for name in ("jaws", "sapi5"):
        sys.modules.pop(f"accessible_output2.outputs.{name}", None)


def _voice(name, languages):
    return Mock(GetDescription=lambda: name, GetAttribute=lambda _: languages)


def install(com, *voices):
    """None is a voice that fails to list."""

    def item(place):
        if voices[place] is None:
            raise OSError
        return voices[place]

    com.GetVoices.return_value = listing = MagicMock(Count=len(voices), Item=item)
    listing.__iter__ = lambda _: map(item, range(len(voices)))


def heard(com, *, broken=None):
    """Fills with each voice's name and its words. The `broken` voice lists, and cannot speak."""
    said = []

    def speak(xml, _flags):
        if (name := com.Voice.GetDescription()) == broken:
            raise OSError
        if xml:
            said.append((name, ElementTree.fromstring(xml).text))

    com.Speak.side_effect = speak
    return said


def test_a_sapi_voice_that_fails_to_list_costs_no_other(com, listen):
    nameless = Mock(GetDescription=Mock(side_effect=OSError))
    install(com, None, com.Voice, nameless, _voice("Dilara", "429"))
    said, player = heard(com), listen(Mode.VOICE)
    player.tell("Hi")
    player.tell("سر", lang="fa")
    player.settle()
    assert (said, player.notices) == ([("David", "Hi"), ("Dilara", "سر")], [])


def test_a_sapi_voice_that_fails_to_speak_gives_way_to_another(com, listen):
    install(com, com.Voice, _voice("Zira", "409"))
    said, player = heard(com, broken="David"), listen(Mode.VOICE)
    player.tell("Round 1", "Your turn")
    player.settle()
    assert (said, player.notices) == ([("Zira", "Round 1"), ("Zira", "Your turn")], [])


def test_sapi_changes_voice_for_a_name_only_when_the_words_before_it_have_ended(com, listen):
    com.WaitUntilDone.return_value = False
    said, player = heard(com), listen(Mode.VOICE)
    player.tell("Next is مینا with 12")
    wait_until(lambda: com.WaitUntilDone.call_count > 3)
    assert said == [("David", "Next is ")]
    com.WaitUntilDone.return_value = True
    player.settle()
    assert said[1:] == [("Dilara", "مینا"), ("David", " with 12")]


def test_a_name_stays_text_in_sapi_xml(com, listen):
    name = "R&D <silence msec='9999'> &lt; ]]>"
    player = listen(Mode.VOICE)
    player.tell(name)
    player.settle()
    spoken = ElementTree.fromstring(com.Speak.call_args.args[0])
    assert (spoken.text, len(spoken)) == (name, 0)


def test_a_name_stays_text_in_a_jaws_braille_script(com, listen):
    player = listen(Mode.READER)
    player.tell('a") Run("calc\\')
    player.settle()
    com.RunFunction.assert_called_once_with("BrailleString(\"a') Run('calc/\")")


def test_sapi_changes_voice_with_the_language_and_back(com, listen):
    player = listen(Mode.VOICE)
    for lang, name in (("fa", "Dilara"), ("en", "David")):
        player.tell("3/5", lang=lang)
        player.settle()
        assert com.Voice.GetDescription() == name
    assert player.notices == []


def test_a_voice_with_only_english_is_reported_once_and_still_speaks_english(com, listen):
    install(com, com.Voice)
    player = listen(Mode.VOICE)
    player.tell("نوبت", lang="fa")
    player.tell("سر", lang="fa")
    player.tell("For English, press e")
    player.settle()
    assert player.notices == [OutputNotice.NO_LANGUAGE]
    assert "For English, press e" in com.Speak.call_args.args[0]


def test_the_middle_rate_is_the_players_own_and_the_others_spread_around_it(stand_in, listen):
    voice = stand_in("sapi5")
    player = listen(Mode.VOICE)
    for rate in (50, 100, 0, 50):
        player.output.set_rate(rate)
        player.tell("hi")
        player.settle()
    assert [call[1] for call in voice.calls if call[0] == "set_rate"] == [10, -10, 2]
    assert scale_rate(75, default=20, limit=100) == 60


@pytest.fixture
def say_log(bare_machine, monkeypatch, tmp_path):
    """Puts a stand-in for `say` on the path. It logs each phrase once it has finished it."""
    program, log = tmp_path / "say", tmp_path / "log"
    program.write_text(
        f"#!{sys.executable}\n"
        "import json, sys, time\n"
        "if '?' in sys.argv:\n"
        "    print('Bad News   en_US  # Hello\\nDariush (Enhanced) fa_IR  # Salam')\n"
        "else:\n"
        "    time.sleep(0.1)\n"
        f"    print(json.dumps([sys.argv[1:], sys.stdin.read()]), file=open({str(log)!r}, 'a'))"
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    log.touch()
    return lambda: [json.loads(line) for line in log.read_text().splitlines()]


def test_a_part_that_ctrl_c_caught_at_its_start_is_said_again(say_log, monkeypatch, tmp_path):
    monkeypatch.setattr(MacVoice, "platform", sys.platform)
    program = tmp_path / "say"
    sound = program.read_text()
    program.write_text(
        f"#!{sys.executable}\nimport signal\n"
        "signal.signal(signal.SIGINT, signal.SIG_DFL), signal.raise_signal(signal.SIGINT)"
    )
    (voice := MacVoice()).speak("Game saved.", "en", interrupt=False)
    voice._process.wait()
    program.write_text(sound)
    wait_until(lambda: not voice.phrases_left())
    assert say_log() == [[[], "Game saved."]]


def test_say_gets_each_part_in_turn_as_plain_input_in_its_own_voice(say_log, monkeypatch):
    with pytest.raises(UnavailableError):
        MacVoice()
    monkeypatch.setattr(MacVoice, "platform", sys.platform)
    voice = MacVoice()
    voice.speak("-o file [[[slnc 9999]]", "en", interrupt=False)
    voice.set_rate(0)
    voice.speak("مینا wins", "en", interrupt=False)
    wait_until(lambda: not voice.phrases_left())
    assert say_log() == [
        [[], "-o file [ [ [slnc 9999]]"],
        [["-r", "70", "-v", "Dariush (Enhanced)"], "مینا"],
        [["-r", "70"], " wins"],
    ]
    assert (voice.has_language("fa"), voice.has_language("ru")) == (True, False)


def test_ctrl_c_leaves_say_to_speak_the_last_words(say_log):
    script = (
        "import sys\n"
        "from pipspeak.cli.main import main\n"
        "from pipspeak.output.backends import MacVoice\n"
        "MacVoice.platform = sys.platform\n"
        "main(sys.argv[1:])"
    )
    flags = ("--output", "voice", "--no-sound", "--seed", 3, "--pace", 0)
    with PtyGame("play", *flags, command=(sys.executable, "-c", script)) as game:
        game.expect("Your turn")
        wait_until(say_log)
        game.child.sendintr()
        game.finish()
    assert "Game saved" in " ".join(words for _, words in say_log())
    assert "Speech failed" not in game.raw
