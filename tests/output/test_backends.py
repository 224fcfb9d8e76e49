"""The library's own JAWS and SAPI backends over stand-ins for COM, and `say` as a script."""

import json
import sys
import types
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest

from pipspeak.output.backends.base import UnavailableError, scale_rate
from pipspeak.output.backends.mac_voice import MacVoice
from pipspeak.output.modes import Mode, OutputNotice
from tests.support.speech_waiting import wait_until


@pytest.fixture
def com(bare_machine, monkeypatch):
    """The object that the library's backends get from COM."""
    server = Mock(Rate=0)
    server.SayString.return_value = True
    voices = [_voice("David", "409;9"), _voice("Nameless", ""), _voice("Dilara", "429")]
    server.Voice, server.GetVoices.return_value = voices[0], voices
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
    com.GetVoices.return_value = [com.Voice]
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


def test_say_gets_each_phrase_in_turn_as_plain_input(bare_machine, monkeypatch, tmp_path):
    program, log = tmp_path / "say", tmp_path / "log"
    program.write_text(
        f"#!{sys.executable}\n"
        "import json, sys\n"
        "if '?' in sys.argv:\n"
        "    print('Bad News   en_US  # Hello\\nDariush (Enhanced) fa_IR  # Salam')\n"
        "else:\n"
        f"    print(json.dumps([sys.argv[1:], sys.stdin.read()]), file=open({str(log)!r}, 'a'))"
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UnavailableError):
        MacVoice()
    monkeypatch.setattr(MacVoice, "platform", sys.platform)
    voice = MacVoice()
    voice.speak("-o file [[[slnc 9999]]", "en", interrupt=False)
    voice.set_rate(0)
    voice.speak("نوبت", "fa", interrupt=False)
    wait_until(lambda: not voice.is_speaking())
    assert [json.loads(line) for line in log.read_text().splitlines()] == [
        [[], "-o file [ [ [slnc 9999]]"],
        [["-r", "70", "-v", "Dariush (Enhanced)"], "نوبت"],
    ]
    assert (voice.has_language("fa"), voice.has_language("ru")) == (True, False)
