"""What `pipspeak doctor` finds."""

import re
from importlib.resources import files

import pytest
from fluent.runtime import FluentBundle, FluentResource

from pipspeak.narration.message import Cue, Message
from pipspeak.output import checks, detect
from pipspeak.output.report import report
from tests.support.commands import pipspeak


@pytest.fixture
def findings(bare_machine, monkeypatch):
    def run(audio="missing"):
        monkeypatch.setenv("SDL_AUDIODRIVER", audio)
        found = list(checks.check_all("fa", lambda kind: Message(kind, kind, Cue.PLAY)))
        for finding in found:
            for lang in ("en", "fa"):
                bundle = FluentBundle([lang], use_isolating=False)
                bundle.add_resource(FluentResource(_catalogue(lang)))
                pattern = bundle.get_message(finding.id).value
                assert bundle.format_pattern(pattern, finding.details)[1] == []
        return found

    return run


def _catalogue(lang):
    return (files("pipspeak.narration") / f"locales/{lang}/doctor-output.ftl").read_text("utf-8")


def _faults(found):
    return [finding.id for finding in found if finding.needed and not finding.ok]


def test_a_bare_machine_lacks_a_voice_and_sound(findings, capfd):
    assert _faults(findings()) == ["doctor-voice-missing", "doctor-sound-missing"]
    assert capfd.readouterr() == ("", "")


def test_with_nvda_and_sound_nothing_is_at_fault_and_each_sample_is_tried(stand_in, findings):
    nvda = stand_in("nvda")
    found = findings("dummy")
    assert _faults(found) == []
    assert [finding.id for finding in found if finding.ok] == [
        "doctor-speech-works",
        "doctor-nvda-settings",
        "doctor-braille-sent",
        "doctor-sound-left",
        "doctor-sound-right",
    ]
    assert [call[:2] for call in nvda.calls] == [
        ("speak", "speech"),
        ("braille", "braille"),
        ("speak", "left"),
        ("speak", "right"),
    ]


def test_no_voice_is_needed_beside_orca(findings, monkeypatch):
    monkeypatch.setattr(detect, "_process_names", lambda: iter(["orca"]))
    found = findings()
    assert (found[0].id, found[0].details) == ("doctor-terminal-reader", {"reader": "Orca"})
    assert _faults(found) == ["doctor-sound-missing"]


@pytest.mark.parametrize(
    ("name", "faults", "expected"),
    [
        ("sapi5", {"speak": AttributeError}, "doctor-speech-broken"),
        ("sapi5", {"speak": "hang"}, "doctor-speech-stuck"),
        ("nvda", {"braille": OSError}, "doctor-braille-broken"),
    ],
)
def test_a_backend_that_fails_is_a_fault(stand_in, findings, impatient, name, faults, expected):
    stand_in(name, **faults)
    if "hang" in faults.values():
        impatient()
    assert expected in _faults(findings())


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_every_finding_has_its_words(lang):
    source = files("pipspeak.output").joinpath("checks.py").read_text("utf-8")
    named = set(re.findall(r'Finding\("([a-z-]+)"', source))
    named |= {f"doctor-report-{outcome}" for outcome in ("written", "taken", "fails")}
    named |= {"doctor-sound-left", "doctor-sound-right"}
    named |= {f"doctor-sample-{kind}" for kind in ("speech", "braille", "left", "right")}
    assert set(re.findall(r"^(doctor-[a-z-]+) =", _catalogue(lang), re.MULTILINE)) == named


def test_a_report_has_each_backends_timings_and_errors_but_not_an_errors_text(stand_in, findings):
    stand_in("nvda", braille=PermissionError(13, "denied", "/home/mina"))
    written = report(findings(), {})
    assert re.search(r"ok: doctor-speech-works, NVDA, load [\d.]+ ms, speak [\d.]+ ms", written)
    assert re.search("FAULT: doctor-braille-broken, NVDA.*PermissionError 13", written)
    assert "mina" not in written


def test_a_report_names_nobody_and_replaces_only_a_report(bare_machine, home, tmp_path):
    home.mkdir()
    (settings := home / "settings.toml").write_text('name = "Mina"\nMina = 1\n')
    path, silent = tmp_path / "report.txt", {"SDL_AUDIODRIVER": "missing"}
    path.write_text("Pipspeak doctor report\nold")
    assert str(path) in pipspeak("doctor", "--report", path, env=silent).stdout
    written = path.read_text()
    assert re.search(r"pipspeak: \d.*Python: 3.*faults in settings: 1", written, re.DOTALL)
    assert [secret for secret in ("Mina", tmp_path.name, "old") if secret in written] == []
    for refused in (settings, tmp_path / "nowhere" / "report.txt"):
        assert "No report" in pipspeak("doctor", "--report", refused, env=silent).stdout
    assert "Mina" in settings.read_text()
