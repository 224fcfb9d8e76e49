"""How long a phrase takes to say, for backends that cannot tell."""

DEFAULT_RATE = 50
"""A system voice's own speed, on the scale of the `rate` setting."""
USUAL_LISTENING = 250
"""Words a minute, until the player has found their own speed."""
_USUAL_LISTENING_AS_A_RATE = 75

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


def seconds_to_hear(text: str, listening: int = USUAL_LISTENING) -> float:
    """Through the player's own reader, whose speed they have given in words a minute."""
    return seconds_to_say(text, _USUAL_LISTENING_AS_A_RATE) * USUAL_LISTENING / listening
