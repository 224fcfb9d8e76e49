"""A phrase as SSML that names its language, and nothing else."""

import re

# XML cannot hold the last two at all.
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\ufffe": " ", "\uffff": " "}
)
_ARABIC_SCRIPT = "\u0620-\u06d3"
_PERSIAN_WORDS = re.compile(f"([{_ARABIC_SCRIPT}](?:[^A-Za-z]*[{_ARABIC_SCRIPT}])?)")


def to_ssml(text: str, lang: str) -> str:
    """`text` holds no control characters. NVDA reads a language from <voice>, not <speak>."""
    # An English voice would spell a Persian name or chat line letter by letter.
    parts = _PERSIAN_WORDS.split(text) if lang == "en" else [text]
    voices = (_voice(part, "fa" if at % 2 else lang) for at, part in enumerate(parts) if part)
    return f"<speak>{''.join(voices)}</speak>"


def _voice(text: str, lang: str) -> str:
    return f'<voice xml:lang="{lang.translate(_ESCAPES)}">{text.translate(_ESCAPES)}</voice>'
