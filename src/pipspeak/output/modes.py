"""The ways a message can reach the player, and what may have to be said about them."""

from enum import StrEnum


class Mode(StrEnum):
    AUTO = "auto"
    READER = "reader"
    VOICE = "voice"
    TEXT = "text"


class OutputNotice(StrEnum):
    """Something to tell the player once. Narration has the words."""

    NO_VOICE = "no-voice"
    NO_READER = "no-reader"
    SPEECH_FAILED = "speech-failed"
    NO_SOUND = "no-sound"
    NO_VOICE_OR_SOUND = "no-voice-or-sound"
    NO_LANGUAGE = "no-language"
    READER_ON = "reader-on"
