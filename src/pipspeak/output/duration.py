"""How long a phrase takes to say, for backends that cannot tell."""

DEFAULT_RATE = 50
READER_RATE = 75
"""People set their screen readers much faster than a voice's default."""

_SECONDS_A_PHRASE = 0.1
_SECONDS_A_CHARACTER = 0.05
_SECONDS_A_DIGIT = 0.3
_SECONDS_A_PAUSE = 0.2


def speed(rate: int) -> float:
    """A rate of 0 to 100 as a multiple of the voice's default speed."""
    return float(2.5 ** ((rate - DEFAULT_RATE) / DEFAULT_RATE))


def seconds_to_say(text: str, rate: int = DEFAULT_RATE) -> float:
    digits = sum(map(str.isdigit, text))
    pauses = sum(map(text.count, ",.:;?،؛؟"))
    seconds = (
        _SECONDS_A_PHRASE
        + digits * _SECONDS_A_DIGIT
        + pauses * _SECONDS_A_PAUSE
        + (len(text) - digits - pauses) * _SECONDS_A_CHARACTER
    )
    return seconds / speed(rate)
