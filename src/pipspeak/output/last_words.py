"""When the program's last words will have been heard, for a window that closes with it.

A screen reader stops speaking when another window comes to the front.
"""

import time

# The end is only estimated, and a word that is cut costs more than a window that lingers.
_MARGIN = 1.5
_LONGEST_SECONDS = 15.0

_heard_at = 0.0


def end_at(moment: float) -> None:
    """By `time.monotonic`."""
    global _heard_at
    _heard_at = moment


def wait() -> None:
    time.sleep(min(_LONGEST_SECONDS, max(0.0, _heard_at - time.monotonic()) * _MARGIN))
