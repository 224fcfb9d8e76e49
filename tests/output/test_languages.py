"""Each part of a phrase goes to a voice for its own language."""

from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipspeak.output.backends.ssml import to_ssml
from pipspeak.output.languages import split_by_language


@pytest.mark.parametrize(
    ("lang", "parts"),
    [
        ("en", [("علی", "fa"), (" 12, ", "en"), ("رضا", "fa"), (" 30", "en")]),
        ("en", [("مینا", "fa"), (" 3 5 left.", "en")]),
        ("en", [("Ava says: ", "en"), ("ساعت 5 می\u200cآیم، باشه؟", "fa")]),
        ("en", [("Your turn, ", "en"), ("سارا.", "fa")]),
        ("fa", [("Ava", "en"), (" 12، ", "fa"), ("Sam", "en"), (" 30", "fa")]),
        ("fa", [("انگلیسی با ", "fa"), ("F2.", "en")]),
        ("fa", [("3 5", "fa")]),
    ],
)
def test_a_name_or_a_chat_line_changes_voice_and_the_messages_numbers_do_not(lang, parts):
    assert split_by_language("".join(text for text, _ in parts), lang) == parts


@given(st.text("aZ مین3۴,.،؟:\u200c"), st.sampled_from(["en", "fa"]))
def test_no_character_is_lost_and_no_mark_is_spoken_alone(text, lang):
    parts = split_by_language(text, lang)
    assert "".join(part.text for part in parts) == text
    assert len(parts) == 1 or all(any(map(str.isalnum, part.text)) for part in parts)


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_name_or_a_chat_line_stays_text_inside_ssml(lang):
    text = "R&D </voice><break time='9s'/> \"&lt; ]]> مینا <!--"
    speech = ElementTree.fromstring(to_ssml(text + "\uffff", lang))
    assert {(voice.tag, len(voice)) for voice in speech} == {("voice", 0)}
    assert "".join(speech.itertext()) == text + " "


def test_persian_words_in_an_english_message_get_a_persian_voice():
    assert to_ssml("مینا جان plays 3 5", "en") == (
        '<speak><voice xml:lang="fa">مینا جان</voice>'
        '<voice xml:lang="en"> plays 3 5</voice></speak>'
    )
