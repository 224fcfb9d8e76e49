"""A phrase as SSML that names its languages, and nothing else."""

from pipspeak.output.languages import split_by_language

# XML cannot hold the last two at all.
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\ufffe": " ", "\uffff": " "}
)


def to_ssml(text: str, lang: str) -> str:
    """`text` holds no control characters. NVDA reads a language from <voice>, not <speak>."""
    return f"<speak>{''.join(_voice(*part) for part in split_by_language(text, lang))}</speak>"


def _voice(text: str, lang: str) -> str:
    return f'<voice xml:lang="{lang.translate(_ESCAPES)}">{text.translate(_ESCAPES)}</voice>'
