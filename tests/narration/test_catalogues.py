import re
import shutil
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

import pipspeak
from pipspeak.bots.ideas import Idea
from pipspeak.bots.reasons.contrast import IDEAS
from pipspeak.cli.flags import MENU, SUBCOMMANDS
from pipspeak.controls.commands import COMMANDS
from pipspeak.controls.settings import SETTINGS, TABLE_FIELDS
from pipspeak.engine.rules import OPTIONS
from pipspeak.narration import words as words_module
from pipspeak.narration.words import LOCALES, Words, halves, languages, words_for
from pipspeak.output.modes import OutputNotice
from pipspeak.protocol.setup import BOT_NAMES


class Arguments(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def catalogue(lang):
    """Each message's file and arguments."""
    found = {}
    for path in (LOCALES / lang).glob("*.ftl"):
        for entry in FluentParser().parse(path.read_text("utf-8-sig")).body:
            assert not isinstance(entry, ast.Junk), f"{path.name}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, entry.id.name
                found[entry.id.name] = (path.name, Arguments(entry).names)
    return found


@pytest.mark.parametrize("lang", languages()[1:])
def test_every_language_has_the_same_messages_and_arguments_as_english(lang):
    assert catalogue(lang) == catalogue("en")


@pytest.mark.parametrize("lang", languages())
def test_each_message_parses_alone_as_it_does_in_its_file(lang):
    words, whole = Words(lang), FluentBundle([lang], use_isolating=False)
    for path in (LOCALES / lang).glob("*.ftl"):
        whole.add_resource(FluentResource(path.read_text("utf-8-sig")))
    for name, (_, arguments) in catalogue(lang).items():
        facts = dict.fromkeys(arguments, 2)
        expected = whole.format_pattern(whole.get_message(name).value, facts)
        assert (words.phrase(name, **facts), []) == expected


def test_everything_declared_has_its_words():
    needed = {
        *(f"job-{command.name}" for command in COMMANDS),
        *(f"idea-{idea}" for idea in Idea),
        *(f"reason-{reason}" for reason in IDEAS),
        *(f"rule-{name}" for name in OPTIONS),
        *(f"field-{name}" for name in (*SETTINGS, *TABLE_FIELDS)),
        *(f"command-{name}" for name in SUBCOMMANDS if name != MENU),
        *(f"flag-{field.name}" for command in SUBCOMMANDS.values() for field in command.flags),
        *(f"notice-{notice}" for notice in OutputNotice),
        *(f"bot-{name.lower()}" for name in BOT_NAMES),
    }
    assert needed - set(catalogue("en")) == set()


def test_every_message_and_refusal_that_the_source_names_exists():
    source = "".join(
        path.read_text("utf-8") for path in Path(pipspeak.__file__).parent.rglob("*.py")
    )
    said = re.findall(r'\.(?:say|phrase|text|say_keys)\(\s*"([a-z_-]+)"', source)
    refused = re.findall(
        r'(?:Pipspeak|Malformed|IllegalMove|Rules|Record)Error\(\s*"([a-z-]+)"', source
    )
    assert len(said) > 50
    assert {*said, *(f"error-{reason}" for reason in refused)} - set(catalogue("en")) == set()


def test_no_catalogue_writes_a_tile_or_a_persian_digit_that_a_voice_would_trip_on():
    for path in LOCALES.glob("*/*.ftl"):
        lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
        assert not re.findall(r"[۰-۹٠-٩]|\b\d/\d\b", "\n".join(lines)), path


def test_text_writes_a_slash_and_speech_does_not_unless_a_user_typed_it():
    message = words_for("en").say("led", name="24/7 { $x }", tile=halves((3, 5)))
    assert (message.text, message.speech) == ("24/7 { $x } leads 3/5.", "24/7 { $x } leads 3 5.")


@pytest.mark.parametrize("lang", languages())
def test_numbers_are_plain_ascii_digits(lang):
    assert "10000" in words_for(lang).text("volume", volume=10_000)


def test_a_new_language_needs_no_code_and_english_fills_its_gaps(tmp_path, monkeypatch):
    shutil.copytree(LOCALES / "en", tmp_path / "en")
    (tmp_path / "de").mkdir()
    (tmp_path / "de" / "game.ftl").write_text(
        "-stop = Gesperrt\r\nblocked = { -stop }.\r\n", "utf-8-sig"
    )
    monkeypatch.setattr(words_module, "LOCALES", tmp_path)
    assert languages.__wrapped__() == ("en", "de")
    assert [Words("de").text(name) for name in ("blocked", "goodbye")] == ["Gesperrt.", "Goodbye."]


def test_a_translation_that_is_not_sound_falls_back_to_english(tmp_path, monkeypatch):
    shutil.copytree(LOCALES / "en", tmp_path / "en")
    (tmp_path / "de").mkdir()
    (tmp_path / "de" / "game.ftl").write_text("blocked = { Gesperrt\ngoodbye = \n", "utf-8")
    monkeypatch.setattr(words_module, "LOCALES", tmp_path)
    said = [Words("de").text(name) for name in ("blocked", "goodbye")]
    assert said == ["Round blocked.", "Goodbye."]
